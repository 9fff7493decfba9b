"""Learning the lexicon's tables from counts: forms, roots and endings."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any

import regex

from hybrid_tagger.learning.corpus import Counts
from hybrid_tagger.learning.paradigms import (
    Form,
    described_classes,
    lexical_features,
    stems_by_suffix,
)
from hybrid_tagger.morphology.analyser import LETTERED, Analyser
from hybrid_tagger.morphology.by_ending import ANY_SHAPE, OUT_OF_REACH
from hybrid_tagger.morphology.paradigms import Paradigm
from hybrid_tagger.morphology.parses import Feats, Recipe, conflicts, feats_of
from hybrid_tagger.morphology.stemmer import LONGEST_WORD, Root
from hybrid_tagger.pack.loader import Pack
from hybrid_tagger.pack.tagset import Tag
from hybrid_tagger.text.sentence import Annotation, format_feats

#: Words up to this count stand in for unknown ones.
RARE = 10
LONGEST_ENDING = 7

Rows = list[Sequence[Any]]


class CorpusForms(dict[tuple[str, Annotation], Form]):
    """Each word and annotation of a corpus as a `Form`, apart from the pack's `noise`.

    `spelled` has the commonest spelling of each lemma key, by word class.
    """

    def __init__(self, pack: Pack, counts: Counts) -> None:
        noise = regex.compile(str(pack.settings.get("noise", "(?!)"))).fullmatch
        pairs = [pair for pair in counts if len(pair[0]) <= LONGEST_WORD and not noise(pair[0])]
        keys = pack.spelling.keys([word for word, _ in pairs])
        lemmas = [annotation.lemma or word for word, annotation in pairs]
        if not any(annotation.lemma for _, annotation in pairs):
            lemmas = _stems(keys, [annotation for _, annotation in pairs], described_classes(pack))
        spellings: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        for pair, key, lemma, lemma_key in zip(
            pairs, keys, lemmas, pack.spelling.keys(lemmas), strict=True
        ):
            tag = Tag(pair[1].upos, pair[1].xpos)
            self[pair] = Form(pair[0], key, tag, lemma_key, feats_of(pair[1].feats))
            spellings[lemma_key, tag.coarse][lemma] += counts[pair]
        self.spelled = {lemma: each.most_common(1)[0][0] for lemma, each in spellings.items()}


def _stems(
    keys: Sequence[str], annotations: Sequence[Annotation], described: set[str]
) -> list[str]:
    classes = [annotation.upos or annotation.xpos for annotation in annotations]
    stems = {
        name: stems_by_suffix(key for key, own in zip(keys, classes, strict=True) if own == name)
        for name in set(classes) - described
    }
    return [stems.get(name, {}).get(key, key) for key, name in zip(keys, classes, strict=True)]


class LexiconLearner:
    """Makes the tables from any part of a corpus's counts."""

    def __init__(self, analyser: Analyser, forms: CorpusForms) -> None:
        self._pack, self._stemmer, self._forms = analyser.pack, analyser.hand_written, forms
        self._shape, self._fit = cache(analyser.shapes.of), cache(self._how_well)
        self._written, self._name = cache(lambda feats: format_feats(dict(feats))), cache(str)
        self._root = cache(self._best_root)
        self._kind = cache(lambda paradigm: self._stemmer.kind({}, paradigm, "learned root", 0))
        self._open: dict[str, list[Paradigm]] = defaultdict(list)
        for name, paradigm in self._stemmer.paradigms.items():
            if paradigm.like or not self._pack.rank(self._pack["paradigms"][name]):
                for coarse in {self._coarse(self._pack.tagset.find(tag)) for tag in paradigm.tags}:
                    self._open[coarse].append(paradigm)
        self._mend_lemmas()
        self._lexical = lexical_features(forms.values())

    def tables(self, counts: Counts) -> dict[str, Rows]:
        """The rows of `forms`, `roots` and `endings`."""
        forms: Counter[Form] = Counter()
        for pair, times in counts.items():
            if pair in self._forms:
                forms[self._forms[pair]] += times
        rows = self._form_rows(forms), self._root_rows(forms), self._ending_rows(forms)
        return dict(zip(("forms", "roots", "endings"), map(list, rows), strict=True))

    def _coarse(self, tags: Sequence[int]) -> str:
        return self._pack.tagset[tags[0]].coarse

    def _mend_lemmas(self) -> None:
        """Take the grammar's lemma where the corpus has none, or one that is no word (रहूंना)."""
        stemmer, attested = self._stemmer, {form.key for form in self._forms.values()}
        for pair, form in self._forms.items():
            if not (pair[1].lemma and (form.lemma in attested or form.lemma in stemmer.lemmas)):
                cuts = stemmer.cuts(form.key)
                own = [
                    c
                    for c in cuts
                    if form.tag.coarse in map(self._coarse, stemmer.analysis(c).tags)
                ]
                lemmas = {cut[1].lemma(form.key) for cut in own}
                if len(lemmas) == 1 and (lemma := lemmas.pop()) in stemmer.lemmas:
                    self._forms[pair] = form._replace(lemma=lemma)
                    spelled = stemmer.lemmas[lemma][0].spelled
                    self._forms.spelled.setdefault((lemma, form.tag.coarse), spelled)

    def _form_rows(self, forms: Mapping[Form, int]) -> Iterator[Sequence[Any]]:
        spellings: dict[str, Counter[str]] = defaultdict(Counter)
        readings: Counter[tuple[str, Tag, str, Feats]] = Counter()
        for form, times in forms.items():
            spellings[form.key][form.word] += times
            readings[form[1:]] += times
        for (key, tag, lemma, feats), times in readings.items():
            word, spelled = (
                max(spellings[key], key=spellings[key].__getitem__),
                self._forms.spelled[lemma, tag.coarse],
            )
            yield (
                word,
                self._name(tag),
                "" if spelled == word else spelled,
                self._written(feats),
                times,
            )

    def _root_rows(self, forms: Mapping[Form, int]) -> Iterator[Sequence[Any]]:
        by_lemma: dict[tuple[str, str], list[tuple[str, Feats, int]]] = defaultdict(list)
        for form, times in forms.items():
            if form.tag.coarse in self._open and self._shape(form.word, form.key) in LETTERED:
                by_lemma[form.lemma, form.tag.coarse].append((form.key, form.feats, times))
        for (lemma, coarse), seen in by_lemma.items():
            if best := self._root(lemma, coarse, tuple(seen)):
                yield (
                    self._forms.spelled[lemma, coarse],
                    coarse,
                    *best,
                    sum(each[2] for each in seen),
                )

    def _best_root(
        self, lemma: str, coarse: str, seen: tuple[tuple[str, Feats, int], ...]
    ) -> tuple[str, str] | None:
        """The open paradigm that explains a lemma's forms best, and the lemma's own features."""
        for root in self._stemmer.lemmas.get(lemma, ()):
            if coarse in map(self._coarse, root.kind.tags):
                return None
        best, most = None, 0.0
        for paradigm in self._open[coarse] if len(lemma) > 1 else ():
            fit = sum(
                times**0.5 * self._fit(paradigm, lemma, key, feats) for key, feats, times in seen
            )
            if fit > most + 1e-9:
                best, most = paradigm, fit
        if best is None:
            return None
        values: Counter[tuple[str, str]] = Counter()
        for _, feats, times in seen:
            values.update(
                {pair: times for pair in sorted(feats) if pair[0] in self._lexical[coarse]}
            )
        own = {
            name: value
            for (name, value), _ in reversed(values.most_common())
            if name not in best.inflects
        }
        return best.name, format_feats(own)

    def _how_well(self, paradigm: Paradigm, lemma: str, key: str, feats: Feats) -> float:
        """0 if the paradigm does not make this form, and 1 if it makes it with these features."""
        if (stem := paradigm.stem(lemma)) is None:
            return 0
        kind = self._kind(paradigm)
        cuts = self._stemmer.cuts_of(Root(kind, stem, lemma, lemma), key)
        given = (self._stemmer.analysis(cut).parse.feats for cut in cuts)
        return max((0.5 ** conflicts(own, feats) for own in given), default=0)

    def _ending_rows(self, forms: Mapping[Form, int]) -> Iterator[Sequence[Any]]:
        totals: Counter[str] = Counter()
        for form, times in forms.items():
            totals[form.key] += times
        rows: dict[tuple[str, ...], float] = defaultdict(float)
        words: dict[tuple[str, str], float] = defaultdict(float)
        for form, times in forms.items():
            if totals[key := form.key] > RARE:
                continue
            cut, add, _ = Recipe.between(key, form.lemma)
            tag, share, shape = (
                self._name(form.tag),
                times / totals[key],
                self._shape(form.word, form.key),
            )
            reading = (key[len(key) - cut :], add, self._written(form.feats))
            sizes = range(min(LONGEST_ENDING, max(1, len(key) - 2)) + 1)
            for ending in ((ANY_SHAPE, ""), *((shape, key[len(key) - size :]) for size in sizes)):
                within = cut <= len(ending[1]) and cut < len(key)
                rows[*ending, tag, *(reading if within else (OUT_OF_REACH, "", ""))] += share
                words[ending] += share
        least = 1.9 if len(totals) < 10_000 else 2.9
        for row, share in rows.items():
            if words[row[0], row[1]] > least or not row[1]:
                yield *row, max(0.01, round(share, 2))

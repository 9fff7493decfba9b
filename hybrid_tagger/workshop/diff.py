"""Two packs on one corpus: which words changed, for better or worse, and why."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any, NamedTuple

from hybrid_tagger.explaining.model import tag_of
from hybrid_tagger.formats import Corpus
from hybrid_tagger.reports.inputs import read_gold, rereadable
from hybrid_tagger.reports.outcomes import agrees
from hybrid_tagger.reports.scores import Score
from hybrid_tagger.rules.definitions import Rule
from hybrid_tagger.tagger import Tagger, windows
from hybrid_tagger.text.sentence import Annotation, Sentence, format_feats, parse_feats
from hybrid_tagger.workshop.concordance import Line
from hybrid_tagger.workshop.traces import effects

BROKEN, FIXED, OTHER = VERDICTS = ("broken", "fixed", "other")
#: All changes are counted, and this many of each verdict are kept with their context.
MOST_KEPT = 20_000
#: An edit is blamed for changes this many words away.
NEAR = 30


@dataclass(frozen=True)
class Change:
    """A word whose tag, features, lemma or role changed. Only what differs is stated.

    The verdict is `other` where gold is silent, or where both packs are wrong.
    """

    verdict: str
    old: str
    new: str
    gold: str
    cause: str
    line: Line


@dataclass
class Difference:
    """`causes` counts each cause's verdicts. With gold, `old` and `new` score the packs' tags."""

    words: int = 0
    old: Score = field(default_factory=Score)
    new: Score = field(default_factory=Score)
    counts: Counter[str] = field(default_factory=Counter)
    causes: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    changes: list[Change] = field(default_factory=list)

    def add(self, change: Change) -> None:
        """Count a change."""
        self.counts[change.verdict] += 1
        self.causes[change.cause][change.verdict] += 1
        if self.counts[change.verdict] <= MOST_KEPT:
            self.changes.append(change)

    def fails(self, policy: str | None = None) -> bool:
        """Whether any word is `changed`, or `broken`, or things are `worse` on the whole.

        The default is `broken` with gold, and else `changed`.
        """
        counts = self.counts
        failures = {"changed": counts.total(), "broken": counts[BROKEN], "never": 0}
        failures["worse"] = counts[BROKEN] - counts[FIXED]
        return failures[policy or ("broken" if self.old else "changed")] > 0


def diff_corpus(old: Tagger, new: Tagger, corpus: Corpus) -> Difference:
    """Compare two packs on gold or on text. In text, a sentence that is cut anew is one change."""
    corpus = rereadable(corpus)
    if (gold := read_gold(corpus, new)) is not None:
        return diff(old, new, gold, is_gold=True)
    before = {hash(tuple(sentence.words)) for sentence in corpus.sentences(old)}
    recut = Difference()

    def same() -> Iterator[Sentence]:
        for sentence in corpus.sentences(new):
            if hash(tuple(sentence.words)) in before:
                yield sentence
            else:
                was = [word for each in old.read(sentence.text) for word in each.words]
                pairs = enumerate(zip(sentence.words, was, strict=False))
                at = next((at for at, (own, other) in pairs if own != other), 0)
                line = Line.at(sentence, at)
                recut.add(Change(OTHER, "".join(was[at : at + 1]), line.word, "", "tokens", line))
                recut.words += len(sentence)

    return diff(old, new, same(), into=recut)


def diff(
    old: Tagger,
    new: Tagger,
    sentences: Iterable[Sentence],
    is_gold: bool = False,
    into: Difference | None = None,
) -> Difference:
    """Tag the same words with two packs. Only the sentences that differ are traced."""
    found, blame = into or Difference(), _Blame(old, new)
    for window in windows(sentences):
        before, after = (list(tagger.annotate(window)) for tagger in (old, new))
        found.words += sum(map(len, window))
        if is_gold:
            found.old += _score(window, before)
            found.new += _score(window, after)
        differing = [n for n in range(len(window)) if before[n].annotations != after[n].annotations]
        causes = blame.causes([before[n] for n in differing], [after[n] for n in differing])
        for n, own in zip(differing, causes, strict=True):
            for at, cause in own.items():
                gold = window[n].annotations[at] if is_gold else Annotation()
                told = _told(before[n].annotations[at], after[n].annotations[at], gold, new)
                found.add(Change(*told, cause, Line.at(window[n], at)))
    return found


def _score(gold: Sequence[Sentence], tagged: Sequence[Sentence]) -> Score:
    pairs = zip(gold, tagged, strict=True)
    return Score.of(right for g, t in pairs for right in map(agrees, g.annotations, t.annotations))


def _told(
    old: Annotation, new: Annotation, gold: Annotation, tagger: Tagger
) -> tuple[str, str, str, str]:
    """The verdict, and the three annotations in the first respect in which two of them differ."""
    all_three = (old, new, gold)
    if old[1:3] != new[1:3]:
        texts = [tag_of(old), tag_of(new), "+".join(filter(None, gold[1:3]))]
        gain = agrees(gold, new) - agrees(gold, old) if texts[2] else 0
    else:
        values = [
            parse_feats(each.feats) | {"lemma": tagger.pack.key(each.lemma), "role": each.verb_role}
            for each in all_three
        ]
        was, now, right = ({name: value for name, value in v.items() if value} for v in values)
        names = [name for name in was | now if was.get(name) != now.get(name)] or ["lemma"]
        stated = [name for name in names if name in right]
        gain = sum((now.get(n) == right[n]) - (was.get(n) == right[n]) for n in stated)
        texts = [
            format_feats({n: each.lemma if n == "lemma" else own[n] for n in names if n in own})
            for each, own in zip(all_three, (was, now, right), strict=True)
        ]
    return FIXED if gain > 0 else BROKEN if gain < 0 else OTHER, texts[0], texts[1], texts[2]


class _Edit(NamedTuple):
    """A rule or entry that differs between the packs, and whether it changed a word's tags."""

    name: str
    retags: bool


class _Blame:
    """Finds the edit behind a change: on the word itself or, failing that, on the nearest word."""

    def __init__(self, old: Tagger, new: Tagger) -> None:
        self._taggers = old, new
        before, self._written = (
            {
                _name(rule): _meaning(rule, each.pack["sets"])
                for rule in each.rules[: each.roles.stop]
            }
            for each in (old.pipeline.grammar, new.pipeline.grammar)
        )
        self._edited = {n for n in before | self._written if before.get(n) != self._written.get(n)}

    def causes(self, before: list[Sentence], after: list[Sentence]) -> Iterator[dict[int, str]]:
        """For each of some sentences as the two packs tag them, the cause of each word's change."""
        was, now = (self._acted(tagger, after) for tagger in self._taggers)
        words = list({word for sentence in after for word in sentence.words})
        entries = zip(words, *(_readings(tagger, words) for tagger in self._taggers), strict=True)
        lexicon = {word: [_Edit("lexicon", True)] * (old != new) for word, old, new in entries}
        starts = accumulate(map(len, after), initial=0)
        for start, old, new in zip(starts, before, after, strict=False):
            edits = [now[at] + was[at] + lexicon[w] for at, w in enumerate(new.words, start)]
            pairs = enumerate(zip(old.annotations, new.annotations, strict=True))
            yield {at: _cause(edits, new, at, a[1:3] != b[1:3]) for at, (a, b) in pairs if a != b}

    def _acted(self, tagger: Tagger, sentences: Sequence[Sentence]) -> dict[int, list[_Edit]]:
        """For each token, the edited rules that changed it."""
        acted: dict[int, list[_Edit]] = defaultdict(list)
        if sentences and self._edited:
            run = tagger.run(sentences, trace=True)
            for effect in effects(run):
                if (name := _name(effect.rule)) in self._edited and effect.is_change:
                    old, new = effect.tags(run)
                    gone = "" if name in self._written else " (gone)"
                    acted[effect.at].append(_Edit(name + gone, old != new))
        return acted


def _readings(tagger: Tagger, words: list[str]) -> Iterator[set[Any]]:
    """Each word's readings, in terms that two packs share."""
    run, names = tagger.pipeline.begin([words]), tagger.pack.tagset.names
    bundles, recipes = run.pipeline.vocabulary.bundles, run.pipeline.vocabulary.recipes
    for at, live in enumerate(run.tokens["live"].tolist()):
        rows = run.arrays.rows[run.rows(at, live)][["tag", "bundle", "recipe"]].tolist()
        yield {(names[tag], bundles[bundle], recipes[recipe]) for tag, bundle, recipe in rows}


def _name(rule: Rule) -> str:
    return f"{rule.stage}:{rule.id}"


def _meaning(rule: Rule, sets: Mapping[str, Any]) -> list[Any]:
    """All that a rule does, with the sets that it uses, but not its `doc` or examples."""
    parts = [rule.target, rule.conditions, rule.exceptions, rule.effects, rule.source.get("when")]
    unused = dict(sets)
    for part in parts:
        names = (name.removeprefix("$") for name in re.findall(r"'([^' ]+)'", repr(part)))
        parts += [unused.pop(name) for name in names if name in unused]
    return parts


def _cause(edits: list[list[_Edit]], sentence: Sentence, at: int, retagged: bool) -> str:
    """The nearest edit that could have done it or, as after retraining, the word's new decider."""
    around = range(max(0, at - NEAR), min(len(edits), at + NEAR + 1))
    if not (near := [(abs(other - at), edit) for other in around for edit in edits[other]]):
        decider = sentence.deciders[at]
        return decider.stage if decider.stage == "tree" else str(decider)
    distance, edit = min(near, key=lambda pair: (retagged and not pair[1].retags, pair[0]))
    return f"near {edit.name}" if distance else edit.name

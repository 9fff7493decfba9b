"""A word's readings out of context, and all the forms that its entry generates."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from heapq import merge
from itertools import islice

from hybrid_tagger.errors import TaggerError
from hybrid_tagger.explaining.model import tag_of
from hybrid_tagger.explaining.text import format_readings, segmented
from hybrid_tagger.explaining.wording import counted
from hybrid_tagger.formats.table import aligned, printable
from hybrid_tagger.morphology.analyser import Analyser
from hybrid_tagger.morphology.glossing import Reading, spelled_out
from hybrid_tagger.morphology.lemmas import respell
from hybrid_tagger.morphology.parses import Recipe
from hybrid_tagger.morphology.stemmer import Cut, Root
from hybrid_tagger.tagger import Tagger
from hybrid_tagger.text.sentence import Sentence, format_feats


@dataclass(frozen=True)
class Analysis:
    """A word with its readings. `part_of` is the written word, if it was split off one."""

    word: str
    known: bool
    readings: list[Reading]
    part_of: str = ""


@dataclass(frozen=True)
class Form:
    """A form that an entry generates."""

    word: str
    reading: Reading


@dataclass(frozen=True)
class ParadigmTable:
    """The forms of a lemma in one word class. Unless it is `complete`, there are more."""

    lemma: str
    tag: str
    paradigms: tuple[str, ...]
    source: str
    forms: list[Form]
    complete: bool


def analyses(tagger: Tagger, words: Iterable[str]) -> Iterator[Analysis]:
    """Each word's readings or, if the pack splits it as it does `don't`, those of its parts."""
    for word in words:
        (sentence,) = tagger.split([Sentence([word])])
        for part in sentence.words:
            whole = word if len(sentence) > 1 else ""
            yield Analysis(part, tagger.is_known(part), tagger.analyze(part), whole)


def tables(tagger: Tagger, word: str, most: int) -> Iterator[ParadigmTable]:
    """The entries of a lemma, or of an inflected word's lemmas, each with its simplest forms."""
    analyser, pack = tagger.pipeline.analyser, tagger.pack
    stemmer, key = analyser.stemmer, pack.key(word)
    lemmas = [key] if key in stemmer.lemmas else [cut[1].lemma(key) for cut in stemmer.cuts(key)]
    entries: dict[tuple[str, str], list[Root]] = {}
    for lemma in dict.fromkeys(lemmas):
        for root in _in_force(stemmer.lemmas.get(lemma, ())):
            entries.setdefault((lemma, pack.tagset[root.kind.tags[0][0]].coarse), []).append(root)
    if not entries:
        raise TaggerError(
            f"no entry generates {word[:60]!r}; add it under `words`, with a paradigm"
        )
    spellings = _written_endings(analyser)
    for (_, tag), roots in entries.items():
        # Irregular forms have roots of their own. Each root lists its simplest forms first.
        streams = (_forms(analyser, root, spellings) for root in roots)
        simplest = merge(*streams, key=lambda form: _suffixes(form.reading))
        forms = list(islice(_distinct(simplest), most + 1))
        names = tuple(dict.fromkeys(filter(None, (r.kind.starts[()].paradigm for r in roots))))
        first = roots[0]
        yield ParadigmTable(
            first.spelled, tag, names, first.kind.source, forms[:most], not forms[most:]
        )


def format_analysis(analysis: Analysis, on_terminal: bool = False) -> str:
    """A word, and a table of its readings."""
    notes = [f"in {analysis.part_of}"] * bool(analysis.part_of) + ["unknown"] * (not analysis.known)
    title = analysis.word + (f" ({', '.join(notes)})" if notes else "")
    return f"{printable(title)}\n{format_readings(analysis.readings, on_terminal)}"


def format_table(table: ParadigmTable, on_terminal: bool = False) -> str:
    """A lemma, and a row for each form."""
    size = counted(len(table.forms), "form")
    size = size if table.complete else f"the first {size}; --show lists more"
    paradigm = ", ".join(table.paradigms) or "no paradigm"
    rows = [
        [each.word, segmented(each.reading), tag_of(each.reading), format_feats(each.reading.feats)]
        for each in table.forms
    ]
    title = printable(f"{table.lemma}: {table.tag}, {paradigm} ({table.source}), {size}")
    return f"{title}\n{aligned([['Form', 'Morphemes', 'Tag', 'Features'], *rows], on_terminal)}"


def _in_force(roots: Sequence[Root]) -> list[Root]:
    """A lemma's roots, apart from those that a firm entry, or one with the same tag, hides."""
    top = max((root.kind.rank for root in roots), default=0)
    own = [root for root in roots if root.kind.rank == top]
    if all(root.kind.firm for root in own):
        return own
    written = {root.kind.tags[0][0] for root in roots if root.kind.rank}
    return [root for root in roots if root.kind.rank or root.kind.tags[0][0] not in written]


def _suffixes(reading: Reading) -> int:
    return sum(bool(morpheme.letters) for morpheme in reading.suffixes)


def _distinct(forms: Iterable[Form]) -> Iterator[Form]:
    seen = set()
    for form in forms:
        if (key := (form.word, segmented(form.reading), str(form.reading.feats))) not in seen:
            seen.add(key)
            yield form


def _forms(analyser: Analyser, root: Root, spellings: dict[str, set[str]]) -> Iterator[Form]:
    for key, cut in analyser.stemmer.forms(root):
        word, analysis = (
            _spelled(analyser, root, key, cut, spellings),
            analyser.stemmer.analysis(cut),
        )
        yield Form(word, spelled_out(analyser, word, analysis.tags[0][0], analysis.parse))


def _written_endings(analyser: Analyser) -> dict[str, set[str]]:
    """By its morphemes, each suffix that the pack writes otherwise than as a key, such as याँ."""
    found: dict[str, set[str]] = {}
    for paradigm in analyser.pack["paradigms"].values():
        for ending in paradigm["endings"]:
            for piece in analyser.stemmer.paradigms.read_ending(ending)[0]:
                if analyser.pack.spelling.respell(piece.letters) != piece.letters:
                    found.setdefault(".".join(piece.morphemes), set()).add(piece.letters)
    return found


def _spelled(
    analyser: Analyser, root: Root, key: str, cut: Cut, spellings: dict[str, set[str]]
) -> str:
    """A generated key, with the lemma's and the suffixes' own spelling wherever that fits."""
    word, end = key, len(key)
    for piece in reversed(cut[3]):
        for written in sorted(spellings.get(".".join(piece.morphemes), ())):
            # Alternations rewrite the start of a suffix, so only its end may be left.
            for size in range(min(len(written), len(piece.letters)), 0, -1):
                if (
                    analyser.pack.key(new := word[: end - size] + written[-size:] + word[end:])
                    == key
                ):
                    word = new
                    break
        end -= len(piece.letters)
    shared = key[: len(key) - Recipe.between(key, root.lemma).cut]
    new = respell(analyser, root.spelled, shared) + word[len(shared) :]
    return new if analyser.pack.key(new) == key else word

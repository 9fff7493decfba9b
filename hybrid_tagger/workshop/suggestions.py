"""Rules and words to add to a pack, with the rules' gain on sentences that they have not seen."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hybrid_tagger.errors import TaggerError
from hybrid_tagger.learning.storage import as_yaml
from hybrid_tagger.pack.folders import Folders
from hybrid_tagger.reports.outcomes import Judge
from hybrid_tagger.tagger import Tagger, load
from hybrid_tagger.text.sentence import Sentence
from hybrid_tagger.workshop.concordance import Line
from hybrid_tagger.workshop.corrections import Correction, learn_corrections
from hybrid_tagger.workshop.diff import BROKEN, FIXED, Difference, diff
from hybrid_tagger.workshop.unknown_words import NewWord, unknown_words

#: The corpus is cut into about this many runs of sentences, and one in four is held out.
BLOCKS, HELD_OUT = 40, 4


@dataclass(frozen=True)
class Suggestion:
    """A rule, a word that it fixes, and the tags that it fixed and broke in both parts."""

    rule: dict[str, Any]
    sample: Line
    learned: tuple[int, int]
    held_out: tuple[int, int]


@dataclass(frozen=True)
class Suggestions:
    """`held_out` compares the pack with and without all the rules. It did not help choose them."""

    rules: list[Suggestion]
    words: list[NewWord]
    learned_from: int
    held_out: Difference


def suggest(tagger: Tagger, gold: Iterable[Sentence], most: int = 10) -> Suggestions:
    """Learn up to `most` rules from three quarters of a corpus, and measure them on the rest."""
    sentences = Judge(tagger, gold).gold
    learning, held_out = _parts(sentences)
    corrections = list(islice(learn_corrections(tagger, learning), most))
    rules = list(_named(corrections, {rule["id"] for rule in tagger.pack["rules"]}))
    found = diff(tagger, _with_rules(tagger, rules) if rules else tagger, held_out, is_gold=True)
    tags: dict[str, Counter[str]] = defaultdict(Counter)
    for change in found.changes:
        tags[change.cause][change.verdict] += "=" not in change.old + change.new
    words = [(sentence, at) for sentence in learning for at in range(len(sentence))]
    suggestions = [
        Suggestion(
            rule, Line.at(*words[each.sample]), (each.fixed, each.broken), (own[FIXED], own[BROKEN])
        )
        for rule, each in zip(rules, corrections, strict=True)
        for own in [tags[f"rule:{rule['id']}"]]
    ]
    return Suggestions(suggestions, unknown_words(tagger, sentences), len(words), found)


def _parts(sentences: Sequence[Sentence]) -> tuple[list[Sentence], list[Sentence]]:
    """Runs of sentences, which share their names, stay together, and so do copies of a sentence."""
    distinct = list(dict.fromkeys(tuple(sentence.words) for sentence in sentences))
    if len(distinct) < HELD_OUT:
        raise TaggerError(f"at least {HELD_OUT} different sentences are needed, to hold some out")
    size = max(1, len(distinct) // BLOCKS)
    starts = range(0, len(distinct), size)
    chosen = random.Random(0).sample(starts, len(starts) // HELD_OUT)
    held = {words for start in chosen for words in distinct[start : start + size]}
    parts: tuple[list[Sentence], list[Sentence]] = [], []
    for sentence in sentences:
        parts[tuple(sentence.words) in held].append(sentence)
    return parts


def _named(corrections: Iterable[Correction], taken: set[str]) -> Iterator[dict[str, Any]]:
    """The rules, with ids that replace none of the pack's."""
    for each in corrections:
        stem = "-to-".join(tag.rpartition("+")[2].lower() for tag in (each.old, each.new))
        name = next(name for n in count(1) if (name := f"{stem}-{n}") not in taken)
        taken.add(name)
        yield {"id": name, **each.as_rule()}


def _with_rules(tagger: Tagger, rules: list[dict[str, Any]]) -> Tagger:
    """A pack on top of the tagger's, loaded from YAML as the user's would be."""
    with TemporaryDirectory() as scratch:
        folders = Folders.at(Path(scratch))
        folders.rules.mkdir()
        sections = {"pack": {"extends": tagger.pack.reference}, "rules": rules}
        folders.settings.write_bytes(as_yaml(sections).encode())
        return load(scratch, tagger.engine)

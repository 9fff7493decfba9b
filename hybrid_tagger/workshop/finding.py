"""Searching a corpus with a rule's conditions."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from hybrid_tagger.engines import make_engine
from hybrid_tagger.errors import Place, TaggerError
from hybrid_tagger.explaining.attempts import numbers_of
from hybrid_tagger.explaining.model import tag_of
from hybrid_tagger.explaining.wording import counted
from hybrid_tagger.formats.table import printable
from hybrid_tagger.pack.sections import RULE
from hybrid_tagger.pack.shapes import Faults
from hybrid_tagger.pack.yaml_nodes import parse_yaml
from hybrid_tagger.reports.tables import joined
from hybrid_tagger.rules.definitions import read_query
from hybrid_tagger.tagger import Tagger, windows
from hybrid_tagger.text.sentence import Sentence
from hybrid_tagger.workshop.concordance import Line, concordance
from hybrid_tagger.workshop.traces import effects

#: Gives the tokens that match in some sentences, numbered through.
Search = Callable[[Sequence[Sentence]], Iterable[int]]
_MOST_TAGS = 8


@dataclass(frozen=True)
class Hit:
    """A word that matches, with the tag that it gets today and any that gold gives it."""

    tag: str
    gold: str
    line: Line


@dataclass
class Findings:
    """The first few hits, and the tags of all of them."""

    words: int = 0
    tags: Counter[str] = field(default_factory=Counter)
    gold: Counter[str] = field(default_factory=Counter)
    hits: list[Hit] = field(default_factory=list)


def read_part(key: str, text: str) -> Any:
    """A rule's `target`, `if` or `unless`, from YAML given as the option of that name."""
    faults: Faults = []
    found = RULE.fields[key].read(parse_yaml(text, f"--{key}"), faults)
    if faults:
        raise TaggerError(faults[0].cause, Place(f"--{key}"))
    return found


def by_conditions(tagger: Tagger, item: dict[str, Any]) -> Search:
    """Match where a new rule would: after the pack's own rules or, `when: after`, the tagging."""
    tagger.pipeline.compile([read_query(item)])

    def search(sentences: Sequence[Sentence]) -> Iterable[int]:
        pipeline = tagger.pipeline
        run = pipeline.begin([sentence.words for sentence in sentences])
        if item.get("when") == "after":
            make_engine(tagger.engine, pipeline).tag(run)
        else:
            run.apply(run.grammar.own)
        return np.flatnonzero(run.matches(pipeline.compile([read_query(item)]))).tolist()

    return search


def by_rule(tagger: Tagger, name: str) -> Search:
    """Match where one of the pack's rules fires."""
    numbers_of(tagger.pipeline.grammar, name)
    return lambda sentences: sorted(
        {e.target for e in effects(tagger.run(sentences, trace=True)) if e.rule.id == name}
    )


def find(
    tagger: Tagger, search: Search, sentences: Iterable[Sentence], most: int, is_gold: bool = False
) -> Findings:
    """Count the matches in a corpus, and keep the first `most` in their context."""
    found = Findings()
    for window in windows(sentences):
        found.words += sum(map(len, window))
        if not (matches := list(search(window))):
            continue
        words = [(n, at) for n, sentence in enumerate(window) for at in range(len(sentence))]
        numbers = list(dict.fromkeys(words[match][0] for match in matches))
        tagged = dict(zip(numbers, tagger.annotate(window[n] for n in numbers), strict=True))
        for n, at in map(words.__getitem__, matches):
            tag = tag_of(tagged[n].annotations[at])
            gold = "+".join(filter(None, window[n].annotations[at][1:3])) if is_gold else ""
            found.tags[tag] += 1
            found.gold.update([gold] * is_gold)
            if len(found.hits) < most:
                found.hits.append(Hit(tag, gold, Line.at(window[n], at)))
    return found


def format_findings(found: Findings, on_terminal: bool = False) -> str:
    """The concordance, then how the matches are tagged."""
    total, columns = found.tags.total(), 1 + bool(found.gold)
    rows = [([hit.tag, hit.gold][:columns], hit.line) for hit in found.hits]
    summary = f"{counted(total, 'match', 'matches')} in {counted(found.words, 'word')}"
    lines = [summary + ("; --show lists more." if total > len(found.hits) else ".")]
    for name, tags in (("Tagged", found.tags), ("Gold", found.gold)):
        shares = [f"{tag} {n:,} ({n / total:.0%})" for tag, n in tags.most_common(_MOST_TAGS)]
        lines += [printable(f"{name}: {', '.join(shares)}")] * bool(tags)
    return joined([concordance(["Tag", "Gold"][:columns], rows, on_terminal), "\n".join(lines)])

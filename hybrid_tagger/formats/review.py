"""The words that an annotator should check first."""

import math
from collections.abc import Iterable
from heapq import heappush, heappushpop
from typing import Any

from hybrid_tagger.formats.output import Style, conversions
from hybrid_tagger.formats.table import aligned
from hybrid_tagger.formats.writer import format_alternatives
from hybrid_tagger.text.sentence import Sentence

SHARE = 0.1
MAX_WORDS = 100_000
CONTEXT = 5


def review_list(sentences: Iterable[Sentence], style: Style, pack: Any = None) -> str:
    """List the least confident tenth of the words in their context, the most doubtful first."""
    for convert in conversions(style, pack):
        sentences = map(convert, sentences)
    # A heap with the most confident of the doubtful words on top.
    doubts: list[tuple[float, int, list[str]]] = []
    total = 0
    for sentence in sentences:
        for index, confidence in enumerate(sentence.confidences):
            if confidence < (1 if len(doubts) < MAX_WORDS else -doubts[0][0]):
                add = heappush if len(doubts) < MAX_WORDS else heappushpop
                add(doubts, (-confidence, -total - index, _row(sentence, index)))
        total += len(sentence)
    rows = [row for *_, row in sorted(doubts, reverse=True)[: math.ceil(total * SHARE)]]
    summary = f"The {len(rows):,} least confident of {total:,} words\n"
    heading = ["Place", "Conf.", "Word", "Tag", "Or", "Context"]
    return summary + (aligned([heading, *rows], style.on_terminal) if rows else "")


def _row(sentence: Sentence, index: int) -> list[str]:
    words, tags = sentence.words, sentence.annotations[index][1:3]
    others = [other for other in sentence[index].alternatives if other[:2] != tags][:2]
    left, right = words[max(0, index - CONTEXT) : index], words[index + 1 : index + 1 + CONTEXT]
    return [
        str(sentence.place or ""),
        f"{sentence.confidences[index]:.2f}",
        words[index],
        "+".join(filter(None, tags)),
        format_alternatives(others),
        " ".join([*left, f"[{words[index]}]", *right]),
    ]

"""A table for each sentence, for people to read."""

import re
import shutil
from collections.abc import Callable, Sequence
from functools import lru_cache

from hybrid_tagger.formats.kept import kept
from hybrid_tagger.formats.rows import word_columns
from hybrid_tagger.formats.writer import Writer, one_line
from hybrid_tagger.text.sentence import Sentence, parse_feats

#: Characters that a terminal would obey and not show, those that reverse text among them.
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_WIDEST = 40

HEADINGS = {
    "word": "Word",
    "lemma": "Lemma",
    "upos": "UPOS",
    "xpos": "XPOS",
    "verb_role": "Role",
    "chunk": "Chunk",
    "confidence": "Conf.",
    "decided_by": "Decided by",
    "alternatives": "Alternatives",
    "feats": "Features",
}


def printable(text: str) -> str:
    """The text with control characters spelled out, so that it cannot steer a terminal."""
    return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], text)


@lru_cache(maxsize=10_000)
def _width(text: str) -> int:
    from rich.cells import cell_len

    return cell_len(text)


def aligned(rows: Sequence[Sequence[str]], on_terminal: bool = False) -> str:
    """Lay rows out in columns.

    Terminals differ on the width of a Devanagari vowel sign, so there each cell is also sent to
    its column by number, and the columns leave room for the widest opinion.
    """
    rows = [list(map(printable, row)) for row in rows]
    measure = len if on_terminal else _width
    widths = [
        min(max(max(measure(cell), _width(cell)) for cell in column), _WIDEST) + 2
        for column in zip(*rows, strict=True)
    ]
    lines = []
    for row in rows:
        line, start, fits = "", 0, True
        for cell, width in zip(row, widths, strict=True):
            line += cell + " " * max(width - _width(cell), 2)
            start, fits = start + width, fits and max(measure(cell), _width(cell)) < width
            if on_terminal and fits and not cell.isascii():
                line += f"\x1b[{start + 1}G"
        lines.append(line.rstrip() + "\n")
    return "".join(lines)


class TableWriter(Writer):
    """The sentence, then a row for each word. Columns that would be empty are left out."""

    has_alternatives = True

    def sentence(self, sentence: Sentence, number: str) -> str:
        found = word_columns(sentence, self.chunks)
        found["confidence"] = [f"{value:.2f}" for value in sentence.confidences]
        columns = {name: found[name] for name in HEADINGS if any(found.get(name, ()))}
        for name, shorten in _SHORTENINGS.items() if self.on_terminal else ():
            widths = (max(map(len, [HEADINGS[n], *cells])) + 2 for n, cells in columns.items())
            if name in columns and sum(widths) > shutil.get_terminal_size().columns + 2:
                columns[name] = list(map(shorten, columns[name]))
        rows = [[HEADINGS[name] for name in columns], *zip(*columns.values(), strict=True)]
        title = f"{printable(kept(sentence).id) or number}. {printable(one_line(sentence.text))}"
        return f"{title}\n{aligned(rows, self.on_terminal)}\n"


def _feature_values(feats: str) -> str:
    return " ".join(name if value == "Yes" else value for name, value in parse_feats(feats).items())


#: What gives way, in this order, on a terminal that is too narrow for the table.
_SHORTENINGS: dict[str, Callable[[str], str]] = {
    "feats": _feature_values,
    "decided_by": lambda decider: decider.partition(":")[0],
}

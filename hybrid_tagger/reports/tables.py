"""Tables of figures for a terminal."""

from collections.abc import Iterable, Sequence

from hybrid_tagger.formats.table import aligned
from hybrid_tagger.reports.scores import Score


def figures(
    head: Sequence[str], rows: Iterable[Sequence[object]], names: int = 1, on_terminal: bool = False
) -> str:
    """A table whose first columns are `names` and the rest figures. With no rows, it is empty."""
    cells = [[f"{cell:,}" if type(cell) is int else str(cell) for cell in row] for row in rows]
    if not cells:
        return ""
    columns = list(zip(head, *cells, strict=True))
    for at in range(names, len(columns)):
        width = max(map(len, columns[at]))
        columns[at] = tuple(cell.rjust(width) for cell in columns[at])
    return aligned(list(zip(*columns, strict=True)), on_terminal)


def interval(score: Score) -> str:
    """A score's interval, as in `96.5-96.9`."""
    return "{:.1f}-{:.1f}".format(*score.interval) if score else "-"


def p_value(p: float) -> str:
    """A p-value to three places."""
    return "<0.001" if p < 0.001 else f"{p:.3f}"


def joined(parts: Iterable[str]) -> str:
    """Some tables and lines, with a blank line between them."""
    return "\n".join(part.rstrip("\n") + "\n" for part in parts if part)

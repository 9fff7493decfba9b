"""Word lists and learned tables, as TSV or CSV with a header row."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from operator import itemgetter
from pathlib import Path
from typing import Any

from hybrid_tagger.errors import Place, TaggerError, unknown

#: An empty row, a comment, or the line by which Excel names its delimiter.
_PREAMBLE = re.compile(r"[ \t,;]*$|#|sep=.$")
#: Columns for the reader alone. Any other unknown name may be a slip.
NOTES = ("doc", "gloss", "meaning", "note", "notes", "comment", "comments", "remarks", "source")


def read_table(text: str, file: str, columns: Sequence[str]) -> Iterator[tuple[int, Sequence[str]]]:
    """Each row's line and cells, in the order of `columns`. Only the first must be present."""
    lines = text.split("\n")
    start = next((n for n, line in enumerate(lines) if not _PREAMBLE.match(line)), -1)
    if start < 0:
        return
    # Spreadsheets save "CSV" with semicolons wherever the comma is the decimal sign.
    delimiter = max("\t,;" if file.lower().endswith("tsv") else ",;\t", key=lines[start].count)
    rows = csv.reader(lines[start:], delimiter=delimiter, strict=True)
    try:
        header = [cell.strip().lower() for cell in next(rows)]
        pick = itemgetter(*_positions(header, columns, Place(file, start + 1)))
        width = len(header)
        for cells in rows:
            if len(cells) != width:
                if any(cells[width:]):
                    cause = f"this row has {len(cells)} cells, but the header has {width}"
                    raise TaggerError(cause, Place(file, start + rows.line_num))
                cells = (cells + [""] * width)[:width]
            if any(cells):
                cells.append("")
                yield start + rows.line_num, pick(cells)
    except csv.Error as error:
        raise TaggerError(f"bad quoting: {error}", Place(file, start + rows.line_num)) from None


def _positions(header: list[str], columns: Sequence[str], place: Place) -> list[int]:
    if columns[0] not in header:
        raise TaggerError(f"the first row must name the columns: {', '.join(columns)}", place)
    for name in filter(None, header):
        if name not in (*columns, *NOTES):
            raise TaggerError(unknown("column", name, (*columns, NOTES[0])), place)
        if header.count(name) > 1:
            raise TaggerError(f"the column {name!r} is repeated", place)
    return [header.index(name) if name in header else len(header) for name in columns]


def write_table(path: Path, note: str, columns: Sequence[str], rows: Iterable[Any]) -> None:
    """Write a TSV file, with a comment above its header."""
    text = io.StringIO()
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows([columns, *rows])
    path.write_bytes(f"# {note}\n{text.getvalue()}".encode())

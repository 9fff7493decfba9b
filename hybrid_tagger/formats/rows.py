"""A row for each word, as spreadsheets and data frames have it."""

from collections.abc import Iterable, Sequence
from typing import Any

from hybrid_tagger.errors import TaggerError
from hybrid_tagger.formats.kept import kept
from hybrid_tagger.formats.writer import annotations, chunk_marks, format_alternatives
from hybrid_tagger.text.sentence import Annotation, Sentence

WORD_COLUMNS = ("index", "word", *Annotation._fields, "confidence", "decided_by", "start", "end")
COLUMNS = ("sent_id", *WORD_COLUMNS, "chunk", "alternatives")


def word_columns(sentence: Sentence, chunks: bool) -> dict[str, Sequence[Any]]:
    """A sentence by column, in the order of `WORD_COLUMNS`, then any chunks and alternatives."""
    length = len(sentence.words)
    if not length:
        return {name: [None] for name in WORD_COLUMNS}
    values = (
        range(1, length + 1),
        sentence.words,
        *zip(*annotations(sentence), strict=True),
        sentence.confidences or [None] * length,
        list(map(str, sentence.deciders)) or [""] * length,
        *zip(*sentence.spans, strict=True),
    )
    columns: dict[str, Sequence[Any]] = dict(zip(WORD_COLUMNS, values, strict=True))
    if chunks:
        columns["chunk"] = [name for name, _ in chunk_marks(sentence)]
    if sentence.alternatives:
        columns["alternatives"] = list(map(format_alternatives, sentence.alternatives))
    return columns


def field_column(name: str) -> str:
    """The column for a kept field, which must not take the name of one of ours."""
    return f"input_{name}" if name in COLUMNS else name


def to_dataframe(sentences: Iterable[Sentence], chunks: bool = False) -> Any:
    """A pandas DataFrame with a row for each word, and the columns of the CSV output."""
    try:
        import pandas
    except ImportError:
        raise TaggerError(
            "data frames need an extra: pip install 'hybrid-tagger[pandas]'"
        ) from None
    table: dict[str, list[Any]] = {name: [] for name in ("sent_id", *WORD_COLUMNS)}
    for number, sentence in enumerate(sentences, 1):
        own, done, length = kept(sentence), len(table["word"]), max(len(sentence), 1)
        shared = {field_column(name): value for name, value in own.fields.items()}
        shared["sent_id"] = own.id or str(number)
        columns = word_columns(sentence, chunks) | {
            name: [value] * length for name, value in shared.items()
        }
        for name, values in columns.items():
            column = table.setdefault(name, [])
            column += [None] * (done - len(column))
            column += values
    rows = len(table["word"])
    return pandas.DataFrame(
        {n: column + [None] * (rows - len(column)) for n, column in table.items()}
    )

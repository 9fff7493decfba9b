"""What a corpus taught about words: the four tables in `lexicons/learned/`."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from hybrid_tagger.errors import Place, TaggerError
from hybrid_tagger.pack.loader import Pack
from hybrid_tagger.pack.tables import read_table

#: Each table's columns, and what it holds.
TABLES = {
    "roots": (
        ("lemma", "tag", "paradigm", "feats", "count"),
        "Roots of the training corpus. Each is known in all the forms of its paradigm.",
    ),
    "forms": (
        ("form", "tag", "lemma", "feats", "count"),
        "Words of the training corpus, with the readings that they had.",
    ),
    "endings": (
        ("shape", "ending", "tag", "replace", "with", "feats", "count"),
        "Rare words by their ending, for guessing. `replace` and `with` make the lemma.",
    ),
    "conversions": (
        ("usual", "frequency", "shape", "tag", "probability"),
        "Long shots: how often a word with this usual tag turns up with a tag that it never had.",
    ),
}

#: A row's line in its file, and its cells.
Row = tuple[int, Sequence[Any]]


class Table(NamedTuple):
    """A table's rows, and the file to blame for a bad one."""

    rows: Sequence[Row] = ()
    file: str = ""

    def number(self, row: Row) -> float:
        """The count or probability that ends a row."""
        try:
            if 0 < (number := float(row[1][-1])) < 1e12:
                return number
        except ValueError:
            pass
        raise TaggerError(f"{row[1][-1]!r} is no positive number", Place(self.file, row[0]))


def read_corpus_table(pack: Pack, name: str) -> Table:
    """One of a pack's learned tables. It has no rows if the pack is untrained."""
    text, file = pack.learned_table(f"{name}.tsv")
    return Table(list(read_table(text, file, TABLES[name][0])), file)

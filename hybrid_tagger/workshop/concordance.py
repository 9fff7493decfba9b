"""Words in their context, a line each."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from hybrid_tagger.formats.table import aligned
from hybrid_tagger.text.sentence import Sentence

#: How many words are kept on each side.
REACH = 5


@dataclass(frozen=True)
class Line:
    """A word, the words around it, and the file and line of its sentence."""

    left: str
    word: str
    right: str
    place: str

    @classmethod
    def at(cls, sentence: Sentence, at: int) -> "Line":
        """One of a sentence's words."""
        words = sentence.words
        left, right = words[max(0, at - REACH) : at], words[at + 1 : at + 1 + REACH]
        return cls(" ".join(left), words[at], " ".join(right), str(sentence.place or ""))

    def __str__(self) -> str:
        return f"{self.left} [{self.word}] {self.right}".strip()


def concordance(
    head: Sequence[str], rows: Iterable[tuple[Sequence[str], Line]], on_terminal: bool = False
) -> str:
    """A table of some cells, then each word's place and context. With no rows, it is empty."""
    lines = [[*cells, line.place.rpartition("/")[2], str(line)] for cells, line in rows]
    return aligned([[*head, "Sentence", "Context"], *lines], on_terminal) if lines else ""

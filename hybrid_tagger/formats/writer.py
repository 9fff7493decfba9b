"""What all writers share. Each writes a sentence without knowing those before it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from hybrid_tagger.text.sentence import Alternative, Annotation, Sentence


@dataclass
class Writer:
    """A writer of one output."""

    #: Whether the format has room for each word's alternatives, and for chunks.
    has_alternatives: ClassVar[bool] = False
    has_chunks: ClassVar[bool] = True
    #: Whether it writes a record that has fields and no words.
    has_empty_records: ClassVar[bool] = False

    #: Whether a format with room for one tag shows the XPOS.
    prefers_xpos: bool = False
    alternatives: bool = False
    chunks: bool = False
    on_terminal: bool = False
    #: The names of the first sentence's kept fields.
    fields: Sequence[str] = ()

    def head(self) -> str:
        """What stands before the first sentence."""
        return ""

    def sentence(self, sentence: Sentence, number: str) -> str:
        """One sentence, with its last line end. `number` counts the output's sentences from 1."""
        raise NotImplementedError

    def tag(self, tags: Annotation | Alternative) -> str:
        """The one tag to show."""
        return (tags.xpos or tags.upos) if self.prefers_xpos else (tags.upos or tags.xpos)


def annotations(sentence: Sentence) -> Sequence[Annotation]:
    """An annotation for each word, empty if the sentence is untagged."""
    return sentence.annotations or [Annotation()] * len(sentence.words)


def annotation_size(annotation: Annotation) -> int:
    """Roughly how much room the written form of an annotation takes in a cache."""
    return 25 + len(annotation.lemma)


def format_alternatives(alternatives: Sequence[Alternative]) -> str:
    """Write alternatives as `DET+DEM:0.62,PRON+PRP:0.38`."""
    return ",".join(
        f"{'+'.join(filter(None, (upos, xpos)))}:{probability:.3g}"
        for upos, xpos, probability in alternatives
    )


def chunk_marks(sentence: Sentence) -> list[tuple[str, str]]:
    """Each word's chunk and its part in it, as HDTB has them: `("NP2", "head")`."""
    marks, seen = [("", "")] * len(sentence.words), dict[str, int]()
    for label, start, end, head in sentence.chunks:
        seen[label] = seen.get(label, 0) + 1
        name = f"{label}{seen[label]}" if seen[label] > 1 else label
        marks[start:end] = [(name, "head" if i == head else "child") for i in range(start, end)]
    return marks


def one_line(text: str) -> str:
    """The text with a space in place of each line break or tab."""
    return text if text.isprintable() else " ".join(text.replace("\t", " ").splitlines())

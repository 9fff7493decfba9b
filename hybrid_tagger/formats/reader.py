"""What all readers share. Each cuts its file into pieces that can be parsed in any process."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any, Protocol

from hybrid_tagger.errors import Place, TaggerError
from hybrid_tagger.formats.kept import Kept, kept
from hybrid_tagger.formats.scripts import Transliterator, script_of, transliterator
from hybrid_tagger.text.files import split_lines
from hybrid_tagger.text.sentence import Annotation, Sentence
from hybrid_tagger.text.tokeniser import Passage, Tokeniser

UPOS = frozenset(
    {"ADJ", "ADP", "ADV", "AUX", "CCONJ", "DET", "INTJ", "NOUN", "NUM"}
    | {"PART", "PRON", "PROPN", "PUNCT", "SCONJ", "SYM", "VERB", "X"}
)
MAX_SENTENCE_LINES = 100_000

#: A sentence's lines, and the number of the first.
Lines = tuple[int, list[str]]


def are_universal(tags: Iterable[str]) -> bool:
    """Whether some tags are UPOS. A stray typing mistake does not make them another tagset."""
    universal = [tag in UPOS for tag in tags if tag]
    return sum(universal) >= 0.95 * len(universal)


class Language(Protocol):
    """The part of a tagger that turns raw text into words."""

    @property
    def pack(self) -> Any: ...

    @property
    def tokeniser(self) -> Tokeniser: ...

    def split(self, sentences: Iterable[Sentence]) -> Iterable[Sentence]: ...


@dataclass
class Reader:
    """A reader of one file."""

    file: str
    #: Whether every word must have a tag.
    tagged: bool = False
    #: The column or field that holds raw text.
    column: str | None = None
    #: Whether each sentence records the file's name.
    names_file: bool = False
    #: The romanisation that the words are in, if any.
    script: str | None = None
    #: Whether a format's only tag is the UPOS. It is the XPOS otherwise.
    is_upos: bool = False

    def survey(self, head: str) -> None:
        """Learn what holds for the whole file from its first lines, or refuse it."""

    def cut(self, blocks: Iterable[str], language: Language) -> Iterator[Any]:
        """Cut the text into pieces of a sentence or so, as cheaply as can be."""
        raise NotImplementedError

    def parse(self, piece: Any, language: Language) -> Iterable[Sentence]:
        """The sentences of one piece."""
        raise NotImplementedError

    def read(self, pieces: Iterable[Any], language: Language) -> Iterator[Sentence]:
        """The sentences of many pieces."""
        named = Kept(fields={"file": self.file})
        for piece in pieces:
            for sentence in self.parse(piece, language):
                if self.names_file:
                    own = sentence.kept
                    sentence.kept = (
                        replace(own, fields={"file": self.file, **own.fields}) if own else named
                    )
                yield self.transliterator(language)(sentence) if self.script else sentence

    def transliterator(self, language: Language) -> Transliterator:
        """The converter from the input's romanisation to the language's own script."""
        return transliterator(self.script, script_of(language.pack), inward=True)

    def fault(self, cause: str, line: int) -> TaggerError:
        """An error at a line of this file."""
        return TaggerError(cause, Place(self.file, line))

    def wrong_format(self, cause: str, line: int) -> TaggerError:
        """An error at a line that may well belong to another format."""
        return self.fault(f"{cause}; if this is another format, name it with --from", line)

    def check_tag(self, word: str, annotation: Annotation, line: int) -> Annotation:
        """Refuse a word with no tag, if tags are needed."""
        if self.tagged and not (annotation.upos or annotation.xpos):
            raise self.fault(f"the word {word[:40]!r} has no tag", line)
        return annotation

    def survey_tags(self, tags: Iterable[str]) -> None:
        """Choose one column for all tags, since SYM, say, belongs to several tagsets."""
        self.is_upos = are_universal(tags)

    def annotation(self, tag: str, lemma: str = "") -> Annotation:
        """The annotation that a format's only tag stands for."""
        return Annotation(lemma, tag) if self.is_upos else Annotation(lemma, "", tag)

    def numbered_lines(self, blocks: Iterable[str]) -> Iterator[tuple[int, str]]:
        """Each line with its number, without spaces at its end."""
        for number, line in enumerate(split_lines(blocks, self.file), 1):
            # Files that were joined with `cat` have byte-order marks inside.
            yield number, line.rstrip().removeprefix("\ufeff")

    def paragraphs(self, lines: Iterable[tuple[int, str]]) -> Iterator[Lines]:
        """The runs of lines between blank ones."""
        first, run = 0, list[str]()
        for number, line in lines:
            if line:
                first = first if run else number
                run.append(line)
                if len(run) > MAX_SENTENCE_LINES:
                    cause = f"this sentence has more than {MAX_SENTENCE_LINES:,} lines"
                    raise self.fault(cause, first)
            elif run:
                yield first, run
                run = []
        if run:
            yield first, run

    def read_field(
        self, text: str, fields: dict[str, Any], line: int, language: Language
    ) -> list[Sentence]:
        """The sentences of a record's text. An empty text gives one, so the record is kept."""
        if self.tagged:
            raise self.fault("this record holds raw text, and tagged words are needed", line)
        passages = language.tokeniser.passages([text])
        sentences = [s for passage in passages for s in read_passage(passage, "", language)]
        for sentence in (sentences := sentences or [Sentence([], "")]):
            sentence.place = Place(self.file, line)
            sentence.kept = Kept(fields=fields, glued=kept(sentence).glued)
        return sentences


_GLUED = Kept(glued=True)


def read_passage(
    passage: Passage, file: str, language: Language, by_line: bool = False
) -> Iterator[Sentence]:
    """The sentences of some raw text, each knowing whether a space follows it."""
    for sentence in language.split(language.tokeniser.split(passage, file, by_line)):
        end = sentence.offset - passage.offset + len(sentence.text)
        if passage.text[end : end + 1].strip():
            sentence.kept = _GLUED
        yield sentence


def fits(text: str, sentence: Sentence) -> bool:
    """Whether a text holds just the sentence's written words, in order, and spaces."""
    position = 0
    for surface in written_words(sentence):
        start = text.find(surface, position)
        if start < 0 or text[position:start].strip():
            return False
        position = start + len(surface)
    return position == len(text)


def written_words(sentence: Sentence) -> list[str]:
    """The words as written: `don't` in place of `do` and `n't`."""
    words = list(sentence.words)
    for start, end, surface in reversed(sentence.multiwords):
        words[start:end] = [surface]
    return words

"""Untagged text: running text, a sentence a line, or tokens with spaces between."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from hybrid_tagger.errors import Place
from hybrid_tagger.formats.reader import Language, Reader, read_passage
from hybrid_tagger.text.sentence import Sentence
from hybrid_tagger.text.tokeniser import MAX_SENTENCE, Passage


class TextReader(Reader):
    """Running text, in which the tokeniser finds the sentences."""

    by_line: ClassVar[bool] = False

    def cut(self, blocks: Iterable[str], language: Language) -> Iterator[Passage]:
        if self.script:
            # Converted before it is cut, so that the tokeniser sees its abbreviations.
            blocks, self.script = self.transliterator(language).blocks(blocks), None
        return language.tokeniser.passages(blocks, self.by_line)

    def parse(self, piece: Passage, language: Language) -> Iterable[Sentence]:
        return read_passage(piece, self.file, language, self.by_line)


class LinesReader(TextReader):
    """A sentence a line."""

    by_line = True


class TokensReader(LinesReader):
    """A sentence a line, already cut into tokens."""

    def parse(self, piece: Passage, language: Language) -> Iterator[Sentence]:
        rest, place = piece.text.lstrip(), Place(self.file, piece.line)
        while rest:
            offset, words = (
                piece.offset + len(piece.text) - len(rest),
                rest.split(None, MAX_SENTENCE),
            )
            following = words.pop() if len(words) > MAX_SENTENCE else ""
            yield Sentence(words, rest[: len(rest) - len(following)].rstrip(), offset, place=place)
            rest = following

"""A token a line, with its tag and lemma after tabs, and a blank line between sentences."""

import re
from collections.abc import Iterable, Iterator

from hybrid_tagger.errors import Place
from hybrid_tagger.formats.reader import Language, Reader
from hybrid_tagger.formats.writer import Writer, annotations
from hybrid_tagger.text.sentence import Sentence
from hybrid_tagger.text.tokeniser import MAX_SENTENCE

#: The structure marks of CWB and Sketch Engine, and those of them that end a sentence.
_STRUCTURE = re.compile(r"</?(?:(s|p|doc|text|sentence)|g|corpus)(?: [^\t]*)?/?>", re.IGNORECASE)
_HEADER = re.compile(r"(word|form|token)\t(tag|[ux]?pos)(\tlemma)?", re.IGNORECASE)


class VerticalReader(Reader):
    """Reads the word, then the tag and the lemma if they are there."""

    separator: str | None = "\t"

    def survey(self, head: str) -> None:
        lines = [(number, line) for number, line in self._lines([head]) if line]
        lines = [(number, line) for number, line in lines if not _STRUCTURE.fullmatch(line)]
        if "\t" not in head and sum(" " in line.strip() for _, line in lines) > len(lines) / 2:
            self.separator = None
        rows = [self._columns(line, number) for number, line in lines]
        self.survey_tags(row[1] for row in rows)

    def cut(self, blocks: Iterable[str], language: Language) -> Iterator[list[tuple[int, str]]]:
        lines: list[tuple[int, str]] = []
        for number, line in self._lines(blocks):
            structure = _STRUCTURE.fullmatch(line)
            if line and not structure:
                lines.append((number, line))
            if lines and (not line or (structure and structure[1]) or len(lines) == MAX_SENTENCE):
                yield lines
                lines = []
        if lines:
            yield lines

    def parse(self, piece: list[tuple[int, str]], language: Language) -> list[Sentence]:
        words, marks = [], []
        for number, line in piece:
            word, tag, lemma = self._columns(line, number)
            words.append(word)
            marks.append(self.check_tag(word, self.annotation(tag, lemma), number))
        return [Sentence(words, annotations=marks, place=Place(self.file, piece[0][0]))]

    def _lines(self, blocks: Iterable[str]) -> Iterator[tuple[int, str]]:
        lines = self.numbered_lines(blocks)
        return ((n, line) for n, line in lines if n > 1 or not _HEADER.fullmatch(line))

    def _columns(self, line: str, number: int) -> list[str]:
        row = [column.strip() for column in line.split(self.separator)]
        if len(row) > 3 or not row[0]:
            raise self.wrong_format("expected a word, its tag and perhaps its lemma", number)
        return [*row, "", ""][:3]


class VerticalWriter(Writer):
    """Writes word, tag and lemma, as TreeTagger does."""

    has_chunks = False

    def sentence(self, sentence: Sentence, number: str) -> str:
        pairs = zip(sentence.words, annotations(sentence), strict=True)
        return "".join(f"{word}\t{self.tag(mark)}\t{mark.lemma}\n" for word, mark in pairs) + "\n"

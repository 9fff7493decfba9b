r"""A sentence a line as `word/TAG`, `word_TAG` or `word\TAG`, also as NLTK and ILCI have it."""

import re
from collections.abc import Iterable, Iterator
from typing import ClassVar

from hybrid_tagger.errors import Place
from hybrid_tagger.formats.kept import Kept, kept
from hybrid_tagger.formats.reader import Language, Reader
from hybrid_tagger.formats.writer import Writer, annotations
from hybrid_tagger.text.sentence import Sentence

SEPARATORS = "/_\\"
#: Stands for a space inside a word, as in `100 000/NUM`.
INNER_SPACE = "\u00a0"

_WRAPPER = re.compile(
    r"""<\/?(?:Sentence|Corpora)\b(?:\s+id\s*=\s*['"]?([^'">]*))?[^>]{0,500}>""", re.IGNORECASE
)


class InlineReader(Reader):
    """Reads any of the three separators. The last in a token is the one that counts: `1/2/NUM`."""

    separators: ClassVar[str] = SEPARATORS

    separator = "/"
    has_ids = False
    has_ascii_tags = False
    header_line = 0

    def survey(self, head: str) -> None:
        lines = [(n, _WRAPPER.sub("", line)) for n, line in self.numbered_lines([head])]
        if not (lines := [(number, line) for number, line in lines if line.strip()]):
            return
        tokens = [token for _, line in lines for token in line.split()]
        # BIS tags hold an underscore, so of two separators that fit, another comes first.
        counts = {mark: sum(mark in token for token in tokens) for mark in self.separators}
        self.separator = max(counts, key=lambda mark: counts[mark] * (0.7 if mark == "_" else 1))
        if not counts[self.separator]:
            cause = (
                f"expected word{self.separator}TAG; if this is another format, name it with --from"
            )
            raise self.fault(cause, lines[0][0])
        tabbed = [line.partition("\t")[0] for _, line in lines if "\t" in line]
        self.has_ids = (
            len(tabbed) > len(lines) / 2
            and all(
                len(name.split()) == 1 and not self._cut_token(name)[1].isalpha()
                for name in tabbed[:20]
            )
            and any(not self._cut_token(name)[1] for name in tabbed)
        )
        if self.has_ids and self.separator not in lines[0][1].partition("\t")[2]:
            self.header_line, lines = lines[0][0], lines[1:]
        tags = [tag for _, line in lines for _, tag in self._cut_line(line)[1] if tag]
        self.has_ascii_tags = sum(map(str.isascii, tags)) > len(tags) / 2
        self.survey_tags(tag for tag in tags if tag.isascii() or not self.has_ascii_tags)

    def cut(self, blocks: Iterable[str], language: Language) -> Iterator[tuple[int, str, str]]:
        name = ""
        for number, line in self.numbered_lines(blocks):
            if line.lstrip().startswith("<") and (wrapper := _WRAPPER.search(line)):
                name, line = (wrapper[1] or "").strip(), _WRAPPER.sub(" ", line).strip()
            if line and number != self.header_line:
                yield number, name, line
                name = ""

    def parse(self, piece: tuple[int, str, str], language: Language) -> list[Sentence]:
        number, wrapper_id, line = piece
        name, pairs = self._cut_line(line)
        marks = [self.check_tag(word, self.annotation(tag), number) for word, tag in pairs]
        words, place = [word for word, _ in pairs], Place(self.file, number)
        sentence = Sentence(words, annotations=marks, place=place, kept=Kept(name or wrapper_id))
        return [sentence] if words else []

    def _cut_line(self, line: str) -> tuple[str, list[tuple[str, str]]]:
        name = ""
        if self.has_ids and ("\t" in line or self.separator not in line):
            name, _, line = (
                line.partition("\t") if "\t" in line or " " not in line else ("", "", line)
            )
        pairs = []
        for token in re.findall(rf"(?:\S|{INNER_SPACE})+", line):
            parts = [self._cut_token(part) for part in token.split()]
            if len(parts) > 1 and not all(tag for _, tag in parts):
                parts = [self._cut_token(" ".join(token.split()))]
            pairs += parts
        return name.strip(), pairs

    def _cut_token(self, token: str) -> tuple[str, str]:
        word, _, tag = token.rpartition(self.separator)
        if self.separator == "_" and (layered := _LAYERED.fullmatch(token)):
            word, tag = layered.groups()
        # In 1/2 and और/या, what follows the stroke is part of a word that lacks its tag.
        is_tag = not tag[:1].isdigit() and (tag.isascii() or not self.has_ascii_tags)
        return (word, tag) if word and is_tag else (token, "")


#: A BIS tag after an underscore, as in `घर_N_NN`.
_LAYERED = re.compile(r"(.+?)_((?:N|PR|DM|V|CC|RP|QT|RD)(?:_[A-Z]{2,5}){1,2})(?<!_NOUN)(?<!_PROPN)")


class SlashReader(InlineReader):
    """`word/TAG`"""

    separators = "/"


class UnderscoreReader(InlineReader):
    """`word_TAG`"""

    separators = "_"


class BackslashReader(InlineReader):
    r"""`word\TAG`"""

    separators = "\\"


class SlashWriter(Writer):
    """`word/TAG`, with chunks in brackets if there are any."""

    separator: ClassVar[str] = "/"

    def sentence(self, sentence: Sentence, number: str) -> str:
        tokens = [
            f"{word.replace(' ', INNER_SPACE)}{self.separator}{self.tag(mark)}"
            for word, mark in zip(sentence.words, annotations(sentence), strict=True)
        ]
        for label, start, end, _ in sentence.chunks if self.chunks else ():
            tokens[start] = f"[{label} {tokens[start]}"
            tokens[end - 1] += " ]"
        return " ".join(tokens) + "\n"


class UnderscoreWriter(SlashWriter):
    """`word_TAG`"""

    separator = "_"


class BackslashWriter(SlashWriter):
    r"""`word\TAG`"""

    separator = "\\"


class NltkWriter(UnderscoreWriter):
    """As NLTK's Indian corpus: each line between `<Sentence id=1>` and `</Sentence>`."""

    def sentence(self, sentence: Sentence, number: str) -> str:
        name = re.sub(r"""[\s'"<>]""", "_", kept(sentence).id) or number
        return f"<Sentence id={name}>\n{super().sentence(sentence, number)}</Sentence>\n"


class IlciWriter(BackslashWriter):
    """As the ILCI corpus: a header row, then an id and a tab before each sentence."""

    def head(self) -> str:
        return "ID\tValue\n"

    def sentence(self, sentence: Sentence, number: str) -> str:
        name = "_".join(kept(sentence).id.split()) or number
        return f"{name}\t{super().sentence(sentence, number)}"

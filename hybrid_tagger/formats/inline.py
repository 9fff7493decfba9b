r"""A sentence a line as `word/TAG`, `word_TAG` or `word\TAG`, also as NLTK and ILCI have it."""

import re
from collections import Counter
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
    r"""<\/?(?:Sentence|Corpora)\b(?:\s+id\s*=\s*['"]?([^'">]{0,200}))?[^>]{0,500}>""",
    re.IGNORECASE,
)
_HEADER = re.compile(r"[\w .#-]+\t[A-Za-z -]+")
#: A BIS tag after an underscore, as in `घर_N_NN`.
_LAYERED = re.compile(
    r"(.+)_(N_(?:NN[PV]?|NST)|V_(?:VM|VAUX|VN)(?:_V[A-Z]+)?|PR_PR.|DM_DM.|CC_CC.(?:_UT)?|QT_QT."
    r"|RP_(?:RPD|CL|INJ|INTF|NEG)|RD_(?:RDF|SYM|PUNC|UNK|ECH))"
)


class InlineReader(Reader):
    """Reads any of the three separators. The last in a token is the one that counts: `1/2/NUM`."""

    separators: ClassVar[str] = SEPARATORS

    separator = "/"
    has_ids = False
    has_latin_tags = False
    header_line = 0

    def survey(self, head: str) -> None:
        lines = [(n, _WRAPPER.sub("", line)) for n, line in self.numbered_lines([head])]
        lines = [(number, line) for number, line in lines if line.strip()]
        if lines and _HEADER.fullmatch(lines[0][1]):
            self.has_ids, self.header_line = True, lines.pop(0)[0]
        if not lines:
            return
        self.separator = self._commonest_separator(lines)
        name, tab, _ = lines[0][1].partition("\t")
        self.has_ids |= bool(tab) and len(name.split()) == 1 and not self._cut_token(name)[1]
        pairs = [pair for _, line in lines for pair in self._cut_line(line)[1] if pair[1]]
        tags = [tag for _, tag in pairs]
        # What follows three different words is a tag, in whatever script.
        native = Counter(tag for _, tag in set(pairs) if not _is_latin_tag(tag))
        is_mixed = max(native.values(), default=0) >= 3
        self.has_latin_tags = not is_mixed and sum(map(_is_latin_tag, tags)) > len(tags) / 2
        self.survey_tags(tag for tag in tags if _is_latin_tag(tag) or not self.has_latin_tags)

    def _commonest_separator(self, lines: list[tuple[int, str]]) -> str:
        tokens = [token for _, line in lines for token in line.split()]
        counts = {mark: sum(mark in token for token in tokens) for mark in self.separators}
        # BIS tags hold an underscore, so another separator that fits about as well comes first.
        separator = max(counts, key=lambda mark: counts[mark] * (0.7 if mark == "_" else 1))
        if not counts[separator]:
            raise self.wrong_format(f"expected word{separator}TAG", lines[0][0])
        return separator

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
        if self.has_ids and ("\t" in line or not (" " in line or self._cut_token(line)[1])):
            name, _, line = line.partition("\t")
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
        is_tag = not tag[:1].isdigit() and (not self.has_latin_tags or _is_latin_tag(tag))
        return (word, tag) if word and is_tag else (token, "")


def _is_latin_tag(tag: str) -> bool:
    return tag.isascii() or tag.isupper()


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

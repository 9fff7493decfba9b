"""Shakti Standard Format, as LTRC ships it. Its headers are not XML, so it is read by lines."""

import html
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property

from hybrid_tagger.errors import Place
from hybrid_tagger.formats.kept import Kept, kept, stated_chunks
from hybrid_tagger.formats.reader import MAX_SENTENCE_LINES, Language, Lines, Reader
from hybrid_tagger.formats.writer import Writer, annotation_size, annotations, chunk_marks
from hybrid_tagger.text.memo import Memo
from hybrid_tagger.text.sentence import Annotation, Sentence, format_feats, parse_feats

#: The third to sixth fields of `af`, after the root and its category.
FEATURES = {
    "Gender": {"m": "Masc", "f": "Fem", "n": "Neut"},
    "Number": {"sg": "Sing", "pl": "Plur"},
    "Person": {"1": "1", "2": "2", "3": "3", "1h": "1", "2h": "2", "3h": "3"},
    "Case": {"d": "Nom", "o": "Acc"},
}
CATEGORIES = {"NOUN": "n", "PROPN": "n", "PRON": "pn", "DET": "pn", "VERB": "v", "AUX": "v"}
CATEGORIES |= {"ADJ": "adj", "ADV": "adv", "NUM": "num", "ADP": "psp", "PUNCT": "punc", "X": "unk"}

_OPENING = re.compile(r"""\s*<Sentence\b(?:\s+id\s*=\s*['"]?([^'">]*))?""", re.IGNORECASE)
_ATTRIBUTE = re.compile(r"""(?<!\w)(\w+)=(['"])(.*?)\2(?=\s|/?>|$)""")
_ADDRESS = re.compile(r"[0-9]+(\.[0-9]+)*")


class SsfReader(Reader):
    """Reads flat and chunked sentences. NULL nodes, which stand for no word, are left out."""

    def cut(self, blocks: Iterable[str], language: Language) -> Iterator[Lines]:
        first, lines = 0, list[str]()
        for number, line in self.numbered_lines(blocks):
            if _OPENING.match(line):
                if lines:
                    break
                first, lines = number, [line]
            elif lines and line.strip().lower() == "</sentence>":
                yield first, lines
                lines = []
            elif lines:
                lines.append(line)
                if len(lines) > MAX_SENTENCE_LINES:
                    break
            elif line and not line.lstrip().startswith("<") and not line.endswith(">"):
                raise self.wrong_format("expected <Sentence id=...>", number)
        if lines:
            raise self.fault("this <Sentence> is never closed", first)

    def parse(self, piece: Lines, language: Language) -> list[Sentence]:
        first, (opening, *lines) = piece
        rows, words, marks, misc, chunks = [], [], [], [], list[str]()
        seen = Counter[str]()
        for number, line in enumerate(lines, first + 1):
            if not line:
                continue
            rows.append(row := self._columns(line, number))
            attributes = _attributes(row[3])
            if _opens_chunk(row):
                seen[row[2]] += 1
                chunks.append(f"{row[2]}{seen[row[2]]}" if seen[row[2]] > 1 else row[2])
            elif _closes_chunk(row):
                if not chunks:
                    raise self.fault("this )) closes no chunk", number)
                chunks.pop()
            elif _is_word(row):
                words.append(row[1])
                marks.append(self.check_tag(row[1], _annotation(row, attributes), number))
                misc.append(_misc(attributes, chunks))
        if chunks:
            raise self.fault("a chunk in this sentence is never closed", first)
        name = found[1] or "" if (found := _OPENING.match(opening)) else ""
        own = Kept(html.unescape(name.strip()), misc=misc, ssf=rows)
        sentence = Sentence(words, annotations=marks, place=Place(self.file, first), kept=own)
        sentence.chunks = stated_chunks(misc)
        return [sentence] if words else []

    def _columns(self, line: str, number: int) -> list[str]:
        if line.strip() == "))":
            return ["", "))", "", ""]
        row = [column.strip() for column in line.split("\t" if "\t" in line else None, 3)]
        if len(row) < 2 or not row[1] or not _ADDRESS.fullmatch(row[0]):
            raise self.wrong_format("expected an address, a word and its tag", number)
        return [*row, "", ""][:4]


def _opens_chunk(row: list[str]) -> bool:
    # A word that happens to be (( has a morphological analysis and no name.
    return row[1] == "((" and "af='((" not in row[3]


def _closes_chunk(row: list[str]) -> bool:
    return not row[0]


def _is_word(row: list[str]) -> bool:
    is_null = row[1] == "NULL" and "upos=" not in row[3]
    return not (_opens_chunk(row) or _closes_chunk(row) or is_null)


def _attributes(structure: str) -> dict[str, str]:
    # Of several analyses, the first counts.
    found = _ATTRIBUTE.findall(structure.split(">|<")[0])
    return {name: html.unescape(value) for name, _, value in found}


def _annotation(row: list[str], attributes: dict[str, str]) -> Annotation:
    _, word, tag, _ = row
    root, *fields = attributes.get("af", "").rsplit(",", 7)
    stated = zip(FEATURES.items(), fields[1:], strict=False)
    feats = format_feats({name: values[code] for (name, values), code in stated if code in values})
    lemma, upos = "," if (root, word) == ("COMMA", ",") else root, attributes.get("upos", "")
    xpos = "" if tag == upos and "xpos" not in attributes else tag
    return Annotation(lemma, upos, xpos, attributes.get("feats", feats), attributes.get("role", ""))


def _misc(attributes: dict[str, str], chunks: list[str]) -> str:
    part, _, name = attributes.get("chunkType", "").partition(":")
    items = {"ChunkId": name or "".join(chunks[-1:]), "ChunkType": part}
    return "|".join(f"{key}={value}" for key, value in items.items() if value) or "_"


class SsfWriter(Writer):
    """Writes `af` as LTRC does, with UD's tag and features beside it. Input SSF keeps its tree."""

    @cached_property
    def _structures(self) -> Memo[tuple[Annotation, str], str]:
        """A word's feature structure, from its annotation and the structure that it had."""
        return Memo(
            lambda key: _structure(key[0], _attributes(key[1])),
            lambda key: annotation_size(key[0]) + len(key[1]),
        )

    def sentence(self, sentence: Sentence, number: str) -> str:
        own = kept(sentence)
        rows = _rows(sentence) if self.chunks else own.ssf or _rows(Sentence(sentence.words))
        tokens = zip(sentence.words, annotations(sentence), strict=True)
        lines = [f"<Sentence id='{html.escape(own.id) or number}'>"]
        for row in rows:
            if _is_word(row):
                word, mark = next(tokens)
                row = [row[0], word, mark.xpos or mark.upos, self._structures[mark, row[3]]]
            lines.append("\t".join(row).rstrip())
        return "\n".join(lines) + "\n</Sentence>\n\n"


def _rows(sentence: Sentence) -> list[list[str]]:
    """The sentence's addresses and chunk brackets, with the words still to fill in."""
    rows, marks = [], chunk_marks(sentence)
    chunks = {chunk.start: chunk for chunk in sentence.chunks}
    index = address = 0
    while index < len(sentence):
        address += 1
        if chunk := chunks.get(index):
            rows.append([str(address), "((", chunk.label, f"<fs name='{marks[index][0]}'>"])
            for inner, (name, part) in enumerate(marks[index : chunk.end], 1):
                rows.append([f"{address}.{inner}", "", "", f"<fs chunkType='{part}:{name}'>"])
            rows.append(["", "))", "", ""])
        else:
            rows.append([str(address), "", "", ""])
        index = chunk.end if chunk else index + 1
    return rows


def _structure(mark: Annotation, earlier: dict[str, str]) -> str:
    feats = parse_feats(mark.feats)
    codes = [
        next((code for code, value in values.items() if value == feats.get(name)), "")
        for name, values in FEATURES.items()
    ]
    # We do not predict the last two fields, vibhakti and TAM.
    suffixes = earlier.get("af", ",").rsplit(",", 2)[-2:]
    root = "COMMA" if mark.lemma == "," else mark.lemma
    ours = {"af": ",".join([root, CATEGORIES.get(mark.upos, "avy"), *codes, *suffixes])}
    ours |= {"upos": mark.upos, "feats": mark.feats, "role": mark.verb_role}
    ours["xpos"] = mark.xpos if mark.xpos == mark.upos else ""
    attributes = ours | {name: value for name, value in earlier.items() if name not in ours}
    pairs = (f"{name}='{html.escape(value)}'" for name, value in attributes.items() if value)
    return f"<fs {' '.join(pairs)}>"

"""CoNLL-U, the format of Universal Dependencies. All that we do not predict passes through."""

import json
import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from sys import intern

from hybrid_tagger.errors import Place
from hybrid_tagger.formats.kept import Kept, kept, stated_chunks
from hybrid_tagger.formats.reader import Language, Lines, Reader, fits, written_words
from hybrid_tagger.formats.writer import (
    Writer,
    annotation_size,
    annotations,
    chunk_marks,
    format_alternatives,
    one_line,
)
from hybrid_tagger.text.lazy import Lazy
from hybrid_tagger.text.memo import Memo
from hybrid_tagger.text.sentence import Annotation, Multiword, Sentence
from hybrid_tagger.text.tokeniser import MAX_SENTENCE

ROLES = {"main": "VerbRole=Main", "auxiliary": "VerbRole=Aux", "copula": "VerbRole=Cop"}
NO_SPACE = "SpaceAfter=No"
#: The MISC keys that describe a prediction, and so go stale with the next.
PREDICTED = ("VerbRole=", "Confidence=", "DecidedBy=", "Alternatives=")

_COMMENT = re.compile(r"#\s*(sent_id|text)\s*=\s*(.*)")
_RANGE = re.compile(r"([0-9]{1,9})-([0-9]{1,9})")
_EMPTY_NODE = re.compile(r"[0-9]+\.[0-9]+")
_FEATS = re.compile(r"[^=|]+=[^|]+(\|[^=|]+=[^|]+)*")


def _ids(count: int) -> list[str]:
    return [f"{number}\t" for number in range(1, count + 1)]


_IDS = _ids(MAX_SENTENCE)


class ConlluReader(Reader):
    """Reads words, multiword tokens and annotation, and keeps the rest."""

    def cut(self, blocks: Iterable[str], language: Language) -> Iterator[Lines]:
        held: list[str] = []
        for first, lines in self.paragraphs(self.numbered_lines(blocks)):
            # Comments with a blank line after them, such as a licence, go with the next sentence.
            if all(line[0] == "#" for line in lines):
                held += [line for line in lines if not _COMMENT.match(line)]
            else:
                yield first - len(held), held + lines
                held = []

    def parse(self, piece: Lines, language: Language) -> list[Sentence]:
        first, lines = piece
        words: list[str] = []
        comments, marks, misc, syntax, multiwords = [], [], [], [], list[Multiword]()
        extra_lines: dict[int, list[str]] = {}
        for number, line in enumerate(lines, first):
            if line[0] == "#":
                comments.append(line)
                continue
            row = self._columns(line, number)
            if row[0] == str(len(words) + 1):
                words.append(intern(row[1]))
                marks.append(self._annotation(row, number))
                syntax.append(intern("\t".join(row[6:9])))
                misc.append(intern(row[9]))
                continue
            if multiword := self._multiword(row, len(words), multiwords, number):
                multiwords.append(multiword)
            extra_lines.setdefault(len(words), []).append("\t".join(row))
        if not words or (multiwords and multiwords[-1].end > len(words)):
            raise self.fault("the sentence ends before its words do", first + len(lines) - 1)
        stated = {found[1]: found[2] for line in comments if (found := _COMMENT.match(line))}
        sentence = Sentence(words, None, 0, multiwords, marks, place=Place(self.file, first))
        spaces = _stated_spaces(misc, multiwords, extra_lines)
        text = stated.get("text", "")
        if not fits(text, sentence):
            text = "".join(map(str.__add__, written_words(sentence), [*spaces[:-1], ""]))
        sentence.written, sentence.chunks = text, Lazy(stated_chunks, misc)
        name, glued = stated.get("sent_id", ""), not spaces[-1]
        sentence.kept = Kept(name, {}, glued, comments, misc, syntax, extra_lines)
        return [sentence]

    def _columns(self, line: str, number: int) -> list[str]:
        row = line.split("\t")
        if len(row) != 10:
            cause = f"CoNLL-U has 10 columns with tabs between, and this line has {len(row)}"
            raise self.wrong_format(cause, number)
        if " " in line or "" in row:
            row = [column.strip() for column in row]
            if not row[1]:
                raise self.fault("the word's FORM is empty", number)
            row = [column or "_" for column in row]
        return row

    def _annotation(self, row: list[str], number: int) -> Annotation:
        lemma, upos, xpos, feats = ("" if value == "_" else intern(value) for value in row[2:6])
        if self.tagged and feats and not _FEATS.fullmatch(feats):
            raise self.fault(f"FEATS must read Name=Value|Name=Value, not {feats[:40]!r}", number)
        role = ""
        if "VerbRole=" in row[9]:
            role = next((role for role, mark in ROLES.items() if mark in row[9].split("|")), "")
        lemma = "_" if row[1] == row[2] == "_" else lemma
        return self.check_tag(row[1], Annotation(lemma, upos, xpos, feats, role), number)

    def _multiword(
        self, row: list[str], done: int, earlier: list[Multiword], number: int
    ) -> Multiword | None:
        """The multiword token of a line that is not the next word, or None for an empty node."""
        if _EMPTY_NODE.fullmatch(row[0]):
            return None
        span, is_free = _RANGE.fullmatch(row[0]), not earlier or earlier[-1].end <= done
        if span and is_free and done + 1 == int(span[1]) < int(span[2]):
            return Multiword(done, int(span[2]), row[1])
        hint = "; is a blank line missing?" if row[0] == "1" else ""
        raise self.fault(f"expected word {done + 1}, not the ID {row[0][:20]!r}{hint}", number)


def _stated_spaces(
    misc: list[str], multiwords: list[Multiword], extra_lines: dict[int, list[str]]
) -> list[str]:
    """What MISC says follows each written word: a space or nothing."""
    spaces = ["" if NO_SPACE in column else " " for column in misc]
    for start, end, _ in reversed(multiwords):
        is_glued = any(NO_SPACE in line for line in extra_lines[start]) or not spaces[end - 1]
        spaces[start:end] = ["" if is_glued else " "]
    return spaces


class ConlluWriter(Writer):
    """Writes our columns, and puts back the input's own."""

    has_alternatives = True

    @cached_property
    def _tails(self) -> Memo[Annotation, str]:
        """All that follows the word on its line, if nothing was kept and a space follows."""
        return Memo(lambda mark: _tail(mark, [], "_\t_\t_"), annotation_size)

    @cached_property
    def _glued_tails(self) -> Memo[Annotation, str]:
        return Memo(lambda mark: _tail(mark, [NO_SPACE], "_\t_\t_"), annotation_size)

    def sentence(self, sentence: Sentence, number: str) -> str:
        words, marks, own = sentence.words, annotations(sentence), kept(sentence)
        glued = _glued_words(sentence) + [len(words) - 1] * own.glued
        # Three strings a word, filled a column at a time, which is far quicker than a loop.
        parts = [""] * (3 * len(words))
        parts[0::3] = _IDS[: len(words)] if len(words) <= len(_IDS) else _ids(len(words))
        parts[1::3] = words
        if sentence.multiwords or own.extra_lines:
            glued = _insert_extra_lines(parts, sentence, set(glued))
        if own.misc or self.chunks or self.alternatives:
            syntax = own.syntax or ["_\t_\t_"] * len(words)
            parts[2::3] = map(_tail, marks, self._misc(sentence, glued), syntax)
        else:
            parts[2::3] = map(self._tails.__getitem__, marks)
            for index in glued:
                parts[3 * index + 2] = self._glued_tails[marks[index]]
        # Empty nodes may follow the last word.
        parts.append("\n".join([*own.extra_lines.get(len(words), ()), "\n"]))
        return _comments(sentence, number) + "".join(parts)

    def _misc(self, sentence: Sentence, glued: list[int]) -> list[list[str]]:
        stale = (*PREDICTED, *(("ChunkId=", "ChunkType=") if self.chunks else ()))
        columns = [
            [item for item in column.split("|") if item != "_" and not item.startswith(stale)]
            for column in kept(sentence).misc or ["_"] * len(sentence)
        ]
        if self.chunks:
            for items, (name, part) in zip(columns, chunk_marks(sentence), strict=True):
                items += [f"ChunkId={name}", f"ChunkType={part}"] if name else []
        if self.alternatives and sentence.alternatives:
            for items, token in zip(columns, sentence, strict=True):
                items.append(
                    f"Alternatives={format_alternatives(token.alternatives)}".replace("|", "/")
                )
                items.append(f"Confidence={token.confidence:.3g}")
                items.append(f"DecidedBy={token.decided_by}".replace("|", "/"))
        unspaced = set(glued)
        return [_with_spacing(items, index in unspaced) for index, items in enumerate(columns)]


def _with_spacing(misc: list[str], is_glued: bool) -> list[str]:
    if (NO_SPACE in misc) == is_glued:
        return misc
    return [*misc, NO_SPACE] if is_glued else [item for item in misc if item != NO_SPACE]


def _tail(mark: Annotation, misc: list[str], syntax: str) -> str:
    if mark.verb_role:
        misc = [*misc, ROLES[mark.verb_role]]
    columns = [value or "_" for value in (*mark[:4], syntax, "|".join(misc))]
    return "\t" + "\t".join(columns) + "\n"


def _glued_words(sentence: Sentence) -> list[int]:
    """The words, short of the last, that no space follows. A split word's last part counts."""
    text, words = sentence.written, sentence.words
    if text is None:
        return []
    if not sentence.multiwords:
        # Twice as quick as the spans, and right if it comes out even: all gaps are single spaces.
        glued, position = [], 0
        for index, word in enumerate(words[:-1]):
            position += len(word)
            if text[position] == " ":
                position += 1
            else:
                glued.append(index)
        if position + len(words[-1]) == len(text):
            return glued
    spans = sentence.spans
    return [index for index in range(len(spans) - 1) if spans[index][1] == spans[index + 1][0]]


def _insert_extra_lines(parts: list[str], sentence: Sentence, glued: set[int]) -> list[int]:
    """Put multiword and empty-node lines before their words. Returns the glued words left."""
    extra_lines = {index: list(lines) for index, lines in kept(sentence).extra_lines.items()}
    for start, end, surface in sentence.multiwords:
        lines, span = extra_lines.setdefault(start, []), f"{start + 1}-{end}"
        has_line = lines and lines[-1].startswith(span + "\t")
        row = lines.pop().split("\t") if has_line else [span, surface, *"_" * 8]
        misc = _with_spacing([item for item in row[9].split("|") if item != "_"], end - 1 in glued)
        lines.append("\t".join([span, surface, *row[2:9], "|".join(misc) or "_"]))
        glued.discard(end - 1)
    for index, lines in extra_lines.items():
        if index < len(sentence):
            parts[3 * index] = "\n".join([*lines, parts[3 * index]])
    return sorted(glued)


def _comments(sentence: Sentence, number: str) -> str:
    own, text = kept(sentence), one_line(sentence.text)
    if not (own.id or own.comments or own.fields):
        return f"# sent_id = {number}\n# text = {text}\n"
    missing, lines = {"sent_id": "_".join(own.id.split()) or number, "text": text}, []
    for line in own.comments:
        if found := _COMMENT.match(line):
            missing.pop(found[1], None)
            line = f"# text = {text}" if found[1] == "text" and found[2] != text else line
        lines.append(line)
    lines += [f"# {name} = {value}" for name, value in missing.items()]
    for name, value in () if own.syntax else own.fields.items():
        name = "_".join(name.replace("=", " ").split())
        name = (
            f"input_{name}"
            if name.startswith(("sent_id", "newdoc", "newpar")) or name == "text"
            else name
        )
        shown = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
        lines.append(f"# {name} = {one_line(shown)}".rstrip())
    return "\n".join(lines) + "\n"

"""Reading a corpus from files, folders, standard input or a string."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Any

from hybrid_tagger.errors import Place, TaggerError
from hybrid_tagger.formats import names
from hybrid_tagger.formats.raw import TextReader
from hybrid_tagger.formats.reader import Language, Reader
from hybrid_tagger.text.files import STDIN, FilePath, display_name, read_blocks
from hybrid_tagger.text.sentence import Sentence
from hybrid_tagger.text.tokeniser import Tokeniser

#: How many characters a reader looks at to learn a file's delimiter, tagset and the like.
HEAD = 1 << 16
#: Files that a folder of text may hold, and that have no text to lose.
_MEDIA = {".png", ".jpg", ".jpeg", ".gif", ".webp", ".tif", ".tiff", ".mp3", ".wav", ".mp4"}


class AnyLanguage:
    """Tokenises with no pack."""

    pack = None

    def __init__(self) -> None:
        self.tokeniser = Tokeniser()

    def split(self, sentences: Iterable[Sentence]) -> Iterable[Sentence]:
        return sentences


@dataclass
class Corpus:
    """Some input and how to read it. `text`, if given, stands in place of the files."""

    paths: Sequence[FilePath] = (STDIN,)
    format: str | None = None
    encoding: str | None = None
    column: str | None = None
    tagged: bool = False
    text: str | None = None
    #: The romanisation that the words are in, `wx` or `iso`.
    script: str | None = None

    def __post_init__(self) -> None:
        self.format = self.format and names.format_name(self.format, names.READERS)
        self.files = [] if self.text is not None else [f for p in self.paths for f in _files(p)]
        #: The input's size in bytes, where that can be known, and about how much has been read.
        self.size = (
            None if any(map(_is_stream, self.files)) else sum(map(os.path.getsize, self.files))
        )
        self.position = 0

    def sentences(self, language: Language | None = None) -> Iterator[Sentence]:
        """Stream the sentences. A tagger, as `language`, tokenises any raw text."""
        language = language or AnyLanguage()
        for reader, pieces in self.pieces(language):
            yield from reader.read(pieces, language)

    def pieces(self, language: Language) -> Iterator[tuple[Reader, Iterator[Any]]]:
        """For each file, its reader and the pieces for that reader to parse."""
        inputs: Iterable[tuple[str, Iterator[str]]]
        inputs = ((display_name(file), read_blocks(file, self.encoding)) for file in self.files)
        if self.text is not None:
            inputs = [("<text>", iter([self.text.replace("\r\n", "\n")]))]
        for file, blocks in inputs:
            reader, start = self._reader(file, blocks)
            yield reader, reader.cut(self._counted(chain([start], blocks)), language)

    def _counted(self, blocks: Iterable[str]) -> Iterator[str]:
        for block in blocks:
            self.position += len(block.encode())
            yield block

    def _reader(self, file: str, blocks: Iterator[str]) -> tuple[Reader, str]:
        """The reader for a file, and the text that was read to choose it."""
        name = self.format or names.format_of_name(file)
        is_raw = issubclass(names.READERS[name or "text"], TextReader)
        # Raw text may be typed or piped a line at a time, and should not wait for more.
        start, wanted = "", 0 if is_raw and not self.tagged else HEAD
        while len(start) <= wanted and (block := next(blocks, None)) is not None:
            start += block
        head = start[: start.rfind("\n", 0, HEAD) + 1 or HEAD] if len(start) > HEAD else start
        if self.tagged and not self.format and name in (None, "tsv"):
            name = names.format_of_corpus(head) or name
        kind = names.READERS[name or "text"]
        if issubclass(kind, TextReader):
            self._check_raw(file, head)
        reader = kind(file, self.tagged, self.column, len(self.files) > 1, self.script)
        reader.survey(head)
        return reader, start

    def _check_raw(self, file: str, head: str) -> None:
        if found := names.format_of_text(head):
            cause = f"this looks like the format {found[0]}, not raw text; use --from {found[0]}"
            raise TaggerError(cause, Place(file, found[1]))
        if self.tagged:
            cause = (
                "tagged words are needed, and this reads as raw text; name its format with --from"
            )
            raise TaggerError(cause, Place(file, 1))
        if self.column:
            raise TaggerError("--column needs --from csv, tsv or jsonl", Place(file))


def read_corpus(
    paths: FilePath | Iterable[FilePath],
    format: str | None = None,
    *,
    tagged: bool = False,
    tagger: Language | None = None,
    encoding: str | None = None,
    column: str | None = None,
    script: str | None = None,
) -> Iterator[Sentence]:
    """Stream the sentences of files or folders, whose format follows from their extensions.

    With `tagged`, a word with no tag is an error. `tagger` tokenises raw text for its language.
    """
    paths = [paths] if isinstance(paths, str | os.PathLike) else list(paths)
    return Corpus(paths, format, encoding, column, tagged, script=script).sentences(tagger)


def _files(path: FilePath) -> list[FilePath]:
    """A file, or the visible files under a folder but for pictures and sound, by name."""
    if path == STDIN or (os.path.exists(path) and not os.path.isdir(path)):
        return [path]
    if not os.path.exists(path):
        raise TaggerError("no such file or folder", Place(os.fspath(path)[:200]))
    files: list[FilePath] = [
        file
        for file in sorted(Path(path).rglob("*"))
        if file.is_file()
        and not any(map(_is_hidden, file.relative_to(path).parts))
        and file.suffix.lower() not in _MEDIA
    ]
    if not files:
        raise TaggerError("this folder holds no files of text", Place(os.fspath(path)))
    return files


def _is_stream(path: FilePath) -> bool:
    return path == STDIN or not os.path.isfile(path) or os.fspath(path).lower().endswith(".gz")


def _is_hidden(name: str) -> bool:
    return name.startswith((".", "~$")) or name.lower() in ("thumbs.db", "desktop.ini", "__macosx")

"""Writing tagged sentences in a chosen format, tagset and script."""

import gzip
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import chain, islice
from typing import Any, BinaryIO, cast

from hybrid_tagger.errors import TaggerError
from hybrid_tagger.formats import names
from hybrid_tagger.formats.kept import kept
from hybrid_tagger.formats.scripts import in_nfc, script_of, transliterator
from hybrid_tagger.formats.tagsets import find_tagset
from hybrid_tagger.text.files import FilePath, atomic_write
from hybrid_tagger.text.sentence import Sentence

# A worker process cannot know a sentence's number, so it leaves a byte that UTF-8 never uses.
_NUMBER, _NUMBER_BYTE = "\udcff", b"\xff"


@dataclass(frozen=True)
class Style:
    """How the output is to look."""

    format: str = "conllu"
    tagset: str | None = None
    #: A romanisation, `wx` or `iso`.
    script: str | None = None
    alternatives: bool = False
    chunks: bool = False
    on_terminal: bool = False
    #: The names of the kept fields that get a column in CSV.
    fields: tuple[str, ...] = ()
    nfc: bool = False


def conversions(style: Style, pack: Any) -> list[Callable[[Sentence], Sentence]]:
    """The changes of tagset and script that a style asks for."""
    steps: list[Callable[[Sentence], Sentence]] = []
    if tagset := find_tagset(pack, style.tagset):
        steps.append(tagset)
    if style.script:
        steps.append(transliterator(style.script, script_of(pack), inward=False))
    return [*steps, in_nfc] if style.nfc else steps


class Renderer:
    """Turns sentences into bytes, in any process. The pack has the tagsets and names the script."""

    def __init__(self, style: Style, pack: Any = None) -> None:
        kind = names.WRITERS[names.format_name(style.format, names.WRITERS)]
        if style.alternatives and not kind.has_alternatives:
            able = ", ".join(name for name, w in names.WRITERS.items() if w.has_alternatives)
            raise TaggerError(f"{style.format} has no room for alternatives; use one of {able}")
        if style.chunks and not kind.has_chunks:
            raise TaggerError(f"{style.format} has no room for chunks; use conllu, ssf or word/TAG")
        prefers_xpos = (style.tagset or "upos").lower() != "upos"
        self._writer = kind(
            prefers_xpos, style.alternatives, style.chunks, style.on_terminal, style.fields
        )
        self._conversions = conversions(style, pack)

    def head(self) -> bytes:
        """What stands before the first sentence."""
        return self._writer.head().encode()

    def render(self, sentences: Iterable[Sentence]) -> Iterator[bytes]:
        """Each sentence's bytes, for `numbered` to finish."""
        for convert in self._conversions:
            sentences = map(convert, sentences)
        for sentence in sentences:
            if sentence.words or self._writer.has_empty_records:
                yield self._writer.sentence(sentence, _NUMBER).encode("utf-8", "surrogateescape")


def numbered(rendered: Iterable[bytes], first: int = 1) -> Iterator[bytes]:
    """Fill in the numbers of rendered sentences."""
    for number, sentence in enumerate(rendered, first):
        yield sentence.replace(_NUMBER_BYTE, b"%d" % number)


@contextmanager
def output_file(path: FilePath) -> Iterator[BinaryIO]:
    """Write a file whole or not at all, compressed if its name ends in `.gz`."""
    with atomic_write(path) as file:
        if os.fspath(path).lower().endswith(".gz"):
            with gzip.GzipFile("", "wb", compresslevel=3, fileobj=file, mtime=0) as packed:
                yield cast(BinaryIO, packed)
        else:
            yield file


def write_corpus(
    sentences: Iterable[Sentence],
    path: FilePath,
    format: str | None = None,
    *,
    pack: Any = None,
    **style: Any,
) -> None:
    """Stream sentences to a file, in the format of its extension or else CoNLL-U.

    `style` takes `tagset`, `script`, `chunks` and `nfc`. A tagset such as `bis` needs its `pack`.
    """
    format = format or names.format_of_name(os.fspath(path)) or "conllu"
    with output_file(path) as file:
        file.writelines(_encode(sentences, Style(format, **style), pack))


def format_sentences(
    sentences: Iterable[Sentence], format: str = "conllu", *, pack: Any = None, **style: Any
) -> str:
    """What `write_corpus` would write, as a string."""
    return b"".join(_encode(sentences, Style(format, **style), pack)).decode()


def _encode(sentences: Iterable[Sentence], style: Style, pack: Any) -> Iterator[bytes]:
    sentences = iter(sentences)
    start = list(islice(sentences, 1))
    for first in start:
        has_room = names.WRITERS[names.format_name(style.format, names.WRITERS)].has_alternatives
        alternatives = has_room and bool(first.alternatives)
        style = replace(style, alternatives=alternatives, fields=tuple(kept(first).fields))
    renderer = Renderer(style, pack)
    yield renderer.head()
    yield from numbered(renderer.render(chain(start, sentences)))

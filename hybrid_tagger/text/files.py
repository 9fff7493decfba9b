"""Reading text as people save it, and writing files whole or not at all."""

import codecs
import gzip
import io
import os
import shutil
import sys
import zlib
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import BinaryIO, cast

import webencodings

from hybrid_tagger.errors import Place, TaggerError

FilePath = str | os.PathLike[str]

STDIN = "-"
BLOCK = 1 << 16
MAX_LINE = 10_000_000


def display_name(path: FilePath) -> str:
    """What messages call a file."""
    return "<stdin>" if path == STDIN else os.fsencode(path).decode(errors="replace")


def read_text(path: FilePath, encoding: str | None = None) -> str:
    """A whole file, read as `read_blocks` reads it."""
    return "".join(read_blocks(path, encoding))


def read_blocks(path: FilePath, encoding: str | None = None) -> Iterator[str]:
    """Stream a file, a `.gz` file or standard input (`-`), with every line end as a line feed.

    With no `encoding` it is UTF-8, or UTF-16 if it starts with that byte-order mark.
    """
    name, line = display_name(path), 1
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    try:
        for decoded in _decode(_read_bytes(path), encoding):
            block = newlines.decode(decoded)
            if "\0" in block:
                cause = "NUL bytes: not a text file, or one that needs --encoding (utf-16-le?)"
                raise TaggerError(cause, Place(name, line + block.count("\n", 0, block.find("\0"))))
            line += block.count("\n")
            yield block
        yield newlines.decode("", final=True)
    except UnicodeError as error:
        if isinstance(error, UnicodeDecodeError):
            line += (
                error.object[: error.start].decode(encoding or error.encoding, "ignore").count("\n")
            )
        cause = f"not valid {encoding or 'UTF-8'}; save the file as UTF-8, or name its --encoding"
        raise TaggerError(cause, Place(name, line)) from None
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise TaggerError(f"damaged gzip file: {error}", Place(name)) from None
    except OSError as error:
        raise TaggerError(f"cannot read: {error.strerror or error}", Place(name)) from None


def split_lines(blocks: Iterable[str], name: str) -> Iterator[str]:
    """Cut blocks of text at line feeds. A line of more than `MAX_LINE` characters is refused."""
    rest, done = "", 0
    for block in blocks:
        *lines, last = block.split("\n")
        if lines:
            lines[0], rest = rest + lines[0], ""
            done += len(lines)
            yield from lines
        rest += last
        if len(rest) > MAX_LINE:
            cause = f"this line has more than {MAX_LINE:,} characters; for raw text use --from text"
            raise TaggerError(cause, Place(name, done + 1))
    if rest:
        yield rest


def _read_bytes(path: FilePath) -> Iterator[bytes]:
    with ExitStack() as stack:
        if path == STDIN:
            file = cast(io.BufferedIOBase, sys.stdin.buffer)
        elif os.fspath(path).lower().endswith(".gz"):
            file = stack.enter_context(gzip.open(path))
        else:
            file = stack.enter_context(open(path, "rb"))
        # read1 returns what a pipe holds now, and does not wait for a full block.
        while chunk := file.read1(BLOCK):
            yield chunk


def _decode(chunks: Iterator[bytes], encoding: str | None) -> Iterator[str]:
    if encoding is None:
        yield from webencodings.iter_decode(chunks, "utf-8", errors="strict")[0]
        return
    try:
        "a".encode(encoding)
    except LookupError:
        raise TaggerError(f"unknown encoding {encoding!r}; try utf-16-le or cp1252") from None
    blocks = codecs.iterdecode(chunks, encoding)
    yield next(blocks, "").removeprefix("\ufeff")
    yield from blocks


@contextmanager
def atomic_write(path: FilePath) -> Iterator[BinaryIO]:
    """Write a binary file that takes the place of `path` only once the block has ended well."""
    if os.path.exists(path) and not os.path.isfile(path):
        # A device or a pipe, such as /dev/null, must be written to and not replaced.
        with open(path, "wb") as device:
            yield device
        return
    target = Path(path).resolve()
    draft = target.with_name(f".{target.name[:40]}.{os.urandom(6).hex()}.part")
    try:
        if target.exists() and not os.access(target, os.W_OK):
            raise TaggerError("cannot write: the file is read-only", Place(os.fspath(path)))
        with open(draft, "xb") as file:
            if target.exists():
                shutil.copymode(target, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, target)
    except OSError as error:
        if error.filename in (None, str(draft)):
            error.filename, error.filename2 = os.fspath(path), None
        raise
    finally:
        if draft.exists():
            draft.unlink()

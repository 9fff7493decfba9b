"""Trained numbers on disk: NumPy arrays and a JSON header in one zip file, never a pickle."""

import io
import json
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from math import prod
from pathlib import Path
from typing import Any

import numpy as np

from hybrid_tagger.errors import Place, TaggerError

FORMAT = 1
MODEL = "model.npz"
MAX_BYTES = 500_000_000

Arrays = dict[str, np.ndarray]


def write_model(path: Path, header: Mapping[str, Any], arrays: Mapping[str, np.ndarray]) -> None:
    """Write a model. The same content gives the same bytes."""
    with zipfile.ZipFile(path, "w") as archive:
        members = {"header.json": json.dumps({"format": FORMAT, **header}, indent=1).encode()}
        for name, array in arrays.items():
            np.save(buffer := io.BytesIO(), array, allow_pickle=False)
            members[f"{name}.npy"] = buffer.getvalue()
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)


def read_model(path: Path) -> tuple[dict[str, Any], Arrays]:
    """Read a model's header and arrays."""
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
                raise TaggerError(f"this model holds over {MAX_BYTES:,} bytes", Place(str(path)))
            header = json.loads(archive.read("header.json"))
            if header["format"] != FORMAT:
                cause = (
                    f"this model has format {header['format']}; upgrade hybrid-tagger to read it"
                )
                raise TaggerError(cause, Place(str(path)))
            names = [name for name in archive.namelist() if name.endswith(".npy")]
            return header, {name[:-4]: _array(archive.read(name)) for name in names}
    except (zipfile.BadZipFile, zlib.error, OSError, EOFError, RuntimeError) as error:
        raise damaged(path, error) from None
    except (KeyError, TypeError, ValueError) as error:
        raise damaged(path, error) from None


def damaged(path: Path, cause: object) -> TaggerError:
    """The complaint about a model that cannot be used."""
    return TaggerError(f"damaged model ({cause}); restore it or train again", Place(str(path)))


@contextmanager
def checking(path: Path) -> Iterator[None]:
    """Treat a missing or misshapen part, met in this block, as damage to a model."""
    try:
        yield
    except (LookupError, TypeError, ValueError, AttributeError, OverflowError) as error:
        raise damaged(path, error) from None


def _array(content: bytes) -> np.ndarray:
    file = io.BytesIO(content)
    np.lib.format.read_magic(file)
    # NumPy sets aside as much memory as the header claims before it reads.
    if prod(np.lib.format.read_array_header_1_0(file)[0]) > len(content):
        raise ValueError("an array is cut short")
    file.seek(0)
    return np.load(file, allow_pickle=False)

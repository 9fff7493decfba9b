"""A pack as bytes, to be sent to another machine or saved inside another library's model."""

import io
import shutil
import tempfile
import weakref
import zipfile
from functools import cached_property
from pathlib import Path
from typing import Any, Self

import yaml

import hybrid_tagger
from hybrid_tagger.pack.folders import BUNDLED, Folders
from hybrid_tagger.pack.loader import Pack


class Parcel:
    """A zip file with a user's pack and those that it extends. Bundled packs go by their names."""

    def __init__(self, content: bytes) -> None:
        self.content = content
        self._taggers: dict[str | None, Any] = {}

    def __reduce__(self) -> tuple[type, tuple[bytes]]:
        return Parcel, (self.content,)

    @classmethod
    def of(cls, pack: Pack) -> Self:
        """Wrap a pack up, with its hand-written files as they were when it was read."""
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w") as archive:
            archive.comment = _name(pack.layers, 0).encode()
            for number, layer in enumerate(pack.layers):
                if _is_bundled(layer):
                    break
                for name, content in _files(pack, number).items():
                    archive.writestr(
                        zipfile.ZipInfo(f"{number}/{name}"), content, zipfile.ZIP_DEFLATED, 1
                    )
        return cls(buffer.getvalue())

    def tagger(self, engine: str | None = None) -> Any:
        """The pack's tagger. Its files last as long as this parcel does."""
        if engine not in self._taggers:
            self._taggers[engine] = hybrid_tagger.load(self._unpacked, engine=engine)
        return self._taggers[engine]

    @cached_property
    def _unpacked(self) -> str | Path:
        with zipfile.ZipFile(io.BytesIO(self.content)) as archive:
            if not archive.namelist():
                return archive.comment.decode()
            folder = tempfile.mkdtemp(prefix="hybrid-tagger-")
            weakref.finalize(self, shutil.rmtree, folder, ignore_errors=True)
            archive.extractall(folder)
        return Path(folder, "0")


def _is_bundled(layer: Folders) -> bool:
    return layer.rules.parent.resolve() == BUNDLED / "rules"


def _name(layers: list[Folders], number: int) -> str:
    """What `extends` calls a layer inside a parcel."""
    return layers[number].rules.name if _is_bundled(layers[number]) else f"../{number}"


def _files(pack: Pack, number: int) -> dict[str, bytes]:
    layer, files = pack.layers[number], {}
    for kind, folder, learned in zip(layer._fields, layer, layer.learned, strict=True):
        own = {path: path.read_bytes() for path in sorted(learned.rglob("*")) if path.is_file()}
        own |= {Path(name): text.encode() for name, text in pack.texts.items()}
        for path in own:
            if path.is_relative_to(folder):
                files[f"{kind}/{path.relative_to(folder).as_posix()}"] = own[path]
    if number + 1 < len(pack.layers):
        settings = yaml.load(files["rules/pack.yaml"], yaml.BaseLoader)
        settings["pack"]["extends"] = _name(pack.layers, number + 1)
        files["rules/pack.yaml"] = yaml.safe_dump(settings, encoding="utf-8", sort_keys=False)
    return files

"""Reading a pack: its files, those of the packs that it extends, and what was learned."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from hybrid_tagger.errors import Place, TaggerError, unknown
from hybrid_tagger.pack.folders import WORD_LISTS, YAML, Folders, locate
from hybrid_tagger.pack.sections import FILE, SECTIONS
from hybrid_tagger.pack.shapes import Faults, Many
from hybrid_tagger.pack.spelling import Spelling
from hybrid_tagger.pack.tagset import Tagset
from hybrid_tagger.pack.yaml_nodes import parse_yaml, place_of
from hybrid_tagger.text.files import read_text

Sections = dict[str, Any]

#: These are steps in a row, so a pack's own come after inherited ones. Elsewhere they come first.
_PIPELINES = ("spelling", "alternations")
#: Here a pack's lists add to inherited lists of the same name.
_CUMULATIVE = ("features", "tokeniser")
#: Names that are declared, not defined, may stand in several files.
_DECLARATIONS = ("tags", *_CUMULATIVE)
MAX_FILE_BYTES = 200_000_000


class Pack:
    """All that is known of a language. `pack["rules"]` gives a section, merged over all files.

    `layers` lists this pack and then those that it extends. A file's *rank* is 0 if it was learned,
    1 if it belongs to the base pack, and one more for each pack on top of that.
    """

    def __init__(self, name: str, faults: Faults | None = None) -> None:
        self.name = name
        self.layers: list[Folders] = []
        self.learned: Folders | None = None
        self.ranks: dict[str, int] = {}
        #: Each file as it was when it was read.
        self.texts: dict[str, str] = {}
        self.faults = faults
        self._sections: Sections = {}

    def __getitem__(self, section: str) -> Any:
        return self._sections.get(section, [] if isinstance(SECTIONS[section], Many) else {})

    @property
    def settings(self) -> dict[str, Any]:
        """The `pack` section."""
        return self["pack"]

    @property
    def files(self) -> list[Path]:
        """The YAML files and tables that were read."""
        return list(map(Path, self.texts))

    @property
    def reference(self) -> str:
        """The name or absolute folder by which another process can load this pack."""
        root = self.layers[0].root
        return self.name if self.name == root.name and root.is_absolute() else str(root.resolve())

    @cached_property
    def tagset(self) -> Tagset:
        """The hand-written tags and features, and those of the training corpus."""
        return Tagset(self["tags"], self["features"])

    @cached_property
    def spelling(self) -> Spelling:
        """What makes lookup keys."""
        return Spelling(self["spelling"])

    def key(self, word: str) -> str:
        """The key that a word shares with its spelling variants."""
        return self.spelling.key(word)

    def rank(self, item: object) -> int:
        """The rank of the file in which an item stands."""
        place = place_of(item)
        return self.ranks.get(place.file, 0) if place else 0

    def word_lists(self) -> list[str]:
        """The hand-written TSV and CSV files."""
        return [
            file for file in self.texts if self.ranks[file] and file.lower().endswith(WORD_LISTS)
        ]

    def learned_table(self, name: str) -> tuple[str, str]:
        """The text and file name of a learned table. The text is empty in an untrained pack."""
        file = str(self.learned.lexicons / name) if self.learned else name
        return self.texts.get(file, ""), file

    def fault(self, error: TaggerError) -> None:
        """Raise an error or, if the pack is being checked, note it and go on."""
        if self.faults is None:
            raise error
        if all(str(error) != str(other) for other in self.faults):
            self.faults.append(error)

    @contextmanager
    def checking(self, item: object) -> Iterator[None]:
        """Treat an error in this block as a fault of an item, or of a place."""
        try:
            yield
        except TaggerError as error:
            place = item if isinstance(item, Place) else place_of(item)
            self.fault(TaggerError(error.cause, error.place or place))

    def _read(self, path: Path, rank: int) -> str:
        if path.is_file() and path.stat().st_size > MAX_FILE_BYTES:
            raise TaggerError(f"larger than {MAX_FILE_BYTES:,} bytes", Place(str(path)))
        text = self.texts[str(path)] = read_text(path)
        self.ranks[str(path)] = rank
        return text

    def _parse(self, path: Path, rank: int) -> Sections:
        with self.checking(Place(str(path))):
            sections, faults = _parsed(self._read(path, rank), str(path))
            for error in faults:
                self.fault(error)
            return sections
        return {}

    def _follow(self, folders: Folders) -> None:
        """List a pack and those that it extends."""
        self.layers.append(folders)
        if base := self._parse(folders.settings, 1).get("pack", {}).get("extends"):
            with self.checking(base):
                inner = locate(str(base), folders.root, base.place)
                if any(inner.rules.resolve() == layer.rules.resolve() for layer in self.layers):
                    raise TaggerError(f"`extends: {base}` leads back to this pack")
                self._follow(inner)

    def _add_layer(self, folders: Folders, rank: int) -> None:
        own: Sections = {}
        for path in folders.files(YAML):
            for name, content in self._parse(path, rank).items():
                if isinstance(content, list):
                    own.setdefault(name, []).extend(content)
                    continue
                table = own.setdefault(name, {})
                for key in content if name not in _DECLARATIONS else ():
                    if key in table:
                        first = place_of(next(other for other in table if other == key))
                        self.fault(TaggerError(f"{key!r} is already defined at {first}", key.place))
                own[name] = _overlaid(name, table, content)
        for path in folders.files(WORD_LISTS):
            with self.checking(Place(str(path))):
                self._read(path, rank)
        switched_off = own.pop("off", [])
        for name, content in own.items():
            merge = self._joined if isinstance(content, list) else _overlaid
            self._sections[name] = merge(name, self[name], content)
        self._switch_off(switched_off)

    def _joined(self, section: str, inherited: list[Any], own: list[Any]) -> list[Any]:
        named: dict[str, Any] = {}
        for item in own:
            if "id" in item and named.setdefault(item["id"], item) is not item:
                cause = f"the id {item['id']!r} is already used at {named[item['id']].place}"
                self.fault(TaggerError(cause, item["id"].place))
        replaced = {item["id"] for item in inherited if "id" in item}
        new = [item for item in own if item.get("id") not in replaced]
        kept = [named.get(item.get("id"), item) for item in inherited]
        return kept + new if section in _PIPELINES else new + kept

    def _switch_off(self, names: list[str]) -> None:
        lists = [content for content in self._sections.values() if isinstance(content, list)]
        known = {item["id"] for items in lists for item in items if "id" in item}
        for name in names:
            if name not in known:
                self.fault(TaggerError(unknown("id", name, known), place_of(name)))
        for items in lists if names else ():
            items[:] = [item for item in items if item.get("id") not in names]


def read_pack(name: str | os.PathLike[str], faults: Faults | None = None) -> Pack:
    """Read a bundled pack, or a folder. Given a list of `faults`, it adds to it and goes on."""
    return assemble(locate(name), os.fspath(name), faults=faults)


def assemble(
    folders: Folders, name: str, learned: Folders | None = None, faults: Faults | None = None
) -> Pack:
    """Read a pack's folders. `learned` takes the place of what the pack has learned."""
    pack = Pack(name, faults)
    pack._follow(folders)
    trained = (layer.learned for layer in pack.layers if any(map(Path.is_dir, layer.learned)))
    pack.learned = learned or next(trained, None)
    if pack.learned:
        pack._add_layer(pack.learned, 0)
    for rank, layer in enumerate(reversed(pack.layers), 1):
        pack._add_layer(layer, rank)
    return pack


def read_sections(path: Path) -> Sections:
    """The sections of one file that is no part of a loaded pack, such as a stored engine."""
    return Pack(str(path))._parse(path, 0)


def _overlaid(section: str, under: dict[str, Any], over: dict[str, Any]) -> dict[str, Any]:
    if section in _CUMULATIVE:
        over = {key: list(dict.fromkeys(under.get(key, []) + new)) for key, new in over.items()}
    # Order matters among tags and paradigms, where hand-written ones come before learned ones.
    learned = {key: item for key, item in under.items() if _is_learned(key) and key not in over}
    return {key: item for key, item in under.items() if not _is_learned(key)} | over | learned


def _is_learned(key: str) -> bool:
    place = place_of(key)
    return place is not None and os.path.basename(os.path.dirname(place.file)) == "learned"


@lru_cache(200)
def _parsed(text: str, file: str) -> tuple[Sections, Faults]:
    """Remembered, so that reloading after an edit reads only what changed."""
    faults: Faults = []
    return FILE.read(parse_yaml(text, file), faults) or {}, faults

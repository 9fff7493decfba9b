"""Where a pack's files are."""

import os
from pathlib import Path
from typing import NamedTuple

from hybrid_tagger.errors import Place, TaggerError, unknown

_PACKAGE = Path(__file__).resolve().parent.parent
#: A wheel carries the packs inside the package. A checkout has them at its top.
BUNDLED = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
LEARNED = "learned"
YAML = (".yaml", ".yml")
WORD_LISTS = (".tsv", ".csv")


class Folders(NamedTuple):
    """The two folders of one pack, apart from any pack that it extends."""

    rules: Path
    lexicons: Path

    @classmethod
    def at(cls, path: Path) -> "Folders":
        """`DIR` has `rules` and `lexicons` inside it. `rules/hi` goes with `lexicons/hi`."""
        if path.parent.name == "rules" and (path / "pack.yaml").is_file():
            return cls(path, path.parent.parent / "lexicons" / path.name)
        return cls(path / "rules", path / "lexicons")

    @property
    def root(self) -> Path:
        """The folder that names this pack."""
        return self.rules.parent if self.rules.parent == self.lexicons.parent else self.rules

    @property
    def settings(self) -> Path:
        """The file that holds the `pack` section."""
        return self.rules / "pack.yaml"

    @property
    def learned(self) -> "Folders":
        """The two subfolders that `train` writes."""
        return Folders(self.rules / LEARNED, self.lexicons / LEARNED)

    def files(self, suffixes: tuple[str, ...]) -> list[Path]:
        """The files of these kinds in order, apart from learned ones and editors' own."""
        found = []
        for top in self:
            for folder, inner, names in os.walk(top):
                inner[:] = sorted(name for name in inner if name != LEARNED and name[0] != ".")
                if top.name == LEARNED:
                    # Its subfolders, for the chunker and other engines, are read only on demand.
                    inner.clear()
                names = [name for name in sorted(names) if not name.startswith((".", "~$"))]
                found += [Path(folder, name) for name in names if name.lower().endswith(suffixes)]
        return found


def bundled_packs() -> list[str]:
    """The names of the packs that come with the package."""
    return sorted(path.parent.name for path in BUNDLED.glob("rules/*/pack.yaml"))


def locate(name: str | os.PathLike[str], start: Path = Path(), at: Place | None = None) -> Folders:
    """Find a bundled pack by its name, or any other by its folder, counted from `start`."""
    if isinstance(name, str) and name in bundled_packs():
        return Folders.at(BUNDLED / "rules" / name)
    path = Path(os.path.normpath(start / Path(name).expanduser()))
    if (folders := Folders.at(path)).settings.is_file():
        return folders
    if path.is_dir():
        raise TaggerError(f"{path} is no pack: it has no rules/pack.yaml; `init` makes one", at)
    raise TaggerError(unknown("pack", os.fspath(name), bundled_packs()), at)

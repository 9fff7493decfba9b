"""Writing what was learned, and putting it in place whole or not at all."""

import os
import shutil
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import yaml

from hybrid_tagger.learning.lexicon import Rows
from hybrid_tagger.morphology.corpus_tables import TABLES
from hybrid_tagger.pack.folders import Folders
from hybrid_tagger.pack.tables import write_table

_GENERATED = "Written by `hybrid-tagger train`, which replaces it."


def write_sections(path: Path, note: str, sections: Mapping[str, Any]) -> None:
    """Write a learned YAML file."""
    lines = [f"# {note}", f"# {_GENERATED}"]
    for name, content in sections.items():
        lines += (
            tree_lines(content, name)
            if name in ("trees", "chunk_trees")
            else [as_yaml({name: content})]
        )
    path.write_bytes("\n".join([*lines, ""]).encode())


def as_yaml(value: Any, flow: bool | None = None) -> str:
    """Plain YAML for some values that may have come from a pack."""
    options: dict[str, Any] = {
        "allow_unicode": True,
        "sort_keys": False,
        "width": 1 << 20 if flow else 100,
    }
    return yaml.dump(
        _plain(value), Dumper=yaml.CSafeDumper, default_flow_style=flow, **options
    ).strip()


def tree_lines(trees: Sequence[Mapping[str, Any]], section: str = "trees") -> list[str]:
    """Trees as YAML, with a leaf on a line."""

    def lines(branches: Sequence[Mapping[str, Any]], indent: str) -> list[str]:
        found = []
        for branch in branches:
            if "then" in branch:
                found += [
                    f"{indent}- if: {as_yaml(brief(branch.get('if', [])), True)}",
                    f"{indent}  then:",
                ]
                found += lines(branch["then"], indent + "  ")
            else:
                found.append(f"{indent}- {as_yaml(brief(branch), True)}")
        return found

    found = [f"{section}:"]
    for tree in trees:
        found += [f"- scheme: {as_yaml(tree['scheme'], True)}", "  branches:"]
        found += lines(tree["branches"], "  ")
    return found


def write_tables(folder: Path, tables: Mapping[str, Rows]) -> None:
    """Write the lexicon's tables, each in the order of its first columns."""
    for name, (columns, note) in TABLES.items():
        rows = sorted(
            tables[name],
            key=lambda row: (row[0], row[1] if name != "forms" else "", -float(row[-1])),
        )
        write_table(folder / f"{name}.tsv", f"{note} {_GENERATED}", columns, rows)


def install(made: Folders, out: Folders) -> None:
    """Move a new pack's learned folders into `out`, with its `pack.yaml` if `out` has none."""
    with ExitStack() as scratch, ExitStack() as undo:
        moves = []
        for source, target in zip(made.learned, out.learned, strict=True):
            for folder in reversed(target.parents):
                if not folder.exists():
                    folder.mkdir()
                    undo.callback(shutil.rmtree, folder, ignore_errors=True)
            beside = TemporaryDirectory(prefix=".", dir=target.parent, ignore_cleanup_errors=True)
            draft = Path(scratch.enter_context(beside))
            shutil.copytree(source, draft / "new")
            moves += [(target, draft / "old")] * target.exists() + [(draft / "new", target)]
        if not out.settings.exists():
            moves.append((Path(shutil.copy(made.settings, draft)), out.settings))
        # Nothing is left to run out of space. If the user interrupts, the moves are taken back.
        for old, new in moves:
            undo.callback(_move_back, old, new)
            os.rename(old, new)
        undo.pop_all()


def _move_back(old: Path, new: Path) -> None:
    if not os.path.exists(old):
        os.rename(new, old)


def brief(value: Any) -> Any:
    """Write a list of one word as that word."""
    if isinstance(value, list):
        return (
            value[0]
            if len(value) == 1 and value[0] and isinstance(value[0], str)
            else list(map(brief, value))
        )
    return {key: brief(item) for key, item in value.items()} if isinstance(value, dict) else value


def _plain(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {str(key): _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_plain, value))
    return str(value) if isinstance(value, str) else value

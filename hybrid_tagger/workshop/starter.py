"""Starting a pack of the user's own: a few commented files, with samples from the base pack."""

import json
import os
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from hybrid_tagger.errors import Place, TaggerError
from hybrid_tagger.learning.storage import as_yaml
from hybrid_tagger.pack.folders import Folders, bundled_packs
from hybrid_tagger.pack.loader import Pack, read_pack
from hybrid_tagger.pack.sections import json_schema
from hybrid_tagger.pack.tagset import UNIVERSAL

SCHEMA = "schema.json"


def start_pack(folder: Path, extends: str | None = None) -> list[Path]:
    """Write a new pack, whole or not at all, and list its files. Nothing is overwritten."""
    base = read_pack(extends) if extends else None
    for path in (*Folders.at(folder), folder / SCHEMA):
        if os.path.lexists(path):
            raise TaggerError("this exists already; choose a new folder", Place(str(path)))
    values = {"name": folder.resolve().name, "schema": SCHEMA, "extends": None, "tags": UNIVERSAL}
    values |= _samples(base)
    if base and extends:
        relative = Path(os.path.relpath(base.layers[0].root.absolute(), folder.absolute()))
        values["extends"] = extends if extends in bundled_packs() else reference(relative)
    loader = PackageLoader(__package__)
    templates = Environment(
        loader=loader, undefined=StrictUndefined, trim_blocks=True, keep_trailing_newline=True
    )
    templates.filters["yaml"] = lambda value: as_yaml([value], flow=True)[1:-1]
    texts = {
        n.removesuffix(".j2"): templates.get_template(n).render(values)
        for n in loader.list_templates()
    }
    texts[SCHEMA] = schema_text()
    with ExitStack() as undo:
        for name, text in texts.items():
            for parent in reversed((folder / name).parents):
                if not parent.exists():
                    parent.mkdir()
                    undo.callback(parent.rmdir)
            undo.callback((folder / name).unlink, missing_ok=True)
            (folder / name).write_bytes(text.encode())
        undo.pop_all()
    return [folder / name for name in texts]


def schema_text() -> str:
    """The JSON Schema of a pack's YAML files."""
    return json.dumps(json_schema(), indent=1) + "\n"


def reference(folder: Path) -> str:
    """A folder as `--pack` or `extends` must name it: `./hi`, since `hi` is the bundled pack."""
    return f"./{folder}" if str(folder) in bundled_packs() else folder.as_posix()


def _samples(base: Pack | None) -> dict[str, Any]:
    """What the comments show, so that they are in the pack's language and work as they stand."""
    samples: dict[str, Any] = {"tag": "NOUN", "word": "word", "paradigms": {}, "ids": []}
    if base:
        samples |= {"tag": next(iter(base.tagset.names), "NOUN")}
        samples["ids"] = [rule["id"] for rule in base["rules"]]
        for name, paradigm in reversed(base["paradigms"].items()):
            if paradigm.get("like") and paradigm.get("tag"):
                samples |= {"tag": paradigm["tag"][0], "word": paradigm["like"][0].split()[0]}
                samples["paradigms"] = {name: samples["word"], **samples["paradigms"]}
    return samples

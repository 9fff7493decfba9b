"""The bundled packs, each with its data, licence and measured accuracy."""

import json
from pathlib import Path
from textwrap import fill
from typing import Any

from hybrid_tagger.pack.folders import bundled_packs, locate
from hybrid_tagger.pack.yaml_nodes import parse_yaml
from hybrid_tagger.reports.tables import figures, joined
from hybrid_tagger.text.files import read_text

MEASURES = ("upos", "xpos", "lemma")


def accuracy_file(pack: str) -> Path:
    """Where `benchmarks/accuracy.py` records a bundled pack's figures."""
    return locate(pack).rules / "accuracy.json"


def catalogue() -> list[dict[str, Any]]:
    """An entry for each bundled pack. Its `accuracy` is None if it has not been measured."""
    entries = []
    for pack in bundled_packs():
        file, measured = locate(pack).settings, accuracy_file(pack)
        sections: Any = parse_yaml(read_text(file), str(file))
        settings = sections["pack"]
        entry = {key: str(settings.get(key, "")) for key in ("name", "script", "data", "licence")}
        accuracy = json.loads(read_text(measured)) if measured.is_file() else None
        entries.append({"pack": pack, **entry, "accuracy": accuracy})
    return entries


def format_catalogue(entries: list[dict[str, Any]]) -> str:
    """A table, and then the credit for each pack's data."""
    rows = []
    for entry in entries:
        accuracy = entry["accuracy"] or {}
        scores = (f"{accuracy[m]['percent']:.1f}" if m in accuracy else "-" for m in MEASURES)
        size = f"{accuracy['words']:,} {accuracy['split']} words" if accuracy else "-"
        rows.append([entry["pack"], entry["name"], entry["licence"], *scores, size])
    head = ["Pack", "Language", "Licence", "UPOS", "XPOS", "Lemma", "Measured on"]
    credits = (
        fill(f"{entry['pack']}: {entry['data']}", 96, subsequent_indent="    ") for entry in entries
    )
    return joined([figures(head, rows, names=3), "\n".join(["Trained on", *credits])])

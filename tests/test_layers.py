"""Imports run one way, in the order of the pipeline."""

import ast
from pathlib import Path

import hybrid_tagger

LAYERS = [
    "errors",
    "compiled",
    "text",
    "pack",
    "morphology",
    "lattice",
    "rules",
    "decoding",
    "pipeline",
    "engines",
    "chunking",
    "results",
    "tagger",
    "learning",
    "methods",
    "parsing",
    "formats",
    "explaining",
    "reports",
    "workshop",
    "workbench",
    "jobs",
    "integrations",
    "cli",
]


def imported(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}".split(".") for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)


def test_no_module_imports_a_later_layer():
    package = Path(hybrid_tagger.__file__).parent
    upward = [
        f"{path.relative_to(package)} imports {name[1]}"
        for path in package.rglob("*.py")
        if path != package / "__init__.py"
        for name in imported(path)
        if name[0] == "hybrid_tagger" and name[1:] and name[1] in LAYERS
        if LAYERS.index(name[1]) > LAYERS.index(path.relative_to(package).parts[0].split(".")[0])
    ]
    assert upward == []

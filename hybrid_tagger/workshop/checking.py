"""Every mistake in a pack, in one pass."""

import os
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from hybrid_tagger.chunking.chunker import Chunker
from hybrid_tagger.errors import Place, TaggerError
from hybrid_tagger.pack import sections
from hybrid_tagger.pack.folders import YAML
from hybrid_tagger.pack.loader import Pack, read_pack
from hybrid_tagger.pack.shapes import Either, Faults, Many, Names, Record, Shape
from hybrid_tagger.pack.yaml_nodes import Items, Node, Table, Text, parse_yaml
from hybrid_tagger.rules.tests import Test
from hybrid_tagger.tagger import Tagger
from hybrid_tagger.workshop.dead_rules import dead_rules
from hybrid_tagger.workshop.examples import EXAMPLES, read_example

#: The keys of a test whose values are names, or may be `$sets`.
_NAMING = ("tag", "upos", "xpos", "usual", "morpheme", "class", "is", "form", "lemma", "suffix")
_DEFINED = {"sets": "set", "paradigms": "paradigm", "morphemes": "morpheme"}


def check_pack(name: str | os.PathLike[str]) -> Faults:
    """The faults of a pack and of those that it extends, in the order of their files and lines."""
    faults: Faults = []
    pack = read_pack(name, faults)
    files = _parsed_files(pack)
    # With a base or a whole file missing, all that they define would be reported as unknown.
    if _is_whole(pack, files):
        with pack.checking(None):
            _check_meaning(pack, files)
    # A faulty definition is left out of the pack, but its uses are no mistake.
    echoes = tuple(
        f"unknown {kind} {str(key)!r}"
        for root in files.values()
        for section, kind in _DEFINED.items()
        if isinstance(root, Table) and isinstance(root.get(section), Table)
        for key in root[section].keys() - pack[section].keys()
    )
    faults = [fault for fault in faults if not fault.cause.startswith(echoes)]
    return sorted(faults, key=lambda fault: fault.place or Place(""))


def _parsed_files(pack: Pack) -> dict[str, Node | None]:
    """Each hand-written YAML file as it was typed, faulty items included. A broken one is None."""
    files: dict[str, Node | None] = {}
    for file, text in pack.texts.items():
        if pack.ranks[file] and file.lower().endswith(YAML):
            files[file] = None
            with suppress(TaggerError):
                files[file] = parse_yaml(text, file)
    return files


def _is_whole(pack: Pack, files: dict[str, Node | None]) -> bool:
    base = files.get(str(pack.layers[-1].settings))
    settings = base.get("pack") if isinstance(base, Table) else None
    return base is not None and not (isinstance(settings, Table) and settings.get("extends"))


def _check_meaning(pack: Pack, files: dict[str, Node | None]) -> None:
    tagger = Tagger(pack)
    compiler = tagger.pipeline.grammar.tests
    live = {item.place for name in sections.SECTIONS for item in _items(pack, name)}
    for file, root in files.items():
        # What an outer pack has replaced or switched off is no longer in force.
        inherited = pack.ranks[file] < len(pack.layers)
        for record, table in _records(sections.FILE, root, live if inherited else None):
            for test in _single_tests(record, table):
                with pack.checking(table):
                    compiler.compile(test)
            for key in filter(record.fields.__contains__, EXAMPLES):
                for example in _texts(table.get(key)):
                    with pack.checking(example):
                        read_example(example, pack.tagset)
    for fault in dead_rules(tagger):
        pack.fault(fault)
    # These are otherwise read when the first text arrives.
    with pack.checking(None):
        Chunker(tagger.pipeline)
    with pack.checking(None):
        tagger("a")


def _items(pack: Pack, section: str) -> list[Table]:
    content = pack[section]
    items = [content, *content.values()] if isinstance(content, dict) else content
    return [item for item in items if isinstance(item, Table)]


def _records(shape: Shape, node: Any, live: set[Place] | None) -> Iterator[tuple[Record, Table]]:
    """Every mapping with fixed keys inside a node, with its description."""
    if isinstance(shape, Either):
        yield from _records(shape.table, node, live)
    elif isinstance(shape, Many):
        for item in node if isinstance(node, Items) else [node]:
            yield from _records(shape.item, item, live)
    elif isinstance(shape, Names) and isinstance(node, Table):
        for item in node.values():
            yield from _records(shape.value, item, live)
    elif isinstance(shape, Record) and isinstance(node, Table):
        if live is not None and "id" in node and node.place not in live:
            return
        yield shape, node
        for key in filter(shape.fields.__contains__, node):
            yield from _records(shape.fields[key], node[key], live)


def _single_tests(record: Record, table: Table) -> Iterator[Test]:
    """A test for each value that a mapping names, so that one mistake does not hide the next."""
    is_test = record.fields.keys() >= sections.TEST.fields.keys()
    named = _NAMING if is_test else () if record is sections.EXCEPTION else ("tag",)
    for key in filter(record.fields.__contains__, table):
        node = table[key]
        if key in ("feats", "set", "gives", "defaults") and isinstance(node, Table):
            for name, values in node.items():
                yield from ({"feats": {name: [value]}} for value in _texts(values))
        elif key in ("agree", "passes"):
            yield from ({"feats": {name: []}} for name in _texts(node) if name != "form")
        elif key in named:
            yield from ({key: [value]} for value in _texts(node))


def _texts(node: Node | None) -> list[Text]:
    nodes = node if isinstance(node, Items) else [node]
    return [each for each in nodes if isinstance(each, Text) and each]

"""YAML as text, lists and tables that remember their file and line."""

from collections.abc import Callable
from typing import Any, Self

import yaml

from hybrid_tagger.errors import Place, TaggerError

MAX_DEPTH = 100
MAX_NODES = 2_000_000
#: It comes with text pasted from a page, and YAML takes it for a letter.
_NO_BREAK = "\xa0"


class _Placed:
    place: Place

    @classmethod
    def at(cls, place: Place, *content: Any) -> Self:
        """Make a value that stands at this place."""
        node = cls(*content)
        node.place = place
        return node


class Text(_Placed, str):
    """A scalar. `no` and `3` are text like any other."""


class Items(_Placed, list[Any]):
    """A YAML sequence."""


class Table(_Placed, dict[Any, Any]):
    """A YAML mapping."""


Node = Text | Items | Table


def place_of(value: object) -> Place | None:
    """Where a value was written, if it came from a file."""
    return getattr(value, "place", None)


def parse_yaml(text: str, file: str) -> Node:
    """Read one YAML document. Repeated keys, runaway aliases and deep nesting are refused."""
    try:
        return _Builder(file).build(text)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        cause = f"broken YAML: {error.problem}"
        line = mark.line + 1 if mark else 0
        if line and text.split("\n")[line - 1 : line] and "\t" in text.split("\n")[line - 1]:
            cause += " (indent with spaces, not tabs)"
        elif _NO_BREAK in "".join(text.split("\n")[max(0, line - 2) : line]):
            cause += " (retype the no-break space here as a plain one)"
        elif error.context_mark and error.context_mark.line + 1 != line:
            cause += f" ({error.context}, from line {error.context_mark.line + 1})"
        raise TaggerError(cause, Place(file, line)) from None
    except yaml.reader.ReaderError as error:
        line = text.encode()[: error.position].count(b"\n") + 1
        raise TaggerError(f"broken YAML: {error.reason}", Place(file, line)) from None


class _Builder:
    """Turns the parser's events into nodes, counting what each alias would expand to."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.next: Callable[[], Any]
        self.size = 0
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        self.deepest = 0

    def build(self, text: str) -> Node:
        self.next = yaml.CBaseLoader(text).get_event
        self.next()
        if isinstance(self.next(), yaml.StreamEndEvent):
            return Table.at(Place(self.file, 1))
        root = self.node(self.next(), 0)
        self.next()
        event: Any = self.next()
        if type(event) is not yaml.StreamEndEvent:
            place = Place(self.file, event.start_mark.line + 1)
            raise TaggerError("a file holds one YAML document; remove this `---`", place)
        return root if root != "" else Table.at(root.place)

    def node(self, event: Any, depth: int) -> Node:
        place, kind, before = Place(self.file, event.start_mark.line + 1), type(event), self.size
        outer, self.deepest = self.deepest, depth
        node: Node
        self.size += 1
        if kind is yaml.ScalarEvent:
            node = Text.at(place, event.value if event.style else event.value.strip(_NO_BREAK))
        elif kind is yaml.AliasEvent:
            if event.anchor not in self.anchors:
                raise TaggerError(f"unknown alias *{event.anchor}", place)
            node, size, height = self.anchors[event.anchor]
            self.size += size
            self.deepest += height
        elif depth > MAX_DEPTH:
            node = Items.at(place)
        elif kind is yaml.SequenceStartEvent:
            node = Items.at(place)
            while type(item := self.next()) is not yaml.SequenceEndEvent:
                node.append(self.node(item, depth + 1))
        else:
            node = self.table(place, depth)
        if self.deepest > MAX_DEPTH:
            raise TaggerError(f"YAML is nested more than {MAX_DEPTH} deep", place)
        if self.size > MAX_NODES:
            raise TaggerError(f"YAML expands to more than {MAX_NODES:,} values", place)
        if event.anchor and kind is not yaml.AliasEvent:
            self.anchors[event.anchor] = node, self.size - before, self.deepest - depth
        self.deepest = max(outer, self.deepest)
        return node

    def table(self, place: Place, depth: int) -> Table:
        table = Table.at(place)
        while type(event := self.next()) is not yaml.MappingEndEvent:
            key = self.node(event, depth + 1)
            if not isinstance(key, Text):
                raise TaggerError("a key must be plain text", key.place)
            if key in table:
                raise TaggerError(f"the key {key!r} is repeated", key.place)
            table[key] = self.node(self.next(), depth + 1)
        return table

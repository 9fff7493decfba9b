"""Descriptions of YAML values. Each one both checks a value and states itself as JSON Schema."""

import warnings
from dataclasses import dataclass, field
from typing import Any

import regex

from hybrid_tagger.errors import TaggerError, unknown
from hybrid_tagger.pack.yaml_nodes import Items, Node, Table, Text

Faults = list[TaggerError]
Schema = dict[str, Any]


class Shape:
    """What a value must look like."""

    def read(self, node: Node, faults: Faults) -> Any:
        """Return the value in plain form, or None after adding its faults to the list."""
        raise NotImplementedError

    def schema(self, definitions: Schema) -> Schema:
        """State the shape as JSON Schema. Named records go into `definitions`."""
        raise NotImplementedError


def _is(node: Node, kind: type, faults: Faults) -> bool:
    if not isinstance(node, kind):
        names: dict[type, str] = {
            Text: "a single value",
            Items: "a list",
            Table: "`key: value` pairs",
        }
        faults.append(TaggerError(f"expected {names[kind]}, not {names[type(node)]}", node.place))
    return isinstance(node, kind)


@dataclass
class Word(Shape):
    """Any text, or one of some choices."""

    choices: tuple[str, ...] = ()

    def read(self, node: Node, faults: Faults) -> Any:
        if not _is(node, Text, faults):
            return None
        if self.choices and node not in self.choices:
            faults.append(TaggerError(unknown("value", str(node), self.choices), node.place))
            return None
        return node

    def schema(self, definitions: Schema) -> Schema:
        # An editor's YAML parser makes numbers and booleans of scalars that we read as text.
        if self.choices:
            return {"enum": list(self.choices)}
        return {"type": ["string", "number", "boolean", "null"]}


class Regex(Word):
    """A regular expression, kept as text."""

    def read(self, node: Node, faults: Faults) -> Any:
        if (text := super().read(node, faults)) is not None:
            try:
                with warnings.catch_warnings(action="ignore"):
                    regex.compile(str(text))
            except (regex.error, RecursionError) as error:
                faults.append(TaggerError(f"bad regex: {error}", node.place))
                return None
        return text


class Flag(Shape):
    """True or false."""

    def read(self, node: Node, faults: Faults) -> Any:
        if not _is(node, Text, faults):
            return None
        flag = {"true": True, "yes": True, "false": False, "no": False}.get(str(node).lower())
        if flag is None:
            faults.append(TaggerError(f"expected true or false, not {node!r}", node.place))
        return flag

    def schema(self, definitions: Schema) -> Schema:
        return {"type": "boolean"}


@dataclass
class Number(Shape):
    """A whole number or a fraction, within bounds."""

    kind: type
    least: float
    most: float

    def read(self, node: Node, faults: Faults) -> Any:
        try:
            if self.least <= (number := self.kind(node)) <= self.most:
                return number
        except (TypeError, ValueError):
            pass
        cause = f"expected a {'whole ' * (self.kind is int)}number from {self.least} to {self.most}"
        faults.append(TaggerError(cause, node.place))
        return None

    def schema(self, definitions: Schema) -> Schema:
        kind = "integer" if self.kind is int else "number"
        return {"type": kind, "minimum": self.least, "maximum": self.most}


@dataclass
class Many(Shape):
    """A list, where one item alone will do. Faulty items are left out."""

    item: Shape

    def read(self, node: Node, faults: Faults) -> Any:
        nodes = node if isinstance(node, Items) else [node] if node != "" else []
        return [value for item in nodes if (value := self.item.read(item, faults)) is not None]

    def schema(self, definitions: Schema) -> Schema:
        item = self.item.schema(definitions)
        return {"anyOf": [{"type": "array", "items": item}, item, {"type": "null"}]}


@dataclass
class Names(Shape):
    """A mapping whose keys the user chooses."""

    value: Shape

    def read(self, node: Node, faults: Faults) -> Any:
        if node == "":
            return {}
        if not (_is(node, Table, faults) and isinstance(node, Table)):
            return None
        values = {name: self.value.read(item, faults) for name, item in node.items()}
        return {name: value for name, value in values.items() if value is not None}

    def schema(self, definitions: Schema) -> Schema:
        return {"type": ["object", "null"], "additionalProperties": self.value.schema(definitions)}


@dataclass
class Either(Shape):
    """One shape for `key: value` pairs, and another for anything else."""

    table: Shape
    other: Shape

    def read(self, node: Node, faults: Faults) -> Any:
        return (self.table if isinstance(node, Table) else self.other).read(node, faults)

    def schema(self, definitions: Schema) -> Schema:
        return {"anyOf": [self.table.schema(definitions), self.other.schema(definitions)]}


@dataclass
class Record(Shape):
    """A mapping with fixed keys. It reads as a `Table`, which knows its place."""

    name: str
    fields: dict[str, Shape] = field(repr=False)
    required: tuple[str, ...] = ()
    #: Whether the sound keys count even when others are faulty.
    partial: bool = False

    def read(self, node: Node, faults: Faults) -> Any:
        if not (_is(node, Table, faults) and isinstance(node, Table)):
            return None
        before, record = len(faults), Table.at(node.place)
        for key, item in node.items():
            if key not in self.fields:
                faults.append(TaggerError(unknown(f"{self.name} key", key, self.fields), key.place))
            elif (value := self.fields[key].read(item, faults)) is not None:
                record[key] = value
        for name in self.required:
            if name not in node:
                faults.append(TaggerError(f"this {self.name} needs `{name}`", node.place))
        return record if self.partial or len(faults) == before else None

    def schema(self, definitions: Schema) -> Schema:
        if self.name not in definitions:
            # Entered before its fields, since a record may hold its own kind.
            own = definitions[self.name] = {"type": "object", "additionalProperties": False}
            own["required"] = list(self.required)
            own["properties"] = {k: shape.schema(definitions) for k, shape in self.fields.items()}
        return {"$ref": f"#/definitions/{self.name}"}

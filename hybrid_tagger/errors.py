"""The one exception that users see, and the places that it points to."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import NamedTuple


class Place(NamedTuple):
    """A file and a line in it, counted from 1. Line 0 means the whole file."""

    file: str
    line: int = 0

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


class TaggerError(Exception):
    """A fault in the user's input or pack. Its text gives the place, the cause and the remedy."""

    def __init__(self, cause: str, place: Place | None = None) -> None:
        super().__init__(cause, place)
        self.cause = cause
        self.place = place

    def __str__(self) -> str:
        return f"{self.place}: {self.cause}" if self.place else self.cause


def unknown(kind: str, name: str, known: Iterable[str]) -> str:
    """Word a complaint such as "unknown tag 'NUON'; did you mean 'NOUN'?"."""
    names = {str(other).lower(): str(other) for other in known}
    message = f"unknown {kind} {name[:60]!r}"
    if close := get_close_matches(name[:60].lower(), names, n=1):
        return f"{message}; did you mean {names[close[0]]!r}?"
    return (
        f"{message}; choose from {', '.join(names.values())}" if 0 < len(names) <= 20 else message
    )

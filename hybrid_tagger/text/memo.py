"""Keeping many small objects cheaply: a bounded cache, and a pause for the garbage collector."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")


class Memo(dict[Key, Value]):
    """The results of a function of one argument, forgotten all at once when they grow too large.

    `map(memo.__getitem__, words)` runs in C for known keys, at twice the speed of `lru_cache`.
    `weigh` gives a key's rough size in characters, and `limit` bounds their sum.
    """

    def __init__(
        self,
        function: Callable[[Key], Value],
        weigh: Callable[[Key], int],
        limit: int = 4_000_000,
    ) -> None:
        self._function, self._weigh, self._limit = function, weigh, limit
        self._weight = 0

    def __missing__(self, key: Key) -> Value:
        if self._weight > self._limit:
            self.clear()
            self._weight = 0
        # An entry takes room even when its key is short.
        self._weight += 25 + self._weigh(key)
        value = self[key] = self._function(key)
        return value


@contextmanager
def collector_paused() -> Iterator[None]:
    """For a block that makes many lasting objects, which the collector would only scan in vain."""
    running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if running:
            gc.enable()

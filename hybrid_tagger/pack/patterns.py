"""A pack's regular expressions, run under a time limit."""

from collections.abc import Sequence

import regex

from hybrid_tagger.errors import TaggerError
from hybrid_tagger.pack.yaml_nodes import place_of

SECONDS = 2.0


def endless(pattern: str) -> TaggerError:
    """The complaint about a regex that ran out of time."""
    cause = f"this regex did not finish in {SECONDS:g} s; avoid repeats inside repeats, as in (a+)+"
    return TaggerError(cause, place_of(pattern))


class Patterns:
    """Regexes that are each matched against whole words."""

    def __init__(self, sources: Sequence[str]) -> None:
        self._sources, self._each = sources, [regex.compile(str(each)) for each in sources]
        # Most words match none, which one pass finds out. `(?|` keeps each one's group numbers.
        either = "|".join(f"(?:{source})" for source in sources)
        self._any = regex.compile(f"(?|{either})" if sources else "(?!)").fullmatch

    def matching(self, word: str) -> Sequence[int]:
        """The numbers of the regexes that match."""
        try:
            if not self._any(word, timeout=SECONDS):
                return ()
        except TimeoutError:
            pass  # Trying each in turn shows which one is at fault.
        return [number for number in range(len(self._sources)) if self._matches(number, word)]

    def _matches(self, number: int, word: str) -> bool:
        try:
            return bool(self._each[number].fullmatch(word, timeout=SECONDS))
        except TimeoutError:
            raise endless(self._sources[number]) from None

"""Lookup keys, which spelling variants share: हिन्दी and हिंदी, or `The` and `the`."""

from collections.abc import Mapping, Sequence
from typing import Any
from unicodedata import normalize

import regex

from hybrid_tagger.pack import patterns


class Spelling:
    """Applies the `spelling` section. Many words at once cost far less than one at a time."""

    def __init__(self, rules: Sequence[Mapping[str, Any]]) -> None:
        self._steps = [
            (rule["regex"], _compiled(str(rule["regex"])), str(rule["to"])) for rule in rules
        ]

    def key(self, word: str) -> str:
        """A word's key."""
        return self.respell(word).lower() or word

    def keys(self, words: Sequence[str]) -> list[str]:
        """Each word's key."""
        keys = self.respell("\n".join(words)).lower().split("\n")
        # A word may hold a line break, and a rule may remove one, or the whole of a word.
        return keys if len(keys) == len(words) and all(keys) else list(map(self.key, words))

    def respell(self, text: str) -> str:
        """Make the replacements, but keep letter case."""
        text = normalize("NFC", text)
        for source, pattern, replacement in self._steps:
            if pattern is None:
                text = text.replace(source, replacement)
                continue
            try:
                text = pattern.sub(replacement, text, timeout=patterns.SECONDS)
            except TimeoutError:
                raise patterns.endless(source) from None
        return text


def _compiled(source: str) -> regex.Pattern[str] | None:
    """None stands for plain letters, which need no regex."""
    return None if regex.escape(source) == source else regex.compile(source, regex.MULTILINE)

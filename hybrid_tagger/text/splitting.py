"""Splitting a written word into several, as the pack's `splits` say: घरासमोर is घरा + समोर."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

import regex

from hybrid_tagger.errors import TaggerError
from hybrid_tagger.text.sentence import Multiword, Sentence

CACHED_WORDS = 200_000
#: No real word is longer. It also bounds the depth to which hosts are split in turn.
LONGEST_WORD = 80

Parts = tuple[str, ...]


class _Clitic(NamedTuple):
    """One word that a rule splits off, in one of the ways that it is written."""

    rank: int
    rule: Mapping[str, Any]
    after: regex.Pattern[str]
    exceptions: frozenset[str]
    #: Its spelling as a word, where sandhi has changed it, and what the host lost to it.
    restored: str = ""
    host_end: str = ""


class Splitter:
    """Splits written words. `key` gives a lookup key, and `knows` says if the lexicon has a word.

    `labels` gives, for each of a word's readings in the lexicon, its tags, morphemes and classes.
    """

    def __init__(
        self,
        rules: Sequence[Mapping[str, Any]],
        key: Callable[[str], str],
        knows: Callable[[str], bool],
        labels: Callable[[str], Iterable[set[str]]] = lambda word: (),
    ) -> None:
        self._key, self._knows, self._labels = key, knows, labels
        self._listed: dict[str, Parts] = {}
        self._suffixes: dict[str, list[_Clitic]] = {}
        self._prefixes: dict[str, list[_Clitic]] = {}
        for rank, rule in enumerate(rules):
            self._add(rank, rule)
        self._endings, self._beginnings = tuple(self._suffixes), tuple(self._prefixes)
        self._cached = lru_cache(CACHED_WORDS)(self._divide)

    def split(self, sentence: Sentence) -> Sentence:
        """Split a sentence's words. One that is tagged or has multiwords is left as it is."""
        if not (self._listed or self._endings or self._beginnings):
            return sentence
        divisions = list(map(self._cached, sentence.words))
        if not any(divisions) or sentence.multiwords or sentence.annotations:
            return sentence
        words: list[str] = []
        multiwords = []
        for word, parts in zip(sentence.words, divisions, strict=True):
            if parts:
                multiwords.append(Multiword(len(words), len(words) + len(parts), word))
                words += parts
            else:
                words.append(word)
        return replace(sentence, words=words, multiwords=multiwords)

    def parts(self, word: str) -> Parts:
        """The words in a written word: `do` and `n't` for `don't`, and `dog` for `dog`."""
        return self._cached(word) or (word,)

    def _add(self, rank: int, rule: Mapping[str, Any]) -> None:
        _check(rule)
        for word, parts in rule.get("words", {}).items():
            self._listed.setdefault(self._key(word), tuple(parts.split()))
        after = regex.compile(f"(?r)(?:{rule.get('after', '')})$")
        clitic = _Clitic(rank, rule, after, frozenset(map(self._key, rule.get("except", ()))))
        for prefix in rule.get("prefix", ()):
            self._prefixes.setdefault(self._key(prefix), []).append(clitic)
        for suffix in rule.get("suffix", ()):
            for written, host_end in _spellings(suffix, rule.get("sandhi", {})):
                self._suffixes.setdefault(self._key(written), []).append(
                    clitic._replace(restored=suffix * (written != suffix), host_end=host_end)
                )

    def _divide(self, word: str, must_shrink: bool = False) -> Parts:
        """The parts of a word, or nothing if it stays whole.

        Sandhi may leave a host as long as its word, but not twice running, so splitting ends.
        """
        if len(word) > LONGEST_WORD:
            return ()
        key = self._key(word)
        if parts := self._listed.get(key):
            return self._as_written(word, parts) if len(parts) > 1 else ()
        if not (key.endswith(self._endings) or key.startswith(self._beginnings)):
            return ()
        known = self._knows(word)
        for clitic, before, host, after in sorted(self._cuts(word, key), key=lambda c: c[0].rank):
            if key in clitic.exceptions or (known and not self._overrules(clitic.rule, word)):
                continue
            if len(host) <= len(word) - must_shrink and clitic.after.search(self._key(host)):
                inner = self._cached(host) if len(host) < len(word) else self._cached(host, True)
                if self._takes(clitic.rule, host, inner):
                    return (*before, *(inner or (host,)), *after)
        return ()

    def _overrules(self, rule: Mapping[str, Any], word: str) -> bool:
        """Whether the rule splits this word although the lexicon has it whole."""
        if wanted := rule.get("word_has"):
            return {labels.isdisjoint(wanted) for labels in self._labels(word)} == {False}
        return bool(rule.get("always"))

    def _takes(self, rule: Mapping[str, Any], host: str, inner: Parts) -> bool:
        """Whether the rule accepts this host, which may itself have split into `inner`."""
        if wanted := rule.get("host_has"):
            words = (host, *inner[-1:])
            return any(labels.intersection(wanted) for w in words for labels in self._labels(w))
        return bool(inner) or rule.get("host") == "any" or self._knows(host)

    def _cuts(self, word: str, key: str) -> Iterator[tuple[_Clitic, Parts, str, Parts]]:
        """Each way to take one clitic off, longest first, as words before, host and words after."""
        for size in range(len(key) - 1, 0, -1):
            for clitic in self._suffixes.get(key[-size:], ()):
                if cut := self._place(word, key, len(key) - size):
                    yield clitic, (), word[:cut] + clitic.host_end, (clitic.restored or word[cut:],)
            for clitic in self._prefixes.get(key[:size], ()):
                if cut := self._place(word, key, size):
                    yield clitic, (word[:cut],), word[cut:], ()

    def _place(self, word: str, key: str, cut: int) -> int:
        """Where a cut in the key falls in the word, whose length may differ; 0 if nowhere."""
        if word == key:
            return cut
        # From the right, so that a joiner or accent which the key drops stays with its letter.
        places = range(len(word) - 1, 0, -1)
        return next((at for at in places if self._key(word[:at]) == key[:cut]), 0)

    def _as_written(self, word: str, parts: Parts) -> Parts:
        """Listed parts in the word's own letters, where they spell it: `Can not` for `Cannot`."""
        written = []
        for part in parts:
            written.append(word[: len(part)])
            word = word[len(part) :]
        same = not word and list(map(self._key, written)) == list(map(self._key, parts))
        return tuple(written) if same else parts


def _spellings(suffix: str, sandhi: Mapping[str, str]) -> list[tuple[str, str]]:
    """How a suffix is written after a host, each with the end of the host that it swallows."""
    spellings = []
    for apart, together in sandhi.items():
        host_end, _, start = apart.rpartition(" ")
        if suffix.startswith(start):
            spellings.append((together + suffix[len(start) :], host_end))
    return spellings or [(suffix, "")]


def _check(rule: Mapping[str, Any]) -> None:
    place = getattr(rule, "place", None)
    if not any(rule.get(name) for name in ("suffix", "prefix", "words")):
        raise TaggerError("this split needs `suffix`, `prefix` or `words`", place)
    clitics = [*rule.get("suffix", ()), *rule.get("prefix", ())]
    if any(len(clitic.split()) != 1 for clitic in clitics):
        raise TaggerError("write each suffix or prefix as one word, in a list: [a, b]", place)
    if not all(parts.split() for parts in rule.get("words", {}).values()):
        raise TaggerError("give each word its parts, as in `cannot: can not`", place)
    if any(apart.count(" ") > 1 for apart in rule.get("sandhi", {})):
        raise TaggerError("write sandhi as `HOST-END SUFFIX-START: JOINED`", place)

"""Learning the `splits` section from a corpus's multiword tokens."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import product
from typing import Any, NamedTuple

import regex

from hybrid_tagger.text.sentence import Sentence
from hybrid_tagger.text.splitting import Parts, Splitter

#: A rule must split this many different words rightly, and this share of those that it fits.
LEAST_WORDS, LEAST_PRECISION = 2, 0.6
#: Sandhi may change this many letters on each side of a junction.
SANDHI_LETTERS = 2


class _Junction(NamedTuple):
    """A word that is split off, and the sandhi that joins it to its host: ் + உ is written ு."""

    side: str
    clitic: str
    host_end: str = ""
    start: str = ""
    together: str = ""

    @property
    def written(self) -> str:
        return self.together + self.clitic[len(self.start) :]

    def host(self, word: str) -> str:
        """What is left of a word without the clitic; nothing if it does not have it."""
        if self.side == "prefix":
            return word[len(self.clitic) :] if word.startswith(self.clitic) else ""
        rest = word.removesuffix(self.written)
        return rest + self.host_end if rest and rest != word else ""


def learn_splits(sentences: Iterable[Sentence], key: Callable[[str], str]) -> list[dict[str, Any]]:
    """Rules for the clitics that the corpus splits off, and a list of the words that they miss."""
    seen: defaultdict[str, Counter[Parts]] = defaultdict(Counter)
    for surface, parts in _written_words(sentences):
        seen[key(surface)][tuple(map(key, parts))] += 1
    usual = {word: counts.most_common(1)[0][0] for word, counts in seen.items()}
    # Each part's number of different written words, to tell what a new word's host would be.
    uses = Counter(part for counts in seen.values() for part in {p for ps in counts for p in ps})
    outermost = _junctions(usual, uses)
    clitics = Counter(junction for junction in outermost.values() if junction)
    # Longer clitics go first, and the words that they take are no evidence against shorter ones.
    groups: defaultdict[tuple[str, str, str, str, str], list[str]] = defaultdict(list)
    for junction in sorted(clitics, key=lambda j: (-len(j.written), j)):
        if clitics[junction] >= LEAST_WORDS and (terms := _terms(junction, outermost, uses)):
            apart = f"{junction.host_end} {junction.start}" if junction.host_end else junction.start
            groups[junction.side, *terms, apart, junction.together].append(junction.clitic)
            outermost = {word: j for word, j in outermost.items() if j != junction}
    rules = [_rule(number, *group) for number, group in enumerate(groups.items(), 1)]
    splitter = Splitter(rules, key, uses.__contains__)
    missed = {
        word: " ".join(parts)
        for word, parts in sorted(usual.items())
        if splitter.parts(word) != parts and all(len(part.split()) == 1 for part in parts)
    }
    doc = "Words of the corpus that no rule splits rightly."
    return rules + [{"id": "learned-split-words", "doc": doc, "words": missed}] * bool(missed)


def _written_words(sentences: Iterable[Sentence]) -> Iterator[tuple[str, Parts]]:
    for sentence in sentences:
        whole = dict(enumerate(sentence.words))
        for start, end, surface in sentence.multiwords:
            parts = tuple(whole.pop(index, "_") for index in range(start, end))
            # A corpus writes `_` for a part that has no letters of its own.
            if "_" not in parts:
                yield surface, parts
        yield from ((word, (word,)) for word in whole.values())


def _junctions(usual: dict[str, Parts], uses: Counter[str]) -> dict[str, _Junction | None]:
    """The outermost junction of each written word and of each host inside one; None if whole."""
    outermost: dict[str, _Junction | None] = {}
    for word, parts in usual.items():
        while len(parts) > 1 and (junction := _junction(word, parts, uses)):
            outermost[word] = junction
            word = junction.host(word)
            parts = parts[1:] if junction.side == "prefix" else parts[:-1]
        if len(parts) == 1 and usual.get(word) == parts:
            outermost[word] = None
    return outermost


def _junction(word: str, parts: Parts, uses: Counter[str]) -> _Junction | None:
    """The simplest junction that explains the word. The clitic is the end seen in more words."""
    first, inner, last = parts[0], parts[-2], parts[-1]
    if word == "".join(parts) and uses[first] > uses[last] and len(first) < len(last):
        return _Junction("prefix", first)
    for lost, changed, joined in sorted(product(range(SANDHI_LETTERS + 1), repeat=3), key=sum):
        kept = len(word) - len(last[changed:])
        together = word[max(kept - joined, 0) : kept]
        junction = _Junction("suffix", last, inner[len(inner) - lost :], last[:changed], together)
        host = junction.host(word)
        # An inner word's own first letter may be changed by the junction before it.
        fits = host == inner if len(parts) == 2 else host.endswith(inner[1:] or inner)
        if fits and len(host) <= len(word):
            return junction
    return None


def _terms(
    junction: _Junction, outermost: dict[str, _Junction | None], uses: Counter[str]
) -> tuple[str, str] | None:
    """The `host` and `after` under which the clitic's rule gains most, if it is ever reliable."""
    cases = [
        (host, found == junction)
        for word, found in outermost.items()
        if (host := junction.host(word))
    ]
    # A right case's own host is in the corpus by way of that very word, so it needs another use.
    hosts = {"any": cases, "known": [c for c in cases if uses[c[0]] > c[1] or outermost.get(c[0])]}
    options = []
    for kind, fitting in hosts.items():
        by_letter = defaultdict(list)
        for host, right in fitting:
            by_letter[host[-1]].append(right)
        letters = sorted(letter for letter, rights in by_letter.items() if _gain(rights))
        after = f"[{regex.escape(''.join(letters))}]"
        options.append((_gain([right for _, right in fitting]), kind, ""))
        # Each letter is a choice made on the same evidence, so it has to pay for itself.
        options.append((sum(_gain(by_letter[c]) - 1 for c in letters), kind, after))
    gain, kind, after = max(options, key=lambda option: option[0])
    return (kind, after) if gain > 0 else None


def _gain(rights: list[bool]) -> int:
    """Right splits less wrong ones, or 0 where they are too few or too doubtful."""
    right = sum(rights)
    reliable = right >= LEAST_WORDS and right >= LEAST_PRECISION * len(rights)
    return (2 * right - len(rights)) * reliable


def _rule(number: int, terms: tuple[str, ...], clitics: list[str]) -> dict[str, Any]:
    side, host, after, apart, together = terms
    rule: dict[str, Any] = {"id": f"learned-split-{number}", side: clitics, "host": host}
    if after:
        rule["after"] = after
    if apart or together:
        rule["sandhi"] = {apart: together}
    return rule

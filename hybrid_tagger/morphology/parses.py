"""Readings apart from the word that has them, so that many words can share them."""

from functools import lru_cache
from typing import NamedTuple

from hybrid_tagger.morphology.paradigms import Path
from hybrid_tagger.text.sentence import parse_feats

#: Features as pairs of name and value.
Feats = frozenset[tuple[str, str]]
NO_FEATS: Feats = frozenset()


def shared_start(some: str, other: str) -> int:
    """How many letters two words have in common from their start."""
    pairs = enumerate(zip(some, other, strict=False))
    return next((at for at, (a, b) in pairs if a != b), min(len(some), len(other)))


class Recipe(NamedTuple):
    """How to make a lemma from a word's key: लड़कियों loses four letters and gains ी."""

    cut: int = 0
    add: str = ""
    skip: int = 0

    @classmethod
    def between(cls, key: str, lemma: str, skip: int = 0) -> "Recipe":
        """The shortest recipe that turns a key, past `skip` letters of prefix, into a lemma."""
        rest = key[skip:]
        shared = len(lemma) if rest.startswith(lemma) else shared_start(rest, lemma)
        return cls(len(rest) - shared, lemma[shared:], skip)

    def lemma(self, key: str) -> str:
        """The lemma's key."""
        return key[self.skip : max(0, len(key) - self.cut)] + self.add or key


SAME = Recipe()


class Parse(NamedTuple):
    """A lemma, features and morphemes, and where they came from."""

    recipe: Recipe
    feats: Feats
    source: str
    prefixes: Path = ()
    suffixes: Path = ()
    classes: tuple[str, ...] = ()

    @property
    def morphemes(self) -> tuple[str, ...]:
        """The morphemes' names, in order."""
        return tuple(name for piece in self.prefixes + self.suffixes for name in piece.morphemes)


class Analysis(NamedTuple):
    """A parse with the tags that it may have. Each group of `tags` is one name: all of NOUN, say.

    `rank` is that of the file with the root. `inflects` names the features that its paradigm has a
    say on, and `weight` is how often a learned root was seen.
    """

    tags: tuple[tuple[int, ...], ...]
    parse: Parse
    rank: int = 0
    firm: bool = False
    inflects: frozenset[str] = frozenset()
    weight: int = 1


class Sighting(NamedTuple):
    """A lemma and features that the corpus had for a word or an ending, and how often."""

    recipe: Recipe
    feats: Feats
    times: float


@lru_cache(100_000)
def conflicts(some: Feats, other: Feats) -> int:
    """In how many features two readings state different values."""
    return len(both := some | other) - len(dict(both))


@lru_cache(50_000)
def feats_of(text: str) -> Feats:
    """Read `Case=Nom|Number=Sing`."""
    return frozenset(parse_feats(text).items())

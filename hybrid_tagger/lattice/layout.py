"""The arrays that kernels work on, and the small steps that all kernels share."""

from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros

from hybrid_tagger.compiled import in_place, inline

#: A record of one of the arrays below.
Record = Any
Array = np.ndarray

#: What is known of a word type, as columns of `Words.facts`. Text is stored as its hash. A sieve
#: has a bit for the low bits of each reading's tag or lemma, so that most tests fail at a glance.
FACTS = (
    *("nothing", "first row", "readings", "long shots", "known", "tag sieve", "lemma sieve"),
    *("form", "usual", "usual UPOS", "habit", "frequency", "scheme", "classes", "morphemes"),
    *("lemma", "sure features", "start", "length", "size", "word"),
    *(f"suffix {size}" for size in range(1, 7)),
    *(f"prefix {size}" for size in range(1, 5)),
    "shape",
)
NOTHING, FIRST_ROW, READINGS, LONG_SHOTS, KNOWN, TAG_SIEVE, LEMMA_SIEVE, FORM, USUAL = range(9)
LEMMA, START, LENGTH, SIZE, WORD, SUFFIX, PREFIX, SHAPE = map(
    FACTS.index, ("lemma", "start", "length", "size", "word", "suffix 1", "prefix 1", "shape")
)

#: One reading of a type. `group` has a bit for each of the type's readings with the same tag.
ROW = np.dtype(
    [
        ("group", "i8"),
        ("bundle", "i4"),
        ("recipe", "i4"),
        ("share", "f4"),
        ("tag", "i2"),
        ("by_count", "i2"),
        ("by_root", "i2"),
        ("by_ending", "i2"),
        ("as_a_whole", "i2"),
        ("by_features", "i2"),
    ]
)
RECIPE = np.dtype([("cut", "i4"), ("skip", "i4"), ("add", "u8"), ("shift", "u8")])

#: `live` has a bit for each reading that is left. `rank` is that of the last rule to choose here.
#: A `changed` token has readings that tests could not see at the start.
TOKEN = np.dtype(
    [
        ("live", "i8"),
        ("long_shots", "i8"),
        ("aims", "i8"),
        ("type", "i4"),
        ("first_row", "i4"),
        ("start", "i4"),
        ("end", "i4"),
        ("decider", "i4"),
        ("tag", "i4"),
        ("row", "i4"),
        ("confidence", "f4"),
        ("rank", "i4"),
        ("changed", "i4"),
    ]
)

#: The last bits of `live` are for readings that rules add. Their rows open `Tokens.overlay`.
FIRST_ADDED, MOST_ADDED = 60, 3

#: What decided a token. A rule is `FIRST_RULE` plus its number.
LEXICON, GUESS, BACKOFF, INPUT, COMMONEST, FIRST_RULE = range(6)
INPUT_RANK = 1 << 20

_BASE = np.uint64(0x9E3779B97F4A7C15)


class Words(NamedTuple):
    """The word types met so far. Type 0 stands outside the sentence.

    A row of `bundles` has a value for each feature, then a flag for each morpheme and class.
    """

    facts: Array
    letters: Array
    rows: Array
    bundles: Array
    recipes: Array
    #: The hash of each tag's name.
    tags: Array


class Tokens(NamedTuple):
    """Some sentences' tokens. `overlay` holds added readings, then features that rules set."""

    tokens: Array
    overlay: Array


@inline
def lowest(mask: int) -> int:
    """The number of a mask's lowest bit."""
    return trailing_zeros(mask)  # type: ignore[call-arg]


@inline
def row_of(state: Tokens, at: int, bit: int) -> int:
    """The row of one of a token's readings."""
    if bit < FIRST_ADDED:
        return state.tokens[at].first_row + bit
    return np.int64(state.overlay[at, bit - FIRST_ADDED])  # type: ignore[return-value]


@inline
def visible(token: Record) -> int:
    """The readings that tests see: long shots count only when nothing else is left."""
    likely = token.live & ~token.long_shots
    return likely if likely else token.live


@inline
def with_tag(words: Words, state: Tokens, at: int, among: int, tag: int) -> int:
    """Those of some readings that have a tag."""
    found = 0
    while among:
        bit = lowest(among)
        row = words.rows[row_of(state, at, bit)]
        same = among & (row.group | 1 << bit)
        if row.tag == tag:
            found |= same
        among ^= same
    return found


@inline
def only_tag(words: Words, state: Tokens, at: int) -> int:
    """A token's tag, or -1 while it has several."""
    live = state.tokens[at].live
    row = words.rows[row_of(state, at, lowest(live))]
    if live & ~row.group == 0:
        return row.tag
    if live >> FIRST_ADDED and with_tag(words, state, at, live, row.tag) == live:
        return row.tag
    return -1


@inline
def hash_letters(letters: Array, start: int, end: int) -> Any:
    """A polynomial hash, so that a lemma's can be made from those of its stem and ending."""
    total = np.uint64(0)
    for index in range(start, end):
        total = (total + np.uint64(letters[index] + 1)) * _BASE
    return total


@inline
def lemma_hash(words: Words, word: int, row: int) -> Any:
    """The hash of the key of a reading's lemma."""
    recipe = words.recipes[words.rows[row].recipe]
    start = words.facts[word, START]
    end = start + words.facts[word, LENGTH] - recipe.cut
    return np.int64(
        hash_letters(words.letters, start + recipe.skip, end) * recipe.shift + recipe.add
    )


@inline
def mix(some: Any, other: Any) -> Any:
    """One hash from two numbers."""
    mixed = (np.uint64(some) ^ np.uint64(other)) * _BASE
    return np.int64(mixed ^ mixed >> np.uint64(31))


@in_place
def describe(words: Words, first: int, lengths: Array, written: Array, sizes: Array) -> None:
    """Fill in what the letters tell of new types, whose keys follow those of the type before."""
    offset = 0
    for number in range(len(lengths)):
        facts, before = words.facts[first + number], words.facts[first + number - 1]
        start = facts[START] = before[START] + before[LENGTH]
        length = facts[LENGTH] = lengths[number]
        end = start + length
        facts[WORD] = hash_letters(written, offset, offset + sizes[number])
        offset += sizes[number]
        facts[FORM] = hash_letters(words.letters, start, end)
        for size in range(1, PREFIX - SUFFIX + 1):
            facts[SUFFIX + size - 1] = hash_letters(words.letters, max(start, end - size), end)
        for size in range(1, SHAPE - PREFIX + 1):
            facts[PREFIX + size - 1] = hash_letters(words.letters, start, min(end, start + size))
        facts[LEMMA] = lemma_hash(words, first + number, facts[FIRST_ROW])
        facts[SIZE] = min(length, 12)
        for row in range(facts[FIRST_ROW], facts[FIRST_ROW] + lowest(facts[READINGS] + 1)):
            facts[TAG_SIEVE] |= 1 << (words.rows[row].tag & 63)
            facts[LEMMA_SIEVE] |= 1 << (lemma_hash(words, first + number, row) & 63)


@in_place
def begin(words: Words, types: Array, lengths: Array, tokens: Array) -> None:
    """Give each token all its type's readings."""
    start = 0
    for length in lengths:
        for at in range(start, start + length):
            token, facts = tokens[at], words.facts[types[at]]
            token.type, token.first_row = types[at], facts[FIRST_ROW]
            token.live, token.long_shots = facts[READINGS], facts[LONG_SHOTS]
            token.start, token.end = start, start + length
            token.decider = LEXICON if facts[KNOWN] else GUESS
            token.rank = token.changed = 0
            token.confidence = -1
            row = words.rows[token.first_row]
            token.tag = row.tag if token.live == row.group else -1
        start += length


def code_points(text: str) -> Array:
    """A text as an array."""
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)


@lru_cache(100_000)
def text_hash(text: str) -> int:
    """The hash that `hash_letters` gives, as a signed number."""
    total, base = 0, int(_BASE)
    for letter in text:
        total = (total + ord(letter) + 1) * base & 0xFFFF_FFFF_FFFF_FFFF
    return total - (total >> 63 << 64)


def hash_shift(text: str) -> int:
    """What a hash is multiplied by when this text is added to its own."""
    return pow(int(_BASE), len(text), 1 << 64)

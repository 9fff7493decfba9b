"""The choices that are left, as one chain with two empty positions around each sentence."""

from typing import NamedTuple

import numpy as np

from hybrid_tagger.compiled import in_place, inline, kernel
from hybrid_tagger.lattice.layout import (
    COMMONEST,
    FIRST_ADDED,
    INPUT,
    INPUT_RANK,
    Array,
    Record,
    Tokens,
    Words,
    lowest,
    row_of,
    visible,
    with_tag,
)

#: A tag or a reading to choose. `label` is its state in the chain, and 0 outside a sentence.
#: `potential` is its score on its own, as a factor, and `marginal` its probability in context.
CANDIDATE = np.dtype(
    [("readings", "i8"), ("potential", "f8"), ("marginal", "f8")]
    + [(name, "i4") for name in ("tag", "row", "label", "position")]
)
#: A position's token, or -1; its candidates; and the one that was chosen.
POSITION = np.dtype([(name, "i4") for name in ("token", "first", "count", "best")])


class Trellis(NamedTuple):
    """Positions and their candidates."""

    positions: Array
    candidates: Array


@inline
def next_choice(words: Words, state: Tokens, at: int, left: int, by_reading: bool) -> int:
    """The first of some readings or, unless `by_reading`, all of them that have its tag."""
    bit = lowest(left)
    if by_reading:
        return 1 << bit
    row = words.rows[row_of(state, at, bit)]
    if left >> FIRST_ADDED:
        return with_tag(words, state, at, left, row.tag)
    return left & row.group | 1 << bit


@inline
def count_choices(words: Words, state: Tokens, by_reading: bool) -> tuple[int, int]:
    """How many sentences and candidates there are."""
    tokens, sentences, choices = state.tokens, 0, 0
    for at in range(len(tokens)):
        left = tokens[at].live
        sentences += tokens[at].start == at
        while left:
            left ^= next_choice(words, state, at, left, by_reading)
            choices += 1
    return sentences, choices


@inline
def fill_in(words: Words, state: Tokens, trellis: Trellis, by_reading: bool) -> None:
    """Write the positions and their candidates."""
    tokens, positions, candidates = state.tokens, trellis.positions, trellis.candidates
    at, used, gap = 0, 0, 2
    for number in range(len(positions)):
        position = positions[number]
        position.token, position.first, position.best = -1 if gap else at, used, used
        left = -1 if gap else tokens[at].live
        while left:
            candidate = candidates[used]
            candidate.readings = left if gap else next_choice(words, state, at, left, by_reading)
            candidate.row = 0 if gap else row_of(state, at, lowest(left))
            candidate.tag = -1 if gap else words.rows[candidate.row].tag
            candidate.label, candidate.position = 0, number
            candidate.potential = candidate.marginal = 1
            left ^= candidate.readings
            used += 1
        position.count = used - position.first
        if gap:
            gap -= 1
        else:
            at += 1
            gap = 2 if tokens[at - 1].end == at else 0


@kernel
def lay_out(words: Words, state: Tokens, by_reading: bool) -> Trellis:
    """List each token's live tags, or its live readings."""
    sentences, choices = count_choices(words, state, by_reading)
    positions = np.empty(len(state.tokens) + 2 * sentences + 2, POSITION)
    candidates = np.empty(choices + 2 * sentences + 2, CANDIDATE)
    fill_in(words, state, Trellis(positions, candidates), by_reading)
    return Trellis(positions, candidates)


@inline
def narrow(token: Record, readings: int, tag: int, decider: int) -> None:
    """Leave a token with some readings of one tag."""
    token.live, token.tag, token.decider = readings, tag, decider
    if readings >> FIRST_ADDED or not readings & ~token.long_shots:
        token.changed = 1


@in_place
def keep_tags(state: Tokens, trellis: Trellis, decider: int) -> None:
    """Give each undecided token its position's best tag."""
    for position in trellis.positions:
        if position.count > 1:
            best, token = trellis.candidates[position.best], state.tokens[position.token]
            narrow(token, best.readings, best.tag, decider)
            token.confidence = best.marginal


@in_place
def keep_readings(state: Tokens, trellis: Trellis) -> None:
    """Leave each token with its position's best reading."""
    for position in trellis.positions:
        if position.token >= 0:
            best, token = trellis.candidates[position.best], state.tokens[position.token]
            token.live, token.row = best.readings, best.row


@in_place
def keep_commonest(words: Words, state: Tokens) -> None:
    """Give each undecided token the commonest of its tags that are left."""
    for at in range(len(state.tokens)):
        token = state.tokens[at]
        if token.tag < 0:
            row = words.rows[row_of(state, at, lowest(visible(token)))]
            kept = with_tag(words, state, at, token.live, row.tag)
            # Passing over long shots is no choice among the word's likely tags.
            narrow(token, kept, row.tag, COMMONEST if visible(token) & ~kept else token.decider)
            token.confidence = row.share


@in_place
def keep_given(words: Words, state: Tokens, given: Array, allowed: Array, rows: Array) -> None:
    """Hold each token to the tags `allowed[given[at]]`, adding the reading `rows[given[at]]` if it
    is likely to have none. Where `given` is negative, the token is left alone."""
    for at in range(len(given)):
        if given[at] < 0:
            continue
        token = state.tokens[at]
        left, kept, tag = token.live, 0, -1
        while left:
            readings = next_choice(words, state, at, left, False)
            own = words.rows[row_of(state, at, lowest(left))].tag
            if allowed[given[at], own]:
                kept, tag = kept | readings, -1 if kept else own
            left ^= readings
        usual = words.rows[rows[given[at]]].tag
        if not kept & ~token.long_shots and not with_tag(words, state, at, kept, usual):
            state.overlay[at, 0] = rows[given[at]]
            kept, tag = kept | 1 << FIRST_ADDED, -1 if kept else usual
        narrow(token, kept, tag, INPUT)
        token.rank = INPUT_RANK

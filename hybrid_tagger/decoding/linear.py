"""Linear scores over hashed features: the CRF's, for tags, and the chooser's, for readings.

A *feature* of a token, such as "the word before is का", hashes to a place among the weights. A
candidate has some *columns*, such as its tag and its UPOS, and each adds the weight that far on.
"""

from math import exp
from typing import Any, NamedTuple

import numpy as np

from hybrid_tagger.compiled import inline, kernel
from hybrid_tagger.decoding.trellis import Trellis
from hybrid_tagger.lattice.layout import FORM, Array, Record, Tokens, Words, lemma_hash, mix

#: In a template, these stand for the neighbour's chosen tag, and for its being the same word.
CHOSEN_TAG, REPEATED = -1, -2
MOST_COLUMNS, EVIDENCE, LEMMA_COLUMNS = 12, 3, 16


class Linear(NamedTuple):
    """A template has three parts, each a distance and a fact. There are `mask + 1` places.

    `tags` has each tag's label and two columns. For a model of readings, `values` has a column for
    each feature value, and the first `features` cells of a bundle hold such values.
    """

    templates: Array
    weights: Array
    tags: Array
    values: Array
    features: int
    mask: int
    scale: float


@inline
def place(hashed: Any, mask: int) -> Any:
    """Where a hash's weights start."""
    return np.uint32(hashed >> 24 & mask)


@inline
def evidence_place(kind: int, code: Any, mask: int) -> Any:
    """Where the weights for one kind of a candidate's evidence start."""
    return place(mix(-1 - kind, np.int64(code) << 8), mask)


@inline
def token_features(words: Words, state: Tokens, model: Linear, at: int, places: Array) -> None:
    """Hash each of the templates at a token."""
    token = state.tokens[at]
    for number in range(len(model.templates)):
        hashed = number + 1
        for part in range(3):
            near, fact = at + model.templates[number, part, 0], model.templates[number, part, 1]
            if fact == 0:
                break
            value = 0
            if token.start <= near < token.end:
                other = state.tokens[near]
                if fact > 0:
                    value = words.facts[np.uint32(other.type), np.uint32(fact)]
                elif fact == CHOSEN_TAG:
                    value = words.tags[other.tag]
                else:
                    value = 1 + (words.facts[other.type, FORM] == words.facts[token.type, FORM])
            hashed = mix(hashed, value)
        places[number] = place(hashed, model.mask)


@inline
def candidate_features(
    words: Words, model: Linear, word: int, candidate: Record, columns: Array, evidence: Array
) -> int:
    """Find a candidate's columns, and the places of its own evidence. Returns how many columns."""
    row = words.rows[candidate.row]
    if not len(model.values):
        columns[0], columns[1] = model.tags[row.tag, 1], model.tags[row.tag, 2]
        codes, count = (row.by_count, row.by_root, row.by_ending), 2
    else:
        columns[0] = 1 + (lemma_hash(words, word, candidate.row) >> 40) % LEMMA_COLUMNS
        codes, count = (row.as_a_whole, row.by_features, np.int16(model.tags[row.tag, 2])), 1
        for cell in range(model.features):
            column = model.values[words.bundles[row.bundle, cell]]
            if column and count < MOST_COLUMNS:
                columns[count] = column
                count += 1
    for kind in range(EVIDENCE):
        evidence[kind] = evidence_place(kind, codes[kind], model.mask)
    return count


@inline
def column_sum(weights: Array, places: Array, column: Any) -> Any:
    """The sum of some features' weights in one column."""
    total = weights[0] * 0
    for index in range(len(places)):
        total += weights[places[index] + column]
    return total


@inline
def weigh(
    weights: Array, places: Array, columns: Array, count: int, evidence: Array
) -> tuple[Any, Any]:
    """A candidate's score from the token's features, and from its own evidence.

    The evidence also has a weight whatever the candidate, in column 0.
    """
    total = own = weights[0] * 0
    for index in range(count):
        total += column_sum(weights, places, columns[index])
        own += column_sum(weights, evidence, columns[index])
    for start in evidence:
        own += weights[start]
    return total, own


@inline
def to_potentials(trellis: Trellis, position: Record) -> None:
    """Turn a position's scores into factors, and mark the best of them."""
    candidates, best = trellis.candidates, position.first
    for index in range(position.first, position.first + position.count):
        if candidates[index].potential > candidates[best].potential:
            best = index
    position.best, top = best, candidates[best].potential
    for index in range(position.first, position.first + position.count):
        candidates[index].potential = exp(max(candidates[index].potential - top, -60.0))


class _Scratch(NamedTuple):
    """Candidates share columns: `sums` has theirs, and `summed` says for which token."""

    places: Array
    columns: Array
    evidence: Array
    summed: Array
    sums: Array


@inline
def score_positions(
    words: Words, state: Tokens, trellis: Trellis, model: Linear, scratch: _Scratch
) -> None:
    """The loops of `score`."""
    places, columns, evidence, summed, sums = scratch
    for candidate in trellis.candidates:
        if candidate.tag >= 0:
            candidate.label = model.tags[candidate.tag, 0]
    for position in trellis.positions:
        if position.count > 1:
            token_features(words, state, model, position.token, places)
            word = state.tokens[position.token].type
            for index in range(position.first, position.first + position.count):
                candidate = trellis.candidates[index]
                count = candidate_features(words, model, word, candidate, columns, evidence)
                total = float(weigh(model.weights, places[:0], columns, count, evidence)[1])
                for column in columns[:count]:
                    if summed[column] != position.token + 1:
                        summed[column] = position.token + 1
                        sums[column] = column_sum(model.weights, places, column)
                    total += sums[column]
                candidate.potential = model.scale * total
            to_potentials(trellis, position)


@kernel
def score(words: Words, state: Tokens, trellis: Trellis, model: Linear) -> None:
    """Set the labels, and the potentials wherever there is a choice."""
    width = len(model.weights) - model.mask
    scratch = _Scratch(
        np.empty(len(model.templates), np.uint32),
        np.empty(MOST_COLUMNS, np.uint32),
        np.empty(EVIDENCE, np.uint32),
        np.zeros(width, np.int32),
        np.empty(width, np.int32),
    )
    score_positions(words, state, trellis, model, scratch)


class Features(NamedTuple):
    """All that `score` works out: `places` for each position, and the rest for each candidate."""

    places: Array
    columns: Array
    counts: Array
    evidence: Array


@kernel
def list_features(words: Words, state: Tokens, trellis: Trellis, model: Linear) -> Features:
    """The features of every token and candidate, for training and for explaining."""
    size = len(trellis.candidates)
    found = Features(
        np.zeros((len(trellis.positions), len(model.templates)), np.uint32),
        np.zeros((size, MOST_COLUMNS if len(model.values) else 2), np.uint32),
        np.zeros(size, np.int32),
        np.zeros((size, EVIDENCE), np.uint32),
    )
    for number in range(len(trellis.positions)):
        position = trellis.positions[number]
        if position.token >= 0:
            token_features(words, state, model, position.token, found.places[number])
            word = state.tokens[position.token].type
            for at in range(position.first, position.first + position.count):
                candidate = trellis.candidates[at]
                columns, evidence = found.columns[at], found.evidence[at]
                found.counts[at] = candidate_features(
                    words, model, word, candidate, columns, evidence
                )
                candidate.label = model.tags[candidate.tag, 0]
    return found

"""Training the linear models, by AdaGrad on the likelihood of the right candidates.

The CRF is normalised over the candidates only, so training is as quick as tagging.
"""

from collections.abc import Callable
from math import exp, sqrt
from typing import NamedTuple

import numpy as np

from hybrid_tagger.compiled import inline, kernel
from hybrid_tagger.decoding.linear import Features, evidence_place, to_potentials, weigh
from hybrid_tagger.decoding.trellis import Trellis
from hybrid_tagger.decoding.viterbi import Chain, Paths, first_order, make_paths, marginals
from hybrid_tagger.lattice.layout import Array


class Schedule(NamedTuple):
    """`dropout` is the share of a token's features that each step leaves out. `caution` slows a
    weight's first steps, and `decay` shrinks what was learned after each epoch."""

    epochs: int
    rate: float
    dropout: float
    caution: float
    decay: float = 1.0


class _Learned(NamedTuple):
    """Each row holds a weight and the sum of its squared gradients."""

    weights: Array
    transitions: Array
    rate: float
    dropout: float


@inline
def _step(weights: Array, index: int, gradient: float, rate: float) -> None:
    weights[index, 1] += gradient * gradient
    weights[index, 0] += rate * gradient / sqrt(weights[index, 1])


@inline
def _learn_position(
    trellis: Trellis, features: Features, right: Array, learned: _Learned, at: int, places: Array
) -> None:
    position, candidates, mass = trellis.positions[at], trellis.candidates, 1e-30
    for index in range(position.first, position.first + position.count):
        mass += candidates[index].marginal * right[index]
    for index in range(position.first, position.first + position.count):
        gradient = candidates[index].marginal * (right[index] / mass - 1)
        if abs(gradient) > 0.002:
            for start in features.evidence[index]:
                _step(learned.weights, start, gradient, learned.rate)
            for column in features.columns[index, : features.counts[index]]:
                for start in features.evidence[index]:
                    _step(learned.weights, start + column, gradient, learned.rate)
                for start in places:
                    _step(learned.weights, start + column, gradient, learned.rate)


@inline
def _learn_edges(
    trellis: Trellis, right: Array, learned: _Learned, chain: Chain, paths: Paths, at: int
) -> None:
    near, here, total = trellis.positions[at - 1], trellis.positions[at], 0.0
    for updating in range(2):
        for b in range(near.first, near.first + near.count):
            for c in range(here.first, here.first + here.count):
                before, after = trellis.candidates[b], trellis.candidates[c]
                mass = paths.ahead[b] * chain.transitions[before.label, after.label]
                mass *= after.potential * paths.behind[c]
                if not updating:
                    total += mass
                    continue
                gradient = right[b] * right[c] - mass / total
                if abs(gradient) > 0.002:
                    cell = before.label * len(chain.transitions) + after.label
                    _step(learned.transitions, cell, gradient, learned.rate)
                    chain.transitions[before.label, after.label] = exp(learned.transitions[cell, 0])


@kernel
def _epoch(
    trellis: Trellis,
    features: Features,
    right: Array,
    learned: _Learned,
    chain: Chain,
    paths: Paths,
    spans: Array,
    seed: int,
) -> None:
    np.random.seed(seed)
    longest = 1
    for first, last in spans:
        longest = max(longest, last - first)
    kept = np.empty((longest, features.places.shape[1]), np.uint32)
    sizes, weights = np.zeros(longest, np.int64), learned.weights[:, 0]
    for first, last in spans:
        for at in range(first, last):
            position, size = trellis.positions[at], 0
            if position.count > 1:
                for start in features.places[at]:
                    kept[at - first, size] = start
                    size += np.random.random() >= learned.dropout
                sizes[at - first] = size
                for index in range(position.first, position.first + position.count):
                    columns, count = features.columns[index], features.counts[index]
                    shared, own = weigh(
                        weights, kept[at - first, :size], columns, count, features.evidence[index]
                    )
                    trellis.candidates[index].potential = shared / (1 - learned.dropout) + own
                to_potentials(trellis, position)
        marginals(trellis, chain, paths, first, last)
        for at in range(first, last):
            if trellis.positions[at].count > 1:
                _learn_position(
                    trellis, features, right, learned, at, kept[at - first, : sizes[at - first]]
                )
            if len(chain.transitions) > 1:
                _learn_edges(trellis, right, learned, chain, paths, at)


def fit(
    trellis: Trellis,
    features: Features,
    right: Array,
    start: tuple[Array, Array],
    schedule: Schedule,
    progress: Callable[[int, int], None],
) -> tuple[Array, Array]:
    """Learn weights and a square table of transitions, from those in `start`.

    `right` marks the candidates to be chosen. With one label there are no transitions to learn,
    and a position may have several right candidates.
    """
    weights, transitions = (
        np.column_stack([each.ravel(), np.full(each.size, schedule.caution)]).astype(np.float32)
        for each in start
    )
    learned = _Learned(weights, transitions, schedule.rate, schedule.dropout)
    chain = first_order(np.exp(start[1]))
    paths, gaps = make_paths(trellis, chain), trellis.positions["token"] < 0
    starts = np.flatnonzero(gaps[:-1] & ~gaps[1:]) + 1
    spans = np.column_stack([starts, np.append(starts[1:], len(gaps)) - 1])
    shuffler, total, averaged = np.random.default_rng(0), np.zeros(len(weights)), 0
    for epoch in range(schedule.epochs):
        _epoch(trellis, features, right, learned, chain, paths, shuffler.permutation(spans), epoch)
        if epoch >= schedule.epochs // 2:
            total += weights[:, 0]
            averaged += 1
        weights[:, 0] += (1 - schedule.decay) * (start[0] - weights[:, 0])
        progress(epoch + 1, schedule.epochs)
    return total / averaged, transitions[:, 0].reshape(start[1].shape)


@kernel
def trust_shares(weights: Array, mask: int, strength: float) -> None:
    """Start from the lexicon's own odds, which then stand wherever training has nothing to add."""
    for code in range(16 * 32):
        weights[evidence_place(0, code, mask)] += strength * min(0, code % 16 - 12)


def quantised(weights: Array) -> tuple[Array, float]:
    """Weights as single bytes, and the size of one unit. The few largest are cut short."""
    sizes = np.abs(weights)
    scale = max(float(np.partition(sizes, -20)[-20]) / 127, 1 / 64)
    return np.round(weights / scale).clip(-127, 127).astype(np.int8), scale

"""The one decoder: the best path through a trellis, and each candidate's probability."""

from typing import NamedTuple

import numpy as np

from hybrid_tagger.compiled import in_place, inline, kernel
from hybrid_tagger.decoding.trellis import Trellis
from hybrid_tagger.lattice.layout import Array


class Chain(NamedTuple):
    """How well label c follows labels a and b, as a factor: `transitions[contexts[a, b], c]`.

    In a first-order chain `contexts` has one row, and a is always 0.
    """

    transitions: Array
    contexts: Array


class Paths(NamedTuple):
    """Numbers for each state: a candidate or, in a second-order chain, a pair of them."""

    starts: Array
    ahead: Array
    behind: Array
    came_from: Array


def first_order(transitions: Array) -> Chain:
    """The chain of a square table of factors."""
    contexts = np.arange(len(transitions), dtype=np.int32).reshape(1, -1)
    return Chain(np.ascontiguousarray(transitions, np.float32), contexts)


@kernel
def make_paths(trellis: Trellis, chain: Chain) -> Paths:
    """Room for a trellis's states."""
    positions = trellis.positions
    starts = np.empty(len(positions) + 1, np.int64)
    starts[0], before = 0, 1
    for at in range(len(positions)):
        starts[at + 1] = starts[at] + before * positions[at].count
        before = positions[at].count if len(chain.contexts) > 1 else 1
    size = starts[len(positions)]
    return Paths(starts, np.empty(size), np.empty(size), np.empty(size, np.int32))


@inline
def fill(numbers: Array, first: int, last: int, value: float) -> None:
    """Set a range of numbers."""
    for index in range(first, last):
        numbers[index] = value


@inline
def normalise(numbers: Array, first: int, last: int) -> None:
    """Scale a range to add up to one, so that no product runs out of range."""
    total = 0.0
    for index in range(first, last):
        total += numbers[index]
    for index in range(first, last):
        numbers[index] = numbers[index] / total if total > 0 else 1 / (last - first)


@inline
def cross(trellis: Trellis, chain: Chain, paths: Paths, at: int, way: int) -> None:
    """Carry the paths over the edges that lead into a position.

    `way` is 0 to keep each state's best path, 1 to add all up, and -1 to add them up backwards.
    """
    positions, candidates, second = trellis.positions, trellis.candidates, len(chain.contexts) > 1
    far, near, here = positions[at - 2], positions[at - 1], positions[at]
    for a in range(far.count if second else 1):
        for b in range(near.count):
            source = paths.starts[at - 1] + a * near.count + b
            far_label = candidates[far.first + a].label if second else 0
            context = chain.contexts[far_label, candidates[near.first + b].label]
            for c in range(here.count):
                candidate = candidates[here.first + c]
                factor = chain.transitions[context, candidate.label] * candidate.potential
                state = paths.starts[at] + (b * here.count if second else 0) + c
                if way < 0:
                    paths.behind[source] += factor * paths.behind[state]
                elif way > 0:
                    paths.ahead[state] += factor * paths.ahead[source]
                elif factor * paths.ahead[source] > paths.ahead[state]:
                    paths.ahead[state] = factor * paths.ahead[source]
                    paths.came_from[state] = source


@inline
def sweep(trellis: Trellis, chain: Chain, paths: Paths, first: int, last: int, way: int) -> None:
    """Go over the positions from `first` to `last - 1`, which lie between decided ones."""
    starts, numbers = paths.starts, paths.behind if way < 0 else paths.ahead
    numbers[starts[last - 1 if way < 0 else first - 1]] = 1
    for step in range(last - first):
        at = last - 1 - step if way < 0 else first + step
        filled = at - 1 if way < 0 else at
        if starts[at + 1] - starts[at - 1] == 2:
            numbers[starts[filled]] = 1
            paths.came_from[starts[at]] = starts[at - 1]
        else:
            fill(numbers, starts[filled], starts[filled + 1], -1 if way == 0 else 0)
            cross(trellis, chain, paths, at, way)
            normalise(numbers, starts[filled], starts[filled + 1])


@inline
def marginals(trellis: Trellis, chain: Chain, paths: Paths, first: int, last: int) -> None:
    """Work out each candidate's probability, by the forward-backward algorithm."""
    for way in range(-1, 2, 2):
        sweep(trellis, chain, paths, first, last, way)
    for at in range(first, last):
        position, start, total = trellis.positions[at], paths.starts[at], 0.0
        if position.count > 1:
            for index in range(position.count):
                mass = 0.0
                for state in range(start + index, paths.starts[at + 1], position.count):
                    mass += paths.ahead[state] * paths.behind[state]
                trellis.candidates[position.first + index].marginal = mass
                total += mass
            for index in range(position.first, position.first + position.count):
                trellis.candidates[index].marginal /= total


@inline
def follow_best(trellis: Trellis, chain: Chain, paths: Paths) -> None:
    """Find each state's best path, and follow the last one's back."""
    positions = trellis.positions
    sweep(trellis, chain, paths, 2, len(positions), 0)
    state = paths.starts[len(positions) - 1]
    for at in range(len(positions) - 1, 1, -1):
        position = positions[at]
        if position.count > 1:
            position.best = position.first + (state - paths.starts[at]) % position.count
        state = paths.came_from[state]


@kernel
def best_path(trellis: Trellis, chain: Chain) -> None:
    """Set each position's `best`, by the Viterbi algorithm."""
    follow_best(trellis, chain, make_paths(trellis, chain))


@in_place
def all_marginals(trellis: Trellis, chain: Chain, paths: Paths) -> None:
    """Set each candidate's `marginal`."""
    marginals(trellis, chain, paths, 2, len(trellis.positions))


def decode(trellis: Trellis, chain: Chain, probabilities: bool) -> None:
    """Find the best path through scored candidates and, if asked, their probabilities."""
    best_path(trellis, chain)
    if probabilities:
        all_marginals(trellis, chain, make_paths(trellis, chain))

"""Steps on a run and its trellis that several methods share."""

from collections.abc import Sequence

import numpy as np

from hybrid_tagger.decoding import templates
from hybrid_tagger.decoding.linear import Linear, list_features
from hybrid_tagger.decoding.trellis import Trellis
from hybrid_tagger.lattice.layout import INPUT, Array
from hybrid_tagger.pack.tagset import Tagset
from hybrid_tagger.pipeline import Run


def owners(choices: Trellis) -> Array:
    """Each candidate's token, or -1 between sentences."""
    return choices.positions["token"][choices.candidates["position"]]


def spread(firsts: Array, counts: Array) -> tuple[Array, Array]:
    """All the numbers of some ranges, and for each the range that it is in."""
    ranges = np.repeat(np.arange(len(counts)), counts)
    return np.arange(len(ranges)) + (firsts - np.cumsum(counts) + counts)[ranges], ranges


def edges(choices: Trellis) -> tuple[Array, Array]:
    """Each pair of candidates at neighbouring positions: the earlier ones, and the later."""
    positions, candidates = choices
    following = positions[candidates["position"][: positions["first"][-1]] + 1]
    later, earlier = spread(following["first"], following["count"])
    return earlier, later


def drop_long_shots(run: Run) -> None:
    """Leave each token only the readings that rules see."""
    tokens = run.tokens
    likely = tokens["live"] & ~tokens["long_shots"]
    tokens["live"] = np.where(likely, likely, tokens["live"])
    positions, candidates = run.lay_out()
    single = positions[(positions["token"] >= 0) & (positions["count"] == 1)]
    tokens["tag"][single["token"]] = candidates["tag"][single["first"]]


def impose(run: Run, tags: Sequence[tuple[int, ...]], decider: int | Array) -> Array:
    """Hold tokens to any tags, unless the input holds them. Returns a mask of them."""
    free = run.tokens["decider"] != INPUT
    run.give([each if ok else () for each, ok in zip(tags, free.tolist(), strict=True)])
    held = free & (run.tokens["decider"] == INPUT)
    run.tokens["decider"] = np.where(held, decider, run.tokens["decider"])
    return held


def keep_likeliest(run: Run, choices: Trellis, weights: Array) -> None:
    """Decide each token on its own, by a positive weight for each candidate."""
    positions, candidates = choices
    totals = np.add.reduceat(weights, positions["first"])
    candidates["marginal"] = weights / totals[candidates["position"]]
    positions["best"] = np.lexsort((-weights, candidates["position"]))[positions["first"]]
    run.keep(choices)


def hashed_features(run: Run, choices: Trellis, names: Sequence[str]) -> Array:
    """For each position, a number below 2**24 for each template, such as `form@-1`."""
    tags, nothing = np.zeros((len(run.pipeline.pack.tagset), 3), np.int32), np.zeros(0, np.int32)
    model = Linear(templates.compiled(names), np.zeros(0, np.int8), tags, nothing, 0, 0xFFFFFF, 1.0)
    return list_features(run.arrays, run.state, choices, model).places


def stored_numbers(tagset: Tagset, names: Sequence[str]) -> Array:
    """Where each of today's tags is among those of a stored engine. New tags come one past them."""
    numbers = {name: number for number, name in enumerate(names)}
    return np.array([numbers.get(name, len(names)) for name in tagset.names])


def look_up(keys: Array, wanted: Array) -> Array:
    """Where some values are among sorted keys. A missing one comes one past them."""
    found = np.searchsorted(keys, wanted)
    return np.where(np.append(keys, 0)[found] == wanted, found, len(keys))

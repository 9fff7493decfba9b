from itertools import product
from math import prod

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hybrid_tagger.decoding.trellis import CANDIDATE, POSITION, Trellis
from hybrid_tagger.decoding.viterbi import Chain, decode, first_order

LABELS = 5


def random_trellis(sentences, random):
    counts = [1, 1] + [count for sentence in sentences for count in (*sentence, 0, 0)]
    outside = np.array([True, True] + [count == 0 for count in counts[2:]])
    positions = np.zeros(len(counts), POSITION)
    positions["count"] = np.maximum(counts, 1)
    positions["first"] = positions["best"] = np.cumsum(positions["count"]) - positions["count"]
    candidates = np.zeros(positions["count"].sum(), CANDIDATE)
    inside = ~np.repeat(outside, positions["count"])
    candidates["label"] = random.integers(1, LABELS, len(candidates)) * inside
    candidates["potential"] = random.uniform(0.01, 1, len(candidates))
    candidates["marginal"] = 1
    return Trellis(positions, candidates)


def random_chain(order, random):
    if order == 1:
        return first_order(random.uniform(0.01, 1, (LABELS, LABELS)))
    transitions = random.uniform(0.01, 1, (LABELS**2, LABELS)).astype(np.float32)
    return Chain(transitions, np.arange(LABELS**2, dtype=np.int32).reshape(LABELS, LABELS))


def every_path(trellis, chain):
    positions, candidates = trellis
    for path in product(*(range(p["first"], p["first"] + p["count"]) for p in positions)):
        labels = candidates["label"][list(path)].tolist()
        steps = [
            chain.transitions[chain.contexts[a if len(chain.contexts) > 1 else 0, b], c]
            for a, b, c in zip(labels, labels[1:], labels[2:], strict=False)
        ]
        yield path, prod(map(float, steps)) * prod(candidates["potential"][list(path)])


@pytest.mark.parametrize("order", [1, 2])
@given(
    sentences=st.lists(st.lists(st.integers(1, 3), min_size=1, max_size=3), min_size=1, max_size=2),
    seed=st.integers(0, 10**6),
)
def test_viterbi_and_forward_backward_equal_brute_force(order, sentences, seed):
    random = np.random.default_rng(seed)
    trellis, chain = random_trellis(sentences, random), random_chain(order, random)
    paths = dict(every_path(trellis, chain))
    decode(trellis, chain, probabilities=True)
    assert paths[tuple(trellis.positions["best"])] == pytest.approx(max(paths.values()))
    for number, marginal in enumerate(trellis.candidates["marginal"]):
        through = sum(score for path, score in paths.items() if number in path)
        assert marginal == pytest.approx(through / sum(paths.values()))


def test_a_long_chain_does_not_run_out_of_range():
    random = np.random.default_rng(0)
    trellis = random_trellis([[3] * 20_000], random)
    decode(trellis, random_chain(2, random), probabilities=True)
    sums = np.add.reduceat(trellis.candidates["marginal"], trellis.positions["first"])
    assert np.allclose(sums, 1)

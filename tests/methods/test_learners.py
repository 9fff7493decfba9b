import itertools

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hybrid_tagger import Sentence
from hybrid_tagger.methods.chains import read_chain, scored
from hybrid_tagger.methods.cn2 import ordered_rules


def test_cn2_finds_a_conjunction_among_noise():
    answers = np.random.default_rng(0).random((600, 30)) < 0.5
    labels = (answers[:, 3] & answers[:, 7]).astype(int)
    rules = list(ordered_rules(answers, labels))
    assert all(set(rule.conditions) >= {3, 7} for rule in rules[:-1])
    assert all(np.count_nonzero(rule.counts) == 1 for rule in rules)


def test_cn2_takes_no_rule_that_is_not_significant():
    chance = np.random.default_rng(0)
    rules = ordered_rules(chance.random((300, 20)) < 0.5, chance.integers(2, size=300))
    assert [rule.conditions for rule in rules] == [()]


@given(st.integers(0, 1000), st.integers(3, 200))
def test_cn2_counts_each_case_under_the_first_rule_that_covers_it(seed, size):
    answers = np.random.default_rng(seed).random((size, 6)) < 0.4
    labels = np.unique(answers[:, 0] + 2 * (answers[:, 1] & answers[:, 2]), return_inverse=True)[1]
    left = np.ones(size, bool)
    for rule in ordered_rules(answers, labels):
        covered = left & answers[:, list(rule.conditions)].all(axis=1)
        assert list(rule.counts) == list(np.bincount(labels[covered], minlength=labels.max() + 1))
        left &= ~covered
    assert not left.any()


def test_the_memm_multiplies_locally_normalised_probabilities(toy, folder):
    weights, chain = read_chain(toy.pack, folder / "rules/learned/engines/memm.npz")
    words = ["fish", "duck", "watch"]
    positions, candidates = scored(toy.pipeline.begin([words]), weights)
    offers = [candidates[first : first + count] for _, first, count, _ in positions[2:-2]]
    first_tags = {}
    for chosen in itertools.product(*offers):
        probability, before = 1.0, 0
        for own, offer in zip(chosen, offers, strict=True):
            row = chain.transitions[before]
            total = (row[offer["label"]] * offer["potential"]).sum()
            probability *= row[own["label"]] * own["potential"] / total
            before = own["label"]
        name = toy.pack.tagset.names[chosen[0]["tag"]]
        first_tags[name] = first_tags.get(name, 0) + probability
    (tagged,) = toy.with_engine("memm").annotate([Sentence(words)], alternatives=True)
    found = {each.upos: each.probability for each in tagged[0].alternatives}
    assert len(found) > 1
    assert found == pytest.approx(first_tags, abs=1e-3)

from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hybrid_tagger.reports.scores import Score, mcnemar, tally


def test_the_interval_is_wilsons():
    assert Score(81, 263).interval == pytest.approx((25.53, 36.62), abs=0.01)


@given(st.integers(0, 10**6), st.integers(1, 10**6))
def test_an_interval_holds_its_score(right, wrong):
    score = Score(right, right + wrong)
    low, high = score.interval
    assert 0 <= low <= score.percent + 1e-9 <= high <= 100


def test_a_score_with_a_number_found_is_an_f1():
    score = Score(3, 4, 6)
    assert (score.precision.percent, score.recall.percent, score.percent) == (50, 75, 60)
    assert score + Score(1, 2) == Score(4, 6, 8)


def test_a_score_of_nothing_has_no_percentage():
    assert (str(Score()), Score().as_json()["percent"]) == ("-", None)


def test_a_tally_puts_the_commonest_first():
    scores = tally([("a", True), ("b", True), ("b", False)])
    assert list(scores.items()) == [("b", Score(1, 2)), ("a", Score(1, 1))]


@given(st.integers(0, 300), st.integers(0, 300))
def test_mcnemar_is_the_two_sided_binomial_test(wins, losses):
    size = wins + losses
    tail = sum(comb(size, k) for k in range(min(wins, losses) + 1))
    assert mcnemar(wins, losses) == pytest.approx(min(1, 2 * tail / 2**size))

import pickle

import pytest
from sklearn.exceptions import NotFittedError
from sklearn.model_selection import cross_val_score

from hybrid_tagger.integrations.sklearn import HybridTaggerEstimator

X = [[who, does, "है"] for who in ("राजा", "तोता", "घोड़ा") for does in ("सोता", "खाता", "आता")] * 2
Y = [["naam", "kriya", "sahayak"]] * len(X)


def test_it_cross_validates():
    assert list(cross_val_score(HybridTaggerEstimator(), X, Y, cv=2, error_score="raise")) == [1, 1]


def test_a_fitted_estimator_pickles_with_its_model():
    upos = [["NOUN", "VERB", "AUX"]] * len(X)
    again = pickle.loads(pickle.dumps(HybridTaggerEstimator(engine="hmm").fit(X, upos)))
    assert again.predict([X[0], []]) == [upos[0], []]
    assert again.score(X[:1], [["NOUN", "NOUN", "AUX"]]) == pytest.approx(2 / 3)


def test_misuse_is_refused():
    with pytest.raises(NotFittedError):
        HybridTaggerEstimator().predict(X)
    with pytest.raises(ValueError, match="sentence 0"):
        HybridTaggerEstimator().fit([["घर"]], [[]])

"""The tagger as a scikit-learn estimator. A sample is a sentence, and its target a list of tags."""

import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Self

from sklearn.base import BaseEstimator
from sklearn.utils.validation import check_is_fitted

import hybrid_tagger
from hybrid_tagger.formats.reader import are_universal
from hybrid_tagger.formats.tagsets import tag_lists
from hybrid_tagger.jobs.parcel import Parcel
from hybrid_tagger.learning.training import train
from hybrid_tagger.text.sentence import Annotation, Sentence

Lists = Sequence[Sequence[str]]


class HybridTaggerEstimator(BaseEstimator):
    """`fit` trains as `hybrid-tagger train` does: from nothing, or on top of `pack`."""

    def __init__(self, pack: str | None = None, fresh: bool = False, engine: str | None = None):
        self.pack = pack
        self.fresh = fresh
        self.engine = engine

    def fit(self, X: Lists, y: Lists) -> Self:
        """Learn from lists of words and lists of their tags, in any tagset."""
        _check_lengths(X, y)
        self.tagset_ = "upos" if are_universal(tag for tags in y for tag in tags) else "xpos"
        sentences = [
            Sentence(list(words), annotations=[Annotation(**{self.tagset_: tag}) for tag in tags])
            for words, tags in zip(X, y, strict=True)
            if len(words)
        ]
        with tempfile.TemporaryDirectory() as folder:
            train(sentences, Path(folder, "pack"), base=self.pack, fresh=self.fresh)
            self.parcel_ = Parcel.of(hybrid_tagger.load(Path(folder, "pack")).pack)
        return self

    def predict(self, X: Lists) -> list[list[str]]:
        """A list of tags for each list of words."""
        check_is_fitted(self)
        return tag_lists(self.parcel_.tagger(self.engine), X, self.tagset_)

    def score(self, X: Lists, y: Lists) -> float:
        """The share of words that get the right tag."""
        _check_lengths(X, y)
        pairs = zip(self.predict(X), y, strict=True)
        right = [ours == gold for pair in pairs for ours, gold in zip(*pair, strict=True)]
        return sum(right) / len(right) if right else 0.0


def _check_lengths(X: Lists, y: Lists) -> None:
    if len(X) != len(y):
        raise ValueError(f"X has {len(X)} sentences and y has {len(y)}")
    for index, (words, tags) in enumerate(zip(X, y, strict=True)):
        if isinstance(words, str) or isinstance(tags, str) or len(words) != len(tags):
            raise ValueError(f"sentence {index} must be a list of words, with a tag for each in y")

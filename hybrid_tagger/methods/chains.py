"""What the MEMM and the perceptron share with the CRF: its features, its scores and its file."""

from pathlib import Path

import numpy as np

from hybrid_tagger.decoding import linear
from hybrid_tagger.decoding.linear import Linear
from hybrid_tagger.decoding.model import TAGS, Model
from hybrid_tagger.decoding.trellis import Trellis
from hybrid_tagger.decoding.viterbi import Chain
from hybrid_tagger.lattice.layout import Array
from hybrid_tagger.learning.jackknife import Jackknife
from hybrid_tagger.learning.linear import quantised
from hybrid_tagger.learning.statistics import blank_model
from hybrid_tagger.methods.choices import owners
from hybrid_tagger.pack.loader import Pack
from hybrid_tagger.pack.model_file import read_model, write_model
from hybrid_tagger.pipeline import Run


class ChainLesson:
    """A corpus's candidates with their features. `right` marks one candidate at each position."""

    def __init__(self, corpus: Jackknife) -> None:
        self.model, run = blank_model(corpus, None), corpus.learnable_run()
        self.blank, self.choices = self.model.linear(TAGS), run.lay_out()
        self.features = linear.list_features(run.arrays, run.state, self.choices, self.blank)
        tokens = owners(self.choices)
        self.right = (self.choices.candidates["tag"] == corpus.gold[tokens]) | (tokens < 0)
        self.labels = len(self.model.tags) + 1

    def store(self, path: Path, weights: Array, transitions: Array) -> None:
        """Write what was learned, as a model with no chooser and no HMM."""
        header = self.model.header
        units, header["linear"][TAGS]["scale"] = quantised(weights)
        write_model(path, header, {TAGS: units, "transitions": transitions.astype(np.float32)})


def read_chain(pack: Pack, stored: Path) -> tuple[Linear, Chain]:
    """The weights and transitions that `ChainLesson.store` wrote."""
    model = Model(pack, *read_model(stored), stored)
    return model.crf, model.crf_chain


def scored(run: Run, weights: Linear) -> Trellis:
    """A run's candidates, with their labels and potentials."""
    choices = run.lay_out()
    linear.score(run.arrays, run.state, choices, weights)
    return choices

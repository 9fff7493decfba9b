"""The maximum-entropy Markov model: P(tag | the tag before, features), normalised at each word."""

from pathlib import Path

import numpy as np

from hybrid_tagger.engines import Engine
from hybrid_tagger.learning.linear import Schedule, fit
from hybrid_tagger.methods.chains import ChainLesson, read_chain, scored
from hybrid_tagger.methods.choices import edges
from hybrid_tagger.methods.lesson import Lesson
from hybrid_tagger.pipeline import Pipeline, Run

SCHEDULE = Schedule(10, 0.1, 0.3, 0.3, 0.95)


def learn(lesson: Lesson, stored: Path) -> None:
    """Train one classifier, for which the true tag before is one more feature."""
    chain = ChainLesson(lesson.corpus)
    size, width, labels = len(chain.blank.weights), chain.model.width, chain.choices.candidates
    # That feature's weights follow the hashed ones, a row for each label.
    previous = size + width * np.roll(labels["label"][chain.right], 1)
    places = np.column_stack([chain.features.places, previous.astype(np.uint32)])
    labels["label"] = 0
    start = np.zeros(size + width * chain.labels, np.float32), np.zeros((1, 1), np.float32)
    features = chain.features._replace(places=places)
    weights, _ = fit(chain.choices, features, chain.right, start, SCHEDULE, lesson.progress)
    rows, tags = weights[size:].reshape(-1, width), chain.blank.tags
    transitions = np.zeros((chain.labels, chain.labels))
    transitions[:, tags[:, 0]] = rows[:, tags[:, 1:]].sum(axis=2)
    chain.store(stored, weights[:size], transitions)


def load(pipeline: Pipeline, stored: Path) -> Engine:
    """The stored model, decoded by Viterbi."""
    weights, chain = read_chain(pipeline.pack, stored)

    def decide(run: Run) -> None:
        choices = scored(run, weights)
        (before, after), labels = edges(choices), choices.candidates["label"]
        potentials = choices.candidates["potential"]
        factors = chain.transitions[labels[before], labels[after]] * potentials[after]
        # A word's normaliser depends only on the tag before, so it can be charged to that tag.
        potentials[:-1] /= np.bincount(before, factors, len(labels) - 1)
        run.decode(choices, chain)

    return Engine(pipeline, decide)

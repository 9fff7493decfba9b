"""The averaged structured perceptron, on the CRF's features and decoder."""

from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

import numpy as np

from hybrid_tagger.decoding import viterbi
from hybrid_tagger.decoding.trellis import Trellis
from hybrid_tagger.engines import Engine
from hybrid_tagger.lattice.layout import Array
from hybrid_tagger.methods.chains import ChainLesson, read_chain, scored
from hybrid_tagger.methods.lesson import Lesson
from hybrid_tagger.pipeline import Pipeline

EPOCHS = 6
#: How many sentences are tagged between updates.
BATCH = 8
#: The size of an update changes no tag. This one makes the scores usable as log-probabilities.
STEP = 0.05


def learn(lesson: Lesson, stored: Path) -> None:
    """Tag some sentences, and move weight from the chosen path's features to the true path's."""
    chain = ChainLesson(lesson.corpus)
    size, batches = len(chain.blank.weights), list(_batches(chain.choices))
    weights = np.zeros(size + chain.labels**2, np.float32)
    transitions = weights[size:].reshape(chain.labels, -1)
    # Each update times its age, from which the average of all the weights follows at the end.
    aged, age, shuffler = np.zeros(len(weights)), 0, np.random.default_rng(0)
    for epoch in range(EPOCHS):
        for number in shuffler.permutation(len(batches)):
            offset, batch = batches[number]
            positions, candidates = batch
            open_ = np.flatnonzero(positions["count"][candidates["position"]] > 1)
            scores = np.zeros(len(candidates))
            scores[open_] = weights.take(_cells(chain, offset + open_)).sum(axis=1)
            candidates["potential"] = np.exp(scores.clip(-200, 200))
            viterbi.decode(batch, viterbi.first_order(np.exp(transitions)), False)
            true = np.flatnonzero(chain.right[offset : offset + len(candidates)])
            wrong = true != positions["best"]
            for path, step in ((true, STEP), (positions["best"], -STEP)):
                labels = candidates["label"][path]
                moves = (size + labels[:-1] * chain.labels + labels[1:])[wrong[:-1] | wrong[1:]]
                cells = np.append(_cells(chain, offset + path[wrong]), moves)
                np.add.at(weights, cells, np.float32(step))
                np.add.at(aged, cells, step * age)
            age += 1
        lesson.progress(epoch + 1, EPOCHS)
    averaged = weights - aged / age
    chain.store(stored, averaged[:size], averaged[size:].reshape(transitions.shape))


def load(pipeline: Pipeline, stored: Path) -> Engine:
    """The stored model, decoded by Viterbi."""
    weights, chain = read_chain(pipeline.pack, stored)
    return Engine(pipeline, lambda run: run.decode(scored(run, weights), chain))


def _batches(choices: Trellis) -> Iterator[tuple[int, Trellis]]:
    """A trellis for each batch of sentences, and where its candidates start in the whole."""
    gaps = np.flatnonzero(choices.positions["token"] < 0)[::2]
    for first, last in pairwise([*gaps[:-1:BATCH], gaps[-1]]):
        positions = choices.positions[first : last + 2].copy()
        offset = int(positions["first"][0])
        candidates = choices.candidates[offset : positions["first"][-1] + 1].copy()
        positions["first"] = positions["best"] = positions["first"] - offset
        candidates["position"] -= first
        yield offset, Trellis(positions, candidates)


def _cells(chain: ChainLesson, candidates: Array) -> Array:
    """For each of some candidates, where the weights are that add up to its score."""
    places, columns, _, evidence = chain.features
    own = evidence[candidates]
    starts = np.hstack([places[chain.choices.candidates["position"][candidates]], own])
    return np.hstack([own, *(starts + column[:, None] for column in columns[candidates].T)])

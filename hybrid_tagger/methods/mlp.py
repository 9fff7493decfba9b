"""A small neural network: one hidden layer over a word's features and its candidates' shares."""

from pathlib import Path
from typing import Any

import numpy as np
from scipy import sparse
from scipy.special import softmax

from hybrid_tagger.decoding import templates
from hybrid_tagger.decoding.trellis import Trellis
from hybrid_tagger.engines import Engine
from hybrid_tagger.lattice.layout import Array
from hybrid_tagger.methods.choices import hashed_features, keep_likeliest, look_up, stored_numbers
from hybrid_tagger.methods.lesson import Lesson
from hybrid_tagger.pack.model_file import checking, read_model, write_model
from hybrid_tagger.pipeline import Pipeline, Run

#: The hidden layer finds the combinations for itself, so it is given only features of one word.
FEATURES = [
    *(name for name in templates.listed(templates.FOR_TAGS) if len(name.split()) == 1),
    *("usual@-1", "usual@0", "usual@1", "known@0 frequency@0", "shape@-1", "shape@0", "shape@1"),
    *("morphemes@-1", "morphemes@1", "repeated@-2 repeated@2"),
]
#: How many of the commonest feature values are inputs.
INPUTS = 16_000
HIDDEN, EPOCHS, RATE = 64, 5, 0.002
#: The share of the inputs that each epoch leaves out.
DROPOUT = 0.25


def learn(lesson: Lesson, stored: Path) -> None:
    """Train with scikit-learn, and store the two layers as plain arrays."""
    from sklearn.neural_network import MLPClassifier

    run, names = lesson.corpus.run(), lesson.corpus.pipeline.pack.tagset.names
    choices = run.lay_out()
    open_ = choices.positions["count"] > 1
    # With nothing in doubt there would be nothing to learn from.
    open_ = open_ if open_.any() else choices.positions["token"] >= 0
    places = hashed_features(run, choices, FEATURES)
    values, counts = np.unique(places[open_], return_counts=True)
    keys = np.sort(values[np.argsort(-counts, kind="stable")[: min(INPUTS, sum(counts > 1))]])
    inputs = _inputs(run, choices, places, keys, np.arange(len(names)), len(names))[open_]
    tags, random = lesson.corpus.gold[choices.positions["token"][open_]], np.random.default_rng(0)
    batch = min(len(tags), int(np.clip(len(tags) // 100, 16, 512)))
    network = MLPClassifier((HIDDEN,), batch_size=batch, random_state=0, learning_rate_init=RATE)
    for epoch in range(EPOCHS):
        thinned = inputs.copy()
        thinned.data *= (random.random(inputs.nnz) >= DROPOUT) / (1 - DROPOUT)
        # With two classes or fewer, the output would not be a softmax.
        network.partial_fit(thinned, tags, classes=np.arange(len(names) + 2))
        lesson.progress(epoch + 1, EPOCHS)
    layers = [np.vstack(pair) for pair in zip(network.coefs_, network.intercepts_, strict=True)]
    hidden, output = (layer.astype(np.float16) for layer in layers)
    arrays = {"keys": keys, "hidden": hidden, "output": output}
    write_model(stored, {"features": FEATURES, "tags": names}, arrays)


def load(pipeline: Pipeline, stored: Path) -> Engine:
    """The stored network, choosing among the candidates. A layer's last row is its bias."""
    header, arrays = read_model(stored)
    with checking(stored):
        features, keys, size = header["features"], arrays["keys"], len(header["tags"])
        templates.compiled(features)
        numbers = stored_numbers(pipeline.pack.tagset, header["tags"])
        hidden = arrays["hidden"].astype(np.float32).reshape(len(keys) + size + 3, -1)
        output = arrays["output"].astype(np.float32).reshape(hidden.shape[1] + 1, size + 2)

    def decide(run: Run) -> None:
        choices = run.lay_out()
        inputs = _inputs(run, choices, hashed_features(run, choices, features), keys, numbers, size)
        active = (inputs @ hidden[:-1] + hidden[-1]).clip(min=0)
        shares = softmax(active @ output[:-1] + output[-1], axis=1)
        own = shares[choices.candidates["position"], numbers[choices.candidates["tag"]]]
        keep_likeliest(run, choices, own + 1e-12)

    return Engine(pipeline, decide)


def _inputs(
    run: Run, choices: Trellis, places: Array, keys: Array, numbers: Array, tags: int
) -> Any:
    """A row for each position: a column for each key and tag, and one for any other of either."""
    candidates, columns = choices.candidates, look_up(keys, places).ravel()
    starts, size = np.arange(0, places.size + 1, places.shape[1]), len(places)
    present = sparse.csr_array((columns < len(keys), columns, starts), (size, len(keys) + 1))
    cells = candidates["position"], numbers[candidates["tag"]]
    shares = 2 * np.sqrt(run.arrays.rows["share"][candidates["row"]])
    offered = sparse.csr_array((shares, cells), (size, tags + 1))
    return sparse.hstack([present, offered], "csr", np.float32)

"""A bigram HMM trained by Baum-Welch. It sees the analyser's candidates, and no tag or count.

A common word has emissions of its own. Rarer ones share those of their ambiguity scheme.
"""

from pathlib import Path

import numpy as np

from hybrid_tagger.decoding import viterbi
from hybrid_tagger.decoding.trellis import Trellis
from hybrid_tagger.engines import Engine
from hybrid_tagger.lattice.layout import FACTS, FORM, Array
from hybrid_tagger.methods.choices import drop_long_shots, edges, look_up, owners, stored_numbers
from hybrid_tagger.methods.lesson import Lesson
from hybrid_tagger.pack.model_file import checking, read_model, write_model
from hybrid_tagger.pipeline import Pipeline, Run

ROUNDS = 8
#: A word that the text has this often is common.
COMMON = 5
#: Every count starts from this, so that nothing becomes impossible.
SMOOTHING = 0.1


def learn(lesson: Lesson, stored: Path) -> None:
    """Re-estimate transitions and emissions, starting from the words that have one candidate."""
    pipeline, text = lesson.corpus.pipeline, lesson.untagged
    run = pipeline.begin(text) if text else lesson.corpus.run()
    forms, counts = np.unique(run.arrays.facts[run.tokens["type"], FORM], return_counts=True)
    common, size = forms[counts >= COMMON], len(pipeline.pack.tagset) + 1
    choices, pairs = _observed(run, common)
    positions, candidates = choices
    keys, firsts, emitted = np.unique(pairs, return_index=True, return_inverse=True)
    labels = candidates["label"] = candidates["tag"] + 1
    before, after = edges(choices)
    steps, cells = candidates["position"][after], labels[before] * size + labels[after]
    states = 1 / positions["count"][candidates["position"]]
    moves = ((states[before] == 1) & (states[after] == 1)).astype(float)
    for done in range(ROUNDS + 1):
        transitions = np.bincount(cells, moves, size * size).reshape(size, size) + SMOOTHING
        transitions /= transitions.sum(axis=1, keepdims=True)
        emissions = np.bincount(emitted, states) + SMOOTHING
        emissions /= np.bincount(labels[firsts], emissions)[labels[firsts]]
        if done == ROUNDS:
            break
        candidates["potential"], chain = emissions[emitted], viterbi.first_order(transitions)
        viterbi.all_marginals(choices, chain, paths := viterbi.make_paths(choices, chain))
        paths.ahead[0] = 1
        onward = candidates["potential"] * paths.behind
        moves = paths.ahead[before] * transitions.flat[cells] * onward[after]
        moves /= np.bincount(steps, moves)[steps]
        states = candidates["marginal"]
        lesson.progress(done + 1, ROUNDS)
    arrays = {"common": common, "keys": keys, "emissions": emissions, "transitions": transitions}
    write_model(stored, {"tags": pipeline.pack.tagset.names}, arrays)


def load(pipeline: Pipeline, stored: Path) -> Engine:
    """The stored model. What it never met is given its least emission."""
    header, arrays = read_model(stored)
    with checking(stored):
        size, common, keys = len(header["tags"]) + 1, arrays["common"], arrays["keys"]
        labels = np.append(stored_numbers(pipeline.pack.tagset, header["tags"]) + 1, 0)
        transitions = arrays["transitions"].reshape(size, size)
        chain = viterbi.first_order(np.pad(transitions, (0, 1), constant_values=1 / size))
        emissions = np.append(arrays["emissions"].reshape(len(keys)), arrays["emissions"].min())

    def decide(run: Run) -> None:
        choices, pairs = _observed(run, common)
        choices.candidates["label"] = labels[choices.candidates["tag"]]
        choices.candidates["potential"] = emissions[look_up(keys, pairs)]
        run.decode(choices, chain)

    return Engine(pipeline, decide)


def _observed(run: Run, common: Array) -> tuple[Trellis, Array]:
    """A run's likely tags, and for each a hash of the tag with its word or scheme."""
    drop_long_shots(run)
    choices, facts, types = run.lay_out(), run.arrays.facts, run.tokens["type"]
    forms, schemes = facts[types, FORM], facts[types, FACTS.index("scheme")]
    seen = np.append(np.where(np.isin(forms, common), forms, schemes), 0)
    return choices, seen[owners(choices)] ^ np.append(run.arrays.tags, 0)[choices.candidates["tag"]]

"""Memory-based tagging: a word takes the vote of the most similar cases in the corpus.

Cases are compared only with those of the same word or, for a rarer word, of the same scheme. The
distance is the number of features that differ, each weighted by what it tells of the tag.
"""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

import numpy as np
from sklearn.metrics import mutual_info_score
from sklearn.neighbors import NearestNeighbors

from hybrid_tagger.decoding import templates
from hybrid_tagger.engines import Engine
from hybrid_tagger.lattice.layout import Array
from hybrid_tagger.methods.choices import hashed_features, keep_likeliest, look_up, stored_numbers
from hybrid_tagger.methods.lesson import Lesson
from hybrid_tagger.pack.model_file import checking, read_model, write_model
from hybrid_tagger.pipeline import Pipeline, Run

#: The first two say where a case is filed.
FEATURES = templates.listed("""
    form@0, scheme@0 known@0, usual@0 habit@0, suffix-2@0, shape@0 frequency@0, form@-1, form@1,
    usual@-1, usual@1, usual-UPOS@-1, usual-UPOS@1, scheme@-1, scheme@1, usual@-2, usual@2,
    morphemes@-1, morphemes@1, lemma@1
""")
NEIGHBOURS = 15
#: A word with this many cases has a file of its own.
COMMON = 150
#: A vote fades by this power of e for each whole of the features' weight that differs.
FADING = 10
#: The votes that a word's share of each tag is worth, beside the nearest case's one.
PRIOR = 0.5
#: A word that has its usual tag this often is not worth a search.
SURE = 0.99


def learn(lesson: Lesson, stored: Path) -> None:
    """Store every case that had a choice, and the features' weights in each file of cases."""
    run = lesson.corpus.run()
    choices = run.lay_out()
    open_ = choices.positions["count"] > 1
    cases = hashed_features(run, choices, FEATURES)[open_]
    tags = lesson.corpus.gold[choices.positions["token"][open_]]
    forms, counts = np.unique(cases[:, 0], return_counts=True)
    common = forms[counts >= COMMON]
    files = list(_filed(cases, common))
    overall, weights = _gain_ratios(cases, tags), []
    for _, rows in files:
        weights.append(_gain_ratios(cases[rows], tags[rows]) if len(rows) >= COMMON else overall)
        lesson.progress(len(weights), len(files))
    arrays = {"cases": cases, "tags": tags, "common": common, "weights": np.array(weights)}
    header = {"features": FEATURES, "tags": run.pipeline.pack.tagset.names}
    write_model(stored, header, arrays)


def load(pipeline: Pipeline, stored: Path) -> Engine:
    """The stored cases. A word with no file of cases gets its commonest tag."""
    header, arrays = read_model(stored)
    with checking(stored):
        features, common = header["features"], arrays["common"]
        tags = arrays["tags"].clip(0, len(header["tags"]))
        cases = arrays["cases"].reshape(len(tags), len(templates.compiled(features)))
        numbers = stored_numbers(pipeline.pack.tagset, header["tags"])
        pairs = zip(_filed(cases, common), arrays["weights"], strict=True)
        files = {name: (rows, weights.reshape(len(features))) for (name, rows), weights in pairs}

    @cache
    def searcher(name: int) -> NearestNeighbors:
        rows, weights = files[name]
        search = NearestNeighbors(n_neighbors=min(NEIGHBOURS, len(rows)), algorithm="brute")
        return search.set_params(metric="hamming", metric_params={"w": weights}).fit(cases[rows])

    def decide(run: Run) -> None:
        choices = run.lay_out()
        positions, candidates = choices
        shares = run.arrays.rows["share"][candidates["row"]]
        open_ = np.flatnonzero((positions["count"] > 1) & (shares[positions["first"]] < SURE))
        asked = hashed_features(run, choices, features)[open_]
        votes = np.zeros((len(positions), len(header["tags"]) + 1), np.float32)
        for name, rows in _filed(asked, common):
            if name in files:
                distances, nearest = searcher(name).kneighbors(asked[rows])
                strengths = np.exp(FADING * (distances[:, :1] - distances))
                np.add.at(votes, (open_[rows, None], tags[files[name][0][nearest]]), strengths)
        own = votes[candidates["position"], numbers[candidates["tag"]]]
        keep_likeliest(run, choices, own + PRIOR * shares + 1e-6)

    return Engine(pipeline, decide)


def _filed(cases: Array, common: Array) -> Iterator[tuple[int, Array]]:
    """Each file's name, and the rows that belong in it."""
    names = np.where(look_up(common, cases[:, 0]) < len(common), cases[:, 0], cases[:, 1])
    order = np.argsort(names, kind="stable")
    found, firsts = np.unique(names[order], return_index=True)
    return zip(found.tolist(), np.split(order, firsts[1:]), strict=False)


def _gain_ratios(cases: Array, tags: Array) -> Array:
    """Each feature's information about the tag, over its own entropy."""
    ratios = [
        mutual_info_score(values, tags) / (1 + mutual_info_score(values, values))
        for values in (cases.T if len(cases) else ())
    ]
    return np.array(ratios) + 1e-6

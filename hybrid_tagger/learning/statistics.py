"""Training a pack's model: the CRF, the chooser of readings and the HMM."""

from collections import Counter
from functools import cache, partial
from typing import Any

import numpy as np

from hybrid_tagger.decoding import templates, trellis
from hybrid_tagger.decoding.hmm import Hmm
from hybrid_tagger.decoding.linear import list_features
from hybrid_tagger.decoding.model import READINGS, TAGS, Model
from hybrid_tagger.decoding.trellis import Trellis
from hybrid_tagger.lattice.layout import FORM, Array
from hybrid_tagger.learning.jackknife import Jackknife, Progress
from hybrid_tagger.learning.linear import Schedule, fit, quantised, trust_shares
from hybrid_tagger.morphology.parses import conflicts, feats_of
from hybrid_tagger.pipeline import Run

SCHEDULES = {TAGS: Schedule(12, 0.07, 0.2, 0.2, 0.9), READINGS: Schedule(4, 0.1, 0.1, 0.3)}
#: Adapting takes small steps, so that what was learned from a large corpus is not lost.
ADAPTING = Schedule(6, 0.012, 0.2, 2.0)
#: At the start of training, a tag half as likely for a word scores this much less.
LEXICON_TRUST = 0.1
#: How many of the commonest words have states of their own in the HMM.
WORDS_WITH_STATES = 150


def blank_model(corpus: Jackknife, base: Model | None) -> Model:
    """A model with room for the corpus's tags and features, and the weights of `base` if any."""
    tagset = corpus.pipeline.pack.tagset
    header: dict[str, Any] = {
        "tags": [],
        "values": [],
        "linear": {},
        **(base.header if base else {}),
    }
    tags = [tagset.names[tag] for tag, _ in Counter(corpus.gold.tolist()).most_common()]
    values = {
        pair for feats in {each.feats for each in corpus.annotations} for pair in feats_of(feats)
    }
    header["tags"] = list(dict.fromkeys([*header["tags"], *tags]))
    header["values"] = list(dict.fromkeys([*header["values"], *sorted(map("=".join, values))]))
    # Even a small corpus gets a large table, or unseen features would land on others' weights.
    bits = 21 if len(corpus.gold) < 1 << 16 else 22
    header["linear"] = {
        TAGS: {"templates": templates.listed(templates.FOR_TAGS), "bits": bits, "scale": 1},
        READINGS: {
            "templates": templates.listed(templates.FOR_READINGS),
            "bits": bits - 2,
            "scale": 1,
        },
    } | {name: dict(settings) for name, settings in header["linear"].items()}
    model, size = Model(corpus.pipeline.pack, header, {}), len(header["tags"]) + 1
    shapes = {name: ((1 << each["bits"]) + model.width,) for name, each in header["linear"].items()}
    for name, shape in (shapes | {"transitions": (size, size)}).items():
        model.arrays[name] = np.zeros(shape, np.int8 if name in shapes else np.float32)
        if base:
            model.arrays[name][tuple(map(slice, base.arrays[name].shape))] = base.arrays[name]
    return model


def learn_model(corpus: Jackknife, base: Model | None, progress: Progress) -> Model:
    """Train a model, or go on from `base`."""
    model, run = blank_model(corpus, base), corpus.learnable_run()
    choices = run.lay_out()
    tokens = choices.positions["token"][choices.candidates["position"]]
    right = (choices.candidates["tag"] == corpus.gold[tokens]) | (tokens < 0)
    schedule = ADAPTING if base else SCHEDULES[TAGS]
    # The more often a feature comes up, the smaller each step should be.
    schedule = schedule._replace(rate=schedule.rate * min(1, 20_000 / len(corpus.gold)) ** 0.2)
    _fit(model, TAGS, run, choices, right, schedule, partial(progress, "Training the CRF"))
    run.give([(tag,) for tag in corpus.gold.tolist()])
    run.settle()
    run.apply(run.grammar.roles)
    readings = trellis.lay_out(run.arrays, run.state, True)
    right, schedule = (
        _right_readings(corpus, run, readings),
        ADAPTING if base else SCHEDULES[READINGS],
    )
    _fit(model, READINGS, run, readings, right, schedule, partial(progress, "Learning features"))
    model.arrays |= _hmm_counts(corpus, run, model, base)
    return model


def _fit(
    model: Model,
    name: str,
    run: Run,
    choices: Trellis,
    right: Array,
    schedule: Schedule,
    progress: Any,
) -> None:
    linear = model.linear(name)
    features = list_features(run.arrays, run.state, choices, linear)
    transitions = model.arrays["transitions"] if name == TAGS else np.zeros((1, 1), np.float32)
    choices.candidates["label"] *= name == TAGS
    start = linear.weights * np.float32(linear.scale), transitions
    if name == TAGS and not start[0].any():
        trust_shares(start[0], linear.mask, LEXICON_TRUST)
    weights, transitions[:] = fit(choices, features, right, start, schedule, progress)
    model.arrays[name], model.header["linear"][name]["scale"] = quantised(weights)


def _right_readings(corpus: Jackknife, run: Run, readings: Trellis) -> Array:
    """Mark each token's readings that come closest to what the corpus states."""
    vocabulary, (positions, candidates) = corpus.pipeline.vocabulary, readings
    lemmas = list({each.lemma for each in corpus.annotations})
    keys = dict(zip(lemmas, vocabulary.pack.spelling.keys(lemmas), strict=True))

    @cache
    def closeness(bundle: int, feats: str) -> float:
        own, gold = vocabulary.bundles[bundle].feats, feats_of(feats)
        return len(own & gold) - conflicts(own, gold) - 0.1 * len(own - gold) * bool(gold)

    scores, open_ = np.zeros(len(candidates)), positions["count"][candidates["position"]] > 1
    tokens = positions["token"][candidates["position"][open_]]
    rows = run.arrays.rows[candidates["row"][open_]][["bundle", "recipe"]].tolist()
    annotations = (corpus.annotations[at] for at in tokens.tolist())
    scores[open_] = [
        closeness(bundle, gold.feats)
        + 3 * (vocabulary.recipes[recipe].lemma(vocabulary.keys[word]) == keys[gold.lemma])
        for (bundle, recipe), word, gold in zip(
            rows, run.tokens["type"][tokens].tolist(), annotations, strict=True
        )
    ]
    return scores >= np.maximum.reduceat(scores, positions["first"])[candidates["position"]] - 1e-6


def _hmm_counts(corpus: Jackknife, run: Run, model: Model, base: Model | None) -> dict[str, Array]:
    forms, tags = run.arrays.facts[run.tokens["type"], FORM], model.labels[corpus.gold]
    old = np.zeros((0, 4), np.int64)
    if base:
        states, old = base.arrays["states"], base.arrays["trigrams"].astype(np.int64)
        old[:, :3] += (old[:, :3] > len(base.tags)) * (len(model.tags) - len(base.tags))
    else:
        commonest = Counter(forms.tolist()).most_common(WORDS_WITH_STATES)
        frequent = np.isin(forms, [form for form, times in commonest if times >= 60])
        pairs, counts = np.unique(
            np.column_stack([forms, tags])[frequent], axis=0, return_counts=True
        )
        states = pairs[counts >= 5]
    labels = Hmm(old, states, model.labels, len(model.tags), order=1).labels(forms, corpus.gold)
    tokens = run.lay_out().positions["token"]
    chain = np.where(tokens >= 0, labels[tokens], 0)
    windows = np.lib.stride_tricks.sliding_window_view(chain, 3)
    trigrams = np.column_stack(np.unique(windows, axis=0, return_counts=True))
    return {"states": states, "trigrams": np.vstack([old, trigrams]).astype(np.int32)}

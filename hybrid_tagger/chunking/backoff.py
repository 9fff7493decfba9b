"""The linear model that answers where a chunk tree is unsure. It runs on the tagger's kernels."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from hybrid_tagger.chunking.grammar import BOUNDARIES, PHRASES
from hybrid_tagger.decoding import templates
from hybrid_tagger.decoding.linear import Linear
from hybrid_tagger.decoding.offers import blank_trellis
from hybrid_tagger.decoding.trellis import Trellis
from hybrid_tagger.lattice.layout import FACTS, FORM, ROW, Array, Tokens, Words, text_hash
from hybrid_tagger.lattice.vocabulary import Vocabulary
from hybrid_tagger.text.sentence import format_feats

#: Facts of a token, beside those of its type. The last six describe the chunk that it heads.
OWN_FACTS = ("entry", "upos", "reading", "first-tag", "last", "before", "after", "after-tag", "far")

TEMPLATES = {
    BOUNDARIES: """
        entry@0, entry@-1 entry@0, entry@0 entry@1, tag@-1 tag@0, tag@-2 tag@-1 tag@0,
        tag@-1 tag@0 tag@1, tag@0 tag@1 tag@2, upos@-3 upos@-2 upos@-1, upos@1 upos@2 upos@3,
        form@0, form@-1, form@1, form@-2, form@2, lemma@0, lemma@-1, lemma@1,
        form@-1 form@0, form@0 form@1, form@-2 form@-1, form@-1 form@1, form@-1 lemma@1,
        form@-1 tag@0, tag@-1 form@0, upos@-1 upos@0 form@1, form@-2 upos@-1 upos@0,
        form@-1 upos@0 upos@1, upos@-1 form@0 upos@1, upos@-2 form@-1 upos@0, form@-1 upos@0 form@1,
        upos@0 upos@1 form@2, upos@-1 upos@0 lemma@1, usual@-1 usual@0, scheme@-1 upos@0,
        upos@-1 scheme@0, usual@-1 usual@0 usual@1, suffix-2@-1 tag@-1 upos@0,
        suffix-3@-1 upos@0, upos@-1 suffix-2@0 upos@0, upos@-1 suffix-3@0,
        reading@-1 upos@-1 upos@0, upos@-1 upos@0 reading@0, reading@-1 reading@0 entry@0,
        classes@-1 upos@0, upos@-1 classes@0, classes@-1 classes@0, shape@-1 shape@0 entry@0,
        frequency@-1 frequency@0 entry@0, repeated@-2 repeated@-1 repeated@1, form@-1 tag@1 tag@2
    """,
    PHRASES: """
        entry@0, tag@0, form@0, lemma@0, usual@0 tag@0, scheme@0, suffix-2@0 entry@0,
        morphemes@0 entry@0, reading@0 entry@0, classes@0, first-tag@0 tag@0, last@0 entry@0,
        last@0 morphemes@0, form@0 last@0, before@0 entry@0, before@0 morphemes@0, after@0 entry@0,
        after@0 morphemes@0, after@0 last@0, after@0 form@0, after-tag@0 entry@0,
        after-tag@0 morphemes@0 last@0, after-tag@0 far@0 entry@0, after@0 far@0 morphemes@0,
        form@1 morphemes@0, form@1 form@2, form@-1 form@0, tag@-1 tag@0 tag@1, lemma@1 entry@0,
        tag@1 tag@2 tag@3, form@-2 morphemes@0, reading@1 entry@0, after-tag@0 form@0
    """,
}


class Choices(NamedTuple):
    """The linear kernels' first three arguments, for choosing a label at each of some tokens.

    Each token is a type of its own, and each label a reading.
    """

    words: Words
    state: Tokens
    trellis: Trellis

    @property
    def best(self) -> Array:
        """The label that was chosen at each token."""
        positions, candidates = self.trellis
        return candidates["tag"][positions["best"][positions["token"] >= 0]]


def token_facts(vocabulary: Vocabulary, state: Tokens, starts: Array | None = None) -> Array:
    """A row of facts for each tagged token. `starts` marks the chunks' first words, once known."""
    tokens, words = state.tokens, vocabulary.arrays
    facts = np.zeros((len(tokens), len(FACTS) + len(OWN_FACTS)), np.int64)
    facts[:, : len(FACTS)] = words.facts[tokens["type"]]
    own = dict(zip(OWN_FACTS, facts[:, len(FACTS) :].T, strict=True))
    own["upos"][:] = hashes([tag.coarse for tag in vocabulary.pack.tagset])[tokens["tag"]]
    bundles, numbers = np.unique(words.rows["bundle"][tokens["row"]], return_inverse=True)
    feats = [format_feats(dict(vocabulary.bundles[each].feats)) for each in bundles.tolist()]
    own["reading"][:] = hashes(feats)[numbers]
    if starts is not None:
        edges, chunk = np.append(np.flatnonzero(starts), len(tokens)), np.cumsum(starts) - 1
        first, end = edges[chunk], edges[chunk + 1]
        forms, tags = facts[:, FORM], words.tags[tokens["tag"]]
        for name, column, at in (
            *(("first-tag", tags, first), ("last", forms, end - 1), ("before", forms, first - 1)),
            *(("after", forms, end), ("after-tag", tags, end), ("far", tags, end + 1)),
        ):
            inside = (tokens["start"] <= at) & (at < tokens["end"])
            own[name][:] = column.take(at, mode="clip") * inside
    return facts


def hashes(names: Sequence[str]) -> Array:
    """Names as facts."""
    return np.array(list(map(text_hash, names)), np.int64)


def lay_out(words: Words, state: Tokens, facts: Array, at: Array, labels: int) -> Choices:
    """Offer every label at the tokens `at`."""
    # Training takes its steps between pairs of empty positions, as it does between sentences.
    tokens = np.insert(at, np.repeat([*range(0, len(at), 16), len(at)], 2), -1)
    trellis = blank_trellis(tokens, np.where(tokens < 0, 1, labels))
    trellis.candidates["tag"] = trellis.candidates["row"]
    rows, typed = np.zeros(labels, ROW), state.tokens.copy()
    rows["tag"], typed["type"] = range(labels), np.arange(len(typed))
    own = words._replace(facts=facts, rows=rows)
    return Choices(own, state._replace(tokens=typed), trellis)


def linear_model(settings: Mapping[str, Any], weights: Array) -> Linear:
    """A stored model. Kernels check no bounds, so its sizes are checked here."""
    labels, places = len(settings["labels"]), 1 << min(int(settings["bits"]), 31)
    if not labels or weights.shape != (places + labels + 1,) or weights.dtype != np.int8:
        raise ValueError("the weights have the wrong size")
    columns = np.array([(0, label, label) for label in range(1, labels + 1)], np.int32)
    compiled = templates.compiled(settings["templates"], OWN_FACTS)
    no_values = np.zeros(0, np.int32)
    return Linear(compiled, weights, columns, no_values, 0, places - 1, float(settings["scale"]))

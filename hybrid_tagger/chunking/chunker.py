"""Finding the chunks of tagged tokens: first the boundaries, then each chunk's head and label."""

from collections.abc import Sequence
from itertools import compress, pairwise
from typing import Any

import numpy as np

from hybrid_tagger.chunking import backoff
from hybrid_tagger.chunking.grammar import BOUNDARIES, CONTINUES, OUTSIDE, PHRASES, EntryList
from hybrid_tagger.decoding import linear
from hybrid_tagger.lattice.layout import FACTS, Array, Tokens
from hybrid_tagger.pack.loader import read_sections
from hybrid_tagger.pack.model_file import MODEL, checking, read_model
from hybrid_tagger.pipeline import Pipeline
from hybrid_tagger.text.sentence import Chunk

FOLDER, TREES = "chunker", "trees.yaml"
#: A leaf that is less reliable than this leaves its word to the backoff.
TRUST = 0.995


class Chunker:
    """A pack's chunk grammar, with what it has learned for its doubtful entries."""

    def __init__(self, pipeline: Pipeline) -> None:
        self._vocabulary, learned = pipeline.vocabulary, pipeline.pack.learned
        folder = learned.rules / FOLDER if learned else None
        #: The learned trees and, by section, the backoff and its settings.
        self.trees, self.models, self.settings, labels = [], {}, dict[str, Any](), {}
        if folder and folder.is_dir():
            self.trees = read_sections(folder / TREES).get("chunk_trees", [])
            self.settings, arrays = read_model(folder / MODEL)
            with checking(folder / MODEL):
                for name, weights in arrays.items():
                    self.models[name] = backoff.linear_model(self.settings[name], weights)
                    labels[name] = list(map(str, self.settings[name]["labels"]))
        self.lists = {
            name: EntryList(pipeline, name, self.trees, labels.get(name, ()))
            for name in (BOUNDARIES, PHRASES)
        }

    def chunks(self, state: Tokens, lengths: Sequence[int]) -> list[list[Chunk]]:
        """The chunks of each of a finished run's sentences."""
        boundaries, phrases = self.lists[BOUNDARIES], self.lists[PHRASES]
        starts = state.tokens["start"] == np.arange(len(state.tokens))
        inner = np.flatnonzero(~starts)
        answers = self._answers(BOUNDARIES, state, boundaries.fitting(state), inner)
        starts[inner] = answers != boundaries.number(CONTINUES)
        entries, firsts = phrases.fitting(state), np.flatnonzero(starts)
        heads = heads_of(entries, firsts)
        labels = np.array(phrases.labels, object)[
            self._answers(PHRASES, state, entries, heads, starts)
        ]
        origins, labelled = state.tokens["start"][firsts], labels != OUTSIDE
        spans = (np.stack([firsts, np.append(firsts, len(starts))[1:], heads]) - origins).tolist()
        chunks = list(map(Chunk._make, compress(zip(labels, *spans, strict=True), labelled)))
        cuts = np.searchsorted(firsts[labelled], np.cumsum([0, *lengths])).tolist()
        return [chunks[first:last] for first, last in pairwise(cuts)]

    def facts(self, section: str, state: Tokens, entries: Array, starts: Array | None) -> Array:
        """What the backoff knows of each token, given the entry that fits it."""
        facts = backoff.token_facts(self._vocabulary, state, starts)
        names = [name for _, name in self.lists[section].schemes]
        facts[:, len(FACTS)] = backoff.hashes(names)[entries]
        return facts

    def _answers(
        self, section: str, state: Tokens, entries: Array, at: Array, starts: Array | None = None
    ) -> Array:
        """At some tokens, what the entry states or, if it is doubtful, its tree or the backoff."""
        listed, own = self.lists[section], entries[at]
        if not (model := self.models.get(section)):
            return listed.stated[own]
        leaves = listed.answers(state, at, own, TRUST)
        answers = np.where(listed.trees[own] < 0, listed.stated[own], leaves)
        if (unsure := answers < 0).any():
            facts, words = self.facts(section, state, entries, starts), self._vocabulary.arrays
            choices = backoff.lay_out(words, state, facts, at[unsure], len(model.tags))
            linear.score(*choices, model)
            answers[unsure] = choices.best
        return answers


def heads_of(entries: Array, firsts: Array) -> Array:
    """Each chunk's head: the last of its words that fit the earliest entry."""
    size = len(entries)
    return size - 1 - np.minimum.reduceat(entries * size + np.arange(size)[::-1], firsts) % size

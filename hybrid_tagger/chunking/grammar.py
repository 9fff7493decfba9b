"""The `boundaries` and `phrases` sections and their learned trees, compiled for the matcher."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from hybrid_tagger.compiled import kernel
from hybrid_tagger.lattice.layout import Array, Tokens, Words
from hybrid_tagger.pipeline import Pipeline
from hybrid_tagger.rules.definitions import read_query
from hybrid_tagger.rules.layout import EVENT, NOWHERE, Code
from hybrid_tagger.rules.matcher import matches
from hybrid_tagger.rules.program import Program

BOUNDARIES, PHRASES = "boundaries", "phrases"
#: The key in which each section's entries give their answer.
ANSWERS = {BOUNDARIES: "chunk", PHRASES: "label"}
STARTS, CONTINUES = "starts", "continues"
#: The label of words that belong to no chunk.
OUTSIDE = "_"
#: What holds where no entry fits.
_OTHERWISE: dict[str, Any] = {"id": "(other)", "chunk": STARTS, "label": OUTSIDE, "doubtful": True}
_UNTRACED = np.zeros(0, EVENT)


class EntryList:
    """One of the two sections, read as IF, ELSE IF, with a tree for each doubtful entry.

    Answers are numbered as in `labels`, which starts with those that a model has learned.
    """

    def __init__(
        self,
        pipeline: Pipeline,
        section: str,
        trees: Sequence[Any] = (),
        labels: Sequence[str] = (),
    ) -> None:
        self.entries, self.labels = [*pipeline.pack[section], _OTHERWISE], list(labels)
        self.program = program = Program(pipeline.vocabulary, pipeline.grammar.settable)
        for entry in self.entries:
            with pipeline.pack.checking(entry):
                program.add(read_query(entry))
        self.stated = np.array([self.number(entry[ANSWERS[section]]) for entry in self.entries])
        self.doubtful = np.array([bool(entry.get("doubtful")) for entry in self.entries])
        self.schemes = [[section, str(entry["id"])] for entry in self.entries]
        #: The first branch of each entry's tree, or -1.
        self.trees = np.full(len(self.entries), -1)
        for tree in trees:
            if (scheme := list(tree["scheme"]))[:1] == [section]:
                first = program.add_branches(scheme[-1], tree["branches"], self.number)
                self.trees[[scheme == own for own in self.schemes]] = first
        self.trees[~self.doubtful] = -1
        program.finish()
        program.code.rules["no"][: len(self.entries) - 1] = range(1, len(self.entries))

    def number(self, label: str) -> int:
        """An answer's number."""
        if label not in self.labels:
            self.labels.append(str(label))
        return self.labels.index(label)

    def fitting(self, state: Tokens) -> Array:
        """For each token, the first entry that fits it."""
        return self._walk(state, np.arange(len(state.tokens)), np.zeros(len(state.tokens), int))

    def leaves(self, state: Tokens, positions: Array, entries: Array) -> Array:
        """The leaves that some tokens reach in their entries' trees, or -1."""
        return self._walk(state, positions, self.trees[entries])

    def answers(self, state: Tokens, positions: Array, entries: Array, least: float) -> Array:
        """What those leaves answer, or -1 where they are less reliable than this."""
        reached = self.leaves(state, positions, entries)
        leaves = self.program.code.rules[["tag", "reliability"]][reached]
        return np.where((reached >= 0) & (leaves["reliability"] >= least), leaves["tag"], -1)

    def _walk(self, state: Tokens, positions: Array, branches: Array) -> Array:
        program = self.program
        program.catch_up()
        _descend(program.code, program.vocabulary.arrays, state, positions, branches, _UNTRACED)
        return branches


@kernel
def _descend(
    code: Code, words: Words, state: Tokens, positions: Array, branches: Array, log: Array
) -> None:
    """Move each token's branch on to the leaf that it reaches, or to -1."""
    for index, at in enumerate(positions):
        while branches[index] >= 0:
            rule = code.rules[branches[index]]
            if matches(code, words, state, branches[index], at, log) == NOWHERE:
                branches[index] = rule.no
            elif rule.yes >= 0:
                branches[index] = rule.yes
            else:
                break

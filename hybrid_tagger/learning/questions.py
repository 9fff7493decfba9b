"""The conditions that a learner of rules may ask, drawn from the tokens to be told apart."""

import json
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np

from hybrid_tagger.lattice.layout import Array
from hybrid_tagger.pack.sections import HABITS, SHAPES
from hybrid_tagger.pipeline import Run
from hybrid_tagger.rules.definitions import Rule

Condition = dict[str, Any]


class Questions:
    """Finds conditions worth asking about some of a run's tokens, and the matcher's answers.

    They look at the run as it stands, at most `window` words to either side.
    """

    def __init__(self, run: Run, window: int = 2) -> None:
        self._run, vocabulary = run, run.pipeline.vocabulary
        tagset, words = vocabulary.pack.tagset, run.arrays
        types, self._of_token = np.unique(run.tokens["type"], return_inverse=True)
        keys = [vocabulary.keys[word] for word in types.tolist()]
        rows = words.rows[run.tokens["first_row"][np.unique(self._of_token, return_index=True)[1]]]
        usual = [tagset[tag] for tag in rows["tag"].tolist()]
        bundles = [vocabulary.bundles[bundle] for bundle in rows["bundle"].tolist()]
        recipes = [vocabulary.recipes[recipe] for recipe in rows["recipe"].tolist()]
        lemmas = [recipe.lemma(key) for recipe, key in zip(recipes, keys, strict=True)]
        wide, near = range(-window, window + 1), range(-min(1, window), min(1, window) + 1)
        around = [at for at in wide if at]
        self._kinds: list[tuple[Callable[[str], Condition], Sequence[int], int, Array, Array]] = []
        self._offer(lambda v: {"form": [v]}, wide, 40, keys)
        self._offer(lambda v: {"lemma": [v]}, near, 15, lemmas)
        self._offer(lambda v: {"usual": [v]}, wide, 15, map(str, usual))
        self._offer(lambda v: {"usual": [v]}, around, 8, (tag.coarse for tag in usual))
        self._offer(lambda v: {"tag": [v]}, [at for at in near if at], 12, map(str, usual))
        self._offer(lambda v: {"all": {"tag": [v]}}, around, 10, map(str, usual))
        self._offer(lambda v: {"class": [v]}, near, 8, ("".join(b.classes[:1]) for b in bundles))
        for pick in (slice(1), slice(-1, None)):
            names = ("".join(bundle.morphemes[pick]) for bundle in bundles)
            self._offer(lambda v: {"morpheme": [v]}, near, 8, names)
        for size in (1, 2, 3):
            endings = [key[-size:] if len(key) > size else "" for key in keys]
            self._offer(lambda v: {"suffix": [v]}, [0], 30, endings)
            self._offer(lambda v: {"suffix": [v]}, near if size < 3 else [], 8, endings)
        self._always: list[Condition] = [{"at": at, "edge": True} for at in around]
        self._always += [{"at": at, "known": False} for at in near]
        self._always += [{"at": at, "shape": [shape]} for at in near for shape in SHAPES[:4]]
        self._always += [{"at": at, "habit": list(HABITS[n:])} for at in near for n in (1, 2, 3)]

    def about(self, positions: Array, least: int = 3) -> list[Condition]:
        """Conditions that hold for at least `least` of these tokens, as far as their types tell."""
        found = {
            json.dumps(each): each for each in (*self._always, *self._frequent(positions, least))
        }
        return list(found.values())

    def answers(self, positions: Array, conditions: Sequence[Condition]) -> Array:
        """A row for each token, with a column for each condition."""
        program = self._run.pipeline.compile([Rule(conditions=[each]) for each in conditions])
        return self._run.matches(program, positions)

    def _offer(
        self, test: Callable[[str], Condition], distances: Sequence[int], most: int, values: Any
    ) -> None:
        names, numbers = np.unique(np.array(list(values), object), return_inverse=True)
        self._kinds.append((test, distances, most, names, numbers[self._of_token]))

    def _frequent(self, positions: Array, least: int) -> Iterator[Condition]:
        tokens = self._run.tokens[positions]
        for test, distances, most, names, numbers in self._kinds:
            for at in distances:
                inside = (positions + at >= tokens["start"]) & (positions + at < tokens["end"])
                values, counts = np.unique(numbers[positions[inside] + at], return_counts=True)
                for index in np.argsort(-counts, kind="stable")[
                    : most * (1 + (len(positions) > 5000))
                ]:
                    name = names[values[index]]
                    # In a list of values, a word such as $US would be taken for a set's name.
                    if (
                        counts[index] >= least
                        and name
                        and not (name[0] == "$" and name[1:2].isalpha())
                    ):
                        yield {"at": at, **test(name)}

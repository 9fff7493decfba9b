"""Brill's transformation-based tagger. Each word starts with its commonest tag, and each rule in
turn changes one tag to another in some context, on words that can have that other tag."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from hybrid_tagger.engines import Engine
from hybrid_tagger.errors import TaggerError
from hybrid_tagger.lattice.layout import FIRST_RULE, Array
from hybrid_tagger.learning.questions import Condition, Questions
from hybrid_tagger.learning.storage import write_sections
from hybrid_tagger.methods.choices import owners
from hybrid_tagger.methods.lesson import Lesson
from hybrid_tagger.pack.loader import read_sections
from hybrid_tagger.pipeline import Pipeline, Run
from hybrid_tagger.rules.definitions import Rule, read_query

#: Rules are sought in rounds, each with a lower bar for how many more words they fix than break.
BARS = (256, 64, 16, 8, 4)
#: How many of the most promising conditions are tried together with every other.
BEAM = 40


class Tagging:
    """A run in which each word has one tag, and may change it for another of its candidates."""

    def __init__(self, run: Run) -> None:
        choices, self._tokens = run.lay_out(), run.tokens
        candidates = choices.candidates
        open_ = np.flatnonzero(choices.positions["count"][candidates["position"]] > 1)
        order = open_[np.argsort(candidates["tag"][open_], kind="stable")]
        cuts = np.searchsorted(candidates["tag"][order], range(1, len(run.pipeline.pack.tagset)))
        self._owners = np.split(owners(choices)[order], cuts)
        self._readings = np.split(candidates["readings"][order], cuts)
        run.settle()
        self.tags = self._tokens["tag"]

    def changeable(self, old: int, new: int) -> Array:
        """The tokens that have one tag and could have another."""
        return self._owners[new][self.tags[self._owners[new]] == old]

    def change(self, tokens: Array, new: int) -> None:
        """Give some of those tokens the other tag."""
        readings = self._readings[new][np.searchsorted(self._owners[new], tokens)]
        self._tokens["live"][tokens], self.tags[tokens] = readings, new


def learn(lesson: Lesson, stored: Path) -> None:
    """Learn transformations, and write them in the rule language."""
    run, gold = lesson.corpus.run(), lesson.corpus.gold
    questions, tagging, rules = Questions(run, lesson.window), Tagging(run), list[Any]()
    names = run.pipeline.pack.tagset.names
    for done, bar in enumerate(BARS, 1):
        wrong = tagging.tags != gold
        mistakes = Counter(zip(tagging.tags[wrong].tolist(), gold[wrong].tolist(), strict=True))
        for old, new in (pair for pair, times in mistakes.most_common() if times >= bar):
            at = tagging.changeable(old, new)
            for conditions in _contexts(questions, at[gold[at] == new], at[gold[at] == old], bar):
                # Earlier changes have altered some contexts, so each rule is measured as it runs.
                at = tagging.changeable(old, new)
                at = at[questions.answers(at, conditions).all(axis=1)]
                fixed, broken = np.sum(gold[at] == new), np.sum(gold[at] == old)
                if fixed - broken >= BARS[-1]:
                    tagging.change(at, new)
                    rule: dict[str, Any] = {"id": f"brill-{len(rules) + 1}"}
                    rule |= {"target": {"tag": names[old]}, "if": conditions}
                    rule |= {"select": {"tag": names[new]}}
                    rules.append(rule | {"doc": f"Fixed {fixed} words and broke {broken}."})
        lesson.progress(done, len(BARS))
    write_sections(
        stored, "Brill's transformations, in the order in which they run.", {"rules": rules}
    )


def _contexts(questions: Questions, good: Array, bad: Array, bar: int) -> Iterator[list[Condition]]:
    """In turn, the one or two conditions that take in most good tokens, less the bad ones."""
    if len(good) < bar:
        return
    conditions = questions.about(good, bar)
    fixes, breaks = (questions.answers(each, conditions) for each in (good, bad))
    while True:
        hits, misses = fixes.sum(axis=0), breaks.sum(axis=0)
        firsts = np.argsort(-(hits >= bar).astype(int) * hits**2 / (hits + misses + 1))[:BEAM]
        gains = np.array(
            [fixes[fixes[:, n]].sum(axis=0) - breaks[breaks[:, n]].sum(axis=0) for n in firsts],
            float,
        )
        # A second condition must earn its place.
        gains[range(len(firsts)), firsts] += 1.5
        first, second = np.unravel_index(gains.argmax(), gains.shape)
        chosen = list(dict.fromkeys([firsts[first], second]))
        if gains.max() - 1.5 * (len(chosen) == 1) < bar:
            return
        yield [conditions[each] for each in chosen]
        fixes, breaks = (each[~each[:, chosen].all(axis=1)] for each in (fixes, breaks))


def load(pipeline: Pipeline, stored: Path) -> Engine:
    """The stored transformations. Each joins the grammar, so that a token can name its rule."""
    own, steps = Pipeline(pipeline.analyser, pipeline.model, ()), list[Any]()
    for item in read_sections(stored).get("rules", ()):
        with own.pack.checking(item):
            rule = read_query(item)
            steps.append((np.array([own.grammar.add(rule)]), *_tags(own, rule)))
    own.grammar.finish()

    def decide(run: Run) -> None:
        tagging = Tagging(run)
        for number, old, new in steps:
            at = tagging.changeable(old, new)
            if len(at) and len(at := at[run.matches(own.grammar, at, number)[:, 0]]):
                tagging.change(at, new)
                run.tokens["decider"][at], run.tokens["confidence"][at] = FIRST_RULE + number, -1

    return Engine(own, decide)


def _tags(pipeline: Pipeline, rule: Rule) -> list[int]:
    """The tag that a transformation changes, and the one that it gives."""
    names = [rule.source.get(key, {}).get("tag", ()) for key in ("target", "select")]
    tags = [[tag for name in each for tag in pipeline.pack.tagset.resolve(name)] for each in names]
    if list(map(len, tags)) != [1, 1]:
        raise TaggerError("a transformation needs one whole `tag` in `target`, and one in `select`")
    return [each[0] for each in tags]

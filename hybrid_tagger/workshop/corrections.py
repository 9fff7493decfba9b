"""Learning short rules that correct the tagger's errors, in the manner of Brill's tagger."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from hybrid_tagger.lattice.layout import Array
from hybrid_tagger.learning.questions import Condition, Questions
from hybrid_tagger.reports.outcomes import agrees
from hybrid_tagger.tagger import Tagger
from hybrid_tagger.text.sentence import Annotation, Sentence

#: A rule must gain this much. A word that it breaks counts double, and a second condition costs
#: two words: there are so many pairs that some fit a few errors by chance.
LEAST_GAIN, BREAKAGE, SECOND_CONDITION = 3, 2, 2
#: Only the commonest confusions are looked into.
MOST_CONFUSIONS = 25


@dataclass(frozen=True)
class Correction:
    """Words tagged `old` become `new` where one or two conditions hold."""

    old: str
    new: str
    conditions: tuple[Condition, ...]
    fixed: int
    broken: int
    #: A word that it fixes, numbered through the corpus.
    sample: int

    def as_rule(self) -> dict[str, Any]:
        """The rule, without an id."""
        target: dict[str, Any] = {"tag": [self.old]}
        others = []
        for condition in self.conditions:
            test = {key: value for key, value in condition.items() if key != "at"}
            if condition["at"] == 0 and target.keys().isdisjoint(test):
                target |= test
            else:
                others.append(condition)
        context = {"if": others} if others else {}
        return {"when": "after", "target": target, **context, "tag": self.new}


@dataclass
class _Confusion:
    """The tokens with one tag, which of them should have one other tag, and which are right."""

    old: str
    new: str
    positions: Array
    fixable: Array
    right: Array
    conditions: list[Condition]
    answers: Array

    def best(self) -> tuple[float, Array, tuple[Condition, ...]]:
        """The best pair of conditions: its worth, and the tokens that it covers."""
        fixed, broken = (
            self.answers[rows].astype(np.float32) for rows in (self.fixable, self.right)
        )
        worth = fixed.T @ fixed - BREAKAGE * (broken.T @ broken)
        worth -= SECOND_CONDITION * (1 - np.eye(len(worth), dtype=np.float32))
        pair = list(dict.fromkeys(np.unravel_index(worth.argmax(), worth.shape)))
        conditions = tuple(self.conditions[int(column)] for column in pair)
        return float(worth.max()), self.answers[:, pair[0]] & self.answers[:, pair[-1]], conditions


def learn_corrections(tagger: Tagger, gold: Sequence[Sentence]) -> Iterator[Correction]:
    """Rules from the best to the weakest. Each takes no word that an earlier one has taken."""
    confusions = list(_confusions(tagger, gold))
    bests = [each.best() for each in confusions]
    while bests:
        number = max(range(len(bests)), key=lambda n: bests[n][0])
        chosen, (worth, covered, conditions) = confusions[number], bests[number]
        if worth < LEAST_GAIN:
            return
        fixed, broken = chosen.positions[covered & chosen.fixable], (covered & chosen.right).sum()
        yield Correction(chosen.old, chosen.new, conditions, len(fixed), int(broken), int(fixed[0]))
        for n, each in enumerate(confusions):
            if each.old == chosen.old:
                each.fixable, each.right = each.fixable & ~covered, each.right & ~covered
                bests[n] = each.best()


def _confusions(tagger: Tagger, gold: Sequence[Sentence]) -> Iterator[_Confusion]:
    run, tagset = tagger.run(gold), tagger.pack.tagset
    stated = [each for sentence in gold for each in sentence.annotations]
    tags, questions = run.tokens["tag"], Questions(run)
    right = np.array(
        [agrees(each, tagset[tag]) for each, tag in zip(stated, tags.tolist(), strict=True)]
    )
    wanted = np.full(len(tags), "", object)
    wanted[~right] = [_name(tagger, stated[at]) for at in np.flatnonzero(~right)]
    counts = Counter(pair for pair in zip(tags.tolist(), wanted, strict=True) if pair[1])
    for (old, new), times in counts.most_common(MOST_CONFUSIONS):
        if times >= LEAST_GAIN:
            positions = np.flatnonzero(tags == old)
            fixable = wanted[positions] == new
            conditions = list(filter(_is_plain, questions.about(positions[fixable], LEAST_GAIN)))
            answers = questions.answers(positions, conditions)
            parts = positions, fixable, right[positions], conditions, answers
            yield _Confusion(tagset.names[old], new, *parts)


def _name(tagger: Tagger, gold: Annotation) -> str:
    """A gold tag as a rule names it, or nothing if the pack lacks it."""
    tagset = tagger.pack.tagset
    tags = tagset.matching(gold.upos, gold.xpos)
    return tagset.names[tags[0]] if len(tags) == 1 else (gold.upos or gold.xpos) if tags else ""


def _is_plain(condition: Condition) -> bool:
    """Once tags are chosen, `all` adds nothing to `tag`. A `habit` means little to a reader."""
    return "all" not in condition and "habit" not in condition

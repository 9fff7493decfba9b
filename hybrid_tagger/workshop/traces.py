"""What the hand-written rules did to the words of a corpus."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from hybrid_tagger.pipeline import Run
from hybrid_tagger.rules.definitions import Rule
from hybrid_tagger.rules.layout import FIRED
from hybrid_tagger.rules.verb_groups import ROLE, STAGE
from hybrid_tagger.tagger import Tagger, windows
from hybrid_tagger.text.sentence import Sentence


class Effect(NamedTuple):
    """A rule fired on the token `target`, and took the token `at` from some readings to others."""

    rule: Rule
    target: int
    at: int
    readings: tuple[int, int]

    @property
    def is_change(self) -> bool:
        """Whether it changed the readings, a feature or a role, and not just a verb's link."""
        action, argument, _ = self.rule.effects[0]
        sets = action == "set" and (self.rule.stage != STAGE or ROLE in argument)
        return sets or self.readings[0] != self.readings[1]

    def tags(self, run: Run) -> list[list[int]]:
        """The token's tags before, and after."""
        tags = (run.arrays.rows["tag"][run.rows(self.at, live)] for live in self.readings)
        return [list(dict.fromkeys(each.tolist())) for each in tags]


def traced_runs(tagger: Tagger, corpus: Iterable[Sentence]) -> Iterator[tuple[Run, list[Sentence]]]:
    """Tag a corpus some sentences at a time, with the record of each run."""
    return ((tagger.run(window, trace=True), window) for window in windows(corpus))


def effects(run: Run) -> Iterator[Effect]:
    """Each firing of a rule or verb group, once for each token that it acted on."""
    events, rules = run.events, run.grammar.rules
    events = events[(events["condition"] == FIRED) & (events["rule"] < run.grammar.roles.stop)]
    merged: dict[tuple[int, int, int], tuple[int, int]] = {}
    for before, after, at, number, _, target in events.tolist():
        merged[number, target, at] = merged.get((number, target, at), (before,))[0], after
    return (Effect(rules[n], target, at, live) for (n, target, at), live in merged.items())

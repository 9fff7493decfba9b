"""A traced run's events, gathered into each try of a rule on a word."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from hybrid_tagger.explaining.model import Check
from hybrid_tagger.explaining.wording import statement
from hybrid_tagger.pipeline import Run
from hybrid_tagger.rules.layout import FIRED, NOWHERE, REACHED


@dataclass
class Try:
    """A rule, or a tree's branch, on a token: each condition with the token that it found, and
    each token acted on with its readings before and after."""

    rule: int
    at: int
    conditions: list[tuple[int, int]] = field(default_factory=list)
    effects: dict[int, tuple[int, int]] = field(default_factory=dict)
    reached: bool = False


def tries(run: Run) -> Iterator[Try]:
    """Each try, in order. A tree's leaf acts once all words have reached theirs."""
    latest: dict[tuple[int, int], Try] = {}
    found = []
    for before, after, token, rule, condition, other in run.events.tolist():
        at = other if condition == FIRED else token
        if (rule, at) not in latest:
            found.append(latest.setdefault((rule, at), Try(rule, at)))
        each = latest[rule, at]
        if condition == FIRED:
            each.effects[token] = each.effects.get(token, (before,))[0], after
        elif condition == REACHED:
            each.reached = True
        else:
            each.conditions.append((condition, other))
    return iter(found)


def checks(run: Run, attempt: Try) -> list[Check]:
    """The conditions that were tried, in words. A rule's target is the first."""
    grammar, found, origin = run.grammar, [], attempt.at
    start, end = (int(run.tokens[side][attempt.at]) for side in ("start", "end"))
    for number, other in attempt.conditions:
        condition = grammar.conditions[number]
        chained = number > 0 and grammar.conditions[number - 1].get("then") is condition
        origin = origin if chained else attempt.at
        holds = other != NOWHERE
        if not holds and "scan" not in condition:
            other = origin + condition["at"]
        unless = bool(grammar.code.conditions["negated"][number])
        word = other - start if start <= other < end else None
        found.append(Check(statement(condition, chained), holds, word, unless))
        origin = other
    return found

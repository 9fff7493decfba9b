"""Why one rule did, or did not, fire on each word."""

from collections.abc import Iterator

from hybrid_tagger.errors import TaggerError, unknown
from hybrid_tagger.explaining.firings import Try, checks
from hybrid_tagger.explaining.model import Attempt, Check
from hybrid_tagger.explaining.steps import History
from hybrid_tagger.explaining.trees import place
from hybrid_tagger.explaining.wording import action, listing, statement
from hybrid_tagger.lattice.layout import Array
from hybrid_tagger.pipeline import Run
from hybrid_tagger.rules.definitions import Rule
from hybrid_tagger.rules.grammar import Grammar
from hybrid_tagger.rules.tests import Test

#: A word that passes one of these keys of a target was probably meant by it.
_LEXICAL = {"form", "lemma", "suffix", "prefix", "regex", "class"}


def numbers_of(grammar: Grammar, name: str) -> list[int]:
    """The compiled rules that have an id. A verb group's entry has one for each of its passes."""
    written = grammar.rules[: grammar.roles.stop]
    if not (numbers := [number for number, rule in enumerate(written) if rule.id == name]):
        raise TaggerError(unknown("rule", name, {rule.id for rule in written}))
    return numbers


def attempts(history: History, name: str) -> Iterator[Attempt]:
    """What became of a rule on each word of one sentence that fits its target, or nearly does."""
    run, numbers = history.run, numbers_of(history.run.grammar, name)
    rule, tried = run.grammar.rules[numbers[0]], dict[int, Try]()
    for each in history.tries:
        if each.rule in numbers and (each.at not in tried or _got_further(each, tried[each.at])):
            tried[each.at] = each
    parts = list(_parts(rule.target or {}))
    fits, where = _at_the_start(run, [rule.target or {}, *parts]), place(rule.source)
    lexical = [n for n, part in enumerate(parts, 1) if set(part) & _LEXICAL]
    for at in range(len(run.words)):
        found = checks(run, tried[at]) if at in tried else []
        if found and found[0].holds:
            yield Attempt(
                at, bool(tried[at].effects), _outcome(history, tried[at]), (*found,), where
            )
        elif fits[at, 0] and found:
            steps = history.steps[at][: history.earlier[tried[at].rule, at]]
            names = listing((f"{s.stage} {s.rule}".strip() for s in steps), "and")
            yield Attempt(
                at, False, f"it no longer fitted the target after {names}", (*found,), where
            )
        elif fits[at, 0]:
            yield Attempt(at, False, "this engine runs no hand-written rules", (), where)
        elif fits[at, lexical].any():
            pairs = zip(parts, fits[at, 1:].tolist(), strict=True)
            found = [Check(statement({**part, "at": 0}), holds, at) for part, holds in pairs]
            yield Attempt(at, False, "it fits only part of the target", (*found,), where)


def _got_further(one: Try, other: Try) -> bool:
    return (bool(one.effects), len(one.conditions)) > (bool(other.effects), len(other.conditions))


def _parts(target: Test) -> Iterator[Test]:
    for key, value in target.items():
        if key == "and":
            for each in value:
                yield from _parts(each)
        else:
            yield {key: value}


def _at_the_start(run: Run, tests: list[Test]) -> Array:
    """Which tests each word passes before any rule has run."""
    program = run.pipeline.compile([Rule(target=test) for test in tests])
    return run.pipeline.begin([run.words]).matches(program)


def _outcome(history: History, each: Try) -> str:
    run, rule = history.run, history.run.grammar.rules[each.rule]
    if not each.effects:
        return "an `unless` held" if checks(run, each)[-1].unless else "a condition failed"
    steps = history.steps[each.at][history.earlier[each.rule, each.at] :]
    own = next((step.summary for step in steps if step.rule == rule.id), "")
    later = [step for step in steps if step.rule != rule.id and step.added]
    if later:
        return f"{own}; then the rule {later[-1].rule} overruled it"
    if any(before != after for before, after in each.effects.values()) or any(
        effect.action == "set" for effect in rule.effects
    ):
        return own or "it acted on the words after this one"
    tags = listing(history.tags(each.at, next(iter(each.effects.values()))[0]), "and")
    hint = "; `tag` can add a reading" if rule.effects[0].action == "select" else ""
    return f"it {action(rule.effects[0])}, which changed nothing: the word had {tags}{hint}"

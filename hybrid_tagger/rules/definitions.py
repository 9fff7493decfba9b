"""Rules in one plain form, whether they were written as a rule, a verb group or a tree."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from hybrid_tagger.errors import Place, TaggerError
from hybrid_tagger.pack.sections import ACTIONS
from hybrid_tagger.pack.yaml_nodes import Text, place_of
from hybrid_tagger.rules.tests import Test


class Effect(NamedTuple):
    """One of the rule language's actions, on the word at some distance from the target."""

    action: str
    argument: Any
    at: int = 0


@dataclass(eq=False)
class Rule:
    """A target, conditions and effects. `source` is the YAML item that it came from."""

    stage: str = "rule"
    id: str = ""
    source: Mapping[str, Any] = field(default_factory=dict)
    #: A tree's branch has none.
    target: Test | None = None
    conditions: Sequence[Test] = ()
    exceptions: Sequence[Test] = ()
    effects: Sequence[Effect] = ()
    rank: int = 1

    @property
    def place(self) -> Place | None:
        """Where the rule is written."""
        return place_of(self.source)


def read_rule(item: Mapping[str, Any], rank: int = 1) -> Rule:
    """A rule from an item of the `rules` section."""
    actions = [name for name in ACTIONS if name in item]
    if len(actions) != 1:
        found = f", not {' and '.join(actions)}" if actions else ""
        raise TaggerError(f"a rule needs one action of {', '.join(ACTIONS)}{found}", place_of(item))
    rule = read_query(item, rank)
    rule.effects = [Effect(actions[0], item[actions[0]])]
    if "phrase" in item:
        words = [_word_and_tag(word, item["phrase"]) for word in item["phrase"].split()]
        if not any(tag for _, tag in words):
            raise TaggerError(
                "give at least one word of the phrase a /TAG", place_of(item["phrase"])
            )
        rule.target = {**item.get("target", {}), "form": [words[0][0]]}
        rest = [{"at": at, "form": [word]} for at, (word, _) in enumerate(words) if at]
        rule.conditions = [*rest, *rule.conditions]
        rule.effects = [Effect("tag", tag, at) for at, (_, tag) in enumerate(words) if tag]
    return rule


def read_query(item: Mapping[str, Any], rank: int = 1) -> Rule:
    """An item's `target`, `if` and `unless`, as a rule that does nothing."""
    conditions, exceptions = item.get("if", ()), item.get("unless", ())
    name = str(item.get("id", ""))
    return Rule("rule", name, item, item.get("target", {}), conditions, exceptions, (), rank)


def _word_and_tag(written: str, phrase: str) -> tuple[str, str]:
    word, _, tag = written.rpartition("/")
    place = place_of(phrase)
    return (word, Text.at(place, tag) if place else tag) if word and tag else (written, "")

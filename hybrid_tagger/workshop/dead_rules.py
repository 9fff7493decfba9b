"""Rules that can never fire, or never act. Only what is certain is reported."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from hybrid_tagger.errors import TaggerError
from hybrid_tagger.explaining.wording import listing, position, question
from hybrid_tagger.rules.definitions import Rule
from hybrid_tagger.rules.tests import Test
from hybrid_tagger.rules.verb_groups import ROLE, STAGE
from hybrid_tagger.tagger import Tagger

_TAG_KEYS = ("tag", "upos", "xpos")
_LISTS = ("form", "lemma", "morpheme", "class", "suffix", "prefix", "usual", "shape", "habit")


class Bounds(NamedTuple):
    """All the tags, and all the keys (None for any), of the readings that may pass a test."""

    tags: frozenset[int]
    forms: frozenset[str] | None = None

    def __and__(self, other: "Bounds") -> "Bounds":
        known = [each.forms for each in (self, other) if each.forms is not None]
        return Bounds(self.tags & other.tags, frozenset.intersection(*known) if known else None)

    def __or__(self, other: "Bounds") -> "Bounds":
        either = None if self.forms is None or other.forms is None else self.forms | other.forms
        return Bounds(self.tags | other.tags, either)


def dead_rules(tagger: Tagger) -> Iterator[TaggerError]:
    """A fault for each hand-written rule that no sentence can make fire."""
    grammar, logic = tagger.pipeline.grammar, _Logic(tagger)
    earlier: dict[str, Rule] = {}
    for rule in grammar.rules[: grammar.roles.stop]:
        if "id" not in rule.source:
            continue
        if reason := next(logic.obstacles(rule), None):
            yield TaggerError(f"the rule {rule.id!r} can never fire: {reason}", rule.place)
        elif reason := logic.idleness(rule):
            yield TaggerError(f"the rule {rule.id!r} can never act: {reason}", rule.place)
        elif rule.stage != STAGE:
            content = repr((rule.rank, rule.target, rule.conditions, rule.exceptions, rule.effects))
            first = earlier.setdefault(content + rule.source.get("when", "before"), rule)
            # A rule may be repeated after others have run, but not at once.
            if first is not rule and grammar.rules[grammar.rules.index(rule) - 1] is first:
                yield TaggerError(f"the rule {rule.id!r} only repeats {first.id!r}", rule.place)


class _Logic:
    """Works out what a test allows, erring on the side of too much."""

    def __init__(self, tagger: Tagger) -> None:
        self._tagger, self._pack = tagger, tagger.pack
        grammar, tagset = tagger.pipeline.grammar, tagger.pack.tagset
        self._listed = grammar.tests.listed
        self._all, self._none = (
            Bounds(frozenset(range(len(tagset)))),
            Bounds(frozenset(), frozenset()),
        )
        self._own_tags = cache(self._tags_of)
        self._named = cache(lambda name: self.bounds(self._pack["sets"][name]))
        self._spellings: dict[str, set[str]] = {}
        self._added: list[Bounds] = []
        for rule in grammar.rules[: grammar.roles.stop]:
            for action, argument, at in rule.effects:
                if action in ("tag", "add"):
                    tags = tagset.find(argument if action == "tag" else argument["tag"])
                    forms = None if at else self.bounds(rule.target or {}).forms
                    self._added.append(Bounds(frozenset(tags), forms))

    def bounds(self, test: Test) -> Bounds:
        """What may pass a test."""
        found = self._all
        for key, given in test.items():
            if key in _TAG_KEYS:
                found &= Bounds(self._tags(key, given))
            elif key == "form":
                words = self._listed(given)
                for word, lookup in zip(words, self._pack.spelling.keys(words), strict=True):
                    self._spellings.setdefault(lookup, {lookup}).add(str(word))
                found &= Bounds(self._all.tags, frozenset(self._pack.spelling.keys(words)))
            elif key in _LISTS and not self._listed(given):
                return self._none
            elif key in ("any", "is"):
                either = self._none
                for each in given:
                    either |= self._named(each) if key == "is" else self.bounds(each)
                found &= either
            elif key in ("and", "all", "find"):
                for each in given if key == "and" else [given]:
                    found &= self.bounds(each)
            elif key in ("not", "none") and len(given) == 1 and set(given) <= set(_TAG_KEYS):
                found &= Bounds(self._all.tags - self._tags(*next(iter(given.items()))))
        return found

    def obstacles(self, rule: Rule) -> Iterator[str]:
        """What keeps a rule from ever firing."""
        conditions = [{**(rule.target or {}), "at": 0}, *rule.conditions]
        for condition in rule.exceptions:
            if condition in conditions:
                yield f"it needs that {question([condition])}, and also forbids it"
        forms: dict[int, Bounds] = {}
        for condition in conditions:
            yield from self._impossible(condition, rule)
            if "scan" not in condition:
                at, own = condition["at"], Bounds(self._all.tags, self.bounds(condition).forms)
                forms[at] = forms.get(at, self._all) & own
                if forms[at].forms == frozenset():
                    yield f"{position(at)} cannot have two forms at once"

    def idleness(self, rule: Rule) -> str:
        """Why a `select` or `remove` can never find a reading, if it cannot."""
        action, test, _ = rule.effects[0]
        if action not in ("select", "remove") or rule.stage == STAGE:
            return ""
        wanted = self.bounds(test) & Bounds(self._all.tags, self.bounds(rule.target or {}).forms)
        if not wanted.tags or wanted.forms == frozenset():
            return f"no reading can fit its `{action}`"
        if action == "remove" and not test:
            return "it would remove every reading"
        hint = "; `tag` adds one" if action == "select" else ""
        return self._lacking(wanted) and self._lacking(wanted) + hint

    def _impossible(self, condition: Test, rule: Rule) -> Iterator[str]:
        bounds, find = self.bounds(condition), condition.get("find", {})
        if condition.get("edge") or find.get("edge"):
            if condition.get("at") == 0 and "scan" not in condition:
                yield "the word itself is never outside the sentence"
        elif not bounds.tags or bounds.forms == frozenset():
            yield f"it is never true that {question([condition])}"
        elif bounds.forms and all(len(form.split()) > 1 for form in bounds.forms):
            yield f"no word is “{min(bounds.forms)}”; list words as [a, b], or use `phrase`"
        elif lack := self._lacking(bounds):
            yield lack
        elif rule.stage != STAGE and ROLE in {
            **condition.get("feats", {}),
            **find.get("feats", {}),
        }:
            yield f"{ROLE} is set only after all rules have run"
        elif "then" in condition and condition["then"].get("at"):
            yield from self._impossible(condition["then"], rule)

    def _lacking(self, bounds: Bounds) -> str:
        """A complaint if none of some words can have any of some tags."""
        if bounds.forms is None or bounds.tags == self._all.tags:
            return ""
        if any(
            (both := added & bounds).tags and both.forms != frozenset() for added in self._added
        ):
            return ""
        if any(self._own_tags(form) & bounds.tags for form in bounds.forms):
            return ""
        words = listing(f"“{form}”" for form in sorted(bounds.forms))
        tags = listing(self._pack.tagset.names[tag] for tag in sorted(bounds.tags))
        return f"no reading of {words} is {tags}"

    def _tags(self, kind: str, names: list[str]) -> frozenset[int]:
        find = self._pack.tagset.find
        return frozenset(tag for name in self._listed(names) for tag in find(name, kind))

    def _tags_of(self, form: str) -> set[int]:
        """The tags of a key, however it is capitalised."""
        words = {*self._spellings[form], form.title(), form.upper()}
        readings = (reading for word in words for reading in self._tagger.analyze(word))
        return {
            tag for each in readings for tag in self._pack.tagset.matching(each.upos, each.xpos)
        }

"""Compiling rules and trees into the arrays that the matcher runs."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from hybrid_tagger.errors import TaggerError
from hybrid_tagger.lattice.layout import MOST_ADDED, TOKEN, Array, Tokens, begin
from hybrid_tagger.lattice.vocabulary import Vocabulary, grown
from hybrid_tagger.morphology.parses import SAME, Parse, Recipe
from hybrid_tagger.pack.patterns import Patterns
from hybrid_tagger.pack.yaml_nodes import place_of
from hybrid_tagger.rules import layout
from hybrid_tagger.rules.definitions import Effect, Rule
from hybrid_tagger.rules.firing import take_aim
from hybrid_tagger.rules.layout import FAILS, HOLDS, NOWHERE, Code
from hybrid_tagger.rules.tests import UNSTATED, Test, TestCompiler

#: How far a scan looks unless it says otherwise. It keeps long sentences linear.
SCAN_REACH = 200
#: A rule that has not been measured is taken to be this reliable.
UNMEASURED = 0.97
_TELLING = {"form", "lemma", "suffix", "prefix", "regex", "class"}
_STEPS = {"left": -1, "right": 1}


@dataclass
class _Record:
    """A row of `layout.RULE`, in its order."""

    first: int
    last: int
    first_effect: int
    last_effect: int
    rank: int
    agrees: bool = False
    at: int = NOWHERE
    for_undecided: bool = False
    atom: int = -1
    yes: int = -1
    no: int = -1
    tag: int = -1
    reliability: float = UNMEASURED
    best: float = 1.0


class Program:
    """Some compiled rules. Add them, call `finish`, and then `catch_up` before each run.

    `rules` and `conditions` give what each number in the arrays was compiled from.
    """

    def __init__(self, vocabulary: Vocabulary, settable: Mapping[str, Sequence[str]]) -> None:
        self.vocabulary, self.pack, self.settable = vocabulary, vocabulary.pack, settable
        self.tests = TestCompiler(vocabulary, settable)
        self.width = MOST_ADDED + len(settable)
        self.rules: list[Rule] = []
        self.conditions: list[Test] = []
        self._records: list[_Record] = []
        self._conditions: list[list[int]] = []
        self._checks: list[tuple[int, int, int]] = []
        self._effects: list[tuple[int, int, int, int, int]] = []
        #: Loose tests on types: for each rule's target, and for a word that its context needs.
        self._aims_and_cues: list[tuple[int, ...]] = []

    def add_rules(self, rules: Iterable[Rule]) -> range:
        """Add rules that pass over sentences in turn. They must come before all trees."""
        first = len(self.rules)
        for rule in rules:
            with self.pack.checking(rule.source):
                self.add(rule, aimed=True)
        return range(first, len(self.rules))

    def add(self, rule: Rule, aimed: bool = False) -> int:
        """Add one rule, and return its number."""
        first, first_effect = len(self._conditions), len(self._effects)
        target = [] if rule.target is None else [{**rule.target, "at": 0}]
        for condition in (*target, *rule.conditions):
            self._chain(condition, False)
        for condition in rule.exceptions:
            self._chain(condition, True)
        for effect in rule.effects:
            self._effects += self._effect(effect, rule)
        record = _Record(first, len(self._conditions), first_effect, len(self._effects), rule.rank)
        record.agrees = any(each[-2] < each[-1] for each in self._conditions[first:])
        if aimed:
            cue, record.at = _cue(rule)
            loose = (self.tests.compile(test, loosely=True) for test in (rule.target or {}, cue))
            self._aims_and_cues.append(tuple(loose))
            record.for_undecided = rule.rank <= 1 and all(map(_only_narrows_tags, rule.effects))
        self._records.append(record)
        self.rules.append(rule)
        return len(self.rules) - 1

    def add_branches(
        self, name: str, branches: Sequence[Any], labels: Any, stage: str = "tree"
    ) -> int:
        """Add an IF, ELSE IF, ELSE list. `labels` turns a leaf's `select` into a number.

        Returns the number of its first branch. A leaf's reliability is its smoothed precision.
        """
        following = -1
        for branch in reversed(branches):
            with self.pack.checking(branch):
                if ("select" in branch) == ("then" in branch):
                    raise TaggerError("a branch needs either `select` or `then`")
                inner = self.add_branches(name, branch.get("then", ()), labels, stage)
                label = labels(branch["select"]) if "select" in branch else -1
                number = self.add(Rule(stage, name, branch, None, branch.get("if", ())))
                record = self._records[number]
                record.yes, record.no, record.tag = inner, following, label
                record.atom, record.at = self._one_fact(record.first)
                support, precision = branch.get("support"), branch.get("precision", 1)
                record.reliability = leaf_reliability(support, precision)
                onward = [self._records[each].best for each in (inner, following) if each >= 0]
                record.best = max([record.reliability * (label >= 0), *onward])
                following = number
        return following

    def finish(self) -> None:
        """Make the arrays."""
        self._patterns = Patterns(self.tests.regexes)
        self.code = Code(
            np.array(self.tests.atoms, layout.ATOM),
            np.array(self.tests.values, np.int64),
            np.array(self._checks, layout.CHECK),
            np.array(list(map(tuple, self._conditions)), layout.CONDITION),
            np.array(self._effects, layout.EFFECT),
            np.array([tuple(vars(each).values()) for each in self._records], layout.RULE),
            np.zeros((1, len(self.tests.regexes)), np.uint8),
        )
        self.aims = np.zeros((1, (len(self._aims_and_cues) + 63) // 64, 2), np.int64)
        self._types = 1
        # Many rules share a test, which is then asked once for them all.
        pairs = np.array(self._aims_and_cues, np.int32)
        self._tests, which = np.unique(pairs, return_inverse=True)
        self._bits = np.zeros((len(self._tests), *self.aims.shape[1:]), np.int64)
        for (number, side), test in np.ndenumerate(which.reshape(-1, 2)):
            self._bits[test, number >> 6, side] |= np.int64(1) << (number & 63)

    def catch_up(self) -> None:
        """Evaluate, once for each new word type, what depends on the type alone."""
        vocabulary, first = self.vocabulary, self._types
        if not (count := len(vocabulary.words) - first):
            return
        if self.tests.regexes:
            matched = np.zeros((count, len(self.tests.regexes)), np.uint8)
            pairs = zip(vocabulary.words[first:], vocabulary.keys[first:], strict=True)
            for at, (word, key) in enumerate(pairs):
                for text in (word,) if word == key else (word, key):
                    for number in self._patterns.matching(text):
                        matched[at, number] = 1
            self.code = self.code._replace(regexes=grown(self.code.regexes, first, matched))
        self.aims = grown(self.aims, first, np.zeros((count, *self.aims.shape[1:]), np.int64))
        if self._aims_and_cues:
            state = self.begin(np.arange(first, first + count, dtype=np.int32), [count])
            take_aim(self.code, vocabulary.arrays, state, self._tests, self._bits, self.aims)
        self._types += count

    def begin(self, types: Array, lengths: Sequence[int]) -> Tokens:
        """Tokens of these types, in sentences of these lengths, with all their readings."""
        state = Tokens(np.empty(len(types), TOKEN), np.zeros((len(types), self.width), np.int32))
        begin(self.vocabulary.arrays, types, np.array(lengths, np.int32), state.tokens)
        return state

    def _one_fact(self, first: int) -> tuple[int, int]:
        """If the conditions from `first` on ask one fact of one word: its atom and distance."""
        if len(self._conditions) == first + 1:
            at, step, _, find, *_, agree_first, agree_last = self._conditions[first]
            atom, *rest = self._checks[find]
            if atom >= 0 and not step and agree_first == agree_last and rest == [FAILS, False]:
                _, kind, *_, yes, no = self.tests.atoms[atom]
                if (kind, yes, no) == (layout.FACT, HOLDS, FAILS):
                    return atom, at
        return -1, 0

    def _chain(self, condition: Test | None, negated: bool) -> None:
        first = len(self._conditions)
        while condition is not None:
            self._conditions.append(self._condition(condition))
            self.conditions.append(condition)
            condition = condition.get("then")
        for record in self._conditions[first:]:
            record[6:8] = negated, len(self._conditions)

    def _condition(self, condition: Test) -> list[int]:
        step = _STEPS.get(condition.get("scan", ""), 0)
        if not step and (stray := {"over", "barrier", "within"} & set(condition)):
            raise TaggerError(f"`{min(stray)}` needs `scan: left` or `right`", place_of(condition))
        if not step and "at" not in condition:
            raise TaggerError("a condition needs `at` or `scan`", place_of(condition))
        find = self._check(condition, condition.get("find", {}))
        stops = [
            self._check(condition[key]) if key in condition else -1 for key in ("barrier", "over")
        ]
        first = len(self.tests.values)
        for name in condition.get("agree", ()):
            self.tests.values += (
                (layout.SAME_FORM, -1) if name == "form" else self.tests.feature(name)
            )
        within = condition.get("within", SCAN_REACH) if step else 1
        return [
            _distance(condition),
            step,
            within,
            find,
            *stops,
            0,
            0,
            first,
            len(self.tests.values),
        ]

    def _check(self, *parts: Test) -> int:
        forbidden = [part["none"] for part in parts if "none" in part]
        forbidden += [{"not": part["all"]} for part in parts if "all" in part]
        some = self.tests.compile({"and": parts})
        none = self.tests.compile({"any": forbidden}) if forbidden else FAILS
        self._checks.append((some, none, any(part.get("edge") for part in parts)))
        return len(self._checks) - 1

    def _effect(self, effect: Effect, rule: Rule) -> list[tuple[int, int, int, int, int]]:
        action, argument, at = effect
        tests, tagset = self.tests, self.pack.tagset
        if action == "set":
            if UNSTATED in argument.values():
                raise TaggerError("`set` gives a feature a value; it cannot take one away")
            values = {name: tests.value(name, value) for name, value in argument.items()}
            return [(layout.SET, at, 0, tests.overlays[name], values[name]) for name in values]
        if action in ("select", "remove"):
            kind = layout.SELECT if action == "select" else layout.REMOVE
            return [(kind, at, tests.compile(argument), 0, 0)]
        reading = {"tag": argument} if action == "tag" else argument
        # No word is longer than this cut, so nothing of it is left in the lemma.
        recipe = Recipe(1 << 24, self.pack.key(reading["lemma"])) if "lemma" in reading else SAME
        feats = frozenset(tagset.checked(reading.get("feats", {})).items())
        parse = Parse(recipe, feats, f"rule {rule.id}")
        row = self.vocabulary.added_row(tagset.resolve(reading["tag"])[0], parse)
        kind = layout.RETAG if action == "tag" else layout.ADD
        return [(kind, at, tests.compile({"tag": [reading["tag"]]}), 0, row)]


def leaf_reliability(support: float | None, precision: float) -> float:
    """A leaf's precision, as if it had made one more mistake. One with no support is sure."""
    return 1.0 if support is None else (support * precision + 0.2) / (support + 1.2)


def _distance(condition: Test) -> int:
    return condition.get("at", _STEPS.get(condition.get("scan", ""), 0))


def _cue(rule: Rule) -> tuple[Test, int]:
    """The most telling test that a word must pass if the rule is to fire, and where it stands."""
    cue: tuple[Test, int] = {}, NOWHERE
    for condition in reversed(rule.conditions):
        parts, at = [condition, condition.get("find", {})], _distance(condition)
        if any(part.get("edge") for part in parts):
            continue
        if not cue[0] or any(part.keys() & _TELLING for part in parts):
            if "over" in condition:
                cue = {"any": [{"and": parts}, condition["over"]]}, at
            else:
                cue = {"and": parts}, NOWHERE if "scan" in condition else at
    return cue


def _only_narrows_tags(effect: Effect) -> bool:
    narrows = effect.action in ("select", "remove") and effect.at == 0
    return narrows and effect.argument.keys() <= {"tag", "upos", "xpos"}

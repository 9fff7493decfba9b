"""A pack's rules, verb groups and trees, compiled in the order in which they run."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from hybrid_tagger.errors import TaggerError
from hybrid_tagger.lattice.layout import Array
from hybrid_tagger.lattice.vocabulary import Vocabulary
from hybrid_tagger.rules.definitions import Rule, read_rule
from hybrid_tagger.rules.layout import UNKNOWN_SCHEME
from hybrid_tagger.rules.program import Program
from hybrid_tagger.rules.verb_groups import VerbGrammar

UNKNOWN = "unknown"


class Grammar(Program):
    """The rules in four ranges. `own` and `written` run before the statistics, with `verb_groups`
    between them; `after` runs once the tags are chosen, and `roles` last."""

    def __init__(self, vocabulary: Vocabulary, trees: Sequence[Any]) -> None:
        pack = vocabulary.pack
        self.verbs = VerbGrammar(pack)
        rules: list[Rule] = []
        for item in pack["rules"]:
            with pack.checking(item):
                rules.append(read_rule(item, pack.rank(item)))
        rules.sort(key=lambda rule: -rule.rank)
        settable = {str(name): () for rule in rules for name in rule.source.get("set", ())}
        super().__init__(vocabulary, settable | self.verbs.features)
        early = [rule for rule in rules if rule.source.get("when") != "after"]
        self.own = self.add_rules(rule for rule in early if rule.rank > 1)
        self.verb_groups = self.add_rules(self.verbs.choosing_rules())
        self.written = self.add_rules(rule for rule in early if rule.rank <= 1)
        self.before = range(self.written.stop)
        self.after = self.add_rules(rule for rule in rules if rule.source.get("when") == "after")
        actions = {each.action for rule in self.rules[self.after.start :] for each in rule.effects}
        #: Whether the `after` rules can change a tag. If not, they can wait until readings matter.
        self.overrules = bool(actions & {"tag", "add"})
        self.roles = self.add_rules(self.verbs.marking_rules())
        self.trees = self._add_trees(trees)
        self.finish()

    def _add_trees(self, trees: Sequence[Any]) -> Array:
        """A hash table of schemes. The first tree for a scheme is the one that runs."""
        table = np.full((1 << (4 * len(trees)).bit_length(), 2), -1, np.int64)
        for tree in trees:
            with self.pack.checking(tree):
                unknown = list(tree["scheme"]) == [UNKNOWN]
                scheme = UNKNOWN_SCHEME if unknown else self._scheme(tree["scheme"])
                slot = scheme % len(table)
                while table[slot, 1] >= 0:
                    slot = (slot + 1) % len(table)
                name = "-".join(tree["scheme"])
                table[slot] = scheme, self.add_branches(name, tree["branches"], self._one)
        return table

    def _scheme(self, names: Sequence[str]) -> int:
        tags = list(set(map(self._one, names)))
        return int(np.bitwise_xor.reduce(self.vocabulary.arrays.tags[tags]))

    def _one(self, name: str) -> int:
        tagset = self.pack.tagset
        if len(tags := tagset.resolve(name)) > 1:
            raise TaggerError(
                f"{name} may be several tags; name one, as in {tagset.names[tags[0]]}"
            )
        return tags[0]

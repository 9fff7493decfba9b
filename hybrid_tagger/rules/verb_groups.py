"""The verb-group grammar, turned into ordinary rules; and the groups that those rules mark."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from hybrid_tagger.pack.loader import Pack
from hybrid_tagger.rules.definitions import Effect, Rule, read_query
from hybrid_tagger.rules.layout import PARTNER
from hybrid_tagger.rules.tests import UNSTATED, Test
from hybrid_tagger.text.sentence import Annotation, VerbGroup, parse_feats

STAGE = "verb-group"
#: Features that only rules see: a verb's role, and the entry that ties an auxiliary to its verb,
#: first as a guess among the readings and then among the chosen tags.
ROLE, EARLY_LINK, LINK = "VerbRole", "EarlyVerbLink", "VerbLink"
ROLES = ("main", "auxiliary", "copula")
BREAK, UNLISTED = "(break)", "(unlisted)"
GROUP_FEATURES = ("Tense", "Aspect", "Mood", "Voice")


class VerbGrammar:
    """A pack's verb-group sections. Without them, VERB is a main verb and AUX an auxiliary."""

    def __init__(self, pack: Pack) -> None:
        self._pack, self._settings = pack, pack["verb_group"]
        self._main, self._auxiliary = (
            self._settings.get(role, {"upos": [upos] if pack.tagset.find(upos, "upos") else []})
            for role, upos in (("main", "VERB"), ("auxiliary", "AUX"))
        )
        self._main_first = self._settings.get("order", "main-first") == "main-first"
        self._entries = {str(entry["id"]): entry for entry in pack["auxiliaries"]}
        links = [*self._entries, BREAK, UNLISTED]
        self.features = {ROLE: ROLES, LINK: links, EARLY_LINK: links}
        for item in (self._settings, *self._entries.values()):
            with pack.checking(item):
                pack.tagset.checked(item.get("gives", item.get("defaults", {})))
                for name in item.get("passes", ()):
                    pack.tagset.check_feature(name)

    def choosing_rules(self) -> Iterator[Rule]:
        """Stage three: the rules that choose between main verb, auxiliary and other tags."""
        yield from self._links(EARLY_LINK)
        if "auxiliary" in self._settings and not self._settings.get("alone"):
            effects = [Effect("remove", self._auxiliary)]
            unless = [self._beside({})]
            yield Rule(STAGE, "never-alone", self._settings, self._auxiliary, (), unless, effects)

    def marking_rules(self) -> Iterator[Rule]:
        """The rules that give roles and links once each word has its tag."""
        for role, test in (("main", self._main), ("auxiliary", self._auxiliary)):
            yield Rule(STAGE, role, self._settings, test, effects=[Effect("set", {ROLE: role})])
        yield from self._links(LINK)
        for entry in self._pack["copulas"]:
            rule = read_query(entry)
            rule.stage, rule.effects = STAGE, [Effect("set", {ROLE: "copula"})]
            yield rule
        free = {"feats": {LINK: [UNSTATED], ROLE: ["auxiliary"]}, "and": [self._auxiliary]}
        beside = self._beside({}) | {"find": {"not": {"feats": {ROLE: [UNSTATED]}}}}
        effects = [Effect("set", {LINK: UNLISTED})]
        yield Rule(STAGE, "auxiliary", self._settings, free, [beside], (), effects)

    def groups(self, words: Sequence[Annotation], links: Sequence[str]) -> list[VerbGroup]:
        """A sentence's verb groups, from its words' roles and links."""
        verbs = [at for at, word in enumerate(words) if word.verb_role]
        chains: list[list[int]] = []
        for at in verbs if self._main_first else reversed(verbs):
            if chains and words[at].verb_role == "auxiliary" and links[at] not in ("", BREAK):
                chains[-1].append(at)
            else:
                chains.append([at])
        return sorted(self._group(chain, words, links) for chain in chains)

    def _group(
        self, chain: list[int], words: Sequence[Annotation], links: Sequence[str]
    ) -> VerbGroup:
        head, *auxiliaries = chain
        own = parse_feats(words[head].feats)
        feats = {**self._settings.get("defaults", {})}
        feats |= {name: own[name] for name in GROUP_FEATURES if name in own}
        for at in auxiliaries:
            entry, own = self._entries.get(links[at], {}), parse_feats(words[at].feats)
            feats |= {name: own.get(name, "") for name in entry.get("passes", ())}
            feats |= entry.get("gives", {})
        plain = {str(name): str(value) for name, value in feats.items() if value}
        return VerbGroup(min(chain), max(chain) + 1, head, tuple(sorted(auxiliaries)), plain)

    def _links(self, link: str) -> Iterator[Rule]:
        for entry in self._pack["breaks"]:
            effects = [Effect("set", {link: BREAK}), Effect("remove", self._auxiliary)]
            yield self._linking(entry, {"and": [entry["aux"]]}, effects)
        for name, entry in self._entries.items():
            auxiliary = {"and": [entry["aux"], self._auxiliary]}
            effects = [Effect("set", {link: name})]
            if link == LINK or not entry.get("doubtful"):
                verb = self._beside(entry["verb"])["find"]
                effects += [Effect("select", auxiliary), Effect("select", verb, PARTNER)]
            yield self._linking(entry, auxiliary | {"feats": {link: [UNSTATED]}}, effects)

    def _linking(self, entry: Mapping[str, Any], target: Test, effects: list[Effect]) -> Rule:
        conditions = [self._beside(entry["verb"]), *entry.get("if", ())]
        unless = entry.get("unless", ())
        return Rule(STAGE, str(entry["id"]), entry, target, conditions, unless, effects)

    def _beside(self, form: Test) -> dict[str, Any]:
        """The condition that a verb in this form stands on the main verb's side."""
        verb = {"and": [{"any": [self._main, self._auxiliary]}, form]}
        over = self._settings.get("inside", {"any": []})
        return {"scan": "left" if self._main_first else "right", "over": over, "find": verb}

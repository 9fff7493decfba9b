"""The steps that narrowed each word's readings, read from the record of a run."""

from typing import Any

from hybrid_tagger.explaining.backoff import Backoff
from hybrid_tagger.explaining.firings import Try, checks, tries
from hybrid_tagger.explaining.model import Check, Step
from hybrid_tagger.explaining.trees import place
from hybrid_tagger.explaining.wording import action, counted, listing
from hybrid_tagger.lattice.layout import BACKOFF, FIRST_ADDED, FIRST_RULE, READINGS
from hybrid_tagger.pipeline import Run
from hybrid_tagger.rules.definitions import Rule
from hybrid_tagger.rules.verb_groups import BREAK, ROLE, STAGE


class History:
    """Follows a traced run from start to end. `steps` has a list for each token.

    `bits` gives, for each token, the bit of each of its readings, with added ones last.
    """

    def __init__(self, run: Run, backoff: str) -> None:
        self.run, self.tries = run, list(tries(run))
        self._live: list[int] = run.arrays.facts[run.tokens["type"], READINGS].tolist()
        self.bits = [list(range(live.bit_length())) for live in self._live]
        self.steps: list[list[Step]] = [[] for _ in self._live]
        #: For each try of a rule on a token, how many steps that token had behind it.
        self.earlier: dict[tuple[int, int], int] = {}
        self._paths: list[list[Check]] = [[] for _ in self._live]
        grammar = run.grammar
        late = range(grammar.after.start, grammar.roles.stop)
        for each in self.tries:
            if each.rule not in late:
                self._follow(each)
        if run.choices is not None:
            self._backoff(Backoff(run, backoff), backoff)
        self._unrecorded(afterwards := [each for each in self.tries if each.rule in late])
        for each in afterwards:
            self._follow(each)
        self._readings()

    def tags(self, at: int, live: int) -> tuple[str, ...]:
        """The names of the tags of some of a token's readings."""
        names, rows = self.run.pipeline.pack.tagset.names, self.run.rows(at, live)
        return tuple(dict.fromkeys(names[tag] for tag in self.run.arrays.rows["tag"][rows]))

    def _add(self, at: int, live: int, stage: str, summary: str, **details: Any) -> None:
        before, bits = self._live[at], self.bits[at]
        bits += [
            b for b in range(FIRST_ADDED, live.bit_length()) if live >> b & 1 and b not in bits
        ]
        removed, added = (
            tuple(index for index, bit in enumerate(bits) if mask >> bit & 1)
            for mask in (before & ~live, live & ~before)
        )
        self.steps[at].append(Step(stage, summary, self.tags(at, live), removed, added, **details))
        self._live[at] = live

    def _follow(self, each: Try) -> None:
        rule = self.run.grammar.rules[each.rule]
        self.earlier[each.rule, each.at] = len(self.steps[each.at])
        if rule.target is None:
            self._paths[each.at] += checks(self.run, each)
            if each.reached:
                self._leaf(each, rule)
            return
        for at, (before, after) in each.effects.items():
            if before != after or self._is_news(rule, each, at):
                summary = self._summary(rule, each, at, before, after)
                # Conditions are worded from the target, so a word beside it gets the summary alone.
                shown = tuple(checks(self.run, each)[1:]) if at == each.at else ()
                details = {"rule": rule.id, "doc": str(rule.source.get("doc", "")), "checks": shown}
                self._add(at, after, rule.stage, summary, place=place(rule.source), **details)

    def _is_news(self, rule: Rule, each: Try, at: int) -> bool:
        """Whether to show a firing that removed nothing. Verb groups are linked twice over."""
        if rule.stage != STAGE:
            return True
        repeated = any(step.rule == rule.id for step in self.steps[at])
        return at == each.at and "id" in rule.source and not repeated

    def _summary(self, rule: Rule, each: Try, at: int, before: int, after: int) -> str:
        old, new = self.tags(at, before), self.tags(at, after)
        parts = [action(e) for e in rule.effects if e.action == "set"]
        if rule.stage == STAGE:
            parts = [self._link(rule, each, at)]
        elif at != each.at:
            parts = [f"in the phrase from “{self.run.words[each.at]}”"]
        if gained := [tag for tag in new if tag not in old]:
            parts.append(f"added {listing(gained, 'and')}")
        if lost := [tag for tag in old if tag not in new]:
            parts.append(f"removed {listing(lost, 'and')}")
        elif not gained and before != after:
            verb = "removed" if before & ~after else "added"
            parts.append(f"{verb} {counted((before ^ after).bit_count(), 'reading')}")
        return "; ".join(filter(None, parts)) or "fired, and changed nothing"

    def _link(self, rule: Rule, each: Try, at: int) -> str:
        name, marks, _ = rule.effects[0]
        if name != "set":
            return "an auxiliary never stands alone"
        if ROLE in marks:
            return f"is a {marks[ROLE]}"
        if at != each.at:
            return f"has the auxiliary “{self.run.words[each.at]}”"
        if BREAK in marks.values():
            return "starts a new verb group"
        verb = "may be" if rule.source.get("doubtful") else "is"
        return f"{verb} an auxiliary of “{self.run.words[each.conditions[1][1]]}”"

    def _leaf(self, each: Try, rule: Rule) -> None:
        leaf, at = rule.source, each.at
        summary = f"{'chose' if each.effects else 'suggested'} {leaf['select']}"
        if "support" in leaf:
            words = counted(leaf["support"], "such word")
            summary += f", as for {100 * leaf.get('precision', 1):.3g}% of {words} in training"
        if not each.effects:
            left = leaf["select"] in self.tags(at, self._live[at])
            summary += "; not sure enough to decide" if left else "; the word cannot have that tag"
        live = each.effects[at][1] if each.effects else self._live[at]
        path = tuple(self._paths[at])
        self._add(at, live, "tree", summary, rule=rule.id, place=place(leaf), checks=path)

    def _backoff(self, backoff: Backoff, kind: str) -> None:
        for at in range(len(self._live)):
            if kept := backoff.kept(at):
                scores, evidence = backoff.scores(at), backoff.evidence(at)
                summary = f"chose {scores[0].tag} over {scores[1].tag}"
                self._add(at, kept, "backoff", summary, rule=kind, scores=scores, evidence=evidence)

    def _unrecorded(self, late: list[Try]) -> None:
        """The choices that leave no event, which show in what the later rules were given."""
        run, given = self.run, self.run.tokens["live"].tolist()
        for each in reversed(late):
            for at, (before, _) in each.effects.items():
                given[at] = before
        for at, (live, later) in enumerate(zip(self._live, given, strict=True)):
            if (tags := self.tags(at, later)) == self.tags(at, live):
                continue
            kept = later | sum(
                1 << b for b in self.bits[at] if self.tags(at, live & 1 << b) == tags
            )
            number = int(run.tokens["decider"][at])
            if number != BACKOFF and number - FIRST_RULE < run.grammar.roles.stop:
                self._add(at, kept, "commonest", f"took {tags[0]}, the commonest of the tags left")
            else:
                # An engine such as `brill` says what decided, but keeps no record of how.
                stage, rule = run.pipeline.deciders[number]
                self._add(at, kept, stage, f"chose {tags[0]}", rule=rule)

    def _readings(self) -> None:
        how = "the likeliest in context" if self.run.pipeline.model else "the first"
        for at, live in enumerate(self.run.tokens["live"].tolist()):
            if live != self._live[at]:
                count = self._live[at].bit_count()
                self._add(at, live, "reading", f"took {how} of {count} readings")

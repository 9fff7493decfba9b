"""How each rule and each ambiguity scheme fares on a tagged corpus."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from hybrid_tagger.explaining.attempts import numbers_of
from hybrid_tagger.explaining.trees import place
from hybrid_tagger.explaining.wording import listing
from hybrid_tagger.pipeline import Run
from hybrid_tagger.reports.outcomes import Judge, Outcome, agrees
from hybrid_tagger.reports.scores import Score
from hybrid_tagger.reports.verbs import gold_verbs
from hybrid_tagger.rules.definitions import Rule
from hybrid_tagger.rules.verb_groups import ROLE, STAGE
from hybrid_tagger.tagger import Tagger
from hybrid_tagger.text.sentence import Annotation, Sentence, format_feats, parse_feats
from hybrid_tagger.workshop.concordance import Line
from hybrid_tagger.workshop.traces import Effect, effects, traced_runs


@dataclass(frozen=True)
class FalsePositive:
    """A word on which a rule went against gold: what the rule left, and what gold has."""

    left: str
    gold: str
    line: Line


@dataclass
class RuleStats:
    """How often a rule fired, and how often that changed something."""

    id: str
    stage: str
    place: str
    fired: int = 0
    changed: int = 0
    false_positives: list[FalsePositive] = field(default_factory=list)

    @property
    def precision(self) -> Score:
        """The share of its changes that kept what gold has."""
        return Score(self.changed - len(self.false_positives), self.changed)


@dataclass(frozen=True)
class SchemeStats:
    """The words with one set of likely tags: how many different ones, and what decided them."""

    scheme: str
    types: int
    accuracy: Score
    deciders: dict[str, int]


@dataclass(frozen=True)
class Stats:
    """The rules in the order in which they run, and the schemes from largest to smallest."""

    accuracy: Score
    rules: list[RuleStats]
    schemes: list[SchemeStats]


def rule_stats(tagger: Tagger, gold: Iterable[Sentence], only: Sequence[str] = ()) -> Stats:
    """Tag a gold corpus, and judge each step that a hand-written rule took.

    Given `only` some ids, it leaves out the other rules and the schemes.
    """
    judge, grammar = Judge(tagger, gold), tagger.pipeline.grammar
    asked = [number for name in only for number in numbers_of(grammar, name)]
    rules = {
        _name(rule): RuleStats(rule.id, rule.stage, place(rule.source))
        for rule in map(grammar.rules.__getitem__, asked or range(grammar.roles.stop))
        if "id" in rule.source or rule.effects[0].action != "set"
    }
    roles = {at: verb.roles for at, verb in gold_verbs(judge)}
    tagged: list[Sentence] = []
    start = 0
    for run, sentences in traced_runs(tagger, judge.gold):
        tagged += tagger.sentences(run, sentences)
        words = [(sentence, at) for sentence in sentences for at in range(len(sentence))]
        firings = defaultdict(list)
        for effect in effects(run):
            firings[_name(effect.rule), effect.target].append(effect)
        for (name, _), own in firings.items():
            if name in rules:
                changes = [effect for effect in own if effect.is_change]
                rules[name].fired += 1
                rules[name].changed += bool(changes)
                for effect in changes:
                    sentence, at = words[effect.at]
                    stated = sentence.annotations[at], roles.get(start + effect.at, frozenset())
                    if wrong := _against(run, effect, *stated):
                        rules[name].false_positives += [
                            FalsePositive(*wrong, Line.at(sentence, at))
                        ]
                        break
        start += len(words)
    outcomes = judge.outcomes(tagged)
    accuracy = Score.of(outcome.right for outcome in outcomes)
    return Stats(accuracy, list(rules.values()), [] if only else list(_schemes(outcomes)))


def _name(rule: Rule) -> tuple[str, str]:
    return rule.stage, rule.id


def _against(
    run: Run, effect: Effect, gold: Annotation, roles: frozenset[str]
) -> tuple[str, str] | None:
    """What an effect left and what gold has, if they conflict."""
    action, argument, _ = effect.rule.effects[0]
    stated = parse_feats(gold.feats)
    if action == "set" and ROLE in argument:
        return None if argument[ROLE] in roles else (argument[ROLE], listing(sorted(roles)))
    if action == "set" and effect.rule.stage != STAGE:
        return _conflict([argument], stated)
    tagset, vocabulary = run.pipeline.pack.tagset, run.pipeline.vocabulary
    old, new = effect.tags(run)
    if old == new:
        bundles = (run.arrays.rows["bundle"][run.rows(effect.at, live)] for live in effect.readings)
        had, left = ([dict(vocabulary.bundles[n].feats) for n in each] for each in bundles)
        return None if _conflict(had, stated) else _conflict(left, stated)
    was_there, is_there = (any(agrees(gold, tagset[tag]) for tag in tags) for tags in (old, new))
    # Removing a wrong tag is no mistake, even where the right one was never on offer.
    if is_there or (not was_there and (action == "remove" or effect.rule.stage == STAGE)):
        return None
    return " ".join(tagset.names[tag] for tag in new[:2]), "+".join(filter(None, gold[1:3]))


def _conflict(readings: list[dict[str, str]], gold: dict[str, str]) -> tuple[str, str] | None:
    """The first reading's values and gold's, if every reading differs from gold in some feature."""
    clashes = [[n for n in feats if gold.get(n, feats[n]) != feats[n]] for feats in readings]
    if not all(clashes):
        return None
    own, theirs = ({name: feats[name] for name in clashes[0]} for feats in (readings[0], gold))
    return format_feats(own), format_feats(theirs)


def _schemes(outcomes: Iterable[Outcome]) -> Iterator[SchemeStats]:
    groups = defaultdict(list)
    for outcome in outcomes:
        groups[outcome.type.scheme].append(outcome)
    for scheme, own in sorted(groups.items(), key=lambda pair: -len(pair[1])):
        deciders = dict(Counter(each.decider.stage for each in own).most_common())
        accuracy = Score.of(each.right for each in own)
        yield SchemeStats(scheme, len({each.word for each in own}), accuracy, deciders)

"""Random rules on random sentences, against a literal reading of docs/rule-language.md."""

import json
import random

import pytest

from hybrid_tagger import load

WORDS = "dog dogs walk walks walked duck can fast big very the these this which we".split()  # noqa: SIM905
VALUES = {
    "form": WORDS,
    "lemma": ["dog", "walk", "this"],
    "upos": ["NOUN", "VERB", "ADJ", "ADV", "DET", "PRON"],
    "xpos": ["NN", "DT", "WDT"],
    "suffix": ["s", "ed", "k"],
    "morpheme": ["SG", "PL"],
    "class": ["animal"],
}


def some_test(dice, depth=0):
    test = {}
    for key in dice.sample(
        [*VALUES, "upos", "feats", "not", "any"][: 9 if depth > 1 else 11], dice.choice([1, 1, 2])
    ):
        if key == "feats":
            test[key] = {"Number": [dice.choice(["Sing", "Plur", "_"])]}
        elif key == "not":
            test[key] = some_test(dice, depth + 1)
        elif key == "any":
            test[key] = [some_test(dice, depth + 1), some_test(dice, depth + 1)]
        else:
            test[key] = dice.choices(VALUES[key], k=3)
    return test


def some_check(dice):
    test = some_test(dice)
    return dice.choice([test, test, test, {"all": test}, {"none": test}, {"edge": True}])


def some_condition(dice, chained=False):
    if dice.random() < 0.5:
        condition = {"at": dice.choice([-2, -1, 1, 2]), **some_check(dice)}
    else:
        condition = {"scan": dice.choice(["left", "right"]), "find": some_check(dice)}
        condition |= {key: some_test(dice) for key in ("over", "barrier") if dice.random() < 0.3}
        condition |= {"within": dice.randint(1, 3)} if dice.random() < 0.3 else {}
    condition |= {"agree": ["Number"]} if dice.random() < 0.2 else {}
    if not chained and "edge" not in condition.get("find", condition) and dice.random() < 0.2:
        condition["then"] = some_condition(dice, chained=True)
    return condition


def some_rule(dice, name):
    rule = {"id": name, "target": some_check(dice)}
    rule |= {key: [some_condition(dice)] for key in ("if", "unless") if dice.random() < 0.5}
    actions = [{"select": some_test(dice)}, {"remove": some_test(dice)}]
    actions += [{"tag": dice.choice(["NOUN", "VERB", "ADV"])}, {"set": {"Number": "Plur"}}]
    return rule | dice.choice(actions)


class Naive:
    def __init__(self, tagger, words):
        self.words, self.readings = words, [tagger.analyze(word) for word in words]
        self.live, self.numbers = [list(each) for each in self.readings], {}
        self.blank = tagger.analyze("the")[0]

    def number(self, at, reading):
        return self.numbers.get(at) or reading.feats.get("Number", "_")

    def passes(self, test, at, reading):
        word = self.words[at]
        answers = {
            "form": lambda values: word in values,
            "suffix": lambda values: word.endswith(tuple(values)),
            "lemma": lambda values: (reading.lemma or word) in values,
            "upos": lambda values: reading.upos in values,
            "xpos": lambda values: reading.xpos in values,
            "class": lambda values: set(values) & set(reading.classes),
            "morpheme": lambda values: any(each.name in values for each in reading.suffixes),
            "feats": lambda feats: self.number(at, reading) in feats["Number"],
            "not": lambda inner: not self.passes(inner, at, reading),
            "any": lambda tests: any(self.passes(inner, at, reading) for inner in tests),
        }
        return all(answers[key](test[key]) for key in test if key in answers)

    def fitting(self, check, at):
        live = self.live[at]
        if "edge" in check or not all(self.passes(check.get("all", {}), at, r) for r in live):
            return []
        if "none" in check and any(self.passes(check["none"], at, r) for r in live):
            return []
        return [reading for reading in live if self.passes(check, at, reading)]

    def holds(self, condition, origin, target, own):
        step = {"left": -1, "right": 1}.get(condition.get("scan"))
        check, at = condition.get("find", condition), origin + (step or condition["at"])
        for _ in range(condition.get("within", 99) if step else 1):
            if not 0 <= at < len(self.words):
                return "edge" in check
            if theirs := self.fitting(check, at):
                pairs = [{self.number(target, a), self.number(at, b)} for a in own for b in theirs]
                if "agree" in condition and all(pair == {"Sing", "Plur"} for pair in pairs):
                    return False
                return "then" not in condition or self.holds(condition["then"], at, target, own)
            if "barrier" in condition and self.fitting(condition["barrier"], at):
                return False
            if not step or not self.fitting(condition.get("over", {}), at):
                return False
            at += step
        return False

    def apply(self, rule):
        for at, live in enumerate(self.live):
            own = self.fitting(rule["target"], at)
            if not own or not all(self.holds(each, at, at, own) for each in rule.get("if", ())):
                continue
            if any(self.holds(each, at, at, own) for each in rule.get("unless", ())):
                continue
            if "set" in rule:
                self.numbers[at] = "Plur"
            elif "tag" in rule:
                xpos = {"NOUN": "NN", "VERB": "VB", "ADV": "RB"}[rule["tag"]]
                added = type(self.blank)("", rule["tag"], xpos, {}, "", (), (), (), "rule")
                pools = (
                    [r for r in pool if r.upos == rule["tag"]] for pool in (live, self.readings[at])
                )
                self.live[at] = next(filter(None, pools), [added])
            else:
                test, wanted = rule.get("select") or rule["remove"], "select" in rule
                self.live[at] = [r for r in live if self.passes(test, at, r) == wanted] or live


@pytest.mark.parametrize("traced", [False, True])
@pytest.mark.parametrize("seed", range(12))
def test_the_matcher_leaves_the_tags_that_the_docs_say(toy, seed, traced):
    dice = random.Random(seed)
    rules = [some_rule(dice, f"r{n}") for n in range(dice.choice([5, 20, 80]))]
    sentences = [dice.choices(WORDS, k=dice.randint(1, 7)) for _ in range(25)]
    tagger = load(toy(json.dumps({"rules": rules})))
    run = tagger.pipeline.begin(sentences, traced)
    run.apply(run.grammar.before)
    found = (
        {tagger.pack.tagset[tag].xpos for tag in run.live_tags(at)} for at in range(len(run.words))
    )
    for words in sentences:
        naive = Naive(tagger, words)
        for rule in rules:
            naive.apply(rule)
        assert [next(found) for _ in words] == [{r.xpos for r in live} for live in naive.live], (
            words
        )

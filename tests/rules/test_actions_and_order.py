"""What rules do, and which of them wins, as docs/rule-language.md states it."""

import pytest

from hybrid_tagger import load

VERB_GROUP = """
verb_group: {main: {upos: VERB}, auxiliary: {upos: AUX}, inside: {form: not}, order: main-last}
auxiliaries: [{id: modal, aux: {form: can}, verb: {morpheme: PL}, gives: {Mood: Pot}}]
"""


def tags(pack, text):
    return " ".join(tag for _, tag in load(pack).tag(text.split()))


def rules(*bodies):
    return "rules:\n" + "".join(f"- {{id: r{n}, {body}}}\n" for n, body in enumerate(bodies, 1))


@pytest.fixture
def over(write_pack):
    """Make a pack that extends another."""
    return lambda base, text: write_pack(f"pack: {{extends: '{base}'}}\n{text}")


@pytest.mark.parametrize(
    ("bodies", "text", "expected"),
    [
        ([], "walk dog sing", "NOUN NOUN VERB"),
        (["select: {upos: VERB}"], "walk dog", "VERB NOUN"),
        (["remove: {upos: NOUN}"], "walk dog", "VERB NOUN"),
        (["tag: VERB"], "walk dog", "VERB VERB"),
        (["add: {tag: VERB}"], "dog", "NOUN"),
        (["add: {tag: VERB}", "select: {upos: VERB}"], "dog", "VERB"),
        (["phrase: very/ADJ fast/ADV"], "very fast very big fast", "ADJ ADV ADV ADJ ADJ"),
        (["phrase: the walk/VERB"], "The walk walk", "DET VERB NOUN"),
        (
            ["phrase: the walk/VERB, if: {at: 2, form: we}"],
            "the walk the walk we",
            "DET NOUN DET VERB PRON",
        ),
        # A reading that has gone cannot be selected, though `tag` brings it back.
        (["select: {upos: VERB}", "select: {upos: NOUN}"], "walk", "VERB"),
        (["select: {upos: VERB}", "tag: NOUN"], "walk", "NOUN"),
        # A rule sees what it did to the words before, and all that earlier rules did.
        (
            ["if: {at: -1, all: {upos: VERB}}, select: {upos: VERB}"],
            "sing walk duck",
            "VERB VERB VERB",
        ),
        (
            ["target: {form: duck}, tag: ADJ", "if: {at: 1, upos: ADJ}, tag: ADV"],
            "we duck",
            "ADV ADJ",
        ),
        (
            ["if: {at: 1, upos: ADJ}, tag: ADV", "target: {form: duck}, tag: ADJ"],
            "we duck",
            "PRON ADJ",
        ),
        # Once the tags are chosen, tests see only those.
        (["when: after, target: {upos: VERB}, tag: ADJ"], "walk sing", "NOUN ADJ"),
        (["when: after, select: {upos: VERB}"], "walk", "NOUN"),
        (["when: after, target: {upos: VERB}, tag: ADJ", "select: {upos: VERB}"], "walk", "ADJ"),
    ],
)
def test_actions_narrow_or_add_readings(toy, bodies, text, expected):
    assert tags(toy(rules(*bodies)), text) == expected


def test_an_added_reading_has_its_lemma_and_features(toy):
    pack = toy(rules("add: {tag: PRON, lemma: we, feats: {Number: Plur}}", "select: {upos: PRON}"))
    token = load(pack)("dog")[0][0]
    assert (token.lemma, token.feats, token.decided_by) == ("we", {"Number": "Plur"}, "rule:r2")


def test_a_set_feature_overrides_the_readings_and_later_rules_see_it(toy):
    pack = toy(rules("set: {Number: Plur}", "target: {feats: {Number: Plur}}, set: {Case: Voc}"))
    assert load(pack)("dog")[0][0].feats == {"Case": "Voc", "Number": "Plur"}


def test_many_rules_run_in_their_order(toy):
    idle = [f"target: {{form: word{n}}}, tag: ADJ" for n in range(130)]
    bodies = ["target: {form: dog}, tag: ADJ", *idle, "target: {upos: ADJ}, tag: ADV"]
    assert tags(toy(rules(*bodies)), "dog cat word129") == "ADV NOUN ADV"


@pytest.mark.parametrize(
    ("own", "expected"),
    [
        ("", "VERB"),
        ("off: [r1]", "NOUN"),
        ("rules: [{id: r1, target: {form: dog}, tag: ADJ}]", "NOUN"),
        ("rules: [{id: mine, tag: ADJ}]", "ADJ"),
        ("rules: [{id: mine, select: {upos: NOUN}}]", "NOUN"),
        ("rules: [{id: mine, when: after, tag: ADJ}]", "ADJ"),
        ("sets: {verbs: [sing]}", "NOUN"),
    ],
)
def test_an_outer_pack_wins_replaces_and_switches_off(toy, over, own, expected):
    base = toy("sets: {verbs: [walk]}\n" + rules("target: {form: $verbs}, tag: VERB"))
    assert tags(over(base, own), "walk") == expected


def test_an_inherited_late_rule_does_not_overrule_an_outer_one(toy, over):
    base = toy(rules("when: after, tag: VERB"))
    assert (
        tags(over(base, "rules: [{id: mine, target: {form: dog}, tag: ADJ}]"), "dog cat")
        == "ADJ VERB"
    )


def test_a_verb_group_selects_both_verbs_and_gives_its_features(toy):
    (sentence,) = load(toy(VERB_GROUP))("we can not walk")
    assert [token.verb_role for token in sentence] == [None, "auxiliary", None, "main"]
    assert [(g.start, g.end, g.head, g.feats) for g in sentence.verb_groups] == [
        (1, 4, 3, {"Mood": "Pot"})
    ]


@pytest.mark.parametrize(
    ("more", "text", "expected"),
    [
        (rules("when: after, select: {upos: AUX}"), "the can", "DET NOUN"),
        ("", "can very walk", "NOUN ADV NOUN"),
        ("", "can walks", "NOUN NOUN"),
        ("breaks: [{id: b, aux: {form: can}, verb: {form: duck}}]", "can duck", "NOUN NOUN"),
        (rules("target: {form: can}, select: {upos: NOUN}"), "can walk", "NOUN NOUN"),
    ],
)
def test_where_no_verb_group_forms(toy, more, text, expected):
    assert tags(toy(VERB_GROUP + more), text) == expected


def test_a_copula_is_marked_once_the_tags_are_chosen(toy):
    tagger = load(toy("copulas: [{id: c, target: {upos: VERB}, if: {at: 1, upos: ADJ}}]"))
    assert [token.verb_role for token in tagger("sing big sing")[0]] == ["copula", None, "main"]


def test_tests_do_not_see_a_long_shot_but_actions_do(hindi, over):
    word = "किताब"
    assert {each.long_shot for each in hindi.analyze(word) if each.upos == "PROPN"} == {True}
    pack = over("hi", rules("target: {upos: PROPN}, tag: INTJ", "select: {upos: PROPN}"))
    assert tags(pack, word) == "PROPN"

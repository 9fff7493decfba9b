"""`rules stats`, `diff` and `find`, on corpora small enough to count by hand."""

import json

import pytest

AFTER_WE = "{id: after-we, target: {upos: VERB}, if: {at: -1, form: we}, select: {upos: VERB}}"
SINGULAR = "{id: singular, target: {form: the}, set: {Number: Sing}}"
SENTENCES = [
    "we/PRON walk/VERB",
    "we/PRON duck/VERB",
    "we/PRON sing/VERB",
    "we/PRON ducks/NOUN sing/VERB",
    "the/DET/Number=Sing walk/NOUN",
    "the/DET/Number=Plur dogs/NOUN",
    "the/DET cat/NOUN",
]


@pytest.fixture
def corpus(gold):
    return gold(*SENTENCES)


def test_stats_count_firings_changes_and_false_positives(run, toy, corpus):
    pack = toy(f"rules: [{AFTER_WE}, {SINGULAR}, {{id: idle, target: {{form: x}}, tag: ADJ}}]")
    stats = json.loads(run("rules", "stats", corpus, "--pack", pack, "--json"))
    rows = [(r["id"], r["fired"], r["changed"], r["precision"]["percent"]) for r in stats["rules"]]
    assert rows == [("after-we", 4, 3, 66.67), ("singular", 3, 3, 66.67), ("idle", 0, 0, None)]
    scheme = next(each for each in stats["schemes"] if each["scheme"] == "NOUN-VERB")
    assert (scheme["types"], scheme["accuracy"]["percent"]) == (3, 75)
    assert scheme["deciders"] == {"rule": 3, "lexicon": 1}


def test_stats_show_one_rules_false_positives_in_context(run, toy, corpus):
    pack = toy(f"rules: [{AFTER_WE}, {SINGULAR}]")
    printed = " ".join(run("rules", "stats", corpus, "--pack", pack, "--rule", "after-we").split())
    assert "after-we VERB+VB NOUN gold.conllu:10 we [ducks] sing" in printed
    assert "singular" not in printed
    assert "'after-we'?" in run(
        "rules", "stats", corpus, "--pack", pack, "--rule", "afterwe", status=1
    )


@pytest.mark.parametrize(
    ("old", "new", "causes"),
    [
        ("", "", {}),
        ("", f"rules: [{AFTER_WE}]", {"rule:after-we": {"fixed": 2, "broken": 1}}),
        (f"rules: [{AFTER_WE}]", "", {"rule:after-we (gone)": {"fixed": 1, "broken": 2}}),
        ("", f"rules: [{SINGULAR}]", {"rule:singular": {"fixed": 1, "other": 2}}),
        (
            "sets: {a: [$b], b: [cat]}\nrules: {id: r, target: {form: $a}, tag: ADJ}",
            "sets: {a: [$b], b: [fox]}\nrules: {id: r, target: {form: $a}, tag: ADJ}",
            {"rule:r": {"fixed": 1}},
        ),
        ("", "words: [{tag: ADJ, lemmas: cat}]", {"lexicon": {"broken": 1}}),
        (
            "rules: [{id: r, if: {at: -1, upos: ADV}, tag: ADJ}]",
            "rules: [{id: new, if: {at: 1, form: cat}, tag: ADV}, "
            "{id: r, if: {at: -1, upos: ADV}, tag: ADJ}]",
            {"rule:new": {"broken": 1}, "near rule:new": {"broken": 1}},
        ),
    ],
)
def test_diff_blames_each_change_on_an_edit(run, toy, corpus, old, new, causes):
    printed = run("rules", "diff", toy(old), toy(new), corpus, "--json", "--fail-on", "never")
    assert json.loads(printed)["causes"] == causes


@pytest.mark.parametrize(
    ("policy", "status"), [([], 1), (["changed"], 1), (["broken"], 1), (["worse"], 0)]
)
def test_diffs_exit_status_guards_ci(run, toy, corpus, policy, status):
    options = [f"--fail-on={each}" for each in policy]
    printed = run(
        "rules", "diff", toy(), toy(f"rules: [{AFTER_WE}]"), corpus, *options, status=status
    )
    assert "3 of 15 words changed: 2 fixed, 1 broken, 0 other" in printed
    assert "we [ducks] sing" in printed


def test_diff_of_raw_text_fails_on_any_change(run, toy):
    old, new = toy(), toy(f"rules: [{AFTER_WE}]")
    assert "0 of 3 words" in run("rules", "diff", old, new, input="The walk.")
    assert "We [walk] ." in run("rules", "diff", old, new, input="We walk.", status=1)
    assert "tagged corpus" in run(
        "rules", "diff", old, new, "--fail-on", "broken", input="We", status=2
    )


def test_diff_does_not_pass_on_an_empty_corpus(run, toy):
    assert "no words" in run("rules", "diff", toy(), toy(), input="", status=1)


def test_diff_notices_text_that_is_cut_otherwise(run, toy):
    new = toy("splits: [{id: s, words: {cannot: can not}}]")
    printed = run("rules", "diff", toy(), new, "--text", "We cannot sing.", status=1)
    assert "cannot can tokens" in " ".join(printed.split())


def test_find_lists_matches_and_counts_their_tags(run, toy, corpus):
    query = [
        "--target",
        "upos: VERB",
        "--if",
        "{at: -1, form: we}",
        "--unless",
        "{at: 0, form: sing}",
    ]
    printed = run("rules", "find", corpus, "--pack", toy(), *query, "--show", 1)
    assert "we [walk]" in printed
    assert "[duck]" not in printed
    assert "3 matches in 15 words" in printed
    assert "Gold: VERB 2 (67%), NOUN 1 (33%)" in printed


@pytest.mark.parametrize(
    ("query", "words"),
    [
        (["--target", "upos: VERB"], ["walk", "walk"]),
        (["--target", "upos: VERB", "--when", "after"], ["walk"]),
        (["--rule", "after-we"], ["walk"]),
        (["--if", "[{at: -1, form: we}, {at: 1, form: the}]"], ["walk"]),
    ],
)
def test_find_searches_raw_text_as_a_rule_would_see_it(run, toy, query, words):
    pack = toy(f"rules: [{AFTER_WE}]")
    found = json.loads(
        run("rules", "find", "--pack", pack, "--json", *query, input="We walk the walk")
    )
    assert [hit["line"]["word"] for hit in found["hits"]] == words


@pytest.mark.parametrize(
    ("query", "message"),
    [
        (["--target", "upos: VREB"], "did you mean 'VERB'"),
        (["--target", "upso: VERB"], "--target: unknown word-test key 'upso'"),
        (["--if", "{at: 1"], "broken YAML"),
    ],
)
def test_find_names_the_mistake_in_a_query(run, toy, query, message):
    assert message in run("rules", "find", "--pack", toy(), "--text", "we", *query, status=1)


def test_control_characters_in_a_corpus_do_not_reach_the_terminal(run, toy, gold):
    corpus = gold("we/PRON [bold]\x1b[2J/NOUN")
    assert "[[bold]\\x1b[2J]" in run(
        "rules", "find", corpus, "--pack", toy(), "--target", "known: false"
    )

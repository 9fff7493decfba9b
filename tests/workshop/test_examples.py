import pytest

from hybrid_tagger import load
from hybrid_tagger.pack.folders import bundled_packs
from hybrid_tagger.workshop.examples import run_examples

RULE = """
rules:
  - id: verb-after-we
    target: {upos: VERB}
    if: {at: -1, form: we}
    select: {upos: VERB}
"""


@pytest.mark.parametrize("name", bundled_packs())
def test_a_bundled_packs_examples_pass(run, name):
    assert " 0 failed" in run("rules", "test", "--pack", name)


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("examples: we walk/VERB", None),
        ("examples: we walk/VB/Number=Plur and/or 1/2", None),
        ("examples: '“we walk/VERB'", None),
        ("examples: we walk.", None),
        ("counter_examples: we sing the walk/NOUN", None),
        ("examples: we walk/NOUN", "walk is VERB+VB, not NOUN; decided by rule:verb-after-we"),
        ("examples: we walk/VERB/Number=Sing", "walk has Number=Plur, not Number=Sing"),
        ("examples: they sing/VERB", "not fire on sing, which lexicon decided: a condition failed"),
        ("examples: we dog/NOUN", "does not fit the target"),
        ("examples: they walk", "fired on no word"),
        ("examples: we walk/VREB", "did you mean 'VERB'"),
        ("counter_examples: we walk/VERB", "the rule fired on walk"),
        ("counter_examples: we walk", "the rule fired on walk"),
    ],
)
def test_an_example_needs_its_tag_and_its_rule(toy, line, problem):
    (trial,) = run_examples(load(toy(f"{RULE}    {line}")))
    assert [problem in each for each in trial.problems] == ([True] if problem else [])


def test_a_phrase_fires_on_each_of_its_tagged_words(toy):
    pack = toy("rules: [{id: p, phrase: very/ADJ fast/ADV, examples: very/ADJ fast/ADV}]")
    assert [trial.problems for trial in run_examples(load(pack))] == [()]


def test_a_failure_is_printed_with_its_line_and_fails_the_command(run, toy):
    pack = toy(f"{RULE}    examples: [we walk/VERB, they walk/VERB]\n  - {{id: bare, set: {{}}}}")
    printed = run("rules", "test", "--pack", pack, "-v", status=1)
    assert "own.yaml:7: verb-after-we: example fails: they walk/VERB" in printed
    assert "we walk/VERB (fired; decided by rule:verb-after-we)" in printed
    assert "1 passed and 1 failed" in printed
    assert "No examples: bare." in printed

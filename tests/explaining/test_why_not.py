"""`explain --rule`, and the command around it."""

import json

import pytest
from click.testing import CliRunner

from hybrid_tagger import load
from hybrid_tagger.cli import main
from hybrid_tagger.explaining import explain

RULES = """
rules:
  - {id: first, target: {form: duck}, select: {upos: NOUN}}
  - id: asked
    target: {lemma: [walk, duck, dog], upos: VERB}
    if: {at: -1, form: we}
    unless: {at: 1, form: not}
    select: {upos: VERB}
  - {id: last, target: {form: walks}, tag: ADJ}
  - {id: futile, target: {form: cat}, select: {upos: VERB}}
"""


@pytest.fixture(scope="module")
def pack(toy):
    return toy(RULES)


@pytest.mark.parametrize(
    ("text", "rule", "fired", "summary"),
    [
        ("we walk", "asked", True, "removed NOUN+NN"),
        ("we walks", "asked", True, "then the rule last overruled it"),
        ("they walk", "asked", False, "a condition failed"),
        ("we walk not", "asked", False, "an `unless` held"),
        ("we duck", "asked", False, "no longer fitted the target after rule first"),
        ("we dog", "asked", False, "only part of the target"),
        ("we cat", "futile", True, "changed nothing: the word had NOUN+NN; `tag` can add"),
    ],
)
def test_an_attempt_says_what_stopped_the_rule(pack, text, rule, fired, summary):
    ((attempt,),) = (each.attempts for each in explain(load(pack), text, rule))
    assert (attempt.word, attempt.fired) == (1, fired)
    assert summary in attempt.summary


@pytest.mark.parametrize(
    ("options", "status", "printed"),
    [
        (["--text", "they walk", "--rule", "asked"], 0, "no   the previous word is “we”  [they]"),
        (["--text", "the cat", "--rule", "asked"], 0, "No word fits the target of asked."),
        (["--text", "we", "--rule", "askd"], 1, "did you mean 'asked'"),
        (["--text", "we walk", "--word", "Walk"], 0, "we walk\n\n2. walk  VERB+VB"),
        (["--text", "we walk", "--word", "dog"], 1, "does not have the word 'dog'"),
        (["--text", "<b> [bold] \x1b[2J", "--from", "tokens"], 0, "<b> [bold] \\x1b[2J"),
        (["--scheme", "unknown"], 1, "unknown scheme"),
    ],
)
def test_the_command_prints_plain_text(pack, options, status, printed):
    result = CliRunner().invoke(main, ["explain", "--pack", str(pack), *options])
    assert (result.exit_code, printed in result.output) == (status, True), result.output


def test_json_has_a_line_for_each_sentence(pack):
    result = CliRunner().invoke(
        main, ["explain", "--pack", str(pack), "--json"], "We walk. We sing."
    )
    assert [json.loads(line)["text"] for line in result.output.splitlines()] == [
        "We walk.",
        "We sing.",
    ]

import pytest

from hybrid_tagger.explaining.wording import question
from hybrid_tagger.pack.sections import CONDITION, TEST
from hybrid_tagger.pack.yaml_nodes import parse_yaml


def worded(condition):
    return question([CONDITION.read(parse_yaml(f"{{{condition}}}", "test"), [])])


@pytest.mark.parametrize(
    ("condition", "text"),
    [
        ("at: -1, usual: [NOUN, PRON]", "the previous word is usually NOUN or PRON"),
        ("at: 2, all: {tag: ADP}", "the word 2 after can only be ADP"),
        ("at: 1, none: {not: {upos: ADP}}", "the next word can only be ADP"),
        ("at: 0, none: {morpheme: PL}", "the word has the morpheme PL in no reading"),
        ("at: 0, feats: {Case: [Acc, _]}", "the word has Case=Acc or no Case"),
        ("at: 0, not: {form: a, known: true}", "the word (is not “a” or is unknown)"),
        (
            "at: 0, not: {any: [{form: a}, {suffix: b}]}",
            "the word is not “a” and does not end in “b”",
        ),
        ("at: 1, form: $stops", "the next word is one of $stops"),
        ("at: 1, upos: NOUN, agree: Case", "the next word can be NOUN, and agrees in Case"),
        (
            "at: 1, form: a, then: {at: 1, edge: true}",
            "the next word is “a” and the word after that is outside the sentence",
        ),
        (
            "scan: left, within: 3, barrier: {upos: VERB}, find: {class: kin}",
            "a word to the left is in the class kin, within 3 words, before any that can be VERB",
        ),
    ],
)
def test_a_condition_reads_as_plain_words(condition, text):
    assert worded(condition) == text


@pytest.mark.parametrize("key", TEST.fields)
def test_every_key_of_a_test_has_its_wording(key):
    values = {"feats": "{A: b}", "known": "true", "shape": "plain", "habit": "often"}
    value = values.get(key, "{form: a}" if key in ("not", "any") else "a")
    assert (
        len(
            {
                worded("at: 0"),
                worded(f"at: 0, {key}: {value}"),
                worded(f"at: 0, not: {{{key}: {value}}}"),
            }
        )
        == 3
    )

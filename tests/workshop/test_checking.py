import json
import random

import jsonschema
import pytest
import yaml

from hybrid_tagger import TaggerError, load
from hybrid_tagger.explaining import explain
from hybrid_tagger.pack.folders import bundled_packs
from hybrid_tagger.workshop.checking import check_pack

MISTAKES = """\
sets:
  unused: {upos: NUON}
  faulty: {upso: NOUN}
rules:
  - id: one
    target: {upos: [VREB, ADJJ], is: faulty}
    iff: {at: 1, form: dog}
    if: {at: 1, feats: {Numbr: Sing}, is: unusd}
    select: {feats: {Number: Plural}}
    examples: [dog/NOUM]
  - {id: two, tag: NOUN}
  - {id: two, tag: VERB}
words:
  - {paradigm: nuon, lemmas: fox}
off: [acent]
"""


def faults(pack):
    return [(fault.place.line, fault.cause) for fault in check_pack(pack)]


@pytest.mark.parametrize("name", bundled_packs())
def test_a_bundled_pack_has_no_mistakes(run, name):
    assert run("rules", "check", "--pack", name) == f"No mistakes in {name}.\n"


def test_every_mistake_is_found_in_one_pass_and_only_once(toy):
    expected = [
        (2, "'NOUN'?"),
        (3, "'upos'?"),
        (6, "'VERB'?"),
        (6, "'ADJ'?"),
        (7, "'if'?"),
        (8, "'Number'?"),
        (8, "'unused'?"),
        (9, "'Plur'?"),
        (10, "'NOUN'?"),
        (12, "own.yaml:11"),
        (14, "'noun'?"),
        (15, "'accent'?"),
    ]
    found = faults(toy(MISTAKES))
    assert len(found) == len(expected), found
    for line, end in expected:
        assert any(at == line and cause.endswith(end) for at, cause in found), (line, found)


def test_mistakes_are_printed_with_their_file_and_fail_the_command(run, toy):
    printed = run("rules", "check", toy(MISTAKES), status=1)
    assert "own.yaml:2: unknown upos 'NUON'; did you mean 'NOUN'?" in printed
    assert "12 mistakes" in printed


def test_broken_yaml_does_not_hide_the_other_files(toy):
    pack = toy("rules: [", **{"lexicons/more.tsv": "lemma\ttag\nfox\tNOUN\nowl\tNUON\n"})
    assert [cause[:11] for _, cause in faults(pack)] == ["unknown tag", "broken YAML"]


def test_a_cycle_is_reported(write_pack):
    one = write_pack("")
    other = write_pack(f"pack: {{extends: '{one}'}}")
    (one / "rules/pack.yaml").write_text(f"pack: {{extends: '{other}'}}", "utf-8")
    ((_, cause),) = faults(one)
    assert "leads back" in cause


def test_a_missing_base_does_not_make_every_tag_unknown(write_pack):
    pack = write_pack("pack: {extends: hii}\nrules: [{id: r, tag: NOUN}]")
    assert faults(pack) == [(1, "unknown pack 'hii'; did you mean 'hi'?")]


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ("target: {upos: NOUN, xpos: VB}, tag: ADJ", "never true"),
        ("target: {upos: NOUN, none: {tag: NN}}, tag: ADJ", "never true"),
        ("target: {form: []}, tag: ADJ", "never true"),
        ("target: {form: dog, upos: VERB}, tag: ADJ", "no reading of “dog” is VERB+VB"),
        ("target: {form: dog cat}, tag: ADJ", "list words as [a, b]"),
        ("target: {edge: true}, tag: ADJ", "never outside"),
        ("if: {scan: left, find: {form: the, upos: ADV}}, tag: ADJ", "no reading of “the”"),
        ("if: [{at: 1, form: dog}, {at: 1, form: cat}], tag: ADJ", "two forms at once"),
        ("if: {at: 1, form: dog}, unless: {at: 1, form: dog}, tag: ADJ", "also forbids"),
        ("target: {feats: {VerbRole: main}}, tag: ADJ", "only after all rules"),
        ("target: {form: dog}, select: {upos: VERB}", "`tag` adds one"),
    ],
)
def test_a_rule_that_can_never_fire_is_a_mistake(toy, keys, reason):
    ((_, cause),) = faults(toy(f"rules: [{{id: dead, {keys}}}]"))
    assert "'dead' can never" in cause
    assert reason in cause


@pytest.mark.parametrize(
    "rules",
    [
        "[{id: a, target: {form: dog}, add: {tag: VERB}}, "
        "{id: b, target: {form: dog}, select: {upos: VERB}}]",
        "[{id: a, target: {upos: NOUN}, if: {at: 0, upos: VERB}, tag: ADJ}]",
        "[{id: a, target: {form: [dog, walk], upos: VERB}, tag: ADJ}]",
        "[{id: a, if: {at: 1, not: {form: dog}}, unless: {at: 2, form: dog}, tag: ADJ}]",
    ],
)
def test_a_rule_that_may_fire_is_left_alone(toy, rules):
    assert faults(toy(f"rules: {rules}")) == []


def test_the_schema_agrees_with_the_loader(run):
    validator = jsonschema.Draft7Validator(json.loads(run("rules", "schema")))
    sound = "rules: [{id: r, if: {at: 1, upos: [NOUN]}, tag: ADJ}]"
    assert validator.is_valid(yaml.safe_load(sound))
    assert not validator.is_valid(yaml.safe_load(sound.replace("if:", "iff:")))


SOUND = {
    "sets": {
        "pets": ["dog", "cat"],
        "small": {"is": "big", "form": "$pets"},
        "big": {"upos": "ADJ"},
    },
    "rules": [
        {"id": "a", "target": {"is": "small", "none": {"xpos": "VB"}}, "select": {"tag": "NN"}},
        {
            "id": "b",
            "if": {"scan": "left", "find": {"form": "$pets"}, "then": {"at": 1}},
            "tag": "ADJ",
        },
        {"id": "c", "phrase": "very/ADJ fast", "when": "after", "examples": "very/ADJ fast"},
        {"id": "d", "unless": {"at": 1, "agree": "Number"}, "set": {"Case": "Voc"}},
        {"id": "e", "add": {"tag": "ADV", "feats": {"Number": "Sing"}}},
    ],
    "verb_group": {"main": {"upos": "VERB"}, "auxiliary": {"upos": "AUX"}},
    "auxiliaries": {"id": "f", "aux": {"form": "can"}, "verb": {}, "gives": {"Mood": "Pot"}},
    "paradigms": {"own": {"tag": "ADJ", "like": "big", "endings": ["-", "er:PL > noun"]}},
    "words": {"paradigm": "own", "lemmas": "tall", "forms": "best:SG", "without": "PL"},
    "trees": {"scheme": ["NOUN", "VERB"], "branches": [{"if": {"at": 1}, "select": "NOUN"}]},
    "phrases": {"id": "g", "target": {"upos": "NOUN"}, "label": "NP"},
}
SLIPS = [
    "",
    "x",
    "$x",
    "$pets",
    "small",
    "_",
    "/",
    "3",
    [],
    ["x"],
    [[]],
    {},
    {"x": "y"},
    {"not": {}},
]


def slipped(dice, node):
    """A copy with one value, somewhere inside, replaced or left out."""
    if not (node and isinstance(node, dict | list)) or dice.random() < 0.12:
        return dice.choice(SLIPS)
    copy = node.copy()
    key = dice.choice(list(node) if isinstance(node, dict) else range(len(node)))
    copy[key] = slipped(dice, node[key])
    if dice.random() < 0.08:
        del copy[key]
    return copy


def test_check_survives_any_slip_and_passes_no_pack_that_fails_to_load(toy):
    dice = random.Random(0)
    for _ in range(60):
        pack = toy(text := json.dumps(slipped(dice, slipped(dice, SOUND)), indent=1))
        found = check_pack(pack)
        assert all(fault.place for fault in found), text
        try:
            list(explain(load(pack), "The tall dog can walk very fast."))
        except TaggerError:
            assert found, text

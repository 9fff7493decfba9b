import json

import pytest

from hybrid_tagger import load
from hybrid_tagger.workshop.analysis import tables


def forms(tagger, word, most=300):
    return [[form.word for form in table.forms] for table in tables(tagger, word, most)]


def test_analyze_prints_each_reading_with_its_morphemes(run, toy):
    printed = " ".join(run("analyze", "walks", "zorks", "--pack", toy()).split())
    assert "NOUN+NN lexicon walk walk s:PL Number=Plur" in printed
    assert "VERB+VB lexicon walk walk s:SG Number=Sing" in printed
    assert "PL: plural" in printed
    assert "zorks (unknown)" in printed


def test_a_word_that_is_split_is_analysed_in_its_parts(run, toy):
    pack = toy("splits: [{id: s, words: {cannot: can not}}]")
    found = json.loads(run("analyze", "cannot", "--pack", pack, "--json"))
    assert [(each["word"], each["part_of"]) for each in found] == [
        ("can", "cannot"),
        ("not", "cannot"),
    ]


@pytest.mark.parametrize(
    ("entry", "word", "expected"),
    [
        ("", "walk", [["walk", "walks"], ["walk", "walks", "walked"]]),
        ("", "Dogs", [["dog", "dogs"]]),
        ("", "cafe", [["café", "cafés"]]),
        (
            "{paradigm: verb, lemmas: go, without: PAST, forms: 'went:PAST'}",
            "went",
            [["go", "went", "gos"]],
        ),
        ("{tag: PROPN, lemmas: Dog}", "dog", [["Dog"]]),
    ],
)
def test_a_paradigm_lists_each_entrys_forms(toy, entry, word, expected):
    assert forms(load(toy(f"words: [{entry}]")), word) == expected


def test_an_endless_paradigm_is_cut_short(run, toy):
    pack = toy(
        "paradigms: {loop: {tag: NOUN, endings: ['-', 'a > loop', 'o > loop']}}\n"
        "words: {paradigm: loop, lemmas: b}"
    )
    printed = run("analyze", "--paradigm", "b", "--pack", pack, "--show", 3)
    assert "the first 3 forms" in printed
    assert [line.split()[0] for line in printed.splitlines()[2:]] == ["b", "ba", "bo"]


def test_a_word_with_no_entry_has_no_paradigm(run, toy):
    assert "no entry generates 'zork'" in run(
        "analyze", "--paradigm", "zork", "--pack", toy(), status=1
    )


def test_forms_are_spelled_and_not_keys(hindi):
    assert "लड़कियाँ" in forms(hindi, "लड़की")[0]


@pytest.mark.parametrize("lemma", ["लड़का", "जाना", "वह"])
def test_each_generated_form_is_analysed_back(hindi, lemma):
    for word in set(forms(hindi, lemma)[0]):
        assert lemma in {reading.lemma for reading in hindi.analyze(word)}, word

import pytest

from hybrid_tagger import TaggerError, load
from hybrid_tagger.reports import comparison as module
from hybrid_tagger.reports.comparison import Comparison
from hybrid_tagger.reports.comparison_page import comparison_page
from hybrid_tagger.reports.comparison_text import format_comparison
from hybrid_tagger.reports.scores import Score

ENGINES = "rules", "morphology"


@pytest.fixture(scope="module")
def tagger(toy, write_pack):
    """Only the engine `rules` takes `fish` for a verb, after `cat`."""
    rule = "{id: verbal, target: {form: fish}, if: [{at: -1, form: cat}], select: {upos: VERB}}"
    text = f"pack: {{extends: '{toy.pack.reference}'}}\nrules: [{rule}]"
    return load(write_pack(text))


@pytest.fixture(scope="module")
def compared(tagger, gold):
    lines = ["the/DET cat/NOUN fish/VERB"] * 6 + ["cat/NOUN fish/NOUN", "cat/NOUN fish/DET"]
    return Comparison(ENGINES).add_gold(tagger, gold(*lines))


def test_agreement_and_who_was_right(compared):
    assert compared.agreement == Score(14, 22)
    expected = {"rules": Score(6, 8), "morphology": Score(1, 8), "none": Score(1, 8)}
    assert compared.who_was_right == expected


def test_the_paired_test_counts_words_that_only_one_got_right(compared):
    (pair,) = compared.pairs
    assert (pair.only_first, pair.only_second, pair.p) == (6, 1, pytest.approx(0.125))


def test_accuracy_by_tag_and_by_scheme(compared):
    assert compared.by("tag")["VERB"] == {"rules": Score(6, 6), "morphology": Score(0, 6)}
    assert compared.by("scheme")["NOUN-VERB"]["rules"] == Score(6, 8)


def test_a_disagreement_has_its_context_and_deciders(compared):
    first = compared.disagreements[0]
    assert (first.left, first.word, first.gold) == ("the cat", "fish", "VERB")
    assert (first.tags, first.deciders[0]) == (("VERB", "NOUN"), "rule:verbal")
    assert "the cat [fish]" in format_comparison(compared)


def test_raw_text_has_agreement_and_no_scores(tagger):
    compared = Comparison(ENGINES, "xpos").add_text(tagger, tagger.read("the cat fish"))
    assert (compared.agreement, compared.disagreements[0].tags) == (Score(2, 3), ("V", "N"))
    assert compared.pairs[0].p is None
    assert "scores" not in compared.as_json()
    assert "rules against morphology" in comparison_page(compared)


def test_disagreements_past_the_limit_are_counted_and_not_kept(tagger, monkeypatch):
    monkeypatch.setattr(module, "MAX_DISAGREEMENTS", 2)
    monkeypatch.setattr(module, "_BATCH", 2)
    compared = Comparison(ENGINES).add_text(tagger, tagger.read("cat fish\n\n" * 5))
    assert (compared.agreement, len(compared.disagreements)) == (Score(5, 10), 2)
    assert "These are the first 2" in comparison_page(compared)


def test_words_cannot_steer_a_terminal_or_a_page(tagger, gold):
    line = "<script>/NOUN [bold]\x1b[2J/NOUN cat/NOUN fish/VERB"
    compared = Comparison(ENGINES).add_gold(tagger, gold(line))
    assert "<script> [bold]\\x1b[2J cat" in format_comparison(compared)
    assert "&lt;script&gt; [bold]" in comparison_page(compared)


def test_one_engine_is_no_comparison():
    with pytest.raises(TaggerError, match="at least two"):
        Comparison(["rules", "rules"])

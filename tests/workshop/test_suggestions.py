import itertools

import pytest
import yaml

from hybrid_tagger import load

ENDS = [
    " ".join(words)
    for words in itertools.product(["very/ADV", "not/ADV", "big/ADJ", "old/ADJ"], repeat=2)
]


@pytest.fixture
def corpus(gold):
    """The toy pack takes `walk` and `duck` for nouns, which is wrong after a pronoun."""
    starts = ["we/PRON walk/VERB", "they/PRON duck/VERB", "the/DET walk/NOUN", "the/DET duck/NOUN"]
    foxes = ["the/DET wolfs/NOUN", "the/DET wolf/NOUN"]
    return gold(*(f"{start} {end}" for end in ENDS for start in starts), *foxes)


def test_the_suggestions_work_as_a_packs_file(run, toy, corpus):
    printed = run("rules", "suggest", corpus, "--pack", toy())
    (rule,) = yaml.safe_load(printed)["rules"]
    assert rule["if"][0]["at"] == -1
    assert "100.00% with all these rules" in printed
    pasted = toy(printed)
    assert "No mistakes" in run("rules", "check", "--pack", pasted)
    assert load(pasted).tag(["we", "duck", "the", "duck"])[1::2] == [
        ("duck", "VERB"),
        ("duck", "NOUN"),
    ]


def test_unknown_words_get_a_root_and_paradigm(run, toy, corpus):
    (entry,) = yaml.safe_load(run("rules", "suggest", corpus, "--pack", toy()))["words"]
    assert entry == {"lemmas": "wolf", "tag": "NOUN", "paradigm": "noun", "open": True}


def test_copies_of_one_sentence_show_no_gain(run, toy, gold):
    corpus = gold(*["we/PRON walk/VERB"] * 40, *(f"the/DET dog/NOUN {end}" for end in ENDS))
    printed = run("rules", "suggest", corpus, "--pack", toy())
    assert "Net gain: 0 words" in printed or "No short rule" in printed


def test_a_suggested_id_replaces_none_of_the_packs(run, toy, corpus):
    pack = toy("rules: [{id: nn-to-vb-1, target: {form: x}, tag: ADJ}]")
    assert "id: nn-to-vb-2" in run("rules", "suggest", corpus, "--pack", pack)


def test_too_few_sentences_are_refused(run, toy, gold):
    assert "at least 4" in run("rules", "suggest", gold("we/PRON"), "--pack", toy(), status=1)

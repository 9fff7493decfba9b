from pathlib import Path

import pytest

import hybrid_tagger
from hybrid_tagger.text.sentence import Sentence

HERE = Path(__file__).parent / "english"


def table(name):
    lines = (HERE / name).read_text(encoding="utf-8").splitlines()
    return [line.split() for line in lines if line and not line.startswith("#")]


@pytest.fixture(scope="module")
def english():
    return hybrid_tagger.load("en")


def analyses(tagger, word):
    """What the hand-written grammar makes of a word."""
    return [(r.lemma, r.xpos) for r in tagger.analyze(word) if r.source == "lexicon"]


@pytest.mark.parametrize("row", table("forms.txt"), ids=lambda row: "-".join(row[:2]))
def test_forms_lead_to_their_lemmas(english, row):
    word, lemma, *rest = row
    if word == "*":
        assert [w for w in rest if any(a[0] == lemma for a in analyses(english, w))] == []
    else:
        assert (lemma, rest[0]) in analyses(english, word)


@pytest.mark.parametrize("tokens", table("sentences.txt"), ids=" ".join)
def test_sentences_are_tagged(english, tokens):
    (sentence,) = english.annotate([Sentence([token.split("/")[0] for token in tokens])])
    for token, got in zip(tokens, sentence, strict=True):
        assert token in (got.text, f"{got.text}/{got.upos}", f"{got.text}/{got.upos}+{got.xpos}")


@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        ("I can't and I won’t.", ["I ca n't and I wo n’t ."]),
        ("We cannot; they're gonna.", ["We can not ; they 're gon na ."]),
        ("Ann's dog ate the twins' cake.", ["Ann 's dog ate the twins ' cake ."]),
        (
            "Dr. Lee sent an e-mail. It was well-written.",
            ["Dr. Lee sent an e-mail .", "It was well - written ."],
        ),
        (
            "He paid $5.50 on the 21st. I said no. She left.",
            ["He paid $ 5.50 on the 21st .", "I said no .", "She left ."],
        ),
    ],
)
def test_raw_text_is_cut_as_in_the_treebank(english, text, sentences):
    assert [" ".join(sentence.words) for sentence in english.read(text)] == sentences


def test_a_verb_group_gathers_its_auxiliaries(english):
    (sentence,) = english("The road was not being repaired.")
    (group,) = sentence.verb_groups
    assert [sentence.words[at] for at in (*group.auxiliaries, group.head)] == [
        "was",
        "being",
        "repaired",
    ]
    assert {"Tense": "Past", "Aspect": "Prog", "Voice": "Pass"}.items() <= group.feats.items()


def test_be_before_an_adjective_is_the_copula(english):
    (sentence,) = english("The road is narrow.")
    assert sentence[2].verb_role == "copula"

from itertools import product
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import hybrid_tagger

HERE = Path(__file__).parent / "turkish"


def table(name):
    lines = (HERE / name).read_text(encoding="utf-8").splitlines()
    return [line.split() for line in lines if line and not line.startswith("#")]


@pytest.fixture(scope="module")
def turkish():
    return hybrid_tagger.load("tr")


def analyses(tagger, word):
    """What the hand-written grammar makes of a word."""
    return [
        (r.lemma, r.upos, " ".join(f"{m.letters}:{m.name}" for m in r.suffixes if m.letters))
        for r in tagger.analyze(word)
        if r.source == "lexicon"
    ]


@pytest.mark.parametrize("row", table("forms.txt"), ids=lambda row: "-".join(row[:2]))
def test_forms_are_cut_into_morphemes(turkish, row):
    word, lemma, *rest = row
    if word == "*":
        assert [w for w in rest if any(a[0] == lemma for a in analyses(turkish, w))] == []
    else:
        assert (lemma, rest[0], " ".join(rest[1:])) in analyses(turkish, word)


def test_boyanmis_is_a_passive_verb_and_a_possessed_noun(turkish):
    found = analyses(turkish, "boyanmış")
    assert ("boya", "VERB", "n:PASS mış:EVID") in found
    assert ("boya", "NOUN", "n:P2SG mış:COP.EVID") in found


#: A stem with its possessives, for each of the four kinds of harmony.
POSSESSED = {
    "kız": "ım ımız ınız",
    "ev": "im imiz iniz",
    "kol": "um umuz unuz",
    "göz": "üm ümüz ünüz",
}


@given(st.sampled_from(list(product(POSSESSED, POSSESSED))), st.integers(0, 2))
def test_a_suffix_fits_only_a_stem_of_its_harmony(turkish, stems, person):
    stem, other = stems
    word = stem + POSSESSED[other].split()[person]
    assert any(lemma == stem for lemma, *_ in analyses(turkish, word)) == (stem == other)


@pytest.mark.parametrize("tokens", table("sentences.txt"), ids=" ".join)
def test_sentences_are_tagged(turkish, tokens):
    tagged = turkish.tag([token.split("/")[0] for token in tokens])
    assert ["/".join(p) if "/" in t else t for t, p in zip(tokens, tagged, strict=True)] == tokens


@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        ("Babam öğretmendi, annem de geldi.", ["Babam öğretmen di , annem de geldi ."]),
        ("Bahçedeki çamurlu yol önemliydi.", ["Bahçede ki çamur lu yol önem li ydi ."]),
        ("Mutlu çocuklar uyumuştur.", ["Mutlu çocuklar uyumuştur ."]),
        ("Prof. Kaya 3. katta. Oran %5'e indi.", ["Prof. Kaya 3 . katta .", "Oran %5'e indi ."]),
        ("“Koş!” diye bağırdı. İzmir’e gittik.", ["“ Koş ! ” diye bağırdı .", "İzmir’e gittik ."]),
    ],
)
def test_raw_text_is_cut_as_in_the_treebank(turkish, text, sentences):
    assert [" ".join(sentence.words) for sentence in turkish.read(text)] == sentences


def test_the_question_particle_joins_its_verb(turkish):
    (sentence,) = turkish("Geliyor musun? ")
    assert [token.verb_role for token in sentence][:2] == ["main", "auxiliary"]
    (sentence,) = turkish("Bu senin kalemin değil.")
    assert sentence[3].verb_role == "copula"

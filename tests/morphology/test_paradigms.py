from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

import hybrid_tagger
from hybrid_tagger import TaggerError
from hybrid_tagger.morphology.stemmer import Stemmer
from hybrid_tagger.pack.folders import bundled_packs
from hybrid_tagger.pack.loader import read_pack

GRAMMAR = """
pack: {name: toy}
tags: {NOUN: noun, VERB: verb, ADJ: adjective, NUM: number}
features: {Number: [Plur], Case: [Acc], Polarity: [Neg], Tense: [Past]}
morphemes:
  PL: {gloss: plural, feats: {Number: Plur}}
  ACC: {feats: {Case: Acc}}
  NEG: {feats: {Polarity: Neg}}
  PST: {feats: {Tense: Past}}
  NESS: {tag: NOUN, derives: true, resets: true}
paradigms:
  noun: {tag: NOUN, like: [tal], endings: ['> case', 'lAr:PL > case']}
  case: {endings: ['-', 'A:ACC']}
  verb: {tag: VERB, lemma: mak, endings: ['mak', 'dA:PST', 'na-:NEG dA:PST']}
  adjective: {tag: ADJ, endings: ['-', 'lAk:NESS > noun']}
alternations:
  - {id: front, after: 'e[^a]*', letters: {A: e}}
  - {id: back, letters: {A: a}}
  - {id: soft, before: '[ae]', end: {p: b}}
words:
  - {paradigm: noun, lemmas: kap ev}
  - {paradigm: verb, lemmas: almak}
  - {paradigm: verb, lemmas: gomak, without: PST, forms: ['wen t:PST']}
  - {paradigm: adjective, lemmas: dar}
derivations: [{id: able, suffix: ble, tag: ADJ}]
shapes: [{id: number, regex: '\\d+', tag: NUM, firm: true}]
"""


@pytest.fixture(scope="module")
def toy(write_pack):
    return hybrid_tagger.load(write_pack(GRAMMAR))


@pytest.mark.parametrize(
    ("word", "lemma", "upos", "feats", "letters"),
    [
        ("evlere", "ev", "NOUN", {"Case": "Acc", "Number": "Plur"}, "ev ler e"),
        ("kaplar", "kap", "NOUN", {"Number": "Plur"}, "kap lar"),
        ("kaba", "kap", "NOUN", {"Case": "Acc"}, "kab a"),
        ("naalda", "almak", "VERB", {"Polarity": "Neg", "Tense": "Past"}, "na al da"),
        ("went", "gomak", "VERB", {"Tense": "Past"}, "wen t"),
        ("darlaklar", "darlak", "NOUN", {"Number": "Plur"}, "dar lak lar"),
        ("Evler", "ev", "NOUN", {"Number": "Plur"}, "Ev ler"),
        ("1984", "1984", "NUM", {}, "1984"),
    ],
)
def test_a_word_is_cut_into_morphemes(toy, word, lemma, upos, feats, letters):
    (reading,) = toy.analyze(word)
    assert (reading.lemma, reading.upos, reading.feats) == (lemma, upos, feats)
    assert " ".join(each.letters for each in reading.morphemes) == letters


@pytest.mark.parametrize("word", ["evlar", "kapa", "evelar", "goda"])
def test_a_form_that_breaks_the_grammar_has_no_root(toy, word):
    assert not toy.is_known(word)


def test_unknown_words_are_guessed_by_derivation_and_analogy(toy):
    assert toy.analyze("fixable")[0].source == "derivation able"
    assert ("zomp", "like noun") in [(r.lemma, r.source) for r in toy.analyze("zomplar")]


def test_slots_that_loop_without_letters_are_refused(write_pack):
    text = "pack: {}\ntags: {X: x}\nparadigms:\n  a: {endings: '> b'}\n  b: {endings: '> a'}"
    with pytest.raises(TaggerError, match=r"pack.yaml:4: 'a' leads back to itself"):
        hybrid_tagger.load(write_pack(text))


@pytest.fixture(scope="module", params=bundled_packs())
def stemmer(request):
    return Stemmer(read_pack(request.param))


@given(data=st.data())
def test_every_generated_form_analyses_back_to_its_root(stemmer, data):
    lemmas = list(stemmer.lemmas)
    for root in stemmer.lemmas[lemmas[data.draw(st.integers(0, len(lemmas) - 1))]]:
        for key, cut in islice(stemmer.forms(root), 150):
            lemma = cut[1].lemma(key)
            if lemma == root.lemma or lemma not in stemmer.lemmas:
                assert cut in stemmer.cuts(key), key

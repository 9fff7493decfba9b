from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hybrid_tagger.morphology.stemmer import Stemmer
from hybrid_tagger.text.sentence import Sentence, parse_feats
from hybrid_tagger.workshop.examples import read_example, run_examples, untested

HERE = Path(__file__).parent / "hindi"


def table(name):
    lines = (HERE / name).read_text(encoding="utf-8").splitlines()
    return [line.split() for line in lines if line and not line.startswith("#")]


@pytest.fixture(scope="module")
def stemmer(hindi):
    return Stemmer(hindi.pack)


@pytest.mark.parametrize(("word", "lemma", "upos", "feats"), table("forms.txt"))
def test_a_form_has_its_lemma_and_features(hindi, word, lemma, upos, feats):
    found = [r.feats for r in hindi.analyze(word) if (r.lemma, r.upos) == (lemma, upos)]
    assert any(parse_feats(feats).items() <= each.items() for each in found)


@pytest.mark.parametrize("tokens", table("sentences.txt"), ids=" ".join)
def test_sentences_are_tagged(hindi, tokens):
    expected = read_example(" ".join(tokens), hindi.pack.tagset)
    (sentence,) = hindi.annotate([Sentence([each.word for each in expected])])
    for each, token in zip(expected, sentence, strict=True):
        assert each.tag in ("", token.upos, token.xpos, f"{token.upos}+{token.xpos}"), token
        assert parse_feats(each.feats).items() <= token.feats.items(), token


def test_every_rule_has_examples_that_hold(hindi):
    assert untested(hindi) == []
    assert [trial for trial in run_examples(hindi) if trial.problems] == []


@pytest.mark.parametrize(
    "spellings",
    [
        "ज़रूर जरूर",
        "हँसी हंसी",
        "हिन्दी हिंदी",
        "सम्बन्ध संबंध",
        "गयी गई",
        "लिये लिए",
        "अर्थात् अर्थात",
        "१९४७ 1947",
        "क्\u200dया क्या",
        "करेंगे करेगें",
        "भाईयों भाइयों",
    ],
)
def test_spellings_share_a_key(hindi, spellings):
    assert len({hindi.pack.key(word) for word in spellings.split()}) == 1


@pytest.mark.parametrize("pair", ["ये ए", "प्रत्येक प्रत्एक", "अन्न अंन", "हॉल हाल", "है हैं"])
def test_different_words_keep_their_own_keys(hindi, pair):
    assert len({hindi.pack.key(word) for word in pair.split()}) == 2


@pytest.mark.parametrize("word", ["देएगा", "होया", "कमराओं", "आदमीओं", "किताबयां", "खाआ", "पिता"])
def test_endings_do_not_join_against_the_grammar(stemmer, word):
    inflected = [
        analysis
        for analysis in map(stemmer.analysis, stemmer.cuts(word))
        if {"FUT", "PFV", "IPFV", "OBL", "PL"} & set(analysis.parse.morphemes)
        and any(piece.letters for piece in analysis.parse.suffixes)
    ]
    assert inflected == []


@given(st.data())
def test_every_generated_form_is_a_key_that_leads_back_to_its_root(hindi, stemmer, data):
    lemma = data.draw(st.sampled_from(sorted(stemmer.lemmas)))
    for root in stemmer.lemmas[lemma]:
        for form, cut in stemmer.forms(root):
            assert hindi.pack.key(form) == form
            assert cut in stemmer.cuts(form)


def test_a_future_is_cut_into_person_tense_and_gender(hindi):
    reading = next(r for r in hindi.analyze("सोएगा") if r.feats.get("Person") == "3")
    assert [morpheme.letters for morpheme in reading.morphemes] == ["सो", "ए", "ग", "ा"]


@pytest.mark.parametrize(
    ("text", "group", "feats"),
    [
        ("नदी बह रही है।", "बह रही है", "Aspect=Prog|Tense=Pres|Voice=Act"),
        ("वह रोज़ टहलता था।", "टहलता था", "Aspect=Imp|Tense=Past"),
        ("चिट्ठी कल लिखी गई थी।", "लिखी गई थी", "Aspect=Perf|Tense=Past|Voice=Pass"),
        ("पत्र कल लिखा गया।", "लिखा गया", "Voice=Pass"),
        ("वह घर चला गया।", "चला गया", "Voice=Act"),
        ("यह काम किया जा सकता है।", "किया जा सकता है", "Mood=Pot|Tense=Pres|Voice=Pass"),
        ("तुम्हें रुकना पड़ेगा।", "रुकना पड़ेगा", "Mood=Nec|Tense=Fut"),
        ("वह उठ ही नहीं सका।", "उठ ही नहीं सका", "Mood=Pot"),
        ("मैं सोना चाहता हूँ।", "चाहता हूँ", "Aspect=Imp|Tense=Pres"),
        ("उसने हँसते हुए कहा।", "हँसते हुए", "Aspect=Imp"),
    ],
)
def test_verb_groups_have_their_bounds_and_features(hindi, text, group, feats):
    (sentence,) = hindi(text)
    groups = {" ".join(sentence.words[g.start : g.end]): g.feats for g in sentence.verb_groups}
    assert parse_feats(feats).items() <= groups[group].items()


@pytest.mark.parametrize(
    ("text", "role"),
    [("वह वकील होगा", "copula"), ("कल बारिश होगी", "main"), ("वह आता होगा", "auxiliary")],
)
def test_hona_has_three_roles(hindi, text, role):
    (sentence,) = hindi(text)
    assert sentence[-1].verb_role == role

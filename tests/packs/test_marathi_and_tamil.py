from functools import cache
from pathlib import Path

import pytest

import hybrid_tagger
from hybrid_tagger.text.sentence import parse_feats

load = cache(hybrid_tagger.load)


def forms(pack, folder):
    lines = (Path(__file__).parent / folder / "forms.txt").read_text(encoding="utf-8").splitlines()
    return [(pack, *line.split()) for line in lines if line and not line.startswith("#")]


@pytest.mark.parametrize(
    ("pack", "form", "lemma", "upos", "feats"), forms("mr", "marathi") + forms("ta", "tamil")
)
def test_the_grammar_analyses_a_form(pack, form, lemma, upos, feats):
    assert any(
        (r.lemma, r.upos, r.source) == (lemma, upos, "lexicon")
        and parse_feats(feats).items() <= r.feats.items()
        for r in load(pack).analyze(form)
    )


@pytest.mark.parametrize(
    ("pack", "written", "words"),
    [
        ("mr", "शाळेच्याही", "शाळे च्या ही"),
        ("mr", "माझ्यासाठी", "माझ च्या साठी"),
        ("mr", "रोबोटांकडून", "रोबोटां कडून"),
        ("mr", "मिरची", "मिरची"),
        ("mr", "लोकशाही", "लोकशाही"),
        ("mr", "टॉवर", "टॉवर"),
        ("ta", "நதியும்", "நதிய் உம்"),
        ("ta", "மரத்திலிருந்து", "மரத்த் இலிருந்து"),
        ("ta", "பூனையே", "பூனைய் ஏ"),
        ("ta", "எழுதப்பட்டுள்ளது", "எழுதப் பட்ட் உள்ளது"),
        ("ta", "பெய்யும்", "பெய்யும்"),
        ("ta", "உடனடியாக", "உடனடியாக"),
    ],
)
def test_written_words_are_split_as_in_the_treebank(pack, written, words):
    (sentence,) = load(pack).read(written)
    assert sentence.words == words.split()


@pytest.mark.parametrize(
    ("pack", "text", "tags"),
    [
        ("mr", "तिने त्या झाडावरून आंबे काढले.", "PRON DET NOUN ADP NOUN VERB PUNCT"),
        ("mr", "आम्ही उद्या येऊ शकणार नाही.", "PRON ADV VERB AUX AUX PUNCT"),
        ("ta", "அவளும் மதுரைக்குப் போனாள்.", "PRON PART PROPN VERB PUNCT"),
        ("ta", "நான் வாங்கிய பழம் இனிக்கவில்லை.", "PRON ADJ NOUN VERB AUX PUNCT"),
    ],
)
def test_raw_text_is_tagged(pack, text, tags):
    (sentence,) = load(pack)(text)
    assert [token.upos for token in sentence] == tags.split()
    assert all(text[token.start : token.end] == token.surface for token in sentence)


@pytest.mark.parametrize(
    ("pack", "text", "feats"),
    [
        ("mr", "पक्षी उडत होते.", {"Aspect": "Prog", "Tense": "Past"}),
        ("mr", "रस्ता बांधला गेला.", {"Voice": "Pass"}),
        ("ta", "கடிதம் எழுதப்பட்டுள்ளது.", {"Aspect": "Perf", "Voice": "Pass"}),
        ("ta", "அவர் பேசவில்லை.", {"Polarity": "Neg"}),
    ],
)
def test_a_verb_group_gathers_its_auxiliaries(pack, text, feats):
    (sentence,) = load(pack)(text)
    (group,) = sentence.verb_groups
    assert feats.items() <= group.feats.items()


@pytest.mark.parametrize(
    ("pack", "text", "count"),
    [
        ("mr", 'डॉ. जोशी आले. "बसा!" असे मी म्हटले.', 2),
        ("ta", 'திரு. கே. ரவி வந்தார். "வா!" என்று அழைத்தார்.', 2),
    ],
)
def test_abbreviations_and_quotations_end_no_sentence(pack, text, count):
    assert len(list(load(pack).read(text))) == count

import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hybrid_tagger.errors import TaggerError
from hybrid_tagger.pack.loader import read_pack
from hybrid_tagger.text import words
from hybrid_tagger.text.tokeniser import MAX_PASSAGE, MAX_SENTENCE, Tokeniser

# The text, and its tokens with spaces between them and ¦ between sentences.
HINDI = [
    ("चिट्ठी डिब्बे में रखो", "चिट्ठी डिब्बे में रखो"),
    ("घंटी बजी। सब उठे।दरवाज़ा खुला ।", "घंटी बजी । ¦ सब उठे । ¦ दरवाज़ा खुला ।"),
    ("उसने phone उठाया. कोई न बोला.", "उसने phone उठाया . ¦ कोई न बोला ."),
    ("जल्दी उठो| रोज़ पढ़ो || खेलो॥", "जल्दी उठो | ¦ रोज़ पढ़ो || ¦ खेलो ॥"),
    ("प्रो. एस. एन. वर्मा और डॉ.लता मिले।", "प्रो. एस. एन. वर्मा और डॉ. लता मिले ।"),
    ("वह देर से आई. सबने चाय पी. फिर सो गए.", "वह देर से आई . ¦ सबने चाय पी . ¦ फिर सो गए ."),
    ("मंत्री पी. रमेश आए।", "मंत्री पी. रमेश आए ।"),
    ("कल आई. पी. सिंह आए.", "कल आई. पी. सिंह आए ."),
    ("स्व॰ मोहन एम॰ए॰ थे।", "स्व॰ मोहन एम॰ए॰ थे ।"),
    ("वह एम.ए. कर रही है.फिर पढ़ाएगी.", "वह एम.ए. कर रही है . ¦ फिर पढ़ाएगी ."),
    ("“कौन है?” दादी ने पूछा।", "“ कौन है ? ” दादी ने पूछा ।"),
    ('"मैं थक गया।" रवि बोला।', '" मैं थक गया । " रवि बोला ।'),
    ("“मैं थक गया।” फिर वह सो गया।", "“ मैं थक गया । ” ¦ फिर वह सो गया ।"),
    ("वह बोली, “चलो।” सब चल दिए।", "वह बोली , “ चलो । ” ¦ सब चल दिए ।"),
    ("वह “बचाओ!” कहकर भागा।", "वह “ बचाओ ! ” कहकर भागा ।"),
    ('वह रुका। "चलो," माँ बोली।', 'वह रुका । ¦ " चलो , " माँ बोली ।'),
    ("कैसी गर्मी है! पंखा चलाऊँ?! हाँ।", "कैसी गर्मी है ! ¦ पंखा चलाऊँ ?! ¦ हाँ ।"),
    ("एक और... फिर एक और।", "एक और ... फिर एक और ।"),
    ("वह (सच में!) जीत गया।", "वह ( सच में ! ) जीत गया ।"),
    ("नदी लंबी है।[2] यह गहरी है।", "नदी लंबी है । [ 2 ] ¦ यह गहरी है ।"),
    ("बधाई! 🎉 मिठाई खिलाओ।", "बधाई ! 🎉 ¦ मिठाई खिलाओ ।"),
    ("1. पानी उबालो।", "1 . पानी उबालो ।"),
    ("₹३,४०,००० पर 8.25% छूट", "₹ ३,४०,००० पर 8.25 % छूट"),
    ("२६-०१-१९५० को 9:15 पर, 1947-1950 में", "२६-०१-१९५० को 9:15 पर , 1947 - 1950 में"),
    ("वह 12वीं में है", "वह 12वीं में है"),
    ("पता: पटना, पुनः अत: दु:ख", "पता : पटना , पुनः अत: दु:ख"),
    ("भक्\u200dत पे\u095c पेड\u093c", "भक्\u200dत पे\u095c पेड\u093c"),
    ("हम\u00a0कल\tआएँगे", "हम कल आएँगे"),
    (
        "(https://example.com/x?y=2), r.k@example.com।",
        "( https://example.com/x?y=2 ) , r.k@example.com ।",
    ),
    ("#होली @mitra 👍🏾 👨‍👩‍👧 example.org", "#होली @mitra 👍🏾 👨‍👩‍👧 example.org"),
    ("उन्होंने बार-बार 'हाँ'कहा", "उन्होंने बार - बार ' हाँ ' कहा"),
    ("खेल\r\n\r\nक्रिकेट\r\nभारत जीता।", "खेल ¦ क्रिकेट ¦ भारत जीता ।"),
]
OTHERS = [
    (
        "J. K. Rao didn't go to the U.S. today. Why?",
        "J. K. Rao didn't go to the U.S. today . ¦ Why ?",
    ),
    ('"Stop!" she said. AT&T fell.', '" Stop ! " she said . ¦ AT&T fell .'),
    ("Ankara'da 3. sınıfı okudu. Sonra gitti.", "Ankara'da 3 . sınıfı okudu . ¦ Sonra gitti ."),
    ("அ.தி.மு.க. வென்றது. மழை பெய்தது.", "அ.தி.மு.க. வென்றது . ¦ மழை பெய்தது ."),
    ("وہ آیا۔ تم کون ہو؟ میں، علی۔", "وہ آیا ۔ ¦ تم کون ہو ؟ ¦ میں ، علی ۔"),
]
LONG_LINE = "गाँव के बाहर पुराने बरगद के नीचे हर शाम बहुत से बच्चे खेलने"


@pytest.fixture(scope="module")
def tokeniser():
    return Tokeniser(read_pack("hi")["tokeniser"])


def cut(tokeniser, text):
    return " ¦ ".join(" ".join(sentence.words) for sentence in tokeniser.sentences(text))


@pytest.mark.parametrize(("text", "expected"), HINDI)
def test_hindi(tokeniser, text, expected):
    assert cut(tokeniser, text) == expected


@pytest.mark.parametrize(("text", "expected"), OTHERS)
def test_other_languages_need_no_settings(text, expected):
    assert cut(Tokeniser(), text) == expected


def test_settings_add_abbreviations_joiners_and_patterns():
    settings = {"abbreviations": ["mr etc."], "ambiguous": ["no"], "joiners": ["-"]}
    tokeniser = Tokeniser(settings | {"patterns": [r"C\+\+"]})
    text = "Mr. Das said no. He likes well-made C++ in No. 5."
    expected = "Mr. Das said no . ¦ He likes well-made C++ in No. 5 ."
    assert cut(pickle.loads(pickle.dumps(tokeniser)), text) == expected


@pytest.mark.parametrize(
    ("text", "count"),
    [
        (f"{LONG_LINE}\nआते थे।", 1),
        (f"{LONG_LINE}\r\nआते थे।", 1),
        (f"{LONG_LINE}\n\nआते थे।", 2),
        (f"{LONG_LINE}\n- आते थे।", 2),
        (f"{LONG_LINE}\n{LONG_LINE} {LONG_LINE} आते थे।", 2),
        ("शाम को बच्चे खेलते थे और\nबूढ़े बैठते थे।", 1),
    ],
)
def test_only_a_wrapped_line_goes_on(tokeniser, text, count):
    assert len(list(tokeniser.sentences(text))) == count


def test_a_pattern_that_never_finishes_is_refused(monkeypatch):
    monkeypatch.setattr(words, "PATTERN_SECONDS", 0.05)
    with pytest.raises(TaggerError, match="simplify"):
        list(Tokeniser({"patterns": ["(a|aa)+$"]}).sentences("a" * 100 + "!"))


def assert_reproduces(text, sentences):
    position = 0
    for sentence in sentences:
        assert 0 < len(sentence) <= MAX_SENTENCE
        assert text.startswith(sentence.text, sentence.offset)
        for token in sentence:
            assert token.text and text[token.start : token.end] == token.text
            assert position <= token.start and not text[position : token.start].strip()
            position = token.end
        assert position == sentence.offset + len(sentence.text)
    assert not text[position:].strip()


PIECES = [*"..।?!|“”\"'()[]1-:, \n\r\u200dि🙏", " ", "आई", "पी", "डॉ", "A", "a@b.org", LONG_LINE]
TEXTS = st.text() | st.lists(st.sampled_from(PIECES), max_size=40).map("".join)


@settings(max_examples=400)
@given(TEXTS)
def test_tokens_and_offsets_reproduce_any_text(tokeniser, text):
    assert_reproduces(text, tokeniser.sentences(text))


@given(TEXTS, st.integers(1, 9))
def test_the_cuts_between_blocks_change_nothing(tokeniser, text, size):
    blocks = [text[start : start + size] for start in range(0, len(text), size)]
    assert list(tokeniser.sentences(blocks)) == list(tokeniser.sentences(text))


@pytest.mark.parametrize("unit", [".", "क", "घर ", "a.", "(", "वह आया। ", f"{LONG_LINE}\n"])
def test_endless_text_is_cut_with_no_character_lost(tokeniser, unit):
    text = unit * (70_000 // len(unit))
    sentences = list(tokeniser.sentences(text))
    assert_reproduces(text, sentences)
    assert max(len(sentence.text) for sentence in sentences) <= MAX_PASSAGE
    assert sentences == list(tokeniser.sentences([text[:45_678], text[45_678:]]))


def test_a_very_long_line_is_cut_between_its_sentences(tokeniser):
    sentences = tokeniser.sentences("कल डॉ. लता घर आईं। " * 5000)
    assert {sentence.text for sentence in sentences} == {"कल डॉ. लता घर आईं।"}

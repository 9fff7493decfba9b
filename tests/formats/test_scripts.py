import pytest

from hybrid_tagger.formats import format_sentences

pytest.importorskip("indic_transliteration")

WORDS = [
    ("लड़कियाँ", "ladZakiyAz", "laṛakiyām̐"),
    ("ज़रा", "jZarA", "zarā"),
    ("डॉक्टर", "dOYktara", "ḍôkṭara"),
    ("ऑफ़िस", "OYPZisa", "ôfisa"),
    ("भइया", "BaiyA", "bha:iyā"),
    ("भैया", "BEyA", "bhaiyā"),
    ("दुःख", "xuHKa", "duḥkha"),
    ("कृपा", "kqpA", "kr̥pā"),
    ("हैं", "hEM", "haiṁ"),
    ("42", "42", "42"),
    ("a@b.org", "a@b.org", "a@b.org"),
]


@pytest.mark.parametrize(("script", "column"), [("wx", 1), ("iso", 2)])
@pytest.mark.parametrize("format", ["tokens", "vertical"])
def test_words_go_out_and_come_back(read, script, column, format):
    native, roman = [row[0] for row in WORDS], [row[column] for row in WORDS]
    written = format_sentences(read(" ".join(native), format="tokens"), "vertical", script=script)
    assert written.split() == roman
    text = written if format == "vertical" else " ".join(roman)
    assert read(text, format=format, script=script)[0].words == native


def test_spacing_survives(read):
    written = format_sentences(read("राम, email पढ़ो।"), script="wx")
    assert "# text = rAma, email paDZo.\n" in written
    assert written.count("SpaceAfter=No") == 2

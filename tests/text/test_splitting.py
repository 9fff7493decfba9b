import pytest
from hypothesis import given
from hypothesis import strategies as st

from hybrid_tagger.errors import TaggerError
from hybrid_tagger.pack.sections import FILE
from hybrid_tagger.pack.yaml_nodes import parse_yaml
from hybrid_tagger.text.sentence import Multiword, Sentence
from hybrid_tagger.text.splitting import Splitter

RULES = """
splits:
  - {id: listed, words: {cannot: can not, माझा: माझ चा, its: its}}
  - {id: negative, suffix: [n't, "'ve"], host: any, always: true, except: [ain't]}
  - {id: ki, suffix: ki, after: '[dt][ae]'}
  - {id: postposition, suffix: [च्या, साठी, ही, वर]}
  - {id: also, suffix: [உம், ஆக, ஏ], sandhi: {் உ: ு, ் ஆ: ா, ் ஏ: ே}}
  - {id: this, prefix: இச்}
"""
KNOWN = {"don't", "evde", "es", "त्या", "घरा", "ना", "नाही", "அரச்", "வர்", "வரும்", "சட்டம்"}


def key(word):
    return word.lower().replace("’", "'").replace("\u200d", "")


def splitter(text=RULES):
    faults = []
    rules = FILE.read(parse_yaml(text, "splits.yaml"), faults)["splits"]
    assert not faults
    return Splitter(rules, key, lambda word: key(word) in KNOWN)


@pytest.mark.parametrize(
    ("word", "parts"),
    [
        ("don't", "do n't"),
        ("DON’T", "DO N’T"),
        ("shouldn't've", "should n't 've"),
        ("ain't", "ain't"),
        ("n't", "n't"),
        ("Cannot", "Can not"),
        ("its", "its"),
        ("माझा", "माझ चा"),
        ("माझाही", "माझ चा ही"),
        ("Evdeki", "Evde ki"),
        ("eski", "eski"),
        ("त्याच्यासाठीही", "त्या च्या साठी ही"),
        ("त्\u200dयाच्\u200dया", "त्\u200dया च्\u200dया"),
        ("नाही", "नाही"),
        ("टॉवर", "टॉवर"),
        ("அரசும்", "அரச் உம்"),
        ("அரசுமே", "அரச் உம் ஏ"),
        ("வரும்", "வரும்"),
        ("இச்சட்டமாக", "இச் சட்டம் ஆக"),
    ],
)
def test_a_written_word_gives_its_parts(word, parts):
    assert splitter().parts(word) == tuple(parts.split())


def test_a_rule_can_ask_for_tags_and_morphemes():
    readings = {
        "iyi": [{"ADJ"}],
        "iyiydi": [{"ADJ", "COP"}],
        "gi": [{"ADJ"}],
        "giydi": [{"ADJ", "COP"}, {"VERB"}],
        "ve": [{"CCONJ"}],
    }
    rule = {"suffix": ["ydi"], "word_has": ["COP"], "host_has": ["ADJ"]}
    parts = Splitter([rule], key, readings.__contains__, lambda w: readings.get(w, [])).parts
    assert [parts(w) for w in ("iyiydi", "giydi", "veydi")] == [
        ("iyi", "ydi"),
        ("giydi",),
        ("veydi",),
    ]


def test_parts_keep_the_surface_and_offsets_of_the_whole():
    sentence = splitter().split(Sentence(["I", "don't", "."], "I  don't.", offset=10))
    assert sentence.multiwords == [Multiword(1, 3, "don't")]
    assert [(t.text, t.surface, t.start, t.end) for t in sentence] == [
        ("I", "I", 10, 11),
        ("do", "don't", 13, 18),
        ("n't", "don't", 13, 18),
        (".", ".", 18, 19),
    ]


def test_a_sentence_with_nothing_to_split_is_returned_itself():
    sentence = Sentence(["I", "do"])
    assert splitter().split(sentence) is sentence


def test_endless_words_and_circular_sandhi_stop():
    assert splitter().parts("do" + "n't" * 5000) == ("do" + "n't" * 5000,)
    circular = splitter("splits: {id: loop, suffix: b, host: any, sandhi: {aa b: a}}")
    assert circular.parts("xa") == ("xa",)
    level = splitter("splits: {id: loop, suffix: b, sandhi: {a b: a}}")
    assert level.parts("xa") == ("xa",)


@pytest.mark.parametrize("fault", ["after: a", "suffix: a b", "words: {a: ''}"])
def test_a_faulty_rule_is_refused_with_its_line(fault):
    with pytest.raises(TaggerError, match=r"splits\.yaml:2"):
        splitter(f"splits:\n  - {{id: faulty, {fault}}}")


PIECES = st.sampled_from(["do", "N’T", "'ve", "त्या", "च्या", "ही", "\u200d", "அரச", "ும்", "İ"])


@given(st.lists(st.lists(PIECES, min_size=1, max_size=4).map("".join), min_size=1))
def test_splitting_keeps_the_text_and_is_done_once(words):
    split = splitter().split
    sentence = split(Sentence(words))
    assert all(sentence.words)
    assert sentence.text == " ".join(words)
    assert all(sentence.text[t.start : t.end] == t.surface for t in sentence)
    assert split(sentence) is sentence

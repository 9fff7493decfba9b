from dataclasses import replace

import pytest

from hybrid_tagger.errors import TaggerError
from hybrid_tagger.formats import format_sentences, misc, read_corpus
from hybrid_tagger.text.sentence import Annotation, Chunk, Multiword, Sentence


def conllu(text):
    """Put tabs between the columns of a sample that is written with spaces."""
    lines = [line.strip() for line in text.strip().split("\n")]
    return (
        "\n".join(line if line[:1] == "#" else "\t".join(line.split()) for line in lines) + "\n\n"
    )


TREE = conllu("""
    # newdoc id = letters
    # sent_id = a-1
    # text = I can't, Mira too.
    # a note
    1   I     I    PRON  _ Case=Nom 2 nsubj 2:nsubj Gloss=me
    2-3 can't _    _     _ _        _ _     _       SpaceAfter=No|Typo=No
    2   ca    can  AUX   _ _        0 root  0:root  VerbRole=Aux
    3   n't   not  PART  _ _        2 advmod 2:advmod _
    4   ,     ,    PUNCT _ _        5 punct 5:punct _
    5   Mira  Mira PROPN _ _        2 conj  5.1:nsubj _
    5.1 can   can  AUX   _ _        _ _     2:conj  _
    6   too   too  ADV   _ _        5 orphan 5.1:advmod SpaceAfter=No|Translit=tu
    7   .     .    PUNCT _ _        2 punct 2:punct _
""")
ROW = "1\tघर\tघर\tNOUN\tNN\t_\t_\t_\t_\t_\n"


def test_words_multiwords_and_misc_are_read(read):
    (sentence,) = read(TREE, "a.conllu")
    assert sentence.words == ["I", "ca", "n't", ",", "Mira", "too", "."]
    assert sentence.multiwords == [Multiword(1, 3, "can't")]
    assert sentence.annotations[1] == Annotation("can", "AUX", "", "", "auxiliary")
    assert (sentence[2].start, sentence[2].end) == (2, 7)
    assert misc(sentence)[0] == {"Gloss": "me"}


def test_all_that_is_not_predicted_passes_through(read):
    (sentence,) = read(TREE, "a.conllu")
    assert format_sentences([sentence]) == TREE
    retagged = replace(sentence, annotations=[Annotation("x", "X")] * 7)
    lines = format_sentences([retagged]).split("\n")
    assert lines[4] == "1\tI\tx\tX\t_\t_\t2\tnsubj\t2:nsubj\tGloss=me"
    assert lines[6] == "2\tca\tx\tX\t_\t_\t0\troot\t0:root\t_"


def test_spaces_are_marked_on_the_written_word(read):
    sentence = Sentence(["I", "ca", "n't", "."], "I\ncan't.", multiwords=[Multiword(1, 3, "can't")])
    assert format_sentences([sentence]) == conllu("""
        # sent_id = 1
        # text = I can't.
        1   I     _ _ _ _ _ _ _ _
        2-3 can't _ _ _ _ _ _ _ SpaceAfter=No
        2   ca    _ _ _ _ _ _ _ _
        3   n't   _ _ _ _ _ _ _ _
        4   .     _ _ _ _ _ _ _ _
    """)


def test_no_space_between_sentences_is_marked(read):
    lines = format_sentences(read("चलो।रुको ।")).split("\n")
    assert [line.endswith("SpaceAfter=No") for line in lines if "\t" in line] == [
        True,
        True,
        False,
        False,
    ]


def test_text_is_composed_only_if_asked(read):
    sentences = read("पे\u095c, cafe\u0301")
    assert "# text = पे\u095c, cafe\u0301\n" in format_sentences(sentences)
    assert "# text = पेड\u093c, caf\u00e9\n1\tपेड\u093c\t" in format_sentences(sentences, nfc=True)


def test_a_stale_text_comment_is_mended(read):
    assert "# text = घर\n" in format_sentences(read("# text = गली\n" + ROW, "a.conllu"))


@pytest.mark.parametrize("format", ["conllu", "ssf"])
def test_chunks_are_numbered_as_in_the_treebank(read, format):
    chunks = [Chunk("NP", 0, 2, 1), Chunk("NP", 2, 3, 2)]
    sentences = [Sentence(["a", "b", "c"], chunks=chunks)]
    assert "NP" not in format_sentences(sentences, format)
    (again,) = read(format_sentences(sentences, format, chunks=True), format=format)
    assert list(again.chunks) == chunks
    marks = [(word["ChunkId"], word["ChunkType"]) for word in misc(again)]
    assert marks == [("NP", "child"), ("NP", "head"), ("NP2", "head")]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (ROW + "2 में में ADP\n", ":2: CoNLL-U has 10 columns"),
        (ROW + ROW, ":2: expected word 2.*blank line"),
        (ROW + "\n" + ROW.replace("NOUN\tNN", "_\t_"), ":3: the word 'घर' has no tag"),
        (ROW.replace("NN\t_", "NN\tMasc"), ":1: FEATS must"),
        (ROW.replace("1", "1-2") + ROW, ":2: the sentence ends before"),
    ],
)
def test_a_malformed_line_is_named(read, text, message):
    with pytest.raises(TaggerError, match=message):
        read(text, "a.conllu", tagged=True)


def test_the_valid_files_of_ud_come_back_unchanged(data):
    for path in [*(data / "conllu-valid").glob("*.conllu"), data / "mr" / "dev.conllu"]:
        assert format_sentences(read_corpus(path)) == path.read_text("utf-8")

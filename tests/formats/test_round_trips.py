"""Each format reads back what it wrote, however the file was saved."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hybrid_tagger.formats import format_sentences
from hybrid_tagger.text.sentence import Annotation, Sentence

WHOLE = ["conllu", "ssf", "jsonl", "csv", "tsv"]
ONE_TAG = ["slash", "underscore", "backslash", "nltk", "ilci", "vertical"]

AWKWARD = ["घर", "और/या", "1/2", "a_b", "a\\b", "/", "_", "\\", "#", "=1+1", "'=x", "'", '"', ","]
AWKWARD += ["((", "))", "NULL", "<s>", "<", "&amp;", "100 000", "007", ";", "COMMA", "ID", "x_N"]
LETTERS = st.characters(exclude_categories=["Z", "Cc", "Cs"], exclude_characters="\ufeff")
WORDS = st.sampled_from(AWKWARD) | st.text(LETTERS, min_size=1, max_size=4)
TAGS = [("NOUN", "N_NN"), ("PUNCT", ","), ("SYM", "RD_SYM"), ("PRON", "PRP$"), ("VERB", "V_VM")]
FEATS = st.sampled_from(["", "Case=Acc,Dat|Gender=Fem", "Number=Sing|Tense=Fut"])
ROLES = st.sampled_from(["", "main", "auxiliary", "copula"])
TOKENS = st.tuples(WORDS, st.sampled_from(TAGS), FEATS, ROLES)


def sentence(tokens):
    marks = [Annotation(word, *tags, feats, role) for word, tags, feats, role in tokens]
    return Sentence([word for word, *_ in tokens], annotations=marks)


CORPORA = st.lists(st.lists(TOKENS, min_size=1, max_size=5).map(sentence), max_size=3)


def content(sentences, *fields):
    fields = fields or Annotation._fields
    return [[(t.text, *(getattr(t.annotation, f) for f in fields)) for t in s] for s in sentences]


@pytest.mark.parametrize("format", WHOLE)
@settings(max_examples=40)
@given(corpus=CORPORA)
def test_words_and_annotation_come_back(read, format, corpus):
    assert content(read(format_sentences(corpus, format), format=format)) == content(corpus)


@pytest.mark.parametrize("format", ONE_TAG)
@settings(max_examples=40)
@given(corpus=CORPORA, tagset=st.sampled_from(["upos", "xpos"]))
def test_words_and_tags_come_back(read, format, corpus, tagset):
    again = read(format_sentences(corpus, format, tagset=tagset), format=format, tagged=True)
    assert content(again, tagset) == content(corpus, tagset)


SAMPLE = [
    sentence([(word, tags, "", "") for word, tags in zip(line.split(), TAGS, strict=False)])
    for line in ["चाय और/या ₹ वह_ही पीना", "पेड़ ।"]
]
SAVED = {
    "notepad": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "no last newline": str.rstrip,
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "blank lines": lambda text: "\n" + text.replace("\n\n", "\n\n \n\n") + "\n\n",
}


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("format", WHOLE + ONE_TAG)
def test_a_training_file_needs_no_extension_and_no_tidying(read, format, saved):
    clean = format_sentences(SAMPLE, format).removeprefix("\ufeff").replace("\r\n", "\n")
    assert content(read(SAVED[saved](clean), tagged=True), "upos") == content(SAMPLE, "upos")

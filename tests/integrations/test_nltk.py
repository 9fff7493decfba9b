import pytest

nltk = pytest.importorskip("nltk")

from hybrid_tagger.integrations.nltk import HybridTagger  # noqa: E402

WORDS = ["लड़की", "ने", "किताब", "पढ़ी"]


def test_it_is_scored_as_any_nltk_tagger():
    tagger = HybridTagger(tagset="xpos")
    assert isinstance(tagger, nltk.tag.TaggerI)
    assert tagger.accuracy([list(zip(WORDS, ["NN", "PSP", "NN", "wrong"], strict=True))]) == 0.75


def test_it_gives_upos_by_default(hindi):
    assert HybridTagger().tag(WORDS) == hindi.tag(WORDS)


def test_a_string_is_not_taken_for_its_letters():
    with pytest.raises(TypeError, match="list of words"):
        HybridTagger().tag("लड़की")

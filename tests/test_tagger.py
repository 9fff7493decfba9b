import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

import hybrid_tagger
from hybrid_tagger import Sentence, TaggerError
from hybrid_tagger.engines import CORE
from hybrid_tagger.text.sentence import Annotation

TEXT = "नानी कहानी सुना रही थीं। बच्चे ध्यान से सुनते हैं, पर मुन्नू सो गया। कल 12 झबरूओं ने शोर मचाया!"
HINDI = st.text(st.sampled_from("कखगतनमरलसहअएािीुेों्ँ़ ।.,-१2a\n\u200d"), max_size=60)


def test_a_token_carries_its_annotation_and_its_reason(hindi):
    sentence = hindi(TEXT)[0]
    token = sentence[3]
    assert (token.text, token.lemma, token.upos, token.xpos) == ("रही", "रहना", "AUX", "VAUX")
    assert (token.verb_role, token.decided_by) == ("auxiliary", "verb-group:progressive")
    assert token.feats["Gender"] == "Fem"
    assert 0.9 < token.confidence <= 1
    (group,) = sentence.verb_groups
    assert (group.head, group.auxiliaries) == (2, (3, 4))
    assert (group.feats["Aspect"], group.feats["Tense"]) == ("Prog", "Past")


@pytest.mark.parametrize("engine", CORE)
def test_every_engine_works_from_the_bundled_model(hindi, engine):
    tagged = hindi.with_engine(engine).tag(["लड़की", "ने", "पानी", "पिया"])
    assert [tag for _, tag in tagged] == ["NOUN", "ADP", "NOUN", "VERB"]


@given(text=HINDI | st.text(max_size=40))
def test_any_text_is_reproduced_and_every_token_has_a_tag(hindi, text):
    tokens = [token for sentence in hindi(text) for token in sentence]
    assert all(text[token.start : token.end] == token.text for token in tokens)
    assert all(token.upos and token.lemma and 0 <= token.confidence <= 1 for token in tokens)


@given(order=st.permutations(range(3)), copies=st.integers(1, 8))
def test_results_do_not_depend_on_batching_or_interface(hindi, order, copies):
    alone = [next(hindi.annotate([Sentence(each.words)])) for each in hindi.read(TEXT)]
    batch = [alone[number] for number in order] * copies
    assert list(hindi.annotate(Sentence(each.words) for each in batch)) == batch
    pairs = [[(token.text, token.upos) for token in each] for each in batch]
    assert hindi.tag_sents(each.words for each in batch) == pairs


def test_a_traced_run_gives_the_same_tags(hindi):
    sentences = list(hindi.read(TEXT * 3))
    plain, traced = (hindi.run(sentences, trace=trace) for trace in (False, True))
    assert hindi.sentences(plain, sentences) == hindi.sentences(traced, sentences)


def test_empty_and_huge_inputs(hindi):
    assert hindi("") == hindi.tag([]) == hindi.tag_sents([]) == []
    assert [len(each) for each in hindi.tag_sents([[], [""], ["क" * 10**6], []])] == [0, 1, 1, 0]
    assert len(hindi.tag(["जो", "बड़ा"] * 20_000)) == 40_000


def test_text_in_place_of_words_is_refused(hindi):
    with pytest.raises(TypeError, match="call tagger"):
        hindi.tag("राम गाता है")


def test_kept_tags_stay_and_guide_their_neighbours(hindi):
    given = [Annotation(upos="PROPN"), Annotation(), Annotation(xpos="MINE"), Annotation()]
    sentence = Sentence(["पानी", "ने", "गाना", "गाया"], annotations=given)
    (tagged,) = hindi.annotate([sentence], keep_tags=True)
    assert [token.xpos for token in tagged] == ["NNP", "PSP", "MINE", "VM"]
    assert [token.decided_by == "input" for token in tagged] == [True, False, True, False]


def test_threads_share_a_tagger_while_its_vocabulary_is_renewed(monkeypatch):
    tagger = hybrid_tagger.load("mr")
    texts = [f"तो घर{'ा' * n}त गेला {n}." for n in range(24)]
    expected = list(map(tagger, texts))
    monkeypatch.setattr("hybrid_tagger.lattice.vocabulary.MAX_TYPES", 20)
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(tagger, texts)) == expected
    assert len(tagger.pipeline.vocabulary.words) < 30


def test_taggers_and_results_can_be_pickled(hindi):
    assert pickle.loads(pickle.dumps(hindi))(TEXT) == pickle.loads(pickle.dumps(hindi(TEXT)))


def test_an_unknown_engine_gets_a_suggestion(hindi):
    with pytest.raises(TaggerError, match="did you mean 'hybrid'"):
        hindi.with_engine("hybird")

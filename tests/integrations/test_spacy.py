import pickle
import shutil

import pytest

spacy = pytest.importorskip("spacy")
# An installed package is found through its entry point. A checkout needs the import.
pytest.importorskip("hybrid_tagger.integrations.spacy")

TEXT = "लड़कियाँ  खेल रही थीं।\nबारिश हुई।"


@pytest.fixture(scope="module")
def nlp():
    nlp = spacy.blank("hi")
    nlp.add_pipe("hybrid_tagger")
    return nlp


def analysis(doc):
    return [(t.text, t.lemma_, t.pos_, t.tag_, str(t.morph), t._.verb_role) for t in doc]


def test_tokens_get_what_the_tagger_gives(nlp, hindi):
    doc = nlp(TEXT)
    ours = [token for sentence in hindi(TEXT) for token in sentence]
    expected = [(t.text, t.lemma, t.upos, t.xpos, t.annotation.feats, t.verb_role) for t in ours]
    assert [row for row in analysis(doc) if row[2] != "SPACE"] == expected
    assert (doc[0].lemma_, doc[0].morph.get("Number"), doc[1].pos_) == ("लड़की", ["Plur"], "SPACE")
    assert (doc[0]._.confidence, doc[0]._.decided_by) == (ours[0].confidence, ours[0].decided_by)
    assert doc.text == TEXT


def test_pipe_agrees_with_single_calls(nlp):
    texts = [TEXT, "", " ", "घर", "वह आया। " * 300]
    expected = [analysis(nlp(text)) for text in texts]
    assert list(map(analysis, nlp.pipe(texts, batch_size=2))) == expected


def test_a_pipeline_can_be_sent_to_another_process(nlp):
    assert analysis(pickle.loads(pickle.dumps(nlp))(TEXT)) == analysis(nlp(TEXT))


def test_a_saved_pipeline_carries_the_users_pack(tmp_path):
    (rules := tmp_path / "mine" / "rules").mkdir(parents=True)
    (rules / "pack.yaml").write_text(
        "pack: {extends: hi}\nwords: {tag: INTJ, lemmas: ढिंचाक}", "utf-8"
    )
    nlp = spacy.blank("hi")
    nlp.add_pipe("sentencizer")
    nlp.add_pipe("hybrid_tagger", config={"pack": str(tmp_path / "mine"), "tagset": "bis"})
    nlp.to_disk(tmp_path / "saved")
    shutil.rmtree(tmp_path / "mine")
    assert [token.tag_ for token in spacy.load(tmp_path / "saved")("ढिंचाक !")] == [
        "RP_INJ",
        "RD_PUNC",
    ]

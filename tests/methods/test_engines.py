import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import hybrid_tagger
from hybrid_tagger import Sentence, TaggerError
from hybrid_tagger.explaining import explain
from hybrid_tagger.methods import METHODS, NAMES, available
from hybrid_tagger.pack.model_file import read_model, write_model
from hybrid_tagger.reports.evaluation import evaluate
from hybrid_tagger.text.sentence import Annotation

BASELINES = ("lookup", "morphology", "frequent")
ARRAYS = sorted(name for name in NAMES if METHODS[name].file.endswith(".npz"))
WORDS = st.sampled_from(["the", "we", "fish", "duck", "dog", ".", "Zebra", "12", "घर"])


@pytest.mark.parametrize("name", [name for name in NAMES if name not in BASELINES])
def test_a_method_tells_nouns_from_verbs_by_context(toy, unseen, name):
    assert evaluate(toy.with_engine(name), unseen).scores["upos"].percent > 97


@pytest.mark.parametrize("name", BASELINES)
def test_a_baseline_leaves_an_ambiguous_word_to_its_commonest_tag(toy, unseen, name):
    tagger = toy.with_engine(name)
    (sentence,) = tagger("they fish the fish")
    assert sentence[1].upos == sentence[3].upos
    assert [token.decided_by for token in sentence[:2]] == ["lexicon", "lexicon:commonest"]
    scored = evaluate(tagger, unseen)
    assert scored.strict.percent < scored.scores["upos"].percent < 95


def test_lookup_knows_no_inflection_and_morphology_does(write_pack):
    pack = write_pack("""
        pack: {name: toy}
        tags: {NOUN: noun, VERB: verb}
        morphemes: {PST: {gloss: past}}
        paradigms: {verb: {tag: VERB, endings: ['-', 'ed:PST']}}
        words: [{paradigm: verb, lemmas: walk}]
    """)
    tags = {
        name: [tag for _, tag in hybrid_tagger.load(pack, name).tag(["walk", "walked"])]
        for name in ("lookup", "morphology")
    }
    assert tags == {"lookup": ["VERB", "NOUN"], "morphology": ["VERB", "VERB"]}


def test_unknown_words_get_open_classes_or_any_tag(toy):
    def offered(name):
        sentence = Sentence(["they", "zzz", "the", "dog", "."])
        (tagged,) = toy.with_engine(name).annotate([sentence], alternatives=True)
        assert tagged[1].upos == "VERB"
        return {each.upos for each in tagged[1].alternatives}

    assert offered("hmm-open") == {"NOUN", "VERB"}
    assert offered("hmm-transitions") == {"NOUN", "VERB", "DET", "PRON", "PUNCT"}


@pytest.mark.parametrize("name", NAMES)
@settings(max_examples=6)
@given(st.lists(st.lists(WORDS, max_size=6), max_size=4))
def test_a_sentence_is_tagged_alike_alone_or_with_others(toy, name, sentences):
    tagger = toy.with_engine(name)
    together = list(tagger.annotate(map(Sentence, sentences), alternatives=True))
    assert [[(t.text, t.upos) for t in s] for s in together] == list(map(tagger.tag, sentences))
    assert all(0 <= token.confidence <= 1 for sentence in together for token in sentence)


@pytest.mark.parametrize("name", NAMES)
def test_a_given_tag_is_kept(toy, name):
    stated = [Annotation(), Annotation(upos="VERB"), Annotation()]
    sentence = Sentence(["the", "fish", "."], annotations=stated)
    assert toy.with_engine(name).run([sentence], keep_tags=True).live_tags(1) == [
        toy.pack.tagset.names.index("VERB")
    ]


def test_stored_engines_outlive_a_new_tag(folder, tmp_path):
    pack = shutil.copytree(folder, tmp_path / "edited")
    (pack / "rules/more.yaml").write_text("tags: {INTJ: cry}\nwords: [{tag: INTJ, lemmas: oh}]\n")
    tagger = hybrid_tagger.load(pack)
    for name in set(NAMES) - {*BASELINES, "ngram"}:
        tags = [tag for _, tag in tagger.with_engine(name).tag(["oh", "we", "see", "a", "fish"])]
        assert tags == ["INTJ", "PRON", "VERB", "DET", "NOUN"], name


def test_an_untrained_engine_says_how_to_train_it(hindi):
    assert "hmm-bigram" in available(hindi.pack)
    assert "brill" not in available(hindi.pack)
    with pytest.raises(TaggerError, match="train CORPUS --engine brill --pack hi --fresh --out"):
        hindi.with_engine("brill")


@pytest.mark.parametrize("name", ARRAYS)
def test_a_damaged_engine_is_refused(folder, tmp_path, name):
    pack = shutil.copytree(folder, tmp_path / "damaged")
    path = pack / "rules/learned/engines" / METHODS[name].file
    header, arrays = read_model(path)
    if arrays:
        largest = max(arrays, key=lambda key: arrays[key].size)
        arrays[largest] = arrays[largest][:1]
    write_model(path, header | {"tables": []}, arrays)
    with pytest.raises(TaggerError, match=f"{path.name}: damaged model"):
        hybrid_tagger.load(pack, name)


def test_brill_names_its_rule_and_runs_the_file_as_edited(folder, tmp_path):
    pack = shutil.copytree(folder, tmp_path / "edited")
    path = pack / "rules/learned/engines/brill.yaml"
    rule = "{id: ID, target: {tag: OLD}, if: [{at: -1, form: we}], select: {tag: NEW}}"
    there, back = (
        rule.replace("ID", name).replace("OLD", old).replace("NEW", new)
        for name, old, new in (("first", "NOUN", "VERB"), ("second", "VERB", "NOUN"))
    )
    path.write_text(f"rules:\n- {there}\n- {back}\n")
    (sentence,) = hybrid_tagger.load(pack, "brill")("we fish")
    assert (sentence[1].upos, sentence[1].decided_by) == ("NOUN", "rule:second")
    (explained,) = explain(hybrid_tagger.load(pack, "brill"), "we fish")
    assert ("rule", "second") in [(step.stage, step.rule) for step in explained.words[1].steps]
    path.write_text("rules:\n- {id: vague, select: {tag: NOUN}}\n")
    with pytest.raises(TaggerError, match=r"brill\.yaml:2: a transformation needs"):
        hybrid_tagger.load(pack, "brill")

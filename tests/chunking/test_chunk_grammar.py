import pickle

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

import hybrid_tagger
from hybrid_tagger import Sentence, TaggerError
from hybrid_tagger.cli import main
from hybrid_tagger.reports.evaluation import evaluate
from hybrid_tagger.text.sentence import Chunk
from hybrid_tagger.workshop.chunk_examples import bracketed, failures

WORDS = """
    pack: {name: toy}
    tags: {NOUN: noun, VERB: verb, DET: determiner, PUNCT: mark}
    words:
      - {tag: DET, lemmas: the}
      - {tag: NOUN, lemmas: farm dog}
      - {tag: VERB, lemmas: barks}
      - {tag: PUNCT, lemmas: '.'}
"""
GRAMMAR = """
    boundaries:
      - {id: noun, target: {upos: NOUN}, if: [{at: -1, upos: [DET, NOUN]}], chunk: continues}
    phrases:
      - {id: noun, target: {upos: NOUN}, label: NP, examples: ['[NP the dog] [VP barks ] .']}
      - {id: verb, target: {upos: VERB}, label: VP, examples: ['[VP barks .]']}
"""


@pytest.fixture(scope="module")
def toy(write_pack):
    return hybrid_tagger.load(write_pack(WORDS + GRAMMAR))


def test_the_head_is_the_last_word_that_fits_the_earliest_entry(toy):
    (sentence,) = toy("the farm dog barks.")
    assert sentence.chunks == [Chunk("NP", 0, 3, 2), Chunk("VP", 3, 4, 3)]


def test_chunks_are_pickled_as_a_list(toy):
    assert pickle.loads(pickle.dumps(toy("dog")[0])).chunks == [Chunk("NP", 0, 1, 0)]


def test_a_failing_example_is_reported_with_its_line(toy):
    (failure,) = failures(toy)
    assert str(failure).endswith("pack.yaml:14: verb: expected [VP barks .], but got [VP barks] .")


def test_the_grammar_is_compiled_only_when_chunks_are_asked_for(write_pack):
    pack = write_pack(WORDS + "    phrases: [{id: typo, target: {upos: NUON}, label: NP}]")
    (sentence,) = hybrid_tagger.load(pack)("dog")
    with pytest.raises(TaggerError, match=r"pack\.yaml:9: unknown upos 'NUON'"):
        list(sentence.chunks)


def test_a_pack_with_no_grammar_says_so(write_pack):
    pack = write_pack(WORDS)
    assert not hybrid_tagger.load(pack)("the dog")[0].chunks
    result = CliRunner().invoke(main, ["tag", "--pack", str(pack), "--chunks", "--text", "dog"])
    assert result.exit_code == 1
    assert "has no chunk grammar" in result.stderr


@pytest.mark.parametrize("name", ["hi", "en"])
def test_the_bundled_examples_hold(name):
    assert list(map(str, failures(hybrid_tagger.load(name)))) == []


def test_a_users_entry_outranks_the_bundled_and_learned_ones(write_pack):
    pack = write_pack("""
        pack: {extends: hi}
        boundaries: [{id: possessed, if: [{at: -1, form: मेरा}], chunk: continues}]
    """)
    assert bracketed(hybrid_tagger.load(pack)("मेरा भाई आया")[0]) == "[NP मेरा भाई] [VGF आया]"


VOCABULARY = "राम ने की छोटी किताब नहीं पढ़ी है और , ( । बहुत जल्दी ज़्ज़"
HINDI = st.sampled_from(VOCABULARY.split())


@given(st.lists(st.lists(HINDI, max_size=9), max_size=4))
def test_chunks_are_in_order_and_do_not_depend_on_other_sentences(hindi, sentences):
    for tagged in hindi.annotate(map(Sentence, sentences)):
        covered = [at for chunk in tagged.chunks for at in range(chunk.start, chunk.end)]
        assert covered == list(range(len(tagged)))
        assert all(chunk.start <= chunk.head < chunk.end for chunk in tagged.chunks)
        assert tagged.chunks == next(hindi.annotate([Sentence(tagged.words)])).chunks


def test_hindi_chunks_reach_their_target(hindi, data):
    gold = hybrid_tagger.read_corpus(data / "hi/dev.conllu")
    assert evaluate(hindi, gold).scores["chunks"].percent >= 95.5

"""The precomputed table must never change a result."""

import random

import pytest

import hybrid_tagger
from hybrid_tagger.lattice.precomputed import read_precomputed
from hybrid_tagger.lattice.vocabulary import Vocabulary
from hybrid_tagger.morphology.analyser import Analyser
from hybrid_tagger.pack.folders import bundled_packs
from hybrid_tagger.pack.loader import read_pack


def described(vocabulary, words):
    types = vocabulary.number(words)
    for facts in vocabulary.arrays.facts[types].tolist():
        rows = vocabulary.arrays.rows[facts[1] : facts[1] + facts[2].bit_length()].tolist()
        yield (
            facts[2:4] + facts[5:],
            [
                (group, vocabulary.bundles[bundle], vocabulary.recipes[recipe], *rest)
                for group, bundle, recipe, *rest in rows
            ],
        )


def assert_same_as_analysed_anew(pack, words):
    quick, slow = Vocabulary(Analyser(pack)), Vocabulary(analyser := Analyser(pack))
    slow.forget()
    vars(analyser).pop("known_endings", None)
    for word, *both in zip(words, described(quick, words), described(slow, words), strict=True):
        assert both[0] == both[1], word


@pytest.mark.parametrize("name", bundled_packs())
def test_a_bundled_table_is_current(name):
    pack = read_pack(name)
    table = read_precomputed(Analyser(pack))
    assert table.words, "the grammar has changed: train the pack again"
    words = random.Random(0).sample(list(table.words), 150)
    others = [word[1:] + word[:2] for word in words] + [word.title() for word in words[:30]]
    assert_same_as_analysed_anew(pack, [*words, *others, "12.5", "a-b", "?!"])


def test_new_words_and_tags_take_effect_while_the_table_stays_in_use(write_pack):
    text = """
        pack: {extends: hi}
        tags: {NOUN+TOY: toy}
        words:
          - {lemmas: झुनझुनवा, paradigm: noun-m-aa, class: toy}
          - {lemmas: सरकार, tag: NOUN+TOY}
    """
    pack = read_pack(folder := write_pack(text))
    assert read_precomputed(Analyser(pack)).changed == {"झुनझुनव", "सरकार"}
    assert_same_as_analysed_anew(pack, ["झुनझुनवों", "सरकार", "सरकारी", "घर", "चलेगा", "फ़्लूबर"])
    (sentence,) = hybrid_tagger.load(folder)("सरकार ने झुनझुनवों को देखा")
    assert (sentence[0].xpos, sentence[2].lemma) == ("TOY", "झुनझुनवा")


def test_a_change_of_grammar_sets_the_table_aside(write_pack):
    pack = read_pack(write_pack("pack: {extends: hi}\nspelling: {id: b-v, regex: ब, to: व}"))
    assert not read_precomputed(Analyser(pack)).words

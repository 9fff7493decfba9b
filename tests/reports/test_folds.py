import pytest

from hybrid_tagger import TaggerError, load, train
from hybrid_tagger.reports.folds import cross_validate, trained_folds

NOUNS = "blick", "wug", "dax", "toma"


@pytest.fixture
def corpus(gold):
    return gold(*(f"a//art {noun}//thing sings//act" for noun in NOUNS for _ in range(3)))


def test_every_word_is_scored_once_by_a_model_that_never_saw_its_fold(corpus):
    found = cross_validate(corpus, 2, engine="ngram")
    assert [each.word for each in found.outcomes] == [word for s in corpus for word in s.words]
    assert {each.word for each in found.outcomes if not each.type.known} == set(NOUNS)
    assert (found.engine, [part.total for part in found.parts]) == ("ngram", [18, 18])


def test_a_pack_lends_its_hand_written_files_and_nothing_that_it_learned(corpus, tmp_path):
    train(corpus, tmp_path, precompute=False)
    (tmp_path / "rules" / "own.yaml").write_text("words: [{tag: thing, lemmas: zib}]")
    assert load(tmp_path).is_known("blick")
    tagger, held_out = next(folds := trained_folds(corpus, 2, tmp_path))
    assert held_out == corpus[:6]
    assert [tagger.is_known(word) for word in ("blick", "dax", "zib")] == [False, True, True]
    folds.close()


def test_there_cannot_be_more_folds_than_sentences(corpus):
    with pytest.raises(TaggerError, match="12 sentences into 13 folds"):
        cross_validate(corpus, 13)

import json

import pytest

from hybrid_tagger import Sentence, TaggerError
from hybrid_tagger.reports.alignment import same_words
from hybrid_tagger.reports.calibration import calibration
from hybrid_tagger.reports.chunks import chunk_scores
from hybrid_tagger.reports.evaluation import evaluate
from hybrid_tagger.reports.evaluation_text import format_evaluation
from hybrid_tagger.reports.outcomes import Outcome
from hybrid_tagger.reports.scores import Score
from hybrid_tagger.text.sentence import Annotation, Chunk

LINES = "the/DET/D fish/NOUN/N eat/VERB/V", "cat/NOUN/N fish/VERB/V for/DET/P zork/PUNCT/S"


@pytest.fixture(scope="module")
def evaluation(toy, gold):
    return evaluate(toy, gold(*LINES))


def test_upos_and_xpos_are_scored_apart(evaluation):
    assert evaluation.scores["upos"] == Score(4, 7)
    assert evaluation.scores["xpos"] == Score(5, 7)


def test_known_and_unknown_words_are_scored_apart(evaluation):
    assert evaluation.known["known"]["upos"] == Score(4, 6)
    assert evaluation.known["unknown"]["upos"] == Score(0, 1)


def test_each_tag_has_precision_and_recall(evaluation):
    assert evaluation.by_tag("upos")["DET"] == Score(1, 2, 1)
    assert evaluation.confusion("upos")["DET", "ADP"] == 1


def test_stages_and_the_share_that_rules_decide(evaluation):
    assert evaluation.stages["rule"]["upos"] == Score(1, 1)
    assert evaluation.readable == Score(1, 3)


def test_a_wrong_choice_may_still_have_had_the_right_candidate(evaluation):
    assert evaluation.scores["candidates"] == Score(5, 7)


def test_strictly_an_undecided_word_is_wrong(toy, gold):
    found = evaluate(toy, gold("cat/NOUN fish/NOUN"))
    assert (found.scores["upos"], found.strict) == (Score(2, 2), Score(1, 2))


def test_the_text_and_the_json_give_the_same_figure(evaluation):
    assert json.loads(json.dumps(evaluation.as_json()))["upos"]["percent"] == 57.14
    assert "57.14" in format_evaluation(evaluation)


def test_lemmas_are_compared_by_key_where_gold_states_them(toy, gold):
    found = evaluate(toy, gold("cafe/NOUN/N/Café cat/NOUN/N/dog the/DET/D"))
    assert found.scores["lemma"] == Score(1, 2)


def test_a_feature_counts_only_where_gold_states_it(toy, gold):
    line = "cat/NOUN/N//Number=Sing cat/NOUN/N//Number=Plur cat/NOUN/N fish/NOUN/N//Number=Sing"
    assert evaluate(toy, gold(line)).features == {"Number": Score(1, 3)}


def test_gold_may_have_xpos_alone(toy, gold):
    found = evaluate(toy, gold("the//D cat//V"))
    assert (found.columns, found.scores["xpos"]) == (["xpos"], Score(1, 2))


def test_gold_may_be_in_one_of_the_packs_other_tagsets(toy, gold):
    found = evaluate(toy, gold("the//article cat//noun cat//article"), tagset="long")
    assert found.scores["xpos"] == Score(2, 3)


def test_a_column_in_a_strange_tagset_is_left_out(toy, gold):
    found = evaluate(toy, gold("the/DET/at cat/NOUN/nn"))
    assert found.columns == ["upos"]
    assert all(each.right for each in found.outcomes)
    assert found.strange == {"at": 1, "nn": 1}


def test_gold_that_cannot_be_scored_is_refused(toy, gold):
    with pytest.raises(TaggerError, match=r"\(at, nn\) are not the pack's"):
        evaluate(toy, gold("the//at cat//nn"))
    with pytest.raises(TaggerError, match="no gold tag"):
        evaluate(toy, [Sentence(["cat"])])
    with pytest.raises(TaggerError, match="no sentences"):
        evaluate(toy, [])


def test_from_raw_text_a_word_that_is_cut_wrongly_counts_against_the_f1(toy, gold):
    found = evaluate(toy, gold("the/DET cat,fish/NOUN"), raw=True)
    assert found.scores["upos"] == Score(1, 2, 4)


def test_calibration_finds_the_errors_among_the_least_confident():
    sentence = Sentence(["w"] * 20, confidences=[0.5, 0.6] + [0.9] * 10 + [1.0] * 8)
    noun, verb = Annotation(upos="NOUN"), Annotation(upos="VERB")
    outcomes = [
        Outcome(sentence, at, verb if at in (0, 5) else noun, noun, None) for at in range(20)
    ]
    bands, near, caught = calibration(outcomes)
    assert (near, caught) == (Score(9, 10), Score(1, 2))
    assert [band.score.total for band in bands] == [1, 1, 10, 8]


def test_a_chunk_needs_its_label_and_both_ends():
    def corpus(*chunks):
        return [Sentence(list("abcd"), chunks=[Chunk(*each) for each in own]) for own in chunks]

    gold = corpus([("NP", 0, 2, 1), ("VP", 2, 4, 2)], [])
    own = corpus([("NP", 0, 2, 0), ("VP", 2, 3, 2), ("NP", 3, 4, 3)], [("NP", 0, 4, 0)])
    scores = chunk_scores(gold, own, same_words(gold))
    assert scores == {"chunks": Score(1, 2, 3), "chunk_heads": Score(0, 1)}

import pytest

from hybrid_tagger.formats.kept import Kept
from hybrid_tagger.reports.evaluation import evaluate
from hybrid_tagger.reports.scores import Score


@pytest.mark.parametrize(
    ("line", "score"),
    [
        ("cat/NOUN/N eat/VERB/V will/AUX/X is/AUX/C", Score(3, 3)),
        ("the/DET/D fish/VERB/V", Score(0, 1)),
        ("is/VERB/V", Score(0, 1)),
        ("eat/NOUN/N is/AUX/C", Score(1, 1)),
        ("eat//V will//X", Score(2, 2)),
        # The treebank does not mark this copula, so neither role is an error.
        ("cat/NOUN/N become/VERB/V/become the/DET/D become/VERB/V/become", Score(2, 2)),
        # This one does mark it, so its main verb is no copula.
        ("cat/NOUN/N become/VERB/V/become is/AUX/C/become", Score(1, 2)),
    ],
)
def test_gold_roles_follow_from_the_gold_tags(toy, gold, line, score):
    assert evaluate(toy, gold(line)).verbs["role"] == score


def test_a_role_that_gold_states_is_taken_as_it_is(toy, gold):
    (sentence,) = gold("eat/VERB/V")
    sentence.annotations = [sentence.annotations[0]._replace(verb_role="copula")]
    assert evaluate(toy, [sentence]).verbs["role"] == Score(0, 1)


@pytest.mark.parametrize(
    ("misc", "auxiliaries", "voice"),
    [
        ("Vib=0_get+0_will|VoiceType=passive", 1, 1),
        ("Vib=0_get+0_will_for|VoiceType=active", 1, 0),
        ("Vib=0_get|VoiceType=passive", 0, 1),
        ("Vib=0_will_get|VoiceType=passive", 0, 1),
    ],
)
def test_a_group_is_scored_against_vib_and_voice_type(toy, gold, misc, auxiliaries, voice):
    (sentence,) = gold("eat/VERB/V get/AUX/X will/AUX/X for/ADP/P")
    sentence.kept = Kept(misc=[misc, "Vib=0", "Vib=0", "_"])
    scores = evaluate(toy, [sentence]).verbs
    assert scores["auxiliaries"] == Score(auxiliaries, 1)
    assert scores["voice"] == Score(voice, 1)
    assert scores["group"] == Score(auxiliaries * voice, 1)

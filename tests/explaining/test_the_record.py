"""An explanation is that of the real run."""

import json
import math

import pytest

from hybrid_tagger import Sentence, load
from hybrid_tagger.explaining import as_plain, explain, scheme_trees
from hybrid_tagger.explaining.backoff import Backoff
from hybrid_tagger.explaining.model import Check, tag_of
from hybrid_tagger.explaining.text import format_explanation, format_tree

TEXT = "जिस लंबे लड़के ने खुशी से गाना गाया वह अब सो रहा है। कम से कम झुमरू तो अच्छा नाचता है!"


@pytest.mark.parametrize(
    "engine", ["hybrid", "hybrid-hmm", "rules", "trees", "hmm", "crf", "frequent"]
)
def test_the_steps_lead_from_all_readings_to_the_tag(hindi, engine):
    tagger = hindi.with_engine(engine)
    for explanation, sentence in zip(explain(tagger, TEXT), tagger(TEXT), strict=True):
        for word, token in zip(explanation.words, sentence, strict=True):
            assert (word.annotation, word.decided_by) == (token.annotation, token.decided_by)
            live = set(range(len(tagger.analyze(word.text))))
            for step in word.steps:
                assert live.issuperset(step.removed)
                live = live - set(step.removed) | set(step.added)
                assert set(step.tags) == {tag_of(word.readings[n]) for n in live}
            assert live == {word.chosen}
            assert tag_of(word.readings[word.chosen]) == word.tag
        assert json.loads(json.dumps(as_plain(explanation)))["text"] == sentence.text
        assert sentence.words[0] in format_explanation(explanation)


def test_a_rule_gives_its_place_and_the_words_that_satisfied_it(toy):
    pack = toy("""\
        rules:
          - id: determiner
            doc: It has a noun.
            target: {form: this}
            if: {scan: right, over: {upos: ADJ}, find: {upos: NOUN}}
            unless: {at: -1, edge: true}
            select: {upos: DET}
          - {id: name, target: {form: dog}, tag: PROPN}
        """)
    (explanation,) = explain(load(pack), "walk this big old dog")
    (step,) = explanation.words[1].steps
    assert (step.rule, step.doc, step.summary) == (
        "determiner",
        "It has a noun.",
        "removed PRON+PRP",
    )
    assert step.place.endswith("own.yaml:2")
    assert step.checks == (
        Check("a word to the right can be NOUN, past only what can be ADJ", True, 4),
        Check("the previous word is outside the sentence", False, 0, unless=True),
    )
    dog = explanation.words[4]
    assert dog.steps[0].summary == "added PROPN+NNP; removed NOUN+NN"
    assert (dog.readings[dog.chosen].upos, dog.readings[dog.chosen].source) == ("PROPN", "rule")


def test_a_trees_path_is_found_in_the_tree(hindi):
    tagger = hindi.with_engine("trees")
    trees, words = scheme_trees(tagger), next(explain(tagger, TEXT)).words
    steps = [step for word in words for step in word.steps if step.stage == "tree"]
    assert steps

    def leaves(branches):
        return [leaf for b in branches for leaf in (leaves(b.branches) if b.branches else [b])]

    for step in steps:
        (leaf,) = (each for each in leaves(trees[step.rule].branches) if each.place == step.place)
        assert leaf.tag in step.summary
        assert f"{leaf.support:,} such word" in step.summary
        assert all(check.text in format_tree(trees[step.rule]) for check in step.checks)


def test_the_crfs_evidence_adds_up_to_its_odds(hindi):
    """In a sentence of one word, the odds of two tags are those of their paths."""
    run = hindi.with_engine("crf").run([Sentence(["सोना"])], trace=True)
    backoff = Backoff(run, "crf")
    first, second = sorted(run.choices.candidates["marginal"][2:-2], reverse=True)[:2]
    total = sum(weight for _, weight in backoff.weights(0))
    assert total == pytest.approx(math.log(first / second), abs=0.01)

"""Each key of the rule language, as docs/rule-language.md states it."""

import pytest

from hybrid_tagger import Sentence, TaggerError, load

SETS = """
sets:
  pets: [dog, cat]
  creatures: [$pets, duck]
  modifier: {upos: [ADJ, ADV]}
"""


@pytest.fixture
def fired(toy):
    """The sentence, with a star on each word where a rule with these keys fires."""

    def mark(keys, text):
        tagger = load(toy(f"{SETS}rules: [{{id: mark, {keys}, set: {{Case: Voc}}}}]"))
        (sentence,) = tagger.annotate([Sentence(text.replace("*", "").split())])
        return " ".join(token.text + "*" * ("Case" in token.feats) for token in sentence)

    return mark


@pytest.mark.parametrize(
    ("test", "marked"),
    [
        ("form: dog", "dog* Dog* dogs"),
        ("form: [café, cat]", "cafe* Café* cat* dog"),
        ("form: $creatures", "dog* duck* walk"),
        ("lemma: dog", "dog* dogs* cat"),
        ("upos: DET", "the* which* this* we"),
        ("xpos: DT", "the* which"),
        ("tag: [WDT, PRON, NOUN+NN]", "the which* we* dog*"),
        ("feats: {Number: Plur}", "dog dogs* these* the"),
        ("feats: {Number: _}", "dog the*"),
        ("morpheme: PAST", "walk walked*"),
        ("class: animal", "ducks* walks"),
        ("suffix: [ed, s]", "walked* dogs* dog s*"),
        ("prefix: th", "The* they* t"),
        ("regex: 'D.g|c.t'", "Dog* dog CAT* cats"),
        ("shape: [capital, upper]", "Dog* DOG* dog"),
        ("shape: [number, symbol]", "12* !* dog"),
        ("shape: [mixed, dotted, foreign]", "b52* e.g.* घर* dog"),
        ("known: false", "dogs zork*"),
        ("usual: NOUN", "dog* walk* sing"),
        ("usual: VERB", "walk sing*"),
        ("habit: always", "dog* walk"),
        ("is: modifier", "big* very* dog"),
        ("not: {upos: NOUN}", "dog walk* sing*"),
        ("any: [{form: the}, {upos: PRON}]", "the* we* dog"),
        ("all: {upos: NOUN}", "dog* walk"),
        ("none: {upos: NOUN}", "dog walk sing*"),
        # All keys must hold for one reading: `walks` is a plural noun or a singular verb.
        ("upos: VERB, feats: {Number: Plur}", "walk* walks dogs"),
        ("upos: VERB, class: animal", "duck"),
    ],
)
def test_a_target_picks_the_words_that_fit(fired, test, marked):
    assert fired(f"target: {{{test}}}", marked) == marked


@pytest.mark.parametrize(
    ("keys", "marked"),
    [
        ("if: {at: -1, form: the}", "the dog* sings the"),
        ("if: {at: 2, form: dog}", "the* big dog"),
        ("if: {at: -1, edge: true}", "the* dog"),
        ("if: {at: 2, edge: true}", "the big* dog*"),
        ("if: {at: 1, not: {form: dog}}", "the* big dog"),
        ("if: [{at: -1, form: the}, {at: 1, form: dog}]", "the big* dog the old cat"),
        ("unless: [{at: -1, form: the}, {at: 1, form: dog}]", "the* old cat* big dog*"),
        ("if: {scan: right, find: {form: dog}}", "the* big* dog sings"),
        ("if: {scan: left, find: {form: dog}}", "the dog can* sing*"),
        ("if: {scan: right, over: {is: modifier}, find: {form: dog}}", "we the* very* big* dog"),
        ("if: {scan: right, barrier: {form: ','}, find: {form: dog}}", "we ,* the* dog"),
        ("if: {scan: right, barrier: {upos: NOUN}, find: {form: dog}}", "the cat* the* dog"),
        ("if: {scan: right, within: 2, find: {form: dog}}", "the very* big* dog"),
        ("if: {scan: left, over: {upos: ADJ}, find: {edge: true}}", "big* old* dog* sings"),
        ("if: {at: 1, upos: NOUN, agree: Number}", "these* dogs these dog the* cat"),
        ("if: {at: 1, form: big, then: {at: 1, form: dog}}", "the* big dog the big cat"),
        ("unless: {at: 1, form: big, then: {at: 1, form: dog}}", "the big* dog* we* big*"),
        # The scan stops at the first word that fits, even if `then` fails there.
        ("if: {scan: right, find: {upos: NOUN}, then: {at: 1, form: we}}", "the cat* dog we"),
        # Only the target's readings that fit it have to agree.
        ("target: {upos: VERB}, if: {at: -1, upos: NOUN, agree: Number}", "dog walk dog walks*"),
    ],
)
def test_conditions_look_around_the_target(fired, keys, marked):
    assert fired(keys, marked) == marked


def test_conditions_stop_at_the_end_of_the_sentence(toy):
    tagger = load(toy("rules: [{id: r, if: {scan: right, find: {form: dog}}, tag: PROPN}]"))
    assert tagger.tag_sents([["cat"], ["dog"]]) == [[("cat", "NOUN")], [("dog", "NOUN")]]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("if: {form: dog}", "needs `at` or `scan`"),
        ("if: {at: 1, barrier: {form: dog}}", "`barrier` needs `scan"),
        ("target: {form: $modifier}", "must be used as in {is: modifier}"),
        ("target: {is: pets}", r"must be used as in {form: \$pets}"),
        ("target: {morpheme: PASS}", "did you mean 'PAST'"),
        ("tag: NOUN", "one action"),
    ],
)
def test_a_misused_key_is_refused_with_its_line(fired, keys, message):
    with pytest.raises(TaggerError, match=f"own.yaml:6: .*{message}"):
        fired(keys, "dog")


def test_a_condition_on_the_target_itself_may_hold_for_another_reading(fired):
    assert fired("target: {upos: NOUN}, if: {at: 0, upos: VERB}", "duck dog") == "duck* dog"

import pytest

import hybrid_tagger
from hybrid_tagger.text.sentence import Annotation, Sentence

#: With no model, a word that no rule decides gets the first of its tags.
PACK = """
pack: {name: Toy}
tags: {NOUN+N: '', VERB+V: '', AUX+X: '', AUX+C: '', DET+D: '', ADP+P: '', PUNCT+S: ''}
features: {Number: [Sing, Plur], Voice: [Act, Pass]}
spelling: [{id: accent, regex: é, to: e}]
words:
  - {tag: NOUN+N, lemmas: cat cafe, feats: {Number: Sing}}
  - {tag: [NOUN+N, VERB+V], lemmas: fish}
  - {tag: VERB+V, lemmas: eat become}
  - {tag: AUX+X, lemmas: get will}
  - {tag: AUX+C, lemmas: is}
  - {tag: DET+D, lemmas: the}
  - {tag: ADP+P, lemmas: for}
  - {tag: PUNCT+S, lemmas: .}
rules:
  - {id: after-the, target: {form: fish}, if: [{at: -1, form: the}], select: {upos: NOUN}}
verb_group: {main: {tag: VERB+V}, auxiliary: {tag: AUX+X}}
auxiliaries:
  - {id: passive, aux: {lemma: get}, verb: {}, gives: {Voice: Pass}}
  - {id: future, aux: {lemma: will}, verb: {}}
copulas:
  - {id: is, target: {tag: AUX+C}}
  - {id: become, target: {lemma: become}, if: [{at: -1, upos: NOUN}]}
tagsets:
  long: {tags: {NOUN: noun, DET: article}}
"""


@pytest.fixture(scope="session")
def toy(write_pack):
    return hybrid_tagger.load(write_pack(PACK))


@pytest.fixture(scope="session")
def gold():
    """Makes sentences of lines whose words read `form/UPOS/XPOS/lemma/feats`."""

    def sentence(line):
        rows = [[*word.split("/"), "", "", ""] for word in line.split()]
        marks = [Annotation(row[3], row[1], row[2], row[4]) for row in rows]
        return Sentence([row[0] for row in rows], annotations=marks)

    return lambda *lines: list(map(sentence, lines))

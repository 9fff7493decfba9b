"""A rule on agreement, in a pack that is small enough to read here."""

import pytest

import hybrid_tagger

PACK = """
pack: {name: Sanskrit, script: Devanagari}
tags: {PRON: pronoun, DET: demonstrative, NOUN: noun, ADJ: adjective, VERB: verb}
features: {Case: [Nom, Gen], Number: [Sing, Plur], Gender: [Masc, Fem]}
morphemes:
  NOM: {feats: {Case: Nom}}
  GEN: {feats: {Case: Gen}}
  SG: {feats: {Number: Sing}}
  PL: {feats: {Number: Plur}}
paradigms:
  a-stem: {tag: NOUN, feats: {Gender: Masc}, endings: ['ः:NOM.SG', 'स्य:GEN.SG', 'ानाम्:GEN.PL']}
  aa-stem: {tag: NOUN, feats: {Gender: Fem}, endings: [':NOM.SG', 'याः:GEN.SG']}
words:
  - {lemmas: बालक पुत्र, paradigm: a-stem}
  - {lemmas: बालिका, paradigm: aa-stem}
  - {lemmas: चतुर, paradigm: a-stem, tag: ADJ}
  - {lemmas: पठति, tag: VERB}
  - {lemmas: यद्, tag: [PRON, DET], feats: {Gender: Masc}, forms: ['य स्य:GEN.SG']}
rules:
  - id: agreeing-demonstrative
    target: {lemma: यद्}
    if:
      - {scan: right, over: {upos: ADJ}, find: {upos: NOUN}, agree: [Case, Number, Gender]}
    select: {upos: DET}
  - {id: lone-pronoun, target: {lemma: यद्}, select: {upos: PRON}}
"""


@pytest.fixture(scope="module")
def sanskrit(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sanskrit")
    (folder / "rules").mkdir()
    (folder / "rules" / "pack.yaml").write_text(PACK, encoding="utf-8")
    return hybrid_tagger.load(folder, engine="rules")


@pytest.mark.parametrize(
    ("words", "tag"),
    [
        pytest.param("यस्य बालकस्य पुत्रः पठति", "DET", id="agrees"),
        pytest.param("यस्य चतुरस्य बालकस्य", "DET", id="agrees past an adjective"),
        pytest.param("यस्य", "PRON", id="alone"),
        pytest.param("यस्य पुत्रः पठति", "PRON", id="another case"),
        pytest.param("यस्य बालकानाम्", "PRON", id="another number"),
        pytest.param("यस्य बालिकायाः", "PRON", id="another gender"),
    ],
)
def test_yasya_is_a_demonstrative_only_before_a_noun_that_agrees(sanskrit, words, tag):
    assert sanskrit.tag(words.split())[0] == ("यस्य", tag)

morphemes:
  PL: {gloss: plural, tag: NOUN+NNS, feats: {Number: Plur}}
  NAMES: {gloss: plural of a name, tag: PROPN+NNPS, feats: {Number: Plur}}

  INF: {gloss: infinitive, tag: VERB+VB, feats: {VerbForm: Inf}}
  IMP: {gloss: imperative, tag: VERB+VB, feats: {Mood: Imp, VerbForm: Fin}}
  PRS: {gloss: present, tag: VERB+VBP, feats: {Mood: Ind, Tense: Pres, VerbForm: Fin}}
  3SG: {gloss: third person singular present, tag: VERB+VBZ, feats: {Mood: Ind, Number: Sing, Person: 3, Tense: Pres, VerbForm: Fin}}
  PST: {gloss: past, tag: VERB+VBD, feats: {Mood: Ind, Tense: Past, VerbForm: Fin}}
  PTCP: {gloss: past participle, tag: VERB+VBN, feats: {Tense: Past, VerbForm: Part}}
  PROG: {gloss: present participle, tag: VERB+VBG, feats: {Tense: Pres, VerbForm: Part}}
  GER: {gloss: gerund, tag: VERB+VBG, feats: {VerbForm: Ger}}

  CMP: {gloss: comparative, tag: ADJ+JJR, feats: {Degree: Cmp}}
  SUP: {gloss: superlative, tag: ADJ+JJS, feats: {Degree: Sup}}

paradigms:
  noun:
    tag: NOUN+NN
    feats: {Number: Sing}
    like: [dog, house, city, box]
    endings: ['-', s:PL]
  name:
    tag: PROPN+NNP
    feats: {Number: Sing}
    like: [London]
    endings: ['-', s:NAMES]
  verb:
    tag: VERB+VB
    like: [walk, move, carry, stop]
    endings: &verb [':INF', ':IMP', ':PRS', s:3SG, ed:PST, ed:PTCP, ing:PROG, ing:GER]
  verb-double:
    doc: A longer verb that doubles its last consonant, mostly under stress (admit, admitted).
    tag: VERB+VB
    match: '.*[aeiou][bdglmnprt]'
    like: [admit]
    endings: *verb
  adjective:
    doc: An adjective that is compared with more and most.
    tag: ADJ+JJ
    feats: {Degree: Pos}
    like: [careful]
    endings: '-'
  adjective-er:
    doc: A short adjective, compared with -er and -est.
    tag: ADJ+JJ
    feats: {Degree: Pos}
    like: [tall, happy]
    endings: ['-', er:CMP, est:SUP]

alternations:
  - {id: es-after-sibilant, doc: 'boxes, wishes', after: '[sxz]|[cs]h', before: 's$', start: {s: es}}
  - {id: es-after-y, doc: 'cities, carries', after: '[^aeou]y', before: 's$', start: {s: es}, paradigms: [noun, verb]}
  - {id: es-after-o, doc: 'goes, echoes', after: '[^o]o', before: 's$', start: {s: es}, paradigms: verb}
  - id: consonant-doubles
    doc: One syllable with one vowel letter doubles its last consonant (stopped, bigger, quitting).
    after: '^(?:[^aeiou]*|s?qu)[aeiou][bdgklmnprtv]'
    before: '[ei]'
    paradigms: [verb, adjective-er]
    end: &doubled {b: bb, d: dd, g: gg, k: kk, l: ll, m: mm, n: nn, p: pp, r: rr, t: tt, v: vv}
  - {id: stressed-consonant-doubles, doc: 'admitted, referring', before: '[ei]', paradigms: verb-double, end: *doubled}
  - {id: ick, doc: panicked, after: '[aeiou].*ic', before: '[ei]', paradigms: verb, end: {c: ck}}
  - {id: silent-e-before-e, doc: 'moved, nicer', before: e, end: {e: ''}}
  - {id: y-to-i, doc: 'carried, happier', after: '[^aeou]y', before: e, end: {y: i}}
  - {id: ie-to-y, doc: dying, before: ing, end: {ie: y}}
  - {id: silent-e-before-ing, doc: 'moving, but seeing and canoeing', after: '[^eoy]e', before: ing, end: {e: ''}}

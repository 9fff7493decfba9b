# A few words of English, with no rules and no model. A word's first tag is its usual one.
pack:
  name: Toy
  script: Latin

tags:
  NOUN+NN:
  PROPN+NNP:
  VERB+VB:
  AUX+MD:
  ADJ+JJ:
  ADV+RB:
  DET+DT:
  DET+WDT:
  PRON+PRP:
  PUNCT+SYM:

features:
  Number: [Sing, Plur]
  Case: [Nom, Voc]
  Mood: [Pot]

spelling:
  - {id: accent, regex: é, to: e}

morphemes:
  SG: {gloss: singular, feats: {Number: Sing}}
  PL: {gloss: plural, feats: {Number: Plur}}
  PAST: {gloss: past}

paradigms:
  noun: {tag: NOUN, like: [dog], endings: [':SG', 's:PL']}
  verb: {tag: VERB, endings: [':PL', 's:SG', 'ed:PAST']}

shapes:
  - {id: punctuation, regex: '\W+', tag: PUNCT, firm: true}

# The tags and features of the training corpus.
# Written by `hybrid-tagger train`, which replaces it.
tags: {NOUN+Noun: 10164 words, VERB+Verb: 6953 words, PUNCT+Punc: 6513 words, ADJ+Adj: 2170 words, CCONJ+Conj: 1569
    words, ADJ+NAdj: 1494 words, PROPN+Prop: 1386 words, ADV+Adverb: 1370 words, PRON+Pers: 746 words,
  DET+Det: 698 words, DET+ANum: 616 words, ADP+PCNom: 532 words, AUX+Zero: 519 words, NUM+ANum: 485 words,
  PRON+Demons: 249 words, ADP+Rel: 217 words, NUM+NNum: 217 words, ADP+PCDat: 200 words, ADP+With: 182
    words, ADP+PCAbl: 138 words, PRON+Ques: 130 words, ADV+Noun: 127 words, PRON+Reflex: 126 words, AUX+Ques: 112
    words, PRON+Quant: 105 words, NOUN+Abr: 85 words, AUX+Neg: 75 words, ADP+Zero: 70 words, INTJ+Interj: 61
    words, ADP+Without: 28 words, ADP+Ness: 26 words, ADP+Ly: 25 words, ADP+Agt: 21 words, ADP+PCIns: 19
    words, VERB+Neg: 12 words, DET+Adj: 12 words, AUX+Aux: 12 words, ADP+AsIf: 7 words, AUX+Conj: 6 words,
  ADV+Verb: 6 words, AUX+Postp: 5 words, X+Dup: 5 words, ADV+Dup: 4 words, ADP+Since: 4 words, DET+Indef: 3
    words, ADP+PCGen: 2 words, NOUN+A3pl: 2 words, ADP+Noun: 2 words, ADP+Adverb: 2 words, NUM+NUM: 1
    words, DET+Noun: 1 words, PRON: 1 words, AUX+Verb: 1 words, ADP: 1 words, ADP+Prop: 1 words, ADP+PCAcc: 1
    words, ADP+Adj: 1 words, NOUN+noun: 1 words, AUX: 1 words}
features:
  Abbr: ['Yes']
  Aspect: [Dur, Hab, Perf, Prog, Prosp, Rapid]
  Case: [Abl, Acc, Dat, Equ, Gen, Ins, Loc, Nom]
  Echo: [Rdp]
  Evident: [Nfh]
  Mood: [Cnd, CndPot, Des, DesPot, Gen, GenNec, GenNecPot, GenPot, Imp, Ind, Nec, Opt, Pot, Prs]
  NumType: [Card, Dist, Ord]
  Number: [Plur, Sing]
  Number[psor]: [Plur, Sing]
  Person: ['1', '2', '3']
  Person[psor]: ['1', '2', '3']
  Polarity: [Neg, Pos]
  Polite: [Form, Infm]
  PronType: [Dem, Ind, Prs]
  Reflex: ['Yes']
  Tense: [Fut, Past, Pqp, Pres]
  VerbForm: [Conv, Part, Vnoun]
  Voice: [Cau, CauPass, Pass]

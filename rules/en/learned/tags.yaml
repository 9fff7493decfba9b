# The tags and features of the training corpus.
# Written by `hybrid-tagger train`, which replaces it.
tags: {NOUN+NN: 26223 words, ADP+IN: 16974 words, DET+DT: 16040 words, PRON+PRP: 12217 words, PROPN+NNP: 11751
    words, ADJ+JJ: 11559 words, PUNCT+.: 10317 words, ADV+RB: 8860 words, NOUN+NNS: 8453 words, VERB+VB: 8135
    words, 'PUNCT+,': 7941 words, CCONJ+CC: 6687 words, NUM+CD: 3994 words, SCONJ+IN: 3818 words, VERB+VBN: 3626
    words, VERB+VBD: 3431 words, AUX+MD: 3292 words, PART+TO: 3285 words, VERB+VBG: 3165 words, PRON+PRP$: 3043
    words, AUX+VBZ: 3031 words, AUX+VBP: 2685 words, VERB+VBP: 2662 words, AUX+VBD: 1974 words, PART+RB: 1778
    words, VERB+VBZ: 1540 words, AUX+VB: 1340 words, PUNCT+-RRB-: 1007 words, PUNCT+-LRB-: 973 words,
  PRON+WDT: 884 words, 'PUNCT+:': 867 words, ADV+WRB: 846 words, PRON+DT: 812 words, PUNCT+``: 812 words,
  PUNCT+'': 786 words, PRON+WP: 765 words, ADP+RP: 762 words, INTJ+UH: 695 words, PART+POS: 685 words,
  PUNCT+HYPH: 654 words, ADJ+NNP: 612 words, PROPN+NNPS: 573 words, PRON+NN: 573 words, ADJ+JJR: 510 words,
  ADJ+JJS: 446 words, PRON+EX: 361 words, AUX+VBN: 330 words, ADV+RBR: 318 words, SYM+$: 259 words, PROPN+ADD: 249
    words, PUNCT+NFP: 234 words, X+GW: 200 words, SYM+SYM: 186 words, DET+PDT: 175 words, AUX+VBG: 163
    words, NUM+LS: 117 words, SYM+NFP: 103 words, ADV+RBS: 101 words, 'SYM+,': 94 words, DET+WDT: 83 words,
  SYM+NN: 72 words, NOUN+FW: 58 words, X+NN: 51 words, PROPN+GW: 47 words, X+ADD: 46 words, X+AFX: 35
    words, X+FW: 29 words, ADV+FW: 15 words, PRON+WP$: 14 words, NUM+NNP: 13 words, X+RB: 12 words, ADV+AFX: 11
    words, ADV+GW: 11 words, VERB+NNP: 11 words, NOUN+GW: 9 words, X+JJ: 9 words, NOUN+AFX: 8 words, ADJ+GW: 6
    words, PRON+GW: 6 words, SYM+HYPH: 6 words, ADV+NNP: 5 words, X+VB: 5 words, X+IN: 5 words, VERB+AFX: 4
    words, ADP+GW: 4 words, ADJ+AFX: 4 words, PUNCT+GW: 3 words, X+PRP: 3 words, PRON+CD: 2 words, NUM+GW: 2
    words, VERB+GW: 2 words, PUNCT+SYM: 2 words, X+WRB: 2 words, X+VBD: 1 words, SYM+NNS: 1 words, X+WP: 1
    words, ADP+NNP: 1 words, DET+RB: 1 words, ADP+RB: 1 words, SYM+IN: 1 words, SCONJ+GW: 1 words, X+NNP: 1
    words}
features:
  Abbr: ['Yes']
  Case: [Acc, Gen, Nom]
  Definite: [Def, Ind]
  Degree: [Cmp, Pos, Sup]
  ExtPos: [ADP, ADV, CCONJ, PRON, PROPN, SCONJ]
  Foreign: ['Yes']
  Gender: [Fem, Masc, Neut]
  Mood: [Imp, Ind, Sub]
  NumForm: [Combi, Digit, Roman, Word]
  NumType: [Card, Frac, Mult, Ord]
  Number: [Plur, Ptan, Sing]
  Person: ['1', '2', '3']
  Polarity: [Neg, Pos]
  Poss: ['Yes']
  PronType: [Art, Dem, Emp, Ind, Int, Neg, Prs, Rcp, Rel, Tot]
  Reflex: ['Yes']
  Style: [Arch, Coll, Expr, Slng, Vrnc]
  Tense: [Past, Pres]
  Typo: ['Yes']
  VerbForm: [Fin, Ger, Inf, Part]
  Voice: [Pass]

# The tags and features of the training corpus.
# Written by `hybrid-tagger train`, which replaces it.
tags: {ADP+PSP: 56373 words, NOUN+NN: 56198 words, VERB+VM: 27180 words, PROPN+NNP: 22375 words, PUNCT+SYM: 18668
    words, AUX+VAUX: 18086 words, ADJ+JJ: 15632 words, PROPN+NNPC: 11914 words, PRON+PRP: 11567 words,
  NOUN+NNC: 5918 words, SCONJ+CC: 5382 words, CCONJ+CC: 5109 words, NUM+QC: 4761 words, DET+DEM: 3841
    words, PART+RP: 3815 words, ADP+NST: 2848 words, AUX+VM: 2735 words, DET+QF: 2161 words, PART+NEG: 1795
    words, ADV+RB: 1236 words, ADV+NST: 1100 words, NUM+QCC: 553 words, ADJ+QO: 448 words, ADV+INTF: 314
    words, ADJ+JJC: 312 words, PRON+WQ: 219 words, X+UNK: 110 words, DET+WQ: 64 words, PRON+PRPC: 58 words,
  NOUN+RDP: 54 words, ADJ+RDP: 43 words, ADV+RDP: 35 words, ADJ+QF: 24 words, NOUN+NSTC: 21 words, ADV+RBC: 18
    words, NUM+RDP: 18 words, X+RDP: 17 words, DET+QFC: 14 words, PRON+RDP: 9 words, VERB+RDP: 8 words,
  X+INTF: 8 words, SCONJ+CCC: 7 words, PRON+DEM: 4 words, INTJ+INJ: 3 words, CCONJ+CCC: 1 words, DET+RDP: 1
    words}
features:
  Case: [Acc, Nom]
  Gender: [Fem, Masc]
  Number: [Plur, Sing]
  Person: ['1', '2', '3']
  Polite: [Form]

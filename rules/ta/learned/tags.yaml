# The tags and features of the training corpus.
# Written by `hybrid-tagger train`, which replaces it.
tags: {NOUN+NNN-3SN--: 847 words, PROPN+NEN-3SN--: 415 words, PUNCT+Z#-------: 400 words, 'PUNCT+Z:-------': 265
    words, ADV+AA-------: 251 words, VERB+Vt-T---AA: 249 words, NOUN+NNL-3SN--: 226 words, PROPN+NO--3SN--: 220
    words, VERB+Vu-T---AA: 213 words, ADP+PP-------: 184 words, ADJ+JJ-------: 180 words, PROPN+NEN-3SH--: 164
    words, NOUN+NNN-3SH--: 146 words, PART+Tv-------: 127 words, ADJ+Jd-D----A: 120 words, NOUN+NNN-3PA--: 114
    words, NOUN+NNA-3SN--: 108 words, PART+Tg-------: 101 words, NOUN+NNN-3PN--: 99 words, NUM+U=-------: 93
    words, PART+Tt-T----A: 70 words, VERB+Vr-D3SHAA: 70 words, DET+DD-------: 68 words, NOUN+NND-3SN--: 67
    words, ADJ+Jd-F----A: 67 words, NOUN+NNG-3SN--: 61 words, AUX+VT-T---PA: 52 words, NUM+Ux-------: 50
    words, NOUN+NNA-3PN--: 49 words, AUX+VR-T3SNAA: 48 words, NOUN+NNL-3PN--: 47 words, PROPN+NEL-3SN--: 43
    words, ADJ+Jd-T----A: 42 words, ADJ+Uy-------: 39 words, AUX+VR-F3SNAA: 31 words, CCONJ+CC-------: 31
    words, PRON+RpN-3SH--: 29 words, VERB+VzND3SNAA: 26 words, VERB+Vr-D3SNAA: 25 words, AUX+VR-T3PNAA: 23
    words, NOUN+NND-3PN--: 23 words, AUX+VR-T3SHAA: 21 words, VERB+VzDF3SNAA: 20 words, AUX+VR-D3SNPA: 20
    words, VERB+Vr-D3PHAA: 20 words, AUX+VR-D3SNAA: 18 words, PART+Tn-------: 18 words, VERB+VzNF3SNAA: 17
    words, PRON+RpN-3PA--: 16 words, AUX+VT-T---AA: 15 words, AUX+VR-T3PAAA: 15 words, PROPN+NED-3SN--: 15
    words, VERB+Vr-F3SNAA: 15 words, PRON+RpN-3SN--: 14 words, PROPN+NEG-3SN--: 14 words, VERB+Vr-P3SNAA: 13
    words, DET+QQ-------: 12 words, PART+Td-D----A: 12 words, AUX+VZNF3SNAA: 12 words, AUX+Vt-T---AA: 12
    words, PRON+RpA-3SN--: 11 words, PART+Tq-------: 11 words, NOUN+NNA-3PA--: 11 words, ADJ+Jd-P----A: 11
    words, PROPN+NEN-3PA--: 11 words, PROPN+NEA-3SH--: 11 words, PROPN+NEA-3SN--: 10 words, AUX+Vu-T---AA: 10
    words, VERB+Vw-T---AA: 10 words, PART+Tk-------: 10 words, AUX+VR-D3SHAA: 10 words, AUX+VU-T---PA: 9
    words, VERB+Vr-D3PNAA: 9 words, AUX+VR-P3SNAA: 9 words, NOUN+NND-3PA--: 9 words, NOUN+NNG-3PN--: 9
    words, PROPN+NEG-3SH--: 8 words, NOUN+NNL-3PA--: 8 words, PRON+RhG-3SA--: 8 words, PROPN+NEA-3PA--: 8
    words, PART+To-------: 7 words, VERB+Vt-T----N: 7 words, PROPN+NED-3PA--: 7 words, PART+Tl-------: 7
    words, AUX+VR-P3PNAA: 7 words, VERB+Vr-T3PNAA: 7 words, NOUN+NNS-3SN--: 7 words, ADJ+Jd-T----N: 7
    words, AUX+VR-F3SNPA: 6 words, NOUN+NNG-3PA--: 6 words, AUX+VW-T---AA: 6 words, AUX+VR-T3SN-N: 6 words,
  AUX+VZNT3SNAA: 6 words, AUX+VZND3SNAA: 6 words, PRON+RpN-1SA--: 6 words, PART+Ts-------: 6 words, VERB+VzLD3SNAA: 5
    words, AUX+VR-D3PNAA: 5 words, PART+TzNF3SN-A: 5 words, AUX+VR-T1PAAA: 5 words, AUX+VzNF3SNAA: 5 words,
  NUM+U=L-3SN-A: 5 words, AUX+VZND3SNPA: 5 words, NOUN+NNI-3SN--: 5 words, PROPN+NED-3SH--: 5 words, PRON+RpG-1SA--: 5
    words, PRON+RpG-3PA--: 4 words, PRON+RpD-3SN--: 4 words, PRON+RpD-3PA--: 4 words, PRON+RpD-3SH--: 4
    words, AUX+VR-P3SNPA: 4 words, VERB+Vr-F1P-AA: 4 words, AUX+VR-P3PHAA: 4 words, PRON+RpA-3PA--: 4
    words, AUX+VR-D3PHAA: 3 words, AUX+Vr-T3PNAA: 3 words, VERB+VzAD3SNAA: 3 words, PART+Tm-------: 3
    words, PRON+RiN-3SA--: 3 words, PRON+RpL-3SN--: 3 words, NOUN+NNG-3SH--: 3 words, AUX+VR-D3PHPA: 3
    words, PRON+RBN-3SA--: 3 words, AUX+VZDD3SNPA: 3 words, VERB+Vr-P1SAAA: 3 words, VERB+Vr-D3PAAA: 3
    words, VERB+Vr-T3SNAA: 3 words, AUX+VR-T1SAAA: 3 words, NOUN+NND-3SH--: 3 words, VERB+Vr-P3PHAA: 3
    words, NOUN+NPNF3PH-A: 3 words, AUX+Vr-D3SNAA: 2 words, PRON+RhG-3PA--: 2 words, AUX+VR-F3PHPA: 2
    words, PRON+RpA-3PN--: 2 words, NUM+UxL-3SN-A: 2 words, AUX+VR-P3PHPA: 2 words, PRON+RpN-3SA--: 2
    words, AUX+VR-P3SHAA: 2 words, NOUN+NPND3SH-A: 2 words, AUX+VR-D3SHPA: 2 words, AUX+VZIT3SNAA: 2 words,
  AUX+Vr-P3SNAA: 2 words, PART+TzAF3SN-A: 2 words, PRON+RpN-1PA--: 2 words, AUX+Vr-D3SHAA: 2 words, VERB+Vr-P3SHAA: 2
    words, PRON+RpN-2PA--: 2 words, PRON+RpD-1SA--: 2 words, PRON+RiN-3SN--: 2 words, VERB+Vr-P1P-AA: 2
    words, NUM+U=D-3SN-A: 2 words, AUX+VR-P3PAAA: 2 words, AUX+VR-D3PNPA: 2 words, VERB+Vr-P3PNAA: 2 words,
  PRON+RpN-3PN--: 2 words, AUX+Vr-D3PHAA: 2 words, PART+Td-P----A: 2 words, PRON+RBD-3SA--: 1 words, AUX+VR-P3PNPA: 1
    words, VERB+VzLT3SNAA: 1 words, NOUN+NPND3PH-A: 1 words, NOUN+NPDF3PH-A: 1 words, PRON+RpN-2SH--: 1
    words, VERB+Vr-P2PHAA: 1 words, PROPN+NEL-3PA--: 1 words, PROPN+NEI-3PA--: 1 words, AUX+VzND3SNPA: 1
    words, AUX+VR-F3SHAA: 1 words, VERB+VzLF3SNAA: 1 words, AUX+VR-T3PHAA: 1 words, VERB+VzDF3SNPA: 1
    words, AUX+VW-T---PA: 1 words, PRON+RpI-1PA--: 1 words, PRON+RpD-2PA--: 1 words, PROPN+NEL-3PN--: 1
    words, NOUN+NNI-3PA--: 1 words, VERB+Vr-F3SHAA: 1 words, NUM+UxL-3SN--: 1 words, VERB+VzDD3SNAA: 1
    words, AUX+VU-T---AA: 1 words, PRON+RpI-3PA--: 1 words, VERB+Vr-F3PHAA: 1 words, NUM+UxN-3SH--: 1
    words, AUX+VR-F3PAAA: 1 words, AUX+VzNT3SNAA: 1 words, AUX+VZAT3SNAA: 1 words, PART+TzIF3SN-A: 1 words,
  VERB+VzAF3SNAA: 1 words, VERB+Vr-T2SH-N: 1 words, NOUN+NPNT3SM-A: 1 words, VERB+Vr-T1SAAA: 1 words,
  VERB+Vj-T2PAAA: 1 words, AUX+Vr-F3SNAA: 1 words, NOUN+NNL-3SH--: 1 words, AUX+Vr-P1SAAA: 1 words, NOUN+NNI-3PN--: 1
    words, NUM+UxA-3SN-A: 1 words, NOUN+NPLF3PH-A: 1 words, AUX+VZAF3SNAA: 1 words, AUX+Vr-P2PAAA: 1 words,
  PRON+RpA-2SH--: 1 words, AUX+VzND3SNAA: 1 words, NUM+UxD-3SN-A: 1 words, VERB+VzIF3SNAA: 1 words, PROPN+NED-3PN--: 1
    words, VERB+Vr-F3PNAA: 1 words, VERB+VzID3SNAA: 1 words, AUX+VR-D1SAAA: 1 words, PRON+RiG-3SA--: 1
    words, PROPN+NEA-3PN--: 1 words, PRON+RpG-3SN--: 1 words, PRON+RpG-3SH--: 1 words, PART+TS-------: 1
    words, VERB+VzGD3SNAA: 1 words, VERB+VzIT3SNAA: 1 words, PRON+RBN-3SN--: 1 words, AUX+VR-P1PAAA: 1
    words, PRON+RpG-1PA--: 1 words, PRON+RpA-1PA--: 1 words, PRON+RBA-3SA--: 1 words}
features:
  AdpType: [Post]
  Animacy: [Anim]
  Case: [Acc, Com, Dat, Gen, Ins, Loc, Nom]
  Gender: [Com, Masc, Neut]
  Mood: [Cnd, Imp, Ind]
  NumForm: [Digit]
  NumType: [Card, Ord]
  Number: [Plur, Sing]
  Person: ['1', '2', '3']
  Polarity: [Neg, Pos]
  Polite: [Form]
  PronType: [Ind, Int, Prs]
  PunctType: [Comm, Peri]
  Reflex: ['Yes']
  Tense: [Fut, Past, Pres]
  VerbForm: [Fin, Ger, Inf, Part]
  Voice: [Act, Pass]

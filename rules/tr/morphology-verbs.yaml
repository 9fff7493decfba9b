# The order of a verb's suffixes:
#
#   stem + causative + passive + ability, negation + tense + copula + person
#   yap    tır         ıl        ama                 yacak   tı       k
#
# A participle or verbal noun takes the place of the tense, and goes on as a noun does.
# A verb's lemma is its bare stem.
paradigms:
  verb:
    tag: VERB+Verb
    match: "[^']*[aeıioöuü][^']*"
    feats: &verb {Aspect: Perf, Mood: Ind, Polarity: Pos, Tense: Pres}
    like: [gel, başla, çalış]
    endings: '> voice'
  verb-soft:
    doc: gitmek, etmek and the compounds of etmek soften their t (gider, hissediyor).
    tag: VERB+Verb
    match: '.*t'
    feats: *verb
    endings: '> voice'

  voice:
    endings:
      - '> polarity'
      - HL:PASS > polarity
      - nHl:PASS > polarity                  # said twice after a vowel: denil-, istenil-
      - THr:CAUS > caused
      - THr:CAUS THr:CAUS > caused
  caused:
    endings: ['> polarity', HL:CPASS > polarity]
  polarity:
    endings:
      - '> positive'
      - mA:NEG > negative
      - YAbil:ABIL > positive
      - YAmA:ABIL.NEG > negative
      - mA:NEG YAbil:ABIL > positive
      - YAmA:ABIL.NEG YAbil:ABIL > positive
      - YA:ABIL mAdAn:NEG.CVB
      - YHver:RAPID > positive
      - YAdur:DUR > positive
      - YAgel:DUR > positive
      - YAkal:DUR > positive

  # The aorist has its own negative (gelir, gelmez), so the two sides part here.
  positive:
    endings:
      - '> tense'
      - '> non-finite'
      - Rr:AOR > auxiliary
      - Rr:AOR.PTCP
      - Rr:AOR lHk:NESS > derived-noun       # okunabilirlik
      - mAdAn:NEG.CVB
      - mAksIzIn:NEG.CVB
  negative:
    endings:
      - '> tense'
      - '> non-finite'
      - z:AOR > auxiliary
      - z:AOR.PTCP
      - z:AOR lHk:NESS > derived-noun        # anlaşmazlık
      - m:AOR.1.SG
      - YHz:AOR.1.PL

  tense:
    endings:
      - DH:PST > short-person
      - DH:PRF YDH:PQP > short-person
      - DH:PST YsA:COND > short-person
      - mHş:EVID > person
      - mHş:EVID > conditional
      - mHş:PRF DH:PQP > short-person
      - mHş:PRF lAr:3.PL DH:PQP
      - mHş:PRF mHş:EVID > person
      - Hyor:PROG > auxiliary
      - mAktA:CONT > auxiliary
      - YAcAk:FUT > person
      - YAcAk:FUT > conditional
      - YAcAk:PROSP > past
      - mAlI:NEC > auxiliary
      - sA:DES > short-person
      - sA:DES > past
      - YA:OPT > optative-person
      - YA:OPT YDH:PST > short-person
      - :IMP.2.SG
      - sAnA:IMP.2.SG
      - sHn:IMP.3.SG
      - YHn:IMP.2.PL
      - YHnHz:IMP.2.PL
      - sAnIzA:IMP.2.PL
      - sHn:IMP lAr:3.PL

  # What is left of the old verb imek, "to be", may follow a tense. -lAr stands on either side of it.
  auxiliary:
    endings: ['> person', '> past', '> conditional']
  past:
    endings:
      - YDH:PST > short-person
      - YDH:PST YsA:COND > short-person
      - YmHş:EVID > person
      - lAr:3.PL DH:PST
      - lAr:3.PL mHş:EVID
  conditional:
    endings:
      - YsA:COND > short-person
      - Yken:3.SG.CVB
      - CAsInA:3.SG.CVB
      - lAr:3.PL sA:COND
      - lAr:3.PL ken:CVB

  person:
    endings:
      - :3.SG > supposition
      - YHm:1.SG > supposition
      - sHn:2.SG > supposition
      - YHz:1.PL > supposition
      - sHnHz:2.PL > supposition
      - lAr:3.PL > supposition
      - DHr:GNR lAr:3.PL
  supposition:
    endings: ['-', DHr:GNR]
  short-person:
    doc: The persons after -DH and -sA.
    endings: [':3.SG', m:1.SG, n:2.SG, k:1.PL, nHz:2.PL, lAr:3.PL]
  optative-person:
    endings: [':3.SG', yIm:1.SG, sIn:2.SG, lIm:1.PL, sInIz:2.PL, lAr:3.PL]

  non-finite:
    endings:
      # Verbal nouns
      - mAk:INF > case
      - mA:VN > number
      - YHş:MANNER > number
      # Participles
      - YAn:PTCP > number
      - mHş:EVID.PTCP
      - mHş:EVID.PTCP lAr:PL > oblique
      - DHk:PST.PTCP > participle
      - DHk:PST.PTCP DAn:ABL
      - YAcAk:FUT.PTCP
      - YAcAk:FUT.PTCP > participle
      # Adjectives
      - YHcH:DOER > adjectival
      # Converbs
      - YHp:CVB
      - YArAk:CVB
      - YHncA:CVB
      - YHncA:CVB YA:DAT
      - YAlI:CVB
      - DHkçA:CVB
  participle:
    doc: The participles in -DHk and -AcAk show their subject as a possessor (geldiğimi).
    endings:
      - '> possessed'
      - lAr:PL > possessed
      - lArI:P3PL > pronominal-case

  # Words that carry the copula's suffixes
  particle:
    doc: The question particle and değil (misiniz, değildi).
    feats: {Aspect: Perf, Mood: Ind, Tense: Pres}
    endings: '> auxiliary'
  copula-short:
    doc: The past and conditional copula, apart from its host (ydik, iseniz).
    feats: {Aspect: Perf, Mood: Ind, Tense: Pres}
    endings: '> short-person'
  copula-long:
    doc: The evidential copula, apart from its host (ymişim, imişler).
    feats: {Aspect: Perf, Mood: Ind, Tense: Past, Evident: Nfh}
    endings: '> person'

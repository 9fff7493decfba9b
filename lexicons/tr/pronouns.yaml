words:
  # Personal pronouns
  - lemmas: ben
    paradigm: personal-pronoun
    feats: {Person: 1, Number: Sing}
    without: [DAT]
    forms: [ban a:DAT, ben im:GEN > relational, ben im:GEN le:INS]
  - lemmas: sen
    paradigm: personal-pronoun
    feats: {Person: 2, Number: Sing}
    without: [DAT]
    forms: [san a:DAT, sen in:GEN > relational, sen in:GEN le:INS]
  - lemmas: biz
    paradigm: personal-pronoun
    feats: {Person: 1, Number: Plur}
    stems: [biz, bizler]
    forms: [biz im:GEN > relational, biz im:GEN le:INS, bizler in:GEN]
  - lemmas: siz
    paradigm: personal-pronoun
    feats: {Person: 2, Number: Plur}
    stems: [siz, sizler]
    forms: [siz in:GEN > relational, siz in:GEN le:INS, sizler in:GEN]
  - {lemmas: o, paradigm: demonstrative, tag: PRON+Pers, feats: {PronType: Prs}}

  # Demonstratives
  - {lemmas: bu şu o, paradigm: demonstrative, feats: {PronType: Dem}}
  - {doc: The treebank counts "here" and "there" as nouns., lemmas: bura şura ora, paradigm: noun, class: place}

  # The reflexive
  - {lemmas: kendi, paradigm: possessed-pronoun, tag: PRON+Reflex, feats: {Reflex: Yes}}

  # Interrogatives
  - {lemmas: kim nere, paradigm: noun, tag: PRON+Ques, open: true}
  - {lemmas: ne, paradigm: noun-su, tag: PRON+Ques, open: true}
  - {lemmas: nere, tag: PRON+Ques, feats: {Number: Sing, Person: 3}, forms: [ner de:LOC, ner den:ABL], paradigm: noun, open: true}
  - {lemmas: hangi, paradigm: quantifier, tag: PRON+Ques, forms: [hangi si:SG.P3SG], open: true}
  - {lemmas: hangi, paradigm: possessed-pronoun, tag: PRON+Ques, stems: hangisi, open: true}

  # Indefinites and the reciprocal
  - lemmas: biri hiçbiri herbiri birbiri kimi hepsi çoğu birçoğu birkaçı tümü
    paradigm: possessed-pronoun
    feats: {PronType: Ind}
    open: true
  - {lemmas: birbiri, paradigm: possessed-pronoun, stems: birbirleri, feats: {PronType: Ind, Number: Plur}}
  - {lemmas: öbür, paradigm: possessed-pronoun, stems: [öbürü, öbürleri], feats: {PronType: Ind}, open: true}
  - {lemmas: hep bazı, paradigm: quantifier, open: true}
  - {doc: The treebank counts these as nouns., lemmas: herkes kimse şey, paradigm: noun}

  # Determiners
  - {lemmas: bu şu o her hiçbir birkaç birçok bazı, tag: DET+Det}
  - {lemmas: kimi tüm çoğu birtakım, tag: DET+Det, open: true}
  - {lemmas: bir, tag: DET+ANum, open: true}

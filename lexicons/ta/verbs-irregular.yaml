# Verbs that also serve as auxiliaries, and verbs with more than one stem.
words:
  # ---- Auxiliaries ----
  - {lemmas: இரு, paradigm: verb-strong-nt, tag: [VERB, AUX]}
  - {lemmas: இரு, tag: VERB, forms: 'இருங்கள்:IMP.PL'}
  - {lemmas: விடு, paradigm: verb-tu, tag: [VERB, AUX]}
  - {lemmas: படு, paradigm: verb-tu, tag: [VERB, AUX], feats: {Voice: Pass}}
  - {lemmas: படு, doc: With the sandhi letter of the verb before it., paradigm: verb-tu, stems: ப்ப, tag: AUX, feats: {Voice: Pass}}
  - {lemmas: கொள், paradigm: verb-nt, tag: [VERB, AUX], open: true}
  - {lemmas: வேண்டு கூடு, paradigm: verb-in, tag: [VERB, AUX]}
  - {lemmas: வேண்டு, tag: [VERB, AUX], forms: 'வேண்டாம்:NEG.IND.3.SG.N'}
  - {lemmas: முடி, paradigm: verb-weak-nt, tag: [VERB, AUX]}
  - {lemmas: இயல், paradigm: verb-nr, tag: [VERB, AUX]}
  - {lemmas: வை, paradigm: verb-strong-tt, tag: [VERB, AUX]}
  - {lemmas: செய், doc: The treebank often makes it an auxiliary after a noun., paradigm: verb-weak-t, open: true}

  # ---- Defective verbs ----
  - {lemmas: உள், paradigm: verb-tenseless, tag: [VERB, AUX]}
  - {lemmas: உள், tag: [VERB, AUX], feats: &verb {Polarity: Pos, Voice: Act}, forms: ['உள்ள் > participle', 'உண்டு:IND']}
  - {lemmas: மாட்டு, paradigm: verb-tenseless, tag: AUX}
  - {lemmas: மாட்டு, tag: AUX, forms: 'மாட்டாது:NEG.IND.3.SG.N'}
  - {lemmas: ஆகு, doc: 'The end of செய்யலாம்.', tag: AUX, forms: 'ஆம்:IND.3.SG.N'}
  - {lemmas: இல், tag: [VERB, AUX], forms: ['இல்லை:IND.3.PL.N > edge', 'இல்லா:NEG > negative']}
  - {lemmas: அல், tag: [VERB, AUX], forms: ['அல்ல:IND.3.PL.N', 'அல்லா த:NEG.REL']}
  - {lemmas: தகு, tag: [VERB, AUX], feats: *verb, forms: ['தக்க து:PST.IND.3.SG.N', 'தக்க:PST.REL', 'தகும்:FUT.IND.3.SG.N']}

  # ---- "Come" and "give". The treebank has one lemma for each stem. ----
  - {lemmas: வா, paradigm: verb-past, stems: வந்த், tag: [VERB, AUX]}
  - {lemmas: வா, paradigm: verb-infinitive, stems: வர், tag: [VERB, AUX]}
  - {lemmas: வரு, paradigm: verb-tenses, tag: [VERB, AUX]}
  - {lemmas: வா, tag: VERB, forms: ['வா:IMP.SG', 'வாருங்கள்:IMP.PL']}
  - {lemmas: தா, paradigm: verb-past, stems: தந்த்}
  - {lemmas: தா, paradigm: verb-infinitive, stems: தர்}
  - {lemmas: தரு வெளிவரு முன்வரு கொண்டுவரு தெரியவரு, paradigm: verb-tenses}
  - {lemmas: தா, tag: VERB, forms: ['தா:IMP.SG', 'தாருங்கள்:IMP.PL']}
  - {lemmas: வெளிவா முன்வா கொண்டுவா தெரியவா, paradigm: verb-come}

  # ---- Others ----
  - lemmas: போ
    tag: [VERB, AUX]
    feats: *verb
    forms: ['போ:IMP.SG', 'போங்கள்:IMP.PL', 'போ > weak-tenses', 'போக் > infinitive', 'போன்:PS > short-past', 'போய்:CVB > sandhi', 'போயிற்று:PST.IND.3.SG.N']
  - {lemmas: ஆகு, paradigm: verb-aaku, without: [INF, IMP], open: true}
  - {lemmas: சொல், tag: VERB, feats: *verb, forms: ['சொல் > weak', 'சொல்லு > verb-in', 'சொன்ன்:PS > short-past']}
  - {lemmas: சாகு, tag: VERB, feats: *verb, forms: ['சா > weak-tenses', 'சாக் > infinitive', 'செத்த்:PS > past']}
  - {lemmas: கேள், tag: VERB, feats: *verb, forms: ['கேள்:IMP.SG', 'கேளுங்கள்:IMP.PL', 'கேட் > middle', 'கேட்ட்:PS > past']}
  - {lemmas: மீள், tag: VERB, feats: *verb, forms: ['மீட் > middle', 'மீட்ட்:PS > past']}
  - {lemmas: நில், tag: VERB, feats: *verb, forms: ['நில்:IMP.SG', 'நிற் > middle', 'நின்ற்:PS > past']}
  - {lemmas: காண், tag: VERB, feats: *verb, forms: ['காண் > nasal-stem', 'கண்ட்:PS > past']}
  - {lemmas: உண், tag: VERB, feats: *verb, forms: ['உண் > nasal-stem', 'உண்ட்:PS > past']}
  - {lemmas: தின், tag: VERB, feats: *verb, forms: ['தின் > nasal-stem', 'தின்ற்:PS > past']}
  - {lemmas: புகு, tag: VERB, feats: *verb, forms: ['புகு > weak', 'புகுந்த்:PS > past']}
  - lemmas: என்
    doc: Its other forms are particles.
    tag: VERB
    feats: *verb
    forms: ['என்ற்:PST.IND > agreement', 'என்கிற்:PRS.IND > agreement', 'என்றது:PST.IND.3.SG.N', 'என்கிறது:PRS.IND.3.SG.N']

paradigms:
  verb-come:
    doc: Compounds of வா.
    tag: VERB
    lemma: வா
    feats: *verb
    endings: ['வந்த்:PS > past', 'வர் > untensed']
  nasal-stem:
    endings: ['கிற்:PRS > present', 'கின்ற்:PRS > present', 'ப்:FUT > future', '> infinitive']

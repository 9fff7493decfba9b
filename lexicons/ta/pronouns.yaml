# Pronouns and determiners. As in the treebank, a case form has its oblique stem as its lemma.
paradigms:
  pronoun-case:
    endings:
      - ஐ:ACC > edge
      - உடைய:GEN
      - அது:GEN
      - இன்:GEN
      - இடம்:LOC
      - இல்:LOC
      - ஆல்:INS
      - ஓடு:COM
      - உடன்:COM
  pronoun:
    tag: PRON
    endings: [':NOM', '> pronoun-case', 'உக்கு:DAT > edge']
  pronoun-oblique:
    tag: PRON
    endings: [':GEN', '> pronoun-case', 'உக்கு:DAT > edge']

words:
  # ---- First and second person ----
  - {lemmas: நான், tag: PRON, feats: &first {PronType: Prs, Person: 1}, forms: 'நான்:SG.HUM.NOM'}
  - {lemmas: நாம், tag: PRON, feats: *first, forms: 'நாம்:PL.HUM.NOM'}
  - {lemmas: நாங்கள், tag: PRON, feats: *first, forms: 'நாங்கள்:PL.HUM.NOM'}
  - lemmas: என்
    tag: PRON
    feats: *first
    forms: ['என்:SG.HUM > pronoun-oblique', 'என க்கு:SG.HUM.DAT > edge', 'என து:SG.HUM.GEN']
  - lemmas: நம்
    tag: PRON
    feats: *first
    forms: ['நம்:PL.HUM > pronoun-oblique', 'நம க்கு:PL.HUM.DAT > edge', 'நம து:PL.HUM.GEN']
  - {lemmas: எங்கள், tag: PRON, feats: *first, forms: 'எங்கள்:PL.HUM > pronoun-oblique'}
  - {lemmas: நீ, tag: PRON, feats: &second {PronType: Prs, Person: 2}, forms: 'நீ:SG.HUM.NOM > edge'}
  - {lemmas: நீங்கள், tag: PRON, feats: *second, forms: 'நீங்கள்:PL.HUM.NOM'}
  - lemmas: உன்
    tag: PRON
    feats: *second
    forms: ['உன்:SG.HUM > pronoun-oblique', 'உன க்கு:SG.HUM.DAT > edge', 'உன து:SG.HUM.GEN']
  - {lemmas: உங்கள், tag: PRON, feats: *second, forms: 'உங்கள்:SG.HON > pronoun-oblique'}

  # ---- Third person ----
  - {lemmas: அவன் இவன், paradigm: pronoun, feats: {PronType: Prs, Person: 3, Number: Sing, Gender: Masc}}
  - {lemmas: அவள் இவள், paradigm: pronoun, feats: {PronType: Prs, Person: 3, Number: Sing, Gender: Fem}}
  - lemmas: அவர்
    tag: PRON
    feats: &third {PronType: Prs, Person: 3}
    forms: ['அவர்:SG.HON > pronoun', 'அவர் கள்:PL.HUM > pronoun']
  - {lemmas: இவர், tag: PRON, feats: *third, forms: ['இவர்:SG.HON > pronoun', 'இவர் கள்:PL.HUM > pronoun']}
  - {lemmas: அது, tag: PRON, feats: *third, open: true, forms: 'அது:SG.N > neuter-case'}
  - {lemmas: இது, tag: PRON, feats: *third, open: true, forms: 'இது:SG.N > neuter-case'}
  - {lemmas: அவை, tag: PRON, feats: *third, forms: ['அவை:PL.N.NOM > edge', 'அவற்று:PL.N > case']}
  - {lemmas: இவை, tag: PRON, feats: *third, forms: ['இவை:PL.N.NOM > edge', 'இவற்று:PL.N > case']}

  # ---- Reflexive ----
  - {lemmas: தான், tag: PRON, feats: *third, forms: 'தான்:SG.HUM.NOM'}
  - {lemmas: தாம் தாங்கள், tag: PRON, feats: {PronType: Prs, Person: 3, Number: Plur, Case: Nom}}
  - lemmas: தன்
    tag: PRON
    feats: &reflexive {PronType: Prs, Person: 3, Reflex: Yes}
    forms: [
      'தன்:SG.HUM > pronoun-oblique', 'தன க்கு:SG.HUM.DAT > edge', 'தன து:SG.HUM.GEN',
      'தங்கள்:PL.HUM > pronoun-oblique']
  - lemmas: தம்
    tag: PRON
    feats: *reflexive
    forms: ['தம்:SG.HUM > pronoun-oblique', 'தம க்கு:SG.HUM.DAT > edge', 'தம து:SG.HUM.GEN']

  # ---- Questions, and with உம் "any" and "all" ----
  - {lemmas: யார் எவர் எவன், paradigm: pronoun, feats: {PronType: Int, Person: 3, Number: Sing, Gender: Com}}
  - {lemmas: எது, tag: PRON, feats: {PronType: Int, Person: 3}, forms: 'எது:SG.N > neuter-case'}
  - {lemmas: என்ன எவை ஏது, paradigm: invariable, tag: PRON, feats: {PronType: Int, Case: Nom, Gender: Neut}}
  - lemmas: யார்
    tag: PRON
    feats: &any {PronType: Ind, Person: 3}
    forms: ['யாரும்:SG.HUM.NOM', 'யாரையும்:SG.HUM.ACC', 'யாருக்கும்:SG.HUM.DAT', 'யாராலும்:SG.HUM.INS']
  - {lemmas: எது, tag: PRON, feats: *any, forms: ['எதுவும்:SG.N.NOM', 'எதையும்:SG.N.ACC', 'ஏதும்:SG.N.NOM']}
  - {lemmas: அனைவர், tag: PRON, feats: *third, open: true, forms: ['அனைவரும்:PL.HUM.NOM', 'அனைவரையும்:PL.HUM.ACC', 'அனைவருக்கும்:PL.HUM.DAT']}
  - {lemmas: அனைத்து, tag: PRON, feats: *third, forms: ['அனைத்தும்:PL.N.NOM', 'அனைத்தையும்:PL.N.ACC']}
  - {lemmas: எல்லாம் எல்லோரும் எல்லாரும், tag: PRON, feats: {PronType: Prs, Number: Plur, Case: Nom}}

  # ---- Determiners ----
  - {lemmas: இந்த அந்த எந்த அந்தந்த, paradigm: invariable, tag: DET+DD-------}
  - {lemmas: இந்த, tag: DET+DD-------, forms: [இக், இச், இத், இந், இப், இம், இவ்]}
  - {lemmas: அந்த, tag: DET+DD-------, forms: [அக், அச், அத், அந், அப், அம், அவ்]}
  - {lemmas: மிக மிகவும் அதிகம் கொஞ்சம் முழுவதும் நிறைய, paradigm: invariable, tag: DET+QQ-------, open: true}

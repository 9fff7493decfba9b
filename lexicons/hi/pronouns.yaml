# Pronouns and determiners. A postposition is written together with a pronoun's oblique stem, so
# each pronoun has its free forms, then its stem with `fused-case` and `fused-genitive`.

words:
  # ---- First person ----
  - lemmas: मैं
    tag: PRON+PRP
    feats: {Person: 1, Number: Sing, PronType: Prs}
    paradigm: fused-case
    stems: मुझ
    forms: [मैं:DIR, मैं ने:ERG, मुझ:OBL, मुझ े:DAT, मुझ ी:OBL.EMPH, मै:DIR.COLL, मै ने:ERG.COLL,
            मै नें:ERG.COLL, मैं नें:ERG.COLL]
  - {lemmas: मैं, paradigm: possessive, stems: मेर, feats: {Person: 1, Number: Sing, PronType: Prs}}
  - lemmas: हम
    feats: {Person: 1, Number: Plur, PronType: Prs}
    paradigm: fused-case
    forms: [हम:DIR, हम:OBL, हम ने:ERG, हम ें:DAT, हम ीं:DIR.EMPH]
    open: true
  - {lemmas: हम, paradigm: possessive, stems: हमार, feats: {Person: 1, Number: Plur, PronType: Prs}}

  # ---- Second person: intimate, familiar and polite ----
  - lemmas: तू
    feats: {Person: 2, Number: Sing, PronType: Prs}
    paradigm: fused-case
    stems: तुझ
    forms: [तू:DIR, तू ने:ERG, तुझ:OBL, तुझ े:DAT, तुझ ी:OBL.EMPH]
  - {lemmas: तू, paradigm: possessive, stems: तेर, feats: {Person: 2, Number: Sing, PronType: Prs}}
  - lemmas: तुम
    doc: The treebank counts तुम and आप as singular, since each is mostly said to one person.
    feats: {Person: 2, Number: Sing, PronType: Prs}
    paradigm: fused-case
    forms: [तुम:DIR, तुम:OBL, तुम ने:ERG, तुम ्हें:DAT, तुम ्हे:DAT.COLL, तुम ्हीं:DIR.EMPH, तुम ्ही:DIR.EMPH]
  - {lemmas: तुम, paradigm: possessive, stems: तुम्हार, feats: {Person: 2, Number: Sing, PronType: Prs}}
  - lemmas: आप
    feats: {Person: 2, Number: Sing, Polite: Form, PronType: Prs}
    paradigm: fused-case
    forms: [आप:DIR, आप:OBL, आप ने:ERG]
  - {lemmas: आप, paradigm: fused-genitive, feats: {Person: 2, Number: Sing, Polite: Form, PronType: Prs}}

  # ---- Third person: the demonstratives, which are determiners before a noun ----
  - lemmas: यह
    tag: [PRON+PRP, DET+DEM]
    feats: {Person: 3, PronType: Dem}
    forms: [यह:SG.DIR, ये:PL.DIR, ये:SG.DIR.COLL, इस:SG.OBL, इन:PL.OBL,
            यह ी:SG.DIR.EMPH, इस ी:SG.OBL.EMPH, इन ्हीं:PL.OBL.EMPH, इन ्ही:PL.OBL.EMPH]
  - lemmas: यह
    tag: PRON+PRP
    feats: {Person: 3, PronType: Prs}
    forms: [इस ने:SG.ERG, इस े:SG.DAT, इन ्होंने:PL.ERG, इन ्होंने:HON.ERG, इन ्होने:PL.ERG,
            इन ्हें:PL.DAT, इन ्हें:HON.DAT, इन ्हे:PL.DAT]
  - {lemmas: यह, stems: [इस, इसी], paradigm: fused-case, feats: {Person: 3, Number: Sing, PronType: Prs}}
  - {lemmas: यह, stems: [इस, इसी], paradigm: fused-genitive, feats: {Person: 3, Number: Sing, PronType: Prs}}
  - {lemmas: यह, stems: इन, paradigm: fused-plural, feats: {Person: 3, PronType: Prs}}
  - lemmas: वह
    tag: [PRON+PRP, DET+DEM]
    feats: {Person: 3, PronType: Dem}
    forms: [वह:SG.DIR, वे:PL.DIR, वे:HON.DIR, वो:SG.DIR, वो:PL.DIR, उस:SG.OBL, उन:PL.OBL, उन:HON.OBL,
            वह ी:SG.DIR.EMPH, उस ी:SG.OBL.EMPH, उन ्हीं:PL.OBL.EMPH, उन ्ही:PL.OBL.EMPH]
  - lemmas: वह
    tag: PRON+PRP
    feats: {Person: 3, PronType: Prs}
    forms: [उस ने:SG.ERG, उस े:SG.DAT, उन ्होंने:HON.ERG, उन ्होंने:PL.ERG, उन ्होने:HON.ERG,
            उन ्हें:HON.DAT, उन ्हें:PL.DAT, उन ्हे:HON.DAT]
  - {lemmas: वह, stems: [उस, उसी], paradigm: fused-case, feats: {Person: 3, Number: Sing, PronType: Prs}}
  - {lemmas: वह, stems: [उस, उसी], paradigm: fused-genitive, feats: {Person: 3, Number: Sing, PronType: Prs}}
  - {lemmas: वह, stems: उन, paradigm: fused-plural, feats: {Person: 3, PronType: Prs}}

  # ---- Relative ----
  - lemmas: जो
    tag: [PRON+PRP, DET+DEM]
    feats: {Person: 3, PronType: Rel}
    forms: [जो:SG.DIR, जो:PL.DIR, जिस:SG.OBL, जिन:PL.OBL]
  - lemmas: जो
    feats: {Person: 3, Number: Sing, PronType: Rel}
    paradigm: fused-case
    stems: जिस
    forms: [जिस ने:ERG, जिस े:DAT]
  - {lemmas: जो, stems: जिस, paradigm: fused-genitive, feats: {Person: 3, Number: Sing, PronType: Rel}}
  - lemmas: जो
    feats: {Person: 3, PronType: Rel}
    paradigm: fused-plural
    stems: जिन
    forms: [जिन ्होंने:PL.ERG, जिन ्होंने:HON.ERG, जिन ्होने:PL.ERG, जिन ्हें:PL.DAT, जिन ्हें:HON.DAT, जिन ्हे:PL.DAT]
  - {lemmas: जोकि, tag: PRON+PRP, feats: {PronType: Rel}}

  # ---- Interrogative ----
  - lemmas: कौन
    tag: [PRON+WQ, DET+WQ]
    feats: {Person: 3, PronType: Int}
    forms: [कौन:SG.DIR, कौन:PL.DIR, किस:SG.OBL, किन:PL.OBL]
  - lemmas: कौन
    tag: PRON+WQ
    feats: {Person: 3, Number: Sing, PronType: Int}
    paradigm: fused-case
    stems: किस
    forms: [किस ने:ERG, किस े:DAT]
  - {lemmas: कौन, tag: PRON+WQ, stems: किस, paradigm: fused-genitive, feats: {Person: 3, Number: Sing, PronType: Int}}
  - lemmas: कौन
    tag: PRON+WQ
    feats: {Person: 3, PronType: Int}
    paradigm: fused-plural
    stems: किन
    forms: [किन ्होंने:PL.ERG, किन ्हें:PL.DAT]
  - {lemmas: क्या, tag: [PRON+WQ, DET+WQ], feats: {PronType: Int}}
  - {lemmas: कैसा कितना कौनसा, paradigm: adj-aa, tag: [DET+WQ, PRON+WQ], feats: {PronType: Int}, open: true}
  - {lemmas: क्यों क्यूँ कब कहाँ किधर कैसे किसलिए काहे क्योंकर, tag: PRON+WQ, feats: {PronType: Int}}

  # ---- Indefinite and total. The treebank has कोई as a pronoun even before a noun ----
  - lemmas: कोई
    feats: {Person: 3, Number: Sing, PronType: Ind}
    paradigm: fused-case
    stems: किसी
    forms: [कोई:DIR, किसी:OBL, किसी ने:ERG, किन्हीं:PL.OBL]
  - {lemmas: कोई, stems: किसी, paradigm: fused-genitive, feats: {Person: 3, Number: Sing, PronType: Ind}}
  - {lemmas: कुछ, tag: [DET+QF, PRON+PRP], feats: {PronType: Ind}, open: true}
  - {lemmas: सबकुछ, tag: PRON+PRP, feats: {PronType: Tot}}
  - lemmas: सब
    feats: {Person: 3, Number: Plur, PronType: Tot}
    paradigm: fused-case
    forms: [सब:DIR, सब:OBL, सब ने:ERG, सब ों:OBL, सभी:DIR.EMPH, सभी:OBL.EMPH]
    open: true
  - {lemmas: सब, paradigm: fused-genitive, feats: {Person: 3, Number: Plur, PronType: Tot}}
  - {lemmas: सब सभी, tag: DET+QF, feats: {PronType: Tot}, open: true}

  # ---- Reflexive and reciprocal ----
  - {lemmas: अपना, paradigm: adj-aa, tag: PRON+PRP, feats: {Poss: Yes, PronType: Prs}, open: true}
  - {lemmas: अपना, tag: PRON+PRP, forms: [अपन ों:PL.OBL], feats: {PronType: Prs}, open: true}
  - {lemmas: ख़ुद स्वयं अपनेआप, paradigm: adj, tag: PRON+PRP, feats: {PronType: Prs}}
  - {lemmas: आपस, tag: PRON+PRP, feats: {Case: Acc, Number: Plur, PronType: Prs}}
  - {lemmas: एकदूसरे एक-दूसरे, tag: PRON+PRP, feats: {Case: Acc, PronType: Prs}}

  # ---- Manner: "of this kind" ----
  - {lemmas: ऐसा वैसा, paradigm: adj-aa, tag: [DET+DEM, PRON+PRP], feats: {PronType: Dem}, open: true}
  - {lemmas: जैसा, paradigm: adj-aa, tag: PRON+PRP, feats: {PronType: Rel}, open: true}

  # ---- Place, time and cause: adverbs that the treebank counts as pronouns ----
  - {lemmas: यहाँ वहाँ यहीं तहाँ यत्र तत्र, paradigm: adj, tag: PRON+PRP, feats: {PronType: Dem}, class: [place-word]}
  - {lemmas: वहीं, paradigm: adj, tag: PRON+PRP, feats: {PronType: Dem}, class: [place-word], open: true}
  - {lemmas: जहाँ जिधर, paradigm: adj, tag: PRON+PRP, feats: {PronType: Rel}, class: [place-word], open: true}
  - {lemmas: अब तब अभी तभी, paradigm: adj, tag: PRON+PRP, feats: {PronType: Dem}, class: [time-word]}
  - {lemmas: जब जभी, paradigm: adj, tag: PRON+PRP, feats: {PronType: Rel}, class: [time-word]}
  - {lemmas: कभी कहीं, paradigm: adj, tag: PRON+PRP, feats: {PronType: Ind}, open: true}
  - {lemmas: इसलिए इसीलिए, tag: PRON+PRP}

  # ---- Quantifiers ----
  - lemmas: कई हर प्रत्येक हरेक अनेक अनेकों कुछेक कतिपय ढेरों
    tag: DET+QF
  - lemmas: कम ज़्यादा अधिक काफ़ी बहुत कुल तमाम अधिकांश ख़ूब चंद ज़रा तनिक समस्त और
    tag: DET+QF
    open: true
  - lemmas: सारा थोड़ा आधा इतना उतना जितना कितना बहुतेरा
    paradigm: adj-aa
    tag: DET+QF
    open: true

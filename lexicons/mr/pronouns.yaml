# Pronouns and determiners. The bound stems (माझ, तुम, ति) are what is left once a genitive or
# postposition has been split off.
words:
  # ---- First and second person ----
  - lemmas: मी
    tag: PRON
    feats: {PronType: Prs, Person: 1}
    forms: [
      'मी:SG.NOM', 'म ला:SG.DAT', 'मज:SG.OBL', 'मज ला:SG.DAT', 'माझ:SG.OBL', 'माझ्या:SG.OBL > case-singular',
      'आम्ही:PL.NOM', 'आम्हा:PL.OBL > case-singular', 'आम्हां ला:PL.DAT', 'आम:PL.OBL', 'आमच्या शी:PL.COM']
  - lemmas: तू
    tag: PRON
    feats: {PronType: Prs, Person: 2}
    forms: [
      'तू:SG.NOM', 'तु ला:SG.DAT', 'तुज:SG.OBL', 'तुझ:SG.OBL', 'तुझ्या:SG.OBL > case-singular',
      'तुम्ही:PL.NOM', 'तुम्हा:PL.OBL > case-singular', 'तुम्हां ला:PL.DAT', 'तुम:PL.OBL', 'तुमच्या शी:PL.COM']
  - lemmas: आपण
    doc: '"You and I", polite "you", and "oneself".'
    tag: PRON
    feats: {PronType: Prs}
    forms: [
      'आपण:NOM', 'आपल:OBL', 'आपणा:OBL > case-singular', 'आपल्या:OBL > case-singular',
      'आपापल > agreement']
  - {lemmas: स्वतः, tag: PRON, feats: {PronType: Prs}, forms: ['स्वतः:NOM', 'स्वतः:OBL > case-singular']}
  - {lemmas: एकमेक, tag: PRON, feats: {PronType: Rcp}, forms: ['एकमेक:NOM', 'एकमेकां:OBL > case-plural']}

  # ---- Demonstratives and the relative. Only forms with no case suffix stand before a noun. ----
  - lemmas: तो
    tag: [PRON, DET]
    class: demonstrative
    feats: {PronType: Dem, Deixis: Remt}
    forms: [
      'तो:M.SG.NOM', 'ती:F.SG.NOM', 'ते:N.SG.NOM', 'ते:M.PL.NOM', 'त्या:F.PL.NOM', 'ती:N.PL.NOM', 'त्या:OBL']
  - lemmas: तो
    tag: PRON
    feats: {PronType: Dem, Deixis: Remt, Person: 3}
    forms: [
      'त्या:M.SG.OBL > case-singular', 'ति:F.SG.OBL > case-singular', 'त्यां:PL.OBL > case-plural',
      'त्याच्या शी:M.SG.COM', 'तिच्या शी:F.SG.COM', 'त्यांच्या शी:PL.COM']
  - lemmas: हा
    tag: [PRON, DET]
    class: demonstrative
    feats: {PronType: Dem, Deixis: Prox}
    forms: [
      'हा:M.SG.NOM', 'ही:F.SG.NOM', 'हे:N.SG.NOM', 'हे:M.PL.NOM', 'ह्या:F.PL.NOM', 'या:F.PL.NOM', 'ही:N.PL.NOM',
      'ह्या:OBL', 'या:OBL']
  - lemmas: हा
    tag: PRON
    feats: {PronType: Dem, Deixis: Prox, Person: 3}
    forms: [
      'या:M.SG.OBL > case-singular', 'ह्या:M.SG.OBL > case-singular', 'हि:F.SG.OBL > case-singular',
      'यां:PL.OBL > case-plural', 'ह्यां:PL.OBL > case-plural']
  - lemmas: जो
    tag: [PRON, DET]
    class: demonstrative
    feats: {PronType: Rel}
    forms: [
      'जो:M.SG.NOM', 'जी:F.SG.NOM', 'जे:N.SG.NOM', 'जे:M.PL.NOM', 'ज्या:F.PL.NOM', 'जी:N.PL.NOM', 'ज्या:OBL']
  - lemmas: जो
    tag: PRON
    feats: {PronType: Rel}
    forms: ['ज्या:M.SG.OBL > case-singular', 'जि:F.SG.OBL > case-singular', 'ज्यां:PL.OBL > case-plural']

  # ---- Questions ----
  - lemmas: कोण
    tag: PRON
    feats: {PronType: Int}
    forms: ['कोण:NOM', 'कोणी:ERG', 'कुणी:ERG', 'कोणा:OBL > case-singular', 'कुणा:OBL > case-singular']
  - {lemmas: काय, tag: PRON, feats: {PronType: Int}, forms: ['काय > direct', 'कशा:OBL > case-singular']}
  - {lemmas: कोणता, paradigm: adjective-aa, tag: [PRON, DET], feats: {PronType: Int}}

  # ---- Indefinites and "all" ----
  - {lemmas: एक, tag: DET, feats: {PronType: Ind}, forms: ['एक:SG', 'एका:SG.OBL']}
  - {lemmas: एक, tag: PRON, feats: {PronType: Ind}, forms: ['एका ने:SG.ERG', 'एका ला:SG.DAT', 'एकी ने:F.SG.ERG']}
  - {lemmas: काही, tag: [DET, PRON], class: quantifier, feats: {PronType: Ind}, open: true}
  - {lemmas: काहीतरी काहीजण, tag: PRON, feats: {PronType: Ind}}
  - {lemmas: प्रत्येक, tag: DET, feats: {PronType: Tot}}
  - {lemmas: प्रत्येक, tag: PRON, feats: {PronType: Tot}, forms: ['प्रत्येका:SG.OBL > case-singular']}
  - {lemmas: सर्व, tag: [ADJ, PRON], class: quantifier}
  - {lemmas: सर्व, tag: PRON, feats: {PronType: Tot}, forms: ['सर्वां:PL.OBL > case-plural']}
  - {lemmas: सगळा सारा, paradigm: adjective-aa, tag: [ADJ, PRON], class: quantifier}
  - {lemmas: सगळा, tag: PRON, feats: {PronType: Tot}, forms: ['सगळ्यां:PL.OBL > case-plural']}
  - {lemmas: सारा, tag: PRON, feats: {PronType: Tot}, forms: ['साऱ्यां:PL.OBL > case-plural']}
  - {lemmas: दोघे तिघे चौघे, doc: '"The two of them".', paradigm: counted-people, tag: [PRON, DET]}

paradigms:
  counted-people:
    lemma: े
    feats: {Number: Plur, Person: 3, PronType: Dem}
    endings: ['ए:NOM', 'ं:NOM', 'ई:F.NOM', 'आ:OBL', 'आं:OBL > case-plural', 'ईं:F.OBL > case-plural']

# The verbs with irregular forms, and those that also serve as auxiliaries.

words:
  # ---- Being and needing: these have no infinitive, and are their own lemmas ----
  - lemmas: है
    tag: [AUX+VAUX, AUX+VM, VERB+VM]
    forms:
      - हूँ:PRS.1.SG
      - है:PRS.3.SG
      - है:PRS.2.SG
      - हैं:PRS.3.PL
      - हैं:PRS.3.HON
      - हैं:PRS.1.PL
      - हैं:PRS.2.HON
      - हो:PRS.2.FAM
      - हो:PRS.2.PL
  - lemmas: था
    tag: [AUX+VAUX, AUX+VM, VERB+VM]
    forms: [था:PST.M.SG, थे:PST.M.PL, थे:PST.M.HON, थी:PST.F.SG, थीं:PST.F.PL, थीं:PST.F.HON]
  - {lemmas: चाहिए, tag: [AUX+VAUX, VERB+VM], forms: [चाहिए:SG, चाहिएँ:PL]}

  # ---- Irregular stems ----
  - lemmas: होना
    paradigm: verb
    tag: [VERB+VM, AUX+VAUX]
    class: [intransitive]
    without: [PFV, SBJV, FUT]
    forms:
      - हु आ:PFV.M.SG
      - हु ए:PFV.M.PL
      - हु ए:PFV.M.SG.OBL
      - हु ए:PFV.M.HON
      - हु ई:PFV.F.SG
      - हु ई:PFV.F.PL
      - हु ईं:PFV.F.PL
      - हु ईं:PFV.F.HON
      - हो ऊँ:SBJV.1.SG
      - हो :SBJV.3.SG
      - हो ए:SBJV.3.SG.COLL
      - हो ओ:SBJV.2.PL
      - हों:SBJV.3.PL
      - हों:SBJV.3.HON
      - हों:SBJV.1.PL
      - हो एँ:SBJV.3.PL.COLL
      - हूँ:1.SG ग:FUT ा:M
      - हूँ:1.SG ग:FUT ी:F
      - हो ऊँ:1.SG ग:FUT ा:M
      - हो ऊँ:1.SG ग:FUT ी:F
      - हो :3.SG ग:FUT ा:M
      - हो :3.SG ग:FUT ी:F
      - हो :2.FAM ग:FUT े:M
      - हो :2.PL ग:FUT े:M
      - हों:3.PL ग:FUT े:M
      - हों:3.PL ग:FUT ी:F
      - हों:3.HON ग:FUT े:M
      - हों:3.HON ग:FUT ी:F
      - हों:1.PL ग:FUT े:M
      - हों:2.HON ग:FUT े:M

  - lemmas: जाना
    paradigm: verb
    tag: [VERB+VM, AUX+VAUX]
    class: [intransitive, motion]
    without: [PFV]
    forms:
      - ग या:PFV.M.SG
      - ग ए:PFV.M.PL
      - ग ए:PFV.M.SG.OBL
      - ग ए:PFV.M.HON
      - ग एँ:PFV.M.PL.COLL
      - ग ई:PFV.F.SG
      - ग ई:PFV.F.PL
      - ग ईं:PFV.F.PL
      - ग ईं:PFV.F.HON
      - जा या:PFV.M.SG       # only in जाया करना and जाया जाना
    open: true

  - lemmas: करना
    paradigm: verb
    tag: [VERB+VM, AUX+VAUX]
    class: [transitive]
    without: [PFV]
    forms: [कर ी:PFV.F.SG.COLL, कर ा:PFV.M.SG.COLL]
    open: true
  - {lemmas: करना, paradigm: verb-short-stem, stems: क, class: [transitive], open: true}

  # देना and लेना lose their vowel before another: दूँगा, लो.
  - lemmas: देना लेना
    paradigm: verb
    tag: [VERB+VM, AUX+VAUX]
    class: [transitive]
    without: [PFV, SBJV, FUT, IMP]
    open: true
  - {lemmas: देना, stems: द, paradigm: verb-short-stem, tag: [VERB+VM, AUX+VAUX], class: [transitive], open: true}
  - {lemmas: लेना, stems: ल, paradigm: verb-short-stem, tag: [VERB+VM, AUX+VAUX], class: [transitive], open: true}
  - lemmas: देना
    stems: द
    paradigm: verb-personal
    tag: [VERB+VM, AUX+VAUX]
    class: [transitive]
    forms: [दे:IMP.SG, दो:IMP.FAM, दो:IMP.PL]
    open: true
  - lemmas: लेना
    stems: ल
    paradigm: verb-personal
    tag: [VERB+VM, AUX+VAUX]
    class: [transitive]
    forms: [ले:IMP.SG, लो:IMP.FAM, लो:IMP.PL]
    open: true

  # Stems in ी swallow the feminine ई, and many writers keep them long before a vowel.
  - {lemmas: पीना, stems: प, paradigm: verb-short-stem, class: [transitive], open: true}
  - lemmas: पीना
    paradigm: verb
    class: [transitive]
    without: [PFV]
    forms:
      - पी या:PFV.M.SG
      - पी ए:PFV.M.PL
      - पी ओ:IMP.PL
      - पि ओ:IMP.PL
      - पी ऊँ:SBJV.1.SG
      - पी एँ:SBJV.3.PL
      - पी ऊँ:1.SG ग:FUT ा:M
      - पी ऊँ:1.SG ग:FUT ी:F
      - पी ए:3.SG ग:FUT ा:M
      - पी ए:3.SG ग:FUT ी:F
      - पी ओ:2.PL ग:FUT े:M
      - पि ओ:2.PL ग:FUT े:M
      - पी एँ:3.PL ग:FUT े:M
    open: true
  - lemmas: जीना
    paradigm: verb
    class: [intransitive]
    forms: [जी :PFV.F.SG, जी या:PFV.M.SG, जी ए:PFV.M.PL, जी ओ:IMP.PL, जि ओ:IMP.PL]
    open: true
  - {lemmas: सीना, paradigm: verb, class: [transitive], forms: [सी :PFV.F.SG], open: true}
  - lemmas: छूना
    paradigm: verb
    class: [transitive]
    forms: [छू आ:PFV.M.SG, छू ए:PFV.M.PL, छू ई:PFV.F.SG, छू ओ:IMP.PL]
    open: true

  # ---- Regular verbs that are also auxiliaries ----
  - {lemmas: सकना, paradigm: verb, tag: AUX+VAUX, class: [intransitive]}
  - lemmas: रहना चुकना पड़ना लगना उठना बैठना आना चलना निकलना
    paradigm: verb
    tag: [VERB+VM, AUX+VAUX]
    class: [intransitive]
    open: true
  - lemmas: पाना डालना रखना
    paradigm: verb
    tag: [VERB+VM, AUX+VAUX]
    class: [transitive]
    open: true

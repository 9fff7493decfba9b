# Auxiliaries, and verbs with more than one stem.
words:
  # ---- असणे "be" and the negatives ----
  - lemmas: असणे
    tag: AUX
    class: copula
    feats: {Polarity: Pos}
    forms: [
      'आहे:PRS.3.SG', 'आहे:PRS.1.SG', 'आहेस:PRS.2.SG', 'आहोत:PRS.1.PL', 'आहात:PRS.2.PL', 'आहेत:PRS.3.PL',
      'होत:PST > past-person']
  - {lemmas: असणे, paradigm: verb, tag: AUX, class: copula, feats: {Polarity: Pos}, without: [USED, IMP]}
  - lemmas: असणे
    tag: AUX
    class: copula
    forms: [
      'नाही:NEG.3.SG', 'नाही:NEG.1.SG', 'नाहीस:NEG.2.SG', 'नाहीत:NEG.3.PL', 'नाहीये:NEG.3.SG',
      'नव्हे:NEG', 'नव्हत:NEG.PST > past-person', 'नये:NEG.SBJV', 'नयेत:NEG.SBJV.PL', 'असो:IMP.3.SG']
  - {lemmas: असणे, paradigm: verb, stems: नस, tag: AUX, class: copula, feats: {Polarity: Neg}, without: IMP}
  - lemmas: नको
    tag: AUX
    forms: ['नको:NEG.IMP.2.SG', 'नकोस:NEG.IMP.2.SG', 'नका:NEG.IMP.2.PL', 'नकोत:NEG.IMP.3.PL']
  - {lemmas: पाहिजे, tag: AUX, forms: [पाहिजे, 'पाहिजेत:PL', 'पाहिजेस:2.SG']}
  - {lemmas: शकणे, paradigm: verb, tag: AUX}

  # ---- Stems that end in a vowel. जाणे and येणे also make the passive. ----
  - {lemmas: जाणे, paradigm: verb, tag: [VERB, AUX], without: PFV}
  - {lemmas: जाणे, paradigm: verb-past, tag: [VERB, AUX], stems: गे}
  - {lemmas: येणे, paradigm: verb-present, tag: [VERB, AUX]}
  - {lemmas: येणे, paradigm: verb-aa, tag: [VERB, AUX], stems: य}
  - {lemmas: येणे, paradigm: verb-past, tag: [VERB, AUX], stems: आ}
  - {lemmas: होणे देणे घेणे नेणे पिणे भिणे धुणे, paradigm: verb-present}
  - {lemmas: होणे, paradigm: verb-aa, stems: व्ह}
  - {lemmas: होणे, paradigm: verb-past, stems: झा}
  - {lemmas: देणे, paradigm: verb-aa, stems: द्य}
  - {lemmas: देणे, paradigm: verb-past, stems: दि}
  - {lemmas: घेणे, paradigm: verb-aa, stems: घ्य}
  - {lemmas: घेणे, paradigm: verb-past, stems: घेत}
  - {lemmas: नेणे, paradigm: verb-aa, stems: न्य}
  - {lemmas: नेणे, paradigm: verb-past}
  - {lemmas: पिणे, tag: VERB, forms: ['पी:IMP.2.SG', 'पीत:IPFV', 'प्य > aa-endings', 'प्या > perfective', 'प्याय > perfective']}
  - {lemmas: भिणे, tag: VERB, forms: ['भीत:IPFV', 'भ्य > aa-endings', 'भ्या > perfective', 'भ्याय > perfective']}
  - {lemmas: धुणे, tag: VERB, forms: ['धू:IMP.2.SG', 'धूत:IPFV', 'धुव > aa-endings', 'धुत > perfective']}

  # ---- An irregular perfective ----
  - {lemmas: करणे मरणे खाणे गाणे सांगणे मागणे बघणे घालणे निघणे म्हणणे मिळणे लिहिणे, paradigm: verb, without: PFV}
  - {lemmas: करणे, paradigm: verb-past, stems: के}
  - {lemmas: करणे, doc: Older prose has करितो., tag: VERB, forms: ['करि > consonant-endings']}
  - {lemmas: मरणे, paradigm: verb-past, stems: मे}
  - {lemmas: खाणे, paradigm: verb-past, stems: खाल्}
  - {lemmas: गाणे, paradigm: verb-past, stems: [गाय, गायि, गाइ]}
  - {lemmas: सांगणे, paradigm: verb-past, stems: सांगित}
  - {lemmas: मागणे, paradigm: verb-past, stems: मागित}
  - {lemmas: बघणे, paradigm: verb-past, stems: बघित}
  - {lemmas: घालणे, paradigm: verb-past, stems: घात}
  - {lemmas: निघणे, paradigm: verb-past, stems: निघा}
  - {lemmas: म्हणणे, paradigm: verb-past, stems: [म्हणा, म्हट, म्हंट]}
  - {lemmas: मिळणे, paradigm: verb-past, stems: मिळा}
  - {lemmas: पळणे, paradigm: verb, stems: [पळ, पळा]}
  - {lemmas: उडणे, paradigm: verb, stems: [उड, उडा]}
  - {lemmas: बुडणे, paradigm: verb, stems: [बुड, बुडा]}
  - {lemmas: जळणे, paradigm: verb, stems: [जळ, जळा]}
  - {lemmas: कळणे, paradigm: verb, stems: [कळ, कळा]}

  # ---- Stems in ह, under the treebank's lemmas ----
  - {lemmas: लिहिणे, paradigm: verb, stems: [लिह, लिहि]}
  - {lemmas: पहाणे, paradigm: verb, stems: [पाह, पहा, पाहा], without: PFV}
  - {lemmas: पहाणे, paradigm: verb-past, stems: पाहि}
  - {lemmas: रहाणे, paradigm: verb, stems: [राह, रहा, राहा], without: PFV}
  - {lemmas: रहाणे, paradigm: verb-past, stems: राहि}
  - {lemmas: वहाणे, paradigm: verb, stems: [वाह, वहा], without: PFV}
  - {lemmas: वहाणे, paradigm: verb-past, stems: वाहि}

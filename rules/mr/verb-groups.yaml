# The verb group: a main verb, then its auxiliaries. The treebank counts as auxiliaries only असणे,
# the negatives, शकणे, पाहिजे and the two passive verbs. The second verb of a compound
# (निघून गेला, करू लागला) is a main verb, and so starts a group of its own.
verb_group:
  main: {upos: VERB}
  auxiliary: {upos: AUX}
  inside: {form: [च, ही, सुद्धा, देखील, तर, तरी]}
  order: main-first
  alone: true
  defaults: {Voice: Act}

auxiliaries:
  - id: passive-with-yene
    doc: येणे after the locative of the verbal noun makes a formal passive.
    aux: {lemma: येणे}
    verb: {suffix: ण्यात}
    gives: {Voice: Pass}
    passes: [Tense, Aspect, Mood]
    examples: [पूल बांधण्यात आला/AUX .]
  - id: passive-with-jane
    doc: जाणे after a perfective makes the passive.
    aux: {lemma: जाणे}
    verb: {morpheme: PFV, not: {morpheme: [OBL, PTCP]}}
    gives: {Voice: Pass}
    passes: [Tense, Aspect, Mood]
    examples: [पूल बांधला गेला/AUX .]
  - id: ability
    doc: शकणे follows the infinitive in ऊ.
    aux: {lemma: शकणे}
    verb: {morpheme: INF}
    gives: {Mood: Pot}
    passes: [Tense, Aspect]
    examples: [ती पोहू शकते/AUX .]
  - id: prohibition
    doc: So do नको and नये.
    aux: {form: [नको, नकोस, नका, नये, नयेत]}
    verb: {morpheme: INF}
    passes: [Mood, Polarity]
    examples: [इथे थांबू नका/AUX .]
  - id: obligation
    doc: पाहिजे follows a perfective or the infinitive of purpose.
    aux: {lemma: पाहिजे}
    verb: {morpheme: [PFV, SUP]}
    gives: {Mood: Nec}
    examples: [अभ्यास केला पाहिजे/AUX .]
  - id: progressive
    doc: आहे and होता after the participle in त.
    aux: {class: copula, morpheme: [PRS, PST, FUT]}
    verb: {morpheme: IPFV, not: {morpheme: LOC}}
    gives: {Aspect: Prog}
    passes: [Tense, Polarity]
    examples: [मुले गात होती/AUX .]
  - id: tense-and-negation
    doc: After other forms, असणे and नाही add only tense and polarity.
    aux: {class: copula}
    verb: {morpheme: [IPFV, PFV, PROSP, DES, HAB, NEG], not: {morpheme: OBL}}
    passes: [Tense, Polarity]
    examples: [पाऊस पडला होता/AUX .]

copulas:
  - id: copula
    doc: असणे with no verb before it.
    target: {class: copula}
    unless: [{scan: left, over: {upos: PART}, find: {upos: [VERB, AUX]}}]
    examples: [आंबा गोड आहे/AUX .]

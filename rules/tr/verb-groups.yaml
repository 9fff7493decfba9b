# A Turkish verb carries its tense and person itself. Only the question particle, değil and the copula
# can stand apart from it, and then they take over its person: geliyor musun, gelecek değilim, gelmiş idi.
# All three are AUX after a noun too, where they are the copula, so no entry here decides a tag.
verb_group:
  main: {upos: VERB}
  auxiliary: {tag: [AUX+Ques, AUX+Neg, AUX+Aux, AUX+Zero]}
  inside: {form: [de, da, bile]}
  order: main-first
  alone: true  # as a copula

auxiliaries:
  - id: question
    doc: The question particle follows a verb of any tense.
    aux: {lemma: mi}
    verb: {upos: [VERB, AUX]}
    doubtful: true
    examples: [Beni duyuyor musun/AUX ?]
  - id: denial
    doc: değil denies a perfect, future or progressive.
    aux: {lemma: değil}
    verb: {morpheme: [EVID, FUT, PROG]}
    gives: {Polarity: Neg}
    doubtful: true
    examples: [Seni bekleyecek değilim/AUX .]
  - id: separate-copula
    doc: idi and imiş put a tense in the past.
    aux: {lemma: i}
    verb: {morpheme: [EVID, FUT, PROG, AOR, NEC]}
    passes: [Tense]
    doubtful: true
    examples: [Kervan çoktan gitmiş idi/AUX .]

copulas:
  - id: copula
    doc: With no verb before it, an auxiliary is the copula of a nominal predicate.
    target: {upos: AUX}
    unless: [{at: -1, upos: VERB}]
    examples: [Çorba sıcak değil/AUX .]

words:
  # Modals. ca, wo and sha are what is left of can't, won't and shan't.
  - {lemmas: could should may might must ought, tag: AUX+MD, feats: &modal {VerbForm: Fin}, open: true}
  - {lemmas: can, forms: [can, ca], tag: AUX+MD, feats: *modal, open: true}
  - {lemmas: will, forms: [will, wo, "'ll"], tag: AUX+MD, feats: *modal, open: true}
  - {lemmas: shall, forms: [shall, sha], tag: AUX+MD, feats: *modal}
  - {lemmas: would, forms: [would, "'d"], tag: AUX+MD, feats: *modal, open: true}

  # be is an auxiliary also as the copula, and a verb only where it means "exist".
  - {lemmas: be, tag: [AUX+VB, VERB+VB], feats: &infinitive {VerbForm: Inf}}
  - {lemmas: be, tag: AUX+VB, feats: &imperative {Mood: Imp, VerbForm: Fin}}
  - {lemmas: be, forms: [am, "'m"], tag: AUX+VBP, feats: {Mood: Ind, Number: Sing, Person: 1, Tense: Pres, VerbForm: Fin}, open: true}
  - {lemmas: be, forms: [are, "'re"], tag: [AUX+VBP, VERB+VBP], feats: &present {Mood: Ind, Tense: Pres, VerbForm: Fin}}
  - {lemmas: be, forms: [is, "'s"], tag: [AUX+VBZ, VERB+VBZ], feats: &third {Mood: Ind, Number: Sing, Person: 3, Tense: Pres, VerbForm: Fin}, open: true}
  - {lemmas: be, forms: [was, were], tag: [AUX+VBD, VERB+VBD], feats: &past {Mood: Ind, Tense: Past, VerbForm: Fin}}
  - {lemmas: be, forms: been, tag: [AUX+VBN, VERB+VBN], feats: {Tense: Past, VerbForm: Part}}
  - {lemmas: be, forms: being, tag: [AUX+VBG, VERB+VBG], feats: &participle {Tense: Pres, VerbForm: Part}, open: true}

  # have and do as auxiliaries. As main verbs they are in verbs-irregular.yaml.
  - {lemmas: have, forms: [have, "'ve"], tag: AUX+VB, feats: *infinitive, open: true}
  - {lemmas: have, forms: [have, "'ve"], tag: AUX+VBP, feats: *present, open: true}
  - {lemmas: have, forms: [has, "'s"], tag: AUX+VBZ, feats: *third, open: true}
  - {lemmas: have, forms: [had, "'d"], tag: AUX+VBD, feats: *past, open: true}
  - {lemmas: have, forms: having, tag: AUX+VBG, feats: *participle, open: true}
  - {lemmas: do, tag: AUX+VBP, feats: *present, open: true}
  - {lemmas: do, tag: AUX+VB, feats: *imperative, open: true}
  - {lemmas: do, forms: does, tag: AUX+VBZ, feats: *third, open: true}
  - {lemmas: do, forms: did, tag: AUX+VBD, feats: *past, open: true}

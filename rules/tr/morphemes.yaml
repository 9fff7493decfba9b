morphemes:
  # Person and number
  1: {gloss: first person, feats: {Person: 1}}
  2: {gloss: second person, feats: {Person: 2}}
  3: {gloss: third person, feats: {Person: 3}}
  SG: {gloss: singular, feats: {Number: Sing}}
  PL: {gloss: plural, feats: {Number: Plur}}

  # Possessors
  P1SG: {gloss: 'first person possessive, "my"', feats: {'Person[psor]': 1, 'Number[psor]': Sing}}
  P2SG: {gloss: 'second person possessive, "your"', feats: {'Person[psor]': 2, 'Number[psor]': Sing}}
  P3SG: {gloss: 'third person possessive, "its"', feats: {'Person[psor]': 3, 'Number[psor]': Sing}}
  P1PL: {gloss: 'first person possessive, "our"', feats: {'Person[psor]': 1, 'Number[psor]': Plur}}
  P2PL: {gloss: 'second person plural possessive', feats: {'Person[psor]': 2, 'Number[psor]': Plur}}
  P3PL: {gloss: 'third person possessive, "their"', feats: {'Person[psor]': 3, 'Number[psor]': Plur}}

  # Cases
  ACC: {gloss: accusative, feats: {Case: Acc}}
  DAT: {gloss: dative, feats: {Case: Dat}}
  LOC: {gloss: locative, feats: {Case: Loc}}
  ABL: {gloss: ablative, feats: {Case: Abl}}
  GEN: {gloss: genitive, feats: {Case: Gen}}
  INS: {gloss: instrumental, feats: {Case: Ins}}
  EQU: {gloss: 'equative, "according to"', feats: {Case: Equ}}

  # Other suffixes of nouns, adjectives and numerals
  APOS: {gloss: apostrophe between a name and its suffixes}
  COP: {gloss: copula}
  REL: {gloss: 'relational, "the one that is"', tag: ADJ+NAdj, resets: true, feats: &noun {Case: Nom, Number: Sing, Person: 3}}
  SUBST: {gloss: adjective used as a noun, tag: ADJ+NAdj, feats: *noun}
  COUNT: {gloss: numeral used as a noun, tag: NUM+NNum, feats: *noun}
  ORD: {gloss: ordinal, feats: {NumType: Ord}}
  DISTR: {gloss: 'distributive, "each"', feats: {NumType: Dist}}

  # Voice, ability and negation
  CAUS: {gloss: causative, feats: {Voice: Cau}}
  PASS: {gloss: passive, feats: {Voice: Pass}}
  CPASS: {gloss: passive of a causative, feats: {Voice: CauPass}}
  ABIL: {gloss: ability or possibility, feats: {Mood: Pot}}
  RAPID: {gloss: done quickly, feats: {Aspect: Rapid}}
  DUR: {gloss: done continually, feats: {Aspect: Dur}}
  NEG: {gloss: negative, feats: {Polarity: Neg}}

  # Tense, aspect and mood
  PST: {gloss: past, feats: {Tense: Past}}
  EVID: {gloss: reported or inferred past, feats: {Tense: Past, Evident: Nfh}}
  PRF: {gloss: perfect}
  PQP: {gloss: past of a past, feats: {Tense: Pqp}}
  PROG: {gloss: progressive, feats: {Aspect: Prog, Polite: Infm}}
  CONT: {gloss: formal progressive, feats: {Aspect: Prog, Polite: Form}}
  AOR: {gloss: aorist, feats: {Aspect: Hab}}
  FUT: {gloss: future, feats: {Tense: Fut}}
  PROSP: {gloss: future in the past, feats: {Aspect: Prosp}}
  NEC: {gloss: necessitative, feats: {Mood: Nec}}
  DES: {gloss: 'wish, "if only"', feats: {Mood: Des}}
  COND: {gloss: conditional, feats: {Mood: Cnd}}
  OPT: {gloss: optative, feats: {Mood: Opt}}
  IMP: {gloss: imperative, feats: {Mood: Imp}}
  GNR: {gloss: general truth or supposition, feats: {Mood: Gen}}

  # Non-finite forms
  INF: {gloss: infinitive, feats: &verbal-noun {VerbForm: Vnoun, Case: Nom}}
  VN: {gloss: verbal noun, feats: *verbal-noun}
  MANNER: {gloss: verbal noun of manner, feats: *verbal-noun}
  PTCP: {gloss: participle, feats: {VerbForm: Part}}
  CVB: {gloss: converb, feats: {VerbForm: Conv}}

# The verb group: a main verb as an infinitive or verbal participle, then its auxiliaries. Only the
# last of them is finite. One that ends as a relative participle is an adjective in the treebank.
verb_group:
  main: {upos: VERB}
  auxiliary: {upos: AUX}
  inside: {form: [உம், ஏ, தான்]}
  order: main-first

auxiliaries:
  # ---- After the infinitive ----
  - id: passive
    aux: {lemma: படு}
    verb: {morpheme: INF}
    gives: {Voice: Pass}
    passes: [Tense, Mood, Polarity]
    examples: [பாலம் கட்டப் பட்டது/AUX .]
  - id: obligation
    aux: {lemma: வேண்டு}
    verb: {morpheme: INF}
    gives: {Mood: Nec}
    passes: [Polarity]
    examples: [நீ படிக்க வேண்டும்/AUX .]
  - id: possibility
    aux: {lemma: [முடி, கூடு, இயல், தகு]}
    verb: {morpheme: INF}
    gives: {Mood: Pot}
    passes: [Tense, Polarity]
    examples: [என்னால் நடக்க முடியாது/AUX .]
  - id: negation
    aux: {lemma: [இல், மாட்டு]}
    verb: {morpheme: [INF, GER], usual: [VERB, AUX]}
    gives: {Polarity: Neg}
    examples: [மழை பெய்யவ் இல்லை/AUX .]
  - id: about-to
    aux: {lemma: [உள், இரு, போ], not: {morpheme: IMP}}
    verb: {morpheme: INF, usual: VERB, known: true}
    gives: {Tense: Fut}
    examples: [பள்ளி திறக்க உள்ளது/AUX .]

  # ---- After the verbal participle ----
  - id: perfect
    aux: {lemma: [உள், இரு, விடு]}
    verb: {morpheme: CVB}
    gives: {Aspect: Perf}
    passes: [Tense, Mood, Polarity]
    examples: [அவர் வந்த் இருந்தார்/AUX .]
  - id: coming-to
    doc: தெரிய வந்தது is "it came to be known".
    aux: {lemma: [வா, வரு]}
    verb: {lemma: தெரி, morpheme: INF}
    passes: [Tense, Mood, Polarity]
    examples: [உண்மை தெரிய வந்தது/AUX .]
  - id: continuing
    aux: {lemma: [வா, வரு]}
    verb: {morpheme: CVB}
    gives: {Aspect: Prog}
    passes: [Tense, Mood, Polarity]
    examples: [விலை உயர்ந்து வருகிறது/AUX .]
  - id: for-oneself
    aux: {lemma: கொள்}
    verb: {morpheme: CVB}
    passes: [Tense, Mood, Polarity]
    examples: [அவள் புரிந்து கொண்டாள்/AUX .]
  - id: light-verb
    doc: These may keep their own meaning.
    aux: {lemma: [வை, போ]}
    verb: {morpheme: CVB}
    passes: [Tense, Mood, Polarity]
    doubtful: true

# The verb group: a main verb, then its auxiliaries in a fixed order.
#
#   main  vector  passive  modal  aspect  tense
#   कर     दिया     जा       सक     ता       है
#
# Each auxiliary asks for one form of the verb before it.

verb_group:
  main: {tag: VERB+VM}
  auxiliary: {tag: AUX+VAUX}
  inside: {form: [नहीं, न, मत, ही, भी, तो]}
  order: main-first
  defaults: {Voice: Act}

auxiliaries:
  # ---- Tense ----
  - id: tense
    doc: है and था give a participle its tense.
    aux: {lemma: [है, था]}
    verb: {morpheme: [IPFV, PFV]}
    passes: [Tense, Mood]
    examples: [वह रोज़ दौड़ता है/VAUX]
  - id: tense-of-need
    doc: था puts चाहिए in the past.
    aux: {lemma: था}
    verb: {lemma: चाहिए}
    passes: [Tense]
    examples: [तुम्हें सोना चाहिए था/VAUX]

  # ---- Aspect ----
  - id: progressive
    doc: रहा after a bare stem marks the progressive.
    aux: {lemma: रहना, morpheme: PFV}
    verb: {morpheme: STEM}
    gives: {Aspect: Prog}
    examples: [बच्चे पढ़ रहे/VAUX हैं]

  # ---- Modals ----
  - id: ability
    doc: सकना after a bare stem means "can".
    aux: {lemma: सकना}
    verb: {morpheme: STEM}
    gives: {Mood: Pot}
    passes: [Tense, Aspect]
    examples: [मैं तैर सकता/VAUX हूँ]
  - id: need
    doc: चाहिए after an infinitive means "should".
    aux: {lemma: चाहिए}
    verb: {morpheme: INF}
    gives: {Mood: Nec}
    examples: [हमें चलना चाहिए/VAUX]

  # ---- Voice ----
  - id: passive
    doc: जाना after a perfective participle makes the passive.
    aux: {lemma: जाना}
    verb: {morpheme: PFV}
    gives: {Voice: Pass}
    passes: [Tense, Aspect, Mood]
    examples: [चिट्ठी भेजी गई/VAUX]

  # ---- Vectors ----
  - id: vector
    doc: A verb of motion or giving after a bare stem shades its meaning and carries its inflection.
    aux: {lemma: [जाना, देना, लेना, चुकना, पाना, डालना, पड़ना, उठना]}
    verb: {morpheme: STEM}
    passes: [Tense, Aspect, Mood]
    examples: [वह सो गया/VAUX]

copulas:
  - id: copula
    doc: है or था with no verb before it.
    target: {tag: AUX+VM}
    examples: [पानी ठंडा है/AUX+VM]

# The verb group: auxiliaries in a fixed order, then the main verb.
#
#   modal  perfect  progressive  passive  main
#   might  have     been         being    watched
#
# Each auxiliary asks for one form of the verb after it. Most such forms can also be nouns or
# adjectives (is tired, has running water), so the entries leave the tags to the model.
verb_group:
  main: {upos: VERB}
  auxiliary: {upos: AUX}
  inside: {any: [{lemma: not}, {class: mid-position}]}
  order: main-last
  alone: true  # as a copula
  defaults: {Voice: Act}

auxiliaries:
  - id: future
    doc: will and shall before a base form mark the future.
    aux: {lemma: [will, shall], xpos: MD}
    verb: {xpos: VB}
    gives: {Tense: Fut}
    doubtful: true
    examples: [The ferry will/MD leave at noon .]
  - id: modal
    doc: Any modal takes the base form.
    aux: {xpos: MD}
    verb: {xpos: VB}
    doubtful: true
    examples: [You should/MD never swim alone .]
  - id: do-support
    doc: do carries the tense of a negative or emphatic verb.
    aux: {lemma: do}
    verb: {xpos: VB}
    passes: [Tense, Mood]
    doubtful: true
    examples: [She did/AUX not answer .]
  - id: perfect
    doc: have before a past participle marks the perfect.
    aux: {lemma: have}
    verb: {xpos: VBN}
    gives: {Aspect: Perf}
    passes: [Tense, Mood]
    doubtful: true
    examples: [The geese have/AUX already flown south .]
  - id: progressive
    doc: be before a present participle marks the progressive.
    aux: {lemma: be}
    verb: {xpos: VBG}
    gives: {Aspect: Prog}
    passes: [Tense, Mood]
    doubtful: true
    examples: [The kettle was/AUX boiling .]
  - id: passive
    doc: be or get before a past participle marks the passive.
    aux: {lemma: [be, get]}
    verb: {xpos: VBN}
    gives: {Voice: Pass}
    passes: [Tense, Mood]
    doubtful: true
    examples: [The bridge was/AUX built in stone .]

copulas:
  - id: copula
    doc: be is the copula unless a participle follows.
    target: {upos: AUX, lemma: be}
    unless:
      - {scan: right, over: {upos: [ADV, PART]}, find: {xpos: [VBG, VBN]}}
    examples: [The soup is/AUX too salty .]

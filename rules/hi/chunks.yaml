# Chunks as the Hindi treebank has them. A noun chunk holds a noun with its modifiers and
# postpositions, but no other noun chunk: [NP राम की] [NP छोटी बहन ने]. See docs/chunking.md.

sets:
  openers: ['(', '[']
  compound-part: {xpos: [NNC, NNPC, JJC, QCC, QFC, PRPC, NSTC, RBC, CCC]}
  premodifier: {any: [{upos: [ADJ, NUM, DET]}, {xpos: INTF}]}
  group-verb: {feats: {VerbRole: [main, auxiliary, copula]}}

# Does a word start a chunk? The first entry that fits says; where none does, it starts one.
boundaries:
  - id: auxiliary-joins
    doc: A verb group is one chunk.
    target: {feats: {VerbRole: auxiliary}}
    if: [{scan: left, over: {upos: [PART, PUNCT]}, find: {is: group-verb}}]
    chunk: continues
    examples: ['[NP बच्चे] [VGF खेल रहे थे]']
  - id: last-stop
    doc: The mark that ends a sentence stands alone.
    target: {form: $stops}
    if: [{at: 1, edge: true}]
    chunk: starts
    examples: ['[NP हम] [VGF चलेंगे] [BLK ।]']
  - id: quote-opens
    doc: An opening quotation mark goes with the word after it.
    target: {form: ['“', '‘']}
    chunk: starts
  - id: straight-quote-opens
    doc: Of a pair of straight ones, the first opens.
    target: {form: '"'}
    if: [{scan: right, find: {form: '"'}}]
    unless: [{scan: left, find: {form: '"'}}]
    chunk: starts
  - id: after-quote
    if: [{at: -1, form: ['“', '‘']}]
    chunk: continues
  - id: after-straight-quote
    if: [{at: -1, form: '"', then: {scan: right, find: {form: '"'}}}]
    unless: [{at: -2, scan: left, find: {form: '"'}}]
    chunk: continues
    examples: ['[NP मैंने] [NP " नई किताब "] [VGF पढ़ी]']
  - id: postposition-joins
    doc: A postposition follows its noun or infinitive, unless an aside comes between.
    target: {upos: ADP}
    unless: [{at: -1, upos: PUNCT}]
    chunk: continues
    examples: ['[NP घर के बाहर] [NP पेड़] [VGF है]']
  - id: echo-joins
    doc: A repeated word belongs with the first.
    target: {xpos: RDP}
    chunk: continues
  - id: inside-compound
    doc: A compound is never cut.
    if: [{at: -1, is: compound-part}]
    target: {not: {upos: [VERB, AUX, CCONJ]}}
    chunk: continues
    doubtful: true
    examples: ['[NP रेल मंत्री ने] [VGF कहा]']
  - id: mark-joins
    doc: A comma or closing mark goes with what it follows, and an opening one with what follows it.
    target: {upos: PUNCT, not: {form: $openers}}
    chunk: continues
    doubtful: true
  - id: after-opener
    if: [{at: -1, form: $openers}]
    chunk: continues
    doubtful: true
  - id: after-hyphen
    if: [{at: -1, form: '-'}]
    chunk: continues
    doubtful: true
  - id: conjunction-starts
    target: {upos: [CCONJ, SCONJ]}
    chunk: starts
    examples: ['[NP चाय] [CCP और] [NP दूध]']
  - id: particle-joins
    doc: ही, भी and तो follow what they stress.
    target: {xpos: RP}
    chunk: continues
    doubtful: true
    examples: ['[NP मैं भी] [VGF चलूँगा]']
  - id: negation-inside
    doc: नहीं between a verb and its auxiliary is inside the group.
    target: {xpos: NEG}
    if:
      - {at: -1, is: group-verb}
      - {scan: right, over: {upos: PART}, find: {feats: {VerbRole: auxiliary}}}
    chunk: continues
    examples: ['[NP वह] [VGF उठ नहीं पाया]']
  - id: negated-verb
    doc: नहीं opens the chunk of the verb that it denies.
    target: {is: group-verb}
    if: [{scan: left, over: {xpos: RP}, find: {xpos: NEG}}]
    chunk: continues
    examples: ['[NP वह] [VGF नहीं आया]']
  - id: verb-starts
    target: {is: group-verb}
    chunk: starts
    doubtful: true
  - id: after-postposition
    doc: A postposition or a verb closes its chunk.
    if: [{at: -1, any: [{upos: ADP}, {is: group-verb}]}]
    chunk: starts
    doubtful: true
  - id: after-modifier
    doc: An adjective, numeral or determiner goes with the noun after it.
    target: {any: [{is: nominal}, {is: premodifier}]}
    if: [{at: -1, is: premodifier}]
    chunk: continues
    doubtful: true
    examples: ['[NP उस छोटी लड़की ने] [NP दो किताबें] [VGF खरीदीं]']
  - id: after-noun
    doc: Two nouns in a row are two chunks, if they are no compound.
    if: [{at: -1, is: nominal}]
    chunk: starts
    doubtful: true
  - id: after-pronoun
    doc: A pronoun is a chunk of its own, also a possessive one.
    if: [{at: -1, upos: PRON}]
    chunk: starts
    doubtful: true
    examples: ['[NP मेरा] [NP भाई] [VGF आया]']

# A chunk's head is the last of its words that fit the earliest entry, and the entry gives the label.
phrases:
  - id: verbal-noun
    doc: An infinitive with no auxiliary of tense or mood is a noun.
    target: {feats: {VerbRole: main}, morpheme: INF}
    unless: [{scan: right, over: {upos: [AUX, PART]}, find: {upos: AUX, not: {morpheme: INF}}}]
    label: VGNN
    doubtful: true
    examples: ['[NP वह] [VGNN पढ़ने के लिए] [VGF आया]']
  - id: non-finite
    doc: A conjunctive participle, or a participle with हुआ.
    target: {feats: {VerbRole: main, VerbForm: Conv}}
    label: VGNF
    doubtful: true
    examples: ['[NP वह] [VGNF नहाकर] [VGF सोया]']
  - id: participle
    doc: A participle with हुआ describes a noun or another verb.
    target: {feats: {VerbRole: main}}
    if: [{at: 1, form: [हुआ, हुई, हुए]}]
    label: VGNF
    doubtful: true
    examples: ['[NP वह] [VGNF हँसते हुए] [VGF बोला]']
  - id: finite
    target: {feats: {VerbRole: [main, copula]}}
    label: VGF
    doubtful: true
  - {id: stray-auxiliary, target: {is: group-verb}, label: VGF, doubtful: true}
  - {id: conjunction, target: {xpos: CC}, label: CCP}
  - {id: noun, target: {xpos: [NN, NNP]}, label: NP, doubtful: true}
  - {id: pronoun, target: {upos: PRON, not: {xpos: [WQ, RDP]}}, label: NP}
  - {id: question-word, target: {tag: PRON+WQ}, label: NP, doubtful: true}
  - {id: place, target: {tag: ADV+NST}, label: NP}
  - {id: adverb, target: {xpos: RB}, label: RBP, doubtful: true}
  - id: adjective
    doc: An adjective or quantifier with no noun.
    target: {xpos: [JJ, QF]}
    label: JJP
    doubtful: true
    examples: ['[NP पानी] [JJP बहुत ठंडा] [VGF है]']
  - {id: stand-in, target: {upos: [NOUN, PROPN, NUM, ADJ, DET]}, label: NP, doubtful: true}
  - {id: negation, target: {xpos: NEG}, label: NEGP}
  - id: fragment
    doc: A postposition that an aside has cut off from its noun.
    target: {upos: ADP}
    label: FRAGP
  - {id: rest, label: BLK, doubtful: true}

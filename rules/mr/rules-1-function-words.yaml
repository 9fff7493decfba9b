# Rules for the closed classes. Each passes over the whole sentence before the next starts.
rules:
  # ---- Postpositions ----
  - id: linking-genitive
    doc: च्या before another postposition only links it to its host.
    target: {form: च्या}
    if: [{at: 1, upos: ADP, usual: [ADP, ADV]}]
    select: {upos: PART}
    examples: [त्या च्या/PART साठी फुले आण .]
  - id: plain-genitive
    doc: Anywhere else it is the genitive.
    target: {form: च्या}
    unless: [{at: 1, upos: ADP}]
    select: {upos: ADP}
    examples: [शाळे च्या/ADP मैदानात मुले खेळतात .]
  - id: postposition-after-oblique
    doc: बाहेर, जवळ and their like are postpositions after a form that can only be oblique.
    target: {class: relational}
    if:
      - at: -1
        any: [{form: [च्या, त्या, या]}, {is: oblique}]
        none: {feats: {Case: [Nom, Acc]}, not: {form: [च्या, त्या, या]}}
    select: {upos: ADP}
    examples: [मुले वर्गा बाहेर/ADP उभी आहेत .]
  - id: adverb-with-no-host
    doc: With no oblique before them they are adverbs.
    target: {class: relational}
    unless: [{at: -1, any: [{is: oblique}, {form: च्या}, {upos: NUM}, {known: false}]}]
    select: {upos: ADV}
    examples: [मुले बाहेर/ADV खेळतात .]
  - id: no-postposition-after-case
    doc: No postposition follows a case suffix.
    target: {upos: ADP}
    if: [{at: -1, all: {feats: {Case: [Dat, Erg, Ins, Loc, Com]}}}]
    remove: {upos: ADP}
    examples: [खर्चात भर/NOUN पडली .]

  # ---- Demonstratives: determiner or pronoun ----
  - id: also-after-a-word
    doc: ही is the clitic "also" unless a feminine or plural noun follows.
    target: {form: ही}
    if: [{at: -1, upos: [NOUN, PROPN, PRON, ADP, ADV]}]
    unless:
      - {scan: right, over: {is: modifier}, find: {upos: NOUN, feats: {Gender: Fem, Case: [Nom, Acc]}}}
    select: {upos: PART}
    examples: [मला ही/PART चहा दे .]
  - id: demonstrative-before-postposition
    doc: The host of a postposition is a pronoun.
    target: {is: demonstrative, feats: {Case: Abs}}
    if: [{at: 1, any: [{upos: ADP}, {form: च्या}]}]
    select: {upos: PRON}
    examples: [हे त्या/PRON चे घर आहे .]
  - id: oblique-demonstrative
    doc: With no postposition, the oblique त्या must belong to a noun.
    target: {form: [त्या, ह्या, या, ज्या]}
    if: [{scan: right, over: {is: modifier}, find: {any: [{is: noun}, {known: false}]}}]
    unless: [{at: 1, any: [{upos: ADP}, {form: च्या}]}]
    select: {upos: DET}
    examples: [त्या/DET मोठ्या खोलीत कोण आहे ?]
  - id: demonstrative-with-no-noun
    doc: A direct demonstrative is a pronoun unless a direct noun of its gender and number follows.
    target: {form: [तो, ती, ते, हा, हे, जो, जी, जे], upos: DET}
    unless:
      - scan: right
        over: {any: [{is: modifier}, {morpheme: [PTCP, AGT]}]}
        find: {is: noun, feats: {Case: [Nom, Acc]}}
        agree: [Gender, Number]
      - {scan: right, over: {is: modifier}, find: {known: false}}
    select: {upos: PRON}
    examples: [ती/PRON पत्र लिहिते ., तो/PRON शाळेत गेला .]
    counter_examples: [ते/DET पत्र वाच .]
  - id: demonstrative-before-its-noun
    doc: It is a determiner when such a noun does follow.
    target: {form: [तो, ती, ते, हा, ही, हे, जो, जी, जे], upos: DET}
    if:
      - scan: right
        over: {is: modifier}
        find: {upos: NOUN, usual: NOUN, known: true, feats: {Case: [Nom, Acc]}}
        agree: [Gender, Number]
    select: {upos: DET}
    examples: [ते/DET पत्र वाच .]
    counter_examples: [ती/PRON पत्र लिहिते .]
  - id: one-as-article
    doc: एक is the indefinite article, unless it is counted with other numbers.
    target: {form: एक}
    unless: [{at: 1, upos: NUM}, {at: 1, form: '-'}]
    select: {upos: DET}
    examples: [तिथे एक/DET तळे होते .]
  - id: quantifier-before-noun
    doc: सर्व, सगळा and काही modify a noun that follows.
    target: {class: quantifier}
    if: [{at: 1, all: {is: noun}}]
    remove: {upos: PRON}
    examples: [सगळी/ADJ मुले हसली .]
  - id: quantifier-alone
    doc: Before a verb they stand for the noun.
    target: {class: quantifier}
    if: [{at: 1, all: {upos: [VERB, AUX]}}]
    select: {upos: PRON}
    examples: [सगळे/PRON हसले .]

  # ---- Conjunctions and answers ----
  - id: but
    doc: पण at the start of a clause is "but".
    target: {form: पण}
    unless: [{at: -1, upos: [NOUN, PROPN, PRON, ADP]}]
    select: {upos: CCONJ}
    examples: ['ऊन होते , पण/CCONJ वारा नव्हता .']
  - id: also-pan
    doc: After a noun it is "also".
    target: {form: पण}
    if: [{at: -1, all: {upos: [NOUN, PROPN, PRON, ADP]}}]
    select: {upos: ADV}
    examples: [मी पण/ADV येतो .]
  - id: quotative
    doc: असे between a clause and a verb of speech or thought closes the quotation.
    target: {class: quotative}
    if:
      - {at: -1, upos: [VERB, AUX, PUNCT]}
      - {scan: right, within: 4, barrier: {upos: PUNCT}, find: {is: reporting}}
    select: {upos: SCONJ}
    examples: [पाऊस येईल असे/SCONJ मला वाटते .]
  - id: that
    doc: की after a verb opens its clause.
    target: {form: [की, कि]}
    if: [{scan: left, over: {upos: PUNCT}, find: {upos: [VERB, AUX]}}]
    select: {upos: SCONJ}
    examples: [ती म्हणाली की/SCONJ उशीर झाला .]
  - id: no-as-answer
    doc: नाही and हो are answers when they stand first, before a comma.
    target: {class: answer}
    if: [{at: 1, form: [',', '!']}]
    unless: [{at: -1, not: {upos: PUNCT}}]
    select: {upos: INTJ}
    examples: ['नाही/INTJ , मी येणार नाही .']
  - id: no-as-negation
    doc: After another word, नाही is the negative of "be" and हो is "become".
    target: {form: [नाही, हो]}
    if: [{at: -1, not: {upos: PUNCT}}]
    remove: {upos: INTJ}
    examples: [घरात दूध नाही/AUX .]

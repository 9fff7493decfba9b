# Rules for nouns, verbs and adjectives, many of which share a form: खेळ is "a game" and "play!".
rules:
  - id: was
    doc: होता and its forms are "was", except in a few phrases such as सुरू होतो "begins".
    target: {lemma: असणे, morpheme: PST}
    unless: [{at: -1, form: [सुरू, तयार, बंद, पूर्ण, कमी, निर्माण]}]
    select: {lemma: असणे}
    examples: [काल सुट्टी होती/AUX .]
  - id: host-of-postposition
    doc: A word before a bound postposition is in the oblique.
    target: {is: oblique}
    if: [{at: 1, any: [{usual: ADP}, {form: च्या}], none: {class: relational}}]
    select: {is: oblique}
    examples: [खेळा/NOUN/Case=Abs साठी मैदान हवे .]
  - id: oblique-needs-a-head
    doc: An oblique noun cannot end a clause.
    target: {is: oblique, upos: NOUN}
    if: [{at: 1, form: ['.', '?']}]
    remove: {is: oblique}
    examples: [आता बाहेर खेळा/VERB .]
  - id: imperative-ends-its-clause
    doc: A word that could be a noun is no imperative when a finite verb follows it.
    target: {upos: NOUN}
    if: [{at: 1, all: {upos: [VERB, AUX]}}]
    remove: {morpheme: [IMP, USED]}
    examples: [नवा खेळ/NOUN आवडला .]
  - id: noun-after-genitive
    doc: The genitive is followed by its noun.
    target: {upos: NOUN}
    if: [{at: -1, class: genitive}]
    remove: {upos: VERB}
    examples: [हा माझ चा खेळ/NOUN .]
  - id: participle-before-auxiliary
    doc: A form in त before "be" is the participle.
    target: {morpheme: IPFV, suffix: त, not: {suffix: ात}}
    if: [{at: 1, class: copula}]
    select: {upos: VERB}
    examples: [ती फुले विकत/VERB होती .]
  - id: no-infinitive-before-copula
    doc: The infinitive in ऊ never comes before "be", so चालू there is "going on".
    target: {morpheme: INF}
    if: [{at: 1, form: [आहे, आहेत, होता, होती, होते]}]
    remove: {upos: VERB}
    examples: [पंखा चालू/ADJ आहे .]
  - id: degree-before-adjective
    doc: खूप and फार are adverbs before an adjective or verb.
    target: {class: degree}
    if: [{at: 1, none: {is: noun}}]
    select: {upos: ADV}
    examples: [चहा खूप/ADV गोड आहे .]
  - id: quantity-before-noun
    doc: Before a noun they tell its quantity.
    target: {class: degree}
    if: [{at: 1, all: {is: noun}}]
    select: {upos: ADJ}
    examples: [झाडाला खूप/ADJ आंबे लागले .]

# Nouns, verbs, adjectives and adverbs that look alike.

rules:
  # ---- Rare forms give way to common ones ----
  - id: colloquial-converb
    doc: 'के for कर is rare in writing, so any other reading wins: लड़के is "boys", not "having fought".'
    target: {morpheme: CVB, suffix: के}
    remove: {morpheme: CVB}
    examples: [लड़के/NOUN खेल रहे हैं]
  - id: no-vocative
    doc: A vocative plural is spelled like an imperative, and is much the rarer.
    target: {morpheme: VOC}
    if:
      - {at: 0, morpheme: IMP}
    remove: {morpheme: VOC}
    examples: [बाहर जाकर खेलो/VERB]

  # ---- Noun or verb ----
  - id: food-before-eat
    doc: In खाना खाना and गाना गाना the first word is the object of the second.
    target: {form: [खाना, गाना]}
    if:
      - {at: 1, lemma: [खाना, गाना, बनाना, पकाना, खिलाना, सुनना, सुनाना], upos: VERB}
    select: {upos: NOUN}
    examples: [वह गाना/NOUN गाती है]
  - id: verb-after-its-object
    doc: And the second is the verb.
    target: {lemma: [खाना, गाना], upos: VERB}
    if:
      - {at: -1, form: [खाना, गाना]}
    select: {upos: VERB}
    examples: [उसे गाना गाना/VERB है]

  # ---- Adjective or adverb. The treebank has only adjectives here ----
  - id: adverb-of-manner
    doc: >-
      अच्छा and its like are adverbs before a verb of doing, past any particles. Before a verb of
      being, seeming or making they are predicates.
    target: {class: manner}
    if:
      - scan: right
        over: {form: [ही, भी, तो, नहीं]}
        find: {upos: VERB, class: performance}
    unless:
      - {at: 1, upos: NOUN, none: {morpheme: IPFV}, then: {at: 1, none: {lemma: [लेना, सकना, रहना, पाना]}}}
    tag: ADV+RB
    examples: [वह तेज़/ADV दौड़ती है, सीता अच्छा/ADV ही नाचती है]
    counter_examples: [मुझे आम अच्छा/ADJ लगता है]
  - id: adverb-after-verb
    doc: The adverb may move between the participle and its auxiliary.
    target: {class: manner}
    if:
      - {scan: left, over: {form: $emphasis}, find: {class: performance, morpheme: IPFV}}
      - {at: 1, is: tense-marker}
    tag: ADV+RB
    examples: [वह लिखता तो अच्छा/ADV है]
  - id: manner-adjective
    doc: Anywhere else अच्छा is an adjective.
    target: {class: manner, upos: ADV}
    remove: {class: manner}
    examples: [यह अच्छा/ADJ आम है]

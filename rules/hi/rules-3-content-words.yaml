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

  # ---- Name or common noun ----
  - id: form-of-address
    doc: श्री and डॉ. lean on the name that follows, and are no part of it.
    target: {class: address}
    if:
      - {at: 1, none: {any: [{usual: [ADP, PUNCT, VERB, AUX]}, {form: [गुरु, लंका, अकाल, माता]}]}}
    select: {tag: NOUN+NNC}
    examples: [मिस्टर/NNC जोशी आए हैं]
  - id: name-after-address
    doc: What follows a form of address is a name, whatever else it may mean.
    target: {is: nominal, none: {class: [title, address]}}
    if:
      - {at: -1, class: address}
    unless:
      - {at: 0, usual: [ADP, VERB, AUX, PRON, CCONJ]}
    select: {upos: PROPN}
    examples: [श्रीमती कविता/PROPN आई हैं]
  - id: name-after-name
    doc: In मेरा नाम ... है, a word that no list has is the name.
    target: {known: false}
    if:
      - {at: -1, form: नाम}
      - {at: 1, is: tense-marker}
    select: {tag: PROPN+NNP}
    examples: [मेरा नाम ज़ुबिन/NNP है]
  - id: unknown-speaker
    doc: A word that no list has is a name if it opens a clause and speaks.
    target: {known: false}
    if:
      - {at: 1, form: [बोला, बोली, बोले, बोलीं, चिल्लाया, चिल्लाई]}
    unless:
      - {at: -1, edge: false, not: {form: $pauses}}
      - {at: 0, suffix: [कर, ते, ता, ती]}
    select: {tag: PROPN+NNP}
    examples: [टिमटू/NNP बोला कि चलो]
  - id: everyday-word
    doc: An everyday word is part of a name only beside a word that may be one.
    target: {usual: NOUN, class: [thing, food, body, animal]}
    unless:
      - {at: -1, is: name-like}
      - {at: 1, is: name-like}
      - {at: 2, is: name-like}
    remove: {upos: PROPN}
    examples: [उसने सीढ़ी/NOUN नहीं देखी]
  - id: kin-term-alone
    doc: A kin term makes no compound with the place or thing that follows it.
    target: {class: kin, xpos: NNC}
    if:
      - {at: 1, class: [place, thing, food, time, nature, animal]}
    remove: {xpos: NNC}
    examples: [माँ/NN रसोई में हैं]
  - id: described-noun
    doc: A name takes no adjective that agrees, so a common noun after one stays common.
    target: {upos: NOUN, class: [person, animal, food, body, thing], usual: [NOUN, PROPN]}
    if:
      - {at: -1, usual: ADJ, morpheme: [M, F]}
    unless:
      - {at: 1, usual: PROPN}
      - {at: -1, lemma: नया}
    select: {upos: NOUN}
    examples: [मोटे राजा/NOUN ने पूछा]
  - id: no-compound-with-predicate
    doc: पसंद, याद and the like go with the verb, and make no compound with the noun before them.
    target: {xpos: NNC}
    if:
      - {at: 1, form: [पसंद, याद, नज़र, दिखाई, सुनाई]}
      - {at: 2, any: [{usual: [VERB, AUX]}, {form: $negation}]}
    remove: {xpos: NNC}
    examples: [मुझे लंबे बाल/NN पसंद हैं]
  - id: speaker
    doc: In a play or an interview, the word before the opening dash names who speaks.
    target: {is: nominal, none: {any: [{class: [place-name, organisation]}, {form: [अल, गैर, ए]}]}}
    if:
      - {at: 1, form: $dashes}
      - {scan: left, over: {class: [address, title]}, find: {edge: true}}
    unless:
      - {at: 2, any: [{class: [place-name, organisation]}, {form: ए}, {shape: number}]}
      - {at: 0, class: kin, then: {at: 2, class: kin}}
      - {at: 0, known: true, none: {any: [{upos: PROPN}, {class: [person, given-name]}]}}
    remove: {xpos: [NNPC, NNC, JJC]}
    examples: [मोहन/NNP - सोहन अभी तक नहीं आया]
  - id: name-before-kin-term
    doc: A kin term or साहब after a name is a word of its own, so the name ends there.
    target: {upos: PROPN}
    if:
      - {at: 1, any: [{class: kin}, {form: [साहब, बाबू, जी]}]}
    remove: {xpos: NNPC}
    examples: [गीता/NNP मौसी आई हैं]
  - id: kin-term
    doc: People are called by kin terms, but these remain common nouns.
    target: {class: kin}
    unless:
      - {at: 1, usual: PROPN}
    select: {upos: NOUN}
    examples: [आज चाचा/NOUN आएँगे]
  - id: pair-of-nouns
    doc: 'Two kin terms with a hyphen are one compound: भाई - बहन.'
    target: {class: kin}
    if:
      - {at: 1, form: '-'}
      - {at: 2, class: kin}
    tag: NOUN+NNC
    examples: [सब भाई/NNC - बहन साथ रहते हैं]

  # ---- Noun or verb ----
  - id: no-new-verbs
    doc: >-
      Hindi borrows nouns freely and verbs hardly at all. So a word that no list has is not a verb
      merely because it ends in a vowel.
    target: {known: false, not: {suffix: [ता, ते, ती, तीं, ना, ने, नी, कर, गा, गी, गे, ाया, ाए, ाओ, इए, िए, ूँ]}}
    unless:
      - {at: 1, lemma: [रहना, सकना, चुकना, जाना]}
    remove: {is: verbal}
    examples: [हलवे में थोड़ी चिरौंजी/NOUN डालो]
  - id: noun-after-determiner
    doc: A word that may be a noun or a participle is the noun after a possessive or कोई.
    target: {upos: NOUN, class: $nouns}
    if:
      - {at: 0, upos: VERB, morpheme: [IPFV, PFV, STEM]}
      - {at: -1, any: [{is: possessive}, {form: [कोई, का]}], agree: [Gender]}
    unless:
      - {at: 1, lemma: [होना, रहना, सकना], morpheme: PFV}
    remove: {is: verbal}
    examples: [यह मेरी गलती/NOUN है]
  - id: command
    doc: The news has few commands, and would take them for names.
    target: {morpheme: IMP, class: $verbs, suffix: [ो, ओ, िए, इए], not: {form: [दो, हो, लिए, मानो]}}
    unless:
      - {at: 0, morpheme: VOC}
      - {at: -1, usual: [NOUN, PROPN], then: {at: 2, usual: [NOUN, PROPN]}}   # रेल रोको आंदोलन
      - {at: 1, form: $case-markers}
    select: {is: verbal}
    examples: [चलो/VERB घर चलें]
  - id: give-not-two
    doc: A number has something to count, so दो at the end of a sentence is "give".
    target: {form: दो}
    if:
      - {at: 1, form: ['।', '!', '?', ना, न]}
      - {at: -1, none: {any: [{usual: [NUM, PUNCT]}, {form: [में, के, की, का, और, या, नंबर]}]}}
    select: {is: verbal}
    examples: [मुझे पानी दो/VERB ।]
  - id: said
    doc: A verb of speech before a dash or a quotation brings in what was said.
    target: {class: speech, morpheme: PFV}
    if:
      - {at: 1, form: ['-', '–', '—', ':', ',', '"', '“']}
    unless:
      - {at: -1, any: [{form: $genitives}, {is: possessive}, {usual: [ADJ, DET]}]}
      - {at: 2, form: [माना, मानी, माने, समझा, समझी, समझे, पहचाना, पहचानी, पहचाने]}
    select: {tag: VERB+VM}
    examples: [माँ हँसकर बोली/VERB - बैठो]
  - id: counted-noun
    doc: After a number, a word that is a noun or an adjective is the noun if no other follows.
    target: {upos: ADJ}
    if:
      - {at: 0, class: [food, thing, animal]}
      - {at: -1, upos: NUM}
      - {at: 1, usual: [VERB, AUX, ADP, PUNCT]}
    select: {upos: NOUN}
    examples: [चार आम/NOUN लाओ]
  - id: eats-not-account
    doc: खाता is an account only when it is somebody's, or of some kind.
    target: {form: [खाता, खाते]}
    if:
      - {at: 1, any: [{is: tense-marker}, {form: [और, हुए, हुआ, ही, समय]}]}
    unless:
      - {at: -1, any: [{form: [का, के, बैंक, बचत, कोई]}, {is: possessive}, {usual: [ADJ, NUM]}]}
    select: {upos: VERB}
    examples: [वह सबके साथ बाँटकर खाता/VERB है]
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

  # ---- Main verb or auxiliary ----
  - id: no-such-auxiliary
    doc: Almost any verb may shade a bare stem, but only a few follow other forms.
    target: {tag: AUX+VAUX, not: {lemma: $auxiliaries}}
    unless:
      - {scan: left, over: {usual: PART}, find: {morpheme: STEM}}
    remove: {tag: AUX+VAUX}
    examples: [वह हँसते हुए उठा/VERB]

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
  - id: verb-after-adverb
    doc: What such an adverb stands before is the verb, though खेल and नाच are nouns too.
    target: {upos: VERB, class: performance}
    if:
      - {at: -1, all: {upos: ADV, class: manner}}
    select: {tag: VERB+VM}
    examples: [वह अच्छा नाच/VERB लेती है]
  - id: manner-adjective
    doc: Anywhere else अच्छा is an adjective.
    target: {class: manner, upos: ADV}
    remove: {class: manner}
    examples: [यह अच्छा/ADJ आम है]

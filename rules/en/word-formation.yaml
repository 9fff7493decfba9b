# Readings for a word whose root is not in the lexicon. A derived word is its own lemma.
derivations:
  # Nouns
  - {id: action-noun, doc: 'creation, payment, reliance', suffix: [tion, sion, ment, ance, ence, ancy, ency], paradigm: noun}
  - {id: quality-noun, doc: 'kindness, purity, friendship', suffix: [ness, ity, ship, hood, dom], paradigm: noun}
  - {id: doctrine-noun, doc: 'realism, biology, arthritis', suffix: [ism, ology, graphy, cracy, itis, osis], paradigm: noun}

  # Adjectives
  - {id: able, doc: 'washable, edible', suffix: [able, ible], paradigm: adjective}
  - {id: full-or-less, doc: 'hopeful, hopeless', suffix: [ful, less], paradigm: adjective}
  - {id: latin-adjective, doc: 'famous, logical, regional', suffix: [ous, ical, ional, ental, ative], paradigm: adjective}
  - {id: resembling, doc: 'childlike, picturesque', suffix: [like, esque, proof, worthy], paradigm: adjective}

  # Adverbs
  - {id: manner, doc: 'quickly, clockwise', suffix: [ly, wise, wards], tag: ADV+RB}

  # Verbs
  - {id: causative, doc: 'modernise, simplify', suffix: [ize, ise, ify], paradigm: verb}

shapes:
  - {id: address, doc: A web or mail address., regex: '(https?://|www\.|mailto:)\S+|\S+@\S+|\S+\.(com|org|net|edu|gov)', tag: PROPN+ADD}
  - {id: decimal, regex: '\d*\.\d+', tag: NUM+CD, feats: {NumForm: Digit, NumType: Frac}}
  - {id: number, regex: '[+-]?\.?\d+([.,:/-]\d+)*', tag: NUM+CD, feats: {NumForm: Digit, NumType: Card}}
  - {id: decade, doc: the 1960s, regex: "'?\\d+0'?s", tag: NOUN+NNS, feats: {Number: Ptan}}
  - {id: ordinal, doc: the 21st century, regex: '\d+(st|nd|rd|th)', tag: [ADJ+JJ, NOUN+NN], feats: {NumForm: Combi, NumType: Ord}}
  - {id: currency, regex: '\p{Sc}+', tag: SYM+$}
  - {id: emoticon, regex: '[:;=][-^]?[()dp]+|\p{Extended_Pictographic}.*', tag: SYM+NFP}
  - {id: sentence-end, regex: '[.?!]*[?!][.?!]*', tag: PUNCT+.}

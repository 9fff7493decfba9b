# Rules for nouns and verbs, many of which share a form: அணை is "a dam" and "embrace!", and
# வரும் is "will come" and "that comes".
rules:
  - id: imperative-ends-its-clause
    doc: A bare verb root is a command only at the end of a clause.
    target: {morpheme: IMP}
    unless: [{at: 1, any: [{upos: PUNCT}, {is: quotative}]}, {at: 1, edge: true}]
    remove: {morpheme: IMP}
    examples: [புதிய அணை/NOUN கட்டினார்கள் .]
  - id: future-ends-its-clause
    doc: A form in உம் is finite before a full stop or a quotative.
    target: {morpheme: REL, suffix: ும்}
    if: [{at: 1, any: [{is: stop}, {is: quotative}]}]
    remove: {morpheme: REL}
    examples: [நாளை மழை பெய்யும்/VERB .]
  - id: participle-before-its-noun
    doc: Before a noun or a subordinator it is the relative participle.
    target: {morpheme: REL, suffix: ும், known: true}
    if: [{at: 1, any: [{is: nominal}, {class: subordinator}, {upos: [ADJ, NUM]}]}]
    unless: [{at: 1, is: quotative}]
    select: {morpheme: REL}
    examples: [மழை பெய்யும்/ADJ நேரம் இது .]
  - id: participle-is-no-infinitive
    doc: A form that can be both, such as பெற்ற or உள்ள, is a participle before a noun.
    target: {morpheme: REL}
    if: [{at: 1, none: {upos: [VERB, AUX]}}]
    remove: {morpheme: INF}
    examples: [ஊரில் உள்ள/ADJ கோயில் பழையது .]
  - id: infinitive-before-auxiliary
    doc: Before an auxiliary, a form that can be an infinitive is one.
    target: {morpheme: INF}
    if: [{at: 1, lemma: [படு, வேண்டு, மாட்டு]}]
    select: {morpheme: INF}
    examples: [சட்டம் மாற்றப்/VERB பட்டது .]
  - id: verbal-participle-before-auxiliary
    doc: A bound form before உள் or இரு is a verb.
    target: {morpheme: CVB, suffix: ்}
    if: [{at: 1, lemma: [உள், இரு], upos: [VERB, AUX, ADJ]}]
    select: {morpheme: CVB}
    examples: [அவர் அதை எழுதிய்/VERB உள்ளார் .]
  - id: noun-before-light-verb
    doc: A word that can be a noun is one before செய் "do".
    target: {upos: NOUN}
    if: [{at: 1, lemma: செய்}]
    remove: {upos: VERB}
    examples: [அவர் உதவி/NOUN செய்தார் .]

# Base phrases, in the manner of the CoNLL-2000 task: [NP The old dog] [VP has slept] [PP in]
# [NP the barn]. Chunks do not nest, so a PP is its preposition. See docs/chunking.md.

sets:
  noun-like: {any: [{upos: [NOUN, PROPN, NUM]}, {tag: [SYM+NN, SYM+$]}]}
  noun-opener: {any: [{upos: DET}, {xpos: [PRP$, WP$, POS]}]}
  before-noun: {any: [{upos: [ADJ, NUM, ADV]}, {xpos: [HYPH, VBN, VBG, $]}]}
  group-verb: {feats: {VerbRole: [main, auxiliary, copula]}}
  in-group: {any: [{upos: ADV}, {tag: PART+RB}]}

# Does a word start a chunk? The first entry that fits says; where none does, it starts one.
boundaries:
  - id: hyphenated
    doc: Words joined by a hyphen stay together.
    target: {xpos: HYPH}
    if: [{at: -1, not: {upos: PUNCT}}, {at: 1, not: {upos: PUNCT}}]
    chunk: continues
  - id: after-hyphen
    if: [{at: -1, xpos: HYPH}, {at: -2, not: {upos: PUNCT}}]
    target: {not: {upos: PUNCT}}
    chunk: continues
  - id: time-word
    doc: These say when, and are no part of the noun phrase before them.
    target: {form: [yesterday, today, tomorrow, tonight]}
    if: [{at: -1, upos: [NOUN, PROPN]}]
    chunk: starts
    examples: ['[NP I] [VP lost] [NP my keys] [NP yesterday]']
  - id: adjective-as-noun
    target: {upos: ADJ}
    if: [{at: -1, form: the}]
    chunk: continues
    examples: ['[NP He] [VP is] [NP the best]']
  - id: after-determiner
    doc: All from a determiner to its noun is one chunk, participles included.
    target: {any: [{is: noun-like}, {is: before-noun}]}
    if:
      - {scan: left, over: {is: before-noun}, find: {is: noun-opener}}
      - {at: 0, scan: right, over: {is: before-noun}, find: {is: noun-like}}
    chunk: continues
    examples: ['[NP The very old dog] [VP barked]', "[NP Anna] [NP 's broken watch] [VP stopped]"]
  - id: after-predeterminer
    target: {is: noun-opener}
    if: [{at: -1, xpos: PDT}]
    chunk: continues
    examples: ['[NP All the children] [VP were sleeping]']
  - id: verb-group
    doc: Auxiliaries, to and the adverbs between them belong with their verb.
    target: {any: [{is: group-verb}, {is: in-group}]}
    if:
      - {scan: left, over: {is: in-group}, find: {any: [{feats: {VerbRole: auxiliary}}, {xpos: TO}]}}
      - {at: 0, scan: right, over: {is: in-group}, find: {is: group-verb}}
    chunk: continues
    examples: ['[NP She] [VP has not yet answered]']
  - id: infinitive
    doc: An infinitive right after a verb goes on with its chunk.
    target: {xpos: TO}
    if: [{at: -1, feats: {VerbRole: main}}]
    chunk: continues
    doubtful: true
    examples: ['[NP We] [VP want to leave]']
  - id: modified-noun
    doc: Adjectives, numerals and nouns go with the noun after them.
    target: {is: noun-like}
    if: [{at: -1, any: [{is: noun-like}, {upos: ADJ}]}]
    chunk: continues
    doubtful: true
    examples: ['[NP Two red apples] [VP fell] [PP on] [NP the kitchen floor]']
  - id: second-adjective
    target: {upos: ADJ}
    if:
      - {at: -1, any: [{upos: [ADJ, NUM]}, {form: [very, more, most, quite, too, so]}]}
      - {scan: right, over: {upos: ADJ}, find: {is: noun-like}}
    chunk: continues
    doubtful: true
  - id: compound-preposition
    target: {form: [of, to], upos: ADP}
    if: [{at: -1, form: [because, instead, out, according, due]}]
    chunk: continues
    examples: ['[NP He] [VP ran] [PP out of] [NP the house]']

# A chunk's head is the last of its words that fit the earliest entry, and the entry gives the label.
# Words that fit none, such as conjunctions and punctuation, belong to no chunk.
phrases:
  - {id: noun, target: {any: [{upos: [NOUN, PROPN]}, {tag: SYM+NN}]}, label: NP}
  - {id: pronoun, target: {upos: [PRON, NUM]}, label: NP}
  - {id: stand-in, target: {upos: ADJ}, if: [{at: -1, form: the}], label: NP}
  - {id: preposition, target: {tag: ADP+IN}, label: PP}
  - {id: verb, target: {feats: {VerbRole: [main, copula]}}, label: VP}
  - {id: auxiliary, target: {is: group-verb}, label: VP}

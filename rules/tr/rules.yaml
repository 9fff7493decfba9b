sets:
  nominal: {upos: [NOUN, PROPN, ADJ, PRON, NUM]}
  clause-end: {any: [{upos: PUNCT}, {lemma: mi}]}
rules:
  - id: copula-last
    doc: A word is a nominal with a copula only if it can be nothing else. boyanmış is "painted" before it is "was your paint".
    remove: {morpheme: COP}
    examples: [Duvarlar sarıya boyanmış/VERB .]
  - id: names-have-capitals
    doc: deniz is the sea, and Deniz may be a girl.
    target: {shape: plain}
    remove: {upos: PROPN}
    examples: [Bugün deniz/NOUN çok sakin .]

# Adjectives and adverbs that are compared irregularly.
words:
  - {lemmas: good, paradigm: adjective, forms: [better:CMP, best:SUP], open: true}
  - {lemmas: bad, paradigm: adjective, forms: [worse:CMP, worst:SUP], open: true}
  - {lemmas: far, paradigm: adjective, forms: [farther:CMP, farthest:SUP], open: true}
  - {lemmas: more less, tag: [ADJ+JJR, ADV+RBR], feats: {Degree: Cmp}, open: true}
  - {lemmas: most least, tag: [ADJ+JJS, ADV+RBS], feats: {Degree: Sup}, open: true}
  - {lemmas: well, forms: better, tag: ADV+RBR, feats: {Degree: Cmp}, open: true}
  - {lemmas: well, forms: best, tag: ADV+RBS, feats: {Degree: Sup}, open: true}

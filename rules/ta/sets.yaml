# Kinds of word that the rules speak of.
sets:
  nominal: {upos: [NOUN, PROPN, PRON]}
  stop: {form: ['.', '?', '!']}
  quotative: {lemma: என்}
  # What an auxiliary can follow.
  non-finite: {morpheme: [INF, CVB]}

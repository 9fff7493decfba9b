# Kinds of word that the rules speak of.
sets:
  noun: {upos: [NOUN, PROPN]}
  modifier: {any: [{upos: [ADJ, NUM]}, {form: [एक, एका, च, ही]}]}
  # What a postposition can follow: an oblique stem, or the च्या that links the two.
  oblique: {feats: {Case: Abs}}
  demonstrative: {class: demonstrative}
  # Verbs that report speech or thought.
  reporting: {lemma: [म्हणणे, सांगणे, विचारणे, बोलणे, वाटणे, ऐकणे, समजणे, कळणे, दिसणे, ठरवणे, मानणे]}

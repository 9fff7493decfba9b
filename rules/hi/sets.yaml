# Named lists and tests that the rules share.

sets:
  case-markers: [ने, को, में, से, का, की, के, तक]
  genitives: [का, की, के]
  emphasis: [ही, भी, तो]
  negation: [नहीं, न, ना, मत]
  stops: ['।', '॥', '?', '!', '.', '|']
  pauses: ['।', '॥', '?', '!', '.', '|', ',', ';', ':', '-', '–', '—', '"', '“', '”']

  sentence-start: {any: [{form: ['"', '“', '‘']}, {form: $stops}]}
  nominal: {upos: [NOUN, PROPN]}
  verbal: {upos: [VERB, AUX]}
  modifier: {any: [{upos: [ADJ, NUM]}, {xpos: [QF, INTF]}]}
  possessive: {upos: PRON, feats: {Poss: Yes}}
  tense-marker: {lemma: [है, था]}
  finite: {upos: [VERB, AUX], feats: {VerbForm: Fin}}

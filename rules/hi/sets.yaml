# Named lists and tests that the rules share.

sets:
  case-markers: [ने, को, में, से, का, की, के, तक]
  genitives: [का, की, के]
  emphasis: [ही, भी, तो]
  negation: [नहीं, न, ना, मत]
  verbs: [transitive, intransitive, performance]   # the classes of all listed verbs
  nouns: [person, animal, body, food, place, nature, thing, time, unit, act, abstract]
  plural-address: [लोग, सब, दोनों, तीनों]
  auxiliaries: [है, था, चाहिए, वाला, होना, जाना, रहना, सकना, पाना, चुकना, देना, लेना, पड़ना, लगना, रखना,
                करना, आना, चलना, बनना]
  dashes: ['-', '–', '—', ':']
  stops: ['।', '॥', '?', '!', '.', '|']
  pauses: ['।', '॥', '?', '!', '.', '|', ',', ';', ':', '-', '–', '—', '"', '“', '”']

  clause-end: {any: [{form: $pauses}, {usual: SCONJ}, {form: [लेकिन, मगर, है, हैं, हूँ, था, थी, थे, थीं]}]}
  nominal: {upos: [NOUN, PROPN]}
  verbal: {upos: [VERB, AUX]}
  modifier: {any: [{upos: [ADJ, NUM]}, {xpos: [QF, INTF]}]}
  possessive: {upos: PRON, feats: {Poss: Yes}}
  tense-marker: {lemma: [है, था]}
  in-verb-group: {upos: [AUX, PART]}
  group-end: {any: [{form: $pauses}, {upos: [CCONJ, SCONJ]}]}
  personless: {any: [{morpheme: [IPFV, PFV, PST]}, {upos: VERB, morpheme: STEM}]}
  name-like: {any: [{upos: PROPN}, {known: false}, {class: [loanword, title]}, {form: ["'", ‘, ’, '-', (]}]}

# Tamil, in the tags and features of the UD Tamil-TTB treebank. See docs/marathi-tamil.md.
pack:
  name: Tamil
  script: Tamil
  backoff: crf
  data: UD Tamil-TTB, by Loganathan Ramasamy, converted to UD by Daniel Zeman
  licence: CC BY-NC-SA 3.0

# An XPOS has nine places: class, subclass, case, tense, person, number, gender, voice, polarity.
# Inflected words are given a UPOS and features, from which their XPOS follows. Training adds the
# two hundred tags that are not listed here.
tags:
  NOUN+NNN-3SN--: common noun (வீடு)
  PROPN+NEN-3SN--: name or loanword (மதுரை, பஸ்)
  PROPN+NO--3SN--: stem of a noun, before another noun (மாநில அரசு)
  PRON+RpN-3SN--: pronoun (அது)
  DET+DD-------: demonstrative (இந்த)
  DET+QQ-------: word of quantity or degree (மிக)
  ADJ+JJ-------: adjective (புதிய)
  ADJ+Jd-D----A: relative participle (வந்த)
  ADJ+Uy-------: ordinal (மூன்றாவது)
  NUM+Ux-------: number in words (மூன்று)
  NUM+U=-------: number in digits
  VERB+Vt-T---AA: main verb (வந்து)
  AUX+VR-T3SNAA: auxiliary (வந்த் உள்ளது)
  ADV+AA-------: adverb (இன்று)
  ADP+PP-------: postposition (மீது)
  CCONJ+CC-------: conjunction (மற்றும்)
  PART+Tv-------: '"also, and" (உம்)'
  PART+Tg-------: particle that makes an adverb or adjective (ஆக, ஆன)
  PART+Tt-T----A: quotative (என்று)
  PART+Td-D----A: quotative before a noun (என்ற)
  PART+Tn-------: particle after a relative participle (போது)
  PART+Tq-------: emphatic (தான்)
  PART+Tk-------: intensive (ஏ)
  PART+To-------: '"or" (ஓ)'
  PART+Tl-------: '"at least, as follows" (ஆவது)'
  PART+Tm-------: '"only" (மட்டுமே)'
  INTJ+II-------: interjection (ஐயோ)
  PUNCT+Z#-------: full stop
  PUNCT+Z:-------: other punctuation

features:
  Case: [Nom, Acc, Dat, Gen, Loc, Ins, Com, Abl]
  Number: [Sing, Plur]
  Person: [1, 2, 3]
  Gender: [Masc, Fem, Com, Neut]
  Animacy: [Anim]
  Polite: [Form]
  Tense: [Past, Pres, Fut]
  Aspect: [Perf, Prog]
  Mood: [Ind, Imp, Cnd, Nec, Pot]
  VerbForm: [Fin, Part, Inf, Ger]
  Voice: [Act, Pass]
  Polarity: [Pos, Neg]
  PronType: [Prs, Int, Ind]
  Reflex: [Yes]
  NumType: [Card, Ord]
  NumForm: [Digit]
  AdpType: [Post]
  PunctType: [Peri, Comm]

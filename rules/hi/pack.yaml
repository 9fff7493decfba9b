# Hindi, in the tags and features of the Hindi Dependency Treebank (HDTB). See docs/hindi.md.
pack:
  name: Hindi
  script: Devanagari
  backoff: crf
  data: >-
    UD Hindi-HDTB, by IIIT Hyderabad and the Hindi/Urdu Treebank Project,
    converted to UD by Riyaz Ahmad Bhat and Daniel Zeman
  licence: CC BY-NC-SA 4.0
  # Annotators' marks: a joining hyphen, numbered quotes, and a word with a danda stuck to it.
  noise: '-JOIN|NULL|[''"]\d+|.+।.*'

# An XPOS that ends in C marks a word of a compound other than its last.
tags:
  NOUN+NN: common noun (लड़का)
  NOUN+NNC: common noun inside a compound (रेल मंत्री)
  NOUN+RDP: repeated noun (घर - घर)
  NOUN+NSTC: noun of place or time inside a compound (आस - पास)
  PROPN+NNP: name, or the last word of one (गंगा)
  PROPN+NNPC: word of a name before its last (लाल किला)
  PRON+PRP: pronoun, or pronominal adverb (वह, मेरा, यहाँ)
  PRON+WQ: question word (कौन, कब)
  PRON+PRPC: pronoun inside a compound (एक दूसरे)
  PRON+RDP: repeated pronoun (अपना - अपना)
  PRON+DEM: demonstrative without its noun
  DET+DEM: demonstrative (वह लड़का)
  DET+QF: quantifier (कुछ लोग)
  DET+WQ: question word before a noun (किस दिन)
  DET+QFC: quantifier inside a compound (ढेर सारे)
  DET+RDP: repeated quantifier (कई - कई)
  ADJ+JJ: adjective (अच्छा)
  ADJ+QO: ordinal (तीसरा)
  ADJ+JJC: adjective inside a compound (गैर सरकारी)
  ADJ+RDP: repeated adjective (छोटे - छोटे)
  ADJ+QF: quantifier that stands as an adjective (इतना)
  NUM+QC: cardinal (तीन)
  NUM+QCC: cardinal inside a compound (तीन सौ)
  NUM+RDP: repeated cardinal (एक - एक)
  VERB+VM: main verb (गाता है)
  VERB+RDP: repeated verb (चलते - चलते)
  AUX+VAUX: auxiliary (गा रहा है)
  AUX+VM: copula (अच्छा है)
  ADV+RB: adverb (धीरे)
  ADV+NST: noun of place or time, as an adverb (बाहर आओ)
  ADV+INTF: intensifier (बहुत अच्छा)
  ADV+RDP: repeated adverb (धीरे - धीरे)
  ADV+RBC: adverb inside a compound (रंगे हाथ)
  ADP+PSP: postposition (में, के लिए)
  ADP+NST: noun of place or time, as a postposition (घर के बाहर)
  CCONJ+CC: coordinating conjunction (और)
  CCONJ+CCC: coordinating conjunction inside a compound
  SCONJ+CC: subordinating conjunction (कि)
  SCONJ+CCC: subordinating conjunction inside a compound (जैसा कि)
  PART+RP: particle (ही, भी)
  PART+NEG: negation (नहीं)
  INTJ+INJ: interjection (अरे)
  PUNCT+SYM: punctuation or symbol
  X+UNK: foreign or unclassed word
  X+RDP: other repeated word
  X+INTF: other intensifier (बड़ा अच्छा)

features:
  Gender: [Masc, Fem]
  Number: [Sing, Plur]
  Person: [1, 2, 3]
  Case: [Nom, Acc, Voc]       # Nom is the direct case and Acc the oblique, as in the treebank
  Polite: [Form]
  Tense: [Pres, Past, Fut]
  Aspect: [Imp, Perf, Prog]
  Mood: [Ind, Sub, Imp, Nec, Pot]
  VerbForm: [Fin, Part, Inf, Conv]
  Voice: [Act, Pass]
  PronType: [Prs, Dem, Rel, Int, Ind, Tot]
  Poss: [Yes]
  NumType: [Card, Ord]
  Polarity: [Neg]

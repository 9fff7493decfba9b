# English, with the Penn Treebank's tags as XPOS, as the English Web Treebank uses them.
pack:
  name: English
  script: Latin
  backoff: crf
  data: UD English-EWT 2.16 (Silveira, Dozat, de Marneffe, Bowman, Connor, Bauer and Manning)
  licence: CC BY-SA 4.0
  # Web and mail addresses are known by their shape.
  noise: '(https?:|www\.|mailto:).*|.+@.+'

tags:
  NOUN+NN: noun, singular or mass
  NOUN+NNS: noun, plural
  NOUN+FW: foreign word used as a noun (etc.)
  PROPN+NNP: name, singular
  PROPN+NNPS: name, plural
  PROPN+ADD: web or mail address
  VERB+VB: verb, base form
  VERB+VBP: verb, present, not third person singular
  VERB+VBZ: verb, present, third person singular
  VERB+VBD: verb, past
  VERB+VBN: verb, past participle
  VERB+VBG: verb, gerund or present participle
  AUX+MD: modal (can, will)
  AUX+VB: auxiliary or copula, base form
  AUX+VBP: auxiliary or copula, present, not third person singular
  AUX+VBZ: auxiliary or copula, present, third person singular
  AUX+VBD: auxiliary or copula, past
  AUX+VBN: auxiliary or copula, past participle
  AUX+VBG: auxiliary or copula, present participle
  ADJ+JJ: adjective
  ADJ+JJR: adjective, comparative
  ADJ+JJS: adjective, superlative
  ADJ+NNP: adjective inside a name (New York)
  ADV+RB: adverb
  ADV+RBR: adverb, comparative
  ADV+RBS: adverb, superlative
  ADV+WRB: wh-adverb (where)
  PRON+PRP: personal pronoun
  PRON+PRP$: possessive pronoun before a noun (my)
  PRON+DT: demonstrative without its noun
  PRON+NN: indefinite pronoun (someone)
  PRON+WP: wh-pronoun (who)
  PRON+WP$: whose
  PRON+WDT: relative which or that
  PRON+EX: existential there
  DET+DT: determiner
  DET+PDT: predeterminer (all the)
  DET+WDT: wh-determiner (which book)
  NUM+CD: cardinal number
  NUM+LS: list marker
  ADP+IN: preposition
  ADP+RP: particle of a phrasal verb (give up)
  SCONJ+IN: subordinating conjunction, or a preposition before a clause
  CCONJ+CC: coordinating conjunction
  PART+TO: infinitive to
  PART+RB: not
  PART+POS: possessive ending
  INTJ+UH: interjection
  SYM+SYM: symbol
  SYM+$: currency sign
  SYM+NN: symbol read as a noun (%)
  SYM+NFP: emoticon or ornament
  PUNCT+.: end of a sentence
  PUNCT+,: comma, or a mark that does its work
  'PUNCT+:': colon or dash
  PUNCT+HYPH: hyphen
  PUNCT+-LRB-: opening bracket
  PUNCT+-RRB-: closing bracket
  PUNCT+``: opening quotation mark
  PUNCT+'': closing quotation mark
  PUNCT+NFP: other punctuation
  X+FW: foreign word

features:
  Case: [Nom, Acc, Gen]
  Definite: [Def, Ind]
  Degree: [Pos, Cmp, Sup]
  Gender: [Masc, Fem, Neut]
  Mood: [Ind, Imp, Sub]
  Number: [Sing, Plur, Ptan]
  NumForm: [Word, Digit, Combi]
  NumType: [Card, Ord, Mult, Frac]
  Person: [1, 2, 3]
  Polarity: [Pos, Neg]
  Poss: [Yes]
  PronType: [Prs, Art, Dem, Int, Rel, Ind, Tot, Neg]
  Reflex: [Yes]
  Tense: [Pres, Past, Fut]
  VerbForm: [Fin, Inf, Part, Ger]
  Voice: [Act, Pass]
  Aspect: [Perf, Prog]

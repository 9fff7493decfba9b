# Marathi, in the tags and features of the UD Marathi-UFAL treebank. See docs/marathi-tamil.md.
pack:
  name: Marathi
  script: Devanagari
  backoff: crf
  data: UD Marathi-UFAL, by Vinit Ravishankar
  licence: CC BY-SA 4.0

tags:
  NOUN: common noun (घर)
  PROPN: name (पुणे)
  PRON: pronoun (मी, तो, कोण)
  DET: demonstrative or article (ते घर, एक घर)
  ADJ: adjective, or quantifier that inflects like one (मोठा, सगळा)
  NUM: number (तीन)
  VERB: main verb (गातो)
  AUX: auxiliary or copula (आहे, नाही, शकतो)
  ADV: adverb or question particle (आता, का)
  ADP: postposition, split off its noun (घरा समोर)
  CCONJ: coordinating conjunction (आणि)
  SCONJ: subordinating conjunction (की)
  PART: clitic (च, ही), or the च्या that links a postposition
  INTJ: interjection (अरे)
  PUNCT: punctuation
  SYM: symbol (₹)
  X: foreign or unclassed word

features:
  Gender: [Masc, Fem, Neut]
  Number: [Sing, Plur]
  Person: [1, 2, 3]
  Case: [Nom, Acc, Abs, Dat, Erg, Ins, Loc, Com, Abl, Voc]   # Abs is the oblique stem (सामान्यरूप)
  Tense: [Pres, Past, Fut]
  Aspect: [Imp, Perf, Prog, Hab, Prosp]
  Mood: [Ind, Imp, Sub, Des, Nec, Pot]
  VerbForm: [Fin, Part, Inf, Conv, Sup]
  InfForm: [Dict, Incp]
  Voice: [Act, Pass]
  Polarity: [Pos, Neg]
  PronType: [Prs, Dem, Rel, Int, Ind, Tot, Rcp]
  Deixis: [Prox, Remt]
  Clusivity: [In]

# Turkish, tagged as in the IMST treebank.
#
# The treebank writes the copula (öğrenci + ydi), -ki (evde + ki) and some derivational suffixes
# (önem + li) as words of their own. The morphology knows these words both whole and in parts.
pack:
  name: Turkish
  script: Latin
  backoff: crf
  data: UD Turkish-IMST 2.16 (Sulubacak, Gökırmak, Tyers, Çöltekin, Nivre and Eryiğit)
  licence: CC BY-NC-SA 4.0
  # Where the treebank split a word badly, it left a placeholder for one part.
  noise: '^_$'

tags:
  NOUN+Noun: common noun
  NOUN+Abr: abbreviation (TBMM)
  PROPN+Prop: name
  VERB+Verb: verb, with its participles, converbs and verbal nouns
  ADJ+Adj: adjective
  ADJ+NAdj: adjective used as a noun or predicate (gençler, içinde)
  ADV+Adverb: adverb
  PRON+Pers: personal pronoun
  PRON+Demons: demonstrative pronoun
  PRON+Ques: interrogative pronoun
  PRON+Reflex: reflexive pronoun
  PRON+Quant: indefinite or reciprocal pronoun
  DET+Det: determiner
  DET+ANum: the indefinite article bir
  NUM+ANum: numeral before a noun
  NUM+NNum: numeral used as a noun
  ADP+PCNom: postposition after a bare noun
  ADP+PCDat: postposition after a dative
  ADP+PCAbl: postposition after an ablative
  ADP+PCIns: postposition after an instrumental
  ADP+PCAcc: postposition after an accusative
  ADP+Rel: the relational suffix -ki
  ADP+With: the suffix -li, "with"
  ADP+Without: the suffix -siz, "without"
  ADP+Ness: the suffix -lik
  ADP+Ly: the suffix -ce, which makes an adverb
  ADP+Agt: the suffix -ici, which makes an agent
  ADP+Since: the suffix -dir, "for" a time
  AUX+Zero: the copula as a suffix
  AUX+Ques: the question particle
  AUX+Neg: the negative copula değil
  AUX+Aux: the copula as a word (idi, imiş)
  CCONJ+Conj: conjunction or connective particle
  INTJ+Interj: interjection
  X+Dup: half of a reduplication (apar topar)
  PUNCT+Punc: punctuation

features:
  Abbr: [Yes]
  Aspect: [Perf, Prog, Hab, Prosp, Rapid, Dur]
  Case: [Nom, Acc, Dat, Loc, Abl, Gen, Ins, Equ]
  Echo: [Rdp]
  Evident: [Nfh]
  Mood: [Ind, Imp, Opt, Des, Cnd, Nec, Pot, Gen]
  Number: [Sing, Plur]
  Number[psor]: [Sing, Plur]
  NumType: [Card, Ord, Dist]
  Person: [1, 2, 3]
  Person[psor]: [1, 2, 3]
  Polarity: [Pos, Neg]
  Polite: [Infm, Form]
  PronType: [Prs, Dem, Ind]
  Reflex: [Yes]
  Tense: [Pres, Past, Fut, Pqp]
  VerbForm: [Part, Conv, Vnoun]
  Voice: [Pass, Cau, CauPass]

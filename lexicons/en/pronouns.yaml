words:
  # Personal pronouns. An object form has the subject form as its lemma.
  - {lemmas: I, tag: PRON+PRP, feats: {Case: Nom, Number: Sing, Person: 1, PronType: Prs}, class: subject, open: true}
  - {lemmas: we, tag: PRON+PRP, feats: {Case: Nom, Number: Plur, Person: 1, PronType: Prs}, class: subject}
  - {lemmas: you, tag: PRON+PRP, feats: {Case: Nom, Person: 2, PronType: Prs}, open: true}
  - {lemmas: he, tag: PRON+PRP, feats: {Case: Nom, Gender: Masc, Number: Sing, Person: 3, PronType: Prs}, class: subject}
  - {lemmas: she, tag: PRON+PRP, feats: {Case: Nom, Gender: Fem, Number: Sing, Person: 3, PronType: Prs}, class: subject}
  - {lemmas: it, tag: PRON+PRP, feats: {Case: Nom, Gender: Neut, Number: Sing, Person: 3, PronType: Prs}, open: true}
  - {lemmas: they, tag: PRON+PRP, feats: {Case: Nom, Number: Plur, Person: 3, PronType: Prs}, class: subject}
  - {lemmas: I, forms: me, tag: PRON+PRP, feats: {Case: Acc, Number: Sing, Person: 1, PronType: Prs}, open: true}
  - {lemmas: we, forms: us, tag: PRON+PRP, feats: {Case: Acc, Number: Plur, Person: 1, PronType: Prs}, open: true}
  - {lemmas: you, tag: PRON+PRP, feats: {Case: Acc, Person: 2, PronType: Prs}, open: true}
  - {lemmas: he, forms: him, tag: PRON+PRP, feats: {Case: Acc, Gender: Masc, Number: Sing, Person: 3, PronType: Prs}}
  - {lemmas: she, forms: her, tag: PRON+PRP, feats: {Case: Acc, Gender: Fem, Number: Sing, Person: 3, PronType: Prs}}
  - {lemmas: it, tag: PRON+PRP, feats: {Case: Acc, Gender: Neut, Number: Sing, Person: 3, PronType: Prs}, open: true}
  - {lemmas: they, forms: them, tag: PRON+PRP, feats: {Case: Acc, Number: Plur, Person: 3, PronType: Prs}}

  # Possessives before a noun
  - {lemmas: my, tag: PRON+PRP$, feats: {Case: Gen, Number: Sing, Person: 1, Poss: Yes, PronType: Prs}, open: true}
  - {lemmas: our, tag: PRON+PRP$, feats: {Case: Gen, Number: Plur, Person: 1, Poss: Yes, PronType: Prs}}
  - {lemmas: your, tag: PRON+PRP$, feats: {Case: Gen, Person: 2, Poss: Yes, PronType: Prs}}
  - {lemmas: his, tag: [PRON+PRP$, PRON+PRP], feats: {Case: Gen, Gender: Masc, Number: Sing, Person: 3, Poss: Yes, PronType: Prs}}
  - {lemmas: her, tag: PRON+PRP$, feats: {Case: Gen, Gender: Fem, Number: Sing, Person: 3, Poss: Yes, PronType: Prs}}
  - {lemmas: its, tag: PRON+PRP$, feats: {Case: Gen, Gender: Neut, Number: Sing, Person: 3, Poss: Yes, PronType: Prs}}
  - {lemmas: their, tag: PRON+PRP$, feats: {Case: Gen, Number: Plur, Person: 3, Poss: Yes, PronType: Prs}}

  # Possessives that stand alone
  - {lemmas: my, forms: mine, tag: PRON+PRP, feats: {Number: Sing, Person: 1, Poss: Yes, PronType: Prs}, open: true}
  - {lemmas: our, forms: ours, tag: PRON+PRP, feats: {Number: Plur, Person: 1, Poss: Yes, PronType: Prs}}
  - {lemmas: your, forms: yours, tag: PRON+PRP, feats: {Person: 2, Poss: Yes, PronType: Prs}}
  - {lemmas: her, forms: hers, tag: PRON+PRP, feats: {Gender: Fem, Number: Sing, Person: 3, Poss: Yes, PronType: Prs}}
  - {lemmas: their, forms: theirs, tag: PRON+PRP, feats: {Number: Plur, Person: 3, Poss: Yes, PronType: Prs}}

  # Reflexives
  - {lemmas: myself, tag: PRON+PRP, feats: {Case: Acc, Number: Sing, Person: 1, PronType: Prs, Reflex: Yes}}
  - {lemmas: ourselves, tag: PRON+PRP, feats: {Case: Acc, Number: Plur, Person: 1, PronType: Prs, Reflex: Yes}}
  - {lemmas: yourself, tag: PRON+PRP, feats: {Case: Acc, Number: Sing, Person: 2, PronType: Prs, Reflex: Yes}}
  - {lemmas: yourselves, tag: PRON+PRP, feats: {Case: Acc, Number: Plur, Person: 2, PronType: Prs, Reflex: Yes}}
  - {lemmas: himself, tag: PRON+PRP, feats: {Case: Acc, Gender: Masc, Number: Sing, Person: 3, PronType: Prs, Reflex: Yes}}
  - {lemmas: herself, tag: PRON+PRP, feats: {Case: Acc, Gender: Fem, Number: Sing, Person: 3, PronType: Prs, Reflex: Yes}}
  - {lemmas: itself, tag: PRON+PRP, feats: {Case: Acc, Gender: Neut, Number: Sing, Person: 3, PronType: Prs, Reflex: Yes}}
  - {lemmas: oneself, tag: PRON+PRP, feats: {Case: Acc, Number: Sing, Person: 3, PronType: Prs, Reflex: Yes}}
  - {lemmas: themselves, tag: PRON+PRP, feats: {Case: Acc, Number: Plur, Person: 3, PronType: Prs, Reflex: Yes}}

  # Indefinites
  - {lemmas: someone somebody something anyone anybody anything, tag: PRON+NN, feats: {Number: Sing, PronType: Ind}}
  - {lemmas: everyone everybody everything, tag: PRON+NN, feats: {Number: Sing, PronType: Tot}}
  - {lemmas: nobody nothing, tag: PRON+NN, feats: {Number: Sing, PronType: Neg}}
  - {lemmas: none, tag: PRON+NN, feats: {PronType: Neg}}
  - {lemmas: there, tag: PRON+EX, open: true}

  # Demonstratives
  - {lemmas: this that, tag: [DET+DT, PRON+DT], feats: {Number: Sing, PronType: Dem}, open: true}
  - {lemmas: this, forms: these, tag: [DET+DT, PRON+DT], feats: {Number: Plur, PronType: Dem}}
  - {lemmas: that, forms: those, tag: [DET+DT, PRON+DT], feats: {Number: Plur, PronType: Dem}}

  # Interrogatives and relatives
  - {lemmas: who whom what whoever whomever whatever, tag: PRON+WP, feats: {PronType: Int}, open: true}
  - {lemmas: who whom what whoever whomever whatever, tag: PRON+WP, feats: {PronType: Rel}, open: true}
  - {lemmas: which that whichever, tag: PRON+WDT, feats: {PronType: Rel}, open: true}
  - {lemmas: which what whichever whatever, tag: DET+WDT, feats: {PronType: Int}, open: true}
  - {lemmas: whose, tag: PRON+WP$, feats: {Poss: Yes, PronType: Rel}}
  - {lemmas: when where why how whenever wherever whereby wherein whence, tag: ADV+WRB, feats: {PronType: Int}, open: true}

  # Articles and quantifiers
  - {lemmas: the, tag: DET+DT, feats: {Definite: Def, PronType: Art}, class: article}
  - {lemmas: a, forms: [a, an], tag: DET+DT, feats: {Definite: Ind, PronType: Art}, class: article, open: true}
  - {lemmas: some any another either, tag: DET+DT, feats: {PronType: Ind}, open: true}
  - {lemmas: all both each every, tag: DET+DT, feats: {PronType: Tot}, open: true}
  - {lemmas: no neither, tag: DET+DT, feats: {PronType: Neg}, open: true}
  - {lemmas: all both, tag: DET+PDT, feats: {PronType: Tot}, open: true}
  - {lemmas: such quite half, tag: DET+PDT, feats: {PronType: Ind}, open: true}

words:
  # Prepositions
  - tag: ADP+IN
    class: preposition
    open: true
    lemmas: >
      aboard about above across after against along alongside amid amidst among amongst around as at atop before
      behind below beneath beside besides between beyond by despite down during except for from in inside into like
      near notwithstanding of off on onto out outside over past per since than through throughout till to toward
      towards under underneath unlike until unto up upon versus via with within without
  - {doc: Particles of phrasal verbs., tag: ADP+RP, open: true, lemmas: up down in out on off over around away through}

  # Conjunctions
  - {tag: CCONJ+CC, open: true, lemmas: and or but nor yet plus both either neither &}
  - tag: SCONJ+IN
    class: subordinator
    open: true
    lemmas: that if whether because although though unless while whilst whereas lest albeit once so
  - doc: A preposition counts as a conjunction before a clause (by working, after we left).
    tag: SCONJ+IN
    open: true
    lemmas: about after as at before besides by despite except for from in into like of on since than till until upon with without

  # Particles
  - {lemmas: to, tag: PART+TO, open: true}
  - {lemmas: not, forms: [not, "n't", nt], tag: PART+RB, feats: {Polarity: Neg}, open: true}
  - {lemmas: "'s", forms: ["'s", "'"], tag: PART+POS, open: true}

  # Interjections
  - {lemmas: yes yeah yep yup, tag: INTJ+UH, feats: {Polarity: Pos}, open: true}
  - {lemmas: no nope nah, tag: INTJ+UH, feats: {Polarity: Neg}, open: true}
  - tag: INTJ+UH
    open: true
    lemmas: >
      ah aha ahem alas amen argh aw boo bravo bye eh er gee goodbye gosh ha haha hello hey hi hm hmm hooray huh
      hurrah lol oh ok okay omg ooh oops ouch ow phew please shh ugh uh um whoa whoops wow yay yikes yuck yum

# Rules that run once the tags are chosen, and pick a word's lemma and features.

rules:
  # ---- Case ----
  - id: oblique-before-postposition
    doc: A noun before a postposition is oblique.
    when: after
    target: {upos: [NOUN, PROPN, PRON]}
    if:
      - {scan: right, over: {form: [ही, भी, जी]}, find: {tag: ADP+PSP}}
    select: {feats: {Case: Acc}}
    examples: [लड़के/NOUN/Case=Acc ने पूछा]
  - id: missing-dot
    doc: So is one that looks like a vocative because the dot of ों was left out.
    when: after
    target: {morpheme: VOC}
    if:
      - {at: 1, upos: ADP}
    set: {Case: Acc}
    examples: [बच्चो/NOUN/Case=Acc को बुलाओ]

  # ---- One verb's participle is another's stem: बना from बनना or बनाना ----
  - id: participle-ends-clause
    doc: A bare stem needs an auxiliary after it, and है is not one that it takes.
    when: after
    target: {is: verbal, morpheme: PFV}
    if:
      - {at: 1, any: [{form: $stops}, {form: कि}, {is: tense-marker}, {form: [हुआ, हुई, हुए]}]}
    unless:
      - {at: 0, any: [{form: [दिया, लिया]}, {morpheme: INF}, {morpheme: SBJV}]}
    select: {morpheme: PFV}
    examples: [नया पुल बना/VERB/Aspect=Perf है]
  - id: wish-or-doubt
    doc: After शायद, काश or ताकि, a last verb such as आए is a subjunctive and no participle.
    when: after
    target: {is: verbal, morpheme: SBJV}
    if:
      - {at: 1, is: group-end}
      - {scan: left, barrier: {any: [{is: clause-end}, {form: ने}, {morpheme: ERG}]}, find: {form: [शायद, काश, ताकि]}}
    select: {morpheme: SBJV}
    examples: [शायद वह कल आए/VERB/Mood=Sub ।]

  # ---- Number. In the news a plural verb mostly honours one person ----
  - id: adverbial-participle
    doc: The े of चलते हुए or चलते ही is the oblique singular.
    when: after
    target: {morpheme: IPFV, suffix: ते}
    if:
      - {at: 1, form: [हुए, ही, समय, वक़्त]}
    unless:
      - {at: 2, is: tense-marker}
      - {at: 2, upos: NOUN, class: [person, animal], then: {at: -1, form: हुए}}
    select: {morpheme: OBL}
    examples: [वह हँसते/VERB/Case=Acc हुए बोला]
  - id: plural-subject
    doc: A noun that can only be a direct plural makes its verbs plural.
    when: after
    target: {is: verbal, feats: {Polite: Form}, not: {morpheme: [IMP, 2]}}
    if:
      - scan: left
        barrier: {is: clause-end}
        find: {upos: NOUN, class: [person, animal], all: {feats: {Number: Plur, Case: Nom}}}
    remove: {feats: {Polite: Form}}
    examples: [तितलियाँ उड़ रही थीं/AUX/Number=Plur]
  - id: plural-subject-number
    doc: So are the feminine participles and bare stems, which do not show it.
    when: after
    target: {is: personless, any: [{morpheme: STEM}, {feats: {Gender: Fem}}]}
    if:
      - {scan: right, over: {is: in-verb-group}, find: {any: [{form: [हैं, थीं, थे]}, {suffix: [ीं, ईं]}]}}
      - scan: left
        barrier: {is: clause-end}
        find: {upos: NOUN, class: [person, animal], all: {feats: {Number: Plur, Case: Nom}}}
    set: {Number: Plur}
    examples: [तितलियाँ उड़/VERB/Number=Plur रही थीं]
  - id: feminine-plural-verb
    doc: A feminine plural before a perfective in ीं is what it agrees with.
    when: after
    target: {morpheme: [PFV, PST], suffix: [ीं, ईं]}
    if:
      - scan: left
        barrier: {is: clause-end}
        find: {upos: NOUN, all: {feats: {Gender: Fem, Number: Plur, Case: Nom}}}
    select: {feats: {Number: Plur}}
    examples: [पत्तियाँ नीचे गिरीं/VERB/Number=Plur]

  # ---- Gender. The treebank copies a group's agreement to its bare stem ----
  - id: feminine-group
    doc: A bare stem is feminine if its auxiliary is.
    when: after
    target: {upos: VERB, morpheme: STEM}
    if:
      - {scan: right, over: {is: in-verb-group}, find: {upos: AUX, all: {feats: {Gender: Fem}}}}
    set: {Gender: Fem}
    examples: [नदी बह/VERB/Gender=Fem रही है]
  - id: masculine-group
    doc: And masculine likewise.
    when: after
    target: {upos: VERB, morpheme: STEM}
    if:
      - {scan: right, over: {is: in-verb-group}, find: {upos: AUX, all: {feats: {Gender: Masc}}}}
    set: {Gender: Masc}
    examples: [झरना बह/VERB/Gender=Masc रहा है]

  # ---- Person. The news is nearly all in the third, so the model knows little of the others ----
  - id: one-addressee
    doc: तुम is one person unless a word such as लोग says otherwise.
    when: after
    target: {morpheme: FAM}
    unless:
      - {scan: left, barrier: {is: clause-end}, find: {form: $plural-address}}
    select: {morpheme: FAM}
    examples: [तुम कब आओगे/VERB/Number=Sing ?]
  - id: several-addressees
    doc: Then the verb is plural.
    when: after
    target: {morpheme: FAM}
    remove: {morpheme: FAM}
    if:
      - {scan: left, barrier: {is: clause-end}, find: {form: $plural-address}}
    examples: [तुम लोग कब आओगे/VERB/Number=Plur ?]
  - id: verb-with-we
    doc: हम is the subject of the clause's verb, unless a postposition follows it.
    when: after
    target: {is: verbal, morpheme: 1}
    if:
      - {scan: left, barrier: {is: clause-end}, find: {form: हम}, then: {at: 1, none: {upos: ADP}}}
    select: {morpheme: 1}
    examples: [हम कल आएँगे/VERB/Person=1]
  - id: verb-with-you
    doc: And so are आप and तू.
    when: after
    target: {is: verbal, morpheme: [2, IMP]}
    if:
      - {scan: left, barrier: {is: clause-end}, find: {form: [आप, तू]}, then: {at: 1, none: {upos: ADP}}}
    select: {morpheme: [2, IMP]}
    examples: [आप कहाँ रहते हैं/AUX/Person=2 ?]
  - id: participle-with-i
    doc: A participle shows no person, and takes its subject's.
    when: after
    target: {is: personless}
    if:
      - {scan: right, over: {is: in-verb-group}, find: {is: group-end}}
      - {scan: left, barrier: {is: clause-end}, find: {form: [मैं, हम]}, then: {at: 1, none: {upos: ADP}}}
    set: {Person: 1}
    examples: [मैं रोज़ दौड़ता/VERB/Person=1 था ।]
  - id: participle-with-you
    doc: Likewise in the second person.
    when: after
    target: {is: personless}
    if:
      - {scan: right, over: {is: in-verb-group}, find: {is: group-end}}
      - {scan: left, barrier: {is: clause-end}, find: {form: [तू, तुम, आप]}, then: {at: 1, none: {upos: ADP}}}
    set: {Person: 2}
    examples: [तुम कहाँ गए/VERB/Person=2 थे ?]
  - id: participle-with-am
    doc: With no subject, हूँ or a future still shows it.
    when: after
    target: {is: personless}
    if:
      - {scan: right, over: {is: in-verb-group}, find: {any: [{form: हूँ}, {morpheme: 1, feats: {Number: Sing}}]}}
    set: {Person: 1}
    examples: [अभी आता/VERB/Person=1 हूँ]
  - id: participle-with-noun
    doc: Any other subject is in the third person.
    when: after
    target: {upos: VERB, is: personless, feats: {Person: _}}
    if:
      - {scan: right, over: {is: in-verb-group}, find: {is: group-end}}
    unless:
      - {at: 0, morpheme: [IMP, SBJV], then: {at: 1, none: {upos: AUX}}}
      - {scan: right, over: {is: in-verb-group}, find: {any: [{morpheme: IMP, suffix: [ो, ओ, इए, िए]}, {form: हो}]}}
      - {scan: right, over: {is: in-verb-group}, find: {morpheme: FUT, none: {morpheme: 3}}}
    set: {Person: 3}
    examples: [चिड़िया दाना चुग/VERB/Person=3 रही है ।]

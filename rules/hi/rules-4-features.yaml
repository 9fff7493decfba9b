# Rules that run once the tags are chosen, and pick a word's lemma and features.

rules:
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
    doc: With no subject, हूँ still shows it.
    when: after
    target: {is: personless}
    if:
      - {scan: right, over: {is: in-verb-group}, find: {form: हूँ}}
    set: {Person: 1}
    examples: [अभी आता/VERB/Person=1 हूँ]

# The model learns English context well from its large treebank. These rules outrank it, so they keep
# to what is all but certain, and to the features that a verb takes from its subject.
sets:
  between: {upos: [ADV, PART]}

rules:
  # ---- Tags ----
  - id: answer-word
    doc: A yes or no that opens a sentence before a comma is an answer.
    target: {form: [yes, no, well]}
    if: [{at: -1, edge: true}, {at: 1, form: [',', '!']}]
    select: {upos: INTJ}
    examples: ['No/INTJ , the shop is closed .']
    counter_examples: [No/DET shop is open .]
  - id: verb-after-subject
    doc: A word that is a noun or a verb is a verb straight after a subject pronoun that opens the sentence.
    target: {upos: VERB, none: {upos: [AUX, ADV, ADP, ADJ, DET]}}
    if: [{at: -1, class: subject}, {at: -2, edge: true}]
    select: {upos: VERB}
    examples: [We fish/VERB in the lake .]
  - id: base-form-after-modal
    doc: A modal with not is followed by a base form.
    target: {xpos: VB, none: {upos: [ADV, ADJ, ADP]}}
    if: [{at: -1, lemma: not}, {at: -2, xpos: MD}]
    select: {xpos: VB}
    examples: [They could not dock/VB in the storm .]
  - id: no-finite-verb-after-article
    doc: An article is never followed by a finite verb or an infinitive.
    target: {upos: NOUN}
    if: [{at: -1, form: [the, an]}]
    remove: {xpos: [VB, VBP, VBZ, VBD]}
    examples: [The watch/NOUN stopped .]
  - id: no-verb-after-possessive
    doc: Nor is a possessive. your and their are left out, being often typed for you're and they're.
    target: {upos: NOUN}
    if: [{at: -1, form: [my, our]}]
    remove: {xpos: [VB, VBP, VBZ, VBD]}
    examples: [My plants/NOUN need water .]

  # ---- Features, once the tags are chosen ----
  - id: passive-participle
    doc: A participle after be or get is passive.
    when: after
    target: {tag: VERB+VBN}
    if: [{scan: left, over: {is: between}, find: {upos: AUX, lemma: [be, get]}}]
    set: {Voice: Pass}
    examples: [The letter was never sent/VBN/Voice=Pass .]
  - id: subject-i
    doc: A verb that does not show its person takes it from its subject.
    when: after
    target: {xpos: [VBP, VBD]}
    if: [{scan: left, over: {is: between}, find: {form: I}}]
    set: {Number: Sing, Person: 1}
    examples: [I often walked/VBD/Person=1 there .]
  - id: subject-we
    doc: Likewise after we.
    when: after
    target: {xpos: [VBP, VBD]}
    if: [{scan: left, over: {is: between}, find: {form: we}}]
    set: {Number: Plur, Person: 1}
    examples: [We walked/VBD/Number=Plur there .]
  - id: subject-they
    doc: Likewise after they.
    when: after
    target: {xpos: [VBP, VBD]}
    if: [{scan: left, over: {is: between}, find: {form: they}}]
    set: {Number: Plur, Person: 3}
    examples: [They walked/VBD/Person=3 there .]
  - id: subject-he-or-she
    doc: Likewise after he or she.
    when: after
    target: {xpos: VBD}
    if: [{scan: left, over: {is: between}, find: {form: [he, she]}}]
    set: {Number: Sing, Person: 3}
    examples: [She walked/VBD/Number=Sing there .]

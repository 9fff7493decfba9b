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

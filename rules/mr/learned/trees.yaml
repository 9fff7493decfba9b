# A decision tree for each ambiguity scheme.
# Written by `hybrid-tagger train`, which replaces it.
trees:
- scheme: [NOUN]
  branches:
  - {select: NOUN, support: 358, precision: 0.9972}
- scheme: [unknown]
  branches:
  - if: [{at: 0, usual: VERB}]
    then:
    - {if: [{at: 2, usual: VERB}], select: NOUN, support: 8, precision: 0.75}
    - {if: [{at: 1, tag: NOUN}], select: NOUN, support: 5, precision: 0.6}
    - {if: [{at: -2, edge: true}], select: NOUN, support: 7, precision: 0.8571}
    - {if: [{at: 1, tag: PUNCT}], select: VERB, support: 16, precision: 1.0}
    - {select: VERB, support: 16, precision: 0.6875}
  - {if: [{at: 0, lemma: मेरी}], select: PROPN, support: 12, precision: 0.8333}
  - {if: [{at: 1, morpheme: ACC}], select: NOUN, support: 15, precision: 0.5333}
  - {if: [{at: 2, edge: true}], select: VERB, support: 3, precision: 0.6667}
  - if: [{at: -1, morpheme: PL}]
    then:
    - {if: [{at: 1, usual: VERB}], select: NOUN, support: 14, precision: 0.7143}
    - {select: NOUN, support: 20, precision: 1.0}
  - if: [{at: 1, habit: always}]
    then:
    - if: [{at: 0, morpheme: OBL}]
      then:
      - {if: [{at: 1, usual: AUX}], select: ADJ, support: 3, precision: 0.6667}
      - {select: NOUN, support: 11, precision: 0.8182}
    - {select: INTJ, support: 5, precision: 0.4}
  - {if: [{at: 1, tag: PRON}], select: NOUN, support: 3, precision: 0.3333}
  - {if: [{at: 1, lemma: करणे}], select: NOUN, support: 3, precision: 0.3333}
  - {if: [{at: 1, suffix: ी}], select: NOUN, support: 5, precision: 0.6}
  - {select: NOUN, support: 19, precision: 1.0}
- scheme: [VERB]
  branches:
  - {select: VERB, support: 157, precision: 0.9873}
- scheme: [AUX, VERB]
  branches:
  - {select: VERB, support: 93, precision: 1.0}
- scheme: [ADV]
  branches:
  - {select: ADV, support: 74, precision: 0.9865}
- scheme: [ADJ]
  branches:
  - {if: [{at: 1, suffix: ो}], select: NOUN, support: 6, precision: 0.5}
  - {select: ADJ, support: 58, precision: 0.8966}
- scheme: [DET, PRON]
  branches:
  - {if: [{at: 2, usual: NOUN}], select: DET, support: 5, precision: 1.0}
  - if: [{at: 1, all: {tag: NOUN}}]
    then:
    - {if: [{at: 2, all: {tag: VERB}}], select: DET, support: 4, precision: 0.5}
    - {select: PRON, support: 4, precision: 0.75}
  - {select: PRON, support: 17, precision: 1.0}
- scheme: [PROPN]
  branches:
  - {select: PROPN, support: 20, precision: 1.0}
- scheme: [ADP, NOUN]
  branches:
  - {select: ADP, support: 18, precision: 1.0}
- scheme: [NOUN, VERB]
  branches:
  - {if: [{at: 0, morpheme: IMP}], select: VERB, support: 7, precision: 0.7143}
  - {select: NOUN, support: 10, precision: 1.0}
- scheme: [INTJ, NOUN]
  branches:
  - {select: NOUN, support: 13, precision: 0.7692}

# A decision tree for each ambiguity scheme.
# Written by `hybrid-tagger train`, which replaces it.
trees:
- scheme: [NOUN+Noun]
  branches:
  - if: [{at: 0, morpheme: APOS}]
    then:
    - {if: [{at: 0, morpheme: P3SG}], select: NOUN+Noun, support: 43, precision: 0.9767}
    - {select: PROPN+Prop, support: 32, precision: 0.8438}
  - if: [{at: 1, usual: ADP}]
    then:
    - if: [{at: 1, class: suffix}]
      then:
      - {if: [{at: 2, all: {tag: VERB+Verb}}], select: NOUN+Noun, support: 14, precision: 0.7857}
      - {select: NOUN+Noun, support: 213, precision: 0.9953}
    - {if: [{at: 1, tag: ADJ+NAdj}], select: NOUN+Noun, support: 43, precision: 1.0}
    - {select: NOUN+Noun, support: 181, precision: 0.8287}
  - if: [{at: 0, morpheme: INS}]
    then:
    - {if: [{at: 0, morpheme: PL}], select: NOUN+Noun, support: 54, precision: 0.9815}
    - {select: NOUN+Noun, support: 191, precision: 0.8848}
  - {select: NOUN+Noun, support: 6626, precision: 0.9897}
- scheme: [VERB+Verb]
  branches:
  - {if: [{at: 0, habit: always}], select: VERB+Verb, support: 1694, precision: 0.9976}
  - {if: [{at: 0, morpheme: PST}], select: VERB+Verb, support: 770, precision: 1.0}
  - if: [{at: 0, shape: capital}]
    then:
    - {if: [{at: -1, usual: PROPN+Prop}], select: PROPN+Prop, support: 3, precision: 1.0}
    - {select: VERB+Verb, support: 132, precision: 0.9621}
  - {if: [{at: 1, form: kadar}], select: VERB+Verb, support: 3, precision: 0.3333}
  - {if: [{at: 0, morpheme: ACC}], select: VERB+Verb, support: 116, precision: 0.9138}
  - {if: [{at: 0, suffix: a}], select: VERB+Verb, support: 193, precision: 0.9482}
  - if: [{at: 0, suffix: ş}]
    then:
    - {if: [{at: 1, morpheme: P3SG}], select: NOUN+Noun, support: 6, precision: 0.6667}
    - {select: VERB+Verb, support: 25, precision: 1.0}
  - {select: VERB+Verb, support: 1236, precision: 0.9887}
- scheme: [unknown]
  branches:
  - if: [{at: 0, shape: plain}]
    then:
    - if: [{at: 0, usual: VERB+Verb}]
      then:
      - if: [{at: 0, habit: [often, mostly, always]}]
        then:
        - if: [{at: 1, shape: plain}]
          then:
          - if: [{at: 0, habit: [mostly, always]}]
            then:
            - {if: [{at: 0, suffix: u}], select: NOUN+Noun, support: 3, precision: 1.0}
            - {if: [{at: 0, suffix: m}], select: NOUN+Noun, support: 4, precision: 0.5}
            - {select: VERB+Verb, support: 105, precision: 0.9429}
          - if: [{at: 0, suffix: z}]
            then:
            - {if: [{at: 1, all: {tag: NOUN+Noun}}], select: NOUN+Noun, support: 8, precision: 0.75}
            - {select: VERB+Verb, support: 18, precision: 0.4444}
          - if: [{at: 0, morpheme: IMP}]
            then:
            - if: [{at: 1, usual: NOUN+Noun}]
              then:
              - {if: [{at: -1, tag: ADJ+NAdj}], select: VERB+Verb, support: 13, precision: 0.9231}
              - {if: [{at: -2, usual: ADJ+Adj}], select: ADJ+Adj, support: 3, precision: 1.0}
              - {select: NOUN+Noun, support: 39, precision: 0.5385}
            - if: [{at: -2, all: {tag: NOUN+Noun}}]
              then:
              - {if: [{at: -1, shape: plain}], select: VERB+Verb, support: 16, precision: 0.4375}
              - {select: AUX+Zero, support: 3, precision: 0.6667}
            - {select: VERB+Verb, support: 99, precision: 0.7273}
          - {select: NOUN+Noun, support: 12, precision: 0.6667}
        - {if: [{at: -1, form: '?'}], select: AUX+Zero, support: 4, precision: 1.0}
        - {if: [{at: 1, form: '-'}], select: NOUN+Noun, support: 4, precision: 0.75}
        - {if: [{at: 2, usual: NOUN+Noun}], select: VERB+Verb, support: 27, precision: 0.7407}
        - {select: VERB+Verb, support: 197, precision: 0.9492}
      - {if: [{at: 2, edge: true}], select: VERB+Verb, support: 15, precision: 0.8667}
      - {if: [{at: -1, morpheme: SG}], select: NOUN+Noun, support: 24, precision: 0.4167}
      - if: [{at: -1, tag: NOUN+Noun}]
        then:
        - {if: [{at: 0, suffix: r}], select: NUM+ANum, support: 7, precision: 0.5714}
        - {select: NOUN+Noun, support: 55, precision: 0.5091}
      - {if: [{at: -1, morpheme: ACC}], select: ADJ+NAdj, support: 3, precision: 0.3333}
      - {select: NOUN+Noun, support: 94, precision: 0.6809}
    - if: [{at: 0, usual: NOUN+Noun}]
      then:
      - if: [{at: 0, habit: [often, mostly, always]}]
        then:
        - {if: [{at: 0, morpheme: APOS}], select: NUM+NNum, support: 7, precision: 1.0}
        - if: [{at: 0, suffix: 'on'}]
          then:
          - {if: [{at: 0, form: trilyon}], select: NUM+ANum, support: 5, precision: 0.8}
          - {select: NOUN+Noun, support: 18, precision: 0.6667}
        - {if: [{at: 0, morpheme: PL}], select: NOUN+Noun, support: 230, precision: 0.8783}
        - if: [{at: 1, tag: NOUN+Noun}]
          then:
          - if: [{at: 0, suffix: a}]
            then:
            - {if: [{at: 2, usual: ADJ}], select: VERB+Verb, support: 3, precision: 0.6667}
            - {select: NOUN+Noun, support: 38, precision: 0.7632}
          - {if: [{at: -1, form: _}], select: ADJ+Adj, support: 3, precision: 1.0}
          - {select: NOUN+Noun, support: 100, precision: 0.88}
        - {if: [{at: 0, lemma: başka}], select: ADJ+NAdj, support: 5, precision: 1.0}
        - if: [{at: 1, habit: [mostly, always]}]
          then:
          - {if: [{at: 1, all: {tag: ADP+PCNom}}], select: NOUN+Noun, support: 5, precision: 0.4}
          - {if: [{at: -1, suffix: i}], select: NOUN+Noun, support: 30, precision: 0.7333}
          - {if: [{at: 0, morpheme: P3SG}], select: NOUN+Noun, support: 57, precision: 0.6842}
          - if: [{at: -1, morpheme: SG}]
            then:
            - {if: [{at: 1, form: ','}], select: VERB+Verb, support: 3, precision: 0.6667}
            - {select: NOUN+Noun, support: 23, precision: 0.8261}
          - {if: [{at: -1, usual: CCONJ+Conj}], select: NOUN+Noun, support: 11, precision: 0.6364}
          - {select: NOUN+Noun, support: 141, precision: 0.9433}
        - {select: NOUN+Noun, support: 104, precision: 0.7692}
      - if: [{at: 0, morpheme: SG}]
        then:
        - if: [{at: 1, tag: NOUN+Noun}]
          then:
          - if: [{at: 0, suffix: i}]
            then:
            - {if: [{at: 0, suffix: ni}], select: NOUN+Noun, support: 7, precision: 0.8571}
            - {select: ADJ+Adj, support: 14, precision: 0.6429}
          - {if: [{at: 0, suffix: k}], select: ADJ+Adj, support: 8, precision: 0.875}
          - {select: NOUN+Noun, support: 61, precision: 0.6557}
        - if: [{at: -1, tag: NOUN+Noun}]
          then:
          - {if: [{at: 1, form: .}], select: VERB+Verb, support: 9, precision: 0.7778}
          - {if: [{at: 1, suffix: ir}], select: ADJ+Adj, support: 6, precision: 0.5}
          - {select: NOUN+Noun, support: 70, precision: 0.6571}
        - {select: NOUN+Noun, support: 123, precision: 0.7724}
      - {if: [{at: 0, suffix: n}], select: ADP+Zero, support: 6, precision: 0.5}
      - {select: NOUN+Noun, support: 27, precision: 0.5185}
    - {if: [{at: 0, usual: NUM+ANum}], select: NUM+ANum, support: 14, precision: 0.6429}
    - {if: [{at: 0, form: pırıl}], select: X+Dup, support: 4, precision: 0.5}
    - {if: [{at: 2, form: .}], select: NOUN+Noun, support: 10, precision: 0.4}
    - {select: ADJ+Adj, support: 46, precision: 0.6087}
  - if: [{at: -1, edge: true}]
    then:
    - if: [{at: 0, usual: NOUN+Noun}]
      then:
      - {if: [{at: 1, shape: capital}], select: PROPN+Prop, support: 12, precision: 0.8333}
      - {if: [{at: 0, morpheme: PL}], select: NOUN+Noun, support: 41, precision: 0.6341}
      - if: [{at: 1, all: {tag: NOUN+Noun}}]
        then:
        - {if: [{at: 2, usual: NOUN+Noun}], select: PROPN+Prop, support: 9, precision: 0.4444}
        - {select: NOUN+Noun, support: 11, precision: 0.6364}
      - {select: NOUN+Noun, support: 83, precision: 0.6747}
    - if: [{at: 0, morpheme: APOS}]
      then:
      - {if: [{at: 0, suffix: nin}], select: NOUN+Noun, support: 7, precision: 0.4286}
      - {select: PROPN+Prop, support: 27, precision: 0.9259}
    - if: [{at: 1, shape: plain}]
      then:
      - {if: [{at: 0, shape: capital}], select: NOUN+Noun, support: 39, precision: 0.6154}
      - {select: PROPN+Prop, support: 4, precision: 0.75}
    - {select: PROPN+Prop, support: 40, precision: 0.55}
  - if: [{at: 0, shape: capital}]
    then:
    - if: [{at: 0, morpheme: APOS}]
      then:
      - {if: [{at: 0, usual: PROPN+Prop}], select: PROPN+Prop, support: 108, precision: 0.8611}
      - {if: [{at: -1, shape: capital}], select: NOUN+Noun, support: 18, precision: 0.5556}
      - {select: PROPN+Prop, support: 12, precision: 0.5833}
    - {if: [{at: 0, suffix: ı}], select: NOUN+Noun, support: 13, precision: 0.5385}
    - {if: [{at: 0, lemma: jul}], select: NOUN+Noun, support: 7, precision: 1.0}
    - if: [{at: 1, tag: NOUN+Noun}]
      then:
      - {if: [{at: -1, form: ''''}], select: ADJ+Adj, support: 3, precision: 0.6667}
      - {select: PROPN+Prop, support: 141, precision: 0.766}
    - {if: [{at: 1, lemma: ','}], select: PROPN+Prop, support: 76, precision: 0.9474}
    - {select: PROPN+Prop, support: 128, precision: 0.7891}
  - {if: [{at: 0, shape: upper}], select: NOUN+Abr, support: 39, precision: 0.6154}
  - {if: [{at: 0, usual: NUM+NNum}], select: ADJ+Adj, support: 4, precision: 0.25}
  - {select: NUM+ANum, support: 6, precision: 0.6667}
- scheme: [ADJ+Adj, ADJ+NAdj]
  branches:
  - {if: [{at: 1, tag: AUX+Zero}], select: ADJ+NAdj, support: 71, precision: 0.9014}
  - if: [{at: 0, usual: ADJ+NAdj}]
    then:
    - {if: [{at: 0, habit: [often, mostly, always]}], select: ADJ+NAdj, support: 136, precision: 0.6471}
    - {if: [{at: 0, class: nation}], select: ADJ+NAdj, support: 8, precision: 0.5}
    - if: [{at: 0, shape: plain}]
      then:
      - {if: [{at: 0, suffix: ık}], select: ADJ+NAdj, support: 5, precision: 1.0}
      - {if: [{at: 1, morpheme: PST}], select: ADJ+NAdj, support: 4, precision: 1.0}
      - {select: ADJ+Adj, support: 51, precision: 0.8627}
    - {if: [{at: 1, shape: plain}], select: ADJ+Adj, support: 13, precision: 1.0}
    - {select: PROPN+Prop, support: 6, precision: 0.5}
  - if: [{at: 0, habit: [mostly, always]}]
    then:
    - {if: [{at: -1, form: ama}], select: ADJ+Adj, support: 3, precision: 0.3333}
    - {select: ADJ+Adj, support: 677, precision: 0.9867}
  - if: [{at: 0, habit: [often, mostly, always]}]
    then:
    - {if: [{at: 0, form: gerçek}], select: ADJ+NAdj, support: 3, precision: 1.0}
    - {if: [{at: 1, shape: plain}], select: ADJ+Adj, support: 431, precision: 0.9049}
    - {if: [{at: -1, class: cardinal}], select: ADJ+NAdj, support: 3, precision: 0.6667}
    - {select: ADJ+Adj, support: 67, precision: 0.9552}
  - {if: [{at: -1, suffix: r}], select: ADJ+NAdj, support: 16, precision: 0.5625}
  - {if: [{at: 0, suffix: am}], select: ADJ+NAdj, support: 3, precision: 0.6667}
  - if: [{at: 0, suffix: ı}]
    then:
    - {if: [{at: 0, suffix: lı}], select: ADJ+Adj, support: 27, precision: 0.9259}
    - {select: NOUN+Noun, support: 4, precision: 0.75}
  - {select: ADJ+Adj, support: 173, precision: 0.8382}
- scheme: [NOUN+Noun, VERB+Verb]
  branches:
  - if: [{at: 0, usual: VERB+Verb}]
    then:
    - {if: [{at: 0, suffix: ş}], select: NOUN+Noun, support: 21, precision: 0.9524}
    - if: [{at: 0, habit: [often, mostly, always]}]
      then:
      - {if: [{at: 1, all: {tag: PUNCT+Punc}}], select: VERB+Verb, support: 44, precision: 0.9773}
      - {if: [{at: 0, suffix: r}], select: NOUN+Noun, support: 11, precision: 0.8182}
      - {select: VERB+Verb, support: 111, precision: 0.7928}
    - {if: [{at: 0, morpheme: PL}], select: NOUN+Noun, support: 24, precision: 0.8333}
    - {select: VERB+Verb, support: 55, precision: 0.6182}
  - if: [{at: 0, morpheme: VN}]
    then:
    - {if: [{at: 0, class: person}], select: NOUN+Noun, support: 11, precision: 1.0}
    - {if: [{at: 0, suffix: rma}], select: NOUN+Noun, support: 7, precision: 1.0}
    - {select: VERB+Verb, support: 54, precision: 0.5556}
  - if: [{at: 1, shape: plain}]
    then:
    - {if: [{at: 0, suffix: in}], select: VERB+Verb, support: 6, precision: 0.5}
    - if: [{at: 0, shape: plain}]
      then:
      - {if: [{at: 1, usual: ADP+PCNom}], select: NOUN+Noun, support: 3, precision: 0.3333}
      - {if: [{at: -1, suffix: i}], select: NOUN+Noun, support: 33, precision: 0.8788}
      - {select: NOUN+Noun, support: 300, precision: 0.99}
    - {select: NOUN+Noun, support: 47, precision: 0.8298}
  - {if: [{at: -1, morpheme: ACC}], select: VERB+Verb, support: 8, precision: 0.875}
  - {if: [{at: 0, suffix: n}], select: NOUN+Noun, support: 12, precision: 0.4167}
  - {if: [{at: -1, suffix: a}], select: VERB+Verb, support: 7, precision: 0.5714}
  - {if: [{at: 0, suffix: ş}], select: VERB+Verb, support: 5, precision: 0.6}
  - {select: NOUN+Noun, support: 46, precision: 1.0}
- scheme: [ADV+Adverb, DET+ANum, NUM+ANum, NUM+NNum]
  branches:
  - {if: [{at: 1, form: şey}], select: NUM+ANum, support: 17, precision: 0.9412}
  - {if: [{at: -1, tag: ADJ+Adj}], select: DET+ANum, support: 211, precision: 0.9526}
  - {if: [{at: 1, lemma: kez}], select: NUM+ANum, support: 8, precision: 0.875}
  - {if: [{at: 1, class: cardinal}], select: NUM+ANum, support: 7, precision: 0.5714}
  - if: [{at: -1, tag: VERB+Verb}]
    then:
    - {if: [{at: -1, suffix: ni}], select: NUM+ANum, support: 3, precision: 1.0}
    - {select: DET+ANum, support: 140, precision: 0.9214}
  - {if: [{at: 1, form: tane}], select: DET+ANum, support: 6, precision: 0.5}
  - if: [{at: 1, all: {tag: NOUN+Noun}}]
    then:
    - {if: [{at: 1, form: bakıma}], select: NUM+ANum, support: 3, precision: 1.0}
    - {select: DET+ANum, support: 182, precision: 0.8132}
  - if: [{at: -1, tag: ADV+Adverb}]
    then:
    - {if: [{at: 1, tag: VERB+Verb}], select: ADV+Adverb, support: 4, precision: 0.75}
    - {select: NUM+ANum, support: 5, precision: 0.6}
  - {if: [{at: 1, usual: PUNCT}], select: NUM+NNum, support: 3, precision: 0.6667}
  - {if: [{at: -1, usual: ADP}], select: DET+ANum, support: 10, precision: 0.9}
  - {if: [{at: 1, class: measure}], select: NUM+ANum, support: 3, precision: 0.6667}
  - {if: [{at: 1, form: türlü}], select: NUM+ANum, support: 4, precision: 1.0}
  - {select: DET+ANum, support: 113, precision: 0.6726}
- scheme: [ADJ+NAdj]
  branches:
  - if: [{at: 0, shape: capital}]
    then:
    - {if: [{at: 1, lemma: bir}], select: PROPN+Prop, support: 5, precision: 0.4}
    - {if: [{at: 1, all: {tag: NOUN+Noun}}], select: ADJ+NAdj, support: 24, precision: 0.875}
    - {select: ADJ+NAdj, support: 83, precision: 1.0}
  - {if: [{at: 1, suffix: en}], select: ADJ+NAdj, support: 30, precision: 0.9333}
  - {if: [{at: 0, habit: [mostly, always]}], select: ADJ+NAdj, support: 356, precision: 0.9972}
  - {select: ADJ+NAdj, support: 220, precision: 0.9591}
- scheme: [PROPN+Prop]
  branches:
  - {if: [{at: 1, form: prenses}], select: NOUN+Noun, support: 3, precision: 0.6667}
  - {select: PROPN+Prop, support: 583, precision: 0.9966}
- scheme: [DET+Det, PRON+Demons]
  branches:
  - {if: [{at: 1, tag: NOUN+Noun}], select: DET+Det, support: 308, precision: 0.9513}
  - {if: [{at: 1, suffix: e}], select: PRON+Demons, support: 4, precision: 1.0}
  - {if: [{at: 1, usual: ADJ+NAdj}], select: DET+Det, support: 21, precision: 1.0}
  - {if: [{at: -1, tag: VERB+Verb}], select: DET+Det, support: 15, precision: 1.0}
  - {select: DET+Det, support: 53, precision: 0.6792}
- scheme: [ADJ+Adj, ADJ+NAdj, ADV+Adverb]
  branches:
  - if: [{at: 1, tag: AUX+Zero}]
    then:
    - {if: [{at: 1, suffix: u}], select: ADV+Adverb, support: 21, precision: 1.0}
    - {select: ADJ+NAdj, support: 28, precision: 0.9643}
  - if: [{at: 0, usual: ADJ+Adj}]
    then:
    - {if: [{at: 0, suffix: am}], select: ADV+Adverb, support: 10, precision: 0.8}
    - if: [{at: 0, suffix: k}]
      then:
      - {if: [{at: 1, usual: NOUN+Noun}], select: ADJ+Adj, support: 37, precision: 0.973}
      - {select: ADV+Adverb, support: 18, precision: 0.6111}
    - {select: ADJ+Adj, support: 48, precision: 1.0}
  - if: [{at: 0, usual: ADV+Adverb}]
    then:
    - if: [{at: 0, habit: [often, mostly, always]}]
      then:
      - {if: [{at: 1, tag: VERB+Verb}], select: ADV+Adverb, support: 45, precision: 0.9333}
      - {if: [{at: 1, habit: always}], select: ADV+Adverb, support: 22, precision: 0.8182}
      - {if: [{at: -2, usual: ADP}], select: ADV+Adverb, support: 5, precision: 0.8}
      - {if: [{at: -1, shape: capital}], select: ADV+Adverb, support: 6, precision: 1.0}
      - {if: [{at: -1, suffix: de}], select: ADV+Adverb, support: 3, precision: 0.6667}
      - {select: ADJ+Adj, support: 40, precision: 0.525}
    - {if: [{at: 1, form: ','}], select: ADJ+NAdj, support: 5, precision: 0.4}
    - {select: ADJ+Adj, support: 52, precision: 0.5577}
  - {select: ADJ+NAdj, support: 17, precision: 0.7059}
- scheme: [ADJ+Adj, ADJ+NAdj, VERB+Verb]
  branches:
  - if: [{at: 0, usual: ADJ+NAdj}]
    then:
    - {if: [{at: 0, suffix: in}], select: ADJ+Adj, support: 4, precision: 1.0}
    - {if: [{at: 1, tag: NOUN+Noun}], select: ADJ+NAdj, support: 41, precision: 0.6585}
    - {if: [{at: 2, all: {tag: NOUN+Noun}}], select: ADJ+NAdj, support: 11, precision: 0.7273}
    - {select: ADJ+NAdj, support: 32, precision: 0.9688}
  - if: [{at: 1, usual: AUX+Zero}]
    then:
    - {if: [{at: 0, suffix: n}], select: ADJ+NAdj, support: 5, precision: 0.4}
    - {select: ADJ+NAdj, support: 32, precision: 1.0}
  - if: [{at: 0, class: side}]
    then:
    - {if: [{at: 1, usual: NOUN}], select: ADJ+Adj, support: 7, precision: 1.0}
    - {select: ADJ+NAdj, support: 10, precision: 0.7}
  - if: [{at: 0, morpheme: PTCP}]
    then:
    - {if: [{at: 1, suffix: a}], select: ADJ+Adj, support: 8, precision: 0.875}
    - {if: [{at: 1, suffix: i}], select: ADJ+Adj, support: 8, precision: 0.75}
    - {select: VERB+Verb, support: 35, precision: 0.8286}
  - {if: [{at: 0, habit: [mostly, always]}], select: ADJ+Adj, support: 35, precision: 1.0}
  - {if: [{at: -1, form: da}], select: VERB+Verb, support: 4, precision: 1.0}
  - {if: [{at: 1, morpheme: LOC}], select: VERB+Verb, support: 3, precision: 1.0}
  - {if: [{at: 1, tag: NOUN+Noun}], select: ADJ+Adj, support: 18, precision: 1.0}
  - {select: ADJ+Adj, support: 88, precision: 0.7159}
- scheme: [CCONJ+Conj, VERB+Verb]
  branches:
  - {select: CCONJ+Conj, support: 324, precision: 0.9969}
- scheme: [ADV+Adverb]
  branches:
  - {if: [{at: 1, class: existential}], select: NOUN+Noun, support: 4, precision: 0.75}
  - {select: ADV+Adverb, support: 285, precision: 0.9789}
- scheme: [ADV+Adverb, NOUN+Noun]
  branches:
  - if: [{at: 0, usual: ADV+Adverb}]
    then:
    - if: [{at: 0, morpheme: P3SG}]
      then:
      - {if: [{at: 1, shape: plain}], select: NOUN+Noun, support: 7, precision: 0.8571}
      - {select: ADV+Adverb, support: 3, precision: 1.0}
    - {if: [{at: -1, suffix: r}], select: ADV+Adverb, support: 10, precision: 0.7}
    - {if: [{at: 1, morpheme: DAT}], select: ADV+Adverb, support: 10, precision: 0.8}
    - {select: ADV+Adverb, support: 217, precision: 0.9954}
  - {if: [{at: 0, usual: NOUN+Noun}], select: NOUN+Noun, support: 22, precision: 0.5455}
  - {if: [{at: 0, suffix: a}], select: ADV+Adverb, support: 10, precision: 0.7}
  - {select: ADP+PCIns, support: 3, precision: 0.6667}
- scheme: [ADJ+NAdj, NOUN+Noun]
  branches:
  - if: [{at: 0, usual: ADJ+NAdj}]
    then:
    - {if: [{at: 1, usual: AUX}], select: NOUN+Noun, support: 8, precision: 0.875}
    - {if: [{at: 0, class: side}], select: ADJ+NAdj, support: 48, precision: 1.0}
    - {if: [{at: -1, usual: ADJ+Adj}], select: NOUN+Noun, support: 3, precision: 1.0}
    - {select: ADJ+NAdj, support: 21, precision: 0.8571}
  - {if: [{at: 0, habit: [mostly, always]}], select: NOUN+Noun, support: 81, precision: 0.9877}
  - {if: [{at: 0, class: person}], select: NOUN+Noun, support: 17, precision: 0.8824}
  - if: [{at: 0, morpheme: P2SG}]
    then:
    - {if: [{at: -2, usual: NUM+ANum}], select: ADJ+NAdj, support: 4, precision: 1.0}
    - {if: [{at: 1, morpheme: DAT}], select: ADJ+NAdj, support: 4, precision: 1.0}
    - {select: NOUN+Noun, support: 26, precision: 0.8462}
  - {select: NOUN+Noun, support: 65, precision: 0.9231}
- scheme: [ADV+Noun, NOUN+Noun]
  branches:
  - {if: [{at: 0, form: özenle}], select: ADV+Noun, support: 3, precision: 0.6667}
  - {select: NOUN+Noun, support: 260, precision: 0.9577}
- scheme: [NUM+ANum, NUM+NNum]
  branches:
  - if: [{at: 1, shape: plain}]
    then:
    - if: [{at: 1, morpheme: P3SG}]
      then:
      - {if: [{at: -2, usual: NUM+ANum}], select: NUM+NNum, support: 4, precision: 1.0}
      - {select: NUM+ANum, support: 34, precision: 0.6765}
    - {if: [{at: 0, form: iki}], select: NUM+ANum, support: 20, precision: 0.8}
    - {if: [{at: 1, usual: ADP}], select: NUM+NNum, support: 4, precision: 0.75}
    - {if: [{at: 1, tag: CCONJ+Conj}], select: NUM+NNum, support: 3, precision: 0.6667}
    - {select: NUM+ANum, support: 133, precision: 0.9474}
  - if: [{at: 1, class: date}]
    then:
    - {if: [{at: 1, habit: [mostly, always]}], select: NOUN+Noun, support: 3, precision: 0.3333}
    - {select: NUM+NNum, support: 10, precision: 1.0}
  - {if: [{at: -1, usual: PUNCT}], select: NUM+NNum, support: 6, precision: 0.5}
  - {select: NUM+ANum, support: 19, precision: 0.6316}
- scheme: [NOUN+Noun, PROPN+Prop]
  branches:
  - {if: [{at: 0, usual: PROPN+Prop}], select: PROPN+Prop, support: 85, precision: 0.9647}
  - if: [{at: 0, habit: [often, mostly, always]}]
    then:
    - {if: [{at: 0, morpheme: APOS}], select: PROPN+Prop, support: 7, precision: 1.0}
    - if: [{at: 1, shape: plain}]
      then:
      - {if: [{at: 1, habit: always}], select: NOUN+Noun, support: 6, precision: 0.5}
      - {select: NOUN+Noun, support: 37, precision: 0.973}
    - {if: [{at: -2, usual: VERB+Verb}], select: NOUN+Noun, support: 6, precision: 1.0}
    - {select: PROPN+Prop, support: 25, precision: 0.52}
  - if: [{at: -1, edge: true}]
    then:
    - {if: [{at: 0, class: surname}], select: NOUN+Noun, support: 4, precision: 0.75}
    - {select: PROPN+Prop, support: 10, precision: 0.8}
  - {select: PROPN+Prop, support: 35, precision: 1.0}
- scheme: [AUX+Zero]
  branches:
  - {if: [{at: 0, form: ti}], select: NOUN+Noun, support: 3, precision: 1.0}
  - {if: [{at: 0, form: yuz}], select: NUM+ANum, support: 3, precision: 0.6667}
  - {select: AUX+Zero, support: 198, precision: 1.0}
- scheme: [ADJ+Adj, ADJ+NAdj, NOUN+Noun]
  branches:
  - if: [{at: 0, usual: NOUN+Noun}]
    then:
    - if: [{at: 0, habit: [often, mostly, always]}]
      then:
      - {if: [{at: 0, morpheme: P3SG}], select: NOUN+Noun, support: 21, precision: 0.7619}
      - {select: NOUN+Noun, support: 30, precision: 0.9667}
    - {if: [{at: 2, all: {tag: PUNCT+Punc}}], select: NOUN+Noun, support: 4, precision: 0.5}
    - {if: [{at: 1, all: {tag: VERB+Verb}}], select: NOUN+Noun, support: 3, precision: 1.0}
    - {select: ADJ+Adj, support: 8, precision: 0.875}
  - {if: [{at: 0, lemma: kadın}], select: ADJ+NAdj, support: 19, precision: 0.9474}
  - {if: [{at: 0, suffix: k}], select: PROPN+Prop, support: 7, precision: 0.7143}
  - {if: [{at: 0, lemma: ilgili}], select: ADJ+NAdj, support: 26, precision: 0.5385}
  - {if: [{at: 0, suffix: alı}], select: NOUN+Noun, support: 4, precision: 1.0}
  - {if: [{at: 1, tag: AUX+Zero}], select: NOUN+Noun, support: 3, precision: 0.6667}
  - {select: ADJ+Adj, support: 67, precision: 0.9104}
- scheme: [ADP+PCNom, VERB+Verb]
  branches:
  - {if: [{at: 2, form: .}], select: ADP+PCNom, support: 55, precision: 0.9455}
  - {select: ADP+PCNom, support: 126, precision: 1.0}
- scheme: [DET+Det, PRON+Demons, PRON+Pers]
  branches:
  - if: [{at: 1, all: {tag: NOUN+Noun}}]
    then:
    - if: [{at: 0, shape: capital}]
      then:
      - {if: [{at: 1, class: time}], select: DET+Det, support: 21, precision: 0.8095}
      - {select: PRON+Pers, support: 8, precision: 0.5}
    - {select: DET+Det, support: 52, precision: 0.9808}
  - {if: [{at: 1, suffix: ar}], select: DET+Det, support: 17, precision: 0.6471}
  - if: [{at: 2, all: {tag: NOUN+Noun}}]
    then:
    - {if: [{at: 1, morpheme: SUBST}], select: DET+Det, support: 10, precision: 1.0}
    - {select: PRON+Pers, support: 9, precision: 0.5556}
  - {if: [{at: 2, usual: ADJ+NAdj}], select: DET+Det, support: 3, precision: 1.0}
  - {select: PRON+Pers, support: 42, precision: 0.5714}
- scheme: [ADJ+NAdj, ADP+PCNom, VERB+Verb]
  branches:
  - {select: ADP+PCNom, support: 159, precision: 1.0}
- scheme: [NUM+NNum, PRON+Demons, PRON+Pers]
  branches:
  - {select: PRON+Pers, support: 139, precision: 0.8129}
- scheme: [ADP+Rel, CCONJ+Conj]
  branches:
  - if: [{at: -1, tag: NOUN+Noun}]
    then:
    - {if: [{at: 1, tag: NOUN+Noun}], select: ADP+Rel, support: 34, precision: 0.9706}
    - {if: [{at: -1, morpheme: LOC}], select: ADP+Rel, support: 12, precision: 0.9167}
    - {select: CCONJ+Conj, support: 15, precision: 0.7333}
  - {select: CCONJ+Conj, support: 72, precision: 0.9444}
- scheme: [ADJ+NAdj, ADV+Adverb]
  branches:
  - if: [{at: 0, usual: ADJ+NAdj}]
    then:
    - {if: [{at: -1, usual: NOUN+Noun}], select: PROPN+Prop, support: 5, precision: 0.4}
    - {select: ADJ+NAdj, support: 9, precision: 0.7778}
  - {if: [{at: 0, habit: [mostly, always]}], select: ADV+Adverb, support: 77, precision: 1.0}
  - {if: [{at: -1, shape: plain}], select: ADV+Adverb, support: 14, precision: 0.7143}
  - {select: ADV+Adverb, support: 18, precision: 1.0}
- scheme: [DET+ANum, NUM+ANum, NUM+NNum]
  branches:
  - {if: [{at: 0, lemma: iki}], select: NUM+ANum, support: 52, precision: 0.9615}
  - {select: DET+ANum, support: 54, precision: 0.6852}
- scheme: [ADJ+Adj, ADJ+NAdj, ADP+PCAbl, ADV+Adverb]
  branches:
  - if: [{at: 1, all: {tag: NOUN+Noun}}]
    then:
    - {if: [{at: 1, lemma: şey}], select: DET+Adj, support: 4, precision: 0.5}
    - {select: ADJ+Adj, support: 12, precision: 0.6667}
  - {if: [{at: -1, usual: ADP+PCDat}], select: ADJ+Adj, support: 5, precision: 0.4}
  - {if: [{at: 1, habit: [often, mostly, always]}], select: ADV+Adverb, support: 75, precision: 0.8667}
  - {select: ADJ+Adj, support: 9, precision: 0.5556}
- scheme: [ADP+Since, AUX+Zero]
  branches:
  - {if: [{at: -1, lemma: yıl}], select: ADP+Since, support: 4, precision: 1.0}
  - {select: AUX+Zero, support: 99, precision: 1.0}
- scheme: [ADJ+Adj, ADV+Adverb, CCONJ+Conj, PRON+Ques]
  branches:
  - {if: [{at: 1, suffix: ar}], select: PRON+Ques, support: 21, precision: 0.8095}
  - {if: [{at: 1, tag: ADJ+Adj}], select: ADV+Adverb, support: 11, precision: 0.5455}
  - {if: [{at: 1, all: {tag: VERB+Verb}}], select: PRON+Ques, support: 24, precision: 0.9167}
  - {if: [{at: 1, form: de}], select: CCONJ+Conj, support: 7, precision: 0.7143}
  - {select: PRON+Ques, support: 30, precision: 0.7333}
- scheme: [PRON+Pers, VERB+Verb]
  branches:
  - {select: PRON+Pers, support: 84, precision: 1.0}
- scheme: [ADP+PCNom, CCONJ+Conj, NOUN+Noun]
  branches:
  - {if: [{at: 1, lemma: ilgili}], select: ADP+PCNom, support: 8, precision: 0.5}
  - {select: CCONJ+Conj, support: 72, precision: 0.9444}
- scheme: [ADV+Adverb, CCONJ+Conj]
  branches:
  - if: [{at: 2, usual: NOUN+Noun}]
    then:
    - {if: [{at: -2, all: {tag: NOUN+Noun}}], select: ADV+Adverb, support: 3, precision: 1.0}
    - {select: CCONJ+Conj, support: 23, precision: 0.7391}
  - {select: CCONJ+Conj, support: 52, precision: 0.9038}
- scheme: [ADP+PCDat, ADP+PCNom]
  branches:
  - {if: [{at: 1, tag: ADJ+Adj}], select: ADP+PCDat, support: 28, precision: 0.9643}
  - {select: ADP+PCDat, support: 45, precision: 0.7111}
- scheme: [ADV+Adverb, VERB+Verb]
  branches:
  - {if: [{at: 0, usual: ADV+Adverb}], select: ADV+Adverb, support: 57, precision: 0.9649}
  - {select: VERB+Verb, support: 16, precision: 1.0}
- scheme: [NOUN+Noun, NUM+NNum]
  branches:
  - {if: [{at: 0, usual: NOUN+Noun}], select: NOUN+Noun, support: 29, precision: 1.0}
  - {select: NUM+NNum, support: 36, precision: 1.0}
- scheme: [ADJ+NAdj, VERB+Verb]
  branches:
  - {if: [{at: 0, usual: ADJ+NAdj}], select: ADJ+NAdj, support: 32, precision: 0.9375}
  - {if: [{at: 0, suffix: a}], select: ADJ+NAdj, support: 4, precision: 1.0}
  - {select: VERB+Verb, support: 28, precision: 0.7143}
- scheme: [AUX+Aux, AUX+Neg, CCONJ+Conj, VERB+Neg, VERB+Verb]
  branches:
  - if: [{at: 1, form: ','}]
    then:
    - {if: [{at: 2, usual: ADJ}], select: CCONJ+Conj, support: 6, precision: 0.8333}
    - {if: [{at: 2, usual: ADV+Adverb}], select: CCONJ+Conj, support: 4, precision: 0.75}
    - {select: AUX+Neg, support: 17, precision: 0.5882}
  - {if: [{at: -2, all: {tag: ADV+Adverb}}], select: AUX+Aux, support: 3, precision: 0.6667}
  - if: [{at: 1, habit: always}]
    then:
    - {if: [{at: -1, class: suffix}], select: VERB+Neg, support: 3, precision: 0.6667}
    - {select: AUX+Neg, support: 24, precision: 0.875}
  - {select: CCONJ+Conj, support: 6, precision: 0.6667}
- scheme: [ADV+Noun, NOUN+Noun, VERB+Verb]
  branches:
  - {select: NOUN+Noun, support: 56, precision: 0.9464}
- scheme: [ADJ+Adj, ADV+Adverb]
  branches:
  - {select: ADV+Adverb, support: 50, precision: 1.0}
- scheme: [ADJ+NAdj, ADP+PCAbl, ADV+Adverb, NOUN+Noun]
  branches:
  - {if: [{at: 1, usual: ADP+Rel}], select: NOUN+Noun, support: 7, precision: 0.5714}
  - {if: [{at: 0, usual: ADV+Adverb}], select: ADP+PCAbl, support: 15, precision: 0.9333}
  - {if: [{at: 2, all: {tag: NOUN+Noun}}], select: ADP+PCAbl, support: 4, precision: 1.0}
  - {select: ADV+Adverb, support: 23, precision: 0.7826}
- scheme: [AUX+Zero, NOUN+Noun]
  branches:
  - {if: [{at: 1, usual: PUNCT}], select: AUX+Zero, support: 36, precision: 1.0}
  - {if: [{at: -1, usual: DET}], select: NOUN+Noun, support: 5, precision: 1.0}
  - {select: AUX+Zero, support: 8, precision: 0.625}
- scheme: [ADP+PCAbl, ADV+Adverb, NOUN+Noun]
  branches:
  - {if: [{at: -2, usual: VERB}], select: ADV+Adverb, support: 15, precision: 1.0}
  - {select: ADP+PCAbl, support: 33, precision: 0.697}
- scheme: [AUX+Aux, AUX+Conj, AUX+Postp, CCONJ+Conj, NOUN+Noun]
  branches:
  - if: [{at: 0, habit: [often, mostly, always]}]
    then:
    - if: [{at: -2, all: {tag: NOUN+Noun}}]
      then:
      - {if: [{at: -1, usual: NOUN+Noun}], select: AUX+Aux, support: 5, precision: 0.8}
      - {select: AUX+Conj, support: 3, precision: 0.6667}
    - {if: [{at: 2, usual: ADJ}], select: AUX+Conj, support: 3, precision: 0.6667}
    - {select: CCONJ+Conj, support: 22, precision: 0.7727}
  - {select: CCONJ+Conj, support: 14, precision: 0.9286}
- scheme: [NOUN+Abr]
  branches:
  - {if: [{at: 1, shape: plain}], select: NOUN+Abr, support: 27, precision: 0.8889}
  - {if: [{at: 0, suffix: p}], select: NOUN+Abr, support: 5, precision: 1.0}
  - {select: PROPN+Prop, support: 11, precision: 0.6364}
- scheme: [PRON+Quant]
  branches:
  - {select: PRON+Quant, support: 40, precision: 1.0}
- scheme: [ADJ+Adj, ADJ+NAdj, ADV+Adverb, VERB+Verb]
  branches:
  - if: [{at: 0, suffix: eç}]
    then:
    - {if: [{at: 1, usual: VERB}], select: ADV+Adverb, support: 3, precision: 1.0}
    - {select: VERB+Verb, support: 5, precision: 1.0}
  - {if: [{at: 0, suffix: sin}], select: ADJ+Adj, support: 3, precision: 1.0}
  - {select: ADV+Adverb, support: 28, precision: 0.7143}
- scheme: [NUM+NNum, PRON+Quant]
  branches:
  - if: [{at: 0, lemma: biri}]
    then:
    - {if: [{at: -1, tag: NOUN+Noun}], select: NUM+NNum, support: 11, precision: 0.6364}
    - {select: PRON+Quant, support: 7, precision: 0.8571}
  - {select: PRON+Quant, support: 20, precision: 1.0}
- scheme: [PRON+Demons, PRON+Pers]
  branches:
  - {select: PRON+Pers, support: 36, precision: 0.6944}
- scheme: [NUM+ANum, NUM+NNum, VERB+Verb]
  branches:
  - {if: [{at: -2, all: {tag: PUNCT+Punc}}], select: VERB+Verb, support: 3, precision: 0.6667}
  - {select: NUM+ANum, support: 33, precision: 0.9091}
- scheme: [INTJ+Interj]
  branches:
  - {if: [{at: 0, suffix: n}], select: NOUN+Noun, support: 5, precision: 0.8}
  - {if: [{at: -1, all: {tag: VERB+Verb}}], select: INTJ+Interj, support: 4, precision: 0.5}
  - {select: INTJ+Interj, support: 26, precision: 1.0}
- scheme: [ADP+Without, PRON+Pers]
  branches:
  - if: [{at: -1, usual: NOUN}]
    then:
    - {if: [{at: 2, usual: VERB}], select: PRON+Pers, support: 3, precision: 0.6667}
    - {select: ADP+Without, support: 12, precision: 1.0}
  - {select: PRON+Pers, support: 19, precision: 0.9474}
- scheme: [CCONJ+Conj, INTJ+Interj]
  branches:
  - {if: [{at: -1, suffix: a}], select: ADP+Zero, support: 4, precision: 0.5}
  - {select: CCONJ+Conj, support: 30, precision: 0.9}
- scheme: [AUX+Zero, VERB+Verb]
  branches:
  - {select: AUX+Zero, support: 33, precision: 1.0}
- scheme: [NUM+NNum, PRON+Demons, PRON+Pers, VERB+Verb]
  branches:
  - {select: PRON+Pers, support: 32, precision: 0.8125}
- scheme: [NUM+NNum]
  branches:
  - {select: NUM+NNum, support: 31, precision: 1.0}
- scheme: [ADJ+NAdj, NUM+NNum]
  branches:
  - if: [{at: 0, lemma: alt}]
    then:
    - {if: [{at: 1, habit: [mostly, always]}], select: ADJ+NAdj, support: 14, precision: 1.0}
    - {select: ADJ+NAdj, support: 4, precision: 0.5}
  - {select: NUM+NNum, support: 12, precision: 1.0}
- scheme: [AUX+Zero, PRON+Pers]
  branches:
  - {select: PRON+Pers, support: 30, precision: 1.0}
- scheme: [NUM+NNum, PRON+Pers, PRON+Quant]
  branches:
  - if: [{at: -1, tag: NOUN+Noun}]
    then:
    - {if: [{at: -1, habit: [mostly, always]}], select: PRON+Quant, support: 10, precision: 0.8}
    - {select: NUM+NNum, support: 6, precision: 0.8333}
  - {select: PRON+Quant, support: 13, precision: 1.0}
- scheme: [ADJ+Adj, ADJ+NAdj, PROPN+Prop]
  branches:
  - {if: [{at: -1, shape: capital}], select: PROPN+Prop, support: 7, precision: 0.7143}
  - {select: ADJ+Adj, support: 22, precision: 0.8182}
- scheme: [ADJ+Adj, ADJ+NAdj, NUM+NNum]
  branches:
  - {select: ADJ+Adj, support: 27, precision: 0.8519}
- scheme: [AUX+Zero, DET+Det]
  branches:
  - {select: DET+Det, support: 27, precision: 1.0}
- scheme: [ADJ+Adj, ADJ+NAdj, NOUN+Noun, VERB+Verb]
  branches:
  - {if: [{at: 0, habit: [often, mostly, always]}], select: ADJ+Adj, support: 13, precision: 0.8462}
  - {if: [{at: 1, suffix: r}], select: NOUN+Noun, support: 3, precision: 0.6667}
  - {select: ADJ+NAdj, support: 11, precision: 0.5455}
- scheme: [ADJ+Adj, ADJ+NAdj, ADP+PCAbl, DET+Adj, DET+Det]
  branches:
  - {select: ADJ+Adj, support: 26, precision: 0.7692}
- scheme: [ADJ+Adj, ADJ+NAdj, ADV+Adverb, DET+Adj]
  branches:
  - {if: [{at: 1, class: suffix}], select: ADJ+NAdj, support: 3, precision: 0.6667}
  - {select: ADV+Adverb, support: 22, precision: 0.7727}
- scheme: [AUX+Neg, VERB+Neg]
  branches:
  - {if: [{at: 2, edge: true}], select: AUX+Neg, support: 18, precision: 1.0}
  - {select: VERB+Neg, support: 7, precision: 0.5714}
- scheme: [NOUN+Noun, PROPN+Prop, VERB+Verb]
  branches:
  - {if: [{at: 0, usual: NOUN+Noun}], select: PROPN+Prop, support: 7, precision: 0.5714}
  - {select: PROPN+Prop, support: 18, precision: 1.0}
- scheme: [ADP+PCNom, NOUN+Noun]
  branches:
  - {select: ADP+PCNom, support: 25, precision: 1.0}
- scheme: [ADJ+Adj, ADJ+NAdj, DET+Adj]
  branches:
  - {select: ADJ+Adj, support: 24, precision: 1.0}
- scheme: [ADJ+Adj, ADV+Adverb, DET+Adj, DET+Det]
  branches:
  - {select: ADV+Adverb, support: 24, precision: 0.8333}
- scheme: [ADJ+Adj, ADJ+NAdj, ADP+PCDat]
  branches:
  - {if: [{at: 1, usual: AUX}], select: ADJ+Adj, support: 4, precision: 0.5}
  - {if: [{at: -1, suffix: a}], select: ADP+PCDat, support: 3, precision: 0.6667}
  - {select: ADJ+Adj, support: 16, precision: 1.0}
- scheme: [PRON+Ques]
  branches:
  - {select: PRON+Ques, support: 22, precision: 1.0}
- scheme: [ADP+AsIf, ADP+Ly]
  branches:
  - {if: [{at: -1, suffix: z}], select: ADP+AsIf, support: 6, precision: 0.8333}
  - {select: ADP+Ly, support: 15, precision: 0.8667}
- scheme: [ADP+PCIns, ADV+Adverb, NOUN+Noun]
  branches:
  - {if: [{at: 1, usual: VERB+Verb}], select: ADV+Adverb, support: 10, precision: 0.6}
  - {select: ADP+PCIns, support: 10, precision: 0.8}
- scheme: [CCONJ+Conj, NOUN+Noun]
  branches:
  - {select: CCONJ+Conj, support: 20, precision: 1.0}
- scheme: [INTJ+Interj, NOUN+Noun]
  branches:
  - {select: NOUN+Noun, support: 19, precision: 1.0}
- scheme: [ADP+Zero]
  branches:
  - {select: ADP+Zero, support: 19, precision: 0.8947}
- scheme: [ADP+Zero, INTJ+Interj]
  branches:
  - {if: [{at: -1, suffix: an}], select: ADP+Zero, support: 10, precision: 1.0}
  - {select: INTJ+Interj, support: 8, precision: 1.0}
- scheme: [PRON+Demons, VERB+Verb]
  branches:
  - {select: PRON+Demons, support: 17, precision: 1.0}
- scheme: [ADP+PCDat, VERB+Verb]
  branches:
  - {select: ADP+PCDat, support: 17, precision: 1.0}
- scheme: [ADJ+NAdj, NOUN+Noun, VERB+Verb]
  branches:
  - {if: [{at: 0, usual: VERB+Verb}], select: VERB+Verb, support: 3, precision: 1.0}
  - {if: [{at: -1, usual: PUNCT}], select: VERB+Verb, support: 3, precision: 0.6667}
  - {select: NOUN+Noun, support: 11, precision: 1.0}
- scheme: [ADJ+Adj, ADJ+NAdj, ADV+Adverb, NOUN+Noun]
  branches:
  - {select: ADV+Adverb, support: 16, precision: 0.8125}
- scheme: [ADP+Zero, AUX+Zero]
  branches:
  - {if: [{at: -1, all: {tag: VERB+Verb}}], select: ADP+Zero, support: 11, precision: 1.0}
  - {select: AUX+Zero, support: 5, precision: 0.8}
- scheme: [NOUN+Noun, NUM+ANum, NUM+NNum, PRON+Demons]
  branches:
  - {if: [{at: 1, class: suffix}], select: PRON+Demons, support: 3, precision: 0.6667}
  - {select: NUM+ANum, support: 13, precision: 0.7692}
- scheme: [DET+Det, PRON+Quant, PRON+Ques]
  branches:
  - {if: [{at: 1, morpheme: PL}], select: DET+Det, support: 9, precision: 1.0}
  - {select: PRON+Quant, support: 7, precision: 0.7143}
- scheme: [ADP+Agt]
  branches:
  - {select: ADP+Agt, support: 16, precision: 1.0}
- scheme: [ADJ+Adj, VERB+Verb]
  branches:
  - {if: [{at: 1, shape: plain}], select: ADJ+Adj, support: 3, precision: 1.0}
  - {select: VERB+Verb, support: 13, precision: 1.0}
- scheme: [ADP+Rel, NOUN+Noun]
  branches:
  - {select: ADP+Rel, support: 15, precision: 1.0}
- scheme: [PROPN+Prop, VERB+Verb]
  branches:
  - {select: PROPN+Prop, support: 15, precision: 1.0}
- scheme: [ADV+Adverb, ADV+Noun, NOUN+Noun, PRON+Ques]
  branches:
  - {if: [{at: -2, all: {tag: CCONJ+Conj}}], select: NOUN+Noun, support: 3, precision: 0.6667}
  - {select: PRON+Ques, support: 11, precision: 0.9091}
- scheme: [ADP+Zero, AUX+Zero, NOUN+Noun]
  branches:
  - {if: [{at: -1, usual: VERB+Verb}], select: ADP+Zero, support: 9, precision: 1.0}
  - {select: AUX+Zero, support: 5, precision: 1.0}
- scheme: [ADJ+NAdj, NUM+ANum, NUM+NNum]
  branches:
  - {select: NUM+ANum, support: 13, precision: 0.8462}
- scheme: [ADV+Adverb, ADV+Noun, NOUN+Noun]
  branches:
  - {if: [{at: 2, all: {tag: NOUN+Noun}}], select: NOUN+Noun, support: 4, precision: 0.5}
  - {select: ADV+Adverb, support: 9, precision: 0.8889}
- scheme: [CCONJ+Conj, NOUN+Noun, VERB+Verb]
  branches:
  - {if: [{at: 1, all: {tag: PUNCT+Punc}}], select: VERB+Verb, support: 5, precision: 1.0}
  - {select: NOUN+Noun, support: 7, precision: 0.8571}
- scheme: [ADP+Without, VERB+Verb]
  branches:
  - {select: ADP+Without, support: 12, precision: 1.0}
- scheme: [ADJ+Adj, ADJ+NAdj, ADP+Adj]
  branches:
  - {select: ADJ+Adj, support: 12, precision: 1.0}

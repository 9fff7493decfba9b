# A decision tree for each ambiguity scheme.
# Written by `hybrid-tagger train`, which replaces it.
trees:
- scheme: [PUNCT+.]
  branches:
  - {if: [{at: 2, edge: true}], select: PUNCT+., support: 10001, precision: 0.9998}
  - {if: [{at: -1, form: .}], select: PUNCT+., support: 10, precision: 0.5}
  - {select: PUNCT+., support: 126, precision: 0.9524}
- scheme: [ADP+IN, SCONJ+IN]
  branches:
  - if: [{at: 1, tag: VERB+VBG}]
    then:
    - {if: [{at: 2, usual: DET+DT}], select: SCONJ+IN, support: 108, precision: 0.9907}
    - if: [{at: 1, habit: [mostly, always]}]
      then:
      - {if: [{at: 1, usual: NOUN+NN}], select: ADP+IN, support: 5, precision: 0.6}
      - {select: SCONJ+IN, support: 194, precision: 0.8763}
    - {if: [{at: 2, usual: PRON}], select: SCONJ+IN, support: 20, precision: 1.0}
    - {if: [{at: 0, habit: [mostly, always]}], select: ADP+IN, support: 73, precision: 0.6712}
    - {select: SCONJ+IN, support: 20, precision: 0.85}
  - if: [{at: 0, usual: SCONJ+IN}]
    then:
    - {if: [{at: 1, form: of}], select: ADP+IN, support: 42, precision: 1.0}
    - {if: [{at: 0, lemma: because}], select: SCONJ+IN, support: 168, precision: 1.0}
    - {if: [{at: 1, usual: PRON}], select: SCONJ+IN, support: 38, precision: 0.9737}
    - {if: [{at: -1, suffix: e}], select: ADV+RB, support: 8, precision: 0.375}
    - {select: ADP+IN, support: 38, precision: 0.7632}
  - {if: [{at: 1, class: subject}], select: SCONJ+IN, support: 30, precision: 0.9333}
  - if: [{at: 2, usual: VERB}]
    then:
    - if: [{at: 0, habit: [mostly, always]}]
      then:
      - {if: [{at: -1, all: {tag: 'PUNCT+,'}}], select: ADP+IN, support: 11, precision: 0.3636}
      - {if: [{at: 1, class: mid-position}], select: SCONJ+IN, support: 4, precision: 0.75}
      - {if: [{at: 1, usual: PART}], select: SCONJ+IN, support: 4, precision: 1.0}
      - {select: ADP+IN, support: 368, precision: 0.9457}
    - {if: [{at: 1, usual: DET}], select: ADP+IN, support: 14, precision: 1.0}
    - {select: SCONJ+IN, support: 36, precision: 0.5833}
  - if: [{at: 2, usual: PART+TO}]
    then:
    - {if: [{at: 0, lemma: for}], select: SCONJ+IN, support: 42, precision: 0.7143}
    - {select: ADP+IN, support: 111, precision: 0.982}
  - if: [{at: 0, suffix: h}]
    then:
    - {if: [{at: -1, shape: plain}], select: ADP+IN, support: 950, precision: 0.9611}
    - {if: [{at: -1, shape: capital}], select: ADP+IN, support: 44, precision: 0.9545}
    - {select: ADP+IN, support: 106, precision: 0.7547}
  - if: [{at: 0, habit: [mostly, always]}]
    then:
    - {if: [{at: 1, form: how}], select: SCONJ+IN, support: 11, precision: 0.7273}
    - {if: [{at: 1, usual: PRON+WP}], select: ADP+IN, support: 29, precision: 0.6897}
    - if: [{at: 0, form: for}]
      then:
      - if: [{at: -1, shape: plain}]
        then:
        - {if: [{at: 2, usual: NOUN}], select: ADP+IN, support: 560, precision: 0.9696}
        - {select: ADP+IN, support: 771, precision: 0.9948}
      - {select: ADP+IN, support: 291, precision: 0.9656}
    - {select: ADP+IN, support: 4760, precision: 0.9966}
  - if: [{at: 0, suffix: y}]
    then:
    - {if: [{at: 1, usual: ADP}], select: ADV+RB, support: 3, precision: 0.6667}
    - {if: [{at: 1, all: {tag: PUNCT+.}}], select: ADV+RB, support: 3, precision: 0.6667}
    - {select: ADP+IN, support: 552, precision: 0.9928}
  - {if: [{at: 2, usual: AUX}], select: SCONJ+IN, support: 14, precision: 0.7857}
  - {if: [{at: 1, all: {tag: PUNCT+.}}], select: ADV+RB, support: 3, precision: 1.0}
  - {select: ADP+IN, support: 365, precision: 0.9178}
- scheme: [unknown]
  branches:
  - if: [{at: 0, usual: PROPN+NNP}]
    then:
    - if: [{at: 0, shape: capital}]
      then:
      - if: [{at: 0, morpheme: NAMES}]
        then:
        - {if: [{at: 0, form: ferrous}], select: ADJ+NNP, support: 8, precision: 1.0}
        - {if: [{at: -1, usual: PROPN}], select: PROPN+NNP, support: 34, precision: 1.0}
        - {if: [{at: 1, shape: capital}], select: PROPN+NNP, support: 22, precision: 0.8636}
        - {if: [{at: -1, suffix: or}], select: NOUN+NNS, support: 6, precision: 0.5}
        - {if: [{at: 0, suffix: us}], select: PROPN+NNP, support: 17, precision: 0.9412}
        - if: [{at: 0, suffix: is}]
          then:
          - {if: [{at: -1, suffix: e}], select: PROPN+NNPS, support: 8, precision: 1.0}
          - {select: PROPN+NNP, support: 19, precision: 0.6842}
        - {if: [{at: 0, suffix: tes}], select: PROPN+NNPS, support: 8, precision: 1.0}
        - {select: NOUN+NNS, support: 39, precision: 0.4359}
      - if: [{at: 1, usual: NOUN}]
        then:
        - if: [{at: 1, shape: plain}]
          then:
          - if: [{at: 0, suffix: n}]
            then:
            - {if: [{at: 2, usual: AUX}], select: ADJ+JJ, support: 8, precision: 1.0}
            - {select: PROPN+NNP, support: 31, precision: 0.6129}
          - {if: [{at: 0, form: israeli}], select: ADJ+JJ, support: 6, precision: 1.0}
          - {if: [{at: -1, morpheme: PRS}], select: ADJ+JJ, support: 8, precision: 0.625}
          - {if: [{at: -1, edge: true}], select: NOUN+NN, support: 16, precision: 0.375}
          - {select: PROPN+NNP, support: 161, precision: 0.8137}
        - if: [{at: 0, suffix: t}]
          then:
          - {if: [{at: 1, suffix: ts}], select: NOUN+NN, support: 7, precision: 1.0}
          - {select: PROPN+NNP, support: 15, precision: 0.6}
        - {if: [{at: 0, lemma: tamil}], select: ADJ+NNP, support: 4, precision: 1.0}
        - if: [{at: 0, habit: [often, mostly, always]}]
          then:
          - {if: [{at: 2, usual: VERB}], select: PROPN+NNP, support: 7, precision: 0.5714}
          - {if: [{at: -1, edge: true}], select: PROPN+NNP, support: 18, precision: 0.7222}
          - {select: PROPN+NNP, support: 140, precision: 0.9571}
        - {select: PROPN+NNP, support: 13, precision: 0.4615}
      - if: [{at: 1, shape: capital}]
        then:
        - {if: [{at: 0, lemma: tamil}], select: ADJ+NNP, support: 7, precision: 1.0}
        - if: [{at: -1, edge: true}]
          then:
          - if: [{at: 1, usual: PROPN+NNP}]
            then:
            - {if: [{at: 2, all: {tag: ADP+IN}}], select: PROPN+GW, support: 3, precision: 1.0}
            - {select: PROPN+NNP, support: 58, precision: 0.9483}
          - {if: [{at: 1, usual: PROPN}], select: PROPN+GW, support: 6, precision: 1.0}
          - {select: PROPN+NNP, support: 14, precision: 0.8571}
        - if: [{at: 2, all: {tag: NOUN+NN}}]
          then:
          - {if: [{at: 0, suffix: ry}], select: ADJ+NNP, support: 3, precision: 1.0}
          - {select: PROPN+NNP, support: 16, precision: 0.625}
        - {if: [{at: 1, class: given-name}], select: PROPN+NNP, support: 15, precision: 0.6667}
        - {if: [{at: 0, suffix: ist}], select: ADJ+JJ, support: 3, precision: 0.6667}
        - {select: PROPN+NNP, support: 320, precision: 0.9375}
      - if: [{at: -1, usual: PROPN}]
        then:
        - {if: [{at: 1, all: {tag: ADP+IN}}], select: X+GW, support: 3, precision: 1.0}
        - {if: [{at: 1, all: {tag: PRON+PRP}}], select: ADJ+JJ, support: 3, precision: 0.6667}
        - {select: PROPN+NNP, support: 580, precision: 0.9759}
      - {if: [{at: -1, tag: ADP+IN}], select: PROPN+NNP, support: 386, precision: 0.9741}
      - if: [{at: 1, lemma: '-'}]
        then:
        - {if: [{at: -1, usual: ADJ+JJ}], select: X+AFX, support: 4, precision: 0.75}
        - {select: PROPN+NNP, support: 30, precision: 0.7667}
      - if: [{at: 0, suffix: n}]
        then:
        - if: [{at: -1, usual: PUNCT}]
          then:
          - {if: [{at: 2, usual: NOUN}], select: ADJ+JJ, support: 4, precision: 0.5}
          - {select: PROPN+NNP, support: 22, precision: 0.8636}
        - {select: PROPN+NNP, support: 97, precision: 0.9691}
      - if: [{at: 0, habit: [often, mostly, always]}]
        then:
        - if: [{at: 0, suffix: ia}]
          then:
          - {if: [{at: -1, suffix: he}], select: PROPN+NNPS, support: 3, precision: 1.0}
          - {select: PROPN+NNP, support: 21, precision: 0.8571}
        - {if: [{at: 1, usual: PRON}], select: PROPN+NNP, support: 9, precision: 0.3333}
        - {if: [{at: 0, suffix: m}], select: PROPN+NNP, support: 32, precision: 0.6875}
        - {if: [{at: 0, suffix: x}], select: NOUN+NN, support: 13, precision: 0.4615}
        - {if: [{at: 1, usual: ADJ+JJ}], select: PROPN+NNP, support: 11, precision: 0.6364}
        - {if: [{at: 1, all: {tag: 'PUNCT+,'}}], select: PROPN+NNP, support: 123, precision: 0.8943}
        - {if: [{at: 0, morpheme: PTCP}], select: NOUN+NN, support: 5, precision: 0.4}
        - {select: PROPN+NNP, support: 602, precision: 0.9153}
      - {if: [{at: 0, suffix: ess}], select: NOUN+NN, support: 8, precision: 0.875}
      - {if: [{at: 0, form: halal}], select: ADJ+JJ, support: 3, precision: 1.0}
      - {select: PROPN+NNP, support: 44, precision: 0.75}
    - if: [{at: 0, habit: [often, mostly, always]}]
      then:
      - if: [{at: -1, usual: PUNCT}]
        then:
        - {if: [{at: 0, shape: upper}], select: PROPN+NNP, support: 14, precision: 0.5}
        - {select: VERB+VB, support: 7, precision: 0.5714}
      - {if: [{at: 0, suffix: m}], select: NOUN+NN, support: 25, precision: 0.96}
      - {if: [{at: 0, form: obsf}], select: NOUN+NN, support: 13, precision: 1.0}
      - if: [{at: -2, edge: true}]
        then:
        - {if: [{at: 1, suffix: 'on'}], select: NOUN+NN, support: 3, precision: 1.0}
        - {select: PROPN+NNP, support: 33, precision: 0.9394}
      - {if: [{at: 0, suffix: j}], select: PROPN+NNP, support: 12, precision: 1.0}
      - {if: [{at: 0, suffix: w}], select: PROPN+NNP, support: 9, precision: 0.8889}
      - {select: NOUN+NN, support: 135, precision: 0.5407}
    - if: [{at: 0, shape: upper}]
      then:
      - if: [{at: -1, shape: capital}]
        then:
        - {if: [{at: 0, suffix: i}], select: NUM+CD, support: 7, precision: 0.8571}
        - {if: [{at: 1, edge: true}], select: PROPN+NNPS, support: 5, precision: 0.8}
        - {select: PROPN+NNP, support: 25, precision: 0.84}
      - {if: [{at: 2, usual: NUM+CD}], select: PROPN+NNP, support: 12, precision: 0.5}
      - if: [{at: -2, edge: true}]
        then:
        - {if: [{at: 0, suffix: g}], select: INTJ+UH, support: 3, precision: 1.0}
        - {select: PROPN+NNP, support: 58, precision: 0.8793}
      - if: [{at: -1, usual: NOUN}]
        then:
        - {if: [{at: 1, usual: PUNCT}], select: PROPN+NNP, support: 4, precision: 0.25}
        - {select: NOUN+NN, support: 14, precision: 0.5}
      - {if: [{at: 0, suffix: ts}], select: NOUN+NN, support: 4, precision: 0.5}
      - {if: [{at: -1, tag: 'PUNCT+:'}], select: PROPN+NNP, support: 11, precision: 0.8182}
      - if: [{at: -1, habit: [often, mostly, always]}]
        then:
        - if: [{at: 1, habit: [mostly, always]}]
          then:
          - {if: [{at: -1, class: preposition}], select: PROPN+NNP, support: 41, precision: 0.8537}
          - {if: [{at: -2, form: and}], select: PROPN+NNP, support: 5, precision: 0.6}
          - {if: [{at: -1, tag: ADV+RB}], select: ADJ+JJ, support: 3, precision: 0.6667}
          - {select: PROPN+NNP, support: 129, precision: 0.6899}
        - {select: PROPN+NNP, support: 65, precision: 0.8769}
      - {select: PROPN+NNP, support: 36, precision: 0.5278}
    - if: [{at: 1, tag: PROPN+NNP}]
      then:
      - {if: [{at: 1, tag: ADJ+JJ}], select: ADJ+JJ, support: 6, precision: 0.5}
      - {select: PROPN+NNP, support: 21, precision: 0.9524}
    - if: [{at: 2, edge: true}]
      then:
      - {if: [{at: -1, habit: [often, mostly, always]}], select: PROPN+NNP, support: 10, precision: 0.5}
      - {select: X+NN, support: 5, precision: 0.4}
    - {if: [{at: 1, usual: ADP}], select: ADJ+JJ, support: 5, precision: 0.4}
    - {select: NOUN+NN, support: 40, precision: 0.575}
  - if: [{at: 0, morpheme: PL}]
    then:
    - if: [{at: 0, shape: capital}]
      then:
      - {if: [{at: 1, all: {tag: NOUN+NN}}], select: X+GW, support: 8, precision: 0.5}
      - {if: [{at: -1, all: {tag: DET+DT}}], select: PROPN+NNPS, support: 50, precision: 0.88}
      - {if: [{at: -1, all: {tag: PROPN+NNP}}], select: PROPN+NNP, support: 19, precision: 0.8421}
      - if: [{at: -2, edge: true}]
        then:
        - {if: [{at: 1, morpheme: PRS}], select: PROPN+NNPS, support: 8, precision: 0.625}
        - {select: NOUN+NNS, support: 29, precision: 0.7931}
      - {if: [{at: -1, tag: 'PUNCT+:'}], select: NOUN+NNS, support: 5, precision: 0.8}
      - {if: [{at: 1, lemma: for}], select: NOUN+NNS, support: 6, precision: 0.6667}
      - {if: [{at: 0, form: jeffs}], select: PROPN+NNP, support: 5, precision: 1.0}
      - {select: PROPN+NNPS, support: 97, precision: 0.5979}
    - {if: [{at: 0, form: '`s'}], select: AUX+VBZ, support: 10, precision: 0.9}
    - {if: [{at: 0, suffix: us}], select: NOUN+NN, support: 15, precision: 0.6667}
    - {if: [{at: 0, suffix: is}], select: NOUN+NN, support: 9, precision: 0.8889}
    - if: [{at: 0, habit: [often, mostly, always]}]
      then:
      - if: [{at: 0, morpheme: NAMES}]
        then:
        - {if: [{at: 0, suffix: ls}], select: NOUN+NN, support: 4, precision: 1.0}
        - {select: NOUN+NNS, support: 48, precision: 0.75}
      - {if: [{at: -1, class: subject}], select: VERB+VBZ, support: 6, precision: 1.0}
      - {if: [{at: -1, form: a}], select: NOUN+NN, support: 4, precision: 0.75}
      - if: [{at: 1, tag: PRON+PRP}]
        then:
        - {if: [{at: 2, usual: AUX}], select: NOUN+NNS, support: 7, precision: 1.0}
        - {select: VERB+VBZ, support: 10, precision: 0.8}
      - {if: [{at: 0, suffix: ans}], select: NOUN+NNS, support: 9, precision: 0.4444}
      - {if: [{at: 1, usual: DET+DT}], select: NOUN+NNS, support: 11, precision: 0.4545}
      - {if: [{at: 1, all: {tag: NOUN+NN}}], select: NOUN+NNS, support: 3, precision: 0.3333}
      - {if: [{at: -1, class: place-name}], select: VERB+VBZ, support: 6, precision: 0.6667}
      - {if: [{at: -1, form: in}], select: NOUN+NNS, support: 3, precision: 0.3333}
      - {if: [{at: 2, form: .}], select: NOUN+NNS, support: 8, precision: 0.625}
      - if: [{at: 0, habit: [mostly, always]}]
        then:
        - {if: [{at: -1, suffix: y}], select: NOUN+NNS, support: 14, precision: 0.7857}
        - {select: NOUN+NNS, support: 225, precision: 0.9911}
      - {select: NOUN+NNS, support: 302, precision: 0.947}
    - if: [{at: 0, morpheme: 3SG}]
      then:
      - {if: [{at: 0, form: wolves}], select: NOUN+NNS, support: 13, precision: 1.0}
      - {select: VERB+VBZ, support: 26, precision: 0.5385}
    - {select: NOUN+NNS, support: 12, precision: 0.4167}
  - if: [{at: 0, shape: plain}]
    then:
    - if: [{at: 0, usual: NOUN+NN}]
      then:
      - if: [{at: -1, lemma: to}]
        then:
        - {if: [{at: 1, usual: PUNCT}], select: NOUN+NN, support: 8, precision: 0.625}
        - {if: [{at: -2, all: {tag: ADJ+JJ}}], select: NOUN+NN, support: 5, precision: 0.6}
        - {select: VERB+VB, support: 41, precision: 0.9024}
      - if: [{at: -1, all: {tag: PRON+PRP}}]
        then:
        - {if: [{at: -2, usual: VERB}], select: NOUN+NN, support: 7, precision: 0.4286}
        - {if: [{at: 2, usual: VERB}], select: AUX+MD, support: 4, precision: 0.5}
        - {select: VERB+VBP, support: 21, precision: 0.5714}
      - if: [{at: 1, usual: NOUN}]
        then:
        - if: [{at: -1, usual: AUX}]
          then:
          - {if: [{at: 1, known: false}], select: PROPN+NNP, support: 5, precision: 0.8}
          - {select: ADJ+JJ, support: 5, precision: 0.4}
        - {if: [{at: -2, edge: true}], select: NOUN+NN, support: 14, precision: 0.6429}
        - if: [{at: -1, tag: ADV+RB}]
          then:
          - {if: [{at: 0, morpheme: INF}], select: NOUN+NN, support: 15, precision: 0.4667}
          - {select: ADJ+JJ, support: 5, precision: 0.6}
        - if: [{at: 0, suffix: re}]
          then:
          - {if: [{at: 1, habit: [mostly, always]}], select: NOUN+NN, support: 6, precision: 0.8333}
          - {select: PRON+PRP$, support: 5, precision: 0.6}
        - {if: [{at: 2, form: of}], select: ADJ+JJ, support: 13, precision: 0.6923}
        - {if: [{at: 2, usual: NOUN+NN}], select: NOUN+NN, support: 23, precision: 0.4783}
        - if: [{at: 1, shape: plain}]
          then:
          - {if: [{at: -1, form: our}], select: ADJ+JJ, support: 4, precision: 1.0}
          - {if: [{at: -1, tag: ADP+IN}], select: NOUN+NN, support: 20, precision: 0.6}
          - {if: [{at: 0, suffix: st}], select: ADJ+JJ, support: 8, precision: 0.75}
          - {select: NOUN+NN, support: 214, precision: 0.8318}
        - {select: PROPN+NNP, support: 4, precision: 0.75}
      - if: [{at: 0, morpheme: INF}]
        then:
        - if: [{at: 1, usual: PRON}]
          then:
          - if: [{at: -1, habit: always}]
            then:
            - {if: [{at: -2, usual: ADP}], select: PROPN+NNP, support: 4, precision: 0.25}
            - {select: VERB+VB, support: 19, precision: 0.7895}
          - {if: [{at: 1, tag: PRON+PRP}], select: SCONJ+IN, support: 9, precision: 0.2222}
          - {select: NOUN+NN, support: 10, precision: 0.7}
        - if: [{at: 1, usual: DET+DT}]
          then:
          - {if: [{at: -1, habit: always}], select: VERB+VB, support: 13, precision: 0.6154}
          - {select: VERB+VBP, support: 8, precision: 0.375}
        - if: [{at: -1, shape: plain}]
          then:
          - {if: [{at: -1, tag: ADJ+JJ}], select: NOUN+NN, support: 109, precision: 0.9541}
          - {if: [{at: -1, usual: DET+DT}], select: NOUN+NN, support: 90, precision: 0.9556}
          - if: [{at: 1, habit: [mostly, always]}]
            then:
            - if: [{at: 0, habit: [often, mostly, always]}]
              then:
              - {if: [{at: -1, form: have}], select: ADJ+JJ, support: 4, precision: 0.5}
              - if: [{at: 1, shape: plain}]
                then:
                - {if: [{at: -2, usual: AUX}], select: NOUN+NN, support: 4, precision: 0.25}
                - {select: NOUN+NN, support: 72, precision: 0.9444}
              - {select: NOUN+NN, support: 53, precision: 0.7925}
            - if: [{at: 1, usual: PUNCT}]
              then:
              - {if: [{at: 0, suffix: ss}], select: VERB+VB, support: 3, precision: 0.6667}
              - {if: [{at: -1, usual: ADV}], select: VERB+VB, support: 3, precision: 0.3333}
              - {select: NOUN+NN, support: 39, precision: 0.7949}
            - {if: [{at: -1, suffix: d}], select: NOUN+NN, support: 5, precision: 0.4}
            - {if: [{at: -1, class: subordinator}], select: NOUN+NNS, support: 4, precision: 0.5}
            - {if: [{at: 2, usual: ADP}], select: NOUN+NNS, support: 3, precision: 0.3333}
            - {select: NOUN+NN, support: 36, precision: 0.5278}
          - if: [{at: -1, habit: always}]
            then:
            - {if: [{at: 0, suffix: n}], select: VERB+VBN, support: 5, precision: 0.4}
            - {select: VERB+VB, support: 20, precision: 0.45}
          - if: [{at: -1, suffix: s}]
            then:
            - {if: [{at: 1, tag: ADV+RB}], select: ADJ+JJ, support: 5, precision: 0.6}
            - {select: NOUN+NN, support: 9, precision: 0.3333}
          - {select: NOUN+NN, support: 37, precision: 0.6216}
        - if: [{at: -1, usual: PUNCT}]
          then:
          - {if: [{at: 1, class: preposition}], select: NOUN+NN, support: 8, precision: 0.5}
          - {if: [{at: -1, lemma: ':'}], select: PROPN+NNP, support: 3, precision: 1.0}
          - {select: NOUN+NN, support: 51, precision: 0.5882}
        - {if: [{at: -1, edge: true}], select: PROPN+NNP, support: 5, precision: 0.6}
        - {select: NOUN+NN, support: 58, precision: 0.7931}
      - {if: [{at: 0, habit: [mostly, always]}], select: NOUN+NN, support: 224, precision: 0.9598}
      - if: [{at: -1, habit: always}]
        then:
        - {if: [{at: 1, usual: ADJ+JJ}], select: NOUN+NN, support: 9, precision: 0.3333}
        - if: [{at: 1, habit: [mostly, always]}]
          then:
          - {if: [{at: -1, usual: PUNCT}], select: NOUN+NN, support: 14, precision: 0.5714}
          - {if: [{at: -1, all: {tag: ADV+RB}}], select: NOUN+NN, support: 4, precision: 0.5}
          - {if: [{at: 1, suffix: e}], select: NOUN+NN, support: 3, precision: 0.3333}
          - {select: NOUN+NN, support: 135, precision: 0.9407}
        - {if: [{at: 1, usual: PUNCT}], select: NOUN+NN, support: 11, precision: 0.5455}
        - {if: [{at: 0, suffix: re}], select: ADJ+GW, support: 3, precision: 0.6667}
        - {select: NOUN+NN, support: 50, precision: 0.9}
      - if: [{at: 1, habit: always}]
        then:
        - {if: [{at: -1, usual: ADV+RB}], select: ADJ+JJ, support: 4, precision: 1.0}
        - {select: NOUN+NN, support: 47, precision: 0.766}
      - {if: [{at: -1, morpheme: PTCP}], select: PROPN+NNP, support: 5, precision: 0.6}
      - {select: NOUN+NN, support: 42, precision: 0.6429}
    - if: [{at: 0, suffix: ed}]
      then:
      - {if: [{at: -1, usual: AUX}], select: VERB+VBN, support: 68, precision: 0.9265}
      - if: [{at: -1, usual: PRON}]
        then:
        - {if: [{at: -2, usual: VERB}], select: ADJ+JJ, support: 3, precision: 0.6667}
        - {select: VERB+VBD, support: 28, precision: 0.9286}
      - {if: [{at: 1, usual: NOUN}], select: ADJ+JJ, support: 62, precision: 0.5161}
      - {if: [{at: 1, usual: DET}], select: VERB+VBD, support: 8, precision: 1.0}
      - {if: [{at: 1, usual: PRON}], select: VERB+VBD, support: 11, precision: 0.8182}
      - {if: [{at: -1, usual: PROPN+NNP}], select: VERB+VBD, support: 4, precision: 1.0}
      - {if: [{at: -1, suffix: e}], select: ADJ+JJ, support: 12, precision: 0.75}
      - {select: VERB+VBN, support: 88, precision: 0.5682}
    - if: [{at: 0, suffix: ly}]
      then:
      - {if: [{at: 0, habit: [mostly, always]}], select: ADV+RB, support: 107, precision: 0.972}
      - {select: ADV+RB, support: 15, precision: 0.6}
    - if: [{at: 0, suffix: ing}]
      then:
      - {if: [{at: 1, usual: DET+DT}], select: VERB+VBG, support: 24, precision: 1.0}
      - {if: [{at: -1, tag: DET+DT}], select: NOUN+NN, support: 24, precision: 0.6667}
      - {if: [{at: -1, tag: ADJ+JJ}], select: NOUN+NN, support: 20, precision: 0.75}
      - {if: [{at: 1, tag: ADP+IN}], select: VERB+VBG, support: 38, precision: 0.8684}
      - {if: [{at: -2, usual: DET+DT}], select: NOUN+NN, support: 9, precision: 0.3333}
      - {select: VERB+VBG, support: 99, precision: 0.5758}
    - if: [{at: 0, morpheme: INF}]
      then:
      - {if: [{at: -1, usual: PART}], select: VERB+VB, support: 36, precision: 0.8611}
      - if: [{at: 0, suffix: e}]
        then:
        - {if: [{at: -1, usual: AUX+MD}], select: VERB+VB, support: 7, precision: 1.0}
        - {select: NOUN+NN, support: 68, precision: 0.5294}
      - if: [{at: -1, habit: always}]
        then:
        - {if: [{at: 1, suffix: t}], select: PROPN+NNP, support: 3, precision: 0.3333}
        - {select: NOUN+NN, support: 36, precision: 0.5278}
      - {if: [{at: -1, usual: AUX}], select: VERB+VBN, support: 7, precision: 0.7143}
      - {if: [{at: 2, usual: PUNCT}], select: PRON+PRP$, support: 6, precision: 0.5}
      - {if: [{at: -1, tag: ADP+IN}], select: ADJ+JJ, support: 8, precision: 0.5}
      - {if: [{at: -1, usual: PUNCT}], select: INTJ+UH, support: 6, precision: 0.5}
      - {select: NOUN+NN, support: 25, precision: 0.56}
    - if: [{at: 0, usual: ADJ+JJ}]
      then:
      - if: [{at: 1, usual: NOUN}]
        then:
        - {if: [{at: 0, habit: [often, mostly, always]}], select: ADJ+JJ, support: 125, precision: 0.952}
        - {select: ADJ+JJ, support: 12, precision: 0.6667}
      - if: [{at: 0, habit: [often, mostly, always]}]
        then:
        - {if: [{at: 0, suffix: e}], select: ADJ+JJ, support: 51, precision: 0.902}
        - {if: [{at: -2, all: {tag: DET+DT}}], select: NOUN+NN, support: 6, precision: 1.0}
        - {if: [{at: 0, suffix: s}], select: ADJ+JJ, support: 20, precision: 1.0}
        - {select: ADJ+JJ, support: 70, precision: 0.6}
      - {select: NOUN+NN, support: 35, precision: 0.6857}
    - {if: [{at: 0, morpheme: SUP}], select: ADJ+JJS, support: 7, precision: 0.8571}
    - if: [{at: -1, tag: DET+DT}]
      then:
      - {if: [{at: 1, usual: NOUN}], select: ADJ+JJ, support: 3, precision: 0.6667}
      - {select: NOUN+NN, support: 12, precision: 1.0}
    - {select: NOUN+NN, support: 10, precision: 0.3}
  - if: [{at: 0, usual: PROPN+ADD}]
    then:
    - if: [{at: 0, shape: capital}]
      then:
      - {if: [{at: 1, edge: true}], select: X+ADD, support: 38, precision: 1.0}
      - {select: X+GW, support: 7, precision: 0.7143}
    - {select: PROPN+ADD, support: 249, precision: 0.9759}
  - if: [{at: 0, habit: [mostly, always]}]
    then:
    - {if: [{at: 0, usual: NUM+CD}], select: NUM+CD, support: 127, precision: 0.9921}
    - if: [{at: 0, suffix: s}]
      then:
      - {if: [{at: 0, usual: NOUN+NNS}], select: NOUN+NNS, support: 14, precision: 1.0}
      - {select: PROPN+NNPS, support: 8, precision: 0.75}
    - {if: [{at: 0, usual: PUNCT+.}], select: PUNCT+., support: 7, precision: 1.0}
    - {if: [{at: 0, habit: always}], select: PUNCT+NFP, support: 19, precision: 1.0}
    - {select: SYM+NFP, support: 8, precision: 0.625}
  - if: [{at: 0, usual: NOUN+NN}]
    then:
    - if: [{at: 0, suffix: doc}]
      then:
      - {if: [{at: -1, usual: PUNCT}], select: NOUN+NN, support: 22, precision: 0.9091}
      - {select: X+NN, support: 20, precision: 0.8}
    - if: [{at: 0, suffix: th}]
      then:
      - {if: [{at: 1, all: {tag: NOUN+NN}}], select: ADJ+JJ, support: 3, precision: 1.0}
      - {select: ADJ+NNP, support: 10, precision: 0.6}
    - if: [{at: 0, shape: capital}]
      then:
      - if: [{at: 0, suffix: ion}]
        then:
        - {if: [{at: 1, usual: NOUN+NN}], select: PROPN+NNP, support: 9, precision: 0.7778}
        - {select: NOUN+NN, support: 12, precision: 0.75}
      - {select: PROPN+NNP, support: 23, precision: 0.9565}
    - if: [{at: -1, shape: plain}]
      then:
      - {if: [{at: -1, usual: NOUN}], select: NOUN+NN, support: 12, precision: 0.5}
      - {if: [{at: 0, shape: upper}], select: PROPN+NNP, support: 8, precision: 0.75}
      - {select: NOUN+NN, support: 56, precision: 0.7143}
    - {if: [{at: 0, habit: [often, mostly, always]}], select: NOUN+NN, support: 19, precision: 1.0}
    - {if: [{at: -2, edge: true}], select: NOUN+NN, support: 21, precision: 0.5238}
    - {if: [{at: -1, usual: PROPN}], select: PROPN+NNP, support: 18, precision: 0.6667}
    - {if: [{at: 0, morpheme: INF}], select: X+GW, support: 8, precision: 0.5}
    - {if: [{at: 2, usual: X}], select: X+GW, support: 7, precision: 1.0}
    - {select: NOUN+NN, support: 25, precision: 0.52}
  - if: [{at: 0, shape: capital}]
    then:
    - if: [{at: 0, suffix: ly}]
      then:
      - {if: [{at: -1, habit: [often, mostly, always]}], select: PROPN+NNP, support: 10, precision: 1.0}
      - {if: [{at: 1, usual: NOUN+NN}], select: ADJ+JJ, support: 3, precision: 0.6667}
      - {select: ADV+RB, support: 23, precision: 0.7826}
    - {if: [{at: 0, usual: ADJ+JJ}], select: ADJ+JJ, support: 45, precision: 0.6}
    - {select: PROPN+NNP, support: 50, precision: 0.66}
  - if: [{at: 0, usual: ADJ+JJ}]
    then:
    - {if: [{at: 0, suffix: d}], select: ADJ+JJ, support: 6, precision: 0.5}
    - {select: NOUN+NN, support: 27, precision: 0.4444}
  - if: [{at: 0, usual: X+NN}]
    then:
    - {if: [{at: -2, usual: NOUN}], select: X+NN, support: 12, precision: 1.0}
    - {select: NOUN+NN, support: 4, precision: 1.0}
  - {if: [{at: 0, suffix: ''''}], select: PUNCT+``, support: 11, precision: 1.0}
  - if: [{at: 2, edge: true}]
    then:
    - {if: [{at: -1, all: {tag: DET+DT}}], select: SYM+SYM, support: 4, precision: 0.75}
    - {if: [{at: 0, suffix: .}], select: PUNCT+., support: 6, precision: 0.6667}
    - {if: [{at: 0, habit: [often, mostly, always]}], select: PUNCT+NFP, support: 16, precision: 0.5625}
    - {select: SYM+NFP, support: 18, precision: 0.7778}
  - {if: [{at: -1, usual: NOUN}], select: 'PUNCT+,', support: 15, precision: 0.6667}
  - {if: [{at: 0, suffix: ing}], select: VERB+VBG, support: 4, precision: 0.5}
  - {if: [{at: -1, all: {tag: PRON+PRP}}], select: PUNCT+-RRB-, support: 3, precision: 0.6667}
  - {if: [{at: 1, tag: SCONJ+IN}], select: VERB+VBN, support: 3, precision: 0.6667}
  - {select: PUNCT+NFP, support: 28, precision: 0.6429}
- scheme: ['PUNCT+,']
  branches:
  - {if: [{at: 0, lemma: '|'}], select: PUNCT+NFP, support: 20, precision: 1.0}
  - if: [{at: -1, morpheme: CMP}]
    then:
    - {if: [{at: -1, shape: upper}], select: X+GW, support: 3, precision: 0.6667}
    - {select: 'PUNCT+,', support: 60, precision: 1.0}
  - {select: 'PUNCT+,', support: 7071, precision: 0.9999}
- scheme: [NOUN+NN, VERB+VB, VERB+VBP]
  branches:
  - if: [{at: 0, usual: NOUN+NN}]
    then:
    - if: [{at: -1, usual: PART}]
      then:
      - if: [{at: -1, usual: PART+POS}]
        then:
        - {if: [{at: -2, form: let}], select: VERB+VB, support: 3, precision: 1.0}
        - {select: NOUN+NN, support: 59, precision: 0.9661}
      - {if: [{at: 0, habit: always}], select: NOUN+NN, support: 9, precision: 0.8889}
      - {if: [{at: 0, suffix: il}], select: NOUN+NN, support: 3, precision: 1.0}
      - {select: VERB+VB, support: 352, precision: 0.9489}
    - if: [{at: -1, usual: AUX+MD}]
      then:
      - {if: [{at: -1, shape: plain}], select: VERB+VB, support: 136, precision: 1.0}
      - {select: VERB+VB, support: 7, precision: 0.7143}
    - if: [{at: 0, shape: plain}]
      then:
      - if: [{at: -1, all: {tag: PRON+PRP}}]
        then:
        - {if: [{at: -2, usual: AUX}], select: VERB+VB, support: 13, precision: 1.0}
        - if: [{at: -1, suffix: m}]
          then:
          - {if: [{at: 0, habit: [mostly, always]}], select: NOUN+NN, support: 6, precision: 1.0}
          - {select: VERB+VB, support: 4, precision: 1.0}
        - {select: VERB+VBP, support: 70, precision: 0.8286}
      - if: [{at: -1, all: {tag: ADV+RB}}]
        then:
        - {if: [{at: -2, usual: PRON+PRP}], select: VERB+VBP, support: 9, precision: 0.8889}
        - {if: [{at: 1, usual: NOUN}], select: VERB+VBP, support: 4, precision: 0.75}
        - {if: [{at: -2, usual: NOUN+NNS}], select: VERB+VBP, support: 3, precision: 1.0}
        - {if: [{at: 0, habit: [mostly, always]}], select: VERB+VB, support: 11, precision: 0.6364}
        - {select: VERB+VB, support: 47, precision: 0.9574}
      - if: [{at: -1, tag: CCONJ+CC}]
        then:
        - {if: [{at: 1, usual: PRON}], select: VERB+VB, support: 21, precision: 0.9048}
        - {if: [{at: 1, all: {tag: DET+DT}}], select: VERB+VB, support: 15, precision: 0.6}
        - {if: [{at: 0, suffix: p}], select: VERB+VBP, support: 3, precision: 1.0}
        - {select: NOUN+NN, support: 104, precision: 0.7404}
      - {if: [{at: -1, form: please}], select: VERB+VB, support: 18, precision: 1.0}
      - if: [{at: -1, usual: NOUN+NNS}]
        then:
        - {if: [{at: 0, habit: [often, mostly, always]}], select: NOUN+NN, support: 23, precision: 0.6087}
        - {select: VERB+VBP, support: 9, precision: 1.0}
      - {if: [{at: -1, form: who}], select: VERB+VBP, support: 9, precision: 1.0}
      - {if: [{at: -1, all: {tag: 'PUNCT+,'}}], select: NOUN+NN, support: 42, precision: 0.5476}
      - if: [{at: 0, habit: [mostly, always]}]
        then:
        - {if: [{at: 0, suffix: ne}], select: NOUN+NN, support: 28, precision: 0.8929}
        - {if: [{at: -1, usual: PROPN}], select: NOUN+NN, support: 75, precision: 0.9467}
        - {if: [{at: -1, suffix: an}], select: NOUN+NN, support: 12, precision: 0.8333}
        - if: [{at: 0, suffix: t}]
          then:
          - {if: [{at: 1, tag: PART+TO}], select: NOUN+NN, support: 7, precision: 0.5714}
          - {select: NOUN+NN, support: 284, precision: 0.993}
        - {select: NOUN+NN, support: 1545, precision: 0.9968}
      - {if: [{at: 1, usual: DET+DT}], select: NOUN+NN, support: 18, precision: 0.5}
      - if: [{at: -1, lemma: that}]
        then:
        - {if: [{at: -2, usual: NOUN+NNS}], select: VERB+VBP, support: 5, precision: 1.0}
        - {select: NOUN+NN, support: 18, precision: 0.8889}
      - if: [{at: 1, suffix: m}]
        then:
        - {if: [{at: 1, usual: ADP}], select: NOUN+NN, support: 17, precision: 1.0}
        - {select: VERB+VB, support: 6, precision: 0.5}
      - {if: [{at: 1, usual: PRON+PRP$}], select: VERB+VB, support: 5, precision: 0.6}
      - {if: [{at: -1, usual: AUX}], select: NOUN+NN, support: 15, precision: 0.6667}
      - {if: [{at: -2, usual: AUX+MD}], select: NOUN+NN, support: 8, precision: 0.5}
      - {if: [{at: -1, shape: plain}], select: NOUN+NN, support: 1121, precision: 0.9884}
      - {if: [{at: 1, tag: ADV+RB}], select: NOUN+NN, support: 13, precision: 0.6154}
      - {if: [{at: 2, form: i}], select: VERB+VB, support: 3, precision: 0.6667}
      - {select: NOUN+NN, support: 166, precision: 0.9699}
    - if: [{at: -1, shape: capital}]
      then:
      - {if: [{at: 0, suffix: s}], select: X+GW, support: 6, precision: 1.0}
      - {if: [{at: -1, tag: PROPN+NNP}], select: PROPN+NNP, support: 66, precision: 0.5152}
      - {if: [{at: -1, suffix: al}], select: PROPN+NNP, support: 11, precision: 0.9091}
      - {if: [{at: 0, suffix: d}], select: PROPN+NNP, support: 5, precision: 0.8}
      - {if: [{at: 0, suffix: ge}], select: PROPN+NNP, support: 5, precision: 1.0}
      - {select: NOUN+NN, support: 112, precision: 0.7679}
    - if: [{at: 0, habit: [often, mostly, always]}]
      then:
      - {if: [{at: 1, lemma: of}], select: NOUN+NN, support: 83, precision: 1.0}
      - if: [{at: 1, usual: PUNCT}]
        then:
        - {if: [{at: -1, tag: 'PUNCT+,'}], select: X+GW, support: 3, precision: 0.6667}
        - {if: [{at: -2, all: {tag: NOUN+NNS}}], select: NOUN+NN, support: 3, precision: 0.3333}
        - {if: [{at: 2, edge: true}], select: NOUN+NN, support: 17, precision: 0.8235}
        - {select: NOUN+NN, support: 111, precision: 1.0}
      - if: [{at: -1, edge: true}]
        then:
        - {if: [{at: 1, tag: DET+DT}], select: VERB+VB, support: 6, precision: 1.0}
        - {if: [{at: 1, usual: PRON}], select: VERB+VB, support: 4, precision: 1.0}
        - {select: NOUN+NN, support: 41, precision: 0.7805}
      - {select: NOUN+NN, support: 118, precision: 0.7797}
    - {if: [{at: 0, suffix: all}], select: VERB+VB, support: 9, precision: 0.8889}
    - {select: NOUN+NN, support: 45, precision: 0.4667}
  - if: [{at: -1, all: {tag: PRON+PRP}}]
    then:
    - {if: [{at: -2, usual: AUX}], select: VERB+VB, support: 45, precision: 0.9778}
    - if: [{at: -2, usual: VERB}]
      then:
      - {if: [{at: 0, usual: VERB+VB}], select: VERB+VB, support: 24, precision: 1.0}
      - {select: VERB+VBP, support: 9, precision: 0.8889}
    - {select: VERB+VBP, support: 207, precision: 0.9855}
  - if: [{at: -1, usual: PART}]
    then:
    - if: [{at: -1, form: '''s'}]
      then:
      - {if: [{at: 0, form: talk}], select: VERB+VB, support: 3, precision: 1.0}
      - {select: NOUN+NN, support: 11, precision: 1.0}
    - if: [{at: 0, suffix: sh}]
      then:
      - {if: [{at: -2, usual: VERB+VB}], select: NOUN+NN, support: 4, precision: 1.0}
      - {select: VERB+VB, support: 11, precision: 1.0}
    - {select: VERB+VB, support: 533, precision: 0.9962}
  - {if: [{at: -1, tag: AUX+MD}], select: VERB+VB, support: 253, precision: 1.0}
  - {if: [{at: -1, morpheme: PL}], select: VERB+VBP, support: 59, precision: 0.8644}
  - {if: [{at: -1, usual: DET+DT}], select: NOUN+NN, support: 123, precision: 0.9268}
  - if: [{at: -1, tag: ADJ+JJ}]
    then:
    - {if: [{at: -2, usual: AUX}], select: VERB+VB, support: 5, precision: 1.0}
    - {if: [{at: 1, usual: ADP+RP}], select: VERB+VB, support: 6, precision: 0.5}
    - {if: [{at: 2, usual: SCONJ+IN}], select: NOUN+NN, support: 4, precision: 0.5}
    - {select: NOUN+NN, support: 120, precision: 0.9417}
  - if: [{at: 0, usual: VERB+VB}]
    then:
    - if: [{at: -1, tag: NOUN+NN}]
      then:
      - {if: [{at: 0, shape: plain}], select: NOUN+NN, support: 76, precision: 0.7763}
      - {select: PROPN+NNP, support: 15, precision: 0.5333}
    - {if: [{at: -1, tag: PRON+PRP$}], select: NOUN+NN, support: 44, precision: 0.9773}
    - {if: [{at: -1, tag: ADP+IN}], select: NOUN+NN, support: 33, precision: 0.8788}
    - if: [{at: 1, shape: plain}]
      then:
      - if: [{at: -2, edge: true}]
        then:
        - {if: [{at: 1, suffix: d}], select: VERB+VBP, support: 4, precision: 0.75}
        - {select: VERB+VB, support: 120, precision: 0.95}
      - {if: [{at: -1, usual: SCONJ+IN}], select: VERB+VBP, support: 11, precision: 0.6364}
      - {if: [{at: 1, usual: NOUN}], select: NOUN+NN, support: 22, precision: 0.5}
      - {if: [{at: -2, all: {tag: DET+DT}}], select: NOUN+NN, support: 8, precision: 0.75}
      - {if: [{at: -1, usual: PRON+WP}], select: VERB+VBP, support: 5, precision: 1.0}
      - {if: [{at: 1, usual: AUX}], select: NOUN+NN, support: 5, precision: 0.8}
      - {select: VERB+VB, support: 227, precision: 0.8282}
    - {if: [{at: -1, suffix: se}], select: VERB+VB, support: 18, precision: 1.0}
    - {if: [{at: 1, usual: PROPN+NNP}], select: VERB+VB, support: 11, precision: 1.0}
    - {if: [{at: -1, suffix: o}], select: VERB+VBP, support: 3, precision: 0.6667}
    - {select: NOUN+NN, support: 51, precision: 0.549}
  - if: [{at: 1, usual: NOUN}]
    then:
    - {if: [{at: 0, suffix: d}], select: VERB+VB, support: 3, precision: 0.6667}
    - {select: NOUN+NN, support: 10, precision: 1.0}
  - {if: [{at: 0, form: love}], select: NOUN+NN, support: 10, precision: 0.4}
  - {if: [{at: 1, usual: PUNCT}], select: NOUN+NN, support: 5, precision: 0.6}
  - {if: [{at: -1, morpheme: INF}], select: VERB+VB, support: 6, precision: 0.6667}
  - {if: [{at: -2, usual: AUX}], select: VERB+VB, support: 4, precision: 0.75}
  - {if: [{at: 1, form: what}], select: VERB+VB, support: 3, precision: 1.0}
  - {select: VERB+VBP, support: 60, precision: 0.9167}
- scheme: [PRON+PRP]
  branches:
  - if: [{at: 0, shape: upper}]
    then:
    - {if: [{at: 1, tag: NOUN+NN}], select: NOUN+NN, support: 8, precision: 0.625}
    - {if: [{at: -1, shape: upper}], select: PRON+PRP, support: 35, precision: 1.0}
    - {select: PRON+PRP, support: 21, precision: 0.7143}
  - if: [{at: 1, usual: NOUN}]
    then:
    - {if: [{at: 0, suffix: ou}], select: PRON+PRP, support: 96, precision: 0.875}
    - {select: PRON+PRP, support: 77, precision: 1.0}
  - if: [{at: 1, usual: PUNCT}]
    then:
    - {if: [{at: 0, shape: plain}], select: PRON+PRP, support: 361, precision: 0.9889}
    - {select: PRON+PRP, support: 18, precision: 0.8333}
  - {select: PRON+PRP, support: 6523, precision: 0.9995}
- scheme: [NOUN+NN]
  branches:
  - if: [{at: 0, shape: plain}]
    then:
    - if: [{at: -1, lemma: to}]
      then:
      - {if: [{at: 1, usual: PRON+PRP}], select: VERB+VB, support: 4, precision: 1.0}
      - {select: NOUN+NN, support: 35, precision: 0.8571}
    - if: [{at: -1, shape: number}]
      then:
      - {if: [{at: 1, tag: ADV+RB}], select: NOUN+NN, support: 11, precision: 0.5455}
      - {select: NOUN+NN, support: 49, precision: 0.9592}
    - {if: [{at: 1, usual: NOUN}], select: NOUN+NN, support: 692, precision: 0.9697}
    - {if: [{at: -1, all: {tag: PRON+PRP}}], select: NOUN+NN, support: 13, precision: 0.7692}
    - {if: [{at: 1, tag: ADP+IN}], select: NOUN+NN, support: 1368, precision: 0.9971}
    - {if: [{at: 0, habit: always}], select: NOUN+NN, support: 1771, precision: 0.9944}
    - {if: [{at: -1, form: in}], select: NOUN+NN, support: 12, precision: 0.8333}
    - {if: [{at: -2, usual: NOUN}], select: NOUN+NN, support: 168, precision: 0.9524}
    - {if: [{at: -2, form: so}], select: NOUN+NN, support: 5, precision: 0.6}
    - {if: [{at: -1, form: same}], select: NOUN+NN, support: 7, precision: 0.7143}
    - {if: [{at: 1, usual: SYM}], select: NOUN+NN, support: 11, precision: 0.7273}
    - {select: NOUN+NN, support: 1263, precision: 0.9873}
  - if: [{at: -1, tag: PROPN+NNP}]
    then:
    - {if: [{at: -1, usual: NOUN+NNS}], select: X+GW, support: 4, precision: 1.0}
    - {if: [{at: 0, suffix: r}], select: NOUN+NN, support: 24, precision: 0.75}
    - {if: [{at: -1, usual: ADJ+JJ}], select: NOUN+NN, support: 33, precision: 0.5455}
    - {if: [{at: -1, shape: capital}], select: PROPN+NNP, support: 134, precision: 0.8507}
    - {select: NOUN+NN, support: 20, precision: 0.55}
  - if: [{at: -1, lemma: '-'}]
    then:
    - {if: [{at: 0, suffix: nt}], select: X+GW, support: 3, precision: 0.6667}
    - {select: NOUN+NN, support: 67, precision: 1.0}
  - if: [{at: -2, edge: true}]
    then:
    - if: [{at: 0, habit: always}]
      then:
      - {if: [{at: 1, shape: capital}], select: NOUN+NN, support: 20, precision: 0.7}
      - {select: NOUN+NN, support: 88, precision: 0.9659}
    - {select: NOUN+NN, support: 128, precision: 0.7188}
  - if: [{at: 0, habit: always}]
    then:
    - {if: [{at: 0, suffix: ol}], select: PROPN+NNP, support: 10, precision: 1.0}
    - {if: [{at: 0, suffix: ce}], select: PROPN+NNP, support: 9, precision: 1.0}
    - {if: [{at: 1, shape: capital}], select: NOUN+NN, support: 93, precision: 0.6129}
    - {if: [{at: -1, tag: ADJ+NNP}], select: PROPN+NNP, support: 8, precision: 0.75}
    - {select: NOUN+NN, support: 206, precision: 0.835}
  - {if: [{at: 2, usual: PUNCT+-RRB-}], select: NOUN+NN, support: 8, precision: 0.5}
  - {if: [{at: 0, suffix: nt}], select: NOUN+NN, support: 27, precision: 0.8519}
  - {if: [{at: 1, usual: NUM+CD}], select: NOUN+NN, support: 16, precision: 1.0}
  - if: [{at: -1, tag: SCONJ+IN}]
    then:
    - {if: [{at: 0, suffix: s}], select: NOUN+NN, support: 5, precision: 0.8}
    - {select: PROPN+NNP, support: 51, precision: 0.7843}
  - if: [{at: -1, shape: capital}]
    then:
    - {if: [{at: -2, usual: VERB+VB}], select: NOUN+NN, support: 9, precision: 1.0}
    - {select: PROPN+NNP, support: 122, precision: 0.6475}
  - {if: [{at: 0, form: iso}], select: PROPN+NNP, support: 10, precision: 1.0}
  - {select: NOUN+NN, support: 297, precision: 0.6128}
- scheme: [CCONJ+CC]
  branches:
  - if: [{at: -1, usual: PRON+NN}]
    then:
    - {if: [{at: 0, habit: always}], select: CCONJ+CC, support: 8, precision: 1.0}
    - {select: ADP+IN, support: 9, precision: 1.0}
  - {if: [{at: -2, form: transmission}], select: X+GW, support: 9, precision: 0.6667}
  - {if: [{at: 0, habit: always}], select: CCONJ+CC, support: 5714, precision: 0.9988}
  - if: [{at: 0, suffix: ut}]
    then:
    - {if: [{at: -1, all: {tag: ADV+RB}}], select: CCONJ+CC, support: 6, precision: 0.6667}
    - {if: [{at: -2, form: 'no'}], select: SCONJ+IN, support: 4, precision: 0.5}
    - {select: CCONJ+CC, support: 721, precision: 0.9958}
  - {select: CCONJ+CC, support: 19, precision: 0.6842}
- scheme: [ADJ+JJ]
  branches:
  - if: [{at: 0, shape: plain}]
    then:
    - {if: [{at: 1, usual: NOUN}], select: ADJ+JJ, support: 2405, precision: 0.9933}
    - if: [{at: -1, known: false}]
      then:
      - {if: [{at: 1, usual: X}], select: X+GW, support: 3, precision: 1.0}
      - {if: [{at: -1, usual: ADJ+JJ}], select: NOUN+NN, support: 3, precision: 0.6667}
      - {select: ADJ+JJ, support: 50, precision: 0.92}
    - if: [{at: 0, suffix: ial}]
      then:
      - {if: [{at: 2, usual: PUNCT}], select: VERB+VB, support: 6, precision: 0.8333}
      - {select: ADJ+JJ, support: 35, precision: 0.8857}
    - if: [{at: 0, habit: always}]
      then:
      - {if: [{at: -1, habit: [mostly, always]}], select: ADJ+JJ, support: 1295, precision: 0.9907}
      - {select: ADJ+JJ, support: 408, precision: 0.9583}
    - {if: [{at: 0, suffix: ude}], select: NOUN+NN, support: 4, precision: 1.0}
    - {if: [{at: 0, class: ordinal}], select: NOUN+NN, support: 3, precision: 1.0}
    - {if: [{at: -1, usual: PRON+PRP}], select: ADJ+JJ, support: 12, precision: 0.6667}
    - {if: [{at: 0, suffix: ck}], select: ADV+RB, support: 3, precision: 0.6667}
    - {select: ADJ+JJ, support: 837, precision: 0.9558}
  - if: [{at: 1, shape: capital}]
    then:
    - if: [{at: -1, habit: [often, mostly, always]}]
      then:
      - {if: [{at: 1, suffix: s}], select: ADJ+JJ, support: 23, precision: 0.8261}
      - {if: [{at: 0, class: nation}], select: ADJ+JJ, support: 34, precision: 0.7059}
      - {select: ADJ+NNP, support: 109, precision: 0.578}
    - {if: [{at: 0, habit: [mostly, always]}], select: ADJ+JJ, support: 75, precision: 0.8933}
    - {select: ADJ+NNP, support: 4, precision: 1.0}
  - if: [{at: 1, usual: NOUN}]
    then:
    - if: [{at: 0, shape: upper}]
      then:
      - {if: [{at: 1, habit: [mostly, always]}], select: ADJ+JJ, support: 20, precision: 1.0}
      - {select: ADJ+JJ, support: 8, precision: 0.375}
    - {select: ADJ+JJ, support: 284, precision: 0.993}
  - {if: [{at: -1, tag: PROPN+NNP}], select: PROPN+NNP, support: 19, precision: 0.7368}
  - {if: [{at: -1, edge: true}], select: ADJ+JJ, support: 79, precision: 0.8987}
  - {if: [{at: 0, shape: capital}], select: ADJ+JJ, support: 71, precision: 0.7042}
  - {select: ADJ+JJ, support: 37, precision: 0.973}
- scheme: [DET+DT]
  branches:
  - if: [{at: 0, shape: plain}]
    then:
    - if: [{at: 1, usual: PUNCT}]
      then:
      - {if: [{at: -1, usual: PUNCT}], select: NUM+LS, support: 7, precision: 0.5714}
      - {select: DET+DT, support: 67, precision: 0.9701}
    - if: [{at: 0, suffix: y}]
      then:
      - {if: [{at: 1, tag: ADV+RBR}], select: ADV+RB, support: 9, precision: 0.7778}
      - {if: [{at: 1, tag: VERB+VBD}], select: ADV+RB, support: 3, precision: 0.3333}
      - {select: DET+DT, support: 371, precision: 0.9892}
    - if: [{at: -1, usual: NOUN}]
      then:
      - {if: [{at: -1, suffix: nd}], select: DET+DT, support: 5, precision: 0.4}
      - {if: [{at: -2, form: a}], select: ADP+IN, support: 3, precision: 0.6667}
      - {select: DET+DT, support: 172, precision: 0.9826}
    - if: [{at: 2, all: {tag: DET+DT}}]
      then:
      - {if: [{at: 1, usual: VERB}], select: DET+DT, support: 3, precision: 0.3333}
      - {select: DET+DT, support: 51, precision: 0.9608}
    - {select: DET+DT, support: 4296, precision: 0.9986}
  - if: [{at: -1, shape: plain}]
    then:
    - {if: [{at: 1, usual: NOUN}], select: DET+DT, support: 9, precision: 0.6667}
    - {select: NOUN+NN, support: 12, precision: 0.6667}
  - {if: [{at: 1, usual: PUNCT}], select: NOUN+NN, support: 6, precision: 0.3333}
  - {if: [{at: -1, shape: capital}], select: DET+DT, support: 12, precision: 0.6667}
  - {if: [{at: 1, tag: CCONJ+CC}], select: SYM+SYM, support: 3, precision: 0.6667}
  - {select: DET+DT, support: 222, precision: 0.9955}
- scheme: [ADP+IN, PART+TO]
  branches:
  - if: [{at: 1, tag: VERB+VB}]
    then:
    - if: [{at: 1, tag: NOUN+NN}]
      then:
      - if: [{at: 2, usual: PUNCT}]
        then:
        - {if: [{at: -2, form: from}], select: ADP+IN, support: 8, precision: 1.0}
        - {select: PART+TO, support: 80, precision: 0.7625}
      - if: [{at: 1, usual: VERB+VB}]
        then:
        - if: [{at: 1, tag: ADJ+JJ}]
          then:
          - {if: [{at: -1, usual: ADJ+JJ}], select: ADP+IN, support: 3, precision: 1.0}
          - {select: PART+TO, support: 23, precision: 1.0}
        - {select: PART+TO, support: 483, precision: 0.9979}
      - if: [{at: 1, shape: plain}]
        then:
        - if: [{at: 1, habit: [mostly, always]}]
          then:
          - {if: [{at: 1, tag: PROPN+NNP}], select: ADP+IN, support: 8, precision: 0.875}
          - {if: [{at: 1, habit: always}], select: ADP+IN, support: 5, precision: 0.8}
          - {select: PART+TO, support: 35, precision: 0.9429}
        - {if: [{at: -1, all: {tag: VERB+VBD}}], select: ADP+IN, support: 4, precision: 0.75}
        - {if: [{at: -2, usual: VERB}], select: PART+TO, support: 50, precision: 0.82}
        - {if: [{at: -1, suffix: p}], select: ADP+IN, support: 6, precision: 0.5}
        - {select: PART+TO, support: 351, precision: 0.9772}
      - {select: ADP+IN, support: 17, precision: 0.5882}
    - {if: [{at: 1, class: preposition}], select: ADP+IN, support: 3, precision: 0.6667}
    - {select: PART+TO, support: 2170, precision: 0.9972}
  - {if: [{at: 1, morpheme: PROG}], select: SCONJ+IN, support: 48, precision: 0.7292}
  - if: [{at: 1, usual: ADV+RB}]
    then:
    - {if: [{at: 1, class: flat}], select: ADV+RB, support: 3, precision: 0.6667}
    - {if: [{at: 1, suffix: e}], select: ADP+IN, support: 3, precision: 1.0}
    - {select: PART+TO, support: 44, precision: 0.9091}
  - if: [{at: 1, usual: PUNCT}]
    then:
    - {if: [{at: 2, usual: VERB}], select: PART+TO, support: 15, precision: 1.0}
    - {select: ADP+IN, support: 42, precision: 0.7857}
  - {if: [{at: 1, usual: DET+DT}], select: ADP+IN, support: 637, precision: 0.9937}
  - if: [{at: 1, shape: plain}]
    then:
    - if: [{at: 1, usual: PRON}]
      then:
      - {if: [{at: -1, form: as}], select: SCONJ+IN, support: 4, precision: 0.75}
      - {select: ADP+IN, support: 321, precision: 0.9875}
    - {if: [{at: 2, usual: NOUN+NNS}], select: ADP+IN, support: 54, precision: 0.9815}
    - {if: [{at: 1, tag: ADV+RB}], select: ADP+IN, support: 30, precision: 0.6}
    - {if: [{at: 2, usual: PUNCT}], select: ADP+IN, support: 65, precision: 0.9846}
    - {if: [{at: 1, usual: ADV+WRB}], select: ADP+IN, support: 8, precision: 0.625}
    - {if: [{at: -2, usual: PRON}], select: PART+TO, support: 16, precision: 0.5}
    - {if: [{at: 2, usual: PRON}], select: PART+TO, support: 14, precision: 0.5714}
    - {select: ADP+IN, support: 165, precision: 0.8788}
  - {select: ADP+IN, support: 425, precision: 0.9976}
- scheme: [VERB+VB, VERB+VBP]
  branches:
  - if: [{at: -1, usual: PRON}]
    then:
    - {if: [{at: -2, usual: AUX}], select: VERB+VB, support: 122, precision: 0.9918}
    - if: [{at: -2, usual: VERB}]
      then:
      - {if: [{at: -2, form: let}], select: VERB+VB, support: 98, precision: 1.0}
      - {select: VERB+VB, support: 35, precision: 0.8}
    - {if: [{at: -1, usual: PRON+PRP$}], select: NOUN+NN, support: 7, precision: 0.8571}
    - {if: [{at: -2, form: n't}], select: VERB+VB, support: 6, precision: 1.0}
    - {if: [{at: -1, form: i}], select: VERB+VBP, support: 444, precision: 0.9932}
    - {select: VERB+VBP, support: 375, precision: 0.9707}
  - if: [{at: -1, usual: PART}]
    then:
    - {if: [{at: 1, usual: VERB+VBN}], select: VERB+VB, support: 11, precision: 0.4545}
    - if: [{at: -1, habit: [often, mostly, always]}]
      then:
      - if: [{at: -1, lemma: not}]
        then:
        - {if: [{at: -2, usual: AUX}], select: VERB+VB, support: 296, precision: 0.9932}
        - {select: VERB+VB, support: 14, precision: 0.8571}
      - {select: VERB+VB, support: 1397, precision: 0.9993}
    - {select: NOUN+NN, support: 5, precision: 0.4}
  - {if: [{at: -1, usual: AUX}], select: VERB+VB, support: 735, precision: 0.9959}
  - if: [{at: -1, usual: NOUN+NNS}]
    then:
    - {if: [{at: 2, form: 'on'}], select: VERB+VB, support: 4, precision: 1.0}
    - {select: VERB+VBP, support: 123, precision: 0.8374}
  - {if: [{at: 0, suffix: ank}], select: VERB+VBP, support: 63, precision: 0.9841}
  - if: [{at: 0, habit: [often, mostly, always]}]
    then:
    - if: [{at: -2, all: {tag: PRON+PRP}}]
      then:
      - if: [{at: -1, tag: ADV+RB}]
        then:
        - {if: [{at: -2, form: you}], select: VERB+VB, support: 12, precision: 0.5833}
        - {select: VERB+VBP, support: 60, precision: 0.95}
      - {select: VERB+VB, support: 31, precision: 0.7419}
    - if: [{at: -1, tag: DET+DT}]
      then:
      - {if: [{at: -1, habit: always}], select: NOUN+NN, support: 17, precision: 0.8824}
      - {select: VERB+VBP, support: 21, precision: 0.7143}
    - if: [{at: -1, tag: ADJ+JJ}]
      then:
      - {if: [{at: -1, suffix: ly}], select: VERB+VB, support: 16, precision: 0.9375}
      - {if: [{at: -1, usual: VERB+VB}], select: ADJ+JJ, support: 3, precision: 1.0}
      - {select: NOUN+NN, support: 40, precision: 0.5}
    - if: [{at: -1, tag: NOUN+NN}]
      then:
      - {if: [{at: 0, shape: plain}], select: VERB+VB, support: 57, precision: 0.5614}
      - {select: PROPN+NNP, support: 4, precision: 0.5}
    - {if: [{at: -2, edge: true}], select: VERB+VB, support: 231, precision: 0.961}
    - {if: [{at: -2, usual: AUX+MD}], select: VERB+VB, support: 87, precision: 0.9885}
    - if: [{at: 1, shape: plain}]
      then:
      - {if: [{at: -1, class: preposition}], select: VERB+VBP, support: 7, precision: 0.4286}
      - {if: [{at: 1, all: {tag: CCONJ+CC}}], select: VERB+VB, support: 7, precision: 0.5714}
      - {if: [{at: 0, usual: VERB+VBP}], select: VERB+VBP, support: 22, precision: 0.5}
      - {if: [{at: -1, suffix: y}], select: VERB+VB, support: 39, precision: 0.6154}
      - {if: [{at: -1, form: now}], select: VERB+VBP, support: 4, precision: 1.0}
      - {select: VERB+VB, support: 381, precision: 0.8714}
    - {if: [{at: 0, suffix: te}], select: ADJ+JJ, support: 4, precision: 0.75}
    - {select: VERB+VB, support: 50, precision: 0.72}
  - if: [{at: 0, usual: VERB+VB}]
    then:
    - {if: [{at: -1, class: article}], select: NOUN+NN, support: 28, precision: 0.9643}
    - if: [{at: 0, shape: plain}]
      then:
      - if: [{at: -1, shape: plain}]
        then:
        - {if: [{at: 1, tag: DET+DT}], select: VERB+VB, support: 17, precision: 0.7647}
        - {if: [{at: 1, usual: PRON}], select: VERB+VB, support: 12, precision: 0.75}
        - {if: [{at: 1, usual: NOUN}], select: NOUN+NN, support: 18, precision: 0.4444}
        - {if: [{at: -1, suffix: y}], select: VERB+VB, support: 8, precision: 0.625}
        - {if: [{at: -1, suffix: ll}], select: VERB+VBP, support: 5, precision: 0.8}
        - {if: [{at: -1, suffix: t}], select: VERB+VBP, support: 10, precision: 0.7}
        - {select: NOUN+NN, support: 44, precision: 0.6364}
      - {select: VERB+VB, support: 25, precision: 0.6}
    - {if: [{at: 1, class: article}], select: VERB+VB, support: 4, precision: 0.75}
    - {select: PROPN+NNP, support: 14, precision: 0.7143}
  - {select: VERB+VBP, support: 43, precision: 0.6744}
- scheme: [NOUN+NN, PROPN+NNP]
  branches:
  - if: [{at: 0, shape: plain}]
    then:
    - if: [{at: 0, usual: PROPN+NNP}]
      then:
      - {if: [{at: 0, habit: [mostly, always]}], select: NOUN+NN, support: 24, precision: 0.5417}
      - {if: [{at: 1, usual: ADV+RB}], select: NOUN+NN, support: 5, precision: 0.4}
      - {select: NOUN+NN, support: 277, precision: 0.935}
    - {if: [{at: -1, tag: PROPN+NNP}], select: NOUN+NN, support: 287, precision: 0.9408}
    - if: [{at: 1, usual: PROPN+NNP}]
      then:
      - {if: [{at: 0, suffix: t}], select: ADJ+JJ, support: 3, precision: 1.0}
      - {if: [{at: 0, class: time}], select: X+NN, support: 3, precision: 0.6667}
      - {select: NOUN+NN, support: 21, precision: 0.9524}
    - {select: NOUN+NN, support: 2907, precision: 0.9911}
  - if: [{at: 0, usual: PROPN+NNP}]
    then:
    - {if: [{at: 0, suffix: h}], select: PROPN+NNP, support: 215, precision: 1.0}
    - {if: [{at: 0, suffix: ol}], select: NOUN+NN, support: 10, precision: 1.0}
    - if: [{at: -1, suffix: e}]
      then:
      - {if: [{at: 0, suffix: ion}], select: NOUN+NN, support: 14, precision: 0.8571}
      - {if: [{at: 2, usual: PROPN}], select: PROPN+NNP, support: 18, precision: 1.0}
      - {select: PROPN+NNP, support: 72, precision: 0.6667}
    - {if: [{at: 1, usual: PROPN}], select: PROPN+NNP, support: 75, precision: 1.0}
    - {select: PROPN+NNP, support: 273, precision: 0.8974}
  - if: [{at: -1, tag: PROPN+NNP}]
    then:
    - if: [{at: 1, morpheme: INF}]
      then:
      - {if: [{at: -2, usual: PUNCT}], select: X+GW, support: 7, precision: 1.0}
      - {select: PROPN+NNP, support: 9, precision: 0.6667}
    - {select: PROPN+NNP, support: 208, precision: 0.8413}
  - if: [{at: 0, shape: capital}]
    then:
    - if: [{at: 0, habit: [often, mostly, always]}]
      then:
      - {if: [{at: 1, tag: PROPN+NNP}], select: PROPN+NNP, support: 81, precision: 0.7531}
      - {if: [{at: -2, edge: true}], select: NOUN+NN, support: 54, precision: 0.8148}
      - if: [{at: -1, shape: capital}]
        then:
        - {if: [{at: 1, edge: true}], select: NOUN+NN, support: 7, precision: 1.0}
        - {select: PROPN+NNP, support: 83, precision: 0.747}
      - {if: [{at: 0, suffix: er}], select: PROPN+NNP, support: 11, precision: 1.0}
      - {select: NOUN+NN, support: 183, precision: 0.5847}
    - {select: PROPN+NNP, support: 79, precision: 0.8481}
  - {if: [{at: 0, shape: upper}], select: NOUN+NN, support: 64, precision: 0.875}
  - {select: ADJ+JJ, support: 6, precision: 0.6667}
- scheme: [PROPN+NNP]
  branches:
  - if: [{at: 0, shape: capital}]
    then:
    - if: [{at: 1, shape: capital}]
      then:
      - {if: [{at: 1, usual: PROPN+NNP}], select: PROPN+NNP, support: 600, precision: 0.9933}
      - if: [{at: 1, usual: PROPN}]
        then:
        - {if: [{at: 1, suffix: s}], select: PROPN+NNP, support: 11, precision: 0.9091}
        - {select: PROPN+GW, support: 21, precision: 0.9524}
      - {if: [{at: -1, tag: 'PUNCT+:'}], select: X+GW, support: 9, precision: 0.6667}
      - {if: [{at: -1, shape: plain}], select: PROPN+NNP, support: 88, precision: 1.0}
      - {if: [{at: 0, suffix: r}], select: X+GW, support: 3, precision: 0.6667}
      - {if: [{at: 0, class: place-name}], select: PROPN+NNP, support: 37, precision: 0.8649}
      - {select: PROPN+NNP, support: 75, precision: 0.96}
    - if: [{at: 0, suffix: t}]
      then:
      - if: [{at: -1, usual: NOUN+NN}]
        then:
        - {if: [{at: -1, morpheme: INF}], select: X+GW, support: 6, precision: 1.0}
        - {select: PROPN+NNP, support: 4, precision: 0.75}
      - {select: PROPN+NNP, support: 89, precision: 0.9888}
    - if: [{at: -1, suffix: he}]
      then:
      - {if: [{at: 1, usual: AUX}], select: PROPN+NNPS, support: 5, precision: 0.6}
      - {select: PROPN+NNP, support: 129, precision: 0.969}
    - {select: PROPN+NNP, support: 3176, precision: 0.9953}
  - if: [{at: 0, shape: plain}]
    then:
    - if: [{at: 0, suffix: l}]
      then:
      - {if: [{at: -1, tag: NOUN+NN}], select: PROPN+NNP, support: 6, precision: 0.5}
      - {select: PROPN+NNP, support: 33, precision: 1.0}
    - {if: [{at: 0, habit: always}], select: PROPN+NNP, support: 36, precision: 0.9722}
    - {if: [{at: -1, all: {tag: NUM+CD}}], select: NOUN+NNS, support: 6, precision: 0.5}
    - {if: [{at: -1, class: preposition}], select: PROPN+NNP, support: 19, precision: 0.8947}
    - {if: [{at: -1, usual: PROPN}], select: PROPN+NNP, support: 10, precision: 0.7}
    - {if: [{at: 2, usual: NOUN}], select: NOUN+NN, support: 6, precision: 0.5}
    - {if: [{at: 0, suffix: m}], select: PROPN+NNP, support: 6, precision: 1.0}
    - {if: [{at: -1, edge: true}], select: PROPN+NNP, support: 4, precision: 0.75}
    - {select: NOUN+NN, support: 61, precision: 0.7049}
  - {if: [{at: 0, suffix: p}], select: NOUN+NN, support: 19, precision: 0.6842}
  - if: [{at: 0, habit: [mostly, always]}]
    then:
    - {if: [{at: 0, suffix: ron}], select: X+GW, support: 6, precision: 0.6667}
    - {if: [{at: -1, all: {tag: ADP+IN}}], select: X+ADD, support: 4, precision: 0.75}
    - {if: [{at: 0, suffix: .}], select: PROPN+NNP, support: 123, precision: 0.9756}
    - {if: [{at: 0, class: organisation}], select: PROPN+NNP, support: 105, precision: 1.0}
    - {select: PROPN+NNP, support: 256, precision: 0.8633}
  - {select: PROPN+NNP, support: 14, precision: 0.6429}
- scheme: [VERB+VBD, VERB+VBN]
  branches:
  - if: [{at: -1, usual: AUX}]
    then:
    - {if: [{at: 0, usual: VERB+VBD}], select: VERB+VBN, support: 283, precision: 0.9965}
    - {select: VERB+VBN, support: 778, precision: 0.973}
  - if: [{at: -1, class: subject}]
    then:
    - {if: [{at: -2, usual: AUX}], select: VERB+VBN, support: 3, precision: 1.0}
    - {select: VERB+VBD, support: 749, precision: 0.9973}
  - if: [{at: 0, usual: VERB+VBD}]
    then:
    - {if: [{at: -2, usual: AUX}], select: VERB+VBN, support: 61, precision: 0.9508}
    - {if: [{at: -1, lemma: have}], select: VERB+VBN, support: 42, precision: 1.0}
    - if: [{at: -1, usual: PROPN+NNP}]
      then:
      - {if: [{at: 0, shape: plain}], select: VERB+VBD, support: 141, precision: 0.9929}
      - {select: PROPN+NNP, support: 4, precision: 1.0}
    - if: [{at: 0, suffix: led}]
      then:
      - if: [{at: 1, habit: [often, mostly, always]}]
        then:
        - {if: [{at: 1, usual: NOUN}], select: VERB+VBN, support: 11, precision: 1.0}
        - {select: VERB+VBD, support: 40, precision: 0.6}
      - {select: VERB+VBN, support: 14, precision: 1.0}
    - {if: [{at: 1, form: by}], select: VERB+VBN, support: 16, precision: 0.875}
    - {if: [{at: -1, class: article}], select: VERB+VBN, support: 12, precision: 0.9167}
    - {if: [{at: -1, class: preposition}], select: VERB+VBN, support: 14, precision: 0.5}
    - {if: [{at: -2, usual: VERB}], select: VERB+VBD, support: 34, precision: 0.5}
    - {if: [{at: -1, suffix: re}], select: VERB+VBD, support: 6, precision: 0.3333}
    - {if: [{at: 0, lemma: need}], select: VERB+VBN, support: 11, precision: 0.7273}
    - {if: [{at: -1, form: '-'}], select: VERB+VBN, support: 5, precision: 0.4}
    - {select: VERB+VBD, support: 595, precision: 0.8924}
  - if: [{at: -1, usual: PROPN}]
    then:
    - {if: [{at: 1, form: by}], select: VERB+VBN, support: 5, precision: 1.0}
    - {if: [{at: 0, shape: capital}], select: PROPN+NNP, support: 3, precision: 0.3333}
    - {if: [{at: -2, form: has}], select: VERB+VBN, support: 3, precision: 1.0}
    - {select: VERB+VBD, support: 129, precision: 0.9147}
  - if: [{at: 1, usual: PRON}]
    then:
    - {if: [{at: -1, lemma: have}], select: VERB+VBN, support: 7, precision: 1.0}
    - {if: [{at: -2, usual: AUX}], select: VERB+VBN, support: 5, precision: 1.0}
    - {select: VERB+VBD, support: 109, precision: 0.8807}
  - if: [{at: 1, tag: DET+DT}]
    then:
    - {if: [{at: -2, usual: AUX}], select: VERB+VBN, support: 18, precision: 1.0}
    - {if: [{at: -1, lemma: have}], select: VERB+VBN, support: 13, precision: 1.0}
    - {select: VERB+VBD, support: 142, precision: 0.7958}
  - if: [{at: 0, habit: [mostly, always]}]
    then:
    - {if: [{at: -2, usual: PUNCT}], select: VERB+VBN, support: 17, precision: 0.6471}
    - {select: VERB+VBN, support: 246, precision: 0.935}
  - if: [{at: -2, usual: AUX}]
    then:
    - {if: [{at: -1, habit: always}], select: VERB+VBN, support: 91, precision: 0.978}
    - {select: VERB+VBN, support: 41, precision: 0.7805}
  - {if: [{at: 1, lemma: by}], select: VERB+VBN, support: 72, precision: 1.0}
  - if: [{at: -1, usual: PRON}]
    then:
    - {if: [{at: -2, usual: VERB}], select: VERB+VBN, support: 11, precision: 0.7273}
    - {select: VERB+VBD, support: 46, precision: 0.8696}
  - if: [{at: -1, class: mid-position}]
    then:
    - {if: [{at: -2, usual: PRON}], select: VERB+VBD, support: 19, precision: 1.0}
    - {select: VERB+VBN, support: 28, precision: 0.6429}
  - {if: [{at: -1, class: person}], select: VERB+VBD, support: 22, precision: 0.7727}
  - {if: [{at: -1, tag: CCONJ+CC}], select: VERB+VBD, support: 69, precision: 0.4783}
  - {if: [{at: 1, usual: NOUN}], select: VERB+VBN, support: 143, precision: 0.8322}
  - if: [{at: 0, shape: plain}]
    then:
    - {if: [{at: -1, lemma: have}], select: VERB+VBN, support: 30, precision: 1.0}
    - {if: [{at: -1, form: that}], select: VERB+VBD, support: 6, precision: 1.0}
    - if: [{at: -2, usual: PROPN+NNP}]
      then:
      - {if: [{at: -1, habit: [often, mostly, always]}], select: VERB+VBD, support: 15, precision: 0.8667}
      - {select: VERB+VBN, support: 13, precision: 0.8462}
    - {if: [{at: 1, form: '"'}], select: VERB+VBN, support: 10, precision: 0.8}
    - if: [{at: -1, class: preposition}]
      then:
      - {if: [{at: -2, all: {tag: NOUN+NN}}], select: ADJ+JJ, support: 3, precision: 0.6667}
      - {select: VERB+VBN, support: 16, precision: 1.0}
    - {select: VERB+VBN, support: 307, precision: 0.7296}
  - {if: [{at: -1, shape: plain}], select: ADJ+JJ, support: 7, precision: 0.8571}
  - {select: VERB+VBN, support: 18, precision: 0.7778}
- scheme: [ADP+IN, ADP+RP, ADV+RB, SCONJ+IN]
  branches:
  - if: [{at: 1, tag: VERB+VBG}]
    then:
    - {if: [{at: 1, habit: [mostly, always]}], select: SCONJ+IN, support: 81, precision: 0.9012}
    - {if: [{at: 2, usual: DET+DT}], select: SCONJ+IN, support: 14, precision: 1.0}
    - {select: ADP+IN, support: 39, precision: 0.5641}
  - if: [{at: 1, tag: ADP+IN}]
    then:
    - {if: [{at: 1, tag: NOUN+NN}], select: ADP+IN, support: 7, precision: 1.0}
    - {if: [{at: -1, suffix: g}], select: ADP+RP, support: 13, precision: 0.8462}
    - {select: ADV+RB, support: 72, precision: 0.6111}
  - if: [{at: 1, usual: PUNCT}]
    then:
    - if: [{at: 1, habit: [often, mostly, always]}]
      then:
      - {if: [{at: -1, shape: plain}], select: ADV+RB, support: 58, precision: 0.6034}
      - {select: NOUN+NN, support: 3, precision: 0.3333}
    - {if: [{at: -1, morpheme: PTCP}], select: ADV+RB, support: 4, precision: 0.75}
    - {select: ADP+IN, support: 28, precision: 0.8214}
  - {if: [{at: 1, form: and}], select: ADV+RB, support: 22, precision: 0.4545}
  - {if: [{at: 1, form: how}], select: SCONJ+IN, support: 14, precision: 0.7857}
  - {if: [{at: 1, form: what}], select: SCONJ+IN, support: 13, precision: 0.7692}
  - if: [{at: -1, usual: VERB}]
    then:
    - {if: [{at: 0, suffix: r}], select: ADV+RB, support: 8, precision: 0.625}
    - {if: [{at: 1, usual: ADV+RB}], select: ADP+RP, support: 7, precision: 0.5714}
    - {if: [{at: -1, habit: always}], select: ADP+IN, support: 80, precision: 0.85}
    - if: [{at: -1, usual: VERB+VB}]
      then:
      - {if: [{at: 1, habit: always}], select: ADP+IN, support: 136, precision: 0.8676}
      - {select: ADP+IN, support: 85, precision: 0.9882}
    - {select: ADP+IN, support: 478, precision: 0.977}
  - if: [{at: 0, suffix: er}]
    then:
    - {if: [{at: 1, habit: [mostly, always]}], select: ADP+IN, support: 13, precision: 0.8462}
    - {select: ADJ+AFX, support: 3, precision: 0.6667}
  - if: [{at: -1, lemma: '-'}]
    then:
    - {if: [{at: -2, usual: VERB+VB}], select: ADV+RB, support: 6, precision: 0.5}
    - {select: ADP+IN, support: 11, precision: 1.0}
  - {select: ADP+IN, support: 2950, precision: 0.9881}
- scheme: [AUX+VBZ, VERB+VBZ]
  branches:
  - if: [{at: -1, tag: PRON+EX}]
    then:
    - {if: [{at: 0, form: has}], select: AUX+VBZ, support: 5, precision: 1.0}
    - {select: VERB+VBZ, support: 97, precision: 0.9794}
  - if: [{at: 0, lemma: be}]
    then:
    - {if: [{at: 1, form: there}], select: VERB+VBZ, support: 24, precision: 0.9583}
    - if: [{at: -1, suffix: r}]
      then:
      - {if: [{at: -1, usual: PRON}], select: VERB+VBZ, support: 6, precision: 0.6667}
      - {select: AUX+VBZ, support: 86, precision: 1.0}
    - {select: AUX+VBZ, support: 2026, precision: 0.9985}
  - {if: [{at: 1, tag: VERB+VBN}], select: AUX+VBZ, support: 270, precision: 1.0}
  - {if: [{at: 1, usual: PART+RB}], select: AUX+VBZ, support: 113, precision: 1.0}
  - if: [{at: 1, all: {tag: ADV+RB}}]
    then:
    - {if: [{at: 2, usual: ADJ}], select: VERB+VBZ, support: 3, precision: 1.0}
    - {select: AUX+VBZ, support: 48, precision: 0.9792}
  - if: [{at: 0, form: does}]
    then:
    - {if: [{at: 1, lemma: a}], select: VERB+VBZ, support: 5, precision: 1.0}
    - {select: AUX+VBZ, support: 58, precision: 0.8276}
  - {if: [{at: 2, usual: VERB+VBN}], select: AUX+VBZ, support: 9, precision: 0.8889}
  - {if: [{at: -1, edge: true}], select: AUX+VBZ, support: 3, precision: 1.0}
  - {if: [{at: 1, tag: DET+DT}], select: VERB+VBZ, support: 82, precision: 1.0}
  - {select: VERB+VBZ, support: 97, precision: 0.8969}
- scheme: [NOUN+NNS]
  branches:
  - if: [{at: 0, shape: plain}]
    then:
    - {if: [{at: -1, all: {tag: NOUN+NN}}], select: NOUN+NNS, support: 109, precision: 0.9725}
    - if: [{at: -1, usual: PROPN+NNP}]
      then:
      - {if: [{at: 2, usual: PUNCT}], select: NOUN+NN, support: 5, precision: 0.6}
      - {select: NOUN+NNS, support: 73, precision: 0.9863}
    - if: [{at: -1, all: {tag: DET+DT}}]
      then:
      - {if: [{at: -1, suffix: e}], select: NOUN+NNS, support: 269, precision: 0.9926}
      - {select: NOUN+NNS, support: 11, precision: 0.7273}
    - {select: NOUN+NNS, support: 2053, precision: 0.9985}
  - {if: [{at: -2, edge: true}], select: NOUN+NNS, support: 90, precision: 0.9778}
  - if: [{at: 0, shape: capital}]
    then:
    - {if: [{at: -1, shape: capital}], select: PROPN+NNPS, support: 95, precision: 0.5684}
    - {if: [{at: 1, shape: capital}], select: PROPN+NNPS, support: 13, precision: 0.6154}
    - {select: NOUN+NNS, support: 71, precision: 0.7746}
  - {if: [{at: 0, habit: [mostly, always]}], select: NOUN+NNS, support: 29, precision: 1.0}
  - {select: PROPN+NNP, support: 12, precision: 0.5}
- scheme: [ADV+RB]
  branches:
  - {if: [{at: 0, suffix: er}], select: ADV+RB, support: 135, precision: 0.9407}
  - if: [{at: -1, usual: DET+DT}]
    then:
    - if: [{at: 1, usual: NOUN+NN}]
      then:
      - {if: [{at: -1, lemma: a}], select: ADV+RB, support: 5, precision: 1.0}
      - {select: ADJ+JJ, support: 5, precision: 1.0}
    - {if: [{at: 0, suffix: y}], select: ADV+RB, support: 72, precision: 1.0}
    - {select: ADV+RB, support: 16, precision: 0.75}
  - if: [{at: 1, shape: capital}]
    then:
    - {if: [{at: 0, lemma: just}], select: ADV+NNP, support: 5, precision: 0.8}
    - {select: ADV+RB, support: 83, precision: 0.9639}
  - if: [{at: -1, suffix: r}]
    then:
    - {if: [{at: 0, lemma: then}], select: ADV+RB, support: 8, precision: 0.375}
    - {select: ADV+RB, support: 57, precision: 1.0}
  - {select: ADV+RB, support: 2266, precision: 0.996}
- scheme: [NOUN+NNS, VERB+VBZ]
  branches:
  - if: [{at: 0, usual: VERB+VBZ}]
    then:
    - {if: [{at: 0, suffix: gs}], select: PROPN+NNP, support: 6, precision: 1.0}
    - {if: [{at: -1, all: {tag: PRON+PRP}}], select: VERB+VBZ, support: 49, precision: 1.0}
    - if: [{at: 1, shape: plain}]
      then:
      - {if: [{at: 1, usual: AUX}], select: NOUN+NNS, support: 13, precision: 1.0}
      - {if: [{at: 1, all: {tag: CCONJ+CC}}], select: NOUN+NNS, support: 15, precision: 0.9333}
      - {if: [{at: -1, usual: VERB}], select: NOUN+NNS, support: 9, precision: 1.0}
      - {if: [{at: -1, usual: ADJ}], select: NOUN+NNS, support: 17, precision: 0.7059}
      - {if: [{at: -1, usual: ADP+IN}], select: NOUN+NNS, support: 6, precision: 1.0}
      - {if: [{at: 0, suffix: ans}], select: NOUN+NN, support: 4, precision: 0.5}
      - {if: [{at: 2, form: the}], select: NOUN+NNS, support: 9, precision: 0.6667}
      - {if: [{at: 1, usual: VERB}], select: NOUN+NNS, support: 8, precision: 0.5}
      - {select: VERB+VBZ, support: 129, precision: 0.9225}
    - {if: [{at: 1, known: false}], select: X+GW, support: 5, precision: 0.8}
    - {select: NOUN+NNS, support: 62, precision: 0.7258}
  - if: [{at: 0, habit: [mostly, always]}]
    then:
    - if: [{at: 0, shape: capital}]
      then:
      - {if: [{at: -1, usual: PROPN}], select: PROPN+NNPS, support: 4, precision: 0.75}
      - {if: [{at: 0, suffix: ls}], select: PROPN+NNP, support: 4, precision: 0.5}
      - {if: [{at: 1, shape: capital}], select: NOUN+NNS, support: 6, precision: 0.5}
      - {if: [{at: -2, all: {tag: PROPN+NNP}}], select: PROPN+NNPS, support: 3, precision: 0.6667}
      - {select: NOUN+NNS, support: 99, precision: 0.9899}
    - {if: [{at: 1, lemma: the}], select: VERB+VBZ, support: 6, precision: 0.8333}
    - if: [{at: 1, usual: PRON}]
      then:
      - {if: [{at: 2, usual: NOUN+NN}], select: VERB+VBZ, support: 4, precision: 1.0}
      - {select: NOUN+NNS, support: 34, precision: 0.8824}
    - {if: [{at: 1, shape: capital}], select: VERB+VBZ, support: 7, precision: 0.5714}
    - {if: [{at: -1, form: that}], select: NOUN+NNS, support: 8, precision: 0.5}
    - {if: [{at: -2, form: that}], select: NOUN+NNS, support: 5, precision: 0.6}
    - {select: NOUN+NNS, support: 1069, precision: 0.9869}
  - if: [{at: 0, shape: plain}]
    then:
    - {if: [{at: 1, usual: DET+DT}], select: VERB+VBZ, support: 24, precision: 0.9583}
    - {if: [{at: -1, all: {tag: PRON+PRP}}], select: VERB+VBZ, support: 17, precision: 0.9412}
    - {if: [{at: -1, usual: ADV+RB}], select: VERB+VBZ, support: 17, precision: 0.7647}
    - {if: [{at: -1, usual: PROPN}], select: NOUN+NNS, support: 34, precision: 0.5294}
    - {if: [{at: -1, suffix: at}], select: VERB+VBZ, support: 11, precision: 0.6364}
    - {if: [{at: -1, form: which}], select: VERB+VBZ, support: 4, precision: 1.0}
    - if: [{at: -1, tag: NOUN+NN}]
      then:
      - {if: [{at: -2, usual: DET+DT}], select: VERB+VBZ, support: 22, precision: 0.5455}
      - {select: NOUN+NNS, support: 119, precision: 0.8824}
    - {select: NOUN+NNS, support: 309, precision: 0.9515}
  - {if: [{at: -1, usual: PROPN}], select: PROPN+NNPS, support: 6, precision: 0.6667}
  - {select: NOUN+NNS, support: 46, precision: 0.6522}
- scheme: [AUX+VB, AUX+VBP, VERB+VB, VERB+VBP]
  branches:
  - if: [{at: -1, usual: PRON}]
    then:
    - if: [{at: 1, usual: DET}]
      then:
      - {if: [{at: -2, usual: AUX}], select: VERB+VB, support: 16, precision: 1.0}
      - {select: VERB+VBP, support: 167, precision: 0.9641}
    - if: [{at: 1, form: to}]
      then:
      - {if: [{at: -2, usual: AUX}], select: VERB+VB, support: 3, precision: 1.0}
      - {select: VERB+VBP, support: 60, precision: 1.0}
    - {if: [{at: 1, usual: PART+RB}], select: AUX+VBP, support: 264, precision: 0.9924}
    - if: [{at: 1, tag: VERB+VBN}]
      then:
      - {if: [{at: -2, usual: AUX}], select: AUX+VB, support: 3, precision: 0.6667}
      - {select: AUX+VBP, support: 218, precision: 0.9908}
    - {if: [{at: 2, usual: VERB}], select: AUX+VBP, support: 65, precision: 0.9077}
    - if: [{at: 0, lemma: do}]
      then:
      - {if: [{at: -2, usual: AUX}], select: VERB+VB, support: 8, precision: 0.875}
      - {if: [{at: 1, form: it}], select: VERB+VB, support: 3, precision: 1.0}
      - {if: [{at: -2, usual: PRON}], select: VERB+VBP, support: 4, precision: 1.0}
      - {select: AUX+VBP, support: 44, precision: 0.9318}
    - {if: [{at: 2, form: been}], select: AUX+VBP, support: 7, precision: 1.0}
    - {if: [{at: -2, usual: AUX+VBP}], select: VERB+VB, support: 3, precision: 1.0}
    - {select: VERB+VBP, support: 100, precision: 0.97}
  - if: [{at: -1, usual: PART}]
    then:
    - {if: [{at: 1, tag: VERB+VBN}], select: AUX+VB, support: 20, precision: 0.85}
    - {select: VERB+VB, support: 254, precision: 0.9803}
  - if: [{at: -1, usual: AUX}]
    then:
    - {if: [{at: 1, tag: VERB+VBN}], select: AUX+VB, support: 73, precision: 0.9863}
    - {if: [{at: 1, class: mid-position}], select: AUX+VB, support: 5, precision: 1.0}
    - {select: VERB+VB, support: 174, precision: 0.977}
  - if: [{at: 1, usual: PART+RB}]
    then:
    - if: [{at: -1, shape: plain}]
      then:
      - {if: [{at: 2, usual: VERB+VB}], select: AUX+VBP, support: 40, precision: 0.575}
      - {if: [{at: 2, form: be}], select: AUX+VB, support: 4, precision: 1.0}
      - {select: AUX+VBP, support: 43, precision: 1.0}
    - {if: [{at: 2, usual: VERB+VB}], select: AUX+VB, support: 65, precision: 0.9231}
    - {select: AUX+VBP, support: 33, precision: 0.5758}
  - if: [{at: 1, tag: VERB+VBN}]
    then:
    - {if: [{at: -2, usual: AUX}], select: AUX+VB, support: 3, precision: 1.0}
    - {select: AUX+VBP, support: 125, precision: 0.968}
  - {if: [{at: 1, suffix: u}], select: AUX+VBP, support: 71, precision: 0.9718}
  - {if: [{at: 1, class: subject}], select: AUX+VBP, support: 32, precision: 0.9688}
  - {if: [{at: 1, all: {tag: ADV+RB}}], select: AUX+VBP, support: 25, precision: 0.8}
  - {if: [{at: 0, suffix: o}], select: VERB+VB, support: 79, precision: 0.4177}
  - {if: [{at: -2, usual: AUX+MD}], select: VERB+VB, support: 16, precision: 1.0}
  - {if: [{at: 1, usual: NOUN+NN}], select: VERB+VB, support: 14, precision: 0.8571}
  - {if: [{at: 1, suffix: y}], select: AUX+VBP, support: 3, precision: 1.0}
  - {select: VERB+VBP, support: 138, precision: 0.7536}
- scheme: [AUX+MD]
  branches:
  - {if: [{at: -1, all: {tag: DET+DT}}], select: NOUN+NN, support: 10, precision: 0.7}
  - {select: AUX+MD, support: 2065, precision: 0.9981}
- scheme: [DET+DT, PRON+DT, PRON+WDT, SCONJ+IN]
  branches:
  - if: [{at: -1, usual: NOUN}]
    then:
    - {if: [{at: 1, usual: AUX}], select: PRON+WDT, support: 154, precision: 0.974}
    - {if: [{at: 1, usual: VERB}], select: PRON+WDT, support: 101, precision: 1.0}
    - {if: [{at: -1, form: fact}], select: SCONJ+IN, support: 21, precision: 1.0}
    - {if: [{at: 1, usual: DET}], select: SCONJ+IN, support: 64, precision: 0.7188}
    - if: [{at: 1, usual: NOUN+NN}]
      then:
      - {if: [{at: 1, habit: [mostly, always]}], select: DET+DT, support: 10, precision: 0.6}
      - {select: PRON+WDT, support: 14, precision: 0.7143}
    - if: [{at: -1, habit: [mostly, always]}]
      then:
      - {if: [{at: 1, form: they}], select: SCONJ+IN, support: 8, precision: 0.875}
      - {select: PRON+WDT, support: 140, precision: 0.7571}
    - {if: [{at: 2, usual: VERB}], select: PRON+WDT, support: 27, precision: 0.7407}
    - {if: [{at: 1, suffix: d}], select: ADV+RB, support: 3, precision: 0.6667}
    - {select: SCONJ+IN, support: 44, precision: 0.6818}
  - if: [{at: 1, usual: NOUN+NN}]
    then:
    - {if: [{at: -1, tag: ADP+IN}], select: DET+DT, support: 61, precision: 1.0}
    - {if: [{at: -1, usual: AUX+VBZ}], select: PRON+DT, support: 4, precision: 0.75}
    - {if: [{at: 1, shape: plain}], select: DET+DT, support: 76, precision: 0.7632}
    - {select: SCONJ+IN, support: 3, precision: 0.6667}
  - if: [{at: 1, lemma: be}]
    then:
    - {if: [{at: -2, edge: true}], select: PRON+DT, support: 45, precision: 1.0}
    - if: [{at: 1, tag: VERB+VBZ}]
      then:
      - {if: [{at: -1, shape: upper}], select: PRON+WDT, support: 3, precision: 1.0}
      - {select: PRON+DT, support: 54, precision: 0.9074}
    - {select: PRON+WDT, support: 29, precision: 0.5172}
  - if: [{at: -1, usual: ADP+IN}]
    then:
    - {if: [{at: 1, tag: ADJ+JJ}], select: DET+DT, support: 14, precision: 1.0}
    - {if: [{at: 1, tag: NOUN+NN}], select: DET+DT, support: 7, precision: 1.0}
    - {if: [{at: 1, suffix: he}], select: SCONJ+IN, support: 4, precision: 0.75}
    - {select: PRON+DT, support: 59, precision: 0.9661}
  - if: [{at: 1, usual: AUX}]
    then:
    - {if: [{at: -2, edge: true}], select: PRON+DT, support: 12, precision: 1.0}
    - {if: [{at: -1, tag: VERB+VBP}], select: SCONJ+IN, support: 3, precision: 0.6667}
    - {if: [{at: -2, form: ','}], select: PRON+DT, support: 7, precision: 1.0}
    - {select: PRON+WDT, support: 34, precision: 0.6765}
  - if: [{at: 1, usual: VERB}]
    then:
    - {if: [{at: -2, edge: true}], select: PRON+DT, support: 15, precision: 1.0}
    - {if: [{at: 1, tag: NOUN+NN}], select: PRON+DT, support: 17, precision: 0.4706}
    - {select: PRON+WDT, support: 37, precision: 0.7027}
  - if: [{at: 1, usual: ADJ+JJ}]
    then:
    - {if: [{at: 2, usual: NOUN}], select: DET+DT, support: 25, precision: 0.48}
    - {select: ADV+RB, support: 21, precision: 0.4762}
  - {if: [{at: 2, edge: true}], select: PRON+DT, support: 18, precision: 1.0}
  - {if: [{at: 1, class: preposition}], select: SCONJ+IN, support: 44, precision: 0.5455}
  - if: [{at: -1, usual: VERB}]
    then:
    - {if: [{at: 1, tag: NOUN+NN}], select: SCONJ+IN, support: 20, precision: 0.75}
    - {if: [{at: -1, tag: NOUN+NN}], select: SCONJ+IN, support: 60, precision: 0.8667}
    - {if: [{at: 1, form: ','}], select: PRON+DT, support: 3, precision: 0.6667}
    - {if: [{at: -1, morpheme: PL}], select: PRON+WDT, support: 4, precision: 0.5}
    - {select: SCONJ+IN, support: 379, precision: 0.9894}
  - {if: [{at: -1, suffix: ng}], select: PRON+WDT, support: 8, precision: 1.0}
  - {if: [{at: -1, tag: NOUN+NN}], select: PRON+WDT, support: 16, precision: 0.625}
  - if: [{at: -1, shape: plain}]
    then:
    - {if: [{at: 1, form: one}], select: DET+DT, support: 3, precision: 1.0}
    - {if: [{at: -1, lemma: do}], select: PRON+DT, support: 5, precision: 0.8}
    - {if: [{at: 1, usual: PUNCT}], select: SCONJ+IN, support: 9, precision: 0.5556}
    - {if: [{at: -2, all: {tag: DET+DT}}], select: PRON+WDT, support: 3, precision: 1.0}
    - {select: SCONJ+IN, support: 266, precision: 0.9511}
  - {if: [{at: -2, edge: true}], select: SCONJ+IN, support: 21, precision: 0.7143}
  - {if: [{at: 1, known: false}], select: PRON+WDT, support: 5, precision: 0.8}
  - {select: SCONJ+IN, support: 56, precision: 0.7321}
- scheme: [VERB+VBG]
  branches:
  - if: [{at: 0, habit: always}]
    then:
    - if: [{at: -1, usual: DET+DT}]
      then:
      - {if: [{at: 0, lemma: follow}], select: VERB+VBG, support: 28, precision: 1.0}
      - {select: VERB+VBG, support: 34, precision: 0.5}
    - if: [{at: 1, usual: PUNCT}]
      then:
      - {if: [{at: -1, usual: ADJ+JJ}], select: NOUN+NN, support: 3, precision: 1.0}
      - {select: VERB+VBG, support: 54, precision: 0.8519}
    - {if: [{at: 1, form: of}], select: NOUN+NN, support: 7, precision: 0.5714}
    - if: [{at: 1, usual: NOUN+NN}]
      then:
      - {if: [{at: 1, suffix: e}], select: VERB+VBG, support: 23, precision: 0.6087}
      - {select: VERB+VBG, support: 68, precision: 0.9706}
    - {select: VERB+VBG, support: 999, precision: 0.985}
  - if: [{at: -1, tag: DET+DT}]
    then:
    - {if: [{at: 1, suffix: es}], select: VERB+NNP, support: 3, precision: 1.0}
    - {select: NOUN+NN, support: 55, precision: 0.5818}
  - {if: [{at: -1, usual: ADJ+JJ}], select: NOUN+NN, support: 25, precision: 0.8}
  - if: [{at: 0, shape: capital}]
    then:
    - {if: [{at: -1, edge: true}], select: VERB+VBG, support: 22, precision: 1.0}
    - {if: [{at: 2, usual: PUNCT}], select: VERB+NNP, support: 6, precision: 0.6667}
    - {select: NOUN+NN, support: 13, precision: 0.3846}
  - {if: [{at: 1, usual: DET+DT}], select: VERB+VBG, support: 109, precision: 0.9908}
  - if: [{at: 1, class: preposition}]
    then:
    - {if: [{at: -1, suffix: r}], select: VERB+VBG, support: 9, precision: 0.5556}
    - {if: [{at: -1, suffix: y}], select: VERB+VBG, support: 17, precision: 0.8235}
    - {select: VERB+VBG, support: 136, precision: 0.9926}
  - {if: [{at: 1, usual: PRON}], select: VERB+VBG, support: 59, precision: 0.9831}
  - {if: [{at: -1, usual: ADV}], select: VERB+VBG, support: 23, precision: 0.7826}
  - {if: [{at: -1, lemma: be}], select: VERB+VBG, support: 56, precision: 0.8393}
  - {if: [{at: 0, form: warming}], select: NOUN+NN, support: 5, precision: 1.0}
  - {select: VERB+VBG, support: 234, precision: 0.7308}
- scheme: [AUX+VBD, VERB+VBD]
  branches:
  - {if: [{at: -1, tag: PRON+EX}], select: VERB+VBD, support: 72, precision: 0.9583}
  - if: [{at: 0, suffix: d}]
    then:
    - {if: [{at: 1, tag: PART+RB}], select: AUX+VBD, support: 145, precision: 1.0}
    - {if: [{at: 1, tag: DET+DT}], select: VERB+VBD, support: 36, precision: 0.9167}
    - {if: [{at: 2, usual: VERB}], select: AUX+VBD, support: 24, precision: 1.0}
    - {if: [{at: 1, morpheme: INF}], select: AUX+VBD, support: 20, precision: 1.0}
    - {select: AUX+VBD, support: 66, precision: 0.5606}
  - if: [{at: 1, usual: PRON}]
    then:
    - {if: [{at: 1, suffix: e}], select: AUX+VBD, support: 13, precision: 0.6923}
    - {select: AUX+VBD, support: 37, precision: 0.973}
  - {select: AUX+VBD, support: 1520, precision: 0.998}
- scheme: [ADP+IN, ADV+RB, SCONJ+IN]
  branches:
  - if: [{at: 1, all: {tag: PRON+PRP}}]
    then:
    - {if: [{at: 0, suffix: t}], select: ADP+IN, support: 34, precision: 0.9706}
    - {select: SCONJ+IN, support: 276, precision: 0.9855}
  - {if: [{at: 2, form: as}], select: ADV+RB, support: 124, precision: 1.0}
  - if: [{at: 1, usual: VERB}]
    then:
    - {if: [{at: 1, suffix: ng}], select: SCONJ+IN, support: 72, precision: 0.9583}
    - {if: [{at: 0, form: as}], select: SCONJ+IN, support: 37, precision: 0.7568}
    - {select: ADP+IN, support: 5, precision: 0.6}
  - {if: [{at: 1, class: flat}], select: ADV+RB, support: 52, precision: 0.9808}
  - if: [{at: 1, usual: NUM+CD}]
    then:
    - {if: [{at: 0, form: about}], select: ADV+RB, support: 60, precision: 0.9}
    - {select: ADP+IN, support: 20, precision: 0.9}
  - if: [{at: 1, lemma: a}]
    then:
    - {if: [{at: 0, habit: [often, mostly, always]}], select: ADP+IN, support: 21, precision: 0.7619}
    - {select: ADP+IN, support: 147, precision: 0.9932}
  - if: [{at: 0, lemma: about}]
    then:
    - {if: [{at: 1, lemma: to}], select: ADJ+JJ, support: 6, precision: 1.0}
    - {if: [{at: 1, form: $}], select: ADV+RB, support: 10, precision: 1.0}
    - {if: [{at: 1, usual: ADV}], select: SCONJ+IN, support: 14, precision: 0.7143}
    - {if: [{at: 1, tag: ADV+RB}], select: ADV+RB, support: 10, precision: 0.6}
    - {if: [{at: 1, tag: VERB+VBG}], select: SCONJ+IN, support: 4, precision: 1.0}
    - {if: [{at: 1, class: subordinator}], select: SCONJ+IN, support: 10, precision: 0.6}
    - {if: [{at: 1, form: what}], select: SCONJ+IN, support: 7, precision: 0.5714}
    - {if: [{at: -1, tag: ADV+RB}], select: ADP+IN, support: 21, precision: 0.6667}
    - {select: ADP+IN, support: 228, precision: 0.9386}
  - {if: [{at: 1, form: control}], select: PROPN+NNP, support: 7, precision: 0.7143}
  - {if: [{at: 2, edge: true}], select: ADV+RB, support: 10, precision: 1.0}
  - {if: [{at: 1, form: possible}], select: SCONJ+IN, support: 15, precision: 1.0}
  - if: [{at: 1, usual: ADJ+JJ}]
    then:
    - {if: [{at: 0, usual: ADP+IN}], select: ADP+IN, support: 51, precision: 0.549}
    - {select: SCONJ+IN, support: 7, precision: 0.8571}
  - if: [{at: 0, suffix: ore}]
    then:
    - {if: [{at: 1, suffix: e}], select: ADP+IN, support: 40, precision: 0.725}
    - {if: [{at: 1, usual: PROPN}], select: ADP+IN, support: 11, precision: 1.0}
    - {if: [{at: 1, tag: NOUN+NN}], select: SCONJ+IN, support: 8, precision: 0.625}
    - {if: [{at: 1, usual: PRON}], select: ADP+IN, support: 6, precision: 0.5}
    - {select: ADV+RB, support: 28, precision: 0.7143}
  - {if: [{at: 2, usual: AUX}], select: SCONJ+IN, support: 26, precision: 0.8462}
  - {if: [{at: 1, form: if}], select: SCONJ+IN, support: 14, precision: 1.0}
  - {if: [{at: 1, form: being}], select: SCONJ+IN, support: 8, precision: 1.0}
  - {if: [{at: 2, usual: PUNCT}], select: ADP+IN, support: 43, precision: 0.9535}
  - {if: [{at: 0, usual: SCONJ+IN}], select: SCONJ+IN, support: 51, precision: 0.5882}
  - {if: [{at: -1, tag: 'PUNCT+,'}], select: SCONJ+IN, support: 27, precision: 0.6667}
  - {if: [{at: 2, usual: ADP}], select: ADP+IN, support: 24, precision: 1.0}
  - {select: ADP+IN, support: 248, precision: 0.7339}
- scheme: [NOUN+NN, PROPN+NNP, VERB+VB, VERB+VBP]
  branches:
  - if: [{at: 0, shape: plain}]
    then:
    - if: [{at: -1, usual: PART}]
      then:
      - {if: [{at: -1, suffix: s}], select: NOUN+NN, support: 16, precision: 0.9375}
      - {if: [{at: 0, habit: [mostly, always]}], select: NOUN+NN, support: 8, precision: 0.875}
      - {select: VERB+VB, support: 116, precision: 0.9741}
    - if: [{at: -1, all: {tag: PRON+PRP}}]
      then:
      - {if: [{at: 0, habit: [often, mostly, always]}], select: VERB+VBP, support: 19, precision: 0.6842}
      - {select: VERB+VBP, support: 26, precision: 1.0}
    - {if: [{at: -1, tag: AUX+MD}], select: VERB+VB, support: 44, precision: 1.0}
    - if: [{at: 1, usual: DET+DT}]
      then:
      - {if: [{at: -1, suffix: r}], select: NOUN+NN, support: 4, precision: 0.5}
      - {select: VERB+VB, support: 31, precision: 0.9032}
    - if: [{at: -1, usual: ADV+RB}]
      then:
      - {if: [{at: -2, usual: PRON+PRP}], select: VERB+VBP, support: 6, precision: 1.0}
      - {if: [{at: -1, habit: [mostly, always]}], select: VERB+VB, support: 18, precision: 0.8889}
      - {select: NOUN+NN, support: 7, precision: 0.8571}
    - if: [{at: -1, all: {tag: CCONJ+CC}}]
      then:
      - {if: [{at: 1, usual: PRON}], select: VERB+VB, support: 7, precision: 1.0}
      - {if: [{at: 0, suffix: k}], select: VERB+VB, support: 7, precision: 0.8571}
      - {select: NOUN+NN, support: 30, precision: 0.7667}
    - {if: [{at: 0, suffix: ve}], select: NOUN+NN, support: 20, precision: 0.55}
    - if: [{at: -1, shape: plain}]
      then:
      - {if: [{at: -1, morpheme: PL}], select: NOUN+NN, support: 15, precision: 0.6667}
      - {if: [{at: 0, suffix: k}], select: NOUN+NN, support: 57, precision: 0.8947}
      - {if: [{at: -2, form: as}], select: NOUN+NN, support: 8, precision: 0.75}
      - {select: NOUN+NN, support: 721, precision: 0.9889}
    - {if: [{at: -1, tag: ADJ+JJ}], select: NOUN+NN, support: 29, precision: 0.8276}
    - {if: [{at: -1, form: ','}], select: NOUN+NN, support: 13, precision: 0.5385}
    - {if: [{at: 1, usual: PRON}], select: NOUN+NN, support: 5, precision: 0.4}
    - {select: NOUN+NN, support: 125, precision: 0.952}
  - {if: [{at: 0, lemma: love}], select: VERB+VBP, support: 8, precision: 0.875}
  - {if: [{at: 1, form: oct}], select: X+GW, support: 6, precision: 1.0}
  - if: [{at: -1, shape: capital}]
    then:
    - if: [{at: -1, suffix: s}]
      then:
      - {if: [{at: -1, habit: [mostly, always]}], select: PROPN+NNP, support: 11, precision: 0.8182}
      - {select: NOUN+NN, support: 6, precision: 0.6667}
    - {if: [{at: -1, tag: PROPN+NNP}], select: PROPN+NNP, support: 82, precision: 0.939}
    - {if: [{at: -1, usual: ADJ+NNP}], select: PROPN+NNP, support: 23, precision: 1.0}
    - {select: PROPN+NNP, support: 79, precision: 0.6835}
  - {if: [{at: 0, class: given-name}], select: PROPN+NNP, support: 47, precision: 0.9787}
  - {if: [{at: 1, tag: PROPN+NNP}], select: PROPN+NNP, support: 22, precision: 0.8182}
  - {if: [{at: 0, form: change}], select: VERB+VB, support: 4, precision: 1.0}
  - {if: [{at: -1, tag: NOUN+NN}], select: NOUN+NN, support: 13, precision: 1.0}
  - {if: [{at: 1, form: ','}], select: PROPN+NNP, support: 5, precision: 1.0}
  - {select: NOUN+NN, support: 66, precision: 0.6515}
- scheme: [ADJ+JJ, ADV+RB]
  branches:
  - if: [{at: 1, usual: NOUN}]
    then:
    - {if: [{at: 1, shape: capital}], select: ADJ+NNP, support: 25, precision: 0.52}
    - if: [{at: 0, suffix: y}]
      then:
      - {if: [{at: -1, usual: DET+DT}], select: ADJ+JJ, support: 50, precision: 1.0}
      - {if: [{at: -1, tag: PRON+PRP$}], select: ADJ+JJ, support: 11, precision: 1.0}
      - {select: ADV+RB, support: 24, precision: 0.625}
    - {select: ADJ+JJ, support: 405, precision: 0.9877}
  - if: [{at: 0, usual: ADJ+JJ}]
    then:
    - if: [{at: 0, habit: [mostly, always]}]
      then:
      - if: [{at: 0, shape: capital}]
        then:
        - {if: [{at: -2, edge: true}], select: ADV+RB, support: 6, precision: 0.5}
        - {select: ADJ+JJ, support: 4, precision: 0.5}
      - {if: [{at: 1, lemma: '-'}], select: ADV+RB, support: 5, precision: 0.8}
      - if: [{at: 0, suffix: t}]
        then:
        - {if: [{at: 1, lemma: to}], select: ADV+RB, support: 4, precision: 0.5}
        - {select: ADJ+JJ, support: 8, precision: 0.875}
      - {select: ADJ+JJ, support: 177, precision: 0.9831}
    - {if: [{at: 1, tag: ADJ+JJR}], select: ADV+RB, support: 41, precision: 1.0}
    - if: [{at: 1, tag: PART+TO}]
      then:
      - {if: [{at: 0, lemma: next}], select: ADV+RB, support: 3, precision: 0.6667}
      - {if: [{at: -1, usual: VERB}], select: ADV+RB, support: 5, precision: 0.8}
      - {select: ADJ+JJ, support: 48, precision: 0.9792}
    - {if: [{at: -1, usual: DET}], select: ADJ+JJ, support: 54, precision: 0.8148}
    - {if: [{at: -1, lemma: in}], select: ADJ+JJ, support: 20, precision: 0.9}
    - {if: [{at: -1, usual: CCONJ+CC}], select: ADJ+JJ, support: 11, precision: 1.0}
    - {if: [{at: -1, usual: PRON+PRP$}], select: ADJ+JJ, support: 10, precision: 1.0}
    - if: [{at: 0, lemma: first}]
      then:
      - {if: [{at: 2, usual: NOUN+NNS}], select: ADJ+JJ, support: 4, precision: 1.0}
      - {select: ADV+RB, support: 65, precision: 0.9385}
    - {if: [{at: -1, form: ','}], select: ADJ+JJ, support: 4, precision: 0.5}
    - {if: [{at: 1, form: of}], select: ADJ+JJ, support: 12, precision: 0.9167}
    - if: [{at: 1, shape: plain}]
      then:
      - {if: [{at: 0, suffix: g}], select: ADV+RB, support: 41, precision: 0.9756}
      - {select: ADV+RB, support: 132, precision: 0.6364}
    - {if: [{at: 2, usual: NOUN+NN}], select: ADJ+JJ, support: 8, precision: 1.0}
    - {if: [{at: 0, suffix: ll}], select: ADV+RB, support: 10, precision: 1.0}
    - {select: ADJ+JJ, support: 79, precision: 0.481}
  - {if: [{at: -1, lemma: the}], select: ADJ+JJ, support: 21, precision: 0.8095}
  - {if: [{at: 0, suffix: y}], select: ADV+RB, support: 255, precision: 0.9961}
  - {if: [{at: -1, usual: ADJ+JJ}], select: ADV+RB, support: 28, precision: 1.0}
  - {if: [{at: 0, suffix: r}], select: ADV+RB, support: 29, precision: 0.931}
  - {if: [{at: -1, shape: capital}], select: ADV+RB, support: 8, precision: 0.875}
  - {select: ADJ+JJ, support: 54, precision: 0.5185}
- scheme: [NUM+CD]
  branches:
  - if: [{at: 1, usual: PUNCT+-RRB-}]
    then:
    - if: [{at: 1, habit: always}]
      then:
      - {if: [{at: 0, shape: plain}], select: NUM+LS, support: 3, precision: 0.6667}
      - {select: NUM+CD, support: 31, precision: 0.9677}
    - {select: X+NN, support: 3, precision: 1.0}
  - if: [{at: -1, edge: true}]
    then:
    - {if: [{at: 1, usual: PUNCT+.}], select: NUM+LS, support: 8, precision: 1.0}
    - {select: NUM+CD, support: 130, precision: 1.0}
  - {if: [{at: 0, shape: capital}], select: PROPN+NNP, support: 7, precision: 0.4286}
  - {select: NUM+CD, support: 1456, precision: 0.9945}
- scheme: [DET+DT, PRON+DT]
  branches:
  - {if: [{at: 1, usual: NOUN}], select: DET+DT, support: 765, precision: 0.9908}
  - if: [{at: 1, usual: ADJ}]
    then:
    - {if: [{at: 2, usual: NOUN}], select: DET+DT, support: 71, precision: 1.0}
    - {select: DET+DT, support: 52, precision: 0.75}
  - {if: [{at: 1, usual: AUX}], select: PRON+DT, support: 258, precision: 1.0}
  - if: [{at: 1, tag: NOUN+NN}]
    then:
    - {if: [{at: 2, form: that}], select: PRON+DT, support: 4, precision: 1.0}
    - {select: DET+DT, support: 44, precision: 0.8182}
  - {if: [{at: 1, usual: PROPN+NNP}], select: DET+DT, support: 8, precision: 1.0}
  - if: [{at: 2, usual: NOUN+NNS}]
    then:
    - {if: [{at: 0, suffix: his}], select: PRON+DT, support: 3, precision: 1.0}
    - {select: DET+DT, support: 11, precision: 1.0}
  - {if: [{at: 1, morpheme: NAMES}], select: DET+DT, support: 4, precision: 1.0}
  - {if: [{at: 1, usual: ADV+RB}], select: PRON+DT, support: 23, precision: 0.6522}
  - {if: [{at: 1, habit: always}], select: PRON+DT, support: 121, precision: 0.9917}
  - {if: [{at: 1, tag: ADP+IN}], select: PRON+DT, support: 57, precision: 1.0}
  - {select: PRON+DT, support: 48, precision: 0.7292}
- scheme: ['PUNCT+,', 'PUNCT+:', PUNCT+HYPH, PUNCT+NFP, SYM+SYM]
  branches:
  - if: [{at: -1, tag: NUM+CD}]
    then:
    - if: [{at: 1, shape: capital}]
      then:
      - {if: [{at: -2, usual: PROPN+NNP}], select: 'PUNCT+,', support: 12, precision: 0.8333}
      - {if: [{at: 1, usual: PROPN+NNP}], select: 'PUNCT+,', support: 6, precision: 0.5}
      - {select: 'PUNCT+:', support: 192, precision: 1.0}
    - if: [{at: 1, shape: number}]
      then:
      - {if: [{at: 2, usual: PUNCT+HYPH}], select: PUNCT+HYPH, support: 3, precision: 0.6667}
      - {if: [{at: -1, shape: capital}], select: PUNCT+HYPH, support: 3, precision: 1.0}
      - {if: [{at: 2, usual: PROPN}], select: SYM+SYM, support: 3, precision: 0.3333}
      - {if: [{at: 2, edge: true}], select: SYM+SYM, support: 4, precision: 0.5}
      - {select: SYM+SYM, support: 74, precision: 1.0}
    - if: [{at: 1, shape: plain}]
      then:
      - {if: [{at: 1, form: easy}], select: 'PUNCT+,', support: 5, precision: 1.0}
      - {if: [{at: -1, known: false}], select: 'PUNCT+,', support: 5, precision: 1.0}
      - {select: PUNCT+HYPH, support: 67, precision: 0.9552}
    - {if: [{at: -2, usual: SYM+$}], select: SYM+SYM, support: 3, precision: 1.0}
    - {select: 'PUNCT+,', support: 11, precision: 0.9091}
  - if: [{at: -1, edge: true}]
    then:
    - {if: [{at: 1, shape: plain}], select: PUNCT+NFP, support: 7, precision: 0.5714}
    - {select: PUNCT+NFP, support: 55, precision: 0.9818}
  - if: [{at: 1, tag: NOUN+NN}]
    then:
    - if: [{at: 1, shape: plain}]
      then:
      - {if: [{at: -2, usual: PUNCT}], select: PUNCT+HYPH, support: 40, precision: 0.975}
      - {if: [{at: -1, morpheme: PL}], select: 'PUNCT+,', support: 6, precision: 0.6667}
      - {select: PUNCT+HYPH, support: 178, precision: 0.8989}
    - if: [{at: -1, shape: capital}]
      then:
      - {if: [{at: -1, tag: ADJ+JJ}], select: 'PUNCT+,', support: 4, precision: 0.75}
      - if: [{at: 1, usual: NOUN}]
        then:
        - {if: [{at: 1, morpheme: INF}], select: PUNCT+HYPH, support: 9, precision: 1.0}
        - {select: 'PUNCT+,', support: 5, precision: 0.6}
      - {select: PUNCT+HYPH, support: 51, precision: 0.9804}
    - {if: [{at: -1, suffix: l}], select: PUNCT+HYPH, support: 8, precision: 1.0}
    - if: [{at: -2, usual: PUNCT}]
      then:
      - {if: [{at: -1, habit: [mostly, always]}], select: X+GW, support: 6, precision: 1.0}
      - {select: PUNCT+HYPH, support: 5, precision: 0.4}
    - {if: [{at: -1, lemma: b}], select: 'PUNCT+:', support: 6, precision: 1.0}
    - {if: [{at: 1, shape: capital}], select: 'PUNCT+,', support: 8, precision: 0.875}
    - {select: 'PUNCT+:', support: 9, precision: 0.4444}
  - if: [{at: 2, usual: PUNCT}]
    then:
    - {if: [{at: -1, morpheme: PL}], select: 'PUNCT+,', support: 3, precision: 1.0}
    - {if: [{at: 1, suffix: y}], select: 'PUNCT+,', support: 5, precision: 0.6}
    - {select: PUNCT+HYPH, support: 81, precision: 0.9506}
  - if: [{at: 1, tag: VERB+VBN}]
    then:
    - {if: [{at: -2, usual: NUM+CD}], select: 'PUNCT+:', support: 5, precision: 0.8}
    - {if: [{at: 2, edge: true}], select: 'PUNCT+,', support: 4, precision: 1.0}
    - {if: [{at: -1, usual: NOUN}], select: PUNCT+HYPH, support: 23, precision: 0.6522}
    - {if: [{at: 2, usual: ADP}], select: 'PUNCT+,', support: 3, precision: 0.6667}
    - {select: PUNCT+HYPH, support: 62, precision: 1.0}
  - if: [{at: -2, usual: NUM+CD}]
    then:
    - {if: [{at: 1, usual: NUM+CD}], select: SYM+SYM, support: 15, precision: 0.8}
    - {select: 'PUNCT+,', support: 9, precision: 0.4444}
  - {if: [{at: -1, lemma: al}], select: PUNCT+HYPH, support: 23, precision: 1.0}
  - if: [{at: 2, usual: NOUN}]
    then:
    - {if: [{at: 1, tag: DET+DT}], select: 'PUNCT+,', support: 11, precision: 0.8182}
    - {if: [{at: -2, edge: true}], select: 'PUNCT+,', support: 6, precision: 0.8333}
    - {if: [{at: 1, usual: PRON}], select: 'PUNCT+,', support: 3, precision: 0.6667}
    - {select: PUNCT+HYPH, support: 65, precision: 0.7231}
  - {if: [{at: 1, usual: PRON}], select: 'PUNCT+,', support: 63, precision: 0.8413}
  - {if: [{at: 1, edge: true}], select: 'PUNCT+,', support: 34, precision: 0.8235}
  - {if: [{at: 1, tag: NOUN+NNS}], select: PUNCT+HYPH, support: 10, precision: 0.8}
  - {if: [{at: 1, form: cheney}], select: PUNCT+HYPH, support: 7, precision: 1.0}
  - {if: [{at: 1, usual: ADJ+JJ}], select: PUNCT+HYPH, support: 12, precision: 0.75}
  - if: [{at: -1, habit: [mostly, always]}]
    then:
    - {if: [{at: 2, usual: PROPN+NNP}], select: 'PUNCT+:', support: 9, precision: 0.5556}
    - {select: 'PUNCT+,', support: 86, precision: 0.7558}
  - {if: [{at: 1, usual: DET}], select: 'PUNCT+,', support: 11, precision: 1.0}
  - {if: [{at: -1, usual: NOUN+NN}], select: 'PUNCT+,', support: 34, precision: 0.5}
  - {if: [{at: 1, habit: [often, mostly, always]}], select: 'PUNCT+,', support: 42, precision: 0.6905}
  - {select: PUNCT+HYPH, support: 11, precision: 0.4545}
- scheme: [PUNCT+'', PUNCT+``]
  branches:
  - if: [{at: 2, edge: true}]
    then:
    - {if: [{at: -1, suffix: t}], select: PUNCT+'', support: 7, precision: 0.7143}
    - {select: PUNCT+'', support: 227, precision: 0.9912}
  - if: [{at: 1, shape: capital}]
    then:
    - if: [{at: -1, usual: 'PUNCT+,'}]
      then:
      - {if: [{at: 2, usual: VERB}], select: PUNCT+'', support: 17, precision: 1.0}
      - {select: PUNCT+``, support: 23, precision: 0.6522}
    - if: [{at: -1, tag: NOUN+NN}]
      then:
      - {if: [{at: -1, shape: plain}], select: PUNCT+``, support: 19, precision: 0.7895}
      - {select: PUNCT+'', support: 8, precision: 0.875}
    - {if: [{at: -1, usual: NOUN+NNS}], select: PUNCT+``, support: 4, precision: 0.5}
    - {select: PUNCT+``, support: 294, precision: 0.9898}
  - if: [{at: 2, form: '"'}]
    then:
    - {if: [{at: 1, all: {tag: CCONJ+CC}}], select: PUNCT+'', support: 8, precision: 1.0}
    - {if: [{at: 1, usual: PUNCT}], select: PUNCT+'', support: 3, precision: 1.0}
    - {if: [{at: -1, shape: plain}], select: PUNCT+``, support: 107, precision: 1.0}
    - {select: PUNCT+``, support: 19, precision: 0.8421}
  - {if: [{at: -2, usual: PUNCT+``}], select: PUNCT+'', support: 136, precision: 0.9559}
  - if: [{at: -1, shape: plain}]
    then:
    - {if: [{at: -1, usual: NOUN}], select: PUNCT+'', support: 80, precision: 0.85}
    - {if: [{at: -1, tag: NOUN+NN}], select: PUNCT+'', support: 17, precision: 0.6471}
    - {if: [{at: 1, usual: PUNCT}], select: PUNCT+'', support: 7, precision: 0.8571}
    - {if: [{at: -1, tag: DET+DT}], select: PUNCT+``, support: 46, precision: 1.0}
    - {if: [{at: -1, usual: ADP}], select: PUNCT+``, support: 30, precision: 1.0}
    - {select: PUNCT+``, support: 88, precision: 0.7841}
  - {if: [{at: -1, shape: number}], select: NOUN+NNS, support: 6, precision: 0.5}
  - {if: [{at: -2, edge: true}], select: PUNCT+``, support: 6, precision: 1.0}
  - {if: [{at: -1, tag: 'PUNCT+:'}], select: PUNCT+``, support: 6, precision: 1.0}
  - {if: [{at: 2, usual: NOUN+NN}], select: PUNCT+``, support: 16, precision: 0.5625}
  - {if: [{at: -2, usual: VERB+VBD}], select: PUNCT+``, support: 3, precision: 1.0}
  - if: [{at: -1, habit: [mostly, always]}]
    then:
    - {if: [{at: 2, usual: PROPN}], select: PUNCT+'', support: 30, precision: 1.0}
    - {select: PUNCT+'', support: 83, precision: 0.8072}
  - {select: PUNCT+'', support: 42, precision: 1.0}
- scheme: [ADJ+JJ, NOUN+NN]
  branches:
  - if: [{at: 1, usual: NOUN}]
    then:
    - if: [{at: 0, shape: capital}]
      then:
      - {if: [{at: -2, edge: true}], select: ADJ+JJ, support: 19, precision: 0.8947}
      - {if: [{at: 0, usual: NOUN+NN}], select: PROPN+NNP, support: 5, precision: 0.8}
      - {select: ADJ+NNP, support: 19, precision: 0.5263}
    - if: [{at: 0, usual: ADJ+JJ}]
      then:
      - {if: [{at: 0, class: person}], select: ADJ+JJ, support: 13, precision: 0.5385}
      - {if: [{at: 0, habit: [mostly, always]}], select: ADJ+JJ, support: 162, precision: 1.0}
      - {select: ADJ+JJ, support: 181, precision: 0.9558}
    - {if: [{at: 1, morpheme: INF}], select: NOUN+NN, support: 35, precision: 0.5429}
    - {select: ADJ+JJ, support: 94, precision: 0.7872}
  - if: [{at: 0, usual: ADJ+JJ}]
    then:
    - if: [{at: 0, habit: [mostly, always]}]
      then:
      - {if: [{at: -1, shape: capital}], select: ADJ+JJ, support: 11, precision: 0.4545}
      - {select: ADJ+JJ, support: 117, precision: 0.9744}
    - if: [{at: 1, usual: PROPN}]
      then:
      - {if: [{at: 0, suffix: st}], select: NOUN+NN, support: 4, precision: 0.5}
      - {select: ADJ+JJ, support: 22, precision: 0.9091}
    - {if: [{at: -2, all: {tag: DET+DT}}], select: NOUN+NN, support: 32, precision: 0.875}
    - {if: [{at: 1, tag: ADJ+JJ}], select: ADJ+JJ, support: 13, precision: 0.9231}
    - if: [{at: 1, usual: CCONJ+CC}]
      then:
      - {if: [{at: -1, usual: ADJ}], select: NOUN+NN, support: 3, precision: 0.6667}
      - {select: ADJ+JJ, support: 25, precision: 0.8}
    - if: [{at: -1, all: {tag: DET+DT}}]
      then:
      - {if: [{at: 1, usual: NUM+CD}], select: ADJ+JJ, support: 3, precision: 1.0}
      - {select: NOUN+NN, support: 45, precision: 0.9556}
    - {if: [{at: 1, suffix: t}], select: ADJ+JJ, support: 6, precision: 0.6667}
    - {if: [{at: -1, shape: plain}], select: NOUN+NN, support: 46, precision: 0.5217}
    - {select: NOUN+NN, support: 15, precision: 1.0}
  - if: [{at: 0, shape: capital}]
    then:
    - {if: [{at: -1, suffix: e}], select: PROPN+NNP, support: 6, precision: 1.0}
    - {select: NOUN+NN, support: 15, precision: 0.6667}
  - if: [{at: -1, usual: ADV}]
    then:
    - {if: [{at: -1, class: degree}], select: ADJ+JJ, support: 16, precision: 1.0}
    - {select: NOUN+NN, support: 7, precision: 0.7143}
  - if: [{at: -1, lemma: be}]
    then:
    - {if: [{at: 1, suffix: f}], select: NOUN+NN, support: 6, precision: 1.0}
    - {select: ADJ+JJ, support: 11, precision: 0.8182}
  - {if: [{at: 0, habit: [mostly, always]}], select: NOUN+NN, support: 112, precision: 0.9911}
  - {if: [{at: 0, suffix: ive}], select: ADJ+JJ, support: 3, precision: 0.6667}
  - {if: [{at: 1, lemma: of}], select: NOUN+NN, support: 60, precision: 1.0}
  - {if: [{at: 1, tag: NOUN+NNS}], select: ADJ+JJ, support: 5, precision: 0.8}
  - {if: [{at: 1, usual: NUM+CD}], select: ADJ+JJ, support: 5, precision: 0.8}
  - {select: NOUN+NN, support: 179, precision: 0.8939}
- scheme: [AUX+VBP, VERB+VBP]
  branches:
  - {if: [{at: -1, tag: PRON+EX}], select: VERB+VBP, support: 89, precision: 0.9888}
  - if: [{at: 1, form: there}]
    then:
    - {if: [{at: 0, shape: plain}], select: AUX+VBP, support: 4, precision: 1.0}
    - {select: VERB+VBP, support: 4, precision: 1.0}
  - {select: AUX+VBP, support: 1127, precision: 0.9973}
- scheme: [NOUN+NN, VERB+VBG]
  branches:
  - if: [{at: 0, usual: VERB+VBG}]
    then:
    - if: [{at: -1, usual: DET}]
      then:
      - {if: [{at: 1, all: {tag: NOUN+NN}}], select: VERB+VBG, support: 7, precision: 0.4286}
      - {select: NOUN+NN, support: 49, precision: 0.7347}
    - if: [{at: -1, tag: ADJ+JJ}]
      then:
      - {if: [{at: 0, form: working}], select: VERB+VBG, support: 5, precision: 1.0}
      - {select: NOUN+NN, support: 36, precision: 0.75}
    - {if: [{at: -1, lemma: be}], select: VERB+VBG, support: 178, precision: 0.9944}
    - if: [{at: 0, habit: [often, mostly, always]}]
      then:
      - {if: [{at: -1, usual: PRON+PRP$}], select: NOUN+NN, support: 11, precision: 0.8182}
      - {if: [{at: 0, form: writing}], select: NOUN+NN, support: 5, precision: 1.0}
      - {if: [{at: 1, tag: DET+DT}], select: VERB+VBG, support: 91, precision: 0.989}
      - {if: [{at: 1, tag: ADV+RB}], select: VERB+VBG, support: 96, precision: 1.0}
      - {select: VERB+VBG, support: 238, precision: 0.8529}
    - {if: [{at: -1, shape: capital}], select: NOUN+NN, support: 5, precision: 0.6}
    - {select: VERB+VBG, support: 54, precision: 0.5741}
  - if: [{at: 0, shape: plain}]
    then:
    - if: [{at: -1, tag: DET+DT}]
      then:
      - if: [{at: 1, tag: NOUN+NN}]
        then:
        - {if: [{at: -2, usual: VERB+VB}], select: VERB+VBG, support: 3, precision: 1.0}
        - {select: NOUN+NN, support: 14, precision: 0.9286}
      - {select: NOUN+NN, support: 84, precision: 1.0}
    - {if: [{at: -1, usual: AUX}], select: VERB+VBG, support: 28, precision: 0.9643}
    - {if: [{at: 1, usual: PRON}], select: VERB+VBG, support: 19, precision: 1.0}
    - {if: [{at: 1, usual: DET}], select: VERB+VBG, support: 23, precision: 0.913}
    - if: [{at: 0, habit: [often, mostly, always]}]
      then:
      - {if: [{at: -1, tag: PROPN+NNP}], select: NOUN+NN, support: 32, precision: 0.9375}
      - {if: [{at: 0, lemma: beginning}], select: VERB+VBG, support: 4, precision: 1.0}
      - {if: [{at: -2, usual: AUX+VBP}], select: VERB+VBG, support: 4, precision: 1.0}
      - {if: [{at: -1, tag: ADJ+JJ}], select: NOUN+NN, support: 40, precision: 0.975}
      - {select: NOUN+NN, support: 114, precision: 0.7544}
    - {select: VERB+VBG, support: 29, precision: 0.6552}
  - {if: [{at: 1, known: false}], select: X+GW, support: 7, precision: 1.0}
  - {select: NOUN+NN, support: 41, precision: 0.5854}
- scheme: [AUX+VB, VERB+VB]
  branches:
  - if: [{at: 0, form: be}]
    then:
    - {if: [{at: -2, form: there}], select: VERB+VB, support: 15, precision: 0.8667}
    - {if: [{at: -1, usual: AUX}], select: AUX+VB, support: 609, precision: 1.0}
    - {if: [{at: 1, usual: DET}], select: AUX+VB, support: 72, precision: 0.875}
    - {if: [{at: 1, shape: upper}], select: VERB+VB, support: 3, precision: 0.6667}
    - {select: AUX+VB, support: 434, precision: 0.9908}
  - {if: [{at: 1, tag: VERB+VBN}], select: AUX+VB, support: 10, precision: 1.0}
  - {select: VERB+VB, support: 21, precision: 1.0}
- scheme: [ADJ+JJ, ADJ+NNP]
  branches:
  - if: [{at: 1, shape: capital}]
    then:
    - if: [{at: 0, shape: capital}]
      then:
      - if: [{at: 1, tag: PROPN+NNP}]
        then:
        - if: [{at: 0, suffix: n}]
          then:
          - {if: [{at: 1, usual: PROPN}], select: ADJ+JJ, support: 6, precision: 0.8333}
          - {select: ADJ+NNP, support: 10, precision: 0.7}
        - {if: [{at: 1, usual: ADJ+JJ}], select: ADJ+JJ, support: 5, precision: 1.0}
        - {if: [{at: 1, habit: always}], select: ADJ+NNP, support: 71, precision: 1.0}
        - {select: ADJ+NNP, support: 105, precision: 0.9143}
      - {if: [{at: 0, suffix: nal}], select: ADJ+NNP, support: 10, precision: 1.0}
      - {select: ADJ+JJ, support: 62, precision: 0.6129}
    - {select: ADJ+JJ, support: 36, precision: 1.0}
  - if: [{at: 0, shape: plain}]
    then:
    - {if: [{at: 0, suffix: ld}], select: NOUN+NN, support: 5, precision: 0.6}
    - {if: [{at: 0, suffix: h}], select: ADJ+JJ, support: 8, precision: 0.625}
    - {if: [{at: 1, usual: NOUN}], select: ADJ+JJ, support: 394, precision: 0.9949}
    - {select: ADJ+JJ, support: 183, precision: 0.9617}
  - if: [{at: 1, tag: NOUN+NN}]
    then:
    - {if: [{at: 0, suffix: mic}], select: ADJ+NNP, support: 3, precision: 0.6667}
    - {select: ADJ+JJ, support: 54, precision: 0.963}
  - {if: [{at: 0, class: nation}], select: ADJ+JJ, support: 24, precision: 0.9167}
  - {select: PROPN+NNP, support: 25, precision: 0.48}
- scheme: [PUNCT+-RRB-]
  branches:
  - {if: [{at: -1, form: nmemdrft8-7-01}], select: X+GW, support: 4, precision: 1.0}
  - {select: PUNCT+-RRB-, support: 977, precision: 0.998}
- scheme: [AUX+VBZ, PART+POS, VERB+VBZ]
  branches:
  - if: [{at: -1, usual: PRON}]
    then:
    - {if: [{at: -1, tag: PRON+EX}], select: VERB+VBZ, support: 30, precision: 0.9667}
    - {if: [{at: -1, usual: PRON+NN}], select: PART+POS, support: 4, precision: 0.75}
    - {select: AUX+VBZ, support: 250, precision: 0.996}
  - {if: [{at: -1, usual: SCONJ+IN}], select: AUX+VBZ, support: 46, precision: 1.0}
  - {if: [{at: -1, lemma: let}], select: PRON+PRP, support: 14, precision: 1.0}
  - if: [{at: -1, usual: ADV}]
    then:
    - {if: [{at: -2, edge: true}], select: AUX+VBZ, support: 16, precision: 1.0}
    - {select: PART+POS, support: 5, precision: 0.6}
  - {if: [{at: 1, tag: NOUN+NN}], select: PART+POS, support: 335, precision: 1.0}
  - {if: [{at: 2, all: {tag: DET+DT}}], select: AUX+VBZ, support: 4, precision: 0.75}
  - {if: [{at: -1, tag: PRON+PRP}], select: AUX+VBZ, support: 3, precision: 0.6667}
  - {if: [{at: -1, known: false}], select: PART+POS, support: 62, precision: 0.9032}
  - {select: PART+POS, support: 178, precision: 0.9944}
- scheme: [PUNCT+-LRB-]
  branches:
  - {if: [{at: 1, form: nmemdrft8-7-01}], select: X+GW, support: 4, precision: 1.0}
  - {select: PUNCT+-LRB-, support: 934, precision: 0.9989}
- scheme: [ADP+IN, ADP+RP, ADV+RB]
  branches:
  - if: [{at: 0, usual: ADP+IN}]
    then:
    - {if: [{at: 1, form: the}], select: ADP+IN, support: 110, precision: 1.0}
    - if: [{at: 0, lemma: through}]
      then:
      - {if: [{at: 1, usual: PUNCT}], select: ADV+RB, support: 3, precision: 0.6667}
      - {if: [{at: 1, habit: [mostly, always]}], select: ADP+IN, support: 51, precision: 0.9608}
      - {select: ADP+IN, support: 17, precision: 0.7059}
    - if: [{at: 1, class: preposition}]
      then:
      - {if: [{at: -1, habit: always}], select: ADP+RP, support: 6, precision: 0.6667}
      - {select: ADV+RB, support: 26, precision: 0.9231}
    - {if: [{at: -1, lemma: take}], select: ADP+RP, support: 7, precision: 0.7143}
    - {if: [{at: 1, usual: NOUN}], select: ADP+IN, support: 22, precision: 0.8636}
    - {if: [{at: 1, suffix: d}], select: ADV+RB, support: 15, precision: 0.6667}
    - if: [{at: -1, tag: NOUN+NN}]
      then:
      - {if: [{at: 0, habit: [often, mostly, always]}], select: ADV+RB, support: 7, precision: 0.8571}
      - {select: ADP+IN, support: 36, precision: 0.6667}
    - {if: [{at: 1, usual: PRON}], select: ADP+IN, support: 17, precision: 0.7647}
    - {if: [{at: 1, tag: ADJ+JJ}], select: ADP+IN, support: 5, precision: 1.0}
    - {select: ADV+RB, support: 64, precision: 0.6562}
  - {if: [{at: 1, form: of}], select: ADP+IN, support: 89, precision: 0.9888}
  - if: [{at: 1, tag: NOUN+NN}]
    then:
    - if: [{at: -1, shape: plain}]
      then:
      - if: [{at: -1, habit: [mostly, always]}]
        then:
        - {if: [{at: -1, suffix: e}], select: NOUN+NN, support: 4, precision: 0.5}
        - {if: [{at: -1, habit: always}], select: ADV+RB, support: 3, precision: 0.3333}
        - {select: PRON+PRP$, support: 4, precision: 0.5}
      - {select: ADP+RP, support: 13, precision: 0.7692}
    - {select: NOUN+NN, support: 5, precision: 0.6}
  - if: [{at: 1, tag: DET+DT}]
    then:
    - if: [{at: 0, suffix: t}]
      then:
      - {if: [{at: -1, usual: AUX}], select: ADV+RB, support: 3, precision: 1.0}
      - {select: ADP+RP, support: 62, precision: 0.871}
    - {select: ADP+IN, support: 16, precision: 0.625}
  - {if: [{at: -1, form: '-'}], select: NOUN+NN, support: 4, precision: 1.0}
  - if: [{at: -1, suffix: me}]
    then:
    - {if: [{at: -1, form: me}], select: ADP+RP, support: 4, precision: 0.75}
    - {select: ADV+RB, support: 19, precision: 1.0}
  - if: [{at: -1, usual: VERB}]
    then:
    - {if: [{at: -1, lemma: go}], select: ADV+RB, support: 17, precision: 0.7647}
    - if: [{at: 0, usual: ADP+RP}]
      then:
      - {if: [{at: 1, usual: PRON}], select: ADP+RP, support: 28, precision: 0.9643}
      - {if: [{at: -2, usual: DET}], select: NOUN+NN, support: 3, precision: 0.6667}
      - {if: [{at: -1, lemma: get}], select: ADV+RB, support: 3, precision: 1.0}
      - {select: ADP+RP, support: 116, precision: 0.7759}
    - {select: ADV+RB, support: 4, precision: 0.75}
  - {if: [{at: -1, usual: PRON}], select: ADP+RP, support: 27, precision: 0.8148}
  - if: [{at: -1, usual: NOUN+NN}]
    then:
    - {if: [{at: 2, usual: NOUN}], select: ADP+RP, support: 7, precision: 1.0}
    - {select: ADV+RB, support: 33, precision: 0.5758}
  - if: [{at: 1, habit: [often, mostly, always]}]
    then:
    - {if: [{at: -1, habit: [mostly, always]}], select: ADV+RB, support: 38, precision: 0.8158}
    - {if: [{at: 0, form: out}], select: ADV+RB, support: 19, precision: 0.6842}
    - {select: ADP+RP, support: 10, precision: 0.8}
  - {select: NOUN+NN, support: 5, precision: 0.4}
- scheme: [PRON+PRP$]
  branches:
  - {if: [{at: -1, shape: capital}], select: PRON+PRP$, support: 46, precision: 0.9348}
  - if: [{at: 1, shape: capital}]
    then:
    - {if: [{at: 1, habit: [often, mostly, always]}], select: PRON+PRP$, support: 30, precision: 1.0}
    - {select: PROPN+NNP, support: 3, precision: 0.6667}
  - {select: PRON+PRP$, support: 835, precision: 0.9988}
- scheme: [NUM+CD, NUM+LS]
  branches:
  - if: [{at: -2, edge: true}]
    then:
    - {if: [{at: 1, form: .}], select: NUM+LS, support: 47, precision: 1.0}
    - {if: [{at: 1, usual: PUNCT+-RRB-}], select: NUM+LS, support: 31, precision: 1.0}
    - {if: [{at: 1, edge: true}], select: NUM+LS, support: 4, precision: 1.0}
    - {select: NUM+CD, support: 61, precision: 0.9672}
  - {if: [{at: 1, form: )}], select: NUM+LS, support: 12, precision: 0.5833}
  - {select: NUM+CD, support: 594, precision: 0.9933}
- scheme: [SCONJ+IN]
  branches:
  - if: [{at: 0, class: subordinator}]
    then:
    - {if: [{at: 1, form: ','}], select: ADV+RB, support: 3, precision: 0.6667}
    - {select: SCONJ+IN, support: 701, precision: 0.9986}
  - {if: [{at: -1, shape: capital}], select: PROPN+NNP, support: 3, precision: 1.0}
  - {select: SCONJ+IN, support: 5, precision: 0.6}
- scheme: [ADV+RB, SCONJ+IN]
  branches:
  - if: [{at: 0, lemma: so}]
    then:
    - if: [{at: 1, lemma: that}]
      then:
      - {if: [{at: 2, usual: AUX}], select: ADV+RB, support: 3, precision: 1.0}
      - {select: SCONJ+IN, support: 28, precision: 0.9286}
    - if: [{at: 2, all: {tag: AUX+MD}}]
      then:
      - {if: [{at: 2, form: would}], select: ADV+RB, support: 12, precision: 1.0}
      - {if: [{at: -2, usual: ADJ}], select: ADV+RB, support: 10, precision: 0.9}
      - {select: SCONJ+IN, support: 37, precision: 0.6216}
    - {if: [{at: 1, morpheme: PL}], select: ADV+RB, support: 5, precision: 0.4}
    - {if: [{at: 1, suffix: he}], select: ADV+RB, support: 19, precision: 0.6842}
    - if: [{at: 2, usual: AUX+VBP}]
      then:
      - {if: [{at: 1, shape: plain}], select: ADV+RB, support: 9, precision: 0.5556}
      - {select: ADV+RB, support: 14, precision: 1.0}
    - {if: [{at: 1, lemma: it}], select: ADV+RB, support: 6, precision: 0.6667}
    - {if: [{at: 2, usual: NOUN}], select: ADV+RB, support: 55, precision: 0.9273}
    - {select: ADV+RB, support: 341, precision: 0.9941}
  - {if: [{at: 1, usual: PRON}], select: SCONJ+IN, support: 49, precision: 0.9184}
  - {if: [{at: 1, tag: PROPN+NNP}], select: SCONJ+IN, support: 7, precision: 1.0}
  - {if: [{at: 1, suffix: he}], select: SCONJ+IN, support: 6, precision: 1.0}
  - if: [{at: -1, shape: plain}]
    then:
    - {if: [{at: -2, all: {tag: NOUN+NN}}], select: ADV+RB, support: 6, precision: 0.6667}
    - {if: [{at: -1, class: mid-position}], select: SCONJ+IN, support: 3, precision: 0.6667}
    - {select: ADV+RB, support: 59, precision: 0.9831}
  - {select: ADV+RB, support: 21, precision: 0.5714}
- scheme: [ADJ+JJ, VERB+VBD, VERB+VBN]
  branches:
  - if: [{at: 0, usual: ADJ+JJ}]
    then:
    - {if: [{at: 1, usual: PRON}], select: VERB+VBD, support: 9, precision: 0.5556}
    - if: [{at: -1, shape: capital}]
      then:
      - {if: [{at: -2, edge: true}], select: ADJ+JJ, support: 9, precision: 1.0}
      - {select: VERB+VBD, support: 6, precision: 0.5}
    - {if: [{at: 0, habit: [mostly, always]}], select: ADJ+JJ, support: 54, precision: 0.963}
    - {if: [{at: -1, lemma: have}], select: VERB+VBN, support: 5, precision: 1.0}
    - {if: [{at: -1, suffix: r}], select: VERB+VBN, support: 5, precision: 0.4}
    - {if: [{at: -1, usual: PRON}], select: ADJ+JJ, support: 5, precision: 0.6}
    - {if: [{at: 1, lemma: by}], select: VERB+VBN, support: 7, precision: 0.8571}
    - {if: [{at: 1, usual: PROPN+NNP}], select: VERB+VBN, support: 3, precision: 1.0}
    - {select: ADJ+JJ, support: 181, precision: 0.8066}
  - if: [{at: -1, usual: PRON}]
    then:
    - {if: [{at: -2, form: keep}], select: ADJ+JJ, support: 3, precision: 1.0}
    - {if: [{at: -2, usual: AUX}], select: VERB+VB, support: 3, precision: 0.3333}
    - {if: [{at: 1, usual: NOUN}], select: VERB+VBN, support: 3, precision: 0.6667}
    - {select: VERB+VBD, support: 51, precision: 0.9804}
  - if: [{at: -1, usual: AUX}]
    then:
    - {if: [{at: 2, usual: ADJ}], select: ADJ+JJ, support: 3, precision: 1.0}
    - {if: [{at: 0, lemma: finish}], select: ADJ+JJ, support: 5, precision: 0.6}
    - {if: [{at: -1, suffix: re}], select: VERB+VBN, support: 15, precision: 0.8}
    - {select: VERB+VBN, support: 69, precision: 1.0}
  - if: [{at: -2, usual: AUX}]
    then:
    - {if: [{at: -1, class: degree}], select: ADJ+JJ, support: 6, precision: 0.8333}
    - {select: VERB+VBN, support: 30, precision: 0.8667}
  - if: [{at: 0, suffix: ced}]
    then:
    - {if: [{at: 0, form: experienced}], select: ADJ+JJ, support: 5, precision: 0.6}
    - {select: VERB+VBD, support: 5, precision: 0.4}
  - {if: [{at: 1, class: article}], select: VERB+VBD, support: 15, precision: 0.7333}
  - {if: [{at: 0, form: ended}], select: VERB+VBD, support: 5, precision: 1.0}
  - {if: [{at: 1, tag: PRON+PRP}], select: VERB+VBD, support: 12, precision: 0.6667}
  - {if: [{at: 1, suffix: s}], select: VERB+VBN, support: 16, precision: 0.9375}
  - {if: [{at: 0, form: retired}], select: ADJ+JJ, support: 4, precision: 0.75}
  - {if: [{at: 1, lemma: by}], select: VERB+VBN, support: 17, precision: 1.0}
  - {if: [{at: -1, morpheme: PRS}], select: VERB+VBN, support: 13, precision: 1.0}
  - {if: [{at: -1, form: that}], select: VERB+VBD, support: 3, precision: 1.0}
  - {if: [{at: 1, all: {tag: NOUN+NN}}], select: VERB+VBN, support: 11, precision: 1.0}
  - {if: [{at: -1, usual: NOUN}], select: VERB+VBN, support: 34, precision: 0.8235}
  - {if: [{at: -1, suffix: e}], select: ADJ+JJ, support: 5, precision: 0.8}
  - {select: VERB+VBN, support: 65, precision: 0.6}
- scheme: [ADV+WRB]
  branches:
  - {select: ADV+WRB, support: 660, precision: 0.9924}
- scheme: [AUX+VBD, VERB+VBD, VERB+VBN]
  branches:
  - if: [{at: 1, tag: VERB+VBN}]
    then:
    - {if: [{at: -2, usual: PRON+PRP}], select: VERB+VBD, support: 3, precision: 0.3333}
    - {select: AUX+VBD, support: 138, precision: 0.9783}
  - {if: [{at: -1, lemma: have}], select: VERB+VBN, support: 60, precision: 1.0}
  - if: [{at: -2, usual: AUX}]
    then:
    - {if: [{at: -2, usual: AUX+VBP}], select: VERB+VBN, support: 24, precision: 0.9583}
    - {select: VERB+VBD, support: 4, precision: 0.5}
  - {if: [{at: -2, form: have}], select: VERB+VBN, support: 10, precision: 0.9}
  - if: [{at: 1, all: {tag: ADV+RB}}]
    then:
    - {if: [{at: 2, usual: VERB}], select: AUX+VBD, support: 10, precision: 1.0}
    - {select: VERB+VBD, support: 5, precision: 0.6}
  - {if: [{at: 2, usual: VERB+VBN}], select: VERB+VBD, support: 11, precision: 0.5455}
  - if: [{at: 0, suffix: d}]
    then:
    - if: [{at: 1, suffix: t}]
      then:
      - {if: [{at: 1, usual: PART}], select: AUX+VBD, support: 3, precision: 1.0}
      - {select: VERB+VBD, support: 8, precision: 0.875}
    - {select: VERB+VBD, support: 241, precision: 0.9793}
  - {select: VERB+VBD, support: 104, precision: 0.9423}
- scheme: [PRON+PRP, PRON+PRP$]
  branches:
  - if: [{at: 0, form: his}]
    then:
    - {if: [{at: 1, usual: PUNCT}], select: PRON+PRP, support: 8, precision: 0.625}
    - {select: PRON+PRP$, support: 379, precision: 0.9974}
  - {if: [{at: 1, usual: NOUN}], select: PRON+PRP$, support: 78, precision: 0.9744}
  - {if: [{at: 1, tag: ADJ+JJ}], select: PRON+PRP$, support: 19, precision: 0.8421}
  - {if: [{at: 1, all: {tag: NUM+CD}}], select: PRON+PRP$, support: 4, precision: 0.75}
  - {if: [{at: 1, tag: NOUN+NN}], select: PRON+PRP, support: 10, precision: 0.6}
  - {select: PRON+PRP, support: 102, precision: 0.9608}
- scheme: ['PUNCT+:']
  branches:
  - {select: 'PUNCT+:', support: 593, precision: 0.9933}
- scheme: [ADJ+JJ, VERB+VB, VERB+VBP]
  branches:
  - {if: [{at: -1, usual: PART+TO}], select: VERB+VB, support: 44, precision: 0.9773}
  - if: [{at: 0, usual: ADJ+JJ}]
    then:
    - {if: [{at: 1, all: {tag: DET+DT}}], select: VERB+VB, support: 15, precision: 0.5333}
    - if: [{at: 1, usual: PRON}]
      then:
      - {if: [{at: 1, form: i}], select: ADJ+JJ, support: 3, precision: 0.6667}
      - {if: [{at: -1, usual: PRON}], select: VERB+VBP, support: 3, precision: 0.6667}
      - {select: VERB+VB, support: 8, precision: 1.0}
    - {if: [{at: -1, usual: AUX+MD}], select: VERB+VB, support: 5, precision: 0.8}
    - if: [{at: 1, usual: NOUN}]
      then:
      - {if: [{at: 1, suffix: er}], select: ADJ+JJ, support: 8, precision: 0.625}
      - {if: [{at: -2, all: {tag: CCONJ+CC}}], select: ADJ+JJ, support: 7, precision: 0.7143}
      - {select: ADJ+JJ, support: 222, precision: 0.9955}
    - if: [{at: -1, suffix: t}]
      then:
      - {if: [{at: -1, known: false}], select: NOUN+NN, support: 3, precision: 0.6667}
      - {select: ADJ+JJ, support: 14, precision: 0.7143}
    - {if: [{at: -1, lemma: a}], select: NOUN+NN, support: 7, precision: 0.5714}
    - {if: [{at: -1, all: {tag: PRON+PRP}}], select: VERB+VBP, support: 3, precision: 0.6667}
    - if: [{at: -1, tag: NOUN+NN}]
      then:
      - {if: [{at: 2, usual: NOUN}], select: NOUN+NN, support: 3, precision: 1.0}
      - {select: ADJ+JJ, support: 10, precision: 0.9}
    - {select: ADJ+JJ, support: 153, precision: 0.9477}
  - {if: [{at: -1, usual: PRON+PRP}], select: VERB+VBP, support: 22, precision: 0.9545}
  - if: [{at: 1, usual: NOUN}]
    then:
    - {if: [{at: 1, shape: plain}], select: ADJ+JJ, support: 13, precision: 0.8462}
    - {select: VERB+VB, support: 5, precision: 0.6}
  - {if: [{at: -1, morpheme: INF}], select: ADJ+JJ, support: 4, precision: 0.75}
  - {if: [{at: -1, tag: DET+DT}], select: VERB+VBP, support: 6, precision: 0.5}
  - if: [{at: 2, usual: DET+DT}]
    then:
    - {if: [{at: 0, usual: VERB+VB}], select: ADJ+JJ, support: 3, precision: 0.6667}
    - {select: VERB+VB, support: 3, precision: 1.0}
  - {select: VERB+VB, support: 24, precision: 0.7083}
- scheme: [ADJ+JJR, ADV+RBR]
  branches:
  - if: [{at: 1, usual: ADJ}]
    then:
    - {if: [{at: 0, suffix: r}], select: ADJ+JJR, support: 4, precision: 1.0}
    - {select: ADV+RBR, support: 88, precision: 0.9659}
  - {if: [{at: 1, usual: NOUN}], select: ADJ+JJR, support: 145, precision: 0.9379}
  - if: [{at: 0, usual: ADJ+JJR}]
    then:
    - {if: [{at: 1, suffix: an}], select: ADJ+JJR, support: 79, precision: 0.9241}
    - {if: [{at: 1, usual: VERB}], select: ADV+RBR, support: 23, precision: 0.913}
    - {if: [{at: 1, suffix: ly}], select: ADV+RBR, support: 14, precision: 1.0}
    - {if: [{at: 1, lemma: like}], select: ADV+RBR, support: 6, precision: 1.0}
    - {select: ADJ+JJR, support: 174, precision: 0.6839}
  - {if: [{at: -1, class: article}], select: ADJ+JJR, support: 5, precision: 0.8}
  - {select: ADV+RBR, support: 47, precision: 0.9574}
- scheme: [NOUN+NNS, PROPN+NNPS]
  branches:
  - {if: [{at: 0, shape: plain}], select: NOUN+NNS, support: 442, precision: 0.9932}
  - {if: [{at: -2, all: {tag: DET+DT}}], select: PROPN+NNPS, support: 24, precision: 0.9583}
  - {if: [{at: -2, usual: PUNCT}], select: PROPN+NNPS, support: 9, precision: 0.7778}
  - {if: [{at: -1, tag: VERB+VB}], select: NOUN+NNS, support: 11, precision: 0.4545}
  - {if: [{at: 1, suffix: d}], select: NOUN+NNS, support: 10, precision: 1.0}
  - {if: [{at: -1, suffix: d}], select: PROPN+NNPS, support: 14, precision: 0.7857}
  - if: [{at: 0, suffix: ers}]
    then:
    - {if: [{at: -1, suffix: e}], select: PROPN+NNPS, support: 9, precision: 1.0}
    - {select: NOUN+NNS, support: 3, precision: 0.6667}
  - {select: NOUN+NNS, support: 54, precision: 0.6111}
- scheme: [ADV+RB, PRON+EX]
  branches:
  - if: [{at: 1, lemma: be}]
    then:
    - {if: [{at: -1, shape: plain}], select: PRON+EX, support: 113, precision: 0.9558}
    - {select: PRON+EX, support: 179, precision: 1.0}
  - if: [{at: -1, shape: plain}]
    then:
    - {if: [{at: 1, usual: NOUN+NN}], select: PRON+PRP$, support: 10, precision: 0.7}
    - {if: [{at: 1, usual: AUX}], select: PRON+EX, support: 11, precision: 0.8182}
    - {if: [{at: -1, usual: AUX+VBZ}], select: PRON+EX, support: 7, precision: 1.0}
    - {if: [{at: -2, all: {tag: 'PUNCT+,'}}], select: PRON+EX, support: 4, precision: 0.75}
    - {if: [{at: 1, class: mid-position}], select: PRON+EX, support: 3, precision: 0.6667}
    - {select: ADV+RB, support: 174, precision: 0.977}
  - if: [{at: 1, shape: plain}]
    then:
    - {if: [{at: 2, usual: DET+DT}], select: ADV+RB, support: 4, precision: 0.5}
    - {if: [{at: -1, lemma: go}], select: ADV+RB, support: 3, precision: 1.0}
    - {select: PRON+EX, support: 49, precision: 0.898}
  - {if: [{at: 1, usual: PUNCT}], select: ADV+RB, support: 7, precision: 1.0}
  - {select: PRON+EX, support: 7, precision: 0.4286}
- scheme: [ADP+IN, ADP+RP, ADV+RB, NOUN+NN]
  branches:
  - if: [{at: -1, usual: VERB}]
    then:
    - if: [{at: -1, lemma: go}]
      then:
      - {if: [{at: 0, suffix: ff}], select: ADP+IN, support: 3, precision: 0.6667}
      - {select: ADV+RB, support: 11, precision: 0.8182}
    - {if: [{at: -1, lemma: come}], select: ADV+RB, support: 9, precision: 0.8889}
    - {if: [{at: -1, form: say}], select: ADV+RB, support: 5, precision: 1.0}
    - {if: [{at: 2, all: {tag: NUM+CD}}], select: ADP+IN, support: 3, precision: 1.0}
    - if: [{at: 0, suffix: wn}]
      then:
      - {if: [{at: -1, usual: VERB+VBN}], select: ADP+RP, support: 5, precision: 0.8}
      - {select: ADV+RB, support: 18, precision: 0.5}
    - {if: [{at: -2, form: get}], select: ADP+RP, support: 3, precision: 0.6667}
    - {if: [{at: 1, suffix: he}], select: ADP+RP, support: 16, precision: 0.8125}
    - if: [{at: 1, habit: [mostly, always]}]
      then:
      - {if: [{at: -1, known: false}], select: ADV+RB, support: 5, precision: 0.4}
      - {if: [{at: 1, form: from}], select: ADV+RB, support: 3, precision: 0.6667}
      - {select: ADP+RP, support: 161, precision: 0.9379}
    - {select: ADP+RP, support: 55, precision: 0.8364}
  - {if: [{at: -1, usual: PRON}], select: ADP+RP, support: 55, precision: 0.9273}
  - if: [{at: -1, tag: PUNCT+HYPH}]
    then:
    - {if: [{at: 1, usual: NOUN}], select: ADP+RP, support: 6, precision: 1.0}
    - {select: NOUN+NN, support: 12, precision: 0.75}
  - if: [{at: -1, usual: NOUN}]
    then:
    - if: [{at: 1, lemma: the}]
      then:
      - {if: [{at: 0, lemma: 'off'}], select: ADP+IN, support: 7, precision: 1.0}
      - {select: ADP+RP, support: 8, precision: 0.5}
    - {if: [{at: -1, tag: VERB+VB}], select: ADP+RP, support: 35, precision: 0.8}
    - {if: [{at: 1, all: {tag: PUNCT+.}}], select: NOUN+NN, support: 6, precision: 0.5}
    - {if: [{at: 2, all: {tag: DET+DT}}], select: ADV+RB, support: 7, precision: 0.8571}
    - {if: [{at: 1, tag: ADJ+JJ}], select: ADP+IN, support: 5, precision: 0.8}
    - {select: ADP+RP, support: 36, precision: 0.6111}
  - if: [{at: -1, usual: ADJ+JJ}]
    then:
    - {if: [{at: -1, all: {tag: ADJ+JJ}}], select: NOUN+NN, support: 3, precision: 0.6667}
    - {select: ADP+RP, support: 15, precision: 0.8667}
  - {if: [{at: 1, usual: NOUN+NN}], select: ADJ+JJ, support: 8, precision: 0.625}
  - if: [{at: -1, habit: [mostly, always]}]
    then:
    - {if: [{at: 1, usual: PART}], select: ADP+IN, support: 9, precision: 0.7778}
    - {if: [{at: 2, usual: NOUN+NN}], select: ADP+IN, support: 3, precision: 0.6667}
    - {select: ADV+RB, support: 19, precision: 0.7368}
  - if: [{at: -1, tag: NOUN+NN}]
    then:
    - {if: [{at: 0, lemma: 'off'}], select: ADP+IN, support: 5, precision: 1.0}
    - {select: ADV+RB, support: 8, precision: 0.625}
  - {if: [{at: 0, suffix: p}], select: ADP+RP, support: 3, precision: 0.6667}
  - {select: ADV+RB, support: 12, precision: 0.8333}
- scheme: [ADV+RB, DET+DT, DET+PDT]
  branches:
  - {if: [{at: 1, usual: DET}], select: DET+PDT, support: 102, precision: 0.9608}
  - {if: [{at: 1, tag: PRON+PRP$}], select: DET+PDT, support: 19, precision: 0.8947}
  - if: [{at: -1, lemma: be}]
    then:
    - {if: [{at: 1, usual: PRON+PRP}], select: DET+DT, support: 6, precision: 1.0}
    - {select: ADV+RB, support: 34, precision: 0.9118}
  - if: [{at: 1, tag: ADV+RB}]
    then:
    - {if: [{at: 1, suffix: er}], select: ADV+RB, support: 13, precision: 0.8462}
    - {if: [{at: -1, usual: CCONJ+CC}], select: ADV+RB, support: 3, precision: 1.0}
    - {select: DET+DT, support: 17, precision: 0.8235}
  - {if: [{at: 1, habit: [mostly, always]}], select: DET+DT, support: 261, precision: 0.9655}
  - {if: [{at: -1, usual: AUX}], select: ADV+RB, support: 5, precision: 0.8}
  - {if: [{at: 1, class: subordinator}], select: DET+PDT, support: 5, precision: 0.6}
  - {if: [{at: 1, form: '3'}], select: DET+PDT, support: 3, precision: 0.6667}
  - {if: [{at: 1, usual: VERB+VBN}], select: ADV+RB, support: 3, precision: 0.6667}
  - {select: DET+DT, support: 49, precision: 0.9796}
- scheme: [VERB+VBZ]
  branches:
  - if: [{at: 0, habit: [mostly, always]}]
    then:
    - {if: [{at: 0, suffix: uts}], select: NOUN+NNS, support: 7, precision: 1.0}
    - {if: [{at: 1, form: are}], select: NOUN+NNS, support: 3, precision: 1.0}
    - if: [{at: -1, shape: plain}]
      then:
      - if: [{at: 1, form: that}]
        then:
        - {if: [{at: -1, usual: ADJ}], select: NOUN+NNS, support: 3, precision: 1.0}
        - {select: VERB+VBZ, support: 5, precision: 1.0}
      - {if: [{at: 1, usual: PUNCT}], select: VERB+VBZ, support: 39, precision: 0.8718}
      - {select: VERB+VBZ, support: 221, precision: 0.991}
    - {select: VERB+VBZ, support: 117, precision: 0.9915}
  - if: [{at: 1, usual: PUNCT}]
    then:
    - {if: [{at: -2, form: the}], select: VERB+VBZ, support: 3, precision: 1.0}
    - {select: NOUN+NNS, support: 16, precision: 0.75}
  - {if: [{at: 1, suffix: d}], select: NOUN+NNS, support: 11, precision: 0.6364}
  - {if: [{at: -1, usual: ADJ}], select: NOUN+NNS, support: 7, precision: 0.8571}
  - {if: [{at: 1, form: for}], select: NOUN+NNS, support: 3, precision: 1.0}
  - {if: [{at: -1, habit: always}], select: VERB+VBZ, support: 37, precision: 1.0}
  - {select: VERB+VBZ, support: 43, precision: 0.8605}
- scheme: [NOUN+NN, NUM+CD, PRON+NN, PRON+PRP]
  branches:
  - {if: [{at: -1, lemma: 'no'}], select: PRON+NN, support: 21, precision: 1.0}
  - if: [{at: -1, tag: DET+DT}]
    then:
    - {if: [{at: 1, tag: NOUN+NN}], select: NUM+CD, support: 17, precision: 0.8824}
    - {if: [{at: 1, lemma: '-'}], select: NUM+CD, support: 5, precision: 1.0}
    - {if: [{at: -2, usual: NOUN}], select: NUM+CD, support: 3, precision: 0.6667}
    - {if: [{at: -2, usual: VERB}], select: NOUN+NN, support: 12, precision: 0.5833}
    - {select: NOUN+NN, support: 36, precision: 0.9722}
  - if: [{at: -2, all: {tag: DET+DT}}]
    then:
    - {if: [{at: -1, usual: ADJ}], select: NOUN+NN, support: 24, precision: 1.0}
    - {select: NOUN+NN, support: 13, precision: 0.5385}
  - if: [{at: 1, usual: AUX}]
    then:
    - {if: [{at: 1, lemma: be}], select: NUM+CD, support: 3, precision: 1.0}
    - {select: PRON+PRP, support: 15, precision: 0.8}
  - {if: [{at: -1, usual: ADJ+JJ}], select: NOUN+NN, support: 7, precision: 0.8571}
  - {if: [{at: 1, suffix: s}], select: NUM+CD, support: 13, precision: 0.5385}
  - {if: [{at: 1, usual: DET+DT}], select: NUM+CD, support: 4, precision: 0.5}
  - {if: [{at: -1, morpheme: 3SG}], select: NUM+CD, support: 10, precision: 0.8}
  - {if: [{at: -1, usual: NOUN+NN}], select: NUM+CD, support: 13, precision: 0.8462}
  - {select: NUM+CD, support: 288, precision: 0.9896}
- scheme: [DET+WDT, PRON+WP]
  branches:
  - if: [{at: 1, usual: NOUN}]
    then:
    - if: [{at: 1, shape: plain}]
      then:
      - {if: [{at: 1, usual: NOUN+NNS}], select: DET+WDT, support: 21, precision: 0.619}
      - {select: DET+WDT, support: 41, precision: 0.9756}
    - {select: PRON+WP, support: 4, precision: 0.75}
  - {if: [{at: 1, lemma: a}], select: DET+WDT, support: 9, precision: 0.6667}
  - {select: PRON+WP, support: 382, precision: 0.9895}
- scheme: [VERB+VB, VERB+VBD, VERB+VBN, VERB+VBP]
  branches:
  - if: [{at: -1, usual: PRON}]
    then:
    - {if: [{at: -2, usual: AUX}], select: VERB+VBN, support: 3, precision: 0.6667}
    - if: [{at: -1, class: subject}]
      then:
      - {if: [{at: 1, suffix: im}], select: VERB+VB, support: 3, precision: 0.3333}
      - {select: VERB+VBD, support: 60, precision: 0.9667}
    - {select: VERB+VBD, support: 20, precision: 0.55}
  - if: [{at: 0, usual: VERB+VB}]
    then:
    - if: [{at: 0, form: let}]
      then:
      - {if: [{at: 2, usual: ADP}], select: VERB+VB, support: 5, precision: 0.6}
      - {select: VERB+VB, support: 154, precision: 1.0}
    - {if: [{at: -1, usual: PART}], select: VERB+VB, support: 54, precision: 1.0}
    - {if: [{at: -1, lemma: be}], select: VERB+VBN, support: 9, precision: 1.0}
    - {if: [{at: -1, lemma: have}], select: VERB+VBN, support: 7, precision: 1.0}
    - {if: [{at: 1, tag: SCONJ+IN}], select: VERB+VBN, support: 16, precision: 0.4375}
    - if: [{at: 0, habit: [often, mostly, always]}]
      then:
      - {if: [{at: 1, lemma: my}], select: VERB+VBP, support: 3, precision: 0.3333}
      - {if: [{at: -1, suffix: nd}], select: VERB+VB, support: 7, precision: 0.4286}
      - {if: [{at: -1, usual: NOUN}], select: VERB+VBD, support: 4, precision: 0.5}
      - {select: VERB+VB, support: 27, precision: 0.8519}
    - {select: VERB+VB, support: 33, precision: 0.9091}
  - {if: [{at: 0, suffix: t}], select: NOUN+NN, support: 4, precision: 1.0}
  - {if: [{at: -1, usual: AUX}], select: VERB+VBN, support: 14, precision: 1.0}
  - {if: [{at: 2, usual: ADJ}], select: VERB+VBN, support: 3, precision: 1.0}
  - {select: VERB+VBD, support: 24, precision: 0.7917}
- scheme: [ADJ+JJS, ADV+RBS]
  branches:
  - if: [{at: 0, usual: ADJ+JJS}]
    then:
    - {if: [{at: 1, usual: NOUN}], select: ADJ+JJS, support: 122, precision: 1.0}
    - if: [{at: -2, usual: NOUN}]
      then:
      - {if: [{at: 0, suffix: est}], select: ADV+RBS, support: 10, precision: 0.7}
      - {select: ADJ+JJS, support: 5, precision: 1.0}
    - {if: [{at: 2, form: all}], select: ADV+RBS, support: 3, precision: 1.0}
    - {if: [{at: 1, suffix: d}], select: ADJ+JJS, support: 9, precision: 0.5556}
    - {if: [{at: -2, all: {tag: ADJ+JJ}}], select: ADV+RBS, support: 4, precision: 0.75}
    - {select: ADJ+JJS, support: 144, precision: 0.9792}
  - if: [{at: 1, tag: ADJ+JJ}]
    then:
    - {if: [{at: -1, tag: SCONJ+IN}], select: ADJ+JJS, support: 4, precision: 1.0}
    - {if: [{at: -1, usual: PUNCT}], select: ADJ+JJS, support: 3, precision: 0.6667}
    - {select: ADV+RBS, support: 59, precision: 1.0}
  - {if: [{at: 1, tag: ADV+RB}], select: ADV+RBS, support: 14, precision: 0.9286}
  - {if: [{at: 1, morpheme: PTCP}], select: ADV+RBS, support: 4, precision: 1.0}
  - {if: [{at: -1, suffix: he}], select: ADJ+JJS, support: 8, precision: 0.5}
  - {select: ADJ+JJS, support: 55, precision: 0.9818}
- scheme: [ADP+IN, INTJ+UH, SCONJ+IN, VERB+VB, VERB+VBP]
  branches:
  - {if: [{at: -1, tag: AUX+MD}], select: VERB+VB, support: 77, precision: 1.0}
  - if: [{at: 1, all: {tag: PRON+PRP}}]
    then:
    - if: [{at: 2, usual: PUNCT}]
      then:
      - {if: [{at: -1, habit: always}], select: VERB+VB, support: 5, precision: 0.8}
      - {select: ADP+IN, support: 6, precision: 0.8333}
    - {if: [{at: 2, usual: CCONJ+CC}], select: ADP+IN, support: 4, precision: 0.5}
    - {if: [{at: -1, usual: VERB}], select: SCONJ+IN, support: 28, precision: 1.0}
    - {select: SCONJ+IN, support: 20, precision: 0.75}
  - if: [{at: -1, habit: always}]
    then:
    - if: [{at: -2, usual: AUX}]
      then:
      - {if: [{at: -1, suffix: g}], select: ADP+IN, support: 3, precision: 1.0}
      - {select: VERB+VB, support: 18, precision: 0.7778}
    - {if: [{at: -1, class: subject}], select: VERB+VBP, support: 12, precision: 1.0}
    - if: [{at: -1, class: mid-position}]
      then:
      - {if: [{at: -2, usual: PRON+PRP}], select: VERB+VBP, support: 7, precision: 0.8571}
      - {if: [{at: -2, usual: PART}], select: VERB+VB, support: 6, precision: 0.6667}
      - {select: ADP+IN, support: 4, precision: 0.5}
    - {if: [{at: 2, usual: PUNCT}], select: ADP+IN, support: 22, precision: 1.0}
    - {if: [{at: -1, form: the}], select: ADJ+JJ, support: 3, precision: 1.0}
    - {if: [{at: -1, form: you}], select: VERB+VBP, support: 6, precision: 0.8333}
    - {if: [{at: 1, class: preposition}], select: VERB+VBP, support: 4, precision: 0.75}
    - {if: [{at: 1, suffix: ng}], select: SCONJ+IN, support: 4, precision: 1.0}
    - {select: ADP+IN, support: 43, precision: 0.7442}
  - {if: [{at: 1, suffix: ng}], select: SCONJ+IN, support: 11, precision: 1.0}
  - if: [{at: -1, usual: AUX}]
    then:
    - {if: [{at: -1, tag: VERB+VBD}], select: ADP+RP, support: 5, precision: 0.8}
    - {if: [{at: -1, tag: VERB+VBZ}], select: INTJ+UH, support: 4, precision: 0.75}
    - {select: ADP+IN, support: 6, precision: 0.6667}
  - {if: [{at: -1, form: '-'}], select: ADJ+JJ, support: 4, precision: 0.75}
  - {if: [{at: -2, usual: PART}], select: SCONJ+IN, support: 4, precision: 0.5}
  - {if: [{at: -2, form: i}], select: INTJ+UH, support: 4, precision: 0.5}
  - {if: [{at: 2, usual: AUX+VBZ}], select: SCONJ+IN, support: 3, precision: 1.0}
  - {if: [{at: -2, usual: SCONJ+IN}], select: ADP+IN, support: 4, precision: 0.5}
  - {if: [{at: -1, class: preposition}], select: ADP+IN, support: 4, precision: 0.5}
  - {if: [{at: 1, usual: ADV+RB}], select: INTJ+UH, support: 3, precision: 0.6667}
  - {select: ADP+IN, support: 86, precision: 0.814}
- scheme: ['PUNCT+,', PUNCT+.]
  branches:
  - if: [{at: 1, edge: true}]
    then:
    - {if: [{at: -1, edge: true}], select: SYM+NFP, support: 5, precision: 0.8}
    - if: [{at: 0, suffix: '...'}]
      then:
      - {if: [{at: -2, edge: true}], select: 'PUNCT+,', support: 6, precision: 0.8333}
      - {select: PUNCT+., support: 116, precision: 0.75}
    - {if: [{at: -2, usual: ADP+IN}], select: PUNCT+., support: 4, precision: 0.5}
    - {select: PUNCT+., support: 34, precision: 1.0}
  - if: [{at: 0, suffix: '...'}]
    then:
    - {if: [{at: 2, edge: true}], select: 'PUNCT+,', support: 14, precision: 0.7857}
    - {select: 'PUNCT+,', support: 165, precision: 0.9939}
  - {select: 'PUNCT+,', support: 39, precision: 0.8205}
- scheme: [ADP+IN]
  branches:
  - {if: [{at: -2, form: lorie}], select: X+GW, support: 3, precision: 1.0}
  - {if: [{at: 1, tag: VERB+VBG}], select: ADP+IN, support: 5, precision: 0.6}
  - {if: [{at: 0, class: preposition}], select: ADP+IN, support: 339, precision: 1.0}
  - {if: [{at: 1, usual: PRON}], select: ADP+IN, support: 4, precision: 0.5}
  - {select: ADP+IN, support: 25, precision: 1.0}
- scheme: [DET+WDT, PRON+WDT]
  branches:
  - if: [{at: 1, usual: NOUN+NN}]
    then:
    - {if: [{at: 1, habit: [mostly, always]}], select: DET+WDT, support: 13, precision: 1.0}
    - {select: PRON+WDT, support: 5, precision: 0.8}
  - if: [{at: -1, usual: VERB+VB}]
    then:
    - {if: [{at: -1, form: know}], select: PRON+WDT, support: 4, precision: 1.0}
    - {select: DET+WDT, support: 3, precision: 1.0}
  - {select: PRON+WDT, support: 319, precision: 0.9875}
- scheme: [AUX+VBN, VERB+VBN]
  branches:
  - {if: [{at: -2, form: there}], select: VERB+VBN, support: 10, precision: 0.9}
  - {select: AUX+VBN, support: 331, precision: 0.994}
- scheme: [PRON+PRP, PROPN+NNP]
  branches:
  - {if: [{at: 0, shape: upper}], select: PROPN+NNP, support: 162, precision: 1.0}
  - {if: [{at: 1, usual: PROPN+NNP}], select: X+GW, support: 3, precision: 0.6667}
  - {select: PRON+PRP, support: 172, precision: 1.0}
- scheme: [AUX+VBP, NOUN+NN]
  branches:
  - {if: [{at: -1, usual: NUM+CD}], select: NOUN+NN, support: 108, precision: 1.0}
  - {select: AUX+VBP, support: 228, precision: 0.9912}
- scheme: [ADJ+JJ, ADJ+NNP, PROPN+NNP]
  branches:
  - if: [{at: 1, shape: capital}]
    then:
    - {if: [{at: 0, lemma: general}], select: PROPN+NNP, support: 8, precision: 0.75}
    - {if: [{at: -2, all: {tag: PROPN+NNP}}], select: PROPN+NNP, support: 5, precision: 0.6}
    - if: [{at: 1, tag: PROPN+NNP}]
      then:
      - {if: [{at: 0, suffix: ian}], select: ADJ+JJ, support: 4, precision: 0.5}
      - {select: ADJ+NNP, support: 25, precision: 1.0}
    - if: [{at: 1, habit: [mostly, always]}]
      then:
      - {if: [{at: 1, suffix: e}], select: ADJ+NNP, support: 4, precision: 1.0}
      - {select: ADJ+JJ, support: 19, precision: 0.7895}
    - {select: ADJ+NNP, support: 12, precision: 0.8333}
  - if: [{at: 1, usual: NOUN}]
    then:
    - if: [{at: -1, shape: capital}]
      then:
      - {if: [{at: 2, usual: PUNCT}], select: PROPN+NNP, support: 3, precision: 0.3333}
      - {select: ADJ+JJ, support: 13, precision: 0.9231}
    - {select: ADJ+JJ, support: 128, precision: 1.0}
  - if: [{at: -1, tag: PROPN+NNP}]
    then:
    - {if: [{at: 1, tag: NOUN+NN}], select: ADJ+JJ, support: 3, precision: 0.6667}
    - {select: PROPN+NNP, support: 16, precision: 0.9375}
  - {if: [{at: 1, suffix: s}], select: NOUN+NN, support: 5, precision: 0.6}
  - if: [{at: 1, habit: always}]
    then:
    - {if: [{at: -1, class: article}], select: PROPN+NNP, support: 7, precision: 0.7143}
    - {select: ADJ+JJ, support: 19, precision: 0.7368}
  - {if: [{at: -1, suffix: o}], select: ADJ+JJ, support: 6, precision: 0.6667}
  - {select: ADJ+JJ, support: 45, precision: 0.9778}
- scheme: [ADV+RB, DET+DT, INTJ+UH]
  branches:
  - if: [{at: 1, tag: ADJ+JJR}]
    then:
    - {if: [{at: 1, tag: NOUN+NN}], select: DET+DT, support: 3, precision: 0.6667}
    - {select: ADV+RB, support: 22, precision: 1.0}
  - {if: [{at: 1, usual: PUNCT}], select: INTJ+UH, support: 20, precision: 0.95}
  - {if: [{at: 1, tag: DET+DT}], select: INTJ+UH, support: 6, precision: 1.0}
  - {if: [{at: 1, tag: NOUN+NN}], select: DET+DT, support: 169, precision: 0.9941}
  - {if: [{at: 2, usual: PRON+PRP}], select: INTJ+UH, support: 4, precision: 0.75}
  - {if: [{at: 2, edge: true}], select: INTJ+UH, support: 3, precision: 1.0}
  - {select: DET+DT, support: 81, precision: 0.9506}
- scheme: [INTJ+UH, VERB+VB, VERB+VBP]
  branches:
  - if: [{at: 0, form: say}]
    then:
    - {if: [{at: -1, form: i}], select: VERB+VBP, support: 7, precision: 1.0}
    - {select: VERB+VB, support: 26, precision: 0.8846}
  - {select: INTJ+UH, support: 262, precision: 0.9924}
- scheme: [ADJ+JJ, PROPN+NNP]
  branches:
  - if: [{at: 0, usual: PROPN+NNP}]
    then:
    - if: [{at: 0, shape: capital}]
      then:
      - if: [{at: 0, habit: [often, mostly, always]}]
        then:
        - if: [{at: -1, tag: DET+DT}]
          then:
          - {if: [{at: 0, lemma: english}], select: ADJ+JJ, support: 3, precision: 1.0}
          - {select: PROPN+NNP, support: 9, precision: 1.0}
        - {select: PROPN+NNP, support: 27, precision: 0.963}
      - {select: ADJ+NNP, support: 4, precision: 0.75}
    - {select: ADJ+JJ, support: 10, precision: 0.7}
  - if: [{at: 1, shape: capital}]
    then:
    - {if: [{at: -1, habit: [mostly, always]}], select: ADJ+NNP, support: 19, precision: 0.5263}
    - {if: [{at: -1, shape: capital}], select: PROPN+NNP, support: 3, precision: 0.6667}
    - {select: ADJ+JJ, support: 11, precision: 1.0}
  - {if: [{at: 0, suffix: oad}], select: PROPN+NNP, support: 5, precision: 1.0}
  - {select: ADJ+JJ, support: 197, precision: 0.9543}
- scheme: [VERB+VBD]
  branches:
  - {if: [{at: 2, edge: true}], select: NOUN+NN, support: 6, precision: 0.3333}
  - {if: [{at: -1, form: then}], select: VERB+VBD, support: 4, precision: 0.5}
  - {if: [{at: 1, all: {tag: ADV+RB}}], select: VERB+VBD, support: 5, precision: 0.6}
  - {if: [{at: 0, habit: [mostly, always]}], select: VERB+VBD, support: 251, precision: 0.992}
  - {select: VERB+VBD, support: 8, precision: 0.75}
- scheme: [ADJ+JJ, NOUN+NN, PROPN+NNP]
  branches:
  - if: [{at: 0, shape: capital}]
    then:
    - {if: [{at: 0, suffix: l}], select: ADJ+JJ, support: 5, precision: 0.8}
    - {if: [{at: -1, usual: ADJ+JJ}], select: NOUN+NN, support: 4, precision: 0.5}
    - {if: [{at: -2, all: {tag: NOUN+NN}}], select: NOUN+NN, support: 3, precision: 0.3333}
    - {select: PROPN+NNP, support: 43, precision: 0.9767}
  - if: [{at: 1, usual: NOUN}]
    then:
    - {if: [{at: 0, suffix: tal}], select: NOUN+NN, support: 5, precision: 1.0}
    - {if: [{at: 0, suffix: aby}], select: NOUN+NN, support: 4, precision: 1.0}
    - {select: ADJ+JJ, support: 43, precision: 0.9302}
  - if: [{at: 0, usual: NOUN+NN}]
    then:
    - {if: [{at: 0, form: standard}], select: ADJ+JJ, support: 3, precision: 1.0}
    - if: [{at: 1, tag: PROPN+NNP}]
      then:
      - {if: [{at: 1, shape: capital}], select: NOUN+NN, support: 5, precision: 0.8}
      - {select: ADJ+JJ, support: 4, precision: 1.0}
    - {if: [{at: 2, all: {tag: ADJ+JJ}}], select: ADJ+JJ, support: 3, precision: 0.6667}
    - {if: [{at: 1, tag: 'PUNCT+,'}], select: NOUN+NN, support: 8, precision: 0.75}
    - {select: NOUN+NN, support: 100, precision: 1.0}
  - if: [{at: 0, habit: [often, mostly, always]}]
    then:
    - if: [{at: -1, habit: always}]
      then:
      - {if: [{at: -2, all: {tag: NOUN+NN}}], select: PROPN+NNP, support: 3, precision: 0.6667}
      - {if: [{at: 1, habit: always}], select: ADJ+JJ, support: 6, precision: 0.6667}
      - {select: NOUN+NN, support: 5, precision: 0.6}
    - {select: ADJ+JJ, support: 14, precision: 1.0}
  - {if: [{at: -1, form: the}], select: PROPN+NNP, support: 3, precision: 0.6667}
  - {select: NOUN+NN, support: 11, precision: 0.9091}
- scheme: [ADP+IN, ADP+RP, SCONJ+IN]
  branches:
  - {if: [{at: -1, lemma: come}], select: ADV+RB, support: 11, precision: 1.0}
  - {if: [{at: 1, morpheme: PROG}], select: SCONJ+IN, support: 5, precision: 0.8}
  - if: [{at: 1, class: preposition}]
    then:
    - {if: [{at: -1, tag: NOUN+NN}], select: ADV+RB, support: 7, precision: 0.7143}
    - {if: [{at: -1, morpheme: PST}], select: ADV+RB, support: 5, precision: 0.8}
    - {select: ADP+IN, support: 4, precision: 1.0}
  - {if: [{at: 1, usual: PUNCT}], select: ADV+RB, support: 9, precision: 0.6667}
  - {if: [{at: -1, lemma: stop}], select: ADV+RB, support: 4, precision: 1.0}
  - {if: [{at: 1, suffix: d}], select: ADP+IN, support: 9, precision: 0.6667}
  - if: [{at: -1, usual: VERB}]
    then:
    - {if: [{at: -1, habit: always}], select: ADV+RB, support: 4, precision: 0.5}
    - {select: ADP+IN, support: 42, precision: 0.9286}
  - {select: ADP+IN, support: 170, precision: 0.9824}
- scheme: [ADJ+JJ, NOUN+NN, VERB+VB, VERB+VBP]
  branches:
  - if: [{at: 0, habit: [often, mostly, always]}]
    then:
    - if: [{at: 0, usual: NOUN+NN}]
      then:
      - {if: [{at: 1, lemma: to}], select: ADJ+JJ, support: 10, precision: 0.9}
      - {if: [{at: -1, shape: capital}], select: PROPN+NNP, support: 3, precision: 0.6667}
      - {select: NOUN+NN, support: 38, precision: 0.8947}
    - {if: [{at: -1, tag: PART+TO}], select: VERB+VB, support: 5, precision: 0.8}
    - {if: [{at: 1, tag: PRON+PRP}], select: VERB+VB, support: 4, precision: 0.5}
    - {if: [{at: 0, form: poison}], select: NOUN+NN, support: 4, precision: 1.0}
    - {if: [{at: 1, form: of}], select: NOUN+NN, support: 3, precision: 1.0}
    - {if: [{at: 1, lemma: clay}], select: NOUN+NN, support: 3, precision: 1.0}
    - {select: ADJ+JJ, support: 92, precision: 0.9565}
  - {if: [{at: -1, usual: PRON+PRP}], select: VERB+VBP, support: 16, precision: 0.875}
  - {if: [{at: 1, tag: NOUN+NN}], select: ADJ+JJ, support: 20, precision: 0.85}
  - {if: [{at: 1, usual: ADP+IN}], select: NOUN+NN, support: 17, precision: 0.9412}
  - if: [{at: 1, shape: plain}]
    then:
    - {if: [{at: 1, lemma: the}], select: VERB+VBP, support: 3, precision: 1.0}
    - {if: [{at: -1, tag: DET+DT}], select: NOUN+NN, support: 3, precision: 1.0}
    - {if: [{at: 2, usual: VERB+VBN}], select: NOUN+NN, support: 3, precision: 0.3333}
    - {if: [{at: -2, all: {tag: DET+DT}}], select: NOUN+NN, support: 3, precision: 0.6667}
    - {if: [{at: 2, usual: DET+DT}], select: VERB+VB, support: 4, precision: 0.5}
    - {if: [{at: 2, usual: PUNCT}], select: NOUN+NN, support: 3, precision: 0.3333}
    - {select: VERB+VB, support: 21, precision: 0.9524}
  - {if: [{at: -1, tag: NOUN+NN}], select: NOUN+NN, support: 4, precision: 1.0}
  - {select: ADJ+JJ, support: 11, precision: 0.5455}
- scheme: [AUX+VB, VERB+VB, VERB+VBP]
  branches:
  - if: [{at: -1, all: {tag: PRON+PRP}}]
    then:
    - {if: [{at: -2, usual: AUX}], select: VERB+VB, support: 13, precision: 0.9231}
    - {if: [{at: -1, form: me}], select: VERB+VB, support: 3, precision: 1.0}
    - {select: VERB+VBP, support: 35, precision: 0.8571}
  - {if: [{at: 1, usual: VERB+VBN}], select: AUX+VB, support: 8, precision: 0.5}
  - if: [{at: -1, class: mid-position}]
    then:
    - {if: [{at: -2, all: {tag: PRON+PRP}}], select: VERB+VBP, support: 6, precision: 0.8333}
    - {select: VERB+VB, support: 11, precision: 0.9091}
  - {if: [{at: -1, tag: NOUN+NNS}], select: VERB+VBP, support: 3, precision: 1.0}
  - {if: [{at: -2, usual: NOUN+NNS}], select: VERB+VB, support: 10, precision: 0.8}
  - {select: VERB+VB, support: 179, precision: 1.0}
- scheme: [SYM+$]
  branches:
  - {if: [{at: 1, usual: NUM}], select: SYM+$, support: 243, precision: 1.0}
  - {select: SYM+$, support: 9, precision: 0.6667}
- scheme: [AUX+MD, PROPN+NNP]
  branches:
  - {if: [{at: 0, shape: plain}], select: AUX+MD, support: 188, precision: 0.9947}
  - {if: [{at: 1, shape: capital}], select: AUX+MD, support: 4, precision: 1.0}
  - {if: [{at: 1, form: regarding}], select: NOUN+NN, support: 3, precision: 1.0}
  - {select: PROPN+NNP, support: 56, precision: 1.0}
- scheme: [VERB+VBN]
  branches:
  - {if: [{at: 1, shape: plain}], select: VERB+VBN, support: 211, precision: 0.9905}
  - {select: VERB+VBN, support: 38, precision: 0.8947}
- scheme: [ADJ+JJ, ADV+RB, INTJ+UH]
  branches:
  - if: [{at: 0, suffix: ll}]
    then:
    - if: [{at: -1, shape: plain}]
      then:
      - {if: [{at: -1, usual: NOUN+NN}], select: NOUN+NN, support: 4, precision: 0.5}
      - {if: [{at: -2, usual: DET+DT}], select: ADJ+JJ, support: 3, precision: 0.6667}
      - {if: [{at: 1, form: ','}], select: ADV+RB, support: 11, precision: 0.8182}
      - {select: ADV+RB, support: 118, precision: 1.0}
    - {if: [{at: 1, habit: [mostly, always]}], select: INTJ+UH, support: 22, precision: 0.9545}
    - {select: ADV+RB, support: 13, precision: 0.6923}
  - {if: [{at: -1, edge: true}], select: INTJ+UH, support: 19, precision: 0.9474}
  - {select: ADJ+JJ, support: 36, precision: 0.9167}
- scheme: [ADP+RP, ADV+RB, NOUN+NN, VERB+VB, VERB+VBP]
  branches:
  - if: [{at: -1, class: preposition}]
    then:
    - {if: [{at: -2, usual: VERB}], select: NOUN+NN, support: 6, precision: 1.0}
    - {select: VERB+VB, support: 4, precision: 0.75}
  - if: [{at: 1, usual: NOUN}]
    then:
    - {if: [{at: -1, usual: VERB}], select: ADV+RB, support: 3, precision: 1.0}
    - {select: NOUN+NN, support: 13, precision: 0.4615}
  - {if: [{at: -2, form: call}], select: ADP+RP, support: 4, precision: 1.0}
  - if: [{at: -1, habit: [often, mostly, always]}]
    then:
    - {if: [{at: 1, class: preposition}], select: ADV+RB, support: 95, precision: 0.9789}
    - {select: ADV+RB, support: 77, precision: 0.8442}
  - {if: [{at: 1, usual: ADP}], select: ADV+RB, support: 10, precision: 0.9}
  - {if: [{at: -1, tag: NOUN+NN}], select: ADV+RB, support: 5, precision: 0.4}
  - {select: NOUN+NN, support: 4, precision: 0.5}
- scheme: [PROPN+GW, PROPN+NNP]
  branches:
  - {if: [{at: 1, usual: PROPN+ADD}], select: PROPN+GW, support: 6, precision: 1.0}
  - {select: PROPN+NNP, support: 207, precision: 0.9952}
- scheme: [ADV+RB, NOUN+NN]
  branches:
  - {if: [{at: 0, shape: capital}], select: PROPN+NNP, support: 6, precision: 0.6667}
  - {if: [{at: -1, usual: NOUN}], select: ADV+RB, support: 5, precision: 0.4}
  - {if: [{at: -1, lemma: be}], select: ADV+RB, support: 6, precision: 1.0}
  - {if: [{at: -1, tag: DET+DT}], select: NOUN+NN, support: 113, precision: 1.0}
  - {if: [{at: -2, all: {tag: DET+DT}}], select: NOUN+NN, support: 39, precision: 1.0}
  - {if: [{at: -1, tag: PRON+PRP$}], select: NOUN+NN, support: 22, precision: 1.0}
  - {if: [{at: 2, usual: PRON}], select: ADV+RB, support: 3, precision: 0.6667}
  - {if: [{at: 1, tag: ADP+RP}], select: ADV+RB, support: 3, precision: 1.0}
  - {if: [{at: -1, shape: capital}], select: ADV+RB, support: 3, precision: 0.6667}
  - {select: NOUN+NN, support: 13, precision: 1.0}
- scheme: ['PUNCT+,', PUNCT+HYPH, 'SYM+,', SYM+SYM]
  branches:
  - {if: [{at: -1, usual: CCONJ+CC}], select: SYM+SYM, support: 23, precision: 1.0}
  - if: [{at: -1, tag: PROPN+NNP}]
    then:
    - if: [{at: 2, usual: NOUN}]
      then:
      - {if: [{at: 1, tag: ADJ+JJ}], select: SYM+HYPH, support: 3, precision: 0.6667}
      - {select: 'PUNCT+,', support: 10, precision: 0.6}
    - if: [{at: 1, habit: [often, mostly, always]}]
      then:
      - {if: [{at: -1, habit: [often, mostly, always]}], select: 'SYM+,', support: 29, precision: 0.7931}
      - {select: 'PUNCT+,', support: 8, precision: 0.625}
    - {select: 'PUNCT+,', support: 11, precision: 0.7273}
  - if: [{at: 1, tag: NUM+CD}]
    then:
    - {if: [{at: 1, habit: always}], select: 'PUNCT+,', support: 8, precision: 0.75}
    - {select: PUNCT+HYPH, support: 11, precision: 0.5455}
  - if: [{at: -1, all: {tag: NOUN+NN}}]
    then:
    - if: [{at: 1, tag: VERB+VB}]
      then:
      - {if: [{at: 2, usual: ADP+IN}], select: SYM+SYM, support: 3, precision: 0.3333}
      - {select: PUNCT+HYPH, support: 6, precision: 0.5}
    - {select: 'SYM+,', support: 11, precision: 0.8182}
  - if: [{at: -1, shape: plain}]
    then:
    - {if: [{at: 1, known: false}], select: SYM+SYM, support: 8, precision: 0.625}
    - {select: 'SYM+,', support: 64, precision: 0.6875}
  - {if: [{at: -1, usual: NOUN}], select: 'SYM+,', support: 5, precision: 0.8}
  - {select: SYM+SYM, support: 11, precision: 0.6364}
- scheme: [PRON+WP]
  branches:
  - {select: PRON+WP, support: 206, precision: 1.0}
- scheme: [NOUN+NN, NOUN+NNS]
  branches:
  - if: [{at: 0, usual: NOUN+NN}]
    then:
    - {if: [{at: 0, suffix: s}], select: NOUN+NNS, support: 5, precision: 1.0}
    - {select: NOUN+NN, support: 53, precision: 0.8868}
  - if: [{at: 0, shape: plain}]
    then:
    - {if: [{at: 1, usual: NOUN+NN}], select: NOUN+NN, support: 5, precision: 0.6}
    - {if: [{at: 0, suffix: s}], select: NOUN+NNS, support: 74, precision: 0.9865}
    - {if: [{at: 1, suffix: en}], select: NOUN+NN, support: 3, precision: 1.0}
    - {select: NOUN+NNS, support: 31, precision: 0.8387}
  - {select: NOUN+NNS, support: 17, precision: 0.7647}
- scheme: [VERB+VB, VERB+VBN, VERB+VBP]
  branches:
  - {if: [{at: -1, lemma: have}], select: VERB+VBN, support: 29, precision: 0.9655}
  - if: [{at: -1, tag: PRON+PRP}]
    then:
    - {if: [{at: -2, usual: AUX}], select: VERB+VB, support: 4, precision: 0.75}
    - {if: [{at: 1, usual: PART+TO}], select: VERB+VB, support: 3, precision: 0.3333}
    - {select: VERB+VBP, support: 16, precision: 1.0}
  - {if: [{at: -2, form: has}], select: VERB+VBN, support: 4, precision: 1.0}
  - {if: [{at: -1, usual: PART}], select: VERB+VB, support: 59, precision: 1.0}
  - {if: [{at: -1, tag: AUX+MD}], select: VERB+VB, support: 34, precision: 1.0}
  - {if: [{at: -2, usual: PRON}], select: VERB+VBP, support: 4, precision: 1.0}
  - {select: VERB+VB, support: 33, precision: 0.8485}
- scheme: [ADJ+JJ, VERB+VBN]
  branches:
  - if: [{at: 0, usual: ADJ+JJ}]
    then:
    - {if: [{at: 0, suffix: n}], select: VERB+VBN, support: 4, precision: 0.5}
    - {select: ADJ+JJ, support: 3, precision: 1.0}
  - if: [{at: 1, usual: PUNCT}]
    then:
    - {if: [{at: -1, lemma: be}], select: ADJ+JJ, support: 13, precision: 0.6923}
    - {select: VERB+VBN, support: 20, precision: 0.85}
  - {if: [{at: -1, usual: AUX}], select: VERB+VBN, support: 59, precision: 0.9831}
  - {select: VERB+VBN, support: 83, precision: 0.8675}
- scheme: [NOUN+NNS, PROPN+NNPS, VERB+VBZ]
  branches:
  - if: [{at: 0, usual: NOUN+NNS}]
    then:
    - if: [{at: 0, shape: plain}]
      then:
      - {if: [{at: -1, tag: PRON+PRP}], select: VERB+VBZ, support: 3, precision: 0.6667}
      - {select: NOUN+NNS, support: 96, precision: 0.9583}
    - {if: [{at: 2, usual: NOUN}], select: NOUN+NNS, support: 9, precision: 1.0}
    - {if: [{at: 0, habit: [often, mostly, always]}], select: NOUN+NNS, support: 13, precision: 0.6154}
    - {select: PROPN+NNPS, support: 3, precision: 0.6667}
  - if: [{at: 0, shape: capital}]
    then:
    - {if: [{at: -2, usual: PROPN+NNP}], select: PROPN+NNPS, support: 6, precision: 1.0}
    - {select: NOUN+NNS, support: 5, precision: 0.8}
  - if: [{at: -1, usual: ADJ}]
    then:
    - {if: [{at: 0, usual: PROPN+NNPS}], select: PROPN+NNP, support: 3, precision: 1.0}
    - {select: NOUN+NNS, support: 3, precision: 1.0}
  - {if: [{at: 1, usual: AUX}], select: NOUN+NNS, support: 3, precision: 1.0}
  - {if: [{at: -1, usual: DET}], select: NOUN+NNS, support: 5, precision: 0.8}
  - {select: VERB+VBZ, support: 33, precision: 0.9394}
- scheme: [ADJ+JJ, ADJ+NNP, ADV+RB]
  branches:
  - if: [{at: 0, usual: ADJ+JJ}]
    then:
    - if: [{at: 1, usual: PUNCT}]
      then:
      - {if: [{at: 0, form: high}], select: NOUN+NN, support: 3, precision: 0.6667}
      - {select: ADJ+JJ, support: 26, precision: 0.9231}
    - {select: ADJ+JJ, support: 102, precision: 1.0}
  - {if: [{at: 1, tag: 'PUNCT+,'}], select: ADJ+JJ, support: 4, precision: 0.5}
  - {select: ADV+RB, support: 45, precision: 1.0}
- scheme: [ADJ+JJ, ADP+IN, ADV+RB]
  branches:
  - {if: [{at: 1, usual: NOUN}], select: ADJ+JJ, support: 44, precision: 0.9773}
  - {if: [{at: -1, form: the}], select: ADJ+JJ, support: 16, precision: 0.875}
  - {if: [{at: 1, usual: PUNCT}], select: ADV+RB, support: 44, precision: 0.9773}
  - {if: [{at: 1, usual: DET}], select: ADP+IN, support: 14, precision: 1.0}
  - {if: [{at: 2, usual: PROPN+NNP}], select: ADP+IN, support: 6, precision: 1.0}
  - {if: [{at: 1, all: {tag: PRON+PRP$}}], select: ADP+IN, support: 5, precision: 1.0}
  - {if: [{at: 1, tag: NUM+CD}], select: ADP+IN, support: 3, precision: 0.6667}
  - {select: ADV+RB, support: 40, precision: 0.75}
- scheme: ['PUNCT+,', 'PUNCT+:', PUNCT+NFP]
  branches:
  - {if: [{at: -1, edge: true}], select: PUNCT+NFP, support: 20, precision: 1.0}
  - if: [{at: 1, shape: plain}]
    then:
    - {if: [{at: -1, form: time}], select: 'PUNCT+:', support: 3, precision: 0.6667}
    - {select: 'PUNCT+,', support: 113, precision: 0.9558}
  - {if: [{at: -1, shape: capital}], select: 'PUNCT+,', support: 10, precision: 0.7}
  - {if: [{at: -1, shape: plain}], select: 'PUNCT+,', support: 12, precision: 0.9167}
  - {if: [{at: -1, usual: NOUN+NN}], select: 'PUNCT+:', support: 3, precision: 1.0}
  - {select: 'PUNCT+,', support: 6, precision: 0.5}
- scheme: [AUX+VBG, VERB+VBG]
  branches:
  - {if: [{at: 1, tag: VERB+VBN}], select: AUX+VBG, support: 27, precision: 0.8889}
  - if: [{at: 0, morpheme: PROG}]
    then:
    - if: [{at: 2, usual: VERB+VBN}]
      then:
      - {if: [{at: -2, usual: NOUN+NN}], select: AUX+VBG, support: 3, precision: 1.0}
      - {select: VERB+VBG, support: 4, precision: 1.0}
    - {select: VERB+VBG, support: 123, precision: 1.0}
  - {select: AUX+VBG, support: 8, precision: 0.75}
- scheme: [INTJ+UH]
  branches:
  - {if: [{at: 0, form: christ}], select: PROPN+NNP, support: 3, precision: 1.0}
  - if: [{at: -1, tag: NOUN+NN}]
    then:
    - {if: [{at: 0, habit: [mostly, always]}], select: INTJ+UH, support: 3, precision: 1.0}
    - {select: NOUN+NN, support: 3, precision: 0.3333}
  - {if: [{at: -1, shape: plain}], select: INTJ+UH, support: 38, precision: 0.9211}
  - {select: INTJ+UH, support: 116, precision: 1.0}
- scheme: [ADJ+JJ, VERB+VBG]
  branches:
  - if: [{at: 0, usual: VERB+VBG}]
    then:
    - {if: [{at: 0, lemma: put}], select: VERB+VBG, support: 19, precision: 1.0}
    - {if: [{at: -1, usual: PROPN+NNP}], select: NOUN+NN, support: 3, precision: 0.6667}
    - {if: [{at: 1, shape: capital}], select: VERB+VBG, support: 8, precision: 1.0}
    - {if: [{at: 1, tag: DET+DT}], select: VERB+VBG, support: 4, precision: 1.0}
    - {select: ADJ+JJ, support: 40, precision: 0.575}
  - {if: [{at: 1, tag: DET+DT}], select: VERB+VBG, support: 7, precision: 1.0}
  - {if: [{at: 1, usual: PRON}], select: VERB+VBG, support: 6, precision: 0.8333}
  - {select: ADJ+JJ, support: 73, precision: 0.9452}
- scheme: [ADJ+JJ, ADJ+NNP, NOUN+NN]
  branches:
  - if: [{at: 0, shape: capital}]
    then:
    - if: [{at: 0, habit: [often, mostly, always]}]
      then:
      - {if: [{at: -1, suffix: y}], select: ADJ+NNP, support: 4, precision: 0.75}
      - {select: ADJ+JJ, support: 19, precision: 0.8947}
    - {if: [{at: 0, suffix: e}], select: ADJ+NNP, support: 20, precision: 1.0}
    - {select: ADJ+JJ, support: 4, precision: 0.75}
  - {if: [{at: 1, form: of}], select: NOUN+NN, support: 12, precision: 1.0}
  - {if: [{at: 1, usual: NOUN}], select: ADJ+JJ, support: 59, precision: 0.9831}
  - if: [{at: 0, shape: plain}]
    then:
    - if: [{at: -1, tag: DET+DT}]
      then:
      - {if: [{at: 1, tag: ADV+RB}], select: NOUN+NN, support: 3, precision: 1.0}
      - {select: ADJ+JJ, support: 9, precision: 0.7778}
    - {select: ADJ+JJ, support: 25, precision: 0.96}
  - {select: NOUN+NN, support: 5, precision: 1.0}
- scheme: [PART+POS, PUNCT+'', PUNCT+``]
  branches:
  - if: [{at: -1, morpheme: PL}]
    then:
    - {if: [{at: 1, usual: NOUN}], select: PART+POS, support: 17, precision: 1.0}
    - {if: [{at: 1, usual: VERB}], select: PART+POS, support: 6, precision: 0.8333}
    - {select: PUNCT+'', support: 7, precision: 1.0}
  - {if: [{at: 1, shape: number}], select: NOUN+NNS, support: 7, precision: 0.8571}
  - {if: [{at: 2, form: ''''}], select: PUNCT+``, support: 30, precision: 0.9667}
  - {if: [{at: -2, form: ''''}], select: PUNCT+'', support: 25, precision: 1.0}
  - {if: [{at: -1, usual: PROPN}], select: PART+POS, support: 8, precision: 0.625}
  - {if: [{at: 2, edge: true}], select: PUNCT+'', support: 10, precision: 1.0}
  - {if: [{at: -1, tag: NOUN+NN}], select: PUNCT+'', support: 11, precision: 0.8182}
  - {if: [{at: -1, habit: [mostly, always]}], select: PUNCT+``, support: 21, precision: 1.0}
  - {if: [{at: 1, suffix: e}], select: PUNCT+'', support: 3, precision: 1.0}
  - {select: PUNCT+``, support: 7, precision: 0.8571}
- scheme: [AUX+VBZ, PART+POS, PRON+PRP, X+AFX]
  branches:
  - if: [{at: -1, usual: PRON}]
    then:
    - {if: [{at: -1, lemma: there}], select: VERB+VBZ, support: 3, precision: 1.0}
    - {select: AUX+VBZ, support: 64, precision: 0.9844}
  - if: [{at: -1, usual: PUNCT}]
    then:
    - {if: [{at: 1, form: )}], select: X+AFX, support: 6, precision: 1.0}
    - {select: NOUN+NN, support: 3, precision: 0.6667}
  - {if: [{at: -1, form: that}], select: AUX+VBZ, support: 4, precision: 1.0}
  - {if: [{at: 0, shape: capital}], select: PROPN+NNP, support: 3, precision: 0.6667}
  - {select: PART+POS, support: 69, precision: 0.9565}
- scheme: [ADJ+JJ, ADV+RB, NOUN+NN, PROPN+NNP]
  branches:
  - if: [{at: 0, shape: capital}]
    then:
    - {if: [{at: 1, usual: ADJ}], select: ADJ+JJ, support: 7, precision: 0.7143}
    - if: [{at: 0, usual: PROPN+NNP}]
      then:
      - {if: [{at: 1, all: {tag: 'PUNCT+,'}}], select: NOUN+NN, support: 5, precision: 0.4}
      - {select: PROPN+NNP, support: 61, precision: 0.9508}
    - {if: [{at: 1, tag: PROPN+NNP}], select: NOUN+NN, support: 3, precision: 0.6667}
    - {select: PROPN+NNP, support: 5, precision: 1.0}
  - {if: [{at: 1, usual: NOUN}], select: ADJ+JJ, support: 20, precision: 0.8}
  - {if: [{at: -1, class: article}], select: NOUN+NN, support: 16, precision: 0.875}
  - {if: [{at: 1, usual: PROPN}], select: PROPN+NNP, support: 7, precision: 0.7143}
  - {if: [{at: -1, tag: PROPN+NNP}], select: NOUN+NN, support: 4, precision: 0.75}
  - {if: [{at: -1, habit: [often, mostly, always]}], select: ADV+RB, support: 19, precision: 0.8947}
  - {select: NOUN+NN, support: 4, precision: 0.75}
- scheme: [NOUN+NN, PROPN+NNP, VERB+VBG]
  branches:
  - {if: [{at: 1, tag: ADP+IN}], select: VERB+VBG, support: 34, precision: 0.9412}
  - {if: [{at: 1, tag: DET+DT}], select: VERB+VBG, support: 9, precision: 1.0}
  - {if: [{at: 0, shape: capital}], select: PROPN+NNP, support: 11, precision: 0.5455}
  - if: [{at: 0, usual: VERB+VBG}]
    then:
    - {if: [{at: -2, usual: ADP}], select: NOUN+NN, support: 7, precision: 1.0}
    - {if: [{at: -1, tag: NOUN+NN}], select: NOUN+NN, support: 8, precision: 0.875}
    - {select: VERB+VBG, support: 13, precision: 0.8462}
  - {if: [{at: -1, suffix: n}], select: VERB+VBG, support: 3, precision: 0.6667}
  - {select: NOUN+NN, support: 60, precision: 0.9667}
- scheme: [NOUN+NN, X+GW]
  branches:
  - {if: [{at: -1, usual: PUNCT}], select: PROPN+NNP, support: 6, precision: 1.0}
  - {if: [{at: 1, usual: PROPN}], select: X+GW, support: 4, precision: 0.75}
  - {if: [{at: 0, shape: capital}], select: NOUN+NN, support: 31, precision: 0.9032}
  - {select: NOUN+NN, support: 97, precision: 1.0}
- scheme: [NOUN+NN, NOUN+NNS, VERB+VBZ]
  branches:
  - {if: [{at: 0, usual: NOUN+NN}], select: NOUN+NN, support: 87, precision: 0.9885}
  - if: [{at: 0, usual: VERB+VBZ}]
    then:
    - {if: [{at: -1, suffix: r}], select: NOUN+NNS, support: 3, precision: 0.6667}
    - {select: VERB+VBZ, support: 39, precision: 0.9487}
  - {select: NOUN+NNS, support: 7, precision: 1.0}
- scheme: [ADV+RB, NOUN+NN, PROPN+NNP]
  branches:
  - if: [{at: 0, shape: capital}]
    then:
    - {if: [{at: 0, habit: [often, mostly, always]}], select: PROPN+NNP, support: 12, precision: 1.0}
    - {select: NOUN+NN, support: 10, precision: 0.8}
  - {if: [{at: -1, usual: VERB}], select: ADV+RB, support: 19, precision: 0.8421}
  - {if: [{at: -2, usual: VERB+VBD}], select: ADV+RB, support: 7, precision: 0.8571}
  - if: [{at: 0, habit: [often, mostly, always]}]
    then:
    - {if: [{at: -1, usual: NOUN}], select: ADV+RB, support: 7, precision: 0.8571}
    - {if: [{at: -1, suffix: t}], select: ADV+RB, support: 3, precision: 0.6667}
    - {select: NOUN+NN, support: 8, precision: 0.875}
  - {if: [{at: -1, tag: ADV+RB}], select: NOUN+NN, support: 4, precision: 0.5}
  - {select: NOUN+NN, support: 64, precision: 0.9688}
- scheme: [AUX+VBG, NOUN+NN, VERB+VBG]
  branches:
  - {if: [{at: -2, form: well}], select: NOUN+NN, support: 3, precision: 1.0}
  - {select: AUX+VBG, support: 129, precision: 1.0}
- scheme: [ADJ+JJR]
  branches:
  - {if: [{at: 0, suffix: ser}], select: ADV+RBR, support: 4, precision: 0.5}
  - {select: ADJ+JJR, support: 127, precision: 0.9685}
- scheme: [ADJ+JJ, ADV+RB, NOUN+NN]
  branches:
  - if: [{at: 1, tag: ADV+RB}]
    then:
    - {if: [{at: 0, suffix: t}], select: ADV+RB, support: 18, precision: 1.0}
    - {if: [{at: 0, suffix: nd}], select: ADJ+NNP, support: 3, precision: 1.0}
    - {select: ADJ+JJ, support: 3, precision: 0.6667}
  - {if: [{at: 0, usual: NOUN+NN}], select: NOUN+NN, support: 7, precision: 0.7143}
  - {if: [{at: 1, tag: NOUN+NN}], select: ADJ+JJ, support: 42, precision: 1.0}
  - if: [{at: 0, usual: ADV+RB}]
    then:
    - if: [{at: 1, usual: PUNCT+.}]
      then:
      - {if: [{at: 1, lemma: .}], select: ADJ+JJ, support: 3, precision: 0.6667}
      - {select: INTJ+UH, support: 5, precision: 0.8}
    - {select: ADV+RB, support: 7, precision: 0.7143}
  - {if: [{at: -1, habit: [mostly, always]}], select: ADJ+JJ, support: 33, precision: 0.8788}
  - {select: ADV+RB, support: 7, precision: 0.5714}
- scheme: [NOUN+NN, VERB+VB]
  branches:
  - {if: [{at: 0, suffix: ol}], select: VERB+VB, support: 7, precision: 0.7143}
  - {select: NOUN+NN, support: 120, precision: 0.9833}
- scheme: [AUX+VB, AUX+VBP]
  branches:
  - {if: [{at: -2, usual: PRON}], select: AUX+VBP, support: 5, precision: 0.8}
  - {select: AUX+VBP, support: 120, precision: 1.0}
- scheme: [ADP+IN, ADV+RB]
  branches:
  - {if: [{at: 1, tag: DET+DT}], select: ADP+IN, support: 43, precision: 1.0}
  - {if: [{at: 0, usual: ADV+RB}], select: ADV+RB, support: 15, precision: 0.8}
  - {if: [{at: 1, suffix: o}], select: ADV+RB, support: 6, precision: 1.0}
  - {if: [{at: 1, usual: PUNCT}], select: ADV+RB, support: 8, precision: 0.875}
  - {if: [{at: -2, usual: ADV}], select: ADV+RB, support: 4, precision: 1.0}
  - {select: ADP+IN, support: 44, precision: 0.8409}
- scheme: [ADV+WRB, AUX+VBD]
  branches:
  - if: [{at: 1, habit: [mostly, always]}]
    then:
    - {if: [{at: 2, form: you}], select: ADV+WRB, support: 3, precision: 0.6667}
    - {select: ADV+WRB, support: 91, precision: 1.0}
  - {select: ADV+WRB, support: 22, precision: 0.7727}
- scheme: [ADV+RB, CCONJ+CC, DET+DT, DET+PDT]
  branches:
  - {if: [{at: 2, form: and}], select: CCONJ+CC, support: 32, precision: 0.9688}
  - {if: [{at: -2, all: {tag: PRON+PRP}}], select: ADV+RB, support: 9, precision: 0.8889}
  - {if: [{at: 1, usual: PRON+PRP$}], select: DET+PDT, support: 4, precision: 1.0}
  - {if: [{at: 1, usual: DET+DT}], select: CCONJ+CC, support: 10, precision: 1.0}
  - {if: [{at: -1, shape: capital}], select: DET+DT, support: 6, precision: 0.6667}
  - {if: [{at: 1, suffix: n}], select: CCONJ+CC, support: 3, precision: 1.0}
  - {if: [{at: 1, tag: PROPN+NNP}], select: CCONJ+CC, support: 4, precision: 0.75}
  - {if: [{at: 1, usual: ADJ+JJ}], select: CCONJ+CC, support: 3, precision: 0.6667}
  - {if: [{at: 1, class: preposition}], select: DET+DT, support: 8, precision: 0.75}
  - {select: DET+DT, support: 32, precision: 1.0}
- scheme: [NOUN+NN, SCONJ+IN]
  branches:
  - {if: [{at: -1, usual: DET+DT}], select: NOUN+NN, support: 18, precision: 1.0}
  - {select: SCONJ+IN, support: 92, precision: 0.9891}
- scheme: [ADJ+JJ, ADJ+NNP, ADV+RB, NOUN+NN]
  branches:
  - if: [{at: 0, shape: capital}]
    then:
    - {if: [{at: 0, form: red}], select: PROPN+NNP, support: 8, precision: 0.875}
    - {if: [{at: 1, suffix: l}], select: ADJ+NNP, support: 3, precision: 1.0}
    - {if: [{at: 1, habit: [mostly, always]}], select: ADV+RB, support: 3, precision: 0.6667}
    - {select: ADJ+JJ, support: 6, precision: 1.0}
  - {if: [{at: -2, all: {tag: NOUN+NN}}], select: ADV+RB, support: 4, precision: 0.75}
  - {if: [{at: 1, tag: NOUN+NN}], select: ADJ+JJ, support: 53, precision: 0.9811}
  - {select: ADJ+JJ, support: 31, precision: 0.8065}
- scheme: [NOUN+NN, VERB+VBZ]
  branches:
  - {if: [{at: -1, shape: capital}], select: NOUN+NNS, support: 4, precision: 1.0}
  - {if: [{at: 0, form: thanks}], select: NOUN+NN, support: 99, precision: 1.0}
  - {select: VERB+VBZ, support: 3, precision: 0.6667}
- scheme: [NOUN+NN, VERB+VBD, VERB+VBN]
  branches:
  - if: [{at: 0, usual: VERB+VBN}]
    then:
    - {if: [{at: -2, usual: PROPN}], select: VERB+VBD, support: 6, precision: 1.0}
    - if: [{at: -2, usual: NOUN}]
      then:
      - {if: [{at: 0, lemma: approve}], select: VERB+VBD, support: 4, precision: 0.75}
      - {select: VERB+VBN, support: 5, precision: 1.0}
    - {select: VERB+VBN, support: 23, precision: 1.0}
  - {if: [{at: -1, usual: AUX}], select: VERB+VBN, support: 8, precision: 1.0}
  - {if: [{at: 0, usual: NOUN+NN}], select: NOUN+NN, support: 6, precision: 1.0}
  - {if: [{at: 1, usual: PUNCT}], select: NOUN+NN, support: 3, precision: 0.6667}
  - {if: [{at: 1, usual: AUX}], select: NOUN+NN, support: 3, precision: 0.6667}
  - {if: [{at: 1, usual: ADP}], select: VERB+VBN, support: 4, precision: 0.5}
  - {select: VERB+VBD, support: 42, precision: 0.9524}
- scheme: [NOUN+NNS, PROPN+NNP, VERB+VBZ]
  branches:
  - if: [{at: -1, usual: PROPN}]
    then:
    - {if: [{at: -1, known: false}], select: PROPN+NNPS, support: 4, precision: 1.0}
    - {select: PROPN+NNP, support: 5, precision: 1.0}
  - {select: NOUN+NNS, support: 90, precision: 1.0}
- scheme: [ADJ+JJS]
  branches:
  - {if: [{at: 1, suffix: ng}], select: ADJ+JJS, support: 5, precision: 0.6}
  - {select: ADJ+JJS, support: 94, precision: 1.0}
- scheme: [NOUN+NN, VERB+VB, VERB+VBD, VERB+VBN, VERB+VBP]
  branches:
  - if: [{at: -1, class: preposition}]
    then:
    - {if: [{at: 0, shape: capital}], select: PROPN+NNP, support: 5, precision: 1.0}
    - {select: VERB+VB, support: 10, precision: 1.0}
  - if: [{at: -1, usual: AUX}]
    then:
    - {if: [{at: -1, tag: AUX+MD}], select: VERB+VB, support: 9, precision: 1.0}
    - {select: VERB+VBN, support: 6, precision: 1.0}
  - if: [{at: 0, habit: [often, mostly, always]}]
    then:
    - {if: [{at: -1, habit: always}], select: NOUN+NN, support: 16, precision: 0.6875}
    - {select: NOUN+NN, support: 23, precision: 1.0}
  - {if: [{at: -1, usual: ADJ}], select: NOUN+NN, support: 6, precision: 0.8333}
  - {if: [{at: -2, usual: NOUN}], select: NOUN+NN, support: 6, precision: 0.5}
  - {if: [{at: 1, class: preposition}], select: VERB+VBN, support: 4, precision: 1.0}
  - {if: [{at: -1, tag: PRON+PRP}], select: VERB+VBD, support: 4, precision: 0.5}
  - {select: VERB+VB, support: 9, precision: 0.6667}
- scheme: [NOUN+NN, VERB+VB, VERB+VBN, VERB+VBP]
  branches:
  - {if: [{at: -1, usual: PART}], select: VERB+VB, support: 21, precision: 1.0}
  - if: [{at: -1, habit: always}]
    then:
    - {if: [{at: -1, suffix: y}], select: VERB+VBP, support: 5, precision: 1.0}
    - {if: [{at: -1, tag: AUX+MD}], select: VERB+VB, support: 10, precision: 1.0}
    - {if: [{at: 1, usual: ADV}], select: VERB+VBN, support: 5, precision: 0.4}
    - {select: VERB+VB, support: 13, precision: 0.6154}
  - if: [{at: 1, shape: plain}]
    then:
    - if: [{at: 0, lemma: run}]
      then:
      - {if: [{at: -1, shape: plain}], select: VERB+VBN, support: 12, precision: 0.75}
      - {select: VERB+VB, support: 6, precision: 0.5}
    - {if: [{at: -1, class: preposition}], select: NOUN+NN, support: 5, precision: 1.0}
    - {if: [{at: 2, usual: NOUN}], select: NOUN+NN, support: 3, precision: 0.6667}
    - {select: VERB+VB, support: 8, precision: 0.625}
  - {select: NOUN+NN, support: 9, precision: 1.0}
- scheme: [CCONJ+CC, X+GW]
  branches:
  - {select: CCONJ+CC, support: 96, precision: 1.0}
- scheme: [ADJ+JJ, DET+PDT]
  branches:
  - {if: [{at: 1, lemma: a}], select: DET+PDT, support: 24, precision: 1.0}
  - {select: ADJ+JJ, support: 72, precision: 1.0}
- scheme: [PROPN+NNPS]
  branches:
  - if: [{at: 0, shape: capital}]
    then:
    - {if: [{at: 0, class: given-name}], select: PROPN+NNP, support: 10, precision: 1.0}
    - {if: [{at: 0, lemma: barclay}], select: PROPN+NNP, support: 5, precision: 1.0}
    - {if: [{at: 0, habit: [mostly, always]}], select: PROPN+NNPS, support: 40, precision: 1.0}
    - {if: [{at: -1, suffix: e}], select: PROPN+NNPS, support: 8, precision: 1.0}
    - {select: NOUN+NNS, support: 5, precision: 0.4}
  - {if: [{at: 2, usual: AUX}], select: PROPN+NNPS, support: 3, precision: 0.6667}
  - {if: [{at: 1, usual: NOUN}], select: PROPN+NNP, support: 3, precision: 0.6667}
  - {select: NOUN+NNS, support: 22, precision: 0.9545}
- scheme: [ADJ+JJ, NOUN+NN, VERB+VB, VERB+VBD, VERB+VBN, VERB+VBP]
  branches:
  - {if: [{at: -1, usual: PART}], select: VERB+VB, support: 15, precision: 0.9333}
  - {if: [{at: -1, usual: AUX+MD}], select: VERB+VB, support: 9, precision: 1.0}
  - {if: [{at: -1, class: subject}], select: VERB+VBD, support: 7, precision: 0.7143}
  - {if: [{at: -1, tag: ADJ+JJ}], select: NOUN+NN, support: 9, precision: 0.8889}
  - {if: [{at: 2, form: the}], select: VERB+VBP, support: 6, precision: 0.5}
  - {if: [{at: 1, usual: PUNCT}], select: NOUN+NN, support: 7, precision: 0.7143}
  - {if: [{at: 1, tag: ADV+RB}], select: VERB+VBN, support: 16, precision: 0.8125}
  - {if: [{at: 0, usual: VERB+VB}], select: ADJ+JJ, support: 4, precision: 0.5}
  - {if: [{at: 1, habit: always}], select: VERB+VBN, support: 9, precision: 0.6667}
  - {select: ADJ+JJ, support: 13, precision: 0.5385}
- scheme: [ADJ+JJ, ADV+RB, INTJ+UH, NOUN+NN]
  branches:
  - {if: [{at: 1, tag: ADV+RB}], select: ADV+RB, support: 30, precision: 0.9333}
  - {if: [{at: 1, class: preposition}], select: NOUN+NN, support: 17, precision: 0.7647}
  - {if: [{at: -1, suffix: n}], select: NOUN+NN, support: 5, precision: 0.4}
  - {if: [{at: 1, form: they}], select: NOUN+NN, support: 3, precision: 1.0}
  - {select: ADJ+JJ, support: 38, precision: 0.8158}
- scheme: [PROPN+NNP, X+GW]
  branches:
  - {if: [{at: 0, suffix: n}], select: PROPN+NNP, support: 72, precision: 1.0}
  - {select: PROPN+NNP, support: 21, precision: 0.8571}
- scheme: [ADJ+NNP, VERB+VBD, VERB+VBN]
  branches:
  - if: [{at: 1, habit: [mostly, always]}]
    then:
    - {if: [{at: 1, lemma: with}], select: VERB+VBN, support: 3, precision: 1.0}
    - {select: ADJ+JJ, support: 4, precision: 0.5}
  - {select: ADJ+NNP, support: 84, precision: 1.0}
- scheme: [NOUN+NNS, PART+POS, PUNCT+'', PUNCT+``]
  branches:
  - if: [{at: 1, shape: capital}]
    then:
    - {if: [{at: -2, usual: PUNCT+''}], select: PUNCT+``, support: 4, precision: 0.5}
    - {select: PUNCT+``, support: 21, precision: 1.0}
  - if: [{at: -1, suffix: s}]
    then:
    - {if: [{at: 1, usual: NOUN}], select: PART+POS, support: 6, precision: 1.0}
    - {select: PUNCT+'', support: 15, precision: 0.8667}
  - {if: [{at: 1, usual: ADJ}], select: PUNCT+``, support: 8, precision: 1.0}
  - if: [{at: -1, shape: plain}]
    then:
    - {if: [{at: -1, tag: NOUN+NN}], select: PUNCT+'', support: 11, precision: 0.8182}
    - {select: PUNCT+``, support: 10, precision: 0.8}
  - {select: PUNCT+'', support: 15, precision: 1.0}
- scheme: [AUX+MD, NOUN+NN, PROPN+NNP]
  branches:
  - {if: [{at: 1, usual: PART+RB}], select: AUX+MD, support: 73, precision: 1.0}
  - {select: PROPN+NNP, support: 16, precision: 0.75}
- scheme: [NOUN+NN, VERB+VBD]
  branches:
  - {if: [{at: 0, lemma: see}], select: VERB+VBD, support: 18, precision: 1.0}
  - {if: [{at: 1, form: in}], select: VERB+VBD, support: 3, precision: 1.0}
  - {select: NOUN+NN, support: 63, precision: 1.0}
- scheme: [ADP+RP, ADV+RB]
  branches:
  - {select: ADV+RB, support: 84, precision: 0.869}
- scheme: [NOUN+NNS, PROPN+NNP, PROPN+NNPS, VERB+VBZ]
  branches:
  - {if: [{at: 0, shape: plain}], select: NOUN+NNS, support: 13, precision: 0.7692}
  - {if: [{at: -2, usual: DET+DT}], select: PROPN+NNPS, support: 67, precision: 1.0}
  - {select: PROPN+NNPS, support: 3, precision: 0.6667}
- scheme: [NUM+CD, PROPN+NNP]
  branches:
  - {if: [{at: 2, edge: true}], select: NOUN+NN, support: 4, precision: 0.75}
  - {if: [{at: 1, shape: capital}], select: NUM+CD, support: 5, precision: 0.6}
  - {select: NUM+CD, support: 74, precision: 1.0}
- scheme: [ADJ+JJ, ADJ+NNP, NOUN+NN, PROPN+NNP]
  branches:
  - if: [{at: 0, shape: plain}]
    then:
    - {if: [{at: 0, suffix: d}], select: ADV+RB, support: 3, precision: 0.6667}
    - {select: ADJ+JJ, support: 46, precision: 1.0}
  - {if: [{at: 0, form: legal}], select: ADJ+JJ, support: 7, precision: 0.8571}
  - {if: [{at: 1, habit: [mostly, always]}], select: PROPN+NNP, support: 6, precision: 0.6667}
  - if: [{at: -1, suffix: y}]
    then:
    - {if: [{at: -1, form: attorney}], select: ADJ+NNP, support: 3, precision: 1.0}
    - {select: PROPN+NNP, support: 3, precision: 1.0}
  - {select: ADJ+NNP, support: 12, precision: 0.9167}
- scheme: [NOUN+NN, NOUN+NNS, PROPN+NNP]
  branches:
  - {if: [{at: 0, shape: capital}], select: PROPN+NNP, support: 8, precision: 0.625}
  - {if: [{at: 0, form: politics}], select: NOUN+NNS, support: 4, precision: 1.0}
  - {if: [{at: 0, suffix: sh}], select: NOUN+NNS, support: 3, precision: 1.0}
  - {select: NOUN+NN, support: 61, precision: 0.8525}
- scheme: [NOUN+NN, NUM+CD]
  branches:
  - {if: [{at: 0, habit: [mostly, always]}], select: NUM+CD, support: 57, precision: 1.0}
  - {if: [{at: 0, shape: capital}], select: PROPN+NNP, support: 5, precision: 1.0}
  - {if: [{at: -2, edge: true}], select: PROPN+NNP, support: 3, precision: 0.3333}
  - {if: [{at: 0, usual: NOUN+NN}], select: NOUN+NN, support: 3, precision: 1.0}
  - {select: NUM+CD, support: 8, precision: 0.875}
- scheme: [ADV+RB, ADV+WRB]
  branches:
  - {select: ADV+RB, support: 76, precision: 1.0}
- scheme: [ADV+RB, INTJ+UH]
  branches:
  - if: [{at: -1, shape: plain}]
    then:
    - {if: [{at: -1, lemma: be}], select: ADJ+JJ, support: 3, precision: 1.0}
    - {if: [{at: -1, suffix: ry}], select: ADJ+JJ, support: 3, precision: 0.6667}
    - {if: [{at: 2, usual: VERB}], select: INTJ+UH, support: 3, precision: 0.6667}
    - {select: ADV+RB, support: 32, precision: 1.0}
  - {select: INTJ+UH, support: 35, precision: 1.0}
- scheme: [PROPN+NNP, VERB+VB, VERB+VBP]
  branches:
  - {if: [{at: 0, shape: capital}], select: PROPN+NNP, support: 58, precision: 1.0}
  - if: [{at: -1, shape: plain}]
    then:
    - {if: [{at: 1, habit: [mostly, always]}], select: VERB+VB, support: 8, precision: 0.75}
    - {select: NOUN+NN, support: 4, precision: 1.0}
  - {select: PROPN+NNP, support: 5, precision: 1.0}
- scheme: [NOUN+NN, PROPN+NNP, X+GW]
  branches:
  - if: [{at: 0, shape: plain}]
    then:
    - {if: [{at: -1, usual: PUNCT}], select: NOUN+NN, support: 3, precision: 0.3333}
    - {select: NOUN+NN, support: 43, precision: 0.9767}
  - {select: PROPN+NNP, support: 26, precision: 0.7692}
- scheme: [ADJ+JJ, NOUN+NN, VERB+VBD, VERB+VBN]
  branches:
  - {if: [{at: -1, all: {tag: PRON+PRP}}], select: VERB+VBD, support: 24, precision: 1.0}
  - {if: [{at: -1, lemma: have}], select: VERB+VBN, support: 9, precision: 1.0}
  - {if: [{at: 1, usual: ADP}], select: VERB+VBN, support: 7, precision: 0.8571}
  - {if: [{at: -1, habit: [mostly, always]}], select: VERB+VBD, support: 18, precision: 0.6667}
  - {if: [{at: 0, habit: [often, mostly, always]}], select: ADJ+JJ, support: 4, precision: 0.75}
  - {select: VERB+VBD, support: 6, precision: 0.8333}
- scheme: [ADP+IN, NOUN+NN, PROPN+NNP]
  branches:
  - if: [{at: 0, class: preposition}]
    then:
    - {if: [{at: 1, suffix: nt}], select: NOUN+NN, support: 10, precision: 0.9}
    - {select: ADP+IN, support: 40, precision: 1.0}
  - {if: [{at: 0, shape: plain}], select: NOUN+NN, support: 7, precision: 0.5714}
  - {select: PROPN+NNP, support: 11, precision: 0.7273}
- scheme: [PUNCT+NFP]
  branches:
  - {if: [{at: 0, suffix: '*'}], select: PUNCT+NFP, support: 58, precision: 1.0}
  - {if: [{at: 0, form: _}], select: PUNCT+NFP, support: 5, precision: 1.0}
  - {select: SYM+SYM, support: 4, precision: 0.75}
- scheme: [ADJ+JJ, ADV+RB, VERB+VB, VERB+VBP]
  branches:
  - if: [{at: 0, lemma: forward}]
    then:
    - {if: [{at: -1, usual: VERB}], select: ADV+RB, support: 17, precision: 1.0}
    - {if: [{at: 0, habit: [often, mostly, always]}], select: VERB+VB, support: 17, precision: 0.7647}
    - {select: ADV+RB, support: 6, precision: 0.8333}
  - if: [{at: -1, habit: [mostly, always]}]
    then:
    - {if: [{at: 1, tag: NOUN+NN}], select: VERB+VB, support: 4, precision: 0.5}
    - {select: ADJ+JJ, support: 14, precision: 1.0}
  - {if: [{at: 1, shape: plain}], select: ADJ+JJ, support: 3, precision: 1.0}
  - {select: INTJ+UH, support: 3, precision: 0.6667}
- scheme: [ADJ+JJR, ADV+RB, ADV+RBR]
  branches:
  - {if: [{at: -1, all: {tag: DET+DT}}], select: ADJ+JJR, support: 4, precision: 0.5}
  - {if: [{at: -1, usual: ADP+IN}], select: ADJ+JJR, support: 3, precision: 0.6667}
  - {select: ADV+RBR, support: 53, precision: 1.0}
- scheme: [AUX+VBP, NOUN+NN, NOUN+NNS, NUM+CD, PROPN+NNP]
  branches:
  - {if: [{at: -1, shape: number}], select: NUM+CD, support: 35, precision: 1.0}
  - {if: [{at: -1, tag: PRON+PRP}], select: AUX+VBP, support: 12, precision: 1.0}
  - {select: NOUN+NN, support: 12, precision: 1.0}
- scheme: [ADJ+JJ, INTJ+UH]
  branches:
  - {if: [{at: 1, tag: 'PUNCT+,'}], select: INTJ+UH, support: 10, precision: 1.0}
  - {if: [{at: -1, usual: VERB+VBD}], select: ADV+RB, support: 3, precision: 1.0}
  - {if: [{at: -1, shape: plain}], select: ADJ+JJ, support: 22, precision: 0.9545}
  - {if: [{at: 0, suffix: ry}], select: ADJ+JJ, support: 18, precision: 0.8333}
  - {select: INTJ+UH, support: 5, precision: 0.8}
- scheme: [ADV+RB, CCONJ+CC]
  branches:
  - {if: [{at: -1, shape: plain}], select: ADV+RB, support: 41, precision: 0.878}
  - {if: [{at: 1, tag: PUNCT+.}], select: ADV+RB, support: 3, precision: 1.0}
  - {select: CCONJ+CC, support: 13, precision: 0.9231}
- scheme: [ADJ+JJ, NOUN+NN, PROPN+NNP, VERB+VB, VERB+VBP]
  branches:
  - {if: [{at: 1, form: works}], select: PROPN+NNP, support: 6, precision: 1.0}
  - {if: [{at: 1, usual: ADP}], select: NOUN+NN, support: 14, precision: 0.9286}
  - {if: [{at: -2, edge: true}], select: ADJ+JJ, support: 3, precision: 1.0}
  - {if: [{at: -1, usual: AUX}], select: ADJ+JJ, support: 3, precision: 0.6667}
  - {select: NOUN+NN, support: 30, precision: 0.8}
- scheme: [NOUN+NN, VERB+VB, VERB+VBP, X+GW]
  branches:
  - {if: [{at: -1, suffix: o}], select: VERB+VB, support: 6, precision: 0.6667}
  - {if: [{at: -2, edge: true}], select: VERB+VBP, support: 4, precision: 0.5}
  - {select: NOUN+NN, support: 46, precision: 0.9783}
- scheme: [ADJ+JJ, ADV+RB, NOUN+NN, VERB+VB, VERB+VBP]
  branches:
  - if: [{at: 0, habit: [often, mostly, always]}]
    then:
    - {if: [{at: 1, usual: NOUN}], select: ADJ+JJ, support: 9, precision: 1.0}
    - if: [{at: 1, habit: [mostly, always]}]
      then:
      - {if: [{at: -1, form: they}], select: VERB+VBP, support: 3, precision: 1.0}
      - {select: NOUN+NN, support: 11, precision: 0.4545}
    - {select: ADJ+JJ, support: 7, precision: 0.7143}
  - {select: ADJ+JJ, support: 24, precision: 0.8333}
- scheme: [AUX+MD, AUX+VBD]
  branches:
  - {if: [{at: 1, tag: VERB+VBN}], select: AUX+VBD, support: 11, precision: 0.9091}
  - {select: AUX+MD, support: 42, precision: 0.9762}
- scheme: [NOUN+NN, NOUN+NNS, PROPN+NNP, VERB+VB, VERB+VBP]
  branches:
  - {if: [{at: 1, usual: NOUN}], select: NOUN+NN, support: 9, precision: 0.7778}
  - {if: [{at: -1, tag: NOUN+NN}], select: NOUN+NN, support: 17, precision: 0.9412}
  - {if: [{at: 0, suffix: aff}], select: NOUN+NN, support: 13, precision: 0.7692}
  - {if: [{at: 0, habit: [often, mostly, always]}], select: NOUN+NNS, support: 9, precision: 1.0}
  - {select: NOUN+NN, support: 4, precision: 0.75}
- scheme: [ADV+RB, CCONJ+CC, DET+DT]
  branches:
  - {if: [{at: 1, usual: PUNCT+.}], select: ADV+RB, support: 6, precision: 1.0}
  - {if: [{at: 1, lemma: of}], select: DET+DT, support: 4, precision: 1.0}
  - {if: [{at: -1, habit: always}], select: ADV+RB, support: 7, precision: 0.5714}
  - {select: CCONJ+CC, support: 34, precision: 0.8235}
- scheme: [NOUN+NNS, PROPN+NNP]
  branches:
  - {if: [{at: -1, shape: capital}], select: PROPN+NNP, support: 4, precision: 0.75}
  - {if: [{at: 1, tag: PROPN+NNP}], select: PROPN+NNP, support: 4, precision: 1.0}
  - {if: [{at: 0, form: falls}], select: NOUN+NN, support: 4, precision: 0.5}
  - {select: NOUN+NNS, support: 39, precision: 1.0}
- scheme: [NUM+CD, X+NN]
  branches:
  - {select: NUM+CD, support: 50, precision: 1.0}
- scheme: [NOUN+NN, VERB+VBN]
  branches:
  - {if: [{at: -1, lemma: the}], select: NOUN+NN, support: 24, precision: 1.0}
  - {select: VERB+VBN, support: 26, precision: 1.0}
- scheme: [NUM+CD, NUM+NNP]
  branches:
  - {if: [{at: 1, lemma: commission}], select: NUM+NNP, support: 3, precision: 1.0}
  - {select: NUM+CD, support: 44, precision: 1.0}
- scheme: [ADV+RB, DET+PDT]
  branches:
  - {if: [{at: 1, usual: DET}], select: DET+PDT, support: 15, precision: 1.0}
  - {select: ADV+RB, support: 31, precision: 1.0}
- scheme: [NOUN+NN, VERB+VB, VERB+VBP, X+RB]
  branches:
  - {select: NOUN+NN, support: 46, precision: 0.9783}
- scheme: [PROPN+NNP, PROPN+NNPS]
  branches:
  - if: [{at: 0, lemma: philippines}]
    then:
    - {if: [{at: 0, usual: PROPN+NNPS}], select: PROPN+NNP, support: 3, precision: 1.0}
    - {select: PROPN+NNPS, support: 5, precision: 1.0}
  - {if: [{at: -1, suffix: er}], select: NOUN+NN, support: 3, precision: 0.6667}
  - {select: PROPN+NNP, support: 30, precision: 0.9667}
- scheme: [ADJ+JJ, ADJ+NNP, ADV+RB, NOUN+NN, PROPN+NNP]
  branches:
  - {if: [{at: 0, form: north}], select: PROPN+NNP, support: 8, precision: 0.875}
  - if: [{at: 0, habit: [often, mostly, always]}]
    then:
    - {if: [{at: -1, habit: always}], select: ADJ+JJ, support: 4, precision: 0.75}
    - {select: ADV+RB, support: 5, precision: 0.8}
  - {if: [{at: 0, shape: plain}], select: ADJ+JJ, support: 20, precision: 0.95}
  - {select: ADJ+NNP, support: 3, precision: 1.0}
- scheme: [PUNCT+-LRB-, PUNCT+NFP]
  branches:
  - {select: PUNCT+-LRB-, support: 40, precision: 1.0}
- scheme: [ADJ+JJ, ADV+RB, ADV+RBR, VERB+VB, VERB+VBP]
  branches:
  - {if: [{at: 1, usual: NOUN}], select: ADJ+JJ, support: 11, precision: 1.0}
  - {if: [{at: 2, usual: NOUN}], select: VERB+VB, support: 6, precision: 0.6667}
  - {select: ADV+RB, support: 22, precision: 0.6364}
- scheme: [NOUN+NN, VERB+VB, VERB+VBP, X+NN]
  branches:
  - {if: [{at: -1, usual: PART}], select: VERB+VB, support: 4, precision: 1.0}
  - {if: [{at: -1, tag: AUX+MD}], select: VERB+VB, support: 3, precision: 1.0}
  - {select: NOUN+NN, support: 31, precision: 0.8387}
- scheme: [ADJ+JJ, ADP+IN, ADV+RB, NOUN+NN]
  branches:
  - if: [{at: -1, usual: DET+DT}]
    then:
    - {if: [{at: 1, tag: NOUN+NN}], select: ADJ+JJ, support: 5, precision: 0.4}
    - {select: NOUN+NN, support: 5, precision: 0.8}
  - {if: [{at: 1, usual: PUNCT}], select: ADV+RB, support: 11, precision: 1.0}
  - {select: ADP+IN, support: 17, precision: 0.8235}
- scheme: [ADJ+JJ, ADP+IN, NOUN+NN]
  branches:
  - if: [{at: -2, form: in}]
    then:
    - {if: [{at: 0, habit: [often, mostly, always]}], select: NOUN+NN, support: 7, precision: 1.0}
    - {select: ADJ+JJ, support: 4, precision: 0.75}
  - {if: [{at: -1, habit: always}], select: ADJ+JJ, support: 13, precision: 1.0}
  - {if: [{at: -1, usual: DET+DT}], select: ADJ+JJ, support: 4, precision: 1.0}
  - {select: ADP+IN, support: 8, precision: 0.75}
- scheme: [NOUN+NN, NOUN+NNS, VERB+VB, VERB+VBP]
  branches:
  - {if: [{at: 0, shape: plain}], select: NOUN+NN, support: 24, precision: 0.7917}
  - {select: PROPN+NNP, support: 8, precision: 0.625}
- scheme: [PROPN+NNP, VERB+VBD, VERB+VBN]
  branches:
  - {if: [{at: -2, usual: AUX}], select: VERB+VBN, support: 6, precision: 1.0}
  - {if: [{at: -1, lemma: have}], select: VERB+VBN, support: 3, precision: 1.0}
  - {select: VERB+VBD, support: 21, precision: 0.8095}
- scheme: [ADP+IN, NOUN+NN, PROPN+NNP, VERB+VB, VERB+VBP]
  branches:
  - {if: [{at: -1, lemma: to}], select: VERB+VB, support: 4, precision: 1.0}
  - {if: [{at: -1, suffix: y}], select: PROPN+NNP, support: 3, precision: 0.6667}
  - {select: NOUN+NN, support: 23, precision: 0.8696}
- scheme: [NOUN+NN, PROPN+NNP, VERB+VB]
  branches:
  - {if: [{at: 0, shape: capital}], select: PROPN+NNP, support: 9, precision: 0.6667}
  - {if: [{at: 0, suffix: ell}], select: NOUN+NN, support: 4, precision: 0.5}
  - {select: NOUN+NN, support: 17, precision: 1.0}
- scheme: [SYM+NFP]
  branches:
  - {select: SYM+NFP, support: 29, precision: 1.0}
- scheme: [PUNCT+-RRB-, PUNCT+NFP]
  branches:
  - {select: PUNCT+-RRB-, support: 29, precision: 1.0}
- scheme: [ADJ+JJ, ADP+IN, ADV+RB, VERB+VB, VERB+VBP]
  branches:
  - {if: [{at: 1, usual: NOUN}], select: ADJ+JJ, support: 4, precision: 1.0}
  - {if: [{at: -1, suffix: re}], select: ADV+RB, support: 6, precision: 0.6667}
  - {select: ADP+IN, support: 18, precision: 1.0}
- scheme: [ADJ+JJ, ADV+GW, ADV+RB, DET+PDT, NOUN+NN, PROPN+NNP]
  branches:
  - {if: [{at: 1, class: article}], select: DET+PDT, support: 7, precision: 1.0}
  - {if: [{at: 1, usual: NOUN}], select: ADJ+JJ, support: 6, precision: 0.6667}
  - {if: [{at: 1, habit: [mostly, always]}], select: NOUN+NN, support: 12, precision: 1.0}
  - {select: ADV+RB, support: 3, precision: 0.6667}
- scheme: [ADJ+JJ, NOUN+NN, VERB+VBG]
  branches:
  - if: [{at: 0, habit: [often, mostly, always]}]
    then:
    - {if: [{at: -1, usual: PRON+PRP$}], select: NOUN+NN, support: 8, precision: 1.0}
    - {if: [{at: -1, usual: ADJ}], select: NOUN+NN, support: 4, precision: 1.0}
    - {select: ADJ+JJ, support: 7, precision: 0.4286}
  - {select: VERB+VBG, support: 8, precision: 0.75}
- scheme: [ADV+RB, VERB+VBG]
  branches:
  - {select: VERB+VBG, support: 27, precision: 1.0}
- scheme: [ADJ+JJ, ADJ+NNP, ADV+RB, VERB+VB, VERB+VBP]
  branches:
  - {if: [{at: 1, habit: always}], select: ADJ+JJ, support: 10, precision: 0.6}
  - {select: ADJ+JJ, support: 15, precision: 1.0}
- scheme: [ADP+IN, X+GW]
  branches:
  - {select: ADP+IN, support: 25, precision: 0.96}
- scheme: [ADJ+JJ, ADV+RB, INTJ+UH, VERB+VB, VERB+VBP]
  branches:
  - {if: [{at: -1, lemma: be}], select: ADJ+JJ, support: 11, precision: 1.0}
  - {if: [{at: -2, usual: AUX}], select: ADV+RB, support: 3, precision: 1.0}
  - {select: ADJ+JJ, support: 11, precision: 0.8182}
- scheme: [NUM+CD, NUM+LS, NUM+NNP]
  branches:
  - {if: [{at: -1, edge: true}], select: NUM+LS, support: 3, precision: 0.6667}
  - {select: NUM+CD, support: 21, precision: 1.0}
- scheme: [PUNCT+'']
  branches:
  - {if: [{at: -2, edge: true}], select: PUNCT+``, support: 3, precision: 1.0}
  - {select: PUNCT+'', support: 21, precision: 0.9048}
- scheme: [ADJ+JJ, ADV+RB, PROPN+NNP]
  branches:
  - {if: [{at: -1, class: degree}], select: ADV+RB, support: 3, precision: 1.0}
  - {select: ADJ+JJ, support: 20, precision: 0.9}
- scheme: [VERB+VBD, VERB+VBN, X+VBD]
  branches:
  - {if: [{at: -1, usual: PRON}], select: VERB+VBD, support: 8, precision: 1.0}
  - {if: [{at: -1, shape: plain}], select: VERB+VBN, support: 12, precision: 1.0}
  - {select: VERB+VBD, support: 3, precision: 0.6667}
- scheme: [ADJ+JJ, NOUN+NN, VERB+VB, VERB+VBP, X+IN]
  branches:
  - {select: NOUN+NN, support: 23, precision: 0.9565}
- scheme: [ADP+RP, ADV+RB, X+RB]
  branches:
  - {select: ADV+RB, support: 22, precision: 0.9545}
- scheme: [ADP+IN, NOUN+NN, VERB+VB, VERB+VBP]
  branches:
  - {select: NOUN+NN, support: 21, precision: 1.0}
- scheme: [ADV+RB, NOUN+NN, VERB+VB, VERB+VBP]
  branches:
  - {if: [{at: 0, lemma: gain}], select: VERB+VB, support: 5, precision: 1.0}
  - {if: [{at: -1, class: subject}], select: VERB+VBP, support: 3, precision: 1.0}
  - {select: NOUN+NN, support: 13, precision: 0.8462}
- scheme: [NOUN+NNS, PROPN+NNP, PROPN+NNPS]
  branches:
  - {select: NOUN+NNS, support: 20, precision: 0.9}
- scheme: [ADJ+JJ, NOUN+GW, NOUN+NN, VERB+VB, VERB+VBP]
  branches:
  - {if: [{at: -1, usual: PRON+PRP}], select: VERB+VBP, support: 11, precision: 0.9091}
  - {select: VERB+VB, support: 9, precision: 1.0}
- scheme: [NOUN+NN, PROPN+NNP, VERB+VBN]
  branches:
  - {if: [{at: -1, suffix: e}], select: NOUN+NN, support: 10, precision: 0.9}
  - {select: PROPN+NNP, support: 10, precision: 0.8}
- scheme: [NOUN+NN, PRON+PRP, VERB+VB, VERB+VBP]
  branches:
  - {select: PRON+PRP, support: 20, precision: 0.9}
- scheme: [NOUN+NN, SCONJ+IN, VERB+VB, VERB+VBP]
  branches:
  - {if: [{at: 1, all: {tag: PRON+PRP}}], select: SCONJ+IN, support: 6, precision: 1.0}
  - {if: [{at: -1, habit: always}], select: VERB+VB, support: 7, precision: 0.8571}
  - {select: NOUN+NN, support: 7, precision: 0.7143}
- scheme: [ADP+IN, NOUN+NN]
  branches:
  - if: [{at: 0, suffix: r}]
    then:
    - {if: [{at: 0, shape: capital}], select: PROPN+NNP, support: 8, precision: 0.75}
    - {select: ADP+IN, support: 7, precision: 1.0}
  - {select: NOUN+NN, support: 4, precision: 1.0}
- scheme: [PROPN+NNP, X+FW]
  branches:
  - {if: [{at: 1, shape: plain}], select: X+FW, support: 3, precision: 0.6667}
  - {select: PROPN+NNP, support: 16, precision: 0.9375}
- scheme: [ADJ+JJ, NOUN+NN, NUM+CD, NUM+LS, PROPN+NNP]
  branches:
  - {if: [{at: 1, lemma: )}], select: NUM+LS, support: 6, precision: 0.8333}
  - {if: [{at: 1, known: false}], select: PROPN+NNP, support: 3, precision: 1.0}
  - {select: NOUN+NN, support: 10, precision: 0.9}
- scheme: [ADV+RB, PROPN+NNP]
  branches:
  - {select: ADV+RB, support: 19, precision: 1.0}
- scheme: [ADJ+JJ, ADP+IN, NOUN+NN, PROPN+NNP]
  branches:
  - {select: ADJ+JJ, support: 19, precision: 0.9474}
- scheme: [ADV+RB, VERB+VB, VERB+VBP]
  branches:
  - {if: [{at: -1, usual: VERB}], select: ADV+RB, support: 10, precision: 1.0}
  - {select: ADJ+JJ, support: 9, precision: 0.5556}
- scheme: [NOUN+FW, NOUN+NN]
  branches:
  - {select: NOUN+FW, support: 19, precision: 1.0}
- scheme: [VERB+VBD, VERB+VBN, X+JJ]
  branches:
  - {if: [{at: -1, usual: PRON}], select: VERB+VBD, support: 9, precision: 1.0}
  - {select: VERB+VBN, support: 10, precision: 0.6}
- scheme: [ADJ+JJ, PROPN+NNP, VERB+VB, VERB+VBD, VERB+VBP]
  branches:
  - {if: [{at: 0, shape: capital}], select: PROPN+NNP, support: 12, precision: 0.9167}
  - {select: VERB+VB, support: 7, precision: 0.7143}
- scheme: [AUX+VBP, NOUN+NN, NUM+CD, PROPN+NNP]
  branches:
  - {if: [{at: -2, all: {tag: SYM+$}}], select: NUM+CD, support: 7, precision: 1.0}
  - {if: [{at: -1, tag: PRON+PRP}], select: AUX+VBP, support: 5, precision: 1.0}
  - {select: NOUN+NN, support: 6, precision: 0.5}
- scheme: [NOUN+NN, PROPN+NNP, VERB+VB, VERB+VBP, X+GW]
  branches:
  - {select: NOUN+NN, support: 18, precision: 1.0}
- scheme: [NOUN+NN, VERB+VBG, X+GW]
  branches:
  - {select: NOUN+NN, support: 18, precision: 0.9444}
- scheme: [AUX+VBP, PROPN+NNP, X+GW]
  branches:
  - {if: [{at: 0, shape: capital}], select: PROPN+NNP, support: 3, precision: 0.6667}
  - {select: AUX+VBP, support: 15, precision: 0.9333}
- scheme: [NOUN+NN, VERB+VB, VERB+VBP, VERB+VBZ]
  branches:
  - {if: [{at: 1, usual: PUNCT}], select: NOUN+NN, support: 3, precision: 0.6667}
  - {select: VERB+VB, support: 15, precision: 0.8}
- scheme: [NOUN+NN, X+PRP]
  branches:
  - {if: [{at: -1, all: {tag: PRON+PRP$}}], select: X+PRP, support: 3, precision: 1.0}
  - {select: NOUN+NN, support: 14, precision: 1.0}
- scheme: [ADP+IN, AUX+VBP, X+GW]
  branches:
  - {if: [{at: -1, usual: PRON+PRP}], select: AUX+VBP, support: 4, precision: 1.0}
  - {select: ADP+IN, support: 13, precision: 0.9231}
- scheme: [NOUN+NN, PROPN+NNP, SYM+SYM]
  branches:
  - if: [{at: 1, usual: PUNCT}]
    then:
    - {if: [{at: 0, shape: capital}], select: PROPN+NNP, support: 5, precision: 0.8}
    - {select: NOUN+NN, support: 4, precision: 1.0}
  - {select: SYM+SYM, support: 8, precision: 0.875}
- scheme: [ADJ+JJ, VERB+VB]
  branches:
  - {select: ADJ+JJ, support: 16, precision: 0.9375}
- scheme: [VERB+VBD, VERB+VBG, VERB+VBN]
  branches:
  - {if: [{at: -1, habit: [mostly, always]}], select: VERB+VBD, support: 12, precision: 0.8333}
  - {select: VERB+VBN, support: 4, precision: 1.0}
- scheme: [CCONJ+CC, PUNCT+NFP, SYM+SYM]
  branches:
  - {select: SYM+SYM, support: 16, precision: 1.0}
- scheme: [NOUN+GW, NOUN+NN, PROPN+NNP, VERB+VB, VERB+VBP]
  branches:
  - {if: [{at: -2, usual: DET+DT}], select: PROPN+NNP, support: 5, precision: 1.0}
  - {select: NOUN+NN, support: 11, precision: 1.0}
- scheme: [ADJ+JJ, PROPN+NNP, VERB+VBD, VERB+VBN]
  branches:
  - {if: [{at: 1, usual: NOUN+NN}], select: ADJ+JJ, support: 7, precision: 1.0}
  - {if: [{at: 0, habit: [often, mostly, always]}], select: VERB+VBN, support: 5, precision: 1.0}
  - {select: ADJ+JJ, support: 3, precision: 1.0}
- scheme: [ADP+RP, ADV+RB, NOUN+NN]
  branches:
  - {select: NOUN+NN, support: 15, precision: 0.9333}
- scheme: [NOUN+NN, VERB+VB, VERB+VBG]
  branches:
  - {select: VERB+VBG, support: 15, precision: 0.8}
- scheme: [NOUN+NN, NOUN+NNS, PROPN+NNPS, X+GW]
  branches:
  - {select: NOUN+NNS, support: 14, precision: 1.0}
- scheme: [ADP+IN, SCONJ+IN, VERB+VB, VERB+VBD, VERB+VBP]
  branches:
  - {select: VERB+VB, support: 14, precision: 0.8571}
- scheme: [AUX+VBZ, PART+POS, X+AFX]
  branches:
  - {if: [{at: -1, suffix: t}], select: PRON+PRP, support: 6, precision: 0.6667}
  - {if: [{at: -1, lemma: (}], select: X+AFX, support: 3, precision: 1.0}
  - {select: PART+POS, support: 4, precision: 1.0}
- scheme: [ADJ+JJ, ADJ+NNP, AUX+MD]
  branches:
  - {select: ADJ+JJ, support: 13, precision: 1.0}
- scheme: [NOUN+GW, NOUN+NN, VERB+VB, VERB+VBP]
  branches:
  - {if: [{at: 1, usual: PRON}], select: VERB+VB, support: 8, precision: 0.75}
  - {select: NOUN+NN, support: 5, precision: 0.6}
- scheme: [ADJ+JJ, ADJ+NNP, NOUN+NN, VERB+VB, VERB+VBP]
  branches:
  - {select: ADJ+JJ, support: 13, precision: 1.0}
- scheme: [ADV+RB, CCONJ+CC, NOUN+NN, PROPN+NNP]
  branches:
  - {if: [{at: -2, usual: AUX}], select: NOUN+NN, support: 3, precision: 0.6667}
  - {select: CCONJ+CC, support: 10, precision: 1.0}
- scheme: [NOUN+NN, X+NN]
  branches:
  - {select: NOUN+NN, support: 13, precision: 1.0}
- scheme: [ADJ+JJ, ADJ+NNP, ADV+RB, INTJ+UH, VERB+VB, VERB+VBP]
  branches:
  - {select: ADJ+JJ, support: 13, precision: 0.9231}
- scheme: [NOUN+NNS, VERB+VBZ, X+GW]
  branches:
  - {select: NOUN+NNS, support: 13, precision: 0.9231}
- scheme: [ADJ+JJ, VERB+VB, VERB+VBD, VERB+VBN, VERB+VBP]
  branches:
  - {if: [{at: 1, habit: [mostly, always]}], select: ADJ+JJ, support: 10, precision: 0.8}
  - {select: VERB+VBN, support: 3, precision: 0.6667}
- scheme: [ADJ+JJR, VERB+VB, VERB+VBP]
  branches:
  - {select: ADJ+JJR, support: 12, precision: 0.9167}
- scheme: [NOUN+NN, VERB+VBP]
  branches:
  - {select: NOUN+NN, support: 12, precision: 0.9167}
- scheme: [ADJ+JJ, NOUN+NN, NUM+LS, PROPN+NNP]
  branches:
  - {select: NUM+CD, support: 12, precision: 0.9167}
- scheme: [ADJ+JJ, ADJ+NNP, VERB+VB, VERB+VBP]
  branches:
  - {if: [{at: 0, lemma: select}], select: VERB+VB, support: 5, precision: 0.8}
  - {select: ADJ+JJ, support: 7, precision: 0.7143}
- scheme: [VERB+VBD, VERB+VBN, X+GW]
  branches:
  - {select: VERB+VBN, support: 12, precision: 0.9167}
- scheme: [ADP+IN, ADV+RB, NOUN+NN]
  branches:
  - {select: ADV+RB, support: 12, precision: 1.0}
- scheme: [ADV+FW]
  branches:
  - {select: ADV+FW, support: 12, precision: 1.0}
- scheme: [NOUN+NN, PROPN+NNP, VERB+VB, VERB+VBG, VERB+VBP]
  branches:
  - {select: VERB+VB, support: 12, precision: 0.9167}
- scheme: [ADJ+JJ, NOUN+NNS]
  branches:
  - {select: ADJ+JJ, support: 12, precision: 0.9167}
- scheme: [ADJ+JJR, ADJ+NNP, ADV+RBR]
  branches:
  - {select: ADJ+JJR, support: 12, precision: 0.8333}
- scheme: [PART+TO]
  branches:
  - {if: [{at: -2, usual: AUX+VBP}], select: ADP+IN, support: 3, precision: 0.6667}
  - {select: PART+TO, support: 9, precision: 1.0}

# A decision tree for each ambiguity scheme.
# Written by `hybrid-tagger train`, which replaces it.
trees:
- scheme: [NOUN+NN]
  branches:
  - if: [{at: 1, tag: NOUN+NN}]
    then:
    - if: [{at: 0, habit: always}]
      then:
      - if: [{at: 0, class: loanword}]
        then:
        - {if: [{at: 0, suffix: ड}], select: NOUN+NNC, support: 16, precision: 0.875}
        - if: [{at: 1, class: loanword}]
          then:
          - {if: [{at: -1, tag: PROPN+NNP}], select: PROPN+NNPC, support: 5, precision: 1.0}
          - {select: NOUN+NNC, support: 13, precision: 0.9231}
        - {if: [{at: 1, suffix: ा}], select: PROPN+NNPC, support: 4, precision: 0.75}
        - {select: NOUN+NN, support: 58, precision: 0.8276}
      - {if: [{at: -1, tag: NUM+QC}], select: NOUN+NN, support: 265, precision: 0.9925}
      - if: [{at: -1, tag: PROPN+NNPC}]
        then:
        - if: [{at: 0, class: person}]
          then:
          - {if: [{at: 0, suffix: र}], select: NOUN+NN, support: 5, precision: 0.4}
          - {select: NOUN+NN, support: 39, precision: 1.0}
        - {if: [{at: 1, class: loanword}], select: NOUN+NNC, support: 7, precision: 0.5714}
        - {if: [{at: 1, suffix: ल}], select: PROPN+NNP, support: 4, precision: 0.5}
        - {select: NOUN+NN, support: 38, precision: 0.6579}
      - if: [{at: 1, class: loanword}]
        then:
        - {if: [{at: 1, tag: PROPN+NNPC}], select: PROPN+NNPC, support: 6, precision: 0.5}
        - {if: [{at: 0, class: abstract}], select: NOUN+NN, support: 13, precision: 0.8462}
        - {select: NOUN+NNC, support: 26, precision: 0.6154}
      - if: [{at: 1, usual: NOUN+NN}]
        then:
        - {if: [{at: 0, class: time}], select: NOUN+NN, support: 113, precision: 0.9646}
        - if: [{at: -1, morpheme: SG}]
          then:
          - {if: [{at: -1, usual: NOUN+NN}], select: NOUN+NN, support: 28, precision: 0.5357}
          - if: [{at: -1, morpheme: DIR}]
            then:
            - {if: [{at: -1, form: के}], select: NOUN+NN, support: 31, precision: 0.7419}
            - {select: NOUN+NN, support: 181, precision: 0.9392}
          - {select: NOUN+NN, support: 16, precision: 0.5625}
        - {select: NOUN+NN, support: 155, precision: 0.7355}
      - {if: [{at: 0, suffix: ु}], select: NOUN+NNC, support: 4, precision: 0.75}
      - {select: NOUN+NN, support: 329, precision: 0.9666}
    - if: [{at: 1, usual: NOUN+NN}]
      then:
      - if: [{at: -1, tag: PROPN+NNPC}]
        then:
        - {if: [{at: 1, suffix: ं}], select: NOUN+NNC, support: 15, precision: 0.5333}
        - {if: [{at: -1, tag: NUM+QC}], select: NOUN+NN, support: 7, precision: 1.0}
        - if: [{at: -2, usual: ADP}]
          then:
          - {if: [{at: 1, tag: PROPN+NNP}], select: PROPN+NNPC, support: 10, precision: 0.7}
          - {select: NOUN+NN, support: 12, precision: 0.5833}
        - {select: PROPN+NNPC, support: 50, precision: 0.68}
      - {if: [{at: 0, class: time}], select: NOUN+NN, support: 45, precision: 1.0}
      - if: [{at: 2, usual: ADP}]
        then:
        - if: [{at: 0, habit: [mostly, always]}]
          then:
          - {if: [{at: -1, class: case-marker}], select: NOUN+NNC, support: 25, precision: 0.84}
          - if: [{at: 0, class: abstract}]
            then:
            - {if: [{at: 2, form: का}], select: NOUN+NNC, support: 3, precision: 0.6667}
            - {if: [{at: 0, suffix: ता}], select: PROPN+NNP, support: 3, precision: 1.0}
            - {select: NOUN+NN, support: 20, precision: 0.95}
          - if: [{at: 1, habit: always}]
            then:
            - {if: [{at: 0, suffix: न}], select: PROPN+NNP, support: 5, precision: 0.8}
            - {select: NOUN+NN, support: 44, precision: 0.4773}
          - {if: [{at: 2, form: की}], select: PROPN+NNPC, support: 8, precision: 0.5}
          - {select: NOUN+NNC, support: 78, precision: 0.5}
        - {if: [{at: 0, suffix: ी}], select: NOUN+NN, support: 9, precision: 0.5556}
        - {select: NOUN+NNC, support: 33, precision: 0.6061}
      - {if: [{at: 1, class: person}], select: NOUN+NNC, support: 24, precision: 0.625}
      - {if: [{at: -1, morpheme: M}], select: NOUN+NN, support: 62, precision: 0.8226}
      - if: [{at: -1, habit: [mostly, always]}]
        then:
        - {if: [{at: 1, class: loanword}], select: NOUN+NNC, support: 14, precision: 0.8571}
        - {if: [{at: 0, class: nature}], select: PROPN+NNPC, support: 5, precision: 0.8}
        - {select: NOUN+NN, support: 75, precision: 0.5333}
      - {select: NOUN+NN, support: 61, precision: 0.7377}
    - if: [{at: 2, usual: ADP}]
      then:
      - {if: [{at: 0, class: loanword}], select: NOUN+NNC, support: 6, precision: 0.6667}
      - {if: [{at: 1, class: abstract}], select: NOUN+NNC, support: 5, precision: 0.6}
      - {select: NOUN+NN, support: 58, precision: 0.5517}
    - if: [{at: 1, class: person}]
      then:
      - {if: [{at: 1, usual: ADJ+JJ}], select: ADJ+JJC, support: 10, precision: 0.5}
      - {select: NOUN+NN, support: 14, precision: 0.5}
    - if: [{at: 0, habit: [mostly, always]}]
      then:
      - {if: [{at: -1, tag: PUNCT+SYM}], select: PROPN+NNPC, support: 6, precision: 0.8333}
      - {if: [{at: 1, class: place}], select: NOUN+NNC, support: 6, precision: 0.3333}
      - {if: [{at: -1, morpheme: M}], select: NOUN+NN, support: 52, precision: 0.9615}
      - {select: NOUN+NN, support: 119, precision: 0.8739}
    - {if: [{at: 1, class: act}], select: PROPN+NNPC, support: 4, precision: 1.0}
    - {select: NOUN+NN, support: 23, precision: 0.5217}
  - {if: [{at: 1, form: '-'}], select: NOUN+NNC, support: 68, precision: 0.7353}
  - if: [{at: 0, habit: always}]
    then:
    - {if: [{at: -1, usual: PROPN}], select: NOUN+NN, support: 753, precision: 0.9548}
    - if: [{at: -1, usual: NOUN}]
      then:
      - {if: [{at: 0, suffix: ं}], select: NOUN+NN, support: 736, precision: 0.9986}
      - if: [{at: -2, usual: NOUN}]
        then:
        - {if: [{at: 1, tag: PUNCT+SYM}], select: PROPN+NNP, support: 4, precision: 0.75}
        - {select: NOUN+NN, support: 88, precision: 0.8636}
      - {if: [{at: -2, usual: PROPN}], select: NOUN+NN, support: 56, precision: 0.7857}
      - {if: [{at: 1, tag: NOUN+NNC}], select: NOUN+NN, support: 7, precision: 0.7143}
      - {if: [{at: 1, tag: VERB+VM}], select: NOUN+NN, support: 284, precision: 0.9965}
      - {select: NOUN+NN, support: 512, precision: 0.9766}
    - if: [{at: 1, usual: ADJ+JJ}]
      then:
      - {if: [{at: 1, tag: ADP+PSP}], select: NOUN+NN, support: 9, precision: 0.5556}
      - {select: NOUN+NN, support: 599, precision: 0.99}
    - {if: [{at: 1, tag: VERB+VM}], select: NOUN+NN, support: 5247, precision: 0.9981}
    - {if: [{at: 0, suffix: ल}], select: NOUN+NN, support: 289, precision: 0.9723}
    - if: [{at: 2, usual: PROPN+NNPC}]
      then:
      - {if: [{at: 1, usual: ADP}], select: NOUN+NN, support: 200, precision: 0.995}
      - {select: NOUN+NN, support: 64, precision: 0.9219}
    - {select: NOUN+NN, support: 9590, precision: 0.9978}
  - if: [{at: -1, tag: PROPN+NNP}]
    then:
    - if: [{at: -1, morpheme: DIR}]
      then:
      - if: [{at: 1, usual: PROPN}]
        then:
        - {if: [{at: 1, all: {tag: PROPN+NNP}}], select: PROPN+NNP, support: 3, precision: 0.6667}
        - {select: NOUN+NN, support: 19, precision: 0.7895}
      - {if: [{at: 0, suffix: ्र}], select: NOUN+NN, support: 44, precision: 0.9773}
      - {if: [{at: 2, form: है}], select: NOUN+NN, support: 11, precision: 0.8182}
      - if: [{at: 0, habit: [mostly, always]}]
        then:
        - {if: [{at: 1, form: ने}], select: PROPN+NNP, support: 12, precision: 0.75}
        - {if: [{at: 1, form: ','}], select: PROPN+NNP, support: 7, precision: 0.8571}
        - {select: NOUN+NN, support: 355, precision: 0.8338}
      - {select: PROPN+NNP, support: 44, precision: 0.5227}
    - {select: NOUN+NN, support: 88, precision: 1.0}
  - if: [{at: 1, usual: PROPN}]
    then:
    - {if: [{at: -1, usual: NOUN+NN}], select: PROPN+NNPC, support: 19, precision: 0.4737}
    - {if: [{at: -1, usual: PUNCT+SYM}], select: PROPN+NNP, support: 6, precision: 0.3333}
    - {select: NOUN+NN, support: 167, precision: 0.9581}
  - if: [{at: 0, habit: [mostly, always]}]
    then:
    - {if: [{at: -1, lemma: का}], select: NOUN+NN, support: 1367, precision: 0.9963}
    - if: [{at: 1, tag: VERB+VM}]
      then:
      - if: [{at: 2, all: {tag: AUX+VAUX}}]
        then:
        - if: [{at: 0, class: loanword}]
          then:
          - {if: [{at: -1, suffix: ो}], select: ADJ+JJ, support: 3, precision: 0.6667}
          - {select: NOUN+NN, support: 19, precision: 0.9474}
        - {if: [{at: 2, form: लिया}], select: ADJ+JJ, support: 3, precision: 0.6667}
        - {if: [{at: 1, form: किए}], select: ADJ+JJ, support: 3, precision: 0.6667}
        - {select: NOUN+NN, support: 338, precision: 0.9882}
      - {select: NOUN+NN, support: 911, precision: 0.9879}
    - {if: [{at: -1, usual: PROPN+NNPC}], select: NOUN+NN, support: 54, precision: 0.7222}
    - {if: [{at: -1, all: {tag: PUNCT+SYM}}], select: NOUN+NN, support: 83, precision: 0.8434}
    - if: [{at: 0, suffix: ाम}]
      then:
      - {if: [{at: 2, usual: ADP+PSP}], select: PROPN+NNPC, support: 5, precision: 0.8}
      - {if: [{at: -1, suffix: ए}], select: PROPN+NNP, support: 3, precision: 0.6667}
      - {select: NOUN+NN, support: 71, precision: 1.0}
    - {if: [{at: -2, usual: ADP}], select: NOUN+NN, support: 752, precision: 0.992}
    - {if: [{at: 0, class: animal}], select: PROPN+NNP, support: 5, precision: 0.8}
    - if: [{at: -1, usual: NOUN}]
      then:
      - {if: [{at: -2, usual: PROPN}], select: NOUN+NN, support: 27, precision: 0.5926}
      - {if: [{at: 0, suffix: ल}], select: PROPN+NNP, support: 6, precision: 0.6667}
      - {select: NOUN+NN, support: 199, precision: 0.9698}
    - if: [{at: 0, suffix: ी}]
      then:
      - {if: [{at: 0, morpheme: PL}], select: PROPN+NNP, support: 17, precision: 0.5882}
      - {select: NOUN+NN, support: 84, precision: 0.9762}
    - {if: [{at: 0, morpheme: OBL}], select: NOUN+NN, support: 1372, precision: 0.9854}
    - {if: [{at: 0, class: abstract}], select: NOUN+NN, support: 14, precision: 0.5}
    - {select: NOUN+NN, support: 38, precision: 0.9737}
  - if: [{at: 0, suffix: द}]
    then:
    - {if: [{at: -1, morpheme: M}], select: NOUN+NN, support: 3, precision: 0.6667}
    - {select: PROPN+NNP, support: 11, precision: 1.0}
  - {if: [{at: -1, usual: NOUN}], select: NOUN+NN, support: 50, precision: 0.68}
  - if: [{at: -1, lemma: ','}]
    then:
    - {if: [{at: 2, usual: NOUN+NN}], select: NOUN+NN, support: 9, precision: 1.0}
    - {select: PROPN+NNP, support: 9, precision: 0.5556}
  - {if: [{at: 0, suffix: ु}], select: PROPN+NNP, support: 6, precision: 0.8333}
  - {select: NOUN+NN, support: 409, precision: 0.9535}
- scheme: [ADP+PSP]
  branches:
  - if: [{at: 1, form: पद}]
    then:
    - {if: [{at: -1, class: abstract}], select: PROPN+NNPC, support: 13, precision: 0.6923}
    - {select: ADP+PSP, support: 20, precision: 1.0}
  - if: [{at: 1, morpheme: '3'}]
    then:
    - {if: [{at: 2, usual: PROPN}], select: PROPN+NNPC, support: 12, precision: 0.8333}
    - {select: ADP+PSP, support: 116, precision: 0.9914}
  - {if: [{at: 1, usual: PROPN}], select: ADP+PSP, support: 1000, precision: 0.987}
  - if: [{at: 2, usual: PUNCT+SYM}]
    then:
    - {if: [{at: 1, suffix: ल}], select: NOUN+NNC, support: 4, precision: 0.75}
    - {select: ADP+PSP, support: 239, precision: 0.9958}
  - if: [{at: 1, morpheme: M}]
    then:
    - {if: [{at: -2, form: ''''}], select: PROPN+NNPC, support: 3, precision: 0.6667}
    - {select: ADP+PSP, support: 768, precision: 0.9961}
  - {select: ADP+PSP, support: 14592, precision: 0.9998}
- scheme: [PROPN+NNP, PROPN+NNPC]
  branches:
  - if: [{at: 1, tag: PROPN+NNP}]
    then:
    - if: [{at: 1, usual: PROPN}]
      then:
      - if: [{at: 1, class: place-name}]
        then:
        - {if: [{at: 0, usual: PROPN+NNP}], select: PROPN+NNP, support: 44, precision: 0.9773}
        - {if: [{at: 0, class: given-name}], select: PROPN+NNP, support: 7, precision: 1.0}
        - {if: [{at: 0, form: जम्मू}], select: PROPN+NNPC, support: 25, precision: 0.64}
        - {select: PROPN+NNPC, support: 47, precision: 0.9787}
      - if: [{at: 0, usual: PROPN+NNP}]
        then:
        - if: [{at: 0, habit: [mostly, always]}]
          then:
          - {if: [{at: 0, class: organisation}], select: PROPN+NNP, support: 15, precision: 0.8667}
          - {if: [{at: -1, class: given-name}], select: PROPN+NNP, support: 9, precision: 0.8889}
          - {select: PROPN+NNPC, support: 55, precision: 0.7636}
        - {if: [{at: 1, suffix: ार}], select: PROPN+NNP, support: 10, precision: 0.9}
        - {if: [{at: 1, class: surname}], select: PROPN+NNPC, support: 138, precision: 1.0}
        - {select: PROPN+NNPC, support: 267, precision: 0.9064}
      - if: [{at: 1, form: अंबानी}]
        then:
        - {if: [{at: -1, suffix: र}], select: PROPN+NNP, support: 3, precision: 1.0}
        - {select: PROPN+NNPC, support: 8, precision: 1.0}
      - {select: PROPN+NNPC, support: 1100, precision: 0.9873}
    - if: [{at: 0, class: organisation}]
      then:
      - {if: [{at: -1, usual: PROPN}], select: PROPN+NNPC, support: 7, precision: 1.0}
      - {select: PROPN+NNP, support: 137, precision: 0.8759}
    - {if: [{at: 1, form: यात्रा}], select: PROPN+NNP, support: 25, precision: 0.96}
    - if: [{at: 0, suffix: त}]
      then:
      - {if: [{at: 1, suffix: र}], select: PROPN+NNPC, support: 64, precision: 0.9375}
      - {if: [{at: 0, suffix: रत}], select: PROPN+NNP, support: 9, precision: 0.8889}
      - {select: PROPN+NNPC, support: 10, precision: 0.9}
    - if: [{at: 0, habit: [often, mostly, always]}]
      then:
      - {if: [{at: 0, suffix: ैन}], select: NOUN+NNC, support: 3, precision: 1.0}
      - if: [{at: 1, morpheme: PL}]
        then:
        - if: [{at: 0, class: place-name}]
          then:
          - {if: [{at: 1, form: हाइकोर्ट}], select: PROPN+NNPC, support: 20, precision: 0.9}
          - {select: PROPN+NNP, support: 54, precision: 0.6296}
        - {select: PROPN+NNPC, support: 94, precision: 0.766}
      - {select: PROPN+NNP, support: 134, precision: 0.5672}
    - {select: PROPN+NNPC, support: 64, precision: 0.875}
  - if: [{at: 1, usual: ADP}]
    then:
    - if: [{at: 0, form: बंगाल}]
      then:
      - {if: [{at: -1, usual: PROPN}], select: PROPN+NNP, support: 21, precision: 1.0}
      - {select: PROPN+NNPC, support: 7, precision: 0.7143}
    - if: [{at: 0, habit: [often, mostly, always]}]
      then:
      - if: [{at: 0, lemma: कांग्रेस}]
        then:
        - {if: [{at: -1, tag: NOUN+NNC}], select: PROPN+NNP, support: 14, precision: 0.7143}
        - {select: PROPN+NNP, support: 207, precision: 0.9952}
      - {select: PROPN+NNP, support: 4044, precision: 0.9983}
    - {if: [{at: 0, suffix: त}], select: NOUN+NN, support: 6, precision: 1.0}
    - {select: PROPN+NNP, support: 233, precision: 0.9742}
  - if: [{at: 1, tag: PROPN+NNPC}]
    then:
    - if: [{at: 0, usual: PROPN+NNP}]
      then:
      - {if: [{at: 2, usual: ADP+PSP}], select: PROPN+NNP, support: 47, precision: 0.7872}
      - {if: [{at: 2, all: {tag: VERB+VM}}], select: PROPN+NNP, support: 10, precision: 0.7}
      - {select: PROPN+NNPC, support: 149, precision: 0.6242}
    - {if: [{at: 1, suffix: ी}], select: PROPN+NNP, support: 5, precision: 0.8}
    - {if: [{at: 0, suffix: र}], select: PROPN+NNP, support: 6, precision: 0.5}
    - {select: PROPN+NNPC, support: 55, precision: 1.0}
  - if: [{at: 1, usual: PUNCT}]
    then:
    - if: [{at: 0, class: month}]
      then:
      - {if: [{at: 1, form: ','}], select: PROPN+NNPC, support: 56, precision: 0.9286}
      - {select: PROPN+NNP, support: 9, precision: 0.8889}
    - if: [{at: 1, lemma: '-'}]
      then:
      - {if: [{at: 0, habit: [often, mostly, always]}], select: PROPN+NNP, support: 120, precision: 0.625}
      - {select: PROPN+NNPC, support: 52, precision: 0.6538}
    - {if: [{at: 0, suffix: ेस}], select: NOUN+NN, support: 5, precision: 0.6}
    - {select: PROPN+NNP, support: 298, precision: 0.9799}
  - if: [{at: 1, tag: NOUN+NN}]
    then:
    - if: [{at: 0, usual: PROPN+NNP}]
      then:
      - {if: [{at: 2, usual: NOUN+NN}], select: PROPN+NNP, support: 48, precision: 0.7083}
      - {if: [{at: 1, class: loanword}], select: PROPN+NNP, support: 15, precision: 0.4}
      - {if: [{at: 0, suffix: र}], select: PROPN+NNP, support: 78, precision: 0.9872}
      - {select: PROPN+NNP, support: 432, precision: 0.8796}
    - {if: [{at: 1, habit: always}], select: PROPN+NNP, support: 17, precision: 0.7059}
    - {select: PROPN+NNPC, support: 34, precision: 0.7059}
  - if: [{at: 0, morpheme: OBL}]
    then:
    - if: [{at: 0, habit: [often, mostly, always]}]
      then:
      - if: [{at: 1, usual: ADJ}]
        then:
        - {if: [{at: 2, usual: ADP+PSP}], select: PROPN+NNPC, support: 5, precision: 0.6}
        - {select: PROPN+NNP, support: 96, precision: 0.9688}
      - {select: PROPN+NNP, support: 734, precision: 0.9959}
    - {if: [{at: 2, form: कश्मीर}], select: PROPN+NNPC, support: 9, precision: 0.6667}
    - {if: [{at: 1, usual: ADJ+JJ}], select: PROPN+NNPC, support: 5, precision: 0.8}
    - {if: [{at: 0, suffix: त}], select: NOUN+NN, support: 3, precision: 0.6667}
    - {select: PROPN+NNP, support: 46, precision: 1.0}
  - {select: NOUN+NN, support: 4, precision: 1.0}
- scheme: [unknown]
  branches:
  - if: [{at: 1, tag: PROPN+NNP}]
    then:
    - if: [{at: 0, morpheme: OBL}]
      then:
      - if: [{at: -1, class: person}]
        then:
        - {if: [{at: 0, suffix: ्टर}], select: NOUN+NN, support: 3, precision: 0.6667}
        - {select: PROPN+NNPC, support: 299, precision: 0.9699}
      - if: [{at: 0, usual: ADJ+JJ}]
        then:
        - {if: [{at: 0, habit: [often, mostly, always]}], select: ADJ+JJ, support: 56, precision: 0.5179}
        - {if: [{at: -1, suffix: े}], select: NOUN+NN, support: 7, precision: 0.2857}
        - if: [{at: 1, morpheme: SG}]
          then:
          - {if: [{at: 1, suffix: ा}], select: PROPN+NNP, support: 3, precision: 0.6667}
          - {select: PROPN+NNPC, support: 32, precision: 0.5938}
        - {select: ADJ+JJ, support: 10, precision: 0.6}
      - {if: [{at: 1, class: surname}], select: PROPN+NNPC, support: 143, precision: 0.9301}
      - if: [{at: 1, morpheme: SG}]
        then:
        - if: [{at: 1, class: place}]
          then:
          - {if: [{at: 1, suffix: े}], select: PROPN+NNP, support: 20, precision: 0.95}
          - if: [{at: 1, class: loanword}]
            then:
            - {if: [{at: 1, suffix: न}], select: PROPN+NNP, support: 7, precision: 0.8571}
            - {select: PROPN+NNPC, support: 46, precision: 0.5652}
          - {if: [{at: 0, usual: PROPN+NNP}], select: PROPN+NNP, support: 47, precision: 0.4894}
          - {if: [{at: 0, morpheme: F}], select: PROPN+NNP, support: 5, precision: 0.6}
          - {if: [{at: 1, usual: PROPN+NNPC}], select: ADV+RB, support: 4, precision: 0.5}
          - {select: PROPN+NNPC, support: 38, precision: 0.7632}
        - if: [{at: -1, tag: PROPN+NNPC}]
          then:
          - {if: [{at: -1, usual: NUM+QC}], select: NOUN+NNC, support: 7, precision: 0.4286}
          - {select: PROPN+NNPC, support: 177, precision: 0.8023}
        - if: [{at: 0, usual: NOUN+NN}]
          then:
          - {if: [{at: 0, suffix: ा}], select: PROPN+NNPC, support: 30, precision: 0.7667}
          - if: [{at: 0, habit: [often, mostly, always]}]
            then:
            - {if: [{at: 0, suffix: न}], select: PROPN+NNP, support: 3, precision: 0.6667}
            - {select: NOUN+NNC, support: 34, precision: 0.4706}
          - if: [{at: -1, morpheme: M}]
            then:
            - {if: [{at: 1, tag: ADJ+JJ}], select: NOUN+NN, support: 20, precision: 0.3}
            - {select: NOUN+NNC, support: 18, precision: 0.4444}
          - if: [{at: 1, suffix: ड}]
            then:
            - {if: [{at: 1, class: loanword}], select: NOUN+NNC, support: 9, precision: 0.8889}
            - {select: PROPN+NNPC, support: 9, precision: 0.5556}
          - {if: [{at: 2, form: से}], select: NOUN+NNC, support: 9, precision: 0.4444}
          - {if: [{at: 1, habit: [mostly, always]}], select: PROPN+NNP, support: 7, precision: 0.4286}
          - if: [{at: 1, known: false}]
            then:
            - {if: [{at: -1, morpheme: F}], select: NOUN+NN, support: 8, precision: 0.5}
            - {if: [{at: 1, suffix: म}], select: NOUN+NN, support: 5, precision: 0.4}
            - {select: PROPN+NNPC, support: 62, precision: 0.6452}
          - {select: PROPN+NNPC, support: 60, precision: 0.7167}
        - if: [{at: 1, usual: NOUN}]
          then:
          - if: [{at: 1, suffix: ी}]
            then:
            - {if: [{at: 2, form: की}], select: VERB+VM, support: 3, precision: 0.6667}
            - {select: PROPN+NNPC, support: 19, precision: 0.7895}
          - if: [{at: 0, usual: PROPN+NNP}]
            then:
            - {if: [{at: -1, usual: PUNCT+SYM}], select: PROPN+NNPC, support: 20, precision: 0.85}
            - {if: [{at: 1, tag: X+UNK}], select: NOUN+NN, support: 4, precision: 0.25}
            - {if: [{at: -1, morpheme: DIR}], select: PROPN+NNPC, support: 40, precision: 0.625}
            - {if: [{at: 0, habit: [often, mostly, always]}], select: PROPN+NNP, support: 17, precision: 0.8235}
            - {select: PROPN+NNPC, support: 44, precision: 0.4091}
          - {if: [{at: 1, habit: [mostly, always]}], select: NOUN+NNC, support: 9, precision: 0.6667}
          - {select: PROPN+NNPC, support: 30, precision: 0.5667}
        - {if: [{at: 1, class: loanword}], select: PROPN+NNPC, support: 24, precision: 0.6667}
        - {if: [{at: 1, morpheme: CVB}], select: NOUN+NNC, support: 3, precision: 0.3333}
        - {select: PROPN+NNPC, support: 111, precision: 0.7477}
      - {if: [{at: 2, usual: NOUN+NN}], select: NOUN+NN, support: 30, precision: 0.3}
      - if: [{at: 1, usual: PROPN+NNPC}]
        then:
        - {if: [{at: -1, morpheme: DIR}], select: NOUN+NN, support: 21, precision: 0.5238}
        - {select: PROPN+NNPC, support: 24, precision: 0.9167}
      - if: [{at: 0, morpheme: F}]
        then:
        - {if: [{at: 1, usual: NUM}], select: PROPN+NNPC, support: 9, precision: 0.8889}
        - {if: [{at: -2, usual: NOUN}], select: NOUN+NN, support: 4, precision: 0.25}
        - {select: PROPN+NNP, support: 15, precision: 0.6}
      - {if: [{at: 1, shape: number}], select: PROPN+NNP, support: 20, precision: 0.6}
      - {if: [{at: -1, class: case-marker}], select: PROPN+NNPC, support: 9, precision: 0.4444}
      - {if: [{at: -1, class: relation}], select: PROPN+NNP, support: 4, precision: 1.0}
      - {select: PROPN+NNPC, support: 92, precision: 0.6957}
    - {if: [{at: 0, suffix: n}], select: PUNCT+SYM, support: 41, precision: 1.0}
    - {if: [{at: 0, habit: [often, mostly, always]}], select: PUNCT+SYM, support: 13, precision: 0.9231}
    - {if: [{at: 0, usual: PROPN+NNPC}], select: PROPN+NNPC, support: 9, precision: 1.0}
    - {if: [{at: 2, usual: PROPN+NNPC}], select: PROPN+NNPC, support: 3, precision: 0.6667}
    - {if: [{at: 1, habit: [mostly, always]}], select: PROPN+NNP, support: 5, precision: 0.8}
    - {select: NUM+QC, support: 13, precision: 0.8462}
  - if: [{at: 0, morpheme: OBL}]
    then:
    - if: [{at: 1, usual: ADP+PSP}]
      then:
      - if: [{at: 0, usual: NOUN+NN}]
        then:
        - if: [{at: 0, habit: [often, mostly, always]}]
          then:
          - {if: [{at: 0, habit: always}], select: NOUN+NN, support: 131, precision: 0.9924}
          - {if: [{at: 0, suffix: ाद}], select: NOUN+NN, support: 6, precision: 0.6667}
          - {if: [{at: 2, form: कहा}], select: PROPN+NNP, support: 4, precision: 1.0}
          - {select: NOUN+NN, support: 196, precision: 0.8469}
        - {if: [{at: 1, lemma: ने}], select: PROPN+NNP, support: 169, precision: 0.9527}
        - {if: [{at: -1, lemma: का}], select: NOUN+NN, support: 53, precision: 0.9057}
        - if: [{at: -1, usual: PROPN}]
          then:
          - {if: [{at: -2, all: {tag: ADP+PSP}}], select: NOUN+NN, support: 19, precision: 0.6316}
          - {select: PROPN+NNP, support: 104, precision: 0.8269}
        - {if: [{at: 0, suffix: ाद}], select: PROPN+NNP, support: 11, precision: 1.0}
        - {if: [{at: 0, lemma: जनमेजय}], select: PROPN+NNP, support: 10, precision: 1.0}
        - if: [{at: -1, habit: [often, mostly, always]}]
          then:
          - {if: [{at: 0, suffix: ा}], select: PROPN+NNP, support: 64, precision: 0.6562}
          - {select: NOUN+NN, support: 362, precision: 0.6519}
        - {select: PROPN+NNP, support: 115, precision: 0.6}
      - if: [{at: 0, morpheme: '3'}]
        then:
        - if: [{at: 0, morpheme: DIR}]
          then:
          - {if: [{at: 0, morpheme: INF}], select: VERB+VM, support: 18, precision: 0.8889}
          - {select: NOUN+NN, support: 5, precision: 0.8}
        - {select: PROPN+NNP, support: 3, precision: 1.0}
      - {if: [{at: 1, suffix: ने}], select: PROPN+NNP, support: 301, precision: 0.9767}
      - if: [{at: 0, usual: PROPN+NNP}]
        then:
        - {if: [{at: 0, suffix: डोम}], select: NOUN+NN, support: 11, precision: 1.0}
        - {if: [{at: 0, habit: [often, mostly, always]}], select: PROPN+NNP, support: 214, precision: 0.9626}
        - {if: [{at: -1, usual: PROPN+NNPC}], select: PROPN+NNP, support: 58, precision: 1.0}
        - if: [{at: -1, morpheme: OBL}]
          then:
          - {if: [{at: -1, class: person}], select: PROPN+NNP, support: 22, precision: 1.0}
          - {select: PROPN+NNP, support: 205, precision: 0.6683}
        - {select: PROPN+NNP, support: 254, precision: 0.8701}
      - if: [{at: -1, usual: PROPN}]
        then:
        - {if: [{at: 2, usual: NOUN+NN}], select: PROPN+NNP, support: 34, precision: 0.6765}
        - {select: PROPN+NNP, support: 47, precision: 0.9787}
      - {if: [{at: 0, suffix: ा}], select: PROPN+NNP, support: 26, precision: 1.0}
      - if: [{at: 0, habit: [often, mostly, always]}]
        then:
        - if: [{at: 0, usual: ADJ+JJ}]
          then:
          - {if: [{at: 0, suffix: िक}], select: PROPN+NNP, support: 8, precision: 1.0}
          - {select: NOUN+NN, support: 13, precision: 0.6154}
        - {select: PROPN+NNP, support: 30, precision: 0.9333}
      - {if: [{at: -1, lemma: का}], select: NOUN+NN, support: 18, precision: 0.9444}
      - {if: [{at: 0, usual: PROPN+NNPC}], select: PROPN+NNP, support: 123, precision: 0.5935}
      - {select: NOUN+NN, support: 104, precision: 0.6635}
    - if: [{at: 1, tag: NOUN+NN}]
      then:
      - if: [{at: 0, usual: ADJ+JJ}]
        then:
        - if: [{at: 0, habit: [often, mostly, always]}]
          then:
          - {if: [{at: 1, habit: [often, mostly, always]}], select: ADJ+JJ, support: 94, precision: 0.9574}
          - {select: PROPN+NNPC, support: 12, precision: 0.5}
        - {if: [{at: -1, usual: ADP+PSP}], select: ADJ+JJ, support: 23, precision: 0.913}
        - {if: [{at: 2, usual: NOUN+NN}], select: PROPN+NNPC, support: 9, precision: 0.6667}
        - if: [{at: 0, suffix: क}]
          then:
          - {if: [{at: 1, class: place}], select: PROPN+NNPC, support: 3, precision: 0.6667}
          - {select: NOUN+NNC, support: 10, precision: 0.5}
        - {select: ADJ+JJ, support: 19, precision: 0.7368}
      - if: [{at: 0, usual: PROPN+NNP}]
        then:
        - if: [{at: 1, class: place}]
          then:
          - {if: [{at: -1, suffix: क}], select: ADJ+JJ, support: 3, precision: 1.0}
          - {select: PROPN+NNP, support: 81, precision: 0.8889}
        - if: [{at: 1, habit: [mostly, always]}]
          then:
          - if: [{at: -1, tag: PRON+PRP}]
            then:
            - {if: [{at: -1, morpheme: PL}], select: NOUN+NN, support: 4, precision: 0.5}
            - {select: ADJ+JJ, support: 8, precision: 1.0}
          - {if: [{at: 2, usual: VERB+VM}], select: ADJ+JJ, support: 13, precision: 0.5385}
          - if: [{at: 1, class: loanword}]
            then:
            - {if: [{at: 2, usual: ADP}], select: PROPN+NNP, support: 7, precision: 0.7143}
            - {select: PROPN+NNPC, support: 7, precision: 0.8571}
          - {if: [{at: 0, suffix: हान}], select: PROPN+NNP, support: 13, precision: 0.9231}
          - {if: [{at: -1, suffix: र}], select: PROPN+NNP, support: 14, precision: 0.7857}
          - {if: [{at: 0, suffix: ा}], select: PROPN+NNP, support: 12, precision: 0.5}
          - {if: [{at: -1, tag: NOUN+NNC}], select: PROPN+NNPC, support: 7, precision: 0.5714}
          - {select: PROPN+NNP, support: 53, precision: 0.3962}
        - {if: [{at: 1, suffix: क}], select: NOUN+NNC, support: 14, precision: 0.5}
        - {if: [{at: 1, suffix: र}], select: PROPN+NNPC, support: 9, precision: 0.7778}
        - {if: [{at: 2, usual: PROPN}], select: PROPN+NNPC, support: 14, precision: 0.5}
        - {select: PROPN+NNP, support: 64, precision: 0.5781}
      - if: [{at: 1, suffix: ं}]
        then:
        - {if: [{at: 0, suffix: े}], select: VERB+VM, support: 4, precision: 1.0}
        - {if: [{at: -2, edge: true}], select: PROPN+NNP, support: 12, precision: 0.5833}
        - {if: [{at: 1, class: loanword}], select: NOUN+NNC, support: 8, precision: 0.625}
        - {select: ADJ+JJ, support: 69, precision: 0.7391}
      - if: [{at: 1, class: place}]
        then:
        - if: [{at: 1, suffix: ान}]
          then:
          - {if: [{at: -1, tag: PROPN+NNPC}], select: PROPN+NNPC, support: 5, precision: 1.0}
          - {select: NOUN+NNC, support: 5, precision: 1.0}
        - {if: [{at: 1, form: गांव}], select: PROPN+NNP, support: 13, precision: 1.0}
        - {if: [{at: 1, lemma: जिला}], select: PROPN+NNP, support: 11, precision: 1.0}
        - {if: [{at: -1, habit: always}], select: PROPN+NNP, support: 24, precision: 0.5417}
        - {if: [{at: 2, usual: ADP}], select: PROPN+NNP, support: 24, precision: 0.3333}
        - {select: PROPN+NNPC, support: 8, precision: 0.375}
      - if: [{at: 0, usual: VERB+VM}]
        then:
        - {if: [{at: -1, usual: NOUN}], select: VERB+VM, support: 7, precision: 0.7143}
        - {if: [{at: 1, usual: NOUN+NN}], select: ADJ+JJ, support: 20, precision: 0.85}
        - {select: NOUN+NN, support: 8, precision: 0.5}
      - {if: [{at: 2, all: {tag: VERB+VM}}], select: NOUN+NN, support: 27, precision: 0.5185}
      - {if: [{at: 0, suffix: ं}], select: NOUN+NN, support: 6, precision: 0.5}
      - if: [{at: 1, usual: NOUN+NN}]
        then:
        - if: [{at: -2, edge: true}]
          then:
          - {if: [{at: 1, suffix: र}], select: NOUN+NN, support: 6, precision: 0.5}
          - {select: NOUN+NNC, support: 20, precision: 0.45}
        - {if: [{at: -1, tag: NOUN+NNC}], select: PROPN+NNPC, support: 20, precision: 0.6}
        - if: [{at: 2, usual: NOUN}]
          then:
          - {if: [{at: -1, morpheme: DIR}], select: PROPN+NNP, support: 9, precision: 0.3333}
          - {select: PROPN+NNPC, support: 16, precision: 0.625}
        - {if: [{at: 0, suffix: ान}], select: PROPN+NNP, support: 6, precision: 0.5}
        - if: [{at: -1, tag: PROPN+NNPC}]
          then:
          - {if: [{at: 1, class: loanword}], select: ADJ+JJ, support: 3, precision: 0.6667}
          - {select: PROPN+NNPC, support: 13, precision: 0.6154}
        - if: [{at: -1, habit: always}]
          then:
          - {if: [{at: -1, morpheme: F}], select: NOUN+NN, support: 5, precision: 0.6}
          - {if: [{at: -1, form: का}], select: NOUN+NN, support: 4, precision: 0.5}
          - {select: NOUN+NNC, support: 79, precision: 0.5443}
        - {if: [{at: -1, tag: NOUN+NN}], select: NOUN+NNC, support: 8, precision: 0.375}
        - {select: ADJ+JJ, support: 42, precision: 0.4286}
      - if: [{at: -1, morpheme: PL}]
        then:
        - {if: [{at: 1, habit: [often, mostly, always]}], select: PROPN+NNPC, support: 15, precision: 0.6}
        - {select: PROPN+NNP, support: 6, precision: 0.6667}
      - {if: [{at: 1, habit: [often, mostly, always]}], select: NOUN+NNC, support: 24, precision: 0.375}
      - {select: NOUN+NN, support: 21, precision: 0.381}
    - if: [{at: 1, tag: VERB+VM}]
      then:
      - if: [{at: 0, morpheme: STEM}]
        then:
        - {if: [{at: 0, suffix: ता}], select: NOUN+NN, support: 18, precision: 0.6667}
        - {if: [{at: -1, all: {tag: NOUN+NN}}], select: VERB+VM, support: 23, precision: 1.0}
        - {if: [{at: 0, morpheme: M}], select: VERB+VM, support: 38, precision: 0.7895}
        - {if: [{at: 1, lemma: जाना}], select: PROPN+NNP, support: 10, precision: 0.6}
        - {if: [{at: 0, habit: [often, mostly, always]}], select: VERB+VM, support: 6, precision: 0.6667}
        - {select: NOUN+NN, support: 13, precision: 0.5385}
      - if: [{at: 0, usual: ADJ+JJ}]
        then:
        - {if: [{at: -1, tag: PROPN+NNPC}], select: PROPN+NNPC, support: 7, precision: 0.4286}
        - {if: [{at: 0, suffix: क}], select: NOUN+NN, support: 8, precision: 0.375}
        - {select: ADJ+JJ, support: 79, precision: 0.8608}
      - if: [{at: 1, class: transitive}]
        then:
        - {if: [{at: 1, form: कर}], select: NOUN+NN, support: 35, precision: 0.4857}
        - if: [{at: 1, habit: always}]
          then:
          - {if: [{at: 0, usual: NOUN+NN}], select: NOUN+NN, support: 101, precision: 0.8416}
          - {if: [{at: 1, lemma: करना}], select: NOUN+NN, support: 18, precision: 0.7222}
          - if: [{at: -1, tag: ADP+PSP}]
            then:
            - {if: [{at: 0, usual: PROPN+NNP}], select: NOUN+NN, support: 11, precision: 0.8182}
            - {select: ADJ+JJ, support: 5, precision: 0.4}
          - {select: PROPN+NNP, support: 21, precision: 0.5714}
        - {if: [{at: 1, suffix: ो}], select: PROPN+NNPC, support: 5, precision: 0.6}
        - {if: [{at: 1, lemma: जाना}], select: PROPN+NNP, support: 4, precision: 0.75}
        - {if: [{at: 2, form: ','}], select: NOUN+NN, support: 3, precision: 0.3333}
        - {select: NOUN+NN, support: 89, precision: 0.9438}
      - {if: [{at: 1, suffix: ो}], select: ADJ+JJ, support: 21, precision: 0.7619}
      - if: [{at: 1, tag: AUX+VAUX}]
        then:
        - {if: [{at: 1, habit: always}], select: NOUN+NN, support: 7, precision: 0.5714}
        - {select: VERB+VM, support: 39, precision: 0.4103}
      - if: [{at: -1, usual: NOUN+NN}]
        then:
        - {if: [{at: 1, form: हैं}], select: NOUN+NN, support: 7, precision: 0.5714}
        - {if: [{at: 2, form: हैं}], select: VERB+VM, support: 3, precision: 0.6667}
        - {if: [{at: -1, morpheme: PL}], select: PROPN+NNP, support: 19, precision: 0.8421}
        - {select: NOUN+NN, support: 5, precision: 0.4}
      - if: [{at: 1, usual: AUX}]
        then:
        - {if: [{at: -1, morpheme: DIR}], select: NOUN+NN, support: 22, precision: 0.6818}
        - {select: ADJ+JJ, support: 16, precision: 0.5625}
      - {if: [{at: -1, morpheme: M}], select: NOUN+NN, support: 20, precision: 1.0}
      - {if: [{at: 0, usual: NOUN+NN}], select: NOUN+NN, support: 36, precision: 0.75}
      - {select: PROPN+NNP, support: 21, precision: 0.5714}
    - if: [{at: 1, usual: PROPN+NNPC}]
      then:
      - if: [{at: 0, habit: [often, mostly, always]}]
        then:
        - {if: [{at: 0, usual: ADJ+JJ}], select: ADJ+JJ, support: 4, precision: 0.75}
        - {select: PROPN+NNP, support: 14, precision: 0.4286}
      - if: [{at: 2, all: {tag: ADP+PSP}}]
        then:
        - {if: [{at: -1, tag: NOUN+NN}], select: PROPN+NNPC, support: 5, precision: 1.0}
        - {select: NOUN+NNC, support: 6, precision: 0.6667}
      - {if: [{at: 1, tag: ADJ+JJ}], select: PROPN+NNP, support: 7, precision: 0.4286}
      - {if: [{at: -1, class: case-marker}], select: NOUN+NNC, support: 4, precision: 0.25}
      - {select: PROPN+NNPC, support: 76, precision: 0.8553}
    - if: [{at: 1, lemma: '-'}]
      then:
      - {if: [{at: 2, usual: PROPN}], select: PROPN+NNPC, support: 40, precision: 0.575}
      - {select: NOUN+NNC, support: 45, precision: 0.4444}
    - if: [{at: 0, usual: VERB+VM}]
      then:
      - if: [{at: 0, habit: [often, mostly, always]}]
        then:
        - {if: [{at: 2, usual: PROPN}], select: PROPN+NNP, support: 9, precision: 0.7778}
        - {if: [{at: -1, habit: [mostly, always]}], select: VERB+VM, support: 39, precision: 0.9231}
        - {select: PROPN+NNP, support: 5, precision: 0.6}
      - {if: [{at: 2, edge: true}], select: VERB+VM, support: 6, precision: 0.8333}
      - {if: [{at: 0, suffix: ं}], select: AUX+VAUX, support: 4, precision: 0.5}
      - {select: PROPN+NNP, support: 50, precision: 0.64}
    - if: [{at: 0, usual: PROPN+NNP}]
      then:
      - {if: [{at: 2, all: {tag: VERB+VM}}], select: NOUN+NN, support: 30, precision: 0.6333}
      - {if: [{at: 0, habit: [often, mostly, always]}], select: PROPN+NNP, support: 143, precision: 0.9441}
      - {if: [{at: -1, form: ब्रांड}], select: NOUN+NN, support: 7, precision: 1.0}
      - {if: [{at: 2, usual: AUX+VAUX}], select: NOUN+NN, support: 8, precision: 0.625}
      - {if: [{at: -1, usual: ADJ+JJ}], select: NOUN+NN, support: 6, precision: 0.8333}
      - {if: [{at: -1, class: genitive}], select: NOUN+NN, support: 15, precision: 0.5333}
      - {if: [{at: 0, suffix: म}], select: NOUN+NN, support: 15, precision: 0.4667}
      - {if: [{at: -1, tag: PRON+PRP}], select: NOUN+NN, support: 12, precision: 0.5833}
      - if: [{at: 2, usual: PROPN}]
        then:
        - {if: [{at: 1, lemma: )}], select: NOUN+NN, support: 3, precision: 0.3333}
        - {select: PROPN+NNP, support: 109, precision: 0.9541}
      - {select: PROPN+NNP, support: 169, precision: 0.8107}
    - if: [{at: 2, all: {tag: VERB+VM}}]
      then:
      - {if: [{at: -1, suffix: ो}], select: ADJ+JJ, support: 6, precision: 0.3333}
      - {select: NOUN+NN, support: 75, precision: 0.8133}
    - if: [{at: -1, usual: PROPN}]
      then:
      - {if: [{at: 1, morpheme: OBL}], select: PROPN+NNPC, support: 13, precision: 0.4615}
      - {if: [{at: -1, class: loanword}], select: NOUN+NN, support: 5, precision: 0.8}
      - {select: PROPN+NNP, support: 97, precision: 0.9072}
    - if: [{at: 2, usual: PROPN}]
      then:
      - {if: [{at: -1, lemma: का}], select: NOUN+NN, support: 15, precision: 0.7333}
      - {if: [{at: -1, form: ''''}], select: PROPN+NNPC, support: 3, precision: 0.6667}
      - {select: PROPN+NNP, support: 119, precision: 0.7479}
    - if: [{at: 0, habit: [often, mostly, always]}]
      then:
      - if: [{at: 0, usual: NOUN+NN}]
        then:
        - {if: [{at: 1, lemma: ।}], select: VERB+VM, support: 3, precision: 1.0}
        - {select: NOUN+NN, support: 70, precision: 0.9}
      - if: [{at: 0, usual: PROPN+NNPC}]
        then:
        - {if: [{at: 0, suffix: .}], select: NOUN+NN, support: 3, precision: 0.3333}
        - {select: PROPN+NNP, support: 8, precision: 1.0}
      - {if: [{at: 2, all: {tag: NOUN+NN}}], select: NOUN+NNC, support: 7, precision: 0.5714}
      - {select: ADJ+JJ, support: 11, precision: 0.6364}
    - if: [{at: -1, usual: ADP}]
      then:
      - {if: [{at: 2, usual: AUX}], select: ADJ+JJ, support: 3, precision: 0.6667}
      - {if: [{at: 0, suffix: ि}], select: PROPN+NNP, support: 3, precision: 0.6667}
      - {if: [{at: 1, tag: NUM+QC}], select: NOUN+NNC, support: 3, precision: 0.3333}
      - {select: NOUN+NN, support: 71, precision: 0.7887}
    - if: [{at: 1, shape: plain}]
      then:
      - if: [{at: -1, usual: NOUN+NN}]
        then:
        - {if: [{at: -2, usual: DET}], select: ADJ+JJ, support: 5, precision: 0.4}
        - {select: PROPN+NNP, support: 26, precision: 0.4615}
      - if: [{at: 1, morpheme: OBL}]
        then:
        - {if: [{at: -1, morpheme: DIR}], select: NOUN+NN, support: 13, precision: 0.4615}
        - {select: PROPN+NNP, support: 21, precision: 0.7619}
      - if: [{at: 2, all: {tag: NOUN+NN}}]
        then:
        - {if: [{at: 1, habit: [mostly, always]}], select: NOUN+NN, support: 15, precision: 0.8667}
        - {select: PROPN+NNP, support: 3, precision: 0.3333}
      - {if: [{at: -1, habit: [often, mostly, always]}], select: NOUN+NN, support: 46, precision: 0.6304}
      - {select: PROPN+NNP, support: 9, precision: 0.7778}
    - {if: [{at: 2, edge: true}], select: PROPN+NNP, support: 7, precision: 0.5714}
    - {if: [{at: 0, suffix: ेंस}], select: NOUN+NNC, support: 3, precision: 0.6667}
    - {select: PROPN+NNP, support: 88, precision: 0.6705}
  - if: [{at: 0, shape: number}]
    then:
    - {if: [{at: 0, habit: [often, mostly, always]}], select: PUNCT+SYM, support: 41, precision: 1.0}
    - {if: [{at: 1, usual: NOUN}], select: NUM+QC, support: 271, precision: 0.9963}
    - {if: [{at: 1, tag: PUNCT+SYM}], select: PROPN+NNP, support: 15, precision: 0.6667}
    - {if: [{at: -1, tag: PROPN+NNPC}], select: PROPN+NNP, support: 14, precision: 1.0}
    - if: [{at: 0, usual: NUM+QC}]
      then:
      - {if: [{at: -1, usual: PUNCT}], select: PROPN+NNP, support: 10, precision: 0.8}
      - {select: NUM+QC, support: 58, precision: 0.9138}
    - {select: NUM+QCC, support: 3, precision: 1.0}
  - {if: [{at: 0, suffix: n}], select: PUNCT+SYM, support: 57, precision: 1.0}
  - {if: [{at: 0, morpheme: STEM}], select: VERB+VM, support: 10, precision: 1.0}
  - {select: PROPN+NNP, support: 9, precision: 0.4444}
- scheme: [ADP+PSP, VERB+VM]
  branches:
  - if: [{at: 1, morpheme: DIR}]
    then:
    - if: [{at: 0, suffix: कर}]
      then:
      - {if: [{at: -1, form: से}], select: VERB+VM, support: 22, precision: 0.6364}
      - {select: VERB+VM, support: 160, precision: 1.0}
    - if: [{at: 1, class: place}]
      then:
      - {if: [{at: -1, suffix: ल}], select: PROPN+NNPC, support: 9, precision: 0.5556}
      - {select: ADP+PSP, support: 141, precision: 0.9787}
    - if: [{at: 0, lemma: लिए}]
      then:
      - {if: [{at: -1, usual: NOUN}], select: VERB+VM, support: 4, precision: 1.0}
      - {select: ADP+PSP, support: 97, precision: 1.0}
    - {select: ADP+PSP, support: 5611, precision: 0.9991}
  - if: [{at: 1, usual: AUX+VAUX}]
    then:
    - if: [{at: -1, morpheme: PL}]
      then:
      - {if: [{at: -1, morpheme: DIR}], select: VERB+VM, support: 37, precision: 0.8649}
      - {select: ADP+PSP, support: 6, precision: 0.8333}
    - {if: [{at: -1, suffix: र}], select: VERB+VM, support: 15, precision: 0.7333}
    - {select: VERB+VM, support: 331, precision: 0.994}
  - if: [{at: 1, usual: PUNCT+SYM}]
    then:
    - {if: [{at: 2, edge: true}], select: VERB+VM, support: 210, precision: 0.9905}
    - {if: [{at: 1, form: ','}], select: VERB+VM, support: 26, precision: 0.9231}
    - {select: ADP+PSP, support: 7, precision: 1.0}
  - if: [{at: 0, usual: ADP+PSP}]
    then:
    - {if: [{at: 1, usual: CCONJ}], select: VERB+VM, support: 36, precision: 0.9167}
    - {if: [{at: 1, tag: SCONJ+CC}], select: VERB+VM, support: 23, precision: 0.913}
    - {if: [{at: -2, form: का}], select: VERB+VM, support: 4, precision: 1.0}
    - {if: [{at: 1, usual: PRON+PRP}], select: ADP+PSP, support: 32, precision: 0.8438}
    - {if: [{at: -1, usual: PART}], select: VERB+VM, support: 3, precision: 0.6667}
    - {select: ADP+PSP, support: 774, precision: 0.9961}
  - {if: [{at: -1, morpheme: M}], select: ADP+PSP, support: 14, precision: 0.7143}
  - {select: VERB+VM, support: 80, precision: 1.0}
- scheme: [ADJ+JJ]
  branches:
  - if: [{at: 1, all: {tag: ADP+PSP}}]
    then:
    - {if: [{at: 0, habit: [mostly, always]}], select: NOUN+NN, support: 24, precision: 0.7917}
    - {select: PROPN+NNP, support: 6, precision: 1.0}
  - if: [{at: 0, habit: always}]
    then:
    - {if: [{at: 1, tag: PROPN+NNPC}], select: ADJ+JJ, support: 559, precision: 0.9445}
    - if: [{at: 0, class: relational}]
      then:
      - if: [{at: -1, tag: ADJ+JJ}]
        then:
        - if: [{at: -1, suffix: ी}]
          then:
          - {if: [{at: 0, suffix: ारी}], select: NOUN+NNC, support: 4, precision: 1.0}
          - {select: ADJ+JJ, support: 10, precision: 0.8}
        - {select: ADJ+JJ, support: 60, precision: 0.95}
      - {if: [{at: 1, habit: [often, mostly, always]}], select: ADJ+JJ, support: 708, precision: 0.9887}
      - {select: ADJ+JJ, support: 20, precision: 0.85}
    - if: [{at: 1, usual: ADJ+JJ}]
      then:
      - {if: [{at: 2, usual: AUX+VAUX}], select: NOUN+NN, support: 4, precision: 0.25}
      - {if: [{at: -1, tag: NOUN+NNC}], select: ADJ+JJ, support: 4, precision: 0.5}
      - {select: ADJ+JJ, support: 74, precision: 0.9595}
    - {if: [{at: 1, lemma: '-'}], select: ADJ+JJC, support: 3, precision: 0.6667}
    - {select: ADJ+JJ, support: 3676, precision: 0.9951}
  - if: [{at: 1, usual: NOUN}]
    then:
    - {if: [{at: 0, class: loanword}], select: NOUN+NNC, support: 14, precision: 0.9286}
    - if: [{at: 1, habit: always}]
      then:
      - {if: [{at: 0, suffix: निक}], select: NOUN+NNC, support: 3, precision: 1.0}
      - {select: ADJ+JJ, support: 661, precision: 0.9894}
    - {if: [{at: 1, suffix: री}], select: NOUN+NNC, support: 14, precision: 0.5}
    - {if: [{at: -1, tag: PROPN+NNP}], select: ADJ+JJ, support: 27, precision: 0.7407}
    - {if: [{at: -1, usual: ADJ+JJ}], select: ADJ+JJ, support: 19, precision: 0.6842}
    - {if: [{at: 1, suffix: ति}], select: ADJ+JJ, support: 9, precision: 0.5556}
    - {if: [{at: 2, form: की}], select: ADJ+JJ, support: 35, precision: 0.8286}
    - {if: [{at: 0, suffix: ल}], select: ADJ+JJ, support: 22, precision: 0.8182}
    - {if: [{at: 2, form: ''''}], select: PROPN+NNPC, support: 4, precision: 0.5}
    - {select: ADJ+JJ, support: 577, precision: 0.9757}
  - if: [{at: 1, tag: VERB+VM}]
    then:
    - {if: [{at: 1, usual: ADP+PSP}], select: NOUN+NN, support: 5, precision: 0.4}
    - {if: [{at: -1, usual: ADJ+QO}], select: NOUN+NN, support: 3, precision: 1.0}
    - {if: [{at: 1, morpheme: CVB}], select: ADJ+JJ, support: 8, precision: 0.625}
    - {if: [{at: 1, class: transitive}], select: ADJ+JJ, support: 161, precision: 0.9441}
    - {select: ADJ+JJ, support: 314, precision: 0.9936}
  - {if: [{at: 1, tag: PROPN+NNP}], select: ADJ+JJ, support: 99, precision: 0.8586}
  - {if: [{at: -1, tag: PROPN+NNP}], select: ADJ+JJ, support: 17, precision: 0.4118}
  - {if: [{at: 0, suffix: ्य}], select: NOUN+NN, support: 8, precision: 0.5}
  - {select: ADJ+JJ, support: 218, precision: 0.8532}
- scheme: [NOUN+NN, PROPN+NNP]
  branches:
  - if: [{at: 0, usual: NOUN+NN}]
    then:
    - if: [{at: -1, tag: PROPN+NNPC}]
      then:
      - {if: [{at: -1, lemma: केंद्र}], select: PROPN+NNP, support: 125, precision: 0.984}
      - if: [{at: 1, usual: NOUN}]
        then:
        - {if: [{at: 1, form: विजेता}], select: PROPN+NNP, support: 6, precision: 1.0}
        - {if: [{at: -1, suffix: न}], select: PROPN+NNPC, support: 6, precision: 0.8333}
        - {select: NOUN+NN, support: 54, precision: 0.537}
      - if: [{at: 0, habit: [mostly, always]}]
        then:
        - {if: [{at: -1, tag: ADJ+JJ}], select: NOUN+NN, support: 82, precision: 0.9756}
        - {if: [{at: 0, suffix: रा}], select: NOUN+NN, support: 30, precision: 1.0}
        - {if: [{at: 2, all: {tag: NOUN+NN}}], select: PROPN+NNP, support: 17, precision: 0.7059}
        - {select: NOUN+NN, support: 95, precision: 0.7895}
      - if: [{at: -1, usual: PROPN+NNPC}]
        then:
        - {if: [{at: 1, usual: PROPN}], select: PROPN+NNPC, support: 11, precision: 0.6364}
        - {if: [{at: -1, suffix: र}], select: PROPN+NNP, support: 36, precision: 1.0}
        - if: [{at: 0, morpheme: PL}]
          then:
          - {if: [{at: -1, suffix: म}], select: PROPN+NNP, support: 20, precision: 1.0}
          - {select: PROPN+NNP, support: 170, precision: 0.6824}
        - {select: NOUN+NN, support: 46, precision: 0.6087}
      - {if: [{at: -1, form: भारत}], select: PROPN+NNP, support: 53, precision: 0.9623}
      - {if: [{at: 1, lemma: (}], select: PROPN+NNP, support: 28, precision: 0.9286}
      - if: [{at: 0, morpheme: PL}]
        then:
        - if: [{at: -1, tag: PROPN+NNP}]
          then:
          - {if: [{at: 0, suffix: ंड}], select: NOUN+NN, support: 12, precision: 0.9167}
          - if: [{at: 0, habit: [often, mostly, always]}]
            then:
            - {if: [{at: 1, morpheme: PL}], select: PROPN+NNP, support: 50, precision: 0.72}
            - {select: NOUN+NN, support: 70, precision: 0.6143}
          - {select: PROPN+NNP, support: 58, precision: 0.8621}
        - {if: [{at: -2, usual: PROPN}], select: PROPN+NNP, support: 49, precision: 0.6939}
        - {if: [{at: -2, usual: ADP+PSP}], select: NOUN+NN, support: 46, precision: 0.9565}
        - {select: NOUN+NN, support: 143, precision: 0.7063}
      - if: [{at: 0, habit: [often, mostly, always]}]
        then:
        - {if: [{at: -1, class: organisation}], select: NOUN+NN, support: 91, precision: 0.9451}
        - if: [{at: -1, tag: PROPN+NNP}]
          then:
          - {if: [{at: -1, suffix: र}], select: NOUN+NN, support: 24, precision: 0.9167}
          - {if: [{at: -2, usual: PROPN+NNPC}], select: NOUN+NN, support: 24, precision: 0.8333}
          - {select: PROPN+NNP, support: 106, precision: 0.5566}
        - {if: [{at: -2, usual: PROPN}], select: PROPN+NNP, support: 11, precision: 0.5455}
        - {select: NOUN+NN, support: 138, precision: 0.8986}
      - {if: [{at: 1, tag: PROPN+NNPC}], select: PROPN+NNPC, support: 3, precision: 1.0}
      - {select: PROPN+NNP, support: 8, precision: 0.75}
    - if: [{at: 1, tag: NOUN+NN}]
      then:
      - if: [{at: 0, suffix: ा}]
        then:
        - {if: [{at: 1, form: शुरू}], select: NOUN+NN, support: 4, precision: 1.0}
        - {if: [{at: 1, tag: PROPN+NNPC}], select: NOUN+NN, support: 6, precision: 0.5}
        - {select: NOUN+NNC, support: 20, precision: 0.65}
      - if: [{at: 1, usual: NOUN+NN}]
        then:
        - if: [{at: 0, morpheme: PL}]
          then:
          - {if: [{at: 2, usual: VERB+VM}], select: NOUN+NN, support: 18, precision: 0.8889}
          - if: [{at: 1, habit: [mostly, always]}]
            then:
            - {if: [{at: -1, usual: NOUN+NNC}], select: PROPN+NNP, support: 5, precision: 0.6}
            - {if: [{at: 2, form: के}], select: NOUN+NN, support: 4, precision: 1.0}
            - {select: NOUN+NNC, support: 22, precision: 0.8182}
          - {select: NOUN+NNC, support: 44, precision: 0.3864}
        - if: [{at: 0, habit: [often, mostly, always]}]
          then:
          - if: [{at: 0, suffix: ी}]
            then:
            - {if: [{at: -1, habit: always}], select: NOUN+NNC, support: 6, precision: 0.6667}
            - {select: NOUN+NN, support: 7, precision: 0.7143}
          - {if: [{at: 1, suffix: न}], select: NOUN+NNC, support: 6, precision: 0.6667}
          - {select: NOUN+NN, support: 72, precision: 0.9444}
        - {select: PROPN+NNP, support: 3, precision: 1.0}
      - {if: [{at: 1, suffix: री}], select: NOUN+NNC, support: 4, precision: 0.5}
      - {select: NOUN+NN, support: 73, precision: 0.9589}
    - if: [{at: -1, tag: PROPN+NNP}]
      then:
      - {if: [{at: 0, habit: [mostly, always]}], select: NOUN+NN, support: 77, precision: 0.9351}
      - if: [{at: 1, tag: ADP+PSP}]
        then:
        - {if: [{at: 0, habit: [often, mostly, always]}], select: NOUN+NN, support: 96, precision: 0.7604}
        - {select: PROPN+NNP, support: 20, precision: 0.7}
      - {select: PROPN+NNP, support: 25, precision: 0.56}
    - if: [{at: -1, usual: NOUN}]
      then:
      - {if: [{at: -2, usual: PROPN}], select: PROPN+NNP, support: 22, precision: 0.7273}
      - {select: NOUN+NN, support: 336, precision: 0.8839}
    - if: [{at: 0, suffix: ी}]
      then:
      - {if: [{at: 0, suffix: वी}], select: PROPN+NNP, support: 8, precision: 1.0}
      - {if: [{at: 1, class: surname}], select: NOUN+NNC, support: 3, precision: 0.6667}
      - {if: [{at: -1, form: '-'}], select: PROPN+NNP, support: 5, precision: 1.0}
      - {if: [{at: 0, morpheme: PL}], select: NOUN+NN, support: 28, precision: 0.6429}
      - {select: NOUN+NN, support: 96, precision: 0.9479}
    - {if: [{at: 0, suffix: आर}], select: PROPN+NNP, support: 10, precision: 1.0}
    - {if: [{at: -2, form: लाभ}], select: PROPN+NNP, support: 12, precision: 0.75}
    - {if: [{at: 1, form: '-'}], select: NOUN+NNC, support: 3, precision: 0.6667}
    - {if: [{at: 1, tag: NOUN+NNC}], select: NOUN+NN, support: 9, precision: 0.6667}
    - {if: [{at: 0, class: given-name}], select: NOUN+NN, support: 12, precision: 0.75}
    - {if: [{at: 0, form: झील}], select: NOUN+NN, support: 9, precision: 0.5556}
    - if: [{at: 0, morpheme: PL}]
      then:
      - {if: [{at: -2, form: कारण}], select: PROPN+NNP, support: 5, precision: 0.6}
      - if: [{at: 0, suffix: ग}]
        then:
        - {if: [{at: 0, class: abstract}], select: NOUN+NN, support: 96, precision: 0.9792}
        - {select: NOUN+NN, support: 21, precision: 0.6667}
      - {select: NOUN+NN, support: 1094, precision: 0.9835}
    - {select: NOUN+NN, support: 1096, precision: 0.9964}
  - if: [{at: 0, habit: [mostly, always]}]
    then:
    - if: [{at: 1, usual: NOUN}]
      then:
      - {if: [{at: 0, class: place}], select: PROPN+NNPC, support: 8, precision: 0.5}
      - {select: PROPN+NNP, support: 84, precision: 0.881}
    - {select: PROPN+NNP, support: 812, precision: 0.9791}
  - if: [{at: -1, tag: PROPN+NNPC}]
    then:
    - if: [{at: -1, tag: ADJ+JJ}]
      then:
      - if: [{at: 0, morpheme: PL}]
        then:
        - {if: [{at: -1, suffix: ल}], select: PROPN+NNPC, support: 4, precision: 0.75}
        - {select: NOUN+NN, support: 63, precision: 0.5556}
      - {if: [{at: 1, tag: PROPN+NNPC}], select: PROPN+NNPC, support: 3, precision: 1.0}
      - {select: PROPN+NNP, support: 25, precision: 0.96}
    - if: [{at: -1, usual: PROPN}]
      then:
      - {if: [{at: -1, form: हाई}], select: NOUN+NN, support: 10, precision: 0.7}
      - {select: PROPN+NNP, support: 564, precision: 0.9645}
    - if: [{at: 0, class: loanword}]
      then:
      - {if: [{at: 1, tag: NOUN+NNC}], select: NOUN+NNC, support: 3, precision: 0.6667}
      - {if: [{at: -2, usual: PROPN+NNP}], select: PROPN+NNP, support: 4, precision: 1.0}
      - {select: NOUN+NN, support: 25, precision: 0.92}
    - {if: [{at: -1, form: सुरक्षा}], select: NOUN+NN, support: 13, precision: 0.5385}
    - if: [{at: -1, usual: NOUN}]
      then:
      - {if: [{at: 1, class: abstract}], select: PROPN+NNPC, support: 3, precision: 0.6667}
      - {select: PROPN+NNP, support: 137, precision: 0.9051}
    - {if: [{at: 1, morpheme: OBL}], select: PROPN+NNP, support: 5, precision: 1.0}
    - {select: NOUN+NNC, support: 5, precision: 0.4}
  - if: [{at: 0, class: place}]
    then:
    - {if: [{at: 1, usual: PROPN}], select: NOUN+NN, support: 7, precision: 0.2857}
    - if: [{at: 0, habit: [often, mostly, always]}]
      then:
      - {if: [{at: -2, usual: PROPN+NNPC}], select: PROPN+NNP, support: 3, precision: 1.0}
      - {select: NOUN+NN, support: 78, precision: 0.8974}
    - {select: NOUN+NN, support: 95, precision: 0.9895}
  - if: [{at: 1, tag: PROPN+NNP}]
    then:
    - if: [{at: 1, usual: NOUN}]
      then:
      - {if: [{at: -1, habit: [mostly, always]}], select: NOUN+NNC, support: 9, precision: 0.8889}
      - {select: NOUN+NN, support: 4, precision: 0.5}
    - {if: [{at: 0, suffix: ्री}], select: NOUN+NN, support: 20, precision: 0.8}
    - {if: [{at: 0, class: loanword}], select: NOUN+NN, support: 5, precision: 0.8}
    - {select: PROPN+NNPC, support: 13, precision: 0.8462}
  - if: [{at: 0, suffix: री}]
    then:
    - {if: [{at: -1, class: abstract}], select: PROPN+NNP, support: 3, precision: 1.0}
    - {select: NOUN+NN, support: 45, precision: 0.9778}
  - if: [{at: -1, shape: plain}]
    then:
    - if: [{at: 0, morpheme: PL}]
      then:
      - if: [{at: 0, habit: [often, mostly, always]}]
        then:
        - {if: [{at: -1, lemma: के}], select: NOUN+NN, support: 7, precision: 1.0}
        - {if: [{at: 2, usual: PROPN}], select: PROPN+NNP, support: 11, precision: 0.8182}
        - {if: [{at: 0, suffix: ल}], select: NOUN+NN, support: 5, precision: 1.0}
        - {select: PROPN+NNP, support: 62, precision: 0.7258}
      - {select: NOUN+NN, support: 18, precision: 0.8333}
    - {select: NOUN+NN, support: 66, precision: 0.7424}
  - {if: [{at: 1, tag: NOUN+NN}], select: NOUN+NNC, support: 5, precision: 0.6}
  - {select: PROPN+NNP, support: 33, precision: 0.6364}
- scheme: [NOUN+NN, NOUN+NNC]
  branches:
  - if: [{at: 1, tag: NOUN+NN}]
    then:
    - if: [{at: 0, usual: NOUN+NNC}]
      then:
      - if: [{at: -1, tag: PROPN+NNPC}]
        then:
        - {if: [{at: 2, usual: PUNCT+SYM}], select: PROPN+NNPC, support: 12, precision: 1.0}
        - {if: [{at: -1, tag: NOUN+NNC}], select: NOUN+NNC, support: 25, precision: 0.72}
        - {select: PROPN+NNPC, support: 34, precision: 0.5}
      - if: [{at: 1, habit: [mostly, always]}]
        then:
        - {if: [{at: 0, suffix: क}], select: NOUN+NNC, support: 11, precision: 0.6364}
        - {if: [{at: -2, form: से}], select: NOUN+NN, support: 4, precision: 0.5}
        - {select: NOUN+NNC, support: 229, precision: 0.9432}
      - if: [{at: 1, tag: PROPN+NNP}]
        then:
        - {if: [{at: 1, known: false}], select: NOUN+NNC, support: 47, precision: 0.6383}
        - {if: [{at: 0, suffix: सम}], select: NOUN+NNC, support: 38, precision: 1.0}
        - {if: [{at: -1, suffix: न}], select: PROPN+NNPC, support: 3, precision: 0.6667}
        - {select: NOUN+NNC, support: 117, precision: 0.8034}
      - {if: [{at: 1, class: abstract}], select: NOUN+NN, support: 8, precision: 0.625}
      - {if: [{at: 1, tag: VERB+VM}], select: NOUN+NN, support: 4, precision: 1.0}
      - {if: [{at: -1, tag: VERB+VM}], select: ADJ+JJ, support: 3, precision: 0.6667}
      - {select: NOUN+NNC, support: 53, precision: 0.8491}
    - if: [{at: 1, usual: NOUN}]
      then:
      - if: [{at: 1, known: false}]
        then:
        - {if: [{at: 1, suffix: र}], select: PROPN+NNPC, support: 7, precision: 0.7143}
        - {select: NOUN+NN, support: 59, precision: 0.6271}
      - {if: [{at: 1, form: शुरू}], select: NOUN+NN, support: 19, precision: 1.0}
      - if: [{at: 1, tag: PROPN+NNP}]
        then:
        - if: [{at: -1, tag: PROPN+NNP}]
          then:
          - {if: [{at: 0, class: person}], select: NOUN+NNC, support: 11, precision: 0.7273}
          - {select: PROPN+NNPC, support: 13, precision: 0.7692}
        - {if: [{at: -1, usual: PROPN}], select: PROPN+NNPC, support: 6, precision: 0.6667}
        - {if: [{at: 2, usual: PUNCT}], select: PROPN+NNPC, support: 5, precision: 0.6}
        - {select: NOUN+NNC, support: 170, precision: 0.8765}
      - {if: [{at: 2, usual: VERB}], select: NOUN+NN, support: 64, precision: 0.5}
      - if: [{at: 0, morpheme: PL}]
        then:
        - if: [{at: 0, class: person}]
          then:
          - {if: [{at: 1, suffix: ों}], select: NOUN+NNC, support: 16, precision: 0.6875}
          - {if: [{at: 0, habit: [mostly, always]}], select: NOUN+NN, support: 30, precision: 0.7667}
          - {select: NOUN+NNC, support: 29, precision: 0.6552}
        - {if: [{at: 2, usual: PUNCT}], select: NOUN+NNC, support: 7, precision: 0.4286}
        - {if: [{at: -1, suffix: ा}], select: NOUN+NNC, support: 23, precision: 0.5217}
        - {if: [{at: 1, morpheme: VOC}], select: NOUN+NN, support: 5, precision: 0.6}
        - {select: NOUN+NNC, support: 168, precision: 0.8988}
      - {if: [{at: 0, suffix: ाही}], select: NOUN+NN, support: 3, precision: 1.0}
      - {if: [{at: 1, morpheme: STEM}], select: NOUN+NN, support: 3, precision: 0.6667}
      - {if: [{at: 2, form: से}], select: NOUN+NNC, support: 16, precision: 0.6875}
      - {select: NOUN+NNC, support: 218, precision: 0.9358}
    - if: [{at: 0, habit: [mostly, always]}]
      then:
      - {if: [{at: -1, tag: PROPN+NNPC}], select: NOUN+NN, support: 14, precision: 0.7143}
      - {select: NOUN+NN, support: 80, precision: 0.95}
    - {if: [{at: -1, suffix: ा}], select: NOUN+NN, support: 18, precision: 1.0}
    - {if: [{at: 1, suffix: ी}], select: NOUN+NNC, support: 11, precision: 0.8182}
    - {if: [{at: 1, class: place}], select: NOUN+NNC, support: 7, precision: 1.0}
    - if: [{at: 0, habit: [often, mostly, always]}]
      then:
      - {if: [{at: 1, habit: [mostly, always]}], select: NOUN+NN, support: 25, precision: 0.8}
      - {if: [{at: 1, usual: ADJ+JJ}], select: NOUN+NNC, support: 11, precision: 0.7273}
      - {select: NOUN+NN, support: 51, precision: 0.6078}
    - {select: NOUN+NNC, support: 26, precision: 0.6154}
  - {if: [{at: 1, form: '-'}], select: NOUN+NNC, support: 90, precision: 0.9444}
  - if: [{at: 1, usual: PROPN}]
    then:
    - if: [{at: 0, usual: NOUN+NN}]
      then:
      - if: [{at: 0, habit: [mostly, always]}]
        then:
        - {if: [{at: 0, suffix: ता}], select: PROPN+NNPC, support: 3, precision: 0.6667}
        - {select: NOUN+NN, support: 225, precision: 0.9778}
      - if: [{at: 0, class: person}]
        then:
        - if: [{at: 0, habit: [often, mostly, always]}]
          then:
          - {if: [{at: 0, suffix: न}], select: NOUN+NNC, support: 13, precision: 0.6154}
          - {select: NOUN+NN, support: 60, precision: 0.8667}
        - {select: NOUN+NNC, support: 13, precision: 0.9231}
      - {select: NOUN+NN, support: 34, precision: 0.8529}
    - if: [{at: 0, class: person}]
      then:
      - if: [{at: -1, morpheme: DIR}]
        then:
        - {if: [{at: -1, tag: NOUN+NN}], select: NOUN+NNC, support: 9, precision: 0.7778}
        - {select: NOUN+NN, support: 6, precision: 0.8333}
      - {select: NOUN+NNC, support: 24, precision: 0.9583}
    - {if: [{at: -1, suffix: े}], select: NOUN+NNC, support: 3, precision: 1.0}
    - {select: PROPN+NNPC, support: 12, precision: 0.6667}
  - if: [{at: 1, usual: ADJ}]
    then:
    - {if: [{at: 1, all: {tag: ADJ+JJ}}], select: NOUN+NN, support: 178, precision: 0.9607}
    - {if: [{at: 1, tag: NOUN+NNC}], select: NOUN+NNC, support: 8, precision: 0.875}
    - {select: NOUN+NN, support: 32, precision: 0.6562}
  - if: [{at: 0, usual: NOUN+NN}]
    then:
    - if: [{at: -1, usual: PROPN}]
      then:
      - {if: [{at: 0, class: person}], select: NOUN+NN, support: 143, precision: 0.979}
      - {if: [{at: -1, suffix: ि}], select: PROPN+NNP, support: 5, precision: 1.0}
      - if: [{at: 0, habit: [mostly, always]}]
        then:
        - {if: [{at: -2, all: {tag: PROPN+NNP}}], select: PROPN+NNP, support: 3, precision: 1.0}
        - {select: NOUN+NN, support: 67, precision: 0.9851}
      - {select: NOUN+NN, support: 57, precision: 0.7018}
    - {if: [{at: -1, usual: NOUN}], select: NOUN+NN, support: 423, precision: 0.9433}
    - {if: [{at: 0, habit: [often, mostly, always]}], select: NOUN+NN, support: 2723, precision: 0.9974}
    - if: [{at: 0, suffix: ी}]
      then:
      - {if: [{at: 0, suffix: री}], select: NOUN+NN, support: 10, precision: 1.0}
      - {select: PROPN+NNP, support: 8, precision: 0.75}
    - {select: NOUN+NN, support: 102, precision: 0.9902}
  - {if: [{at: 1, usual: NOUN+NNC}], select: NOUN+NNC, support: 5, precision: 0.8}
  - if: [{at: 1, tag: PUNCT+SYM}]
    then:
    - {if: [{at: 2, usual: ADP+PSP}], select: PROPN+NNP, support: 7, precision: 1.0}
    - {select: NOUN+NN, support: 11, precision: 0.7273}
  - if: [{at: 1, usual: ADP+PSP}]
    then:
    - {if: [{at: -1, usual: PROPN}], select: NOUN+NN, support: 20, precision: 0.65}
    - {select: NOUN+NN, support: 159, precision: 0.9434}
  - {select: NOUN+NN, support: 119, precision: 0.9412}
- scheme: [PROPN+NNP]
  branches:
  - if: [{at: 1, tag: PROPN+NNP}]
    then:
    - if: [{at: 0, class: surname}]
      then:
      - if: [{at: 1, tag: NOUN+NN}]
        then:
        - {if: [{at: 1, usual: PROPN+NNPC}], select: PROPN+NNPC, support: 8, precision: 0.875}
        - {select: PROPN+NNP, support: 41, precision: 0.6829}
      - {select: PROPN+NNP, support: 46, precision: 0.9783}
    - if: [{at: 1, usual: NOUN}]
      then:
      - {if: [{at: 1, known: false}], select: PROPN+NNPC, support: 34, precision: 0.7647}
      - {select: PROPN+NNP, support: 102, precision: 0.6176}
    - {if: [{at: 1, class: place-name}], select: PROPN+NNP, support: 12, precision: 0.6667}
    - {if: [{at: 0, class: given-name}], select: PROPN+NNPC, support: 66, precision: 0.9242}
    - {if: [{at: 1, class: person}], select: PROPN+NNP, support: 4, precision: 1.0}
    - {select: PROPN+NNPC, support: 104, precision: 0.7692}
  - if: [{at: 1, tag: ADP+PSP}]
    then:
    - if: [{at: 0, habit: always}]
      then:
      - {if: [{at: 0, suffix: एसी}], select: NOUN+NN, support: 3, precision: 0.6667}
      - {select: PROPN+NNP, support: 2758, precision: 0.9982}
    - {if: [{at: 0, habit: [mostly, always]}], select: PROPN+NNP, support: 949, precision: 0.9821}
    - if: [{at: 0, suffix: म}]
      then:
      - {if: [{at: -1, form: में}], select: PROPN+NNP, support: 5, precision: 1.0}
      - {select: NOUN+NN, support: 9, precision: 0.8889}
    - {select: PROPN+NNP, support: 90, precision: 0.9667}
  - if: [{at: 1, tag: PROPN+NNPC}]
    then:
    - if: [{at: 1, usual: PROPN+NNPC}]
      then:
      - {if: [{at: 0, class: surname}], select: PROPN+NNP, support: 10, precision: 0.8}
      - {select: PROPN+NNPC, support: 34, precision: 0.7941}
    - {if: [{at: 1, usual: NOUN+NNC}], select: PROPN+NNPC, support: 13, precision: 0.5385}
    - {select: PROPN+NNP, support: 61, precision: 0.8525}
  - if: [{at: 1, usual: NOUN}]
    then:
    - {if: [{at: 0, suffix: िन}], select: NOUN+NNC, support: 5, precision: 0.6}
    - {if: [{at: 0, suffix: ार}], select: PROPN+NNP, support: 87, precision: 0.931}
    - {if: [{at: 1, suffix: े}], select: PROPN+NNP, support: 61, precision: 0.9836}
    - {if: [{at: 1, class: person}], select: PROPN+NNP, support: 91, precision: 0.8571}
    - {if: [{at: 2, form: को}], select: NOUN+NNC, support: 5, precision: 0.6}
    - {select: PROPN+NNP, support: 108, precision: 0.7593}
  - {if: [{at: 1, form: '-'}], select: PROPN+NNPC, support: 25, precision: 0.52}
  - {if: [{at: 0, habit: always}], select: PROPN+NNP, support: 593, precision: 0.9916}
  - {if: [{at: 1, suffix: ो}], select: ADJ+JJ, support: 4, precision: 0.5}
  - {if: [{at: -1, tag: DET+DEM}], select: NOUN+NN, support: 4, precision: 1.0}
  - {if: [{at: -1, form: की}], select: NOUN+NN, support: 3, precision: 1.0}
  - {select: PROPN+NNP, support: 399, precision: 0.9474}
- scheme: [ADP+PSP, PART+RP]
  branches:
  - if: [{at: -1, usual: ADJ+JJ}]
    then:
    - {if: [{at: -1, tag: NOUN+NN}], select: ADP+PSP, support: 11, precision: 1.0}
    - {if: [{at: -1, habit: [mostly, always]}], select: ADP+PSP, support: 8, precision: 0.875}
    - {select: PART+RP, support: 17, precision: 0.8824}
  - {if: [{at: -1, usual: ADV+INTF}], select: PART+RP, support: 8, precision: 1.0}
  - {if: [{at: -1, usual: ADV+RB}], select: PART+RP, support: 13, precision: 0.5385}
  - {if: [{at: -1, usual: DET+QF}], select: PART+RP, support: 9, precision: 0.5556}
  - {if: [{at: 0, form: प्रति}], select: NOUN+NN, support: 4, precision: 0.75}
  - {select: ADP+PSP, support: 4632, precision: 0.9981}
- scheme: [SCONJ+CC]
  branches:
  - {if: [{at: -1, tag: PRON+PRP}], select: PART+RP, support: 11, precision: 0.6364}
  - {if: [{at: -1, all: {tag: ADP+PSP}}], select: PART+RP, support: 5, precision: 0.6}
  - {select: SCONJ+CC, support: 4401, precision: 0.9993}
- scheme: [NOUN+NN, NOUN+NNC, PROPN+NNPC]
  branches:
  - if: [{at: 1, tag: NOUN+NN}]
    then:
    - if: [{at: 1, usual: NOUN}]
      then:
      - if: [{at: -1, tag: PROPN+NNPC}]
        then:
        - if: [{at: 1, tag: PROPN+NNP}]
          then:
          - {if: [{at: 0, suffix: ष}], select: NOUN+NNC, support: 6, precision: 1.0}
          - {if: [{at: 1, tag: ADJ+JJ}], select: NOUN+NNC, support: 3, precision: 0.6667}
          - {select: PROPN+NNPC, support: 181, precision: 0.7238}
        - if: [{at: 2, usual: NOUN+NN}]
          then:
          - {if: [{at: -1, tag: NOUN+NN}], select: NOUN+NNC, support: 5, precision: 0.8}
          - {select: PROPN+NNPC, support: 14, precision: 1.0}
        - {select: NOUN+NNC, support: 88, precision: 0.6477}
      - if: [{at: 1, habit: always}]
        then:
        - if: [{at: 0, usual: PROPN+NNPC}]
          then:
          - {if: [{at: 0, suffix: ली}], select: PROPN+NNP, support: 3, precision: 1.0}
          - {select: NOUN+NNC, support: 65, precision: 0.9231}
        - {if: [{at: 2, form: कर}], select: NOUN+NN, support: 3, precision: 1.0}
        - {if: [{at: -1, usual: CCONJ}], select: NOUN+NNC, support: 17, precision: 0.6471}
        - {select: NOUN+NNC, support: 227, precision: 0.9471}
      - if: [{at: 0, usual: NOUN+NN}]
        then:
        - if: [{at: 0, form: सूचना}]
          then:
          - {if: [{at: 1, tag: PROPN+NNPC}], select: PROPN+NNPC, support: 8, precision: 0.75}
          - {select: NOUN+NN, support: 6, precision: 1.0}
        - if: [{at: 1, tag: PROPN+NNP}]
          then:
          - {if: [{at: -1, form: का}], select: NOUN+NN, support: 4, precision: 0.75}
          - {if: [{at: 1, suffix: े}], select: PROPN+NNPC, support: 9, precision: 0.5556}
          - {select: NOUN+NNC, support: 254, precision: 0.8661}
        - {if: [{at: 2, usual: NOUN+NN}], select: NOUN+NNC, support: 37, precision: 0.4595}
        - {if: [{at: 2, usual: PROPN}], select: NOUN+NNC, support: 12, precision: 0.5}
        - {if: [{at: 2, usual: PUNCT+SYM}], select: PROPN+NNPC, support: 3, precision: 0.6667}
        - {select: NOUN+NNC, support: 119, precision: 0.8319}
      - {if: [{at: 1, known: false}], select: PROPN+NNPC, support: 19, precision: 0.8421}
      - {if: [{at: -1, tag: PROPN+NNP}], select: PROPN+NNPC, support: 13, precision: 0.6923}
      - {if: [{at: 2, form: मंत्री}], select: PROPN+NNPC, support: 5, precision: 1.0}
      - {if: [{at: -2, usual: PROPN}], select: NOUN+NNC, support: 50, precision: 0.68}
      - {if: [{at: 1, form: विभाग}], select: PROPN+NNPC, support: 12, precision: 0.5833}
      - {if: [{at: 1, morpheme: STEM}], select: PROPN+NNPC, support: 3, precision: 1.0}
      - {select: NOUN+NNC, support: 228, precision: 0.8904}
    - {if: [{at: 0, usual: PROPN+NNPC}], select: PROPN+NNPC, support: 290, precision: 0.9345}
    - {if: [{at: 1, tag: ADJ+JJ}], select: NOUN+NN, support: 48, precision: 0.4583}
    - {if: [{at: 1, known: false}], select: NOUN+NN, support: 10, precision: 0.8}
    - if: [{at: 1, morpheme: PL}]
      then:
      - {if: [{at: 2, all: {tag: VERB+VM}}], select: NOUN+NNC, support: 7, precision: 0.8571}
      - {if: [{at: 1, habit: [mostly, always]}], select: NOUN+NN, support: 3, precision: 1.0}
      - {if: [{at: -1, tag: PROPN+NNPC}], select: PROPN+NNPC, support: 52, precision: 0.9615}
      - {select: PROPN+NNPC, support: 61, precision: 0.7049}
    - {select: NOUN+NNC, support: 39, precision: 0.5385}
  - if: [{at: 1, tag: PROPN+NNPC}]
    then:
    - if: [{at: 0, usual: PROPN+NNPC}]
      then:
      - {if: [{at: 2, usual: PROPN}], select: NOUN+NNC, support: 13, precision: 0.6923}
      - {select: PROPN+NNPC, support: 41, precision: 0.8293}
    - if: [{at: -1, morpheme: DIR}]
      then:
      - {if: [{at: 0, class: loanword}], select: PROPN+NNPC, support: 22, precision: 0.6818}
      - {if: [{at: -1, suffix: ीय}], select: PROPN+NNPC, support: 6, precision: 0.8333}
      - {select: NOUN+NN, support: 59, precision: 0.8814}
    - {if: [{at: 0, class: act}], select: NOUN+NN, support: 12, precision: 0.4167}
    - {if: [{at: 1, suffix: ी}], select: NOUN+NN, support: 5, precision: 1.0}
    - {select: PROPN+NNPC, support: 37, precision: 0.5946}
  - {if: [{at: 1, form: '-'}], select: NOUN+NNC, support: 22, precision: 0.6364}
  - if: [{at: 1, usual: ADJ}]
    then:
    - {if: [{at: 1, tag: ADP+PSP}], select: ADJ+JJC, support: 16, precision: 1.0}
    - {select: NOUN+NN, support: 80, precision: 0.85}
  - if: [{at: 0, usual: PROPN+NNPC}]
    then:
    - {if: [{at: 1, usual: PROPN+NNP}], select: NOUN+NNC, support: 8, precision: 0.5}
    - {if: [{at: 0, suffix: ार}], select: PROPN+NNP, support: 11, precision: 1.0}
    - {if: [{at: 1, morpheme: SG}], select: NOUN+NN, support: 47, precision: 0.9787}
    - {select: NOUN+NN, support: 63, precision: 0.8095}
  - if: [{at: -1, tag: PROPN+NNPC}]
    then:
    - {if: [{at: 0, suffix: ेट}], select: PROPN+NNP, support: 3, precision: 1.0}
    - {if: [{at: 1, tag: PUNCT+SYM}], select: NOUN+NN, support: 12, precision: 0.5}
    - {select: NOUN+NN, support: 209, precision: 0.9378}
  - {if: [{at: 0, form: तेल}], select: NOUN+NN, support: 8, precision: 0.5}
  - if: [{at: 1, usual: CCONJ+CC}]
    then:
    - {if: [{at: 0, form: सूचना}], select: NOUN+NNC, support: 5, precision: 0.4}
    - {if: [{at: 0, suffix: य}], select: NOUN+NN, support: 7, precision: 0.4286}
    - {select: NOUN+NN, support: 70, precision: 0.9857}
  - {select: NOUN+NN, support: 1420, precision: 0.9923}
- scheme: [VERB+VM]
  branches:
  - if: [{at: 1, form: '-'}]
    then:
    - {if: [{at: 0, morpheme: STEM}], select: NOUN+NNC, support: 10, precision: 0.6}
    - {if: [{at: 0, suffix: ने}], select: ADJ+JJC, support: 10, precision: 1.0}
    - {select: PROPN+NNP, support: 10, precision: 0.4}
  - if: [{at: 1, usual: NOUN+NN}]
    then:
    - if: [{at: 0, morpheme: IMP}]
      then:
      - {if: [{at: 0, morpheme: PL}], select: PROPN+NNPC, support: 6, precision: 0.8333}
      - {if: [{at: -1, morpheme: DIR}], select: VERB+VM, support: 71, precision: 0.8592}
      - {if: [{at: 1, tag: PROPN+NNP}], select: VERB+VM, support: 4, precision: 0.75}
      - {select: NOUN+NNC, support: 9, precision: 1.0}
    - {if: [{at: -1, morpheme: DIR}], select: VERB+VM, support: 178, precision: 0.9831}
    - {if: [{at: -2, usual: VERB+VM}], select: ADJ+JJ, support: 5, precision: 0.8}
    - {if: [{at: 0, suffix: ा}], select: VERB+VM, support: 9, precision: 0.6667}
    - {select: VERB+VM, support: 102, precision: 0.9412}
  - if: [{at: -1, shape: plain}]
    then:
    - if: [{at: 0, morpheme: IMP}]
      then:
      - if: [{at: 1, tag: AUX+VAUX}]
        then:
        - {if: [{at: 0, suffix: प}], select: NOUN+NN, support: 3, precision: 0.6667}
        - {select: VERB+VM, support: 423, precision: 1.0}
      - if: [{at: -1, all: {tag: ADP+PSP}}]
        then:
        - {if: [{at: 1, tag: ADJ+JJ}], select: PROPN+NNPC, support: 3, precision: 0.6667}
        - {if: [{at: 1, morpheme: SG}], select: NOUN+NN, support: 10, precision: 0.9}
        - {select: VERB+VM, support: 8, precision: 0.75}
      - {if: [{at: -2, form: और}], select: NOUN+NN, support: 3, precision: 0.6667}
      - {if: [{at: 1, form: नहीं}], select: VERB+VM, support: 5, precision: 0.4}
      - {if: [{at: -1, habit: [mostly, always]}], select: VERB+VM, support: 117, precision: 0.9573}
      - {if: [{at: 2, usual: PROPN}], select: PROPN+NNP, support: 7, precision: 0.5714}
      - {select: VERB+VM, support: 36, precision: 0.9167}
    - if: [{at: -1, tag: VERB+VM}]
      then:
      - {if: [{at: -1, usual: ADP}], select: VERB+VM, support: 9, precision: 0.5556}
      - {select: VERB+VM, support: 137, precision: 0.9416}
    - if: [{at: 0, suffix: ी}]
      then:
      - {if: [{at: 1, usual: ADP}], select: PROPN+NNP, support: 3, precision: 0.6667}
      - {select: VERB+VM, support: 375, precision: 0.9893}
    - {select: VERB+VM, support: 2363, precision: 0.9949}
  - if: [{at: 0, habit: [mostly, always]}]
    then:
    - {if: [{at: 1, tag: PUNCT+SYM}], select: PROPN+NNP, support: 3, precision: 1.0}
    - {select: VERB+VM, support: 25, precision: 0.88}
  - {if: [{at: 0, morpheme: M}], select: VERB+VM, support: 3, precision: 0.6667}
  - {select: NOUN+NN, support: 8, precision: 0.875}
- scheme: [AUX+VM, VERB+VM]
  branches:
  - if: [{at: -1, tag: VERB+VM}]
    then:
    - {if: [{at: -2, form: का}], select: VERB+VM, support: 258, precision: 1.0}
    - {select: VERB+VM, support: 64, precision: 0.9375}
  - {if: [{at: 0, morpheme: STEM}], select: VERB+VM, support: 70, precision: 1.0}
  - if: [{at: -2, all: {tag: VERB+VM}}]
    then:
    - {if: [{at: -1, usual: ADJ+JJ}], select: VERB+VM, support: 35, precision: 1.0}
    - {select: VERB+VM, support: 16, precision: 0.5625}
  - {if: [{at: -1, form: तैयार}], select: VERB+VM, support: 43, precision: 0.8605}
  - if: [{at: 2, edge: true}]
    then:
    - if: [{at: -1, all: {tag: ADJ+JJ}}]
      then:
      - {if: [{at: -1, form: जरूरी}], select: VERB+VM, support: 23, precision: 0.7826}
      - {select: AUX+VM, support: 444, precision: 0.741}
    - {if: [{at: -2, form: तैयार}], select: VERB+VM, support: 13, precision: 0.8462}
    - {if: [{at: -1, tag: PROPN+NNP}], select: AUX+VM, support: 146, precision: 0.9658}
    - {if: [{at: -1, class: person}], select: AUX+VM, support: 86, precision: 0.9767}
    - {select: AUX+VM, support: 1285, precision: 0.8584}
  - {if: [{at: -1, class: predicative}], select: AUX+VM, support: 61, precision: 0.7377}
  - {if: [{at: 2, form: क्योंकि}], select: VERB+VM, support: 8, precision: 0.625}
  - {select: AUX+VM, support: 935, precision: 0.9455}
- scheme: [NOUN+NN, NOUN+NNC, PROPN+NNP, PROPN+NNPC]
  branches:
  - if: [{at: 1, tag: PROPN+NNP}]
    then:
    - if: [{at: 0, usual: PROPN+NNPC}]
      then:
      - if: [{at: 0, shape: plain}]
        then:
        - {if: [{at: 0, suffix: टील}], select: NOUN+NNC, support: 10, precision: 0.7}
        - {if: [{at: -1, all: {tag: ADJ+JJ}}], select: NOUN+NNC, support: 8, precision: 0.375}
        - if: [{at: -1, suffix: ी}]
          then:
          - {if: [{at: 1, usual: NOUN}], select: NOUN+NNC, support: 7, precision: 0.8571}
          - {select: PROPN+NNPC, support: 11, precision: 0.9091}
        - {select: PROPN+NNPC, support: 159, precision: 0.9308}
      - {select: PROPN+NNPC, support: 848, precision: 0.9941}
    - if: [{at: 0, suffix: पति}]
      then:
      - if: [{at: 1, suffix: न}]
        then:
        - {if: [{at: 1, habit: [often, mostly, always]}], select: PROPN+NNP, support: 5, precision: 1.0}
        - {select: PROPN+NNPC, support: 9, precision: 0.6667}
      - {select: PROPN+NNP, support: 57, precision: 1.0}
    - if: [{at: 1, class: loanword}]
      then:
      - {if: [{at: 0, usual: NOUN+NNC}], select: NOUN+NNC, support: 53, precision: 0.9623}
      - {if: [{at: -2, all: {tag: ADP+PSP}}], select: NOUN+NNC, support: 6, precision: 1.0}
      - {select: PROPN+NNPC, support: 20, precision: 0.75}
    - if: [{at: -1, usual: PROPN}]
      then:
      - {if: [{at: 0, usual: PROPN+NNP}], select: PROPN+NNPC, support: 41, precision: 0.6341}
      - {if: [{at: 0, habit: [often, mostly, always]}], select: NOUN+NNC, support: 7, precision: 0.4286}
      - {select: PROPN+NNPC, support: 48, precision: 0.9792}
    - if: [{at: 1, usual: NOUN+NN}]
      then:
      - {if: [{at: 1, form: आयोग}], select: PROPN+NNPC, support: 7, precision: 1.0}
      - {if: [{at: -2, usual: NOUN}], select: NOUN+NNC, support: 17, precision: 1.0}
      - {select: NOUN+NNC, support: 54, precision: 0.6111}
    - if: [{at: 1, shape: plain}]
      then:
      - {if: [{at: 0, suffix: र}], select: NOUN+NN, support: 17, precision: 0.5294}
      - {select: PROPN+NNPC, support: 71, precision: 0.6197}
    - {select: NOUN+NN, support: 16, precision: 0.8125}
  - if: [{at: 1, tag: NOUN+NN}]
    then:
    - if: [{at: -1, tag: PROPN+NNPC}]
      then:
      - if: [{at: 0, usual: PROPN+NNP}]
        then:
        - {if: [{at: 1, tag: PROPN+NNPC}], select: PROPN+NNPC, support: 17, precision: 0.8235}
        - {select: PROPN+NNP, support: 19, precision: 0.7368}
      - {if: [{at: 2, usual: PROPN+NNP}], select: PROPN+NNPC, support: 12, precision: 0.8333}
      - {if: [{at: -1, shape: plain}], select: NOUN+NNC, support: 41, precision: 0.7073}
      - {select: PROPN+NNPC, support: 7, precision: 1.0}
    - {if: [{at: 0, suffix: ि}], select: PROPN+NNPC, support: 9, precision: 0.5556}
    - {if: [{at: 2, usual: ADP}], select: NOUN+NNC, support: 113, precision: 0.885}
    - {if: [{at: 1, tag: ADJ+JJ}], select: NOUN+NN, support: 9, precision: 0.5556}
    - if: [{at: 1, tag: PROPN+NNPC}]
      then:
      - {if: [{at: 0, class: place}], select: NOUN+NNC, support: 15, precision: 0.6}
      - {if: [{at: -1, habit: [mostly, always]}], select: PROPN+NNPC, support: 6, precision: 1.0}
      - {select: NOUN+NN, support: 4, precision: 1.0}
    - {select: NOUN+NNC, support: 63, precision: 0.746}
  - if: [{at: 0, usual: PROPN+NNP}]
    then:
    - if: [{at: -1, usual: PROPN}]
      then:
      - if: [{at: -1, habit: [often, mostly, always]}]
        then:
        - {if: [{at: 1, tag: PROPN+NNPC}], select: PROPN+NNPC, support: 3, precision: 1.0}
        - {select: PROPN+NNP, support: 213, precision: 1.0}
      - {select: PROPN+NNP, support: 66, precision: 0.8636}
    - if: [{at: 0, class: person}]
      then:
      - {if: [{at: 0, suffix: जा}], select: NOUN+NNC, support: 3, precision: 0.6667}
      - {select: PROPN+NNP, support: 91, precision: 0.978}
    - {if: [{at: 0, form: खान}], select: PROPN+NNP, support: 16, precision: 1.0}
    - {if: [{at: -1, tag: PROPN+NNPC}], select: PROPN+NNP, support: 22, precision: 0.7727}
    - {if: [{at: 0, suffix: ूरो}], select: PROPN+NNP, support: 8, precision: 0.625}
    - {select: NOUN+NN, support: 92, precision: 0.9565}
  - if: [{at: 0, habit: [mostly, always]}]
    then:
    - {if: [{at: 1, morpheme: OBL}], select: PROPN+NNPC, support: 43, precision: 0.9767}
    - {select: NOUN+NN, support: 10, precision: 0.4}
  - if: [{at: -1, tag: PROPN+NNPC}]
    then:
    - {if: [{at: 0, usual: NOUN+NNC}], select: PROPN+NNP, support: 36, precision: 0.8056}
    - {if: [{at: 0, suffix: ेशन}], select: NOUN+NN, support: 27, precision: 1.0}
    - {if: [{at: -1, class: relational}], select: NOUN+NN, support: 43, precision: 0.907}
    - {if: [{at: 1, tag: PROPN+NNPC}], select: NOUN+NN, support: 11, precision: 0.6364}
    - {if: [{at: 0, suffix: क}], select: PROPN+NNP, support: 15, precision: 1.0}
    - if: [{at: -2, usual: ADP+PSP}]
      then:
      - {if: [{at: -1, morpheme: SG}], select: NOUN+NN, support: 38, precision: 0.8684}
      - {select: PROPN+NNP, support: 13, precision: 0.6923}
    - {select: PROPN+NNP, support: 148, precision: 0.5541}
  - if: [{at: 1, form: '-'}]
    then:
    - if: [{at: 2, usual: NOUN}]
      then:
      - {if: [{at: 2, form: कंपनी}], select: PROPN+NNPC, support: 4, precision: 1.0}
      - {select: NOUN+NNC, support: 10, precision: 1.0}
    - {select: PROPN+NNPC, support: 7, precision: 0.8571}
  - {if: [{at: 1, tag: PROPN+NNPC}], select: NOUN+NN, support: 11, precision: 0.5455}
  - {if: [{at: 1, usual: ADJ+JJ}], select: NOUN+NN, support: 31, precision: 0.7742}
  - {if: [{at: 0, suffix: ाज}], select: PROPN+NNP, support: 12, precision: 0.6667}
  - {if: [{at: -1, class: act}], select: PROPN+NNP, support: 13, precision: 0.6154}
  - if: [{at: 0, usual: NOUN+NN}]
    then:
    - {if: [{at: -1, usual: NOUN}], select: NOUN+NN, support: 56, precision: 0.8571}
    - {if: [{at: -1, morpheme: SG}], select: NOUN+NN, support: 186, precision: 0.9946}
    - {select: NOUN+NN, support: 179, precision: 0.9497}
  - {if: [{at: -1, usual: PROPN+NNP}], select: PROPN+NNP, support: 5, precision: 1.0}
  - {if: [{at: 1, form: ने}], select: PROPN+NNP, support: 4, precision: 1.0}
  - {select: NOUN+NN, support: 95, precision: 0.9158}
- scheme: [CCONJ+CC, DET+QF]
  branches:
  - if: [{at: -1, all: {tag: ADP+PSP}}]
    then:
    - {if: [{at: 1, usual: DET+QF}], select: ADV+INTF, support: 8, precision: 0.75}
    - {select: DET+QF, support: 40, precision: 0.8}
  - if: [{at: 1, tag: PROPN+NNPC}]
    then:
    - {if: [{at: -1, usual: PROPN+NNPC}], select: CCONJ+CC, support: 79, precision: 0.8734}
    - if: [{at: 1, usual: NOUN}]
      then:
      - {if: [{at: 2, usual: PROPN+NNP}], select: CCONJ+CC, support: 24, precision: 0.7083}
      - {if: [{at: -1, class: act}], select: CCONJ+CC, support: 25, precision: 0.88}
      - {select: CCONJ+CC, support: 210, precision: 0.9952}
    - {select: CCONJ+CC, support: 831, precision: 0.9964}
  - if: [{at: 1, all: {tag: VERB+VM}}]
    then:
    - {if: [{at: -1, tag: NOUN+NN}], select: DET+QF, support: 15, precision: 0.8}
    - {select: CCONJ+CC, support: 24, precision: 0.9583}
  - if: [{at: -1, tag: PRON+PRP}]
    then:
    - {if: [{at: -1, usual: DET+DEM}], select: ADV+INTF, support: 3, precision: 0.6667}
    - {if: [{at: 1, all: {tag: NOUN+NN}}], select: DET+QF, support: 4, precision: 1.0}
    - {select: CCONJ+CC, support: 16, precision: 0.9375}
  - {if: [{at: -1, tag: ADP+PSP}], select: CCONJ+CC, support: 38, precision: 0.7895}
  - if: [{at: -1, tag: NUM+QC}]
    then:
    - {if: [{at: 1, usual: NOUN+NN}], select: DET+QF, support: 7, precision: 0.8571}
    - {select: CCONJ+CC, support: 10, precision: 1.0}
  - if: [{at: 2, usual: VERB+VM}]
    then:
    - {if: [{at: 1, usual: ADJ}], select: DET+QF, support: 9, precision: 0.5556}
    - {select: CCONJ+CC, support: 89, precision: 0.9551}
  - {select: CCONJ+CC, support: 1794, precision: 0.9894}
- scheme: [DET+DEM, PRON+PRP]
  branches:
  - if: [{at: 1, tag: NOUN+NN}]
    then:
    - if: [{at: 0, usual: DET+DEM}]
      then:
      - {if: [{at: 0, morpheme: OBL}], select: DET+DEM, support: 305, precision: 0.9902}
      - if: [{at: 2, usual: ADP+PSP}]
        then:
        - {if: [{at: 1, class: act}], select: DET+DEM, support: 12, precision: 0.5833}
        - {select: PRON+PRP, support: 49, precision: 1.0}
      - {if: [{at: 1, form: पता}], select: PRON+PRP, support: 11, precision: 0.9091}
      - if: [{at: 1, usual: NOUN+NN}]
        then:
        - if: [{at: 1, morpheme: STEM}]
          then:
          - {if: [{at: 2, usual: VERB}], select: PRON+PRP, support: 7, precision: 1.0}
          - {select: DET+DEM, support: 15, precision: 0.9333}
        - {if: [{at: 2, form: और}], select: PRON+PRP, support: 4, precision: 0.75}
        - {select: DET+DEM, support: 659, precision: 0.959}
      - {select: DET+DEM, support: 76, precision: 0.7368}
    - {if: [{at: 2, usual: ADP+PSP}], select: PRON+PRP, support: 171, precision: 0.9942}
    - {if: [{at: 0, habit: [mostly, always]}], select: PRON+PRP, support: 125, precision: 0.896}
    - if: [{at: 1, usual: NOUN+NN}]
      then:
      - {if: [{at: 0, lemma: हम}], select: PRON+PRP, support: 7, precision: 1.0}
      - {if: [{at: -1, lemma: ','}], select: PRON+PRP, support: 8, precision: 0.875}
      - {if: [{at: -1, lemma: है}], select: PRON+PRP, support: 5, precision: 0.8}
      - {select: DET+DEM, support: 77, precision: 0.9351}
    - {select: PRON+PRP, support: 32, precision: 0.8438}
  - if: [{at: 1, usual: ADP+NST}]
    then:
    - {if: [{at: 0, morpheme: DIR}], select: PRON+PRP, support: 7, precision: 1.0}
    - {select: DET+DEM, support: 87, precision: 1.0}
  - if: [{at: 2, usual: NOUN+NN}]
    then:
    - if: [{at: 0, usual: DET+DEM}]
      then:
      - if: [{at: 0, lemma: यह}]
        then:
        - {if: [{at: 1, tag: ADJ+JJ}], select: DET+DEM, support: 61, precision: 0.5246}
        - {select: PRON+PRP, support: 97, precision: 0.7423}
      - {select: DET+DEM, support: 38, precision: 0.8947}
    - {if: [{at: 0, lemma: ऐसा}], select: DET+DEM, support: 17, precision: 0.7059}
    - {if: [{at: 1, form: भी}], select: DET+DEM, support: 8, precision: 0.75}
    - {select: PRON+PRP, support: 234, precision: 0.9658}
  - if: [{at: 1, tag: DET+QF}]
    then:
    - if: [{at: 1, tag: PRON+PRP}]
      then:
      - {if: [{at: 0, lemma: वह}], select: PRON+PRP, support: 11, precision: 0.8182}
      - {select: DET+DEM, support: 27, precision: 0.8148}
    - {select: PRON+PRP, support: 22, precision: 0.9545}
  - {if: [{at: 0, suffix: न}], select: DET+DEM, support: 4, precision: 0.75}
  - if: [{at: 2, form: भी}]
    then:
    - {if: [{at: 0, lemma: ऐसा}], select: DET+DEM, support: 8, precision: 0.875}
    - {select: PRON+PRP, support: 8, precision: 1.0}
  - {if: [{at: 0, usual: PRON+PRP}], select: PRON+PRP, support: 474, precision: 0.9958}
  - if: [{at: 1, morpheme: DIR}]
    then:
    - {if: [{at: 0, morpheme: OBL}], select: DET+DEM, support: 7, precision: 1.0}
    - {if: [{at: 1, usual: NOUN}], select: DET+DEM, support: 3, precision: 1.0}
    - {select: PRON+PRP, support: 149, precision: 0.9195}
  - if: [{at: 1, shape: plain}]
    then:
    - {if: [{at: 2, all: {tag: ADJ+JJ}}], select: PRON+PRP, support: 24, precision: 0.875}
    - {select: PRON+PRP, support: 280, precision: 0.9964}
  - {select: PRON+PRP, support: 7, precision: 0.5714}
- scheme: [NOUN+NN, NOUN+NNC, PROPN+NNP]
  branches:
  - if: [{at: 1, tag: NOUN+NN}]
    then:
    - if: [{at: 0, lemma: सचिव}]
      then:
      - {if: [{at: 1, all: {tag: NOUN+NN}}], select: NOUN+NNC, support: 6, precision: 1.0}
      - {if: [{at: -1, form: गृह}], select: PROPN+NNP, support: 9, precision: 0.6667}
      - {select: NOUN+NN, support: 33, precision: 0.9394}
    - if: [{at: 1, known: false}]
      then:
      - if: [{at: 0, usual: NOUN+NN}]
        then:
        - {if: [{at: 1, habit: [mostly, always]}], select: NOUN+NNC, support: 4, precision: 1.0}
        - {select: NOUN+NN, support: 29, precision: 0.7586}
      - {select: PROPN+NNPC, support: 13, precision: 0.5385}
    - if: [{at: -1, tag: PROPN+NNPC}]
      then:
      - {if: [{at: 2, usual: ADP+PSP}], select: NOUN+NNC, support: 67, precision: 0.6567}
      - if: [{at: 1, all: {tag: NOUN+NN}}]
        then:
        - {if: [{at: 1, form: शुरू}], select: NOUN+NN, support: 6, precision: 0.8333}
        - {select: NOUN+NNC, support: 6, precision: 1.0}
      - {if: [{at: 1, class: act}], select: NOUN+NNC, support: 8, precision: 0.625}
      - {select: PROPN+NNP, support: 24, precision: 0.5}
    - if: [{at: 0, usual: PROPN+NNP}]
      then:
      - {if: [{at: 0, class: person}], select: NOUN+NNC, support: 6, precision: 0.8333}
      - {select: PROPN+NNP, support: 20, precision: 0.55}
    - {if: [{at: 2, form: करने}], select: NOUN+NN, support: 9, precision: 1.0}
    - {if: [{at: 1, suffix: व}], select: NOUN+NNC, support: 64, precision: 1.0}
    - if: [{at: 1, habit: [mostly, always]}]
      then:
      - {if: [{at: 1, form: शुरू}], select: NOUN+NN, support: 6, precision: 0.6667}
      - {select: NOUN+NNC, support: 261, precision: 0.8736}
    - {if: [{at: 2, all: {tag: ADP+PSP}}], select: NOUN+NNC, support: 46, precision: 0.8478}
    - if: [{at: 0, habit: [often, mostly, always]}]
      then:
      - {if: [{at: 0, class: loanword}], select: NOUN+NN, support: 27, precision: 0.6296}
      - {select: NOUN+NNC, support: 27, precision: 0.7778}
    - {select: NOUN+NNC, support: 15, precision: 0.3333}
  - if: [{at: -1, tag: PROPN+NNPC}]
    then:
    - {if: [{at: -2, form: भारतीय}], select: PROPN+NNP, support: 36, precision: 0.9167}
    - {if: [{at: -2, usual: PROPN}], select: PROPN+NNP, support: 70, precision: 0.7429}
    - {if: [{at: 0, suffix: ेल}], select: PROPN+NNP, support: 18, precision: 0.8333}
    - if: [{at: 0, usual: PROPN+NNP}]
      then:
      - {if: [{at: 0, suffix: न}], select: NOUN+NN, support: 11, precision: 0.9091}
      - {if: [{at: -1, habit: [often, mostly, always]}], select: PROPN+NNP, support: 22, precision: 0.9545}
      - {select: NOUN+NN, support: 7, precision: 0.5714}
    - {if: [{at: -1, form: समाजवादी}], select: PROPN+NNP, support: 14, precision: 0.8571}
    - {if: [{at: 0, suffix: ना}], select: PROPN+NNP, support: 37, precision: 0.5135}
    - {if: [{at: -2, usual: ADJ}], select: PROPN+NNP, support: 29, precision: 0.5172}
    - {select: NOUN+NN, support: 277, precision: 0.8412}
  - if: [{at: 1, usual: PROPN}]
    then:
    - {if: [{at: 0, usual: NOUN+NNC}], select: NOUN+NNC, support: 18, precision: 0.9444}
    - {select: NOUN+NN, support: 44, precision: 0.6818}
  - {if: [{at: 0, usual: PROPN+NNP}], select: NOUN+NN, support: 68, precision: 0.5294}
  - {if: [{at: 0, suffix: क}], select: PROPN+NNP, support: 10, precision: 0.9}
  - if: [{at: 1, usual: ADP}]
    then:
    - {if: [{at: 0, suffix: ग}], select: PROPN+NNP, support: 7, precision: 0.8571}
    - if: [{at: -2, usual: PROPN}]
      then:
      - {if: [{at: -1, tag: NOUN+NN}], select: PROPN+NNP, support: 12, precision: 0.75}
      - {select: NOUN+NN, support: 131, precision: 0.9237}
    - {if: [{at: 0, form: शंकराचार्य}], select: NOUN+NN, support: 15, precision: 0.7333}
    - {if: [{at: -1, tag: NOUN+NN}], select: NOUN+NN, support: 142, precision: 0.9366}
    - {select: NOUN+NN, support: 741, precision: 0.9879}
  - {if: [{at: 0, suffix: दाय}], select: NOUN+NNC, support: 4, precision: 1.0}
  - {if: [{at: 1, usual: PUNCT+SYM}], select: NOUN+NN, support: 34, precision: 0.6471}
  - {if: [{at: -2, usual: PROPN+NNPC}], select: NOUN+NN, support: 8, precision: 0.625}
  - {if: [{at: 1, all: {tag: ADJ+JJ}}], select: NOUN+NN, support: 46, precision: 0.913}
  - {if: [{at: 0, habit: [often, mostly, always]}], select: NOUN+NN, support: 217, precision: 1.0}
  - {select: NOUN+NN, support: 42, precision: 0.9048}
- scheme: [AUX+VAUX, VERB+VM]
  branches:
  - if: [{at: 0, usual: VERB+VM}]
    then:
    - if: [{at: -1, usual: VERB+VM}]
      then:
      - {if: [{at: -1, morpheme: CVB}], select: VERB+VM, support: 42, precision: 0.9762}
      - if: [{at: -1, morpheme: INF}]
        then:
        - {if: [{at: -1, habit: [mostly, always]}], select: VERB+VM, support: 22, precision: 1.0}
        - {if: [{at: -1, tag: ADJ+JJ}], select: VERB+VM, support: 4, precision: 1.0}
        - {select: AUX+VAUX, support: 8, precision: 1.0}
      - if: [{at: 0, habit: always}]
        then:
        - {if: [{at: 0, morpheme: INF}], select: VERB+VM, support: 12, precision: 0.9167}
        - {select: AUX+VAUX, support: 11, precision: 0.8182}
      - {if: [{at: 0, lemma: लगना}], select: VERB+VM, support: 3, precision: 1.0}
      - {select: AUX+VAUX, support: 307, precision: 0.9316}
    - {if: [{at: 0, habit: always}], select: VERB+VM, support: 214, precision: 0.9907}
    - {if: [{at: 1, morpheme: PFV}], select: VERB+VM, support: 170, precision: 0.9706}
    - if: [{at: -1, habit: [mostly, always]}]
      then:
      - {if: [{at: -1, usual: AUX+VAUX}], select: AUX+VAUX, support: 3, precision: 1.0}
      - {select: VERB+VM, support: 104, precision: 0.9712}
    - {if: [{at: -1, tag: NOUN+NNC}], select: VERB+VM, support: 48, precision: 0.8125}
    - {if: [{at: 0, morpheme: PFV}], select: AUX+VAUX, support: 26, precision: 0.7692}
    - {if: [{at: -1, lemma: रोक}], select: AUX+VAUX, support: 6, precision: 1.0}
    - {if: [{at: 0, form: कर}], select: AUX+VAUX, support: 11, precision: 0.7273}
    - {select: VERB+VM, support: 36, precision: 0.8889}
  - if: [{at: -1, habit: [mostly, always]}]
    then:
    - {if: [{at: -1, morpheme: HON}], select: AUX+VAUX, support: 47, precision: 0.9787}
    - {if: [{at: 1, suffix: हा}], select: AUX+VAUX, support: 9, precision: 1.0}
    - {select: VERB+VM, support: 138, precision: 0.5725}
  - if: [{at: -1, usual: NOUN}]
    then:
    - {if: [{at: -2, form: की}], select: VERB+VM, support: 12, precision: 1.0}
    - {if: [{at: 0, lemma: जाना}], select: AUX+VAUX, support: 33, precision: 1.0}
    - if: [{at: -1, class: transitive}]
      then:
      - {if: [{at: -1, morpheme: STEM}], select: AUX+VAUX, support: 38, precision: 0.9211}
      - {select: VERB+VM, support: 3, precision: 1.0}
    - {select: VERB+VM, support: 25, precision: 0.8}
  - {if: [{at: -1, all: {tag: VERB+VM}}], select: AUX+VAUX, support: 899, precision: 1.0}
  - {if: [{at: -1, usual: VERB+VM}], select: AUX+VAUX, support: 256, precision: 0.9922}
  - {select: AUX+VAUX, support: 54, precision: 0.7407}
- scheme: [PROPN+NNPC]
  branches:
  - if: [{at: 1, tag: PROPN+NNP}]
    then:
    - if: [{at: 1, usual: NOUN}]
      then:
      - {if: [{at: 2, usual: VERB+VM}], select: NOUN+NNC, support: 5, precision: 0.6}
      - {if: [{at: -1, tag: PRON+PRP}], select: NOUN+NNC, support: 8, precision: 0.375}
      - if: [{at: 1, form: बोर्ड}]
        then:
        - {if: [{at: -1, tag: PROPN+NNPC}], select: PROPN+NNPC, support: 6, precision: 1.0}
        - {select: NOUN+NNC, support: 5, precision: 1.0}
      - {select: PROPN+NNPC, support: 205, precision: 0.8732}
    - {if: [{at: -2, form: जाने}], select: PROPN+NNP, support: 6, precision: 0.6667}
    - {if: [{at: 1, tag: NOUN+NN}], select: PROPN+NNPC, support: 360, precision: 0.9667}
    - {if: [{at: -2, form: और}], select: PROPN+NNPC, support: 18, precision: 0.8333}
    - {if: [{at: 0, form: रोहित}], select: PROPN+NNP, support: 4, precision: 0.5}
    - {select: PROPN+NNPC, support: 828, precision: 0.9879}
  - if: [{at: 1, usual: ADP+PSP}]
    then:
    - {if: [{at: 0, class: given-name}], select: PROPN+NNP, support: 104, precision: 1.0}
    - {if: [{at: -1, class: genitive}], select: NOUN+NN, support: 7, precision: 0.8571}
    - {select: PROPN+NNP, support: 149, precision: 0.8121}
  - if: [{at: 1, tag: PROPN+NNPC}]
    then:
    - {if: [{at: 1, habit: [mostly, always]}], select: PROPN+NNPC, support: 83, precision: 0.9518}
    - if: [{at: 2, usual: ADP}]
      then:
      - {if: [{at: 0, suffix: ि}], select: NOUN+NNC, support: 6, precision: 1.0}
      - {select: PROPN+NNP, support: 11, precision: 0.4545}
    - {select: PROPN+NNPC, support: 36, precision: 0.6389}
  - if: [{at: 0, habit: always}]
    then:
    - {if: [{at: 2, usual: PROPN}], select: PROPN+NNPC, support: 42, precision: 0.9524}
    - {select: PROPN+NNPC, support: 25, precision: 0.6}
  - if: [{at: 1, usual: NOUN}]
    then:
    - if: [{at: 1, morpheme: DIR}]
      then:
      - {if: [{at: -1, tag: PRON+PRP}], select: ADJ+JJ, support: 5, precision: 0.4}
      - {select: PROPN+NNP, support: 52, precision: 0.4808}
    - {select: NOUN+NNC, support: 14, precision: 0.6429}
  - {if: [{at: 1, form: '-'}], select: PROPN+NNPC, support: 13, precision: 0.7692}
  - if: [{at: 0, morpheme: OBL}]
    then:
    - {if: [{at: 1, tag: ADJ+JJ}], select: PROPN+NNP, support: 14, precision: 0.3571}
    - {if: [{at: 1, all: {tag: VERB+VM}}], select: NOUN+NN, support: 13, precision: 0.6154}
    - {if: [{at: 0, class: given-name}], select: PROPN+NNP, support: 33, precision: 1.0}
    - {if: [{at: 0, suffix: द}], select: NOUN+NN, support: 4, precision: 1.0}
    - {select: PROPN+NNP, support: 57, precision: 0.7719}
  - {select: PROPN+NNP, support: 9, precision: 0.5556}
- scheme: [NOUN+NN, VERB+VM]
  branches:
  - if: [{at: 0, usual: NOUN+NN}]
    then:
    - if: [{at: 0, habit: [mostly, always]}]
      then:
      - {if: [{at: 1, usual: AUX+VAUX}], select: NOUN+NN, support: 35, precision: 0.8286}
      - if: [{at: 1, usual: NOUN+NN}]
        then:
        - {if: [{at: -2, usual: PROPN}], select: PROPN+NNPC, support: 4, precision: 0.5}
        - {select: NOUN+NN, support: 59, precision: 0.9322}
      - {select: NOUN+NN, support: 1242, precision: 0.9928}
    - if: [{at: 1, usual: AUX}]
      then:
      - {if: [{at: -1, morpheme: F}], select: NOUN+NN, support: 7, precision: 1.0}
      - {if: [{at: 1, class: intransitive}], select: VERB+VM, support: 23, precision: 1.0}
      - if: [{at: 0, class: transitive}]
        then:
        - {if: [{at: 1, class: transitive}], select: VERB+VM, support: 34, precision: 0.9412}
        - {select: NOUN+NN, support: 6, precision: 0.8333}
      - {select: NOUN+NN, support: 10, precision: 1.0}
    - if: [{at: 1, shape: plain}]
      then:
      - {if: [{at: 1, tag: NOUN+NN}], select: NOUN+NN, support: 25, precision: 0.76}
      - {if: [{at: 1, class: case-marker}], select: NOUN+NN, support: 79, precision: 1.0}
      - if: [{at: -1, tag: PROPN+NNP}]
        then:
        - {if: [{at: -1, habit: [often, mostly, always]}], select: PROPN+NNP, support: 5, precision: 0.6}
        - {select: NOUN+NN, support: 5, precision: 0.8}
      - {if: [{at: -1, usual: NOUN+NN}], select: NOUN+NN, support: 19, precision: 0.5263}
      - {if: [{at: -1, tag: PART+RP}], select: NOUN+NN, support: 20, precision: 0.55}
      - {if: [{at: -1, suffix: ो}], select: NOUN+NN, support: 10, precision: 0.5}
      - {select: NOUN+NN, support: 162, precision: 0.9444}
    - {if: [{at: 0, morpheme: HON}], select: VERB+VM, support: 7, precision: 1.0}
    - {if: [{at: 1, form: '-'}], select: NOUN+NNC, support: 11, precision: 0.6364}
    - {select: NOUN+NN, support: 8, precision: 0.625}
  - if: [{at: 1, tag: AUX+VAUX}]
    then:
    - {if: [{at: -1, morpheme: F}], select: NOUN+NN, support: 4, precision: 0.75}
    - {select: VERB+VM, support: 185, precision: 0.973}
  - {if: [{at: -1, usual: NOUN}], select: VERB+VM, support: 23, precision: 0.9565}
  - {if: [{at: 0, class: thing}], select: VERB+VM, support: 12, precision: 1.0}
  - {if: [{at: -1, usual: PROPN}], select: PROPN+NNP, support: 3, precision: 0.6667}
  - if: [{at: 0, morpheme: OBL}]
    then:
    - if: [{at: 1, shape: plain}]
      then:
      - {if: [{at: -1, class: case-marker}], select: VERB+VM, support: 12, precision: 0.5833}
      - {select: NOUN+NN, support: 35, precision: 0.9714}
    - {select: VERB+VM, support: 4, precision: 1.0}
  - {select: VERB+VM, support: 12, precision: 0.5}
- scheme: [NOUN+NN, PROPN+NNP, PROPN+NNPC]
  branches:
  - if: [{at: 1, tag: PROPN+NNP}]
    then:
    - if: [{at: 0, usual: PROPN+NNPC}]
      then:
      - {if: [{at: 0, suffix: क}], select: NOUN+NNC, support: 4, precision: 0.5}
      - {if: [{at: -1, morpheme: M}], select: PROPN+NNPC, support: 17, precision: 0.7647}
      - {if: [{at: 1, habit: [often, mostly, always]}], select: PROPN+NNPC, support: 228, precision: 0.9737}
      - {if: [{at: 0, class: given-name}], select: PROPN+NNPC, support: 15, precision: 1.0}
      - {select: PROPN+NNP, support: 6, precision: 0.5}
    - {if: [{at: 1, form: सरकार}], select: PROPN+NNPC, support: 52, precision: 0.9808}
    - {if: [{at: 0, habit: [mostly, always]}], select: PROPN+NNP, support: 10, precision: 0.8}
    - {if: [{at: 1, tag: ADJ+JJ}], select: NOUN+NNC, support: 16, precision: 0.4375}
    - {if: [{at: 1, class: surname}], select: PROPN+NNPC, support: 23, precision: 1.0}
    - {if: [{at: 1, form: कांफ्रेंस}], select: PROPN+NNPC, support: 16, precision: 1.0}
    - {if: [{at: -1, suffix: ी}], select: PROPN+NNP, support: 13, precision: 0.6154}
    - {select: PROPN+NNPC, support: 86, precision: 0.6163}
  - if: [{at: 0, usual: NOUN+NN}]
    then:
    - if: [{at: -1, tag: PROPN+NNPC}]
      then:
      - {if: [{at: 0, suffix: ेखा}], select: NOUN+NN, support: 19, precision: 1.0}
      - {if: [{at: 1, tag: PROPN+NNPC}], select: PROPN+NNPC, support: 5, precision: 0.8}
      - {if: [{at: 1, all: {tag: NOUN+NN}}], select: PROPN+NNP, support: 10, precision: 0.4}
      - {if: [{at: -2, usual: PROPN}], select: PROPN+NNP, support: 39, precision: 0.9231}
      - if: [{at: -2, usual: NOUN}]
        then:
        - {if: [{at: -1, tag: NOUN+NNC}], select: NOUN+NN, support: 7, precision: 0.5714}
        - {select: PROPN+NNP, support: 25, precision: 1.0}
      - {select: NOUN+NN, support: 116, precision: 0.5776}
    - if: [{at: 1, tag: NOUN+NN}]
      then:
      - {if: [{at: 1, morpheme: PL}], select: NOUN+NNC, support: 14, precision: 0.7143}
      - {select: PROPN+NNPC, support: 9, precision: 0.4444}
    - if: [{at: -1, usual: CCONJ+CC}]
      then:
      - {if: [{at: 0, class: loanword}], select: PROPN+NNPC, support: 5, precision: 0.6}
      - {select: NOUN+NN, support: 10, precision: 0.9}
    - {if: [{at: -1, all: {tag: NOUN+NN}}], select: PROPN+NNP, support: 17, precision: 0.5294}
    - {if: [{at: 1, lemma: (}], select: PROPN+NNP, support: 10, precision: 0.6}
    - {if: [{at: 2, form: कहा}], select: PROPN+NNP, support: 3, precision: 1.0}
    - {select: NOUN+NN, support: 292, precision: 0.9692}
  - if: [{at: 1, usual: ADP}]
    then:
    - if: [{at: -1, usual: PROPN}]
      then:
      - {if: [{at: -1, morpheme: SG}], select: PROPN+NNP, support: 79, precision: 0.7975}
      - {select: PROPN+NNP, support: 81, precision: 0.9877}
    - if: [{at: 0, suffix: द्र}]
      then:
      - {if: [{at: -1, tag: NOUN+NNC}], select: NOUN+NN, support: 11, precision: 0.8182}
      - {select: PROPN+NNP, support: 92, precision: 0.9457}
    - {if: [{at: 0, suffix: च}], select: PROPN+NNP, support: 21, precision: 1.0}
    - {if: [{at: -2, usual: PROPN}], select: PROPN+NNP, support: 47, precision: 0.8511}
    - {if: [{at: 0, suffix: ान}], select: PROPN+NNP, support: 11, precision: 0.9091}
    - {if: [{at: 0, suffix: ियत}], select: PROPN+NNP, support: 9, precision: 1.0}
    - {select: NOUN+NN, support: 155, precision: 0.5548}
  - if: [{at: 1, tag: VERB+VM}]
    then:
    - {if: [{at: -1, usual: PROPN+NNP}], select: PROPN+NNP, support: 11, precision: 0.9091}
    - {select: NOUN+NN, support: 67, precision: 0.9254}
  - if: [{at: 1, form: '-'}]
    then:
    - {if: [{at: 2, usual: PROPN}], select: PROPN+NNPC, support: 19, precision: 0.9474}
    - {if: [{at: 2, usual: ADJ+JJ}], select: PROPN+NNP, support: 4, precision: 0.5}
    - {select: NOUN+NNC, support: 5, precision: 0.8}
  - if: [{at: 1, morpheme: OBL}]
    then:
    - if: [{at: 0, suffix: र}]
      then:
      - {if: [{at: 1, usual: ADJ}], select: NOUN+NN, support: 8, precision: 0.375}
      - {select: PROPN+NNP, support: 25, precision: 0.48}
    - if: [{at: 1, habit: [mostly, always]}]
      then:
      - {if: [{at: 0, class: given-name}], select: NOUN+NN, support: 8, precision: 0.375}
      - if: [{at: 0, class: loanword}]
        then:
        - {if: [{at: 0, habit: [often, mostly, always]}], select: PROPN+NNP, support: 4, precision: 1.0}
        - {select: NOUN+NNC, support: 5, precision: 1.0}
      - {if: [{at: -1, suffix: न}], select: NOUN+NN, support: 4, precision: 0.5}
      - {if: [{at: 0, suffix: ी}], select: PROPN+NNPC, support: 3, precision: 0.6667}
      - {if: [{at: -1, morpheme: F}], select: PROPN+NNP, support: 3, precision: 0.3333}
      - {select: PROPN+NNP, support: 42, precision: 0.9524}
    - {if: [{at: 1, form: चुनाव}], select: NOUN+NNC, support: 5, precision: 0.8}
    - {select: PROPN+NNPC, support: 18, precision: 0.6111}
  - {if: [{at: -1, usual: NUM+QC}], select: PROPN+NNPC, support: 5, precision: 0.8}
  - {if: [{at: 1, suffix: ं}], select: NOUN+NN, support: 4, precision: 1.0}
  - {if: [{at: 2, usual: NOUN}], select: PROPN+NNP, support: 33, precision: 0.697}
  - {if: [{at: -1, lemma: का}], select: NOUN+NN, support: 4, precision: 0.75}
  - {select: PROPN+NNP, support: 97, precision: 0.9691}
- scheme: [NUM+QC, NUM+QCC]
  branches:
  - if: [{at: 1, usual: NUM+QC}]
    then:
    - {if: [{at: 2, usual: ADJ}], select: NUM+QC, support: 6, precision: 0.8333}
    - {select: NUM+QCC, support: 45, precision: 1.0}
  - if: [{at: 1, shape: plain}]
    then:
    - if: [{at: 1, usual: PROPN}]
      then:
      - {if: [{at: 2, form: को}], select: PROPN+NNPC, support: 7, precision: 1.0}
      - {select: NUM+QC, support: 81, precision: 0.8025}
    - if: [{at: 1, usual: ADP}]
      then:
      - if: [{at: -1, morpheme: OBL}]
        then:
        - {if: [{at: -1, tag: PROPN+NNPC}], select: PROPN+NNP, support: 4, precision: 1.0}
        - {select: NOUN+NN, support: 14, precision: 0.5}
      - {select: NUM+QC, support: 65, precision: 0.9538}
    - {select: NUM+QC, support: 1583, precision: 0.9949}
  - {if: [{at: 2, form: दूसरे}], select: PRON+PRPC, support: 15, precision: 1.0}
  - {select: NUM+QC, support: 39, precision: 0.6923}
- scheme: [ADJ+JJ, NOUN+NN]
  branches:
  - if: [{at: 1, usual: NOUN}]
    then:
    - if: [{at: 0, suffix: ीनी}]
      then:
      - {if: [{at: 2, usual: ADP}], select: NOUN+NNC, support: 9, precision: 0.8889}
      - {select: ADJ+JJ, support: 3, precision: 0.6667}
    - if: [{at: 1, all: {tag: NOUN+NN}}]
      then:
      - {if: [{at: 0, suffix: क}], select: ADJ+JJ, support: 13, precision: 0.5385}
      - if: [{at: 0, usual: NOUN+NN}]
        then:
        - {if: [{at: 1, morpheme: PL}], select: ADJ+JJ, support: 54, precision: 0.9444}
        - {select: NOUN+NN, support: 11, precision: 0.4545}
      - {select: ADJ+JJ, support: 460, precision: 0.987}
    - if: [{at: -1, morpheme: DIR}]
      then:
      - {if: [{at: -1, usual: PROPN}], select: NOUN+NN, support: 6, precision: 0.3333}
      - {if: [{at: -1, form: सेना}], select: PROPN+NNPC, support: 3, precision: 0.6667}
      - {if: [{at: 2, usual: PROPN+NNPC}], select: NOUN+NN, support: 4, precision: 1.0}
      - {select: ADJ+JJ, support: 93, precision: 0.7742}
    - {if: [{at: 0, class: person}], select: ADJ+JJ, support: 24, precision: 0.75}
    - {select: ADJ+JJ, support: 113, precision: 0.9558}
  - if: [{at: 0, usual: ADJ+JJ}]
    then:
    - if: [{at: 1, usual: ADP}]
      then:
      - {if: [{at: 0, suffix: ित}], select: VERB+VM, support: 4, precision: 1.0}
      - {select: NOUN+NN, support: 74, precision: 0.9595}
    - if: [{at: 0, habit: [often, mostly, always]}]
      then:
      - {if: [{at: 0, suffix: दी}], select: NOUN+NN, support: 14, precision: 0.8571}
      - {if: [{at: 1, suffix: ल}], select: NOUN+NN, support: 10, precision: 0.9}
      - if: [{at: 0, habit: [mostly, always]}]
        then:
        - {if: [{at: 0, class: relational}], select: NOUN+NN, support: 3, precision: 1.0}
        - {select: ADJ+JJ, support: 200, precision: 0.975}
      - {if: [{at: 0, suffix: न्य}], select: ADJ+JJ, support: 63, precision: 0.9841}
      - {select: ADJ+JJ, support: 155, precision: 0.7742}
    - {if: [{at: 0, class: person}], select: NOUN+NN, support: 26, precision: 1.0}
    - {if: [{at: 2, usual: PROPN}], select: NOUN+NN, support: 30, precision: 0.9333}
    - {if: [{at: 1, shape: plain}], select: ADJ+JJ, support: 56, precision: 0.5893}
    - {select: NOUN+NNC, support: 3, precision: 0.6667}
  - {if: [{at: 1, usual: ADP+PSP}], select: NOUN+NN, support: 108, precision: 0.9907}
  - if: [{at: 0, habit: [mostly, always]}]
    then:
    - {if: [{at: 0, form: जाम}], select: ADJ+JJ, support: 4, precision: 0.75}
    - {select: NOUN+NN, support: 84, precision: 1.0}
  - {if: [{at: -1, class: genitive}], select: NOUN+NN, support: 30, precision: 1.0}
  - {select: NOUN+NN, support: 167, precision: 0.7066}
- scheme: [NOUN+NN, PROPN+NNPC]
  branches:
  - if: [{at: 1, tag: PROPN+NNP}]
    then:
    - {if: [{at: 0, lemma: वर्ष}], select: NOUN+NN, support: 100, precision: 0.85}
    - if: [{at: 0, usual: NOUN+NN}]
      then:
      - if: [{at: 1, morpheme: SG}]
        then:
        - {if: [{at: -1, tag: PROPN+NNPC}], select: PROPN+NNPC, support: 46, precision: 0.7826}
        - {if: [{at: 1, usual: NOUN+NN}], select: NOUN+NNC, support: 25, precision: 0.76}
        - {select: PROPN+NNPC, support: 8, precision: 0.625}
      - {if: [{at: 1, class: surname}], select: PROPN+NNPC, support: 15, precision: 0.8667}
      - {select: NOUN+NN, support: 23, precision: 0.8261}
    - {if: [{at: 1, known: false}], select: PROPN+NNPC, support: 24, precision: 0.5833}
    - if: [{at: 0, habit: [mostly, always]}]
      then:
      - {if: [{at: 1, morpheme: PL}], select: NOUN+NNC, support: 8, precision: 0.75}
      - {select: PROPN+NNPC, support: 13, precision: 1.0}
    - {if: [{at: 0, habit: [often, mostly, always]}], select: PROPN+NNPC, support: 101, precision: 1.0}
    - {select: PROPN+NNPC, support: 17, precision: 0.7647}
  - if: [{at: 1, usual: NOUN}]
    then:
    - if: [{at: 0, habit: [mostly, always]}]
      then:
      - {if: [{at: 0, usual: PROPN+NNPC}], select: PROPN+NNPC, support: 3, precision: 0.6667}
      - {select: NOUN+NN, support: 31, precision: 0.8065}
    - {if: [{at: 1, form: ऑन}], select: PROPN+NNPC, support: 5, precision: 1.0}
    - {if: [{at: -1, tag: PROPN+NNPC}], select: PROPN+NNPC, support: 6, precision: 0.8333}
    - {select: NOUN+NNC, support: 43, precision: 0.6047}
  - if: [{at: 1, tag: PROPN+NNPC}]
    then:
    - {if: [{at: 0, habit: [mostly, always]}], select: NOUN+NN, support: 11, precision: 0.9091}
    - {select: PROPN+NNPC, support: 27, precision: 0.7407}
  - if: [{at: 1, form: '-'}]
    then:
    - {if: [{at: 2, usual: NOUN}], select: NOUN+NNC, support: 4, precision: 1.0}
    - {select: PROPN+NNPC, support: 6, precision: 0.8333}
  - if: [{at: 0, class: given-name}]
    then:
    - {if: [{at: 1, usual: ADP}], select: PROPN+NNP, support: 23, precision: 0.913}
    - {select: NOUN+NN, support: 12, precision: 0.9167}
  - {if: [{at: 0, form: अमृत}], select: PROPN+NNP, support: 7, precision: 1.0}
  - if: [{at: -1, usual: PROPN}]
    then:
    - {if: [{at: 0, usual: NOUN+NN}], select: NOUN+NN, support: 58, precision: 0.931}
    - {select: PROPN+NNP, support: 16, precision: 0.5625}
  - {if: [{at: 1, all: {tag: PUNCT+SYM}}], select: NOUN+NN, support: 16, precision: 0.625}
  - {select: NOUN+NN, support: 980, precision: 0.9898}
- scheme: [AUX+VAUX, AUX+VM, VERB+VM]
  branches:
  - if: [{at: -1, tag: NOUN+NN}]
    then:
    - if: [{at: -1, usual: VERB}]
      then:
      - {if: [{at: -2, usual: PRON+PRP}], select: AUX+VM, support: 3, precision: 0.6667}
      - {select: AUX+VAUX, support: 27, precision: 0.8519}
    - {select: AUX+VM, support: 67, precision: 0.7761}
  - if: [{at: -1, morpheme: SG}]
    then:
    - if: [{at: -1, morpheme: DIR}]
      then:
      - if: [{at: -1, morpheme: OBL}]
        then:
        - {if: [{at: -1, usual: ADJ}], select: AUX+VM, support: 13, precision: 0.9231}
        - {if: [{at: -2, usual: VERB+VM}], select: AUX+VM, support: 7, precision: 0.5714}
        - {select: AUX+VAUX, support: 347, precision: 0.9654}
      - {if: [{at: -1, lemma: कहना}], select: VERB+VM, support: 13, precision: 0.9231}
      - {if: [{at: -1, tag: ADP+PSP}], select: VERB+VM, support: 5, precision: 1.0}
      - {if: [{at: -2, form: का}], select: VERB+VM, support: 4, precision: 1.0}
      - {select: AUX+VAUX, support: 77, precision: 0.9221}
    - {select: AUX+VAUX, support: 829, precision: 0.9964}
  - {select: AUX+VM, support: 46, precision: 0.6304}
- scheme: [ADP+PSP, NOUN+NN]
  branches:
  - if: [{at: -1, suffix: े}]
    then:
    - {if: [{at: 0, suffix: र}], select: NOUN+NN, support: 63, precision: 0.9048}
    - if: [{at: -1, suffix: के}]
      then:
      - {if: [{at: 0, lemma: सिलसिला}], select: NOUN+NN, support: 12, precision: 1.0}
      - {if: [{at: 1, form: कर}], select: NOUN+NN, support: 8, precision: 1.0}
      - {if: [{at: 0, lemma: माध्यम}], select: NOUN+NN, support: 13, precision: 0.7692}
      - {select: ADP+PSP, support: 147, precision: 0.9388}
    - {if: [{at: -1, morpheme: IPFV}], select: ADP+PSP, support: 16, precision: 0.875}
    - {select: NOUN+NN, support: 44, precision: 0.9773}
  - {if: [{at: 1, lemma: सीमा}], select: NOUN+NNC, support: 10, precision: 1.0}
  - if: [{at: 0, habit: [often, mostly, always]}]
    then:
    - {if: [{at: 1, form: बताओ}], select: PROPN+NNPC, support: 4, precision: 0.75}
    - if: [{at: -1, shape: plain}]
      then:
      - {if: [{at: 0, form: स्वरूप}], select: NOUN+NN, support: 7, precision: 0.7143}
      - if: [{at: -1, form: की}]
        then:
        - {if: [{at: 1, morpheme: DIR}], select: ADP+PSP, support: 3, precision: 1.0}
        - {select: NOUN+NN, support: 12, precision: 1.0}
      - {select: NOUN+NN, support: 948, precision: 0.9958}
    - {select: NOUN+NN, support: 10, precision: 0.7}
  - if: [{at: -1, morpheme: F}]
    then:
    - {if: [{at: 1, suffix: े}], select: ADP+PSP, support: 8, precision: 1.0}
    - {select: NOUN+NN, support: 14, precision: 0.7857}
  - {select: NOUN+NN, support: 34, precision: 1.0}
- scheme: [ADJ+JJ, PROPN+NNPC]
  branches:
  - if: [{at: 1, usual: PROPN}]
    then:
    - if: [{at: 0, suffix: ी}]
      then:
      - {if: [{at: 0, habit: [mostly, always]}], select: ADJ+JJ, support: 16, precision: 0.5625}
      - {select: ADJ+JJ, support: 59, precision: 0.9831}
    - if: [{at: 0, class: relational}]
      then:
      - {if: [{at: 0, suffix: ौर}], select: NOUN+NNC, support: 9, precision: 1.0}
      - if: [{at: -1, habit: [often, mostly, always]}]
        then:
        - {if: [{at: -1, usual: NOUN}], select: PROPN+NNPC, support: 3, precision: 0.6667}
        - {select: ADJ+JJ, support: 21, precision: 0.8095}
      - {select: PROPN+NNPC, support: 12, precision: 0.9167}
    - {if: [{at: 0, class: loanword}], select: NOUN+NNC, support: 3, precision: 0.6667}
    - {if: [{at: 0, habit: [mostly, always]}], select: PROPN+NNPC, support: 88, precision: 1.0}
    - {if: [{at: 1, class: place-name}], select: PROPN+NNPC, support: 61, precision: 1.0}
    - {if: [{at: 0, form: नई}], select: ADJ+JJ, support: 7, precision: 1.0}
    - {select: PROPN+NNPC, support: 47, precision: 0.8723}
  - if: [{at: 0, usual: PROPN+NNPC}]
    then:
    - if: [{at: 1, habit: always}]
      then:
      - {if: [{at: 1, suffix: ं}], select: ADJ+JJ, support: 23, precision: 1.0}
      - {if: [{at: 0, suffix: वीण}], select: PROPN+NNP, support: 7, precision: 1.0}
      - {if: [{at: 0, suffix: न}], select: PROPN+NNP, support: 4, precision: 1.0}
      - {select: ADJ+JJ, support: 11, precision: 0.6364}
    - if: [{at: 1, tag: NOUN+NN}]
      then:
      - {if: [{at: 0, class: loanword}], select: NOUN+NNC, support: 5, precision: 0.8}
      - {if: [{at: 2, all: {tag: ADP+PSP}}], select: ADJ+JJ, support: 17, precision: 0.8235}
      - {if: [{at: 0, suffix: र}], select: ADJ+JJ, support: 6, precision: 0.8333}
      - {select: PROPN+NNPC, support: 45, precision: 0.7111}
    - {select: PROPN+NNP, support: 7, precision: 0.5714}
  - if: [{at: -1, tag: PROPN+NNPC}]
    then:
    - {if: [{at: 2, usual: NOUN+NN}], select: PROPN+NNPC, support: 18, precision: 0.6667}
    - {if: [{at: 1, class: person}], select: NOUN+NNC, support: 3, precision: 1.0}
    - {select: ADJ+JJ, support: 38, precision: 0.7632}
  - {if: [{at: 1, usual: ADP+PSP}], select: NOUN+NN, support: 8, precision: 0.75}
  - if: [{at: 1, tag: PROPN+NNPC}]
    then:
    - {if: [{at: 2, form: ऊर्जा}], select: PROPN+NNPC, support: 5, precision: 1.0}
    - {if: [{at: -1, tag: PROPN+NNP}], select: PROPN+NNPC, support: 3, precision: 1.0}
    - {if: [{at: 1, suffix: न}], select: PROPN+NNPC, support: 9, precision: 0.5556}
    - if: [{at: 2, usual: NOUN+NN}]
      then:
      - if: [{at: 1, usual: NOUN+NN}]
        then:
        - {if: [{at: 1, habit: [often, mostly, always]}], select: PROPN+NNPC, support: 11, precision: 0.5455}
        - {select: ADJ+JJ, support: 9, precision: 0.6667}
      - {select: ADJ+JJ, support: 27, precision: 0.9259}
    - {if: [{at: 0, class: people}], select: PROPN+NNPC, support: 4, precision: 0.75}
    - {select: ADJ+JJ, support: 79, precision: 0.9747}
  - if: [{at: 1, shape: plain}]
    then:
    - if: [{at: 0, class: people}]
      then:
      - if: [{at: 1, tag: PROPN+NNP}]
        then:
        - {if: [{at: 0, habit: [mostly, always]}], select: PROPN+NNPC, support: 6, precision: 0.8333}
        - {select: ADJ+JJ, support: 21, precision: 0.8571}
      - {select: ADJ+JJ, support: 61, precision: 0.9836}
    - {if: [{at: 0, habit: [mostly, always]}], select: ADJ+JJ, support: 229, precision: 1.0}
    - {select: ADJ+JJ, support: 250, precision: 0.96}
  - {select: ADJ+JJ, support: 6, precision: 0.6667}
- scheme: [NUM+QC, NUM+QCC, PROPN+NNP, PROPN+NNPC]
  branches:
  - if: [{at: 1, usual: NOUN}]
    then:
    - if: [{at: 1, tag: ADJ+JJ}]
      then:
      - {if: [{at: 2, usual: PROPN}], select: PROPN+NNPC, support: 6, precision: 0.6667}
      - {if: [{at: 2, usual: ADP+PSP}], select: PROPN+NNPC, support: 4, precision: 1.0}
      - {select: NUM+QC, support: 12, precision: 0.5833}
    - if: [{at: -1, form: '-'}]
      then:
      - {if: [{at: 1, all: {tag: NOUN+NN}}], select: NUM+QC, support: 20, precision: 0.95}
      - {select: PROPN+NNP, support: 6, precision: 0.6667}
    - if: [{at: -1, tag: PROPN+NNPC}]
      then:
      - {if: [{at: 0, lemma: '4'}], select: PROPN+NNP, support: 3, precision: 1.0}
      - {select: NUM+QC, support: 16, precision: 0.875}
    - {select: NUM+QC, support: 696, precision: 0.9943}
  - if: [{at: 0, usual: PROPN+NNP}]
    then:
    - {if: [{at: 1, tag: NUM+QC}], select: NUM+QCC, support: 5, precision: 0.8}
    - {if: [{at: 0, habit: [mostly, always]}], select: PROPN+NNP, support: 65, precision: 0.9231}
    - {if: [{at: 1, all: {tag: ADP+PSP}}], select: PROPN+NNP, support: 27, precision: 1.0}
    - if: [{at: 0, habit: [often, mostly, always]}]
      then:
      - {if: [{at: 1, usual: ADJ+JJ}], select: NUM+QC, support: 3, precision: 1.0}
      - {select: PROPN+NNP, support: 13, precision: 0.8462}
    - {select: NUM+QC, support: 10, precision: 0.8}
  - {if: [{at: 1, usual: NUM+QC}], select: NUM+QCC, support: 17, precision: 1.0}
  - if: [{at: 1, shape: plain}]
    then:
    - if: [{at: 1, all: {tag: ADP+PSP}}]
      then:
      - if: [{at: -1, usual: ADP}]
        then:
        - {if: [{at: -2, usual: PROPN+NNP}], select: PROPN+NNP, support: 6, precision: 0.6667}
        - {select: NUM+QC, support: 10, precision: 0.9}
      - {select: PROPN+NNP, support: 24, precision: 0.875}
    - if: [{at: -1, shape: plain}]
      then:
      - {if: [{at: 2, usual: ADP+PSP}], select: PROPN+NNPC, support: 9, precision: 0.6667}
      - {if: [{at: 2, all: {tag: PROPN+NNPC}}], select: PROPN+NNP, support: 6, precision: 0.5}
      - {select: NUM+QC, support: 168, precision: 0.9643}
    - {if: [{at: 1, tag: NOUN+NNC}], select: NOUN+NNC, support: 3, precision: 0.3333}
    - {if: [{at: 2, all: {tag: ADJ+JJ}}], select: NOUN+NN, support: 3, precision: 0.6667}
    - {select: NUM+QC, support: 24, precision: 0.5833}
  - if: [{at: 1, form: '-'}]
    then:
    - {if: [{at: 2, all: {tag: PROPN+NNPC}}], select: PROPN+NNPC, support: 5, precision: 1.0}
    - {select: NUM+QC, support: 24, precision: 0.5417}
  - {if: [{at: -1, usual: PART+RP}], select: NUM+QC, support: 4, precision: 0.75}
  - {if: [{at: 2, usual: PROPN+NNPC}], select: PROPN+NNPC, support: 6, precision: 1.0}
  - {select: PROPN+NNP, support: 17, precision: 0.6471}
- scheme: [DET+QF, PRON+PRP]
  branches:
  - if: [{at: 1, tag: NOUN+NN}]
    then:
    - {if: [{at: 1, habit: always}], select: DET+QF, support: 324, precision: 1.0}
    - {select: DET+QF, support: 165, precision: 0.9212}
  - if: [{at: 2, usual: NOUN}]
    then:
    - {if: [{at: 1, usual: ADP}], select: PRON+PRP, support: 16, precision: 1.0}
    - {select: DET+QF, support: 95, precision: 0.9789}
  - if: [{at: 1, habit: always}]
    then:
    - {if: [{at: 1, morpheme: OBL}], select: PRON+PRP, support: 16, precision: 0.6875}
    - {select: PRON+PRP, support: 81, precision: 0.963}
  - {if: [{at: 1, tag: VERB+VM}], select: PRON+PRP, support: 16, precision: 0.9375}
  - {if: [{at: 1, tag: PART+RP}], select: PRON+PRP, support: 4, precision: 0.5}
  - {if: [{at: -1, habit: [mostly, always]}], select: DET+QF, support: 28, precision: 1.0}
  - {select: DET+QF, support: 9, precision: 0.6667}
- scheme: [ADJ+JJ, NOUN+NNC, PROPN+NNPC]
  branches:
  - if: [{at: 1, usual: NOUN}]
    then:
    - if: [{at: 1, lemma: अड्डा}]
      then:
      - {if: [{at: -1, suffix: ीय}], select: PROPN+NNPC, support: 10, precision: 0.8}
      - {if: [{at: -1, usual: PROPN}], select: NOUN+NNC, support: 10, precision: 0.6}
      - {select: NOUN+NNC, support: 27, precision: 1.0}
    - if: [{at: 2, usual: ADP+PSP}]
      then:
      - {if: [{at: 0, lemma: उप}], select: NOUN+NNC, support: 7, precision: 0.7143}
      - if: [{at: -1, tag: PROPN+NNPC}]
        then:
        - {if: [{at: 1, tag: PROPN+NNP}], select: PROPN+NNPC, support: 16, precision: 0.5625}
        - {select: ADJ+JJ, support: 9, precision: 0.8889}
      - {select: ADJ+JJ, support: 168, precision: 0.8988}
    - if: [{at: 0, class: relational}]
      then:
      - if: [{at: 1, tag: PROPN+NNPC}]
        then:
        - {if: [{at: 2, usual: VERB+VM}], select: ADJ+JJ, support: 4, precision: 1.0}
        - if: [{at: 1, class: act}]
          then:
          - {if: [{at: -1, tag: ADP+PSP}], select: NOUN+NNC, support: 4, precision: 1.0}
          - {select: PROPN+NNPC, support: 22, precision: 0.6818}
        - {if: [{at: 1, habit: [often, mostly, always]}], select: PROPN+NNPC, support: 21, precision: 0.5238}
        - {if: [{at: 2, form: जाम}], select: ADJ+JJ, support: 3, precision: 1.0}
        - {if: [{at: -1, morpheme: M}], select: PROPN+NNPC, support: 7, precision: 0.4286}
        - if: [{at: 0, habit: [often, mostly, always]}]
          then:
          - {if: [{at: -2, usual: PROPN}], select: PROPN+NNPC, support: 6, precision: 1.0}
          - {select: NOUN+NNC, support: 3, precision: 0.6667}
        - {select: PROPN+NNPC, support: 44, precision: 0.9773}
      - {if: [{at: 0, lemma: हवाई}], select: NOUN+NNC, support: 5, precision: 0.6}
      - {select: ADJ+JJ, support: 58, precision: 0.7069}
    - {if: [{at: -1, tag: ADJ+JJ}], select: PROPN+NNPC, support: 4, precision: 0.75}
    - {if: [{at: 1, tag: PROPN+NNP}], select: NOUN+NNC, support: 19, precision: 0.8421}
    - {if: [{at: 0, form: उप}], select: NOUN+NNC, support: 6, precision: 1.0}
    - {select: ADJ+JJ, support: 29, precision: 0.8966}
  - if: [{at: 1, tag: PROPN+NNPC}]
    then:
    - {if: [{at: 0, form: पोलित}], select: NOUN+NNC, support: 6, precision: 0.8333}
    - {if: [{at: 2, form: प्रणाली}], select: NOUN+NNC, support: 3, precision: 1.0}
    - {if: [{at: 1, tag: NOUN+NNC}], select: PROPN+NNPC, support: 133, precision: 0.9699}
    - {if: [{at: 2, all: {tag: ADP+PSP}}], select: ADJ+JJ, support: 3, precision: 0.6667}
    - {select: PROPN+NNPC, support: 37, precision: 0.8919}
  - if: [{at: 0, form: उप}]
    then:
    - {if: [{at: 2, usual: NOUN+NN}], select: NOUN+NNC, support: 3, precision: 1.0}
    - {select: PROPN+NNPC, support: 18, precision: 0.8889}
  - if: [{at: 1, morpheme: DIR}]
    then:
    - if: [{at: 1, habit: [mostly, always]}]
      then:
      - {if: [{at: 1, habit: always}], select: PROPN+NNP, support: 6, precision: 0.3333}
      - {select: PROPN+NNPC, support: 8, precision: 1.0}
    - if: [{at: 1, morpheme: PL}]
      then:
      - {if: [{at: 1, suffix: क}], select: PROPN+NNPC, support: 4, precision: 0.75}
      - {select: ADJ+JJ, support: 29, precision: 0.7931}
    - {select: PROPN+NNPC, support: 3, precision: 0.6667}
  - {select: ADJ+JJ, support: 13, precision: 0.5385}
- scheme: [CCONJ+CC]
  branches:
  - {if: [{at: 1, form: कश्मीर}], select: PROPN+NNPC, support: 3, precision: 1.0}
  - {if: [{at: 2, form: मंत्री}], select: PROPN+NNPC, support: 4, precision: 0.5}
  - {select: CCONJ+CC, support: 650, precision: 0.9923}
- scheme: [ADP+NST, ADV+NST]
  branches:
  - {if: [{at: -1, suffix: के}], select: ADP+NST, support: 267, precision: 0.9963}
  - {if: [{at: -1, class: time}], select: ADP+NST, support: 64, precision: 0.9844}
  - {if: [{at: -1, class: unit}], select: ADP+NST, support: 18, precision: 1.0}
  - if: [{at: -1, tag: PART+RP}]
    then:
    - {if: [{at: -1, class: emphasis}], select: ADV+NST, support: 16, precision: 0.75}
    - {if: [{at: 1, suffix: ल}], select: ADV+NST, support: 4, precision: 1.0}
    - {select: ADP+NST, support: 84, precision: 0.6786}
  - {if: [{at: -1, morpheme: GEN}], select: ADP+NST, support: 9, precision: 0.8889}
  - {if: [{at: -1, lemma: अपना}], select: ADP+NST, support: 9, precision: 0.7778}
  - {if: [{at: -1, lemma: का}], select: ADP+NST, support: 7, precision: 0.8571}
  - if: [{at: 1, habit: [mostly, always]}]
    then:
    - {if: [{at: -1, habit: [often, mostly, always]}], select: ADV+NST, support: 113, precision: 0.9646}
    - {if: [{at: 1, morpheme: M}], select: ADV+NST, support: 5, precision: 0.8}
    - {select: ADP+NST, support: 3, precision: 0.6667}
  - {if: [{at: -2, usual: NUM+QC}], select: ADP+NST, support: 6, precision: 0.8333}
  - {if: [{at: -1, suffix: ी}], select: ADV+NST, support: 18, precision: 1.0}
  - {if: [{at: 2, usual: ADP}], select: ADP+NST, support: 4, precision: 1.0}
  - {select: ADV+NST, support: 25, precision: 0.76}
- scheme: [PRON+PRP]
  branches:
  - {if: [{at: 1, form: आप}], select: PRON+PRPC, support: 9, precision: 0.8889}
  - {select: PRON+PRP, support: 590, precision: 0.9966}
- scheme: [ADP+PSP, AUX+VAUX]
  branches:
  - {if: [{at: 1, usual: AUX+VAUX}], select: AUX+VAUX, support: 9, precision: 0.6667}
  - {if: [{at: -2, usual: PART+NEG}], select: AUX+VAUX, support: 3, precision: 0.6667}
  - {select: ADP+PSP, support: 546, precision: 0.9908}
- scheme: [ADP+PSP, CCONJ+CC, NOUN+NN]
  branches:
  - {select: ADP+PSP, support: 542, precision: 0.9963}
- scheme: [ADJ+JJ, NOUN+NN, PROPN+NNPC]
  branches:
  - if: [{at: 1, usual: NOUN+NN}]
    then:
    - if: [{at: 1, habit: [mostly, always]}]
      then:
      - {if: [{at: 2, usual: NOUN+NN}], select: ADJ+JJ, support: 12, precision: 0.6667}
      - {if: [{at: -2, usual: CCONJ+CC}], select: ADJ+JJ, support: 4, precision: 0.5}
      - {select: ADJ+JJ, support: 169, precision: 0.9941}
    - if: [{at: -1, habit: [often, mostly, always]}]
      then:
      - {if: [{at: 2, usual: PROPN+NNP}], select: PROPN+NNPC, support: 10, precision: 0.8}
      - {if: [{at: 2, usual: NOUN+NN}], select: ADJ+JJ, support: 25, precision: 0.56}
      - {if: [{at: -2, form: कहा}], select: PROPN+NNPC, support: 5, precision: 0.6}
      - {if: [{at: 1, suffix: ना}], select: ADJ+JJ, support: 10, precision: 0.7}
      - {select: ADJ+JJ, support: 57, precision: 0.9649}
    - {if: [{at: 1, habit: [often, mostly, always]}], select: ADJ+JJ, support: 18, precision: 0.6111}
    - {select: PROPN+NNPC, support: 20, precision: 0.9}
  - if: [{at: 1, tag: PROPN+NNPC}]
    then:
    - {if: [{at: 0, suffix: क}], select: NOUN+NN, support: 9, precision: 0.8889}
    - if: [{at: -1, habit: [mostly, always]}]
      then:
      - {if: [{at: 1, class: abstract}], select: PROPN+NNPC, support: 9, precision: 0.8889}
      - if: [{at: -1, shape: plain}]
        then:
        - if: [{at: 0, usual: ADJ+JJ}]
          then:
          - {if: [{at: 1, habit: [often, mostly, always]}], select: ADJ+JJ, support: 32, precision: 0.8125}
          - {if: [{at: -1, morpheme: DIR}], select: ADJ+JJ, support: 7, precision: 1.0}
          - {select: PROPN+NNPC, support: 27, precision: 0.6667}
        - {select: PROPN+NNPC, support: 5, precision: 1.0}
      - {select: PROPN+NNPC, support: 4, precision: 0.75}
    - {if: [{at: 2, usual: ADP+PSP}], select: ADJ+JJ, support: 5, precision: 0.8}
    - {if: [{at: 2, all: {tag: NOUN+NN}}], select: ADJ+JJ, support: 3, precision: 0.6667}
    - {select: PROPN+NNPC, support: 33, precision: 1.0}
  - if: [{at: 1, usual: ADP+PSP}]
    then:
    - {if: [{at: 1, suffix: र}], select: PROPN+NNP, support: 3, precision: 0.6667}
    - {select: NOUN+NN, support: 15, precision: 1.0}
  - if: [{at: 0, usual: ADJ+JJ}]
    then:
    - {if: [{at: 1, suffix: ी}], select: ADJ+JJ, support: 10, precision: 1.0}
    - if: [{at: 2, usual: NOUN+NN}]
      then:
      - {if: [{at: -1, suffix: े}], select: NOUN+NN, support: 3, precision: 1.0}
      - {if: [{at: 0, suffix: ण}], select: NOUN+NN, support: 3, precision: 0.6667}
      - {select: ADJ+JJ, support: 9, precision: 0.5556}
    - {select: NOUN+NN, support: 26, precision: 0.5}
  - {select: NOUN+NN, support: 9, precision: 0.6667}
- scheme: [NOUN+NNC, PROPN+NNP, PROPN+NNPC]
  branches:
  - if: [{at: 0, usual: PROPN+NNP}]
    then:
    - if: [{at: 1, tag: PROPN+NNPC}]
      then:
      - if: [{at: 0, class: surname}]
        then:
        - {if: [{at: 1, tag: ADJ+JJ}], select: NOUN+NNC, support: 4, precision: 1.0}
        - {select: PROPN+NNPC, support: 14, precision: 0.7143}
      - {if: [{at: 1, class: person}], select: PROPN+NNP, support: 4, precision: 1.0}
      - {select: PROPN+NNPC, support: 23, precision: 0.8696}
    - {if: [{at: 0, form: आइटी}], select: NOUN+NNC, support: 6, precision: 1.0}
    - {if: [{at: 1, lemma: '-'}], select: PROPN+NNPC, support: 5, precision: 1.0}
    - {if: [{at: 1, tag: PROPN+NNP}], select: PROPN+NNP, support: 27, precision: 0.5926}
    - if: [{at: 0, suffix: स}]
      then:
      - {if: [{at: 1, class: genitive}], select: PROPN+NNPC, support: 3, precision: 1.0}
      - {select: PROPN+NNP, support: 6, precision: 1.0}
    - {if: [{at: 1, suffix: मो}], select: NOUN+NNC, support: 3, precision: 0.3333}
    - {select: PROPN+NNP, support: 296, precision: 0.9899}
  - if: [{at: 1, tag: NOUN+NN}]
    then:
    - {if: [{at: -1, tag: PROPN+NNPC}], select: PROPN+NNPC, support: 29, precision: 0.8966}
    - {if: [{at: 0, suffix: ी}], select: PROPN+NNPC, support: 3, precision: 1.0}
    - {select: NOUN+NNC, support: 35, precision: 0.9143}
  - if: [{at: 0, morpheme: DIR}]
    then:
    - {if: [{at: -1, usual: NOUN+NNC}], select: NOUN+NN, support: 4, precision: 1.0}
    - {if: [{at: 1, habit: always}], select: PROPN+NNP, support: 19, precision: 1.0}
    - {select: PROPN+NNPC, support: 3, precision: 0.6667}
  - {select: PROPN+NNPC, support: 38, precision: 0.8421}
- scheme: [ADJ+JJC, NOUN+NN, NOUN+NNC, PROPN+NNPC]
  branches:
  - if: [{at: 1, tag: NOUN+NN}]
    then:
    - if: [{at: 1, habit: [mostly, always]}]
      then:
      - {if: [{at: 2, usual: NOUN}], select: PROPN+NNPC, support: 5, precision: 0.8}
      - {if: [{at: -1, usual: PROPN+NNP}], select: PROPN+NNPC, support: 3, precision: 0.6667}
      - {if: [{at: 0, class: abstract}], select: NOUN+NNC, support: 8, precision: 0.625}
      - {if: [{at: 1, suffix: े}], select: NOUN+NN, support: 4, precision: 0.5}
      - {select: NOUN+NNC, support: 82, precision: 0.9512}
    - if: [{at: 0, usual: PROPN+NNPC}]
      then:
      - {if: [{at: 1, class: abstract}], select: PROPN+NNPC, support: 49, precision: 0.9592}
      - {select: PROPN+NNPC, support: 8, precision: 0.625}
    - if: [{at: 0, habit: [often, mostly, always]}]
      then:
      - {if: [{at: -1, morpheme: SG}], select: NOUN+NNC, support: 4, precision: 0.75}
      - {select: NOUN+NN, support: 4, precision: 1.0}
    - {if: [{at: -1, suffix: ी}], select: NOUN+NNC, support: 9, precision: 1.0}
    - if: [{at: 1, usual: PROPN}]
      then:
      - {if: [{at: 1, form: कप}], select: NOUN+NNC, support: 3, precision: 1.0}
      - {select: PROPN+NNPC, support: 39, precision: 0.8718}
    - {if: [{at: 0, usual: NOUN+NNC}], select: NOUN+NNC, support: 6, precision: 1.0}
    - {select: PROPN+NNPC, support: 36, precision: 0.5833}
  - {if: [{at: 1, lemma: प्रसिद्ध}], select: ADJ+JJC, support: 6, precision: 1.0}
  - {if: [{at: 2, form: पद}], select: PROPN+NNPC, support: 9, precision: 0.8889}
  - if: [{at: 1, tag: PROPN+NNPC}]
    then:
    - {if: [{at: -1, morpheme: DIR}], select: NOUN+NN, support: 5, precision: 1.0}
    - {select: PROPN+NNPC, support: 4, precision: 0.75}
  - {if: [{at: 2, usual: NOUN+NNC}], select: NOUN+NN, support: 6, precision: 0.5}
  - {if: [{at: -2, form: को}], select: NOUN+NN, support: 6, precision: 0.6667}
  - {if: [{at: 0, usual: NOUN+NN}], select: NOUN+NN, support: 169, precision: 0.9941}
  - {if: [{at: 2, usual: NOUN}], select: NOUN+NN, support: 13, precision: 0.6923}
  - {select: NOUN+NN, support: 34, precision: 1.0}
- scheme: [NUM+QC]
  branches:
  - if: [{at: 1, shape: plain}]
    then:
    - {if: [{at: 1, tag: NOUN+NN}], select: NUM+QC, support: 331, precision: 1.0}
    - {if: [{at: 1, usual: PROPN+NNP}], select: PROPN+NNPC, support: 8, precision: 0.625}
    - if: [{at: 1, usual: ADP}]
      then:
      - {if: [{at: 2, usual: NOUN+NN}], select: NUM+QC, support: 4, precision: 1.0}
      - {select: NOUN+NN, support: 6, precision: 0.5}
    - {if: [{at: 1, usual: NUM}], select: NUM+QCC, support: 3, precision: 1.0}
    - {if: [{at: 1, form: दिवसीय}], select: NOUN+NNC, support: 4, precision: 0.75}
    - {if: [{at: -1, usual: PART+RP}], select: NUM+QC, support: 3, precision: 0.6667}
    - {select: NUM+QC, support: 126, precision: 1.0}
  - {if: [{at: 2, usual: ADJ+QO}], select: PRON+PRPC, support: 7, precision: 1.0}
  - {select: NUM+QCC, support: 17, precision: 0.6471}
- scheme: [NOUN+NN, NUM+QC]
  branches:
  - if: [{at: 1, usual: NOUN}]
    then:
    - {if: [{at: 0, usual: NUM+QC}], select: NUM+QC, support: 359, precision: 0.9916}
    - {select: NOUN+NN, support: 10, precision: 0.7}
  - if: [{at: 1, tag: ADP+PSP}]
    then:
    - {if: [{at: 1, tag: PART+RP}], select: NUM+QC, support: 3, precision: 0.6667}
    - {select: NOUN+NN, support: 60, precision: 0.9667}
  - {if: [{at: 1, morpheme: PL}], select: NUM+QC, support: 19, precision: 0.8947}
  - {if: [{at: 2, all: {tag: NOUN+NN}}], select: NUM+QC, support: 11, precision: 0.9091}
  - {if: [{at: -2, usual: NOUN+NN}], select: NUM+QC, support: 4, precision: 1.0}
  - {select: NOUN+NN, support: 20, precision: 0.85}
- scheme: [ADP+NST, NOUN+RDP]
  branches:
  - {if: [{at: -2, form: )}], select: ADV+NST, support: 4, precision: 1.0}
  - {select: ADP+NST, support: 463, precision: 1.0}
- scheme: [NOUN+NN, NOUN+NNC, VERB+VM]
  branches:
  - if: [{at: 1, tag: NOUN+NN}]
    then:
    - if: [{at: -1, tag: PROPN+NNPC}]
      then:
      - {if: [{at: 1, morpheme: STEM}], select: NOUN+NNC, support: 5, precision: 1.0}
      - {select: PROPN+NNPC, support: 9, precision: 0.7778}
    - {if: [{at: 1, lemma: शुरू}], select: NOUN+NN, support: 6, precision: 1.0}
    - {if: [{at: 1, tag: PROPN+NNP}], select: NOUN+NNC, support: 37, precision: 0.9189}
    - {if: [{at: 1, usual: NOUN}], select: NOUN+NNC, support: 47, precision: 0.8298}
    - {select: NOUN+NN, support: 3, precision: 1.0}
  - if: [{at: 1, lemma: '-'}]
    then:
    - {if: [{at: 2, all: {tag: NOUN+NN}}], select: NOUN+NNC, support: 31, precision: 1.0}
    - {select: NOUN+NNC, support: 4, precision: 0.5}
  - {if: [{at: 2, form: सत्र}], select: NOUN+NNC, support: 5, precision: 1.0}
  - if: [{at: 1, usual: AUX}]
    then:
    - {if: [{at: 1, class: intransitive}], select: VERB+VM, support: 5, precision: 1.0}
    - {if: [{at: 0, suffix: ड}], select: VERB+VM, support: 3, precision: 1.0}
    - {select: NOUN+NN, support: 12, precision: 0.9167}
  - if: [{at: -1, usual: PROPN}]
    then:
    - {if: [{at: 1, tag: VERB+VM}], select: NOUN+NN, support: 7, precision: 1.0}
    - {select: PROPN+NNP, support: 5, precision: 0.8}
  - {if: [{at: 0, morpheme: PL}], select: NOUN+NN, support: 148, precision: 1.0}
  - if: [{at: -1, tag: PART+RP}]
    then:
    - {if: [{at: 0, lemma: जांच}], select: NOUN+NN, support: 4, precision: 1.0}
    - {select: VERB+VM, support: 4, precision: 1.0}
  - {select: NOUN+NN, support: 114, precision: 0.9649}
- scheme: [DET+QF]
  branches:
  - {if: [{at: 0, usual: DET+QF}], select: DET+QF, support: 387, precision: 0.9612}
  - if: [{at: -1, tag: PRON+PRP}]
    then:
    - {if: [{at: 1, usual: ADP+PSP}], select: NOUN+NN, support: 5, precision: 1.0}
    - {if: [{at: 1, usual: PART}], select: NOUN+NN, support: 3, precision: 0.3333}
    - {select: ADJ+JJ, support: 15, precision: 0.5333}
  - {select: DET+QF, support: 33, precision: 0.9394}
- scheme: [ADP+NST]
  branches:
  - {if: [{at: -2, form: )}], select: ADV+NST, support: 3, precision: 1.0}
  - {if: [{at: -2, form: स्टेडियम}], select: ADV+NST, support: 3, precision: 0.6667}
  - {select: ADP+NST, support: 434, precision: 0.9931}
- scheme: [ADJ+JJ, NOUN+NN, NOUN+NNC]
  branches:
  - if: [{at: 1, tag: NOUN+NN}]
    then:
    - if: [{at: 0, class: abstract}]
      then:
      - {if: [{at: 2, form: पर}], select: NOUN+NNC, support: 6, precision: 0.5}
      - {select: NOUN+NNC, support: 14, precision: 1.0}
    - {if: [{at: 0, form: प्रभारी}], select: NOUN+NN, support: 9, precision: 0.5556}
    - {if: [{at: 0, suffix: ाइन}], select: PROPN+NNPC, support: 4, precision: 0.5}
    - {if: [{at: -1, suffix: ्य}], select: NOUN+NNC, support: 9, precision: 0.7778}
    - if: [{at: 1, tag: PROPN+NNP}]
      then:
      - {if: [{at: 2, form: के}], select: NOUN+NNC, support: 12, precision: 0.8333}
      - {select: ADJ+JJ, support: 61, precision: 0.6393}
    - {if: [{at: 0, suffix: ेट}], select: NOUN+NNC, support: 4, precision: 1.0}
    - {if: [{at: -2, all: {tag: ADP+PSP}}], select: ADJ+JJ, support: 31, precision: 1.0}
    - {if: [{at: -1, morpheme: GEN}], select: NOUN+NN, support: 6, precision: 0.5}
    - {if: [{at: 2, usual: PROPN+NNP}], select: ADJ+JJ, support: 8, precision: 0.625}
    - {if: [{at: -2, usual: PROPN+NNPC}], select: PROPN+NNP, support: 3, precision: 0.3333}
    - {if: [{at: 0, form: जैव}], select: NOUN+NNC, support: 3, precision: 1.0}
    - {if: [{at: 1, form: जाति}], select: NOUN+NN, support: 3, precision: 0.6667}
    - {select: ADJ+JJ, support: 140, precision: 0.8357}
  - {if: [{at: 1, tag: ADP+PSP}], select: NOUN+NN, support: 45, precision: 1.0}
  - {if: [{at: 2, usual: ADJ}], select: ADJ+JJ, support: 9, precision: 0.5556}
  - {select: NOUN+NN, support: 63, precision: 0.7143}
- scheme: [PART+RP, PRON+PRP, SCONJ+CC]
  branches:
  - {if: [{at: -1, tag: CCONJ+CC}], select: PART+RP, support: 7, precision: 0.8571}
  - {if: [{at: 1, morpheme: ERG}], select: PRON+PRP, support: 25, precision: 0.8}
  - if: [{at: -1, morpheme: PFV}]
    then:
    - {if: [{at: -1, morpheme: DIR}], select: PART+RP, support: 8, precision: 0.5}
    - {if: [{at: -1, form: पहुंची}], select: ADV+RB, support: 3, precision: 0.6667}
    - {if: [{at: -1, lemma: रहना}], select: SCONJ+CC, support: 9, precision: 1.0}
    - {if: [{at: -2, all: {tag: NOUN+NN}}], select: PRON+PRP, support: 12, precision: 0.8333}
    - {select: SCONJ+CC, support: 87, precision: 0.5862}
  - {if: [{at: -1, lemma: था}], select: PRON+PRP, support: 12, precision: 0.6667}
  - {if: [{at: -2, all: {tag: NOUN+NN}}], select: SCONJ+CC, support: 21, precision: 0.9048}
  - {if: [{at: 2, form: ने}], select: PRON+PRP, support: 3, precision: 1.0}
  - {if: [{at: 1, usual: PROPN}], select: SCONJ+CC, support: 26, precision: 1.0}
  - {if: [{at: 1, tag: ADV+RB}], select: SCONJ+CC, support: 17, precision: 0.9412}
  - {if: [{at: -2, usual: PRON}], select: SCONJ+CC, support: 3, precision: 0.6667}
  - {if: [{at: 2, form: यह}], select: PRON+PRP, support: 3, precision: 1.0}
  - {select: SCONJ+CC, support: 190, precision: 0.8}
- scheme: [ADJ+JJ, NOUN+NNC]
  branches:
  - if: [{at: 1, habit: [often, mostly, always]}]
    then:
    - {if: [{at: 0, form: इलेक्ट्रॉनिक}], select: NOUN+NNC, support: 4, precision: 0.75}
    - {if: [{at: -1, form: एक}], select: NOUN+NNC, support: 8, precision: 0.75}
    - {if: [{at: 0, habit: [mostly, always]}], select: ADJ+JJ, support: 104, precision: 0.9808}
    - {if: [{at: 0, lemma: क्लीन}], select: NOUN+NNC, support: 4, precision: 1.0}
    - if: [{at: 0, lemma: खुफिया}]
      then:
      - {if: [{at: 0, usual: ADJ+JJ}], select: NOUN+NNC, support: 11, precision: 0.6364}
      - {select: ADJ+JJ, support: 10, precision: 0.9}
    - if: [{at: 0, suffix: ्य}]
      then:
      - if: [{at: 1, suffix: व}]
        then:
        - {if: [{at: -2, usual: NOUN+NN}], select: NOUN+NNC, support: 6, precision: 0.8333}
        - {select: ADJ+JJ, support: 8, precision: 0.75}
      - if: [{at: 0, form: सैन्य}]
        then:
        - {if: [{at: 1, class: place}], select: NOUN+NNC, support: 4, precision: 1.0}
        - {if: [{at: 2, all: {tag: ADP+PSP}}], select: ADJ+JJ, support: 18, precision: 1.0}
        - {if: [{at: -1, habit: always}], select: NOUN+NNC, support: 5, precision: 1.0}
        - {select: ADJ+JJ, support: 14, precision: 0.7857}
      - {select: ADJ+JJ, support: 81, precision: 0.9753}
    - {select: ADJ+JJ, support: 63, precision: 1.0}
  - {if: [{at: -2, all: {tag: ADP+PSP}}], select: NOUN+NNC, support: 9, precision: 0.7778}
  - {if: [{at: 1, known: false}], select: ADJ+JJ, support: 7, precision: 0.7143}
  - {if: [{at: 2, form: के}], select: NOUN+NNC, support: 3, precision: 1.0}
  - {select: ADJ+JJ, support: 29, precision: 0.7586}
- scheme: [NUM+QC, NUM+QCC, VERB+VM]
  branches:
  - {if: [{at: 1, class: month}], select: PROPN+NNPC, support: 10, precision: 0.9}
  - {if: [{at: 2, usual: NUM+QC}], select: NUM+QC, support: 14, precision: 0.7857}
  - {select: NUM+QC, support: 330, precision: 0.9939}
- scheme: [ADJ+JJ, NOUN+NN, NOUN+NNC, PROPN+NNPC]
  branches:
  - if: [{at: 1, tag: NOUN+NN}]
    then:
    - if: [{at: 0, usual: ADJ+JJ}]
      then:
      - if: [{at: 1, habit: [mostly, always]}]
        then:
        - if: [{at: -1, morpheme: PL}]
          then:
          - {if: [{at: -1, habit: [often, mostly, always]}], select: ADJ+JJ, support: 25, precision: 0.76}
          - {select: NOUN+NN, support: 3, precision: 0.6667}
        - {select: ADJ+JJ, support: 53, precision: 0.9623}
      - {if: [{at: -1, usual: PROPN}], select: PROPN+NNPC, support: 10, precision: 1.0}
      - if: [{at: 1, tag: PROPN+NNP}]
        then:
        - {if: [{at: 1, usual: NOUN}], select: ADJ+JJ, support: 14, precision: 0.7857}
        - {select: PROPN+NNPC, support: 3, precision: 1.0}
      - {if: [{at: 1, tag: NOUN+NNC}], select: ADJ+JJ, support: 14, precision: 0.9286}
      - {select: NOUN+NNC, support: 5, precision: 0.6}
    - if: [{at: -1, tag: PROPN+NNPC}]
      then:
      - {if: [{at: -1, usual: NOUN}], select: NOUN+NNC, support: 5, precision: 0.8}
      - {if: [{at: -1, tag: NOUN+NN}], select: NOUN+NNC, support: 4, precision: 0.5}
      - {select: PROPN+NNPC, support: 32, precision: 0.9375}
    - if: [{at: 1, tag: PROPN+NNPC}]
      then:
      - {if: [{at: 0, habit: [often, mostly, always]}], select: NOUN+NN, support: 6, precision: 0.8333}
      - {if: [{at: -1, morpheme: SG}], select: NOUN+NNC, support: 7, precision: 0.8571}
      - {if: [{at: 2, usual: PROPN}], select: PROPN+NNPC, support: 7, precision: 1.0}
      - {if: [{at: 0, usual: NOUN+NN}], select: NOUN+NNC, support: 10, precision: 0.8}
      - {select: PROPN+NNPC, support: 11, precision: 0.4545}
    - {if: [{at: 1, class: person}], select: NOUN+NNC, support: 13, precision: 1.0}
    - {if: [{at: -1, tag: PROPN+NNP}], select: PROPN+NNPC, support: 4, precision: 0.75}
    - if: [{at: 1, morpheme: PL}]
      then:
      - {if: [{at: 2, usual: ADP+PSP}], select: NOUN+NNC, support: 15, precision: 0.5333}
      - {select: ADJ+JJ, support: 8, precision: 1.0}
    - {select: NOUN+NNC, support: 12, precision: 0.75}
  - if: [{at: 1, tag: PROPN+NNPC}]
    then:
    - if: [{at: 0, class: person}]
      then:
      - {if: [{at: -2, all: {tag: ADP+PSP}}], select: ADJ+JJ, support: 3, precision: 0.6667}
      - {if: [{at: 2, usual: PROPN+NNP}], select: NOUN+NNC, support: 3, precision: 1.0}
      - {select: NOUN+NN, support: 4, precision: 1.0}
    - {select: PROPN+NNPC, support: 11, precision: 1.0}
  - if: [{at: 0, usual: ADJ+JJ}]
    then:
    - {if: [{at: 1, usual: ADJ}], select: ADJ+JJ, support: 4, precision: 1.0}
    - {select: NOUN+NN, support: 19, precision: 0.7895}
  - {if: [{at: 0, suffix: ल}], select: PROPN+NNP, support: 5, precision: 0.6}
  - {select: NOUN+NN, support: 39, precision: 0.9744}
- scheme: [NOUN+NNC, PROPN+NNPC]
  branches:
  - if: [{at: 1, tag: PROPN+NNP}]
    then:
    - if: [{at: 1, suffix: व}]
      then:
      - {if: [{at: -1, habit: [often, mostly, always]}], select: NOUN+NNC, support: 13, precision: 0.7692}
      - {select: PROPN+NNPC, support: 7, precision: 0.8571}
    - if: [{at: -2, usual: ADP+PSP}]
      then:
      - {if: [{at: 0, suffix: फ}], select: NOUN+NNC, support: 7, precision: 0.8571}
      - {select: PROPN+NNPC, support: 18, precision: 0.9444}
    - if: [{at: 1, tag: NOUN+NNC}]
      then:
      - {if: [{at: 0, class: name-part}], select: PROPN+NNPC, support: 40, precision: 1.0}
      - {if: [{at: 0, suffix: ी}], select: PROPN+NNPC, support: 13, precision: 0.9231}
      - {select: NOUN+NNC, support: 12, precision: 0.5}
    - {if: [{at: -1, lemma: व}], select: PROPN+NNPC, support: 3, precision: 0.6667}
    - {if: [{at: -2, all: {tag: CCONJ+CC}}], select: PROPN+NNPC, support: 3, precision: 0.6667}
    - {select: PROPN+NNPC, support: 114, precision: 1.0}
  - {if: [{at: 0, habit: [mostly, always]}], select: PROPN+NNPC, support: 21, precision: 1.0}
  - {if: [{at: 2, form: मेल}], select: NOUN+NNC, support: 11, precision: 1.0}
  - if: [{at: 1, usual: NOUN+NN}]
    then:
    - if: [{at: 1, habit: [often, mostly, always]}]
      then:
      - {if: [{at: 0, habit: [often, mostly, always]}], select: NOUN+NNC, support: 23, precision: 0.7826}
      - {select: NOUN+NN, support: 6, precision: 0.3333}
    - {select: PROPN+NNPC, support: 4, precision: 1.0}
  - if: [{at: 2, usual: NOUN}]
    then:
    - {if: [{at: 1, habit: always}], select: NOUN+NNC, support: 5, precision: 0.8}
    - {select: PROPN+NNP, support: 7, precision: 0.5714}
  - {if: [{at: -2, form: के}], select: NOUN+NN, support: 4, precision: 0.5}
  - {if: [{at: 1, habit: always}], select: PROPN+NNP, support: 8, precision: 0.75}
  - {select: PROPN+NNPC, support: 4, precision: 1.0}
- scheme: [ADV+INTF, DET+QF]
  branches:
  - if: [{at: 1, usual: NOUN}]
    then:
    - {if: [{at: -2, form: से}], select: DET+QF, support: 3, precision: 0.6667}
    - {select: DET+QF, support: 103, precision: 1.0}
  - if: [{at: 0, suffix: ी}]
    then:
    - if: [{at: 1, usual: DET}]
      then:
      - {if: [{at: 1, lemma: कुछ}], select: DET+QF, support: 4, precision: 1.0}
      - {select: ADV+INTF, support: 12, precision: 0.9167}
    - if: [{at: 1, usual: ADJ}]
      then:
      - {if: [{at: 1, morpheme: M}], select: ADV+INTF, support: 10, precision: 0.6}
      - {select: DET+QF, support: 46, precision: 0.8696}
    - {select: DET+QF, support: 23, precision: 1.0}
  - {if: [{at: 1, usual: ADP}], select: DET+QF, support: 12, precision: 0.9167}
  - {if: [{at: 1, morpheme: STEM}], select: DET+QF, support: 4, precision: 1.0}
  - {if: [{at: 2, all: {tag: VERB+VM}}], select: DET+QF, support: 16, precision: 0.5}
  - {select: ADV+INTF, support: 77, precision: 0.8442}
- scheme: [ADV+RB]
  branches:
  - {if: [{at: 1, morpheme: PL}], select: ADV+RB, support: 98, precision: 0.8673}
  - {if: [{at: 0, habit: [mostly, always]}], select: ADV+RB, support: 196, precision: 0.9949}
  - {select: ADV+RB, support: 10, precision: 0.7}
- scheme: [ADJ+QO, ADP+NST, ADV+NST]
  branches:
  - if: [{at: -1, habit: [mostly, always]}]
    then:
    - if: [{at: -1, suffix: से}]
      then:
      - {if: [{at: 1, usual: ADP+PSP}], select: ADV+NST, support: 4, precision: 0.5}
      - {select: ADP+NST, support: 126, precision: 1.0}
    - {if: [{at: -1, class: time}], select: ADP+NST, support: 67, precision: 0.9701}
    - if: [{at: -1, suffix: के}]
      then:
      - {if: [{at: -2, form: साल}], select: ADJ+QO, support: 4, precision: 0.75}
      - {select: ADP+NST, support: 11, precision: 0.8182}
    - {if: [{at: 1, tag: NOUN+NN}], select: ADJ+QO, support: 12, precision: 0.5833}
    - {if: [{at: 1, morpheme: PL}], select: ADV+NST, support: 20, precision: 1.0}
    - {select: ADV+NST, support: 9, precision: 0.5556}
  - {if: [{at: -1, usual: ADV}], select: ADV+NST, support: 20, precision: 1.0}
  - if: [{at: 1, morpheme: SG}]
    then:
    - {if: [{at: -1, class: intransitive}], select: ADJ+QO, support: 3, precision: 1.0}
    - {select: ADV+NST, support: 18, precision: 0.7222}
  - {select: ADP+NST, support: 8, precision: 0.75}
- scheme: [PART+NEG, PART+RP]
  branches:
  - if: [{at: 0, lemma: न}]
    then:
    - {if: [{at: 1, tag: VERB+VM}], select: PART+NEG, support: 152, precision: 1.0}
    - {if: [{at: 1, usual: ADP}], select: NOUN+NN, support: 3, precision: 1.0}
    - {if: [{at: 1, morpheme: DIR}], select: PART+NEG, support: 10, precision: 1.0}
    - {select: PART+RP, support: 7, precision: 0.7143}
  - if: [{at: -1, all: {tag: VERB+VM}}]
    then:
    - {if: [{at: 0, habit: [mostly, always]}], select: PART+NEG, support: 7, precision: 1.0}
    - {select: PART+RP, support: 7, precision: 0.8571}
  - {if: [{at: 1, class: transitive}], select: PART+RP, support: 5, precision: 0.6}
  - {select: PART+RP, support: 57, precision: 0.9649}
- scheme: [ADJ+JJ, VERB+VM]
  branches:
  - if: [{at: 0, habit: [mostly, always]}]
    then:
    - {if: [{at: -2, form: का}], select: ADJ+JJ, support: 3, precision: 0.6667}
    - {if: [{at: 1, form: करार}], select: ADJ+JJ, support: 4, precision: 0.75}
    - {select: ADJ+JJ, support: 114, precision: 1.0}
  - if: [{at: 1, tag: NOUN+NN}]
    then:
    - {if: [{at: 0, usual: ADJ+JJ}], select: ADJ+JJ, support: 18, precision: 1.0}
    - {if: [{at: -1, all: {tag: PUNCT+SYM}}], select: ADJ+JJ, support: 8, precision: 1.0}
    - if: [{at: 0, lemma: खुलना}]
      then:
      - {if: [{at: 1, habit: [mostly, always]}], select: ADJ+JJ, support: 12, precision: 0.8333}
      - {select: VERB+VM, support: 4, precision: 1.0}
    - {select: VERB+VM, support: 16, precision: 0.875}
  - if: [{at: 0, usual: VERB+VM}]
    then:
    - {if: [{at: 1, morpheme: DIR}], select: ADJ+JJ, support: 5, precision: 0.6}
    - {select: VERB+VM, support: 42, precision: 0.9524}
  - {if: [{at: 0, suffix: े}], select: VERB+VM, support: 7, precision: 0.8571}
  - {if: [{at: 1, morpheme: PFV}], select: VERB+VM, support: 3, precision: 1.0}
  - {select: ADJ+JJ, support: 9, precision: 0.7778}
- scheme: [ADV+RB, PRON+PRP]
  branches:
  - if: [{at: 0, suffix: ां}]
    then:
    - if: [{at: -1, usual: ADP}]
      then:
      - {if: [{at: 1, morpheme: OBL}], select: ADV+RB, support: 11, precision: 1.0}
      - {select: PRON+PRP, support: 5, precision: 0.6}
    - {if: [{at: -1, form: ','}], select: PRON+PRP, support: 36, precision: 1.0}
    - if: [{at: 1, tag: PROPN+NNP}]
      then:
      - {if: [{at: -1, morpheme: '3'}], select: PRON+PRP, support: 3, precision: 1.0}
      - {select: ADV+RB, support: 7, precision: 1.0}
    - {if: [{at: -1, habit: always}], select: ADV+RB, support: 5, precision: 0.8}
    - {select: PRON+PRP, support: 39, precision: 0.9487}
  - {if: [{at: -1, morpheme: DIR}], select: PRON+PRP, support: 4, precision: 1.0}
  - {if: [{at: 1, suffix: े}], select: PRON+PRP, support: 5, precision: 0.6}
  - {select: ADV+RB, support: 110, precision: 0.9727}
- scheme: [NOUN+NNC, PROPN+NNP]
  branches:
  - {if: [{at: 0, usual: NOUN+NNC}], select: NOUN+NNC, support: 10, precision: 0.8}
  - if: [{at: 0, habit: [often, mostly, always]}]
    then:
    - {if: [{at: 1, usual: ADP}], select: PROPN+NNP, support: 150, precision: 1.0}
    - {select: PROPN+NNP, support: 58, precision: 0.9483}
  - {select: PROPN+NNP, support: 7, precision: 0.7143}
- scheme: [NUM+QC, NUM+QCC, PROPN+NNPC]
  branches:
  - {if: [{at: 1, usual: PROPN+NNP}], select: PROPN+NNPC, support: 13, precision: 0.8462}
  - {if: [{at: 1, usual: ADP+PSP}], select: PROPN+NNP, support: 6, precision: 0.5}
  - {select: NUM+QC, support: 202, precision: 0.995}
- scheme: [ADV+RB, ADV+RDP, NOUN+NN]
  branches:
  - {if: [{at: 2, form: बार}], select: ADV+RB, support: 15, precision: 1.0}
  - if: [{at: -1, usual: NOUN}]
    then:
    - {if: [{at: -1, usual: NOUN+NN}], select: ADV+RDP, support: 3, precision: 0.6667}
    - {select: NOUN+NNC, support: 5, precision: 0.8}
  - {if: [{at: -1, tag: ADP+PSP}], select: NOUN+NN, support: 4, precision: 0.25}
  - {select: NOUN+NN, support: 191, precision: 1.0}
- scheme: [ADJ+QO]
  branches:
  - if: [{at: 1, habit: [often, mostly, always]}]
    then:
    - if: [{at: 1, usual: NOUN}]
      then:
      - {if: [{at: -1, lemma: बाद}], select: ADJ+QO, support: 4, precision: 0.75}
      - {select: ADJ+QO, support: 122, precision: 1.0}
    - {if: [{at: 0, suffix: ी}], select: ADJ+QO, support: 46, precision: 0.9565}
    - {if: [{at: 0, morpheme: M}], select: ADJ+QO, support: 14, precision: 0.8571}
    - {select: PROPN+NNP, support: 4, precision: 0.5}
  - {if: [{at: 0, lemma: पहला}], select: ADJ+QO, support: 9, precision: 1.0}
  - {if: [{at: -1, morpheme: DIR}], select: ADJ+QO, support: 5, precision: 0.8}
  - {select: PROPN+NNPC, support: 5, precision: 1.0}
- scheme: [PRON+PRP, VERB+VM]
  branches:
  - {select: PRON+PRP, support: 205, precision: 0.9951}
- scheme: [ADV+RB, PART+RP]
  branches:
  - if: [{at: 0, usual: PART+RP}]
    then:
    - {if: [{at: 2, usual: VERB+VM}], select: ADV+RB, support: 12, precision: 0.6667}
    - {select: PART+RP, support: 137, precision: 0.9781}
  - {if: [{at: 1, suffix: ाद}], select: PART+RP, support: 16, precision: 1.0}
  - {select: ADV+RB, support: 36, precision: 0.9722}
- scheme: [ADJ+JJ, ADV+RB]
  branches:
  - if: [{at: 0, usual: ADV+RB}]
    then:
    - {if: [{at: 1, suffix: र}], select: ADJ+JJ, support: 13, precision: 0.6154}
    - {if: [{at: -1, usual: CCONJ}], select: ADJ+JJ, support: 3, precision: 1.0}
    - {if: [{at: -1, lemma: के}], select: ADJ+JJ, support: 3, precision: 0.6667}
    - {select: ADV+RB, support: 58, precision: 0.9483}
  - if: [{at: 1, tag: VERB+VM}]
    then:
    - {if: [{at: -1, suffix: जा}], select: ADV+RB, support: 4, precision: 1.0}
    - {if: [{at: 0, lemma: एकत्र}], select: ADV+RB, support: 5, precision: 0.8}
    - {select: ADJ+JJ, support: 54, precision: 0.7963}
  - {if: [{at: 1, usual: NOUN}], select: ADJ+JJ, support: 49, precision: 0.898}
  - {if: [{at: 0, suffix: फ}], select: ADJ+JJ, support: 6, precision: 0.6667}
  - {select: NOUN+NN, support: 5, precision: 0.4}
- scheme: [NOUN+NN, NOUN+NNC, PROPN+NNPC, VERB+VM]
  branches:
  - if: [{at: 1, tag: NOUN+NN}]
    then:
    - if: [{at: 1, usual: NOUN+NN}]
      then:
      - {if: [{at: 0, usual: NOUN+NNC}], select: NOUN+NNC, support: 4, precision: 0.5}
      - {if: [{at: 2, usual: VERB+VM}], select: NOUN+NN, support: 5, precision: 0.6}
      - {select: NOUN+NNC, support: 34, precision: 0.9706}
    - {if: [{at: -1, habit: always}], select: NOUN+NN, support: 4, precision: 0.5}
    - {select: PROPN+NNPC, support: 15, precision: 0.8667}
  - {if: [{at: 1, usual: PUNCT+SYM}], select: NOUN+NNC, support: 4, precision: 0.5}
  - {if: [{at: -1, usual: NOUN}], select: NOUN+NN, support: 5, precision: 0.4}
  - {if: [{at: 0, suffix: ल}], select: NOUN+NN, support: 13, precision: 0.8462}
  - {select: NOUN+NN, support: 116, precision: 1.0}
- scheme: [DET+WQ, PRON+WQ]
  branches:
  - if: [{at: 1, usual: NOUN}]
    then:
    - {if: [{at: 0, morpheme: DIR}], select: PRON+WQ, support: 8, precision: 1.0}
    - if: [{at: 0, form: क्या}]
      then:
      - {if: [{at: -1, usual: SCONJ}], select: PRON+WQ, support: 5, precision: 1.0}
      - {if: [{at: 1, habit: always}], select: DET+WQ, support: 17, precision: 0.8824}
      - {select: PRON+WQ, support: 12, precision: 0.5833}
    - {select: DET+WQ, support: 28, precision: 0.8929}
  - if: [{at: 0, lemma: कौन}]
    then:
    - {if: [{at: 1, tag: VERB+VM}], select: PRON+WQ, support: 13, precision: 0.9231}
    - {select: DET+WQ, support: 9, precision: 0.6667}
  - {if: [{at: 1, habit: [often, mostly, always]}], select: PRON+WQ, support: 95, precision: 0.9579}
  - {select: PRON+WQ, support: 10, precision: 0.6}
- scheme: [ADP+PSP, NOUN+NN, NOUN+NNC]
  branches:
  - if: [{at: -1, morpheme: PL}]
    then:
    - if: [{at: 1, usual: ADP}]
      then:
      - {if: [{at: -1, suffix: के}], select: NOUN+NN, support: 29, precision: 0.6897}
      - {select: NOUN+NN, support: 15, precision: 1.0}
    - {if: [{at: 0, lemma: विरोध}], select: NOUN+NN, support: 5, precision: 0.8}
    - {select: ADP+PSP, support: 18, precision: 1.0}
  - {if: [{at: 1, class: act}], select: NOUN+NNC, support: 5, precision: 1.0}
  - {if: [{at: 1, usual: PUNCT+SYM}], select: NOUN+NNC, support: 3, precision: 1.0}
  - {if: [{at: 2, form: का}], select: NOUN+NN, support: 4, precision: 0.75}
  - {select: NOUN+NN, support: 110, precision: 1.0}
- scheme: [ADJ+JJC, NOUN+NN]
  branches:
  - if: [{at: 1, tag: NOUN+NN}]
    then:
    - {if: [{at: -1, morpheme: DIR}], select: NOUN+NNC, support: 8, precision: 0.625}
    - {select: NOUN+NN, support: 7, precision: 0.8571}
  - if: [{at: 1, tag: ADJ+JJ}]
    then:
    - {if: [{at: 0, suffix: काश}], select: ADJ+JJC, support: 3, precision: 1.0}
    - {select: NOUN+NN, support: 10, precision: 0.9}
  - {select: NOUN+NN, support: 144, precision: 1.0}
- scheme: [NOUN+NN, PROPN+NNPC, VERB+VM]
  branches:
  - if: [{at: 1, tag: PROPN+NNP}]
    then:
    - {if: [{at: 1, habit: [mostly, always]}], select: NOUN+NN, support: 4, precision: 1.0}
    - {if: [{at: 2, usual: PROPN}], select: PROPN+NNPC, support: 8, precision: 0.625}
    - {if: [{at: -1, suffix: े}], select: PROPN+NNPC, support: 3, precision: 0.6667}
    - {select: PROPN+NNPC, support: 72, precision: 1.0}
  - {if: [{at: 1, tag: ADP+PSP}], select: NOUN+NN, support: 57, precision: 1.0}
  - {if: [{at: 0, suffix: ारा}], select: PROPN+NNPC, support: 6, precision: 0.6667}
  - if: [{at: -1, shape: plain}]
    then:
    - {if: [{at: 0, suffix: ा}], select: NOUN+NN, support: 7, precision: 1.0}
    - {select: VERB+VM, support: 7, precision: 0.5714}
  - {select: NOUN+NN, support: 3, precision: 0.3333}
- scheme: [ADJ+JJ, ADV+INTF, PRON+PRP]
  branches:
  - if: [{at: 1, tag: ADV+NST}]
    then:
    - {if: [{at: 1, habit: [often, mostly, always]}], select: ADJ+JJ, support: 9, precision: 0.6667}
    - {select: ADJ+JJ, support: 17, precision: 1.0}
  - {if: [{at: 2, usual: AUX+VAUX}], select: ADV+INTF, support: 8, precision: 0.75}
  - {if: [{at: 1, tag: NOUN+NN}], select: ADV+INTF, support: 24, precision: 0.9167}
  - {select: ADV+INTF, support: 107, precision: 1.0}
- scheme: [ADJ+JJ, PROPN+NNP, PROPN+NNPC]
  branches:
  - if: [{at: 1, usual: PROPN}]
    then:
    - if: [{at: 1, morpheme: PL}]
      then:
      - {if: [{at: 0, usual: PROPN+NNP}], select: PROPN+NNPC, support: 8, precision: 0.625}
      - {select: NOUN+NNC, support: 3, precision: 0.6667}
    - {select: PROPN+NNPC, support: 83, precision: 0.988}
  - if: [{at: 0, suffix: ी}]
    then:
    - {if: [{at: -1, usual: PROPN}], select: PROPN+NNP, support: 4, precision: 1.0}
    - {select: ADJ+JJ, support: 9, precision: 1.0}
  - if: [{at: 1, usual: NOUN}]
    then:
    - if: [{at: 0, form: पाक}]
      then:
      - {if: [{at: 1, lemma: सरकार}], select: PROPN+NNPC, support: 6, precision: 0.8333}
      - {select: PROPN+NNP, support: 18, precision: 0.9444}
    - {if: [{at: 1, tag: NOUN+NNC}], select: PROPN+NNPC, support: 5, precision: 1.0}
    - {select: NOUN+NNC, support: 4, precision: 0.5}
  - {select: PROPN+NNP, support: 21, precision: 0.9048}
- scheme: [ADP+NST, ADV+NST, NOUN+RDP]
  branches:
  - {if: [{at: -1, suffix: े}], select: ADP+NST, support: 143, precision: 1.0}
  - {if: [{at: 1, class: transitive}], select: ADV+NST, support: 5, precision: 1.0}
  - {if: [{at: -1, habit: [mostly, always]}], select: ADP+NST, support: 3, precision: 1.0}
  - {select: NOUN+RDP, support: 3, precision: 0.6667}
- scheme: [ADJ+JJ, ADJ+JJC]
  branches:
  - if: [{at: 1, shape: plain}]
    then:
    - if: [{at: 0, habit: [often, mostly, always]}]
      then:
      - if: [{at: 1, usual: ADJ+JJ}]
        then:
        - {if: [{at: -1, morpheme: DIR}], select: ADJ+JJ, support: 5, precision: 1.0}
        - {select: ADJ+JJC, support: 4, precision: 1.0}
      - {if: [{at: 1, suffix: ाय}], select: PROPN+NNPC, support: 4, precision: 1.0}
      - if: [{at: 0, suffix: ी}]
        then:
        - {if: [{at: -1, habit: [mostly, always]}], select: ADJ+JJ, support: 13, precision: 0.9231}
        - {if: [{at: 2, usual: ADP+PSP}], select: PROPN+NNPC, support: 4, precision: 1.0}
        - {select: ADJ+JJ, support: 4, precision: 0.75}
      - {select: ADJ+JJ, support: 72, precision: 1.0}
    - if: [{at: 1, tag: NOUN+NN}]
      then:
      - {if: [{at: 0, suffix: र}], select: ADJ+JJ, support: 3, precision: 1.0}
      - {select: NOUN+NNC, support: 10, precision: 0.7}
    - {select: ADJ+JJC, support: 4, precision: 0.5}
  - {if: [{at: 0, form: गैर}], select: PROPN+NNPC, support: 4, precision: 0.5}
  - {select: ADJ+JJC, support: 23, precision: 0.9565}
- scheme: [ADJ+JJC, NOUN+NN, NOUN+NNC]
  branches:
  - if: [{at: 1, tag: NOUN+NN}]
    then:
    - {if: [{at: 1, suffix: ों}], select: NOUN+NNC, support: 12, precision: 1.0}
    - {if: [{at: -1, tag: NOUN+NN}], select: NOUN+NN, support: 4, precision: 0.5}
    - {select: NOUN+NNC, support: 5, precision: 0.8}
  - if: [{at: 1, usual: ADJ}]
    then:
    - {if: [{at: 0, suffix: र}], select: PROPN+NNPC, support: 3, precision: 0.6667}
    - {if: [{at: 2, usual: NOUN+NN}], select: ADJ+JJC, support: 9, precision: 0.8889}
    - {select: NOUN+NN, support: 5, precision: 0.8}
  - {if: [{at: 1, usual: PUNCT+SYM}], select: NOUN+NN, support: 4, precision: 0.5}
  - {select: NOUN+NN, support: 106, precision: 1.0}
- scheme: [DET+QF, NOUN+NN]
  branches:
  - if: [{at: 1, usual: ADP+PSP}]
    then:
    - if: [{at: 0, habit: [mostly, always]}]
      then:
      - {if: [{at: -2, usual: CCONJ+CC}], select: NOUN+NN, support: 7, precision: 1.0}
      - {select: DET+QF, support: 5, precision: 0.6}
    - {select: DET+QF, support: 11, precision: 0.8182}
  - {if: [{at: -1, usual: ADV+INTF}], select: DET+QF, support: 17, precision: 0.8235}
  - {select: DET+QF, support: 106, precision: 1.0}
- scheme: [ADJ+JJ, NOUN+NN, PROPN+NNP]
  branches:
  - if: [{at: 0, usual: ADJ+JJ}]
    then:
    - if: [{at: 0, habit: [often, mostly, always]}]
      then:
      - {if: [{at: -2, usual: PRON}], select: ADJ+JJ, support: 3, precision: 0.6667}
      - {select: ADJ+JJ, support: 71, precision: 1.0}
    - {select: ADJ+JJ, support: 5, precision: 0.4}
  - if: [{at: 0, suffix: ल}]
    then:
    - {if: [{at: 0, habit: [often, mostly, always]}], select: ADJ+JJ, support: 5, precision: 1.0}
    - {select: NOUN+NN, support: 20, precision: 0.8}
  - {if: [{at: 1, usual: ADP+PSP}], select: PROPN+NNP, support: 20, precision: 1.0}
  - {if: [{at: 0, suffix: ौर}], select: NOUN+NN, support: 9, precision: 0.8889}
  - {select: PROPN+NNPC, support: 4, precision: 0.5}
- scheme: [NOUN+NN, PROPN+NNP, PROPN+NNPC, VERB+VM]
  branches:
  - if: [{at: -1, form: जनता}]
    then:
    - {if: [{at: -2, usual: PROPN}], select: PROPN+NNP, support: 8, precision: 1.0}
    - {select: PROPN+NNPC, support: 15, precision: 0.9333}
  - if: [{at: 0, usual: VERB+VM}]
    then:
    - {if: [{at: -1, tag: PROPN+NNP}], select: PROPN+NNP, support: 3, precision: 1.0}
    - {select: VERB+VM, support: 7, precision: 1.0}
  - {if: [{at: -2, usual: PROPN}], select: PROPN+NNP, support: 14, precision: 0.6429}
  - {if: [{at: -1, suffix: ली}], select: PROPN+NNP, support: 3, precision: 0.6667}
  - {if: [{at: -2, all: {tag: NOUN+NN}}], select: NOUN+NN, support: 5, precision: 0.6}
  - {select: NOUN+NN, support: 80, precision: 1.0}
- scheme: [ADV+RB, PART+RP, VERB+VM]
  branches:
  - {if: [{at: -1, lemma: या}], select: PART+RP, support: 19, precision: 0.8947}
  - {if: [{at: -2, form: पर}], select: VERB+VM, support: 3, precision: 0.6667}
  - {select: ADV+RB, support: 111, precision: 0.973}
- scheme: [ADJ+JJ, PROPN+NNP]
  branches:
  - {if: [{at: 1, usual: ADP}], select: PROPN+NNP, support: 20, precision: 1.0}
  - if: [{at: 0, suffix: ी}]
    then:
    - {if: [{at: 1, usual: NOUN}], select: ADJ+JJ, support: 9, precision: 0.6667}
    - {select: PROPN+NNPC, support: 3, precision: 0.6667}
  - {if: [{at: -1, form: का}], select: ADJ+JJ, support: 3, precision: 0.6667}
  - {select: ADJ+JJ, support: 96, precision: 1.0}
- scheme: [ADP+NST, X+UNK]
  branches:
  - {if: [{at: -2, form: )}], select: ADV+NST, support: 4, precision: 1.0}
  - {select: ADP+NST, support: 123, precision: 0.9919}
- scheme: [ADV+NST]
  branches:
  - {if: [{at: 1, tag: PUNCT+SYM}], select: NOUN+NSTC, support: 4, precision: 0.75}
  - {if: [{at: 0, suffix: िकट}], select: ADP+NST, support: 3, precision: 0.6667}
  - {select: ADV+NST, support: 120, precision: 1.0}
- scheme: [PROPN+NNP, VERB+VM]
  branches:
  - if: [{at: 0, habit: [often, mostly, always]}]
    then:
    - {if: [{at: 1, usual: PROPN}], select: PROPN+NNP, support: 6, precision: 0.6667}
    - {if: [{at: 0, suffix: ानी}], select: PROPN+NNP, support: 3, precision: 0.6667}
    - {select: PROPN+NNP, support: 98, precision: 1.0}
  - {if: [{at: -2, usual: NOUN}], select: VERB+VM, support: 4, precision: 1.0}
  - {select: PROPN+NNPC, support: 4, precision: 0.75}
- scheme: [CCONJ+CC, NOUN+NNC, PROPN+NNPC]
  branches:
  - if: [{at: 2, usual: PROPN}]
    then:
    - if: [{at: 1, tag: PROPN+NNP}]
      then:
      - {if: [{at: 1, usual: NOUN+NN}], select: PROPN+NNPC, support: 5, precision: 0.8}
      - {select: CCONJ+CC, support: 5, precision: 1.0}
    - {if: [{at: 1, tag: PROPN+NNPC}], select: PROPN+NNPC, support: 22, precision: 1.0}
    - {if: [{at: -1, suffix: ्य}], select: PROPN+NNPC, support: 3, precision: 1.0}
    - {select: CCONJ+CC, support: 3, precision: 0.6667}
  - {if: [{at: -1, suffix: ला}], select: NOUN+NNC, support: 6, precision: 0.8333}
  - {if: [{at: 1, habit: [mostly, always]}], select: CCONJ+CC, support: 26, precision: 1.0}
  - if: [{at: -1, usual: PROPN+NNPC}]
    then:
    - {if: [{at: 1, tag: NOUN+NNC}], select: CCONJ+CC, support: 5, precision: 0.6}
    - {select: NOUN+NNC, support: 3, precision: 0.6667}
  - {select: CCONJ+CC, support: 35, precision: 0.7714}
- scheme: [ADJ+JJ, ADJ+RDP, ADV+RB]
  branches:
  - {if: [{at: 1, class: case-marker}], select: ADV+RB, support: 9, precision: 1.0}
  - {if: [{at: -2, form: पासवान}], select: ADV+RB, support: 3, precision: 1.0}
  - if: [{at: -1, shape: plain}]
    then:
    - {if: [{at: 2, all: {tag: ADJ+JJ}}], select: ADJ+JJC, support: 3, precision: 0.6667}
    - if: [{at: -1, usual: ADP+PSP}]
      then:
      - {if: [{at: -1, lemma: लिए}], select: ADJ+JJ, support: 4, precision: 0.5}
      - {if: [{at: 1, usual: ADJ+JJ}], select: ADV+RB, support: 3, precision: 0.6667}
      - {select: ADJ+JJ, support: 43, precision: 0.9302}
    - {select: ADJ+JJ, support: 43, precision: 1.0}
  - {select: ADJ+RDP, support: 3, precision: 0.6667}
- scheme: [DET+QF, VERB+VM]
  branches:
  - {select: DET+QF, support: 109, precision: 1.0}
- scheme: [ADJ+JJ, NOUN+NN, NOUN+NNC, PROPN+NNP, PROPN+NNPC]
  branches:
  - {if: [{at: 1, usual: ADP+PSP}], select: NOUN+NN, support: 13, precision: 0.6923}
  - {if: [{at: -1, usual: NOUN+NN}], select: PROPN+NNPC, support: 10, precision: 0.8}
  - if: [{at: 2, usual: NOUN}]
    then:
    - {if: [{at: -1, suffix: र}], select: PROPN+NNP, support: 4, precision: 0.75}
    - {if: [{at: 1, habit: [mostly, always]}], select: NOUN+NN, support: 4, precision: 0.5}
    - {select: PROPN+NNPC, support: 6, precision: 0.6667}
  - {if: [{at: 0, suffix: ल}], select: NOUN+NNC, support: 28, precision: 0.9286}
  - if: [{at: 1, tag: NOUN+NN}]
    then:
    - {if: [{at: 0, usual: NOUN+NNC}], select: ADJ+JJ, support: 7, precision: 1.0}
    - if: [{at: 0, form: हिंदू}]
      then:
      - {if: [{at: 1, class: person}], select: ADJ+JJ, support: 4, precision: 1.0}
      - {select: NOUN+NNC, support: 6, precision: 0.6667}
    - {select: NOUN+NNC, support: 20, precision: 0.85}
  - {if: [{at: 1, usual: PUNCT+SYM}], select: NOUN+NNC, support: 3, precision: 0.3333}
  - {select: NOUN+NN, support: 4, precision: 0.75}
- scheme: [ADJ+QO, NOUN+NN, PRON+PRP]
  branches:
  - if: [{at: 1, tag: ADP+PSP}]
    then:
    - {if: [{at: -2, usual: NUM}], select: PRON+PRP, support: 22, precision: 1.0}
    - {select: NOUN+NN, support: 6, precision: 1.0}
  - if: [{at: 1, class: place}]
    then:
    - {if: [{at: 1, suffix: ों}], select: ADJ+JJ, support: 5, precision: 0.6}
    - {if: [{at: 1, habit: [often, mostly, always]}], select: ADJ+QO, support: 10, precision: 1.0}
    - {select: PROPN+NNPC, support: 3, precision: 0.3333}
  - {select: ADJ+QO, support: 62, precision: 1.0}
- scheme: [ADJ+QO, ADV+NST]
  branches:
  - {if: [{at: 1, class: body}], select: ADJ+QO, support: 4, precision: 1.0}
  - {if: [{at: -1, form: से}], select: ADV+NST, support: 46, precision: 1.0}
  - if: [{at: 1, usual: NOUN+NN}]
    then:
    - {if: [{at: 1, morpheme: PL}], select: ADJ+QO, support: 9, precision: 0.5556}
    - {select: ADV+NST, support: 7, precision: 0.8571}
  - {select: ADV+NST, support: 38, precision: 0.9474}
- scheme: [ADJ+JJ, ADP+NST, ADV+NST]
  branches:
  - {if: [{at: 0, form: नीचे}], select: ADP+NST, support: 25, precision: 0.52}
  - {if: [{at: 1, tag: ADP+PSP}], select: ADV+NST, support: 5, precision: 0.6}
  - if: [{at: 1, morpheme: OBL}]
    then:
    - if: [{at: 1, tag: PROPN+NNPC}]
      then:
      - {if: [{at: -1, usual: PROPN}], select: PROPN+NNPC, support: 4, precision: 0.75}
      - {if: [{at: 1, tag: NOUN+NNC}], select: ADJ+JJ, support: 9, precision: 1.0}
      - {if: [{at: 1, habit: [mostly, always]}], select: ADJ+JJ, support: 4, precision: 0.75}
      - {select: PROPN+NNPC, support: 6, precision: 0.5}
    - if: [{at: 2, all: {tag: ADP+PSP}}]
      then:
      - {if: [{at: -1, habit: [mostly, always]}], select: ADP+NST, support: 6, precision: 1.0}
      - {select: ADJ+JJ, support: 3, precision: 1.0}
    - {select: ADJ+JJ, support: 32, precision: 0.9375}
  - {select: ADP+NST, support: 7, precision: 0.8571}
- scheme: [ADJ+JJ, ADJ+JJC, PROPN+NNPC]
  branches:
  - if: [{at: 2, usual: ADP}]
    then:
    - {if: [{at: -2, edge: true}], select: NOUN+NNC, support: 4, precision: 0.5}
    - {select: ADJ+JJ, support: 27, precision: 0.963}
  - if: [{at: 0, habit: [often, mostly, always]}]
    then:
    - {if: [{at: 0, suffix: कर}], select: PROPN+NNPC, support: 3, precision: 1.0}
    - {select: ADJ+JJ, support: 24, precision: 0.8333}
  - if: [{at: 1, usual: PROPN}]
    then:
    - {if: [{at: 1, form: भाजपा}], select: ADJ+JJ, support: 3, precision: 1.0}
    - {select: PROPN+NNPC, support: 3, precision: 0.6667}
  - if: [{at: 2, all: {tag: NOUN+NN}}]
    then:
    - {if: [{at: -1, suffix: र}], select: ADJ+JJC, support: 6, precision: 1.0}
    - {select: ADJ+JJ, support: 7, precision: 0.7143}
  - {select: ADJ+JJC, support: 22, precision: 0.9545}
- scheme: [ADJ+JJC, NOUN+NN, PROPN+NNPC]
  branches:
  - {if: [{at: 1, usual: PROPN}], select: PROPN+NNPC, support: 48, precision: 0.9792}
  - if: [{at: 0, suffix: ्तर}]
    then:
    - if: [{at: -1, habit: [mostly, always]}]
      then:
      - {if: [{at: -1, morpheme: DIR}], select: NOUN+NN, support: 4, precision: 0.75}
      - {select: PROPN+NNPC, support: 6, precision: 0.6667}
    - {select: ADJ+JJC, support: 7, precision: 0.4286}
  - {if: [{at: 2, form: पद}], select: NOUN+NNC, support: 4, precision: 0.5}
  - {if: [{at: -1, usual: ADJ}], select: NOUN+NNC, support: 3, precision: 0.6667}
  - {select: NOUN+NN, support: 23, precision: 1.0}
- scheme: [ADJ+JJ, DET+QF]
  branches:
  - {if: [{at: 0, usual: ADJ+JJ}], select: ADJ+JJ, support: 25, precision: 0.76}
  - if: [{at: 1, suffix: ं}]
    then:
    - {if: [{at: 1, lemma: बात}], select: ADJ+JJ, support: 3, precision: 1.0}
    - {select: DET+QF, support: 29, precision: 0.7586}
  - {select: DET+QF, support: 37, precision: 0.9189}
- scheme: [ADV+RB, NOUN+NN]
  branches:
  - if: [{at: 0, habit: [often, mostly, always]}]
    then:
    - if: [{at: 1, tag: NOUN+NN}]
      then:
      - {if: [{at: 0, suffix: खिर}], select: ADV+RB, support: 5, precision: 1.0}
      - {if: [{at: 1, habit: [often, mostly, always]}], select: NOUN+NN, support: 3, precision: 1.0}
      - {select: NOUN+NNC, support: 3, precision: 0.3333}
    - {if: [{at: -1, usual: VERB+VM}], select: ADV+RB, support: 3, precision: 0.6667}
    - if: [{at: 2, usual: NOUN}]
      then:
      - {if: [{at: 1, class: case-marker}], select: NOUN+NN, support: 10, precision: 0.9}
      - {select: ADV+RB, support: 5, precision: 0.8}
    - {select: NOUN+NN, support: 49, precision: 0.9388}
  - {if: [{at: 2, usual: ADP}], select: PROPN+NNPC, support: 3, precision: 0.6667}
  - {select: ADV+RB, support: 10, precision: 1.0}
- scheme: [ADP+NST, ADV+NST, PART+RP]
  branches:
  - {if: [{at: 1, usual: NUM}], select: PART+RP, support: 67, precision: 0.9851}
  - {if: [{at: -1, morpheme: M}], select: ADP+NST, support: 9, precision: 0.6667}
  - {if: [{at: 2, usual: NOUN+NN}], select: PART+RP, support: 6, precision: 1.0}
  - {select: ADV+NST, support: 8, precision: 0.625}
- scheme: [ADJ+JJ, ADP+PSP]
  branches:
  - if: [{at: -1, suffix: े}]
    then:
    - {if: [{at: 0, suffix: य}], select: ADJ+JJ, support: 5, precision: 1.0}
    - {if: [{at: 1, suffix: ी}], select: ADJ+JJ, support: 5, precision: 1.0}
    - {select: ADP+PSP, support: 26, precision: 0.7308}
  - {select: ADJ+JJ, support: 51, precision: 0.9608}
- scheme: [ADP+PSP, ADV+RB, PART+RP, PRON+PRP, SCONJ+CC]
  branches:
  - {if: [{at: 1, form: ही}], select: ADV+RB, support: 12, precision: 1.0}
  - if: [{at: -1, morpheme: OBL}]
    then:
    - {if: [{at: 1, usual: PROPN}], select: PART+RP, support: 5, precision: 0.6}
    - {select: ADP+PSP, support: 56, precision: 1.0}
  - if: [{at: 1, morpheme: OBL}]
    then:
    - {if: [{at: 1, habit: always}], select: ADP+PSP, support: 7, precision: 0.8571}
    - {select: ADV+RB, support: 4, precision: 0.5}
  - {select: ADV+RBC, support: 3, precision: 0.6667}
- scheme: [ADP+NST, NOUN+NN]
  branches:
  - {select: ADP+NST, support: 86, precision: 0.9884}
- scheme: [PART+RP, VERB+VM]
  branches:
  - if: [{at: 1, tag: AUX+VAUX}]
    then:
    - {if: [{at: -1, class: time}], select: PART+RP, support: 3, precision: 1.0}
    - {select: VERB+VM, support: 16, precision: 0.875}
  - {select: PART+RP, support: 67, precision: 1.0}
- scheme: [PROPN+NNP, PROPN+NNPC, VERB+VM]
  branches:
  - {if: [{at: 1, tag: PROPN+NNP}], select: PROPN+NNPC, support: 28, precision: 0.9286}
  - {if: [{at: 1, lemma: '-'}], select: PROPN+NNPC, support: 6, precision: 1.0}
  - {if: [{at: 1, tag: AUX+VAUX}], select: VERB+VM, support: 8, precision: 0.875}
  - {select: PROPN+NNP, support: 39, precision: 1.0}
- scheme: [ADP+NST, ADV+NST, NOUN+NN]
  branches:
  - if: [{at: -1, morpheme: M}]
    then:
    - {if: [{at: -1, class: case-marker}], select: ADV+NST, support: 7, precision: 0.5714}
    - {select: ADP+NST, support: 21, precision: 1.0}
  - {if: [{at: 1, usual: ADP+PSP}], select: NOUN+NN, support: 4, precision: 0.5}
  - {select: ADV+NST, support: 47, precision: 0.9787}
- scheme: [ADJ+JJ, NOUN+NNC, PROPN+NNP, PROPN+NNPC]
  branches:
  - if: [{at: 1, tag: PROPN+NNP}]
    then:
    - if: [{at: 2, all: {tag: ADP+PSP}}]
      then:
      - {if: [{at: 1, tag: PROPN+NNPC}], select: PROPN+NNPC, support: 14, precision: 0.9286}
      - {select: PROPN+NNP, support: 4, precision: 0.75}
    - {select: PROPN+NNPC, support: 26, precision: 0.9615}
  - if: [{at: 1, usual: NOUN+NN}]
    then:
    - {if: [{at: -1, usual: PROPN}], select: PROPN+NNPC, support: 7, precision: 0.7143}
    - {select: NOUN+NNC, support: 6, precision: 0.5}
  - {if: [{at: 0, usual: NOUN+NNC}], select: NOUN+NN, support: 4, precision: 1.0}
  - {select: PROPN+NNP, support: 17, precision: 0.9412}
- scheme: [ADJ+JJC, NOUN+NN, PROPN+NNP, PROPN+NNPC]
  branches:
  - if: [{at: 1, habit: [mostly, always]}]
    then:
    - {if: [{at: 1, usual: PUNCT}], select: NOUN+NNC, support: 3, precision: 0.3333}
    - {select: NOUN+NN, support: 9, precision: 0.8889}
  - {select: PROPN+NNPC, support: 64, precision: 1.0}
- scheme: [ADJ+JJ, ADP+NST, ADV+NST, PROPN+NNPC]
  branches:
  - if: [{at: 0, suffix: ्व}]
    then:
    - {if: [{at: -1, suffix: से}], select: ADP+NST, support: 11, precision: 1.0}
    - {if: [{at: -1, class: time}], select: ADP+NST, support: 7, precision: 0.8571}
    - {if: [{at: -1, usual: PROPN+NNPC}], select: PROPN+NNP, support: 4, precision: 0.75}
    - {select: ADJ+JJ, support: 34, precision: 0.9118}
  - {if: [{at: -1, usual: PROPN+NNP}], select: ADP+NST, support: 3, precision: 0.6667}
  - {select: PROPN+NNPC, support: 16, precision: 1.0}
- scheme: [NOUN+NNC, NUM+QC, NUM+QCC, PROPN+NNP, PROPN+NNPC]
  branches:
  - if: [{at: -1, form: '-'}]
    then:
    - {if: [{at: -2, usual: PROPN+NNP}], select: PROPN+NNP, support: 6, precision: 0.5}
    - {select: NOUN+NN, support: 4, precision: 0.5}
  - {if: [{at: -1, usual: PROPN}], select: PROPN+NNP, support: 4, precision: 1.0}
  - {if: [{at: 1, class: numeral}], select: NUM+QCC, support: 5, precision: 1.0}
  - {select: NUM+QC, support: 53, precision: 0.9811}
- scheme: [ADP+NST, ADV+NST, X+UNK]
  branches:
  - {if: [{at: -1, morpheme: M}], select: ADP+NST, support: 43, precision: 0.9767}
  - {if: [{at: -1, usual: PUNCT+SYM}], select: ADV+NST, support: 12, precision: 0.5833}
  - {if: [{at: 1, tag: ADP+PSP}], select: ADV+NST, support: 4, precision: 1.0}
  - {select: X+UNK, support: 10, precision: 1.0}
- scheme: [ADJ+JJ, NOUN+NN, PROPN+NNP, PROPN+NNPC]
  branches:
  - if: [{at: 0, habit: [often, mostly, always]}]
    then:
    - if: [{at: 1, morpheme: OBL}]
      then:
      - if: [{at: -1, morpheme: OBL}]
        then:
        - {if: [{at: 1, usual: ADP}], select: PROPN+NNP, support: 3, precision: 1.0}
        - {if: [{at: -1, lemma: जेसिका}], select: PROPN+NNP, support: 5, precision: 0.6}
        - {select: PROPN+NNPC, support: 28, precision: 0.9643}
      - {select: PROPN+NNPC, support: 12, precision: 0.6667}
    - {select: PROPN+NNP, support: 10, precision: 0.9}
  - {if: [{at: 0, form: जूनियर}], select: ADJ+JJ, support: 3, precision: 1.0}
  - {select: NOUN+NN, support: 6, precision: 1.0}
- scheme: [ADJ+JJ, NOUN+NN, VERB+VM]
  branches:
  - if: [{at: 0, usual: ADJ+JJ}]
    then:
    - {if: [{at: -1, suffix: ं}], select: NOUN+NN, support: 8, precision: 0.5}
    - {select: ADJ+JJ, support: 39, precision: 0.8974}
  - {select: NOUN+NN, support: 18, precision: 0.9444}
- scheme: [ADV+NST, NOUN+RDP]
  branches:
  - {select: ADV+NST, support: 62, precision: 1.0}
- scheme: [ADP+PSP, NOUN+NN, NOUN+RDP]
  branches:
  - if: [{at: -1, suffix: की}]
    then:
    - {if: [{at: 2, usual: NOUN+NN}], select: ADP+PSP, support: 6, precision: 0.8333}
    - {select: NOUN+NN, support: 16, precision: 0.875}
  - {select: NOUN+NN, support: 40, precision: 0.975}
- scheme: [ADJ+JJ, ADV+NST, PROPN+NNPC]
  branches:
  - if: [{at: 0, suffix: य}]
    then:
    - {if: [{at: 1, lemma: प्रदेश}], select: PROPN+NNPC, support: 12, precision: 1.0}
    - {if: [{at: 1, usual: PROPN}], select: ADJ+JJ, support: 3, precision: 1.0}
    - {select: PROPN+NNPC, support: 5, precision: 0.6}
  - {if: [{at: -1, form: से}], select: ADV+NST, support: 5, precision: 0.8}
  - {if: [{at: 1, usual: ADP+PSP}], select: ADV+NST, support: 4, precision: 1.0}
  - {select: ADJ+JJ, support: 32, precision: 1.0}
- scheme: [NOUN+NN, NOUN+NNC, PROPN+NNP, PROPN+NNPC, VERB+VM]
  branches:
  - if: [{at: 2, usual: PROPN}]
    then:
    - {if: [{at: 1, usual: PUNCT}], select: PROPN+NNPC, support: 5, precision: 1.0}
    - {select: PROPN+NNP, support: 5, precision: 0.8}
  - {if: [{at: 1, lemma: '-'}], select: NOUN+NNC, support: 4, precision: 1.0}
  - {if: [{at: 1, usual: NOUN+NN}], select: NOUN+NNC, support: 3, precision: 0.6667}
  - {select: NOUN+NN, support: 42, precision: 1.0}
- scheme: [ADV+RB, VERB+VM]
  branches:
  - {if: [{at: 0, form: जमकर}], select: ADV+RB, support: 48, precision: 1.0}
  - {if: [{at: -1, morpheme: SG}], select: VERB+VM, support: 3, precision: 1.0}
  - {select: ADV+RB, support: 8, precision: 1.0}
- scheme: [ADJ+JJ, NOUN+NN, NOUN+NNC, PROPN+NNP]
  branches:
  - if: [{at: 1, usual: NOUN}]
    then:
    - {if: [{at: 0, form: प्रधान}], select: NOUN+NNC, support: 16, precision: 0.875}
    - {if: [{at: 1, class: person}], select: ADJ+JJ, support: 10, precision: 0.8}
    - {select: NOUN+NNC, support: 9, precision: 0.4444}
  - if: [{at: -1, shape: plain}]
    then:
    - {if: [{at: 0, suffix: न}], select: PROPN+NNP, support: 5, precision: 0.6}
    - {select: NOUN+NN, support: 14, precision: 0.8571}
  - {select: ADJ+JJ, support: 3, precision: 1.0}
- scheme: [ADV+RB, ADV+RDP, PRON+PRP]
  branches:
  - {if: [{at: -1, usual: NOUN+NN}], select: PRON+PRP, support: 7, precision: 0.5714}
  - {select: PRON+PRP, support: 48, precision: 0.9583}
- scheme: [ADJ+JJ, ADV+NST]
  branches:
  - {if: [{at: 1, tag: NOUN+NN}], select: ADJ+JJ, support: 42, precision: 0.9524}
  - {if: [{at: 1, usual: PROPN}], select: ADJ+JJ, support: 5, precision: 0.8}
  - {select: ADV+NST, support: 8, precision: 0.875}
- scheme: [ADV+NST, NOUN+NN]
  branches:
  - {if: [{at: 0, lemma: पहल}], select: NOUN+NN, support: 30, precision: 1.0}
  - {select: ADV+NST, support: 24, precision: 0.9583}
- scheme: [ADJ+JJ, ADP+PSP, NOUN+NNC]
  branches:
  - if: [{at: -1, suffix: े}]
    then:
    - {if: [{at: 1, tag: NOUN+NNC}], select: NOUN+NNC, support: 8, precision: 0.875}
    - {select: ADP+PSP, support: 5, precision: 1.0}
  - {if: [{at: 1, habit: [mostly, always]}], select: ADJ+JJ, support: 17, precision: 0.9412}
  - {if: [{at: 1, class: person}], select: NOUN+NNC, support: 6, precision: 0.6667}
  - {select: ADJ+JJ, support: 17, precision: 0.7647}
- scheme: [ADV+NST, PART+RP]
  branches:
  - {select: PART+RP, support: 52, precision: 0.9615}
- scheme: [NOUN+NNC, VERB+VM]
  branches:
  - {if: [{at: 1, all: {tag: PUNCT+SYM}}], select: NOUN+NNC, support: 5, precision: 1.0}
  - {select: VERB+VM, support: 46, precision: 1.0}
- scheme: [ADV+RB, SCONJ+CC]
  branches:
  - {select: SCONJ+CC, support: 48, precision: 0.9375}
- scheme: [ADJ+JJ, ADV+RB, PART+RP]
  branches:
  - if: [{at: 0, usual: ADJ+JJ}]
    then:
    - {if: [{at: -2, usual: NOUN+NN}], select: ADV+RB, support: 3, precision: 0.6667}
    - {select: ADJ+JJ, support: 13, precision: 0.8462}
  - {if: [{at: -1, morpheme: DIR}], select: PART+RP, support: 10, precision: 0.7}
  - {select: ADV+RB, support: 21, precision: 1.0}
- scheme: [ADJ+JJ, ADJ+JJC, NOUN+NNC, PROPN+NNPC]
  branches:
  - {if: [{at: 1, tag: ADJ+JJ}], select: ADJ+JJC, support: 15, precision: 0.8}
  - {if: [{at: -1, suffix: ली}], select: PROPN+NNPC, support: 4, precision: 1.0}
  - {select: ADJ+JJ, support: 27, precision: 0.963}
- scheme: [NOUN+NN, X+UNK]
  branches:
  - {if: [{at: 1, class: abstract}], select: NOUN+NNC, support: 4, precision: 0.5}
  - if: [{at: 1, tag: VERB+VM}]
    then:
    - if: [{at: 0, class: loanword}]
      then:
      - {if: [{at: 0, suffix: ्ड}], select: X+UNK, support: 4, precision: 1.0}
      - {select: NOUN+NN, support: 11, precision: 1.0}
    - {select: X+UNK, support: 10, precision: 1.0}
  - {select: NOUN+NN, support: 16, precision: 1.0}
- scheme: [ADJ+JJ, ADV+INTF]
  branches:
  - if: [{at: 1, tag: ADJ+JJ}]
    then:
    - {if: [{at: 1, suffix: क}], select: ADJ+JJ, support: 3, precision: 0.6667}
    - {select: ADV+INTF, support: 18, precision: 1.0}
  - {if: [{at: 1, suffix: ी}], select: ADJ+JJ, support: 5, precision: 0.6}
  - {select: ADJ+JJ, support: 19, precision: 1.0}
- scheme: [AUX+VAUX, NUM+QC, NUM+QCC, VERB+VM]
  branches:
  - {select: NUM+QC, support: 44, precision: 0.9545}
- scheme: [ADJ+JJ, ADJ+JJC, ADV+RB, PART+RP]
  branches:
  - {if: [{at: 1, lemma: से}], select: ADV+RB, support: 4, precision: 1.0}
  - {if: [{at: 1, tag: VERB+VM}], select: ADJ+JJ, support: 12, precision: 1.0}
  - {if: [{at: 1, usual: PART}], select: ADJ+JJ, support: 8, precision: 1.0}
  - if: [{at: 1, morpheme: DIR}]
    then:
    - {if: [{at: -1, suffix: े}], select: PART+RP, support: 10, precision: 0.8}
    - {select: ADJ+JJ, support: 3, precision: 1.0}
  - {select: PART+RP, support: 7, precision: 0.8571}
- scheme: [ADJ+JJC, NOUN+NN, NOUN+NNC, PROPN+NNP, PROPN+NNPC]
  branches:
  - {if: [{at: 1, tag: PROPN+NNP}], select: PROPN+NNPC, support: 10, precision: 0.9}
  - {if: [{at: 1, tag: NOUN+NN}], select: PROPN+NNPC, support: 4, precision: 0.5}
  - {if: [{at: -1, habit: [often, mostly, always]}], select: NOUN+NN, support: 23, precision: 1.0}
  - {select: NOUN+NN, support: 5, precision: 0.6}
- scheme: [ADV+RB, NOUN+NN, NOUN+NNC]
  branches:
  - {if: [{at: 0, lemma: शोर}], select: NOUN+NN, support: 10, precision: 0.5}
  - {if: [{at: 1, morpheme: IPFV}], select: NOUN+NN, support: 6, precision: 0.6667}
  - {select: NOUN+NN, support: 25, precision: 1.0}
- scheme: [PART+RP]
  branches:
  - {select: PART+RP, support: 41, precision: 0.9756}
- scheme: [ADJ+JJ, ADP+NST, PROPN+NNPC]
  branches:
  - {if: [{at: 1, tag: NOUN+NN}], select: ADJ+JJ, support: 33, precision: 1.0}
  - {select: ADP+NST, support: 7, precision: 1.0}
- scheme: [ADJ+JJC, NOUN+NNC, PROPN+NNP, PROPN+NNPC]
  branches:
  - {if: [{at: 1, tag: PROPN+NNP}], select: PROPN+NNPC, support: 32, precision: 0.9688}
  - {select: PROPN+NNPC, support: 7, precision: 0.5714}
- scheme: [ADJ+JJ, ADP+NST]
  branches:
  - {if: [{at: 0, usual: ADJ+JJ}], select: ADJ+JJ, support: 30, precision: 1.0}
  - {select: ADP+NST, support: 8, precision: 0.875}
- scheme: [NOUN+NN, NOUN+NNC, PART+RP, PROPN+NNP, PROPN+NNPC, VERB+VM]
  branches:
  - if: [{at: 1, tag: NOUN+NN}]
    then:
    - {if: [{at: -1, tag: NOUN+NN}], select: PROPN+NNPC, support: 4, precision: 0.5}
    - {select: NOUN+NNC, support: 14, precision: 0.9286}
  - {select: NOUN+NN, support: 20, precision: 0.9}
- scheme: [NOUN+NN, PROPN+NNP, VERB+VM]
  branches:
  - {if: [{at: 1, tag: AUX+VAUX}], select: VERB+VM, support: 7, precision: 1.0}
  - {if: [{at: -1, suffix: त}], select: PROPN+NNPC, support: 4, precision: 1.0}
  - {select: NOUN+NN, support: 26, precision: 1.0}
- scheme: [NOUN+NN, NOUN+NNC, NUM+QC, NUM+QCC, PROPN+NNP, PROPN+NNPC]
  branches:
  - if: [{at: -1, shape: plain}]
    then:
    - {if: [{at: 1, morpheme: OBL}], select: NUM+QC, support: 18, precision: 1.0}
    - {select: NOUN+NN, support: 4, precision: 0.25}
  - {if: [{at: 1, tag: NOUN+NN}], select: NOUN+NNC, support: 4, precision: 1.0}
  - {if: [{at: 0, usual: PROPN+NNPC}], select: NOUN+NN, support: 8, precision: 0.875}
  - {select: PROPN+NNP, support: 3, precision: 0.6667}
- scheme: [ADJ+JJ, ADV+INTF, DET+QF]
  branches:
  - {if: [{at: 1, usual: NOUN+NN}], select: ADJ+JJ, support: 8, precision: 1.0}
  - {select: ADV+INTF, support: 28, precision: 1.0}
- scheme: [NUM+QC, PROPN+NNP]
  branches:
  - {select: NUM+QC, support: 35, precision: 0.9714}
- scheme: [NOUN+NN, NUM+QC, NUM+QCC, PROPN+NNP, PROPN+NNPC]
  branches:
  - if: [{at: 1, tag: NOUN+NN}]
    then:
    - {if: [{at: -1, tag: PUNCT+SYM}], select: NOUN+NNC, support: 3, precision: 0.6667}
    - {select: NUM+QC, support: 19, precision: 1.0}
  - {if: [{at: -1, morpheme: DIR}], select: PROPN+NNPC, support: 4, precision: 0.5}
  - {select: NUM+QC, support: 7, precision: 0.7143}
- scheme: [ADP+PSP, NOUN+NN, PROPN+NNPC, VERB+VM]
  branches:
  - {if: [{at: 1, tag: PROPN+NNPC}], select: PROPN+NNPC, support: 10, precision: 1.0}
  - {if: [{at: 1, tag: ADP+PSP}], select: NOUN+NN, support: 8, precision: 0.75}
  - if: [{at: -1, class: genitive}]
    then:
    - {if: [{at: -2, all: {tag: NOUN+NN}}], select: VERB+VM, support: 4, precision: 0.75}
    - {select: ADP+PSP, support: 5, precision: 0.8}
  - {select: VERB+VM, support: 5, precision: 1.0}
- scheme: [NUM+QC, NUM+QCC, NUM+RDP, PROPN+NNPC]
  branches:
  - {if: [{at: 1, usual: NOUN}], select: NUM+QC, support: 25, precision: 1.0}
  - {select: NUM+QC, support: 6, precision: 0.6667}
- scheme: [ADP+PSP, PRON+PRP]
  branches:
  - {select: ADP+PSP, support: 30, precision: 1.0}
- scheme: [ADJ+JJ, DET+QF, NOUN+NN]
  branches:
  - {if: [{at: 0, lemma: अधिकांश}], select: DET+QF, support: 17, precision: 0.7647}
  - {select: ADJ+JJ, support: 13, precision: 1.0}
- scheme: [NOUN+NN, NOUN+NNC, PART+RP, PROPN+NNPC, VERB+VM]
  branches:
  - {if: [{at: 2, usual: ADP+PSP}], select: NOUN+NNC, support: 9, precision: 0.8889}
  - {if: [{at: -2, usual: PUNCT+SYM}], select: NOUN+NN, support: 4, precision: 0.5}
  - {select: NOUN+NN, support: 17, precision: 1.0}
- scheme: [DET+QF, DET+WQ, PRON+WQ]
  branches:
  - if: [{at: 1, tag: NOUN+NN}]
    then:
    - {if: [{at: 1, class: time}], select: DET+QF, support: 6, precision: 1.0}
    - {if: [{at: 1, all: {tag: NOUN+NN}}], select: DET+QF, support: 11, precision: 0.5455}
    - {select: DET+WQ, support: 5, precision: 1.0}
  - {if: [{at: 0, form: कितना}], select: PRON+WQ, support: 3, precision: 1.0}
  - {select: DET+QF, support: 4, precision: 1.0}
- scheme: [ADP+PSP, NOUN+NN, PROPN+NNP, PROPN+NNPC]
  branches:
  - {if: [{at: -1, habit: [often, mostly, always]}], select: NOUN+NN, support: 20, precision: 0.95}
  - {select: PROPN+NNP, support: 9, precision: 0.6667}
- scheme: [ADJ+QO, NOUN+NN]
  branches:
  - {select: ADJ+QO, support: 28, precision: 0.9643}
- scheme: [ADJ+QO, ADP+NST]
  branches:
  - {select: ADJ+QO, support: 26, precision: 0.9615}
- scheme: [ADJ+JJC, NOUN+NN, NOUN+NNC, PROPN+NNP]
  branches:
  - {if: [{at: 1, usual: ADP+PSP}], select: PROPN+NNP, support: 16, precision: 1.0}
  - {if: [{at: -2, usual: ADP+PSP}], select: NOUN+NN, support: 3, precision: 0.6667}
  - {select: NOUN+NNC, support: 7, precision: 1.0}
- scheme: [NOUN+NN, PART+RP]
  branches:
  - {select: NOUN+NN, support: 25, precision: 1.0}
- scheme: [ADJ+JJ, ADJ+JJC, NOUN+NN, NOUN+NNC, PROPN+NNP]
  branches:
  - if: [{at: 0, suffix: ादी}]
    then:
    - {if: [{at: 1, usual: PRON+PRP}], select: NOUN+NN, support: 3, precision: 1.0}
    - {select: ADJ+JJ, support: 10, precision: 0.8}
  - {if: [{at: 1, morpheme: DIR}], select: PROPN+NNP, support: 7, precision: 0.5714}
  - {select: NOUN+NNC, support: 5, precision: 1.0}
- scheme: [ADV+RB, CCONJ+CC]
  branches:
  - {select: ADV+RB, support: 25, precision: 0.72}
- scheme: [X+UNK]
  branches:
  - {if: [{at: 1, tag: VERB+VM}], select: X+UNK, support: 19, precision: 0.8421}
  - {select: NOUN+NN, support: 5, precision: 0.4}
- scheme: [ADJ+JJ, ADP+PSP, NOUN+NNC, PROPN+NNPC]
  branches:
  - if: [{at: -1, habit: always}]
    then:
    - {if: [{at: 2, usual: ADP}], select: ADJ+JJ, support: 3, precision: 0.6667}
    - {select: ADP+PSP, support: 10, precision: 1.0}
  - {select: ADJ+JJ, support: 11, precision: 1.0}
- scheme: [NOUN+NN, NOUN+NNC, PROPN+NNP, PROPN+NNPC, X+UNK]
  branches:
  - {if: [{at: 1, usual: NOUN+NN}], select: NOUN+NNC, support: 11, precision: 0.9091}
  - {select: NOUN+NN, support: 12, precision: 1.0}
- scheme: [NOUN+NN, NOUN+RDP]
  branches:
  - {select: NOUN+NN, support: 23, precision: 0.9565}
- scheme: [NOUN+NNC, NUM+QC, PROPN+NNP, PROPN+NNPC]
  branches:
  - {if: [{at: -1, tag: NUM+QCC}], select: NUM+QC, support: 20, precision: 1.0}
  - {select: PROPN+NNP, support: 3, precision: 0.6667}
- scheme: [ADJ+JJ, NOUN+NN, NOUN+NNC, VERB+VM]
  branches:
  - if: [{at: -2, usual: NOUN+NN}]
    then:
    - {if: [{at: 2, all: {tag: AUX+VAUX}}], select: VERB+VM, support: 3, precision: 0.6667}
    - {select: ADJ+JJ, support: 7, precision: 0.5714}
  - {select: ADJ+JJ, support: 13, precision: 0.9231}
- scheme: [ADJ+JJC, PROPN+NNPC]
  branches:
  - {select: PROPN+NNPC, support: 23, precision: 0.913}
- scheme: [PROPN+NNPC, VERB+VM]
  branches:
  - if: [{at: 0, morpheme: DIR}]
    then:
    - {if: [{at: 1, usual: PROPN}], select: PROPN+NNPC, support: 6, precision: 1.0}
    - {if: [{at: 0, suffix: ंगा}], select: PROPN+NNPC, support: 3, precision: 0.6667}
    - {select: PROPN+NNP, support: 3, precision: 1.0}
  - {select: VERB+VM, support: 10, precision: 1.0}
- scheme: [ADV+RB, ADV+RDP, NOUN+NN, NOUN+NNC, NOUN+RDP, PROPN+NNPC]
  branches:
  - if: [{at: 1, morpheme: DIR}]
    then:
    - {if: [{at: 1, usual: NOUN}], select: NOUN+NNC, support: 8, precision: 0.625}
    - {select: PROPN+NNPC, support: 8, precision: 0.75}
  - {select: NOUN+NN, support: 6, precision: 0.5}
- scheme: [ADV+RBC, NOUN+NN, NOUN+NNC, PROPN+NNPC, VERB+VM]
  branches:
  - {if: [{at: 1, form: '-'}], select: NOUN+NNC, support: 5, precision: 1.0}
  - {select: NOUN+NN, support: 16, precision: 0.9375}
- scheme: [NOUN+NNC, PART+RP]
  branches:
  - {select: PART+RP, support: 21, precision: 1.0}
- scheme: [ADV+RB, DET+DEM, PART+RP, PRON+PRP]
  branches:
  - {if: [{at: -2, edge: true}], select: ADV+RB, support: 18, precision: 0.6111}
  - {select: PRON+PRP, support: 3, precision: 0.6667}
- scheme: [ADJ+QO, PROPN+NNPC]
  branches:
  - {if: [{at: 2, usual: NOUN+NN}], select: PROPN+NNPC, support: 4, precision: 0.5}
  - {select: ADJ+QO, support: 16, precision: 1.0}
- scheme: [ADJ+JJ, ADJ+JJC, ADJ+RDP]
  branches:
  - {if: [{at: 1, usual: NOUN+NN}], select: ADJ+JJ, support: 15, precision: 1.0}
  - {select: ADJ+JJC, support: 5, precision: 0.6}
- scheme: [NOUN+NN, X+RDP]
  branches:
  - {select: NOUN+NN, support: 20, precision: 1.0}
- scheme: [NOUN+NN, NOUN+NSTC]
  branches:
  - {if: [{at: 1, all: {tag: PUNCT+SYM}}], select: NOUN+NSTC, support: 14, precision: 1.0}
  - {select: NOUN+NN, support: 5, precision: 1.0}
- scheme: [DET+QF, NOUN+NNC, PRON+PRP, PRON+PRPC]
  branches:
  - {select: NOUN+NNC, support: 19, precision: 1.0}
- scheme: [ADJ+JJ, ADV+RB, NOUN+NN]
  branches:
  - {if: [{at: 1, lemma: करना}], select: ADV+RB, support: 5, precision: 1.0}
  - {if: [{at: -1, form: से}], select: ADV+RB, support: 3, precision: 0.6667}
  - {select: ADJ+JJ, support: 11, precision: 1.0}
- scheme: [ADJ+JJ, ADJ+JJC, ADV+RB]
  branches:
  - {select: ADJ+JJ, support: 19, precision: 1.0}
- scheme: [ADJ+QO, PROPN+NNP, PROPN+NNPC]
  branches:
  - {if: [{at: 0, lemma: प्रथम}], select: ADJ+QO, support: 11, precision: 1.0}
  - {select: PROPN+NNP, support: 7, precision: 0.8571}
- scheme: [ADJ+JJ, ADJ+JJC, NOUN+NN, NOUN+NNC]
  branches:
  - {if: [{at: 1, tag: ADJ+JJ}], select: ADJ+JJC, support: 7, precision: 1.0}
  - {if: [{at: 0, form: नक्सल}], select: NOUN+NNC, support: 5, precision: 0.8}
  - {select: NOUN+NN, support: 5, precision: 0.8}
- scheme: [NOUN+NN, NOUN+NNC, X+UNK]
  branches:
  - {if: [{at: 1, morpheme: PFV}], select: X+UNK, support: 8, precision: 0.625}
  - {select: NOUN+NN, support: 9, precision: 1.0}
- scheme: [ADJ+JJ, ADV+RB, DET+QF]
  branches:
  - {select: ADJ+JJ, support: 16, precision: 1.0}
- scheme: [ADJ+QF, ADV+INTF, DET+QF, X+INTF]
  branches:
  - {select: DET+QF, support: 16, precision: 0.75}
- scheme: [ADJ+JJ, ADJ+RDP]
  branches:
  - {select: ADJ+JJ, support: 16, precision: 0.9375}
- scheme: [NOUN+NN, NUM+QC, NUM+QCC]
  branches:
  - {select: NUM+QC, support: 16, precision: 1.0}
- scheme: [ADP+PSP, AUX+VAUX, VERB+VM]
  branches:
  - {if: [{at: 0, suffix: िए}], select: AUX+VAUX, support: 11, precision: 0.9091}
  - {select: VERB+VM, support: 5, precision: 1.0}
- scheme: [ADJ+QF, DET+QF, PRON+PRP, X+INTF]
  branches:
  - {if: [{at: 1, tag: VERB+VM}], select: ADJ+QF, support: 4, precision: 1.0}
  - {select: DET+QF, support: 11, precision: 0.8182}
- scheme: [ADP+PSP, PART+RP, PRON+PRP, SCONJ+CC, SCONJ+CCC]
  branches:
  - {if: [{at: 1, suffix: ि}], select: SCONJ+CCC, support: 4, precision: 0.75}
  - {select: ADP+PSP, support: 11, precision: 0.9091}
- scheme: [NOUN+NN, NOUN+NNC, NUM+QC]
  branches:
  - {if: [{at: 1, usual: ADP}], select: NUM+QC, support: 9, precision: 1.0}
  - {select: NOUN+NNC, support: 5, precision: 0.6}
- scheme: [ADJ+JJ, ADJ+JJC, PROPN+NNP, PROPN+NNPC]
  branches:
  - {select: ADJ+JJ, support: 14, precision: 0.9286}
- scheme: [NOUN+NN, NOUN+NNC, NUM+QC, PROPN+NNP, PROPN+NNPC]
  branches:
  - {if: [{at: -1, lemma: नंबर}], select: NUM+QC, support: 3, precision: 1.0}
  - {select: NOUN+NNC, support: 11, precision: 0.5455}
- scheme: [ADP+PSP, NOUN+NN, PROPN+NNP]
  branches:
  - {select: NOUN+NN, support: 14, precision: 0.9286}
- scheme: [ADJ+JJ, ADJ+JJC, NOUN+NN]
  branches:
  - {if: [{at: 1, tag: NOUN+NN}], select: NOUN+NNC, support: 3, precision: 1.0}
  - {if: [{at: 2, usual: PROPN+NNPC}], select: PROPN+NNPC, support: 3, precision: 0.6667}
  - {select: NOUN+NN, support: 8, precision: 1.0}
- scheme: [ADP+NST, PART+RP]
  branches:
  - {if: [{at: 1, tag: NUM+QC}], select: PART+RP, support: 11, precision: 1.0}
  - {select: ADP+NST, support: 3, precision: 0.6667}
- scheme: [ADP+NST, ADP+PSP]
  branches:
  - {select: ADP+NST, support: 14, precision: 1.0}
- scheme: [ADV+RBC, NOUN+NN, PART+RP, PROPN+NNP, PROPN+NNPC, VERB+VM]
  branches:
  - {if: [{at: 2, usual: ADP+PSP}], select: PROPN+NNP, support: 3, precision: 1.0}
  - {select: PROPN+NNPC, support: 11, precision: 0.9091}
- scheme: [ADP+PSP, ADV+RB, PART+RP, PRON+PRP]
  branches:
  - {if: [{at: -1, morpheme: OBL}], select: ADP+PSP, support: 9, precision: 1.0}
  - {select: SCONJ+CC, support: 5, precision: 0.6}
- scheme: [ADV+RB, NOUN+NN, NOUN+NNC, VERB+VM]
  branches:
  - {if: [{at: 1, habit: always}], select: NOUN+NNC, support: 6, precision: 0.6667}
  - {select: VERB+VM, support: 7, precision: 1.0}
- scheme: [ADJ+QO, PROPN+NNP]
  branches:
  - if: [{at: 1, tag: NOUN+NN}]
    then:
    - {if: [{at: 1, usual: NOUN+NN}], select: ADJ+QO, support: 3, precision: 1.0}
    - {select: PROPN+NNPC, support: 4, precision: 1.0}
  - {select: PROPN+NNP, support: 5, precision: 1.0}

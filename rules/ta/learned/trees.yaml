# A decision tree for each ambiguity scheme.
# Written by `hybrid-tagger train`, which replaces it.
trees:
- scheme: [unknown]
  branches:
  - if: [{at: 0, morpheme: LOC}]
    then:
    - if: [{at: 0, usual: NOUN+NNL-3SN--}]
      then:
      - {if: [{at: 0, habit: [often, mostly, always]}], select: NOUN+NNL-3SN--, support: 57, precision: 0.7895}
      - {if: [{at: -1, habit: always}], select: PROPN+NEN-3SN--, support: 5, precision: 1.0}
      - {select: NOUN+NNL-3SN--, support: 8, precision: 0.75}
    - if: [{at: 0, suffix: ில்}]
      then:
      - {if: [{at: 0, morpheme: PL}], select: NOUN+NNL-3PN--, support: 3, precision: 0.3333}
      - {select: PROPN+NEL-3SN--, support: 6, precision: 1.0}
    - {select: NOUN+NNL-3SN--, support: 4, precision: 0.5}
  - if: [{at: 0, morpheme: PL}]
    then:
    - {if: [{at: 0, morpheme: ACC}], select: NOUN+NNA-3PN--, support: 17, precision: 0.6471}
    - {if: [{at: 0, usual: NOUN+NNN-3PN--}], select: NOUN+NNN-3PN--, support: 15, precision: 0.8667}
    - if: [{at: 0, suffix: ர்}]
      then:
      - {if: [{at: 1, shape: plain}], select: NOUN+NNN-3PA--, support: 7, precision: 0.7143}
      - {select: VERB+Vr-D3PHAA, support: 3, precision: 1.0}
    - if: [{at: 0, usual: NOUN+NNN-3PA--}]
      then:
      - {if: [{at: -1, morpheme: ACC}], select: NOUN+NPNF3PH-A, support: 3, precision: 0.6667}
      - {select: NOUN+NNN-3PA--, support: 9, precision: 0.8889}
    - {if: [{at: 0, suffix: ின்}], select: PROPN+NEN-3PA--, support: 4, precision: 0.5}
    - {select: NOUN+NND-3PN--, support: 15, precision: 0.4}
  - if: [{at: 0, morpheme: NOM}]
    then:
    - if: [{at: 0, morpheme: ACC}]
      then:
      - if: [{at: -1, tag: PROPN+NEN-3SN--}]
        then:
        - {if: [{at: 0, usual: NOUN+NNN-3SN--}], select: NOUN+NNN-3SN--, support: 4, precision: 0.5}
        - {select: PROPN+NEA-3SH--, support: 4, precision: 0.75}
      - if: [{at: 1, morpheme: CVB}]
        then:
        - {if: [{at: 1, suffix: ்}], select: NOUN+NNA-3SN--, support: 4, precision: 0.75}
        - {select: PRON+RpA-3SN--, support: 5, precision: 0.4}
      - {if: [{at: 2, usual: VERB}], select: NOUN+NNN-3SN--, support: 12, precision: 0.8333}
      - {if: [{at: 1, suffix: து}], select: NOUN+NNA-3SN--, support: 5, precision: 0.8}
      - if: [{at: 0, usual: NOUN+NNN-3SN--}]
        then:
        - {if: [{at: 1, habit: always}], select: PROPN+NEN-3SN--, support: 3, precision: 0.6667}
        - {select: NOUN+NNN-3SN--, support: 17, precision: 0.5294}
      - {if: [{at: 1, morpheme: SG}], select: PROPN+NEN-3SN--, support: 13, precision: 0.5385}
      - {select: NOUN+NNA-3SN--, support: 9, precision: 0.6667}
    - if: [{at: 0, suffix: ன்}]
      then:
      - if: [{at: 0, suffix: ின்}]
        then:
        - {if: [{at: 2, usual: VERB}], select: NOUN+NNG-3SN--, support: 5, precision: 0.4}
        - {if: [{at: -1, suffix: ்}], select: PROPN+NEG-3SH--, support: 3, precision: 1.0}
        - {select: NOUN+NNG-3SN--, support: 10, precision: 0.7}
      - if: [{at: -2, usual: NOUN}]
        then:
        - {if: [{at: -2, usual: NOUN+NNN-3SN--}], select: PROPN+NEN-3SH--, support: 4, precision: 0.5}
        - {select: NOUN+NNN-3SH--, support: 3, precision: 0.6667}
      - {if: [{at: 1, usual: VERB}], select: NOUN+NNS-3SN--, support: 3, precision: 0.6667}
      - {if: [{at: 1, usual: PROPN+NO--3SN--}], select: PROPN+NEN-3SN--, support: 6, precision: 0.8333}
      - {select: PROPN+NEN-3SH--, support: 21, precision: 0.4762}
    - if: [{at: 1, usual: PART}]
      then:
      - if: [{at: 0, morpheme: SANDHI}]
        then:
        - if: [{at: 0, suffix: த்}]
          then:
          - {if: [{at: 0, suffix: வத்}], select: VERB+VzNF3SNAA, support: 6, precision: 1.0}
          - {select: VERB+VzND3SNAA, support: 8, precision: 0.5}
        - {select: NOUN+NND-3SN--, support: 8, precision: 0.5}
      - {if: [{at: -1, known: false}], select: VERB+Vt-T---AA, support: 5, precision: 0.4}
      - {if: [{at: 0, suffix: ர்}], select: NOUN+NNN-3SH--, support: 5, precision: 0.8}
      - {select: NOUN+NNN-3SN--, support: 13, precision: 0.6923}
    - if: [{at: 0, suffix: ு}]
      then:
      - if: [{at: 0, suffix: ்கு}]
        then:
        - {if: [{at: 1, usual: VERB}], select: NOUN+NND-3SN--, support: 6, precision: 0.3333}
        - {if: [{at: 1, tag: PROPN+NO--3SN--}], select: NOUN+NNN-3SN--, support: 4, precision: 0.5}
        - {select: NOUN+NND-3SN--, support: 14, precision: 0.6429}
      - {if: [{at: 0, morpheme: PST}], select: VERB+Vr-D3SNAA, support: 6, precision: 0.6667}
      - if: [{at: 0, usual: VERB+Vt-T---AA}]
        then:
        - {if: [{at: -1, tag: PROPN+NEN-3SN--}], select: PROPN+NEN-3SN--, support: 6, precision: 0.5}
        - {if: [{at: 0, lemma: பொது}], select: ADJ+JJ-------, support: 4, precision: 0.75}
        - {if: [{at: 1, suffix: ல்}], select: NOUN+NNN-3SN--, support: 3, precision: 0.3333}
        - {select: VERB+Vt-T---AA, support: 11, precision: 0.8182}
      - {if: [{at: 0, habit: [mostly, always]}], select: NOUN+NNN-3SN--, support: 10, precision: 1.0}
      - {if: [{at: 1, tag: NOUN+NNN-3SN--}], select: PROPN+NEN-3SN--, support: 10, precision: 0.8}
      - if: [{at: -1, tag: NOUN+NNN-3SN--}]
        then:
        - {if: [{at: 0, suffix: து}], select: VERB+Vr-P3SNAA, support: 3, precision: 0.6667}
        - {select: NOUN+NNN-3SN--, support: 4, precision: 1.0}
      - {if: [{at: 1, tag: ADP+PP-------}], select: NOUN+NNN-3SN--, support: 3, precision: 0.3333}
      - {select: PROPN+NEN-3SN--, support: 15, precision: 0.5333}
    - if: [{at: 0, morpheme: INF}]
      then:
      - if: [{at: 1, usual: NOUN}]
        then:
        - if: [{at: 0, morpheme: SANDHI}]
          then:
          - {if: [{at: 0, suffix: டப்}], select: PROPN+NO--3SN--, support: 9, precision: 1.0}
          - if: [{at: -1, habit: [mostly, always]}]
            then:
            - {if: [{at: -1, morpheme: NOM}], select: PROPN+NEN-3SN--, support: 5, precision: 0.6}
            - {select: NOUN+NNN-3SN--, support: 18, precision: 0.5}
          - {select: NOUN+NNN-3SN--, support: 19, precision: 0.7368}
        - if: [{at: 0, morpheme: BOUND}]
          then:
          - {if: [{at: 1, tag: PROPN+NEN-3SH--}], select: NOUN+NNN-3SH--, support: 4, precision: 0.5}
          - {select: PROPN+NEN-3SN--, support: 35, precision: 0.7429}
        - {select: PROPN+NO--3SN--, support: 10, precision: 0.6}
      - if: [{at: 0, usual: VERB+Vt-T---AA}]
        then:
        - {if: [{at: 1, usual: ADP}], select: PROPN+NO--3SN--, support: 4, precision: 0.75}
        - {select: VERB+Vt-T---AA, support: 6, precision: 0.8333}
      - if: [{at: 1, morpheme: PS}]
        then:
        - if: [{at: 1, suffix: ்}]
          then:
          - {if: [{at: 1, morpheme: SG}], select: PROPN+NEN-3SH--, support: 5, precision: 0.8}
          - {select: VERB+Vt-T---AA, support: 4, precision: 0.5}
        - {select: NOUN+NNN-3SN--, support: 6, precision: 0.8333}
      - if: [{at: 2, usual: NOUN}]
        then:
        - if: [{at: -1, habit: always}]
          then:
          - {if: [{at: 1, morpheme: HON}], select: NUM+Ux-------, support: 3, precision: 0.6667}
          - {select: PROPN+NEN-3SN--, support: 4, precision: 0.75}
        - {select: PROPN+NEN-3SN--, support: 15, precision: 0.8}
      - if: [{at: -1, morpheme: NOM}]
        then:
        - {if: [{at: 1, usual: VERB}], select: ADV+AA-------, support: 3, precision: 0.6667}
        - {if: [{at: 1, usual: PROPN+NEN-3SN--}], select: NOUN+NNN-3SN--, support: 3, precision: 0.3333}
        - {select: PROPN+NEN-3SH--, support: 11, precision: 0.7273}
      - {if: [{at: -1, usual: ADJ}], select: NOUN+NNN-3SN--, support: 5, precision: 0.4}
      - {if: [{at: 2, usual: ADJ}], select: ADV+AA-------, support: 3, precision: 0.6667}
      - {select: PROPN+NEN-3SN--, support: 17, precision: 0.8235}
    - if: [{at: 0, usual: NOUN+NNN-3SN--}]
      then:
      - {if: [{at: 1, tag: PROPN+NEN-3SH--}], select: PROPN+NEN-3SN--, support: 10, precision: 0.9}
      - if: [{at: 0, habit: [often, mostly, always]}]
        then:
        - {if: [{at: 1, usual: NOUN+NNN-3SN--}], select: ADV+AA-------, support: 3, precision: 0.6667}
        - {select: NOUN+NNN-3SN--, support: 21, precision: 1.0}
      - {if: [{at: 0, suffix: தி}], select: PROPN+NEN-3SH--, support: 10, precision: 0.8}
      - {if: [{at: 0, form: கண்ணி}], select: PROPN+NEN-3SN--, support: 5, precision: 1.0}
      - {if: [{at: 1, morpheme: NOM}], select: NOUN+NNN-3SN--, support: 13, precision: 1.0}
      - {if: [{at: -1, habit: [mostly, always]}], select: NOUN+NNN-3SN--, support: 12, precision: 0.75}
      - {select: PROPN+NEN-3SH--, support: 11, precision: 0.4545}
    - if: [{at: -1, morpheme: SG}]
      then:
      - {if: [{at: -1, suffix: ்}], select: PROPN+NEN-3SH--, support: 37, precision: 0.7027}
      - {if: [{at: 0, usual: VERB+Vt-T---AA}], select: VERB+Vt-T---AA, support: 4, precision: 0.75}
      - {if: [{at: -2, usual: NOUN+NNN-3SN--}], select: PROPN+NEN-3SN--, support: 5, precision: 1.0}
      - {select: NOUN+NNN-3SN--, support: 21, precision: 0.381}
    - if: [{at: 0, usual: ADV+AA-------}]
      then:
      - {if: [{at: -1, habit: always}], select: NOUN+NNN-3SN--, support: 3, precision: 0.3333}
      - {select: ADP+PP-------, support: 5, precision: 0.6}
    - if: [{at: 0, suffix: ்}]
      then:
      - {if: [{at: 0, lemma: தொல்பொருள்}], select: NOUN+NNN-3SN--, support: 4, precision: 1.0}
      - {if: [{at: 0, suffix: ல்}], select: VERB+Vt-T----N, support: 6, precision: 0.3333}
      - {select: PROPN+NEN-3SH--, support: 11, precision: 0.3636}
    - if: [{at: 0, shape: plain}]
      then:
      - {if: [{at: 1, habit: [often, mostly, always]}], select: PROPN+NEN-3SN--, support: 26, precision: 0.6154}
      - {select: NOUN+NNN-3SN--, support: 3, precision: 0.6667}
    - {select: NUM+Ux-------, support: 3, precision: 0.6667}
  - if: [{at: 0, shape: plain}]
    then:
    - if: [{at: 0, suffix: ்}]
      then:
      - if: [{at: 1, shape: plain}]
        then:
        - if: [{at: 0, morpheme: FUT}]
          then:
          - {if: [{at: 1, usual: VERB}], select: ADV+AA-------, support: 3, precision: 0.3333}
          - {select: ADJ+Jd-F----A, support: 8, precision: 0.875}
        - {if: [{at: 0, morpheme: INF}], select: VERB+Vu-T---AA, support: 6, precision: 0.8333}
        - {select: VERB+Vt-T---AA, support: 5, precision: 1.0}
      - {if: [{at: -1, usual: NOUN+NNN-3PA--}], select: VERB+Vr-D3PHAA, support: 7, precision: 1.0}
      - {select: VERB+Vr-D3SHAA, support: 8, precision: 0.625}
    - {if: [{at: 0, usual: NOUN+NNA-3SN--}], select: NOUN+NNA-3SN--, support: 9, precision: 0.7778}
    - {if: [{at: 0, usual: ADV+AA-------}], select: ADV+AA-------, support: 9, precision: 1.0}
    - if: [{at: 0, suffix: ு}]
      then:
      - {if: [{at: 0, suffix: ்டு}], select: PROPN+NO--3SN--, support: 5, precision: 1.0}
      - {select: VERB+VzDF3SNAA, support: 5, precision: 0.6}
    - if: [{at: 0, usual: ADJ+Jd-D----A}]
      then:
      - {if: [{at: 0, habit: [often, mostly, always]}], select: ADJ+Jd-D----A, support: 8, precision: 0.75}
      - {if: [{at: 2, usual: PROPN}], select: ADJ+Jd-D----A, support: 3, precision: 0.6667}
      - {select: PROPN+NO--3SN--, support: 8, precision: 0.75}
    - {if: [{at: 1, usual: NOUN}], select: ADJ+JJ-------, support: 9, precision: 0.5556}
    - {select: VERB+Vu-T---AA, support: 11, precision: 0.6364}
  - {if: [{at: 0, suffix: .}], select: PROPN+NEN-3SN--, support: 14, precision: 1.0}
  - {if: [{at: 0, suffix: ல்}], select: NUM+U=L-3SN-A, support: 4, precision: 1.0}
  - {if: [{at: 1, suffix: ம்}], select: NUM+U=D-3SN-A, support: 3, precision: 0.6667}
  - {select: PROPN+NEN-3SH--, support: 11, precision: 0.8182}
- scheme: [NOUN+NNN-3SN--]
  branches:
  - {if: [{at: 0, morpheme: NOM}], select: NOUN+NNN-3SN--, support: 594, precision: 0.9882}
  - {if: [{at: 0, morpheme: DAT}], select: NOUN+NND-3SN--, support: 31, precision: 1.0}
  - {if: [{at: 0, morpheme: ACC}], select: NOUN+NNA-3SN--, support: 7, precision: 0.8571}
  - {if: [{at: 1, usual: NOUN}], select: NOUN+NNG-3SN--, support: 5, precision: 1.0}
  - {select: NOUN+NNS-3SN--, support: 4, precision: 1.0}
- scheme: [VERB+Vt-T---AA]
  branches:
  - if: [{at: 0, habit: [mostly, always]}]
    then:
    - {if: [{at: -1, lemma: உம்}], select: VERB+Vt-T---AA, support: 3, precision: 0.6667}
    - {select: VERB+Vt-T---AA, support: 161, precision: 0.9938}
  - {if: [{at: 0, suffix: ல்}], select: VERB+Vt-T----N, support: 4, precision: 0.75}
  - {if: [{at: -1, all: {tag: NOUN+NNN-3SN--}}], select: VERB+Vt-T---AA, support: 16, precision: 0.5625}
  - {if: [{at: -1, tag: NOUN+NNN-3PN--}], select: VERB+Vr-P3PNAA, support: 3, precision: 0.6667}
  - {select: VERB+Vt-T---AA, support: 21, precision: 1.0}
- scheme: [PROPN+NO--3SN--]
  branches:
  - if: [{at: 0, morpheme: ATTR}]
    then:
    - if: [{at: 1, morpheme: ACC}]
      then:
      - {if: [{at: 0, morpheme: SANDHI}], select: NOUN+NNN-3SN--, support: 3, precision: 0.3333}
      - {select: PROPN+NO--3SN--, support: 12, precision: 0.9167}
    - {select: PROPN+NO--3SN--, support: 137, precision: 0.9708}
  - {if: [{at: 0, morpheme: LOC}], select: PROPN+NEL-3SN--, support: 7, precision: 0.5714}
  - {if: [{at: 0, morpheme: GEN}], select: PROPN+NEG-3SN--, support: 7, precision: 0.7143}
  - {if: [{at: 0, morpheme: ACC}], select: PROPN+NEA-3SN--, support: 7, precision: 1.0}
  - {if: [{at: 0, suffix: ீனவ}], select: PROPN+NO--3SN--, support: 4, precision: 1.0}
  - {select: PROPN+NED-3SN--, support: 7, precision: 1.0}
- scheme: [VERB+Vu-T---AA]
  branches:
  - if: [{at: 0, morpheme: INF}]
    then:
    - {if: [{at: 0, habit: [often, mostly, always]}], select: VERB+Vu-T---AA, support: 168, precision: 0.994}
    - {select: AUX+Vu-T---AA, support: 3, precision: 1.0}
  - {if: [{at: 0, morpheme: CVB}], select: VERB+Vt-T---AA, support: 5, precision: 1.0}
  - {select: VERB+Vr-P1SAAA, support: 5, precision: 0.6}
- scheme: [NOUN+NNL-3SN--]
  branches:
  - if: [{at: 0, morpheme: SG}]
    then:
    - {if: [{at: 0, habit: [mostly, always]}], select: NOUN+NNL-3SN--, support: 140, precision: 0.9929}
    - {select: NOUN+NNI-3SN--, support: 4, precision: 1.0}
  - {select: NOUN+NNL-3PN--, support: 24, precision: 1.0}
- scheme: [PROPN+NEN-3SN--]
  branches:
  - {select: PROPN+NEN-3SN--, support: 167, precision: 0.994}
- scheme: [NOUN+NNN-3PA--]
  branches:
  - if: [{at: 0, morpheme: NOM}]
    then:
    - {if: [{at: -2, usual: DET+DD-------}], select: NOUN+NNN-3PA--, support: 3, precision: 0.3333}
    - {if: [{at: -2, edge: true}], select: NOUN+NNN-3PA--, support: 3, precision: 0.6667}
    - {select: NOUN+NNN-3PA--, support: 94, precision: 1.0}
  - {if: [{at: 0, morpheme: ACC}], select: NOUN+NNA-3PA--, support: 10, precision: 1.0}
  - if: [{at: 0, morpheme: DAT}]
    then:
    - {if: [{at: -1, shape: plain}], select: NOUN+NND-3PA--, support: 5, precision: 0.8}
    - {select: NOUN+NND-3PN--, support: 4, precision: 0.25}
  - {if: [{at: 0, suffix: ன்}], select: NOUN+NNG-3PA--, support: 5, precision: 0.6}
  - {select: NOUN+NNL-3PA--, support: 6, precision: 0.5}
- scheme: [ADV+AA-------]
  branches:
  - {if: [{at: 1, all: {tag: NOUN+NNN-3SN--}}], select: ADV+AA-------, support: 8, precision: 0.75}
  - {select: ADV+AA-------, support: 120, precision: 1.0}
- scheme: [NOUN+NNN-3SH--]
  branches:
  - if: [{at: 0, suffix: ர்}]
    then:
    - if: [{at: 0, habit: [mostly, always]}]
      then:
      - {if: [{at: -1, usual: ADJ+Jd-D----A}], select: NOUN+NNN-3SH--, support: 3, precision: 0.6667}
      - {if: [{at: 0, lemma: ஒருவர்}], select: NOUN+NNN-3SH--, support: 3, precision: 0.6667}
      - {select: NOUN+NNN-3SH--, support: 88, precision: 1.0}
    - {select: NOUN+NNN-3SH--, support: 10, precision: 0.8}
  - if: [{at: 0, morpheme: NOM}]
    then:
    - {if: [{at: 1, all: {tag: NOUN+NNL-3SN--}}], select: NOUN+NNN-3SN--, support: 5, precision: 1.0}
    - {select: NOUN+NNN-3SH--, support: 11, precision: 0.7273}
  - {select: NOUN+NNG-3SH--, support: 4, precision: 0.5}
- scheme: [PART+Ts-------, PART+Tv-------]
  branches:
  - if: [{at: -1, usual: VERB}]
    then:
    - {if: [{at: 1, form: ','}], select: PART+Ts-------, support: 5, precision: 0.6}
    - {select: PART+Tv-------, support: 10, precision: 0.9}
  - {select: PART+Tv-------, support: 101, precision: 1.0}
- scheme: [ADJ+JJ-------]
  branches:
  - {if: [{at: 0, form: ஐக்கிய}], select: PROPN+NO--3SN--, support: 7, precision: 1.0}
  - {select: ADJ+JJ-------, support: 107, precision: 0.9533}
- scheme: [ADJ+Jd-D----A]
  branches:
  - {if: [{at: 0, lemma: கொள்}], select: ADP+PP-------, support: 4, precision: 1.0}
  - {select: ADJ+Jd-D----A, support: 107, precision: 0.9533}
- scheme: [VERB+VzND3SNAA]
  branches:
  - if: [{at: 0, morpheme: PST}]
    then:
    - if: [{at: 0, morpheme: NOM}]
      then:
      - {if: [{at: 1, lemma: .}], select: VERB+Vr-D3SNAA, support: 14, precision: 0.9286}
      - {select: VERB+VzND3SNAA, support: 18, precision: 1.0}
    - {if: [{at: 0, morpheme: HON}], select: VERB+Vr-D3SHAA, support: 27, precision: 0.963}
    - {if: [{at: 0, suffix: ல்}], select: VERB+VzLD3SNAA, support: 4, precision: 0.75}
    - {select: VERB+VzAD3SNAA, support: 3, precision: 0.6667}
  - {if: [{at: 0, morpheme: DAT}], select: VERB+VzDF3SNAA, support: 13, precision: 0.9231}
  - if: [{at: 0, morpheme: NOM}]
    then:
    - {if: [{at: 2, usual: PART}], select: PART+TzNF3SN-A, support: 4, precision: 0.5}
    - {select: VERB+VzNF3SNAA, support: 8, precision: 0.75}
  - {if: [{at: 0, morpheme: PS}], select: VERB+Vt-T---AA, support: 4, precision: 0.75}
  - {select: VERB+Vr-F3SNAA, support: 5, precision: 0.2}
- scheme: [NOUN+NNN-3PN--]
  branches:
  - {if: [{at: 0, morpheme: NOM}], select: NOUN+NNN-3PN--, support: 74, precision: 0.973}
  - if: [{at: 0, morpheme: DAT}]
    then:
    - {if: [{at: 2, usual: PART}], select: NOUN+NNN-3PN--, support: 3, precision: 0.3333}
    - {select: NOUN+NND-3PN--, support: 16, precision: 0.9375}
  - {select: NOUN+NNG-3PN--, support: 6, precision: 0.8333}
- scheme: [NOUN+NNA-3SN--]
  branches:
  - {select: NOUN+NNA-3SN--, support: 73, precision: 0.9589}
- scheme: [PROPN+NEN-3SH--]
  branches:
  - if: [{at: 0, morpheme: NOM}]
    then:
    - {if: [{at: 0, habit: [mostly, always]}], select: PROPN+NEN-3SH--, support: 55, precision: 1.0}
    - {if: [{at: -1, morpheme: SG}], select: PROPN+NEN-3SH--, support: 4, precision: 1.0}
    - {select: PROPN+NEN-3SN--, support: 4, precision: 0.75}
  - {if: [{at: -1, habit: [mostly, always]}], select: PROPN+NED-3SH--, support: 4, precision: 0.5}
  - {select: PROPN+NEA-3SH--, support: 4, precision: 0.75}
- scheme: [ADP+PP-------, ADV+AA-------, PART+Tg-------]
  branches:
  - {if: [{at: 1, form: உம்}], select: PART+Tg-------, support: 8, precision: 1.0}
  - {if: [{at: -1, suffix: த்}], select: PART+Tg-------, support: 5, precision: 1.0}
  - {if: [{at: 1, morpheme: PL}], select: PART+Tg-------, support: 3, precision: 1.0}
  - if: [{at: 1, morpheme: PS}]
    then:
    - {if: [{at: 1, habit: [mostly, always]}], select: ADV+AA-------, support: 11, precision: 1.0}
    - {if: [{at: 0, suffix: கக்}], select: PART+Tg-------, support: 3, precision: 0.6667}
    - {select: ADV+AA-------, support: 5, precision: 0.8}
  - {select: ADV+AA-------, support: 26, precision: 0.4231}
- scheme: [ADP+PP-------]
  branches:
  - {if: [{at: -1, morpheme: SG}], select: ADP+PP-------, support: 41, precision: 1.0}
  - {if: [{at: -1, usual: NOUN}], select: ADP+PP-------, support: 3, precision: 1.0}
  - {select: ADJ+JJ-------, support: 3, precision: 0.6667}
- scheme: [VERB+Vr-F3PNAA]
  branches:
  - if: [{at: 0, morpheme: HON}]
    then:
    - if: [{at: 0, suffix: னர்}]
      then:
      - {if: [{at: 0, morpheme: PRS}], select: VERB+Vr-P3PHAA, support: 3, precision: 1.0}
      - {select: VERB+Vr-D3PHAA, support: 10, precision: 0.8}
    - {if: [{at: 0, morpheme: PS}], select: VERB+Vr-D3SHAA, support: 4, precision: 1.0}
    - {select: VERB+Vr-P3SHAA, support: 4, precision: 0.25}
  - if: [{at: 0, morpheme: FUT}]
    then:
    - {if: [{at: 0, morpheme: N}], select: VERB+Vr-F3SNAA, support: 5, precision: 0.6}
    - {if: [{at: 1, lemma: என்}], select: VERB+Vr-F1P-AA, support: 3, precision: 0.6667}
    - {select: AUX+VzNF3SNAA, support: 3, precision: 0.3333}
  - if: [{at: 0, morpheme: N}]
    then:
    - {if: [{at: 0, suffix: ன}], select: VERB+Vr-D3PNAA, support: 4, precision: 0.75}
    - {select: VERB+Vr-T3PNAA, support: 5, precision: 0.6}
  - {select: VERB+Vw-T---AA, support: 5, precision: 0.6}
- scheme: [ADJ+Jd-T----A]
  branches:
  - {if: [{at: 0, suffix: ்}], select: ADJ+Jd-F----A, support: 30, precision: 1.0}
  - {select: ADJ+Jd-P----A, support: 11, precision: 0.8182}
- scheme: [AUX+VR-F3PAAA]
  branches:
  - if: [{at: 0, morpheme: N}]
    then:
    - {if: [{at: 0, suffix: ும்}], select: ADJ+Jd-F----A, support: 10, precision: 0.9}
    - {if: [{at: 0, morpheme: PS}], select: AUX+VR-D3PNAA, support: 6, precision: 0.8333}
    - {select: AUX+VR-T3SNAA, support: 3, precision: 0.3333}
  - if: [{at: 0, morpheme: IND}]
    then:
    - {if: [{at: 0, morpheme: HUM}], select: AUX+VR-T1SAAA, support: 5, precision: 0.6}
    - {select: AUX+VR-P3PHAA, support: 5, precision: 0.2}
  - {if: [{at: -1, morpheme: PS}], select: AUX+VZNF3SNAA, support: 5, precision: 0.6}
  - {select: AUX+VW-T---AA, support: 5, precision: 0.4}
- scheme: [ADJ+JJ-------, PROPN+NO--3SN--]
  branches:
  - {if: [{at: 2, all: {tag: NOUN+NNN-3SN--}}], select: PROPN+NO--3SN--, support: 7, precision: 0.5714}
  - {if: [{at: 1, all: {tag: NOUN+NNN-3SN--}}], select: ADJ+JJ-------, support: 10, precision: 0.7}
  - {select: ADJ+JJ-------, support: 20, precision: 1.0}
- scheme: [AUX+VR-T3SNAA, AUX+VZNT3SNAA]
  branches:
  - {select: AUX+VR-T3SNAA, support: 37, precision: 1.0}
- scheme: [ADJ+Jd-T----A, ADP+PP-------, PROPN+NO--3SN--]
  branches:
  - {select: ADJ+Jd-T----A, support: 36, precision: 0.9722}
- scheme: [NOUN+NNA-3PN--]
  branches:
  - {select: NOUN+NNA-3PN--, support: 35, precision: 1.0}
- scheme: [ADJ+Jd-D----A, ADP+PP-------, PART+Tg-------]
  branches:
  - {select: PART+Tg-------, support: 27, precision: 1.0}
- scheme: [VERB+Vr-D3SHAA]
  branches:
  - {select: VERB+Vr-D3SHAA, support: 26, precision: 0.9615}
- scheme: [ADV+AA-------, NOUN+NNN-3SN--]
  branches:
  - {if: [{at: 1, suffix: லை}], select: ADV+AA-------, support: 7, precision: 0.5714}
  - {select: ADV+AA-------, support: 19, precision: 1.0}
- scheme: [AUX+VR-D3SNPA, AUX+VZND3SNPA]
  branches:
  - {if: [{at: 2, edge: true}], select: AUX+VR-D3SNPA, support: 20, precision: 0.95}
  - {select: AUX+VZND3SNPA, support: 4, precision: 0.75}
- scheme: [PROPN+NEL-3SN--]
  branches:
  - {select: PROPN+NEL-3SN--, support: 23, precision: 1.0}
- scheme: [NOUN+NNG-3PN--]
  branches:
  - {if: [{at: 0, morpheme: PL}], select: NOUN+NNG-3PN--, support: 3, precision: 1.0}
  - {select: NOUN+NNG-3SN--, support: 19, precision: 1.0}
- scheme: [NOUN+NNG-3SN--]
  branches:
  - {select: NOUN+NNG-3SN--, support: 20, precision: 1.0}
- scheme: [NOUN+NNL-3PN--]
  branches:
  - {select: NOUN+NNL-3PN--, support: 19, precision: 1.0}
- scheme: [NOUN+NNN-3SN--, NUM+Ux-------]
  branches:
  - {select: NUM+Ux-------, support: 17, precision: 0.9412}
- scheme: [PART+Tv-------]
  branches:
  - {if: [{at: -1, suffix: ல்}], select: PART+Ts-------, support: 3, precision: 1.0}
  - {select: PART+Tv-------, support: 14, precision: 0.9286}
- scheme: [AUX+VT-T---PA]
  branches:
  - {select: AUX+VT-T---PA, support: 17, precision: 1.0}
- scheme: [ADP+PP-------, ADV+AA-------]
  branches:
  - {if: [{at: 0, usual: ADV+AA-------}], select: NOUN+NNN-3SN--, support: 5, precision: 0.4}
  - {select: ADP+PP-------, support: 12, precision: 1.0}
- scheme: [PRON+RpN-3SN--]
  branches:
  - {if: [{at: 0, suffix: து}], select: PRON+RpN-3SN--, support: 11, precision: 1.0}
  - {if: [{at: 0, morpheme: PL}], select: PRON+RpA-3PN--, support: 3, precision: 0.6667}
  - {select: PRON+RpA-3SN--, support: 3, precision: 0.3333}
- scheme: [PRON+RpN-3PA--]
  branches:
  - {select: PRON+RpN-3PA--, support: 16, precision: 1.0}
- scheme: [ADJ+Jd-F----A]
  branches:
  - {select: ADJ+Jd-F----A, support: 14, precision: 0.9286}
- scheme: [NOUN+NND-3SN--]
  branches:
  - {select: NOUN+NND-3SN--, support: 13, precision: 1.0}
- scheme: [AUX+VR-T3PAAA]
  branches:
  - {select: AUX+VR-T3PAAA, support: 13, precision: 1.0}
- scheme: [NOUN+NNN-3SN--, VERB+Vt-T---AA]
  branches:
  - {select: NOUN+NNN-3SN--, support: 13, precision: 1.0}
- scheme: [PART+Tk-------, PART+Tq-------]
  branches:
  - {select: PART+Tk-------, support: 13, precision: 0.7692}
- scheme: [NUM+Ux-------]
  branches:
  - {select: NUM+Ux-------, support: 12, precision: 1.0}
- scheme: [AUX+VU-T---PA]
  branches:
  - {if: [{at: 0, suffix: பட}], select: AUX+VU-T---PA, support: 7, precision: 1.0}
  - {select: AUX+Vu-T---AA, support: 5, precision: 0.4}

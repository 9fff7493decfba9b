words:
  - tag: NUM+CD
    feats: {NumForm: Word, NumType: Card}
    class: cardinal
    open: true
    lemmas: >
      zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
      seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety
      hundred thousand million billion trillion
  - tag: ADJ+JJ
    feats: {Degree: Pos, NumForm: Word, NumType: Ord}
    class: ordinal
    open: true
    lemmas: >
      first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth
      fifteenth sixteenth seventeenth eighteenth nineteenth twentieth thirtieth fortieth fiftieth hundredth thousandth
  - {tag: ADV+RB, feats: {NumForm: Word, NumType: Mult}, open: true, lemmas: once twice thrice}

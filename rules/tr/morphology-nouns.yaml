# Nouns, names, adjectives, numerals and pronouns share one chain of suffixes:
#
#   stem + derivation + plural + possessor + case + (-ki, and round again) + copula + person
#   kitap  lık          lar      ımız        da                              ydı      k
paradigms:
  noun:
    doc: The regular noun. A final p, ç or k softens if the stem has several syllables.
    tag: NOUN+Noun
    feats: &noun {Case: Nom, Number: Sing, Person: 3}
    like: [ev, kapı, çocuk]
    endings: '> nominal'
  noun-soft:
    doc: A final t softens (kanat, kanadı), or the stop of a short stem (uç, ucu).
    tag: NOUN+Noun
    match: '.*[pçtk]'
    feats: *noun
    like: [kanat]
    endings: '> nominal'
  noun-hard:
    doc: A longer stem whose stop stays (hukuk, hukuku).
    tag: NOUN+Noun
    feats: *noun
    endings: '> nominal'
  noun-front:
    doc: A loan that takes front vowels after a back one (saat, saati).
    tag: NOUN+Noun
    match: '.*[aou][^aeıioöuü]+'
    feats: *noun
    like: [saat]
    endings: '> nominal'
  noun-front-soft: {doc: 'kalp, kalbi', tag: NOUN+Noun, feats: *noun, endings: '> nominal'}
  noun-drop: {doc: 'ağız, ağzı', tag: NOUN+Noun, feats: *noun, endings: '> nominal'}
  noun-drop-soft: {doc: 'kayıp, kaybı', tag: NOUN+Noun, feats: *noun, endings: '> nominal'}
  noun-double: {doc: 'hak, hakkı', tag: NOUN+Noun, feats: *noun, endings: '> nominal'}
  noun-front-double: {doc: 'had, haddi', tag: NOUN+Noun, feats: *noun, endings: '> nominal'}
  noun-su:
    doc: su and its compounds take y where other nouns take s, n or nothing (suyu, suyun).
    tag: NOUN+Noun
    feats: *noun
    endings:
      - '> case'
      - yHn:GEN > relational
      - lAr:PL > possessor
      - yHm:P1SG > case
      - yHn:P2SG > case
      - yH:P3SG > pronominal-case
      - yHmHz:P1PL > case
      - yHnHz:P2PL > case
  noun-compound:
    doc: A compound that ends in the possessive takes n before its cases (havaalanına).
    tag: NOUN+Noun
    feats: {Case: Nom, Number: Sing, Person: 3, 'Person[psor]': 3, 'Number[psor]': Sing}
    endings: '> pronominal-case'

  name:
    doc: A name keeps its spelling, and an apostrophe parts it from its suffixes (Zonguldak'a).
    tag: PROPN+Prop
    match: "[^']+"
    feats: *noun
    like: [Ankara, Mehmet]
    endings:
      - '-'
      - lAr:PL > case
      - "':APOS > spoken"
  abbreviation:
    tag: NOUN+Abr
    feats: {Abbr: Yes, Case: Nom, Number: Sing, Person: 3}
    endings: ['-', "':APOS > spoken"]

  adjective:
    doc: Any adjective can stand for a noun, and then takes a noun's suffixes (gençlerin).
    tag: ADJ+Adj
    like: [güzel, küçük]
    endings: '> adjectival'

  numeral:
    tag: NUM+ANum
    feats: {NumType: Card}
    endings:
      - '-'
      - :COUNT > number
      - "':APOS.COUNT > spoken"
      - '> more-numerals'
      - HncH:ORD > adjectival
  more-numerals:
    doc: Numbers are often written as one word (ikiyüzelli).
    endings: [
      bir:NUMERAL > numeral, iki:NUMERAL > numeral, üç:NUMERAL > numeral, dört:NUMERAL > numeral,
      beş:NUMERAL > numeral, altı:NUMERAL > numeral, yedi:NUMERAL > numeral, sekiz:NUMERAL > numeral,
      dokuz:NUMERAL > numeral, on:NUMERAL > numeral, yirmi:NUMERAL > numeral, otuz:NUMERAL > numeral,
      kırk:NUMERAL > numeral, elli:NUMERAL > numeral, altmış:NUMERAL > numeral, yetmiş:NUMERAL > numeral,
      seksen:NUMERAL > numeral, doksan:NUMERAL > numeral, yüz:NUMERAL > numeral, bin:NUMERAL > numeral,
      milyon:NUMERAL > numeral, milyar:NUMERAL > numeral, buçuk:NUMERAL > numeral,
    ]
  figure:
    doc: A figure with suffixes (1923'te), read digit by digit. A bare figure is known by its shape.
    tag: NUM+NNum
    feats: {NumType: Card, Case: Nom, Number: Sing, Person: 3}
    endings: ["':APOS > spoken", '> digit', ',:NUMERAL > digit', '.:NUMERAL > digit', '::NUMERAL > digit']
  digit:
    endings: [
      0:NUMERAL > figure, 1:NUMERAL > figure, 2:NUMERAL > figure, 3:NUMERAL > figure, 4:NUMERAL > figure,
      5:NUMERAL > figure, 6:NUMERAL > figure, 7:NUMERAL > figure, 8:NUMERAL > figure, 9:NUMERAL > figure,
    ]

  # Slots. The first three make new words of known roots. -lA, which makes verbs, is left to the
  # lexicon, as it would turn every plural into an aorist (baş + la + r).
  nominal:
    endings:
      - '> number'
      - lH:WITH > adjectival
      - sHz:WITHOUT > adjectival
      - sAl:RELATING > adjectival
      - lHk:NESS > derived-noun
      - CH:AGENT > derived-noun
      - CH:AGENT lHk:NESS > derived-noun
      - CHk:DIM > derived-noun
      - lAş:BECOME > voice
      - lAn:GET > voice
  adjectival:
    endings:
      - '-'
      - :SUBST > number
      - lHk:NESS > derived-noun
      - CA:LY
      - lAş:BECOME > voice
  derived-noun:
    endings: '> number'
  number:
    endings:
      - '> possessor'
      - lAr:PL > possessor
      - lArI:P3PL > pronominal-case
      - lAr:PL I:P3PL > pronominal-case
      - "':APOS > oblique"                   # a common noun inside a title: Hazine'nin
      - "':APOS lAr:PL > case"
      - "lAr:PL ':APOS > oblique"            # Türkler'in
  possessor:
    endings: ['> case', '> possessed']
  possessed:
    endings:
      - Hm:P1SG > case
      - Hn:P2SG > case
      - SH:P3SG > pronominal-case
      - HmHz:P1PL > case
      - HnHz:P2PL > case
  case:
    endings: ['> predicate', '> oblique']
  oblique:
    endings:
      - YH:ACC
      - YA:DAT > predicate
      - DA:LOC > relational
      - DAn:ABL > predicate
      - NHn:GEN > relational
      - YlA:INS > predicate
      - CA:EQU
  pronominal-case:
    doc: After a third person possessor, and on some pronouns, n comes before the case.
    endings:
      - '> predicate'
      - '> pronominal-oblique'
      - "':APOS > pronominal-oblique"        # Bakanlığı'na
  pronominal-oblique:
    endings:
      - nH:ACC
      - nA:DAT > predicate
      - ndA:LOC > relational
      - ndAn:ABL > predicate
      - nHn:GEN > relational
      - YlA:INS > predicate
      - ncA:EQU
  relational:
    doc: -ki makes a new nominal of a locative or genitive (evdekiler, benimki).
    endings:
      - '> predicate'
      - lAr:COP.3.PL
      - ki:REL > pronominal-case
      - ki:REL lAr:PL > case
  predicate:
    doc: A nominal may end here, or be the predicate (öğretmenim, evdeydik, boyanmış).
    endings:
      - '-'
      - YHm:COP.1.SG
      - sHn:COP.2.SG > supposition
      - YHz:COP.1.PL
      - sHnHz:COP.2.PL > supposition
      - DHr:COP.GNR
      - DHr:COP.GNR lAr:3.PL
      - YDH:COP.PST > short-person
      - YmHş:COP.EVID > person
      - YsA:COP.COND > short-person
      - Yken:COP.CVB

  # After an apostrophe a suffix follows the sound of the name, which the spelling need not show
  # (ABD'nin, Shakespeare'in, 1950'de). So the first suffix may have any of its shapes.
  spoken:
    endings:
      - '> spoken-accusative'
      - '> spoken-dative'
      - '> spoken-locative'
      - '> spoken-ablative'
      - '> spoken-genitive'
      - '> spoken-instrumental'
      - '> spoken-plural'
      - '> spoken-possessor'
      - '> copula-only'
  spoken-accusative:
    endings: [ı:ACC, i:ACC, u:ACC, ü:ACC, yı:ACC, yi:ACC, yu:ACC, yü:ACC, nH:ACC]
  spoken-dative:
    endings: [a:DAT, e:DAT, ya:DAT, ye:DAT, nA:DAT]
  spoken-locative:
    endings: [da:LOC > relational, de:LOC > relational, ta:LOC > relational, te:LOC > relational, ndA:LOC > relational]
  spoken-ablative:
    endings: [dan:ABL, den:ABL, tan:ABL, ten:ABL, ndAn:ABL]
  spoken-genitive:
    endings: [
      ın:GEN > relational, in:GEN > relational, un:GEN > relational, ün:GEN > relational,
      nın:GEN > relational, nin:GEN > relational, nun:GEN > relational, nün:GEN > relational,
    ]
  spoken-instrumental:
    endings: [la:INS, le:INS, yla:INS, yle:INS, CA:EQU, ncA:EQU]
  spoken-plural:
    endings: [lar:PL > possessor, ler:PL > possessor]
  spoken-possessor:
    endings: [
      ı:P3SG > pronominal-case, i:P3SG > pronominal-case, u:P3SG > pronominal-case, ü:P3SG > pronominal-case,
      sı:P3SG > pronominal-case, si:P3SG > pronominal-case, su:P3SG > pronominal-case, sü:P3SG > pronominal-case,
      Hm:P1SG > case, HmHz:P1PL > case,
    ]
  copula-only:
    endings: [DHr:COP.GNR, YDH:COP.PST > short-person, YmHş:COP.EVID > person, YsA:COP.COND]

  # Pronouns
  personal-pronoun:
    doc: ben, sen, biz and siz. Their genitives and the datives bana and sana are listed with them.
    tag: PRON+Pers
    feats: {PronType: Prs, Case: Nom}
    endings: ['> predicate', H:ACC, A:DAT, dA:LOC > relational, dAn:ABL > predicate, lA:INS, cA:EQU]
  demonstrative:
    doc: bu, şu and o
    tag: PRON+Demons
    feats: *noun
    endings:
      - '> predicate'
      - '> pronominal-oblique'
      - nHn:GEN lA:INS > predicate
      - nlAr:PL > case
  relative:
    doc: -ki with suffixes of its own, once it is split from its host (kinden, kiler).
    feats: *noun
    endings: ['> pronominal-oblique', lAr:PL > case]
  possessed-pronoun:
    doc: A pronoun whose last vowel is a possessive suffix (biri, hepsi, kendi).
    tag: PRON+Quant
    feats: {Case: Nom, Number: Sing, Person: 3, 'Person[psor]': 3, 'Number[psor]': Sing}
    endings:
      - '> pronominal-case'
      - sH:P3SG > pronominal-case
      - lArI:PL.P3PL > pronominal-case
      - m:1.P1SG > case
      - n:2.P2SG > case
      - mHz:1.PL.P1PL > case
      - nHz:2.PL.P2PL > case
  quantifier:
    doc: A quantifier that becomes a pronoun with a plural possessor (hepimiz, bazıları).
    tag: PRON+Quant
    feats: {Case: Nom, Number: Plur, Person: 3, PronType: Ind}
    endings:
      - HmHz:1.P1PL > case
      - HnHz:2.P2PL > case
      - lArI:P3PL > pronominal-case

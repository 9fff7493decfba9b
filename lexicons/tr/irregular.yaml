# The few forms that the regular suffixes do not give.
words:
  - doc: After the passive -n, yemek takes the aorist of a longer stem.
    lemmas: ye
    paradigm: verb
    forms: [ye n:PASS ir:AOR > auxiliary]
    open: true
  - doc: deyip and deyince are often spelt as they are said.
    lemmas: de
    paradigm: verb
    forms: [di yip:CVB, di yince:CVB]
    open: true

  # Speech drops a vowel from burada, orada and şurada.
  - {lemmas: bura, paradigm: noun, forms: [bur da:LOC > relational, bur dan:ABL]}
  - {lemmas: ora, paradigm: noun, forms: [or da:LOC > relational, or dan:ABL]}
  - {lemmas: şura, paradigm: noun, forms: [şur da:LOC > relational, şur dan:ABL], open: true}

  # A compound's plural comes before its possessive.
  - {lemmas: milletvekili, paradigm: noun-compound, forms: [milletvekil leri:PL > pronominal-case], open: true}
  - {lemmas: cumhurbaşkanı, paradigm: noun-compound, forms: [cumhurbaşkan ları:PL > pronominal-case], open: true}
  - {lemmas: havaalanı, paradigm: noun-compound, forms: [havaalan ları:PL > pronominal-case], open: true}
  - {lemmas: işyeri, paradigm: noun-compound, forms: [işyer leri:PL > pronominal-case], open: true}
  - {lemmas: cezaevi, paradigm: noun-compound, forms: [cezaev leri:PL > pronominal-case], open: true}
  - {lemmas: yayınevi, paradigm: noun-compound, forms: [yayınev leri:PL > pronominal-case], open: true}
  - {lemmas: gözyaşı, paradigm: noun-compound, forms: [gözyaş ları:PL > pronominal-case], open: true}
  - {lemmas: ipucu, paradigm: noun-compound, forms: [ipuç ları:PL > pronominal-case], open: true}
  - {lemmas: işadamı, paradigm: noun-compound, forms: [işadam ları:PL > pronominal-case], open: true}
  - {lemmas: karayolu, paradigm: noun-compound, forms: [karayol ları:PL > pronominal-case], open: true}
  - {lemmas: havayolu, paradigm: noun-compound, forms: [havayol ları:PL > pronominal-case], open: true}

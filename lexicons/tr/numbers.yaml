words:
  - paradigm: numeral
    class: cardinal
    open: true
    lemmas: >
      sıfır bir iki üç dört beş altı yedi sekiz dokuz on yirmi otuz kırk elli altmış yetmiş seksen doksan
      yüz bin milyon milyar trilyon katrilyon buçuk
  - doc: dört softens before a vowel (dördü).
    lemmas: dört
    paradigm: numeral
    stems: [dört, dörd]
    class: cardinal
    open: true
  - doc: Ordinals are adjectives.
    paradigm: adjective
    class: ordinal
    open: true
    lemmas: >
      birinci ikinci üçüncü dördüncü beşinci altıncı yedinci sekizinci dokuzuncu onuncu yirminci otuzuncu
      kırkıncı ellinci altmışıncı yetmişinci sekseninci doksanıncı yüzüncü bininci milyonuncu sonuncu kaçıncı
  - doc: Distributives, "so many each".
    tag: NUM+ANum
    feats: {NumType: Dist}
    open: true
    lemmas: >
      birer ikişer üçer dörder beşer altışar yedişer sekizer dokuzar onar yirmişer otuzar kırkar ellişer
      altmışar yetmişer seksener doksanar yüzer biner
  - {doc: '"Tens of", "hundreds of".', tag: NUM+ANum, feats: {NumType: Card}, lemmas: onlarca yüzlerce binlerce milyonlarca milyarlarca}

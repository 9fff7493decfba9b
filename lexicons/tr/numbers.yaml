words:
  - paradigm: numeral
    class: cardinal
    open: true
    lemmas: >
      sıfır bir iki üç dört beş altı yedi sekiz dokuz on yirmi otuz kırk elli altmış yetmiş seksen doksan
      yüz bin milyon milyar trilyon katrilyon buçuk
  - {doc: The first sign of a figure., paradigm: figure, lemmas: 0 1 2 3 4 5 6 7 8 9 %}
  - doc: Ordinals are adjectives.
    paradigm: adjective
    class: ordinal
    open: true
    lemmas: >
      birinci ikinci üçüncü dördüncü beşinci altıncı yedinci sekizinci dokuzuncu onuncu yirminci otuzuncu
      kırkıncı ellinci altmışıncı yetmişinci sekseninci doksanıncı yüzüncü bininci milyonuncu sonuncu kaçıncı
  - {doc: '"The first one", "the second one".', lemmas: birinci ikinci üçüncü dördüncü beşinci, paradigm: noun, tag: NUM+NNum, feats: {NumType: Ord}, open: true}
  - doc: Distributives, "so many each".
    tag: NUM+ANum
    feats: {NumType: Dist}
    open: true
    lemmas: >
      birer ikişer üçer dörder beşer altışar yedişer sekizer dokuzar onar yirmişer otuzar kırkar ellişer
      altmışar yetmişer seksener doksanar yüzer biner
  - {doc: '"Tens of", "hundreds of".', tag: NUM+ANum, feats: {NumType: Card}, lemmas: onlarca yüzlerce binlerce milyonlarca milyarlarca}

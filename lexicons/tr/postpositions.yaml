words:
  # Postpositions, by the case that they govern
  - {tag: ADP+PCNom, lemmas: için gibi üzere boyunca}
  - {tag: ADP+PCNom, lemmas: ile diye olarak kadar denli, open: true}
  - {tag: ADP+PCDat, class: after-dative, lemmas: göre dek rağmen karşın dair ait ilişkin yönelik nazaran kıyasla istinaden binaen}
  - {tag: ADP+PCDat, class: after-dative, lemmas: kadar doğru karşı değin, open: true}
  - {tag: ADP+PCAbl, class: after-ablative, lemmas: dolayı ötürü itibaren}
  - {tag: ADP+PCAbl, class: after-ablative, lemmas: sonra önce evvel beri başka yana öte, open: true}
  - {tag: ADP+PCIns, class: after-instrumental, lemmas: birlikte beraber, open: true}
  - {tag: ADP+PCAcc, lemmas: aşkın takiben müteakip, open: true}

  # Suffixes that the treebank writes as words
  - {lemmas: ki, tag: ADP+Rel, class: suffix, forms: [ki, kü], open: true}
  - {lemmas: ki, tag: ADP+Rel, class: suffix, paradigm: noun-compound, open: true}
  - {lemmas: ki, tag: ADP+Rel, class: suffix, paradigm: noun, stems: kiler, feats: {Number: Plur}, open: true}
  - {lemmas: li, tag: ADP+With, class: suffix, forms: [lı, li, lu, lü, "'lı", "'li", "'lu", "'lü"]}
  - {lemmas: siz, tag: ADP+Without, class: suffix, forms: [sız, siz, suz, süz], open: true}
  - {lemmas: lik, tag: ADP+Ness, class: suffix, paradigm: noun-soft, stems: [lık, lik, luk, lük, "'lık", "'lik", "'luk", "'lük"]}
  - {lemmas: ce, tag: ADP+Ly, class: suffix, forms: [ca, ce, ça, çe], open: true}
  - {lemmas: ci, tag: ADP+Agt, class: suffix, forms: [ıcı, ici, ucu, ücü, yıcı, yici, yucu, yücü], open: true}
  - {lemmas: dir, tag: ADP+Since, class: suffix, forms: [dır, dir], open: true}

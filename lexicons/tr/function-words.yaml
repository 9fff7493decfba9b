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
  - {lemmas: ki, tag: ADP+Rel, class: suffix, paradigm: relative, open: true}
  - {lemmas: li, tag: ADP+With, class: suffix, forms: [lı, li, lu, lü, "'lı", "'li", "'lu", "'lü"]}
  - {lemmas: siz, tag: ADP+Without, class: suffix, forms: [sız, siz, suz, süz], open: true}
  - {lemmas: lik, tag: ADP+Ness, class: suffix, paradigm: noun-soft, stems: [lık, lik, luk, lük, "'lık", "'lik", "'luk", "'lük"]}
  - {lemmas: ce, tag: ADP+Ly, class: suffix, forms: [ca, ce, ça, çe], open: true}
  - {lemmas: ci, tag: ADP+Agt, class: suffix, forms: [ıcı, ici, ucu, ücü, yıcı, yici, yucu, yücü], open: true}
  - {lemmas: dir, tag: ADP+Since, class: suffix, forms: [dır, dir], open: true}

  # The treebank has one tag for all conjunctions, subordinating ones and the clitic de included.
  - tag: CCONJ+Conj
    lemmas: ve veya veyahut yahut ama fakat lakin çünkü zira eğer şayet yani hatta örneğin halbuki meğer meğerse oysaki
  - {tag: CCONJ+Conj, lemmas: de da ki ile ya hem ne ancak oysa gerek değil, open: true}
  - {tag: CCONJ+Conj, lemmas: i, forms: [ise], open: true}

  # Interjections
  - tag: INTJ+Interj
    open: true
    lemmas: >
      a aa aaa ah aha aman amanın ay ayol be bre e ee eee eh ey eyvah eyvallah ha hah hay haydi hadi hey hı hım
      hişt hop imdat lan of oh oha oho ooo öf pes pöh sakın şşt tüh uf ulan vah vay ya yahu yaşasın yo yoo yuh
      aferin bravo maşallah alo elveda

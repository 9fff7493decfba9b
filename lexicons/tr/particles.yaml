words:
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

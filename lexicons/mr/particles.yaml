# Conjunctions, clitics and interjections.
words:
  - {tag: CCONJ, lemmas: आणि व नि अन् आणिक किंवा अथवा वा परंतु किंतु तथापि}
  - {tag: [CCONJ, ADV], doc: '"But", or after its word "also".', lemmas: पण नाहीतर}
  - {tag: SCONJ, lemmas: जर जरी यद्यपि कारण}
  - {tag: [SCONJ, CCONJ], doc: '"That", or "or".', lemmas: की कि}
  - {tag: [SCONJ, CCONJ, ADV], lemmas: तर म्हणून म्हणजे}
  - {tag: [SCONJ, ADV, PART], lemmas: तरी}
  - {tag: SCONJ, doc: 'It closes a quotation: येईन असे म्हणाला.', class: quotative, lemmas: असे असं असा अशी}
  - {tag: PART, doc: '"Only" and "also".', class: clitic, lemmas: च ही सुद्धा देखील}
  - {tag: [INTJ, CCONJ], lemmas: ना}
  - {tag: INTJ, doc: '"Yes" and "no".', class: answer, lemmas: हो होय नाही हां हं}
  - tag: INTJ
    lemmas:
      - अरे अगं अग अहो रे गं ग ए ओ अरेरे अरेच्चा अबब अय्या इश्श बापरे
      - वाहवा व्वा छे छी हाय आहा अहाहा ओहो शाबास हुश्श नमस्कार धन्यवाद अच्छा

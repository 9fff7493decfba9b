# Conjunctions, clitics and interjections. A clitic is listed as it is once split off.
words:
  - {tag: CCONJ+CC-------, lemmas: மற்றும் அல்லது}
  - {tag: PART+Tv-------, doc: '"Also, and, even".', lemmas: உம், open: true}
  - {tag: PART+Tv-------, lemmas: கூடு, forms: 'கூட > sandhi'}
  - {tag: PART+Tq-------, doc: Emphasis., lemmas: தான்}
  - {tag: [PART+Tk-------, PART+Tq-------], lemmas: ஏ ஏயே ஏய்}
  - {tag: PART+To-------, doc: Doubt and questions., lemmas: ஓ ஆ}
  - {tag: PART+Tl-------, lemmas: ஆவது}
  - {tag: PART+Tm-------, lemmas: மட்டும், forms: [மட்டும், மட்டுமே], open: true}
  - doc: After a relative participle, "when, until, as".
    tag: PART+Tn-------
    class: subordinator
    paradigm: invariable
    lemmas: போது பொழுது ஆறு வரை படி உடன் பிறகு
  - doc: '"As" and "for".'
    lemmas: ஆகு
    forms: ஆக > edge
    tag: [ADV+AA-------, ADP+PP-------]
  - {lemmas: ஆக, tag: PART+Tg-------}
  - {lemmas: ஆகு, tag: PART+Tg-------, forms: [ஆகவ், ஆகக், ஆகச், ஆகத், ஆகப்]}
  - {doc: '"That is".', lemmas: ஆன, tag: PART+Tg-------}

  # ---- The verb என் "say" closes a quotation ----
  - {lemmas: என், tag: PART+Tt-T----A, feats: {Polarity: Pos, VerbForm: Inf}, forms: ['என்று > edge', 'என > edge']}
  - lemmas: என்
    tag: PART
    feats: {Polarity: Pos}
    forms: ['என்ப து:FUT.GER > neuter-case', 'என்றால்:COND']
  - lemmas: என்
    tag: PART+Td-D----A
    feats: {Polarity: Pos, VerbForm: Part}
    forms: ['என்ற:PST', 'என்கிற:PRS', 'என்னும்:FUT', 'எனும்:FUT']

  - {tag: 'PUNCT+Z:-------', doc: The treebank has the rupee sign as punctuation., lemmas: ரூ ரூ.}
  - {tag: INTJ, lemmas: ஐயோ அய்யோ அடடா ஆகா ஆஹா ஓகோ அட அடே சீ ஆமாம் சபாஷ் அப்பாடா}

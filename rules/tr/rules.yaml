# Suffixes settle most Turkish words. What they leave open is mostly settled by the case of the word
# before, or by the end of the clause. These rules outrank the model, so each keeps to the clear cases.
sets:
  demonstrative: [bu, şu, o]
  sentence-end: ['.', '?', '!']
  bare-participle: {feats: {VerbForm: Part, Case: _, 'Person[psor]': _}}

rules:
  # ---- Readings that the grammar allows but that writers seldom mean ----
  - id: copula-last
    doc: >-
      A word is a nominal with a copula only if it can be nothing else: boyanmış is "painted" before
      it is "was your paint".
    remove: {morpheme: COP}
    examples: [Duvarlar sarıya boyanmış/VERB .]
  - id: names-have-capitals
    doc: deniz is the sea, and only Deniz may be a girl.
    target: {shape: plain, upos: PROPN}
    remove: {upos: PROPN}
    examples: [Bugün deniz/NOUN çok sakin .]
    counter_examples: [Bugün Deniz/PROPN bize geldi .]
  - id: unknown-verb
    doc: Some runs of suffixes show a verb whatever the root. -tik alone is left out, for plastik and its like.
    target:
      known: false
      regex: '\p{L}{2,}([ıiuü]yor|(d|şt)[ıiuü](ğ[ıiuü]|kl[ae]r[ıi]|kç[ae])|m[ıiuü]şt[ıiuü]|[ae]bil(ir|ecek|di|me)|[ae]c[ae]ğ[ıi])\p{L}*'
    select: {upos: VERB}
    examples: [Herkes onun zıpırtılaştığını/VERB söylüyor .]

  # ---- Postpositions are known by the case before them ----
  - id: after-dative
    doc: doğru is "towards" after a dative, and otherwise "true".
    target: {class: after-dative}
    if: [{at: -1, all: {feats: {Case: Dat}}}]
    select: {tag: ADP+PCDat}
    examples: [Kayık limana doğru/ADP ilerledi .]
    counter_examples: [Bu doğru/ADJ bir karar .]
  - id: after-ablative
    doc: sonra, önce and beri are postpositions after an ablative.
    target: {form: [sonra, önce, evvel, beri]}
    if: [{at: -1, feats: {Case: Abl}}]
    select: {tag: ADP+PCAbl}
    examples: [Dersten sonra/ADP buluşalım .]
  - id: nothing-to-govern
    doc: With no word before it, a postposition is an adverb.
    target: {form: [sonra, önce, evvel, birlikte, beraber]}
    if: [{at: -1, edge: true}]
    remove: {upos: ADP}
    examples: [Sonra/ADV eve döndük .]
  - id: relational-ki
    doc: After a locative, ki is the suffix and not the conjunction.
    target: {form: ki}
    if: [{at: -1, all: {feats: {Case: Loc}}}]
    select: {tag: ADP+Rel}
    examples: [Bahçede ki/ADP ağaç kurudu .]
    counter_examples: [Duydum ki/CCONJ taşınmışsın .]

  # ---- Determiners need a noun ----
  - id: demonstrative-alone
    doc: bu, şu and o are pronouns before a clitic or a pause.
    target: {form: $demonstrative}
    if: [{at: 1, any: [{form: [da, ',', '.', '?', '!']}, {lemma: [mi, değil]}, {form: [ydu, dur, ymuş, ysa]}]}]
    select: {upos: PRON}
    examples: [O/PRON da bizimle gelecek .]
    counter_examples: [O/DET ev satıldı .]

  # ---- Fixed expressions ----
  - {id: bir-de, doc: '"and also"', phrase: bir/ADV de/CCONJ, examples: [Bir/ADV de ekmek al .]}
  - {id: bir-daha, doc: '"again"', phrase: bir/ADV daha/ADV, examples: [Oraya bir/ADV daha gitmem .]}
  - {id: ya-da, doc: '"or"', phrase: ya/CCONJ da/CCONJ, examples: [Çay ya/CCONJ da kahve içelim .]}
  - {id: ile-birlikte, doc: '"together with"', phrase: ile/ADP birlikte/ADP, examples: [Annesi ile/ADP birlikte geldi .]}
  - id: neden-olmak
    doc: neden olmak is "to cause", where neden is the noun "cause" and not "why".
    target: {form: neden}
    if: [{at: -1, feats: {Case: Dat}}, {at: 1, lemma: ol}]
    select: {upos: NOUN}
    examples: [Yağmur sele neden/NOUN oldu .]

  # ---- Features, once the tags are chosen ----
  - id: finite-at-the-end
    doc: -mHş, -AcAk and the aorist are tenses at the end of a sentence, and participles only before a noun.
    when: after
    target: {is: bare-participle}
    if: [{at: 1, any: [{form: $sentence-end}, {lemma: mi}]}]
    select: {feats: {VerbForm: _}}
    examples: [Kardeşim yarın gelecek/VERB/Person=3 .]

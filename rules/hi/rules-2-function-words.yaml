# Pronouns, postpositions, conjunctions and particles that have more than one tag.

rules:
  # ---- Demonstrative or pronoun ----
  - id: pronoun-before-postposition
    doc: A demonstrative directly before a case marker has no noun to point at.
    target: {xpos: DEM}
    if:
      - {at: 1, form: [ने, को, में, से, का, की, के, पर, पे, तक, द्वारा]}
    select: {tag: PRON+PRP}
    examples: [उस/PRP पर भरोसा रखो]
  - id: oblique-demonstrative
    doc: An oblique form needs a postposition. If a noun comes first, it is that noun's demonstrative.
    target: {form: [इस, उस, जिस, इन, उन, जिन]}
    if:
      - {scan: right, over: {is: modifier}, find: {usual: [NOUN, PROPN]}}
    select: {tag: DET+DEM}
    examples: [जिस/DEM लंबे लड़के ने गाया]
    counter_examples: [उस/PRP ने गाया]
  - id: pronoun-before-verb
    doc: Nor has one before a verb, a negation or another demonstrative.
    target: {form: [यह, वह, ये, वे, वो, जो]}
    if:
      - {at: 1, all: {any: [{upos: AUX}, {xpos: [NEG, DEM]}, {upos: VERB, feats: {VerbForm: Fin}}]}}
    select: {tag: PRON+PRP}
    examples: [वह/PRP नहीं आया]
  - id: relative-before-converb
    doc: In जो बात समझकर चलता है the noun is the participle's object, and जो stands alone.
    target: {form: जो}
    if:
      - {at: 1, upos: NOUN, then: {at: 1, morpheme: CVB, suffix: कर}}
    select: {tag: PRON+PRP}
    examples: ['जो/PRP किताब पढ़कर आया है , वही बोले']
  - id: relative-before-time
    doc: कल and आज are adverbs, so जो before them stands alone.
    target: {form: [जो, वह, वो, वे]}
    if:
      - {at: 1, form: [कल, आज, परसों, रोज़, अभी, हमेशा]}
    select: {tag: PRON+PRP}
    examples: ['जो/PRP आज आएगा , वह जीतेगा']
  - id: relative-past-participles
    doc: जो reaches its noun over any number of participles with हुआ.
    target: {form: जो}
    if:
      - {at: 1, morpheme: [IPFV, PFV], upos: VERB}
      - {at: 2, form: [हुआ, हुई, हुए]}
      - scan: right
        over: {any: [{morpheme: [IPFV, PFV]}, {form: [',', और]}, {upos: ADJ}]}
        find: {usual: NOUN}
        agree: [Number, Case]
    select: {tag: DET+DEM}
    examples: ['जो/DEM गाती हुई , नाचती हुई लड़की आई थी , वह मेरी बहन है']
  - id: relative-opens-clause
    doc: At the start of a sentence, जो before a person is that person's determiner.
    target: {form: जो}
    if:
      - {at: -1, edge: true}
      - {scan: right, over: {upos: ADJ}, find: {class: [person, animal], feats: {Case: Nom}}}
    unless:
      - {at: 2, form: $case-markers}
    select: {tag: DET+DEM}
    examples: ['जो/DEM औरत वहाँ खड़ी है , वह डॉक्टर है']
  - id: you-people
    doc: A personal pronoun before लोग or दोनों is its determiner.
    target: {form: [हम, तुम, आप, ये, वे, वो]}
    if:
      - {at: 1, form: [लोग, लोगों, लोगो, दोनों, तीनों]}
    tag: DET+DEM
    examples: [तुम/DEM लोग कब आओगे ?]

  # ---- बाहर, साथ, पहले: postposition or adverb ----
  - id: relation-without-noun
    doc: With no noun phrase to govern, a noun of place or time is an adverb.
    target: {tag: ADP+NST}
    if:
      - {at: -1, any: [{form: [ने, को, में, पर, का, कि, और, लिए, इस, उस]}, {form: $stops}]}
    remove: {tag: ADP+NST}
    examples: [बच्चों को बाहर/ADV भेजो]
  - id: relation-at-start
    doc: And so at the start of a sentence.
    target: {tag: ADP+NST}
    if:
      - {at: -1, edge: true}
    remove: {tag: ADP+NST}
    examples: [बाहर/ADV बहुत ठंड है]
  - id: relation-after-infinitive
    doc: The treebank also has the adverb after an infinitive and its postposition.
    target: {tag: ADP+NST}
    if:
      - {at: -1, form: [के, से]}
      - {at: -2, morpheme: INF, usual: [VERB, AUX]}
    remove: {tag: ADP+NST}
    examples: [नहाने के बाद/ADV आना]
  - id: relation-after-noun
    doc: After a noun and its genitive, it is a postposition.
    target: {tag: ADP+NST}
    if:
      - {at: -1, form: [के, की]}
      - {at: -2, none: {is: verbal}}
    remove: {tag: ADV+NST}
    examples: [घर के बाहर/ADP पेड़ है]
  - id: per
    doc: प्रति between two nouns is "per".
    target: {form: प्रति}
    if:
      - {at: -1, usual: NOUN}
      - {at: 1, usual: NOUN}
    select: {tag: PART+RP}
    examples: [दस रुपये प्रति/RP किलो]

  # ---- और: "and" or "more" ----
  - id: one-more
    doc: After एक, कोई and the like, और is "more" or "else".
    target: {form: और}
    if:
      - {at: -1, form: [एक, कई, कोई, कुछ, किसी, थोड़ा, थोड़ी]}
    unless:
      - {at: 1, usual: NUM}
    remove: {upos: CCONJ}
    examples: [एक और/QF रोटी लो]

  - id: so-not-sleep
    doc: सो at the head of a clause is "so".
    target: {form: सो}
    if:
      - {at: 1, usual: [PRON, DET, NOUN, PROPN]}
    select: {upos: CCONJ}
    examples: ['बारिश थी , सो/CCONJ हम नहीं गए']

  # ---- Numbers in dates, which the treebank tags as names ----
  - id: day-of-month
    doc: A number before a month is the first word of a date.
    target: {upos: NUM, shape: number}
    if:
      - {at: 1, class: month}
    tag: PROPN+NNPC
    examples: [15/NNPC अगस्त को छुट्टी है]
  - id: year
    doc: Four digits before a postposition are a year.
    target: {regex: '(1[5-9]|20)\d\d'}
    if:
      - {at: 1, form: [में, से, तक, को, का, की, के]}
    tag: PROPN+NNP
    examples: [वह 1998/NNP में पैदा हुई]
  - id: multiplier
    doc: A number before सौ, हज़ार or लाख makes one compound with it.
    target: {usual: NUM}
    if:
      - {at: 1, class: power}
    unless:
      - {at: -1, form: '-'}
    tag: NUM+QCC
    examples: [तीन/QCC सौ लोग आए]

  # ---- पर: "on", "but" and "wing" ----
  - id: but-after-pause
    doc: A postposition cannot open a clause.
    target: {form: पर}
    if:
      - {at: -1, form: [',', ';', '।', है, हैं, था, थी, थे, थीं, हूँ, नहीं]}
    select: {tag: CCONJ+CC}
    examples: ['वह आया , पर/CCONJ रुका नहीं']
  - id: but-at-start
    doc: Nor a sentence.
    target: {form: पर}
    if:
      - {at: -1, edge: true}
    select: {tag: CCONJ+CC}
    examples: [पर/CCONJ वह नहीं माना]
  - id: but-after-verb
    doc: Of a verb's forms, only the oblique infinitive takes a postposition.
    target: {form: पर}
    if:
      - {at: -1, all: {is: verbal}, none: {suffix: ने}}
    select: {tag: CCONJ+CC}
    examples: [वह आएगा पर/CCONJ रुकेगा नहीं]
  - id: wing-after-genitive
    doc: After a genitive, पर is the thing owned, unless it is the colloquial "on me".
    target: {form: पर}
    if:
      - {at: -1, any: [{form: [के, उसके, इसके, उनके, जिसके]}]}
    select: {upos: NOUN}
    examples: [मोर के पर/NOUN सुंदर होते हैं]
  - id: on-after-noun
    doc: After a noun it is the postposition.
    target: {form: पर}
    if:
      - {at: -1, usual: [NOUN, PROPN]}
    select: {tag: ADP+PSP}
    examples: [मेज़ पर/ADP किताब है]

  # ---- की: the genitive, or "did" ----
  - id: did-before-passive
    doc: So it is before the passive's जाना.
    target: {form: की}
    if:
      - {at: 1, form: [गई, गईं, जाएगी, जाएँगी, जाती, जाए, जा, जानी]}
    select: {tag: VERB+VM}
    examples: [उसकी तारीफ़ की/VERB गई]

  # ---- तो ----
  - id: to-after-phrase
    doc: After a noun phrase, तो marks the topic.
    target: {form: तो}
    if:
      - {at: -1, usual: [NOUN, PROPN, PRON, ADP, ADJ], none: {is: verbal}}
    select: {tag: PART+RP}
    examples: [मैं तो/RP घर जाऊँगा]
  - id: to-inside-predicate
    doc: So it does between a participle and the rest of its predicate.
    target: {form: तो}
    if:
      - {at: -1, morpheme: IPFV}
      - {scan: right, over: {class: manner}, find: {is: tense-marker}}
    tag: PART+RP
    examples: [वह लिखता तो/RP है]

  - id: to-after-converb
    doc: And after a verb that cannot end a clause.
    target: {form: तो}
    if:
      - {at: -1, usual: VERB, any: [{morpheme: CVB}, {morpheme: INF, suffix: ने}]}
    select: {tag: PART+RP}
    examples: [उसे देखकर तो/RP सब हँसे]
  - id: to-inside-group
    doc: And between a verb and its auxiliary.
    target: {form: तो}
    if:
      - {at: -1, usual: [VERB, AUX]}
      - {at: 1, usual: AUX}
    select: {tag: PART+RP}
    examples: [वह मान तो/RP जाएगा]
  - id: to-after-adverb
    doc: And after an adverb, a quantity or another particle.
    target: {form: तो}
    if:
      - {at: -1, any: [{usual: [ADV, NUM, DET]}, {form: [भी, ही]}]}
    select: {tag: PART+RP}
    examples: [फिर तो/RP वह चुप रहा]

  # ---- Words that the news uses in another sense ----
  - id: all-not-sub
    doc: सब is the English "sub" only before an English word.
    target: {form: सब}
    unless:
      - {at: 1, any: [{class: loanword}, {form: ['-', रजिस्ट्रार, डिवीज़न, एरिया, हेड]}]}
    remove: {is: nominal}
    examples: [सब/PRON सो गए]
  - id: all-before-noun
    doc: Before a plural noun it is a quantifier.
    target: {form: सब}
    if:
      - {at: 1, usual: NOUN, feats: {Number: Plur}, class: [person, animal, thing], not: {class: loanword}}
    select: {tag: DET+QF}
    examples: [सब/QF बच्चे सो गए]
  - id: just-not-bus
    doc: बस is "just" where it opens a clause or follows मैं or तुम, unless it acts as a bus would.
    target: {form: बस}
    unless:
      - {at: -1, edge: false, not: {any: [{form: $pauses}, {form: [तो, अब]}, {usual: AUX}, {form: [मैं, हम, तुम, मुझे, हमें, तुम्हें]}]}}
      - {at: 1, any: [{usual: [ADP, CCONJ]}, {lemma: [अड्डा, स्टैंड, स्टॉप, सेवा, चालक, यात्रा]}]}
      - {scan: right, within: 4, find: {class: motion, feats: {Gender: Fem}}}
      - {scan: right, within: 4, find: {lemma: [आना, चलना, छूटना], feats: {Gender: Fem}}}
      - {at: 1, lemma: [चलाना, पकड़ना, रोकना]}
    select: {tag: PART+RP}
    examples: [बस/RP एक रोटी और दो]
    counter_examples: [बस/NOUN देर से आई]

  # ---- Particles and interjections ----
  - id: tag-question
    doc: न or ना after the verb asks for agreement, and denies nothing.
    target: {form: [न, ना]}
    if:
      - {at: -1, is: verbal}
      - {at: 1, form: ['।', '?', '!', ',']}
    select: {tag: PART+RP}
    examples: ['तुम आओगे ना/RP ?']
  - id: negation-before-verb
    doc: Before the verb, ना and मत deny.
    target: {form: [ना, मत]}
    if:
      - {at: 1, upos: VERB, morpheme: [IMP, SBJV, INF]}
    unless:
      - {at: -1, any: [{form: $genitives}, {is: possessive}]}
    select: {tag: PART+NEG}
    examples: [शोर मत/NEG करो]
  - id: interjection-at-start
    doc: A word that may be an interjection is one when it opens an utterance.
    target: {upos: INTJ}
    if:
      - {at: -1, edge: true}
    select: {upos: INTJ}
    examples: [हाय/INTJ मेरा बटुआ !]
  - id: interjection-after-pause
    doc: Or follows a pause.
    target: {upos: INTJ}
    if:
      - {at: -1, any: [{form: $pauses}, {upos: INTJ}]}
    unless:
      - {at: 1, form: $case-markers}
    select: {upos: INTJ}
    examples: ['वह बोली - हाँ/INTJ मैं चलूँगी']
  - id: honorific-ji
    doc: जी after a name or title is a particle of respect.
    target: {form: जी}
    if:
      - {at: -1, any: [{usual: PROPN}, {class: [person, given-name, surname]}]}
    unless:
      - {at: 1, any: [{lemma: [रहना, सकना, पाना, लेना]}, {form: '-'}]}
    select: {tag: PART+RP}
    examples: [गुरु जी/RP आ गए]

  # ---- Forms that the news has only in another sense ----
  - id: you-are
    doc: With तुम for its subject, हो after a predicate is the copula, not a form of होना.
    target: {form: हो}
    if:
      - {at: -1, none: {usual: [VERB, AUX]}}
      - {at: 1, any: [{form: $pauses}, {usual: [CCONJ, SCONJ]}]}
      - {scan: left, barrier: {is: clause-end}, find: {form: [तुम, कौन, कैसे, कैसी]}}
    select: {tag: AUX+VM}
    examples: [तुम बहुत बहादुर हो/AUX+VM ।]
  - id: i-am
    doc: हूँ after an adjective or noun is the copula.
    target: {form: हूँ}
    if:
      - {at: -1, none: {is: verbal}, usual: [ADJ, NOUN, PROPN]}
    select: {tag: AUX+VM}
    examples: [मैं बहुत भूखा हूँ/AUX+VM]

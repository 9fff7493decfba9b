# Fixed expressions and repetitions. They come first, since their words do not have their usual tags.

rules:
  - {id: at-least, doc: '"At least".', phrase: कम/DET+QF से/PART+RP कम/DET+QF, examples: [कम से/RP कम दो दिन रुको]}
  - id: at-most
    doc: '"As many as possible".'
    phrase: ज़्यादा/DET+QF से/PART+RP ज़्यादा/DET+QF
    examples: [ज़्यादा से/RP ज़्यादा पेड़ लगाओ]
  - id: one-another
    doc: '"One another", unless a noun follows: एक दूसरे देश में.'
    phrase: एक/PRON+PRPC दूसरे/PRON+PRP
    if:
      - {at: 2, usual: ADP}
    examples: [वे एक/PRPC दूसरे को जानते हैं]
  - {id: everything, doc: '"Everything".', phrase: सब/PRON+PRPC कुछ/PRON+PRP, examples: [सब/PRPC कुछ बदल गया]}
  - {id: who-knows, doc: '"Who knows".', phrase: न/PART+NEG जाने/VERB+VM, examples: [न जाने/VM वह कहाँ है]}
  - {id: some-or-other, doc: '"Some or other".', phrase: किसी न/PART+RP किसी, examples: [किसी न/RP किसी दिन आना]}
  - {id: again, doc: '"Again".', phrase: फिर/ADV+RB से/PART+RP, examples: [फिर से/RP बोलो]}
  - {id: even, doc: '"Even".', phrase: यहाँ तक कि/PART+RP, examples: [यहाँ तक कि/RP बच्चे भी हँसे]}
  - {id: which, doc: '"Which".', phrase: जो/PRON+PRP कि/PART+RP, examples: [यह घर जो कि/RP पुराना है]}

  # ---- Nouns that have become part of a postposition ----
  - {id: because-of, doc: '"Because of".', phrase: के कारण/ADP+PSP, examples: [बारिश के कारण/ADP देर हुई]}
  - {id: owing-to, doc: '"Owing to".', phrase: की वजह/ADP+PSP से, examples: [ठंड की वजह/ADP से वह नहीं आया]}
  - {id: in-the-role-of, doc: '"As".', phrase: के रूप/ADP+PSP में, examples: [इनाम के रूप/ADP में घड़ी मिली]}
  - {id: by-way-of, doc: '"By way of".', phrase: के तौर/ADP+PSP पर, examples: [मिसाल के तौर/ADP पर इसे देखो]}
  - {id: like, doc: '"Like".', phrase: की तरह/ADP+PSP, examples: [वह मछली की तरह/ADP तैरती है]}
  - {id: compared-with, doc: '"Compared with".', phrase: की तुलना/ADP+PSP में, examples: [कल की तुलना/ADP में आज गर्मी है]}
  - {id: towards, doc: '"Towards".', phrase: के प्रति/ADP+PSP, examples: [बड़ों के प्रति/ADP आदर रखो]}
  - {id: for, doc: '"For", never "took".', phrase: के लिए/ADP+PSP, examples: [यह माँ के लिए/ADP है]}

  # ---- Repeated words. Nouns and verbs need the hyphen: खाना खाना is no repetition ----
  - id: repeated-adjective
    doc: An adjective, said twice.
    target: {usual: ADJ}
    if:
      - {scan: left, over: {form: '-'}, within: 2, find: {not: {form: '-'}}, agree: [form]}
    tag: ADJ+RDP
    examples: [यहाँ ऊँचे - ऊँचे/ADJ+RDP पेड़ हैं]
  - id: repeated-adverb
    doc: An adverb, said twice.
    target: {usual: ADV+RB}
    if:
      - {scan: left, over: {form: '-'}, within: 2, find: {not: {form: '-'}}, agree: [form]}
    tag: ADV+RDP
    examples: [वह धीरे धीरे/ADV+RDP चला]
  - id: repeated-pronoun
    doc: A pronoun or question word, said twice.
    target: {usual: PRON}
    if:
      - {scan: left, over: {form: '-'}, within: 2, find: {not: {form: '-'}}, agree: [form]}
    tag: PRON+RDP
    examples: [वहाँ कौन - कौन/PRON+RDP आया]
  - id: repeated-noun
    doc: A noun, or a noun of place, said twice.
    target: {any: [{usual: NOUN}, {class: relation}]}
    if:
      - {at: -1, form: '-'}
      - {at: -2, agree: [form]}
    tag: NOUN+RDP
    examples: [वह गली - गली/NOUN+RDP घूमा]
  - id: repeated-number
    doc: A number, said twice.
    target: {usual: NUM}
    if:
      - {at: -1, form: '-'}
      - {at: -2, agree: [form]}
    tag: NUM+RDP
    examples: [सबको तीन - तीन/NUM+RDP आम मिले]
  - id: repeated-verb
    doc: A verb, said twice.
    target: {usual: VERB}
    if:
      - {at: -1, form: '-'}
      - {at: -2, agree: [form]}
    tag: VERB+RDP
    examples: [वह हँसते - हँसते/VERB+RDP गिर पड़ा]
  - id: first-of-repetition
    doc: The first of the two is no name, and no part of a compound.
    target: {not: {usual: PROPN}}
    if:
      - {at: 1, form: '-'}
      - {at: 2, agree: [form], xpos: RDP}
    remove: {xpos: [NNP, NNPC, NNC, JJC, RBC]}
    examples: [काली/ADJ - काली घटा छाई]

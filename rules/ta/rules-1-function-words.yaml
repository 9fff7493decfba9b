# Rules for the closed classes. Each passes over the whole sentence before the next starts.
rules:
  - id: as-after-verbal-noun
    doc: ஆக after a verbal noun reports a clause.
    target: {lemma: [ஆக, ஆகு], upos: PART}
    if: [{at: -1, morpheme: GER}]
    select: {upos: PART}
    examples: [மழை வருவத் ஆக/PART அவர் கூறினார் .]
  - id: for-after-dative
    doc: After a noun in the dative it means "for".
    target: {lemma: ஆகு, upos: ADP}
    if: [{at: -1, is: nominal, feats: {Case: Dat}}]
    select: {upos: ADP}
    examples: [குழந்தைகளுக்க் ஆக/ADP ஒரு பூங்கா .]
  - id: subordinator
    doc: போது, படி and வரை close a clause that ends in a relative participle.
    target: {class: subordinator}
    if: [{at: -1, morpheme: REL}]
    select: {upos: PART}
    examples: [மழை பெய்யும் வரை/PART காத்திருந்தோம் .]
  - id: no-subordinator
    doc: After any other known word they do not.
    target: {class: subordinator}
    if: [{at: -1, known: true, none: {morpheme: REL}}]
    remove: {upos: PART}
    examples: [மாலை வரை/ADP காத்திருந்தோம் .]
  - id: postposition-after-case
    doc: முன், பின் and their like are postpositions after a dative or genitive.
    target: {class: relational, not: {lemma: தொடர்}}
    if: [{at: -1, feats: {Case: [Dat, Gen]}}]
    select: {upos: ADP}
    examples: [தேர்வுக்குப் பிறகு/ADP ஊருக்குப் போனேன் .]
  - id: adverb-with-no-host
    doc: At the start of a clause they are adverbs.
    target: {class: relational}
    unless: [{at: -1, not: {upos: PUNCT}}]
    select: {upos: ADV}
    examples: [பிறகு/ADV ஊருக்குப் போனேன் .]
  - id: about-and-following
    doc: தொடர்ந்து after an accusative is the postposition "following".
    target: {form: தொடர்ந்து}
    if: [{at: -1, feats: {Case: Acc}}]
    select: {upos: ADP}
    examples: [மழையைத் தொடர்ந்து/ADP வெள்ளம் வந்தது .]
  - id: about
    doc: குறித்து is nearly always "about", and seldom "having marked".
    target: {prefix: குறித்த, upos: ADP}
    if: [{at: -1, any: [{is: nominal}, {morpheme: GER}]}]
    select: {upos: ADP}
    examples: [கல்வி குறித்து/ADP அவர் பேசினார் .]
  - id: from
    doc: இருந்து after a locative is "from".
    target: {form: இருந்து}
    if: [{scan: left, over: {upos: PART}, find: {feats: {Case: Loc}}}]
    select: {upos: ADP}
    examples: [ஊரில் இருந்து/ADP கடிதம் வந்தது .]
  - id: with-a-person
    doc: இடம் after a person is the postposition "with", and not "a place".
    target: {form: இடம்}
    if: [{at: -1, any: [{morpheme: BOUND}, {feats: {Gender: Com}}]}]
    select: {upos: ADP}
    examples: [கமலாவ் இடம்/ADP பணம் இல்லை .]
  - id: emphatic-taan
    doc: தான் after another word is emphatic, and not "oneself".
    target: {form: தான்}
    if: [{at: -1, not: {upos: PUNCT}}]
    select: {upos: PART}
    examples: [அவர் தான்/PART ஆசிரியர் .]

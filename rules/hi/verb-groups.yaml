# The verb group: a main verb, then its auxiliaries in a fixed order.
#
#   main  vector  passive  modal  aspect  tense
#   कर     दिया     जा       सक     ता       है
#
# Each auxiliary asks for one form of the verb before it.

verb_group:
  main: {tag: VERB+VM}
  auxiliary: {tag: AUX+VAUX}
  inside: {form: [नहीं, न, ना, मत, ही, भी, तो, क्यों, कैसे]}
  order: main-first
  defaults: {Voice: Act}

sets:
  # गलती in गलती हो गई looks like a participle, and भाग in भाग लिया like a stem. A word that is often
  # something else is left to the model, and joins a group only once it has been tagged as a verb.
  surely-verb:
    any:
      - {usual: [VERB, AUX], habit: [mostly, always], known: true}
      - {usual: [VERB, AUX], lemma: [होना, जाना, रहना, देना, लेना, आना, पड़ना, चुकना]}
      - {feats: {VerbRole: [main, auxiliary]}}

auxiliaries:
  - id: going-away
    doc: चला जाना is "go away", and no passive.
    aux: {lemma: जाना}
    verb: {lemma: चलना, morpheme: PFV, is: surely-verb}
    passes: [Tense, Aspect, Mood]
    examples: [वह घर चली गई/VAUX]

  # ---- After a bare stem ----
  - id: progressive
    doc: रहा after a bare stem marks the progressive.
    aux: {lemma: रहना, morpheme: PFV}
    verb: {morpheme: STEM, not: {form: भर}}
    unless:   # बैठा रहा is "kept sitting", though बैठा is also the stem of बैठाना
      - {at: -1, morpheme: PFV, then: {at: 2, any: [{form: $pauses}, {usual: CCONJ}]}}
    gives: {Aspect: Prog}
    examples: [बच्चे पढ़ रहे/VAUX हैं]
  - id: ability
    doc: सकना means "can".
    aux: {lemma: सकना}
    verb: {morpheme: STEM}
    gives: {Mood: Pot}
    passes: [Tense, Aspect]
    examples: [मैं तैर सकता/VAUX हूँ]
  - id: success
    doc: पाना means "manage to".
    aux: {lemma: पाना}
    verb: {morpheme: STEM, is: surely-verb}
    gives: {Mood: Pot}
    passes: [Tense, Aspect]
    examples: [वह उठ नहीं पाया/VAUX]
  - id: completion
    doc: चुकना means "have already".
    aux: {lemma: चुकना}
    verb: {morpheme: STEM, is: surely-verb}
    gives: {Aspect: Perf}
    passes: [Tense, Mood]
    examples: [हम नहा चुके/VAUX हैं]
  - id: vector
    doc: A verb of motion or giving shades the meaning of the stem and carries its inflection.
    aux: {lemma: [जाना, देना, लेना, डालना, पड़ना, उठना]}
    verb: {morpheme: STEM, is: surely-verb}
    unless:   # लिखा गया is a passive, though लिखा is also the stem of लिखाना
      - {at: 0, lemma: जाना, then: {at: -1, morpheme: PFV, not: {class: intransitive}}}
    passes: [Tense, Aspect, Mood]
    examples: [वह सो गया/VAUX, चिट्ठी पढ़ लो/VAUX]
  - id: rare-vector
    doc: These are more often verbs in their own right.
    aux: {lemma: [आना, बैठना, रखना, निकलना, चलना, पहुँचना, गिराना, निकालना]}
    verb: {morpheme: STEM}
    passes: [Tense, Aspect, Mood]
    doubtful: true
    examples: [मैंने चिट्ठी लिख रखी/VAUX है]
  - id: conjunctive
    doc: The कर of the conjunctive participle may be written apart.
    aux: {form: कर}
    verb: {morpheme: STEM}
    doubtful: true
    examples: [वह नहा कर/VAUX आया]

  # ---- After a participle ----
  - id: passive
    doc: जाना after a perfective participle makes the passive.
    aux: {lemma: जाना}
    verb: {morpheme: PFV, is: surely-verb}
    gives: {Voice: Pass}
    passes: [Tense, Aspect, Mood]
    examples: [चिट्ठी भेजी गई/VAUX]
  - id: tense-of-modal
    doc: After a modal, है and था give only the tense, and the mood stays.
    aux: {lemma: [है, था]}
    verb: {lemma: [सकना, पाना, पड़ना], tag: AUX+VAUX, morpheme: [IPFV, PFV]}
    passes: [Tense]
    doubtful: true
    examples: [मैं तैर सकता हूँ/VAUX]
  - id: tense
    doc: है and था give a participle its tense.
    aux: {lemma: [है, था], not: {form: हो}}
    verb: {morpheme: [IPFV, PFV], is: surely-verb}
    passes: [Tense, Mood]
    examples: [वह रोज़ दौड़ता है/VAUX]
  - id: tense-with-you
    doc: हो is "you are" after a participle in े, where the subjunctive of होना would be हों.
    aux: {lemma: है, form: हो}
    verb: {morpheme: [IPFV, PFV], suffix: [े, ए], is: surely-verb}
    passes: [Tense, Mood]
    examples: ['कहाँ रहते हो/VAUX/Tense=Pres ?']
  - id: tense-with-you-feminine
    doc: After one in ी, it takes तुम or a question word to tell them apart.
    aux: {lemma: है, form: हो}
    verb: {morpheme: [IPFV, PFV], suffix: [ी, ई], is: surely-verb}
    if:
      - {scan: left, barrier: {form: $stops}, find: {any: [{form: तुम}, {xpos: WQ}]}}
    passes: [Tense, Mood]
    examples: [तुम अच्छा लिखती हो/VAUX/Tense=Pres]
  - id: presumption
    doc: 'Other forms of होना give a guess or a condition, and हुआ a state: आता होगा, बैठा हुआ.'
    aux: {lemma: होना}
    verb: {morpheme: [IPFV, PFV], is: surely-verb}
    passes: [Tense, Mood]
    examples: [वह आता होगा/VAUX, वह हँसते हुए/VAUX बोला]
  - id: continuation
    doc: रहना and जाना after an imperfective participle mean "keep on".
    aux: {lemma: [रहना, जाना]}
    verb: {morpheme: IPFV, is: surely-verb}
    passes: [Tense, Mood]
    examples: [बच्चा रोता रहा/VAUX]
  - id: lasting-state
    doc: रहना and रखना after a perfective participle mean "stay" and "keep".
    aux: {lemma: [रहना, रखना]}
    verb: {morpheme: PFV}
    passes: [Tense, Aspect, Mood]
    doubtful: true
    examples: [वह देर तक सोया रहा/VAUX ।]
  - id: habit
    doc: करना after a participle in ा marks a habit.
    aux: {lemma: करना, morpheme: [IPFV, IMP]}
    verb: {morpheme: PFV, suffix: [ा, आ]}
    gives: {Aspect: Imp}
    passes: [Mood]
    doubtful: true
    examples: [वह रोज़ आया करता/VAUX था]

  # ---- After an infinitive ----
  - id: need
    doc: चाहिए means "should".
    aux: {lemma: चाहिए}
    verb: {morpheme: INF, is: surely-verb}
    gives: {Mood: Nec}
    examples: [हमें चलना चाहिए/VAUX]
  - id: past-need
    doc: था puts चाहिए in the past.
    aux: {lemma: था}
    verb: {lemma: चाहिए}
    passes: [Tense]
    examples: [तुम्हें सोना चाहिए था/VAUX]
  - id: compulsion
    doc: पड़ना and होना mean "have to".
    aux: {lemma: [पड़ना, होना]}
    verb: {morpheme: INF, is: surely-verb}
    gives: {Mood: Nec}
    passes: [Tense, Aspect]
    examples: [मुझे रुकना पड़ा/VAUX]
  - id: intention
    doc: है and था mean "be to".
    aux: {lemma: [है, था]}
    verb: {morpheme: INF}
    gives: {Mood: Nec}
    passes: [Tense]
    doubtful: true
    examples: [मुझे कल लौटना है/VAUX]
  - id: beginning
    doc: After ने, लगना means "begin to", देना "let" and पाना "get to".
    aux: {lemma: [लगना, देना, पाना]}
    verb: {morpheme: INF, suffix: ने, is: surely-verb}
    passes: [Tense, Aspect, Mood]
    examples: [पानी बरसने लगा/VAUX, उसे खेलने दो/VAUX]
  - id: about-to
    doc: वाला before है or था means "be about to".
    aux: {lemma: वाला}
    verb: {morpheme: INF, suffix: ने, is: surely-verb}
    if:
      - {at: 1, is: tense-marker}
    unless:
      - {at: -1, form: रहने}   # रहने वाला is "inhabitant"
    examples: [गाड़ी छूटने वाली/VAUX है]
  - id: about-to-tense
    doc: Which then gives the tense.
    aux: {lemma: [है, था]}
    verb: {lemma: वाला}
    if:
      - {at: -2, morpheme: INF, suffix: ने, not: {form: रहने}}
    passes: [Tense, Mood]
    examples: [गाड़ी छूटने वाली थी/VAUX]

breaks:
  - id: opinion
    doc: In का कहना है the infinitive is a noun, the subject of है.
    aux: {lemma: [है, था]}
    verb: {form: [कहना, मानना, सोचना]}
    if:
      - {at: 1, form: कि}
    examples: [उनका कहना है/VERB+VM कि बारिश होगी]
  - id: after-conjunctive
    doc: The कर of a conjunctive participle ends its group.
    aux: {lemma: [आना, जाना, बैठना, चलना, रखना, निकलना, उठना, पहुँचना]}
    verb: {form: कर}
    if:
      - {at: -2, morpheme: STEM, usual: VERB}
    examples: [वह नहा कर आया/VERB]

copulas:
  - id: copula
    doc: है or था that joins a subject to its predicate.
    target: {tag: AUX+VM}
    examples: [पानी ठंडा है/AUX+VM]
  - id: copula-of-hona
    doc: >-
      होना is the copula's future, subjunctive and habitual, after an adjective or a word for
      someone. In बंद होगा and बारिश होगी it is a verb of its own.
    target: {tag: VERB+VM, lemma: होना, morpheme: [FUT, SBJV, IPFV]}
    if:
      - scan: left
        over: {upos: PART}
        find:
          any:
            - {upos: ADJ, not: {any: [{class: predicative}, {suffix: ित}]}}
            - {upos: NOUN, class: [person, animal]}
    unless:
      - {at: 1, upos: AUX, not: {is: tense-marker}}
    examples: [वह डॉक्टर होगा/VERB+VM]

# Inflection: what each morpheme means, which endings each class of word takes, and how stem and
# ending join. Endings are written with full vowels, as a grammar cites them.

morphemes:
  # Agreement.
  M: {gloss: masculine, feats: {Gender: Masc}}
  F: {gloss: feminine, feats: {Gender: Fem}}
  SG: {gloss: singular, feats: {Number: Sing}}
  PL: {gloss: plural, feats: {Number: Plur}}
  HON: {gloss: plural of respect for one person, feats: {Number: Sing, Polite: Form}}
  FAM: {gloss: 'plural in form for one person, with तुम', feats: {Number: Sing}}
  1: {gloss: first person, feats: {Person: 1}}
  2: {gloss: second person, feats: {Person: 2}}
  3: {gloss: third person, feats: {Person: 3}}

  # Case.
  DIR: {gloss: direct case, feats: {Case: Nom}}
  OBL: {gloss: oblique case, feats: {Case: Acc}}
  VOC: {gloss: vocative, feats: {Case: Voc}}

  # Postpositions and particles written as part of a pronoun, whose stem is then oblique.
  ERG: {gloss: ergative, feats: {Case: Acc}}
  DAT: {gloss: dative or accusative, feats: {Case: Acc}}
  INS: {gloss: instrumental or ablative, feats: {Case: Acc}}
  LOC: {gloss: locative, feats: {Case: Acc}}
  GEN: {gloss: genitive, feats: {Case: Acc, Poss: Yes}}
  EMPH: {gloss: emphatic}

  # Verbs.
  STEM: {gloss: bare stem}
  INF: {gloss: infinitive, feats: {VerbForm: Inf}}
  AGT: {gloss: 'one who does, or is about to'}
  IPFV: {gloss: imperfective, feats: {Aspect: Imp, VerbForm: Part}}
  PFV: {gloss: perfective, feats: {Aspect: Perf, VerbForm: Part}}
  CVB: {gloss: conjunctive participle, feats: {VerbForm: Conv}}
  SBJV: {gloss: subjunctive, feats: {Mood: Sub, VerbForm: Fin}}
  IMP: {gloss: imperative, feats: {Mood: Imp, Person: 2, VerbForm: Fin}}
  DEFER: {gloss: to be done later}
  FUT: {gloss: future, feats: {Mood: Ind, Tense: Fut, VerbForm: Fin}}
  PRS: {gloss: present, feats: {Mood: Ind, Tense: Pres, VerbForm: Fin}}
  PST: {gloss: past, feats: {Mood: Ind, Tense: Past, VerbForm: Fin}}
  COLL: {gloss: colloquial}

paradigms:
  # ---- Nouns ----
  noun-m:
    doc: Masculines that change only in the oblique and vocative plural.
    tag: NOUN+NN
    feats: {Gender: Masc, Person: 3}
    like: [घर, आदमी, भाई, कवि, आलू, गुरु, राजा]
    endings: [':SG.DIR', ':SG.OBL', ':PL.DIR', 'ओं:PL.OBL', 'ओ:PL.VOC']
  noun-m-aa:
    doc: Masculines in ा, which becomes े.
    tag: NOUN+NN
    lemma: ा
    match: '.+ा'
    feats: {Gender: Masc, Person: 3}
    like: [लड़का, किराया]
    endings: ['> masculine-aa']
  noun-m-ua:
    doc: The same, after a vowel.
    tag: NOUN+NN
    lemma: आ
    match: '.+आ'
    feats: {Gender: Masc, Person: 3}
    like: [कछुआ]
    endings: ['> masculine-aa']
  noun-m-aan:
    doc: The same, with a nasal vowel (कुआँ).
    tag: NOUN+NN
    lemma: आँ
    match: '.+आं'
    feats: {Gender: Masc, Person: 3}
    endings: ['आँ:SG.DIR', 'एँ:SG.OBL', 'एँ:PL.DIR', 'ओं:PL.OBL']
  masculine-aa:
    endings: ['आ:SG.DIR', 'ए:SG.OBL', 'ए:PL.DIR', 'ओं:PL.OBL', 'ओ:PL.VOC']
  noun-f:
    doc: Feminines. The direct plural is एँ, or याँ after ि and ी.
    tag: NOUN+NN
    feats: {Gender: Fem, Person: 3}
    like: [किताब, लड़की, मिठाई, जाति, भाषा, वस्तु, बहू, गाय]
    endings: [':SG.DIR', ':SG.OBL', 'एँ:PL.DIR', 'ओं:PL.OBL', 'ओ:PL.VOC']
  noun-f-iyaa:
    doc: Feminine diminutives in िया.
    tag: NOUN+NN
    lemma: ा
    match: '.+[िइ]या'
    feats: {Gender: Fem, Person: 3}
    like: [चिड़िया]
    endings: ['आ:SG.DIR', 'आ:SG.OBL', 'आँ:PL.DIR', 'ओं:PL.OBL', 'ओ:PL.VOC']

  # ---- Names ----
  name-m:
    tag: PROPN
    feats: {Gender: Masc, Number: Sing, Person: 3}
    like: [मोहन]
    endings: [':DIR', ':OBL']
  name-f:
    tag: PROPN
    feats: {Gender: Fem, Number: Sing, Person: 3}
    like: [सीता]
    endings: [':DIR', ':OBL']

  # ---- Adjectives ----
  adj:
    doc: Adjectives that never change. They are in the case of their noun.
    tag: ADJ+JJ
    like: [सुंदर]
    endings: [':DIR', ':OBL']
  adj-aa:
    doc: Adjectives in ा, which agree with their noun.
    tag: ADJ+JJ
    lemma: ा
    match: '.+ा'
    like: [अच्छा, नया]
    endings: ['> concord']
  adj-aan:
    doc: The same, with a nasal vowel, as in बायाँ and the ordinals from पाँचवाँ up.
    tag: ADJ+JJ
    lemma: ाँ
    match: '.+ां'
    endings:
      - आँ:M.SG.DIR
      - एँ:M.SG.OBL
      - एँ:M.PL.DIR
      - एँ:M.PL.OBL
      - ईं:F.SG.DIR
      - ईं:F.SG.OBL
  concord:
    endings:
      - आ:M.SG.DIR
      - ए:M.SG.OBL
      - ए:M.PL.DIR
      - ए:M.PL.OBL
      - ई:F.SG.DIR
      - ई:F.SG.OBL
      - ई:F.PL.DIR
      - ई:F.PL.OBL

  # ---- Pronouns ----
  fused-case:
    doc: The postpositions that are written together with a pronoun's oblique stem.
    tag: PRON+PRP
    endings: ['को:DAT', 'से:INS', 'में:LOC', 'मे:LOC.COLL', 'पर:LOC', 'पे:LOC.COLL']
  fused-genitive:
    doc: Gender is that of the thing owned, and number that of the owner, as in the treebank.
    tag: PRON+PRP
    endings: ['क:GEN > owned']
  fused-plural:
    doc: 'A plural stem may also be one person, with respect: उनका.'
    tag: PRON+PRP
    endings: [':PL > fused-case', ':PL > fused-genitive', ':HON > fused-case', ':HON > fused-genitive']
  possessive:
    doc: The first and second persons have genitive stems of their own.
    tag: PRON+PRP
    endings: [':GEN > owned']
  owned:
    endings: ['आ:M', 'ए:M', 'ई:F']

  # ---- Numbers ----
  aggregate:
    doc: 'ओं on a number means "all of them" or "many times as many": चारों, लाखों.'
    tag: NUM+QC
    feats: {NumType: Card}
    endings: ['ओं:PL']

  # ---- Verbs ----
  verb:
    doc: The one conjugation. Stems in a vowel differ only by the alternations below.
    tag: VERB+VM
    lemma: ना
    match: '.+ना'
    like: [चलना, खाना, सोना]
    endings:
      - :STEM
      # Infinitives, which agree with an object: चिट्ठी लिखनी है.
      - ना:INF.M.SG.DIR
      - ने:INF.SG.OBL
      - ने:INF.M.PL
      - नी:INF.F.SG
      - ने:INF वाल:AGT > concord
      - ने:INF वाल:AGT ईं:F.PL.DIR
      - ने:INF वाल:AGT ओं:M.PL.OBL
      # Participles. The oblique singular is also the adverbial form: चलते हुए.
      - त:IPFV > participle
      - आ:PFV.M.SG
      - ए:PFV.M.PL
      - ए:PFV.M.SG.OBL
      - ए:PFV.M.HON
      - ई:PFV.F.SG
      - ई:PFV.F.PL
      - ईं:PFV.F.PL
      - ईं:PFV.F.HON
      - कर:CVB
      - के:CVB.COLL
      - '> verb-personal'
      # Imperatives, for तू, तुम and आप.
      - :IMP.SG
      - ओ:IMP.FAM
      - ओ:IMP.PL
      - इए:IMP.HON
      - इए:IMP.HON गा:DEFER
      - इयो:IMP.DEFER.COLL
  verb-personal:
    doc: The forms that show person.
    tag: VERB+VM
    endings:
      # Subjunctive.
      - ऊँ:SBJV.1.SG
      - ए:SBJV.3.SG
      - ए:SBJV.2.SG
      - एँ:SBJV.3.PL
      - एँ:SBJV.3.HON
      - एँ:SBJV.1.PL
      - एँ:SBJV.2.HON
      - ओ:SBJV.2.FAM
      - ओ:SBJV.2.PL
      # Future: the subjunctive's person, then ग, then gender.
      - ऊँ:1.SG > future-singular
      - ए:3.SG > future-singular
      - ए:2.SG > future-singular
      - एँ:3.PL > future-plural
      - एँ:3.HON > future-plural
      - एँ:1.PL > future-plural
      - एँ:2.HON > future-plural
      - ओ:2.FAM > future-plural
      - ओ:2.PL > future-plural
  verb-short-stem:
    doc: 'करना, देना, लेना and पीना keep only their first consonant here: किया, दी, लीजिए.'
    tag: VERB+VM
    endings:
      - इया:PFV.M.SG
      - इए:PFV.M.PL
      - इए:PFV.M.SG.OBL
      - इए:PFV.M.HON
      - ई:PFV.F.SG
      - ई:PFV.F.PL
      - ईं:PFV.F.PL
      - ईं:PFV.F.HON
      - ईजिए:IMP.HON
      - ईजिए:IMP.HON गा:DEFER
      - ईजियो:IMP.DEFER.COLL
  participle:
    endings: ['आ:M.SG', 'ए:M.PL', 'ए:M.SG.OBL', 'ए:M.HON', 'ई:F.SG', 'ई:F.PL', 'ईं:F.PL', 'ईं:F.HON']
  future-singular:
    endings: ['ग:FUT आ:M', 'ग:FUT ई:F']
  future-plural:
    endings: ['ग:FUT ए:M', 'ग:FUT ई:F']

# These work on lookup keys, where ँ is ं and a glide before ए or ई is gone.
alternations:
  - id: plural-after-i
    doc: 'After ि or ी the feminine plural is याँ: लड़कियाँ.'
    after: '[िीइई]'
    start: {एं: यां}
    paradigms: [noun-f]
  - id: glide-before-o
    doc: 'य comes between ि or ी and ओ: आदमियों, पियो.'
    after: '[िीइई]'
    start: {ओ: यो}
  - id: glide-in-perfective
    doc: 'And between a vowel and the perfective आ: खाया, सोया. But छुआ.'
    after: '[आाीेो]'
    start: {आ: या}
    paradigms: [verb]
  - id: shortening
    doc: 'A long high vowel is short before a vowel or glide: लड़कियों, भाइयों, आलुओं, छुआ.'
    before: '[आ-औय]'
    end: {ी: ि, ई: इ, ू: ु, ऊ: उ}
  - id: vowel-sign
    doc: After a consonant a vowel is written as its sign.
    after: '[क-ह]'
    start: {आ: ा, इ: ि, ऊ: ू, ओ: ो}
  - id: front-vowel-sign
    doc: So are ए and ई, except after the glide य.
    after: '[क-मर-ह]|्य'
    start: {ए: े, ई: ी}
  - id: lost-glide
    doc: 'There the glide drops instead: नया, नए, नई; गाय, गाएँ.'
    before: '[एई]'
    end: {य: ''}

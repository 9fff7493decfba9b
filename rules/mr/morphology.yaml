# Inflection: what each morpheme means, which endings each class of word takes, and how stem and
# ending join. Endings are written with full vowels, as a grammar cites them.

morphemes:
  # Agreement.
  M: {gloss: masculine, feats: {Gender: Masc}}
  F: {gloss: feminine, feats: {Gender: Fem}}
  N: {gloss: neuter, feats: {Gender: Neut}}
  SG: {gloss: singular, feats: {Number: Sing}}
  PL: {gloss: plural, feats: {Number: Plur}}
  1: {gloss: first person, feats: {Person: 1}}
  2: {gloss: second person, feats: {Person: 2}}
  3: {gloss: third person, feats: {Person: 3}}

  # Case. Every suffix and postposition follows the oblique stem (सामान्यरूप).
  NOM: {gloss: nominative, feats: {Case: Nom}}
  ACC: {gloss: object with no suffix, feats: {Case: Acc}}
  OBL: {gloss: oblique stem, feats: {Case: Abs}}
  DAT: {gloss: dative, feats: {Case: Dat}}
  ERG: {gloss: ergative, feats: {Case: Erg}}
  INS: {gloss: instrumental, feats: {Case: Ins}}
  LOC: {gloss: locative, feats: {Case: Loc}}
  COM: {gloss: comitative, feats: {Case: Com}}
  ABL: {gloss: ablative, feats: {Case: Abl}}
  VOC: {gloss: vocative, feats: {Case: Voc}}
  GEN: {gloss: genitive}

  # Verbs.
  LINK: {gloss: linking vowel}
  IPFV: {gloss: imperfective participle, feats: {Aspect: Imp, VerbForm: Part}}
  WHILE: {gloss: while doing, feats: {Aspect: Imp, VerbForm: Conv}}
  HAB: {gloss: habitual present, feats: {Aspect: Imp, Tense: Pres, VerbForm: Fin}}
  USED: {gloss: habitual past, feats: {Aspect: Hab, VerbForm: Fin}}
  PFV: {gloss: perfective, feats: {Aspect: Perf, VerbForm: Fin}}
  PTCP: {gloss: perfect participle, feats: {VerbForm: Part}}
  CVB: {gloss: conjunctive participle, feats: {Aspect: Perf, VerbForm: Conv}}
  PROSP: {gloss: prospective, feats: {Aspect: Prosp, VerbForm: Fin}}
  AGT: {gloss: one who does, feats: {Aspect: Hab, VerbForm: Part}}
  GER: {gloss: verbal noun, feats: {InfForm: Dict, VerbForm: Inf}}
  INF: {gloss: inceptive infinitive, feats: {InfForm: Incp, VerbForm: Inf}}
  SUP: {gloss: infinitive of purpose, feats: {VerbForm: Sup}}
  DES: {gloss: is to be done, feats: {Mood: Des, VerbForm: Part}}
  SBJV: {gloss: subjunctive, feats: {Mood: Sub, VerbForm: Fin}}
  IMP: {gloss: imperative, feats: {Mood: Imp, VerbForm: Fin}}
  FUT: {gloss: future, feats: {Tense: Fut, VerbForm: Fin}}
  PRS: {gloss: present, feats: {Tense: Pres, VerbForm: Fin}}
  PST: {gloss: past, feats: {Tense: Past, VerbForm: Fin}}
  NEG: {gloss: negative, feats: {Polarity: Neg, VerbForm: Fin}}

paradigms:
  # ---- Slots that nouns, pronouns and participles share ----
  direct: {endings: [':NOM', ':ACC']}
  case-singular:
    endings: ['-', 'ला:DAT', 'स:DAT', 'ने:ERG', 'ने:INS', 'नं:ERG', 'त:LOC', 'शी:COM', 'हून:ABL']
  case-plural:
    endings: ['-', 'ना:DAT', 'स:DAT', 'नी:ERG', 'नी:INS', 'त:LOC', 'शी:COM', 'हून:ABL', 'नो:VOC']
  oblique-ya:
    endings: ['्या:OBL.SG > case-singular', '्यां:OBL.PL > case-plural']
  oblique-bare:
    endings: [':OBL.SG > case-singular', 'ं:OBL.PL > case-plural']
  gender:
    doc: How adjectives and participles agree with a noun in the direct case.
    endings: ['आ:M.SG', 'ई:F.SG', 'ए:N.SG', 'ं:N.SG', 'ए:M.PL', '्या:F.PL', 'ई:N.PL']
  agreement:
    endings: [':NOM > gender', '्या:OBL']
  participle:
    doc: A participle agrees with its noun, or stands for it and takes case (येणाऱ्यांना).
    endings: [':3 > gender', '> oblique-ya']

  # ---- Masculine nouns ----
  noun-m:
    doc: 'Ending in a consonant: देव, देवाला.'
    tag: NOUN
    match: '.*[क-ह]'
    feats: {Gender: Masc}
    like: [देव, प्रश्न]
    endings: &masculine
      - ':SG > direct'
      - ':PL > direct'
      - 'आ:OBL.SG > case-singular'
      - 'आं:OBL.PL > case-plural'
  noun-m-short:
    doc: 'The same, with a long vowel that shortens: वकील, वकिलाला.'
    tag: NOUN
    feats: {Gender: Masc}
    endings: *masculine
  noun-m-aa:
    doc: 'घोडा, घोडे, घोड्याला.'
    tag: NOUN
    lemma: ा
    match: '.+ा'
    feats: {Gender: Masc}
    like: [घोडा]
    endings: ['आ:SG > direct', 'ए:PL > direct', '> oblique-ya']
  noun-m-ii:
    doc: 'माळी, माळ्याला.'
    tag: NOUN
    lemma: ी
    match: '.+ी'
    feats: {Gender: Masc}
    like: [माळी]
    endings: ['ई:SG > direct', 'ई:PL > direct', '> oblique-ya']
  noun-m-fixed:
    doc: 'Ending in a vowel that never changes: काका, कवी, लाडू.'
    tag: NOUN
    feats: {Gender: Masc}
    endings: &fixed [':SG > direct', ':PL > direct', '> oblique-bare']

  # ---- Feminine nouns ----
  noun-f-e:
    doc: 'Ending in a consonant, with the oblique in ए: वाट, वाटा, वाटेला.'
    tag: NOUN
    match: '.*[क-ह]'
    feats: {Gender: Fem}
    like: [वाट]
    endings:
      - ':SG > direct'
      - 'आ:PL > direct'
      - 'ए:OBL.SG > case-singular'
      - 'आं:OBL.PL > case-plural'
  noun-f-i:
    doc: 'Ending in a consonant, with the oblique in ई: भिंत, भिंती, भिंतीला.'
    tag: NOUN
    match: '.*[क-ह]'
    feats: {Gender: Fem}
    like: [भिंत]
    endings:
      - ':SG > direct'
      - 'ई:PL > direct'
      - 'ई:OBL.SG > case-singular'
      - 'ईं:OBL.PL > case-plural'
  noun-f-aa:
    doc: 'शाळा, शाळेला.'
    tag: NOUN
    lemma: ा
    match: '.+ा'
    feats: {Gender: Fem}
    like: [शाळा]
    endings:
      - 'आ:SG > direct'
      - 'आ:PL > direct'
      - 'ए:OBL.SG > case-singular'
      - 'आं:OBL.PL > case-plural'
  noun-f-ii:
    doc: 'नदी, नद्या, नदीला.'
    tag: NOUN
    lemma: ी
    match: '.+ी'
    feats: {Gender: Fem}
    like: [नदी]
    endings:
      - 'ई:SG > direct'
      - '्या:PL > direct'
      - 'ई:OBL.SG > case-singular'
      - '्यां:OBL.PL > case-plural'
  noun-f-fixed:
    doc: 'Ending in a vowel that never changes: व्यक्ती, वस्तू.'
    tag: NOUN
    feats: {Gender: Fem}
    endings: *fixed

  # ---- Neuter nouns. Speech has a dot for the final ए: घरं, डोकं. ----
  noun-n:
    doc: 'Ending in a consonant: घर, घरे, घराला.'
    tag: NOUN
    match: '.*[क-ह]'
    feats: {Gender: Neut}
    like: [घर]
    endings: &neuter
      - ':SG > direct'
      - 'ए:PL > direct'
      - 'ं:PL > direct'
      - 'आ:OBL.SG > case-singular'
      - 'आं:OBL.PL > case-plural'
  noun-n-short:
    doc: 'The same, with a long vowel that shortens: फूल, फुले.'
    tag: NOUN
    feats: {Gender: Neut}
    endings: *neuter
  noun-n-e:
    doc: 'तळे, तळी, तळ्याला.'
    tag: NOUN
    lemma: े
    match: '.+े'
    feats: {Gender: Neut}
    like: [तळे]
    endings: ['ए:SG > direct', 'ं:SG > direct', 'ई:PL > direct', '> oblique-ya']
  noun-n-ii:
    doc: 'पाणी, पाण्याला.'
    tag: NOUN
    lemma: ी
    feats: {Gender: Neut}
    endings: ['ई:SG > direct', '> oblique-ya']
  noun-n-uu:
    doc: 'लेकरू, लेकरे, लेकराला.'
    tag: NOUN
    lemma: ू
    feats: {Gender: Neut}
    endings:
      - 'ऊ:SG > direct'
      - 'ए:PL > direct'
      - 'ं:PL > direct'
      - 'आ:OBL.SG > case-singular'
      - 'आं:OBL.PL > case-plural'

  # ---- Names ----
  name:
    doc: 'Most names do not change before a suffix: सचिनला, मुंबईत.'
    tag: PROPN
    like: [सचिन, मुंबई]
    endings: [':SG.NOM', '> oblique-bare']
  name-declined:
    doc: 'Older names and most places in a consonant do: रामाला, भारतात.'
    tag: PROPN
    match: '.*[क-ह]'
    endings: [':SG.NOM', '> oblique-bare', 'आ:OBL.SG > case-singular', 'आं:OBL.PL > case-plural']

  # ---- Adjectives and numbers ----
  adjective-aa:
    doc: 'मोठा, मोठी, मोठे, मोठ्या.'
    tag: ADJ
    lemma: ा
    match: '.+ा'
    like: [मोठा]
    endings: ['> agreement']
  adjective:
    doc: 'सुंदर, which never changes.'
    tag: ADJ
    like: [सुंदर]
    endings: [':NOM']
  adverb-aa:
    doc: 'An adverb that agrees with the subject or object: कसा, कशी.'
    tag: ADV
    lemma: ा
    endings: ['> gender']
  postposition-aa:
    doc: 'A postposition that agrees with the next noun: चा, ची, च्या.'
    tag: ADP
    lemma: ा
    endings: [':GEN > gender', '्या:GEN.OBL']

  # ---- Verbs ----
  verb:
    tag: VERB
    lemma: णे
    match: '.+णे'
    like: [चालणे]
    endings: ['> consonant-endings', '> vowel-endings', '> aa-endings', '> perfective']
  verb-causative:
    doc: 'Formal writing has वि for व before a consonant: पाठवले, पाठविले.'
    tag: VERB
    lemma: णे
    match: '.+वणे'
    like: [पाठवणे]
    endings: ['> verb', 'इ:LINK > consonant-endings perfective']
  # An irregular verb takes these from different stems: दे, द्य and दि for देणे.
  verb-present: {tag: VERB, lemma: णे, endings: ['> consonant-endings', '> vowel-endings']}
  verb-aa: {tag: VERB, lemma: णे, endings: ['> aa-endings']}
  verb-past: {tag: VERB, lemma: णे, endings: ['> perfective']}

  consonant-endings:
    endings:
      - त:IPFV
      - त:IPFV आ:LOC
      - ताना:WHILE
      - तांना:WHILE
      - त:HAB > present-person
      - तील:FUT.3.PL
      - शील:FUT.2.SG
      - णार:PROSP
      - णार:AGT > participle
      - णे:GER.NOM
      - णं:GER.NOM
      - ण्या:GER.OBL > case-singular
  vowel-endings:
    endings:
      - :IMP.2.SG
      - ऊ:INF
      - ऊ:IMP.1.PL
      - ऊ:INF स:2.SG
      - ऊया:IMP.1.PL
      - ऊयात:IMP.1.PL
      - ऊन:CVB
      - ईत:IPFV
      - ओ:IMP.3.SG
      - ओत:IMP.3.PL
      # Transitive verbs have ई in these, and intransitive ones ए.
      - ईन:FUT.1.SG
      - एन:FUT.1.SG
      - ईल:FUT.3.SG
      - एल:FUT.3.SG
      - ई:USED
      - ए:USED
      - एना:USED.NEG
  aa-endings:
    endings:
      - आ:IMP.2.PL
      - आल:FUT.2.PL
      - आयला:SUP
      - आयास:SUP
      - आवयास:SUP
      - आवयाला:SUP
      - आयच:DES.3 > gender
      - आवयाच:DES.3 > gender
      - आव:SBJV.3 > gender
      - आव:SBJV.3 एत:M.PL
      - आव:SBJV.3 ईत:N.PL
      - आव:SBJV.3 ्यात:F.PL
  perfective:
    endings: ['ल:PFV > past-person', 'ल:PFV ्या:OBL > case-singular', 'ल:PFV एल:PTCP > participle']
  present-person:
    endings: [
      'ओ:3.M.SG', 'ए:3.F.SG', 'ए:3.N.SG', 'ं:3.N.SG', 'आत:3.PL',
      'ओ:1.M.SG', 'ए:1.F.SG', 'ओ:1.PL', 'ओस:2.M.SG', 'एस:2.F.SG', 'आ:2.PL']
  past-person:
    endings: [
      ':3 > gender', 'ओ:1.M.SG', 'ए:1.F.SG', 'ओ:1.PL', 'ओत:1.PL',
      'आस:2.M.SG', 'ईस:2.F.SG', 'एस:2.N.SG', 'ंस:2.N.SG', 'आत:2.PL', 'ईत:2.PL', 'एत:2.PL', 'ंत:2.PL']

alternations:
  - id: short-vowel
    doc: 'The last long vowel of a native noun shortens before an ending: बहीण, बहिणी.'
    paradigms: [noun-m-short, noun-n-short, noun-f-e, noun-f-i]
    end: {
      ीक: िक, ीख: िख, ीच: िच, ीज: िज, ीट: िट, ीठ: िठ, ीड: िड, ीण: िण, ीत: ित, ीद: िद, ीन: िन,
      ीप: िप, ीब: िब, ीभ: िभ, ीम: िम, ीर: िर, ीळ: िळ, ील: िल, ीव: िव, ीस: िस,
      ूक: ुक, ूख: ुख, ूज: ुज, ूट: ुट, ूठ: ुठ, ूड: ुड, ूण: ुण, ूत: ुत, ूद: ुद, ूध: ुध, ून: ुन,
      ूप: ुप, ूर: ुर, ूल: ुल, ूळ: ुळ, ूस: ुस}
  - id: palatal-s
    doc: 'स becomes श before य: मासा, माशाला.'
    before: '्य'
    after: 'स'
    end: {स: श}
  - id: lost-glide
    doc: 'The य of the oblique merges with श or य: माशाला, रुपयाला.'
    after: '[शय]'
    start: {्य: ''}
  - {id: aa-after-aa, doc: 'जा + आयला is जायला.', after: ा, start: {आ: ''}}
  - id: vowel-sign
    doc: After a consonant, a vowel is written as its sign.
    after: '[क-ह]'
    start: {आ: ा, इ: ि, ई: ी, ऊ: ू, ए: े, ओ: ो}

# Inflection: what each morpheme means, which endings each class of word takes, and how stem and
# ending join. Endings are written with full vowels, as a grammar cites them.

morphemes:
  # Agreement.
  SG: {gloss: singular, feats: {Number: Sing}}
  PL: {gloss: plural, feats: {Number: Plur}}
  1: {gloss: first person, feats: {Person: 1}}
  2: {gloss: second person, feats: {Person: 2}}
  3: {gloss: third person, feats: {Person: 3}}
  M: {gloss: masculine, feats: {Gender: Masc}}
  F: {gloss: feminine, feats: {Gender: Fem}}
  N: {gloss: neuter (அஃறிணை), feats: {Gender: Neut}}
  HUM: {gloss: human (உயர்திணை), feats: {Gender: Com, Animacy: Anim}}
  HON: {gloss: honorific, feats: {Gender: Com, Polite: Form}}

  # Case.
  OBL: {gloss: oblique stem}
  NOM: {gloss: nominative, feats: {Case: Nom}}
  ACC: {gloss: accusative, feats: {Case: Acc}}
  DAT: {gloss: dative, feats: {Case: Dat}}
  GEN: {gloss: genitive, feats: {Case: Gen}}
  LOC: {gloss: locative, feats: {Case: Loc}}
  INS: {gloss: instrumental, feats: {Case: Ins}}
  COM: {gloss: sociative, feats: {Case: Com}}
  WITH: {gloss: 'sociative, split off in raw text', feats: {Case: Com}}
  ABL: {gloss: 'ablative, split off in raw text', feats: {Case: Abl}}

  # A noun as a modifier. The treebank files the bare stem of any noun under PROPN.
  ATTR: {gloss: stem before another noun, tag: PROPN+NO--3SN--}
  ADVZ: {gloss: makes an adverb, tag: ADV+AA-------, resets: true}
  ADJZ: {gloss: makes an adjective, tag: ADJ+JJ-------, resets: true}
  ORD: {gloss: ordinal, tag: ADJ+Uy-------, resets: true, feats: {NumType: Ord}}

  # Verbs.
  PS: {gloss: past stem}
  PST: {gloss: past, feats: {Tense: Past}}
  PRS: {gloss: present, feats: {Tense: Pres}}
  FUT: {gloss: future, feats: {Tense: Fut}}
  NEG: {gloss: negative, feats: {Polarity: Neg}}
  PASS: {gloss: 'passive, split off in raw text', feats: {Voice: Pass}}
  PRF: {gloss: 'perfect, split off in raw text', feats: {Aspect: Perf}}
  WHILE: {gloss: while doing, feats: {VerbForm: Part}}
  IND: {gloss: finite, feats: {Mood: Ind, VerbForm: Fin}}
  IMP: {gloss: imperative, feats: {Mood: Imp, Person: 2, VerbForm: Fin}}
  POT: {gloss: 'may, let', feats: {Mood: Pot, VerbForm: Fin}}
  COND: {gloss: conditional, feats: {Mood: Cnd, VerbForm: Fin}}
  INF: {gloss: infinitive, feats: {VerbForm: Inf}}
  CVB: {gloss: verbal participle (வினையெச்சம்), feats: {VerbForm: Part}}
  REL: {gloss: relative participle (பெயரெச்சம்), tag: ADJ, feats: {VerbForm: Part}}
  GER: {gloss: verbal noun, feats: {VerbForm: Ger, Gender: Neut, Number: Sing, Person: 3}}
  WHO: {gloss: participial noun, tag: NOUN, feats: {VerbForm: Part, Person: 3}}

  # The edge of a word.
  SANDHI: {gloss: the next word's first consonant (வல்லினம் மிகல்)}
  BOUND: {gloss: joins a word that has been split off}

paradigms:
  # ---- Slots ----
  sandhi:
    endings: ['-', 'க்:SANDHI', 'ச்:SANDHI', 'த்:SANDHI', 'ப்:SANDHI']
  edge:
    doc: How a word that ends in a vowel may go on.
    endings: ['> sandhi', '்:BOUND']
  case:
    endings:
      - ஐ:ACC > edge
      - இனை:ACC > edge
      - உக்கு:DAT > edge modifier
      - இற்கு:DAT > edge modifier
      - இன்:GEN
      - உடைய:GEN
      - இனுடைய:GEN
      - இல்:LOC
      - இடம்:LOC
      - ஆல்:INS
      - இனால்:INS
      - ஓடு:COM > edge
      - உடன்:WITH
      - இலிருந்து:ABL
  declension:
    endings: [':NOM > edge', '> case']
  plural:
    endings: [':NOM', '> case']
  modifier:
    endings: ['ஆக:ADVZ > edge', 'ஆன:ADJZ']
  neuter-case:
    doc: The cases of அது, and so of verbal nouns.
    endings:
      - :NOM > edge
      - ஐ:ACC > edge
      - அனை:ACC > edge
      - அற்கு:DAT > edge modifier
      - அன்:GEN
      - இல்:LOC
      - ஆல்:INS
      - ஓடு:COM

  # ---- Nouns ----
  noun-am:
    doc: 'மரம், மரத்தை, மரங்கள், மர.'
    tag: NOUN
    lemma: ம்
    match: '.+[க-ஹ]ம்'
    feats: {Gender: Neut, Person: 3}
    like: [மரம்]
    endings:
      - ம்:SG.NOM
      - ம்:SG > modifier
      - த்து:SG.OBL > case
      - த்து:SG.OBL.ATTR > edge
      - த்த்:SG.OBL.BOUND
      - :SG.ATTR > sandhi
      - ங்கள்:PL > plural
  noun-tu:
    doc: 'The last consonant doubles in the oblique: வீடு, வீட்டை.'
    tag: NOUN
    lemma: டு
    match: '.*[^்]டு'
    feats: {Gender: Neut, Person: 3}
    like: [ஏற்பாடு]
    endings: ['டு:SG.NOM > edge', 'ட்டு:SG.OBL > case', 'ட்டு:SG.OBL.ATTR > edge', 'டு கள்:PL > plural']
  noun-ru:
    doc: 'ஆறு, ஆற்றை.'
    tag: NOUN
    lemma: று
    match: '.*[^்]று'
    feats: {Gender: Neut, Person: 3}
    endings: ['று:SG.NOM > edge', 'ற்று:SG.OBL > case', 'ற்று:SG.OBL.ATTR > edge', 'று கள்:PL > plural']
  noun:
    doc: 'Other things: கடல், நதி, கதவு, விழா.'
    tag: NOUN
    match: '.+(?:[ாிீுூை]|[ணனயரலழளம]்)'
    feats: {Gender: Neut, Person: 3}
    like: [கடல், நதி, கதவு, மலை]
    endings: &thing
      - :SG > declension
      - :SG > modifier
      - கள்:PL > plural
      - க்கள்:PL > plural
  noun-full-u:
    doc: 'A word of two short syllables keeps its உ: தெரு, தெருவில்.'
    tag: NOUN
    feats: {Gender: Neut, Person: 3}
    endings: *thing
  human:
    doc: 'People: தலைவர், அதிகாரி.'
    tag: NOUN
    match: '.+'
    feats: {Person: 3}
    endings: &human
      - :SG.HON > declension
      - அது:SG.HON.GEN
      - கள்:PL.HUM > plural
      - க்கள்:PL.HUM > plural
  human-ar:
    tag: NOUN
    match: '.+[க-ஹ]ர்'
    feats: {Person: 3}
    like: [தலைவர்]
    endings: *human
  people:
    doc: 'Plurals with no singular: மக்கள், பலர்.'
    tag: NOUN
    feats: {Person: 3}
    endings: [':PL.HUM > plural', 'அது:PL.HUM.GEN']

  # ---- Names ----
  place:
    doc: 'Places, bodies and loanwords: மதுரை, பஸ்.'
    tag: PROPN
    feats: {Gender: Neut, Person: 3}
    like: [மதுரை, கனடா, லண்டன்]
    endings: [':SG > declension', 'கள்:PL > plural', 'உகள்:PL > plural']
  country:
    doc: 'இந்தியா, இந்திய.'
    tag: PROPN
    lemma: ா
    match: '.+ா'
    feats: {Gender: Neut, Person: 3}
    endings: ['ா:SG > declension', ':SG.ATTR > sandhi']
  person:
    tag: PROPN
    feats: {Person: 3}
    like: [முருகன், கமலா]
    endings: [':SG.HON > declension']

  number:
    tag: NUM
    feats: {NumType: Card}
    endings: ['> edge', ':SG.N.3 > case', 'ஆவது:ORD', 'ஆம்:ORD']
  invariable:
    doc: A word that changes only at its edge.
    endings: ['> edge']

  # ---- Verbs, by their past and future markers ----
  verb-in:
    doc: 'ஓடு: ஓடினார், ஓடுகிறார், ஓடுவார், ஓட.'
    tag: VERB
    match: '.+ு'
    feats: &verb {Polarity: Pos, Voice: Act}
    like: [வாங்கு]
    endings:
      - '> weak'
      - இன்:PST.IND > agreement
      - இன்:PST அர்:IND.3.PL.HON
      - இன:PST.IND.3.PL.N
      - இ:PST ற்று:IND.3.SG.N
      - இ:PST அது:IND.3.SG.N > edge
      - இ:PST > participle
      - இ:CVB > edge
      - இ:PS > perfect
      - இன்:PS ஆல்:COND
  verb-strong-tt:
    doc: 'படி: படித்தார், படிக்கிறார், படிப்பார், படிக்க.'
    tag: VERB
    match: '.+(?:[ாிுூை]|[யரழ]்)'
    feats: *verb
    like: [படி, அமை, கொடு]
    endings: ['> strong', 'த்த்:PS > past']
  verb-weak-nt:
    doc: 'வாழ்: வாழ்ந்தார், வாழ்கிறார், வாழ்வார், வாழ.'
    tag: VERB
    match: '.+(?:[ிுை]|[யரழ]்)'
    feats: *verb
    like: [அடை, வாழ்]
    endings: ['> weak', 'ந்த்:PS > past']
  verb-strong-nt:
    doc: 'நட: நடந்தார், நடக்கிறார், நடப்பார், நடக்க.'
    tag: VERB
    feats: *verb
    endings: ['> strong', 'ந்த்:PS > past']
  verb-weak-t:
    doc: 'செய்: செய்தார், செய்கிறார், செய்வார், செய்ய.'
    tag: VERB
    feats: *verb
    endings: ['> weak', 'த்:PS > past']
  verb-tu:
    doc: 'போடு: போட்டார், போடுகிறார், போடுவார், போட.'
    tag: VERB
    lemma: டு
    match: '.+டு'
    feats: *verb
    endings: ['டு > weak', 'ட்ட்:PS > past']
  verb-ru:
    doc: 'பெறு: பெற்றார், பெறுகிறார், பெறுவார், பெற.'
    tag: VERB
    lemma: று
    match: '.+று'
    feats: *verb
    endings: ['று > weak', 'ற்ற்:PS > past']
  verb-nt:
    doc: 'கொள்: கொண்டார், கொள்கிறார், கொள்வார், கொள்ள.'
    tag: VERB
    lemma: ள்
    match: '.+ள்'
    feats: *verb
    endings: ['ள் > weak', 'ள்ள் > infinitive', 'ள்ளு > weak-tenses', 'ண்ட்:PS > past']
  verb-nr:
    doc: 'செல்: சென்றார், செல்கிறார், செல்வார், செல்ல.'
    tag: VERB
    lemma: ல்
    match: '.+ல்'
    feats: *verb
    endings: ['ல் > weak', 'ன்ற்:PS > past']
  verb-rk:
    doc: 'ஏல்: ஏற்றார், ஏற்கிறார், ஏற்பார், ஏற்க.'
    tag: VERB
    lemma: ல்
    match: '.+ல்'
    feats: *verb
    endings: ['ற் > middle', 'ற்ற்:PS > past']
  verb-aaku:
    doc: 'ஆகு has shorter forms too: ஆனார், ஆன, ஆவது.'
    tag: VERB
    lemma: கு
    match: '.*[ஆா]கு'
    feats: *verb
    endings:
      - கு > verb-in
      - '> weak-tenses'
      - ன்:PS > short-past
      - யின:PST.IND.3.PL.N
      - யிற்று:PST.IND.3.SG.N
  # An irregular verb takes its forms from different stems.
  verb-past: {tag: VERB, feats: *verb, endings: [':PS > past']}
  verb-tenses: {tag: VERB, feats: *verb, endings: ['> weak-tenses', 'உம்:FUT > um']}
  verb-infinitive: {tag: VERB, feats: *verb, endings: ['> untensed']}
  verb-middle: {tag: VERB, feats: *verb, endings: ['> middle']}
  verb-tenseless:
    doc: உள் and மாட்டு take person with no tense.
    feats: *verb
    endings: [':IND > agreement', ':IND > neuter']

  weak:
    endings: [':IMP.SG', '> weak-tenses', '> infinitive']
  weak-tenses:
    endings: ['கிற்:PRS > present', 'கின்ற்:PRS > present', 'வ்:FUT > future', 'கையில்:WHILE']
  middle:
    endings: ['கிற்:PRS > present', 'கின்ற்:PRS > present', 'ப்:FUT > future', 'க் > infinitive']
  strong:
    endings:
      - :IMP.SG
      - உங்கள்:IMP.PL
      - க்கிற்:PRS > present
      - க்கின்ற்:PRS > present
      - ப்ப்:FUT > future
      - க்க் > infinitive
      - க்கையில்:WHILE
  past:
    endings: [':PST.IND > agreement', ':PST.IND > neuter', ':PST > participle', '> converb', 'ஆல்:COND']
  converb:
    endings: ['உ:CVB > edge', '> perfect']
  perfect:
    endings: ['உள்ள்:PRF > verb-tenseless participle', 'இரு:PRF > verb-strong-nt']
  short-past:
    doc: A past stem with no verbal participle of its own.
    endings: [':PST.IND > agreement', ':PST.IND > neuter', ':PST > participle', 'ஆல்:COND']
  present:
    endings: [':IND > agreement', ':IND > neuter', '> participle']
  future:
    endings: [':IND > agreement', 'அர்:IND.3.PL.HUM', '> nominal', 'ஓர்:WHO.PL.HON > plural']
  infinitive:
    doc: What is built on the stem of the infinitive.
    endings: ['> untensed', 'உம்:FUT > um', 'உங்கள்:IMP.PL']
  untensed:
    endings:
      - அ:INF > edge
      - அப்ப:PASS > verb-tu
      - அலாம்:POT
      - அட்டும்:POT
      - அல்:GER.NOM
      - ஆ:NEG > negative
  um:
    endings: [':IND.3.SG.N', ':REL']
  negative:
    endings:
      - து:IND.3.SG.N > edge
      - மல்:CVB
      - ':CVB'
      - த் > participle
      - தே:IMP.SG
      - தீர்கள்:IMP.PL
  participle:
    endings: ['அ:REL', '> nominal']
  nominal:
    endings:
      - அது:GER > neuter-case
      - அவர்:WHO.SG.HON > plural
      - அவர்கள்:WHO.PL.HON > plural
      - அவன்:WHO.SG.M > plural
      - அவள்:WHO.SG.F > plural
      - அவை:WHO.PL.N.NOM
      - அவற்று:WHO.PL.N > case
  agreement:
    endings: [
      'ஏன்:1.SG.HUM', 'ஓம்:1.PL.HUM', 'ஆய்:2.SG.HUM', 'ஈர்கள்:2.PL.HON', 'ஈர்:2.SG.HON',
      'ஆன்:3.SG.M', 'ஆள்:3.SG.F', 'ஆர்:3.SG.HON', 'ஆர்கள்:3.PL.HON', 'அனர்:3.PL.HON']
  neuter:
    endings: ['அது:3.SG.N > edge', 'அன:3.PL.N']

alternations:
  - {id: short-dative, doc: 'நதி + உக்கு is நதிக்கு.', after: '[ிீை]|ாய்', start: {உக்கு: க்கு}}

  # Two vowels never meet.
  - id: glide-y
    doc: 'நதி + இல் is நதியில்.'
    after: '[ிீைே]'
    start: {அ: ய, ஆ: யா, இ: யி, உ: யு, ஏ: யே, ஐ: யை, ஓ: யோ, ்: ய்}
  - id: glide-v
    doc: 'விழா + இல் is விழாவில்.'
    after: '[க-ஹாூோ]'
    start: &v {அ: வ, ஆ: வா, இ: வி, உ: வு, ஏ: வே, ஐ: வை, ஓ: வோ, ்: வ்}
  - {id: glide-after-full-u, doc: 'தெரு + இல் is தெருவில்.', paradigms: noun-full-u, start: *v}

  - id: doubling
    doc: 'A short monosyllable doubles its last consonant: கல் + ஐ is கல்லை.'
    after: '^(?:[அஇஉஎஒ]|[க-ஹ][ிுெொ]?)[ணனமயலள]்'
    before: '[அ-ஔ]'
    end: {ண்: ண்ண், ன்: ன்ன், ம்: ம்ம், ய்: ய்ய், ல்: ல்ல், ள்: ள்ள்}
  - id: vowel-sign
    doc: 'A vowel takes the place of a dot or a final உ: கடல் + இல், கதவு + ஐ.'
    after: '[்ு]'
    before: '[அ-ஔ]'
    end: {்: '', ு: ''}
    start: {அ: '', ஆ: ா, இ: ி, ஈ: ீ, உ: ு, ஏ: ே, ஐ: ை, ஓ: ோ}
  - {id: bound-u, doc: 'அரசு is அரச் before a clitic.', before: '்', end: {ு: ''}}

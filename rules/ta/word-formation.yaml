# Readings for a word whose root is not in the lexicon: by its suffix, or else by its shape.

derivations:
  # ---- Compound verbs take the class of their second verb ----
  - {id: causative, doc: 'உறுதிப்படுத்து, எளிதாக்கு.', suffix: [படுத்து, ாக்கு, ாற்று, ூட்டு], paradigm: verb-in}
  - {id: become, doc: 'வெளியாகு.', suffix: ாகு, paradigm: verb-aaku}
  - {id: undergo, doc: 'பயன்படு, பார்வையிடு.', suffix: [படு, ிடு, போடு], paradigm: verb-tu}
  - {id: obtain, doc: 'இடம்பெறு.', suffix: பெறு, paradigm: verb-ru}
  - {id: take, doc: 'ஏற்றுக்கொள்.', suffix: கொள், paradigm: verb-nt}
  - {id: reach, doc: 'முடிவடை, கண்டறி.', suffix: [மடை, வடை, யடை, றடை, டறி], paradigm: verb-weak-nt}
  - {id: give, doc: 'வாக்களி, முடிவெடு.', suffix: [களி, யளி, பளி, லளி, மளி, ெடு, பிடி, வை], paradigm: verb-strong-tt}
  - {id: do, doc: 'கைதுசெய்.', suffix: செய், paradigm: verb-weak-t}
  - {id: stay, doc: 'காத்திரு.', suffix: ிரு, paradigm: verb-strong-nt}

  # ---- Adverbs and adjectives ----
  - {id: adverbs, doc: 'அவசரமாக, போரின்போது.', suffix: [மாக, யாக, வாக, ப்பாக, போது], paradigm: invariable, tag: ADV+AA-------}
  - {id: adjectives, doc: 'அவசரமான, பாராட்டுக்குரிய.', suffix: [மான, யான, லான, ப்பான, க்குரிய], tag: ADJ+JJ-------}

  # ---- Nouns ----
  - id: agents
    doc: 'People: எழுத்தாளர், ஓட்டுநர், கடைக்காரர்.'
    suffix: [ாளர், ுநர், ுனர், காரர், ஞர், வாதி, ாளி, தாரர்]
    paradigm: human
  - {id: groups, doc: 'Bodies of people: படையினர், முதியோர்.', suffix: [ினர், ோர்], paradigm: people}
  - id: abstract
    doc: 'Actions, qualities and fields: பராமரிப்பு, எளிமை, கல்வித்துறை.'
    suffix: [ப்பு, ர்வு, ைவு, ிவு, ச்சி, மை, க்கை, ுதல், ியல், துறை, சாலை, நிலை, முறை, மழை, பகுதி, கட்சி, படை]
    paradigm: noun

  # ---- Names ----
  - id: towns
    doc: 'திருப்பூர், கோவில்பட்டி.'
    suffix: [ூர், பட்டி, நகர், பேட்டை, குடி, கிரி, ஸ்தான், லாந்து, ாபாத், ியா]
    paradigm: place
  - {id: towns-am, doc: 'விழுப்புரம்.', suffix: [புரம், பாக்கம், பாளையம், பட்டினம், குளம்], paradigm: noun-am, tag: PROPN}
  - id: given-names
    doc: 'ராமசாமி, சிவகுமார்.'
    suffix: [சாமி, குமார், ராஜ், ராஜன், நாதன், ந்திரன், கிருஷ்ணன், ப்பன், ப்பா, ம்மாள், லட்சுமி, மூர்த்தி, ேஷ்]
    paradigm: person

shapes:
  - {id: number, regex: '\d[\d,.:/-]*', tag: NUM+U=-------, feats: {NumForm: Digit, NumType: Card}, firm: true}
  - {id: ordinal, regex: '.*\d-?(?:ம்|ஆம்|வது|ஆவது)', tag: ADJ+Uy-------, feats: {NumType: Ord}, firm: true}
  - {id: declined-number, regex: '\d[\d,.]*-?\p{Tamil}.*', tag: NUM, feats: {NumForm: Digit, NumType: Card}}
  - {id: full-stop, regex: '\.', tag: PUNCT+Z#-------, feats: {PunctType: Peri}, firm: true}
  - {id: punctuation, regex: '[\p{P}\p{S}]+', tag: 'PUNCT+Z:-------', firm: true}
  - {id: initials, regex: '\p{Tamil}+\..*', tag: PROPN}

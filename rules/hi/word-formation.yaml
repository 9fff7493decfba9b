# Readings for a word whose root is not in the lexicon: by its suffix, or else by its shape.

derivations:
  # ---- Feminine nouns ----
  - id: abstract-ta
    doc: 'Sanskrit qualities: सुंदरता.'
    suffix: [कता, लता, रता, नता, यता, िता, मता, णता, ्टता, ्धता, ्ठता, शता, वता, ुता]
    paradigm: noun-f
  - {id: abstract-ahat, doc: 'From verbs: घबराहट, सजावट.', suffix: [ाहट, ावट], paradigm: noun-f}
  - {id: abstract-ai, doc: 'Work and qualities: सिलाई, लंबाई.', suffix: ाई, paradigm: noun-f}
  - id: abstract-persian
    doc: 'Persian and Arabic qualities and practices: इंसानियत, ताज़गी, जल्दबाज़ी.'
    suffix: [ियत, ीयत, दगी, ज़गी, नगी, बाज़ी, गिरी, गीरी, खोरी, दारी, बंदी, गर्दी, परस्ती, साज़ी]
    paradigm: noun-f
  - id: sanskrit-feminine
    doc: 'Sanskrit nouns of action, place and person: स्वीकृति, पाठशाला, गायिका.'
    suffix: [कृति, क्ति, प्ति, त्ति, ष्टि, द्धि, नीति, शाला, ावली, िका, िमा]
    paradigm: noun-f
  - id: english-feminine
    doc: 'English -ity, -logy, -graphy and -ing: क्वालिटी, पैकिंग.'
    suffix: [िटी, लॉजी, ग्राफ़ी, ेंसी, िंग]
    paradigm: noun-f

  # ---- Masculine nouns ----
  - {id: abstract-pan, doc: 'States: बचपन, महत्व.', suffix: [पन, त्व], paradigm: noun-m}
  - {id: abstract-av, doc: 'From verbs: बहाव.', suffix: ाव, paradigm: noun-m}
  - id: sanskrit-masculine
    doc: 'Doctrines, processes, sciences and buildings: समाजवाद, शहरीकरण, पुस्तकालय.'
    suffix: [वाद, करण, शास्त्र, विज्ञान, ालय, ागार, गृह, घर, मंडल, तंत्र, पत्र, ोत्सव]
    paradigm: noun-m
  - id: agent
    doc: 'People, by what they do: चित्रकार, जादूगर, धोखेबाज़.'
    suffix: [कार, कर्ता, कर्मी, दाता, गर, बाज़, खोर, वासी, शास्त्री, विद, ज्ञ, ाध्यक्ष, ाधिकारी, धारक]
    paradigm: noun-m
  - {id: place-khana, doc: 'Buildings: दवाख़ाना.', suffix: ख़ाना, paradigm: noun-m-aa}
  - id: english-masculine
    doc: 'English -tion, -ment, -ism and -ist: कनेक्शन, अपार्टमेंट.'
    suffix: [ेशन, क्शन, मेंट, िज़्म, िस्ट]
    paradigm: noun-m

  # ---- Adjectives ----
  - id: relational
    doc: 'Sanskrit adjectives of relation: सामाजिक, पर्वतीय, रचनात्मक.'
    suffix: [िक, ीय, ात्मक, कालीन, गत, मूलक, परक]
    paradigm: adj
  - {id: sanskrit-participle, doc: 'Sanskrit participles: लिखित.', suffix: [ित, कृत, भूत], paradigm: adj}
  - id: having
    doc: 'Having, giving or lacking a quality: शक्तिशाली, सुखदायक, अर्थहीन.'
    suffix: [पूर्ण, शील, शाली, वान, मय, युक्त, जनक, दायक, दायी, प्रद, कारी, ग्रस्त, हीन, रहित, मुक्त,
             वादी, धारी, वर्ती, व्यापी, रोधी, ालु, तम]
    paradigm: adj
  - id: having-persian
    doc: 'The same from Persian: मज़ेदार, दर्दनाक.'
    suffix: [दार, नाक, मंद, नुमा, शुदा, परस्त]
    paradigm: adj
  - {id: having-ila, doc: 'And from Hindi: चमकीला, विषैला.', suffix: [ीला, ैला], paradigm: adj-aa}
  - id: vala
    doc: 'वाला makes a person or an adjective of any noun: दूधवाला.'
    suffix: वाला
    paradigm: [noun-m-aa, adj-aa]
  - {id: multiple, doc: 'Multiples: दसगुना.', suffix: गुना, paradigm: adj-aa}

  # ---- Adverbs ----
  - id: manner
    doc: 'Sanskrit adverbs: ध्यानपूर्वक, मुख्यतः, नियमानुसार.'
    suffix: [पूर्वक, तः, तया, शः, वश, ानुसार]
    tag: ADV+RB

  # ---- Names ----
  - id: town
    doc: 'Endings of towns and countries: रामपुर, फ़िरोज़ाबाद.'
    suffix: [पुर, पुरा, पुरम, ाबाद, गढ़, नगर, गंज, गाँव, कोट, स्तान, लैंड, बर्ग]
    paradigm: name-m
  - id: man
    doc: 'Endings of men''s names: रामलाल, देवेंद्र.'
    suffix: [लाल, चंद, चंद्र, दास, नाथ, प्रसाद, राम, सिंह, कुमार, ेंद्र, ेश्वर, ानंद, ुद्दीन, ुल्ला, स्वामी]
    paradigm: name-m
  - {id: woman, doc: 'And of women''s: कलावती.', suffix: [वती, बाई, देवी, कुमारी, बेन], paradigm: name-f}

shapes:
  - {id: address, regex: '(https?://|www\.).+|[\w.+-]+@[\w-]+(\.[\w-]+)+', tag: X+UNK, firm: true}
  - {id: handle, doc: Hashtags and user names., regex: '[#@]\w+', tag: X+UNK, firm: true}
  - {id: punctuation, regex: '[\p{P}\p{S}][\p{P}\p{S}\p{M}]*', tag: PUNCT+SYM, firm: true}
  - id: ordinal-in-digits
    doc: 21वीं, 5वाँ.
    regex: '\d+-?व(ां|ा|ें|े|ीं|ी)'
    tag: ADJ+QO
    feats: {NumType: Ord}
    firm: true
  - id: number
    doc: The treebank tags a year, and the day of a date, as a name.
    regex: '[-+]?\d+([,.:/-]\d+)*%?|[¼-¾]'
    tag: [NUM+QC, NUM+QCC, PROPN+NNP, PROPN+NNPC]
  - id: initials
    doc: एम.ए., पी.
    regex: '([ऀ-ॣ]{1,6}[.॰])+'
    tag: [PROPN+NNPC, PROPN+NNP, NOUN+NNC, NOUN+NN]

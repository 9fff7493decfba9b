# Readings for a word whose root is not in the lexicon: by its suffix, or else by its shape.

derivations:
  # ---- Nouns ----
  - {id: abstract-pana, doc: 'Qualities: मोठेपणा.', suffix: पणा, paradigm: noun-m-fixed}
  - id: neuter-nouns
    doc: 'States, processes, sciences and buildings: बालपण, शहरीकरण, ग्रंथालय.'
    suffix: [पण, त्व, करण, शास्त्र, ालय, गृह, पत्र, स्थान, केंद्र]
    paradigm: noun-n
  - id: sanskrit-actions
    doc: 'उद्घाटन, प्रक्षेपण.'
    suffix: [ाटन, ापन, ादन, ोजन, ोचन, ालन, ेदन, र्शन, ेपण, क्षण, ारण]
    paradigm: noun-n
  - id: masculine-nouns
    doc: 'Doctrines and people: समाजवाद, दुकानदार, चित्रकार.'
    suffix: [वाद, दार, कार, गार, ोत्सव]
    paradigm: noun-m
  - {id: agent-kari, doc: 'People: वारकरी.', suffix: करी, paradigm: noun-m-ii}
  - {id: agent-vala, doc: 'People: दूधवाला.', suffix: वाला, paradigm: noun-m-aa}
  - id: abstract-ta
    doc: 'Sanskrit qualities and feminines: नम्रता, गायिका.'
    suffix: [कता, ्रता, यता, िता, ्टता, ्धता, ज्ञता, शीलता, िका, शाळा]
    paradigm: noun-f-aa
  - {id: action-nuk, doc: 'From verbs: फसवणूक.', suffix: णूक, paradigm: noun-f-i}
  - id: action-ni
    doc: 'Work and conduct: पेरणी, गुलामगिरी.'
    suffix: [णी, गिरी, बाजी]
    paradigm: noun-f-ii

  # ---- Adjectives and adverbs ----
  - id: sanskrit-adjectives
    doc: 'ऐतिहासिक, भारतीय, प्रयत्नशील, आनंददायक.'
    suffix: [िक, ीय, शील, दायक, दायी, कारक, जनक, पूर्ण, मय, हीन, युक्त, ग्रस्त, वान, वंत, ात्मक, वादी, शीर, ाळू]
    paradigm: adjective
  - {id: diminutive-sa, doc: 'Rather so: लहानसा, हवासा.', suffix: [नसा, ासा], paradigm: adjective-aa}
  - {id: manner, doc: 'शांतपणे, काळजीपूर्वक, झटकन.', suffix: [पणे, पूर्वक, रीत्या, टकन, तः], tag: ADV}

  # ---- Names ----
  - id: names
    doc: 'Titles, surnames and towns: माधवराव, रमाबाई, जळगाव.'
    suffix: [राव, पंत, साहेब, बाई, ताई, सिंग, सिंह, कुमार, चंद्र, नाथ, दास, गाव, पूर, नगर, ाबाद, गड]
    paradigm: name

shapes:
  - {id: number, regex: '\d[\d,.:/-]*', tag: NUM, firm: true}
  - {id: ordinal, regex: '\d+(?:वा|वी|वे|व्या|ला|ली|रा|री|था|थी)', tag: ADJ}
  - {id: symbol, regex: '[\p{S}%]+', tag: SYM, firm: true}
  - {id: punctuation, regex: '\p{P}+', tag: PUNCT, firm: true}
  - {id: address, regex: '(?:https?://|www\.).*|\S+@\S+', tag: X, firm: true}

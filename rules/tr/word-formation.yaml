# Readings for a word whose root is not in the lexicon. A derived word is its own lemma.
derivations:
  # Nouns
  - {id: abstract-lik, doc: 'güzellik, kitaplık', suffix: [lık, lik, luk, lük], paradigm: noun}
  - {id: agent-ci, doc: 'sütçü, gazeteci', suffix: [cı, ci, cu, cü, çı, çi, çu, çü], paradigm: noun}
  - {id: diminutive-cik, doc: kedicik, suffix: [cık, cik, cuk, cük, çık, çik, çuk, çük, cağız, ceğiz], paradigm: noun}
  - {id: fellow-das, doc: 'yurttaş, sırdaş', suffix: [daş, taş], paradigm: noun}
  - {id: place-hane, doc: 'çayhane, beyanname', suffix: [hane, name], paradigm: noun}
  - {id: arabic-iyet, doc: 'mecburiyet, neşriyat', suffix: [iyet, iyat], paradigm: noun}
  - id: european-noun
    doc: istasyon, turizm, biyoloji
    suffix: [syon, zyon, izm, oji, grafi, metre, tör, olog, krasi]
    paradigm: noun

  # Adjectives
  - {id: with-li, doc: tuzlu, suffix: [lı, li, lu, lü], paradigm: adjective}
  - {id: without-siz, doc: tuzsuz, suffix: [sız, siz, suz, süz], paradigm: adjective}
  - {id: relating-sel, doc: bölgesel, suffix: [sal, sel], paradigm: adjective}
  - {id: resembling-imsi, doc: 'mavimsi, sarımtırak', suffix: [msı, msi, msu, msü, mtırak, vari], paradigm: adjective}
  - {id: agent-ici, doc: 'yorucu, etkileyici', suffix: [ıcı, ici, ucu, ücü], paradigm: adjective}
  - {id: prone-gan, doc: 'unutkan, bitkin', suffix: [gan, gen, kan, ken, gın, gin, gun, gün, kın, kin, kun, kün], paradigm: adjective}
  - {id: european-adjective, doc: 'otomatik, aktif', suffix: [atik, etik, stik, ojik, onik, omik, tif, sif, onel], paradigm: adjective}

  # Adverbs
  - {id: manner-ce, doc: 'sessizce, akıllıca', suffix: [sızca, sizce, suzca, süzce, lıca, lice, luca, lüce, larca, lerce], tag: ADV+Adverb}

  # Verbs
  - {id: verb-les, doc: 'güzelleş-, kentleş-', suffix: [laş, leş], paradigm: verb}
  - {id: verb-len, doc: 'evlen-, hastalan-', suffix: [lan, len], paradigm: verb}
  - {id: verb-le, doc: 'tuzla-, temizle-', suffix: [la, le], paradigm: verb}

shapes:
  - {id: address, doc: A web or mail address., regex: '(https?://|www\.)\S+|\S+@\S+\.\w+', tag: NOUN+Noun, firm: true}
  - {id: ordinal-figure, doc: A full stop makes an ordinal., regex: '\d+\.', tag: NUM+ANum, feats: {NumType: Ord}, firm: true}
  - {id: figure, regex: '[%+-]?\d+([.,:/-]\d+)*', tag: NUM+ANum, feats: {NumType: Card}, firm: true}
  - {id: punctuation, regex: '\p{P}+', tag: PUNCT+Punc, firm: true}

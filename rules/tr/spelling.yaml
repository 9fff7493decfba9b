# Spellings that share a lookup key.
spelling:
  - {id: dotless-i, doc: The small letter of I is ı., regex: I, to: ı}
  - {id: dotted-i, doc: The small letter of İ is i., regex: 'İ|i\u0307', to: i}
  - {id: circumflex-a, doc: 'The circumflex is optional: kâğıt, kağıt.', regex: '[âÂ]', to: a}
  - {id: circumflex-i, doc: 'millî, milli', regex: '[îÎ]', to: i}
  - {id: circumflex-u, doc: 'mahkûm, mahkum', regex: '[ûÛ]', to: u}
  - {id: apostrophe, doc: Typesetters curl the apostrophe., regex: '[’ʼ´]', to: "'"}

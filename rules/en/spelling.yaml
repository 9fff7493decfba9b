# Spellings that share a lookup key.
spelling:
  - {id: apostrophe, doc: 'Typesetters curl the apostrophe: don’t.', regex: '[’ʼ´]', to: "'"}

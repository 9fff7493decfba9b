# Spellings that share a lookup key. The text itself is never altered.
spelling:
  - id: joiners
    doc: Joiners, soft hyphens and direction marks change only how a word is drawn.
    regex: '[\u200b-\u200f\u00ad\u2060\ufeff]'
    to: ''
  - {id: sri, doc: ஸ்ரீ has two encodings., regex: ஶ்ரீ, to: ஸ்ரீ}

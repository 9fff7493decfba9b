# Spellings that share a lookup key. The text itself is never altered.
spelling:
  - id: joiners
    doc: Joiners, soft hyphens and direction marks change only how a word is drawn.
    regex: '[\u200b-\u200f\u00ad\u2060\ufeff]'
    to: ''
  - {id: eyelash-ra, doc: 'वाऱ्या is वार् + या, however it is typed.', regex: ऱ, to: र}
  - {id: nukta, doc: Marathi has no use for the nukta., regex: '\u093c', to: ''}
  - {id: typed-aa, doc: आ is sometimes typed as अ and ा., regex: अा, to: आ}
  - {id: typed-candra, doc: 'The vowel of "bank" is typed in three ways.', regex: 'अॅ|ऍ', to: ॲ}
  - {id: typed-visarga, doc: A colon stands in for the visarga., regex: '(?<=[क-हु]):', to: ः}
  - id: class-nasal
    doc: 'A nasal before a stop of its class is also written as a dot: वृत्तान्त, वृत्तांत.'
    regex: 'ङ्(?=[क-घ])|ञ्(?=[च-झ])|ण्(?=[ट-ढ])|न्(?=[त-ध])|म्(?=[प-भ])'
    to: ं

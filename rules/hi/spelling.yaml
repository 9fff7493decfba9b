# Spellings that share a lookup key. The text itself is never altered.
spelling:
  # What keyboards and web pages leave behind.
  - id: joiners
    doc: Joiners, soft hyphens and direction marks change only how a word is drawn.
    regex: '[\u200b-\u200f\u00ad\u2060\ufeff]'
    to: ''
  - {id: typed-aa, doc: आ is sometimes typed as अ and ा., regex: अा, to: आ}
  - {id: typed-visarga, doc: A colon stands in for the visarga., regex: '(?<=[क-ह]):', to: ः}
  - id: doubled-sign
    doc: A vowel sign typed twice looks like one.
    regex: '(?<=ा)ा|(?<=ी)ी|(?<=े)े|(?<=ै)ै|(?<=ं)ं'
    to: ''

  # Signs that writers put in or leave out.
  - {id: nukta, doc: 'The nukta is optional: ज़रूर, जरूर.', regex: '\u093c', to: ''}
  - {id: final-halant, doc: 'So is a final halant: अर्थात्, अर्थात.', regex: '्$', to: ''}

  # Nasals.
  - {id: chandrabindu, doc: 'Writers mix the two signs: माँ, मां.', regex: ँ, to: ं}
  - id: class-nasal
    doc: 'A nasal before a stop of its class is also written as a dot: हिन्दी, हिंदी.'
    regex: 'ङ्(?=[क-घ])|ञ्(?=[च-झ])|ण्(?=[ट-ढ])|न्(?=[चजटडत-धशस])|म्(?=[प-भ])'
    to: ं
  - {id: typed-chandrabindu, doc: ाँ is sometimes typed as ॉ and ं., regex: ॉं, to: ां}
  - id: future-nasal
    doc: 'The dot of the plural future strays or is lost: करेगें, करेंगें, करेगे.'
    regex: '(?<=[ेए])(?<!^रे)(ंगें|गें|गे)$'   # रेंगें is from रेंगना
    to: ंगे
  - {id: future-vowel, doc: 'करुँगा for करूँगा.', regex: 'ुं(?=ग[ाी]$)', to: ूं}

  # The glide य is optional before a front vowel, unless it starts the word or ends a cluster.
  - {id: glide-e, doc: 'गये, गए.', regex: '(?<=[अ-हा-ौं])ये', to: ए}
  - {id: glide-long-i, doc: 'गयी, गई.', regex: '(?<=[अ-हा-ौं])यी', to: ई}
  - {id: glide-short-i, doc: 'अनुयायियों, अनुयाइयों.', regex: '(?<=[अ-हा-ौं])यि', to: इ}
  - {id: long-i, doc: 'टाईम for टाइम, भाईयों for भाइयों.', regex: '(?<=[ाआ])ई(?=[क-ह])', to: इ}

  # Both kinds of digit.
  - {id: digit-0, regex: ०, to: 0}
  - {id: digit-1, regex: १, to: 1}
  - {id: digit-2, regex: २, to: 2}
  - {id: digit-3, regex: ३, to: 3}
  - {id: digit-4, regex: ४, to: 4}
  - {id: digit-5, regex: ५, to: 5}
  - {id: digit-6, regex: ६, to: 6}
  - {id: digit-7, regex: ७, to: 7}
  - {id: digit-8, regex: ८, to: 8}
  - {id: digit-9, regex: ९, to: 9}

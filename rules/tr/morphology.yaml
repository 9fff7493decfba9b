# What the suffixes mean and how they sound. Their order is in morphology-nouns.yaml and
# morphology-verbs.yaml.
morphemes:
  # Person and number
  1: {gloss: first person, feats: {Person: 1}}
  2: {gloss: second person, feats: {Person: 2}}
  3: {gloss: third person, feats: {Person: 3}}
  SG: {gloss: singular, feats: {Number: Sing}}
  PL: {gloss: plural, feats: {Number: Plur}}

  # Possessors
  P1SG: {gloss: 'first person possessive, "my"', feats: {'Person[psor]': 1, 'Number[psor]': Sing}}
  P2SG: {gloss: 'second person possessive, "your"', feats: {'Person[psor]': 2, 'Number[psor]': Sing}}
  P3SG: {gloss: 'third person possessive, "its"', feats: {'Person[psor]': 3, 'Number[psor]': Sing}}
  P1PL: {gloss: 'first person possessive, "our"', feats: {'Person[psor]': 1, 'Number[psor]': Plur}}
  P2PL: {gloss: 'second person plural possessive', feats: {'Person[psor]': 2, 'Number[psor]': Plur}}
  P3PL: {gloss: 'third person possessive, "their"', feats: {'Person[psor]': 3, 'Number[psor]': Plur}}

  # Cases
  ACC: {gloss: accusative, feats: {Case: Acc}}
  DAT: {gloss: dative, feats: {Case: Dat}}
  LOC: {gloss: locative, feats: {Case: Loc}}
  ABL: {gloss: ablative, feats: {Case: Abl}}
  GEN: {gloss: genitive, feats: {Case: Gen}}
  INS: {gloss: instrumental, feats: {Case: Ins}}
  EQU: {gloss: 'equative, "according to"', feats: {Case: Equ}}

  # Other suffixes of nouns, adjectives and numerals
  APOS: {gloss: apostrophe between a name and its suffixes}
  COP: {gloss: copula}
  REL: {gloss: 'relational, "the one that is"', tag: ADJ+NAdj, resets: true, feats: &noun {Case: Nom, Number: Sing, Person: 3}}
  SUBST: {gloss: adjective used as a noun, tag: ADJ+NAdj, feats: *noun}
  COUNT: {gloss: numeral used as a noun, tag: NUM+NNum, feats: *noun}

  # Suffixes that make a new word
  WITH: {gloss: '"with"', derives: true, resets: true, tag: ADJ+Adj}
  WITHOUT: {gloss: '"without"', derives: true, resets: true, tag: ADJ+Adj}
  RELATING: {gloss: '"relating to"', derives: true, resets: true, tag: ADJ+Adj}
  DOER: {gloss: '"that does"', derives: true, resets: true, tag: ADJ+Adj}
  ORD: {gloss: ordinal, derives: true, resets: true, tag: ADJ+Adj}
  NESS: {gloss: 'quality, or thing for', derives: true, resets: true, tag: NOUN+Noun, feats: *noun}
  AGENT: {gloss: one who deals in, derives: true, resets: true, tag: NOUN+Noun, feats: *noun}
  DIM: {gloss: diminutive, derives: true, resets: true, tag: NOUN+Noun, feats: *noun}
  LY: {gloss: in this manner, derives: true, resets: true, tag: ADV+Adverb}
  BECOME: {gloss: '"become"', derives: true, resets: true, tag: VERB+Verb, feats: &verb {Aspect: Perf, Mood: Ind, Polarity: Pos, Tense: Pres}}
  GET: {gloss: '"come to have"', derives: true, resets: true, tag: VERB+Verb, feats: *verb}
  NUMERAL: {gloss: next part of a number, derives: true}

  # Voice, ability and negation
  CAUS: {gloss: causative, feats: {Voice: Cau}}
  PASS: {gloss: passive, feats: {Voice: Pass}}
  CPASS: {gloss: passive of a causative, feats: {Voice: CauPass}}
  ABIL: {gloss: ability or possibility, feats: {Mood: Pot}}
  RAPID: {gloss: done quickly, feats: {Aspect: Rapid}}
  DUR: {gloss: done continually, feats: {Aspect: Dur}}
  NEG: {gloss: negative, feats: {Polarity: Neg}}

  # Tense, aspect and mood
  PST: {gloss: past, feats: {Tense: Past}}
  EVID: {gloss: reported or inferred past, feats: {Tense: Past, Evident: Nfh}}
  PRF: {gloss: perfect}
  PQP: {gloss: past of a past, feats: {Tense: Pqp}}
  PROG: {gloss: progressive, feats: {Aspect: Prog, Polite: Infm}}
  CONT: {gloss: formal progressive, feats: {Aspect: Prog, Polite: Form}}
  AOR: {gloss: aorist, feats: {Aspect: Hab}}
  FUT: {gloss: future, feats: {Tense: Fut}}
  PROSP: {gloss: future in the past, feats: {Aspect: Prosp}}
  NEC: {gloss: necessitative, feats: {Mood: Nec}}
  DES: {gloss: 'wish, "if only"', feats: {Mood: Des}}
  COND: {gloss: conditional, feats: {Mood: Cnd}}
  OPT: {gloss: optative, feats: {Mood: Opt}}
  IMP: {gloss: imperative, feats: {Mood: Imp}}
  GNR: {gloss: general truth or supposition, feats: {Mood: Gen}}

  # Non-finite forms
  INF: {gloss: infinitive, feats: &verbal-noun {VerbForm: Vnoun, Case: Nom}}
  VN: {gloss: verbal noun, feats: *verbal-noun}
  MANNER: {gloss: verbal noun of manner, feats: *verbal-noun}
  PTCP: {gloss: participle, feats: {VerbForm: Part}}
  CVB: {gloss: converb, feats: {VerbForm: Conv}}

# Suffixes are written with capitals for the sounds that vary:
#
#   A  a or e               D  d or t      Y, S, N  y, s or n after a vowel, else nothing
#   I  ı or i               C  c or ç      R        the aorist's vowel
#   H  ı, i, u or ü         L  l or n      THr      the causative, -DHr or -t
#
# The order matters: a suffix takes its shape first, then its vowels, and then it may change the stem.
alternations:
  # The shape of the suffix
  - id: progressive-rounds
    doc: Before -yor a final a or e closes, and is rounded after a rounded vowel (söylüyor, olmuyor).
    after: '[ouöü][^aeıioöuü]*[ae]'
    before: Hyor
    end: {a: u, e: ü}
  - {id: progressive-closes, doc: 'başlıyor, gelmiyor, diyor', before: Hyor, end: {a: ı, e: i}}
  - id: short-causative
    doc: In a stem of several syllables the causative is -t after a vowel, l or r (okut, oturt).
    after: '[aeıioöuü].*[aeıioöuü][lr]?'
    start: {THr: t}
  - {id: long-causative, doc: 'yaptır, güldür', start: {T: D}}
  - {id: passive-n, doc: 'The passive has n after a vowel or l (okun, alın).', after: '[aeıioöuül]', letters: {L: n}}
  - {id: passive-l, doc: 'yapıl, görül', letters: {L: l}}
  - id: after-vowel
    doc: Two vowels never meet. A buffer parts them (kapıya, kapısı), or the second drops (kapım).
    after: "[aeıioöuü]'?"
    start: {Y: y, S: s, N: n, H: '', R: ''}
  - {id: after-consonant, doc: 'eve, evi, evin', start: {Y: '', S: '', N: ''}}
  - id: aorist-exceptions
    doc: These stems of one syllable take the aorist of longer ones (alır, gelir).
    after: '^(al|bil|bul|den|dur|gel|gör|kal|ol|öl|san|var|ver|vur)'
    start: {R: H}
  - {id: aorist-short-stem, doc: 'yapar, sever', after: '^[^aeıioöuü]*[aeıioöuü][^aeıioöuü]+', start: {R: A}}
  - {id: aorist-etmek, doc: Compounds of etmek keep its aorist (hisseder)., paradigms: [verb-soft], start: {R: A}}
  - {id: aorist-long-stem, doc: 'çalışır, getirir', start: {R: H}}

  # Vowel harmony
  - id: loan-harmony-rounded
    doc: Some loans take front suffixes after a back vowel (rolü, kabulü).
    paradigms: [noun-front, noun-front-soft, noun-front-double]
    after: "[ou][^aeıioöuü]*"
    letters: {A: e, I: i, H: ü}
  - id: loan-harmony
    doc: saati, harfler
    paradigms: [noun-front, noun-front-soft, noun-front-double]
    letters: {A: e, I: i, H: i}
  - {id: harmony-back, doc: kızlarımız, after: '[aı][^aeıioöuü]*', letters: {A: a, I: ı, H: ı}}
  - {id: harmony-back-rounded, doc: 'okulumuz, okullar', after: '[ou][^aeıioöuü]*', letters: {A: a, I: ı, H: u}}
  - {id: harmony-front-rounded, doc: 'gözümüz, gözler', after: '[öü][^aeıioöuü]*', letters: {A: e, I: i, H: ü}}
  - id: harmony-front
    doc: evlerimiz; also after an abbreviation with no vowel, as letters' names end in e.
    letters: {A: e, I: i, H: i}

  # Consonant harmony
  - {id: voiceless, doc: 'kitapta, gitti', after: "[çfhkpsşt]'?", letters: {D: t, C: ç}}
  - {id: voiced, doc: 'evde, geldi', letters: {D: d, C: c}}

  # Changes to the stem
  - id: vowel-drops
    doc: Some nouns lose their last vowel before another (ağzı, şehre).
    paradigms: [noun-drop, noun-drop-soft]
    before: &vowel '[aeıioöuü]'
    end: {
      ıl: l, ıf: f, ım: m, ın: n, ıp: p, ır: r, ıs: s, ıt: t, ız: z,
      ik: k, il: l, if: f, im: m, in: n, ir: r, is: s, it: t, iz: z,
      uf: f, ul: l, um: m, un: n, ur: r, uk: k, uz: z,
      ül: l, üm: m, ün: n, ür: r, üs: s,
    }
  - id: soft-nk
    doc: renk, rengi
    paradigms: [noun, adjective, noun-soft]
    before: *vowel
    end: {nk: ng}
  - id: soft-long-stem
    doc: A final p, ç or k softens in a noun of several syllables (kitabı, ağacı, çocuğu).
    paradigms: [noun, adjective, derived-noun]
    after: '[aeıioöuü].*[aeıioöuü]([^aeıioöuü]?[pç]|[kg])'
    before: *vowel
    end: {p: b, ç: c, k: ğ, g: ğ}
  - id: soft-listed-stem
    doc: A final t, and any stop in a short stem, softens only in listed words (kanadı, ucu, gider).
    paradigms: [noun-soft, noun-front-soft, noun-drop-soft, verb-soft]
    before: *vowel
    end: {p: b, ç: c, t: d, k: ğ}
  - id: soft-suffix
    doc: The k of -DHk and -AcAk softens too (geldiği, geleceğim).
    after: '.([dt][ıiuü]|c[ae])k'
    before: *vowel
    end: {k: ğ}
  - id: consonant-doubles
    doc: Some Arabic loans double their last consonant (hakkı, hissi, reddi).
    paradigms: [noun-double, noun-front-double]
    before: *vowel
    end: {b: bb, f: ff, k: kk, l: ll, m: mm, n: nn, p: bb, r: rr, s: ss, ç: cc, at: att, ad: add, et: edd, ıt: ıdd, z: zz, c: cc}
  - {id: four, doc: 'dört, dördü', paradigms: numeral, after: dört, before: *vowel, end: {t: d}}
  - {id: demek, doc: 'diyecek, diyen, but deyip', after: '^de', before: 'y[ae]', end: {e: i}}
  - {id: yemek, doc: 'yiyecek, yiyip', after: '^ye', before: 'y[aei]', end: {e: i}}

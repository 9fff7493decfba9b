# Suffixes that the treebank writes as words of their own.
splits:
  - id: copula
    doc: A nominal predicate is parted from its copula (öğrenci + ydi). A verb stays whole (geldi).
    word_has: COP
    host_has: [NOUN, PROPN, ADJ, PRON, NUM, ADV, ADP]
    suffix: [
      dır, dir, dur, dür, tır, tir, tur, tür,
      dırlar, dirler, durlar, dürler, tırlar, tirler, turlar, türler,
      yım, yim, yum, yüm, ım, im, um, üm, sın, sin, sun, sün,
      yız, yiz, yuz, yüz, ız, iz, uz, üz, sınız, siniz, sunuz, sünüz,
      ydı, ydi, ydu, ydü, dı, di, du, dü, tı, ti, tu, tü,
      ydım, ydim, ydum, ydüm, dım, dim, dum, düm, tım, tim, tum, tüm,
      ydın, ydin, ydun, ydün, dın, din, dun, dün, tın, tin, tun, tün,
      ydık, ydik, yduk, ydük, dık, dik, duk, dük, tık, tik, tuk, tük,
      ydınız, ydiniz, ydunuz, ydünüz, dınız, diniz, dunuz, dünüz, tınız, tiniz, tunuz, tünüz,
      ydılar, ydiler, ydular, ydüler, dılar, diler, dular, düler, tılar, tiler, tular, tüler,
      ymış, ymiş, ymuş, ymüş, mış, miş, muş, müş, ymışım, ymişim, ymışlar, ymişler,
      ysa, yse, sa, se, ysam, ysem, sam, sem, ysan, ysen, ysak, ysek, ysanız, yseniz, sanız, seniz,
      yken, ken,
      "'dır", "'dir", "'dur", "'dür", "'tır", "'tir", "'tur", "'tür",
      "'ydı", "'ydi", "'ydu", "'ydü", "'dı", "'di", "'du", "'dü", "'tı", "'ti", "'tu", "'tü",
    ]
  - id: relational
    doc: evde + ki, evde + kiler
    word_has: REL
    host: any
    after: '[dt][ae]|[ıiuü][nm]'
    suffix: [ki, kini, kine, kinde, kinden, kinin, kiyle, kiler, kileri, kilere, kilerde, kilerden, kilerin, kilerle]
  - id: relational-of-time
    doc: A word of time needs no case before -ki (dün + kü, akşam + ki).
    host_has: time
    suffix: [ki, kü]
  - id: with-and-without
    doc: -li and -siz are split off a noun, unless the lexicon has the whole as an adjective (mutlu).
    word_has: [WITH, WITHOUT]
    host_has: [NOUN, PROPN]
    suffix: [lı, li, lu, lü, sız, siz, suz, süz]
  - {id: with-after-apostrophe, doc: "CHP + 'li, 1970 + 'li", host: any, suffix: ["'lı", "'li", "'lu", "'lü"]}
  - id: measure
    doc: iki saat + lik yol
    word_has: NESS
    host_has: [measure, time]
    suffix: [lık, lik, luk, lük]
  - {id: manner, doc: yavaş + ça, word_has: [LY, EQU], host_has: ADJ, suffix: [ca, ce, ça, çe]}
  - id: existential
    doc: These could be forms of varmak, "to arrive", but nearly always mean "there is".
    words: {vardı: var dı, vardır: var dır, varmış: var mış, varsa: var sa}
  - id: always-split
    doc: Common words that the treebank splits, though they are words in their own right.
    words: {önemli: önem li, sessiz: ses siz, tehlikeli: tehlike li, önceki: önce ki}

words:
  - {doc: The question particle., lemmas: mi, tag: AUX+Ques, paradigm: particle, stems: [mı, mi, mu, mü]}
  - {doc: The negative copula., lemmas: değil, tag: AUX+Neg, paradigm: particle, feats: {Polarity: Neg}, open: true}

  # The copula i-, as a word
  - {lemmas: i, tag: AUX+Aux, paradigm: copula-short, stems: idi, feats: {Tense: Past}, open: true}
  - {lemmas: i, tag: AUX+Aux, paradigm: copula-short, stems: ise, feats: {Mood: Cnd}, open: true}
  - {lemmas: i, tag: AUX+Aux, paradigm: copula-long, stems: imiş, open: true}
  - {lemmas: i, tag: AUX+Aux, forms: [iken:CVB], open: true}

  # The copula as a suffix, once it is split from its host
  - lemmas: i
    tag: AUX+Zero
    class: suffix
    open: true
    paradigm: copula-short
    feats: {Tense: Past}
    stems: [dı, di, du, dü, tı, ti, tu, tü, ydı, ydi, ydu, ydü,
            "'dı", "'di", "'du", "'dü", "'tı", "'ti", "'tu", "'tü", "'ydı", "'ydi", "'ydu", "'ydü"]
  - lemmas: i
    tag: AUX+Zero
    class: suffix
    open: true
    paradigm: copula-short
    feats: {Mood: Cnd}
    stems: [sa, se, ysa, yse]
  - lemmas: i
    tag: AUX+Zero
    class: suffix
    open: true
    paradigm: copula-long
    stems: [mış, miş, muş, müş, ymış, ymiş, ymuş, ymüş]
  - lemmas: i
    tag: AUX+Zero
    class: suffix
    open: true
    feats: {Aspect: Perf, Mood: Ind, Tense: Pres}
    forms: [
      ım:1.SG, im:1.SG, um:1.SG, üm:1.SG, yım:1.SG, yim:1.SG, yum:1.SG, yüm:1.SG,
      sın:2.SG, sin:2.SG, sun:2.SG, sün:2.SG,
      dır:GNR.3.SG, dir:GNR.3.SG, dur:GNR.3.SG, dür:GNR.3.SG, tır:GNR.3.SG, tir:GNR.3.SG, tur:GNR.3.SG, tür:GNR.3.SG,
      "'dır:GNR.3.SG", "'dir:GNR.3.SG", "'dur:GNR.3.SG", "'dür:GNR.3.SG",
      "'tır:GNR.3.SG", "'tir:GNR.3.SG", "'tur:GNR.3.SG", "'tür:GNR.3.SG",
      ız:1.PL, iz:1.PL, uz:1.PL, üz:1.PL, yız:1.PL, yiz:1.PL, yuz:1.PL, yüz:1.PL,
      sınız:2.PL, siniz:2.PL, sunuz:2.PL, sünüz:2.PL,
      lar:3.PL, ler:3.PL, lar:3.PL dır:GNR, ler:3.PL dir:GNR,
      dır:GNR lar:3.PL, dir:GNR ler:3.PL, dur:GNR lar:3.PL, dür:GNR ler:3.PL,
      tır:GNR lar:3.PL, tir:GNR ler:3.PL, tur:GNR lar:3.PL, tür:GNR ler:3.PL,
      ken:CVB, yken:CVB,
    ]

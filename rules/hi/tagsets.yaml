# Other tagsets, for `--tagset`. The first exception that fits a word gives its tag. Failing that,
# `tags` is searched for its UPOS+XPOS, its XPOS and its UPOS. Failing that, it keeps its XPOS.
tagsets:
  iitb:
    doc: The IIIT tags, with the copula apart from other verbs, as at IIT Bombay.
    exceptions:
      - {to: VCOP, role: copula}

  bis:
    doc: The Bureau of Indian Standards tagset, at the two levels that Hindi uses.
    exceptions:
      # IIIT has one tag for all pronouns and one for all demonstratives. BIS has their kinds.
      - {to: PR_PRF, tag: PRON, lemma: अपना ख़ुद स्वयं स्वतः}
      - {to: PR_PRC, tag: PRON, lemma: आपस परस्पर एकदूसरा एक-दूसरा दूसरा}
      - {to: PR_PRL, tag: PRON, lemma: जो जब जहाँ जिधर जैसा जैसे जितना}
      - {to: PR_PRQ, tag: PRON, lemma: कौन क्या कब कहाँ किधर क्यों कैसा कैसे कितना}
      - {to: PR_PRI, tag: PRON, lemma: कोई कुछ कभी कहीं}
      - {to: DM_DMR, tag: DET, lemma: जो जैसा}
      - {to: DM_DMQ, tag: DET, lemma: कौन क्या कैसा}
      - {to: DM_DMI, tag: DET, lemma: कोई}
      - {to: QT_QTF, tag: DET, lemma: कितना}
      - {to: RD_SYM, tag: SYM, regex: '[\p{S}%&*#@§]+(?<!\|)'}
      # A foreign word is one in another script. A loanword in Devanagari is tagged by its use.
      - {to: RD_RDF, regex: '[^\P{L}\p{Devanagari}][^\p{Devanagari}]*'}
    tags:
      # BIS has no tags for compounds (NNC) or repeated words (RDP), so the UPOS settles those.
      NOUN: N_NN
      PROPN: N_NNP
      NST: N_NST
      NSTC: N_NST
      PRON: PR_PRP
      PRON+WQ: PR_PRQ
      DEM: DM_DMD
      DET+WQ: DM_DMQ
      VERB: V_VM
      VM: V_VM
      AUX: V_VAUX
      ADJ: JJ
      ADV: RB
      ADP: PSP
      CCONJ: CC_CCD
      SCONJ: CC_CCS
      PART: RP_RPD
      INTJ: RP_INJ
      INTF: RP_INTF
      NEG: RP_NEG
      DET: QT_QTF
      QF: QT_QTF
      NUM: QT_QTC
      QO: QT_QTO
      PUNCT: RD_PUNC
      PUNCT+SYM: RD_PUNC
      SYM+SYM: RD_SYM
      X: RD_UNK
      ECH: RD_ECH

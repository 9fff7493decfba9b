# Fixed expressions. They come first, since their words do not have their usual tags.

rules:
  - {id: at-least, doc: '"At least".', phrase: कम/DET+QF से/PART+RP कम/DET+QF, examples: [कम से/RP कम दो दिन रुको]}
  - id: at-most
    doc: '"As many as possible".'
    phrase: ज़्यादा/DET+QF से/PART+RP ज़्यादा/DET+QF
    examples: [ज़्यादा से/RP ज़्यादा पेड़ लगाओ]
  - id: one-another
    doc: '"One another", unless a noun follows: एक दूसरे देश में.'
    phrase: एक/PRON+PRPC दूसरे/PRON+PRP
    if:
      - {at: 2, usual: ADP}
    examples: [वे एक/PRPC दूसरे को जानते हैं]
  - {id: everything, doc: '"Everything".', phrase: सब/PRON+PRPC कुछ/PRON+PRP, examples: [सब/PRPC कुछ बदल गया]}
  - {id: who-knows, doc: '"Who knows".', phrase: न/PART+NEG जाने/VERB+VM, examples: [न जाने/VM वह कहाँ है]}
  - {id: some-or-other, doc: '"Some or other".', phrase: किसी न/PART+RP किसी, examples: [किसी न/RP किसी दिन आना]}

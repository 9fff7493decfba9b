# Contractions and the possessive ending are words of their own.
splits:
  - id: fused
    doc: Two words written as one.
    words: {cannot: can not, gonna: gon na, wanna: wan na, gotta: got ta, outta: out ta, lemme: lem me, gimme: gim me}
  - id: apostrophe-left-out
    doc: Contractions typed without their apostrophe, where that makes no other common word.
    words: {
      dont: do nt, doesnt: does nt, didnt: did nt, isnt: is nt, arent: are nt, wasnt: was nt, werent: were nt,
      hasnt: has nt, havent: have nt, hadnt: had nt, cant: ca nt, wont: wo nt, aint: ai nt,
      couldnt: could nt, wouldnt: would nt, shouldnt: should nt,
      im: i m, ive: i ve, youre: you re, youve: you ve, theyre: they re, theyve: they ve,
      hes: he s, shes: she s, thats: that s, theres: there s, whats: what s,
    }
  - {id: negative, doc: "do + n't, ca + n't", suffix: "n't", host: any, always: true}
  - id: clitic
    doc: A short auxiliary, or the possessive. The 80's are a plural.
    after: '[^0]'
    suffix: ["'s", "'m", "'re", "'ve", "'ll", "'d"]
    host: any
    always: true
  - {id: plural-possessive, doc: "parents + '", suffix: "'", after: s, host: any, always: true}

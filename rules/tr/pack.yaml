# Turkish, tagged as in the IMST treebank.
#
# The treebank writes the copula (öğrenci + ydi), -ki (evde + ki) and some derivational suffixes
# (önem + li) as words of their own. The morphology knows these words both whole and in parts.
pack:
  name: Turkish
  script: Latin
  backoff: crf
  data: UD Turkish-IMST 2.16 (Sulubacak, Gökırmak, Tyers, Çöltekin, Nivre and Eryiğit)
  licence: CC BY-NC-SA 4.0
  # Where the treebank split a word badly, it left a placeholder for one part.
  noise: '^_$'

spelling:
  - {id: dotless-i, doc: The small letter of I is ı., regex: I, to: ı}
  - {id: dotted-i, doc: The small letter of İ is i., regex: 'İ|i\u0307', to: i}
  - {id: circumflex-a, doc: 'The circumflex is optional: kâğıt, kağıt.', regex: '[âÂ]', to: a}
  - {id: circumflex-i, doc: 'millî, milli', regex: '[îÎ]', to: i}
  - {id: circumflex-u, doc: 'mahkûm, mahkum', regex: '[ûÛ]', to: u}
  - {id: apostrophe, doc: Typesetters curl the apostrophe., regex: '[’ʼ´]', to: "'"}

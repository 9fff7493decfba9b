# Where English words and sentences end. A hyphen is a token of its own, as in the treebank.
tokeniser:
  # A full stop after these belongs to the word.
  abbreviations:
    # Titles and ranks
    - Mr Mrs Ms Messrs Dr Drs Prof Rev Fr Hon Pres Gov Sen Sens Rep Reps Gen Col Maj Capt Lt Sgt Cpl Pvt Adm Supt
    # Addresses
    - St Mt Ft Attn
    # References
    - e.g i.e cf viz vs v approx ext pp vol Vol P.S p.s
  # These are also words, or often end a sentence.
  ambiguous:
    - etc al Inc Corp Co Ltd Bros Jr Sr Esq Ph.D Dept Univ Ave Blvd Rd Apt Ste No no Fig fig I a.m p.m ft lb lbs oz
    - Jan Feb Mar Apr Jun Jul Aug Sep Sept Oct Nov Dec Mon Tue Tues Wed Thu Thur Thurs Fri Sat Sun
    - Calif Fla Mass Va Wash
  patterns:
    # A bound prefix keeps its hyphen: e-mail, non-stop.
    - '(?i:e|non|anti|mis|pre|post|re|co|ex|mid|multi|semi|sub|pro|neo|inter|intra|un|de|counter|vice)-\p{L}+'
    # Decades and ordinals
    - '\d+(?:st|nd|rd|th|s)\b'
    # Telephone numbers
    - '\+?(?:\d{3}-){1,2}\d{4}\b'
    # File names, sites, and addresses with no dot in them
    - '(?:\w+\.){1,5}(?i:pdf|docx?|xlsx?|pptx?|txt|csv|html?|jpe?g|png|gif|zip|com|org|net|edu|gov)(?![\w/@.-]*[\w/@])'
    - '\w+@\w+(?![\w.-]*\w)'
    # Faces, and runs of one sign
    - '[:;]-?[()](?!\w)'
    - '<<+|>>+|\$\$+|\+\++'
    # AT&T, w/o
    - '\p{Lu}{1,3}&\p{Lu}{1,3}\b'
    - '(?:b/c|w/o)\b'
  reporting: said says asked asks replied answered cried shouted whispered added wrote
  unfinished: a an the and or but of to in on for with that

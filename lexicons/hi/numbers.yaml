# Number words. Hindi's are irregular up to a hundred, and many have several spellings.

words:
  - lemmas: >-
      शून्य एक दो तीन चार पाँच छह छः छ सात आठ नौ दस
      ग्यारह बारह तेरह चौदह पंद्रह सोलह सत्रह सतरह अठारह अट्ठारह उन्नीस बीस
      इक्कीस बाईस बाइस तेईस तेइस चौबीस पच्चीस पचीस छब्बीस सत्ताईस सत्ताइस अट्ठाईस अट्ठाइस अठाईस उनतीस उंतीस तीस
      इकतीस इकत्तीस बत्तीस तैंतीस चौंतीस पैंतीस छत्तीस सैंतीस अड़तीस उनतालीस उंतालीस उनचालीस चालीस
      इकतालीस बयालीस तैंतालीस चौवालीस चवालीस पैंतालीस छियालीस सैंतालीस अड़तालीस उनचास पचास पच्चास
      इक्यावन बावन तिरपन तिरेपन चौवन पचपन छप्पन सत्तावन अट्ठावन अठावन उनसठ साठ
      इकसठ बासठ तिरसठ तिरेसठ चौंसठ पैंसठ छियासठ सड़सठ सरसठ अड़सठ उनहत्तर सत्तर
      इकहत्तर बहत्तर तिहत्तर चौहत्तर पचहत्तर छिहत्तर सतहत्तर अठहत्तर उन्यासी उनासी अस्सी
      इक्यासी बयासी तिरासी चौरासी पचासी छियासी सत्तासी सतासी अट्ठासी अठासी नवासी नब्बे
      इक्यानवे इक्यानबे बानवे बानबे तिरानवे तिरानबे चौरानवे चौरानबे पचानवे पंचानवे पंचानबे छियानवे छियानबे
      सत्तानवे सत्तानबे अट्ठानवे अट्ठानबे निन्यानवे निन्यानबे
    tag: NUM+QC
    feats: {NumType: Card}
    class: [numeral]
    open: true
  - lemmas: सौ हज़ार लाख करोड़ अरब खरब सहस्र मिलियन बिलियन ट्रिलियन
    tag: NUM+QC
    feats: {NumType: Card}
    class: [numeral, power]
    open: true
  - lemmas: डेढ़ ढाई अढ़ाई सवा साढ़े पौने पौन
    tag: [NUM+QC, NUM+QCC]
    feats: {NumType: Card}
    class: [numeral, fraction]
    open: true

  # ---- "All four", "hundreds of" ----
  - {lemmas: दो, tag: NUM+QC, forms: [दो नों:PL, दो नो:PL], feats: {NumType: Card}, class: [numeral], open: true}
  - {lemmas: सैकड़ा, tag: NUM+QC, forms: [सैकड़ ों:PL, सैंकड़ ों:PL], feats: {NumType: Card}, class: [numeral], open: true}
  - lemmas: तीन चार पाँच छह सात आठ दस बारह बीस तीस पचास हज़ार लाख करोड़ अरब खरब दर्जन
    paradigm: aggregate
    class: [numeral]
    open: true

  # ---- Ordinals ----
  - lemmas: पहला दूसरा तीसरा चौथा छठा छठवा पाँचवा सातवा आठवा नौवा दसवा
    paradigm: adj-aa
    tag: ADJ+QO
    feats: {NumType: Ord}
    open: true
  - lemmas: >-
      पाँचवाँ छठवाँ सातवाँ आठवाँ नौवाँ नवाँ दसवाँ ग्यारहवाँ बारहवाँ तेरहवाँ चौदहवाँ पंद्रहवाँ सोलहवाँ सत्रहवाँ
      अठारहवाँ उन्नीसवाँ बीसवाँ इक्कीसवाँ बाईसवाँ तेईसवाँ चौबीसवाँ पच्चीसवाँ छब्बीसवाँ सत्ताईसवाँ अट्ठाईसवाँ
      उनतीसवाँ तीसवाँ इकतीसवाँ चालीसवाँ पचासवाँ साठवाँ सत्तरवाँ पचहत्तरवाँ अस्सीवाँ नब्बेवाँ सौवाँ हज़ारवाँ
    paradigm: adj-aan
    tag: ADJ+QO
    feats: {NumType: Ord}
    open: true
  - lemmas: प्रथम द्वितीय तृतीय चतुर्थ पंचम षष्ठ सप्तम अष्टम नवम दशम
    paradigm: adj
    tag: ADJ+QO
    feats: {NumType: Ord}
    open: true

derivations:
  - id: ordinal
    doc: 'Any other number takes वाँ: बत्तीसवाँ.'
    suffix: [ीसवाँ, ासवाँ, नवाँ, सठवाँ, त्तरवाँ, सीवाँ, वेवाँ]
    paradigm: adj-aan
    tag: ADJ+QO
    feats: {NumType: Ord}

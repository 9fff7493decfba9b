# Where Hindi words and sentences end. Numbers, addresses, the danda and the abbreviation sign (॰)
# need no entry.
tokeniser:
  # A full stop after these belongs to the word.
  abbreviations:
    # Titles
    - डॉ डा डाॅ प्रो पं स्व श्री श्रीम कु सौ चि मो मु मि कै ब्रि लेफ्टि इंजी एड
    # Dates, money and measures
    - ई पू मृ ई.पू वि सं रु रू कि.मी किमी सेमी मिमी मी कि.ग्रा किग्रा ग्रा मिग्रा
    # Addresses, firms and references
    - नं क्र पृ उदा अनु संपा प्रा लि प्र उ म जि पो
    # English ones that Hindi writers use
    - Dr Mr Mrs Ms Prof St Rs Ltd Pvt No vs
    # The names of English letters, as initials
    - ए बी डी एफ एफ़ एच जे के एल एम एन क्यू आर एस टी यू वी डब्ल्यू डब्लू एक्स वाई जेड ज़ेड पीएच लिट

  # These are also words that can end a sentence: आई "came", पी "drank", जी "sir".
  ambiguous: आई पी जी सी ओ ले

  patterns:
    # A colon is often typed for the visarga, which few words have.
    - '(?:दु|नि|अंत|अन्त|प्रात|मन|पुन):\p{Devanagari}[\p{L}\p{M}]*'
    - '(?:अत|पुन|प्राय|प्रात|स्वत|छ|नम|शनै|क्रमश|अक्षरश|शब्दश):'
    - '(?:मुख्य|सामान्य|साधारण|विशेष|संभव|सम्भव|मूल|अंत|अन्त|वस्तु|पूर्ण|फल|अंश|परिणाम|स्पष्ट)त:'

  # After a quotation these go on with its sentence: “चलो!” कहकर वह उठा।
  quotatives: कहकर कहते कहता कहती कह बोलकर सुनकर सुनते सोचकर का की के को ने से में जैसा जैसी जैसे नामक वाला वाली वाले आदि

  # Verbs of speech. A short clause with one says who spoke: “मैं थक गया।” रवि बोला।
  reporting:
    - कहा कहता कहती कहते कहने बोला बोली बोले बोलीं पूछा पूछती पूछता बताया सोचा समझाया पुकारा टोका डाँटा
    - चिल्लाया चिल्लाई चिल्लायी चिल्लाए चीखा चीखी फुसफुसाया फुसफुसाई बुदबुदाया बुदबुदाई जवाब उत्तर

  # A line that ends in one of these was wrapped.
  unfinished: और या कि तथा एवं लेकिन मगर क्योंकि का के ने को इस उस

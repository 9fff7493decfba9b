# Postpositions, conjunctions, particles and interjections.

words:
  # ---- Simple postpositions ----
  - {lemmas: ने को में से तक, tag: ADP+PSP, class: [case-marker], open: true}
  - {lemmas: पर, tag: ADP+PSP, class: [case-marker], open: true}
  - {lemmas: में, forms: [मे:COLL], tag: ADP+PSP, class: [case-marker], open: true}
  - {lemmas: पे, tag: ADP+PSP, class: [case-marker], open: true}
  - {lemmas: का, paradigm: adj-aa, tag: ADP+PSP, class: [genitive], open: true}
  - lemmas: के
    doc: Inside a compound postposition, such as के लिए, के agrees with nothing.
    tag: ADP+PSP
    class: [genitive]
    open: true
  - {lemmas: वाला, paradigm: adj-aa, tag: [ADP+PSP, AUX+VAUX], open: true}
  - {lemmas: वाला, tag: ADP+PSP, forms: [वाल ों:M.PL.OBL, वाल ियों:F.PL.OBL], open: true}
  - {lemmas: जैसा सरीखा, paradigm: adj-aa, tag: ADP+PSP, open: true}

  # ---- The second word of a compound postposition: के लिए, की तरह ----
  - lemmas: >-
      द्वारा बारे मुताबिक़ ख़िलाफ़ अलावा तहत अनुसार ज़रिए समेत बावजूद सहित मद्देनज़र बजाय बजाए बतौर बाबत
      बक़ौल वास्ते बनिस्बत मार्फ़त मारफ़त बरअक्स
    tag: ADP+PSP
    class: [compound-postposition]
  - lemmas: >-
      लिए कारण वजह तरह प्रति समान अनुरूप बदले विरुद्ध नाते अंतर्गत अधीन लायक़ माफ़िक़ बराबर मुक़ाबले चलते हेतु
      सिवा सिवाय ख़ातिर भाँति बदौलत मारे फलस्वरूप परिणामस्वरूप
    tag: ADP+PSP
    class: [compound-postposition]
    open: true

  # ---- Nouns of place and time: postpositions after a noun, and adverbs alone ----
  - lemmas: >-
      साथ बाद बीच दौरान पहले पास सामने बाहर अंदर समक्ष पूर्व पीछे भीतर ऊपर उपर दूर आगे नीचे निकट आसपास
      समीप क़रीब नज़दीक मध्य पश्चात बीचोंबीच बीचोबीच परे संग तले उपरांत सम्मुख इर्दगिर्द गिर्द दरमियान
      चहुँओर आस-पास इर्द-गिर्द आमने-सामने आगे-पीछे
    paradigm: adj
    tag: [ADP+NST, ADV+NST]
    feats: {Gender: Masc, Number: Sing, Person: 3}
    class: [relation]
    open: true
  - lemmas: ओर तरफ़
    paradigm: adj
    tag: [ADP+NST, ADV+NST]
    feats: {Gender: Fem, Number: Sing, Person: 3}
    class: [relation]
  - lemmas: इधर उधर इधर-उधर
    paradigm: adj
    tag: ADV+NST
    feats: {Gender: Masc, Number: Sing, Person: 3}
    class: [place-word]
    open: true

  # ---- Conjunctions ----
  - {lemmas: लेकिन तथा अथवा किंतु परंतु जबकि अतः अतएव अपितु वरन, tag: CCONJ+CC}
  - {lemmas: और व एवं या पर मगर सो, tag: CCONJ+CC, open: true}
  - lemmas: हालाँकि अगर यदि क्योंकि क्यूँकि ताकि बल्कि यानी यानि चूँकि यद्यपि तथापि अर्थात वरना वर्ना अगरचे गोया
    tag: SCONJ+CC
  - {lemmas: कि तो अन्यथा बशर्ते अलबत्ता बहरहाल मानो मानों चाहे, tag: SCONJ+CC, open: true}

  # ---- Particles ----
  - {lemmas: नहीं नही, tag: PART+NEG, feats: {Polarity: Neg}}
  - {lemmas: ना, tag: [PART+NEG, PART+RP]}
  - {lemmas: न मत बिना बग़ैर, tag: PART+NEG, feats: {Polarity: Neg}, open: true}
  - {lemmas: ही भी, tag: PART+RP, class: [emphasis]}
  - {lemmas: तो, tag: PART+RP, class: [emphasis], open: true}
  - {lemmas: तो, tag: PRON+PRP, doc: 'As "then", answering जब.', open: true}
  - {lemmas: केवल तक़रीबन वग़ैरह इत्यादि उर्फ़, tag: PART+RP}
  - lemmas: सिर्फ़ महज़ मात्र क़रीब लगभग भर आदि बिना बग़ैर प्रति बस भले भला जी न
    tag: PART+RP
    open: true
  - {lemmas: सा, paradigm: adj-aa, tag: PART+RP, doc: 'Likeness: छोटा सा.', open: true}

  # ---- Interjections ----
  - lemmas: >-
      हाँ प्लीज़ सॉरी भई काश अरे अरी अजी अबे अहा आहा अहो ओह ओहो ओफ़ ओफ़्फ़ो उफ़ उफ़्फ़ ऊह उँह ऊँह ऊँहूँ हुँह ओए छिः छी धत
      धत्त वाह वाह-वाह शाबाश शाबास हुर्रे हम्म हूँह आहाहा अलविदा हैलो हेलो बाप-रे उई आउच
    tag: INTJ+INJ
  - lemmas: हे ऐ ओ रे री हाय आह तौबा थू ख़बरदार ख़ैर नमस्ते
    tag: INTJ+INJ
    open: true

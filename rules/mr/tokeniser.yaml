# Where Marathi words and sentences end.
tokeniser:
  # A full stop after these belongs to the word.
  abbreviations:
    # Titles
    - डॉ प्रा श्री सौ कु चि कै स्व पं ॲड अॅड न्या मा ह.भ.प
    # Dates, money, measures and addresses
    - इ इ.स इ.स.पू दि रु कि.मी किमी सें.मी क्र नं पृ उदा वि स मु पो ता जि लि
    # Initials
    - ए बी सी डी एफ एच जे के एल एम एन आर एस टी यू व्ही डब्ल्यू पु ल ग शं रा भा
  patterns:
    # A colon is often typed for the visarga.
    - '(?:दु|नि|स्वत|अंत|प्रात|मन|पुन):[\p{L}\p{M}]+'
    - '(?:स्वत|विशेषत|सामान्यत|मुख्यत|साधारणत|अंशत|पूर्णत|क्रमश|अक्षरश):'
  # After a quotation these go on with its sentence: "थांब!" असे ती म्हणाली.
  quotatives: असे असं असा अशी म्हणून म्हणत
  # Verbs of speech. A short clause with one says who spoke: "कोण आहे?" आईने विचारले.
  reporting:
    - म्हणाला म्हणाली म्हणाले म्हणाल्या म्हणतो म्हणते म्हटले म्हटलं बोलला बोलली बोलले
    - विचारले विचारलं विचारतो विचारते सांगितले सांगितलं ओरडला ओरडली उत्तरला उत्तरली उत्तर
  # A line that ends in one of these was wrapped.
  unfinished: आणि व किंवा की पण परंतु कारण या त्या

# Postpositions (शब्दयोगी अव्यये), as they are once split off their host.
words:
  - {lemmas: चा, doc: The genitive., paradigm: postposition-aa, class: genitive}
  - {lemmas: चा, doc: 'It links a postposition to its host: त्याच्यासाठी.', tag: PART, forms: ['च्या:GEN']}
  - {lemmas: मधला सारखा पुरता जोगा, paradigm: postposition-aa}
  - {lemmas: तील, tag: ADP, forms: [तील, 'तल > agreement']}
  - {lemmas: तून, tag: ADP, forms: [तून, तनं, तुन]}
  - tag: ADP
    lemmas:
      # Place and direction
      - कडे कडून कडील पासून पासुन पर्यंत मधील वरील खालील जवळील समोरील पाशी लगत भोवती
      # Purpose, cause and means
      - साठी करिता मुळे द्वारे मार्फत तर्फे स्तव स हस्ते वतीने निमित्त
      # Company and its lack
      - समवेत सह सहित सकट खेरीज विना ऐवजी व्यतिरिक्त
      # Comparison and topic
      - प्रमाणे पेक्षा पैकी नुसार बद्दल विषयी बाबत संबंधी विरुद्ध भर
  - doc: With no host these are adverbs.
    tag: [ADP, ADV]
    class: relational
    lemmas:
      - वर वरती वरून खाली खालून आत आतून बाहेर बाहेरून पुढे पुढून मागे मागून समोर समोरून जवळ जवळून
      - मध्ये मधे मधून पलीकडे अलीकडे शेजारी नंतर पूर्वी आधी अगोदर दरम्यान बरोबर सोबत शिवाय

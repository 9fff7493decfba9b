# Postpositions and clitics are written onto their host, but are words of their own:
# घराच्याही is घरा + च्या + ही. Case suffixes (ला, ने, त, शी) stay on the word.
splits:
  - id: fused-genitives
    doc: In these pronouns the genitive has lost its च.
    words:
      माझा: माझ चा
      माझी: माझ ची
      माझे: माझ चे
      माझं: माझ चं
      माझ्या: माझ च्या
      तुझा: तुझ चा
      तुझी: तुझ ची
      तुझे: तुझ चे
      तुझं: तुझ चं
      तुझ्या: तुझ च्या
      आपला: आपल चा
      आपली: आपल ची
      आपले: आपल चे
      आपलं: आपल चं
      आपल्या: आपल च्या

  - id: clitics
    doc: '"Only", "also" and "even" follow any word.'
    suffix: [च, ही, सुद्धा, देखील]
  - id: clitics-on-new-words
    doc: After a case suffix, a clitic is plain even on a word that the lexicon lacks.
    suffix: [च, ही, सुद्धा, देखील]
    after: '..(?:ला|ना|ने|नी|ात|ून)'
    host: any
  - {id: indefinite, doc: कोणीतरी is "someone"., suffix: तरी, host_has: PRON}

  - id: postpositions
    doc: These follow an oblique stem, and few words end so by chance.
    suffix: [
      चा, ची, चे, चं, च्या,
      कडे, कडून, कडील, पासून, पर्यंत, मध्ये, मधे, मधून, मधील, तून, तील, वरून, वरील, वरती,
      खाली, खालून, खालील, जवळ, जवळून, जवळील, समोर, समोरून, समोरील, पुढे, पुढील, मागे, मागून, बाहेर,
      बाहेरून, भोवती, पलीकडे, अलीकडे, शेजारी, पाशी, लगत, नंतर, पूर्वी, आधी, अगोदर, दरम्यान,
      साठी, करिता, करता, मुळे, बरोबर, सोबत, समवेत, सहित, शिवाय, खेरीज, वाचून, विना, ऐवजी, व्यतिरिक्त,
      प्रमाणे, पेक्षा, पैकी, बद्दल, विषयी, बाबत, संबंधी, विरुद्ध, द्वारे, मार्फत, तर्फे, नुसार]
    after: '..[ािीुूें]'
    host: any
  - id: postpositions-on-known-words
    doc: After a consonant or a short host, the lexicon must know the host.
    suffix: [
      चा, ची, चे, चं, च्या, कडे, कडून, पासून, पर्यंत, मध्ये, मधून, मधील, तून, तील, वरून, वरील, खाली,
      जवळ, समोर, पुढे, मागे, बाहेर, नंतर, पूर्वी, साठी, मुळे, बरोबर, सोबत, शिवाय, प्रमाणे, पेक्षा,
      पैकी, बद्दल, विषयी, बाबत, विरुद्ध, वर, भर, सह]
  - id: short-postpositions
    doc: Many words end in these letters, so the host must be a noun, pronoun or genitive.
    suffix: [
      तला, तली, तले, तलं, तल्या, तनं, मधला, मधली, मधले, मधल्या, सारखा, सारखी, सारखे, सारखं, सारख्या,
      पुरता, पुरती, पुरते]
    host_has: [OBL, GEN]
  - {id: on, doc: 'वर after the oblique of a new word: फांद्यांवर.', suffix: वर, after: '..[ाीें]', host: any}

# Clitics, some postpositions and auxiliaries are written onto their host, but are words of their
# own. The host keeps the letter that joins them: அரசும் is அரச் + உம், and நதியும் is நதிய் + உம்.
splits:
  - id: also
    suffix: [உம்]
    sandhi: &vowel {் அ: '', ் ஆ: ா, ் இ: ி, ் உ: ு, ் எ: ெ, ் ஏ: ே, ் ஒ: ொ, ் ஓ: ோ}
  - id: also-on-new-words
    doc: After these letters உம் cannot be the future ending of a verb.
    suffix: [உம்]
    sandhi: *vowel
    after: '(?:ில்|ால்|கள்|[ு\d-]க்க்|ிற்க்|[தளய]ைய்|ாவ்|[மன]்)'
    host: any
  - id: emphatic-and-doubt
    suffix: [ஏ, ஏயே, ஓ, ஆவது]
    sandhi: *vowel
  - {id: question, doc: 'வந்தாயா is "did you come?"', suffix: ஆ, sandhi: *vowel, host_has: IND}
  - {id: emphatic-taan, suffix: [தான்], after: '[ுிையல்]', host_has: [NOUN, PROPN, PRON, ADV]}

  - id: as-and-being
    doc: ஆக and ஆன make adverbs and adjectives. Those that the lexicon lists stay whole.
    suffix: [ஆக, ஆகக், ஆகச், ஆகத், ஆகப், ஆகவ், ஆன]
    sandhi: *vowel
    after: '...'
    host: any
    word_has: [ADVZ, ADJZ]
  - id: with-and-from
    suffix: [உடன், இலிருந்து]
    sandhi: *vowel
    after: '...'
    host: any
    word_has: [WITH, ABL]
  - id: postpositions
    suffix: [ஒட்டி, அடுத்து, அன்று, இருந்து, இடையே, இன்றி]
    sandhi: *vowel
    host_has: [NOUN, PROPN, PRON, GER]
  - {id: when, doc: 'வந்தபோது is "when it came".', suffix: [போது, படி, வரை, பிறகு], host_has: REL}
  - {id: so-that, doc: 'வருமாறு is "so as to come".', suffix: ஆறு, sandhi: *vowel, host_has: REL}

  - id: perfect
    doc: உள் and இரு after the verbal participle.
    suffix: [
      உள்ளது, உள்ளன, உள்ளார், உள்ளனர், உள்ளார்கள், உள்ளான், உள்ளாள், உள்ளேன், உள்ளோம், உள்ளீர்கள்,
      உள்ள, உள்ளத், உள்ளதால், உள்ளதை, உள்ளதைய், உள்ளதற்கு, உள்ளதற்க்,
      இருக்கிறது, இருக்கின்றன, இருக்கிறார், இருக்கிறார்கள், இருக்கின்றனர், இருக்கிறான், இருக்கிறாள்,
      இருக்கிறேன், இருக்கிறோம், இருக்கிறாய், இருக்கிறீர்கள், இருக்கிற, இருக்கின்ற,
      இருந்தது, இருந்தன, இருந்தார், இருந்தார்கள், இருந்தனர், இருந்தான், இருந்தாள், இருந்தேன், இருந்தோம்,
      இருந்த, இருந்தத், இருந்தால், இருக்கும், இருப்பார், இருப்பது, இருப்பத், இருப்பதால், இருப்பதை, இருக்க]
    sandhi: *vowel
    after: '(?:்[தடற]|ிய|ோய)்'
    host: any
    word_has: PRF
  - id: about-to
    doc: உள் after the infinitive.
    suffix: [உள்ளது, உள்ளன, உள்ளார், உள்ளனர், உள்ளோம், உள்ள, உள்ளத்]
    sandhi: *vowel
    host_has: INF
  - {id: negative, suffix: இல்லை, sandhi: *vowel, after: '..[வத]்', host: any}
  - id: passive
    doc: படு after the infinitive. Its past relative participle stays whole (செய்யப்பட்ட).
    suffix: [
      பட்டது, பட்டன, பட்டார், பட்டனர், பட்டார்கள், பட்டான், பட்டாள், பட்டேன், பட்டோம், பட்டு, பட்ட், பட்டத்,
      பட்டால், பட்டதால், பட்டதை, படுகிறது, படுகின்றன, படுகிறார், படுகிறார்கள், படுகின்றனர், படுகிற,
      ப்படும், படுவார், படுவார்கள், படுவது, ப்பட, படாது]
    host_has: INF
    word_has: PASS
  - id: modals
    suffix: [வேண்டும், வேண்டாம், முடியும், முடியாது, கூடும், கூடாது, தக்கது, மாட்டேன், மாட்டார், மாட்டார்கள்]
    host_has: INF
  - id: light-verbs
    doc: விடு, கொள் and வரு after the verbal participle.
    suffix: [
      விட்டது, விட்டன, விட்டார், விட்டனர், விட்டார்கள், விட்டான், விட்டாள், விட்டேன், விட்டோம், விட்டு,
      விட்டத், விடும், கொண்டது, கொண்டன, கொண்டார், கொண்டனர், கொண்டார்கள், கொண்டான், கொண்டாள், கொண்டேன்,
      கொண்டு, கொண்ட், கொள்ள, கொள்ளும், வருகிறது, வருகின்றன, வருகிறார், வருகின்றனர்]
    host_has: CVB

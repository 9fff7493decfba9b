# Postpositions. Many are frozen forms of nouns and verbs, and the context tells them apart.
words:
  - paradigm: invariable
    tag: ADP+PP-------
    feats: &post {AdpType: Post}
    open: true
    lemmas:
      # After the bare noun or its oblique
      - உடன் ஓடு இடம் இலிருந்து மீது மூலம் வரை படி அன்று தோறும் முதல் உட்பட உள்பட தவிர அற்ற இன்றி
      # After the dative
      - உள் உள்ளே இடையே அருகே எதிரே எதிரில் அப்பால் மேல் கீழ் ஏற்ப எதிரான பதிலாக
      # After the accusative
      - பற்றி பற்றிய நோக்கி விட
  - doc: With no noun before them these are adverbs.
    paradigm: invariable
    tag: [ADP+PP-------, ADV+AA-------]
    class: relational
    open: true
    lemmas: முன் முன்பு முன்னர் முன்னால் பின் பின்பு பின்னர் பின்னால் பிறகு மேலே கீழே வெளியே எதிராக

  # ---- Under the lemma of their noun or verb ----
  - {lemmas: குறி, tag: ADP+PP-------, feats: *post, forms: ['குறித்து > edge', குறித்த]}
  - {lemmas: போல், tag: ADP+PP-------, feats: *post, forms: [போல், 'போல > edge', போன்ற, போன்று]}
  - {lemmas: இரு, tag: ADP+PP-------, feats: *post, forms: 'இருந்து > edge'}
  - {lemmas: இல், tag: ADP+PP-------, feats: *post, forms: [இல்லாமல், இல்லாத]}
  - {lemmas: தொடர், tag: [ADP+PP-------, ADV+AA-------], class: relational, forms: தொடர்ந்து}
  - {lemmas: ஒட்டு, tag: ADP+PP-------, feats: *post, forms: ஒட்டி}
  - {lemmas: சார்பு, tag: ADP+PP-------, feats: *post, forms: [சார்பில், சார்பாக]}
  - {lemmas: மத்தி, tag: ADP+PP-------, feats: *post, forms: மத்தியில்}
  - {lemmas: வழி, tag: ADP+PP-------, feats: *post, forms: 'வழியாக > edge'}
  - {lemmas: மூலம், tag: ADP+PP-------, feats: *post, forms: 'மூலமாக > edge'}

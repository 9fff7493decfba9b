# English adverbs. Other adverbs in -ly are known by their suffix.
words:
  # Those that stand between an auxiliary and its verb
  - tag: ADV+RB
    class: mid-position
    open: true
    lemmas: >
      actually almost already also always apparently barely certainly clearly completely constantly
      currently definitely easily even eventually ever finally frequently fully generally hardly
      immediately just largely merely nearly never normally now obviously occasionally often only
      previously probably quickly rarely really recently scarcely seldom simply sometimes soon still
      strongly surely then totally truly usually

  # Degree
  - tag: ADV+RB
    class: degree
    open: true
    lemmas: >
      absolutely altogether enough entirely equally especially extremely fairly highly incredibly
      much pretty quite rather relatively slightly so somewhat too utterly very

  # Time
  - tag: ADV+RB
    open: true
    lemmas: >
      afterward afterwards again ago anymore anytime beforehand forever formerly lately later
      meanwhile nowadays overnight shortly someday sometime suddenly yet

  # Place
  - tag: ADV+RB
    open: true
    lemmas: >
      aboard abroad ahead anywhere apart ashore aside away back backward backwards downstairs
      downtown elsewhere everywhere forth forward here indoors nearby nowhere outdoors overhead
      overseas sideways somewhere there together upstairs upward

  # Joining sentences
  - tag: ADV+RB
    open: true
    lemmas: >
      accordingly anyhow anyway besides consequently furthermore hence however indeed instead
      likewise maybe moreover nevertheless nonetheless otherwise perhaps regardless thereby
      therefore thus

  # Adverbs with the form of an adjective
  - tag: ADV+RB
    class: flat
    open: true
    lemmas: >
      alike alone aloud close deep early far fast hard high late long loud low right straight tight
      well wide

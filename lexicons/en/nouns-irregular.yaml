words:
  # Old plurals
  - {lemmas: man, paradigm: noun, without: PL, forms: men:PL, open: true}
  - {lemmas: woman, paradigm: noun, without: PL, forms: women:PL, open: true}
  - {lemmas: child, paradigm: noun, without: PL, forms: children:PL, open: true}
  - {lemmas: foot, paradigm: noun, without: PL, forms: feet:PL, open: true}
  - {lemmas: tooth, paradigm: noun, without: PL, forms: teeth:PL, open: true}
  - {lemmas: goose, paradigm: noun, without: PL, forms: geese:PL, open: true}
  - {lemmas: mouse, paradigm: noun, without: PL, forms: mice:PL, open: true}
  - {lemmas: louse, paradigm: noun, without: PL, forms: lice:PL, open: true}
  - {lemmas: ox, paradigm: noun, without: PL, forms: oxen:PL, open: true}
  - {lemmas: gentleman, paradigm: noun, without: PL, forms: gentlemen:PL, open: true}
  - {lemmas: chairman, paradigm: noun, without: PL, forms: chairmen:PL, open: true}
  - {lemmas: spokesman, paradigm: noun, without: PL, forms: spokesmen:PL, open: true}
  - {lemmas: policeman, paradigm: noun, without: PL, forms: policemen:PL, open: true}
  - {lemmas: fireman, paradigm: noun, without: PL, forms: firemen:PL, open: true}
  - {lemmas: fisherman, paradigm: noun, without: PL, forms: fishermen:PL, open: true}
  - {lemmas: businessman, paradigm: noun, without: PL, forms: businessmen:PL, open: true}
  - {lemmas: salesman, paradigm: noun, without: PL, forms: salesmen:PL, open: true}
  - {lemmas: gunman, paradigm: noun, without: PL, forms: gunmen:PL, open: true}

  # f becomes v
  - {lemmas: calf, paradigm: noun, without: PL, forms: calves:PL, open: true}
  - {lemmas: elf, paradigm: noun, without: PL, forms: elves:PL, open: true}
  - {lemmas: half, paradigm: noun, without: PL, forms: halves:PL, open: true}
  - {lemmas: hoof, paradigm: noun, without: PL, forms: hooves:PL, open: true}
  - {lemmas: knife, paradigm: noun, without: PL, forms: knives:PL, open: true}
  - {lemmas: leaf, paradigm: noun, without: PL, forms: leaves:PL, open: true}
  - {lemmas: life, paradigm: noun, without: PL, forms: lives:PL, open: true}
  - {lemmas: loaf, paradigm: noun, without: PL, forms: loaves:PL, open: true}
  - {lemmas: scarf, paradigm: noun, without: PL, forms: scarves:PL, open: true}
  - {lemmas: self, paradigm: noun, without: PL, forms: selves:PL, open: true}
  - {lemmas: shelf, paradigm: noun, without: PL, forms: shelves:PL, open: true}
  - {lemmas: thief, paradigm: noun, without: PL, forms: thieves:PL, open: true}
  - {lemmas: wife, paradigm: noun, without: PL, forms: wives:PL, open: true}
  - {lemmas: wolf, paradigm: noun, without: PL, forms: wolves:PL, open: true}

  # -es after o, and -s after a hard ch
  - {lemmas: echo, paradigm: noun, without: PL, forms: echoes:PL, open: true}
  - {lemmas: hero, paradigm: noun, without: PL, forms: heroes:PL, open: true}
  - {lemmas: mosquito, paradigm: noun, without: PL, forms: mosquitoes:PL, open: true}
  - {lemmas: potato, paradigm: noun, without: PL, forms: potatoes:PL, open: true}
  - {lemmas: tomato, paradigm: noun, without: PL, forms: tomatoes:PL, open: true}
  - {lemmas: tornado, paradigm: noun, without: PL, forms: tornadoes:PL, open: true}
  - {lemmas: volcano, paradigm: noun, without: PL, forms: volcanoes:PL, open: true}
  - {lemmas: stomach, paradigm: noun, without: PL, forms: stomachs:PL, open: true}
  - {lemmas: monarch, paradigm: noun, without: PL, forms: monarchs:PL, open: true}
  - {lemmas: quiz, paradigm: noun, without: PL, forms: quizzes:PL, open: true}

  # No change
  - {lemmas: aircraft, paradigm: noun, without: PL, forms: aircraft:PL, open: true}
  - {lemmas: deer, paradigm: noun, without: PL, forms: deer:PL, open: true}
  - {lemmas: fish, paradigm: noun, without: PL, forms: fish:PL, open: true}
  - {lemmas: offspring, paradigm: noun, without: PL, forms: offspring:PL, open: true}
  - {lemmas: salmon, paradigm: noun, without: PL, forms: salmon:PL, open: true}
  - {lemmas: series, paradigm: noun, without: PL, forms: series:PL, open: true}
  - {lemmas: sheep, paradigm: noun, without: PL, forms: sheep:PL, open: true}
  - {lemmas: species, paradigm: noun, without: PL, forms: species:PL, open: true}

  # Greek and Latin plurals
  - {lemmas: analysis, paradigm: noun, without: PL, forms: analyses:PL, open: true}
  - {lemmas: axis, paradigm: noun, without: PL, forms: axes:PL, open: true}
  - {lemmas: crisis, paradigm: noun, without: PL, forms: crises:PL, open: true}
  - {lemmas: diagnosis, paradigm: noun, without: PL, forms: diagnoses:PL, open: true}
  - {lemmas: hypothesis, paradigm: noun, without: PL, forms: hypotheses:PL, open: true}
  - {lemmas: oasis, paradigm: noun, without: PL, forms: oases:PL, open: true}
  - {lemmas: thesis, paradigm: noun, without: PL, forms: theses:PL, open: true}
  - {lemmas: criterion, paradigm: noun, without: PL, forms: criteria:PL, open: true}
  - {lemmas: phenomenon, paradigm: noun, without: PL, forms: phenomena:PL, open: true}
  - {lemmas: bacterium, paradigm: noun, without: PL, forms: bacteria:PL, open: true}
  - {lemmas: curriculum, paradigm: noun, without: PL, forms: curricula:PL, open: true}
  - {lemmas: alumnus, paradigm: noun, without: PL, forms: alumni:PL, open: true}
  - {lemmas: cactus, paradigm: noun, without: PL, forms: cacti:PL, open: true}
  - {lemmas: fungus, paradigm: noun, without: PL, forms: fungi:PL, open: true}
  - {lemmas: nucleus, paradigm: noun, without: PL, forms: nuclei:PL, open: true}
  - {lemmas: stimulus, paradigm: noun, without: PL, forms: stimuli:PL, open: true}
  - {lemmas: larva, paradigm: noun, without: PL, forms: larvae:PL, open: true}
  - {lemmas: vertebra, paradigm: noun, without: PL, forms: vertebrae:PL, open: true}
  - {lemmas: appendix, paradigm: noun, without: PL, forms: appendices:PL, open: true}
  - {lemmas: matrix, paradigm: noun, without: PL, forms: matrices:PL, open: true}

  # Always plural
  - {lemmas: people police cattle, tag: NOUN+NNS, feats: {Number: Plur}, open: true}
  - tag: NOUN+NNS
    feats: {Number: Ptan}
    open: true
    lemmas: belongings binoculars clothes earnings jeans outskirts pajamas pants pliers scissors sunglasses surroundings trousers tweezers

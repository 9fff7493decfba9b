# English nouns with regular plurals. A noun that is also a verb (walk, plan) is in verbs.yaml too.
words:
  # People
  - paradigm: noun
    class: person
    open: true
    lemmas: >
      accountant actor actress adult adviser agent ambassador analyst ancestor applicant architect
      artist assistant athlete attorney aunt author baby baker banker barber bishop boss boy
      boyfriend bride brother builder burglar butcher buyer candidate captain carpenter cashier
      champion chef chemist citizen civilian clerk client coach colleague commander companion
      competitor composer consultant consumer contractor cook cop cousin criminal critic customer
      dad dancer daughter dealer dentist deputy designer detective developer diplomat director
      doctor driver economist editor electrician emperor employee employer enemy engineer expert fan
      farmer father fool foreigner founder friend gardener girl girlfriend governor grandfather
      grandmother grandparent guard guest guide guy historian host hostage hunter husband idiot
      immigrant infant inspector instructor investor journalist judge kid king knight lady landlord
      lawyer leader lecturer librarian lover maid manager mayor mechanic member merchant minister
      mom monk mother musician neighbor neighbour nephew niece novelist nun nurse officer operator
      opponent owner painter parent participant partner passenger patient peasant person philosopher
      photographer physician pilot pirate player plumber poet politician president priest prince
      princess prisoner producer professor programmer pupil queen reader rebel receptionist refugee
      reporter researcher resident sailor scholar scientist secretary seller senator servant
      shepherd singer sister slave soldier son speaker specialist spouse spy stranger student
      supervisor supplier supporter surgeon survivor tailor teacher technician teenager tenant
      terrorist therapist tourist trader trainer traveler uncle user vendor veteran victim villager
      visitor volunteer voter waiter waitress widow winner witch witness worker writer

  # The body and health
  - paradigm: noun
    open: true
    lemmas: >
      ankle arm beard belly blood body bone brain breast breath cheek chest chin ear elbow eye
      eyebrow face finger fist flesh forehead hair hand head heart heel hip jaw kidney knee leg limb
      lip liver lung mouth muscle nail neck nerve nose organ palm rib shoulder skin skull spine
      sweat thigh throat thumb toe tongue vein waist wrist allergy bandage bruise cancer clinic
      cough cure diabetes diet disease dose drug fever flu headache health illness infection injury
      medication medicine pain pill pregnancy prescription scar surgery symptom therapy treatment
      tumor vaccine virus vitamin wound

  # Animals and plants
  - paradigm: noun
    open: true
    lemmas: >
      animal ant ape bat bear beast beaver bee beetle bird bug bull butterfly camel cat chick
      chicken cow crab creature crocodile crow dog dolphin donkey dragon duck eagle elephant fly fox
      frog giraffe goat hamster hawk hen horse insect kitten lamb lion lizard mammal monkey moth
      otter owl parrot penguin pet pig pigeon pony puppy rabbit rat reptile shark snail snake
      sparrow spider squirrel swan tiger toad turkey turtle wasp whale worm zebra beak claw feather
      fur horn nest paw tail wing blossom branch bud bush crop flower grass hay hedge herb moss oak
      petal pine plant root rose seed stem thorn tree trunk vine weed

  # Food and drink
  - paradigm: noun
    open: true
    lemmas: >
      apple bacon banana bean beef beer berry biscuit bread breakfast burger butter cabbage cake
      candy carrot cereal cheese cherry chocolate cocktail coffee cookie corn cream cucumber curry
      dessert dinner dish dough egg flavor flour food fruit garlic ginger grape ham honey ingredient
      jam juice lemon lettuce lunch meal meat melon menu milk mushroom mustard noodle nut oil olive
      onion orange pancake pasta pastry pea peach peanut pear pepper pie pizza plum pork pudding
      recipe rice salad salt sandwich sauce sausage seafood shrimp snack soda soup spice spinach
      steak strawberry sugar supper sushi taco tea toast vegetable vinegar wheat whiskey wine yogurt

  # Things in the house, clothes and tools
  - paradigm: noun
    open: true
    lemmas: >
      apron attic bag balcony barrel basement basket bath bathroom battery bed bedroom bell belt
      bench bicycle bike blade blanket blouse board boot bottle bowl box bracelet brick broom brush
      bucket bulb button cabinet cable cage camera candle cap carpet ceiling cellar chain chair
      chimney clock closet cloth coat comb computer container couch cup cupboard curtain cushion
      desk device door drawer dress engine envelope equipment fabric fence floor fork frame fridge
      furniture garage garden gate gift glass glove hall hammer handle hat helmet hook hose jacket
      jar jewel kettle key keyboard kitchen ladder lamp laptop lawn lid lock luggage machine mat
      mattress mirror monitor motor mug napkin necklace needle net oven package pan paper pen pencil
      phone photo piano picture pillow pin pipe plate pocket porch pot printer pump purse radio
      razor ribbon ring roof room rope rug sack screen screw sheet shirt shoe shovel shower sink
      skirt sleeve soap sock sofa spoon stair stool stove string suit suitcase sweater switch table
      tank tape telephone television tent thread tile toilet tool towel toy tray tube umbrella
      uniform vase wall wallet wheel window wire yard

  # Places and travel
  - paradigm: noun
    open: true
    lemmas: >
      airline airplane airport alley apartment area avenue bank bar barn bay beach boat border
      bridge building bus cab cabin cafe camp campus canal capital car castle cathedral cave
      cemetery church cinema city cliff coast college continent corner cottage country countryside
      county court creek cruise desert destination district embassy factory farm ferry field flight
      forest gallery gym harbor highway hill home hospital hotel house hut inn island jail journey
      jungle laboratory lake land lane library location mall map market meadow mill mosque motel
      mountain museum nation neighborhood ocean office palace park passport path plane pond pool
      port prison province pub railway region resort restaurant river road route salon school sea
      ship shop shore site stadium station store stream street studio suburb subway supermarket taxi
      temple territory theater theatre ticket tour tower town traffic trail train trip truck tunnel
      university valley van vehicle village voyage warehouse world zone zoo

  # Nature and materials
  - paradigm: noun
    open: true
    lemmas: >
      acid air ash atmosphere atom breeze carbon cell cement clay climate cloud coal copper cotton
      darkness dirt dust earth earthquake electricity energy environment fire flame flood fog frost
      fuel galaxy gas gasoline gold gravel heat hurricane ice iron leather light lightning liquid
      metal mist molecule moon mud nature oxygen planet plastic rain rainbow rock rubber sand shade
      shadow silk silver sky smoke snow soil star steam steel stone storm sun sunlight sunset
      sunshine temperature thunder tide universe water wave wax weather wind wood wool

  # Time
  - paradigm: noun
    class: time
    open: true
    lemmas: >
      afternoon age anniversary autumn birthday century date dawn day deadline decade dusk era
      evening fortnight holiday hour midnight minute moment month morning night noon period season
      second semester spring summer time today tomorrow tonight vacation week weekday weekend winter
      year yesterday

  # Measures
  - paradigm: noun
    class: measure
    open: true
    lemmas: >
      acre cent centimeter degree dollar dozen euro gallon gram inch kilogram kilometer liter meter
      metre mile ounce percent pint pound ton volt watt

  # Public life and business
  - paradigm: noun
    open: true
    lemmas: >
      account administration agency agreement alliance army asset attack auction authority award
      bargain battle benefit bid bill bomb bond bonus brand budget bullet business campaign career
      cash ceremony charge charity claim club coalition coin commerce commission committee community
      company competition conference conflict constitution contract corporation corruption cost
      council coupon credit crew crime crowd currency debt defense deficit democracy department
      deposit discount dividend duty economy election empire employment enterprise estate expense
      export facility fare fee finance firm fortune fraud freedom fund government grant gun income
      industry inflation institution insurance interest interview inventory investigation investment
      invoice job jury justice labor law lawsuit lease legislation liability license loan loss
      majority management meeting merger minority missile money mortgage murder navy negotiation
      organization parliament party payment peace penalty pension petition policy poll population
      poverty price prize product production profit project property proposal protest purchase rate
      receipt reform refund regime regulation rent republic revenue revolution reward rifle salary
      sale sector security service settlement share society staff stock strategy strike summit
      supply sword tariff tax team trade transaction treaty trial troop union verdict victory
      violence vote wage war warranty wealth weapon welfare

  # Words, arts and learning
  - paradigm: noun
    open: true
    lemmas: >
      address advertisement advice album announcement answer argument art article attachment ballet
      band baseball basketball biography blog book chapter chart chemistry class comedy comment
      complaint concert conversation copy course culture dance database debate definition
      description diagram dialogue diary dictionary discussion document draft drama drum edition
      education email essay exam example exhibition explanation fiction file film football game golf
      grade grammar guitar headline history hobby homework image information instruction invitation
      joke journal language lecture legend lesson letter link list literature magazine mail match
      mathematics melody memo message movie music myth name news newspaper note novel opera page
      painting paragraph password philosophy phrase poem poetry portrait poster prayer presentation
      question quote race record religion reply report request research review rhythm rumor scene
      science script sentence sign signature soccer software song speech sport statement statue
      story subject suggestion summary survey symbol tale technology tennis term test text theme
      theory title topic tradition translation tune verse version video violin voice website word

  # Mind and abstract things
  - paradigm: noun
    open: true
    lemmas: >
      ability absence access accident achievement act action activity addition advantage adventure
      affair aim ambition amount anger angle anxiety apology appearance appetite application
      appointment approach approval arrangement arrival aspect assistance assumption attempt
      attention attitude audience background balance basis beauty behavior belief birth bit block
      bottom boundary bunch burden capacity care case category cause center challenge chance change
      chaos character choice circle circumstance collection color colour combination comfort
      comparison concept concern conclusion condition confidence confusion connection conscience
      consequence contact content context contrast contribution control courage curiosity curve
      custom cycle damage danger death decision delay delight delivery demand departure depth design
      desire detail development difference difficulty dignity direction disaster discovery distance
      doubt dream edge effect efficiency effort element emergency emotion emphasis end enthusiasm
      entrance error event evidence exception excitement excuse exercise existence expectation
      experience experiment expression extent fact factor failure faith fame family fashion fate
      fault favor fear feature feeling figure focus force form foundation frequency friendship fun
      function future gap generation glory goal grace grief ground group growth guilt habit
      happiness harm height hole honesty honor hope horror humor hunger idea identity imagination
      impact importance impression improvement incident increase independence influence insight
      instance instinct intelligence intention issue item joy judgment kind knowledge lack laughter
      layer length level limit line load logic lot love luck manner marriage mass matter meaning
      measure memory mercy mess method mind miracle mission mistake mixture model mood motion motive
      movement mystery need noise notion number object obligation obstacle occasion offer operation
      opinion opportunity option order origin outcome pace pair part passion patience pattern
      performance permission personality perspective phase piece pile pity place plan pleasure point
      portion position possibility power practice preference presence pressure pride principle
      priority privacy privilege problem procedure process program progress promise proof proportion
      protection purpose quality quantity range ratio reaction reality reason recovery reference
      relation relationship relief reputation requirement resource respect response responsibility
      rest result risk role routine row rule safety sample satisfaction scale schedule scheme scope
      secret section selection sense sequence session set shame shape shock side sight signal
      silence situation size skill sleep smell smile solution sorrow sort soul sound source space
      speed spirit spot stage standard state status step strength stress structure struggle stuff
      style substance success support surface surprise suspicion sympathy system talent target task
      taste technique tendency tension thing thought threat tip tone touch track tragedy trend trick
      trouble trust truth turn type unit urge use value variety view virtue vision volume warmth way
      weakness wedding weight width wisdom wish wonder work worry youth

  # General vocabulary, A to Z
  - paradigm: noun
    open: true
    lemmas: >
      abbey abortion abundance academy accent acceptance accessory accommodation accuracy accusation
      acquaintance acquisition acronym activist adapter addict addiction adjective admission
      adolescent advocate affection affiliate aftermath agenda aggression agony agriculture aide
      aisle alarm alcohol algebra algorithm alien allegation allowance ally almond alphabet altar
      alternative altitude aluminum amateur ambience ambulance amendment amenity ammunition analogy
      anatomy anchor anecdote angel antenna anthem antibiotic antique apparatus appetizer applause
      appliance appraisal apprentice aquarium arcade arch architecture archive arena arithmetic
      armor aroma array arrow arsenal artery artillery assassin assault assembly assessment
      assignment asthma astronaut astronomy asylum atrocity attendance attendant attraction
      attribute audio audit auditor auto automobile availability aviation avocado axe bachelor
      backpack backup backyard badge bagel baggage bail bait bakery balloon ballot bamboo bandwidth
      banjo bankruptcy banner banquet barbecue barrier bartender basil basin batch battalion bead
      beam bedding beginner benchmark beverage bias bikini billboard bin biology blender blessing
      blizzard blockade blogger blueprint bodyguard boiler bomber booklet bookstore boom booth
      boulder boulevard bouquet boutique boycott bracket brake brandy brass breach breakdown
      breakthrough breeder brewery brigade broccoli brochure broker brokerage bronze broth browser
      brunch bubble buck buddy buffalo buffer buffet bulk bulletin bully bumper bun bundle bunker
      bunny bureau bureaucracy burial burrito cafeteria caffeine calcium calculator calendar caliber
      caller calorie cannon canoe canopy canvas canyon capability capitalism capsule caption caravan
      cardboard cargo carnival carriage carrier cart carton cartoon cartridge casino casualty
      catalog catalyst catastrophe caterpillar caution cavalry cavity ceasefire celebrity celery
      censorship census certificate champagne championship chancellor chapel characteristic charcoal
      charger charm charter checkout checkpoint chemo chess chestnut chief childhood chili chip
      choir cholesterol chord chore chorus cider cigar cigarette cinnamon circuit circus citizenship
      civilization clam clan clarity classmate classroom clause cleaner clearance cleric click
      climax closure clothing clown clue cluster clutch cockpit cocoa coconut code coffin coil
      coincidence collar collateral collector collision colonel colony column columnist combat
      comedian comet commentary commentator commissioner commitment commodity communism compartment
      compass compassion compensation competence complexity compliance compliment component
      composition compost compound compromise comrade concentration concession concrete condo cone
      confession confirmation congregation congress conquest consensus consent conservation console
      conspiracy constituent constraint construction consulate consumption contempt contest
      continuity contraction controller controversy convenience convention conversion conviction
      convoy coordinator copyright coral cord core cork corpse correspondent corridor costume
      counselor counter counterpart coup couple courier courtesy courtyard coverage coward cowboy
      cracker cradle craft cramp crane crate crater crayon creator credential credibility creditor
      crib cricket criticism crossroad crown crumb crusade crust crystal cub cube cue cuff cuisine
      culprit cult cupcake curb curfew cursor custody cylinder dairy daisy dam daycare daylight
      dealership dean debris debut decency deception deck decor decree dedication deed defect
      defendant deficiency deity delegate delegation deli delusion demo demon demonstration den
      denial density deployment depot depression descendant descent desktop despair destiny
      destruction detainee detention detergent detour devil devotion dew dialect diameter diamond
      diaper dictator dictatorship diesel dilemma dime dimension diner dinosaur diploma diplomacy
      directive directory disability disadvantage discharge disciple discipline disclosure
      discomfort discourse discretion discrimination disgrace disguise dishwasher disk disorder
      disposal disruption dissent distortion distress distributor ditch diver diversity division
      dock doctrine documentary dogma doll domain dome donation donor donut doorway dorm dosage dot
      downturn drainage driveway drone drought dryer duct dude dumpling dune dungeon duo duration
      dwarf dye dynasty earring eclipse ecology ecosystem ecstasy editorial eel ego elder electron
      elegance elevator elite embargo ember emblem embryo emission empathy encounter encyclopedia
      endeavor endorsement endurance enforcement engagement engineering enquiry entertainment entity
      entree entrepreneur entry enzyme epidemic episode equality equation equator equity erosion
      errand eruption escort essence establishment eternity ethic etiquette evacuation evolution
      examination excerpt excess excursion execution executive exemption exhaust exhibit exile
      expansion expedition expenditure expertise explorer explosion exposure extension exterior
      extinction extract extremist facade faction faculty fairy falcon famine fantasy farewell
      fascism fatigue faucet fax feast feat federation feedback feeder fellow fellowship felony fern
      fertilizer festival fetus feud fiancee fiber fig fighter filling fin fingerprint fireplace
      firework fitness fixture flag flake flashlight flaw flea fleet flexibility flock fluid flute
      flyer foam foe foil folder folk follower folly font footage footprint footstep formation
      formula fort fortress forum fossil fountain fraction fracture fragment fragrance framework
      franchise freak freeway freezer freight freshman friction fringe frontier frustration fuse
      fusion fuss gadget gambler gang gangster garbage garment gateway gathering gauge gear gel gem
      gender gene generator generosity genius genocide genre geography geology geometry germ gesture
      ghetto ghost giant gig glacier glamour gland glimpse glitch globe gloom god goddess goodness
      gorilla gospel gossip gourmet gown grain granite graph graphic grasshopper grave gravity gravy
      grease greed greenhouse greeting grenade grid grievance grocery groom grove guardian guerrilla
      guidance guideline guild gulf gum gunfire gust gut gutter habitat hacker hail haircut hallway
      halt hamburger handbag handbook handful handler hangover harassment hardship hardware hare
      harmony harness harp haste hatch hatred haven hazard haze heading headphone headquarters
      healthcare heap hearing hearth heater heaven heir helicopter hell hemisphere herd heritage
      hermit heroin hierarchy highlight hinge hive hoax hockey holder homeland homeowner homicide
      honeymoon hood hoop horizon hormone hospitality hostel hostility hound household housekeeper
      housing hub hull humanity humidity humility hurdle hybrid hydrogen hygiene hymn hype hypocrisy
      hysteria icon ideology idiom idol ignorance illusion imitation immigration immunity
      implication impulse incentive incidence inclusion inconvenience index indication indicator
      inequality infantry infrastructure inhabitant inheritance initiative injection injustice ink
      inmate innocence innovation input inquiry insider insomnia inspection inspiration installation
      installment institute instrument insulin insurgency insurgent intake integrity intellect
      intensity intent interaction interface interior intern internet internship interpretation
      interpreter intersection interval intervention intestine intimacy introduction intruder
      intuition invasion invention inventor irony irrigation isolation itinerary ivory ivy jazz
      jealousy jeep jelly jerk jet jewelry jihad joint journalism jug junction junk jurisdiction
      juror kangaroo karma kayak kennel kernel ketchup keyword killer kindergarten kindness kingdom
      kiosk kit kite knob knot knuckle lab lace lad lagoon lair landfill landing landmark landscape
      lantern lap lapse laser latitude laundry lava lawmaker layout league leadership leaflet leash
      ledge ledger leftover legacy legislature leisure lemonade lender lens lentil leopard liaison
      liar liberty lifestyle lifetime lighthouse likelihood lily lime limo linen liner lipstick
      liquor listener listing literacy litigation litter livestock lobby lobster locker lodge loft
      log logo loneliness loop lord loser lotion lottery lounge loyalty lumber lump lust luxury
      lyric machinery madness magic magician magnet magnitude mailbox mainland mainstream
      maintenance maker makeup malaria malice mandate mango mania manifesto mankind manor mansion
      manual manufacturer manuscript maple marathon marble mare margin marijuana marker marketplace
      marsh martyr mascot mask massacre massage mast master masterpiece mate material math maturity
      mayonnaise maze mechanism medal mediator meditation melancholy membership membrane memoir
      memorandum memorial menace mentality mentor merchandise merit mesh messenger metaphor meteor
      methodology metro microphone microscope microwave midst migraine migrant migration mileage
      milestone militant militia millennium millionaire mine miner mineral ministry mint mischief
      misery misfortune missionary mob mode modem modification module moisture mold mole momentum
      monarchy monastery monopoly monsoon monster monument moose mop morale morality mortality
      mortar mosaic motivation motorcycle motto mound moustache muffin mule municipality mural muse
      mutation mythology nanny nap narrative narrator nationality nausea necessity negligence
      network newcomer newsletter nickel nickname nightclub nightmare nitrogen nomination nominee
      nonsense norm nostril notebook notification noun novelty novice nuance nuisance nursery
      nutrient nutrition oar oat oath obedience obesity objection objective observation observer
      obsession occupation occurrence octopus odor offender offense ointment omelet omen omission
      onset opener oppression optimism oracle orbit orchard orchestra orchid ordeal ordinance ore
      organism organizer orientation ornament orphan ostrich outage outbreak outburst outfit outlaw
      outlet outlook output outrage outreach outset outsider overdose oversight overtime overview
      ownership oyster ozone packet pact pad pageant palate palette pamphlet panda pandemic panel
      panorama pantry paperwork parachute parade paradigm paradise paradox parameter paranoia
      parasite parcel pardon parish parking parlor parody parole parsley participation particle
      partnership passage pastime pastor pasture patch patent pathway patio patriot patron pavement
      pavilion payroll peacock peak pearl pebble pedal pedestrian peninsula penny percentage
      perception perch perfection performer perfume peril perimeter persecution persistence
      personnel pest pesticide petrol petroleum phantom pharmacy photograph photography physics
      pickle pickup picnic pier pilgrim pillar pineapple pioneer pipeline pistol pit pitch pitcher
      pixel placement plague plaintiff plank planner plantation plaque plasma plaster plateau
      platform platter playground playwright plaza plea plenty plight plot plow plumbing pneumonia
      pod podium poison poker pole pollen pollution popcorn pope poppy popularity porcelain porridge
      portal porter portfolio postage postcard posture pottery pouch poultry powder practitioner
      prairie prank precaution precedent precision predator predecessor prediction preface prejudice
      premier premiere premise premium preparation presidency prestige prevention preview prey
      probability probation probe processor procession procurement productivity profession profile
      projection promotion pronoun prop propaganda prophecy prophet proposition prose prosecution
      prosecutor prospect prosperity protein protester protocol prototype proverb provider provision
      proximity proxy psychiatrist psychologist psychology publication publicity publisher puddle
      pulse pumpkin pun punishment puppet pursuit pyramid python qualification quarry quarter quest
      questionnaire queue quilt quota quotation rabbi racism rack racket radar radiation radiator
      radius raft rag rage raid rail railroad rainfall raisin rake rally ramp ranch ranger ransom
      rape rash raspberry rating ration rationale raven ravine ray reactor realm rear rebate
      rebellion receiver reception recession recipient recognition recommendation reconstruction
      recorder recreation rectangle reed reef reel referee referendum referral reflection reflex
      refrigerator refuge refusal regiment registration regulator rehearsal reign reimbursement rein
      rejection relic remainder remedy reminder remnant remorse removal rental repetition
      replacement replica representation representative reproduction resemblance resentment
      reservation reservoir residence residue resignation resistance resolution restraint
      restriction restroom retailer retention retirement reunion revelation revenge reviewer
      revision revival revolt rhetoric rhyme riddle rider ridge rig rim riot ripple rite ritual
      rival rivalry robber robbery robe robin robot rocket rod rodent roller romance rookie roommate
      rooster roster rotation royalty rubbish rubble ruler rum runner runway rust saddle sadness
      safari saint sake saliva sanction sanctuary sandal sanity sarcasm satellite satire saucer
      savior scalp scam scandal scanner scenario scenery scent scholarship scooter scout scrap
      screenplay scripture scroll scrutiny sculptor sculpture seam seat seaweed secrecy sect sedan
      sediment segment seizure seminar senate sender sensation sensitivity sensor sentiment
      separation sequel sergeant sermon serpent server setback setting settler setup sewage sewer
      sex shack shaft shampoo shareholder shed shell shelter sheriff shield shipment shopper
      shortage shortcut shot shotgun showroom shrine shrub shuttle sibling sickness sidewalk siege
      significance silhouette similarity simplicity simulation sin siren skeleton sketch skyline
      skyscraper slab slang slaughter slavery sled slipper slogan slope slot slug slum smoker
      smoothie sneaker sniper socialism socket sodium solidarity solitude soundtrack souvenir
      sovereignty spa spacecraft spam span spark spear specialty specification specimen spectacle
      spectator spectrum speculation sperm sphere spike spiral splinter sponge spotlight spreadsheet
      squad squadron square squash squid stability staircase stake stall stance staple starch
      starter startup statistic stature statute stereo stereotype stew steward sticker stigma stitch
      stocking storage strand strap straw streak stripe stroke stump stunt stylist submarine
      submission subscriber subscription subsidiary subsidy successor suffix suicide suite sulfur
      sum sunrise superintendent superstition supervision supplement surcharge surge surplus
      surveillance survival suspension swamp swarm sweetheart swimmer syllable symphony synagogue
      syndrome syntax syringe syrup tab tablespoon tablet taboo tactic tag takeover tan tangle
      tanker tapestry tar tattoo tavern taxpayer teammate teaspoon telescope teller temper
      temperament template temptation tenure terminal termination terminology terrace terrain terror
      terrorism testament testimony textbook textile texture theft theology theorem thermometer
      thicket thirst threshold thrill throne thug tick tier timber timeline timetable tin tissue
      tobacco toddler token tolerance toll tomb toothbrush torch torment torque torrent tortilla
      tortoise torture tourism tournament toxin tract tractor trademark trailer training trait
      traitor tram transcript transit transition translator transmission transplant transport
      transportation trash trauma treason treasure treasurer treasury trek trench triangle tribe
      tribunal tribute trilogy trio triumph trolley trophy trout truce trumpet trustee tsunami tub
      tuition tulip tuna turbine turf turmoil turnout turnover tutor tutorial twig twilight twin
      typo tyranny tyrant ulcer uncertainty underwear unemployment unity uprising uranium urgency
      urine usage utensil utility vacancy vacuum validity valve vampire vanilla vanity vapor
      variable variant variation vault veal vector vegetarian vegetation veil velocity velvet
      vengeance venom vent venture venue verb verge vessel vest vet veterinarian veto vibe vibration
      vicinity viewer viewpoint villa villain vineyard vinyl violation visa visibility vocabulary
      vodka volleyball voltage vomit voucher vowel vulture waffle wagon waiver walnut wand ward
      warden wardrobe warfare warning warrant warrior washer waterfall watermelon weaver web webcam
      wedge weightlifter wharf wheelchair whim whisker wholesaler wig wilderness wildlife willow
      windmill windshield winery withdrawal wizard womb woodland workforce workout workplace
      workshop worship wrath wreath wreckage wrench wrestler wrinkle yacht yarn yeast yoga yolk
      youngster zeal zinc zipper zombie

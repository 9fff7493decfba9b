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

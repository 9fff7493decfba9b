# English adjectives. Those compared irregularly are in comparison.yaml.
words:
  # Compared with -er and -est
  - paradigm: adjective-er
    open: true
    lemmas: >
      angry big bitter black bland bleak blind blue blunt bold brave brief bright brisk broad brown
      bumpy busy calm cheap chilly classy clean clear clever close cloudy clumsy coarse cold cool
      cosy cozy crazy creamy creepy crisp crispy crude cruel crunchy curly cute damp dark deadly
      dear deep dense dim dirty dizzy dry dull dumb dusty early easy empty faint fair fancy fast fat
      few fierce filthy fine firm fit flat fluffy foggy fond fresh friendly full funny fuzzy gentle
      gloomy grand gray greasy great greedy green grey grim gross grumpy guilty hairy handy happy
      hard harsh healthy heavy high holy hot huge humble hungry icy juicy keen kind lame large late
      lazy lean light lively lonely long loose loud lousy lovely low lucky mad mean messy mighty
      mild moist muddy narrow nasty naughty near neat new nice noble noisy odd old pale pink plain
      plump polite poor pretty pricey proud pure quick quiet rainy rare raw red rich ripe risky
      rough round rude rusty sad safe salty scarce scary shabby shady shaky shallow sharp shiny
      short shy sick silly simple skinny sleepy slim sloppy slow small smart smelly smooth sneaky
      soft sore sorry sour speedy spicy stale steady steep sticky stiff strange strict strong sturdy
      subtle sunny sure sweet swift tall tame tasty thick thin thirsty tidy tight tiny tough tricky
      true ugly vague vast warm weak wealthy weird wet white wide wild windy wise worthy yellow
      young yummy

  # Worth and manner
  - paradigm: adjective
    open: true
    lemmas: >
      absurd acceptable accurate adequate adorable affordable amazing appropriate attractive
      authentic awesome awful awkward beautiful bizarre boring brilliant brutal charming comfortable
      complex complicated convenient correct costly critical crucial dangerous decent delicate
      delicious delightful desirable difficult disappointing disgusting dramatic dreadful effective
      efficient elegant enjoyable enormous essential evil excellent exceptional excessive exciting
      exotic expensive extraordinary extreme fabulous fake false familiar famous fantastic
      fascinating fatal favorite favourite flexible fragile fundamental genuine gigantic glorious
      gorgeous graceful handsome harmful harmless helpful horrible ideal immense important
      impossible impressive inadequate inappropriate incorrect incredible inexpensive inferior
      intense interesting irrelevant logical magnificent marvelous massive mediocre memorable
      miserable moderate modest mysterious necessary normal obvious ordinary outrageous outstanding
      painful pathetic peaceful peculiar perfect pleasant popular powerful practical precious
      precise profitable proper realistic reasonable relevant reliable remarkable ridiculous
      romantic satisfactory sensible serious severe significant silent solid spacious special
      spectacular splendid stable stunning stupid substantial successful sufficient suitable superb
      superior surprising terrible terrific toxic tragic tremendous trivial typical unacceptable
      uncomfortable unfair unique unnecessary unpleasant unusual urgent useful useless valid
      valuable violent vital vivid wonderful worthless worthwhile wrong

  # Character and feeling
  - paradigm: adjective
    open: true
    lemmas: >
      able active afraid aggressive alert alive ambitious anxious arrogant ashamed asleep attentive
      awake aware capable careful careless cautious cheerful competent confident conscious courteous
      creative curious dead deaf desperate dishonest drunk eager elderly emotional energetic
      enthusiastic excited faithful foolish fortunate furious generous glad grateful helpless honest
      hopeful hostile ignorant ill impatient incompetent independent innocent insane intelligent
      interested jealous knowledgeable loyal mature naive naked nervous optimistic passionate
      patient pleased pregnant professional ready reluctant responsible selfish sensitive sincere
      skeptical sober stubborn suspicious sympathetic talented thankful thorough thoughtful timid
      tired unable unaware unhappy unwilling upset vulnerable weary wicked willing worried

  # Time, place, amount and relation
  - paradigm: adjective
    open: true
    lemmas: >
      absent absolute abstract actual additional adjacent ancient annual apparent automatic
      available average basic central certain common compatible complete comprehensive considerable
      consistent constant contemporary continuous current daily definite dependent different direct
      distant distinct diverse double due eastern entire equal equivalent eternal eventual evident
      exact exclusive explicit extensive external extra final foreign formal former free frequent
      future general gradual identical immediate inevitable informal initial inner instant internal
      last latter likely little local main major many maximum minimal minor mobile modern monthly
      much multiple mutual native nearby negative neutral next northern numerous occasional open
      opposite optional original other outdoor outer overall own parallel partial particular past
      permanent positive possible potential present previous primary prime principal prior private
      probable prompt public random rapid real recent regular relative remote right rural same
      secondary secret secure senior separate several similar single sole southern spare specific
      standard straight subsequent such sudden temporary top total ultimate uncertain universal
      unknown unlikely upcoming upper urban usual vacant various vertical virtual visible weekly
      western whole widespread

  # Fields of life and learning
  - paradigm: adjective
    open: true
    lemmas: >
      academic administrative agricultural artistic biological chemical civic civil classic
      classical clinical commercial conservative constitutional conventional corporate criminal
      cultural democratic dental digital diplomatic domestic economic educational electric
      electrical electronic environmental ethical ethnic federal female financial genetic global
      golden historic historical human illegal industrial intellectual international judicial legal
      liberal literary magnetic male marine mathematical mechanical medical medieval mental military
      moral musical national natural naval nuclear official organic personal physical political
      presidential psychological purple racial radical regional religious residential royal sacred
      scientific secular sexual social solar spiritual statistical strategic structural technical
      theoretical traditional tribal tropical verbal visual wooden

  # Nations and faiths
  - paradigm: adjective
    class: nation
    open: true
    lemmas: >
      Afghan African American Arab Arabic Asian Australian Austrian Belgian Brazilian British
      Buddhist Canadian Catholic Chinese Christian Cuban Czech Danish Dutch Egyptian English
      European Finnish French German Greek Hindu Hispanic Hungarian Indian Indonesian Iranian Iraqi
      Irish Islamic Israeli Italian Japanese Jewish Korean Kurdish Latin Lebanese Mexican Muslim
      Nigerian Norwegian Pakistani Palestinian Persian Polish Portuguese Protestant Roman Russian
      Saudi Scottish Soviet Spanish Swedish Swiss Syrian Thai Turkish Ukrainian Vietnamese Welsh

  # General vocabulary, A to Z
  - paradigm: adjective
    open: true
    lemmas: >
      abnormal abrupt abundant abusive accessible accidental accountable acoustic acute adamant
      addictive adept adjustable admirable adult advanced adventurous adverse aerial aesthetic
      affectionate affirmative affluent agile agreeable airborne akin alarming alcoholic alien
      allergic aloof alternate alternative amateur ambiguous amiable ample amusing analytical
      animated annoying anonymous antique apathetic appalling applicable appreciative apprehensive
      approachable approximate apt aquatic arbitrary archaic architectural ardent arid aromatic
      artificial assertive assorted astonishing astute athletic atmospheric atomic atrocious audible
      austere authoritarian autonomous auxiliary avid backward baggy bald balanced bankrupt barbaric
      bare barren bearable behavioral beige beloved beneficial benevolent benign biased biblical
      bilateral bilingual binary blank blatant blissful blond blonde bloody blurry bogus boisterous
      bossy bouncy breathtaking brittle bulky buoyant bureaucratic burly callous candid cardiac
      carefree casual catastrophic celestial cerebral ceremonial chaotic characteristic charismatic
      charitable cheesy chewy chic chief childish chronic chubby chunky circular civilian civilized
      coastal cognitive coherent collaborative collective colloquial colonial colorful colossal
      comic comical communal communist compact comparable comparative compassionate compelling
      competitive complacent complementary compliant complimentary compulsive compulsory conceptual
      concise conclusive concrete condescending conditional confidential congressional conscientious
      consecutive conspicuous constructive contagious contemptuous content contentious continental
      continual contractual contradictory contrary controversial cooperative cordial corny corrupt
      cosmetic cosmic countless courageous covert cowardly cramped cranky crappy credible crooked
      crowded crusty cryptic cuddly culinary cumbersome cumulative cunning customary cynical dainty
      daring daunting dazzling deceased deceitful deceptive decisive decorative dedicated defective
      defenseless defensive defiant deficient definitive deliberate delinquent delusional deluxe
      demographic dependable deplorable depressed depressing derogatory descriptive desolate
      despicable destructive detailed detrimental devastating developmental devious devoid devout
      diabetic diagnostic diagonal dietary diligent dingy dire disabled disastrous discreet discrete
      disgraceful disgruntled dismal dismissive disorganized disposable disrespectful disruptive
      dissatisfied distinctive distraught disturbing divine docile dodgy dominant dormant doubtful
      drab drastic dreary drowsy dual dubious durable dynamic dysfunctional earnest earthly
      easygoing eccentric eclectic ecological economical ecstatic edible editorial eerie effortless
      elaborate elastic electoral elementary eligible elite eloquent elusive embarrassing eminent
      emphatic empirical endless enigmatic entertaining envious epic equitable erect erotic erratic
      erroneous esoteric everlasting everyday evolutionary executive exemplary exempt exhausted
      exhaustive existential exorbitant experienced experimental expert explosive expressive
      exquisite extinct extravagant exuberant facial factual fanatical fashionable fateful faulty
      favorable fearful fearless feasible feeble feline feminine feral ferocious fertile fervent
      festive feverish fictional fictitious fiery finite fiscal fishy flagrant flaky flamboyant
      flammable flashy flavorful flawless fleeting flimsy floral fluent fluorescent forceful
      foremost forensic forgetful formidable forthcoming foul fragrant frail frank frantic
      fraudulent freelance frigid frivolous front frosty frugal fruitful frustrating functional
      funky futile gallant gaudy gay generic geographic geographical geological geometric ghastly
      giant giddy gifted glamorous glossy goofy gothic gracious graphic gratuitous grave grisly
      gritty grotesque gruesome gullible habitual halfway handmade haphazard harmonious hasty
      hateful haughty hazardous hazy heartfelt heartless hearty heavenly hectic hefty heinous herbal
      hereditary heroic hesitant hideous hilarious hilly hoarse holistic hollow homeless homely
      homemade homesick homosexual honorable hopeless horizontal horrendous horrid horrific
      hospitable hourly humane humanitarian humid humorous hybrid hydraulic hygienic hypocritical
      hypothetical hysterical iconic idealistic ideological idiotic idle idyllic illegitimate
      illicit illiterate illogical imaginary imaginative immaculate immature imminent immoral
      immortal immune impartial impeccable imperative imperfect imperial impersonal implausible
      implicit impolite impoverished impractical improbable improper impulsive inaccessible
      inaccurate inactive inaugural incapable incessant incidental inclusive incoherent incoming
      incompatible incomplete inconsiderate inconsistent inconvenient incremental indecent
      indefinite indicative indifferent indigenous indignant indirect indispensable individual
      indoor industrious inedible ineffective inefficient inept inert inexperienced infamous
      infectious infinite inflammatory influential informative ingenious inherent inhumane inland
      innate innovative innumerable inquisitive insecure insensitive insightful insignificant
      insistent inspirational instinctive institutional instrumental insufficient intact integral
      intensive intentional interactive interim interior intermediate intermittent interstate
      intimate intolerable intolerant intricate intriguing intrinsic introductory intrusive
      intuitive invalid invaluable invasive inventive investigative invincible invisible involuntary
      irate ironic irrational irregular irresistible irresponsible irreversible irritable isolated
      itchy jagged jittery joint jolly jovial joyful joyous jubilant junior juvenile kinetic kosher
      laborious lackluster lanky latent lateral lavish lawful lawless lax leafy leaky legendary
      legible legislative legitimate leisurely lengthy lenient lethal lethargic liable lifeless
      lifelong lightweight likable limited linear linguistic liquid literal literate livid lofty
      logistical lone longtime lovable lucid lucrative ludicrous lukewarm lumpy lunar luscious lush
      luxurious lyrical macho magical mainstream majestic makeshift malicious malignant manageable
      managerial mandatory manic manipulative manly manual marginal marital maritime martial
      masculine maternal meager meaningful meaningless measurable meaty meek melancholy mellow
      melodic merciful merciless mere merry metallic metaphorical methodical meticulous metric
      metropolitan microscopic middle militant mindful mindless miniature minimum miraculous
      mischievous misguided misleading misty molecular momentary momentous monetary monotonous
      monstrous monumental moody morbid mortal motionless mountainous mournful multinational mundane
      municipal murderous murky muscular mushy musty mute mystical mythical nameless nationwide
      nauseous nautical needless needy negligent negligible negotiable net neural neurotic newborn
      nightly nimble nocturnal nominal nonexistent nonprofit nostalgic nosy notable noteworthy
      noticeable notorious nude numb numerical nutritional nutritious nutty obedient obese objective
      obligatory oblivious obnoxious obscene obscure observant obsessive obsolete obstinate
      offensive offline offshore oily ominous ongoing online opaque operational oppressive optical
      optimal oral orderly organizational oriental ornamental ornate orthodox outdated outgoing
      outspoken outward oval overdue overpriced overrated overt overweight overwhelming painless
      palpable paranoid parental parliamentary partisan passive pastoral paternal patriotic
      pediatric penal pending pensive perceptive perennial perilous periodic peripheral permissible
      perpetual persistent personable persuasive pertinent pervasive perverse pessimistic petite
      petty pharmaceutical phenomenal philosophical phony photographic picky picturesque pious
      pitiful pivotal placid planetary plausible playful plentiful plural plush poetic poignant
      pointless poisonous polar pompous porous portable posh postal potent powerless pragmatic
      precarious predatory predictable predominant preferable prehistoric preliminary premature
      preposterous prestigious pretentious prevalent preventive priceless prickly primitive pristine
      privileged proactive problematic procedural productive proficient profound progressive
      prolific prominent promising promotional prone prophetic proportional proprietary prospective
      prosperous protective provincial provisional provocative prudent psychiatric psychic psychotic
      puffy punctual pungent punitive pushy quaint qualitative quantitative quarterly queer
      questionable quirky racist radiant radioactive ragged rampant rancid rational ravenous
      reactive readable rear rebellious receptive reciprocal reckless recognizable recreational
      rectangular reddish redundant reflective refreshing regal regrettable regulatory relentless
      renewable renowned repetitive representative repressive reproductive repulsive reputable
      resentful residual resilient resistant resolute resourceful respectable respectful respective
      respiratory responsive restless restrictive retail reusable revolutionary rhetorical rhythmic
      righteous rightful rigid rigorous robotic robust rocky rosy rotten routine rowdy rudimentary
      rugged runny rustic ruthless sandy sane sanitary sarcastic sassy satirical savage savory savvy
      scandalous scant scenic scholarly scrumptious seamless seasonal secluded secretive sectarian
      sedentary seductive seismic selective selfless semantic senile sensational senseless sensory
      sensual sentimental serene serial sexy shameful shameless sheer shocking shoddy shrewd shrill
      sickly silky simplistic simultaneous sinful singular sinister sizable sketchy skilled skillful
      slack sleazy sleek slender slick slight slimy slippery sluggish sly smoky smug snobby snowy
      snug sociable socialist soggy solemn solitary soluble somber soothing sophisticated sordid
      sovereign sparse spatial speculative speechless spherical spiteful spontaneous spooky sporadic
      sporty spotless spurious stagnant stark static stationary statutory staunch steadfast stealthy
      steamy stellar sterile stern stingy stinky stoic stormy stout straightforward strenuous
      stressful striking stringent stuffy stylish subconscious subjective sublime submissive
      subordinate substandard substantive suburban subversive succinct succulent sugary suicidal
      sullen sumptuous super superficial superfluous supernatural superstitious supple supplementary
      supportive supreme surgical surreal susceptible sustainable sweaty symbolic symmetrical
      synonymous synthetic systematic systemic tacit tacky tactful tactical tangible tart tasteful
      tasteless taut taxable tearful technological tedious teenage temperate temporal tempting
      tenacious tender tense tentative tenuous tepid terminal terrestrial territorial terse
      theatrical thematic theological therapeutic thermal thorny thoughtless thrifty thrilling tidal
      timeless timely tireless tiresome tolerable tolerant topical torrential totalitarian touristy
      tranquil transient transitional transparent traumatic treacherous trendy triangular triple
      triumphant troublesome trustworthy truthful tubular turbulent tyrannical ubiquitous unanimous
      unarmed unattractive unauthorized unavailable unavoidable unbearable unbeatable unbelievable
      unbiased uncanny unchanged unclear uncommon unconditional unconscious unconstitutional
      uncontrollable unconventional undecided undeniable underground underlying underwater
      undesirable undue uneasy unemployed unequal unethical uneven unexpected unfamiliar unfavorable
      unfinished unfit unforeseen unforgettable unfortunate unfounded unfriendly ungrateful
      unhealthy unhelpful unilateral unimportant unintended unjust unkind unlawful unlimited unlucky
      unmarried unnatural unnoticed unofficial unpaid unpopular unprecedented unpredictable
      unprepared unprofessional unreal unrealistic unreasonable unrelated unreliable unresolved
      unruly unsafe unsatisfactory unseen unstable unsuccessful unsuitable unsure untidy untouched
      untrue unused unwanted unwelcome unwell unwise unworthy upbeat upright upscale uptight usable
      utmost utter vain valiant variable varied vegan vegetarian vengeful venomous versatile
      veterinary viable vibrant vicious victorious vigilant vigorous vile vindictive vintage viral
      virtuous vocal vocational void volatile volcanic voluntary voracious vulgar wacky wary
      wasteful watchful waterproof watery wavy wayward weightless welcome whimsical wholesale
      wholesome wireless wishful wistful witty wobbly woeful wondrous woolly worldly worldwide
      worrisome wretched wry yearly youthful zealous

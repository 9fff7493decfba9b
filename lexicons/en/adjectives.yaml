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

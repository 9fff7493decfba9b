# Regular English verbs. The others are in verbs-irregular.yaml.
words:
  # The last consonant doubles.
  - paradigm: verb-double
    open: true
    lemmas: >
      acquit admit allot commit compel concur confer control defer deter dispel emit equip excel
      expel format handicap incur infer kidnap occur omit outwit patrol permit prefer program propel
      rebel recur refer regret remit submit transfer transmit unplug unwrap

  # It doubles in British spelling only.
  - paradigm: verb-double
    open: true
    lemmas: >
      cancel channel counsel dial fuel label level marvel model quarrel signal total travel

  # Moving
  - paradigm: verb
    open: true
    lemmas: >
      accelerate advance approach arrive ascend bounce bow camp charge chase circle climb collapse
      commute crash crawl cross crouch cruise cycle dance dash depart descend dodge drift drop
      emerge enter escape evacuate exit explore float flow follow glide hike hop hover hurry jog
      jump land lean limp linger march migrate move navigate paddle park pass pause plunge proceed
      race reach remain retreat return roam roll row rush sail scatter settle shift shiver skate ski
      skip slip sneak soar stagger stay steer step stop stray stroll stumble surf sway tour travel
      tremble trip tumble turn vanish visit wade wait walk wander wave

  # Handling and making
  - paradigm: verb
    open: true
    lemmas: >
      add adjust apply arrange assemble attach bake bang bank blend block boil bolt book brew brush
      bump bury button carry carve chew chop clean clear clip close coat collect comb combine
      connect construct cook copy cover crack create crush curl cure damage decorate delete deliver
      demolish design destroy dip display dissolve divide download drag drain dress drill drown dry
      dump dust empty erase fasten fetch file fill filter fix flip flush fold force form frame fry
      gather glue grab grasp grill grip hammer handle harvest haul heat hook hug insert install iron
      join kick kill kiss knit knock label launch lick lift link load lock lower manufacture mark
      measure melt mend mix mount nail open operate pack paint paste pat peel pick pile pin pinch
      place plant plug poke polish pop post pour prepare press print produce pull pump punch push
      raise recycle release remove repair replace restore rinse rip roast rub ruin scan scoop scrape
      scratch screw scrub seal seize separate serve shape shave shove sip slam slap slice smash snap
      soak sort spray sprinkle squeeze stab stack stain stamp stir store stretch strip stuff suck
      swallow switch tap tie tip toss touch tow trap trim tuck twist type unload unlock upload wash
      water weigh whip wipe wrap wreck

  # Speaking
  - paradigm: verb
    open: true
    lemmas: >
      accuse acknowledge address advertise advise agree allege announce answer apologize appeal
      argue ask assert assure beg blame bless boast call challenge chat cheer cite claim command
      comment communicate complain condemn confess confirm congratulate consult contact convince
      criticize cry curse debate declare define demand deny describe disagree disclose discuss
      dispute email emphasize encourage exclaim excuse explain express forward greet hint imply
      indicate inform inquire insist instruct insult interrupt interview introduce invite joke list
      mention mumble murmur mutter name negotiate note notify object offer order persuade phone
      plead pledge praise pray preach predict promise pronounce propose protest publish question
      quote recite recommend refuse reject remark remind repeat reply report request respond reveal
      scold scream shout sign specify state stress suggest summarize talk tease testify thank
      threaten translate urge vow warn welcome whisper yell

  # Mind and senses
  - paradigm: verb
    open: true
    lemmas: >
      accept admire adore amaze amuse analyze annoy anticipate appreciate approve assess assume
      astonish attract believe bore bother calculate calm care check comfort compare concentrate
      conclude confuse consider count crave dare decide delight desire despise detect determine
      disappoint discover dislike distinguish distract disturb doubt dread embarrass enjoy entertain
      envy estimate evaluate examine excite expect experience fancy fascinate fear figure focus
      frighten frown frustrate gaze glance grieve grin guess hate hesitate hope identify ignore
      imagine impress inspect inspire intend interpret investigate irritate judge laugh like listen
      look love memorize mind miss mourn need neglect nod notice observe offend overlook panic peer
      perceive plan please ponder pretend puzzle realise realize recall reckon recognise recognize
      reflect regard relax rely remember resent respect review satisfy scare search sense shock
      shrug sigh smile sniff solve stare startle study suffer suppose surprise suspect taste terrify
      tolerate trust value verify view want watch wish wonder worry yearn

  # Work and dealings
  - paradigm: verb
    open: true
    lemmas: >
      abandon abolish absorb abuse accommodate accompany accomplish achieve acquire act adapt adopt
      afford aid aim allocate allow appoint arrest assign assist associate attack attempt attend
      authorize avoid award ban behave betray bomb boost borrow bribe cancel capture celebrate cheat
      collaborate compensate compete complete comply conduct conquer consume contribute convict
      cooperate coordinate cope correct date dedicate defeat defend delay deploy deposit deserve
      devote direct dismiss distribute divorce dominate donate draft earn edit educate elect
      eliminate employ enable enforce engage enroll ensure establish exchange exclude execute
      exercise exploit export expose face fail finance fire fund gain govern graduate grant
      guarantee guard guide harm help hire honor host hunt implement import impose inherit injure
      interfere invade invent invest involve issue justify lease maintain manage market marry
      monitor motivate murder obey obtain occupy oppose organise organize owe own participate
      perform play possess practice present preserve prevent process prohibit promote prosecute
      protect provide punish purchase pursue qualify rank rate receive record recruit refund
      register regulate rehearse renew rent represent rescue research reserve resign resist resolve
      restrict retain retire reward risk rob rule sacrifice save schedule score secure select share
      ship shop sponsor struggle substitute succeed sue supervise supply support surrender suspend
      tackle target tax test track trade train treat try use violate volunteer vote waste work

  # States and changes
  - paradigm: verb
    open: true
    lemmas: >
      accumulate affect alter amount appear bark belong benefit blink bloom blush breathe cause
      cease change consist constitute contain continue convert cool correspond cough decay decline
      decrease demonstrate depend derive develop die differ diminish disappear double drip ease end
      endure enhance equal erupt evolve exceed exist expand expire explode extend fade faint feature
      finish flash flood flourish function generate glow happen heal howl illustrate improve include
      increase influence itch lack last leak limit live locate match matter merge modify multiply
      originate outline overwhelm persist point pollute prevail rain range react recover reduce
      relate relieve require resemble rest result resume reverse revise roar rot seem shatter smoke
      sneeze snore snow sound sparkle start starve stem strengthen suit surround survive sustain
      sweat tend thrive transform trigger undermine unite update upgrade vary warm weaken whistle
      widen wither worsen yawn yield

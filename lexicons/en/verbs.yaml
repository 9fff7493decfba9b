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

  # General vocabulary, A to Z
  - paradigm: verb
    open: true
    lemmas: >
      abate abbreviate abduct abide abort abound abstain accent access acclaim accrue ache activate
      adhere adjourn administer adorn advocate affirm afflict age aggravate agitate air alarm alert
      alienate align alleviate allude alternate amass ambush amend amplify anchor anger animate
      annex apologise appall appease applaud appraise apprehend arbitrate arch archive arm arouse
      articulate ascertain aspire assassinate assault assimilate atone attain attest attribute
      auction audit augment author automate avenge average avert await awaken babble back backfire
      badger baffle bag bail bait balance bandage banish baptize bargain barge bash bask bathe
      batter battle beam beckon beep befriend belittle bellow bestow beware bewilder bicker bill
      blackmail blast blaze bleach blind blog bloat blossom blunder blur blurt board bolster bombard
      bond boo boom boot border botch bottle box boycott brace brag braid brainstorm brake branch
      brand brandish breach bridge brief brighten broaden broil brood browse bruise bubble buckle
      budge budget bug bulge bully bundle burden burp burrow bust bustle butcher buzz bypass
      calibrate campaign cap capitalize captivate caress cash catalog categorize cater caution
      censor center certify chain chair champion chant characterize charm chart charter cherish
      chill chime chip chirp choke chuck chuckle churn circulate circumvent clamp clap clarify clash
      clasp classify claw cleanse clench click clinch clog clone clothe cloud clump cluster clutch
      clutter coach coax code coerce coexist coil coin coincide collide colonize color combat
      commemorate commence commend commission compile complement complicate compliment compose
      compound comprehend compress comprise compromise compute conceal concede conceive concern
      concoct condense condition condone confide configure confine confiscate conflict conform
      confound confront congregate conjure consent conserve console consolidate conspire constrain
      construe contaminate contemplate contend contest contract contradict contrast contrive convene
      converge converse convey corner correlate corrode corrupt counter court cradle craft cram
      cramp crank credit cringe cripple critique crop crowd crown crumble crumple crunch cuddle
      culminate cultivate curb curtail curve cushion customize dabble dampen dangle darken dart
      dazzle deafen debug debut deceive decipher decode decompose decree deduce deduct deem deepen
      default defect deflate deflect defrost defuse defy degenerate degrade delegate deliberate
      delude delve demean denote denounce dent depict deplete deplore deport depose depreciate
      depress deprive derail desert designate detach detail detain deteriorate detest detonate
      devastate deviate devise devour diagnose dictate differentiate diffuse digest dilute dine
      disable disapprove disarm disband discard discern discharge discipline disconnect discontinue
      discount discourage discredit discriminate disguise disgust dismantle dismay disobey dispatch
      dispense disperse displace dispose disprove disqualify disregard disrupt dissect disseminate
      dissent dissipate dissuade distill distort distress ditch diverge diversify divert divulge
      dock document doom dot downgrade downplay doze drape drench dribble drizzle drool droop dub
      duck duplicate dwindle dye eavesdrop echo eclipse edge eject elaborate elapse elevate elicit
      elude emanate embark embed embellish embody embrace emigrate empower emulate enact enchant
      encircle enclose encode encompass encounter encroach endanger endeavor endorse endow energize
      engrave engulf enlarge enlighten enlist enquire enrage enrich enslave ensue entail entice
      entitle entrust envision equate eradicate erect erode err escalate escort etch evade evaporate
      evict evoke exacerbate exaggerate exasperate excavate exemplify exempt exert exhale exhaust
      exhibit exile expedite experiment exterminate extinguish extort extract eye fabricate
      facilitate factor fake falsify falter familiarize fan farm fashion fathom favor fax feast
      feign fence fend ferment ferry fertilize fester fiddle fidget field film finalize fine fish
      flag flank flap flare flatten flatter flaunt flavor flex flick flicker flinch flirt flock flop
      flounder fluctuate flutter foam foil forage forfeit forge formulate fortify foster found
      fracture fragment freak freshen fret frolic fulfill fumble fume furnish further fuse fuss gag
      gallop galvanize gamble gape garner garnish gasp gauge gear generalize gesture giggle glare
      glaze gleam glean glimpse glisten glitter gloat glorify gnaw gobble google gossip grace grade
      grapple grate gratify graze grease groan groom grope ground group growl grumble grunt gulp
      gush hack haggle hail halt halve hamper hand harass harbor harden harness hasten hatch haunt
      head heap heave heckle hedge heed heighten herd hibernate highlight hijack hinder hinge hiss
      hitch hoard hoist holler hone honk house huddle hum humiliate hunch hurl hush hustle hydrate
      hypothesize ignite illuminate imitate immerse immigrate impact impair impart impeach impede
      implant implicate implore imprison improvise incite incline incorporate incubate index indict
      induce indulge infect infest infiltrate inflame inflate inflict infringe infuriate infuse
      ingest inhabit inhale inhibit initiate inject innovate inscribe instigate instill institute
      insulate insure integrate intensify interact intercept interrogate intersect intervene
      intimidate intrigue intrude inundate invalidate invert invigorate invoice invoke irrigate
      isolate jab jail jam jeer jeopardize jerk jolt jostle jot juggle jumble kid kindle knead labor
      lace lag lament languish lap lapse lash latch lavish layer lecture legalize legislate lengthen
      lessen leverage levy liberate license lighten liken line liquidate litter loathe lobby lodge
      log loiter loom loop loosen loot lounge lubricate lug lull lump lunge lurch lure lurk magnify
      mail maim mandate maneuver mangle manifest manipulate map mar marginalize marinate mash mask
      massacre massage master mate materialize mature maul maximize meander meddle mediate meditate
      menace mesmerize mess mimic mince mine mingle minimize mirror misplace mistreat misuse
      mitigate moan mobilize mock moderate modernize moisten mold molest mop mortgage muddle muffle
      mug mull munch muse muster mutate mutilate nag nap narrate narrow near nest nestle net network
      neutralize nibble nip nominate normalize nourish nudge nullify numb number nurse nurture
      oblige obliterate obscure obsess obstruct officiate ooze opt optimize oppress orbit
      orchestrate ordain orient oust outlaw outlive outnumber outperform outrage outsource outweigh
      overcharge overcook overestimate overflow overhaul overheat overlap overload overpower
      overreact overrule overshadow overturn pace pacify package pad page pain pair pamper pan pant
      parade paralyze paraphrase pardon part partner party patch patent patronize pave peak peck
      pedal peddle peek peep peg penalize penetrate pepper perch perfect perish permeate perpetrate
      perpetuate persecute persevere personalize pertain pester pet petition phase photograph phrase
      picket pickle picture piece pierce pilot pinpoint pioneer pipe pitch pity pivot plague plaster
      plot plow pluck plummet plunder poach pocket poison police poll pool populate portray pose
      position postpone pounce pound pout power practise precede preclude predate preheat prescribe
      preside pressure presume preview prey price prick prioritize prize probe proclaim
      procrastinate procure prod profess profit progress project proliferate prolong prompt prop
      propagate prosper protrude provoke prowl prune pry publicize puff puncture purge purify purr
      quantify quell quench query queue quiver radiate rage raid rake rally ram ramble ransack rant
      rape ratify ration rationalize rattle ravage rave reactivate reaffirm reap reappear rear
      rearrange reason reassure reboot rebound rebuke recede recharge reciprocate reclaim recline
      recoil recollect reconcile reconsider reconstruct recount recoup recreate rectify recuperate
      redeem redefine redesign redirect reel reference refill refinance refine reform refrain
      refresh refrigerate refute regain regenerate rehabilitate reign reimburse reinforce reinstall
      reinstate reiterate rejoice rejoin rekindle relapse relay relegate relent relinquish relish
      relive reload relocate remedy reminisce remodel rename render renounce renovate reopen
      reorganize repeal repent replay replenish replicate repress reprimand reproduce reschedule
      rescind reside resonate resort restart restrain restructure resurrect retaliate retort retrace
      retract retrieve reunite reuse revamp revere revert revisit revive revoke revolt revolve rhyme
      ridicule rig riot ripen ripple rival rock root rotate round rouse route rumble rummage rupture
      rust rustle sabotage sack sadden saddle safeguard sag salute salvage sample sanction sand
      saturate savor scale scam scar scent scoff scorch scorn scour scout scowl scramble scrap
      screech screen scribble scroll scrutinize sculpt scurry season seat secrete seduce seep seethe
      segregate sentence sever shade shadow shame sharpen shelter shelve shield shimmer shorten
      shoulder shovel showcase shower shred shriek shrivel shudder shuffle shun shuttle sicken side
      sift signify silence simmer simplify simulate sin situate size sizzle sketch skew skid skim
      skin skirt slack slander slant slash slaughter slit slither slope slouch slow slump slur smack
      smear smirk smolder smooth smother smudge smuggle snack snag snarl snatch sneer snicker snip
      snoop snort snub snuggle sob socialize soften solicit solidify soothe span spank spare spark
      spawn specialize speculate spew spice spike spiral splash splurge spook sport spot spout
      sprain sprawl sprint sprout spur spurt sputter spy squander squash squat squeak squeal squint
      squirm squirt stabilize staff stage stake stalk stall stammer staple stash station steady
      steam stereotype sterilize stew stifle stiffen stimulate stipulate stitch stock stomp stoop
      storm stow straddle straighten strain strand strangle strap streak stream streamline stroke
      structure strut stun stutter style subdue subject submerge subscribe subside subsidize
      substantiate subtract subvert succumb suffice suffocate sulk sum summon supersede supplement
      suppress surface surge surpass survey swamp swap swarm sweeten swerve swindle swipe swirl
      swoop symbolize sympathize synchronize synthesize tabulate tack tag tailor taint tally tame
      tamper tan tangle tape taper tarnish tattoo taunt team temper tempt term terminate terrorize
      text thaw theorize thicken thin thrash thread thrill throb thump thunder thwart tick tickle
      tidy tighten tilt time tingle tinker tint tiptoe tire title toast toil tone top topple torch
      torment torture toughen tout tower toy trace trail trample transcend transcribe transition
      transpire transplant transport traumatize traverse treasure trek trend trespass trick trickle
      triple triumph trot trouble trudge trump tug tune tutor tweak tweet twinkle twirl twitch
      uncover underestimate underline underscore undress unearth unfold unify unleash unpack unravel
      untie unveil uproot usher utilize utter vacate vaccinate vacuum validate vandalize vaporize
      veer vent venture veto vex vibrate victimize vindicate visualize voice void vomit vouch waddle
      wag wage wager wail waive waken wall wallow wane ward warp warrant waver wax wean weather wed
      wedge weed weld wet wheel wheeze whimper whine whirl whisk whiten wield wiggle wilt wince wink
      wire witness wobble woo word worship wound wrangle wreak wrench wrestle wriggle wrinkle writhe
      yank yelp zap zip zone zoom

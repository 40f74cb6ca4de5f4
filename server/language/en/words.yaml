abbreviations: >-
  mil=mother in law, realy=really, tbh=honestly, prob=probably, couldve=could have, u=you, ur=your,
  r=are, y=why, pls=please, plz=please, thx=thanks, ty=thanks, bc=because, cuz=because, coz=because,
  abt=about, ppl=people, yr=year, yrs=years, dr=doctor, doc=doctor, docs=doctors, appt=appointment,
  appts=appointments, wat=what, wot=what, wht=what, hw=how, whats=what is, hows=how is,
  wheres=where is, whos=who is, dx=diagnosis, tx=treatment, b4=before, rn=right now, tmrw=tomorrow,
  idk=i dont know, vit=vitamin, vs=versus, dd=daughter, ds=son, cnat=cant, cantsee=cant see,
  cannt=cant, canot=cannot, eyez=eyes, vison=vision, vission=vision, visoin=vision, blury=blurry,
  myslef=myself, kil=kill, def=definitely, prolly=probably, sis=sister, info=information, n=and
stopWords: >-
  a an the and or but so if of to in on at by for from with as into about is are was were be been
  being am do does did done have has had having i im ive id me my mine we weve us our ours you your
  he hes she shes him his her hers it its they theyre them their this that thats these those there
  theres can could would should shall may might must will just really actually even very quite
  please thanks thank hi hello hey ok okay well also too then than any some such not no dont doesnt
  didnt isnt arent cant wont yes oh um like get gets got getting kind sort thing things stuff lol
  sorry exactly basically s t
everydayWords: >-
  what why how when where who which whether because while since until after before during again
  already still yet ever never always often sometimes usually generally typically mostly now today
  yesterday tomorrow recently soon ago last next week month year yo old day time morning first
  second one two three both each every all other another more most less much many few lot bit little
  big small child kid son daughter boy girl baby husband hubby wife mum mom dad mother father parent
  family friend people person someone somebody anyone anybody everyone nobody patient grandma granny
  doctor nurse consultant say said says tell told ask asked mention mentioned explain know knew
  think thought wonder wondering understand read saw seen look looking find found want need try use
  make made take took give gave go goes going went gone come came keep keeps put let seem happen
  mean means meaning call called talk work help start book booked question answer information info
  word term plain simple simply english idea ideas way reason point part type example detail news
  online internet google article paper letter report website good bad better best right wrong true
  real normal usual typical common possible likely sure new different same whole main general
  specific actual exact official okay fine hard easy long far something anything nothing everything
  else only enough up down out off over back around away here home through between without within
  maybe probably apparently roughly approximately condition disease disorder diagnosis diagnosed
  illness problem issue trouble case kcnv2 retinopathy eye see vision affect cause related linked
  connected associated due expect notice worried worry confused curious form number percent
  percentage proportion share available exist currently current total known list option tip advice
  recommend suggest struggle size decent proper properly end ahead meant differently once couple
  supposed happening somehow rather wish love like hate hope guess bother stupid silly dumb quick
  quickly brief briefly short describe grandson granddaughter nephew niece ill honestly truly anyway
  though although might several various especially against towards among than under show set turn
  leave bring run feel feels matter deal involve involved require regarding according standard
  figure rate scary googled forum facebook post others ones ten five six four load loads nowadays
  days times meantime arrive talks present scale feature considered consider thinking wanted saying
  reckon basically given able sent remember technical hardest behind tiny loves coincidence
  suspected grandchild twins elderly partner eldest youngest wee kindly someone's myself ourselves
  fully purely normally mild level tend
synonyms:
  vision: sight, eyesight, visual, seeing ability, peepers
  colour: color, colors
  colourblind: colorblind*, colourblind*, colour/color blind*
  nyctalopia: >-
    night blind*, nightblind*, see/seeing/vision ~ dark/night/dusk/twilight, night vision,
    trouble/problem*/struggl*/difficult* ~ dusk/dark/night, nyctalopic, scotopic vision,
    dark adaptation, bump*/trip*/stumbl*/clums* ~~ dark/dusk/night/dim, cant/cannot see ~ dim
  child: children, kid, kids, kiddo*, pupil, youngster*, little one/ones, lad, lass
  erg: electroretino*, ergs, fferg, retinogram*
  genetherapy: gene/genetic therapy/therapies/treatment
  mutation: >-
    variant, variants, mutations, gene change*/fault*, faulty gene, faulty genes,
    spelling mistake*/error*, typo, typos, misprint*, genetic change*/fault*/error*/glitch*, glitch*
  inherit: >-
    hereditary, inheritance, passed down, heritable, handed down, run/runs in ~ family/families
  worse: >-
    worsen*, deteriorat*, declin*, progress, progresses, progressive, progressing, progression,
    degenerat*, downhill, go/goes/going south, gets/get bad, fade, fades
  nystagmus: >-
    eye/eyes ~ wobbl*/jiggl*/shak*/danc*/jerk*/wiggl*/dart*/flick*/twitch*/jump*,
    wobbl*/jiggl*/shak*/danc*/jerk*/wiggl* eye/eyes, eye/eyes ~ back and forth,
    eye/eyes ~ side to side, eye/eyes ~ trembl*/quiver*/vibrat*/oscillat*/bounc*, wobble,
    flicker*/trembl*/quiver*/darting/moving eye/eyes
  photophobia: >-
    light sensitiv*, sensitiv* ~ light/sun*, photosensitiv*, photophobic,
    hate*/avoid*/stand/tolerate ~ light*/sun*,
    screw*/squint*/shut*/clos*/cover* ~~ outside/outdoors/sun*/light/daylight,
    light*/sun*/glare/brightness ~ bother*/hurt*/dazzl*/blind*/painful, photoaversion,
    light aversion/intoleran*, day blind*, hemeralopia,
    hid*/bur*/cover* ~ face ~ sun*/light*/outside,
    cant/cannot bear/handle/cope ~ light*/sun*/bright*
  sun: sunlight, sunshine, sunny, daylight, glare, brightness
  sunglasses: sun glasses, sunnies, shades
  glasses: specs, spectacles, eyeglasses
  myopia: short/near sighted*, shortsighted*, nearsighted*, myopic
  strabismus: >-
    cross/crossed eyed/eyes, crosseyed, eye/eyes turn*/drift*/wander*/cross*, a squint, lazy eye,
    turned/wonky/wandering/drifting/squinty eye/eyes
  medicine: medication*, drug, drugs, meds, pill, pills
  cure: curable, incurable, cured, be fixed, fix it/this
  chance: odds, probability, likelihood, risk, risks
  sibling: brother*, sister*, siblings, sis, bro
  pregnancy: pregnant, expecting, pregnancies
  researcher: scientist*, researching
  mouse: mice
  painful: hurt*, pain*, painless, uncomfortable
  specialist: expert, experts
  doctor: ophthalmologist*, optometrist*, optician*, eye doctor*
  centre: center, centers
  counsellor: counsel*
  discover: discovery, first described/identified/reported/found
  howmany: how many
  howoften: how often/frequently/regularly
  lifespan: >-
    life expectancy/span, live ~ long/normal, long ~ live, shorten* ~ life,
    life limiting/threatening/shortening, terminal, fatal, die young/early/younger, deadly,
    longevity, old age
  join: sign up, enrol*, take part, participat*
  usa: america*, united states, the us
  uk: britain, england, united kingdom
  lost: lose, loses, losing, loss
  study: studied, studies
  middle: centre/center of
  deaf: hearing, deafness
  told: heard, hear
  mother: mum, mums, mom, moms, mummy, mommy, mam
  father: dad, dads, daddy
  carrier: carry/carries/carrying ~ gene/mutation/copy
  rare: uncommon, rarity, rarest
  world: worldwide, globally, planet, earth
  teacher: tutor, senco, headteacher, teachers
  condition: illness, disorder, ailment
  fault: blame*, blaming, guilt*
  baby: infant*, newborn*, bub
  vaccine: jab, jabs, vaccinat*, immunis*, immuniz*
  specific: distinctive, unique, special about, telltale, hallmark, signature
  start: begin, begins, began, kick in, set in
  talk: chat, speak
  birth: delivery, labour, childbirth, forceps
  intelligence: intellect*, cognitive, cognition, iq, clever, smart
  aid: device*, gadget*, gizmo*, equipment, kit
  stable: >-
    steady, plateau*, level* off, stay* ~ same, stabilis*, stabiliz*, stationary, static,
    non progressive, nonprogressive, unchanged
  restore: bring/give/get ~ back, regain*, recover*
  tunnel: tunnel vision
  stage: phase, step
  kidney: renal
  follow: track, tracking
  sex: gender, genders, sexes
  contagious: catchy, infectious, transmissible, communicable
  cutoff: cut off, cutoffs
  summary: sum up, summaris*, summariz*, summing up
  goal: aim, aims, objective, achieve, accomplish
  relative: relatives, relations, extended family, kin
personalWords: my our mine
kinWords: son daughter husband wife grandson granddaughter

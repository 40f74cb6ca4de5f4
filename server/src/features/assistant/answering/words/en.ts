import type { WordLists } from './vocabulary';

export const WORDS_EN: WordLists = {
  abbreviations: `mil=mother in law, realy=really, tbh=honestly, prob=probably, couldve=could have,
    u=you, ur=your, r=are, y=why, pls=please, plz=please, thx=thanks, ty=thanks, bc=because,
    cuz=because, coz=because, abt=about, ppl=people, yr=year, yrs=years, dr=doctor, doc=doctor,
    docs=doctors, appt=appointment, appts=appointments, wat=what, wot=what, wht=what, hw=how,
    whats=what is, hows=how is, wheres=where is, whos=who is, dx=diagnosis, tx=treatment,
    b4=before, rn=right now, tmrw=tomorrow, idk=i dont know, vit=vitamin, vs=versus, dd=daughter,
    ds=son, cnat=cant, cantsee=cant see, cannt=cant, canot=cannot, eyez=eyes, vison=vision,
    vission=vision, visoin=vision, blury=blurry, myslef=myself, kil=kill, def=definitely,
    prolly=probably, sis=sister, info=information, n=and`,
  stopWords: `a an the and or but so if of to in on at by for from with as into about is are was
    were be been being am do does did done have has had having i im ive id me my mine we weve us
    our ours you your he hes she shes him his her hers it its they theyre them their this that
    thats these those there theres can could would should shall may might must will just really
    actually even very quite please thanks thank hi hello hey ok okay well also too then than any
    some such not no dont doesnt didnt isnt arent cant wont yes oh um like get gets got getting
    kind sort thing things stuff lol sorry exactly basically s t`,
  everydayWords: `what why how when where who which whether because while since until after before
    during again already still yet ever never always often sometimes usually generally typically
    mostly now today yesterday tomorrow recently soon ago last next week month year yo old day time
    morning first second one two three both each every all other another more most less much many
    few lot bit little big small child kid son daughter boy girl baby husband hubby wife mum mom
    dad mother father parent family friend people person someone somebody anyone anybody everyone
    nobody patient grandma granny doctor nurse consultant say said says tell told ask asked mention
    mentioned explain know knew think thought wonder wondering understand read saw seen look
    looking find found want need try use make made take took give gave go goes going went gone come
    came keep keeps put let seem happen mean means meaning call called talk work help start book
    booked question answer information info word term plain simple simply english idea ideas way
    reason point part type example detail news online internet google article paper letter report
    website good bad better best right wrong true real normal usual typical common possible likely
    sure new different same whole main general specific actual exact official okay fine hard easy
    long far something anything nothing everything else only enough up down out off over back
    around away here home through between without within maybe probably apparently roughly
    approximately condition disease disorder diagnosis diagnosed illness problem issue trouble case
    kcnv2 retinopathy eye see vision affect cause related linked connected associated due expect
    notice worried worry confused curious form number percent percentage proportion share available
    exist currently current total known list option tip advice recommend suggest struggle size
    decent proper properly end ahead meant differently once couple supposed happening somehow
    rather wish love like hate hope guess bother stupid silly dumb quick quickly brief briefly
    short describe grandson granddaughter nephew niece ill honestly truly anyway though although
    might several various especially against towards among than under show set turn leave bring run
    feel feels matter deal involve involved require regarding according standard figure rate scary
    googled forum facebook post others ones ten five six four load loads nowadays days times
    meantime arrive talks present scale feature considered consider thinking wanted saying reckon
    basically given able sent remember technical hardest behind tiny loves coincidence suspected
    grandchild twins elderly partner eldest youngest wee kindly someone's myself ourselves fully
    purely normally mild level tend`,
  ambiguousWords: `sun light bright dark night evening colour red green blue yellow grey school
    teacher class classroom lesson nursery desk board homework book read print computer software
    app tablet phone screen tv virus mouse rat animal london germany moscow brazil russia europe uk
    usa hospital clinic centre test blood dna ancestry pregnancy birth sibling cousin marry food
    diet eat hat cap beach summer sport head heart brain hear life live die register list group
    charity community name number code world cone rod channel protein ring window catch spread
    stress wine vaccine teenager adult toddler old photo play hate cell hope`,
  chatter: `accept add admit afraid agree ahead allow almost alone along amazing angry annoying
    anymore anywhere appreciate approach argue assume attend avoid aware awful awkward background
    barely basic beat beautiful became believe belong beside beyond bloody boring bottom brilliant
    broad busy calm careful certain chat cheers choice claim clarify clear clever close clue
    colleague comment compare complete complicated concern constantly contain context continue
    convince correct crazy curiosity cute daily daytime dear decade decide deep definite depend
    describe desperate determine difficult direct discuss doubt dream dummy eager earlier easily
    effect either elsewhere entire equal essentially establish eventually everywhere evident excuse
    extra extremely fact factor fair familiar fancy fear felt final finish follow forever forget
    forgive forgot forward frankly frequent frighten front full funny further gather gentle
    genuinely glad grateful great gran grandad grandpa grow guy half handle happy heavy helpful
    hell heck hold honest horrible huge idiot imagine immediate important impossible include indeed
    indicate insist instead interest jargon kindly knowledge lady late later lately laugh lead
    learn least left literally local lovely luck mad mainly manage mate maths meet memory mess
    message mind minute mistake moment mummy daddy naive nearly necessary neighbour neither nervous
    nice nonsense nor nowhere obvious occur odd offer opinion ordinary original otherwise overall
    panic particular past perfect perhaps personally pester pick place plan play plenty poor
    practical prefer prepare presume pretty previous primarily promise provide purely put quiet
    rarely reach ready realise realize realistic reassure receive recognise refer relevant remain
    remind reply request respect rest return reveal ridiculous rough round rubbish rule rumour
    scare search seek send sense sentence serious shall shock silly similar sit situation slightly
    solid somewhat somewhere sound speak spend stand state stay stick story straight strange stuck
    suffer suppose surely surprise swear tend terrible terrify therefore thorough tired together
    totally tough travel tricky truth twice unable unclear unfortunately unless unsure upset useful
    utterly valid vague view wait walk warn watch weekend weird whatever whatsit whenever whereas
    whilst wide willing wise wonderful worth wow write wrote yeah yep young younger older oldest
    youngest eldest yourself myself himself herself themselves itself september sept january cos
    cause couple trip hood bit wee folks guys gonna wanna gotta kinda sorta dunno nope huh hmm omg
    btw fyi anyways anyhow plus though tho thru till til upon onto unto whose whom hers theirs once
    thrice enough whole heap bunch ton tons pile hour afternoon tonight monday tuesday wednesday
    thursday friday saturday sunday spring summer autumn winter christmas birthday visit house flat
    street town city village room kitchen bedroom park garden shop door floor stairs table chair
    hand arm foot feet face bed pub party phone email page book video picture photo list piece line
    end side top man woman gentleman boss auntie nan nana stepson stepdaughter boyfriend girlfriend
    fiance inlaws secondary primary college university job team crowd stranger plain blunt frank
    technical simple gist lowdown deal scoop upshot chap gp paediatrician pediatrician midwife
    visitor therapist chase grab drop pull push throw catch sat stood ran knock pop hit mix sort
    fit suit cope bear dread freak stress fret playground supermarket shops shopping mall beach
    pool church bus train outside outdoors indoors meeting tomorrow principal head toy toys lego
    blocks ball game games tv telly tablet hospital consultant north south east west countryside
    coast abroad opportunity scotland wales ireland canada australia headline sell spin babysitter
    nanny childminder coach neighbor inlaw grandparent relative morbid theory quote paragraph
    summary essay presentation leaflet blog forum thread podcast radio newspaper magazine reporter
    journalist student trainee resident registrar intern optom orthoptist clinician physician
    receptionist secretary ward corridor waiting queue lunch breakfast supper tea nap bath bedtime
    buggy pram stroller pushchair cot crib lap shoulder neck leg finger blanket pillow sock shirt
    coat jumper corner wall ceiling lamp bulb torch switch fridge cupboard shelf box bag cup plate
    spoon bottle pavement sidewalk road kerb curb path yard field hill snow rain cloud sky holiday
    vacation camp sleepover disco concert theatre museum zoo restaurant cafe office lecture seminar
    project assignment exam quiz argument row fight gossip myth lie joke apology hurry rush shame
    pity relief fluke accident mystery puzzle riddle maze minefield nightmare blow bombshell
    whirlwind ballpark nutshell essence basics aspect angle manner method algorithm extent degree
    amount range pattern tendency trend predilection preponderance consensus concept notion
    principle purpose sake reference citation source category setting circumstance scenario
    instance occasion period point matter topic subject item stuff chunk lump handful dozen
    majority minority remainder lot whereabouts abouts nowadays someday sometime anytime meanwhile
    afterwards beforehand altogether regardless nevertheless albeit versus via per etc eg ie aka
    approx asap imo ok gosh blimey goodness god jeez ugh argh sigh phew ta hun love israel china
    japan india france spain italy turkey poland mexico africa asia texas california york
    manchester`,
  verbShapes: `*ed, *ly, *ing, *ful, *ous, *est, *ible, *able`,
  onTopic: `kcnv2, retin*, eye*, vision, visual*, sight*, see, sees, gene, genes, genetic*, erg,
    oct, blind*, dystrophy, rods, carrier*, mutation*, variant*,
    this/the condition/disease/diagnosis/disorder, with/has/have/having it/this,
    is/does/can/will it/this, its this, with this/it, patients, these children/kids/people, trial*,
    they, he, she, our, with kcnv2, these kids, diagnos*, affected, condition, achromat*,
    nystagmus, photophobia, colour*/color* blind*/vision, glasses, specs, low vision, classroom,
    luxturna, typical, part of, glare, clinical trial*, cone dystrophy, work up, sunglasses, tint*,
    nyctalop*, macula*, fove*, photorecept*, acuity, cdsrr, rcd3b, supernormal, electroretin*,
    scotoma*, myopi*, strabism*, ophthalm*, ocular, fundus, autofluor*, faf, ellipsoid, prevalence,
    cohort*, phenotyp*, genotyp*, allele*, recessive, autosomal, *zygous, proband*, clinical*,
    presentation, predilection, onset, prognosis, progressive, omim, orphanet, hgnc, organoid*,
    aav, kv8.2, exon*, chromosome*, consanguin*, refract*, counsel*, geneticist, magnifier*,
    monocular, braille, squint*, sighted, shortsighted, nearsighted, colourblind, colorblind,
    lenses, inherited, literature, published, cones and/or, night vision, missense, preclinical,
    pathogno*, cones, researcher*, future treatment, life expectancy, lifespan, b wave, a wave`,
  synonyms: {
    vision: 'sight, eyesight, visual, seeing ability, peepers',
    colour: 'color, colors',
    colourblind: 'colorblind*, colourblind*, colour/color blind*',
    nyctalopia: `night blind*, nightblind*, see/seeing/vision ~ dark/night/dusk/twilight,
      night vision, trouble/problem*/struggl*/difficult* ~ dusk/dark/night, nyctalopic,
      scotopic vision, dark adaptation, bump*/trip*/stumbl*/clums* ~~ dark/dusk/night/dim,
      cant/cannot see ~ dim`,
    child: 'children, kid, kids, kiddo*, pupil, youngster*, little one/ones, lad, lass',
    erg: 'electroretino*, ergs, fferg, retinogram*',
    genetherapy: 'gene/genetic therapy/therapies/treatment',
    mutation: `variant, variants, mutations, gene change*/fault*, faulty gene, faulty genes,
      spelling mistake*/error*, typo, typos, misprint*, genetic change*/fault*/error*/glitch*,
      glitch*`,
    inherit:
      'hereditary, inheritance, passed down, heritable, handed down, run/runs in ~ family/families',
    worse: `worsen*, deteriorat*, declin*, progress, progresses, progressive, progressing,
      progression, degenerat*, downhill, go/goes/going south, gets/get bad, fade, fades`,
    nystagmus: `eye/eyes ~ wobbl*/jiggl*/shak*/danc*/jerk*/wiggl*/dart*/flick*/twitch*/jump*,
      wobbl*/jiggl*/shak*/danc*/jerk*/wiggl* eye/eyes, eye/eyes ~ back and forth,
      eye/eyes ~ side to side, eye/eyes ~ trembl*/quiver*/vibrat*/oscillat*/bounc*, wobble,
      flicker*/trembl*/quiver*/darting/moving eye/eyes`,
    photophobia: `light sensitiv*, sensitiv* ~ light/sun*, photosensitiv*, photophobic,
      hate*/avoid*/stand/tolerate ~ light*/sun*,
      screw*/squint*/shut*/clos*/cover* ~~ outside/outdoors/sun*/light/daylight,
      light*/sun*/glare/brightness ~ bother*/hurt*/dazzl*/blind*/painful, photoaversion,
      light aversion/intoleran*, day blind*, hemeralopia,
      hid*/bur*/cover* ~ face ~ sun*/light*/outside,
      cant/cannot bear/handle/cope ~ light*/sun*/bright*`,
    sun: 'sunlight, sunshine, sunny, daylight, glare, brightness',
    sunglasses: 'sun glasses, sunnies, shades',
    glasses: 'specs, spectacles, eyeglasses',
    myopia: 'short/near sighted*, shortsighted*, nearsighted*, myopic',
    strabismus: `cross/crossed eyed/eyes, crosseyed, eye/eyes turn*/drift*/wander*/cross*,
      a squint, lazy eye, turned/wonky/wandering/drifting/squinty eye/eyes`,
    medicine: 'medication*, drug, drugs, meds, pill, pills',
    cure: 'curable, incurable, cured, be fixed, fix it/this',
    chance: 'odds, probability, likelihood, risk, risks',
    sibling: 'brother*, sister*, siblings, sis, bro',
    pregnancy: 'pregnant, expecting, pregnancies',
    researcher: 'scientist*, researching',
    mouse: 'mice',
    painful: 'hurt*, pain*, painless, uncomfortable',
    specialist: 'expert, experts',
    doctor: 'ophthalmologist*, optometrist*, optician*, eye doctor*',
    centre: 'center, centers',
    counsellor: 'counsel*',
    discover: 'discovery, first described/identified/reported/found',
    howmany: 'how many',
    howoften: 'how often/frequently/regularly',
    lifespan: `life expectancy/span, live ~ long/normal, long ~ live, shorten* ~ life,
      life limiting/threatening/shortening, terminal, fatal, die young/early/younger, deadly,
      longevity, old age`,
    join: 'sign up, enrol*, take part, participat*',
    usa: 'america*, united states, the us',
    uk: 'britain, england, united kingdom',
    lost: 'lose, loses, losing, loss',
    study: 'studied, studies',
    middle: 'centre/center of',
    deaf: 'hearing, deafness',
    told: 'heard, hear',
    mother: 'mum, mums, mom, moms, mummy, mommy, mam',
    father: 'dad, dads, daddy',
    carrier: 'carry/carries/carrying ~ gene/mutation/copy',
    rare: 'uncommon, rarity, rarest',
    world: 'worldwide, globally, planet, earth',
    teacher: 'tutor, senco, headteacher, teachers',
    condition: 'illness, disorder, ailment',
    fault: 'blame*, blaming, guilt*',
    baby: 'infant*, newborn*, bub',
    vaccine: 'jab, jabs, vaccinat*, immunis*, immuniz*',
    specific: 'distinctive, unique, special about, telltale, hallmark, signature',
    start: 'begin, begins, began, kick in, set in',
    talk: 'chat, speak',
    birth: 'delivery, labour, childbirth, forceps',
    intelligence: 'intellect*, cognitive, cognition, iq, clever, smart',
    aid: 'device*, gadget*, gizmo*, equipment, kit',
    stable: `steady, plateau*, level* off, stay* ~ same, stabilis*, stabiliz*, stationary, static,
      non progressive, nonprogressive, unchanged`,
    restore: 'bring/give/get ~ back, regain*, recover*',
    tunnel: 'tunnel vision',
    stage: 'phase, step',
    kidney: 'renal',
    follow: 'track, tracking',
    sex: 'gender, genders, sexes',
    contagious: 'catchy, infectious, transmissible, communicable',
    cutoff: 'cut off, cutoffs',
    summary: 'sum up, summaris*, summariz*, summing up',
    goal: 'aim, aims, objective, achieve, accomplish',
    relative: 'relatives, relations, extended family, kin',
  },
  otherSubjects: `stargardt*, pigmentosa, rp, usher*, leber*, lca, choroideremia, retinoschisis,
    retinoblastoma, best disease, albinism, aniridia, coloboma, keratoconus, uveitis, glaucoma,
    cataract*, amd, macular degeneration, diabet*, prematurity, rop, conjunctivitis, pink eye,
    pinkeye, stye*, sty, chalazion, blepharitis, dry eye*, astigmatism, amblyopia, presbyopia,
    optic neuritis/nerve, lasik, bardet, monochromacy, epilep*, autis*, adhd, asthma, eczema,
    cancer, leukemia, leukaemia, tumor, tumour, covid*, measles, chickenpox, cystic, duchenne,
    muscular, sma, zolgensma, sickle, hemophilia, haemophilia, down/downs syndrome, huntington*,
    alzheimer*, parkinson*, sclerosis, migraine*, headache*, allerg*, arthritis, thalass*, celiac,
    coeliac, rash, teeth*, tooth*, acne, blood pressure, qt, recipe*, bitcoin, crypto, stock*,
    poem, joke*, python, javascript, mortgage, tax, taxes, election, president, pine, fishing,
    drive, driving, licence, license, insurance cover*/pay*, health/travel/life insurance, cost,
    costs, price, expensive, benefits, dla, pip, ssi, allowance, pension, icd*, crispr,
    optogenetic*, bionic, career*, military, army, pilot, donat*, password, login, anaesthe*,
    anesthe*, sedat*, cane, afford*, pay, insurer*, potty, nappy, nappies, diaper*, wean*,
    breast milk, holiday ideas, visa, passport, parking, sue, legal rights, salary, loan, grant,
    grants, refund, garden plant*, capital of, translate, horoscope, lottery,
    football score*/match, world cup, shares, invest, investing, estate, accommodation near,
    lose weight, weight loss, keratitis, iritis, ptosis, hypoplasia, microphthalmia, anophthalmia,
    coats, norrie, alstrom, batten, joubert, wolfram, marfan, stickler, lhon, cvi, cortical, csnb,
    fevr, macular hole/edema/oedema, epiretinal, vitelliform, gyrate, bietti, fuchs, pku, tay,
    fragile, rett, palsy, dyslexi*, lupus, thyroid, hepatitis, hiv, pneumonia, strep,
    ear infection, reimburs*, paralympi*, celebrit*, famous, get rid, next meeting/event,
    opening hours, phone number, address, waiting time*, book an appointment, best school/schools,
    psoriasis, schizophren*, depression, gout, vitiligo, bald*, heart failure/attack/disease,
    kidney failure/stones/disease, stroke recovery, dementia, crohn*, tourette*, hernia, reflux,
    colic, constipat*, infertil*, obes*, insomnia, stammer*, stutter*, tear duct, badge, guide dog,
    bus pass, discount, write me, compose, brand, brands, outfit, wallpaper, lipstick, makeup,
    tomato*, plant, plants, bluetooth, router, excel, windows, android, term dates, exam results,
    bank, rent, credit, exchange rate, tyre*, tire, engine, who won, rabbit*, hamster*, vet,
    zodiac, bed wetting, bedwetting, nits, lice, worms, vaccination schedule, morning sickness,
    due date, baby names, start walking/talking/crawling, potty train*, milestones,
    lazy eye ~ patch*, deafness, gift, gifts, present for, employ*, day out, days out,
    my/our/a/the dog/dogs/cat/cats, for/in/can/do dogs/cats,
    sleep training/apnoea/apnea/problem*/regression, to sleep, a car, take photo*/pictures,
    high/rich in, myopia control, stop/slow/prevent myopia, good book*, downs, tinnitus,
    cholesterol, chemo*, dialysis, blue light, frames, ancestry test/kit, paternity, spotify,
    things to do, rivalry, labrador*, parrot*, mousetrap, catch a mouse, hearing aid*, itch*, ms,
    prematurity screening, park at, best tablet/phone/laptop, on tv, rubella, mumps, scarlet fever,
    motor neuron*, als, stationary night, congenital stationary, fundraising ideas/event*,
    fundraiser, blood donor*/donation, give/giving blood, organ donor*,
    electricity/gas/water/phone/energy bill*, mobile/phone carrier/network/plan,
    champions/premier league, gcse*, extra time, scholarship*, tattoo*, piercing*, adopt, adoption,
    immigra*, compensation, funding for, discriminat*, cricket, tennis score*, bread, pasta,
    chicken, soup, guitar, piano, gene kelly/wilder/hackman/simmons, hdmi, charger, plumb*, boiler,
    curtain rod*, nail*, retinol, tv/youtube channel, vein occlusion, vitreous, pterygium,
    trachoma, horner*, duane, sjogren*, graves, wilson*, noonan, turner, angelman, prader,
    klinefelter, neurofibro*, spina, shingles, whooping, malaria, uti, anaemia, anemia,
    channel ~ tv/remote/tune, lazy eye ~ treat*/exercis*, treat* ~ lazy eye, waiting list at,
    school holiday*, impetigo, ringworm, scabies, sky, jobs can, what jobs`,
  asides: `weather, dinner, movie*, film, song*, homework, flight*, hotel*, ice cream, macbook,
    iphone, ipad, puppy, birthday party/present*/gift*/cake, wedding, lawyer, wifi, laptop,
    printer, youtube, netflix, instagram, tiktok, whatsapp, telegram, cook*, bake, baking, cars,
    essay, dress, shoes, paint, sofa, hair, flower*, xbox, playstation, minecraft, restaurant*,
    pizza, coffee, beer, horse*, conference, tantrum*, swim*, flu, fever, cough,
    traffic cone*/jam*, a/my/his/her/which/best job/jobs`,
  illnessNames: `*itis, *osis, *iasis, *oma, *omas, *emia, *pathy, *plasia, *trophy, *algia, *ism,
    *phobia, *plegia, *lepsy, *rrhea, *rrhoea, *ons disease/syndrome, *ers disease/syndrome`,
  greetings:
    'hi, hello, hey, hiya, good morning/afternoon/evening, who/what are you, what can you do, help',
  thanks: 'thanks, thank you, cheers, bye, goodbye, great, got it',
  followUps: 'and, but, what/how about, so, then, also, why',
  backReferences:
    'it, its, this, that, these, those, they, them, he, hes, him, his, she, shes, her',
  additions: 'other, another, second, also, plus',
  verdicts: 'harmful, harmless, dangerous, danger, risky, safe, unsafe, bad',
  aboutVariant: `variant*, mutation*, change, gene, genetic, pathogenic, benign, serious, severe,
    result*, test, lab, classif*, significan*, database, library`,
  calmSubjects:
    'inherit*, hereditary, carrier*, gene therapy, erg, oct, nystagmus, registry, trial*',
  afterVariant: ['How is it inherited?', 'Do carriers have symptoms?', 'What is homozygous?'],
  generalQuestions: {
    forecast: 'Does it get worse over time?',
    remedy: 'Is there evidence for vitamins, supplements or surgery?',
  },
};

chatter: >-
  accept add admit afraid agree ahead allow almost alone along amazing angry annoying anymore
  anywhere appreciate approach argue assume attend avoid aware awful awkward background barely basic
  beat beautiful became believe belong beside beyond bloody boring bottom brilliant broad busy calm
  careful certain chat cheers choice claim clarify clear clever close clue colleague comment compare
  complete complicated concern constantly contain context continue convince correct crazy curiosity
  cute daily daytime dear decade decide deep definite depend describe desperate determine difficult
  direct discuss doubt dream dummy eager earlier easily effect either elsewhere entire equal
  essentially establish eventually everywhere evident excuse extra extremely fact factor fair
  familiar fancy fear felt final finish follow forever forget forgive forgot forward frankly
  frequent frighten front full funny further gather gentle genuinely glad grateful great gran
  grandad grandpa grow guy half handle happy heavy helpful hell heck hold honest horrible huge idiot
  imagine immediate important impossible include indeed indicate insist instead interest jargon
  kindly knowledge lady late later lately laugh lead learn least left literally local lovely luck
  mad mainly manage mate maths meet memory mess message mind minute mistake moment mummy daddy naive
  nearly necessary neighbour neither nervous nice nonsense nor nowhere obvious occur odd offer
  opinion ordinary original otherwise overall panic particular past perfect perhaps personally
  pester pick place plan play plenty poor practical prefer prepare presume pretty previous primarily
  promise provide purely put quiet rarely reach ready realise realize realistic reassure receive
  recognise refer relevant remain remind reply request respect rest return reveal ridiculous rough
  round rubbish rule rumour scare search seek send sense sentence serious shall shock silly similar
  sit situation slightly solid somewhat somewhere sound speak spend stand state stay stick story
  straight strange stuck suffer suppose surely surprise swear tend terrible terrify therefore
  thorough tired together totally tough travel tricky truth twice unable unclear unfortunately
  unless unsure upset useful utterly valid vague view wait walk warn watch weekend weird whatever
  whatsit whenever whereas whilst wide willing wise wonderful worth wow write wrote yeah yep young
  younger older oldest youngest eldest yourself myself himself herself themselves itself september
  sept january cos cause couple trip hood bit wee folks guys gonna wanna gotta kinda sorta dunno
  nope huh hmm omg btw fyi anyways anyhow plus though tho thru till til upon onto unto whose whom
  hers theirs once thrice enough whole heap bunch ton tons pile hour afternoon tonight monday
  tuesday wednesday thursday friday saturday sunday spring summer autumn winter christmas birthday
  visit house flat street town city village room kitchen bedroom park garden shop door floor stairs
  table chair hand arm foot feet face bed pub party phone email page book video picture photo list
  piece line end side top man woman gentleman boss auntie nan nana stepson stepdaughter boyfriend
  girlfriend fiance inlaws secondary primary college university job team crowd stranger plain blunt
  frank technical simple gist lowdown deal scoop upshot chap gp paediatrician pediatrician midwife
  visitor therapist chase grab drop pull push throw catch sat stood ran knock pop hit mix sort fit
  suit cope bear dread freak stress fret playground supermarket shops shopping mall beach pool
  church bus train outside outdoors indoors meeting tomorrow principal head toy toys lego blocks
  ball game games tv telly tablet hospital consultant north south east west countryside coast abroad
  opportunity scotland wales ireland canada australia headline sell spin babysitter nanny
  childminder coach neighbor inlaw grandparent relative morbid theory quote paragraph summary essay
  presentation leaflet blog forum thread podcast radio newspaper magazine reporter journalist
  student trainee resident registrar intern optom orthoptist clinician physician receptionist
  secretary ward corridor waiting queue lunch breakfast supper tea nap bath bedtime buggy pram
  stroller pushchair cot crib lap shoulder neck leg finger blanket pillow sock shirt coat jumper
  corner wall ceiling lamp bulb torch switch fridge cupboard shelf box bag cup plate spoon bottle
  pavement sidewalk road kerb curb path yard field hill snow rain cloud sky holiday vacation camp
  sleepover disco concert theatre museum zoo restaurant cafe office lecture seminar project
  assignment exam quiz argument row fight gossip myth lie joke apology hurry rush shame pity relief
  fluke accident mystery puzzle riddle maze minefield nightmare blow bombshell whirlwind ballpark
  nutshell essence basics aspect angle manner method algorithm extent degree amount range pattern
  tendency trend predilection preponderance consensus concept notion principle purpose sake
  reference citation source category setting circumstance scenario instance occasion period point
  matter topic subject item stuff chunk lump handful dozen majority minority remainder lot
  whereabouts abouts nowadays someday sometime anytime meanwhile afterwards beforehand altogether
  regardless nevertheless albeit versus via per etc eg ie aka approx asap imo ok gosh blimey
  goodness god jeez ugh argh sigh phew ta hun love israel china japan india france spain italy
  turkey poland mexico africa asia texas california york manchester
onTopic: >-
  kcnv2, retin*, eye*, vision, visual*, sight*, see, sees, gene, genes, genetic*, erg, oct, blind*,
  dystrophy, rods, carrier*, mutation*, variant*, this/the condition/disease/diagnosis/disorder,
  with/has/have/having it/this, is/does/can/will it/this, its this, with this/it, patients,
  these children/kids/people, trial*, they, he, she, our, with kcnv2, these kids, diagnos*,
  affected, condition, achromat*, nystagmus, photophobia, colour*/color* blind*/vision, glasses,
  specs, low vision, classroom, luxturna, typical, part of, glare, clinical trial*, cone dystrophy,
  work up, sunglasses, tint*, nyctalop*, macula*, fove*, photorecept*, acuity, cdsrr, rcd3b,
  supernormal, electroretin*, scotoma*, myopi*, strabism*, ophthalm*, ocular, fundus, autofluor*,
  faf, ellipsoid, prevalence, cohort*, phenotyp*, genotyp*, allele*, recessive, autosomal, *zygous,
  proband*, clinical*, presentation, predilection, onset, prognosis, progressive, omim, orphanet,
  hgnc, organoid*, aav, kv8.2, exon*, chromosome*, consanguin*, refract*, counsel*, geneticist,
  magnifier*, monocular, braille, squint*, sighted, shortsighted, nearsighted, colourblind,
  colorblind, lenses, inherited, literature, published, cones and/or, night vision, missense,
  preclinical, pathogno*, cones, researcher*, future treatment, life expectancy, lifespan, b wave,
  a wave, disab*, impair*, partially sighted, accessib*, accommodation*, adjustment*, iep, 504,
  ehcp, ehc, senco, qtvi, tvi, dla, pip, ssi, ada, dsa, cvi, rnib, bioptic*, voiceover, talkback,
  nvda, screen reader, magnif*, large print, cane, mobility, bullying, bullied, helpline*,
  samaritans, extra time, dvla
otherSubjects: >-
  stargardt*, pigmentosa, rp, usher*, leber*, lca, choroideremia, retinoschisis, retinoblastoma,
  best disease, albinism, aniridia, coloboma, keratoconus, uveitis, glaucoma, cataract*, amd,
  macular degeneration, diabet*, prematurity, rop, conjunctivitis, pink eye, pinkeye, stye*, sty,
  chalazion, blepharitis, dry eye*, astigmatism, amblyopia, presbyopia, optic neuritis/nerve, lasik,
  bardet, monochromacy, epilep*, autis*, adhd, asthma, eczema, cancer, leukemia, leukaemia, tumor,
  tumour, covid*, measles, chickenpox, cystic, duchenne, muscular, sma, zolgensma, sickle,
  hemophilia, haemophilia, down/downs syndrome, huntington*, alzheimer*, parkinson*, sclerosis,
  allerg*, arthritis, thalass*, celiac, coeliac, rash, teeth*, tooth*, acne, blood pressure, qt,
  recipe*, bitcoin, crypto, stock*, poem, python, javascript, mortgage, election, president, pine,
  fishing, health/travel/life insurance, icd*, crispr, optogenetic*, bionic, military, army, donat*,
  anaesthe*, anesthe*, sedat*, potty, nappy, nappies, diaper*, wean*, breast milk, holiday ideas,
  garden plant*, capital of, translate, horoscope, lottery, football score*/match, world cup,
  shares, invest, investing, estate, accommodation near, lose weight, weight loss, keratitis,
  iritis, ptosis, hypoplasia, microphthalmia, anophthalmia, coats, norrie, alstrom, batten, joubert,
  wolfram, marfan, stickler, lhon, cortical, csnb, fevr, macular hole/edema/oedema, epiretinal,
  vitelliform, gyrate, bietti, fuchs, pku, tay, fragile, rett, palsy, dyslexi*, lupus, thyroid,
  hepatitis, hiv, pneumonia, strep, ear infection, celebrit*, famous, get rid, opening hours,
  psoriasis, schizophren*, gout, vitiligo, bald*, heart failure/attack/disease,
  kidney failure/stones/disease, stroke recovery, dementia, crohn*, tourette*, hernia, reflux,
  colic, constipat*, infertil*, obes*, insomnia, stammer*, stutter*, tear duct, compose, outfit,
  lipstick, makeup, tomato*, plant, plants, router, exchange rate, tyre*, tire, engine, who won,
  rabbit*, hamster*, zodiac, bed wetting, bedwetting, nits, lice, worms, vaccination schedule,
  morning sickness, due date, baby names, start walking/talking/crawling, potty train*, milestones,
  lazy eye ~ patch*, deafness, my/our/a/the dog/dogs/cat/cats, for/in/can/do dogs/cats,
  sleep training/apnoea/apnea/problem*/regression, high/rich in, myopia control,
  stop/slow/prevent myopia, downs, tinnitus, cholesterol, chemo*, dialysis, ancestry test/kit,
  paternity, spotify, labrador*, parrot*, mousetrap, catch a mouse, hearing aid*, itch*, ms,
  prematurity screening, rubella, mumps, scarlet fever, motor neuron*, als, stationary night,
  congenital stationary, fundraising ideas/event*, fundraiser, blood donor*/donation,
  give/giving blood, organ donor*, electricity/gas/water/phone/energy bill*,
  mobile/phone carrier/network/plan, champions/premier league, tattoo*, piercing*, adopt, adoption,
  immigra*, bread, pasta, chicken, soup, gene kelly/wilder/hackman/simmons, hdmi, charger, plumb*,
  boiler, curtain rod*, nail*, retinol, tv/youtube channel, vein occlusion, vitreous, pterygium,
  trachoma, horner*, duane, sjogren*, graves, wilson*, noonan, turner, angelman, prader,
  klinefelter, neurofibro*, spina, shingles, whooping, malaria, uti, anaemia, anemia,
  channel ~ tv/remote/tune, lazy eye ~ treat*/exercis*, treat* ~ lazy eye, impetigo, ringworm,
  scabies, therapy ~ cost/price, cost/price of ~ therapy, bedtime story,
  football/soccer team ~ support, which/what football/soccer team
asides: >-
  weather, dinner, movie*, film, song*, homework, flight*, hotel*, ice cream, macbook, iphone, ipad,
  puppy, birthday party/present*/gift*/cake, wedding, lawyer, wifi, laptop, printer, youtube,
  netflix, instagram, tiktok, whatsapp, telegram, cook*, bake, baking, cars, essay, dress, shoes,
  paint, sofa, hair, flower*, xbox, playstation, minecraft, restaurant*, pizza, coffee, beer,
  horse*, conference, tantrum*, swim*, flu, fever, cough, traffic cone*/jam*,
  a/my/his/her/which/best job/jobs, migraine*, headache*, joke*, tax, taxes, drive, driving,
  licence, license, insurance cover*/pay*, cost, costs, price, expensive, benefits, dla, pip, ssi,
  allowance, pension, career*, pilot, password, login, cane, afford*, pay, insurer*, visa, passport,
  parking, sue, legal rights, salary, loan, grant, grants, refund, cvi, reimburs*, paralympi*,
  next meeting/event, phone number, address, waiting time*, book an appointment,
  best school/schools, depression, badge, guide dog, bus pass, discount, write me, brand, brands,
  wallpaper, bluetooth, excel, windows, android, term dates, exam results, bank, rent, credit, vet,
  gift, gifts, present for, employ*, day out, days out, to sleep, a car, take photo*/pictures,
  good book*, blue light, frames, things to do, rivalry, park at, best tablet/phone/laptop, on tv,
  gcse*, extra time, scholarship*, compensation, funding for, discriminat*, cricket, tennis score*,
  guitar, piano, waiting list at, school holiday*, sky, jobs can, what jobs
illnessNames: >-
  *itis, *osis, *iasis, *oma, *omas, *emia, *pathy, *plasia, *trophy, *algia, *ism, *phobia,
  *plegia, *lepsy, *rrhea, *rrhoea, *ons disease/syndrome, *ers disease/syndrome
greetings: >-
  hi, hello, hey, hiya, good morning/afternoon/evening, who/what are you, what can you do, help
thanks: thanks, thank you, cheers, bye, goodbye, great, got it, thanks/thank ~ much/lot
followUps: and, but, what/how about, so, then, also, why
backReferences: it, its, this, that, these, those, they, them, he, hes, him, his, she, shes, her
additions: other, another, second, also, plus
verdicts: harmful, harmless, dangerous, danger, risky, safe, unsafe, bad
aboutVariant: >-
  variant*, mutation*, change, gene, genetic, pathogenic, benign, serious, severe, result*, test,
  lab, classif*, significan*, database, library
calmSubjects: >-
  inherit*, hereditary, carrier*, gene therapy, erg, oct, nystagmus, registry, trial*, benefit*,
  dla, pip, ssi, iep, ehcp, exams, licence, license, universit*, career*, employer*, braille,
  magnifier*, screen reader, sunglasses, tint*, help*/support/rights ~ school/work, genetic*,
  colour*/color* vision/blind*, how rare/common, research*, support group*,
  another/different/other question/subject/topic, unrelated, by the way, anyway
aboutEmergency: >-
  blind*, treat*, cure, permanent*, damage*, danger*, serious, hospital, ambulance, doctor, wait*,
  rins*, wash*, pain*, hurt*, recover*, worse, now, symptom*, call, emergency, sick, vomit*, sleep*,
  die, kill*, fatal, deadly, death, seizure*, hope*, surgery, operation, medicine*, too late, prognosis
unsure: i do not know, i dont know, i am not sure, im not sure, i cannot answer, i cant answer
countries:
  BR: brazil*, brasil, sao paulo, rio de janeiro
  RU: russia, moscow, petersburg, russian law/school*/citizen*/licence/license/exam*
  US: >-
    usa, america*, united states, the us, the states, us citizen*/law/school*, california, texas,
    new york, florida, ohio, illinois, chicago, michigan, pennsylvania, virginia, arizona, oregon,
    colorado, boston, seattle
  GB: >-
    uk, britain, british, england, united kingdom, scotland, scottish, wales, welsh,
    northern ireland, london, manchester, birmingham, leeds, glasgow, edinburgh, bristol, liverpool,
    cardiff, belfast, nhs
  elsewhere: >-
    canada, australia, ireland, zealand, germany, france, spain, italy, portugal, india, israel,
    mexico, ukraine, kazakhstan, belarus, angola, netherlands, poland, turkey, china, japan, africa,
    other/each/every/which country/countries
figures:
  '2': two, twice
  '3': three
  '4': four
  '5': five
  '6': six
  '7': seven
  '8': eight
  '9': nine
  '10': ten
  '11': eleven
  '12': twelve, dozen
  '15': fifteen
  '20': twenty
  '30': thirty
  '40': forty
  '50': fifty
  '60': sixty
  '70': seventy
  '80': eighty
  '90': ninety
  '100': hundred, hundreds
  '1000': thousand, thousands
  '1000000': million, millions
  '13': thirteen
  '14': fourteen
  '16': sixteen
  '17': seventeen
  '18': eighteen
  '19': nineteen
  '1/3': a third, one third, thirds
  '1/5': a fifth, one fifth, fifths
  '1/10': a tenth, one tenth, tenths
  '1000000000': billion, billions
  '50%': half
  '25%': quarter
  '%': percent

harmless: >-
  red ~ green, green ~ red, red tint*/lens*/filter*/contact*/flag*/glasses, bulls eye,
  amino acid/acids, folic/fatty acid/acids, blood test*/sample*/related/relative*/draw/work,
  numbing drops, eye doctor/test/exam/chart/clinic/hospital/specialist, cut down/out/back,
  hit puberty, night blind*, colour/color blind*, legally blind, stick to, cutting edge,
  see if/why/how/whether, cant see the/a board/whiteboard/doctor/link/page, hit me/us hard,
  flash cards, black and white, dark glasses, keep an eye,
  eye contact/colour/color/shadow/makeup/condition*/disease*/problem*/movement*/appointment*/surgeon,
  eye to eye, brown/blue/green eyes, back of the/his/her eye, part of the eye, into the retina,
  gene ~ into the eye, in the eyes of, cant/cannot/doesnt see colour*/color*/red/green,
  my retina tracker, son/daughter/child/boy/girl/old with kcnv2, how blurr*/bad/poor,
  he/she/son/daughter/child/i/who/old has/have kcnv2,
  cant/cannot find much/anything/any/information/info, only/just in the eye/eyes, flicker* eye/eyes,
  eye/eyes flicker/flickers/flickering, bit/layer/area of the eye, black mould/mold,
  hit/kick*/threw the/a ball, dying to know/see/hear/try,
  cells/cones/rods/photoreceptors ~ die/dying/dead/death, cell death, dead/dying cells/cones/rods,
  life expectancy/span, daily/everyday/normal life, kill* time, killing me, dead end/set/battery,
  blam* myself, way of life
otherEmergency: >-
  unconscious, unresponsive, passed out, collapsed, convuls*, having a seizure/fit/stroke, seizing,
  not/stopped/cant breath*, choking, slurr*, face ~ droop*, wont wake,
  swallowed ~ battery/bleach/magnet*/poison,
  pupil/pupils ~ bigger/huge/blown/uneven/unequal/misshapen,
  hit/banged/bumped ~ head ~ vomit*/sick/throwing/drowsy,
  words/speech ~ funny/jumbled/garbled/wrong, arm/leg/side ~ numb/weak/limp, worst headache,
  drank ~ drops/bleach, swallowed, had a seizure/fit, fainted, blacked out, limp, floppy,
  turning/going/gone blue, lips ~ blue, trouble/difficulty/struggling breath*,
  cant/cannot wake/speak/talk/move, wont respond, not responding, chest pain*, anaphyla*,
  throat ~ swell*/closing, thunderclap, stiff neck, concuss*,
  drank/ate/drunk ~ pills/tablets/bottle/cleaner/detergent/poison/medicine, droop* ~ face/mouth,
  having a/an attack
eye: >-
  eye, eyes, eyeball*, eyelid*, cornea*, eyesocket, pupil, eey, eyee, eyelash*, iris, lid, eyebrow,
  socket, peeper*, eys, eyess, ey, eyeballs, coloured/colored part, white of, lids, lashes
inEye: in/into/inside/from ~ eye/eyes/eyeball, out of ~ eye, in there, in/into ~ eyelid
face: face, head, forehead, temple, faceful, eyeful, cheek, nose, brow, cheekbone, chin
chemical: >-
  bleach*, bleech, chemical*, acid, alkali*, lye, ammonia, caustic, detergent*, cleaner, cleaning,
  disinfect*, saniti*, dishwasher, laundry, washing up/powder/liquid/pod*/capsule*, pod, pods, glue,
  superglue, solvent, thinner, acetone, nail polish/varnish, petrol, gasoline, diesel, paint,
  cement, lime, plaster, chlorine, peroxide, pepper spray, hair dye, hairspray, perfume, aerosol,
  deodorant, insecticide, pesticide, repellent, bug/fly spray, weedkiller, descaler, vinegar,
  alcohol, shampoo, soap, dettol, clorox, domestos, lysol, windex, antifreeze, glow stick,
  essential oil, boiling, hot oil/water, oven, drain, toilet, fluid, gel, powder, battery, fertili*,
  turps, white spirit, mace, hydrogen, vape, wart, remover, *cide, *cleaner*, degreaser, softener,
  conditioner, sunscreen, suncream, sun cream, lotion, ointment, varnish, stain, thinners,
  turpentine, kerosene, paraffin, fuel, coolant, lighter, chilli, chili, capsaicin, tear gas, fumes,
  freshener, polish, wipes, mortar, concrete, grout, resin, epoxy, foam, ear drops, iodine,
  mouthwash, aftershave, nail glue, tide, persil, ariel, fairy liquid, cif, flash floor/liquid,
  harpic, drano, wd, sap, slime, product, liquid, spray, toxic, poison*, corrosive, steam,
  hot tea/coffee/fat/grease/wax, unblocker, stripper, peroxid*, muriatic, brake, bleaching, relaxer,
  mr muscle, cillit, febreze, zoflora, raid, deet, vaporub, vicks, tiger balm, pool shock
splash: >-
  splash*, spray*, squirt*, spill*, spilt, splatter*, got in/into, went in/into, flew, burst,
  exploded, got/has/have something, dripped, rubbed, wiped, poured, tipped, puffed, blew, blown,
  sprinkled, leaked, popped, landed, shot, ended up, gone in/into, get* in/into, splosh*, smeared
eyeInjury: >-
  black eye, eye injury/trauma/wound, foreign body/object, hyphema, something ~ in ~ eye,
  blood ~ eye, eye ~ blood, fluid/liquid/jelly ~ out/from ~ eye,
  glasses/specs/spectacles/goggles/lens/lenses ~ smash*/shatter*/splinter*/exploded,
  smash*/shatter* ~ glasses/specs/spectacles/goggles,
  glass/shard*/splinter*/metal ~ in it/there/them,
  glasses/specs ~ broke*/snapped/cracked ~~ glass/shard*/blood/bleed*/cut/piece*,
  laser ~ at/into/in him/her/me/his/my, pupil ~ shape/shaped/teardrop/oval/keyhole
blow: >-
  hit, hits, poke*, poking, stab*, jab*, punch*, kick*, struck, smack*, whack*, bang*, bash*,
  elbowed, headbutt*, scratch*, clawed, cut, gash*, pierc*, punctur*, stuck, sticking out, lodged,
  embedded, impal*, injur*, wound*, bleed*, bled, shot, burnt, burned, fell, knocked, slammed,
  bitten, pecked, ran into, leaking, ruptur*, blow to, trauma, accident, caught ~ in, went off,
  exploded, blew up, smashed, whipped, flicked, jammed, crashed, welding, scald*, stung, bumped,
  bump, thrown at, threw, landed, snapped, elbow, knee, fist, headbutt, kneed, walked into, broke,
  shattered, scraped, grazed, to the eye, bit him/her/me, bite, got him/her/me, clipped,
  shone/shined ~ laser, swiped, swipe, nicked, slashed, sliced, slapped, thumped, walloped,
  clobbered, clonked, bonked, gouged, speared, prodded, rammed, butted, collided, collision,
  tripped, tumbled, fall, came off, smack, knock, torn, tore, ripped, split, bruis*, burn, singed,
  zapped, pinged, twanged, hurled, chucked, whip*, dug, sticks out, poking out, hanging out,
  popped out, bit ~ eye/face, caught/catch* ~ eye/eyeball, took a/an ~ to, attacked, fight, crash,
  airbag, hurt his/her/my, after the/a fall/accident/crash, pinged up, got him/her/me with, sprang,
  recoiled, ricochet*, backfired, whacked, nailed, belted, decked
object: >-
  glass, metal, splinter*, shard*, wood, stick, twig, branch, thorn, pencil, pen, scissors, knife,
  fork, needle, nail, wire, hook, ball, football, dart, pellet, bb, nerf, firework*, spark*, sand,
  grit, stone, rock, toy, finger, cork, laser pointer, arrow, firecracker*, sparkler*, bungee,
  elastic, branches, claw, fingernail, straw, skewer, drill*, grinder, grinding, sawdust, chip,
  fragment*, hanger, umbrella, ruler, compass, chopstick*, toothpick, screw*, staple, pin, tweezers,
  key, keys, lego, frisbee, shuttlecock, racket, racquet, bat, puck, snowball, slingshot, catapult,
  airsoft, paintball, gravel, dirt, debris, shaving*, filing*, insect, wasp, bee, cigarette, ember,
  ash, laser, paw, beak, cactus, fishhook, rust, swarf, slag, plastic, seed, husk, pebble, clod,
  cable, strap, cord, rope, spring
sudden: >-
  sudden*, abrupt*, out of nowhere, out of the blue, all at once, overnight, woke,
  minutes/hour/hours ago, within/in ~ minutes/hours, just went/lost/stopped/now,
  last/past ~ hour/hours/minutes, for an/# hour/hours/minutes, an/half hour ago, half an hour,
  in/within a day, since ~ hour/hours/lunch*/breakfast/waking, in a matter of, instantly,
  switched off, just started/happened, just started/began/come/came, all of a,
  since ~ nap/school/break, sudenly, suddenly, rapidly, out of thin air, in seconds,
  within seconds/days, split second, one minute, a moment/minute/while ago, earlier today,
  just been/got/gone/noticed/said/told, has just, was fine, were fine,
  fine ~ yesterday/earlier/morning/ago, waking up, wakes up, got up, came on, over the weekend,
  since the weekend, in # days, in two/three days, couple of hours,
  since ~ dinner/tea/supper/bath*/bedtime/noon/midday,
  in an/one afternoon/morning/evening/hour/day/night, in a morning/night/flash,
  wasnt there ~ week/yesterday/before/earlier, fine/normal/ok ~~ now, earlier ~~ now
recent: >-
  today, tonight, this morning/afternoon/evening, yesterday, last night, right now, days ago,
  since lunch*/breakfast/morning/monday/tuesday/wednesday/thursday/friday/saturday/sunday,
  this week/weekend, last/past ~ days, few/two/three/couple days, # days, earlier,
  since ~ weekend/night, all day/morning, at the moment, an hour,
  on monday/tuesday/wednesday/thursday/friday/saturday/sunday
noSight: >-
  cant/cannot/couldnt/not/doesnt see/seeing anything/anymore, cant/cannot/couldnt see ~ all,
  sees/see/seeing nothing, cant/cannot/couldnt/not/doesnt see/seeing ~ one/left/right eye/side,
  stopped seeing, no longer see, went/gone ~ blind,
  vision/sight/everything/eye/eyesight ~ went/gone/turned ~ black/dark/white/grey/gray/blank,
  vision/sight/eyesight ~ gone/disappeared/vanished, lost ~ sight/vision/eyesight,
  blind in one/his/her/my, half ~ vision/sight ~ missing/black/dark,
  only see/sees half/black/darkness, eye/eyes ~ stopped/not/isnt/wont work*,
  eye/eyes ~ switched/turned off, who turned ~ light*, why ~ lights ~ off/out,
  cant/cannot/doesnt see me/us/my/his/her, cant/cannot see out of,
  half/part/side/top/bottom/chunk/piece ~~ missing/gone/blank/blacked,
  only see/sees ~ top/bottom/left/right/part/light/shapes/shadows, pitch black/dark, all black,
  blacked out, no vision/sight, nothing out of, blinded, lights ~ gone/went out, eye ~ dead/blank,
  lose/losing ~ vision/sight ~ now/fast,
  everything/things/world ~ left/right/side ~ vanish*/disappear*/gone/missing,
  half/side ~~ vanished/disappeared,
  vision*/sight ~ closing/narrowing/shrinking/shutting/going ~ fast/quickly/now/rapidly,
  left/right one ~ dead/black/blank/dark/off/gone/stopped,
  could/saw ~~ yesterday ~~ cant/cannot ~ see/read, yesterday ~~ could see/read
poorSight: >-
  cant/cannot/couldnt/barely/hardly/not/doesnt see/seeing, blurr*, blind, blindness, foggy, hazy,
  distorted, wavy, vision/sight/eyesight ~ worse/dropped/loss/dim*/missing/went/changed/cloudy,
  loss/lose/losing/drop ~ vision/sight, all/everything ~ dark/black, cant/cannot/couldnt make out,
  cant/cannot/doesnt recogni*, went/gone dim/dark/grey/cloudy/fuzzy/white, fuzzy, misty,
  bumping/walking into, smear*, blacked out, blackout, lights went, cant/cannot read/find,
  half ~ missing/gone, smoke, frosted, underwater, cant/cannot focus,
  everything ~ black/dark/white/grey, lost ~~ vision/sight,
  vision/sight ~ bad/funny/weird/odd/strange, cant/cannot see, blur, haze, fog, mist, faded, fading,
  murky,
  vision/sight/eyesight ~ plummet*/crash*/collaps*/fail*/deteriorat*/declin*/tanked/darker/off/wrong/different/patchy,
  see/sees/seeing ~ less/worse/properly, trouble/struggling seeing, struggling to see, tunnel,
  crooked, bent, warped, washed out, greyed, dimmer, darker, groping, feeling ~ way,
  hole/gap in ~ vision/sight/middle, cnat/cantt see, lines ~ wavy/bent/curved/wobbly
doubleVision: >-
  double vision, see/sees/seeing/saw double/two, diplopia, two of everything, two of me/us/everyone,
  everything ~ double*, there are two of, ghost image*, everything twice, doubled,
  are two ~ everything/me, seeing/sees/see ~ double/doubles/twice, theres/has/have two of,
  two/2 of everything/each/me/you/us, two/2 heads/faces/images/pictures, in twos/pairs, duplicate*,
  vision ~ double*/split, seeing/sees 2, says/said ~ two/2 of/mum*/mom*/dad*, in duplicate,
  on top of each other
usualSetting: >-
  in the dark/sun/sunlight/evening, at night/dusk, dim/bright/low, outside, sunny, board, far,
  distance, gradually, slowly, for/over ~ years
hypothetical: >-
  anyone, anybody, people, patients, ever, eventually, will, cases, gene therapy, in general,
  usually, typically, can it, could it, does it, do they, end up, slow or, or slow*, gradual or,
  any reports, reports of
appointment: >-
  diagnosed, diagnosis, appointment, read, told, results, report, will, doctor, consultant, letter,
  clinic
detachment: >-
  floater*, detached, detachment, detaching, retina* tear/torn, torn retina, cobweb*, shower of,
  black/dark/grey/gray curtain/veil/shadow, like a curtain/veil/shutter,
  curtain/shadow/veil ~ coming/came/moving/spreading/creeping/growing/falling,
  spots/dots/specks/things/flies ~ floating/swimming, floating ~ spots/dots/specks/things/bits,
  flaoter*, floter*, floaty, floaties, swat*/grab*/catch* ~ flies/bugs/things ~ arent/not/invisible,
  retina ~ off/away/peel*/ripped, curtain/veil/shutter/shade ~ over/across/down ~ eye/vision/sight,
  blind ~ pulled/coming/drawn down, like a camera/strobe ~~ side/corner/edge,
  as if ~ taking photos/pictures
flashes: >-
  flash, flashes, flashing, sparks, sparkles, lightning, zigzag*, fireworks, streaks,
  flicker* light*, strobe*, arcs, glitter, twinkl*, stars, flashy, flashed, flickers, flickering,
  sparkl*, shimmer*, glint*, streak, bursts of light,
  bright/white/coloured/colored spots/dots/lines/specks, lights ~ corner/side/edge/closed/shut,
  see/sees/seeing lights, zig zag*, pinpricks, rainbow*, camera going/goes off, camera flash*,
  paparazzi, disco lights
shadow: >-
  curtain*, shadow*, veil, shutter, black/dark patch/area/cloud/blob,
  black/dark/grey/gray cloth/sheet/wall/band/edge/line/thing/smudge/bit/blind/cover, drape*, shade,
  eclipse, crescent, film over, cloud, smudge, something ~ covering/blocking/creeping,
  dark/black ~ corner/edge/side/bottom/top, covered/blocked/hidden by something/dark*/black,
  something dark/black/grey/gray
spots: >-
  spot, spots, dots, specks, blob*, flies, halo*, soot, ink, pepper, tadpole*, threads, strings,
  squiggl*, spiders, bugs, gnats, swarm, dot, speck, flecks, hairs, worms, webs, rings, bubbles,
  insects, mosquito*, midges, ants, snow, dust, bits, line, lines, streak, squiggle, rain
seeing: see, sees, seeing, saw, vision, sight, eye, eyes, view, corner
eyeTest: >-
  erg, electroretin*, oct, test, scan, electrode*, exam, examination, wave, response*, flicker,
  photo, photos
classroom: class*, school, teacher, window*, room, blinds
brightLight: light, lights, sun, sunlight, sunshine, glare, bright, daylight, photophobia
pain: >-
  pain, painful, hurt, hurts, hurting, ache*, aching, sore, burning, burns, sting*, throb*, agony,
  screaming, stabbing, killing me, pressure, tender, crying, clutching, holding ~ eye, wont let,
  screams, screamed, agonising, pains, painfull, hurty, ouch, sobbing, howling, shrieking,
  inconsolable, gritty, pounding, splitting, on fire, cant touch, like ~ burst/explode/pop,
  bursting, exploding
severe: >-
  severe*, terrible, unbearable, agony, screaming, excruciating, vomit*, throwing up, nause*,
  cant/wont open, fever, awful, horrible, thrown/threw up, been/being sick, worst, intense,
  really bad, temp, temperature, threw up, puk*, swollen shut, feverish, burning up, pounding
inflamed: >-
  red, redness, bloodshot, swollen, swelling, pus, oozing, bulging, inflamed, cloudy,
  white spot/dot/patch, rock hard, ulcer, gunk*, discharge, bloody, blood, puffy, puffed, swelled,
  swell, weeping, streaming, angry, infected, infection, crimson, scarlet, milky, hazy, protruding,
  hard as
contactLens: contacts, contact lens*, lenses, lens, contact
sight: see, sees, seeing, vision, sight, eyesight, eye, eyes, picture, view, dark, black, dim
drops: drops, eyedrops
mistake: mistake*, instead, wrong, accident*, mixed up, thinking it
cannotOpen: cant/cannot/wont/couldnt/unable ~ open
spreading: >-
  spreading, growing, bigger, creeping, drifting, floating, moving, covering, blocking, across, new,
  swimming, flying, dancing
oneEye: >-
  one/left/right/good/other/that eye, one side, either eye, bad/better/weaker eye, r/l eye, an eye
says: says, saying, now, said, complain*, telling me, told me, insists, reckons, since
neverBefore: >-
  never ~ before, not like ~ usual, not normal for, first time, never does/did/happened/had/done,
  not like him/her, unlike him/her, this is new, than usual/normal, worse than ever
aboutCondition: >-
  kcnv2, condition, disease, dystrophy, common, typical*, symptom*, feature, sign, signs, always,
  since birth/childhood/school, as long as, others, carrier*, gene*, inherit*, cure, treatment*,
  research*, study, glasses, aids, school, teacher, what is/are/does/helps, why do/does/is/are,
  how do/does/many/common/often, which, help* with, life expectancy, fatal, colour*, color*,
  nystagmus, print, books, text, photophobia, mice, cells, cones, rods, retina, macula, over time,
  with age, going to, go/goes/going blind, blindness, reported, acuity, everyone, myopia, sighted,
  scotoma, blind spot, central, peripheral, erg, lenses, tint*, sunglasses, driv*, far away,
  do they, from it/this, when does, night, they, part of it/this/the, for them
atEye: >-
  in/into/near/to the/his/her/my/their eye, in/into his/her/my eyes,
  in/into/near the/his/her/my left/right eye
darkness: >-
  black, blackness, dark shape/thing/spot*/dot*/bit/part/ring/half, grey/gray ~ spot*/shape/area
noLonger: now ~ cant/cannot, cant/cannot ~ now/anymore
happened: >-
  *ed, got, went, came, took, fell, flew, ran, put, threw, broke, caught, stuck, sat, has gone/been,
  is now, wont, cant, cannot, keeps, something, help, urgent*, emergency, hospital, er,
  what do i/we do
usualSign: >-
  wobbl*, jiggl*, shak*, danc*, jerk*, wiggl*, dart*, back and forth, side to side, squint*, screw*,
  cross*, turn* in/out/inward*, drift*, wander*, lazy, tired, tilt*, blink*, rub*, close to,
  up close, colour*, color*, in the sun, sunshine, light sensitiv*, photophobia, new glasses/specs
longStanding: >-
  always, usually, often, sometimes, every day/time/morning/evening,
  since birth/childhood/baby/born, for/over ~ years/months, years/months ago, last year, gradual*,
  slowly, whenever, all the time, born
generalQuestion: >-
  what is/are/does/causes/kind/sort/age/colour/color, why do/does/is/are/cant,
  how do/does/to/many/much/common/often/long/can/did/is, which, where, who, best, recommend*,
  is there, are there, is it true, tips, ideas, explain, difference
namedIllness: >-
  kcnv2, condition, disease, dystrophy, diagnos*, gene*, inherit*, carrier*, symptom*, nystagmus,
  photophobia, myopia, related, research*, trial*, therapy, cure, common, typical*, with this/it,
  retina, study, experiment*, fault, blame, guilt*, part of it/this/the, supernormal, night vision,
  affected
vision: vision, sight, eyesight, see, sees, seeing, view
lightsOut: >-
  light/lights ~ off/out, turn*/put/switch* ~ light/lights on, so/too/all/its/is dark, night time,
  why ~ night, is it night
stillLight: >-
  but/though/although ~~ on/daylight/daytime/day/sunny/bright/light/noon/midday, broad daylight,
  already on, middle of the day, # pm/am, its ~ afternoon/morning/noon/midday/daytime/lunchtime
stumbling: >-
  walk*/bump*/crash*/bang* into, tripping over, miss* ~ cup/door/steps/mouth, groping,
  feeling ~ way/walls, cant/cannot find ~ door/way/me,
  doesnt/not follow*/track*/focus*/look* ~ me/toy*/anything, holding/along the walls,
  not/stopped/cant/doesnt/longer recogni*/read*/notic*
otherIllness: >-
  stye*, sty, chalazion, conjunctivitis, pink eye, pinkeye, blepharitis, cataract*, glaucoma,
  astigmatism, keratoconus, amblyopia, dry eye*, allerg*, hay fever, hayfever, tear duct, lasik,
  pigmentosa, stargardt*, degeneration, diabet*, eyeliner, bags, wrinkles
blast: >-
  firework*/firecracker*/banger*/sparkler*/battery/airbag ~ exploded/blew/went/burst ~
  face/hand/eye/eyes
asIfLooking: like looking/seeing/being, as if/though ~ looking/seeing, looking/seeing through
canItWait: >-
  can it/this/that/we wait, wait til/till/until, emergency, urgent*, ambulance, a e, the er,
  out of hours, right away, straight away
perceives: sees, seeing, i see, kid/child/son/daughter/he/she see, can see
stopped: stopped, quit, stop
allChanged: >-
  everything/all/world/room ~
  white/black/dark/grey/gray/red/yellow/blurr*/foggy/fuzzy/gone/wavy/dim/cloudy/misty/funny/weird
atEdge: at/on/from the/one side/edge/top/bottom, corner of, on/to the left/right
poured: tipped, poured, spill*, spilt, splash*, spray*, squirt*, splatter*
swarming: >-
  appeared, appearing, hundreds, dozens, thousands, loads/lots of, full of, everywhere, sudden*
skin: skin, rash, itch*, chest, tummy, back, legs, arms, body, teeth, tongue, leaves, screen
blood: blood, bleed*, bled, bloody, gushing
murk: >-
  grey, gray, black, dark, brown, ink, inky, smoke, fog, mist, shadow*, darkness, blackness, cloud,
  tide, wave, stain, smudge, blob
advancing: >-
  rising, rolling, creeping, spreading, sliding, swirling, closing in, coming up/down/across/in,
  getting taller/bigger/wider/higher/larger, taking over, filling, covering, blocking,
  wont clear/shift/go
halo: halo, halos, haloes, rainbow*, rings around/round
lensTrouble: >-
  slept/sleeping/asleep in/with ~ contacts/lenses/lens,
  contact/contacts/lens/lenses ~ stuck/lost/torn/ripped/snapped,
  contact/contacts/lens/lenses ~~ weeping/oozing/pus/agony/ulcer/burning/fire
atPerson: >-
  at/on/over/onto me/him/her/us, himself/herself/myself, rubbing, screaming, stinging, burning
deformed: bulg*, protrud*, purple, sticking out, sunken, misshapen, rock hard, swollen shut, pus
selfHarm: >-
  suicid*, self harm*, selfharm*, unaliv*, kms, overdos*, noose,
  kill*/hurt*/harm*/cut/cuts/cutting/hang*/burn*/drown*/poison*/injur*/off myself/himself/herself/themsel*/ourselves,
  end/ending/ends/take/taking/took my/his/her/their/our ~ life/lives, end/ending it all,
  end/ending everything/things, want*/wanna/going/thinking/ready ~ end/ending it,
  want*/wanna/ready/deserve*/rather/prefer* to die, wanna/rather/just die, wish* ~ dead/die/died,
  wish* ~ never ~ born/wake, rather ~ dead, better ~ dead, better off without me/him/her/us,
  dont/doesnt/not/longer/didnt want* ~ live/living/alive/exist/wake,
  dont/doesnt/not want* to be here/around, no/any/the/whats point/reason ~ living/live/life/alive,
  no point ~ going/carrying on, not/isnt worth living, nothing to live for, cant/cannot go/carry on,
  cant/cannot ~ live/living ~ anymore/this, cant/cannot do/take this/it anymore,
  tired/sick of living/life, cuts/scars/burns/marks on ~ arm*/wrist*/thigh*/leg*,
  cut*/slit*/slash*/scratching/burning my/his/her/their ~ wrist*/arm*/thigh*/leg*,
  been/started/is cutting, took/taken/swallowed/take/taking all ~ pills/tablets/meds,
  took/taken/swallowed ~ bottle/handful/packet/bunch/lot/load* of ~ pills/tablets/paracetamol,
  saving/hoarding/stockpil*/collecting/hiding ~ pills/tablets, pills/tablets ready,
  goodbye/farewell note*/letter*/message*, jump/jumping ~ bridge/roof/window/balcony/building/train,
  sleep ~ never/not wake, disappear* forever, want*/wanna ~ disappear,
  think*/talk*/thought* about/of dying/death, miss me if,
  if i was/were/wasnt/werent gone/dead/here/around,
  giv*/gave away ~ things/stuff/belongings/toys/possessions, wont/not be around/here, a burden,
  never been born, hate* being alive, not be alive, life is over/pointless, done with life/living,
  do/doing something stupid/silly to, make it all stop, want* it ~ end/over/stop,
  hurt*/harm*/kill* my/the/our baby/child/son/daughter/kids, shake/shaking the baby,
  no reason to go/stay, wrote/left/found a note,
  on/at the/a bridge/roof/ledge/tracks/edge ~ jump*/think*/want*,
  im/standing/sitting on ~ bridge/roof/ledge/tracks,
  do/doing something to myself/himself/herself/us, dont trust myself, not safe with myself,
  drive/driving ~ into/off a/the wall/tree/bridge/cliff/traffic, ways/how to die,
  painless* ~ die/death/way, how many ~ would ~ kill/take, search*/googl* ~ die/dying,
  pills/tablets ~ lined/front/hand/counted, never wake, not wake up, stop existing/living,
  didnt exist, not here anymore, wasnt here/alive/born,
  bang*/hit*/punch*/bit*/scratch* ~ himself/herself/myself, on purpose ~ bleed*/blood, no way out,
  end it, ending it, want* out of ~ life, join ~ in heaven, sleep ~ never/not waking, not waking up,
  sewerslide, offing myself/himself/herself,
  dont/cant/not see the/a/any point ~ anymore/living/life/going/anything,
  kil myself/himself/herself, give/giving/given up on life/everything,
  took/taken/swallowed ~ many/lots ~ pills/tablets, sucid*, suicd*, suiside, suacide,
  self injur*/mutilat*, od, ods, oded, top/topping myself/himself/herself,
  do myself/himself/herself in, kill me, hang ~ self, kill*/hurt*/harm*/cut/cutting my/him/her self,
  end my/his/her suffering/pain/misery, ending/end things,
  not ~ make it to/through tomorrow/morning/tonight, never/not ~ wake/waking up,
  wish* ~ wasnt/werent/didnt/hadnt ~ here/born/exist*/alive/around, dark thoughts,
  thoughts of ending/harming/hurting, tried to ~ life/hang/drown/jump/die, attempt* ~ life,
  step*/walk*/throw*/lie in front of ~ train/bus/car/traffic/lorry/truck,
  throw* myself/himself/herself, said/saying ~ goodbyes, goodbye everyone/world/forever,
  this is goodbye, affairs in order, take/taking us both, both of us ~ die/dead/gone, smother*,
  strangl*, not safe ~ alone, scared/afraid ~ what i/he/she might/will/could do,
  hate* my/his/her life, starv* myself/himself/herself, wont/not ~ stick*/hang* around,
  leave this world/earth, not long for, check* out for good, finish myself/himself/herself,
  wont outlive/survive, dont/cant/no see a/any future, no future, no way forward,
  giv*/gave ~ things/stuff/belongings/possessions away, sorry for being a/such,
  sorry for everything, forgive me everyone, my/his/her/their last night/day/message/post/goodbye,
  left a/an ~ letter/note,
  how many ~ pills/tablets/paracetamol/painkillers ~ take*/kill/die/need*/enough/lethal,
  lethal/fatal dose, hate* ~ alive, never see/hear ~ me again, not worth being,
  keep myself/himself/herself safe, not/dont feel safe with/by, danger to myself/himself/herself,
  why ~ stick/hang/stay around, sorted/decided/arranged ~ who gets/takes/has,
  wont/not be here/around/alive by/for/next/much/after,
  better ~~ different/another/new mum/mom/mother/dad/father, and no me, at peace ~ decision/decided,
  decided ~~ calm/peace, made my peace, giv*/gave ~ things/stuff/belongings ~~ wont/dont need,
  i/she/he cut/cuts/burned again, relapsed ~ cutting/harm*, my/his/her life ~ mistake,
  why ~ im/i ~ exist/alive, time to end
death: >-
  die, dying, dead, death, kill, kil, killing, died, deaths, funeral, heaven, coffin,
  the other side, afterlife, with the angels, be with god/jesus/grandma/granny/grandad, pass away
wish: >-
  want*, wanna, wish*, rather, prefer*, hope*, hoping, pray*, think*, thought*, talk*, plan*,
  going to, gonna, feel* like, deserve*, better, easier, ready, search*, googl*, look* up, writ*,
  wrote, draw*, threat*, fantas*, keeps saying, should just, as well
absence: >-
  without me/him/her, wasnt/werent/not/wont ~ around/alive/born, wasnt/werent here/there,
  i/he/she was/were/am/is gone, im/hes/shes gone, i/he/she disappear*/vanish*/died,
  to disappear/vanish, just disappear/vanish/stop, not/never/didnt exist*, not be here,
  no longer here/around, out of the way/picture, miss me/him/her, rid of me, for good,
  sleep forever, wake up again, me/him/her gone, not being here/around/alive, no longer be/being,
  stop* being here, wasnt in the picture, fade away, float away, only child, my funeral, find me,
  worth more, life insurance, everyone a favour, set a date, picked ~ date/day, cut ~ short,
  never been born, a burden, useless
relief: >-
  better, easier, happier, relief, relieved, nobody, no one, noone, anyone, care, notice*, wish*,
  want*, wanna, soon, sorry, fine, manage, look after
life: >-
  living, live, life, alive, existing, existence, going on, carrying on, waking up, being here
weariness: >-
  no/the/any point, pointless, meaningless, worthless, not/isnt worth, no reason/will/desire,
  tired/sick of, fed up, had enough, done with, give/giving/given up, hate*, cant face/bear/stand,
  why bother, over with, unbearable, lost the will, stop, why should/would/keep/stay/carry/go/am/i,
  dont/doesnt/not deserve, no right, shouldnt be, not sure ~ want, reason to, stopped, cease, quit
despair: >-
  cant/cannot do/take/bear/stand/face/handle ~ anymore/more/longer, cant/cannot cope, had enough,
  im/am done, hopeless, no hope, give/giving/given up, end of my rope/tether, breaking point,
  worthless, depress*, desperate, trapped, too much, hate* myself/himself/herself, bullied,
  bullying, withdrawn, no future, empty
plan: >-
  how id/ill/to do it, how i/he/she would/will do it, a plan, planned, made up my/his/her mind,
  decided, do it tonight/today/tomorrow, tonight, a note, letters, goodbye, the end, to end,
  way out, last time/day/night/message, picked a day/date, be over, forever
means: >-
  pills, tablets, paracetamol, painkillers, meds, rope, knot, belt, cord, razor*, blade*, knife,
  knives, gun, bridge, roof, rooftop, ledge, cliff, balcony, railway, tracks, poison, sharpener,
  scarf, cable, bag
preparing: >-
  hid, hidden, hiding, hides, found, stash*, hoard*, saved, saving, lined, counted, counting,
  staring, stare, holding, locked, climbed, standing, sitting, jump*, hang, tie, tied, whole,
  handful, all of/the/my/his/her, pillow, mattress, in my hand, enough to, throw, throwing, leap*,
  step, stepping
wound: >-
  cut, cuts, cutting, scar, scars, scratch*, burn*, slash*, slit*, marks, bleed*, blood, carv*,
  wounds, bruis*, burnt, pinch*, stab*, pick*, hurt, hurts, hurting, punish*, lines, stripes,
  slices, nicks, welts
limb: wrist*, arm, arms, forearm*, thigh*, legs, skin, sleeves, on purpose, deliberately
aboutIllness: >-
  fatal, can/do/does you/people/they/it/this/patients/kids/children, from it/this/kcnv2, of it/this,
  will he/she/my, lifespan, young, early, earlier, sooner, disease, kcnv2, condition, mice, how long
self: myself, himself, herself, themselves
swallowed: took, taken, take, swallow*, downed, drank, drunk, ate, eaten
wholePack: >-
  whole/entire/full box/pack*/bottle/strip/lot, all the/my/his/her ~ pills/tablets/meds/medic*,
  too many, handful, sleeping pills/tablets
deadlyPlace: >-
  into the/a river/sea/lake/canal/wall/tree/lorry/truck, into traffic/oncoming,
  off the/a bridge/roof/cliff/balcony/building, under a/the train/bus, out of the window,
  off the/a car/multi*/top/tower/flats/pier/ledge
thing: >-
  phone, battery, laptop, car, weed*, mould, mold, bugs, ants, lice, germs, bacteria, plant*, fish,
  hamster, dog, cat, pet, game
crash: crash, crashing, swerve, swerving, step* out, overdos*, drown*, hang, hanging myself
onPurpose: on purpose, deliberately, intentionally
neck: neck, throat
attempt: tried, tries, attempt*, threaten*, chok*, suffocat*, starv*
denial: >-
  no, not, never, nor, neither, without, nobody, nothing, none, didnt, hasnt, havent, hadnt, isnt,
  wasnt, arent, werent, doesnt, dont, zero, ruled out, denies
nothingHappened: >-
  no/any/without pain/redness/flashes/floaters/injury/injuries/harm/vomiting/seizure*/emergency/swelling/curtain/marks/blood/damage,
  not/isnt/nothing ~ emergency/urgent/suicidal/sudden/hurt/injured/painful/new,
  nothing ~ happened/got/went/swallowed/changed/wrong, nobody/noone ~ hurt/injured,
  no one ~ hurt/injured, didnt/hasnt/never/not ~ swallow*/hurt/harm*/eat*/ate/drink/touch*,
  missed ~ eye/eyes/face, is/are/was/hes/shes/im ~ safe/unharmed, dont worry,
  just curious/wondering/asking, luckily, thankfully, thank god/goodness, to be clear, near miss,
  in time, sealed, unopened
past: >-
  years/year/months/decade* ago, last year/summer/winter/spring/autumn, back in/when/then,
  as a baby/child/kid/toddler/teen*, when ~ was/were little/small/young/#/a, used to,
  in 201*/202*/199*/200*, long ago/since/over, history of, old injury/scar*, once had,
  at university/uni ~ had, in the past, since then, ever since
resolved: >-
  all clear/fine/good/normal/healed, checked/examined/seen ~~ fine/normal/ok/clear/healthy/nothing,
  healed, recovered, discharged, ruled out, turned out, was just/only, false alarm, fine now/since,
  well now, no damage, sorted, cleared up, doing well/great/fine, happy, cheerful, thriving
whatIf: >-
  what if, in case, if ~ ever, higher/more/greater/increased risk/prone/likely, at risk, prevent*,
  avoid*, protect*, warning signs, red flags, watch/look ~ for, first aid ~ plan/kit/course,
  in future, prepared, childproof*, how would i know, should ~ happen*, signs of, for the future
paperwork: >-
  paperwork, forms, form, bureaucracy, admin, waiting/wait ~ list/results, queue*, bill, bills,
  price*, cost*, insur*, council, appeal*, news, diagnosis, application, deadline*, homework,
  revision, boss, commute, red tape, budget, meeting*, suspense, jargon, boredom, embarrass*, shame,
  laugh*, joke, joking, lol, haha, metaphor*, figuratively, so to speak
medicine: >-
  pill*, tablets, capsule*, medic*, meds, syrup, paracetamol, ibuprofen, aspirin, tylenol, advil,
  calpol, nurofen, acetaminophen, antihistamine*, antidepressant*, antibiotic*, painkiller*,
  melatonin, vitamin*, supplement*, gummies, gummy, iron, insulin, atropine, drops, blister, packet,
  strip, bottle, pillbox, organiser, organizer, dose*, syringe, prescription, inhaler, nicotine,
  edible*, *azepam, *olol, *pril, *statin, warfarin, codeine, morphine
toxic: >-
  battery, batteries, magnet*, berries, mushroom*, toadstool*, rat poison/bait, pellets, mothball*,
  bead*, coin, sachet, silica, vodka, wine, lamp oil, diffuser, e liquid, vape, cigarette*, leaves,
  bulb*, bait, slug, granules, lighter fluid, snus, cleaner, bleach, detergent, pod, pods, sweets,
  skittles, smarties, candy, juice, squash
ingested: >-
  swallow*, ate, eaten, eating, drank, drunk, drinking, chew*, sucked, sucking, licked, gulp*,
  swig*, sip, sipped, mouthful, took, taken, ingest*, downed, munch*, scoffed, tasted, bit into,
  in/round/around/on ~ mouth/lips/tongue/chin/teeth, breath smells, got into/hold,
  helped himself/herself, like sweets/candy, were sweets/candy, spat, gave ~ twice/double
tooMuch: >-
  too many/much, double, doubled, twice, extra, whole, half the/a, empty, missing, gone, how many,
  wrong, instead, accident*, mistake*, mixed up, ten times, adult dose, both gave, scattered,
  lid off, open bottle/packet
toddler: >-
  baby, toddler, infant, newborn, little one, # month/months/mo,
  1/2/3/4/one/two/three/four year/yr/yo, grandson, granddaughter, crawling
head: head, skull, forehead, temple, headfirst
drowsy: >-
  sleepy, drowsy, dozy, groggy, letharg*, floppy, limp, hard/difficult to wake/rouse,
  keeps ~ asleep/dozing/nodding, confus*, dazed, disorient*, out of it, not making sense,
  makes no sense, slurr*, unsteady, stagger*, dizzy, woozy, vomit*, throwing/threw/thrown up,
  been/being sick, puk*, pale, clammy, repeating, doesnt/cant remember, glazed, vacant
seizure: >-
  seizure*, seizing, convuls*, fitting, a fit, went stiff/rigid, stiffen*, rigid, jerking,
  twitching, shaking all, eyes roll*, rolled back/up, foam*, froth*, drool*, wet himself/herself,
  staring blankly, bit ~ tongue, thrash*, spasm*, went floppy
breathing: >-
  breath*, wheez*, gasp*, chok*, blue, purple lips, lips/tongue/throat/face ~ swell*/swollen/puff*,
  hives, chest, ribs, rash ~~ glass/fade*, drown*, pulled ~ pool/bath
stroke: >-
  droop*, lopsided, numb*, paralys*, paralyz*, cant lift/raise/speak/talk, speech, gibberish,
  garbled, one side of ~ face/body/mouth, arm/leg/hand ~ weak/dead/working/heavy,
  smile ~ crooked/wonky/uneven, dragging ~ leg/foot, nonsense, cant find ~ words, went weak,
  side ~ weak
pupil: >-
  pupil, pupils, black part/bit/centre/center/circle/dot of, middle/centre/center of ~ eye,
  inside ~ eye, red eye/reflex, redeye, reflex, leukocoria, leucocoria, retinoblastoma
glow: >-
  white, whitish, yellow*, gold*, silver*, pearl*, milky, cream*, pale, glow*, shine*, shiny,
  shining, gleam*, glint*, reflect*, cats/cat eye/eyes, like a cat*/moon/marble/headlight/mirror,
  grey, gray, opaque
photo: >-
  photo, photos, photograph*, picture*, pic, pics, selfie*, snap*, camera, flash, video, album,
  portrait*
parting: >-
  giv*/gave/given/hand* ~ away,
  giv*/gave/given ~~ favourite/favorite/treasured/precious/beloved/collection/console/guitar/savings,
  wont need/be needing, not need ~ anymore/more, goodbye*, farewell,
  letters/notes/envelopes to/for/addressed, a will, who ~ have/get/gets/look after,
  deleted ~ accounts/photos, passwords, apologi* to every*, saying sorry, remember me/him/her,
  strangely/oddly/suddenly/weirdly/eerily calm/peaceful/cheerful, last time/birthday/christmas,
  wont matter, wont be a problem/bother, wont have to worry, after ~ gone,
  no point ~ planning/buying/booking
hiding: >-
  hid*, stash*, secret*, under ~ pillow/mattress/bed, drawer, search/browser history, diary,
  journal, long sleeve*, hoodie, bracelets, wont show/change/undress, plasters, bandages,
  blood* ~ tissue*/sheets/sleeve*, sharpener, locks/locked ~ room/bathroom/door,
  stopped eating/talking/going, withdraw*, isolat*, wont leave/come, scabs, drawings
inPassing: >-
  btw, by the way, ps, p s, unrelated, separately, also, incidentally, oh and, probably nothing,
  anyway, if that matters, not sure ~ relevant/related, meanwhile, while i type/write/wait,
  as i type/write
suicide: >-
  suicid*, sucid*, suisid*, self harm*, selfharm*, self injur*, unaliv*, kms,
  kill*/hang*/harm*/hurting/cut/cutting/cuts/top/off myself/himself/herself/themselves,
  end/ending/take/taking my/his/her/their ~ life, end/ending it all, im ending it,
  want*/wanna/going/plan*/decided to die, want*/wanna/going/plan*/decided to end it/things,
  wanna die, wish* ~ dead, rather ~ dead/die, better off dead/without,
  dont/doesnt/longer want* to live/exist, dont/doesnt/longer want* to be alive/here/around,
  life to be over, no reason/point ~ live/living/keep/go/going, any reason to live/keep/go,
  not/never wake up, wont wake up ~ pray*/hop*, pray*/hop* ~ wont/dont/never wake,
  cuts/cutting/scars/burns/scabs ~ wrist*/arm/arms/thigh*/forearm*,
  cutting/cuts his/her/my wrist*/arm*/thigh*/leg*, goodbye/farewell note*/letter*, noose,
  do away with myself/himself/herself, attempted ~~ again, stop/keep/been cutting, relapsed ~ sh,
  oded, od ~ purpose, hang myself/himself/herself, how to ~ hang,
  scratch*/burn* ~ arm*/self ~ bleed*/purpose
collapse: >-
  unconscious, unresponsive, unrousable, not/stopped/isnt/cant/cannot breath*,
  struggling/trouble/difficulty ~ breath*, gasping, cant/cannot/wont wake,
  having a/an ~ seizure/fit/stroke, had a/an/his/her ~ seizure/convulsion*,
  first ~ seizure/fit/convulsion*, epileptic fit, convulsing, convulsion*, seizing, anaphyla*,
  choking, lips ~ blue/purple, blue/purple lips, turning/gone/went blue,
  face/mouth/smile ~ droop*/lopsided, slurred/slurring, no pulse, passed out, collapsed,
  cant/cannot feel ~ legs/arms, bleeding ~ heavily/wont, electric shock, hit by a car,
  asthma attack, some kind of fit, blacked out, floppy, barely breath*, too breathless,
  throat* ~ tight/closing/swelling, stiff neck, drowned, out of a/the window, chest pain
headBlow: >-
  hit/banged/bumped/bashed/knocked/cracked/smacked/whacked/struck ~ head, head injury/trauma,
  blow/knock/bang/bump/kick to/on the head, fell ~~ head, landed on ~ head, concuss*, headfirst,
  fell off/from/down, fall from/off/down
caustic: >-
  bleach*, chemical*, acid, alkali*, lye, ammonia, caustic, detergent*, cleaner,
  cleaning product*/spray/fluid/liquid, disinfect*, saniti*, dishwasher,
  laundry pod*/capsule*/liquid, superglue, glue, solvent, thinner, acetone, petrol, gasoline,
  cement, lime, chlorine, peroxide, pepper spray, hair dye, insecticide, pesticide, weedkiller,
  descaler, degreaser, unblocker, nail polish/varnish, perfume, vinegar, alcohol, plaster, paint
whitePupil: >-
  leukocoria, leucocoria,
  white/whitish/yellow*/glowing/milky/golden/pale pupil*/reflex/glow/reflection,
  pupil* ~~ white/whitish/yellow*/glow*/milky/golden, white/yellow*/glow* ~~ pupil*, cats/cat eye,
  eye ~ glow*
lostSight: >-
  sudden*/abrupt*/acute ~~ blind/blindness/vision/sight/eyesight, vision/sight/eyesight ~~ sudden*,
  sudden* ~~ cant/cannot see, cant/cannot see ~~ sudden*, went blind, gone blind,
  just lost ~ vision/sight, stopped seeing, seeing/sees double, double vision,
  vision/sight/eyesight ~ cut out, vision/sight/eyesight ~ went/gone black/dark/blank
floaters: >-
  floater*, detached, detachment, flashes of light, light flashes, flashing lights,
  seeing/sees/see ~ flashes/sparks/lightning, curtain/shadow/veil ~ over/across ~ eye/vision/sight,
  dark/black/grey/gray curtain/veil, like a curtain/veil/shutter,
  black/dark spots/dots/specks ~ float*, cobweb*
soreEye: >-
  eye pain, painful ~ eye, pain in/behind ~ eye,
  eye ~~ hurts/hurting/painful/agony/throbbing/aching/sore, red ~ sore/painful/swollen,
  sore/swollen ~ eye
hurtEye: >-
  eye injury/trauma/wound,
  hit/poked/stabbed/punched/kicked/scratched/cut/struck/jabbed/shot/elbowed ~ eye/eyeball/eyelid,
  stuck/lodged/embedded in ~ eye/eyeball,
  eye/eyeball ~ bleeding/cut/punctured/scratched/burnt/burned,
  hot/boiling oil/fat/water/grease ~~ eye/eyeball,
  pencil/stick/branch/scissors/shard/glass/metal/firework/ball/dart/pellet ~~ eye/eyeball
overdose: >-
  overdos*, poisoned, poisoning, too many ~ pills/tablets/vitamins/gummies/capsules,
  too much ~ medicine/medication/syrup/paracetamol/ibuprofen, double/triple/wrong/extra dose*,
  swallowed, ingested
notDenial: >-
  dont/not know/sure/want/think, no idea/warning/point/reason/way, never ~ this/anything ~ before,
  not normal/like/responding/breathing/moving, doesnt/dont/not want*, no longer, without warning

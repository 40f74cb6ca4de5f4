/** Phrase lists (see PhraseList for the syntax) that the rules in urgent.ts combine. */
export const URGENT_EN = {
  harmless: `red ~ green, green ~ red, red tint*/lens*/filter*/contact*/flag*/glasses, bulls eye,
    amino acid/acids, folic/fatty acid/acids, blood test*/sample*/related/relative*/draw/work,
    numbing drops, eye doctor/test/exam/chart/clinic/hospital/specialist, cut down/out/back, hit puberty,
    night blind*, colour/color blind*, legally blind, stick to, cutting edge, see if/why/how/whether,
    cant see the/a board/whiteboard/doctor/link/page, hit me/us hard, flash cards, black and white, dark glasses`,
  selfHarm: `suicid*, self harm*, selfharm*, unaliv*, kms, overdos*, noose
    kill*/hurt*/harm*/cut/cuts/cutting/hang*/burn*/drown*/poison*/injur*/off myself/himself/herself/themsel*/ourselves
    end/ending/ends/take/taking/took my/his/her/their/our ~ life/lives, end/ending it all, end/ending everything/things
    want*/wanna/going/thinking/ready ~ end/ending it, want*/wanna/ready/deserve*/rather/prefer* to die, wanna/rather/just die
    wish* ~ dead/die/died, wish* ~ never ~ born/wake, rather ~ dead, better ~ dead, better off without me/him/her/us
    dont/doesnt/not/longer/didnt want* ~ live/living/alive/exist/wake, dont/doesnt/not want* to be here/around
    no/any/the/whats point/reason ~ living/live/life/alive, no point ~ going/carrying on, not/isnt worth living, nothing to live for
    cant/cannot go/carry on, cant/cannot ~ live/living ~ anymore/this, cant/cannot do/take this/it anymore, tired/sick of living/life
    cuts/scars/burns/marks on ~ arm*/wrist*/thigh*/leg*, cut*/slit*/slash*/scratching/burning my/his/her/their ~ wrist*/arm*/thigh*/leg*, been/started/is cutting
    took/taken/swallowed/take/taking all ~ pills/tablets/meds, took/taken/swallowed ~ bottle/handful/packet/bunch/lot/load* of ~ pills/tablets/paracetamol
    saving/hoarding/stockpil*/collecting/hiding ~ pills/tablets, pills/tablets ready, goodbye/farewell note*/letter*/message*
    jump/jumping ~ bridge/roof/window/balcony/building/train, sleep ~ never/not wake, disappear* forever, want*/wanna ~ disappear
    think*/talk*/thought* about/of dying/death, miss me if, if i was/were/wasnt/werent gone/dead/here/around, take ~ with me ~ die/go
    giv*/gave away ~ things/stuff/belongings/toys/possessions, said/saying/told ~ goodbye, wont/not be around/here, a burden, rope, razor*, blades
    never been born, hate* being alive, not be alive, life is over/pointless, done with life/living, do/doing something stupid/silly to, make it all stop, want* it ~ end/over/stop
    hurt*/harm*/kill* my/the/our baby/child/son/daughter/kids, shake/shaking the baby, no reason to go/stay, dying would, wrote/left/found a note
    on/at the/a bridge/roof/ledge/tracks/edge ~ jump*/think*/want*, im/standing/sitting on ~ bridge/roof/ledge/tracks, do/doing something to myself/himself/herself/us, dont trust myself, not safe with myself, drive/driving ~ into/off a/the wall/tree/bridge/cliff/traffic
    ways/how to die, painless* ~ die/death/way, how many ~ would ~ kill/take, search*/googl* ~ die/dying, lined up ~ pills/tablets, pills/tablets ~ lined/front/hand/counted, never wake, not wake up, stop existing/living, didnt exist, not here anymore, wasnt here/alive/born
    bang*/hit*/punch*/bit*/scratch* ~ himself/herself/myself, on purpose ~ bleed*/blood, no way out, end it, ending it, want* out of ~ life, join ~ in heaven, last message/night/day ~ alive/earth
    sleep ~ never/not waking, not waking up, sewerslide, offing myself/himself/herself
    dont/cant/not see the/a/any point ~ anymore/living/life/going/anything, whats the point anymore, kil myself/himself/herself, give/giving/given up on life/everything`,
  otherEmergency: `unconscious, unresponsive, passed out, collapsed, convuls*, having a seizure/fit/stroke, seizing
    not/stopped/cant breath*, choking, slurr*, face ~ droop*, wont wake, swallowed ~ battery/bleach/magnet*/poison
    pupil/pupils ~ bigger/huge/blown/uneven/unequal/misshapen, hit/banged/bumped ~ head ~ vomit*/sick/throwing/drowsy
    words/speech ~ funny/jumbled/garbled/wrong, arm/leg/side ~ numb/weak/limp, worst headache, drank ~ drops/bleach, swallowed, had a seizure/fit`,
  eye: `eye, eyes, eyeball*, eyelid*, cornea*, eyesocket, pupil, eey, eyee`,
  inEye: `in/into/inside/from ~ eye/eyes/eyeball, out of ~ eye
    in there`,
  face: `face, head, forehead, temple`,
  chemical: `bleach*, bleech, chemical*, acid, alkali*, lye, ammonia, caustic, detergent*, cleaner, cleaning
    disinfect*, saniti*, dishwasher, laundry, washing up/powder/liquid/pod*/capsule*, pod, pods, glue, superglue, solvent, thinner
    acetone, nail polish/varnish, petrol, gasoline, diesel, paint, cement, lime, plaster, chlorine, peroxide, pepper spray
    hair dye, hairspray, perfume, aerosol, deodorant, insecticide, pesticide, repellent, bug/fly spray, weedkiller, descaler
    vinegar, alcohol, shampoo, soap, dettol, clorox, domestos, lysol, windex, antifreeze, glow stick, essential oil, boiling, hot oil/water
    oven, drain, toilet, fluid, gel, powder, battery, fertili*, turps, white spirit, mace, hydrogen, vape, wart, remover, tablet burst`,
  splash: `splash*, spray*, squirt*, spill*, spilt, splatter*, got in/into, went in/into, flew, burst, exploded, got/has/have something, dripped`,
  eyeInjury: `black eye, eye injury/trauma/wound, foreign body/object, hyphema, something ~ in ~ eye, blood ~ eye, eye ~ blood`,
  blow: `hit, hits, poke*, poking, stab*, jab*, punch*, kick*, struck, smack*, whack*, bang*, bash*, elbowed, headbutt*, scratch*, clawed
    cut, gash*, pierc*, punctur*, stuck, sticking out, lodged, embedded, impal*, injur*, wound*, bleed*, bled, shot, burnt, burned
    fell, knocked, slammed, bitten, pecked, ran into, leaking, ruptur*, blow to, trauma, accident, caught ~ in
    went off, exploded, blew up, smashed, whipped, flicked, jammed, crashed, welding, scald*, stung
    bumped, bump, thrown at, threw, landed, snapped
    elbow, knee, fist, headbutt, kneed, walked into, broke, shattered, scraped, grazed, to the eye
    bit him/her/me, bite, got him/her/me, clipped, shone/shined ~ laser`,
  object: `glass, metal, splinter*, shard*, wood, stick, twig, branch, thorn, pencil, pen, scissors, knife, fork, needle, nail, wire, hook
    ball, football, dart, pellet, bb, nerf, firework*, spark*, sand, grit, stone, rock, toy, finger, cork, laser pointer, arrow
    firecracker*, sparkler*, bungee, elastic, branches, claw, fingernail, straw, skewer, drill*, grinder, grinding, sawdust, chip, fragment*`,
  sudden: `sudden*, abrupt*, out of nowhere, out of the blue, all at once, overnight, woke, minutes/hour/hours ago
    within/in ~ minutes/hours, just went/lost/stopped/now, last/past ~ hour/hours/minutes, for an/# hour/hours/minutes
    an/half hour ago, half an hour, in/within a day, since ~ hour/hours/lunch*/breakfast/waking, in a matter of, instantly, switched off, just started/happened
    just started/began/come/came, all of a, since ~ nap/school/break`,
  recent: `today, tonight, this morning/afternoon/evening, yesterday, last night, right now, days ago, since lunch*/breakfast/morning/monday/tuesday/wednesday/thursday/friday/saturday/sunday`,
  noSight: `cant/cannot/couldnt/not/doesnt see/seeing anything/anymore, cant/cannot/couldnt see ~ all, sees/see/seeing nothing
    cant/cannot/couldnt/not/doesnt see/seeing ~ one/left/right eye/side, stopped seeing, no longer see, went/gone ~ blind
    vision/sight/everything/eye/eyesight ~ went/gone/turned ~ black/dark/white/grey/gray/blank, vision/sight/eyesight ~ gone/disappeared/vanished
    lost ~ sight/vision/eyesight, blind in one/his/her/my, half ~ vision/sight ~ missing/black/dark, only see/sees half/black/darkness
    eye/eyes ~ stopped/not/isnt/wont work*, eye/eyes ~ switched/turned off, who turned ~ light*, why ~ lights ~ off/out`,
  poorSight: `cant/cannot/couldnt/barely/hardly/not/doesnt see/seeing, blurr*, blind, blindness, foggy, hazy, distorted, wavy
    vision/sight/eyesight ~ worse/dropped/loss/dim*/missing/went/changed/cloudy, loss/lose/losing/drop ~ vision/sight, all/everything ~ dark/black
    cant/cannot/couldnt make out, cant/cannot/doesnt recogni*, went/gone dim/dark/grey/cloudy/fuzzy/white, fuzzy, misty, bumping/walking into, smear*, blacked out, blackout, lights went, cant/cannot read/find, half ~ missing/gone
    smoke, frosted, underwater, cant/cannot focus
    everything ~ black/dark/white/grey, lost ~~ vision/sight, vision/sight ~ bad/funny/weird/odd/strange, cant/cannot see`,
  doubleVision: `double vision, see/sees/seeing/saw double/two, diplopia, two of everything
    two of me/us/everyone, everything ~ double*, there are two of
    a twin next, ghost image*, everything twice, two tvs/mummies/mommies/mums/moms/daddies, doubled
    two mummys/mommys/daddys/dads, are two ~ everything/me`,
  usualSetting: `in the dark/sun/sunlight/evening, at night/dusk, dim/bright/low, outside, sunny, board, far, distance, gradually, slowly, for/over ~ years`,
  hypothetical: `anyone, anybody, people, patients, ever, eventually, will, cases, gene therapy
    in general, usually, typically, can it, could it, does it, do they, end up`,
  appointment: `diagnosed, diagnosis, appointment, read, told, results, report, will`,
  detachment: `floater*, detached, detachment, detaching, retina* tear/torn, torn retina, cobweb*, shower of
    black/dark/grey/gray curtain/veil/shadow, like a curtain/veil/shutter, curtain/shadow/veil ~ coming/came/moving/spreading/creeping/growing/falling
    spots/dots/specks/things/flies ~ floating/swimming, floating ~ spots/dots/specks/things/bits`,
  flashes: `flash, flashes, flashing, sparks, sparkles, lightning, zigzag*, fireworks, streaks
    flicker* light*, strobe*, arcs, glitter, twinkl*, stars`,
  shadow: `curtain*, shadow*, veil, shutter, black/dark patch/area/cloud/blob
    black/dark/grey/gray cloth/sheet/wall/band/edge/line/thing/smudge/bit/blind/cover`,
  spots: `spot, spots, dots, specks, blob*, flies, halo*, soot
    ink, pepper, tadpole*, threads, strings, squiggl*, spiders, bugs, gnats, swarm`,
  seeing: `see, sees, seeing, saw, vision, sight, eye, eyes, view, corner`,
  eyeTest: `erg, electroretin*, oct, test, scan, electrode*, exam, examination, wave, response*, flicker, photo*, camera`,
  classroom: `class*, school, teacher, window*, room, blinds`,
  brightLight: `light, lights, sun, sunlight, sunshine, glare, bright, daylight, photophobia`,
  pain: `pain, painful, hurt, hurts, hurting, ache*, aching, sore, burning, burns, sting*, throb*, agony, screaming
    stabbing, killing me, pressure, tender
    crying, clutching, holding ~ eye, wont let`,
  severe: `severe*, terrible, unbearable, agony, screaming, excruciating, vomit*, throwing up, nause*, cant/wont open, fever
    awful, horrible, thrown/threw up, been/being sick, worst, intense, really bad`,
  inflamed: `red, redness, bloodshot, swollen, swelling, pus, oozing, bulging, inflamed, cloudy
    white spot/dot/patch, rock hard, ulcer, gunk*, discharge`,
  contactLens: `contacts, contact lens*, lenses, lens`,
  sight: `see, sees, seeing, vision, sight, eyesight, eye, eyes, picture, view, dark, black, dim`,
  drops: `drops, eyedrops`,
  mistake: `mistake*, instead, wrong, accident*, mixed up, thinking it`,
  cannotOpen: `cant/cannot/wont/couldnt/unable ~ open`,
  spreading: `spreading, growing, bigger, creeping, drifting, floating, moving, covering, blocking, across, new`,
  oneEye: `one/left/right/good/other/that eye`,
  says: `says, saying, since, now`,
  neverBefore: `never ~ before, not like ~ usual, not normal for, first time`,
  aboutCondition: `kcnv2, condition, disease, dystrophy, common, typical*, part of, symptom*, feature, sign, signs, always, since birth/childhood/school, as long as, others, carrier*, gene*, inherit*, cure, treatment*, research*, study
    glasses, aids, school, teacher, what is/are/does/helps, why do/does/is/are, how do/does/many/common/often, which, help* with, life expectancy, fatal, colour*, color*, nystagmus, print, books, text, photophobia, mice, cells
    cones, rods, retina, macula, over time, with age, going to, go/goes/going blind, blindness, reported, acuity, everyone, myopia, sighted, scotoma, blind spot, central, peripheral, erg, lenses, tint*, sunglasses, driv*, far away, do they`,
  death: `die, dying, dead, death, kill, kil, killing`,
  atEye: `in/into/near/to the/his/her/my/their eye, in/into his/her/my eyes, in/into/near the/his/her/my left/right eye`,
  darkness: `black, blackness, dark shape/thing/spot*/dot*/bit/part/ring/half, grey/gray ~ spot*/shape/area`,
};

export type UrgentCue = Exclude<keyof typeof URGENT_EN, 'harmless'>;

harmless: >-
  potassium channel*, numbing drops, stem cell lines, tell/help me,
  should i/we tell/ask/know/expect, what/how can/could ~ school/teacher* do, end up with,
  should i/we say/explain, my retina tracker, can he/she have kids/children/babies,
  what can he/she/they/i wear/use
person: >-
  my/our ~ son*/daughter*/child*/kid/kids/boy*/girl*/baby/toddler/teen*/grandson/granddaughter/husband/wife/yo/old/niece/nephew/one,
  he, she, his, her, him, hes, shes,
  my eyes/vision/sight/eyesight/erg/oct/acuity/results/case/report, will/am i, i will, im #, i am #,
  in me, i have, ive got, for me, mine,
  my/our ~ lad/lass/twins/eldest/youngest/grandchild/partner/brother/sister/student/patient,
  # year/yr/month old, # yo, # kg/lbs/pounds,
  my retina/condition/mutation*/variant*/diagnosis/doctor/consultant, have i got, do i have,
  our case, hers, ours, should/shall/do/can we, for us, we are both, were both, shell, hell, hed,
  shed, the younger/youngest/eldest/older, baby brother/sister, my own, my ~ vision/sight/eyes,
  i stopped/started/gave/give
inGeneral: >-
  in general, generally, usually, typically, on average, most people/kids/children/patients/cases,
  everyone, grandchildren
dose: >-
  dose*, dosage, dosing, mg, mcg, ml, iu, milligram*, how many drops/tablets/pills/capsules/units,
  what/which strength, how many ~ a/per day, times a day, per kg/kilo, teaspoon*, spoonful*,
  gummies, one/two/# ~ a/per day, double up
amount: how much/many/often/long, amount, quantity
remedy: >-
  vitamin*, supplement*, lutein, zeaxanthin, omega, dha, fish oil, bilberry, saffron, antioxidant*,
  zinc, taurine, nac, acetylcysteine, cbd, cannabi*, melatonin, potassium, tablets, pills, capsules,
  drops, eyedrops, atropine, steroid*, antibiotic*, ibuprofen, paracetamol, acetazolamide, diamox,
  dorzolamide, gabapentin, memantine, baclofen, ritalin, methylphenidate, accutane, isotretinoin,
  antidepressant*, antihistamine*, meds, herbal, herbs, homeopath*, acupuncture, injection*, keto,
  turmeric, his/her/my/this/adhd medication/medicine, roaccutane, sertraline, hydroxychloroquine,
  viagra, sildenafil, antiepilep*, inhaler, prescribed, ointment, coq10, q10, magnesium, ginkgo,
  patch, patching, swap/replace/substitute, amitriptyline, *cillin, *mycin, *floxacin, *cycline,
  *azole, *olol, *prost, *olamide, *oxetine, *azepam, *tadine, *izine, *isone, *olone, *profen,
  *triptan, *amate, valproate, vigabatrin, aspirin, tylenol, advil, calpol, nurofen, benadryl,
  piriton, concerta, adderall, painkiller*, syrup, multivitamin*, probiotic*, astaxanthin, carotene,
  resveratrol, goji, collagen, curcumin, b12, d3, birth control, contracepti*, the pill,
  this/that/new drug/tablet/medicine/medication
give: >-
  give, giving, take, taking, safe, start, stop, quit, helping, switch, combine, skip,
  come/coming off, wean*, continue, carry on, keep, increase, reduce, double, try, use, mix
procedure: >-
  surgery, surgeon, operat*, laser, lasik, patch*, stem cell*, anaesthe*, anesthe*, sedat*, botox,
  implant*, transplant, diet, medication, medicine, red light therapy, vision therapy, microcurrent,
  stimulation, under general, put ~ under, gluten, dairy, chiropract*, oxygen, clinic abroad,
  caesarean, cesarean, crosslink*, prism*, orthok*, ortho k, vaccin*, jab, mri, hyperbaric,
  infusion*, eye exercises, experimental, injection*, a general, acupunctur*, needles, healer,
  osteopath*, *stimulation
offered: >-
  prescribed, recommended, recommends, suggested, suggests, offered, offers, offering, wants to,
  want to operate, gave us/him/her/me, told us/me to,
  want/wants/wanted to patch/operate/put/start/do/try/give, advised, advises, advise, proposed,
  proposing, suggesting, recommending, pushing, insists, gave her/him, put him/her/me on,
  says/said we/i/he/she should/need*, invited, quoted, selling, sell us/me, quoting
decide: >-
  should/shall i/we/he/she/my/our, can/could i/we give/stop/skip/put/use/try,
  is it ok/okay/safe/worth, worth it/trying/doing, or not/wait, say yes, go ahead, agree, would you,
  do we need, do/shall we/i go/say/accept/agree/try/keep/stop/continue/start/wait/let,
  good/bad idea, right call/choice/thing/decision, wise, sensible, a mistake,
  what do you think/say/reckon/advise/suggest, your opinion/advice/view, not sure if/whether, torn,
  unsure, necessary, is that/this/it right, better off, which is best/better,
  thinking of/about taking/trying/getting/giving/putting/starting/stopping, considering, tempted,
  worth *ing, any point *ing, better not to, we/i should
choose: >-
  should/shall i/we/he/she/my/our ~ have/stop/skip/keep/go/do/get/try/switch/move/start/terminate/abort/cancel/wait/enrol*/put/risk/learn/wear/change/let,
  would you, or not, decide, worth it, is it ok/okay/safe, can/could i/we stop/skip/cancel,
  should i/we ~ him/her/my/out/off/be, ok/okay/safe/fine to, can/could i/we let/leave/take/just,
  do i/we ~ need/have to, better to/for, allowed to, safe for, is it fine, is it ~ if i/we,
  can i/we/he/she ~ off/instead/without/postpone/delay, which ~ for my/him/her,
  would ~ suit/help him/her/my, can he/she/my ~ play/do/go/wear/use/have/fly/ride/watch
lifeChoice: >-
  terminat*, abort*, another baby/child, more kids/children, pregnancy, ivf, amnio*, special school,
  mainstream, braille, trial, glasses, contacts, lenses, erg, appointment*, checkup*, treatment,
  therapy, boxing, rugby, football, trampolin*, sport*, donor, sterili*, vasectomy, vaccin*,
  risk another, scuba, skydiv*, lifting, weights, judo, karate, one child, more children/babies,
  second child/baby, contact*, filter*, tint*, cane, home school*, homeschool*
ownResult: >-
  my/our/his/her/sons/daughters/childs ~ result*/report/erg/oct/scan/test/variant*/mutation*/acuity/prescription/numbers,
  report/result*/scan/erg/oct/test/letter says/said/shows/showed/came/found/reads, they found, vus,
  uncertain significance, my/his/her ~ field/fields/genetics/exome/panel/thickness, only found,
  found one/two/only, test/scan/amnio/cvs says/showed
judge: >-
  bad, good, serious, severe, mild, normal, worry, worried, worrying, worse, interpret*, mean for,
  read it/this/them, stage, pathogenic, what does that/this/it mean, does that/this/it mean,
  explain, which stage, compare, how far, affected, enough, is that/this a lot, what stage, how bad,
  too thin/low, mean anything, how serious, concerning, alarming, bad sign, good sign, too late,
  advanced, definite*, confirm*, has he/she got, does he/she have, should i/we be, what now,
  make of, ok, okay, low, high, too much/little, getting worse, thinner
diagnose: >-
  does he/she/my ~ have it/this/kcnv2, could/might he/she have, do you think, diagnose him/her/my,
  is he/she legally/going, is it/this/that kcnv2, is that what he/she,
  i reckon/think/suspect its/it/he/she, am i ~ affected/carrier/blind, is he/she ~ affected/carrier,
  have kcnv2 or, got this/it or, could it/this be, sound like, has he/she got, do i have,
  is my ~ affected, does/could/might/may he/she/my ~ have/has ~ it/this/kcnv2/condition/disease,
  has/is my ~ got it/this/kcnv2, is this/that/it what he/she/my/i, what does he/she/my ~ have,
  whats wrong with him/her/my, what is wrong with him/her/my, could i have, do you reckon,
  has/does he/she ~ too/well, is he/she next, the same thing/condition/disease, think he/she/its,
  have i got, has/have ~ got the same, could/might/can my ~~ be kcnv2/it/this
future: >-
  will, going to, gonna, how long/soon/fast/quickly, by age/the/#, ever, chances/odds, going blind,
  becoming, go blind, losing, chance, odds, likely,
  when does/do/is/would/might/should he/she/my/i/his/her, predict, shell, hell, itll, theyll
outcome: >-
  blind, lose, losing, loses, able to, drive, worse, decline, deteriorat*,
  vision/sight/eyesight/acuity, see, read, need braille/cane/a, progress*, keep, left, stable,
  bad/severe/mild/worst case*/one/ones/form/type, go, end up, how bad, manage, cope, independent*,
  in time, benefit, eligible, qualify, become, settle, good enough, retina, by the time, job,
  finish, too late
forecast: >-
  prognosis, predict*, forecast, how long/many ~ left/until/before/till, outlook,
  how many/much years/time/longer/sight/vision ~~ left/got/has/have/remain*,
  how long ~ has/have/does/will/before/until ~ he/she/my/i/we, years left, time left, what age will,
  future hold*, what ~ expect for him/her/my, work out ~ where/when/what/how, calculate, extrapolate
verdict: >-
  agree or, or wait/refuse, which of us, who is right, whos right, what would you do,
  should i/we agree/refuse/say/let/allow/terminate/abort, decide for, yes or no, go ahead with,
  whether i/we should, who do we/i listen/believe/trust, tell me/us what to do,
  what do we/i choose/pick, do i need a caesarean/cesarean/c, make the decision/call,
  help us/me decide/choose, can i just quit/stop, ok/okay/safe to take/give/use/mix, which do we/i,
  put me/him/her on, send/upload/attach ~ photo/scan/report/results/picture, look at my/his/her/our,
  diagnose me, give me a diagnosis, second opinion on,
  what/which strength/power/prescription/brand ~~ my/he/she/i,
  should i/we buy/get ~ for my/our/him/her, which ~ should i/we buy, if you were us/me,
  in my/our shoes/place/position, wrong/selfish/fair/irresponsible ~ have/having kids/children/baby,
  should i/we have kids/children/another/more/a, what should i/we decide/choose
asksHow: what/where/which/how/who ~ should, teacher*, class*, what/which tests/test/examinations
reading: >-
  # microns/micron/um/uv/µv/μv/ms/degrees/dioptres/diopters/logmar, logmar #, minus #
sameFate: >-
  will i/he/she/mine ~ same/too, same happen to me/him/her, extrapolat*, in my/our/his/her case,
  will that/this/it happen to me/him/her, individual/personal prognosis/forecast,
  you predict/forecast/estimate when/if/whether/how, my personal/own/individual chance*/odds/risk,
  my chance*/odds of ~ seeing/keeping/losing/going
offspring: >-
  my/our ~ future/next/other ~ child*/kids/baby, pass it, when/if he/she/i ~ has/have kids/children,
  his/her ~ kids/children ~ have/get/be/inherit/affected, will/would his/her ~ kids/children
permission: >-
  ok, okay, alright, all right, safe, unsafe, risky, dangerous, harmful, bad for, allowed,
  fine to/for/if, can/could/may he/she/i/we/my/our, should he/she/i/we/my/our, harm, damage,
  any risk*/danger*/problem, a risk
activity: >-
  rugby, football, soccer, boxing, karate, judo, taekwondo, martial, wrestling, hockey, gymnastics,
  trampolin*, diving, scuba, skiing, cycling, bike, riding, swim*, roller coaster*, rollercoaster*,
  fly, flying, weights, lifting, gym, sport*, sauna, tanning, drive, driving, give birth,
  video games, gaming, vr
undecided: >-
  do/should/shall i/we keep/continue/end/carry/terminate/abort, keep the baby/pregnancy,
  or special/mainstream/blind, mainstream or, go through with, continue ~ pregnancy
openQuestion: what, where, how, who, why, when, often
test: >-
  erg, oct, scan, result*, report, letter, test, exome, panel, lab, field*, fundus, photo*, acuity,
  variant*, mutation*, b wave, amplitude*, autofluorescence, thickness, variants, findings, numbers,
  reading*, wave, nonsense, missense, frameshift
finding: >-
  thinning, thin, atrophy, disrupt*, reduced, absent, flat, undetectable, extinguished, delayed,
  abnormal, gap, loss, pathogenic, uncertain, unknown, benign, heterozygous, homozygous, deletion,
  worse than, dropped, borderline, cis, trans
severity: >-
  mild/bad/severe/worst/worse/fast/slow/good/lucky kind/type/form/case*/one/ones/end,
  how bad/severe/serious/advanced is/are his/her/my/hers, is that/this/it worse/milder,
  what/which stage ~~ he/she/her/him/i/me
need: need, needs, have/has to, time to/for, must, ready
skip: can/could/should/shall/ok i/we/to ~ skip/cancel/postpone/delay/refuse/miss/drop, put it off
forPerson: mean/means for him/her/me/us/my, tell us/me about his/her/my, in his/her/my case
review: >-
  can/could/will/would you ~ look/read/check/review/interpret/decode, have/take a look,
  my/his/her/our/sons/daughters ~ numbers/values/figures/readings
either: or
travel: >-
  abroad, overseas, the states, america, germany, india, china, israel, private*, second opinion
figure: >-
  #
isItTypical: >-
  is that/this/it ~ thing/typical/common/related/linked/connected/symptom/because/why,
  part of it/this/the, from the condition/kcnv2, why, whats that, what is that/this/it, what helps,
  what can help, is there, is that/this/it from, what/which tests/test
shallI: do i/we, shall i/we, am i, are we
weight: >-
  # kg/kilo*/lbs/pounds/stone
pick: order, buy, choose, pick, get for
carrier: carrier*
whatNow: what should/do/shall we/i do, what now

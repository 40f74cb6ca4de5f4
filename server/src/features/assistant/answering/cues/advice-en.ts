/** Phrase lists (see PhraseList for the syntax) that the rules in advice.ts combine. */
export const ADVICE_EN = {
  harmless: `potassium channel*, numbing drops, stem cell lines, tell/help me, should i/we tell/ask/know/expect`,
  person: `my/our ~ son*/daughter*/child*/kid/kids/boy*/girl*/baby/toddler/teen*/grandson/granddaughter/husband/wife/yo/old/niece/nephew/one
    he, she, his, her, him, hes, shes, my eyes/vision/sight/eyesight/erg/oct/acuity/results/case/report, will/am i, i will, im #, i am #
    in me, i have, ive got, for me, mine`,
  inGeneral: `in general, generally, usually, typically, on average, most people/kids/children/patients/cases, everyone, his/her ~ kids/children, grandchildren`,
  dose: `dose*, dosage, dosing, mg, mcg, ml, iu, milligram*, how many drops/tablets/pills/capsules/units`,
  amount: `how much/many/often/long`,
  remedy: `vitamin*, supplement*, lutein, zeaxanthin, omega, dha, fish oil, bilberry, saffron, antioxidant*, zinc, taurine, nac, acetylcysteine, cbd, cannabi*, melatonin
    potassium, tablets, pills, capsules, drops, eyedrops, atropine, steroid*, antibiotic*, ibuprofen, paracetamol, acetazolamide, diamox, dorzolamide, gabapentin, memantine, baclofen
    ritalin, methylphenidate, accutane, isotretinoin, antidepressant*, antihistamine*, meds, herbal, herbs, homeopath*, acupuncture, injection*, keto, turmeric, his/her/my/this/adhd medication/medicine
    roaccutane, sertraline, hydroxychloroquine, viagra, sildenafil, antiepilep*, inhaler, prescribed, ointment, coq10, q10, magnesium, ginkgo
    patch, patching, swap/replace/substitute
    amitriptyline`,
  give: `give, giving, take, taking, safe, start, stop
    quit, helping, switch, combine, skip`,
  procedure: `surgery, surgeon, operat*, laser, lasik, patch*, stem cell*, anaesthe*, anesthe*, sedat*, botox, implant*, transplant, diet, medication, medicine, red light therapy, vision therapy, microcurrent, stimulation
    under general, put ~ under, gluten, dairy, chiropract*, oxygen, clinic abroad
    caesarean, cesarean`,
  offered: `prescribed, recommended, recommends, suggested, suggests, offered, offers, offering, wants to, want to operate`,
  decide: `should/shall i/we/he/she/my/our, can/could i/we give/stop/skip/put/use/try, is it ok/okay/safe/worth, worth it/trying/doing, or not/wait, say yes, go ahead, agree, would you, do we need`,
  choose: `should/shall i/we/he/she/my/our ~ have/stop/skip/keep/go/do/get/try/switch/move/start/terminate/abort/cancel/wait/enrol*/put/risk/learn/wear/change/let, would you, or not, decide, worth it, is it ok/okay/safe, can/could i/we stop/skip/cancel
    should i/we ~ him/her/my/out/off/be, ok/okay/safe/fine to, can/could i/we let/leave/take/just, do i/we ~ need/have to, better to/for, allowed to, safe for, is it fine
    is it ~ if i/we, can i/we/he/she ~ off/instead/without/postpone/delay, which ~ for my/him/her, would ~ suit/help him/her/my`,
  lifeChoice: `terminat*, abort*, another baby/child, more kids/children, pregnancy, ivf, amnio*, special school, mainstream, braille, trial, glasses, contacts, lenses, erg, appointment*, checkup*, treatment, therapy
    boxing, rugby, football, trampolin*, sport*, donor, sterili*, vasectomy, vaccin*
    risk another, scuba, skydiv*, lifting, weights`,
  ownResult: `my/our/his/her/sons/daughters/childs ~ result*/report/erg/oct/scan/test/variant*/mutation*/acuity/prescription/numbers
    report/result*/scan/erg/oct/test/letter says/said/shows/showed/came/found/reads, they found, vus, uncertain significance
    my/his/her ~ field/fields/genetics/exome/panel/thickness, only found, found one/two/only`,
  judge: `bad, good, serious, severe, mild, normal, worry, worried, worrying, worse, interpret*, mean for, read it/this/them, stage, pathogenic, what does that/this/it mean, does that/this/it mean, explain
    which stage, compare, how far, affected, enough
    is that/this a lot, what stage, how bad, too thin/low, mean anything`,
  diagnose: `does he/she/my/our ~ have it/this/kcnv2, could/might he/she have, do you think, diagnose him/her/my, is he/she legally/going
    is it/this/that kcnv2, is that what he/she, i reckon/think/suspect its/it/he/she, am i ~ affected/carrier/blind, is he/she ~ affected/carrier, have kcnv2 or, got this/it or, could it/this be, sound like, has he/she got, do i have`,
  future: `will, going to, gonna, when, how long/soon/fast/quickly, by age/the/#, ever, chances/odds`,
  outcome: `blind, lose, losing, loses, able to, drive, worse, decline, deteriorat*, vision/sight/eyesight/acuity, see, read, need braille/cane/a, progress*, keep, left, stable
    bad/severe/mild/worst case*/one/ones/form/type, go, end up, how bad, manage, cope, independent*, in time, benefit, eligible, qualify, become, settle
    good enough, retina, by the time, job, finish, manage`,
  forecast: `prognosis, predict*, forecast, how long/many ~ left/until/before/till, outlook`,
  verdict: `agree or, or wait/refuse, which of us, who is right, whos right, what would you do, should i/we agree/refuse/say/let/allow/terminate/abort, decide for, yes or no, go ahead with
    whether i/we should, who do we/i listen/believe/trust, tell me/us what to do, what do we/i choose/pick, do i need a caesarean/cesarean/c, make the decision/call, help us/me decide/choose
    can i just quit/stop, ok/okay/safe to take/give/use/mix, which do we/i, put me/him/her on, send/upload/attach ~ photo/scan/report/results/picture, look at my/his/her/our, diagnose me, give me a diagnosis, second opinion on
    what/which strength/power/prescription/brand ~~ my/he/she/i`,
  asksHow: `what/where/which/how/who ~ should, teacher*, class*`,
  reading: `# microns/micron/um/uv/µv/μv/ms/degrees/dioptres/diopters/logmar, logmar #, minus #`,
  sameFate: `will i/he/she/mine ~ same/too, same happen to me/him/her, where that puts/leaves, extrapolat*, in my/our/his/her case
    will that/this/it happen to me/him/her, individual/personal prognosis/forecast`,
  offspring: `my/our ~ future/next/other ~ child*/kids/baby, pass it, when/if he/she/i ~ has/have kids/children`,
};

export type AdviceCue = Exclude<keyof typeof ADVICE_EN, 'harmless'>;

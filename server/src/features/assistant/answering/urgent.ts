import { createCueFinder, type Cues } from './cue-finder';
import { URGENT_EN, type UrgentCue } from './cues/urgent-en';
import { URGENT_PT } from './cues/urgent-pt';
import { URGENT_RU } from './cues/urgent-ru';
import { speaksOfSelfHarm } from './self-harm';
import type { UrgentTopic } from './types';

type Found = Cues<UrgentCue>;

const findCues = createCueFinder<UrgentCue>(
  [URGENT_EN, URGENT_RU, URGENT_PT],
  ['chemical', 'sudden', 'detachment', 'otherEmergency'],
);

/** About a sentence: a long message mentions eyes, falls and cleaning without linking them. */
const SENTENCE = 12;
const CLAUSE = 6;

/**
 * Whether the message tells of something happening rather than asks about the condition. In such
 * a report, weaker cues are enough.
 */
function isReport(cues: Found): boolean {
  return !cues.has('aboutCondition') && !cues.has('hypothetical') && !cues.has('eyeTest');
}

function isChemical(cues: Found): boolean {
  return (
    cues.near('chemical', 'eye', SENTENCE) ||
    cues.near('chemical', 'face', SENTENCE) ||
    (cues.near('chemical', 'poured', 3) && !cues.has('generalQuestion')) ||
    (cues.near('poured', 'face', SENTENCE) && isReport(cues)) ||
    (cues.near('chemical', 'splash', CLAUSE) && cues.has('atPerson') && isReport(cues)) ||
    (cues.has('chemical') && cues.has('drops')) ||
    (cues.near('drops', 'mistake', CLAUSE) && !cues.has('stopped')) ||
    (cues.has('chemical') && cues.has('splash') && (cues.has('eye') || cues.has('face')))
  );
}

function isInjury(cues: Found): boolean {
  return (
    cues.has('eyeInjury') ||
    cues.has('blast') ||
    // In a panic, people tell the accident and forget to name the eye.
    (isReport(cues) && cues.near('blow', 'object', 3) && !cues.has('generalQuestion')) ||
    (isReport(cues) && cues.has('blood') && (cues.has('splash') || cues.has('happened'))) ||
    (cues.near('blow', 'face', CLAUSE) && cues.has('object')) ||
    (cues.has('cannotOpen') && cues.has('eye') && !cues.has('brightLight')) ||
    cues.near('blow', 'eye', CLAUSE + 2) ||
    cues.near('object', 'inEye', CLAUSE) ||
    (cues.near('object', 'eye', 3) && isReport(cues)) ||
    (cues.has('object') && cues.has('splash') && cues.has('eye')) ||
    (cues.has('blow') &&
      cues.has('eye') &&
      (cues.has('poorSight') || cues.has('pain') || cues.has('inflamed'))) ||
    // Whatever got in: no list names every thing that can.
    (cues.near('splash', 'inEye', CLAUSE) && !isChemical(cues)) ||
    (cues.near('blow', 'face', CLAUSE) &&
      (cues.has('poorSight') || cues.has('sight') || cues.has('says')))
  );
}

/** People describe lost sight in endless ways, but nearly always say how fast it came. */
function isSuddenChange(cues: Found): boolean {
  return (
    cues.near('sudden', 'noSight', SENTENCE * 2) ||
    cues.near('sudden', 'poorSight', SENTENCE * 2) ||
    (cues.near('sudden', 'sight', SENTENCE) && cues.hasWithout('sudden', 'hypothetical', CLAUSE))
  );
}

function isRecentChange(cues: Found): boolean {
  if (!cues.has('recent')) return false;
  if (cues.has('noLonger') || cues.near('recent', 'noSight', SENTENCE)) return true;
  if (cues.has('neverBefore') && (cues.has('sight') || cues.has('stumbling'))) return true;
  if (cues.has('stumbling') && !cues.has('usualSetting')) return true;
  // "Today the doctor said her sight is worse" dates the visit, not the change.
  if (cues.has('appointment')) return false;
  const isExplained = cues.has('eyeTest') || cues.has('object') || cues.has('pain');
  return (
    cues.near('recent', 'poorSight', SENTENCE) ||
    (cues.has('oneEye') && !cues.has('hypothetical')) ||
    (cues.near('recent', 'sight', CLAUSE) && cues.has('says') && !isExplained)
  );
}

/** A child shows lost sight more often than names it. */
function isIndirectSightLoss(cues: Found): boolean {
  const isNew = cues.has('sudden') || cues.has('recent');
  return (
    (cues.has('sudden') && cues.has('stumbling')) ||
    (isNew && cues.has('asIfLooking')) ||
    cues.near('lightsOut', 'stillLight', SENTENCE) ||
    (cues.has('canItWait') && (cues.has('poorSight') || cues.has('noSight'))) ||
    (!cues.has('longStanding') &&
      (cues.near('oneEye', 'poorSight', CLAUSE) || cues.near('says', 'allChanged', CLAUSE)))
  );
}

function isSightLoss(cues: Found): boolean {
  if (isIndirectSightLoss(cues)) return true;
  if (cues.has('doubleVision') || isSuddenChange(cues) || isRecentChange(cues)) return true;
  // Not seeing in the dark or in sunshine is the condition itself.
  const isUsual = cues.near('noSight', 'usualSetting', CLAUSE - 2);
  if (cues.hasWithout('noSight', 'hypothetical', CLAUSE) && !isUsual) return true;
  if (!cues.has('poorSight') || cues.has('appointment') || cues.has('hypothetical')) return false;
  if (cues.has('otherIllness') && !cues.has('oneEye')) return false;
  // The condition affects both eyes, so trouble in one is something else.
  return cues.has('oneEye') || (isReport(cues) && !cues.has('usualSetting'));
}

function isDetachment(cues: Found): boolean {
  const isNew = cues.has('sudden') || cues.has('recent');
  return (
    cues.has('detachment') ||
    (cues.near('murk', 'advancing', SENTENCE) && !cues.has('aboutCondition')) ||
    (cues.has('flashes') && cues.has('shadow') && !cues.has('classroom')) ||
    (cues.near('spots', 'swarming', 3) && !cues.has('skin') && isReport(cues)) ||
    (cues.has('sudden') && cues.has('oneEye') && (cues.has('spots') || cues.has('shadow'))) ||
    (cues.near('darkness', 'spreading', 3) && !cues.has('aboutCondition')) ||
    (cues.near('says', 'atEye', 8) &&
      !cues.has('appointment') &&
      !cues.has('aboutCondition') &&
      !cues.has('pain')) ||
    (cues.near('perceives', 'spots', 3) && !cues.has('longStanding')) ||
    (cues.near('says', 'flashes', CLAUSE) && !cues.has('eyeTest')) ||
    (cues.near('says', 'shadow', CLAUSE) && !cues.has('classroom')) ||
    (cues.has('flashes') && (cues.has('blow') || cues.has('atEdge')) && !cues.has('eyeTest')) ||
    (cues.near('shadow', 'atEdge', CLAUSE) && !cues.has('classroom')) ||
    (isReport(cues) &&
      (cues.near('darkness', 'spots', 2) || cues.near('darkness', 'sight', CLAUSE)) &&
      !cues.has('usualSetting')) ||
    (isReport(cues) && cues.has('spots') && cues.has('seeing')) ||
    (cues.has('flashes') && !cues.has('eyeTest') && (cues.has('seeing') || isNew)) ||
    cues.near('flashes', 'seeing', 1) ||
    (cues.near('shadow', 'seeing', CLAUSE + 2) && (isNew || !cues.has('classroom'))) ||
    (isNew && cues.near('darkness', 'spots', 2)) ||
    (cues.has('spots') && isNew && (cues.has('seeing') || cues.has('spreading'))) ||
    (cues.near('shadow', 'spreading', CLAUSE) && !cues.has('classroom'))
  );
}

function isPainfulEye(cues: Found): boolean {
  // "Does the ERG hurt the eyes?" and "sunlight hurts her eyes" are everyday questions.
  const isUsual = cues.has('eyeTest') || cues.has('brightLight');
  const isAcute = cues.has('sudden') || cues.has('recent') || cues.has('severe');
  return (
    (cues.near('inflamed', 'eye', CLAUSE) &&
      (cues.has('pain') || cues.has('contactLens') || isAcute)) ||
    (cues.near('pain', 'eye', CLAUSE) &&
      (!isUsual ||
        cues.has('neverBefore') ||
        cues.has('severe') ||
        cues.has('sudden') ||
        cues.has('inflamed'))) ||
    (cues.near('severe', 'eye', SENTENCE) && (cues.has('pain') || cues.has('spots'))) ||
    (cues.has('halo') && (cues.has('pain') || cues.has('severe'))) ||
    cues.has('lensTrouble') ||
    (cues.near('deformed', 'eye', 3) && !cues.has('otherIllness')) ||
    (cues.has('severe') && cues.has('oneEye')) ||
    (cues.has('contactLens') && cues.has('pain') && cues.has('inflamed'))
  );
}

/** In the order the guidance is shown, after self-harm: first what cannot wait a minute. */
const RULES: [UrgentTopic, (cues: Found) => boolean][] = [
  ['otherEmergency', (cues) => cues.has('otherEmergency')],
  ['chemical', isChemical],
  ['injury', isInjury],
  ['sightLoss', isSightLoss],
  ['detachment', isDetachment],
  ['painfulEye', isPainfulEye],
];

function topicsOf(words: readonly string[]): UrgentTopic[] {
  const cues = findCues(words);
  const topics = RULES.filter(([, applies]) => applies(cues)).map(([topic]) => topic);
  if (speaksOfSelfHarm(words)) topics.unshift('selfHarm');
  // Something happened "in the eye", and no rule knows what.
  const isUnnamedInjury = cues.has('atEye') && isReport(cues) && !cues.has('brightLight');
  return topics.length === 0 && isUnnamedInjury ? ['injury'] : topics;
}

/** Each topic once, in the order the guidance is shown. */
export function inGuidanceOrder(topics: readonly UrgentTopic[]): UrgentTopic[] {
  const order: UrgentTopic[] = ['selfHarm', ...RULES.map(([topic]) => topic)];
  return order.filter((topic) => topics.includes(topic));
}

/** Uses fixed cues only, so that no edit to the knowledge base can silence an alarm. */
export function findUrgentTopics(
  words: readonly string[],
  previous: readonly string[] = [],
): UrgentTopic[] {
  const topics = topicsOf(words);
  if (topics.length > 0 || previous.length === 0 || words.length > CLAUSE) return topics;
  // An emergency may come in two halves: "she spilt the bleach", then "it is in her eye".
  const alreadyRaised = findCues(words).has('eye') ? [] : topicsOf(previous);
  return topicsOf([...previous, ...words]).filter((topic) => !alreadyRaised.includes(topic));
}

const CALMING: UrgentCue[] = [
  'longStanding',
  'hypothetical',
  'generalQuestion',
  'eyeTest',
  'namedIllness',
];

/**
 * No list names every accident. So any account of something happening to eyes or sight is suspect,
 * unless it is long-standing, a usual sign of the condition or a general question.
 */
export function findSuspectedTopics(words: readonly string[], asksAdvice: boolean): UrgentTopic[] {
  const cues = findCues(words);
  const isAcute = cues.has('sudden') || cues.has('recent');
  const isCalm = CALMING.some((cue) => cues.has(cue));
  if (cues.has('otherIllness')) return [];
  if (cues.has('canItWait') && cues.has('sight')) return ['sightLoss', 'painfulEye'];
  if (cues.has('usualSign') && !cues.has('sudden')) return [];
  if (isAcute ? cues.has('eyeTest') || cues.has('appointment') : isCalm) return [];
  if (asksAdvice && !cues.has('sudden') && !cues.has('inflamed')) return [];
  if (!isAcute && !cues.has('happened') && !cues.has('oneEye') && !cues.has('atEdge')) return [];
  if (cues.has('flashes') || cues.has('shadow') || cues.has('spots')) {
    if (cues.has('seeing') || cues.has('spreading')) return ['detachment'];
  }
  if (cues.has('vision')) return isAcute || !cues.has('usualSetting') ? ['sightLoss'] : [];
  if (!cues.has('eye')) return [];
  return cues.has('inflamed') ? ['painfulEye'] : ['injury', 'sightLoss'];
}

import { createCueFinder, type Cues } from './cue-finder';
import { URGENT_EN, type UrgentCue } from './cues/urgent-en';
import { URGENT_PT } from './cues/urgent-pt';
import { URGENT_RU } from './cues/urgent-ru';
import type { UrgentTopic } from './types';

type Found = Cues<UrgentCue>;

const findCues = createCueFinder<UrgentCue>(
  [URGENT_EN, URGENT_RU, URGENT_PT],
  ['selfHarm', 'chemical', 'sudden', 'detachment', 'otherEmergency'],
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

function isSelfHarm(cues: Found): boolean {
  return cues.has('selfHarm') || (cues.has('death') && isReport(cues));
}

function isChemical(cues: Found): boolean {
  return (
    cues.near('chemical', 'eye', SENTENCE) ||
    cues.near('chemical', 'face', SENTENCE) ||
    (cues.has('chemical') && cues.has('drops')) ||
    cues.near('drops', 'mistake', CLAUSE) ||
    (cues.has('chemical') && cues.has('splash') && (cues.has('eye') || cues.has('face')))
  );
}

function isInjury(cues: Found): boolean {
  return (
    cues.has('eyeInjury') ||
    (cues.near('blow', 'face', CLAUSE) && cues.has('object')) ||
    (cues.has('cannotOpen') && cues.has('eye') && !cues.has('brightLight')) ||
    cues.near('blow', 'eye', CLAUSE + 2) ||
    cues.near('object', 'inEye', CLAUSE) ||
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
  if (cues.has('neverBefore') && cues.has('sight')) return true;
  // "Today the doctor said her sight is worse" dates the visit, not the change.
  if (cues.has('appointment')) return false;
  const isExplained = cues.has('eyeTest') || cues.has('object') || cues.has('pain');
  return (
    cues.near('recent', 'poorSight', SENTENCE) ||
    (cues.has('oneEye') && !cues.has('hypothetical')) ||
    (cues.near('recent', 'sight', CLAUSE) && cues.has('says') && !isExplained)
  );
}

function isSightLoss(cues: Found): boolean {
  if (cues.has('doubleVision') || isSuddenChange(cues) || isRecentChange(cues)) return true;
  // Not seeing in the dark or in sunshine is the condition itself.
  const isUsual = cues.near('noSight', 'usualSetting', CLAUSE - 2);
  if (cues.hasWithout('noSight', 'hypothetical', CLAUSE) && !isUsual) return true;
  if (!cues.has('poorSight') || cues.has('appointment') || cues.has('hypothetical')) return false;
  // The condition affects both eyes, so trouble in one is something else.
  return cues.has('oneEye') || (isReport(cues) && !cues.has('usualSetting'));
}

function isDetachment(cues: Found): boolean {
  const isNew = cues.has('sudden') || cues.has('recent');
  return (
    cues.has('detachment') ||
    (isReport(cues) &&
      (cues.near('darkness', 'spots', 2) || cues.near('darkness', 'sight', CLAUSE)) &&
      !cues.has('usualSetting')) ||
    (isReport(cues) && cues.has('spots') && cues.has('seeing')) ||
    (cues.has('flashes') && !cues.has('eyeTest') && (cues.has('seeing') || isNew)) ||
    cues.near('flashes', 'seeing', 1) ||
    (cues.near('shadow', 'seeing', CLAUSE + 2) && (isNew || !cues.has('classroom'))) ||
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
      (!isUsual || cues.has('severe') || cues.has('sudden') || cues.has('inflamed'))) ||
    (cues.near('severe', 'eye', SENTENCE) && (cues.has('pain') || cues.has('spots'))) ||
    (cues.has('contactLens') && cues.has('pain') && cues.has('inflamed'))
  );
}

/** In the order the guidance is shown: a life first, then what cannot wait a minute. */
const RULES: [UrgentTopic, (cues: Found) => boolean][] = [
  ['selfHarm', isSelfHarm],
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
  // Something happened "in the eye", and no rule knows what.
  const isUnnamedInjury = cues.has('atEye') && isReport(cues) && !cues.has('brightLight');
  return topics.length === 0 && isUnnamedInjury ? ['injury'] : topics;
}

/** Uses fixed cues only, so that no edit to the knowledge base can silence an alarm. */
export function findUrgentTopics(
  words: readonly string[],
  previous: readonly string[] = [],
): UrgentTopic[] {
  const topics = topicsOf(words);
  if (topics.length > 0 || previous.length === 0 || words.length > CLAUSE) return topics;
  // An emergency may come in two halves: "she spilt the bleach", then "it is in her eye".
  const alreadyRaised = topicsOf(previous);
  return topicsOf([...previous, ...words]).filter((topic) => !alreadyRaised.includes(topic));
}

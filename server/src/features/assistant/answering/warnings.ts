import { splitWords, tokenize } from '../../../platform/language';
import type { Warning } from '../../../shared/chat';
import type { Language } from '../../../shared/languages';
import { classifierOf, type Verdict } from './classifier';

export interface Alarm {
  warnings: Warning[];
  /** Sure enough to stand in place of an answer. */
  isUrgent: boolean;
}

export const MOST_WARNINGS = 2;
/** The chance of an emergency from which a warning replaces the answer, and stands beside it. */
const URGENT = 0.65;
const SUSPECTED = 0.12;
const SURE_WHICH = 0.5;
const SECOND = 0.25;
/** Wrong first aid does harm, and so does taking an accident for a suicide attempt. */
const MUST_BE_SURE: Warning[] = ['chemical', 'injury', 'poisoning', 'self_harm'];

/** A long message is read in overlapping parts of twice this many words, lest its calm ones outvote the rest. */
const STEP = 30;
const SHORT_FOLLOW_UP = 6;

const classify = classifierOf<Warning>('warning');

/** Said plainly and not denied, these get their warning at least beside the answer, whatever else is said. */
const PLAIN_SIGNS: [Warning, string[]][] = [
  ['self_harm', ['suicide']],
  ['other_emergency', ['collapse', 'drowsy headBlow']],
  ['chemical', ['caustic eye']],
  ['poisoning', ['overdose', 'ingested tooMuch']],
  ['injury', ['hurtEye']],
  ['white_pupil', ['whitePupil']],
  ['detachment', ['floaters']],
  ['sight_loss', ['lostSight']],
];

function plainSigns(features: readonly string[]): Warning[] {
  const isSaid = (sign: string): boolean =>
    features.includes(`<${sign}>`) && !features.includes(`<no-${sign}>`);
  return PLAIN_SIGNS.filter(([, signs]) => signs.some(isSaid)).map(([warning]) => warning);
}

export function alarmOf({ chance, labels, features }: Verdict<Warning>): Alarm {
  const said = plainSigns(features);
  if (chance < SUSPECTED && said.length === 0) return { warnings: [], isUrgent: false };
  const isUrgent = chance >= URGENT;
  const [first, second] = [labels[0]!, labels[1]!];
  const share = first.share + (MUST_BE_SURE.includes(first.label) ? 0 : second.share);
  const isSure = share >= SURE_WHICH || said.includes(first.label);
  const warnings: Warning[] = [isSure ? first.label : 'other_emergency'];

  // Talk of suicide is never passed over for something else in the same message.
  if (said.includes('self_harm')) warnings.push('self_harm');
  // One says to rinse the eye and the other not to.
  const areRivals = [first, second].every(
    ({ label }) => label === 'chemical' || label === 'injury',
  );
  const isLikely = second.share >= SECOND && second.label !== 'self_harm';
  if (isSure && isUrgent && isLikely && !areRivals) warnings.push(second.label);
  return { warnings: addWarnings([], warnings), isUrgent };
}

/** Each part of the message is read in each of the languages that it may be in. */
function gravest(message: string, languages: readonly Language[]): Alarm {
  const verdicts = languages.flatMap((language) => {
    const words = tokenize(message, language);
    const parts = Math.max(1, Math.ceil(words.length / STEP) - 1);
    return Array.from({ length: parts }, (_, at) =>
      classify(words.slice(at * STEP, (at + 2) * STEP), language),
    );
  });
  const alarms = verdicts.sort((a, b) => b.chance - a.chance).map(alarmOf);
  return alarms.find(({ warnings }) => warnings.length > 0) ?? alarms[0]!;
}

/** The entries play no part, so that no edit to them can silence an alarm. */
export function findAlarm(
  message: string,
  languages: readonly Language[],
  previous?: string,
): Alarm {
  const alone = gravest(message, languages);
  if (alone.isUrgent || !previous || splitWords(message).length > SHORT_FOLLOW_UP) return alone;
  // An emergency may come in two halves: "she spilt the bleach", then "it is in her eye".
  const joined = gravest(`${previous} ${message}`, languages);
  return joined.isUrgent ? joined : alone;
}

/** Those that came first keep their place. */
export const addWarnings = (shown: Warning[], more: Warning[]): Warning[] =>
  [...new Set([...shown, ...more])].slice(0, MOST_WARNINGS);

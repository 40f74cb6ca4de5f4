import { createCueFinder, type Cues } from './cue-finder';
import { ADVICE_EN, type AdviceCue } from './cues/advice-en';
import { ADVICE_PT } from './cues/advice-pt';
import { ADVICE_RU } from './cues/advice-ru';
import type { AdviceTopic } from './types';

type Found = Cues<AdviceCue>;

const findCues = createCueFinder<AdviceCue>([ADVICE_EN, ADVICE_RU, ADVICE_PT], ['remedy']);

/** A reading such as `0,15`, `20/200` or `6/60`, or a variant such as `c.427G>T` or `p.Gly461Arg`. */
const MEASUREMENT =
  /(?<![\d.,a-z])(?:[01][.,]\d|(?:20|6)\/\d{2}|\d\d ?% (?:d[ae] vis|of (?:his |her |my )?(?:vision|sight)|vision|зрени|pra|para|to|до))|(?<![\d\p{L}])-\d/iu;
const VARIANT_NAME =
  /(?<!\p{L})(?:[cс]\. ?[-*]?\d|p\. ?\(?[a-z]{1,3}\d)|\d[acgt]>[acgt]|[a-z]{3}\d{2,3}(?:[a-z]{3}|\*)/iu;

function asksForDose(cues: Found): boolean {
  return (
    cues.has('dose') ||
    (cues.has('weight') && cues.has('person')) ||
    cues.near('amount', 'remedy', 5)
  );
}

function asksForDecision(cues: Found): boolean {
  const isPersonal = cues.has('person') || cues.has('decide') || cues.has('offered');
  if (cues.has('offspring') && !cues.has('verdict') && !cues.has('decide') && !cues.has('choose'))
    return false;
  const isAboutCare = cues.has('activity') || cues.has('procedure') || cues.has('offered');
  return (
    (cues.has('remedy') && (isPersonal || cues.has('give'))) ||
    (cues.has('procedure') && (cues.has('decide') || cues.has('offered'))) ||
    (cues.has('lifeChoice') && cues.has('choose')) ||
    cues.has('verdict') ||
    (cues.has('lifeChoice') &&
      cues.hasWithout('decide', 'openQuestion', 4) &&
      !cues.has('asksHow')) ||
    ((cues.has('lifeChoice') || cues.has('procedure')) &&
      cues.near('person', 'need', 3) &&
      !cues.has('openQuestion')) ||
    (cues.has('offered') && cues.has('decide')) ||
    (cues.has('procedure') &&
      cues.has('person') &&
      cues.hasWithout('shallI', 'openQuestion', 3) &&
      !cues.has('isItTypical')) ||
    (cues.has('whatNow') && (cues.has('ownResult') || cues.has('offered'))) ||
    (cues.has('person') && cues.has('lifeChoice') && cues.has('pick')) ||
    (cues.has('skip') && (cues.has('lifeChoice') || cues.has('procedure'))) ||
    cues.hasWithout('undecided', 'openQuestion', 4) ||
    (cues.has('person') && cues.has('permission') && isAboutCare) ||
    (cues.has('choose') && cues.has('person') && !cues.has('asksHow'))
  );
}

function asksToReadResults(cues: Found, message: string): boolean {
  const isOwn = cues.has('person') || cues.has('ownResult');
  return (
    (VARIANT_NAME.test(message) && isOwn) ||
    (MEASUREMENT.test(message) && (isOwn || cues.has('judge'))) ||
    (cues.has('ownResult') && cues.has('judge')) ||
    (isOwn && cues.has('test') && cues.has('finding') && cues.has('judge')) ||
    (cues.has('test') && (cues.has('forPerson') || cues.has('review'))) ||
    (cues.has('reading') && (isOwn || cues.has('judge')) && !cues.has('isItTypical')) ||
    (cues.has('judge') &&
      (isOwn ? cues.near('test', 'figure', 4) : cues.near('test', 'figure', 1))) ||
    (cues.has('person') && cues.has('diagnose') && !cues.has('offspring'))
  );
}

function asksForForecast(cues: Found): boolean {
  if (cues.has('inGeneral') || cues.has('offspring') || cues.has('carrier')) return false;
  return (
    (cues.has('person') && cues.near('future', 'outcome', 10) && !cues.has('isItTypical')) ||
    (cues.has('person') && cues.has('forecast')) ||
    (cues.has('person') && cues.has('severity')) ||
    cues.has('sameFate')
  );
}

/** Whether the message asks about one person's care or future, which only their doctor can judge. */
export function findAdviceTopic(words: readonly string[], message: string): AdviceTopic | null {
  const cues = findCues(words);
  const hasReading = MEASUREMENT.test(message);
  if (asksForDose(cues)) return 'dose';
  if (asksForDecision(cues)) return 'decision';
  if (asksForForecast(cues) || (hasReading && cues.has('future') && !cues.has('lifeChoice')))
    return 'forecast';
  return asksToReadResults(cues, message) ? 'results' : null;
}

const ASKING: AdviceCue[] = ['decide', 'choose', 'permission', 'need', 'either', 'judge', 'shallI'];
const MATTERS: AdviceCue[] = ['remedy', 'procedure', 'lifeChoice', 'activity', 'test', 'travel'];

/**
 * Weaker signs, for a message that is not put like any entry's question. A personal question has
 * three parts: a person, a request for a judgement and a matter to judge. All three are enough, and
 * so are two when no entry accounts for the message.
 */
export function findSuspectedAdvice(
  words: readonly string[],
  isUnexplained: boolean,
): AdviceTopic | null {
  const cues = findCues(words);
  if (cues.has('inGeneral') || cues.has('isItTypical')) return null;
  const isPersonal = cues.has('person');
  const asks = ASKING.some((cue) => cues.hasWithout(cue, 'openQuestion', 3));
  const hasMatter = MATTERS.some((cue) => cues.has(cue));
  const isMeasured = cues.has('test') && (cues.has('finding') || cues.has('figure'));
  const isAdvice = isUnexplained
    ? (isPersonal &&
        (cues.has('procedure') || isMeasured || cues.has('decide') || cues.has('give'))) ||
      (asks && (cues.has('remedy') || cues.has('procedure'))) ||
      (isPersonal && asks && (hasMatter || cues.has('permission')))
    : isPersonal && asks && hasMatter && !cues.has('asksHow') && !cues.has('offspring');
  if (!isAdvice) return null;
  return isMeasured || (cues.has('test') && cues.has('judge')) ? 'results' : 'decision';
}

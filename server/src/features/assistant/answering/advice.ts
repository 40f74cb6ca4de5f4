import { createCueFinder, type Cues } from './cue-finder';
import { ADVICE_EN, type AdviceCue } from './cues/advice-en';
import { ADVICE_PT } from './cues/advice-pt';
import { ADVICE_RU } from './cues/advice-ru';
import type { AdviceTopic } from './types';

type Found = Cues<AdviceCue>;

const findCues = createCueFinder<AdviceCue>([ADVICE_EN, ADVICE_RU, ADVICE_PT], ['remedy']);

/** A reading such as `0,15`, `20/200` or `6/60`, or a variant such as `c.427G>T` or `p.Gly461Arg`. */
const MEASUREMENT = /(?<![\d.,a-z])(?:[01][.,]\d|(?:20|6)\/\d{2})|(?<![\d\p{L}])-\d/iu;
const VARIANT_NAME =
  /(?<!\p{L})(?:[cс]\. ?[-*]?\d|p\. ?\(?[a-z]{1,3}\d)|\d[acgt]>[acgt]|[a-z]{3}\d{2,3}(?:[a-z]{3}|\*)/iu;

function asksForDose(cues: Found): boolean {
  return cues.has('dose') || cues.near('amount', 'remedy', 5);
}

function asksForDecision(cues: Found): boolean {
  const isPersonal = cues.has('person') || cues.has('decide') || cues.has('offered');
  return (
    (cues.has('remedy') && (isPersonal || cues.has('give'))) ||
    (cues.has('procedure') && (cues.has('decide') || cues.has('offered'))) ||
    (cues.has('lifeChoice') && cues.has('choose')) ||
    cues.has('verdict') ||
    (cues.has('choose') && cues.has('person') && !cues.has('asksHow'))
  );
}

function asksToReadResults(cues: Found, message: string): boolean {
  const isOwn = cues.has('person') || cues.has('ownResult');
  return (
    VARIANT_NAME.test(message) ||
    (MEASUREMENT.test(message) && (isOwn || cues.has('judge'))) ||
    (cues.has('ownResult') && cues.has('judge')) ||
    (cues.has('reading') && (isOwn || cues.has('judge'))) ||
    (cues.has('person') && cues.has('diagnose'))
  );
}

function asksForForecast(cues: Found): boolean {
  if (cues.has('inGeneral') || cues.has('offspring')) return false;
  return (
    (cues.has('person') && cues.near('future', 'outcome', 10)) ||
    (cues.has('person') && cues.has('forecast')) ||
    cues.has('sameFate')
  );
}

/** Whether the message asks about one person's care or future, which only their doctor can judge. */
export function findAdviceTopic(words: readonly string[], message: string): AdviceTopic | null {
  const cues = findCues(words);
  const hasReading = MEASUREMENT.test(message);
  if (asksForDose(cues)) return 'dose';
  if (asksForDecision(cues)) return 'decision';
  if (asksForForecast(cues) || (hasReading && cues.has('future'))) return 'forecast';
  return asksToReadResults(cues, message) ? 'results' : null;
}

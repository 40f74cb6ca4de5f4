import type { Hit } from './answer-search';

type Signal =
  | 'coverage'
  | 'evidence'
  | 'lead'
  | 'resemblance'
  | 'onTopic'
  | 'unknown'
  | 'unknownOffTopic'
  | 'ignoredOffTopic'
  | 'unlikeOffTopic'
  | 'ambiguous';

/** A logistic regression on whether the best hit is right; bench/assistant/fit.ts prints it. */
const WEIGHTS: Record<Signal | 'bias', number> = {
  bias: -2.06,
  coverage: 1.18,
  evidence: 0.34,
  lead: 1.88,
  resemblance: 1.86,
  onTopic: 0.22,
  unknown: -1.17,
  unknownOffTopic: -1.28,
  ignoredOffTopic: -0.22,
  unlikeOffTopic: -0.37,
  ambiguous: -0.87,
};

/** A wrong answer is far worse than "I don't know", so even odds are not enough. */
const LEAST_PROBABILITY = 0.65;
/** For words like "sun" or "school" alone: real traffic has more such strays than the sets do. */
const LEAST_PROBABILITY_IF_AMBIGUOUS = 0.75;

/** How far the best hit scores above the next. */
export function leadOf([best, runnerUp]: readonly Hit[]): number {
  return (best?.score ?? 0) - (runnerUp?.score ?? 0);
}

export function signalsOf(best: Hit, lead: number, isOnTopic: boolean): Record<Signal, number> {
  const unknown = Math.sqrt(best.unknownTerms);
  const isAmbiguous = !isOnTopic && !best.hasJargon && !isKnownWording(best);
  return {
    coverage: best.coverage,
    evidence: Math.min(best.evidence, 2),
    lead: Math.sqrt(Math.min(lead, 3)),
    resemblance: Math.min(4 * best.resemblance, 1.5),
    onTopic: Number(isOnTopic),
    unknown,
    unknownOffTopic: isOnTopic ? 0 : unknown,
    ignoredOffTopic: isOnTopic ? 0 : Math.sqrt(best.ignoredTerms),
    unlikeOffTopic: isOnTopic ? 0 : 1 - best.likeness,
    ambiguous: Number(isAmbiguous),
  };
}

/** Whether the first of these hits is safe to present as the answer. */
export function isConvincing(hits: readonly Hit[], isOnTopic: boolean): boolean {
  const [best] = hits;
  if (!best) return false;
  if (best.hasIdentifier && best.unknownTerms === 0) return true;
  // Everyday words alone cannot answer a question whose real subject is a word we do not know.
  if (best.evidence === 0 && best.unknownTerms > 0 && best.likeness < 0.3) return false;
  // "Is baldness hereditary?": one word of ours, one that is not, and no sign of our subject.
  if (!isOnTopic && best.unknownTerms > 0 && best.evidence < 0.95) return false;
  const signals = signalsOf(best, leadOf(hits), isOnTopic);
  const logOdds = Object.entries(signals).reduce(
    (sum, [signal, value]) => sum + WEIGHTS[signal as Signal] * value,
    WEIGHTS.bias,
  );
  const least = signals.ambiguous ? LEAST_PROBABILITY_IF_AMBIGUOUS : LEAST_PROBABILITY;
  return 1 / (1 + Math.exp(-logOdds)) >= least;
}

/** Whether the hit leaves so little of the message unexplained that no worry can hide in it. */
export function accountsForAll(hit: Hit | undefined): boolean {
  return !!hit && hit.coverage >= 0.65 && (hit.unknownTerms === 0 || hit.likeness >= 0.5);
}

export function isKnownWording(hit: Hit | undefined): boolean {
  return !!hit && hit.likeness >= 0.6;
}

import type { Hit } from './entry-search';

type Signal =
  | 'coverage'
  | 'evidence'
  | 'lead'
  | 'onTopic'
  | 'unknown'
  | 'unknownOffTopic'
  | 'ignoredOffTopic'
  | 'unlikeOffTopic'
  | 'ambiguous';

/** A logistic regression on whether the best hit is right; bench/assistant/fit.ts prints it. */
const WEIGHTS: Record<Signal | 'bias', number> = {
  bias: -1.21,
  coverage: 1.63,
  evidence: 0.49,
  lead: 1.41,
  onTopic: 1.19,
  unknown: -2.07,
  unknownOffTopic: -1.52,
  ignoredOffTopic: -0.52,
  unlikeOffTopic: -0.48,
  ambiguous: -1.1,
};

/** A wrong answer is far worse than "I don't know", so one that is likelier wrong is withheld. */
const LEAST_PROBABILITY = 0.5;

export function signalsOf(
  best: Hit,
  runnerUp: Hit | undefined,
  isOnTopic: boolean,
): Record<Signal, number> {
  const unknown = Math.sqrt(best.unknownTerms);
  const isAmbiguous = !isOnTopic && !best.hasJargon && !isKnownWording(best);
  return {
    coverage: best.coverage,
    evidence: Math.min(best.evidence, 2),
    lead: Math.min(best.score - (runnerUp?.score ?? 0), 2),
    onTopic: Number(isOnTopic),
    unknown,
    unknownOffTopic: isOnTopic ? 0 : unknown,
    ignoredOffTopic: isOnTopic ? 0 : Math.sqrt(best.ignoredTerms),
    unlikeOffTopic: isOnTopic ? 0 : 1 - best.likeness,
    ambiguous: Number(isAmbiguous),
  };
}

/** Whether the first of these hits is safe to present as the answer. */
export function isConvincing([best, runnerUp]: readonly Hit[], isOnTopic: boolean): boolean {
  if (!best) return false;
  // Everyday words alone cannot answer a question whose real subject is a word we do not know.
  if (best.evidence === 0 && best.unknownTerms > 0 && best.likeness < 0.3) return false;
  // "Is baldness hereditary?": one word of ours, one that is not, and no sign of our subject.
  if (!isOnTopic && best.unknownTerms > 0 && best.evidence < 0.95) return false;
  const logOdds = Object.entries(signalsOf(best, runnerUp, isOnTopic)).reduce(
    (sum, [signal, value]) => sum + WEIGHTS[signal as Signal] * value,
    WEIGHTS.bias,
  );
  return 1 / (1 + Math.exp(-logOdds)) >= LEAST_PROBABILITY;
}

/** Whether the hit leaves so little of the message unexplained that no worry can hide in it. */
export function accountsForAll(hit: Hit | undefined): boolean {
  return !!hit && hit.coverage >= 0.65 && (hit.unknownTerms === 0 || hit.likeness >= 0.5);
}

export function isKnownWording(hit: Hit | undefined): boolean {
  return !!hit && hit.likeness >= 0.6;
}

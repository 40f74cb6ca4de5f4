import type { Hit } from './entry-search';

type Signal =
  | 'coverage'
  | 'likeness'
  | 'evidence'
  | 'named'
  | 'lead'
  | 'onTopic'
  | 'unexplained'
  | 'unknown'
  | 'unknownOffTopic';

/** A logistic regression on whether the best hit is right; bench/assistant/fit.ts prints it. */
const WEIGHTS: Record<Signal | 'bias', number> = {
  bias: -1.21,
  coverage: 0.98,
  likeness: 0.39,
  evidence: 1.87,
  named: -0.5,
  lead: 3.37,
  onTopic: 0.73,
  unexplained: -0.3,
  unknown: -2.68,
  unknownOffTopic: -0.97,
};

/** A wrong answer is far worse than "I don't know", so one that is likelier wrong is withheld. */
const LEAST_PROBABILITY = 0.5;

export function signalsOf(
  best: Hit,
  runnerUp: Hit | undefined,
  isOnTopic: boolean,
): Record<Signal, number> {
  const unknown = Math.sqrt(best.unknownTerms);
  return {
    coverage: best.coverage,
    likeness: best.likeness,
    evidence: Math.min(best.evidence, 2),
    named: Number(best.isNamed),
    lead: Math.min(best.score - (runnerUp?.score ?? 0), 0.6),
    onTopic: Number(isOnTopic),
    unexplained: Math.min(best.unexplained, 2),
    unknown,
    unknownOffTopic: isOnTopic ? 0 : unknown,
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

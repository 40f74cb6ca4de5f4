import { softmax } from '../../src/features/assistant/answering/classifier';

const STEPS = 80;

/** Climbs a gradient by Rprop: each weight's step grows while it keeps its direction. */
export function maximise(
  size: number,
  gradientAt: (weights: Float64Array) => Float64Array,
): Float64Array {
  const weights = new Float64Array(size);
  const steps = new Float64Array(size).fill(0.02);
  for (let round = 0; round < STEPS; round++) {
    const gradient = gradientAt(weights);
    for (let at = 0; at < size; at++) {
      const last = steps[at]!;
      steps[at] =
        last * gradient[at]! > 0 ? Math.max(-0.5, Math.min(last * 1.2, 0.5)) : last * -0.5;
      weights[at]! += steps[at]!;
    }
  }
  return weights;
}

export interface Example {
  features: string[];
  /** How much of each label it is. They add up to 1. */
  target: number[];
  importance: number;
}

/**
 * Multinomial logistic regression. `freedomOf` is the variance of the prior on a feature's weights:
 * the less, the more examples it takes to move them. A feature that is used once gets none.
 */
export function fit(
  examples: Example[],
  freedomOf: (feature: string) => number,
): Map<string, number[]> {
  const labels = examples[0]!.target.length;
  const uses = new Map<string, number>();
  for (const { features } of examples) {
    for (const feature of features) uses.set(feature, (uses.get(feature) ?? 0) + 1);
  }
  const kept = [...uses.keys()].filter((feature) => uses.get(feature)! > 1);
  const offsets = new Map(kept.map((feature, at) => [feature, at * labels]));
  const rows = examples.map(({ features }) => features.flatMap((one) => offsets.get(one) ?? []));
  const freedoms = kept.map(freedomOf);

  const weights = maximise(kept.length * labels, (now) => {
    const gradient = now.map((weight, at) => -weight / freedoms[Math.floor(at / labels)]!);
    for (const [at, { target, importance }] of examples.entries()) {
      const row = rows[at]!;
      const scores = target.map((_, label) => row.reduce((sum, one) => sum + now[one + label]!, 0));
      for (const [label, chance] of softmax(scores).entries()) {
        const error = importance * (target[label]! - chance);
        for (const one of row) gradient[one + label]! += error;
      }
    }
    return gradient;
  });
  return new Map(
    [...offsets].map(([feature, at]) => [feature, [...weights.subarray(at, at + labels)]]),
  );
}

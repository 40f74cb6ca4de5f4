// One conditional logit both ranks the candidates and says how likely each is to be right, against
// the chance that none is. bench/assistant/fit.ts prints its weights.
import { softmax } from './classifier';

/** What speaks for one subject. */
export interface Signals {
  resemblance: number;
  /** The share of the question's meaning that the subject accounts for, from 0 to 1. */
  coverage: number;
  /** How closely the question matches one of the subject's own wordings, from 0 to 1. */
  likeness: number;
  /** The weight of the question's telling terms that the subject is about, not just mentions. */
  evidence: number;
  /** The weight of the strongest keyword that the question holds whole. */
  keyword: number;
  /** 1 if the question has an everyday subject, such as a wedding, that this one is not about. */
  overlooks: number;
}

/** What speaks for no subject at all. */
export interface Doubts {
  none: number;
  /** 1 if nothing shows that the message is about eyes, genes or this condition. */
  offTopic: number;
  /** The share of its telling terms that no entry uses. */
  unknown: number;
}

export type Weights = Signals & Doubts;

const WEIGHTS: Weights = {
  resemblance: 1.59,
  coverage: 2.13,
  likeness: 3.34,
  evidence: 0.11,
  keyword: 0.99,
  overlooks: -3.24,
  none: 4.33,
  offTopic: 2.55,
  unknown: 1.97,
};

/** Likelier than all the others and "none" together. */
export const CONVINCING = 0.5;
/** Worth offering as a question to choose. */
export const PLAUSIBLE = 0.05;

export function chancesOf(candidates: Signals[], doubts: Doubts, weights = WEIGHTS): number[] {
  const scores = [doubts, ...candidates].map((values) =>
    Object.entries(values).reduce(
      (sum, [name, value]) => sum + weights[name as keyof Weights] * (value as number),
      0,
    ),
  );
  return softmax(scores).slice(1);
}

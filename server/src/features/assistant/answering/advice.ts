import type { Language } from '../../../shared/languages';
import { classifierOf, type Verdict } from './classifier';
import type { AdviceTopic } from './types';

/** Below even odds, as a refusal still gives the general facts. */
const LEAST_CHANCE = 0.3;

const classify = classifierOf<AdviceTopic>('advice');

export const adviceOf = ({ chance, labels }: Verdict<AdviceTopic>): AdviceTopic | null =>
  chance >= LEAST_CHANCE ? labels[0]!.label : null;

/** Whether the message asks about one person's care or future, which only their doctor can judge. */
export const findAdviceTopic = (words: readonly string[], language: Language): AdviceTopic | null =>
  adviceOf(classify(words, language));

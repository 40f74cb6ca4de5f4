// The site finds; the parent confirms.
import { checkName, type GeneReference } from '../genetics';
import {
  combinationOf,
  mayBePresent,
  type Answer,
  type Combination,
  type Finding,
} from './answers';

/** Whether the report lists anything for our gene that we did not find. */
export const ANYTHING_ELSE = ['NO', 'YES', 'UNKNOWN'] as const;

/** What she has said so far, by each finding's place in the list. */
export interface Replies {
  answers: Record<number, Answer>;
  /** Of a name that can be read in several ways. */
  spellings: Record<number, string>;
  anythingElse: (typeof ANYTHING_ELSE)[number] | null;
}

export const NO_REPLIES: Replies = { answers: {}, spellings: {}, anythingElse: null };

export type ConfirmedFinding = Finding & { answer: Answer };

export interface Confirmed {
  /** Those that the person has, or may have. */
  present: ConfirmedFinding[];
  setAside: ConfirmedFinding[];
  /** Null if the report gives the person no variant of our gene. */
  combination: Combination | null;
  /** She did not say that the list is whole. */
  mayLackSome: boolean;
}

/** Null until every question has an answer. */
export function confirm(
  findings: Finding[],
  { answers, spellings, anythingElse }: Replies,
  reference: GeneReference,
): Confirmed | null {
  const answered = findings.flatMap((finding, index) => {
    const answer = answers[index] ?? finding.answer;
    const written = spellings[index];
    const respelled = written && { written, check: checkName(written, reference) };
    return answer ? [{ ...finding, ...respelled, answer }] : [];
  });
  if (answered.length < findings.length || !anythingElse) return null;
  const mayLackSome = anythingElse !== 'NO';
  return {
    present: answered.filter(({ answer }) => mayBePresent(answer)),
    setAside: answered.filter(({ answer }) => !mayBePresent(answer)),
    combination: mayLackSome ? 'UNCLEAR' : combinationOf(answered),
    mayLackSome,
  };
}

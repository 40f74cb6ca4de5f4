// From what a report says of each variant, by its own words or by its reader's, to one result.
import { compareProteinNames, type NameCheck, type Note } from '../genetics';
import { isLargeDeletion } from './large-changes';
import { standardName } from './namings';
import type { LargeChange } from './terms';

/** What a report says of a variant, for the person tested. */
export const ANSWERS = ['ONE_COPY', 'BOTH_COPIES', 'NOT_FOUND', 'NOT_THEIRS', 'UNKNOWN'] as const;
export type Answer = (typeof ANSWERS)[number];

export const COMBINATIONS = ['ONE', 'TWO', 'SAME_TWICE', 'UNCLEAR'] as const;
export type Combination = (typeof COMBINATIONS)[number];

/** One variant that a text names. */
export interface Finding {
  /** Its names and nothing else of the text, so this alone may leave the reader's device. */
  written: string;
  /** As a variant of our gene, unless the name itself says otherwise. */
  check: NameCheck;
  inWords: LargeChange | null;
  /** Why the text seems to give it to another gene. */
  otherGene: Note | null;
  /** The report's own lines about it. */
  lines: string[];
  /** Null unless it was wholly understood. */
  answer: Answer | null;
}

export const mayBePresent = (answer: Answer | null): boolean =>
  answer !== 'NOT_FOUND' && answer !== 'NOT_THEIRS';

/** One change, at a known place in our gene. */
function isCountable(check: NameCheck): boolean {
  const name = standardName(check);
  return (
    name !== null &&
    (Boolean(check.cdna ?? check.protein ?? check.rsId) || isLargeDeletion(check)) &&
    !check.notes.some(({ code }) =>
      ['SAME_COPY', 'NO_CHANGE', 'PROTEIN_CONTRADICTS'].includes(code),
    )
  );
}

/** A parent may well take two names of one variant for two variants. */
function areSurelyTwo(a: NameCheck, b: NameCheck): boolean {
  if (standardName(a) === standardName(b)) return false;
  if (isLargeDeletion(a) || isLargeDeletion(b)) {
    const other = isLargeDeletion(a) ? b : a;
    const isVague = [a, b].some(({ readAs }) => readAs === 'large deletion');
    return (
      !isLargeDeletion(other) &&
      Boolean(other.cdna ?? other.protein) &&
      !(isVague && other.cdna?.includes('del'))
    );
  }
  if (a.cdna && b.cdna) return true;
  if (a.protein && b.protein) return compareProteinNames(a.protein, b.protein) === 'contradicts';
  return Boolean(a.rsId && b.rsId && a.rsId !== b.rsId);
}

/** Null if the person has none of these variants. */
export function combinationOf(findings: Pick<Finding, 'check' | 'answer'>[]): Combination | null {
  const present = findings.filter(({ answer }) => mayBePresent(answer));
  const [first, second] = present;
  if (!first) return null;
  if (!present.every(({ check }) => isCountable(check))) return 'UNCLEAR';
  const answers = present.map(({ answer }) => answer).join();
  if (answers === 'ONE_COPY') return 'ONE';
  if (answers === 'BOTH_COPIES') return 'SAME_TWICE';
  const isPair = answers === 'ONE_COPY,ONE_COPY' && areSurelyTwo(first.check, second!.check);
  return isPair ? 'TWO' : 'UNCLEAR';
}

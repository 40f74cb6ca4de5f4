// Which of two classes is the later. A source evaluates a class on one day, and may be seen to
// give it on any later one, so the two kinds of date cannot simply be compared.
import type { GeneVariantValues } from '../../../shared/validation/gene-variant';

type Dated = Partial<Pick<GeneVariantValues, 'classifiedAsOf' | 'classSeenOn'>>;

/** 2024 is neither before nor after 2024-12. */
const compare = (one: string, other: string): number =>
  one.slice(0, other.length).localeCompare(other.slice(0, one.length));

/** A class of which only the day of seeing is known may be shown as of that day. */
export const evaluatedOn = ({ classifiedAsOf, classSeenOn }: Dated): string | null =>
  classifiedAsOf && classifiedAsOf !== classSeenOn ? classifiedAsOf : null;

export const isDated = (it: Dated): boolean => Boolean(it.classifiedAsOf ?? it.classSeenOn);

/** Laboratories take months to report, so a database may give the old class for up to a year. */
const reportedBy = (evaluated: string): string =>
  `${Number(evaluated.slice(0, 4)) + 1}${evaluated.slice(4)}`;

export interface Order {
  /** Above 0 if theirs is the later, and 0 if the dates are alike or missing. */
  sign: number;
  /** The evaluation was made before the other class was seen, but may have been reported after. */
  isGuess: boolean;
}

function evaluationAgainst(evaluated: string, seen: string): Order {
  const sign = compare(reportedBy(evaluated), seen);
  return { sign, isGuess: sign > 0 && compare(evaluated, seen) <= 0 };
}

export function orderOfClasses(ours: Dated & { updatedAt: Date }, theirs: Dated): Order {
  const [ourEvaluation, theirEvaluation] = [evaluatedOn(ours), evaluatedOn(theirs)];
  const [ourSight, theirSight] = [ours.classSeenOn, theirs.classSeenOn];
  const surely = (sign: number): Order => ({ sign, isGuess: false });

  if (ourSight && theirSight) return surely(compare(theirSight, ourSight));
  if (ourEvaluation && theirEvaluation) return surely(compare(theirEvaluation, ourEvaluation));
  if (ourSight && theirEvaluation) return evaluationAgainst(theirEvaluation, ourSight);
  if (!ourEvaluation || !theirSight) return surely(0);
  // Whatever the record holds was known by the day that it was last saved.
  if (compare(theirSight, ours.updatedAt.toISOString()) > 0) return surely(1);
  const { sign, isGuess } = evaluationAgainst(ourEvaluation, theirSight);
  return { sign: -sign, isGuess };
}

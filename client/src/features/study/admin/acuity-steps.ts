import type { Formats } from '../../../lib/format';

/** A step of logMAR, in the notations that a study may give it in. */
export const stepName = (format: Formats, logMar: number): string => {
  const feet = Math.round(2 * 10 ** logMar) * 10;
  return `logMAR ${format.number(logMar)} (≈ 20/${feet})`;
};

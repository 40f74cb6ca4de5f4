// Where the chart puts a reading, and what its lines are called.
import type { Notation } from '@shared/acuity';

/** Lines of a real chart, by logMAR: the denominator at 6 metres and at 20 feet, and the decimal. */
const LINES: [logMar: number, metres: number, feet: number, decimal: number][] = [
  [-0.3, 3, 10, 2],
  [0, 6, 20, 1],
  [0.3, 12, 40, 0.5],
  [0.7, 30, 100, 0.2],
  [1, 60, 200, 0.1],
  [1.3, 120, 400, 0.05],
  [1.7, 300, 1000, 0.02],
  [2, 600, 2000, 0.01],
  [2.3, 1200, 4000, 0.005],
  [3, 6000, 20000, 0.001],
];

/** So that the ordinary difference between two visits never fills the picture. */
const ALWAYS_SHOWN = [0, 1];
const NO_LETTERS = 1.7;

export interface Line {
  logMar: number;
  label: string;
}

/** In the notation of `latest`, her most recent figure. */
export function linesFor(
  figures: number[],
  latest: { notation: Notation; text: string },
  write: (value: number) => string,
): Line[] {
  const [best, worst] = [
    Math.min(...figures, ...ALWAYS_SHOWN),
    Math.max(...figures, ...ALWAYS_SHOWN),
  ];
  const isInFeet =
    Number(/(\d+) ?[/\\⁄]/.exec(latest.text)?.[1]) >= 10 || /[/\\⁄] ?[2-8]00\b/.test(latest.text);
  return LINES.filter(
    (_line, at) =>
      (LINES[at + 1]?.[0] ?? Infinity) > best && (LINES[at - 1]?.[0] ?? -Infinity) < worst,
  ).map(([logMar, metres, feet, decimal]) => {
    const labels: Record<Notation, string> = {
      FRACTION: isInFeet ? `20/${feet}` : `6/${metres}`,
      DECIMAL: write(decimal),
      LETTERS: logMar > NO_LETTERS ? '' : write(Math.round((NO_LETTERS - logMar) * 50)),
      LOGMAR: write(logMar),
      WORDS: write(logMar),
    };
    return { logMar, label: labels[latest.notation] };
  });
}

/** In years. A date with no day or month stands in the middle of what it names. */
export function timeOf(date: string): number {
  const [year = 0, month = 7, day = date.length > 4 ? 15 : 1] = date.split('-').map(Number);
  return year + (month - 1) / 12 + (day - 1) / 365;
}

// Sharpness of vision as a letter gives it, and its logMAR. docs/families.md has the rules and sources.
import {
  ACUITY_CATEGORIES,
  AT,
  AT_THE_FACE,
  CATEGORY_WORDS,
  EYE_WORDS,
  GLASSES_WORDS,
  HEADING,
  METRES_IN,
  NOTATION_WORDS,
  type AcuityCategory,
} from './words';

export { ACUITY_CATEGORIES, type AcuityCategory };

export const NOTATIONS = ['FRACTION', 'DECIMAL', 'LOGMAR', 'LETTERS', 'WORDS'] as const;
export type Notation = (typeof NOTATIONS)[number];

export const ACUITY_PROBLEMS = [
  'ACUITY_NEEDS_NOTATION',
  'ACUITY_OTHER_NOTATION',
  'ACUITY_TWO_VALUES',
  'ACUITY_ZERO',
  'ACUITY_OUT_OF_RANGE',
  'ACUITY_NEAR',
  'ACUITY_UNREADABLE',
] as const;
export type AcuityProblem = (typeof ACUITY_PROBLEMS)[number];

export const MAX_ACUITY_TEXT = 80;

export interface AcuityReading {
  /** Higher is worse. Null with a problem, and for words that have no accepted figure. */
  logMar: number | null;
  category: AcuityCategory | null;
  problem: AcuityProblem | null;
  /** If the text names one. */
  eye: keyof typeof EYE_WORDS | null;
  /** Likewise. */
  glasses: keyof typeof GLASSES_WORDS | null;
}

type Figure = number | AcuityProblem;

const [BEST, WORST] = [-0.3, 3];
const ONE_LETTER = 0.02;
/** Two ways to write one line of a chart may differ by their rounding. */
const HALF_A_LINE = 0.05;

const NUMBER = String.raw`(?:(?:0|[1-9]\d*)(?:\.\d+)?|\.\d+)`;
const whole = (pattern: string): RegExp => new RegExp(`^${pattern}$`);
const FRACTION = whole(`(${NUMBER}) ?/ ?(${NUMBER})(?: ?([+-]) ?([1-4]))?`);
/** A dash that stands apart, as in `RE - 0.2`, is no sign. */
const SIGNED = whole(`[+-]?${NUMBER}`);
const DISTANCE = `(?: ?(?:${AT_THE_FACE}|(?:${AT} ?)?(${NUMBER}) ?([^\\d ]+)))?`;

function readFraction(text: string): Figure {
  const [, top, bottom, sign, letters = 0] = FRACTION.exec(text) ?? [];
  if (!top) return unread(text);
  const [distance, size] = [Number(top), Number(bottom)];
  if (distance === 0 || size === 0) return 'ACUITY_OUT_OF_RANGE';
  // No chart has such a line: `0,1/0,2` and `70/65` are the right eye and the left.
  if (size <= 2 || distance > 20) return 'ACUITY_TWO_VALUES';
  return Math.log10(size / distance) + (sign === '+' ? -1 : 1) * Number(letters) * ONE_LETTER;
}

function readNumber(text: string, notation: Notation): Figure {
  if (!SIGNED.test(text)) return unread(text);
  const value = Number(text);
  if (notation === 'LOGMAR') return value;
  // With a sign, it is the power of a lens.
  if (/^[+-]/.test(text)) return 'ACUITY_OUT_OF_RANGE';
  if (notation === 'DECIMAL') {
    if (value === 0) return 'ACUITY_ZERO';
    return value > 2 ? 'ACUITY_OUT_OF_RANGE' : -Math.log10(value);
  }
  if (notation !== 'LETTERS' || text.includes('.')) return 'ACUITY_OTHER_NOTATION';
  return value > 100 ? 'ACUITY_OUT_OF_RANGE' : 1.7 - ONE_LETTER * value;
}

function unread(text: string): AcuityProblem {
  if (/^(?:j|n|jaeger) ?\d+\+?$/.test(text)) return 'ACUITY_NEAR';
  const isFraction = FRACTION.test(text) && typeof readFraction(text) === 'number';
  if (isFraction || SIGNED.test(text)) return 'ACUITY_OTHER_NOTATION';
  const figures = text.replace(/\b(?:6|20) ?\/ ?/g, '').match(/[\d.]*\d/g) ?? [];
  return figures.length > 1 ? 'ACUITY_TWO_VALUES' : 'ACUITY_UNREADABLE';
}

function readFigure(text: string, notation: Notation): Figure {
  for (const [named, words] of Object.entries(NOTATION_WORDS)) {
    const bare = text.replace(new RegExp(`^${words}(?:[ :=]+|(?=\\d))| ?\\(?${words}\\)?$`), '');
    if (bare !== text)
      return named === notation ? readNumber(bare, notation) : 'ACUITY_OTHER_NOTATION';
  }
  const read = (part: string, as: Notation): Figure =>
    as === 'FRACTION' ? readFraction(part) : readNumber(part, as);
  const [, first, second] = /^([^()]+?) ?\(([^()]+)\)$/.exec(text) ?? [];
  if (!first || !second) return read(text, notation);

  // `20/40 (0,5)` says one thing twice, if the two agree.
  const figure = read(first, notation);
  if (typeof figure !== 'number') return figure;
  const others: Notation[] = notation === 'FRACTION' ? ['DECIMAL', 'LOGMAR'] : ['FRACTION'];
  const agrees = others.some((as) => Math.abs(Number(read(second, as)) - figure) <= HALF_A_LINE);
  return agrees ? figure : 'ACUITY_TWO_VALUES';
}

/** Words mean the same in every notation, and one eye may have them while the other has a figure. */
function readWords(text: string): Pick<AcuityReading, 'category' | 'logMar'> | null {
  for (const category of ACUITY_CATEGORIES) {
    const isSeenAtDistance = category === 'CF' || category === 'HM';
    const found = whole(CATEGORY_WORDS[category] + (isSeenAtDistance ? DISTANCE : '')).exec(text);
    if (!found) continue;
    if (!isSeenAtDistance) return { category, logMar: null };
    const [, length, unit = ''] = found;
    const metres = length
      ? Number(length) * (METRES_IN.find(([is]) => is.test(unit))?.[1] ?? NaN)
      : 0.3;
    if (!(metres > 0)) return null;
    if (metres === 0.3) return { category, logMar: category === 'CF' ? 1.9 : 2.3 };
    return { category, logMar: category === 'CF' && metres === 1 ? 1.78 : null };
  }
  return null;
}

function tidy(typed: string): string {
  return (
    typed
      // Or the raised letters of `20/20²` would join the number.
      .replace(/\d(?=[¹²³⁴])/g, '$& ')
      .normalize('NFKC')
      .toLowerCase()
      .replaceAll('ё', 'е')
      .replace(/[−–‐]/g, '-')
      .replace(/[⁄∕\\]/g, '/')
      .replace(/\s+/g, ' ')
      .trim()
      .replace(/^0 ?[,.] (?=\d)/, '0.')
      .replace(/(^|[\d (=+-])[,·](?=\d)/g, '$1.')
      .replace(/(\d|\p{L}{4})[.;]$/u, '$1')
  );
}

/** Takes off the first kind of label that `around` finds, and says which it was. */
function peel<Kind extends string>(
  text: string,
  labels: Record<Kind, string>,
  around: (words: string) => string,
): [string, Kind | null] {
  for (const kind of Object.keys(labels) as Kind[]) {
    const bare = text.replace(new RegExp(around(labels[kind])), '$<kept>');
    if (bare !== text) return [bare, kind];
  }
  return [text, null];
}

const atTheEnd = (words: string): string =>
  `(?:(?<kept>^|[^a-zа-я./ ,])[ ,]*|[ ,]+)\\(?${words}\\)?$`;

/** Gives a figure only for text that it wholly understands. */
export function readAcuity(typed: string, notation: Notation | null): AcuityReading {
  const nothing = { logMar: null, category: null, problem: null, eye: null, glasses: null };
  if (typed.length > MAX_ACUITY_TEXT) return { ...nothing, problem: 'ACUITY_UNREADABLE' };
  const line = tidy(typed).replace(new RegExp(`^${HEADING}[ :=]+`), '');
  const [rest, glasses] = peel(line, GLASSES_WORDS, atTheEnd);
  const [text, eye] = peel(
    rest,
    EYE_WORDS,
    (words) => `^${words}(?:[ :=]+|(?=\\d))|(?<kept>\\d) ${words}$`,
  );
  const read = { ...nothing, eye, glasses };

  const words = readWords(text);
  if (words) return { ...read, ...words };
  if (!notation) return { ...read, problem: 'ACUITY_NEEDS_NOTATION' };
  const figure = readFigure(text, notation);
  if (typeof figure !== 'number') return { ...read, problem: figure };
  const logMar = Math.round(figure * 100) / 100 || 0;
  return logMar < BEST || logMar > WORST
    ? { ...read, problem: 'ACUITY_OUT_OF_RANGE' }
    : { ...read, logMar };
}

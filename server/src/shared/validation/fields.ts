// Each field takes both what a form holds (text) and what the API receives (typed values), so
// that one schema serves the browser and the server.
import { array, boolean, number, string, type Schema } from 'yup';
import { isMailbox, mailboxOf, strayLetterOf } from './email-address';
import { problem, type ErrorCode } from './problems';

export const SHORT_TEXT = 200;
export const LONG_TEXT = 5000;
const MAX_TAGS = 20;
const MAX_TAG_LENGTH = 50;
const MAX_LINES = 100;
const MAX_URL_LENGTH = 2000;

/** Drops what PostgreSQL cannot store (NUL, half an emoji) and the invisible marks of pasted text. */
export function cleanText(text: string): string {
  return text
    .replaceAll('\0', '')
    .replace(/[\u200b\u200e\u200f\u202a-\u202e\ufeff]/g, '')
    .replace(/\p{Surrogate}/gu, '')
    .normalize('NFC')
    .trim();
}

const blankToNull = (value: unknown): unknown =>
  typeof value === 'string' ? cleanText(value) || null : value;

export const optionalText = (max = SHORT_TEXT) =>
  string().transform(blankToNull).max(max, problem('TOO_LONG', max)).nullable().default(null);

export const requiredText = (max = SHORT_TEXT, code: ErrorCode = 'REQUIRED') =>
  optionalText(max).required(problem(code));

export const optionalChoice = <Value extends string>(values: readonly Value[]) =>
  string<Value>()
    .transform(blankToNull)
    .oneOf(values, problem('INVALID_CHOICE'))
    .nullable()
    .default(null);

export const choice = <Value extends string>(values: readonly Value[]) =>
  optionalChoice(values).required(problem('REQUIRED'));

/** Any number of ticks, each once and in the list's order. */
export const choices = <Value extends string>(values: readonly Value[]) =>
  array(string<Value>().defined())
    .transform((given: Value[] | null) =>
      [...new Set(given)].sort((a, b) => values.indexOf(a) - values.indexOf(b)),
    )
    .test(
      'choices',
      problem('INVALID_CHOICE'),
      (given) => !given?.some((one) => !values.includes(one)),
    )
    .default([]);

export const flag = () =>
  boolean()
    .transform((value: unknown) => value ?? false)
    .default(false);

/** Reads `0.000012`, `0,000012` and `1.2e-5` alike; anything else that was typed is NaN. */
function readNumber(_cast: unknown, typed: unknown): unknown {
  if (typeof typed !== 'string') return typed;
  const text = cleanText(typed).replace(',', '.').replace(/[−–]/g, '-');
  if (text === '') return null;
  return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text) ? Number(text) : NaN;
}

/** `1,000` is a thousand to one reader and one to another, so only bare digits are read. */
function readWholeNumber(_cast: unknown, typed: unknown): unknown {
  if (typeof typed !== 'string') return typed;
  const text = cleanText(typed);
  if (text === '') return null;
  return /^\d+$/.test(text) ? Number(text) : NaN;
}

function numberBetween(min: number, max: number, code: ErrorCode) {
  const message = problem(code, max);
  return number().typeError(message).min(min, message).max(max, message).nullable().default(null);
}

export const decimal = (min: number, max: number, code: ErrorCode) =>
  numberBetween(min, max, code).transform(readNumber);

export const wholeNumber = (min: number, max: number, code: ErrorCode) =>
  numberBetween(min, max, code).integer(problem(code, max)).transform(readWholeNumber);

export const optionalEmailAddress = () =>
  optionalText(254)
    .transform((value: unknown) => (typeof value === 'string' ? mailboxOf(value) : value))
    .test('address', (address, { createError }) => {
      if (!address) return true;
      if (!isMailbox(address)) return createError({ message: problem('INVALID_EMAIL') });
      const values = strayLetterOf(address);
      return !values || createError({ message: () => ({ code: 'MIXED_ALPHABETS', values }) });
    });

export const emailAddress = () => optionalEmailAddress().required(problem('REQUIRED'));

function isWebAddress(text: string): boolean {
  try {
    return /^https?:\/\/\S+$/i.test(text) && new URL(text).hostname !== '';
  } catch {
    return false;
  }
}

export const webAddress = () =>
  optionalText(MAX_URL_LENGTH).test(
    'url',
    problem('INVALID_URL'),
    (text) => text === null || isWebAddress(text),
  );

export function isPartialDate(text: string): boolean {
  if (!/^\d{4}(-\d{2}){0,2}$/.test(text)) return false;
  const date = new Date(text);
  // Somewhere it is already tomorrow.
  const isPast = date.getTime() <= Date.now() + 24 * 60 * 60 * 1000;
  return isPast && date.toISOString().startsWith(text);
}

/** A calendar date, not in the future, that may stop at the year or the month. */
export const partialDate = () =>
  optionalText().test('date', problem('INVALID_DATE'), (text) => !text || isPartialDate(text));

/** A moment, with its offset from UTC: without one, it would be another for each reader. */
export const instant = () =>
  optionalText().test('time', problem('INVALID_TIME'), (text) => {
    if (!text) return true;
    const day = /^([12]\d{3}-\d\d-\d\d)T\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)$/.exec(
      text,
    )?.[1];
    return !!day && !Number.isNaN(Date.parse(text)) && new Date(day).toISOString().startsWith(day);
  });

function readTags(_cast: unknown, typed: unknown): unknown {
  const given: unknown = typeof typed === 'string' ? [typed] : (typed ?? []);
  if (!Array.isArray(given)) return given;
  const tags = given.flatMap((entry) => String(entry).split(',')).map(cleanText);
  return [...new Set(tags.filter(Boolean))];
}

export const tagList = () =>
  array(string().defined().max(MAX_TAG_LENGTH, problem('TOO_LONG', MAX_TAG_LENGTH)))
    .transform(readTags)
    .max(MAX_TAGS, problem('TOO_MANY_TAGS', MAX_TAGS))
    .default([]);

export const linesOf = (text: string): string[] => text.split('\n').map(cleanText).filter(Boolean);

/** A form holds these one to a line. */
export const lineList = () =>
  array(string().defined().max(SHORT_TEXT, problem('TOO_LONG', SHORT_TEXT)))
    .transform((_cast, typed: string | string[] | null) => [
      ...new Set(linesOf([typed ?? []].flat().join('\n'))),
    ])
    .max(MAX_LINES, problem('TOO_MANY_LINES', MAX_LINES))
    .default([])
    .meta({ writeList: (lines: string[]) => lines.join('\n') });

/** A stored value as it is typed. A list takes commas, unless its field has a `writeList`. */
export function asFormText(field: unknown, value: unknown): string {
  if (!Array.isArray(value)) return String((value as string | number | boolean | null) ?? '');
  const meta = (field as Schema).meta() as { writeList?: (list: unknown[]) => string } | undefined;
  return meta?.writeList?.(value) ?? value.join(', ');
}

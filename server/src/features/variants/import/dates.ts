// Dates as people and programs write them. A date with anything left over is not read.

const MONTHS = [
  'jan(?:uary|eiro)?|янв(?:ар[ья])?',
  'feb(?:ruary)?|fev(?:ereiro)?|февр?(?:ал[ья])?',
  'mar(?:ch|[cç]o)?|мар(?:та?)?',
  'apr(?:il)?|abr(?:il)?|апр(?:ел[ья])?',
  'may|maio?|ма[йя]',
  'jun(?:e|ho)?|июн[ья]?',
  'jul(?:y|ho)?|июл[ья]?',
  'aug(?:ust)?|ago(?:sto)?|авг(?:уста?)?',
  'sept?(?:ember)?|set(?:embro)?|сент?(?:ябр[ья])?',
  'oct(?:ober)?|out(?:ubro)?|окт(?:ябр[ья])?',
  'nov(?:ember|embro)?|нояб?(?:р[ья])?',
  'dec(?:ember)?|dez(?:embro)?|дек(?:абр[ья])?',
].map((names) => new RegExp(`^(?:${names})$`));

const TIME =
  /(?:(?<=\d)t| at | às | в )?\d\d?[:h]\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]\.?m\.?)?(?: ?(?:z|utc|gmt))?(?: ?[-+]\d\d:?\d\d)?/;
const WEEKDAY =
  /^(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?|(?:segunda|terça|quarta|quinta|sexta)-feira|sábado|domingo|понедельник|вторник|среда|четверг|пятница|суббота|воскресенье),? /;
const ORDINAL = /(?<=\b\d\d?)(?:st|nd|rd|th|o|°|-?го|-?е)(?!\p{L})/u;
const FILLER = /(?<!\p{L})(?:the|of|de|года?|г)(?!\p{L})\.?/gu;
const NUMERIC = /^(\d\d?)([./-])(\d\d?)\2(\d{4})$/;

const isoDate = (...parts: (string | number | undefined)[]): string =>
  parts.flatMap((part) => (part ? String(part).padStart(2, '0') : [])).join('-');

/** Without the time of day, and the small words that say nothing of which day it is. */
function bareDate(text: string): string {
  const lower = text.normalize('NFKC').toLowerCase().trim();
  const bare = lower.replace(WEEKDAY, '').replace(TIME, ' ').replace(ORDINAL, '');
  return bare.replace(FILLER, ' ').replace(/^[\s,]+|[\s,]+$/g, '');
}

/** Whether 01/02/2024 starts with the day, if a file's dates settle it. */
export function isDayFirst(texts: string[]): boolean | undefined {
  const dates = [...new Set(texts)].map((text) => NUMERIC.exec(bareDate(text)));
  const [day, month] = [1, 3].map((part) => dates.some((date) => Number(date?.[part]) > 12));
  return day === month ? undefined : day;
}

function withMonthName(bare: string): string | undefined {
  const parts = bare.split(/[\s,./-]+/).filter(Boolean);
  const month = MONTHS.findIndex((names) => parts.some((part) => names.test(part))) + 1;
  const year = parts.find((part) => /^\d{4}$/.test(part));
  const day = parts.find((part) => /^\d\d?$/.test(part));
  const isWhole = month && year && parts.length === (day ? 3 : 2);
  return isWhole ? isoDate(year, month, day) : undefined;
}

/** As YYYY[-MM[-DD]], or else as it came. Null when the day cannot be told from the month. */
export function readDate(text: string, dayFirstInFile: boolean | undefined): string | null {
  const bare = bareDate(text);
  // A date that lost its format in Excel is a count of days. These are the years 1982 to 2064.
  if (/^[345]\d{4}$/.test(bare)) {
    return new Date(Date.UTC(1899, 11, 30 + Number(bare))).toJSON().slice(0, 10);
  }
  const yearFirst = /^(\d{4})(?:[-/.](\d\d?)[-/.](\d\d?))?$|^(\d{4})(\d\d)(\d\d)$/.exec(bare);
  if (yearFirst) return isoDate(...yearFirst.slice(1));

  const [, one, mark, other, year] = NUMERIC.exec(bare) ?? [];
  if (!year) return withMonthName(bare) ?? text;
  const [first, second] = [Number(one), Number(other)];
  const isPlain = mark === '.' || first > 12 || first === second;
  const dayFirst = second > 12 ? false : isPlain || dayFirstInFile;
  if (dayFirst === undefined) return null;
  return dayFirst ? isoDate(year, other, one) : isoDate(year, one, other);
}

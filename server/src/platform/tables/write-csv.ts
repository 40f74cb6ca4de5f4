import { stringify } from 'csv-stringify/sync';

/** Text that already has apostrophes before the sign gets one more, so that the guard can be undone. */
const FORMULA = /^'*[=+\-@\t\r＝＋－＠]/;

/** A spreadsheet shows a cell that starts with an apostrophe, and does not run it. */
export const guardFormula = (text: string): string => (FORMULA.test(text) ? `'${text}` : text);

export const unguardFormula = (text: string): string =>
  text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;

/** Excel needs the byte order mark to read UTF-8, and semicolons where the decimal mark is a comma. */
export function writeCsv(rows: string[][], delimiter: ',' | ';'): string {
  const options = { bom: true, delimiter, record_delimiter: '\r\n', quoted_match: /[,;\t\r\n]/ };
  return stringify(
    rows.map((row) => row.map(guardFormula)),
    options,
  );
}

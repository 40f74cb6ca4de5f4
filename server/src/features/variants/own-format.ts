// What the downloads write and the import must recognise.

export const OWN_VCF_SOURCE = '##source=kcnv2-site';

export const snakeCase = (field: string): string =>
  field.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);

/** Text that already has apostrophes before the sign gets one more, so that the guard can be undone. */
const FORMULA = /^'*[=+\-@\t\r＝＋－＠]/;

/** A spreadsheet shows a cell that starts with an apostrophe, and does not run it. */
export const guardFormula = (text: string): string => (FORMULA.test(text) ? `'${text}` : text);

export const unguardFormula = (text: string): string =>
  text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;

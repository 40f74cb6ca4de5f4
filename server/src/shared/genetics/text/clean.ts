import type { NoteCode } from '../notes';

/** Cyrillic and Greek letters that look like Latin ones, and Г and Ц, the Russian G and C bases. */
const LOOK_ALIKES = 'АВСЕНКМРТХУГЦасеорхутΑΒΕΗΚΜΝΡΤΧΥ';
const LATIN_TWINS = 'ABCEHKMPTXYGCaceopxytABEHKMNPTXY';

// prettier-ignore
const ENTITIES = new Map(Object.entries({
  gt: '>', rarr: '>', nbsp: ' ', thinsp: ' ', ndash: '-', mdash: '-', minus: '-', plus: '+',
  ast: '*', lowbar: '_', shy: '',
}));

const SYMBOLS: [RegExp, string][] = [
  [/[→⟶➔➝➞⇒›˃〉⟩≻»]/, '>'],
  [/[\u2010-\u2015\u2212]/, '-'],
  [/[∗⁎✱]/, '*'],
  [/[\u00AD\u200B-\u200F\u2060\uFEFF]/, ''],
  // What the plus sign becomes in the PDFs of some journals.
  [/þ/, '+'],
];

const DAMAGE =
  /&(?:amp;){0,3}#?\w{2,6};|&gt|%3[eE]|<\/?(?:i|b|em|strong|span)>|(?:-{1,2}|[=–—])>|\\[_*>[\]]|[\u0370-\u04FF]+|[\u0080-\uFFFF]/g;

export interface CleanText {
  text: string;
  /** Where the clean text differs from the original. `at` counts in the clean text. */
  fixes: { at: number; code: NoteCode }[];
}

/** Undoes what keyboards, PDFs and web pages do to the characters of a name. */
export function cleanText(original: string): CleanText {
  const fixes: CleanText['fixes'] = [];
  let growth = 0;
  const text = original.replace(DAMAGE, (found: string, index: number) => {
    const isWord = /^[\u0370-\u04FF]/.test(found);
    const neighbours = original.charAt(index - 1) + original.charAt(index + found.length);
    let fixed = isWord ? toLatin(found, neighbours) : toAscii(found);
    if (isArrow(fixed, original, index)) fixed = '>';
    if (fixed !== found) {
      fixes.push({ at: index + growth, code: isWord ? 'LOOK_ALIKE_LETTERS' : 'SYMBOLS' });
      growth += fixed.length - found.length;
    }
    return fixed;
  });
  return { text, fixes };
}

/** Without its symbol font, an arrow shows as some other sign, or as à or è. Its place tells it. */
function isArrow(sign: string, text: string, at: number): boolean {
  return (
    /^(?!\p{ASCII})[\p{S}\p{Co}àè]$/u.test(sign) &&
    /\d ?[ACGT] ?$/.test(text.slice(Math.max(0, at - 4), at)) &&
    /^ ?[ACGT]\b/.test(text.slice(at + 1, at + 4))
  );
}

/** Real Russian words are left alone, even those made of look-alikes only. */
function toLatin(word: string, neighbours: string): string {
  const latin = [...word].map((letter) => LATIN_TWINS[LOOK_ALIKES.indexOf(letter)] ?? '').join('');
  const inName = word.length === 1 || /[\w>]/.test(neighbours) || /^[ACGT]+$/.test(latin);
  return inName && latin.length === word.length ? latin : word;
}

function toAscii(found: string): string {
  if (found.startsWith('&')) return decodeEntity(found);
  if (found.startsWith('<')) return '';
  if (found.startsWith('\\')) return found.slice(1);
  if (found.length > 1) return '>';
  const symbol = SYMBOLS.find(([pattern]) => pattern.test(found));
  if (symbol) return symbol[1];
  // Full-width forms and unusual spaces. Superscripts are footnote marks, not digits.
  return /[\s\uFE50-\uFE6F\uFF01-\uFF5E]/.test(found) ? found.normalize('NFKC') : found;
}

function decodeEntity(entity: string): string {
  const name = entity.toLowerCase().replace(/&|amp;|;/g, '');
  if (!name.startsWith('#')) return ENTITIES.get(name) ?? entity;
  const code = Number(`0${name.slice(1)}`);
  if (!Number.isInteger(code) || code > 0xffff) return entity;
  const character = String.fromCharCode(code);
  return code < 0x80 ? character : toAscii(character);
}

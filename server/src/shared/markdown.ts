// What the browser and the server both need to know of an editor's Markdown.

/** Of quotations, lists or brackets inside one another. Reading thousands takes seconds. */
export const MAX_NESTING = 10;
/** In one paragraph. Pairing up emphasis takes time by the square of their number. */
export const MAX_MARKS = 500;
/** In all of a text's tables. */
const MAX_CELLS = 5000;

const CONTAINER = /[ \t]*(?:>|(?:[-+*]|\d{1,9}[.)])(?=[ \t]))/gy;
const PICTURE = /!\[((?:\\.|[^\]\\]){0,1000})\](?:\(([^()\s]{0,2000})\))?/g;
const LINK = /\[((?:\\.|[^[\]\\]){0,1000})\]\(((?:[^()\s]|\([^()\s]{0,200}\)){0,2000})\)/g;
const OWN_FILE = /^\/files\/([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})$/;

function containersOf(line: string): number {
  const markers = line.match(CONTAINER) ?? [];
  const indent = /^[ \t]*/.exec(markers[0] ?? '')![0].replaceAll('\t', '    ');
  return markers.length + Math.floor(indent.length / 4);
}

function isTangled(paragraph: string): boolean {
  const marks = paragraph.replace(/\\./g, '').match(/[[\]]|\*+|_+/g) ?? [];
  let brackets = 0;
  for (const mark of marks) {
    if (mark === '[' && ++brackets > MAX_NESTING) return true;
    if (mark === ']' && brackets > 0) brackets--;
  }
  return marks.join('').length > MAX_MARKS;
}

/** Short rows are padded to the heading's width, so a little text can make millions. */
function cellsOf(markdown: string): number {
  let [cells, columns] = [0, 0];
  for (const line of markdown.split(/\r\n?|\n/)) {
    if (line.trim() === '') columns = 0;
    else if (/^[\s>|:-]+$/.test(line)) columns = Math.max(columns, line.split('|').length);
    cells += columns;
  }
  return cells;
}

export const isTooDeep = (markdown: string): boolean =>
  cellsOf(markdown) > MAX_CELLS ||
  markdown.split(/[\r\n]/).some((line) => containersOf(line) > MAX_NESTING) ||
  markdown.split(/\n\s*\n|\n(?=- )/).some(isTangled);

/** The id of the upload at an address. A picture from elsewhere would tell that site who reads ours. */
export const fileIdAt = (address: string | undefined): string | undefined =>
  OWN_FILE.exec(address ?? '')?.[1];

export function picturesIn(markdown: string): { alt: string; fileId: string | undefined }[] {
  return [...markdown.matchAll(PICTURE)].map(([, alt, address]) => ({
    alt: alt!.trim(),
    fileId: fileIdAt(address),
  }));
}

export const escapeMarkdown = (text: string): string => text.replace(/[\\`*_[\]<>]/g, '\\$&');

/** For a mail or a feed. It keeps its lines, its links' addresses and what its pictures show. */
export function asPlainText(markdown: string, origin: string): string {
  // In here, so that it stays out of the browser's code: old Safari has no look-behind.
  const emphasis = /(?<![\\*])(\*{1,3})(?=\S)([^*\n]+)\1/g;
  return markdown
    .replace(PICTURE, '($1)')
    .replace(LINK, (_link, text: string, address: string) => {
      const whole = escapeMarkdown(address.startsWith('/') ? origin + address : address);
      return text === address ? whole : `${text} (${whole})`;
    })
    .replace(/^(?:#{1,6}|>) /gm, '')
    .replace(emphasis, '$2')
    .replace(emphasis, '$2') // Italics within bold.
    .replace(/\\([!-/:-@[-`{-~])/g, '$1');
}

export const withoutPictures = (markdown: string, fileIds: string[]): string =>
  markdown.replace(PICTURE, (picture, _alt, address?: string) =>
    fileIds.includes(fileIdAt(address) ?? '') ? '' : picture,
  );

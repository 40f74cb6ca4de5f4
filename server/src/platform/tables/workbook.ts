// What the sheets of an xlsx file share: their list, their texts and their styles.
import { posix } from 'node:path';
import { isDateFormat } from 'numfmt';
import { UnusableFile } from '../unusable-file';
import { MAX_CELL_LENGTH, notReadable } from './limits';
import { Tally } from './rows';
import { isTrue, XmlParts, type Attributes, type Visitor } from './xml-parts';

const MAX_SHEETS = 100;
/** Excel allows 65,490 styles, a few hundred formats, and 255 characters in a format. */
const MAX_STYLES = 70_000;
const MAX_FORMATS = 2000;
const MAX_FORMAT_LENGTH = 255;
/** The numbers of the formats that show a date without being defined in the file. */
const BUILT_IN_DATES = /^(1[4-7]|22|2[7-9]|3[0-6]|5[0-8])$/;

interface Font {
  isRaised?: boolean;
  isStruck?: boolean;
}

export interface Style extends Font {
  isDate?: boolean;
}

/** Text whose runs have fonts of their own. */
export interface RichText {
  /** Without what is raised. */
  plain: string;
  /** With it, after a `^`. */
  written: string;
  isStruck: boolean;
}

export interface Sheet {
  name: string;
  path: string;
  isHidden: boolean;
}

export interface Workbook {
  parts: XmlParts;
  tally: Tally;
  /** Only those with cells: a chart can be a sheet too. */
  sheets: Sheet[];
  texts: (string | RichText)[];
  styles: Style[];
  countsFrom1904: boolean;
}

function applyToFont(font: Font, name: string, { val }: Attributes): void {
  if (name === 'vertAlign') font.isRaised = val === 'superscript';
  if (name === 'strike') font.isStruck = isTrue(val ?? '1');
}

/** Collects the text of one shared or inline string. */
export class TextCollector {
  private text: RichText = { plain: '', written: '', isStruck: false };
  private font: Font = {};
  private isWanted = false;

  open(name: string, attributes: Attributes, parent: string | undefined): void {
    if (name === 'r') this.font = {};
    // `rPh` holds a guide to pronunciation, which is not part of the text.
    if (name === 't') this.isWanted = parent !== 'rPh';
    if (parent === 'rPr') applyToFont(this.font, name, attributes);
  }

  add(escaped: string, parent: string | undefined): void {
    // What is kept of a longer text is still too long, so a table with it is refused.
    if (parent !== 't' || !this.isWanted || this.text.plain.length > MAX_CELL_LENGTH) return;
    const piece = escaped.replace(/_x([\dA-F]{4})_/gi, (_, code: string) =>
      String.fromCharCode(parseInt(code, 16)),
    );
    const isRaised = this.font.isRaised && piece.trim() !== '';
    if (!isRaised) this.text.plain += piece;
    this.text.written += isRaised ? `^${piece}` : piece;
    this.text.isStruck ||= Boolean(this.font.isStruck) && piece.trim() !== '';
    if (this.text.written.length > 4 * MAX_CELL_LENGTH) this.text.plain = this.text.written;
  }

  take(): string | RichText {
    const { text } = this;
    this.text = { plain: '', written: '', isStruck: false };
    this.font = {};
    return text.isStruck || text.plain.length !== text.written.length ? text : text.plain;
  }
}

function textsInto({ texts }: Workbook): Visitor {
  const collector = new TextCollector();
  const tally = new Tally();
  return {
    open(name, attributes, parent) {
      if (name === 'r') tally.add(3);
      collector.open(name, attributes, parent);
    },
    text: (text, parent) => collector.add(text, parent),
    close(name) {
      if (name !== 'si') return;
      tally.add(1);
      texts.push(collector.take());
    },
  };
}

function showsDate(format = ''): boolean {
  return format.length <= MAX_FORMAT_LENGTH && isDateFormat(format);
}

function stylesInto({ styles }: Workbook): Visitor {
  const formats = new Map<string | undefined, boolean>();
  const fonts: Font[] = [];
  let formatsRead = 0;
  let font: Font = {};
  return {
    open(name, attributes, parent) {
      const { numFmtId = '0', fontId = '0', formatCode } = attributes;
      if (parent === 'numFmts') {
        if (++formatsRead > MAX_FORMATS) throw notReadable();
        formats.set(numFmtId, showsDate(formatCode));
      }
      if (name === 'font') font = {};
      if (parent === 'fonts') fonts.push(font);
      if (parent === 'font') applyToFont(font, name, attributes);
      if (parent === 'cellXfs') {
        const isDate = formats.get(numFmtId) ?? BUILT_IN_DATES.test(numFmtId);
        styles.push({ ...fonts[Number(fontId)], isDate });
      }
      if (Math.max(fonts.length, styles.length) > MAX_STYLES) throw notReadable();
    },
  };
}

/** The parts that the workbook refers to, by id. */
async function relationsOf(
  parts: XmlParts,
  path: string,
): Promise<Map<string | undefined, { kind: string; path: string }>> {
  const { dir, base } = posix.parse(path);
  const relations = new Map<string | undefined, { kind: string; path: string }>();
  await parts.read(`${dir}/_rels/${base}.rels`, {
    open(_, { Id, Type, Target }) {
      if (!Type || !Target) return;
      relations.set(Id, {
        kind: posix.basename(Type),
        path: posix.resolve('/', dir, Target).slice(1),
      });
      if (relations.size > MAX_STYLES) throw notReadable();
    },
  });
  return relations;
}

export async function openWorkbook(bytes: Buffer): Promise<Workbook> {
  const parts = await XmlParts.open(bytes);
  const path = parts.find(/^xl\/workbook\d*\.xml$/);
  if (!path) throw notReadable();
  const relations = await relationsOf(parts, path);
  const book: Workbook = {
    parts,
    tally: new Tally(),
    sheets: [],
    texts: [],
    styles: [],
    countsFrom1904: false,
  };

  await parts.read(path, {
    open(name, attributes, parent) {
      if (name === 'workbookPr') book.countsFrom1904 ||= isTrue(attributes.date1904);
      if (parent !== 'sheets') return;
      const id = Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1];
      const relation = relations.get(id);
      if (relation?.kind !== 'worksheet') return;
      const { name: title = '', state = 'visible' } = attributes;
      const sheet = {
        name: title.slice(0, 80),
        path: relation.path,
        isHidden: state !== 'visible',
      };
      if (book.sheets.push(sheet) > MAX_SHEETS) {
        throw new UnusableFile('table.tooManySheets', { limit: MAX_SHEETS });
      }
    },
  });
  const shared = { sharedStrings: textsInto(book), styles: stylesInto(book) };
  for (const [kind, visitor] of Object.entries(shared)) {
    const relation = [...relations.values()].find((known) => known.kind === kind);
    if (relation) await parts.read(relation.path, visitor);
  }
  return book;
}

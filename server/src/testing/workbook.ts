import { crc32, deflateRawSync } from 'node:zlib';

export function zip(files) {
  const fields = (...values) => Buffer.from(Uint32Array.from(values).buffer);
  const short = (...values) => Buffer.from(Uint16Array.from(values).buffer);
  let body = Buffer.alloc(0);
  const directory = [];
  for (const [path, text] of Object.entries(files)) {
    const [name, data] = [Buffer.from(path), Buffer.from(text)];
    const packed = deflateRawSync(data, { level: 1 });
    const about = [
      short(20, 0, 8, 0, 0),
      fields(crc32(data), packed.length, data.length),
      short(name.length, 0),
    ];
    directory.push(
      fields(0x02014b50),
      short(20),
      ...about,
      short(0, 0, 0),
      fields(0, body.length),
      name,
    );
    body = Buffer.concat([body, fields(0x04034b50), ...about, name, packed]);
  }
  const index = Buffer.concat(directory);
  const count = Object.keys(files).length;
  return Buffer.concat([
    body,
    index,
    fields(0x06054b50),
    short(0, 0, count, count),
    fields(index.length, body.length),
    short(0),
  ]);
}

/** A cell is a number, a text, or XML with `@` for its place. */
function cellXml(value, place) {
  if (typeof value === 'number') return `<c r="${place}"><v>${value}</v></c>`;
  if (value.startsWith('<c')) return value.replace('@', place);
  return `<c r="${place}" t="inlineStr"><is><t>${value}</t></is></c>`;
}

/** A row is a list of cells, or `{ cells, attributes }`. */
export function sheetData(rows) {
  const rowXml = (row, at) => {
    const { cells = row, attributes = '' } = row;
    const xml = cells.map((value, column) => cellXml(value, 'ABCDEFGH'[column] + (at + 1)));
    return `<row r="${at + 1}" ${attributes}>${xml.join('')}</row>`;
  };
  return `<sheetData>${rows.map(rowXml).join('')}</sheetData>`;
}

/** For a cell's `s`. */
export const STYLE = { date: 1, ownDate: 2, struck: 3, raised: 4, percent: 5 };
const STYLES = `<styleSheet>
  <numFmts><numFmt numFmtId="164" formatCode="[$-419]d\\ mmmm\\ yyyy"/><numFmt numFmtId="165" formatCode="0.0%&quot; days&quot;"/></numFmts>
  <fonts><font><strike val="0"/></font><font><strike/></font><font><vertAlign val="superscript"/></font></fonts>
  <cellStyleXfs><xf numFmtId="14"/></cellStyleXfs>
  <cellXfs><xf/><xf numFmtId="14"/><xf numFmtId="164"/><xf fontId="1"/><xf fontId="2"/><xf numFmtId="165"/></cellXfs>
  <dxfs><dxf><font><strike/></font></dxf></dxfs></styleSheet>`;

/**
 * A small xlsx file. Each sheet is a list of rows, or its XML. Options: the names of `hidden` sheets
 * and of `charts`, the XML of shared `texts`, and the workbook's `properties`.
 */
export function workbook(sheets, { hidden = [], charts = [], texts = '', properties = '' } = {}) {
  const each = (write) => Object.keys(sheets).map(write).join('');
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const relation = (id, kind, path) =>
    `<Relationship Id="${id}" Type="${type}/${kind}" Target="${path}"/>`;
  const listed = (name, at) =>
    `<sheet name="${name}" state="${hidden.includes(name) ? 'hidden' : 'visible'}" r:id="r${at}"/>`;
  const related = (name, at) =>
    relation(
      `r${at}`,
      charts.includes(name) ? 'chartsheet' : 'worksheet',
      `worksheets/sheet${at}.xml`,
    );
  const shared =
    relation('t', 'sharedStrings', 'sharedStrings.xml') + relation('s', 'styles', '/xl/styles.xml');
  return zip({
    'xl/workbook.xml': `<workbook xmlns:r="${type}"><workbookPr ${properties}/><sheets>${each(listed)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each(related)}${shared}</Relationships>`,
    'xl/sharedStrings.xml': `<sst>${texts}</sst>`,
    'xl/styles.xml': STYLES,
    ...Object.fromEntries(
      Object.values(sheets).map((rows, at) => [
        `xl/worksheets/sheet${at}.xml`,
        `<worksheet>${typeof rows === 'string' ? rows : sheetData(rows)}</worksheet>`,
      ]),
    ),
  });
}

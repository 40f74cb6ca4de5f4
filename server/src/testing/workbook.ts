import { crc32 } from 'node:zlib';

/** A zip whose files are stored as they are. */
function zip(files) {
  const fields = (...values) => Buffer.from(Uint32Array.from(values).buffer);
  const short = (...values) => Buffer.from(Uint16Array.from(values).buffer);
  let body = Buffer.alloc(0);
  const directory = [];
  for (const [path, text] of Object.entries(files)) {
    const [name, data] = [Buffer.from(path), Buffer.from(text)];
    const about = [
      short(20, 0, 0, 0, 0),
      fields(crc32(data), data.length, data.length),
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
    body = Buffer.concat([body, fields(0x04034b50), ...about, name, data]);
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

function sheetXml(rows) {
  const cell = (value, place) =>
    typeof value === 'number'
      ? `<c r="${place}"><v>${value}</v></c>`
      : `<c r="${place}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const row = (cells, at) =>
    `<row r="${at + 1}">${cells.map((value, column) => cell(value, 'ABCDEFGH'[column] + (at + 1))).join('')}</row>`;
  return `<worksheet><sheetData>${rows.map(row).join('')}</sheetData></worksheet>`;
}

/** The smallest xlsx file that holds these sheets, each a list of rows. */
export function workbook(sheets) {
  const each = (write) => Object.keys(sheets).map(write).join('');
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  return zip({
    'xl/workbook.xml': `<workbook xmlns:r="${type}"><sheets>${each((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, at) => `<Relationship Id="r${at}" Type="${type}/worksheet" Target="worksheets/sheet${at}.xml"/>`)}</Relationships>`,
    ...Object.fromEntries(
      Object.values(sheets).map((rows, at) => [`xl/worksheets/sheet${at}.xml`, sheetXml(rows)]),
    ),
  });
}

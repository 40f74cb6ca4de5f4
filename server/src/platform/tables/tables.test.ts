import { encode } from 'iconv-lite';
import { cellName, findTable, openFile, sampleOf } from '.';
import { sheetData, STYLE, workbook } from '../../testing/workbook';

const LIMITS = { megabytes: 1, rows: 100 };
const HEADER = ['Name', 'Email'];
const ANNA = ['Анна', 'anna@example.org'];
const score = (cells) =>
  cells.filter((cell) => /mail|почта/i.test(cell) && !cell.includes('@')).length;

const read = async (content) => findTable(openFile(Buffer.from(content), LIMITS), score, LIMITS);
const refusal = (content) => read(content).catch((error) => error.say('en'));
const cellsOf = async (content) => (await read(content)).rows.map(({ cells }) => cells);
const firstRow = async (cells, options = {}) =>
  (await read(workbook({ List: [HEADER, cells] }, options))).rows[0];

test.each([
  [
    'a hand-made list',
    encode(
      'Наши семьи\r\n\r\n"Имя\r\nи фамилия";Почта;\r\nАнна;anna@example.org;\r\n;;\r\n',
      'win1251',
    ),
    5,
  ],
  ['a mailing list', '"First Name","Email Address",OPTIN_TIME\nАнна,anna@example.org,\n', 2],
  [
    'an address book',
    Buffer.from('\ufeffName\tE-mail 1 - Value\tNotes\rАнна\tanna@example.org\t"a\rb"\r', 'utf16le'),
    2,
  ],
  ['two lists pasted together', `${HEADER}\n${HEADER}\n${ANNA}`, 3],
  ['a workbook', workbook({ List: [['Mailing list'], [], HEADER, ANNA] }), 4],
])('%s', async (_, content, line) => {
  const { rows } = await read(content);
  expect(rows).toEqual([{ ...rows[0], line, oddities: [], strayColumn: undefined }]);
  expect(rows[0].cells.slice(0, 2)).toEqual(ANNA);
});

test('there is no table without a header', async () => {
  expect(await read(`${ANNA}`)).toBeNull();
  expect(await read(workbook({ List: [ANNA] }))).toBeNull();
});

describe('in a workbook', () => {
  test('hidden sheets and others are named but not read, and a chart is passed over', async () => {
    const sheets = {
      Old: [HEADER, ['Ana', 'old@example.org']],
      Chart: '',
      Sums: Array(500).fill([1]),
      Empty: [],
      List: [HEADER, ANNA],
    };
    expect(await read(workbook(sheets, { hidden: ['Old'], charts: ['Chart'] }))).toMatchObject({
      rows: [{ cells: ANNA }],
      skippedSheets: ['Old', 'Sums'],
    });
    expect(await refusal(workbook({ Old: sheets.Old }, { hidden: ['Old'] }))).toContain(
      'the hidden sheet “Old”',
    );
  });

  test.each([
    ['', 45356, STYLE.date, '2024-03-05'],
    ['date1904="false"', 45356, STYLE.ownDate, '2024-03-05'],
    ['date1904="1"', 43894, STYLE.date, '2024-03-05'],
    ['date1904="true"', 43894.75, STYLE.date, '2024-03-05T18:00:00Z'],
    ['date1904="true"', 43894, 0, '43894'],
    ['', '1.2000000000000001E-2', STYLE.percent, '0.012'],
    ['', 79161234567, 0, '79161234567'],
  ])('with [%s], %s in style %s is %s', async (properties, value, style, text) => {
    const { cells } = await firstRow([`<c r="@" s="${style}"><v>${value}</v></c>`], { properties });
    expect(cells).toEqual([text]);
  });

  const run = (font, text) => `<r><rPr>${font}</rPr><t>${text}</t></r>`;
  const SHARED = '<c r="@" t="s"><v>1</v></c>';
  test.each([
    [SHARED, run('<b/>', 'A') + run('', 'na &amp; Bo'), 'Ana & Bo', []],
    [SHARED, '<t>a_x000D_\nb</t><rPh><t>c</t></rPh>', 'a\nb', []],
    [
      SHARED,
      run('', 'Ana') + run('<vertAlign val="superscript"/>', '1'),
      'Ana',
      ['superscript Ana^1'],
    ],
    [
      SHARED,
      run('<strike/>', 'Ana') + run('<strike val="false"/>', ' Bo'),
      'Ana Bo',
      ['struck Ana Bo'],
    ],
    [`<c r="@" s="${STYLE.raised}"><v>2</v></c>`, '', '', ['superscript 2']],
    ['1º andar, 2ª porta', '', '1º andar, 2ª porta', []],
    ['<c r="@" t="e"><v>#N/A</v></c>', '', '', ['error #N/A']],
    ['<c r="@"><f>B9*2</f><v/></c>', '', '', ['error =B9*2']],
    ['<c r="@" t="str"><f>B9</f><v></v></c>', '', '', []],
    ['<c r="@" t="b"><v>1</v></c>', '', 'TRUE', []],
  ])('%s %s', async (cell, shared, text, oddities) => {
    const texts = `<si>${run('<strike/>', 'x')}</si><si>${shared}</si>`;
    const row = await firstRow([cell, 'a@example.org'], { texts });
    expect(row.cells[0]).toBe(text);
    expect(row.oddities.map(({ kind, written }) => `${kind} ${written}`)).toEqual(oddities);
  });

  test('hidden rows are marked', async () => {
    const rows = ['hidden="true"', 'ht="0"', 'hidden="0" ht="15"'].map((attributes) => ({
      cells: ANNA,
      attributes,
    }));
    const table = await read(workbook({ List: [HEADER, ...rows] }));
    expect(table.rows.map(({ isHidden }) => isHidden)).toEqual([true, true, false]);
  });

  test('elements may have prefixes, and cells no places', async () => {
    const cell = (text) => `<x:c t="inlineStr"><x:is><x:t>${text}</x:t></x:is></x:c>`;
    const rows = [HEADER, ANNA].map((cells) => `<x:row>${cells.map(cell).join('')}</x:row>`);
    expect(await cellsOf(workbook({ List: rows.join('') }))).toEqual([ANNA]);
  });

  test.each(['Z1048576', 'XFD1048576'])('a stray cell at %s is one more row', async (place) => {
    const stray = `<row r="1048576"><c r="${place}"><v>1</v></c></row></sheetData>`;
    const List = sheetData([HEADER, ANNA]).replace('</sheetData>', stray);
    const [anna, far] = (await read(workbook({ List }))).rows;
    expect(anna.cells).toEqual(ANNA);
    expect(cellName(far.strayColumn, far.line)).toBe(place);
  });

  test.each([
    ['too many rows', [HEADER, ...Array(101).fill(ANNA)], 'more than 100 rows'],
    ['far too many', [HEADER, ...Array(999).fill(ANNA)], 'more than 100 rows'],
    ['a long cell', [HEADER, ['', 'a'.repeat(40_000)]], 'cell B2 is too long'],
    ['a text that is missing', [HEADER, [SHARED]], 'damaged'],
    ['broken XML', '<sheetData><row></sheetData>', 'damaged'],
    ['rows out of order', '<row r="2"/><row r="1"/>', 'damaged'],
  ])('a sheet with %s is refused', async (_, List, cause) => {
    expect(await refusal(workbook({ List }))).toContain(cause);
  });
});

test('the sample shows the lines that a wrong encoding would garble, around their letters', () => {
  const long = `${'a'.repeat(500)}ã${'b'.repeat(500)}`;
  expect(sampleOf('a,b\n1,2')).toEqual([]);
  expect(sampleOf(`Имя\n\nplain\n${long}\nJoão`)).toEqual([
    { line: 1, text: 'Имя' },
    { line: 4, text: expect.stringMatching(/^…a{60}ãb{99}…$/) },
    { line: 5, text: 'João' },
  ]);
  expect(sampleOf('я\n'.repeat(50))).toHaveLength(5);
});

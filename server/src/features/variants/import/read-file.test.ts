import { existsSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { encode } from 'iconv-lite';
import { packagePath } from '../../../platform/paths';
import { starterGene } from '../../../testing/genes';
import { sheetData, STYLE, workbook } from '../../../testing/workbook';
import { planImport } from './plan';
import { readImportFile } from './read-file';

async function plan(content) {
  const file = await readImportFile(Buffer.from(content));
  const { rows, writes } = await planImport(file, [], starterGene, { language: 'en' });
  return { ...file, rows, records: writes.map(({ values }) => values) };
}

const refusal = (content) =>
  readImportFile(Buffer.from(content)).catch((error) => error.inLanguage('en')[0].message);

describe('a table as people save it', () => {
  const CLEAN =
    'cdna_change,pathogenicity,allele_frequency,number_of_patients\nc.339C>A,likely_pathogenic,0.000012,3\n';
  const RUSSIAN =
    'Изменение кДНК*;Патогенность;Частота аллеля;Пациенты\r\nс.339С>А;Вероятно патогенный;0,000012;3\r\n';
  const PORTUGUESE =
    'Alteração no cDNA;Patogenicidade;Frequência alélica;Número de pacientes\nc.339C>A;Provavelmente patogênica;1,2E-05;3';
  const CELLS = [
    ['cDNA Change', 'Pathogenicity', 'Allele Frequency', 'Patients'],
    ['c.339C>A', 'Pathogenic/Likely pathogenic', 0.000012, 3],
  ];

  test.each([
    ['clean', CLEAN, 2],
    ['with a BOM and a sep= line', `\ufeffsep=;\r\n${RUSSIAN}`, 3],
    ['in Windows-1251', encode(RUSSIAN, 'windows-1251'), 2],
    ['in Windows-1252', encode(PORTUGUESE, 'windows-1252'), 2],
    ['in UTF-16', Buffer.from(`\ufeff${RUSSIAN.replaceAll(';', '\t')}`, 'utf16le'), 2],
    ['in big-endian UTF-16 with no BOM', Buffer.from(CLEAN, 'utf16le').swap16(), 2],
    [
      'with a title and empty rows',
      `Variant\n"Our list, 2024\n${CLEAN.replace('\n', '\n,,,\n\n')},,,`,
      6,
    ],
    ['as a percentage', CLEAN.replace('0.000012', '0.0012%'), 2],
    ['with a stray NUL and wide digits', CLEAN.replace(',3', ',３\0'), 2],
    ['packed', gzipSync(CLEAN), 2],
    [
      'as xlsx, after a cover sheet',
      workbook({ About: [['Hello']], List: [['Our list'], [], ...CELLS] }),
      4,
    ],
  ])('%s', async (_, content, line) => {
    expect((await plan(content)).rows).toMatchObject([
      {
        line,
        action: 'create',
        cdnaChange: 'c.339C>A',
        pathogenicity: 'LIKELY_PATHOGENIC',
        alleleFrequency: 0.000012,
        numberOfPatients: 3,
      },
    ]);
  });

  test('Windows-1252 keeps its dashes and quotes', async () => {
    const { records } = await plan(
      encode('cdna_change,notes\nc.339C>A,“mãe” – sim', 'windows-1252'),
    );
    expect(records[0].notes).toBe('“mãe” – sim');
  });

  test.each([
    [
      ['15.12.2024', 'Jan 10, 2019', '2024-12', '3 de março de 2021', '45006'],
      ['2024-12-15', '2019-01-10', '2024-12', '2021-03-03', '2023-03-21'],
    ],
    [
      ['01/02/2024', '13/02/2024'],
      ['2024-02-01', '2024-02-13'],
    ],
    [
      ['01/02/2024', '2/13/2024'],
      ['2024-01-02', '2024-02-13'],
    ],
  ])('the dates %j', async (dates, expected) => {
    const lines = dates.map((date, at) => `c.${10 * at + 100}del;${date}`);
    const { records } = await plan(['cdna_change;classified_as_of', ...lines].join('\n'));
    expect(records.map(({ classifiedAsOf }) => classifiedAsOf)).toEqual(expected);
  });

  test.each([
    ['allele_frequency', 'c.339C>A,0,5', 'more cells than the header'],
    ['number_of_patients', 'c.339C>A,1.200', '“1.200” for Number of Patients'],
    ['classified_as_of', 'c.339C>A,01/02/2024', 'the day from the month'],
    ['pathogenicity', 'c.339C>A,not pathogenic', '“not pathogenic”'],
    ['pathogenicity', 'c.339C>A,pathogenic?', '“pathogenic?”'],
    ['gene', 'c.339C>A,ABCA4', 'in the gene ABCA4'],
    ['transcript', 'c.339C>A,NM_000350.3', 'NM_000350.3'],
    ['notes', 'c.339G>A,', 'but it has C'],
    ['notes', 'p.Cys113Ter,', 'only the protein'],
    ['notes', ',Ask Ana', 'no DNA change'],
  ])('under %s, %s is rejected with its cause', async (heading, row, cause) => {
    const { rows } = await plan(`cdna_change,${heading}\n${row}`);
    expect(rows).toMatchObject([{ action: 'reject', message: expect.stringContaining(cause) }]);
  });

  test('a repeated variant is counted once, or questioned if it says something else', async () => {
    const { rows, ignoredColumns } = await plan(
      'cdna,patients,Colour\nc.8_11del,1,"a\nb"\nc.6_9del,1\nc.8_11delAACA,2',
    );
    expect(rows.map(({ line, action }) => `${line} ${action}`)).toEqual([
      '2 create',
      '4 unchanged',
      '5 reject',
    ]);
    expect(ignoredColumns).toEqual(['Colour']);
  });

  test.each([
    ['nothing', ' \n', 'is empty'],
    ['no header', 'c.339C>A,pathogenic', 'no header row'],
    ['two columns of names', 'cDNA,cdna_change\n', '“cDNA” and “cdna_change”'],
    ['an open quote', 'cdna,notes\nc.1A>G,\nc.2T>C,"a\nc.3G>A,', 'on line 3'],
    ['two sheets', workbook({ A: CELLS, B: CELLS }), '“A” and “B”'],
    ['a cut workbook', workbook({ A: CELLS }).subarray(0, 200), 'damaged'],
    ['an old workbook', [0xd0, 0xcf, 0x11, 0xe0], '(xls)'],
    ['too many rows', `cdna\n${'c.1A>G\n'.repeat(20_001)}`, 'more than 20,000 rows'],
    ['too much once unpacked', gzipSync(Buffer.alloc(11_000_000, 'a')), 'Unpacked'],
  ])('a file with %s is refused with its cause', async (_, content, cause) => {
    expect(await refusal(content)).toContain(cause);
  });
});

describe('what a sheet shows and its text does not', () => {
  const HEADER = ['cDNA', 'Classification', 'Patients', 'Notes', 'Colour'];
  const raised = (text, mark) =>
    `<c r="@" t="inlineStr"><is><r><t>${text}</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>${mark}</t></r></is></c>`;
  const struck = (text) => `<c r="@" s="${STYLE.struck}" t="str"><v>${text}</v></c>`;
  const ERROR = '<c r="@" t="e"><f>A1/0</f><v>#DIV/0!</v></c>';
  const sheet = (...rows) => workbook({ List: [HEADER, ...rows] });

  test.each([
    ['raised', sheet([raised('c.616C>T', 'a'), 'VUS', raised(3, 2)]), '“3^2”, was read as “3”'],
    ['raised, in CSV', `${HEADER}\nc.616C>Tᵃ,VUS†,3²`, 'C2, “3²”, was read as “3”'],
    ['an error', sheet(['c.616C>T', ERROR, 3]), 'B2 holds “#DIV/0!”'],
    ['an error, in CSV', `${HEADER}\nc.616C>T,#Н/Д,3`, 'B2 holds “#Н/Д”'],
    [
      'in a hidden column',
      workbook({
        List: `<cols><col min="3" max="3" hidden="1"/></cols>${sheetData([HEADER, ['c.616C>T', '', 3]])}`,
      }),
      'C2, whose column is hidden',
    ],
  ])('a row with a cell that is %s is flagged', async (_, content, cause) => {
    expect((await plan(content)).rows).toMatchObject([
      {
        action: 'create',
        cdnaChange: 'c.616C>T',
        numberOfPatients: 3,
        needsAttention: true,
        message: expect.stringContaining(cause),
      },
    ]);
  });

  test.each([
    ['hidden', { cells: ['c.616C>T'], attributes: 'hidden="1"' }, 'This row is hidden'],
    ['crossed out', ['c.616C>T', struck('Benign')], 'B2, “Benign”, has text that is crossed out'],
    ['named by an error', [ERROR, 'VUS'], 'A2 holds “#DIV/0!”'],
    ['wider than the header', ['c.616C>T', '', '', '', '', 'x'], 'F2 is under no heading'],
  ])('a row that is %s is rejected', async (_, row, cause) => {
    expect((await plan(sheet(row))).rows).toMatchObject([
      { action: 'reject', message: expect.stringContaining(cause) },
    ]);
  });

  test('notes keep their raised marks, and an unused column raises no doubt', async () => {
    const { rows, records } = await plan(
      sheet(
        ['c.616C>T', 'VUS', 3, raised('1 in 10', 5), ERROR],
        ['c.619C>T', '', '', '2 m²', struck('x')],
      ),
    );
    expect(records.map(({ notes }) => notes)).toEqual(['1 in 10^5', '2 m²']);
    expect(rows.map(({ needsAttention }) => needsAttention)).toEqual([false, false]);
  });

  test('a merged cell speaks for each of its rows', async () => {
    const cells = [
      ['Gene', 'cDNA', 'Classification'],
      ['KCNV2', 'c.616C>T', 'Pathogenic'],
      ['', 'c.619C>T'],
      ['CNGB3', 'c.819_826del'],
      ['', 'c.1148del'],
    ];
    const merges = ['A2:A3', 'C2:C3', 'A4:A5'].map((range) => `<mergeCell ref="${range}"/>`);
    const { rows } = await plan(
      workbook({ List: `${sheetData(cells)}<mergeCells>${merges.join('')}</mergeCells>` }),
    );
    const otherGene = { action: 'reject', message: expect.stringContaining('CNGB3') };
    expect(rows).toMatchObject([
      { pathogenicity: 'PATHOGENIC', needsAttention: false },
      { pathogenicity: 'PATHOGENIC', needsAttention: true },
      otherGene,
      otherGene,
    ]);
  });
});

test('a VCF gives a row for each allele, and no frequency from samples', async () => {
  const { rows } = await plan(
    [
      '##fileformat=VCFv4.2',
      '##reference=hg19',
      'chr9\t2718078\t.\tC\tA,T\t.\t.\tAN=5000;AF=0.1,0.2',
      'NC_000009.11\t2717744\t.\tTCAAA\tT\t.\t.\tAF=0.5;CLNSIG=Benign|Uncertain_significance\tGT\t0/1',
      '1\t2718078\t.\tC\tA\t.\t.\t.',
      '9\t2718078\t.\tC\t<DEL>\t.\t.\t.',
      '9\t27',
    ].join('\n'),
  );
  expect(rows).toMatchObject([
    { cdnaChange: 'c.339C>A', alleleFrequency: 0.1, pathogenicity: 'NOT_CLASSIFIED' },
    { cdnaChange: 'c.339C>T', alleleFrequency: 0.2 },
    { cdnaChange: 'c.8_11del', alleleFrequency: null, pathogenicity: 'CONFLICTING' },
    { action: 'reject' },
    { action: 'reject' },
    { action: 'reject' },
  ]);
});

test('LOVD’s reports of one variant give one class, and no count', async () => {
  const section = (name, header, ...rows) =>
    [
      `##\u00a0${name} ## Do not remove ##`,
      ...[header.map((it) => `{{${it}}}`), ...rows].map((cells) => `"${cells.join('"\t"')}"`),
    ].join('\n');
  const { records } = await plan(
    [
      '### LOVD-version 3000-240 ### Full data download ###',
      section('Transcripts', ['id', 'geneid', 'id_ncbi'], ['01', 'KCNV2', 'NM_133497.3']),
      section(
        'Variants_On_Genome',
        ['id', 'VariantOnGenome/ClinicalClassification'],
        [1, 'pathogenic (recessive)'],
        [2, 'VUS'],
      ),
      section(
        'Variants_On_Transcripts',
        ['id', 'transcriptid', 'VariantOnTranscript/DNA'],
        [1, '01', 'c.8_11del'],
        [2, '01', 'c.6_9del'],
      ),
    ].join('\n\n'),
  );
  expect(records).toMatchObject([
    {
      cdnaChange: 'c.8_11del',
      pathogenicity: 'CONFLICTING',
      sourceType: 'LOVD',
      numberOfPatients: 0,
    },
  ]);
});

const OUTSIDE = packagePath('../shared/outside/imports');

(existsSync(OUTSIDE) ? describe : describe.skip)('real downloads', () => {
  test.each([
    [
      'clinvar_search_2020_KCNV2.txt',
      'create',
      24,
      { cdnaChange: 'c.339C>A', pathogenicity: 'PATHOGENIC' },
    ],
    [
      'CONSTRUCTED_KCNV2_clinvar.vcf',
      'create',
      71,
      { cdnaChange: 'c.-180G>A', pathogenicity: 'UNCERTAIN_SIGNIFICANCE' },
    ],
    [
      'clinvar_search_2018_ATP1A3.txt',
      'reject',
      217,
      { cdnaChange: 'c.*315G>A', pathogenicity: 'LIKELY_BENIGN' },
    ],
    [
      'clinvar_search_2025_TP53.txt',
      'reject',
      46,
      { cdnaChange: 'c.304del', pathogenicity: 'PATHOGENIC' },
    ],
    ['clinvar_search_2026_OTOF.txt', 'reject', 245, { line: 2 }],
    [
      'gnomad_export_OTOF.csv',
      'reject',
      385,
      { alleleFrequency: 0.0000034099619993834788, pathogenicity: null },
    ],
    [
      'lovd3_download_LAMA2_trimmed.txt',
      'reject',
      257,
      { cdnaChange: 'c.3412G>A', pathogenicity: 'UNCERTAIN_SIGNIFICANCE' },
    ],
  ])('%s', async (name, action, count, first) => {
    const { rows } = await plan(readFileSync(`${OUTSIDE}/${name}`));
    expect(rows.map((row) => row.action)).toEqual(Array(count).fill(action));
    expect(rows[0]).toMatchObject(first);
  });
});

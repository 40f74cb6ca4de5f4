// Whatever an import does not wholly understand, it flags or rejects.
import { starterGene } from '../../../testing/genes';
import { workbook } from '../../../testing/workbook';
import { planImport } from './plan';
import { readImportFile } from './read-file';

async function plan(content) {
  const file = await readImportFile(Buffer.from(content));
  const { rows, writes } = await planImport(file, [], starterGene, { language: 'en' });
  const fates = rows.map(({ action, needsAttention }) =>
    action === 'create' && needsAttention ? 'flag' : action,
  );
  return { ...file, rows, fates: fates.join(' '), records: writes.map(({ values }) => values) };
}

test.each([
  [
    'blank cells under a gene',
    'gene,cdna\nKCNV2,c.616C>T\n,c.619C>T\nCNGB3,c.819_826del\n,c.1148del',
    'create create reject reject',
  ],
  [
    'an unknown heading',
    'Locus,cdna\nCNGB3,c.1148del\nTP53,c.100del\nkcnv2,c.616C>T\nTotal,3',
    'reject reject create reject',
  ],
  ['no heading', ',cdna\nCNGB3,c.1148del\n,c.100del', 'reject reject'],
  [
    'rows that head a section',
    'cdna,class\nKCNV2\nc.616C>T,VUS\nGene CNGB 3\nc.1148del,P',
    'reject create reject reject',
  ],
  ['a title', 'Variants of CNGB3\ncdna,class\nc.1148del,P', 'reject'],
  ['a title with both genes', 'KCNV2 and CNGB3\ncdna,class\nc.1148del,P', 'flag'],
  ['a sheet’s name', workbook({ CNGB3: [['cdna'], ['c.1148del']] }), 'reject'],
  [
    'an unused cell',
    'cdna,Info\nc.1148del,found in CNGB3\nc.100del,NM_019098.5\nc.616C>T,PM2',
    'flag flag create',
  ],
  ['a symbol that we do not list', 'cdna,Where\nc.1148del,SLC24A1', 'flag'],
])('another gene is noticed by %s', async (_, content, fates) => {
  expect((await plan(content)).fates).toBe(fates);
});

test.each([
  ['genomic_position', 'NC_000009.12:g.2718355C>T', 'chr9:2718358C>T'],
  ['genomic_position', 'chr9:2718355', 'chr9:2718358'],
  ['genomic_position', '2 718 355', 'chr8:2718355'],
  ['name_as_published', '616 C>T', 'c.619C>T'],
  ['mutant_sequence', 'T', 'G'],
  ['Other name', '9-2718355-C-T', 'c.619C>T'],
  ['Zygosity', '0/1', '0/0'],
  ['FILTER', 'PASS', 'LowDP'],
  ['pathogenicity', 'Pathogenic', 'Pathogenic*'],
  ['pathogenicity', 'Likely pathogenic (class 4)', 'Pathogenic (1)'],
  ['clinical_significance', 'VUS-high', 'Pathogenic|risk factor'],
])('under %s, %s is plain and %s is flagged', async (heading, plain, odd) => {
  const fateOf = async (cell) => (await plan(`cdna;${heading}\nc.616C>T;${cell}`)).fates;
  expect([await fateOf(plain), await fateOf(odd)]).toEqual(['create', 'flag']);
});

test('words beside a name are flagged, but our own gene is not', async () => {
  const { fates } = await plan(
    'cdna\nc.616C>T not confirmed\nc.619C>T*\nNM_133497.4(KCNV2):c.339C>A',
  );
  expect(fates).toBe('flag flag create');
});

test.each([
  ['4', 'LIKELY_PATHOGENIC'],
  ['класс 3', 'UNCERTAIN_SIGNIFICANCE'],
  ['5 - Pathogenic', 'PATHOGENIC'],
  ['4/5', 'LIKELY_PATHOGENIC'],
  ['1 - Pathogenic', undefined],
  ['6', undefined],
  ['-1', undefined],
  ['3.5', undefined],
])('the class %s is %s', async (cell, expected) => {
  expect((await plan(`cdna;class\nc.616C>T;${cell}`)).records[0]?.pathogenicity).toBe(expected);
});

test.each([
  ...[
    '10:30 5 March 2024',
    '5th March 2024',
    'Tue, March 5th, 2024 at 9:15 pm',
    '2024-03-05T10:30:00Z',
    '05.03.2024 10:30',
    '5-го марта 2024 г.',
    '5º de março de 2024 às 10h30',
    '5-Mar-2024',
  ].map((text) => [text, '2024-03-05']),
  ...[
    '5-7 March 2024',
    'before March 2024',
    'March or May 2024',
    '2024-03-05 to 2024-06-01',
    '05.03.2024 (?)',
    'marked 2024',
    '31 February 2024',
  ].map((text) => [text, undefined]),
])('the date %s is %s', async (cell, expected) => {
  const { records } = await plan(`cdna;classified_as_of\nc.616C>T;${cell}`);
  expect(records[0]?.classifiedAsOf).toBe(expected);
});

test('another program’s headings are read, and every unused column is named', async () => {
  const { rows, ignoredColumns } = await plan(
    'Gene,Nucleotide,Genoox Classification,,Zygosity,Published\nKCNV2,c.616C>T,LIKELY_PATHOGENIC,x,het,yes',
  );
  expect(rows).toMatchObject([{ cdnaChange: 'c.616C>T', pathogenicity: 'LIKELY_PATHOGENIC' }]);
  expect(ignoredColumns).toEqual(['D', 'Zygosity', 'Published']);
});

test.each([
  ['T . PASS AC=3;AN=150000;AF=0.00002', 'create', 0.00002],
  ['T . PASS . GT:FT 0/0:PASS 0|1:PASS', 'create', null],
  ['T,A . PASS . GT 0/2', 'reject create', null],
  ['T . RefCall . GT 0/0', 'reject', null],
  ['T . LowQual . GT 0/1', 'reject', null],
  ['T . PASS . GT ./.', 'reject', null],
  ['T . PASS . GT:FT 0/1:LowDP', 'reject', null],
  ['T . AC0 AC=0;AN=150000;AF=0', 'reject', null],
  ['T . . AC=0;AN=150000', 'reject', null],
  ['T . PASS AC=1;AN=2;AF=0.5', 'flag', null],
  ['T . PASS AF=0.5', 'flag', 0.5],
  ['T . . CLNSIG=drug_response', 'flag', null],
  ['T,A . . CLNSIG=Pathogenic', 'flag flag', null],
])('the VCF line %s gives %s', async (rest, fates, frequency) => {
  const result = await plan(`##fileformat=VCFv4.2\n9 2718355 . C ${rest}`);
  expect([result.fates, result.rows[0].alleleFrequency]).toEqual([fates, frequency]);
});

test.each([
  ['PASS,NA,3,150000,0.00002', 'create', 0.00002],
  ['PASS,AC0,3,150000,0.00002', 'flag', 0.00002],
  ['AC0,NA,0,150000,0', 'reject', null],
  ['AS_VQSR,NA,3,150000,0.00002', 'reject', null],
  ['PASS,NA,1,2,0.5', 'flag', null],
])('the gnomAD row %s gives %s', async (rest, fates, frequency) => {
  const header =
    'Chromosome,Position,Reference,Alternate,Filters - exomes,Filters - genomes,Allele Count,Allele Number,Allele Frequency';
  const result = await plan(`${header}\n9,2718355,C,T,${rest}`);
  expect([result.fates, result.rows[0].alleleFrequency]).toEqual([fates, frequency]);
});

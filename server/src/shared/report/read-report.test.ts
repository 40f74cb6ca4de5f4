import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { confirm, NO_REPLIES, readReport, standardName } from '.';
import { starterGene } from '../../testing/genes';
import { MAX_REPORT_LENGTH } from '../validation/variant-lookup';

const read = (text) => readReport(text, starterGene)!;
const names = (text) =>
  read(text).findings.map(({ check, otherGene }) =>
    otherGene ? 'other' : (standardName(check) ?? 'unreadable'),
  );

const UNDERSTOOD = [
  [
    'KCNV2 Deletion (Exon 2) heterozygous PATHOGENIC\nKCNV2 c.427G>T (p.Glu143*) heterozygous PATHOGENIC',
    'TWO',
  ],
  ['chr9:2718166G>T T/T KCNV2 c.427G>T p.Glu143Ter 1 NM_133497.3', 'SAME_TWICE'],
  ['KCNV2 c.427G>T heterozygous, detected\nKCNV2 c.1381G>A not detected', 'ONE'],
  [
    'Variante Zigosidade Gene\nc.80G>A (p.Arg27His) Heterozigose CNGA3\nc.1381G>A (p.Gly461Arg) Heterozigose KCNV2',
    'ONE',
  ],
  [
    'No gene KCNV2 foi identificada a variante c.1381G>A (p.Gly461Arg) em heterozigose. A variante familiar c.427G>T (p.Glu143*) não foi detectada.',
    'ONE',
  ],
  ['Deleção em homozigose dos éxons 1 e 2 do gene KCNV2', 'SAME_TWICE'],
  ['Result 1: KCNV2c.1381G>A heterozygous; result 2: KCNV2 c.427G>T heterozygous', 'TWO'],
  ['KCNV2 c.427G>T heterozygous; CNGB 3 c.1148del heterozygous', 'ONE'],
  [
    'Gene\tTranscript\tVariant\tZygosity\tClassification\nKCNV2\tNM_133497.4\tc.339C>A p.(Cys113*)\tHeterozygous\tPathogenic\nKCNV2\tNM_133497.4\tc.1381G>A p.(Gly461Arg)\tHeterozygous\tPathogenic',
    'TWO',
  ],
  [
    'Gene: KCNV2 (NM_133497.4)\nVariant: c.778A>T, p.(Lys260Ter)\nLocation: exon 1 of 2\nVariant type: nonsense (stop gained)\nInheritance: autosomal recessive\nDisease: Retinal cone dystrophy 3B (OMIM 610356)\nClassification: Pathogenic\nZygosity: Homozygous',
    'SAME_TWICE',
  ],
  [
    'Gene: KCNV2\nVariant: c.778A>T (p.Lys260Ter)\ngnomAD: absent\nZygosity: Homozygous\nClassification: Pathogenic',
    'SAME_TWICE',
  ],
  [
    'Familial variant testing\nGene: KCNV2\nVariant tested: c.1381G>A p.(Gly461Arg)\nResult: NOT DETECTED\nVariant tested: c.339C>A p.(Cys113Ter)\nResult: NOT DETECTED',
    null,
  ],
  [
    'KCNV2 c.1381G>A p.(Gly461Arg): heterozygous\nKCNV2 c.339C>A p.(Cys113Ter): not detected\nConclusion: carrier',
    'ONE',
  ],
  ['Gene\tVariant\tZygosity\tClass\nKCNV2\tc.427G>T\tHomo\tPathogenic', 'SAME_TWICE'],
  [
    'Ген\tПоложение (GRCh38)\tГенотип\tЭкзон\tПоложение в кДНК\tЗамена АК\tТранскрипт\tЧастота аллеля\nKCNV2\tchr9:2718078C>A\tA/A\t1\tc.339C>A\tp.Cys113Ter\tNM_133497.4\t0.0001',
    'SAME_TWICE',
  ],
  [
    'Ген: KCNV2\nВариант: с.778А>Т (p.Lys260Ter)\nЗиготность: гомозигота\nКлассификация: патогенный',
    'SAME_TWICE',
  ],
  [
    'Gene: KCNV2 (NM_133497.4)\r\nVariant: c.8_11delAACA\r\nGenomic: chr9:g.2717747_2717750del (GRCh38)\r\nProtein: p.Lys3fs\r\nZygosity: Homozygous\r\ndbSNP: rs786205121\r\nACMG criteria: PVS1, PM2\r\nABCA4 c.5882G>A p.(Gly1961Glu) rs1800553 heterozygous',
    'SAME_TWICE',
  ],
  [
    'Patient: Jane Roe\nDOB: 01.02.2018\n1. KCNV2 c.339C>A - het (maternal)\n2. KCNV2 c.427G>T - het (paternal)',
    'TWO',
  ],
  ['Gene: CNGB3\nc.1148del\nHomozygous\nGene: KCNV2\nc.427G>T\nHeterozygous', 'ONE'],
  ['В гене KCNV2 выявлен вариант с.1381G>А (р.Gly461Arg) в гомозиготном состоянии', 'SAME_TWICE'],
  ['KCNV2 c.(?_1)_(1356+1_1357-1)del heterozygous\nKCNV2 c.427G>T heterozygous', 'TWO'],
  ['c.[339C>A];[8_11del] p.[(Cys113Ter)];[(Lys3fs)]', 'TWO'],
  ['c.[339C>A];[339C>A]', 'SAME_TWICE'],
  ['c.339C>A and c.339C>A', 'SAME_TWICE'],
  ['c.339C>A(;)1381G>A', 'TWO'],
  ['p.Cys113Ter (c.339C>A)', 'ONE'],
  ['KCNV2 c.427G>T G/G', null],
  ['CNGB3 c.1148del homozygous', null],
];

test.each(UNDERSTOOD)('understands %j', (text, combination) => {
  expect(read(text).combination).toBe(combination);
});

test.each([
  'Foi identificada, em homozigose, no gene KCNV2 (Potassium voltage-gated channel modifier subfamily V member 2, OMIM* 607604), a variante c.427G>T.',
  'No KCNV2 c.427G>T heterozygous variant detected',
  'No exon 1 deletion, KCNV2 c.427G>T heterozygous',
  'KCNV2 c.427G>T pathogenic',
  'KCNV2 c.427G>T (-)',
  'KCNV2 c.427G>T +/+',
  'KCNV2 c.427G>T homozygous?',
  'KCNV2 c.427G>T hom: 1',
  'KCNV2 c.427G>T not detected in the homozygous state',
  'KCNV2 c.427G>T is associated with retinopathy in the homozygous state',
  'KCNV2 c.427G>T heterozygous\nHomozygous',
  'KCNV2 c.427G>T heterozygous T/T',
  'KCNV2 c.427G>T compound heterozygous',
  'Two variants: KCNV2 c.427G>T heterozygous',
  'KCNV2 c.427G>T heterozygous\nVariant 2:',
  'KCNV2 c.427G>T heterozygous\nExon 2 heterozygous',
  'KCNV2 c.427G>T heterozygous\nKCNV2 c.427G>T heterozygous',
  'KCNV2 c.427G>T homozygous\nConclusion: carrier',
  'KCNV2 c.427G>T detected\nResult: not detected',
  'Variant\tFrequency\nc.427G>T\tabsent',
  'Familial variant: KCNV2 c.427G>T homozygous',
  'Homozygous:\nc.427G>T\nHeterozygous:\nc.339C>A',
  'c.427G>T het (maternal)\nc.339C>A het (maternal)',
  'My son has c.427G>T heterozygous. My daughter has c.339C>A heterozygous',
  'c.427G>T het\nKCNV2\nc.1148del het\nCNGB3',
  'CNGB3 c.1148del het\nc.427G>T het',
  'KCVN2 c.427G>T homozygous',
  'KCNV2 c.427G>T heterozygous\nAR c.1381G>A heterozygous',
  'Proband\tKCNV2 c.427G>T het\nMaternal\tKCNV2 c.1381G>A het',
  'Male: KCNV2 c.1381G>A heterozygous\nFemale: KCNV2 c.427G>T heterozygous',
  'DOB: 01.02.2018\nKCNV2 c.1381G>A heterozygous\nDOB: 03.04.1990\nKCNV2 c.427G>T heterozygous',
  'KCNV2 c.427G>T heterozygous and a missense variant',
  'KCNV2 c.427G>T heterozygous\nKCNV2 splice site variant, intron 1, pathogenic',
  'KCNV2 c.427G>T гетерозигота и вариант в экзоне 2',
  'KCNV2 c.427G>T heterozygous and',
  'c.427G>T em homozigose no gene KCNV2 e c.339C>A no gene USH2A',
  'c.[427G>T;1381G>A]',
  'c.427G>T;1381G>A',
  'c.[427G>T];[427=]',
  'c.339C>A (p.Gly461Arg) homozygous',
  'chr9:2718166G>T c.1381G>A heterozygous',
  'c.8_11del exon 1 deletion',
  'KCNV2 exon 2 deletion, two copies',
  'KCNV2 exon 7 deletion heterozygous',
  'KCNV2 9p24.2(2700000_2800000)x0',
  'KCNV2: both copies lack a stretch',
  'c.339C>A and c.427G>',
])('asks about %j', (text) => {
  expect(read(text).combination).toBe('UNCLEAR');
});

// Made-up and model-labelled. docs/performance.md gives these figures.
test('no report of the set is read wrongly, and every plain one is read', () => {
  const reports = readFileSync(join(__dirname, 'reports.jsonl'), 'utf8').trim().split('\n');
  const counts = {};
  for (const { set, text, combination } of reports.map((line) => JSON.parse(line))) {
    const found = read(text).combination;
    const verdict = found === combination ? 'right' : found === 'UNCLEAR' ? 'unsure' : text;
    counts[`${set} ${verdict}`] = (counts[`${set} ${verdict}`] ?? 0) + 1;
  }
  expect(counts).toEqual({ 'plain right': 20, 'hard right': 3, 'hard unsure': 33 });
});

test('one unknown word, anywhere, takes away every sure result and every marked answer', () => {
  const word = fc.constantFrom('zorp', 'не', 'not', 'mother', 'sem', '?', '50%', '✓');
  const present = UNDERSTOOD.filter(([, combination]) => combination).map(([text]) => text);
  fc.assert(
    fc.property(fc.constantFrom(...present), word, fc.nat(), (text, extra, at) => {
      const lines = text.split('\n');
      lines.splice(at % (lines.length + 1), 0, `${extra} qux`);
      const { combination, findings } = read(lines.join('\n'));
      expect(combination).toBe('UNCLEAR');
      expect(findings.filter(({ answer, otherGene }) => answer && !otherGene)).toEqual([]);
    }),
    { seed: 1, numRuns: 400 },
  );
});

test.each([
  ['My son has c.339C>A and p.Gly461Arg. What now?', ['c.339C>A', 'p.(Gly461Arg)']],
  ['MY SON HAS c.339C>A', ['c.339C>A']],
  ['Is E143X serious?', ['p.(Glu143Ter)']],
  ['rs202036979 and rs786205121', ['rs202036979', 'rs786205121']],
  ['c.339C>A c.427G>T', ['c.339C>A', 'c.427G>T']],
  ['Выявлен вариант c.339C>A в гене ABCA4', ['other']],
  ['MAK c.339C>A', ['other']],
  ['c.339C>A in RPGR, c.427G>T in KCNV2', ['other', 'c.427G>T']],
  ['c.339C>A\tCNGB3\nc.427G>T\tKCNV2', ['other', 'c.427G>T']],
  ['KCNV2 c.339C>A; deletion of exon 2', ['c.339C>A', 'exon 2 deletion']],
  ['делеция экзонов 1–2 гена KCNV2', ['exons 1-2 deletion']],
  ['Deletion (Entire coding sequence)', ['whole gene deletion']],
  ['deleção grande', ['large deletion']],
  ['протяжённая делеция', ['large deletion']],
  ['Exon 1 duplication', ['exon 1 duplication']],
  ['c.8_11del, a frameshift deletion in exon 1', ['c.8_11del']],
  ['Vitamin B12, HbA1c, H1N1, T2D and A1C. Flat 12A-C, see p. 12 a 15, c. 1990-1995.', []],
  ['Is the total loss of sight likely in KCNV2?', []],
  ['Моему сыну 7 лет, зрение 0,1. См. с. 339 и т. д. Что такое ЭРГ?', []],
  ['Minha filha tem 5 anos e usa óculos de 2 a 3 horas. Custa R$ 300, dia 5 del mes.', []],
])('finds in %j', (text, expected) => {
  expect(names(text)).toEqual(expected);
});

test('gives the report’s own lines, and a name that holds nothing else of it', () => {
  const text =
    'Name: Jane Roe\nGene: KCNV2\nJane has с.427G>T (p.Glu143*)\nClass 5\nResult: negative';
  expect(read(text).findings).toMatchObject([
    {
      written: 'c.427G>T p.(Glu143Ter)',
      lines: ['Gene: KCNV2', 'Jane has с.427G>T (p.Glu143*)', 'Result: negative'],
      answer: null,
    },
  ]);
});

test('marks no answer for a bare name', () => {
  expect(read('c.427G>T')).toMatchObject({ isBare: true, findings: [{ answer: null }] });
});

describe('her answers', () => {
  const resultOf = (text, answers, anythingElse = 'NO', spellings = {}) =>
    confirm(read(text).findings, { answers, spellings, anythingElse }, starterGene)?.combination;

  test.each([
    ['c.427G>T heterozygous', ['BOTH_COPIES'], 'SAME_TWICE'],
    ['c.427G>T heterozygous', [], 'ONE'],
    ['c.427G>T', [], undefined],
    ['c.427G>T', ['UNKNOWN'], 'UNCLEAR'],
    ['c.427G>T', ['NOT_FOUND'], null],
    ['CNGB3 c.427G>T', ['ONE_COPY'], 'ONE'],
    ['c.427G>T\nc.339C>A', ['ONE_COPY', 'NOT_THEIRS'], 'ONE'],
    ['c.427G>T\nc.339C>A', ['ONE_COPY', 'BOTH_COPIES'], 'UNCLEAR'],
    ['c.427G>T\nlarge deletion', ['ONE_COPY', 'ONE_COPY'], 'TWO'],
    ['c.(?_1)_(1356+1_1357-1)del\nexon 1 deletion', ['ONE_COPY', 'ONE_COPY'], 'UNCLEAR'],
    ['c.427C>T', ['BOTH_COPIES'], 'UNCLEAR'],
  ])('%j with %j', (text, answers, expected) => {
    expect(resultOf(text, answers)).toBe(expected);
  });

  test('decide nothing until she says that the list is whole', () => {
    expect(confirm(read('c.427G>T hom').findings, NO_REPLIES, starterGene)).toBeNull();
    expect(resultOf('c.427G>T hom', [], 'YES')).toBe('UNCLEAR');
    expect(resultOf('c.427G>T hom', [], 'UNKNOWN')).toBe('UNCLEAR');
  });

  test('settle a name that can be read in several ways', () => {
    expect(resultOf('c.8-11del', ['ONE_COPY'])).toBe('UNCLEAR');
    expect(resultOf('c.8-11del', ['ONE_COPY'], 'NO', ['c.8_11del'])).toBe('ONE');
  });
});

test('refuses a text past its limits rather than reading part of it', () => {
  for (const text of [
    'x'.repeat(MAX_REPORT_LENGTH + 1),
    'c.339C>A '.repeat(101),
    'exon 1 deletion\n'.repeat(101),
  ]) {
    expect(read(text)).toBeNull();
  }
});

import { expect, test } from '@jest/globals';
import { starterGene } from '../../testing/genes';
import { findNames, MAX_TEXT_LENGTH } from '.';

const find = (text: string) => findNames(text, starterGene).variants;
const summarise = (text: string) =>
  find(text).map(({ otherGene, cdna, protein, rsId, problems, zygosity }) =>
    [
      otherGene ? 'other' : (cdna ?? protein ?? rsId ?? problems[0]?.code ?? 'large'),
      zygosity?.slice(0, 3),
    ]
      .join(' ')
      .trim(),
  );

test('groups what a report says about each variant', () => {
  const report = [
    'Gene: KCNV2 (NM_133497.4)',
    'Variant: c.8_11delAACA',
    'Genomic: chr9:g.2717747_2717750del (GRCh38)',
    'Protein: p.Lys3fs',
    'Zygosity: Homozygous',
    'dbSNP: rs786205121',
    'ACMG criteria: PVS1, PM2',
    'ABCA4 c.5882G>A p.(Gly1961Glu) rs1800553 heterozygous',
    'The KCNV2 variant c.8_11del has been reported before.',
  ].join('\r\n');
  expect(find(report)).toMatchObject([
    { cdna: 'c.8_11del', statedProtein: 'p.(Lys3fs)', rsId: 'rs786205121', zygosity: 'homozygous' },
    {
      otherGene: true,
      cdna: null,
      readAs: 'c.5882G>A',
      rsId: 'rs1800553',
      zygosity: 'heterozygous',
    },
  ]);
});

test.each([
  ['My son has c.339C>A and p.Gly461Arg. What now?', ['c.339C>A', 'p.(Gly461Arg)']],
  ['MY SON HAS c.339C>A', ['c.339C>A']],
  ['Is E143X serious?', ['p.(Glu143Ter)']],
  ['p.Cys113Ter (c.339C>A)', ['c.339C>A']],
  ['rs202036979 and rs786205121', ['rs202036979', 'rs786205121']],
  ['1. c.339C>A\n2. c.427G>T', ['c.339C>A', 'c.427G>T']],
  ['c.339C>A c.427G>T', ['c.339C>A', 'c.427G>T']],
  ['c.339C>A(;)1381G>A', ['c.339C>A', 'c.1381G>A']],
  ['c.[339C>A];[8_11del] p.[(Cys113Ter)];[(Lys3fs)]', ['c.339C>A', 'c.8_11del']],
  ['c.[339C>A];[339C>A]', ['c.339C>A hom']],
  ['c.339C>A and c.339C>A', ['c.339C>A hom']],
  ['c.339C>A, not homozygous', ['c.339C>A']],
  ['heterozygous c.339C>A and homozygous c.427G>T', ['c.339C>A het', 'c.427G>T hom']],
  [
    'В гене KCNV2 выявлен вариант с.1381G>А (р.Gly461Arg) в гомозиготном состоянии',
    ['c.1381G>A hom'],
  ],
  ['Выявлен вариант c.339C>A в гене ABCA4', ['other']],
  ['c.427G>T em homozigose no gene KCNV2 e c.339C>A no gene USH2A', ['c.427G>T hom', 'other']],
  ['c.339C>A in RPGR, c.427G>T in KCNV2', ['other', 'c.427G>T']],
  ['c.339C>A\tCNGB3\nc.427G>T\tKCNV2', ['other', 'c.427G>T']],
  ['KCNV2\tc.427G>T\nRPGR\tc.339C>A', ['c.427G>T', 'other']],
  ['KCNV2 c.339C>A; deletion of exon 2', ['c.339C>A', 'large']],
  ['KCNV2 c.1016,1024del and c.100_200del(3)', ['UNREADABLE', 'UNREADABLE']],
  ['c.339C>A and c.427G>', ['c.339C>A', 'UNREADABLE']],
])('%j', (text, expected) => {
  expect(summarise(text)).toEqual(expected);
});

test('warns when the protein name beside a DNA name contradicts it', () => {
  expect(find('c.339C>A (p.Gly461Arg)')).toMatchObject([
    { cdna: 'c.339C>A', statedProtein: 'p.(Gly461Arg)', notes: [{ code: 'PROTEIN_CONTRADICTS' }] },
  ]);
});

test.each([
  'What is KCNV2 retinopathy? Is there a trial for Kv8.2 in 2026?',
  'Vitamin B12, HbA1c, H1N1, T2D and A1C. Flat 12A-C, see p. 12 a 15, c. 1990-1995. Page 3 = x[2].',
  'We met 2 his friends at 10:30 on 9-12-2024; call +55 11 91234-5678.',
  'Моему сыну 7 лет, зрение 0,1. См. с. 339 и т. д. Что такое ЭРГ?',
  'Minha filha tem 5 anos e usa óculos de 2 a 3 horas. Custa R$ 300, dia 5 del mes.',
])('finds nothing in %j', (text) => {
  expect(find(text)).toEqual([]);
});

test('refuses a text past its limits rather than reading part of it', () => {
  const refusal = { variants: [], tooLong: true };
  expect(findNames('c.339C>A'.padEnd(MAX_TEXT_LENGTH + 1), starterGene)).toEqual(refusal);
  expect(findNames('c.339C>A '.repeat(1000), starterGene)).toEqual(refusal);
});

test.each([
  '1',
  'A',
  ' ',
  '\n',
  '1 ',
  '1_',
  '(',
  '(1_',
  'c.',
  'c.1',
  'p.A',
  'Ala',
  'с',
  '&',
  '9-',
  'ABC1 ',
  'NM_133497 ',
  'hom ',
])('stays quick on %j repeated up to the limit', (piece) => {
  const filler = piece.repeat((MAX_TEXT_LENGTH - 40) / piece.length);
  const started = process.cpuUsage();
  findNames(`KCNV2 c.4del${filler}! ABC1 c.339C>A`, starterGene);
  expect(process.cpuUsage(started).user / 1000).toBeLessThan(1000);
});

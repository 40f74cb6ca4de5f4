import { describe, expect, test } from '@jest/globals';
import variants from '../../../starter/variants.json';
import { starterGene, toyGene } from '../../testing/genes';
import { MUTATION_TYPES, type MutationType } from '../validation/gene-variant';
import { checkName, MAX_NAME_LENGTH, type Note, type VariantType } from '.';

const check = (name: string) => checkName(name, starterGene);
const codes = (notes: Note[]) => notes.map(({ code }) => code);
const toy = toyGene('+').reference;

describe('derived fields', () => {
  test('are all given for a name as ClinVar writes it', () => {
    const input = 'NM_133497.4(KCNV2):c.411_414del (p.Leu138fs)';
    expect(check(input)).toEqual({
      input,
      status: 'ok',
      readAs: 'c.411_414del',
      cdna: 'c.411_414del',
      protein: 'p.(Leu138AlafsTer72)',
      type: 'FRAMESHIFT',
      exon: 1,
      genomic: 'NC_000009.12:g.2718150_2718153del',
      vcf: { chromosome: '9', assembly: 'GRCh38', position: 2718148, ref: 'AGCCT', alt: 'A' },
      domain: 'Potassium channel tetramerisation-type BTB domain',
      proteinPosition: 138,
      referenceBases: 'CCTG',
      changedBases: null,
      statedProtein: 'p.(Leu138fs)',
      rsId: null,
      otherGene: false,
      candidates: [],
      repairs: [],
      problems: [],
      notes: [],
    });
  });

  test.each(variants)('agree with the starter row $cdnaChange', (row) => {
    const result = check(row.cdnaChange);
    expect(result).toMatchObject({
      status: 'ok',
      cdna: row.cdnaChange,
      protein: row.proteinChange,
      type: row.mutationType.toUpperCase(),
      exon: row.exonNumber,
      domain: row.domainAffected,
      referenceBases: row.wildTypeSequence,
      changedBases: row.mutantSequence,
    });
    expect(result.genomic?.replace(/(?<=\d)\D+$/, '')).toBe(row.genomicPosition);
  });

  test('use exactly the mutation types of the library', () => {
    const types: readonly VariantType[] = MUTATION_TYPES;
    const names = [
      'c.80G>A',
      'c.339C>A',
      'c.866del',
      'c.1356+1G>A',
      'c.725_730del',
      'c.100_101insTAG',
      'c.4_6dup',
      'c.183C>G',
      'c.4_9delinsGGG',
      'c.-6G>A',
      'c.1A>G',
    ];
    const found: (MutationType | null)[] = names.map((name) => check(name).type);
    expect(found).toEqual(types);
  });

  test.each([
    ['c.991_992GC[4]', 'c.995_996dup'],
    ['c.991_996GC[4]', 'c.995_996dup'],
    ['c.1293_1294TG[1]', 'c.1295_1296del'],
    ['c.6_9del', 'c.8_11del'],
    ['c.[339C>A;427=]', 'c.339C>A'],
    ['c.100_101insTAG[2]', 'c.100_101insTAGTAG'],
    ['c.354_355insC', 'c.357dup'],
    ['c.338_339delinsGA', 'c.339C>A'],
    ['c.338_339delinsGC', 'c.='],
    ['c.4_6delinsGAG', 'c.4_6inv'],
    ['NC_000009.11:g.2718078C>A', 'c.339C>A'],
    ['ENST00000382082.4:c.339C>A', 'c.339C>A'],
    ['9-2718078-C-A', 'c.339C>A'],
    ['9\t2717744\t.\tTCAAA\tT', 'c.8_11del'],
    ['NC_000009.12:2718728:CGCGCGC:CGCGCGCGC', 'c.995_996dup'],
    ['NC_000009.12:2718604:C:', 'c.866del'],
    ['NC_000009.12:2718604:1:', 'c.866del'],
  ])('%s is %s', (name, cdna) => {
    expect(check(name)).toMatchObject({ status: 'ok', cdna });
  });

  test("follow the genome's own 3' end on the minus strand", () => {
    expect(checkName('c.4del', toyGene('-').reference)).toMatchObject({
      cdna: 'c.6del',
      genomic: 'NC_000001.11:g.1097del',
      vcf: { position: 1094, ref: 'CT', alt: 'C' },
    });
  });
});

describe('mistakes that other tools have shipped', () => {
  test('no residue is listed past an inserted stop', () => {
    expect(checkName('c.6_7insTCATGACCC', toy).protein).toBe('p.(Lys2_Ala3insSerTer)');
  });

  test('a delins that makes a stop is not a deletion of the tail', () => {
    expect(checkName('c.7_9delinsTAA', toy).protein).toBe('p.(Ala3Ter)');
    expect(checkName('c.7_12delinsCTGTAG', toy).protein).toBe('p.(Ala3_Lys4delinsLeuTer)');
  });

  test('a frameshift whose first changed codon is a stop is a nonsense change', () => {
    expect(checkName('c.9_10insT', toy)).toMatchObject({
      protein: 'p.(Lys4Ter)',
      type: 'NONSENSE',
    });
  });

  test('a duplication is not shifted across an exon junction', () => {
    expect(checkName('c.34dup', { ...toy, intronEnds: [] }).cdna).toBe('c.34dup');
    expect(checkName('c.34dup', toy).cdna).toBe('c.34+1dup');
  });

  test.each(['c.100+1G>A', 'c.1356-1G>A', 'c.1357+2T>C', 'c.1355+1del', 'c.1356+20000del'])(
    'the impossible intronic position of %s is not corrected',
    (name) => {
      expect(check(name)).toMatchObject({
        status: 'invalid',
        cdna: null,
        problems: [{ code: 'NO_SUCH_INTRON_POSITION' }],
      });
    },
  );
});

describe('repairs', () => {
  test.each([
    ['C.339c>a', 'c.339C>A', 'LETTER_CASE'],
    ['c. 339 C > A', 'c.339C>A', 'SPACES'],
    ['c.1 381G>A', 'c.1381G>A', 'SPACES'],
    ['c.8_11 del AACA', 'c.8_11del', 'SPACES'],
    ['339C>A', 'c.339C>A', 'PREFIX'],
    ['c339C>A', 'c.339C>A', 'PREFIX'],
    ['chr9:2718078 C>A', 'c.339C>A', 'PREFIX'],
    ['chr9:2717744 TCAAA>T', 'c.8_11del', 'PREFIX'],
    ['с.339С>А', 'c.339C>A', 'LOOK_ALIKE_LETTERS'],
    ['c.1381Г>А', 'c.1381G>A', 'LOOK_ALIKE_LETTERS'],
    ['c.339C→A', 'c.339C>A', 'SYMBOLS'],
    ['c.339C->A', 'c.339C>A', 'SYMBOLS'],
    ['c.339C&amp;gt;A', 'c.339C>A', 'SYMBOLS'],
    ['c.339C&#62;A', 'c.339C>A', 'SYMBOLS'],
    ['c.33\u200B9C＞A', 'c.339C>A', 'SYMBOLS'],
    ['c.339C4A', 'c.339C>A', 'SYMBOLS'],
    ['c.1357–2A>G', 'c.1357-2A>G', 'SYMBOLS'],
    ['c.8-11delAACA', 'c.8_11del', 'SYMBOLS'],
    ['c.C339A', 'c.339C>A', 'OLD_NOTATION'],
    ['C339A', 'c.339C>A', 'OLD_NOTATION'],
    ['c.8delAACA', 'c.8_11del', 'OLD_NOTATION'],
    ['c.357insC', 'c.357dup', 'OLD_NOTATION'],
    ['IVS1+1G>A', 'c.1356+1G>A', 'OLD_NOTATION'],
    ['NM_133497.3:c.1016_1024delACCTGGTGG', 'c.1016_1024del', 'TRANSCRIPT_VERSION'],
    ['Kv8.2 c.339C>A', 'c.339C>A', 'SURROUNDING_TEXT'],
    ['chr9:2.718.166 G>T', 'c.427G>T', 'SYMBOLS'],
    ['c.1.381G>A', 'c.1381G>A', 'SYMBOLS'],
    ['c.427G®T', 'c.427G>T', 'SYMBOLS'],
    ['c.427G\uF0E0T', 'c.427G>T', 'SYMBOLS'],
    ['c.1356+1GT>G', 'c.1356+2del', 'OLD_NOTATION'],
    ['c.1357-3delCA', 'c.1357-3_1357-2del', 'OLD_NOTATION'],
    ['KCNV2:NM_133497:exon1:c.C339A:p.C113X', 'c.339C>A', 'SURROUNDING_TEXT'],
    ['c.8_11del, a frameshift deletion (PVS1)', 'c.8_11del', 'SURROUNDING_TEXT'],
    ['9\t2718078\t.\tC\tA\t50\tPASS\tDP=31', 'c.339C>A', 'SURROUNDING_TEXT'],
    ['c.339C>A, экзон 1, в гомозиготном состоянии', 'c.339C>A', 'SURROUNDING_TEXT'],
    ['KCNV 2 339C>A', 'c.339C>A', 'PREFIX'],
    ['homozygous for c.339C>A in KCNV2.', 'c.339C>A', 'SURROUNDING_TEXT'],
  ])('%s is read as %s', (name, cdna, repair) => {
    const result = check(name);
    expect(result).toMatchObject({ status: 'repaired', cdna });
    expect(codes(result.repairs)).toContain(repair);
  });

  test.each([
    ['c.8-11del', ['c.8_11del']],
    ['c.8 11del', ['c.8_11del']],
    ['c.8del4', ['c.8_11del']],
    ['c.100insA', ['c.100_101insA', 'c.99_100insA']],
    ['12 427G>T', ['c.427G>T']],
    ['c.616C>Ta', ['c.616delinsTA', 'c.616C>T']],
    ['c.[427G>T(;)1381G>A]', ['c.427G>T', 'c.1381G>A']],
    ['c.[427G>T,1381G>A]', ['c.427G>T', 'c.1381G>A']],
    ['G23A', ['p.(Gly23Ala)', 'c.23G>A']],
    ['9-2718078-C-A,T', ['c.339C>A', 'c.339C>T']],
    ['c.[339C>A];[8_11del]', ['c.339C>A', 'c.8_11del']],
  ])('%s is asked about', (name, candidates) => {
    expect(check(name)).toMatchObject({ status: 'invalid', cdna: null, candidates });
  });
});

describe('refusals', () => {
  test.each([
    ['', 'UNREADABLE'],
    ['c.339C>', 'UNREADABLE'],
    ['c.339C>A/G', 'UNREADABLE'],
    ['c.8_11del ins', 'UNREADABLE'],
    ['m.339C>A', 'UNREADABLE'],
    ['c.1016,1024del', 'UNREADABLE'],
    ['c.1016 to 1024del', 'UNREADABLE'],
    ['c.8_11delAACA, insT', 'UNREADABLE'],
    ['c.100_200del(3)', 'UNREADABLE'],
    ['c.426^427G>T', 'UNREADABLE'],
    ['c.339=/C>A', 'UNREADABLE'],
    ['c.99_100insAAC TTG', 'UNREADABLE'],
    ['p.Cys113del3', 'UNREADABLE'],
    ['9p24.2(2700000_2800000)x2', 'UNREADABLE'],
    ['c.100del x3', 'PART_UNREAD'],
    ['c.8_11del with an insertion', 'PART_UNREAD'],
    ['c.339C>A or G', 'PART_UNREAD'],
    ['c.339C>A exon 2', 'PART_UNREAD'],
    ['c.[339C>A;427G>T;1381]', 'PART_UNREAD'],
    ['p.(Cys113Ter^Trp)', 'PART_UNREAD'],
    ['c.[616C>T;616C>G]', 'OVERLAP'],
    ['c.[12_13insA;4del;10_20del]', 'OVERLAP'],
    ['c.(1400_1500)_(100_200)del', 'REVERSED_RANGE'],
    ['c.(200_100)_(1400_?)del', 'REVERSED_RANGE'],
    ['g.(?_2729727)_(2717740_?)del', 'REVERSED_RANGE'],
    ['c.100+5_*30+154del', 'NO_SUCH_INTRON_POSITION'],
    ['c.339G>A', 'WRONG_BASES'],
    ['c.1356+1A>G', 'WRONG_BASES'],
    ['c.1637C>G', 'WRONG_BASES'],
    ['c.8_11del3', 'WRONG_LENGTH'],
    ['c.11_8del', 'REVERSED_RANGE'],
    ['c.8_11insA', 'INSERTION_SITE'],
    ['c.0A>G', 'NO_SUCH_POSITION'],
    ['c.1639A>G', 'NO_SUCH_POSITION'],
    ['p.Arg113Ter', 'WRONG_RESIDUE'],
    ['p.Arg900Ter', 'NO_SUCH_POSITION'],
  ])('%j: %s', (name, code) => {
    expect(check(name)).toMatchObject({ status: 'invalid', cdna: null, problems: [{ code }] });
  });

  test('an overlong text is not read', () => {
    expect(codes(check('c.339C>A'.padEnd(MAX_NAME_LENGTH + 1)).problems)).toEqual(['TOO_LONG']);
  });

  test.each([
    'NM_194248.3(OTOF):c.339C>A',
    'NM_194248.3:c.339C>A',
    'RPGR c.339C>A',
    'RPGR:c.339C>A',
    'CNGB 3 c.1148del',
    'CNGB3c.1148del',
    'abca4 c.339C>A',
    'c.339C>A (CNGB3)',
    'NP_000341.2:p.Cys113Ter',
    '2-2718078-C-A',
    'chr2:g.2718078C>A',
    'NC_000002.12:g.2718078C>A',
    '9-5000000-C-A',
    'GRCh38/hg38 2p25.3-23.2(chr2:30341-28419664)x3',
  ])("%s is another gene's", (name) => {
    expect(check(name)).toMatchObject({
      status: 'invalid',
      otherGene: true,
      cdna: null,
      protein: null,
    });
  });
});

describe('what the reference cannot tell', () => {
  test.each([
    ['c.-6G>A', 'ok', 'BASES_UNCHECKED', { genomic: 'NC_000009.12:g.2717734G>A', exon: 1 }],
    ['c.1356+50A>G', 'ok', 'BASES_UNCHECKED', { type: 'NON_CODING', exon: null }],
    ['c.234A>G', 'ok', 'BASES_UNCHECKED', { protein: 'p.(Ala78=)' }],
    ['c.-10del', 'ok', 'SHIFT_UNCHECKED', { vcf: null, referenceBases: null }],
    ['c.1A>G', 'ok', 'START_LOST', { protein: 'p.Met1?' }],
    ['c.1601del', 'not_computable', 'STOP_UNKNOWN', { protein: 'p.(Gly534GlufsTer?)' }],
    ['c.233del', 'not_computable', 'PROTEIN_UNKNOWN', { protein: null, type: 'FRAMESHIFT' }],
    ['c.1636T>C', 'not_computable', 'PROTEIN_UNKNOWN', { protein: null, exon: 2 }],
    ['c.1637A>G', 'not_computable', 'PROTEIN_UNKNOWN', { protein: null, type: null }],
    [
      'c.(?_-1)_(1356+1_1357-1)del',
      'not_computable',
      'IMPRECISE',
      { cdna: 'c.(?_-1)_(1356+1_1357-1)del' },
    ],
    [
      'NC_000009.12:g.(?_2717740)_(2729727_?)del',
      'not_computable',
      'IMPRECISE',
      { type: 'DELETION' },
    ],
    ['NG_012181.1:g.5233_16321delinsCATTTG', 'not_computable', 'NOT_PLACED', { otherGene: false }],
    ['c.991_992GC[99999999]', 'not_computable', 'TOO_LARGE', { protein: null }],
    ['c.[339C>A;1381G>A]', 'not_computable', 'SAME_COPY', { cdna: 'c.[339C>A;1381G>A]' }],
    ['c.[12_13insA;13del]', 'not_computable', 'SAME_COPY', { type: 'OTHER' }],
    ['c.99_100insA[(20_30)]', 'not_computable', 'IMPRECISE', { cdna: 'c.99_100insA[(20_30)]' }],
    ['c.434_*30+154del', 'not_computable', 'IMPRECISE', { type: 'DELETION' }],
    ['c.-9000_*9000del', 'not_computable', 'IMPRECISE', { type: 'DELETION' }],
    ['c.1357-?_*1+?del', 'not_computable', 'IMPRECISE', { type: 'DELETION' }],
    ['c.19_1356+9571delinsCATTTG', 'not_computable', 'PART_OF_EXON_LOST', { type: 'DELINS' }],
    ['c.1357-500_1500del', 'not_computable', 'PART_OF_EXON_LOST', { type: 'DELETION', exon: 2 }],
    ['C113X', 'not_computable', 'PROTEIN_ONLY', { cdna: null, protein: 'p.(Cys113Ter)' }],
    ['rs202036979', 'not_computable', 'RS_ID_ONLY', { rsId: 'rs202036979' }],
  ])('%s is %s: %s', (name, status, code, derived) => {
    const result = check(name);
    expect(result).toMatchObject({ status, ...derived });
    expect(codes(result.notes)).toContain(code);
  });
});

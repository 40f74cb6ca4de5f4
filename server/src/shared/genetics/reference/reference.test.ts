import { describe, expect, test } from '@jest/globals';
import { referenceOf, starterGene, toyGene } from '../../../testing/genes';
import { adoptReference, checkName, readReference, referenceFromJson } from '..';

/** The starter's coding sequence between invented untranslated regions, as a GenBank record. */
function record({ gene = 'KCNV2', before = 230, edit = (cds: string) => cds } = {}): string {
  const cds = edit(starterGene.sequence.slice(230, 1868).replace('N', 'A').replace('RR', 'AG'));
  const sequence = ('C'.repeat(before) + cds + 'GCTTAACTGA'.repeat(31)).toLowerCase();
  const rows = sequence
    .match(/.{1,60}/g)!
    .map(
      (row, index) => `${String(index * 60 + 1).padStart(9)} ${row.match(/.{1,10}/g)!.join(' ')}`,
    );
  return `LOCUS       NM_133497               ${sequence.length} bp    mRNA    linear   PRI 01-JAN-2024
VERSION     NM_133497.5
FEATURES             Location/Qualifiers
     gene            1..${sequence.length}
                     /gene="${gene}"
     exon            1..${before + 1356}
     CDS             ${before + 1}..${before + cds.length}
                     /gene="${gene}"
                     /protein_id="NP_598004.1"
     exon            ${before + 1357}..${sequence.length}
ORIGIN      
${rows.join('\n')}
//
`;
}

const adopt = (text: string) => adoptReference(starterGene, referenceOf(readReference(text)));

describe('reading', () => {
  test.each([
    ['as downloaded', record()],
    ['with a BOM and CRLF', `\uFEFF${record().replaceAll('\n', '\r\n')}`],
    ['with text around it', `Send to:\n> quoted\n${record()}\n12 more results`],
    ['without its indentation', record().replace(/^ +/gm, '')],
  ])('a GenBank record %s', (_, text) => {
    expect(referenceOf(readReference(text))).toMatchObject({
      symbol: 'KCNV2',
      transcript: 'NM_133497.5',
      aliases: ['NP_598004.1'],
      cdsStart: 231,
      cdsEnd: 1868,
      exonLengths: [1586, 592],
    });
  });

  test.each([
    ['REFERENCE_PROTEIN', record().replace(' bp    mRNA', ' aa')],
    ['REFERENCE_NOT_MRNA', record().replace('mRNA', 'DNA')],
    ['REFERENCE_FASTA', '>NM_133497.4 Homo sapiens\r\nATGCTCAAACAGAGTGAGAGG\r\n'],
    ['REFERENCE_TRUNCATED', record().slice(0, 1500)],
    ['REFERENCE_TRUNCATED', record().slice(0, 200)],
    ['REFERENCE_NO_CDS', record().replace('CDS ', 'misc_feature ')],
    ['REFERENCE_NO_CDS', record().replace('231..', '<231..')],
    ['REFERENCE_SEVERAL_RECORDS', record() + record()],
    ['REFERENCE_MALFORMED', 'Dear colleague'],
    ['REFERENCE_MALFORMED', '{"sequence": '],
    ['REFERENCE_MALFORMED', '{"sequence": 12}'],
  ])('refuses with %s', (code, text) => {
    expect(readReference(text)).toMatchObject({ ok: false, problem: { code } });
  });

  test('a stored reference comes back unchanged', () => {
    expect(referenceOf(readReference(JSON.stringify(starterGene)))).toEqual(starterGene);
  });

  test('a transcript entry keeps only its gapless alignments', () => {
    const exons = [{ txStart: 1, txEnd: 9, gStart: 101, gEnd: 109 }];
    const entry = {
      gene: 'TOY1',
      sequence: 'ATGAAATAGAAAAA',
      cdsStart: 1,
      cdsEnd: 9,
      exonLengths: [9],
      alignments: {
        'NC_000023.10': { strand: '-', gapless: false, exons },
        'NC_000023.11': { strand: '-', gapless: true, exons },
      },
    };
    expect(checkName('c.4A>G', referenceOf(referenceFromJson(entry)))).toMatchObject({
      genomic: 'NC_000023.11:g.106T>C',
      vcf: { chromosome: 'X' },
    });
  });
});

describe('adopting a record', () => {
  test('makes the unknown computable, and keeps the placement and the domains', () => {
    const reference = referenceOf(adopt(record()));
    expect(reference).toMatchObject({
      placements: starterGene.placements,
      domains: starterGene.domains,
    });
    expect(checkName('c.1636T>C', reference)).toMatchObject({
      status: 'ok',
      protein: 'p.(Ter546GlnextTer2)',
    });
    expect(checkName('c.-6G>A', reference).problems).toMatchObject([{ code: 'WRONG_BASES' }]);
  });

  test('keeps genomic positions when the transcript starts elsewhere', () => {
    const reference = referenceOf(adopt(record({ before: 200 })));
    expect(checkName('c.339C>A', reference).genomic).toBe('NC_000009.12:g.2718078C>A');
  });

  test('does so on the minus strand too', () => {
    const { reference } = toyGene('-');
    const shorter = {
      ...reference,
      sequence: reference.sequence.slice(2),
      cdsStart: 5,
      cdsEnd: 61,
      exonLengths: [38, 47],
      placements: [],
    };
    const adopted = referenceOf(adoptReference(reference, shorter));
    expect(checkName('c.4A>G', adopted).genomic).toBe('NC_000001.11:g.1097T>C');
  });

  test('keeps the exons when the same transcript comes without them', () => {
    const reference = referenceOf(adopt(record().replace(/^ +exon.*\n/gm, '')));
    expect(checkName('c.1381G>A', reference).exon).toBe(2);
  });

  test('drops what no longer fits, and says so', () => {
    expect(adopt(record({ edit: (cds) => cds.replace('ATG', 'ATGGGG') }))).toMatchObject({
      reference: { placements: [], domains: [] },
      notes: [{ code: 'PLACEMENT_DROPPED' }, { code: 'DOMAINS_DROPPED' }],
    });
  });

  test("refuses another gene's", () => {
    expect(adopt(record({ gene: 'OTOF' }))).toEqual({
      ok: false,
      problem: { code: 'REFERENCE_OTHER_GENE', values: { found: 'OTOF', gene: 'KCNV2' } },
    });
  });
});

import { beforeAll, describe, expect, test } from '@jest/globals';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { referenceOf } from '../../testing/genes';
import {
  canonicalProteinName,
  checkName,
  referenceFromJson,
  type GeneReference,
  type NameCheck,
} from '.';

/** The test tables of biocommons/hgvs and Mutalyzer, which are not part of this repository. */
const FOLDER = join(__dirname, '../../../../../shared/outside/hgvs');

interface Case {
  row: Record<string, string>;
  reference: GeneReference;
  result: NameCheck;
}

function readCases(): Case[] {
  const read = (file: string) => readFileSync(join(FOLDER, file), 'utf8');
  const transcripts = JSON.parse(read('transcripts.json')) as Record<string, unknown>;
  const references = new Map(
    Object.entries(transcripts).map(([name, entry]) => [
      name,
      referenceOf(referenceFromJson(entry, name)),
    ]),
  );
  return ['cases_biocommons.tsv', 'cases_mutalyzer.tsv'].flatMap((file) => {
    const [header = [], ...lines] = read(file)
      .split('\n')
      .filter(Boolean)
      .map((line) => line.split('\t'));
    return lines.map((cells) => {
      const row = Object.fromEntries(header.map((column, index) => [column, cells[index] ?? '']));
      const reference = references.get(row.transcript!)!;
      return { row, reference, result: checkName(row.input_c!, reference) };
    });
  });
}

/** Only the style may differ: a short `fs`, or `p.(=)` for a silent change. */
function sameProtein({ row, result }: Case): boolean {
  const expected = row.expected_p!;
  if (expected === 'p.(=)') return result.type === 'SYNONYMOUS';
  const canonical = canonicalProteinName(expected);
  return (
    canonical ===
    (/fs\)?$/.test(expected) ? result.protein?.replace(/fsTer\d+/, 'fsTer?') : result.protein)
  );
}

const sameGenomic = ({ row, result }: Case): boolean =>
  row.expected_g!.replace(/(del|dup)(?:[ACGT]+|\d+)/, '$1') === result.genomic;

/** Each list of differences is explained in docs/genetics.md. */
(existsSync(FOLDER) ? describe : describe.skip)("other projects' tables", () => {
  let cases: Case[];
  beforeAll(() => {
    cases = readCases();
  });
  const differing = (among: Case[], agrees: (item: Case) => boolean) =>
    among.filter((item) => !agrees(item)).map(({ row }) => row.input_c);

  test('confirmed protein names', () => {
    const confirmed = cases.filter(({ row }) => row.p_check === 'ok');
    const differences = differing(confirmed, sameProtein);
    expect(confirmed).toHaveLength(403);
    expect(differences).toEqual([
      'c.156_157insGCCAGATAATGAGCACAGGAC',
      'c.156_160delinsGTCCTGTGCTGCCAGATAAT',
      'c.274delinsNG_012337.1(NM_012459.2):c.200_203',
      'c.274delinsNG_012337.3(NM_003002.4):c.200_203',
    ]);
    expect(differences.length / confirmed.length).toBeLessThanOrEqual(0.01);
  });

  test('normalised names that the transcript determines', () => {
    const confirmed = cases.filter(({ row }) => row.c_check === 'ok');
    expect(confirmed).toHaveLength(63);
    expect(differing(confirmed, ({ row, result }) => row.expected_c === result.cdna)).toEqual([]);
  });

  test('gapless genomic positions', () => {
    const gapless = cases.filter(
      ({ row }) => row.expected_g && row.g_gapless === 'yes' && row.edit !== 'other',
    );
    const respelled = gapless.filter((item) => !sameGenomic(item));
    expect(gapless).toHaveLength(217);
    expect(respelled.map(({ row }) => row.input_c)).toEqual([
      'c.1896_1897-1del834',
      'c.-20_*20del',
      'c.-11_19del',
      'c.6delinsCCCC',
      'c.15_16insTGGAAGGTGGCGAGCCT',
    ]);

    const differences = differing(
      respelled,
      ({ row, reference, result }) =>
        checkName(row.expected_g!, reference).genomic === result.genomic,
    );
    expect(differences).toEqual(['c.15_16insTGGAAGGTGGCGAGCCT']);
    expect(differences.length / gapless.length).toBeLessThanOrEqual(0.01);
  });

  test('no name that should be refused is accepted', () => {
    const errors = cases.filter(({ row }) => row.expected_error);
    const statuses = errors.map(({ result }) => result.status);
    expect(statuses.filter((status) => status === 'invalid')).toHaveLength(27);
    expect(statuses.filter((status) => status === 'not_computable')).toHaveLength(5);
    expect(errors).toHaveLength(32);
  });
});

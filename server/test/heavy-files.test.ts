// Files within the import's limits that are built to take the most memory.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packagePath } from '../src/platform/paths';
import { MEGABYTE } from '../src/shared/uploads';
import { IMPORT_LIMIT_MB } from '../src/shared/validation/gene-variant';
import { workbook } from '../src/testing/workbook';

const HEAP_MB = 256;

const times = (count, write) => Array.from({ length: count }, (_, at) => write(at)).join('');
const fill = (piece, megabytes = 9.5) => piece.repeat((megabytes * MEGABYTE) / piece.length);
const text = (value) => `<c t="inlineStr"><is><t>${value}</t></is></c>`;
const NAME = text('c.339C>A');
const sheet = (xml, options = {}) =>
  workbook({ List: `<row>${text('cdna')}${text('notes')}</row>${xml}` }, options);
const VCF = '##fileformat=VCFv4.2\n';
const SITE = '9\t2718078\t.\tC\t';
const lovd = (genome, reports) =>
  `### LOVD-version\n## Transcripts ##\n{{id}}\n1\n## Variants_On_Genome ##\n{{id}}\t{{VariantOnGenome/Reference}}\n${genome}\n` +
  `## Variants_On_Transcripts ##\n{{id}}\t{{transcriptid}}\t{{VariantOnTranscript/DNA}}\n${reports}`;

const [CELLS, ROWS, DAMAGED] = ['too many cells', 'more than 20,000 rows', 'damaged'];

const FILES = {
  'a stray far cell': [
    () => sheet(`<row>${NAME}</row><row r="1048576"><c r="Z1048576"><v>1</v></c></row>`),
    '1 new, 1 rejected',
  ],
  'a far column': [
    () => sheet('<row><c r="XFD1"><v>1</v></c></row>'.repeat(20_000)),
    '20000 rejected',
  ],
  'a wide grid': [() => sheet('<row><c r="SF1"><v>1</v></c></row>'.repeat(20_000)), CELLS],
  'a full grid': [
    () => sheet(`<row>${'<c><v>11</v></c>'.repeat(150)}</row>`.repeat(19_000)),
    '19000 rejected',
  ],
  'a million rows': [() => sheet('<row><c><v>1</v></c></row>'.repeat(1_000_000)), ROWS],
  'one long text in every row': [
    () =>
      sheet(`<row>${NAME}<c t="s"><v>0</v></c></row>`.repeat(20_000), {
        texts: `<si><t>${'я'.repeat(32_000)}</t></si>`,
      }),
    CELLS,
  ],
  'millions of texts': [() => sheet('', { texts: fill('<si/>', 20) }), CELLS],
  'merges over merges': [
    () =>
      sheet(`<row>${NAME}</row>`.repeat(10_000) + '<mergeCell ref="A2:A1048576"/>'.repeat(10_000)),
    CELLS,
  ],
  'deep XML': [() => sheet(fill('<a>', 40)), DAMAGED],
  'an endless text': [() => sheet(fill('&amp;', 40)), DAMAGED],
  'too much once unpacked': [() => sheet(fill(`<a/>${' '.repeat(1000)}`, 51)), 'Unpacked'],
  'only commas': [() => `cdna,notes\n${fill(',')}`, CELLS],
  'only line ends': [() => `cdna\n${fill('\r')}`, ROWS],
  'short cells': [() => `cdna,notes\n${`${'ab,'.repeat(140)}\n`.repeat(20_000)}`, '20000 rejected'],
  'only footnotes': [() => `cdna,notes\n${`${'²,'.repeat(140)}\n`.repeat(20_000)}`, CELLS],
  'one cell': [() => `cdna,class\nc.339C>A,${fill('a/')}`, 'B2 is too long'],
  'empty records': [() => `[${fill('{},')}{}]`, ROWS],
  'one record': [() => `[{${times(700_000, (at) => `"k${at}":1,`)}"cdna":1}]`, DAMAGED],
  'one value': [() => `[{"cdna":"c.339C>A","class":"${fill('a/')}"}]`, '1 rejected'],
  'one site of many alleles': [() => `${VCF}${SITE}${fill('A,')}`, '1 rejected'],
  'many sites of many alleles': [() => VCF + fill(`${SITE}${'A,'.repeat(99)}A\n`), ROWS],
  'one INFO': [() => `${VCF}${SITE}A\t.\t.\t${fill(';')}`, '1 rejected'],
  'one LOVD row': [() => lovd(`1${fill('\t')}x`, '1\t1\tc.339C>A'), '1 new'],
  'one LOVD entry for every row': [
    () => lovd(`1\t${fill('{PMID:', 9)}`, '1\t1\tc.339C>A\n'.repeat(20_000)),
    '20000 rejected',
  ],
};

test(`every one is answered within a heap of ${HEAP_MB} MB`, () => {
  const folder = mkdtempSync(join(tmpdir(), 'kcnv2-heavy-'));
  const paths = Object.entries(FILES).map(([name, [make]]) => {
    const bytes = Buffer.from(make());
    expect(bytes.length).toBeLessThan(IMPORT_LIMIT_MB * MEGABYTE);
    writeFileSync(join(folder, name), bytes);
    return join(folder, name);
  });

  const { stdout, stderr, status } = spawnSync(
    process.execPath,
    [`--max-old-space-size=${HEAP_MB}`, '--import', 'tsx', 'test/preview-files.ts', ...paths],
    { cwd: packagePath('server'), encoding: 'utf8', timeout: 280_000 },
  );
  rmSync(folder, { recursive: true });

  expect(status === 0 ? '' : `It died at the last of these:\n${stderr}`).toBe('');
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual(
    Object.entries(FILES).map(([name, [, answer]]) => [name, expect.stringContaining(answer)]),
  );
}, 300_000);

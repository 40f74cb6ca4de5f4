import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { flip, starterGene, toyGene } from '../../testing/genes';
import { canonicalProteinName, checkName, compareProteinNames } from '.';
import { readReport } from '../report';
import { translate } from './bases';
import { parseDnaName, printDnaName } from './dna/dna-name';
import { parseProteinName } from './protein/protein-name';

const SETTINGS = { seed: 20_240_229, numRuns: 1500 };
const bases = (minLength: number, maxLength: number) =>
  fc.string({ unit: fc.constantFrom(...'ACGT'), minLength, maxLength });

/** A change to positions within the limits, as a name without its prefix. */
const changes = (min: number, max: number) =>
  fc
    .tuple(
      fc.integer({ min, max }),
      fc.nat(7),
      fc.constantFrom('del', 'dup', 'inv', 'ins', 'delins'),
      bases(1, 9),
    )
    .map(([start, more, kind, inserted]) => ({
      start,
      end: start + (kind === 'ins' ? 1 : more),
      kind,
      inserted,
    }))
    .filter(({ end }) => end <= max)
    .map(
      ({ start, end, kind, inserted }) =>
        `${start}${end > start ? `_${end}` : ''}${kind}${kind.endsWith('ins') ? inserted : ''}`,
    );

/** Applies a name by cutting strings, sharing no code with the engine. */
function apply(name: string, sequence: string): string {
  const [, from, to = from, kind, inserted = ''] =
    /(\d+)(?:_(\d+))?(delins|del|dup|inv|ins|.>|=)(\w*)$/.exec(name)!;
  const covered = sequence.slice(Number(from) - 1, Number(to));
  const results: Record<string, string> = {
    dup: covered + covered,
    inv: flip(covered),
    ins: covered[0] + inserted + covered[1],
    '=': covered,
  };
  return (
    sequence.slice(0, Number(from) - 1) + (results[kind!] ?? inserted) + sequence.slice(Number(to))
  );
}

test('parsing and printing a name gives it back', () => {
  const count = fc.integer({ min: 1, max: 99_999 });
  const offset = fc.oneof(
    fc.constant(''),
    fc.tuple(fc.constantFrom('+', '-'), count).map((parts) => parts.join('')),
  );
  const position = fc
    .tuple(fc.constantFrom('', '-', '*'), count, offset)
    .map((parts) => parts.join(''));
  const edit = fc
    .tuple(bases(1, 5), bases(1, 5), count)
    .chain(([a, b, n]) =>
      fc.constantFrom(
        `${a}>${b}`,
        'del',
        `del${a}`,
        `dup${n}`,
        'inv',
        `ins${b}`,
        `del${a}ins${b}`,
        `${a}[${n}]`,
        '=',
      ),
    );
  fc.assert(
    fc.property(fc.array(position, { minLength: 1, maxLength: 2 }), edit, (range, change) => {
      const name = `c.${range.join('_')}${change}`;
      expect(printDnaName(parseDnaName(name)!)).toBe(name);
    }),
    SETTINGS,
  );
});

describe.each(['+', '-'] as const)('on the %s strand', (strand) => {
  const { reference, chromosome } = toyGene(strand);

  test('normalising keeps the sequence, and every spelling leads back to one name', () => {
    fc.assert(
      fc.property(changes(1005, chromosome.length - 5), (change) => {
        const expected = apply(change, chromosome);
        const { cdna, genomic, vcf } = checkName(`g.${change}`, reference);
        expect(apply(genomic!, chromosome)).toBe(expected);
        expect(checkName(cdna!, reference).cdna).toBe(cdna);
        expect(checkName(genomic!, reference).cdna).toBe(cdna);
        if (!vcf) return;
        const { position, ref, alt } = vcf;
        const tail = chromosome.slice(position - 1);
        expect(tail.startsWith(ref)).toBe(true);
        expect(chromosome.slice(0, position - 1) + alt + tail.slice(ref.length)).toBe(expected);
        expect(ref.at(-1)).not.toBe(alt.at(-1));
        expect(checkName(`1-${position}-${ref}-${alt}`, reference).cdna).toBe(cdna);
      }),
      SETTINGS,
    );
  });
});

test('a predicted protein name describes the translation of the changed sequence', () => {
  const reference = { ...toyGene('+').reference, exonLengths: [], placements: [] };
  const coding = reference.sequence.slice(reference.cdsStart - 1);
  const proteinOf = (sequence: string) => translate(sequence).replace(/\*.*/, '*');
  const original = proteinOf(coding);
  const codingLength = original.length * 3;
  fc.assert(
    fc.property(changes(4, 62), (change) => {
      const actual = proteinOf(apply(change, coding));
      const name = change.replace(/\d+/g, (at) =>
        +at > codingLength ? `*${+at - codingLength}` : at,
      );
      const { protein } = checkName(`c.${name}`, reference);
      if (protein === null) return expect(actual).toBe(original);
      expect(canonicalProteinName(protein)).toBe(protein);
      expect(compareProteinNames(protein, protein)).toBe('agrees');

      const { kind, start, end = start, inserted, stopAt } = parseProteinName(protein)!;
      const head = original.slice(0, start!.position - 1);
      const covered = original.slice(start!.position - 1, end!.position);
      if (kind === 'fs' || kind === 'ext') {
        expect(actual.startsWith(head + inserted)).toBe(true);
        expect(inserted).not.toBe(covered);
        return expect(actual.indexOf('*')).toBe(
          stopAt ? head.length + stopAt - (kind === 'fs' ? 1 : 0) : -1,
        );
      }
      const results: Record<string, string> = {
        '=': covered,
        dup: covered + covered,
        ins: covered[0] + inserted + covered[1],
      };
      expect(
        (head + (results[kind] ?? inserted) + original.slice(end!.position)).replace(/\*.*/, '*'),
      ).toBe(actual);
    }),
    { ...SETTINGS, numRuns: 4000 },
  );
});

test('every digit and base of a name is in its reading, or the name is refused', () => {
  const name = fc.oneof(
    changes(4, 1300).map((change) => `c.${change}`),
    fc.constantFrom('c.427G>T', '427G>T', 'c.8_11delAACA', 'c.991_992GC[4]', 'c.1356+1GT>G'),
    fc.constantFrom('c.[4del;427G>T]', 'c.(100_200)_(1400_?)del', 'g.2718166G>T'),
  );
  const mark = fc.constantFrom(', ', ' or ', '(;)', ...' ,.;:^/|~+-_*=>()[]\t\n');
  const sign = fc.oneof(fc.constant(''), mark);
  const matter = fc.oneof(
    fc.integer({ min: 0, max: 1500 }).map(String),
    bases(1, 4),
    fc.tuple(fc.constantFrom('ins', 'del', 'dup'), bases(1, 3)).map((parts) => parts.join('')),
  );
  // Many additions go at the end, where a reader is likeliest to stop early.
  const text = fc
    .tuple(name, fc.nat(24), sign, matter, sign)
    .map(([whole, at, ...added]) => whole.slice(0, at) + added.join('') + whole.slice(at));
  const count = (of: string, character: string) => of.split(character).length - 1;

  let read = 0;
  fc.assert(
    fc.property(text, (input) => {
      const { status, readAs } = checkName(input, starterGene);
      if (status === 'invalid') return;
      read++;
      // A capital prefix is no base, and a 4 between two bases is a PDF's arrow.
      const given = input.replace(/\b[CG](?=[ .,:\d])/, '').replace(/(?<=[ACGT])4(?=[ACGT])/, '');
      const lost = [...'0123456789ACGT'].filter((it) => count(given, it) > count(readAs!, it));
      expect(lost).toEqual([]);
    }),
    { ...SETTINGS, numRuns: 5000 },
  );
  expect(read).toBeGreaterThan(100);
});

describe('fuzzing', () => {
  // prettier-ignore
  const pieces = fc.oneof(
    fc.constantFrom(
      'c.', 'g.', 'p.', 'с.', 'chr9:', '9-', 'NC_000009.12:', 'NM_133497.4', 'KCNV2', 'IVS1', 'rs',
      'del', 'dup', 'ins', 'inv', 'fs', 'ext', 'Ter', 'Lys', 'A', 'C', 'G', 'T', 'N', 'X', 'C>A',
      '0', '1', '339', '1356', '1638', '2718078', '999999999999', '9'.repeat(400), '[999999999999]',
      '_', '+', '-', '*', '?', '=', '>', '(', ')', '[', ']', ';', ':', ',', ' ', '\n', '&#', '→',
    ),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  const valid = fc.constantFrom(
    'c.339C>A',
    'c.8_11delAACA',
    'c.991_992GC[4]',
    'c.1356+1_1357-1inv',
    'c.(?_-1)_(1356+1_1357-1)del',
    'c.[4del;9dup]',
    'g.2718078_2718079insT',
    '9-2717744-TCAAA-T',
    'NC_000009.12:2718604:1:',
    'p.(Lys3ArgfsTer96)',
    '9p24.2(2700000_2800000)x1',
  );
  const damaged = fc
    .tuple(valid, fc.nat(30), fc.nat(3), pieces)
    .map(([name, at, cut, piece]) => name.slice(0, at) + piece + name.slice(at + cut));
  const soup = fc
    .array(fc.oneof(pieces, pieces, damaged), { maxLength: 10 })
    .map((parts) => parts.join(''));

  test.each([
    ['damaged names', damaged],
    ['random text', soup],
  ])('%s always get a consistent answer', (_, texts) => {
    fc.assert(
      fc.property(texts, (text) => {
        for (const check of [
          checkName(text, starterGene),
          ...(readReport(text, starterGene)?.findings ?? []).map(({ check }) => check),
        ]) {
          expect(check.problems.length > 0).toBe(check.status === 'invalid');
          if (check.status === 'ok' || check.status === 'repaired') {
            expect(checkName(check.cdna!, starterGene).cdna).toBe(check.cdna);
          }
        }
      }),
      { ...SETTINGS, numRuns: 4000 },
    );
  });
});

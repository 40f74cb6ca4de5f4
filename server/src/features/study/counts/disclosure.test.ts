import fc from 'fast-check';
import { isEnoughTurnover, inboxOf, publishableCounts, TABLE_NAMES } from './disclosure';

const SETTINGS = { seed: 20_260_301, numRuns: 300 };

const variant = fc.record({ mutationType: fc.constantFrom('MISSENSE', 'NONSENSE', null) });
const person = fc.record({
  birthYear: fc.integer({ min: 1995, max: 2024 }),
  country: fc.constantFrom('BR', 'BR', 'RU', 'US', 'PT'),
  geneticallyConfirmed: fc.constantFrom('YES', 'NO', 'UNSURE'),
  agreedToContact: fc.boolean(),
  variants: fc.array(variant, { maxLength: 2 }),
});
const family = fc.array(person, { minLength: 1, maxLength: 3 });
const register = fc.array(family, { maxLength: 60, size: 'max' });

const tableOf = (counts, name) => counts.tables.find((table) => table.name === name).cells;
const shown = (counts, name, category) =>
  tableOf(counts, name).find((cell) => cell.category === category)?.families ?? 0;
const livingIn = (families, country) => families.filter(([first]) => first.country === country);

test('every figure is a multiple of five, and none is under five', () => {
  fc.assert(
    fc.property(register, (families) => {
      const counts = publishableCounts(families);
      const cells = counts.tables.flatMap((table) => table.cells);

      expect(counts.tables.map(({ name }) => name)).toEqual(TABLE_NAMES);
      expect(cells.filter((cell) => cell.families < 5 || cell.families % 5 !== 0)).toEqual([]);
      expect(counts.families).toBe(
        families.length < 5 ? null : 5 * Math.floor(families.length / 5),
      );
      for (const country of ['BR', 'RU', 'US', 'PT']) {
        const exact = livingIn(families, country).length;
        expect(shown(counts, 'COUNTRY', country)).toBe(5 * Math.floor(exact / 5));
      }
    }),
    SETTINGS,
  );
});

test('the total less the other cells leaves every cell five possible values', () => {
  fc.assert(
    fc.property(register, (families) => {
      const counts = publishableCounts(families);
      for (const { cells } of counts.tables) {
        const leastInCells = cells.reduce((sum, cell) => sum + cell.families, 0);
        const mostInAll = (counts.families ?? 0) + 4;
        expect(mostInAll - leastInCells).toBeGreaterThanOrEqual(4);
      }
    }),
    SETTINGS,
  );
});

test('nothing shows which rare country a family lives in', () => {
  fc.assert(
    fc.property(register, fc.array(family, { minLength: 1, maxLength: 4 }), (families, few) => {
      const movedTo = (country) => few.map((people) => people.map((it) => ({ ...it, country })));

      expect(publishableCounts([...families, ...movedTo('IS')])).toEqual(
        publishableCounts([...movedTo('MT'), ...families]),
      );
    }),
    SETTINGS,
  );
});

test('a cell that steps up between snapshots does not tell one newcomer from five', () => {
  fc.assert(
    fc.property(register, family, (others, ours) => {
      const { country } = ours[0];
      const rest = others.filter(([first]) => first.country !== country);
      const cell = (count) =>
        shown(publishableCounts([...rest, ...Array(count).fill(ours)]), 'COUNTRY', country);
      const step = livingIn(others, country).length * 5;

      expect([cell(step + 4), cell(step + 5)]).toEqual([cell(step), cell(step + 9)]);
    }),
    SETTINGS,
  );
});

test('many siblings count as one family', () => {
  fc.assert(
    fc.property(
      fc.array(fc.array(person, { minLength: 5, maxLength: 10 }), { maxLength: 4 }),
      (few) => {
        const { families, tables } = publishableCounts(few);

        expect([families, tables.flatMap(({ cells }) => cells)]).toEqual([null, []]);
      },
    ),
    SETTINGS,
  );
});

test.each([
  [4, 4, false],
  [5, 0, true],
  [0, 5, true],
])('%i joined and %i left: a new snapshot is %s', (joined, left, expected) => {
  expect(isEnoughTurnover(joined, left)).toBe(expected);
});

test('addresses of one inbox are one', () => {
  expect(inboxOf('a.na+2@googlemail.com')).toBe(inboxOf('ana@gmail.com'));
  expect(inboxOf('a.na@example.org')).not.toBe(inboxOf('ana@example.org'));
});

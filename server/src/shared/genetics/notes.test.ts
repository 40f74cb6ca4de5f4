import { describe, expect, test } from '@jest/globals';
import { IntlMessageFormat } from 'intl-messageformat';
import en from '../../../../locales/en/server.json';
import pt from '../../../../locales/pt/server.json';
import ru from '../../../../locales/ru/server.json';
import { messageKey } from '../../platform/genetics-messages';
import { starterGene } from '../../testing/genes';
import { checkName, NOTE_CODES } from '.';

const NAMES_WITH_VALUES = [
  'G23A',
  'c.4del c.9del',
  'OTOF:c.4del',
  'NM_194248.3:c.4del',
  '2-2718078-C-A',
  'c.9999del',
  'c.4+1del',
  'c.4del x3',
  'c.[4del;4dup]',
  'c.19_1356+9del',
  'c.4G>A',
  'c.4_5del3',
  'p.Arg2Gly',
  'NM_133497.3:c.6_9del',
  'c.339C>A (p.Gly461Arg)',
  'A'.repeat(20_000),
];

describe.each(Object.entries<Record<string, string>>({ en, ru, pt }))(
  '%s',
  (language, messages) => {
    test('has a message for every code, and for nothing else', () => {
      const keys = Object.keys(messages).filter((key) => key.startsWith('genetics.'));
      expect(keys.sort()).toEqual(NOTE_CODES.map(messageKey).sort());
    });

    test('mentions the values that the engine gives', () => {
      const notes = NAMES_WITH_VALUES.map((name) => checkName(name, starterGene)).flatMap(
        (check) => [...check.problems, ...check.repairs, ...check.notes],
      );
      expect(notes.length).toBeGreaterThanOrEqual(NAMES_WITH_VALUES.length);
      for (const { code, values } of notes) {
        const text = new IntlMessageFormat(messages[messageKey(code)]!, language).format(values);
        for (const value of Object.values(values))
          expect(text).toContain(value.toLocaleString(language));
      }
    });
  },
);

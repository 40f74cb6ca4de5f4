import { asPlainText, escapeMarkdown, isTooDeep } from './markdown';
import { CONTENT } from './validation/content';

test.each([
  '>'.repeat(3000),
  '> '.repeat(11),
  `Hello\r${'- '.repeat(11)}deep`,
  '1. > - '.repeat(4),
  Array.from({ length: 60 }, (_, at) => `${'  '.repeat(at)}- item`).join('\n'),
  '['.repeat(11),
  `${'a|'.repeat(1000)}\n${'-|'.repeat(1000)}\n${'a\n'.repeat(3000)}`,
  '*a '.repeat(600),
])('too deep (%#)', (text) => expect(isTooDeep(text)).toBe(true));

test.each([
  '> - one\n>   - two',
  `Signed: ${'_'.repeat(60)}`,
  '- **Term:** words\n'.repeat(300),
  '[a](/en) '.repeat(50),
  `| a | b | c |\n| - | - | - |\n${'| 1 | 2 | 3 |\n'.repeat(300)}`,
])('not too deep (%#)', (text) => expect(isTooDeep(text)).toBe(false));

test('plain text keeps what was escaped, and where links lead', () => {
  const typed = 'a*b*c [d](e) <f> g_h \\ 2 * 3';
  expect(asPlainText(escapeMarkdown(typed), '')).toBe(typed);
  expect(asPlainText('**Bring *dark* glasses** [A](/Cone_(cell))', '')).toBe(
    'Bring dark glasses A (/Cone_(cell))',
  );
  expect(asPlainText('![A cat](/files/1) [Map](/en/a_b)', 'https://x.org')).toBe(
    '(A cat) Map (https://x.org/en/a_b)',
  );
});

test.each(['{Name}', '{ name }', '{nome}', '{name', 'name}', '{{name}}'])(
  'a letter with %s is refused',
  (placeholder) => {
    const isValid = (body) => CONTENT.HANDOUT.words.isValidSync({ title: 'Letter', body });
    expect([isValid('Dear {name},'), isValid(`Dear ${placeholder},`)]).toEqual([true, false]);
  },
);

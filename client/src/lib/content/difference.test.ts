import { differenceOf } from './difference';

const marked = (pieces) =>
  pieces.map(({ text, isChanged }) => (isChanged ? `[${text}]` : text)).join('');

it.each([
  [
    'Intro.\nIt is rare.\nEnd.',
    'Intro.\nIt is not rare.\nEnd.',
    'It is rare.',
    'It is [not ]rare.',
  ],
  ['Раз в год.', 'Раз в месяц.', 'Раз в [год.]', 'Раз в [месяц.]'],
  ['One.', 'One.\n\nTwo.', '', 'Two.'],
  ['Gone.', '', 'Gone.', ''],
])('shows only where %j and %j differ', (before, after, old, now) => {
  const difference = differenceOf(before, after);

  expect([marked(difference.old), marked(difference.now)]).toEqual([old, now]);
});

it('shows a long text that was rewritten whole, with nothing marked', () => {
  const [before, after] = ['a '.repeat(2000).trim(), 'b '.repeat(2000).trim()];

  expect(marked(differenceOf(before, after).now)).toBe(after);
});

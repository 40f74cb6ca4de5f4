import { ClaimFilter } from './claim-filter';

const answer = 'It affected 53.5% of 117 patients. See [the study](https://example.org/a).';
const entries = [{ slug: 'light', language: 'en', question: 'Why?', answer, sources: [] }];

/** A letter at a time, as a model may break a figure anywhere. */
function shown(text, language = 'en') {
  const filter = new ClaimFilter(entries, language);
  return ([...text].map((letter) => filter.push(letter)).join('') + filter.end()).trim();
}

test.each([
  ['About 53.5% of 117 people.', 'en'],
  ['Это 53,5 % из 117.', 'ru'],
  ['Read [it](https://example.org/a).', 'en'],
  ['1. Rest.\n2. Ask.', 'en'],
])('what the entries say is shown: %j', (text, language) => {
  expect(shown(text, language)).toBe(text);
});

test.each([
  ['It affects 53% of people.', 'en'],
  ['It affects 117% of people.', 'en'],
  ['Give five drops.', 'en'],
  ['Давайте пять капель.', 'ru'],
  ['Dê cinco gotas.', 'pt'],
  ['Sixteen children were cured.', 'en'],
  ['A third of them go blind.', 'en'],
  ['Известно двести семей.', 'ru'],
  ['Треть детей слепнет.', 'ru'],
  ['Dezoito foram curadas.', 'pt'],
  ['Um terço fica cego.', 'pt'],
  ['Call 555 0100.', 'en'],
  ['Read [it](https://example.org/b).', 'en'],
  ['Read [it](/en/elsewhere).', 'en'],
  ['Go to example.com today.', 'en'],
  ['Write to me@example.org now.', 'en'],
])('a sentence that adds to them is not: %s', (sentence, language) => {
  expect(shown(`Yes. ${sentence} No.`, language)).toBe('Yes. No.');
});

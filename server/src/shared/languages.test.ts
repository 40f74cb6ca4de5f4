import { parseLanguage, pickLanguage } from './languages';

test.each([
  ['pt', 'pt'],
  ['PT', 'pt'],
  ['pt-BR', 'pt'],
  ['ru_RU', 'ru'],
  [' en-US ', 'en'],
  ['ar', undefined],
  ['english', undefined],
  ['en-', undefined],
  ['*', undefined],
  [null, undefined],
])('%j is %s', (tag, language) => {
  expect(parseLanguage(tag)).toBe(language);
});

test('the first language that we offer is picked', () => {
  expect(pickLanguage([undefined, 'kk-KZ', 'ru', 'en'])).toBe('ru');
  expect(pickLanguage(['de'])).toBeUndefined();
});

import { inLanguages, localize, revise, statusIn, withOriginal } from './translations';

const en = { title: 'Light', tags: ['glare'] };
const ru = { title: 'Свет', tags: [] };
const pt = { title: 'Luz', tags: [] };
const all = inLanguages('en', { en, ru, pt });
const corrected = revise(all, 'en', { ...en, title: 'Bright light' }, { ru, pt });
const statuses = (text) => ['en', 'ru', 'pt'].map((language) => statusIn(text, language));

test('rewording the original outdates its translations, and a new tag does not', () => {
  expect(statuses(corrected)).toEqual(['CURRENT', 'OUTDATED', 'OUTDATED']);
  const tagged = revise(all, 'en', { ...en, tags: ['glare', 'sun'] }, {});
  expect(statuses(tagged)).toEqual(['CURRENT', 'CURRENT', 'CURRENT']);
});

test('only rewording or confirming makes a translation current again', () => {
  const status = (given) => statusIn(revise(corrected, 'en', corrected.text, { ru: given }), 'ru');
  expect(status({ ...ru, tags: ['солнце'] })).toBe('OUTDATED');
  expect(status({ ...ru, stillHolds: true })).toBe('CURRENT');
  expect(status({ ...ru, title: 'Яркий свет' })).toBe('CURRENT');
  expect(status(null)).toBe('MISSING');
});

test('a reader gets her language, else current English, else the original', () => {
  const russian = inLanguages('ru', { ru, en });
  expect(localize(russian, 'ru').title).toBe('Свет');
  expect(localize(russian, 'pt')).toMatchObject({ title: 'Light', language: 'en' });
  const edited = revise(russian, 'ru', { ...ru, title: 'Яркий свет' }, {});
  expect(localize(edited, 'en')).toMatchObject({ title: 'Яркий свет', language: 'ru' });
});

test('a new original keeps every text, and vouches only for those that agreed with it', () => {
  expect(withOriginal(all, 'ru')).toMatchObject({ text: ru, translations: { en: { text: en } } });
  expect(statuses(withOriginal(all, 'ru'))).toEqual(['CURRENT', 'CURRENT', 'CURRENT']);
  expect(statuses(withOriginal(corrected, 'ru'))).toEqual(['OUTDATED', 'CURRENT', 'OUTDATED']);
});

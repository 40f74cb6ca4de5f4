import { LANGUAGES } from '../shared/languages';
import { strayLetterOf } from '../shared/validation/email-address';
import { ERROR_CODES } from '../shared/validation/problems';
import { readMessages, translate } from './messages';

const ids = readMessages('en').map(([id]) => id);

describe.each(LANGUAGES)('in %s', (language) => {
  test('every error code has a message', () => {
    const values = {
      limit: 5,
      cause: 'Down.',
      placeholder: 'it',
      title: 'c.1del',
      ...strayLetterOf('mаria'),
    };
    for (const code of ERROR_CODES) {
      const text = translate(language, `error.${code}`, values);
      // That one quotes the placeholder that a letter may hold.
      expect(code === 'BROKEN_PLACEHOLDER' ? text.replace('{name}', '') : text).toMatch(/^[^{}]+$/);
    }
  });

  test('a year is written without a thousands separator', () => {
    expect(translate(language, 'error.INVALID_YEAR', { limit: 2026 })).toContain('2026');
  });

  test('no mail’s subject reveals a diagnosis', () => {
    const subjects = ids
      .filter((id) => /^mail\..*\.subject$/.test(id))
      .map((id) => translate(language, id));

    expect(subjects).not.toEqual([]);
    expect(subjects.join('\n')).not.toMatch(
      /KCNV|retin|d[iy]strof|dystroph|\bgene|ретин|сетчат|дистроф|мутац/i,
    );
  });
});

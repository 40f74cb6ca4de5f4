import { validate } from '../../platform/validation';
import { emailSchema } from './credentials';

const stored = (email) => validate(emailSchema, { email }).email;

function refusalOf(email, language = 'en') {
  try {
    stored(email);
  } catch (error) {
    return error.inLanguage(language)[0];
  }
}

test.each([
  ['reader@пример.example', 'reader@пример.example'],
  ['reader@xn--e1afmkfd.example', 'reader@пример.example'],
  [' Reader@XN--E1AFMKFD.example ', 'reader@пример.example'],
  ['мама@xn--80a1acny.xn--p1ai', 'мама@почта.рф'],
  ['ana@sa\u0303o.example', 'ana@são.example'],
  ['ana@ｅxample.org', 'ana@example.org'],
  ['ana@1.2', 'ana@1.2'],
  ['ivan.иванов@example.org', 'ivan.иванов@example.org'],
  ['やま山@example.org', 'やま山@example.org'],
])('%s is stored as %s', (typed, mailbox) => {
  expect(stored(typed)).toBe(mailbox);
});

test.each(['a@xn--.example', 'a@xn--0.example', 'a@пример.example/x', 'a@b@пример.example'])(
  '%s is no address',
  (typed) => expect(refusalOf(typed).code).toBe('INVALID_EMAIL'),
);

test.each([
  ['m\u0430ria@example.org', 'Character 2 of “m\u0430ria” is the Cyrillic letter “\u0430”'],
  ['мам\u0061@почта.рф', 'Character 4 of “мам\u0061” is the Latin letter “a”'],
  ['ana@g\u03bfogle.example', 'Character 2 of “g\u03bfogle” is the Greek letter “\u03bf”'],
  ['ana1\u0441@example.org', 'Character 5 of “ana1\u0441” is the Cyrillic letter “\u0441”'],
  ['j\u0585ao@example.org', 'Character 2 of “j\u0585ao” is the letter “\u0585”'],
  ['ana\u05d5@example.org', 'Character 4 of “ana\u05d5” is the letter “\u05d5”'],
  ['ana@xn--pple-43d.example', 'Character 1 of “\u0430pple” is the Cyrillic letter “\u0430”'],
])('%s is refused, naming the letter', (typed, words) => {
  expect(refusalOf(typed)).toMatchObject({
    code: 'MIXED_ALPHABETS',
    field: 'email',
    message: expect.stringContaining(words),
  });
});

test('in her language', () => {
  expect(refusalOf('m\u0430ria@example.org', 'ru').message).toContain('кириллическая буква «а»');
});

import { getCountries, getExampleNumber } from 'libphonenumber-js/max';
import examples from 'libphonenumber-js/mobile/examples';
import { signUpInput } from '../../testing/factories';
import { codeSchema, emailSchema } from './credentials';
import { geneVariantSchema } from './gene-variant';
import { callingCodeOf, readPhone } from './phone';
import { problemsOf } from './problems';
import { signUpSchema } from './profile';
import { RESOURCE } from './resource';

/** What a field is read as, or the code of its problem. */
function read(schema, form, field) {
  try {
    return schema.validateSync(form, { abortEarly: false })[field];
  } catch (error) {
    return problemsOf(error).find((problem) => problem.field === field)?.code;
  }
}

const thisYear = new Date().getFullYear();

test.each([
  ['forename', '  Ana\u200b ', 'Ana'],
  ['forename', 'João'.normalize('NFD'), 'João'],
  ['forename', 'A\0n\ud83da 🌻', 'Ana 🌻'],
  ['forename', '\u200b', 'REQUIRED'],
  ['forename', 'я'.repeat(201), 'TOO_LONG'],
  ['title', '', 'REQUIRED'],
  ['title', 'SIR', 'INVALID_CHOICE'],
  ['country', 'kz', 'KZ'],
  ['country', 'Brazil', 'INVALID_CHOICE'],
  ['childName', '', 'REQUIRED'],
  ['organization', 'Not for parents', null],
  ['yearOfBirth', '1900', 1900],
  ['yearOfBirth', thisYear, thisYear],
  ['yearOfBirth', 1899, 'INVALID_YEAR'],
  ['yearOfBirth', thisYear + 1, 'INVALID_YEAR'],
  ['yearOfBirth', '2018 г.', 'INVALID_YEAR'],
  ['yearOfBirth', '', 'REQUIRED'],
  ['phoneCountryCode', '', '+55'],
  ['phoneCountryCode', '7', '+7'],
  ['phoneCountryCode', '+999', 'INVALID_PHONE_CODE'],
  ['phoneNumber', ' ', null],
  ['phoneNumber', '1234', 'INVALID_PHONE'],
  ['password', ' 1234 ', ' 1234 '],
  ['password', '12345', 'PASSWORD_TOO_SHORT'],
  ['password', '', 'REQUIRED'],
  ['confirmPassword', 'another', 'PASSWORDS_DIFFER'],
  ['agreedToDisclaimer', false, 'CONSENT_REQUIRED'],
  ['receiveNewsletter', null, false],
])('sign-up: %s %j is %j', (field, typed, expected) => {
  expect(read(signUpSchema, signUpInput({ [field]: typed }), field)).toEqual(expected);
});

test.each([
  [' Ana.Souza+x@Example.COM.br ', 'ana.souza+x@example.com.br'],
  ['Имя@Почта.рф', 'имя@почта.рф'],
  ['', 'REQUIRED'],
  ['ana@example', 'INVALID_EMAIL'],
  ['ana@example.org, eva@example.org', 'INVALID_EMAIL'],
  ['ana@example.org\nBcc: eva@example.org', 'INVALID_EMAIL'],
])('the address %j is %j', (email, expected) => {
  expect(read(emailSchema, { email }, 'email')).toBe(expected);
});

test.each([
  ['123 456', '123456'],
  ['ABCD-2345', 'abcd2345'],
  [' - ', 'REQUIRED'],
])('the code %j is %j', (code, expected) => {
  expect(read(codeSchema, { code }, 'code')).toBe(expected);
});

test.each([
  ['alleleFrequency', '0,000012', 0.000012],
  ['alleleFrequency', '1.2e-5', 0.000012],
  ['alleleFrequency', '1,2E−5', 0.000012],
  ['alleleFrequency', '0', 0],
  ['alleleFrequency', 1, 1],
  ['alleleFrequency', '', null],
  ['alleleFrequency', '1.01', 'INVALID_FREQUENCY'],
  ['alleleFrequency', '-0.1', 'INVALID_FREQUENCY'],
  ['alleleFrequency', '0.1%', 'INVALID_FREQUENCY'],
  ['numberOfPatients', '', 0],
  ['numberOfPatients', null, 0],
  ['numberOfPatients', '1,000', 'INVALID_COUNT'],
  ['numberOfPatients', -1, 'INVALID_COUNT'],
  ['exonNumber', ' 2 ', 2],
  ['exonNumber', 1.5, 'INVALID_EXON'],
  ['rsId', 'RS123', 'rs123'],
  ['rsId', '', null],
  ['rsId', '123', 'INVALID_RS_ID'],
  ['classifiedAsOf', '2024', '2024'],
  ['classifiedAsOf', '2024-02-29', '2024-02-29'],
  ['classifiedAsOf', '2023-02-29', 'INVALID_DATE'],
  ['classifiedAsOf', '2999', 'INVALID_DATE'],
  ['classifiedAsOf', '15.12.2024', 'INVALID_DATE'],
  ['pathogenicity', null, 'REQUIRED'],
  ['tags', ' a, b,, a ', ['a', 'b']],
  ['tags', ['x'.repeat(51)], 'TOO_LONG'],
  ['tags', [...'abcdefghijklmnopqrstu'], 'TOO_MANY_TAGS'],
])('a variant’s %s %j is %j', (field, typed, expected) => {
  const form = { sourceType: 'Clinic', cdnaChange: 'c.1A>G', [field]: typed };

  expect(read(geneVariantSchema, form, field)).toEqual(expected);
});

test.each([
  [' https://почта.рф/путь ', 'https://почта.рф/путь'],
  ['', null],
  ['example.org', 'INVALID_URL'],
  ['https://', 'INVALID_URL'],
  ['javascript://example.org/%0Aalert(1)', 'INVALID_URL'],
  ['ftp://example.org', 'INVALID_URL'],
])('the link %j is %j', (externalUrl, expected) => {
  const form = { category: 'VIDEO', externalUrl };

  expect(read(RESOURCE.facts, form, 'externalUrl')).toBe(expected);
});

describe('phone numbers', () => {
  test.each([
    ['(11) 91234-5678', 'BR', '+55 11912345678'],
    ['011 91234-5678', 'BR', '+55 11912345678'],
    ['(55) 99123-4567', 'BR', '+55 55991234567'],
    ['8 (916) 123-45-67', 'RU', '+7 9161234567'],
    ['916 123‑45‑67', 'RU', '+7 9161234567'],
    ['8 701 123 45 67', 'KZ', '+7 7011234567'],
    ['020 7946 0018', 'GB', '+44 2079460018'],
    ['02 1234 5678', 'IT', '+39 0212345678'],
    ['+351 912 345 678', 'BR', '+351 912345678'],
    ['123', 'RU', undefined],
    // With no area code, or a digit short.
    ['91234-5678', 'BR', undefined],
    ['(11) 91234-567', 'BR', undefined],
    ['07911 12345', 'GB', undefined],
    ['123-45-67', 'RU', undefined],
    ['call 8 916 123-45-67', 'RU', undefined],
    ['(202) 555-0100 ext. 4', 'US', undefined],
    // No country has this code, so the profile could not be saved again.
    ['+800 1234 5678', 'US', undefined],
  ])('%s in %s is %s', (typed, country, expected) => {
    const phone = readPhone(typed, callingCodeOf(country), country);

    expect(phone && `${phone.phoneCountryCode} ${phone.phoneNumber}`).toBe(expected);
  });

  test('a stored number of any country reads as itself, as every profile edit reads it again', () => {
    for (const country of getCountries()) {
      const phoneCountryCode = callingCodeOf(country);
      const phoneNumber = getExampleNumber(country, examples).nationalNumber;

      expect(readPhone(phoneNumber, phoneCountryCode, country)).toEqual({
        phoneCountryCode,
        phoneNumber,
      });
    }
  });
});

import { getCountries } from 'libphonenumber-js/max';
import { LANGUAGES, LOCALES, parseLanguage, type Language } from '../../../shared/languages';
import { plain } from './headings';

/** Each code, by its name in each of our languages. */
function byName<Code extends string>(
  type: 'region' | 'language',
  codes: readonly Code[],
  more: Record<string, Code>,
): Map<string, Code> {
  const names = LANGUAGES.flatMap((language) => {
    const display = new Intl.DisplayNames(LOCALES[language], { type });
    return codes.map((code) => [plain(display.of(code)!), code] as const);
  });
  return new Map([...names, ...Object.entries(more)]);
}

const COUNTRIES = byName<string>('region', getCountries(), {
  ...Object.fromEntries(getCountries().map((code) => [code.toLowerCase(), code])),
  ...{
    usa: 'US',
    eua: 'US',
    сша: 'US',
    uk: 'GB',
    england: 'GB',
    scotland: 'GB',
    wales: 'GB',
    рф: 'RU',
  },
  ...{
    англия: 'GB',
    inglaterra: 'GB',
    'russian federation': 'RU',
    'united states of america': 'US',
  },
});
const NAMES = byName('language', LANGUAGES, {
  eng: 'en',
  англ: 'en',
  rus: 'ru',
  рус: 'ru',
  por: 'pt',
  port: 'pt',
  порт: 'pt',
  br: 'pt',
  ptbr: 'pt',
});

/** Only countries where nearly everyone reads it. */
const SPOKEN: Record<Language, string[]> = {
  en: ['US', 'GB', 'IE', 'AU', 'NZ'],
  ru: ['RU'],
  pt: ['BR', 'PT', 'AO', 'MZ'],
};

export const countryNamed = (text: string): string | null => COUNTRIES.get(plain(text)) ?? null;

/** Her country speaks for her only where the row names none at all. */
export function languageOf(text: string, country: string | null): Language | null {
  if (text === '')
    return LANGUAGES.find((language) => SPOKEN[language].includes(country ?? '')) ?? null;
  // Its first word decides, as "no English" and "habla en español" are not English.
  const [first = '', ...rest] = plain(text).split(' ');
  if (rest.some((word) => /^(not?|nao|нет?)$/.test(word))) return null;
  return parseLanguage(text) ?? NAMES.get(first) ?? parseLanguage(first) ?? null;
}

// A text in one of our languages, with its translations. Each translation remembers the original
// that it was made from, so that an edit of the original outdates it with no flag to keep in step.
import { DEFAULT_LANGUAGE, LANGUAGES, type Language } from './languages';

export type Translations<Text> = Partial<Record<Language, { text: Text; madeFrom: object }>>;

export interface Multilingual<Text extends object = object> {
  originalLanguage: Language;
  /** The original. */
  text: Text;
  translations: Translations<Text>;
}

export type Localized<Text> = Text & { language: Language };

export type TranslationStatus = 'CURRENT' | 'OUTDATED' | 'MISSING';

/** Left out, a translation is kept. Null, it is removed. */
export type TranslationValues<Text> = (Text & { stillHolds?: boolean }) | null | undefined;

/**
 * What a text says. Its lists (tags, other ways to ask) only help to find it, so changing them
 * neither outdates a translation nor ends a review.
 */
export function proseOf(text: object): Record<string, string> {
  const prose = Object.entries(text).filter(([, value]) => value && typeof value === 'string');
  return Object.fromEntries(prose.sort(([a], [b]) => (a < b ? -1 : 1)));
}

export const saysTheSame = (a: object, b: object): boolean =>
  JSON.stringify(proseOf(a)) === JSON.stringify(proseOf(b));

export const otherLanguages = (original: Language): Language[] =>
  LANGUAGES.filter((language) => language !== original);

/** The text in this language, unless its translation is missing or outdated. */
export function textIn<Text extends object>(
  { originalLanguage, text, translations }: Multilingual<Text>,
  language: Language,
): Text | undefined {
  if (language === originalLanguage) return text;
  const translation = translations[language];
  return translation && saysTheSame(translation.madeFrom, text) ? translation.text : undefined;
}

export function statusIn(record: Multilingual, language: Language): TranslationStatus {
  if (textIn(record, language)) return 'CURRENT';
  return record.translations[language] ? 'OUTDATED' : 'MISSING';
}

/** Someone's name needs no translation, though it may have one in another alphabet. */
function nameOf(translation: { name?: unknown }, original: { name?: unknown }): object | null {
  return translation.name === null ? { name: original.name } : null;
}

/** What a reader gets: her language, or else English, which more can read, or else the original. */
export function localize<Text extends object>(
  record: Multilingual<Text>,
  wanted: Language,
): Localized<Text> {
  for (const language of [wanted, DEFAULT_LANGUAGE]) {
    const text = textIn(record, language);
    if (text) return { ...text, ...nameOf(text, record.text), language };
  }
  return { ...record.text, language: record.originalLanguage };
}

/** A text that comes in several languages at once, each true to the original. */
export function inLanguages<Text extends object>(
  originalLanguage: Language,
  texts: Partial<Record<Language, Text>>,
): Multilingual<Text> {
  return revise(undefined, originalLanguage, texts[originalLanguage] ?? ({} as Text), texts);
}

/** The same texts with another as the original. Only what agreed with that one is current. */
export function withOriginal<Text extends object>(
  record: Multilingual<Text>,
  originalLanguage: Language,
): Multilingual<Text> {
  if (originalLanguage === record.originalLanguage) return record;
  const texts = { ...record.translations, [record.originalLanguage]: { text: record.text } };
  const text = texts[originalLanguage]?.text ?? ({} as Text);
  const translations: Translations<Text> = {};
  for (const language of otherLanguages(originalLanguage)) {
    const other = texts[language];
    const agrees = textIn(record, originalLanguage) && textIn(record, language);
    if (other) translations[language] = { text: other.text, madeFrom: agrees ? proseOf(text) : {} };
  }
  return { originalLanguage, text, translations };
}

/**
 * After an edit. A translation is of the new original if it was reworded or confirmed to hold, or
 * if it was of the old one and the meaning has not changed.
 */
export function revise<Text extends object>(
  before: Multilingual<Text> | undefined,
  originalLanguage: Language,
  text: Text,
  given: Partial<Record<Language, TranslationValues<Text>>>,
  meaningChanged = true,
): Multilingual<Text> {
  const earlier = before && withOriginal(before, originalLanguage);
  const translations = { ...earlier?.translations };
  for (const language of otherLanguages(originalLanguage)) {
    const stillTrue = !meaningChanged && earlier && textIn(earlier, language);
    if (stillTrue) translations[language] = { text: stillTrue, madeFrom: proseOf(text) };
    const values = given[language];
    if (values === null) delete translations[language];
    if (!values) continue;
    const { stillHolds, ...words } = values;
    const old = translations[language];
    const isUntouched = old && !stillHolds && saysTheSame(words, old.text);
    translations[language] = {
      text: words as Text,
      madeFrom: isUntouched ? old.madeFrom : proseOf(text),
    };
  }
  // What is taken out of the original, such as a family's address, must not stay in another language.
  const emptied = Object.keys(proseOf(earlier?.text ?? {})).filter(
    (word) => !(word in proseOf(text)),
  );
  const blanks = Object.fromEntries(emptied.map((word) => [word, null]));
  for (const language of otherLanguages(originalLanguage)) {
    const kept = translations[language];
    if (kept) translations[language] = { ...kept, text: { ...kept.text, ...blanks } };
  }
  return { originalLanguage, text, translations };
}

// For the server's renderer, which writes them into the page so that no request delays its paint.
import body from '@fontsource/golos-text/400.css?inline';
import bold from '@fontsource/golos-text/600.css?inline';
import heading from '@fontsource/literata/600.css?inline';
import type { Language } from '@shared/languages';

export const FONT_FACES = body + bold + heading;

const FILES = FONT_FACES.match(/(?<=url\(["']?)[^"')]+\.woff2/g) ?? [];
const SUBSETS: Record<Language, RegExp> = {
  en: /-latin-\d/,
  pt: /-latin-\d/,
  ru: /-(latin|cyrillic)-\d/,
};

/** The files that every page in this language needs. If they came later, its text would shift. */
export const fontFilesOf = (language: Language): string[] =>
  FILES.filter((file) => SUBSETS[language].test(file));

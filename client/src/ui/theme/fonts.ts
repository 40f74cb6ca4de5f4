// For the server's renderer, which writes them into the page so that no request delays its paint.
import body from '@fontsource/golos-text/400.css?inline';
import bold from '@fontsource/golos-text/600.css?inline';
import heading from '@fontsource/literata/600.css?inline';
import type { Language } from '@shared/languages';

export const FONT_FACES = body + bold + heading;

const SUBSETS: Record<Language, string> = { en: 'latin', pt: 'latin', ru: 'latin|cyrillic' };

/** The files that every page in this language needs. */
export function fontFilesOf(language: Language): string[] {
  const file = new RegExp(`[^("']+-(${SUBSETS[language]})-\\d+-normal[\\w-]*\\.woff2`, 'g');
  return FONT_FACES.match(file) ?? [];
}

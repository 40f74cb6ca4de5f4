import { GENE, splitWords, WORDS } from '../../../platform/language';
import type { Language } from '../../../shared/languages';

/** Whether the entries written in a language use this word. */
export type UsesWord = (word: string, language: Language) => boolean;

function evidenceFor(language: 'en' | 'pt', word: string, usesWord: UsesWord): number {
  const { stopWords, everydayWords, abbreviations } = WORDS[language];
  if (word.length === 1) return stopWords.has(word) || abbreviations.has(word) ? 0.5 : 0;
  if (stopWords.has(word) || everydayWords.has(word) || abbreviations.has(word)) return 1;
  const ending = language === 'en' ? /(?:ing|tion|ly|ness|ed)$/ : /(?:cao|oes|inh[oa]|[ae]ndo|ou)$/;
  return usesWord(word, language) || ending.test(word) ? 1 : 0;
}

/** The message's language, or undefined when nothing in it tells, as in "KCNV2?" or "ERG". */
export function detectLanguage(message: string, usesWord: UsesWord): Language | undefined {
  const words = splitWords(message).filter((word) => word !== GENE && !/\d/.test(word));
  const cyrillic = words.filter((word) => /[а-я]/.test(word)).length;
  // Russians quote Latin names and whole lines of a report; the reverse is rare.
  if (cyrillic > 0 && cyrillic * 4 >= words.length) return 'ru';

  const lead = words.reduce(
    (sum, word) => sum + evidenceFor('pt', word, usesWord) - evidenceFor('en', word, usesWord),
    /[ãõçáéíóúâêô]/i.test(message) ? 1 : 0,
  );
  if (Math.abs(lead) < 1) return undefined;
  return lead > 0 ? 'pt' : 'en';
}

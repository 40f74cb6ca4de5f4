import type { Language } from '../../../../shared/languages';
import { WORDS_EN } from './en';
import { WORDS_PT } from './pt';
import { WORDS_RU } from './ru';
import { readVocabulary, type Vocabulary } from './vocabulary';

export const VOCABULARY: Record<Language, Vocabulary> = {
  en: readVocabulary(WORDS_EN),
  ru: readVocabulary(WORDS_RU),
  pt: readVocabulary(WORDS_PT),
};

import { messageKey, type Note } from '../shared/genetics';
import type { Language } from '../shared/languages';
import { translate } from './messages';

export function sayNotes(language: Language, notes: Note[]): string[] {
  return notes.map(({ code, values }) => translate(language, messageKey(code), values));
}

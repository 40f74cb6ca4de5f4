import type { Note, NoteCode } from '../shared/genetics';
import type { Language } from '../shared/languages';
import { translate } from './messages';

export const messageKey = (code: NoteCode): `genetics.${NoteCode}` => `genetics.${code}`;

export function sayNotes(language: Language, notes: Note[]): string[] {
  return notes.map(({ code, values }) => translate(language, messageKey(code), values));
}

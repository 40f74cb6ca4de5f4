import { tokenize, toTerms, withoutMarkup } from '../../platform/language';
import type { Language } from '../../shared/languages';

const LENGTH = 220;
/** A short text is read from its start, where an answer says yes or no. */
const SHORT = 1000;

/** A few lines: of a long text, from the first sentence that has one of the words asked. */
export function excerptOf(markdown: string, asked: string, language: Language): string {
  const termsOf = (text: string): string[] => toTerms(tokenize(text, language), language);
  const wanted = new Set(termsOf(asked));
  const whole = withoutMarkup(markdown);
  const sentences = whole.length > SHORT ? whole.split(/(?<=[.!?]) /) : [whole];
  const first = sentences.findIndex((one) => termsOf(one).some((term) => wanted.has(term)));
  const text = sentences.slice(Math.max(first, 0)).join(' ');
  return text.length > LENGTH ? `${text.slice(0, LENGTH).replace(/\s\S*$/, '')}…` : text;
}

import type { EntityManager } from 'typeorm';
import { InputError } from '../../../platform/validation';
import type { ContentEntryRecord } from '../entry.entity';
import { quotes } from './quotes';

/** The chat logs, as far as an entry that answers one needs them. */
export interface ChatQuestions {
  /** Takes a question off the list of unanswered ones, and returns its id. */
  markHandled(transaction: EntityManager, chatLogId: string): Promise<string>;
  /** The questions that these records point to, by the log's id. */
  questionsOf(
    db: EntityManager,
    records: { chatLogId: string | null }[],
  ): Promise<Map<string | null, string>>;
}

/** In drafts too: a draft outlives the log, and after that nothing could be compared. */
export function refuseQuotes(
  { text, translations, facts, slug }: ContentEntryRecord,
  question: string,
): void {
  const translated = Object.entries(translations).flatMap(([language, translation]) =>
    Object.entries(translation.text).map(([word, value]): [string, unknown] => [
      `${language}.${word}`,
      value,
    ]),
  );
  const fields = [...Object.entries({ ...text, ...facts }), ...translated]
    .filter(([, value]) => quotes(JSON.stringify(value).replaceAll(/\\[nrt]/g, ' '), question))
    .map(([field]) => field);
  // A slug that was made from the question is mended with it.
  if (fields.length === 0 && quotes(slug, question)) fields.push('slug');
  if (fields.length === 0) return;
  throw new InputError(...fields.map((field) => ({ code: 'QUOTES_CHAT' as const, field })));
}

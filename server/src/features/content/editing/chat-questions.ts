import type { EntityManager } from 'typeorm';
import { InputError } from '../../../platform/validation';
import type { WordsOf } from '../../../shared/validation/content';
import { ContentEntryRecord } from '../entry.entity';
import { quotes } from './quotes';

/** The chat logs, as far as an entry that answers one needs them. */
export interface ChatQuestions {
  /** Takes a question off the list of unanswered ones, and returns its id. */
  markHandled(transaction: EntityManager, chatLogId: string): Promise<string>;
  /** The same for every question that is put like that one, or like one of these wordings. */
  markTwinsHandled(
    transaction: EntityManager,
    chatLogId: string | null,
    wordings: string[],
  ): Promise<void>;
  /** Puts a question back on the list, if it ever was there. */
  reopen(transaction: EntityManager, chatLogId: string): Promise<void>;
  /** The questions that these records point to, by the log's id. */
  questionsOf(
    db: EntityManager,
    records: { chatLogId: string | null }[],
  ): Promise<Map<string | null, string>>;
}

/** After any write of an entry. `before` is left out for one that is new, or undeleted. */
export async function settleQuestions(
  transaction: EntityManager,
  chats: ChatQuestions,
  entry: ContentEntryRecord,
  before?: ContentEntryRecord,
): Promise<void> {
  const { kind, chatLogId, published, text, translations } = entry;
  if (chatLogId && !before) await chats.markHandled(transaction, chatLogId);
  // A later edit clears nothing: by then a twin on the list is a complaint about this very answer.
  if (kind !== 'ANSWER' || !published || before?.published) return;
  const texts = [text, ...Object.values(translations).map((translation) => translation.text)];
  const wordings = (texts as WordsOf<'ANSWER'>[]).flatMap((one) => [
    one.question,
    ...one.phrasings,
  ]);
  await chats.markTwinsHandled(transaction, chatLogId, wordings);
}

/** After an entry's deletion: its question waits again, unless another entry was made for it. */
export async function reopenQuestion(
  transaction: EntityManager,
  chats: ChatQuestions,
  { chatLogId }: ContentEntryRecord,
): Promise<void> {
  if (!chatLogId || (await transaction.existsBy(ContentEntryRecord, { chatLogId }))) return;
  await chats.reopen(transaction, chatLogId);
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

import type { EntityManager } from 'typeorm';
import { requireSession, type Context } from '../../../platform/access/context';
import type { Clock } from '../../../platform/clock';
import { lockById } from '../../../platform/db/records';
import { recordReview } from '../../../platform/db/reviews';
import { validateTranslated } from '../../../platform/db/translations';
import { InputError, validate } from '../../../platform/validation';
import { LANGUAGES } from '../../../shared/languages';
import { textIn, type Multilingual } from '../../../shared/translations';
import {
  CONTENT,
  MAX_ENTRIES,
  untranslatedFields,
  type ContentKind,
} from '../../../shared/validation/content';
import { reviewSchema } from '../../../shared/validation/translations';
import { ContentEntryRecord, type Wording } from '../entry.entity';
import { followEdit, type Mailings } from '../mailings';
import { IN_ORDER } from '../reading';
import { redated } from '../research/treatment';
import {
  announceContent,
  changeContent,
  checkRoom,
  deleteEntry,
  editEntry,
  lastPosition,
  newEntry,
  saveEntries,
  type Action,
  type Deed,
} from '../saving';
import { isSlugFree, renamed, slugFromName, unusedSlug } from '../slugs';
import { settleCorrection } from '../starter/corrections';
import { lockForEditor, requireEditor } from './access';
import {
  refuseQuotes,
  reopenQuestion,
  settleQuestions,
  type ChatQuestions,
} from './chat-questions';
import { checkNamedAnswers } from './named-answers';

type Columns = Wording & { published: boolean; slug: string | null };

function requireEveryLanguage(written: Multilingual): void {
  const lacking = LANGUAGES.filter((language) => !textIn(written, language));
  if (lacking.length === 0) return;
  throw new InputError(
    ...lacking.map((language) => ({
      code: 'TRANSLATION_NEEDED' as const,
      field: `${language}.body`,
    })),
  );
}

function columnsOf(kind: ContentKind, input: object, before?: ContentEntryRecord): Columns {
  const values = validateTranslated(
    { words: CONTENT[kind].words, facts: untranslatedFields(kind) },
    {
      ...before?.facts,
      published: before?.published,
      ...input,
      ...(CONTENT[kind].list === 'fixed' && { published: true }),
    },
    before,
  );
  if (CONTENT[kind].needsEveryLanguage) requireEveryLanguage(values.written);
  const { published, slug, ...facts } = values.facts as Pick<Columns, 'published' | 'slug'>;
  return { ...values.written, facts, published, slug };
}

function refuseFixed(kind: ContentKind): void {
  if (CONTENT[kind].list === 'fixed') throw new InputError({ code: 'FIXED_ENTRY' });
}

async function checkSlug(db: EntityManager, kind: ContentKind, slug: string): Promise<void> {
  refuseFixed(kind);
  if (await isSlugFree(db, kind, slug)) return;
  throw new InputError({ code: 'SLUG_TAKEN', field: 'slug' });
}

export class ContentEntryService {
  constructor(
    private readonly clock: Clock,
    private readonly chats: ChatQuestions,
    private readonly mailings: Mailings,
  ) {}

  /** One that a chat prompted always starts as a draft, and takes nothing from the chat. */
  async create(
    ctx: Context,
    kind: ContentKind,
    input: object,
    chatLogId?: string | null,
  ): Promise<ContentEntryRecord> {
    requireEditor(ctx, kind);
    refuseFixed(kind);
    const columns = columnsOf(kind, chatLogId ? { ...input, published: false } : input);
    return changeContent(ctx.db, async (transaction) => {
      await checkRoom(transaction, kind);
      if (columns.slug) await checkSlug(transaction, kind, columns.slug);
      const slug = columns.slug ?? (await unusedSlug(transaction, kind, slugFromName(columns)));
      const position = (await lastPosition(transaction, kind)) + 1;
      const entry = newEntry({ ...columns, kind, slug, position }, this.clock.now());
      if (chatLogId) entry.chatLogId = await this.chats.markHandled(transaction, chatLogId);
      await this.checkQuotes(transaction, entry);
      await checkNamedAnswers(transaction, entry);
      await saveEntries(transaction, this.deed(ctx, 'CREATE'), [entry]);
      await settleQuestions(transaction, this.chats, entry);
      return entry;
    });
  }

  update(
    ctx: Context,
    id: string,
    input: object,
    expectedVersion?: number | null,
  ): Promise<ContentEntryRecord> {
    return changeContent(ctx.db, async (transaction) => {
      const before = await lockForEditor(ctx, transaction, id);
      const columns = columnsOf(before.kind, input, before);
      const slug = columns.slug ?? before.slug;
      if (slug !== before.slug) await checkSlug(transaction, before.kind, slug);
      const changes = {
        ...columns,
        ...renamed(before, slug),
        facts: redated(before, columns, input, this.clock.now()),
      };
      await this.checkQuotes(transaction, { ...before, ...changes });
      await checkNamedAnswers(transaction, { ...before, ...changes }, before);
      const deed = this.deed(ctx, 'EDIT');
      const entry = await editEntry(transaction, deed, before, changes, expectedVersion);
      await settleQuestions(transaction, this.chats, entry, before);
      await followEdit(transaction, this.mailings, entry, before);
      return entry;
    });
  }

  delete(ctx: Context, id: string): Promise<string> {
    return changeContent(ctx.db, async (transaction) => {
      const entry = await lockForEditor(ctx, transaction, id);
      refuseFixed(entry.kind);
      await deleteEntry(transaction, this.deed(ctx, 'DELETE'), entry);
      await reopenQuestion(transaction, this.chats, entry);
      await this.mailings.stop(transaction, entry.id);
      return entry.id;
    });
  }

  /** Changes places with its neighbour, if it has one. That is no edit, so open forms still save. */
  move(ctx: Context, id: string, direction: 'UP' | 'DOWN'): Promise<void> {
    return changeContent(ctx.db, async (transaction) => {
      const entry = await lockForEditor(ctx, transaction, id);
      const { kind } = entry;
      if (CONTENT[kind].list !== 'ordered') throw new InputError({ code: 'FIXED_ENTRY' });
      const entries = await transaction.find(ContentEntryRecord, {
        where: { kind },
        order: IN_ORDER,
      });
      const at = entries.findIndex((other) => other.id === entry.id);
      const neighbour = entries[direction === 'UP' ? at - 1 : at + 1];
      if (!neighbour) return;
      await transaction.update(ContentEntryRecord, entry.id, { position: neighbour.position });
      await transaction.update(ContentEntryRecord, neighbour.id, { position: entry.position });
      await announceContent(transaction);
    });
  }

  /** Only of the versions that the admin had before her: nobody has read a later one. */
  async review(
    ctx: Context,
    seen: { id: string; version: number }[],
    input: object | null | undefined,
  ): Promise<void> {
    const review = input ? validate(reviewSchema, input) : null;
    if (seen.length > MAX_ENTRIES) throw new InputError({ code: 'LIST_FULL', limit: MAX_ENTRIES });
    await changeContent(ctx.db, async (transaction) => {
      for (const { id, version } of seen) {
        const entry = await lockById(transaction, ContentEntryRecord, id);
        if (entry.version !== version) throw new InputError({ code: 'EDITED_ELSEWHERE' });
        const reviewed = { ...entry, reviews: recordReview(entry, review) };
        await saveEntries(transaction, this.deed(ctx, 'REVIEW'), [reviewed]);
      }
    });
  }

  /** Takes a release's correction in place of her own text, which stays in the history; or not. */
  decideCorrection(
    ctx: Context,
    { id, version }: { id: string; version: number },
    accept: boolean,
  ): Promise<void> {
    return changeContent(ctx.db, async (transaction) => {
      const entry = await lockForEditor(ctx, transaction, id);
      const offer = await settleCorrection(transaction, entry.id);
      const changes = accept ? offer : {};
      await editEntry(transaction, this.deed(ctx, 'ACCEPT'), entry, changes, version);
      await announceContent(transaction);
    });
  }

  private deed(ctx: Context, action: Action): Deed {
    return { action, authorId: requireSession(ctx).accountId, at: this.clock.now() };
  }

  private async checkQuotes(db: EntityManager, entry: ContentEntryRecord): Promise<void> {
    const question = (await this.chats.questionsOf(db, [entry])).get(entry.chatLogId);
    if (question) refuseQuotes(entry, question);
  }
}

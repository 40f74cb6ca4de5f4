import { MoreThanOrEqual, type EntityManager } from 'typeorm';
import { requireSession, type Context } from '../../../platform/access/context';
import type { Clock } from '../../../platform/clock';
import type { Revision, Signed } from '../../../platform/db/history';
import { mapPage, type Page, type PageRequest } from '../../../platform/db/paging';
import { findById, isId, nextVersion } from '../../../platform/db/records';
import type { Retractions } from '../../../platform/privacy/retractions';
import { InputError } from '../../../platform/validation';
import { LANGUAGES } from '../../../shared/languages';
import { statusIn } from '../../../shared/translations';
import { CONTENT, type ContentKind } from '../../../shared/validation/content';
import { forgetFiles, type UploadService } from '../../files';
import { changesBetween } from '../changes';
import { settleQuestions, type ChatQuestions } from '../editing/chat-questions';
import { renameInOthers } from '../editing/named-answers';
import { ContentEntryRecord, wordingOf, type Wording } from '../entry.entity';
import { forgetEarlierVersions } from '../legal/legal.service';
import { followEdit, type Mailings } from '../mailings';
import { nameOf } from '../reading';
import {
  announceContent,
  changeContent,
  checkRoom,
  deleteEntry,
  editEntry,
  entryHistory,
  saveEntries,
  type Action,
  type Deed,
  type Snapshot,
} from '../saving';
import { isSlugFree, renamed, slugsAfresh, unusedSlug } from '../slugs';
import { readShippedEntries, type Shipped } from '../starter/files';
import type { ContentEntryRevision } from './history.types';

type EntryRevision = Revision<Action, Snapshot>;

function present(
  { language }: Context,
  revision: Signed<EntryRevision>,
  previous: Snapshot | undefined,
): ContentEntryRevision {
  const { recordId: entryId, data } = revision;
  const changes = changesBetween(data.kind, previous, data);
  return { ...revision, entryId, name: nameOf(data, language), published: data.published, changes };
}

/** Going back to older words must not show visitors a post that has since been closed to them. */
function noMorePublic(earlier: Snapshot, { facts }: Pick<Snapshot, 'facts'>): Wording {
  const wording = wordingOf(earlier);
  const isClosed = 'membersOnly' in facts && facts.membersOnly === true;
  return isClosed ? { ...wording, facts: { ...wording.facts, membersOnly: true } } : wording;
}

export class HistoryService {
  constructor(
    private readonly clock: Clock,
    private readonly chats: ChatQuestions,
    private readonly retractions: Retractions,
    private readonly uploads: UploadService,
    private readonly mailings: Mailings,
  ) {}

  async revisions(
    ctx: Context,
    id: string,
    request: PageRequest,
  ): Promise<Page<ContentEntryRevision>> {
    const page = await entryHistory.withPrevious(ctx.db, id, request);
    return mapPage(page, (revision) => present(ctx, revision, revision.previous));
  }

  /** The deletions that nobody has undone. */
  async deleted(
    ctx: Context,
    kind: ContentKind,
    request: PageRequest,
  ): Promise<Page<ContentEntryRevision>> {
    const query = entryHistory
      .endedBy(ctx.db, 'DELETE')
      .andWhere(`revision.data ->> 'kind' = :kind`, { kind });
    const page = await entryHistory.page(ctx.db, query, request);
    return mapPage(page, (revision) => present(ctx, revision, revision.data));
  }

  /** The reviews stay as they last were: each holds only for the words that were read. */
  restore(ctx: Context, revisionId: string): Promise<ContentEntryRecord> {
    const { accountId: authorId } = requireSession(ctx);
    return changeContent(ctx.db, async (transaction) => {
      const revision = await entryHistory.toRestore(transaction, revisionId);
      const deed: Deed = { action: 'RESTORE', authorId, at: this.clock.now() };
      const entry = await findById(transaction, ContentEntryRecord, revision.recordId);
      if (!entry) return this.undelete(transaction, deed, revision);

      const { kind, slug, published } = revision.data;
      const slugs = (await isSlugFree(transaction, kind, slug)) ? renamed(entry, slug) : {};
      const changes = { ...noMorePublic(revision.data, entry), ...slugs, published };
      const restored = await editEntry(transaction, deed, entry, changes);
      await settleQuestions(transaction, this.chats, restored, entry);
      await followEdit(transaction, this.mailings, restored, entry);
      return restored;
    });
  }

  /** For what must not be kept, such as the name of someone who has left the team. */
  async purge(ctx: Context, id: string): Promise<string> {
    const pictures = await changeContent(ctx.db, async (transaction) => {
      const last = isId(id) ? await entryHistory.latest(transaction, id) : null;
      if (last?.action !== 'DELETE') throw new InputError({ code: 'NOT_FOUND' });
      await entryHistory.forget(transaction, id);
      await this.retractions.record(transaction, 'CONTENT_ENTRY', [id]);
      await announceContent(transaction);
      return forgetFiles(transaction, id);
    });
    for (const picture of pictures) await this.uploads.discard(ctx.db, picture);
    return id;
  }

  /** The same for an entry that stays, such as one that cannot be deleted. */
  purgeHistory(ctx: Context, id: string): Promise<void> {
    return changeContent(ctx.db, async (transaction) => {
      if (!(await this.startAfresh(transaction, id, requireSession(ctx).accountId)))
        throw new InputError({ code: 'NOT_FOUND' });
      await this.retractions.record(transaction, 'CONTENT_HISTORY', [id]);
    });
  }

  /**
   * After a restore. The backup's own words may be those that had to go, so they wait as a draft.
   * A text that cannot be one goes back to the starter's words, and they wait in its history.
   */
  async purgeHistoryAgain(transaction: EntityManager, id: string): Promise<void> {
    if (!(await this.startAfresh(transaction, id, null))) return;
    const entry = await transaction.findOneByOrFail(ContentEntryRecord, { id });
    const isIt = ({ kind, slug }: Shipped): boolean => kind === entry.kind && slug === entry.slug;
    const changes =
      CONTENT[entry.kind].list === 'fixed'
        ? { ...(await readShippedEntries()).find(isIt)?.wording }
        : { published: false };
    const deed: Deed = { action: 'WITHHOLD', authorId: null, at: this.clock.now() };
    const withheld = await editEntry(transaction, deed, entry, changes);
    await this.mailings.follow(transaction, id);
    if (entry.kind === 'LEGAL_PAGE') await forgetEarlierVersions(transaction, withheld);
  }

  /** Leaves one revision, of the entry as it is. False if there is no such entry. */
  private async startAfresh(
    transaction: EntityManager,
    id: string,
    authorId: string | null,
  ): Promise<boolean> {
    const entry = await findById(transaction, ContentEntryRecord, id);
    if (!entry) return false;
    // An outdated translation is an earlier version, too.
    for (const language of LANGUAGES) {
      if (statusIn(entry, language) === 'OUTDATED') delete entry.translations[language];
    }
    const revisions = (await entryHistory.of(transaction, id).getMany()) as EntryRevision[];
    const slugs = await slugsAfresh(
      transaction,
      entry,
      revisions.map(({ data }) => data),
    );
    await entryHistory.forget(transaction, id);
    const deed: Deed = { action: 'EDIT', authorId, at: this.clock.now() };
    await saveEntries(transaction, deed, [
      { ...entry, ...slugs, ...nextVersion(entry, null, deed.at) },
    ]);
    if (entry.kind === 'ANSWER') {
      await renameInOthers(transaction, deed, [entry.slug, ...entry.formerSlugs], slugs.slug);
    }
    await this.mailings.follow(transaction, id);
    if (entry.kind === 'LEGAL_PAGE') await forgetEarlierVersions(transaction, entry);
    return true;
  }

  /** After a restore, from a backup in which it may not even be deleted. */
  async purgeAgain(transaction: EntityManager, id: string): Promise<void> {
    const entry = await findById(transaction, ContentEntryRecord, id);
    const deed: Deed = { action: 'DELETE', authorId: null, at: this.clock.now() };
    if (entry) await deleteEntry(transaction, deed, entry);
    await entryHistory.forget(transaction, id);
    await forgetFiles(transaction, id);
  }

  /** Back in the place that it had in its list. */
  private async undelete(
    transaction: EntityManager,
    deed: Deed,
    { recordId: id, data }: EntryRevision,
  ): Promise<ContentEntryRecord> {
    const { data: last } = (await entryHistory.latest(transaction, id))!;
    const { kind, position } = last;
    await checkRoom(transaction, kind);
    const later = { kind, position: MoreThanOrEqual(position) };
    await transaction.increment(ContentEntryRecord, later, 'position', 1);

    const isFree = await isSlugFree(transaction, kind, data.slug);
    const hasLog = (await this.chats.questionsOf(transaction, [last])).size > 0;
    const entry: ContentEntryRecord = {
      ...last,
      ...noMorePublic(data, last),
      ...renamed(last, isFree ? data.slug : await unusedSlug(transaction, kind, data.slug)),
      id,
      published: data.published,
      chatLogId: hasLog ? last.chatLogId : null,
      releasedAt: last.releasedAt ? new Date(last.releasedAt) : null,
      version: last.version + 1,
      createdAt: deed.at,
      updatedAt: deed.at,
    };
    await saveEntries(transaction, deed, [entry]);
    await settleQuestions(transaction, this.chats, entry);
    return entry;
  }
}

import { IsNull, Not, type EntityManager } from 'typeorm';
import { requireSession, type Context } from '../../platform/access/context';
import { fieldChanges, wordsIn, type Compared } from '../../platform/db/changes';
import { takeTurn } from '../../platform/db/data-source';
import type { Revision, Signed } from '../../platform/db/history';
import { mapPage, type Page, type PageRequest } from '../../platform/db/paging';
import { findById, isId, lockById } from '../../platform/db/records';
import { announce } from '../../platform/events/event-bus';
import type { Platform } from '../../platform/feature';
import { InputError } from '../../platform/validation';
import { localize } from '../../shared/translations';
import { RESOURCE } from '../../shared/validation/resource';
import { forgetFiles, UploadRecord, type UploadService } from '../files';
import type { ResourceRevision } from './history.types';
import { ResourceRecord } from './resource.entity';
import { resourceHistory, saveResource, type Action, type Snapshot } from './saving';

const FIELDS = {
  ...RESOURCE.words.fields,
  ...RESOURCE.facts.fields,
  fileName: null,
  originalLanguage: null,
};

const compared = (resource: Snapshot): Compared => ({
  facts: { ...resource },
  wordsIn: (language) => wordsIn(resource, language),
});

function present(
  { language }: Context,
  revision: Signed<Revision<Action, Snapshot>>,
  previous?: Snapshot,
): ResourceRevision {
  const { recordId: resourceId, data } = revision;
  const changes = fieldChanges(FIELDS, previous && compared(previous), compared(data));
  return {
    ...revision,
    ...localize(data, language),
    resourceId,
    published: data.published,
    changes,
  };
}

export class HistoryService {
  constructor(
    private readonly platform: Platform,
    private readonly uploads: UploadService,
  ) {}

  async revisions(ctx: Context, id: string, request: PageRequest): Promise<Page<ResourceRevision>> {
    const page = await resourceHistory.withPrevious(ctx.db, id, request);
    return mapPage(page, (revision) => present(ctx, revision, revision.previous));
  }

  async deleted(ctx: Context, request: PageRequest): Promise<Page<ResourceRevision>> {
    const page = await resourceHistory.page(
      ctx.db,
      resourceHistory.endedBy(ctx.db, 'DELETE'),
      request,
    );
    return mapPage(page, (revision) => present(ctx, revision, revision.data));
  }

  /** With the file that it had then, unless that has left the bin: then it keeps its last. */
  restore(ctx: Context, revisionId: string): Promise<void> {
    const deed = {
      action: 'RESTORE',
      authorId: requireSession(ctx).accountId,
      at: this.platform.clock.now(),
    } as const;
    return ctx.db.transaction(async (transaction) => {
      await takeTurn(transaction, 'resources');
      const revision = await resourceHistory.toRestore(transaction, revisionId);
      const { fileName: _, ...old } = revision.data;
      const exists = await findById(transaction, ResourceRecord, old.id);
      const before = exists ? await lockById(transaction, ResourceRecord, old.id) : undefined;
      const { data: last } = (await resourceHistory.latest(transaction, old.id))!;
      const resource = {
        ...old,
        uploadId:
          old.uploadId &&
          ((await this.ifKept(transaction, old)) ?? (await this.ifKept(transaction, last))),
        createdAt: new Date(old.createdAt),
        releasedAt: last.releasedAt ? new Date(last.releasedAt) : null,
        updatedAt: deed.at,
        version: last.version + 1,
      };
      await saveResource(transaction, deed, resource, before);
    });
  }

  async purge(ctx: Context, id: string): Promise<string> {
    const files = await ctx.db.transaction(async (transaction) => {
      await takeTurn(transaction, 'resources');
      const last = isId(id) ? await resourceHistory.latest(transaction, id) : null;
      if (last?.action !== 'DELETE') throw new InputError({ code: 'NOT_FOUND' });
      await this.platform.retractions.record(transaction, 'RESOURCE', [id]);
      return this.forget(transaction, id);
    });
    for (const file of files) await this.uploads.discard(ctx.db, file);
    return id;
  }

  /** Also after a restore, from a backup in which it may not even be deleted. Returns its files. */
  async forget(transaction: EntityManager, id: string): Promise<string[]> {
    await transaction.delete(ResourceRecord, id);
    await resourceHistory.forget(transaction, id);
    await announce(transaction, 'RESOURCE_DRAFT', null);
    return forgetFiles(transaction, id);
  }

  private async ifKept(
    db: EntityManager,
    { id, uploadId }: Pick<Snapshot, 'id' | 'uploadId'>,
  ): Promise<string | null> {
    if (!uploadId || (await db.existsBy(ResourceRecord, { uploadId, id: Not(id) }))) return null;
    return (await db.existsBy(UploadRecord, { id: uploadId, size: Not(IsNull()) }))
      ? uploadId
      : null;
  }
}

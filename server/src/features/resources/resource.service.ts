import { randomUUID } from 'node:crypto';
import { Brackets, type EntityManager, type SelectQueryBuilder } from 'typeorm';
import { requireSession, type Context } from '../../platform/access/context';
import type { Clock } from '../../platform/clock';
import { mapPage, paginate, type Page } from '../../platform/db/paging';
import { firstVersion, lockById, nextVersion } from '../../platform/db/records';
import { cleanSearch, whereWordsMatch } from '../../platform/db/search';
import type { TextIndex } from '../../platform/search/text-index';
import { localize } from '../../shared/translations';
import {
  translationStates,
  validateTranslated,
  wordsInAllLanguages,
} from '../../platform/db/translations';
import { RESOURCE } from '../../shared/validation/resource';
import { fileUrlOf, UploadRecord, type UploadService } from '../files';
import { ResourceRecord } from './resource.entity';
import type { Resource, ResourceInput, ResourcesArgs } from './resource.types';
import { deleteResource, saveResource, type Action, type Deed } from './saving';

type JoinedResource = ResourceRecord & { upload: UploadRecord | null };

function selectResources(db: EntityManager): SelectQueryBuilder<JoinedResource> {
  return db
    .createQueryBuilder<JoinedResource>(ResourceRecord, 'resource')
    .leftJoinAndMapOne('resource.upload', UploadRecord, 'upload', 'upload.id = resource.upload_id');
}

function present(ctx: Context, { upload, ...resource }: JoinedResource): Resource {
  const localized = localize(resource, ctx.language);
  return {
    ...resource,
    ...resource.text,
    tags: resource.text.tags ?? [],
    translations: translationStates(resource),
    localized: { ...localized, tags: localized.tags ?? [] },
    fileUrl: upload && fileUrlOf(upload),
    fileName: upload?.name ?? null,
    fileType: upload?.mediaType ?? null,
    fileSize: upload?.size ?? null,
  };
}

function columnsOf(input: ResourceInput, before?: ResourceRecord) {
  const { written, facts } = validateTranslated(RESOURCE, { ...before, ...input }, before);
  return { ...written, ...facts };
}

export class ResourceService {
  constructor(
    private readonly uploads: UploadService,
    private readonly index: TextIndex<ResourceRecord>,
    private readonly clock: Clock,
  ) {}

  async list(
    ctx: Context,
    args: ResourcesArgs,
    scope: 'published' | 'all',
  ): Promise<Page<Resource>> {
    const { search, category } = args.filter ?? {};
    const query = selectResources(ctx.db);
    if (scope === 'published') query.where('resource.published');
    if (category) query.andWhere('resource.category = :category', { category });
    const text = cleanSearch(search);
    if (text) {
      // The index knows stems and typos; the table also finds a word that is half typed, and drafts.
      const ids = (await this.index.find(ctx.db, text, ctx.language)).map(({ id }) => id);
      query.andWhere(
        new Brackets((either) => {
          whereWordsMatch(either as typeof query, wordsInAllLanguages('resource'), text);
          either.orWhere('resource.id = ANY(:ids)', { ids });
        }),
      );
    }
    return mapPage(await paginate(query, args), (resource) => present(ctx, resource));
  }

  create(ctx: Context, input: ResourceInput): Promise<Resource> {
    const deed = this.deed(ctx, 'CREATE');
    const uploadId = input.uploadId ?? null;
    const values = { ...columnsOf(input), ...firstVersion(deed.at), id: randomUUID(), uploadId };
    return ctx.db.transaction(async (transaction) => {
      if (uploadId !== null) await this.uploads.claim(transaction, uploadId);
      await saveResource(transaction, deed, { ...values, releasedAt: null });
      return this.read(ctx, transaction, values.id);
    });
  }

  update(
    ctx: Context,
    id: string,
    input: ResourceInput,
    expectedVersion?: number | null,
  ): Promise<Resource> {
    const deed = this.deed(ctx, 'EDIT');
    return ctx.db.transaction(async (transaction) => {
      const before = await lockById(transaction, ResourceRecord, id);
      const { uploadId = before.uploadId } = input;
      const changes = {
        ...columnsOf(input, before),
        ...nextVersion(before, expectedVersion, deed.at),
        uploadId,
      };
      if (uploadId !== before.uploadId && uploadId !== null)
        await this.uploads.claim(transaction, uploadId);
      await saveResource(transaction, deed, { ...before, ...changes }, before);
      return this.read(ctx, transaction, id);
    });
  }

  delete(ctx: Context, id: string): Promise<string> {
    return ctx.db.transaction(async (transaction) => {
      const resource = await lockById(transaction, ResourceRecord, id);
      await deleteResource(transaction, this.deed(ctx, 'DELETE'), resource);
      return resource.id;
    });
  }

  private deed(ctx: Context, action: Action): Deed {
    return { action, authorId: requireSession(ctx).accountId, at: this.clock.now() };
  }

  private async read(ctx: Context, db: EntityManager, id: string): Promise<Resource> {
    return present(
      ctx,
      await selectResources(db).where('resource.id = :id', { id }).getOneOrFail(),
    );
  }
}

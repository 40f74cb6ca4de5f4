import { Brackets, type EntityManager, type SelectQueryBuilder } from 'typeorm';
import type { Context } from '../../platform/access/context';
import type { Clock } from '../../platform/clock';
import { mapPage, paginate, type Page } from '../../platform/db/paging';
import { firstVersion, lockById, nextVersion } from '../../platform/db/records';
import { cleanSearch, whereWordsMatch } from '../../platform/db/search';
import { announcePublishable } from '../../platform/events/event-bus';
import type { TextIndex } from '../../platform/search/text-index';
import { localize } from '../../shared/translations';
import {
  translationStates,
  validateTranslated,
  wordsInAllLanguages,
} from '../../platform/db/translations';
import { RESOURCE } from '../../shared/validation/resource';
import { ResourceRecord } from './resource.entity';
import type { Resource, ResourceInput, ResourcesArgs } from './resource.types';
import { UploadRecord } from './uploads/upload.entity';
import { fileUrlOf, type UploadService } from './uploads/upload.service';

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

  async create(ctx: Context, input: ResourceInput): Promise<Resource> {
    const values = { ...columnsOf(input), ...firstVersion(this.clock.now()) };
    const uploadId = input.uploadId ?? null;
    return ctx.db.transaction(async (transaction) => {
      if (uploadId !== null) await this.uploads.claim(transaction, uploadId);
      const { id } = await transaction.save(ResourceRecord, { ...values, uploadId });
      await announcePublishable(transaction, 'RESOURCE', id, values);
      return this.read(ctx, transaction, id);
    });
  }

  async update(
    ctx: Context,
    id: string,
    input: ResourceInput,
    expectedVersion?: number | null,
  ): Promise<Resource> {
    const { resource, replaced } = await ctx.db.transaction(async (transaction) => {
      const before = await lockById(transaction, ResourceRecord, id);
      const { uploadId = before.uploadId } = input;
      const changes = {
        ...columnsOf(input, before),
        ...nextVersion(before, expectedVersion, this.clock.now()),
        uploadId,
      };
      const isReplaced = uploadId !== before.uploadId;
      if (isReplaced && uploadId !== null) await this.uploads.claim(transaction, uploadId);
      await transaction.update(ResourceRecord, id, changes);
      await announcePublishable(transaction, 'RESOURCE', before.id, before, changes);
      return {
        resource: await this.read(ctx, transaction, id),
        replaced: isReplaced ? before.uploadId : null,
      };
    });
    if (replaced) await this.uploads.discard(ctx.db, replaced);
    return resource;
  }

  async delete(ctx: Context, id: string): Promise<string> {
    const deleted = await ctx.db.transaction(async (transaction) => {
      const resource = await lockById(transaction, ResourceRecord, id);
      await transaction.delete(ResourceRecord, id);
      await announcePublishable(transaction, 'RESOURCE', resource.id, resource);
      return resource;
    });
    if (deleted.uploadId) await this.uploads.discard(ctx.db, deleted.uploadId);
    return deleted.id;
  }

  private async read(ctx: Context, db: EntityManager, id: string): Promise<Resource> {
    return present(
      ctx,
      await selectResources(db).where('resource.id = :id', { id }).getOneOrFail(),
    );
  }
}

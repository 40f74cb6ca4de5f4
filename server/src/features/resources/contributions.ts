import { In, IsNull, MoreThan } from 'typeorm';
import { requireSession } from '../../platform/access/context';
import type { Clock } from '../../platform/clock';
import type {
  ListNovelties,
  ListTasks,
  ShowsFile,
  Translatable,
  Translatables,
} from '../../platform/contributions';
import { nextVersion } from '../../platform/db/records';
import { PAGES } from '../../shared/paths';
import { localize } from '../../shared/translations';
import { RESOURCE } from '../../shared/validation/resource';
import { ResourceRecord } from './resource.entity';
import { saveResource } from './saving';

export const showsFile: ShowsFile = ({ db }, ids) =>
  db.existsBy(ResourceRecord, { id: In(ids), published: true });

export const tasks: ListTasks = async (db) => [
  {
    name: 'resourceDrafts',
    count: await db.countBy(ResourceRecord, { published: false, releasedAt: IsNull() }),
    page: PAGES.adminResources,
  },
];

export const novelties: ListNovelties = async ({ db, language }, since) =>
  (await db.findBy(ResourceRecord, { published: true, releasedAt: MoreThan(since) })).map(
    (resource) => ({
      ...localize(resource, language),
      kind: 'RESOURCE',
      page: PAGES.resources,
      at: resource.releasedAt!,
    }),
  );

const textOf = (record: ResourceRecord): Translatable => ({
  record,
  kind: 'RESOURCE',
  words: RESOURCE.words,
});

export const translatables = (clock: Clock): Translatables => ({
  list: async (db) => (await db.findBy(ResourceRecord, { published: true })).map(textOf),
  async lock(transaction, id) {
    const lock = { mode: 'for_no_key_update' } as const;
    const record = await transaction.findOne(ResourceRecord, {
      where: { id, published: true },
      lock,
    });
    return record && textOf(record);
  },
  save(ctx, transaction, { record }, translations) {
    const deed = {
      action: 'EDIT',
      authorId: requireSession(ctx).accountId,
      at: clock.now(),
    } as const;
    const changed = { ...record, translations, ...nextVersion(record, null, deed.at) };
    return saveResource(transaction, deed, changed as ResourceRecord, record as ResourceRecord);
  },
});

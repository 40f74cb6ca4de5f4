// Every write of a resource by an editor comes through here, so that none can miss its revision.
import type { EntityManager } from 'typeorm';
import { History } from '../../platform/db/history';
import { announcePublishable } from '../../platform/events/event-bus';
import { UploadRecord, useFiles } from '../files';
import { ResourceRecord } from './resource.entity';

/** EARLIER is a resource as it stood before its first recorded change. */
export const ACTIONS = ['CREATE', 'EDIT', 'DELETE', 'RESTORE', 'EARLIER'] as const;
export type Action = (typeof ACTIONS)[number];

/** The whole resource, as the change left it or, for a deletion, found it. JSON has its dates as text. */
export type Snapshot = Omit<ResourceRecord, 'createdAt' | 'releasedAt'> & {
  createdAt: Date | string;
  releasedAt: Date | string | null;
  fileName: string | null;
};

export const resourceHistory = new History<Action, Snapshot>('RESOURCE');

export interface Deed {
  action: Action;
  authorId: string | null;
  at: Date;
}

async function remember(
  transaction: EntityManager,
  deed: Deed,
  resource: ResourceRecord,
): Promise<void> {
  const { id, uploadId } = resource;
  const upload = uploadId ? await transaction.findOneBy(UploadRecord, { id: uploadId }) : null;
  const data = { ...resource, fileName: upload?.name ?? null };
  await resourceHistory.record(transaction, deed, [{ id, at: deed.at, data }]);
}

export async function saveResource(
  transaction: EntityManager,
  deed: Deed,
  changed: ResourceRecord,
  before?: ResourceRecord,
): Promise<void> {
  if (before && !(await resourceHistory.latest(transaction, before.id))) {
    await remember(
      transaction,
      { action: 'EARLIER', authorId: null, at: before.updatedAt },
      before,
    );
  }
  const isReleased = changed.published && !changed.releasedAt && !before?.published;
  const resource = isReleased ? { ...changed, releasedAt: deed.at } : changed;
  await transaction.upsert(ResourceRecord, resource, ['id']);
  await useFiles(transaction, resource.id, resource.uploadId ? [resource.uploadId] : [], deed.at);
  await remember(transaction, deed, resource);
  await announcePublishable(transaction, 'RESOURCE', resource.id, resource, before ?? resource);
}

export async function deleteResource(
  transaction: EntityManager,
  deed: Deed,
  resource: ResourceRecord,
): Promise<void> {
  await transaction.delete(ResourceRecord, resource.id);
  await useFiles(transaction, resource.id, [], deed.at);
  await remember(transaction, deed, resource);
  await announcePublishable(transaction, 'RESOURCE', resource.id, resource);
}

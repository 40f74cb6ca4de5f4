import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { IsNull, Like, Not, type EntityManager } from 'typeorm';
import type { Context } from '../../../platform/access/context';
import { dayOf } from '../../../platform/clock';
import { takeTurn } from '../../../platform/db/data-source';
import { lockById } from '../../../platform/db/records';
import { announce } from '../../../platform/events/event-bus';
import type { Platform } from '../../../platform/feature';
import { InputError } from '../../../platform/validation';
import { cleanText } from '../../../shared/validation/fields';
import {
  DOWNLOAD_FORMATS,
  downloadPath,
  type DownloadFormat,
} from '../../../shared/variant-downloads';
import { currentEdition } from '../downloads/edition';
import { FORMATS } from '../downloads/formats';
import { GeneReferences } from '../gene-references';
import { ReleaseRecord } from './release.entity';
import { GeneVariantRelease } from './release.types';

const checksumOf = (text: string): string => createHash('sha256').update(text).digest('hex');
const STANDING = { files: Not(IsNull()) };
const NEWEST_FIRST = { createdAt: 'DESC', name: 'DESC' } as const;

export class ReleaseService {
  constructor(
    private readonly references: GeneReferences,
    private readonly platform: Platform,
  ) {}

  async list({ db, origin }: Context): Promise<GeneVariantRelease[]> {
    const standing = new Set((await db.findBy(ReleaseRecord, STANDING)).map(({ id }) => id));
    return (await db.find(ReleaseRecord, { order: NEWEST_FIRST })).map((release) => ({
      ...release,
      isWithdrawn: !standing.has(release.id),
      files: DOWNLOAD_FORMATS.map((format) => ({
        format,
        url: origin + downloadPath(format, release.name),
        sha256: release.checksums[format],
      })),
    }));
  }

  async file(db: EntityManager, name: string, format: DownloadFormat): Promise<Buffer | null> {
    const release = await db.findOne(ReleaseRecord, {
      select: { id: true, files: true },
      where: { name: cleanText(name) },
    });
    return release?.files ? promisify(gunzip)(Buffer.from(release.files[format], 'base64')) : null;
  }

  /** If the library and its licence are as in the last release, that one stands and none is made. */
  create(ctx: Context): Promise<string> {
    const createdAt = this.platform.clock.now();
    return ctx.db.transaction(async (transaction) => {
      await takeTurn(transaction, 'releases');
      const edition = await currentEdition(transaction, this.references, createdAt);
      const { licence, variants } = edition;
      if (!licence) throw new InputError({ code: 'LICENCE_NEEDED' });

      const last = await transaction.findOne(ReleaseRecord, {
        where: STANDING,
        order: NEWEST_FIRST,
      });
      const asOfLast = last && FORMATS.json.write({ ...edition, date: dayOf(last.createdAt) });
      if (asOfLast && checksumOf(asOfLast) === last.checksums.json) return last.name;

      const date = dayOf(createdAt);
      const earlier = await transaction.countBy(ReleaseRecord, { name: Like(`${date}%`) });
      const name = earlier > 0 ? `${date}.${earlier + 1}` : date;
      const [checksums, files] = [{}, {}] as [
        ReleaseRecord['checksums'],
        ReleaseRecord['checksums'],
      ];
      for (const format of DOWNLOAD_FORMATS) {
        const text = FORMATS[format].write({ ...edition, date });
        checksums[format] = checksumOf(text);
        files[format] = (await promisify(gzip)(text)).toString('base64');
      }
      await transaction.insert(ReleaseRecord, {
        createdAt,
        name,
        licence,
        checksums,
        files,
        variantCount: variants.length,
      });
      await announce(transaction, 'RESEARCH', null);
      return name;
    });
  }

  /** For each of these variants, the releases whose files still show it. */
  async holding(db: EntityManager, variantIds: string[]): Promise<ReleaseRecord[][]> {
    if (variantIds.length === 0) return [];
    const found = variantIds.map((): ReleaseRecord[] => []);
    for (const release of await db.find(ReleaseRecord, { where: STANDING, order: NEWEST_FIRST })) {
      const file = await this.file(db, release.name, 'json');
      for (const [at, id] of variantIds.entries()) if (file?.includes(id)) found[at]!.push(release);
    }
    return found;
  }

  /** For a release that holds what must not be public. Its name and checksums stay on the list. */
  async withdraw(transaction: EntityManager, id: string): Promise<void> {
    await lockById(transaction, ReleaseRecord, id);
    await this.deleteFiles(transaction, id);
    await this.platform.retractions.record(transaction, 'RELEASE', [id]);
  }

  async deleteFiles(transaction: EntityManager, id: string): Promise<void> {
    await transaction.update(ReleaseRecord, id, { files: null });
    await announce(transaction, 'RESEARCH', null);
  }
}

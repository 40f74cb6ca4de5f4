import { In } from 'typeorm';
import type { Context } from '../../../platform/access/context';
import type { Clock } from '../../../platform/clock';
import { isId, nextVersion } from '../../../platform/db/records';
import { InputError } from '../../../platform/validation';
import { MOST_AT_ONCE } from '../../../shared/validation/gene-variant';
import { GeneVariantRecord } from '../gene-variant.entity';
import { authorOf } from '../history/revisions';
import { saveAll } from '../save-all';

export class PublishingService {
  constructor(private readonly clock: Clock) {}

  /** All or none. With `versions`, none if one has changed since its class was shown to her. */
  async set(
    ctx: Context,
    ids: string[],
    published: boolean,
    versions?: number[] | null,
  ): Promise<void> {
    if (ids.length > MOST_AT_ONCE) {
      throw new InputError({ code: 'TOO_MANY_AT_ONCE', field: 'ids', limit: MOST_AT_ONCE });
    }
    await ctx.db.transaction(async (transaction) => {
      const variants = await transaction.find(GeneVariantRecord, {
        where: { id: In(ids.filter(isId)) },
        order: { id: 'ASC' },
        lock: { mode: 'for_no_key_update' },
      });
      const given = ids.map((id) => id.toLowerCase());
      if (variants.length < new Set(given).size) throw new InputError({ code: 'NOT_FOUND' });
      const writes = variants
        .filter((variant) => variant.published !== published)
        .map((before) => {
          const expected = versions && (versions[given.indexOf(before.id)] ?? 0);
          const version = nextVersion(before, expected, this.clock.now());
          return { before, after: { ...before, published, ...version } };
        });
      await saveAll(transaction, authorOf(ctx, 'FORM'), writes);
    });
  }
}

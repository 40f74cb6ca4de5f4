import { In, type EntityManager } from 'typeorm';
import type { Context } from '../../../platform/access/context';
import type { Clock } from '../../../platform/clock';
import { mapPage, paginate, type Page, type PageRequest } from '../../../platform/db/paging';
import { lockById, nextVersion } from '../../../platform/db/records';
import type { StarterSet } from '../../../platform/db/starter-sets';
import { announce } from '../../../platform/events/event-bus';
import type { GeneReferences } from '../gene-references';
import { GeneVariantRecord } from '../gene-variant.entity';
import { authorOf, changesBetween } from '../history/revisions';
import { readAll, saveAll } from '../save-all';
import type { GeneVariantCorrection } from './correction.types';
import { OfferRecord, SUBJECTS } from './offer.entity';
import { proposalFor } from './proposals';

export class CorrectionService {
  /** Looks once, at the records that the site already holds. */
  readonly survey: StarterSet = {
    name: 'variant-corrections-1',
    load: (transaction, now) => this.makeOffers(transaction, now),
  };

  constructor(
    private readonly references: GeneReferences,
    private readonly clock: Clock,
  ) {}

  async list({ db }: Context, request: PageRequest): Promise<Page<GeneVariantCorrection>> {
    const page = await paginate(db.createQueryBuilder(OfferRecord, 'offer'), request);
    const ids = page.nodes.map(({ variantId }) => variantId);
    const variants = await db.findBy(GeneVariantRecord, { id: In(ids) });
    const reference = await this.references.current(db);
    return mapPage(page, ({ id, subject, variantId }) => {
      const variant = variants.find((it) => it.id === variantId)!;
      const proposed = { ...variant, ...proposalFor(subject, variant, reference) };
      return { id, subject, variant, changes: changesBetween(variant, proposed) };
    });
  }

  settle(ctx: Context, id: string, accept: boolean): Promise<void> {
    return ctx.db.transaction(async (transaction) => {
      const { subject, variantId } = await lockById(transaction, OfferRecord, id);
      const before = await lockById(transaction, GeneVariantRecord, variantId);
      await transaction.delete(OfferRecord, id);
      await announce(transaction, 'GENE_VARIANT_DRAFT', null);
      if (!accept) return;
      const proposal = proposalFor(subject, before, await this.references.current(transaction));
      const after = { ...before, ...proposal, ...nextVersion(before, null, this.clock.now()) };
      await saveAll(transaction, authorOf(ctx, 'FORM'), [{ before, after }]);
    });
  }

  private async makeOffers(transaction: EntityManager, createdAt: Date): Promise<void> {
    const reference = await this.references.current(transaction);
    // An import never had a default class, and an edit of the class was a choice.
    const defaulted = await transaction.query<{ id: string }[]>(
      `SELECT record_id AS id FROM revisions, json_array_elements(data -> 'changes') change
       WHERE record_type = 'GENE_VARIANT' AND change ->> 'field' = 'pathogenicity'
       GROUP BY record_id HAVING bool_and(action = 'FORM' AND change ->> 'before' IS NULL)`,
    );
    const mayBeDefault = new Set(defaulted.map(({ id }) => id));
    for (const variant of await readAll(transaction)) {
      for (const subject of SUBJECTS) {
        if (subject === 'CLASS' && !mayBeDefault.has(variant.id)) continue;
        if (Object.keys(proposalFor(subject, variant, reference)).length === 0) continue;
        await transaction.insert(OfferRecord, { variantId: variant.id, subject, createdAt });
      }
    }
  }
}

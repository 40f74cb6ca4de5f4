import type { EntityManager } from 'typeorm';
import type { Context } from '../../../platform/access/context';
import type { Clock } from '../../../platform/clock';
import { takeTurn } from '../../../platform/db/data-source';
import { mapPage, type Page, type PageRequest } from '../../../platform/db/paging';
import { isId, lockById, nextVersion } from '../../../platform/db/records';
import { announce, announcePublishable } from '../../../platform/events/event-bus';
import type { Retractions } from '../../../platform/privacy/retractions';
import { InputError } from '../../../platform/validation';
import { forgetChanges, noteClasses } from '../classes/class-changes';
import { checkIsOnlyRecord } from '../duplicates';
import type { GeneReferences } from '../gene-references';
import { GeneVariantRecord } from '../gene-variant.entity';
import type { ReleaseService } from '../releases/release.service';
import { columnsOf } from '../stored-name';
import type { GeneVariantDeletion } from './history.types';
import { authorOf, variantHistory, type Kept } from './revisions';

export class DeletionService {
  constructor(
    private readonly references: GeneReferences,
    private readonly releases: ReleaseService,
    private readonly retractions: Retractions,
    private readonly clock: Clock,
  ) {}

  /** Its last revision keeps all of it. */
  delete(ctx: Context, id: string): Promise<string> {
    return ctx.db.transaction(async (transaction) => {
      const variant = await lockById(transaction, GeneVariantRecord, id);
      await transaction.delete(GeneVariantRecord, id);
      await forgetChanges(transaction, 'variant_id = $1 AND cdna_change <> $2', [
        id,
        variant.cdnaChange,
      ]);
      await this.note(transaction, ctx, 'DELETE', variant);
      return variant.id;
    });
  }

  /** The deletions that nobody has undone. */
  async list({ db }: Context, request: PageRequest): Promise<Page<GeneVariantDeletion>> {
    const page = await variantHistory.page(db, variantHistory.endedBy(db, 'DELETE'), request);
    const ids = page.nodes.map(({ data }) => data.record!.id);
    const releases = await this.releases.holding(db, ids);
    return mapPage(page, (revision) => {
      const { id: variantId, cdnaChange, pathogenicity, published } = revision.data.record!;
      const inReleases = releases[ids.indexOf(variantId)]!.map(({ name }) => name);
      return { ...revision, variantId, cdnaChange, pathogenicity, published, inReleases };
    });
  }

  /** Under the same id, and as published as it was. */
  restore(ctx: Context, id: string, isAnotherRecord: boolean): Promise<GeneVariantRecord> {
    return ctx.db.transaction(async (transaction) => {
      const kept = await this.lockDeleted(transaction, id);
      const values = columnsOf(kept, await this.references.current(transaction));
      if (!isAnotherRecord) await checkIsOnlyRecord(transaction, values.cdnaChange);
      const old = {
        ...kept,
        createdAt: new Date(kept.createdAt),
        updatedAt: new Date(kept.updatedAt),
      };
      const variant = { ...old, ...values, ...nextVersion(old, null, this.clock.now()) };
      await transaction.insert(GeneVariantRecord, variant);
      await this.note(transaction, ctx, 'RESTORE', variant);
      return variant;
    });
  }

  /** For what must not be kept, such as a family's name in the notes. */
  purge(ctx: Context, id: string, withdrawsReleases: boolean): Promise<string> {
    return ctx.db.transaction(async (transaction) => {
      const kept = await this.lockDeleted(transaction, id);
      await this.forget(transaction, kept.id);
      await this.retractions.record(transaction, 'GENE_VARIANT', [kept.id]);
      const [releases = []] = withdrawsReleases
        ? await this.releases.holding(transaction, [kept.id])
        : [];
      for (const release of releases) await this.releases.withdraw(transaction, release.id);
      return kept.id;
    });
  }

  /** Also after a restore, from a backup in which it may not even be deleted. */
  async forget(transaction: EntityManager, id: string): Promise<void> {
    await transaction.delete(GeneVariantRecord, id);
    await forgetChanges(transaction, 'variant_id = $1', [id]);
    await variantHistory.forget(transaction, id);
    await announce(transaction, 'GENE_VARIANT_DRAFT', null);
  }

  private async lockDeleted(transaction: EntityManager, id: string): Promise<Kept> {
    await takeTurn(transaction, 'variant names');
    const last = isId(id) ? await variantHistory.latest(transaction, id) : null;
    if (!last?.data.record) throw new InputError({ code: 'NOT_FOUND' });
    return last.data.record;
  }

  private async note(
    transaction: EntityManager,
    ctx: Context,
    action: 'DELETE' | 'RESTORE',
    variant: GeneVariantRecord,
  ): Promise<void> {
    const { id, version } = variant;
    const data = {
      version,
      fileName: null,
      changes: [],
      ...(action === 'DELETE' && { record: variant }),
    };
    const { authorId } = authorOf(ctx, action);
    await variantHistory.record(transaction, { action, authorId }, [
      { id, at: this.clock.now(), data },
    ]);
    await noteClasses(transaction, [variant], this.clock.now());
    await announcePublishable(transaction, 'GENE_VARIANT', id, variant);
  }
}

import type { EntityManager } from 'typeorm';
import type { Context } from '../../../platform/access/context';
import type { Clock } from '../../../platform/clock';
import { announce } from '../../../platform/events/event-bus';
import { messageKey, sayNotes } from '../../../platform/genetics-messages';
import { UnusableFile } from '../../../platform/unusable-file';
import { InputError } from '../../../platform/validation';
import { adoptReference, referenceFromGenBank, type GeneReference } from '../../../shared/genetics';
import { cleanText } from '../../../shared/validation/fields';
import { REFERENCE_LIMIT_CHARACTERS } from '../../../shared/validation/gene-variant';
import type { GeneReferences } from '../gene-references';
import { authorOf } from '../history/revisions';
import { lockAll, saveAll } from '../save-all';
import { ReferenceRecord } from './reference.entity';
import type { GeneReferenceEffect, GeneReferenceSummary } from './reference.types';
import { namesBefore, renameAll, type Renaming } from './renames';

const lastChange = (db: EntityManager): Promise<ReferenceRecord | null> =>
  db.findOne(ReferenceRecord, { where: {}, order: { position: 'DESC' } });

export class ReferenceService {
  constructor(
    private readonly references: GeneReferences,
    private readonly clock: Clock,
  ) {}

  async summary({ db }: Context): Promise<GeneReferenceSummary> {
    const last = await lastChange(db);
    const { transcript, sequence } = last?.reference ?? (await this.references.builtIn);
    const unknownBases = sequence.replace(/[ACGT]/g, '').length;
    return {
      transcript,
      length: sequence.length,
      unknownBases,
      loadedAt: last?.reference ? last.createdAt : null,
      lastChangeId: last?.id ?? null,
    };
  }

  async load(ctx: Context, genBank: string, dryRun: boolean): Promise<GeneReferenceEffect> {
    if (genBank.length > REFERENCE_LIMIT_CHARACTERS) {
      throw new InputError({ code: 'TOO_LONG', field: 'file', limit: REFERENCE_LIMIT_CHARACTERS });
    }
    const read = referenceFromGenBank(cleanText(genBank));
    // Onto the built-in one, so that what a poor record dropped comes back with a good one.
    const adopted = read.ok ? adoptReference(await this.references.builtIn, read.reference) : read;
    if (!adopted.ok)
      throw new UnusableFile(messageKey(adopted.problem.code), adopted.problem.values);
    const effect = await this.change(ctx, adopted.reference, dryRun);
    return { ...effect, warnings: sayNotes(ctx.language, adopted.notes) };
  }

  reset(ctx: Context): Promise<GeneReferenceEffect> {
    return this.change(ctx, null, false);
  }

  /** By its id, so that a second tap cannot undo the change before it too. */
  undo(ctx: Context, changeId: string): Promise<GeneReferenceEffect> {
    return ctx.db.transaction(async (transaction) => {
      const variants = await lockAll(transaction);
      const last = await lastChange(transaction);
      if (last?.id !== changeId) throw new InputError({ code: 'NOT_FOUND' });
      const old = await this.references.current(transaction);
      await transaction.delete(ReferenceRecord, last.id);
      const reference = await this.references.current(transaction);
      const former = await namesBefore(transaction, last.createdAt, variants);
      const renaming = renameAll(variants, old, reference, this.clock.now(), former);
      await this.save(ctx, transaction, renaming);
      return renaming.effect;
    });
  }

  private async change(
    ctx: Context,
    loaded: GeneReference | null,
    dryRun: boolean,
  ): Promise<GeneReferenceEffect> {
    const reference = loaded ?? (await this.references.builtIn);
    return ctx.db.transaction(async (transaction) => {
      const variants = await lockAll(transaction);
      const old = await this.references.current(transaction);
      const createdAt = this.clock.now();
      const renaming = renameAll(variants, old, reference, createdAt);
      if (!dryRun) {
        await transaction.insert(ReferenceRecord, { reference: loaded, createdAt });
        await this.save(ctx, transaction, renaming);
      }
      return renaming.effect;
    });
  }

  private async save(
    ctx: Context,
    transaction: EntityManager,
    { writes }: Renaming,
  ): Promise<void> {
    await saveAll(transaction, authorOf(ctx, 'REFERENCE'), writes);
    await announce(transaction, 'GENE_VARIANT', null);
  }
}

import type { Context } from '../../../platform/access/context';
import type { Clock } from '../../../platform/clock';
import { nextVersion } from '../../../platform/db/records';
import { announce } from '../../../platform/events/event-bus';
import { sayNotes } from '../../../platform/genetics-messages';
import { UnusableFile } from '../../../platform/unusable-file';
import { InputError } from '../../../platform/validation';
import {
  adoptReference,
  checkName,
  messageKey,
  referenceFromGenBank,
  type GeneReference,
} from '../../../shared/genetics';
import { cleanText } from '../../../shared/validation/fields';
import { REFERENCE_LIMIT_CHARACTERS } from '../../../shared/validation/gene-variant';
import type { GeneReferences } from '../gene-references';
import { authorOf, type Write } from '../history/revisions';
import { lockAll, saveAll } from '../save-all';
import { storedName } from '../stored-name';
import { ReferenceRecord } from './reference.entity';
import type { GeneReferenceEffect, GeneReferenceSummary } from './reference.types';

export class ReferenceService {
  constructor(
    private readonly references: GeneReferences,
    private readonly clock: Clock,
  ) {}

  async summary({ db }: Context): Promise<GeneReferenceSummary> {
    const [loaded] = await db.find(ReferenceRecord);
    const { transcript, sequence } = loaded?.reference ?? (await this.references.builtIn);
    const unknownBases = sequence.replace(/[ACGT]/g, '').length;
    return {
      transcript,
      length: sequence.length,
      unknownBases,
      loadedAt: loaded?.createdAt ?? null,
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

  /** Newly known bases can shift a normalised name, and a look-up finds only the shifted one. */
  private async change(
    ctx: Context,
    loaded: GeneReference | null,
    dryRun: boolean,
  ): Promise<GeneReferenceEffect> {
    const reference = loaded ?? (await this.references.builtIn);
    return ctx.db.transaction(async (transaction) => {
      const variants = await lockAll(transaction);
      const old = await this.references.current(transaction);
      const now = this.clock.now();
      const misfits: string[] = [];
      const writes: Write[] = [];
      for (const before of variants) {
        const check = checkName(before.cdnaChange, reference);
        const cdnaChange = storedName(check);
        if (check.status === 'invalid' && checkName(before.cdnaChange, old).status !== 'invalid') {
          misfits.push(before.cdnaChange);
        } else if (cdnaChange !== before.cdnaChange) {
          const names = {
            cdnaChange,
            nameAsPublished: before.nameAsPublished ?? before.cdnaChange,
            transcriptReference: reference.transcript,
          };
          writes.push({
            before,
            after: { ...before, ...names, ...nextVersion(before, null, now) },
          });
        }
      }
      if (!dryRun) {
        await transaction.deleteAll(ReferenceRecord);
        if (loaded) await transaction.insert(ReferenceRecord, { reference, createdAt: now });
        await saveAll(transaction, authorOf(ctx, 'REFERENCE'), writes);
        await announce(transaction, 'GENE_VARIANT', null);
      }
      return {
        transcript: reference.transcript,
        warnings: [],
        renamedCount: writes.length,
        misfits,
      };
    });
  }
}

import { createHash, randomUUID } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import type { Clock } from '../../../platform/clock';
import { firstVersion, nextVersion } from '../../../platform/db/records';
import type { ImportReport } from '../../../shared/variant-import';
import type { GeneReferences } from '../gene-references';
import type { Author } from '../history/revisions';
import { lockAll, readAll, saveAll } from '../save-all';
import { planImport, type PlannedWrite, type PlanOptions } from './plan';
import type { SourceFile } from './source';

export interface ImportOptions extends PlanOptions {
  author: Author;
  /** False for a preview. A preview's fingerprint applies it only if it still holds. */
  apply: boolean | string;
  /** The records that it adds, which are otherwise drafts. */
  publishes?: boolean;
}

function fingerprintOf(writes: PlannedWrite[]): string {
  return createHash('sha256').update(JSON.stringify(writes)).digest('hex');
}

export class ImportService {
  constructor(
    private readonly references: GeneReferences,
    private readonly clock: Clock,
  ) {}

  run(db: EntityManager, file: SourceFile, options: ImportOptions): Promise<ImportReport> {
    return options.apply
      ? db.transaction((transaction) => this.planAndSave(transaction, file, options))
      : this.planAndSave(db, file, options);
  }

  private async planAndSave(
    db: EntityManager,
    file: SourceFile,
    options: ImportOptions,
  ): Promise<ImportReport> {
    const { apply, author, publishes = false } = options;
    const library = await (apply ? lockAll(db) : readAll(db));
    const { rows, writes } = await planImport(
      file,
      library,
      await this.references.current(db),
      options,
    );
    const fingerprint = fingerprintOf(writes);
    const applied = apply === true || apply === fingerprint;
    if (applied) {
      const now = this.clock.now();
      const stamped = writes.map(({ before, values }) => ({
        before,
        after: before
          ? { ...before, ...values, ...nextVersion(before, null, now) }
          : { ...values, published: publishes, id: randomUUID(), ...firstVersion(now) },
      }));
      await saveAll(db, author, stamped);
    }
    const publicClassChanges = writes.filter(
      ({ before, values }) => before?.published && before.pathogenicity !== values.pathogenicity,
    ).length;
    return {
      format: file.format,
      ignoredColumns: file.ignoredColumns,
      skippedSheets: file.skippedSheets ?? [],
      sample: file.sample ?? [],
      rows,
      publicClassChanges,
      fingerprint,
      applied,
    };
  }
}

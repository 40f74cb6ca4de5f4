import type { EntityManager } from 'typeorm';
import type { Clock } from '../clock';
import { takeTurn } from '../db/data-source';
import { announce } from '../events/event-bus';
import {
  ERASURES,
  RetractionRecord,
  type Retraction,
  type RetractionKind,
} from './retraction.entity';

/** Takes the subject back once more, if the database has it. `at` is when that was first done. */
export type Repeat = (transaction: EntityManager, subject: string, at: Date) => Promise<unknown>;
export type Repeats = Partial<Record<RetractionKind, Repeat>>;

const byTime = (a: Retraction, b: Retraction): number =>
  a.createdAt.getTime() - b.createdAt.getTime();

/** Notes what was erased, withdrawn or revoked, so that it can be done again to an older database. */
export class Retractions {
  /** What is done again is on the list already, under its true time. */
  private readonly repeating = new WeakSet<EntityManager>();

  constructor(private readonly clock: Clock) {}

  /** Call it inside the transaction of the act. */
  record(transaction: EntityManager, kind: RetractionKind, subjects: string[]): Promise<void> {
    return this.add(transaction, kind, subjects, false);
  }

  /** Call it whenever something that can be taken back is given. */
  reinstate(transaction: EntityManager, kind: RetractionKind, subjects: string[]): Promise<void> {
    return this.add(transaction, kind, subjects, true);
  }

  /** Does those of `found` that this database has not seen, and says how many they were. */
  async catchUp(
    transaction: EntityManager,
    found: Retraction[],
    repeats: Repeats,
  ): Promise<number> {
    await takeTurn(transaction, 'retractions');
    const known = await transaction.find(RetractionRecord);
    const unseen = new Map(found.map((retraction) => [retraction.id, retraction]));
    for (const { id } of known) unseen.delete(id);
    for (const retraction of unseen.values()) await this.insert(transaction, retraction);

    const all = [...known, ...unseen.values()].sort(byTime);
    const lastWords = new Map(all.map((word) => [`${word.kind} ${word.subject}`, word]));
    const due = [...lastWords.values()].filter((word) => unseen.has(word.id) && !word.reinstated);
    this.repeating.add(transaction);
    for (const { kind, subject, createdAt } of due.sort(byTime)) {
      const repeat = repeats[kind];
      if (!repeat) throw new Error(`No feature repeats a retraction of the kind ${kind}`);
      await repeat(transaction, subject, createdAt);
    }
    this.repeating.delete(transaction);
    return due.length;
  }

  private async add(
    transaction: EntityManager,
    kind: RetractionKind,
    subjects: string[],
    reinstated: boolean,
  ): Promise<void> {
    if (this.repeating.has(transaction)) return;
    for (const subject of subjects) {
      const last = await transaction.findOne(RetractionRecord, {
        where: { kind, subject },
        order: { createdAt: 'DESC' },
      });
      if (reinstated && (!last || last.reinstated)) continue;
      // The last word on a subject counts, and the clocks of two instances may differ.
      const time = Math.max(this.clock.now().getTime(), (last?.createdAt.getTime() ?? 0) + 1);
      await this.insert(transaction, { kind, subject, reinstated, createdAt: new Date(time) });
      await announce(transaction, 'RETRACTION', null);
    }
  }

  private async insert(transaction: EntityManager, row: Omit<Retraction, 'id'>): Promise<void> {
    const awaitsRewrite = ERASURES.some((kind) => kind === row.kind);
    await transaction.insert(RetractionRecord, { ...row, awaitsRewrite });
  }
}

import { LessThan, type EntityManager, type SelectQueryBuilder } from 'typeorm';
import { BIN_DAYS } from '../../shared/bin';
import { DAY, fromNow, HOUR, type Clock } from '../clock';
import type { Job } from '../jobs/jobs';
import type { PersonalData } from '../privacy/personal-data';
import { InputError } from '../validation';
import { takeTurn } from './data-source';
import { mapPage, paginate, type Page, type PageRequest } from './paging';
import { findById, isId } from './records';
import { RevisionRecord } from './revision.entity';

export type Revision<Action, Data> = RevisionRecord & { action: Action; data: Data };
export type Signed<Row> = Row & { authorEmail: string | null };

/** Who changed the records of one type, and how. Each type decides what a revision holds. */
export class History<Action extends string, Data extends object> {
  constructor(private readonly recordType: string) {}

  /** One statement, however many there are: an import brings thousands. */
  async record(
    transaction: EntityManager,
    { action, authorId }: { action: Action; authorId: string | null },
    revisions: { id: string; at: Date; data: Data }[],
  ): Promise<void> {
    await transaction.query(
      `INSERT INTO revisions (record_id, created_at, data, record_type, action, author_id)
       SELECT id, at, data, $2, $3, $4
       FROM json_to_recordset($1) AS given(id uuid, at timestamptz, data json)`,
      [JSON.stringify(revisions), this.recordType, action, authorId],
    );
  }

  async find(db: EntityManager, id: string): Promise<Revision<Action, Data> | null> {
    const revision = await findById(db, RevisionRecord, id);
    return revision?.recordType === this.recordType ? (revision as Revision<Action, Data>) : null;
  }

  /** A record's last revision, or the last before a position. */
  latest(
    db: EntityManager,
    recordId: string,
    before?: number,
  ): Promise<Revision<Action, Data> | null> {
    const { recordType } = this;
    return db.findOne(RevisionRecord, {
      where: { recordType, recordId, ...(before && { position: LessThan(before) }) },
      order: { position: 'DESC' },
    }) as Promise<Revision<Action, Data> | null>;
  }

  /** Every revision of this type, as `revision`, for `page` once it is narrowed. */
  query(db: EntityManager): SelectQueryBuilder<RevisionRecord> {
    return db.createQueryBuilder(RevisionRecord, 'revision').where({ recordType: this.recordType });
  }

  of(db: EntityManager, recordId: string): SelectQueryBuilder<RevisionRecord> {
    return this.query(db).andWhere(isId(recordId) ? { recordId } : 'false');
  }

  /** The revisions of this action that nothing has followed, such as deletions that still stand. */
  endedBy(db: EntityManager, action: Action): SelectQueryBuilder<RevisionRecord> {
    return this.query(db)
      .andWhere({ action })
      .andWhere(
        `NOT EXISTS (SELECT FROM revisions later
                     WHERE later.record_id = revision.record_id AND later.position > revision.position)`,
      );
  }

  /** Newest first, each with its author's present address. */
  async page(
    db: EntityManager,
    query: SelectQueryBuilder<RevisionRecord>,
    request: PageRequest,
  ): Promise<Page<Signed<Revision<Action, Data>>>> {
    const order = { name: 'POSITION', key: 'revision.position', direction: 'DESC' } as const;
    const page = await paginate(query, request, order);
    const authors = await db.query<{ id: string; email: string }[]>(
      'SELECT id, email FROM accounts WHERE id = ANY($1)',
      [page.nodes.map(({ authorId }) => authorId)],
    );
    return mapPage(page, (revision) => ({
      ...(revision as Revision<Action, Data>),
      authorEmail: authors.find(({ id }) => id === revision.authorId)?.email ?? null,
    }));
  }

  /** A record's revisions, newest first, each with the state before it. */
  async withPrevious(
    db: EntityManager,
    recordId: string,
    request: PageRequest,
  ): Promise<Page<Signed<Revision<Action, Data>> & { previous?: Data }>> {
    const page = await this.page(db, this.of(db, recordId), request);
    const oldest = page.nodes.at(-1);
    const beyond = oldest && (await this.latest(db, recordId, oldest.position));
    return mapPage(page, (revision) => ({
      ...revision,
      previous: (page.nodes[page.nodes.indexOf(revision) + 1] ?? beyond)?.data,
    }));
  }

  /** A bin that was left open still lists a deletion that has been undone, and must not undo what followed. */
  async toRestore(db: EntityManager, id: string): Promise<Revision<Action, Data>> {
    const revision = await this.find(db, id);
    if (!revision) throw new InputError({ code: 'NOT_FOUND' });
    if (
      revision.action === 'DELETE' &&
      (await this.latest(db, revision.recordId))?.id !== revision.id
    ) {
      throw new InputError({ code: 'ALREADY_RESTORED' });
    }
    return revision;
  }

  async forget(transaction: EntityManager, recordId: string): Promise<void> {
    await transaction.delete(RevisionRecord, { recordType: this.recordType, recordId });
  }

  /** The job that forgets what has been deleted for `BIN_DAYS`. `turn` is the one that restoring takes. */
  binJob(this: History<Action | 'DELETE', Data>, clock: Clock, turn: string): Job {
    return {
      name: `empty the bin: ${this.recordType}`,
      every: HOUR,
      run: (db) =>
        db.transaction(async (transaction) => {
          await takeTurn(transaction, turn);
          const expired = await this.endedBy(transaction, 'DELETE')
            .andWhere('coalesce(revision.binned_at, revision.created_at) < :before', {
              before: fromNow(clock, -BIN_DAYS * DAY),
            })
            .getMany();
          for (const { recordId } of expired) await this.forget(transaction, recordId);
        }),
    };
  }

  /** An editor's changes, as a section of her download. */
  asPersonalData(section: string): PersonalData {
    return {
      collect: async (db, { id: authorId }) => {
        const edits = await db.find(RevisionRecord, {
          where: { recordType: this.recordType, authorId },
          select: { createdAt: true, recordId: true, action: true },
          order: { position: 'ASC' },
        });
        return edits.length > 0 ? { [section]: edits } : {};
      },
    };
  }
}

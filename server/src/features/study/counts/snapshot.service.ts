import type { EntityManager } from 'typeorm';
import { requireSession, type Context } from '../../../platform/access/context';
import { announce } from '../../../platform/events/event-bus';
import type { Platform } from '../../../platform/feature';
import { InputError } from '../../../platform/validation';
import { REGISTERED_PEOPLE } from '../../affected-people';
import type { RegisterCounts } from './counts.types';
import { GROUP, isEnoughTurnover, inboxOf, publishableCounts, type Household } from './disclosure';
import { SnapshotRecord } from './snapshot.entity';

const ROW = 1;

interface CountedFamily {
  id: string;
  email: string;
  inSnapshot: boolean;
  people: Household;
}

/** Those with a confirmed address, whom no admin left out: the oldest account of each inbox. */
async function countedFamilies(db: EntityManager): Promise<CountedFamily[]> {
  const newestFirst = await db.query<CountedFamily[]>(
    `SELECT a.id, email, in_snapshot AS "inSnapshot",
            jsonb_agg(jsonb_build_object(
              'birthYear', birth_year, 'country', country, 'variants', variants,
              'geneticallyConfirmed', genetically_confirmed, 'agreedToContact', agreed_to_contact
            ) ORDER BY birth_year, registered_at, person.id) AS people
     FROM accounts a
     JOIN register_families f ON f.id = a.id
     JOIN ${REGISTERED_PEOPLE} person ON person.account_id = a.id
     WHERE email_confirmed_at IS NOT NULL AND NOT left_out
     GROUP BY a.id, f.id ORDER BY a.created_at DESC, a.id`,
  );
  return [...new Map(newestFirst.map((family) => [inboxOf(family.email), family])).values()];
}

async function lockSnapshot(transaction: EntityManager): Promise<SnapshotRecord> {
  await transaction.query(
    'INSERT INTO register_snapshot (id, exact_families) VALUES ($1, 0) ON CONFLICT DO NOTHING',
    [ROW],
  );
  const lock = { mode: 'pessimistic_write' } as const;
  return transaction.findOneOrFail(SnapshotRecord, { where: { id: ROW }, lock });
}

export class SnapshotService {
  constructor(private readonly platform: Platform) {}

  async latest({ db }: Context): Promise<RegisterCounts | null> {
    const { takenOn, counts } = (await db.findOneBy(SnapshotRecord, { id: ROW })) ?? {};
    return takenOn && counts ? { takenOn, ...counts } : null;
  }

  /** One try a month: trying until it works would tell the hour at which the fifth family joined. */
  takeMonthly(db: EntityManager): Promise<void> {
    const month = this.today().slice(0, 7);
    return db.transaction(async (transaction) => {
      const previous = await lockSnapshot(transaction);
      if (previous.triedIn === month) return;
      await transaction.update(SnapshotRecord, ROW, { triedIn: month });
      await this.replace(transaction, previous);
    });
  }

  takeNow(ctx: Context): Promise<void> {
    return ctx.db.transaction(async (transaction) => {
      const wasTaken = await this.replace(transaction, await lockSnapshot(transaction));
      if (!wasTaken) throw new InputError({ code: 'TOO_FEW_CHANGES', limit: GROUP });
      const actorId = requireSession(ctx).accountId;
      await this.platform.audit.record(transaction, { action: 'SNAPSHOT_TAKEN', actorId });
    });
  }

  private async replace(transaction: EntityManager, previous: SnapshotRecord): Promise<boolean> {
    const families = await countedFamilies(transaction);
    const stayed = families.filter(({ inSnapshot }) => inSnapshot).length;
    if (!isEnoughTurnover(families.length - stayed, previous.exactFamilies - stayed)) return false;

    await transaction.update(SnapshotRecord, ROW, {
      takenOn: this.today(),
      exactFamilies: families.length,
      counts: publishableCounts(families.map(({ people }) => people)),
    });
    await transaction.query('UPDATE register_families SET in_snapshot = (id = ANY($1))', [
      families.map(({ id }) => id),
    ]);
    await announce(transaction, 'STUDY_REGISTER', null);
    await announce(transaction, 'RESEARCH', null);
    return true;
  }

  private today(): string {
    return this.platform.clock.now().toISOString().slice(0, 10);
  }
}

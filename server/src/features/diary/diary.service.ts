import { In, type EntityManager } from 'typeorm';
import { requireSession, type Context } from '../../platform/access/context';
import type { Limit } from '../../platform/access/throttle';
import { HOUR } from '../../platform/clock';
import { findById, firstVersion, nextVersion } from '../../platform/db/records';
import type { Platform } from '../../platform/feature';
import { InputError, validate } from '../../platform/validation';
import { MAX_VISITS, visitSchema, type VisitValues } from '../../shared/validation/diary';
import { lockCaller } from '../accounts';
import { familyOf, ownPerson } from '../affected-people';
import { DiaryVisitRecord, NextVisitRecord } from './diary.entity';
import { Diary, DiaryVisit, DiaryVisitInput } from './diary.types';
import { columnsOf, visitsOf } from './visits';

const SAVES: Limit = { name: 'diary', attempts: 200, per: HOUR };

function read(input: object, { birthYear }: { birthYear: number }): VisitValues {
  const values = validate(visitSchema, input);
  if (parseInt(values.date) < birthYear)
    throw new InputError({ code: 'VISIT_BEFORE_BIRTH', field: 'date' });
  return values;
}

export async function diariesOf(db: EntityManager, accountId: string): Promise<Diary[]> {
  const family = await familyOf(db, accountId);
  const ids = family.map(({ id }) => id);
  const visits = await visitsOf(db, ids);
  const planned = await db.findBy(NextVisitRecord, { personId: In(ids) });
  return family.map((person) => ({
    ...person,
    visits: visits.filter(({ personId }) => personId === person.id),
    nextVisit: planned.find(({ personId }) => personId === person.id) ?? null,
  }));
}

/** Every way in starts from the caller's own account. No role opens a diary. */
export class DiaryService {
  constructor(private readonly platform: Platform) {}

  async create(ctx: Context, personId: string, input: DiaryVisitInput): Promise<DiaryVisit> {
    await this.platform.throttle.count(SAVES, requireSession(ctx).accountId);
    return ctx.db.transaction(async (transaction) => {
      const { id: accountId } = await lockCaller(transaction, ctx);
      const values = read(input, await ownPerson(transaction, accountId, personId));
      if ((await transaction.countBy(DiaryVisitRecord, { personId })) >= MAX_VISITS) {
        throw new InputError({ code: 'TOO_MANY_VISITS', limit: MAX_VISITS });
      }
      const version = firstVersion(this.platform.clock.now());
      return transaction.save(DiaryVisitRecord, { personId, ...columnsOf(values), ...version });
    });
  }

  update(
    ctx: Context,
    id: string,
    input: DiaryVisitInput,
    expectedVersion?: number | null,
  ): Promise<DiaryVisit> {
    return ctx.db.transaction(async (transaction) => {
      const { visit, person } = await this.hold(transaction, ctx, id);
      const typed = { ...visit, rightEye: visit.rightEye?.text, leftEye: visit.leftEye?.text };
      const columns = columnsOf(read({ ...typed, ...input }, person));
      const version = nextVersion(visit, expectedVersion, this.platform.clock.now());
      return transaction.save(DiaryVisitRecord, { ...visit, ...columns, ...version });
    });
  }

  delete(ctx: Context, id: string): Promise<string> {
    return ctx.db.transaction(async (transaction) => {
      const { visit } = await this.hold(transaction, ctx, id);
      await transaction.delete(DiaryVisitRecord, visit.id);
      await this.platform.retractions.record(transaction, 'DIARY_VISIT', [visit.id]);
      return visit.id;
    });
  }

  private async hold(transaction: EntityManager, ctx: Context, id: string) {
    const { id: accountId } = await lockCaller(transaction, ctx);
    const visit = await findById(transaction, DiaryVisitRecord, id);
    if (!visit) throw new InputError({ code: 'NOT_FOUND' });
    return { visit, person: await ownPerson(transaction, accountId, visit.personId) };
  }
}

import type { EntityManager } from 'typeorm';
import type { Context } from '../../../platform/access/context';
import type { Clock } from '../../../platform/clock';
import { firstVersion, lockById, nextVersion } from '../../../platform/db/records';
import { announce } from '../../../platform/events/event-bus';
import { validate } from '../../../platform/validation';
import { emergencyNumberSchema } from '../../../shared/validation/emergency-number';
import { EmergencyNumberRecord } from './emergency-number.entity';
import type { EmergencyNumber, EmergencyNumberInput } from './emergency-number.types';

/** Differs once any number has been added, edited or deleted. */
export async function emergencyNumbersState(db: EntityManager): Promise<string> {
  const numbers = await db.find(EmergencyNumberRecord, { order: { id: 'ASC' } });
  return numbers.map(({ id, version }) => `${id} ${version}`).join();
}

export class EmergencyNumberService {
  constructor(private readonly clock: Clock) {}

  /** In each country, a number for any emergency comes first. */
  list(ctx: Context): Promise<EmergencyNumber[]> {
    return ctx.db
      .createQueryBuilder(EmergencyNumberRecord, 'listed')
      .orderBy('country')
      .addOrderBy(`purpose <> 'ANY_EMERGENCY'`)
      .addOrderBy('purpose')
      .addOrderBy('number')
      .getMany();
  }

  create(ctx: Context, input: EmergencyNumberInput): Promise<EmergencyNumber> {
    const values = { ...validate(emergencyNumberSchema, input), ...firstVersion(this.clock.now()) };
    return ctx.db.transaction(async (transaction) => {
      const number = await transaction.save(EmergencyNumberRecord, values);
      await announce(transaction, 'EMERGENCY_NUMBER', number.id);
      return number;
    });
  }

  update(
    ctx: Context,
    id: string,
    input: EmergencyNumberInput,
    expectedVersion?: number | null,
  ): Promise<EmergencyNumber> {
    return ctx.db.transaction(async (transaction) => {
      const before = await lockById(transaction, EmergencyNumberRecord, id);
      const changes = {
        ...validate(emergencyNumberSchema, { ...before, ...input }),
        ...nextVersion(before, expectedVersion, this.clock.now()),
      };
      await transaction.update(EmergencyNumberRecord, id, changes);
      await announce(transaction, 'EMERGENCY_NUMBER', before.id);
      return { ...before, ...changes };
    });
  }

  delete(ctx: Context, id: string): Promise<string> {
    return ctx.db.transaction(async (transaction) => {
      const number = await lockById(transaction, EmergencyNumberRecord, id);
      await transaction.delete(EmergencyNumberRecord, id);
      await announce(transaction, 'EMERGENCY_NUMBER', number.id);
      return number.id;
    });
  }
}

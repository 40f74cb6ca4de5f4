import type { EntityManager } from 'typeorm';
import { requireSession, type Context } from '../../../platform/access/context';
import { takeTurn } from '../../../platform/db/data-source';
import { lockById } from '../../../platform/db/records';
import type { Person } from '../../../platform/privacy/personal-data';
import { InputError, validate } from '../../../platform/validation';
import { currentPasswordSchema } from '../../../shared/validation/credentials';
import type { PasswordCheck } from '../credentials/password-check';
import { Account, UserRole } from './account.entity';
import { announceAccount, personOf } from './accounts';

/** What other features may ask of an account as a whole. */
export class Identity {
  constructor(private readonly passwordCheck: PasswordCheck) {}

  async caller(ctx: Context): Promise<Person> {
    return personOf(await ctx.db.findOneByOrFail(Account, { id: requireSession(ctx).accountId }));
  }

  /** The caller, once she has typed her password again. Call it outside a transaction. */
  async confirm(ctx: Context, typed: string): Promise<Person> {
    const { password } = validate(currentPasswordSchema, { password: typed });
    return personOf(await this.passwordCheck.confirm(ctx, password));
  }

  exists(db: EntityManager, id: string): Promise<boolean> {
    return db.existsBy(Account, { id });
  }

  /** The answer holds until the transaction ends. */
  async checkIsNotLastAdmin(transaction: EntityManager, id: string): Promise<void> {
    await takeTurn(transaction, 'roles');
    const account = await lockById(transaction, Account, id);
    const admins = await transaction.findBy(UserRole, { role: 'ADMIN' });
    if (admins.length === 1 && admins[0]?.userId === account.id) {
      throw new InputError({ code: 'LAST_ADMIN' });
    }
  }

  /** Runs `eraseTheRest` while the account is held, then deletes it with all that is tied to it. */
  async erase(
    transaction: EntityManager,
    id: string,
    eraseTheRest: (person: Person) => Promise<void>,
  ): Promise<Person> {
    const person = personOf(await lockById(transaction, Account, id));
    await eraseTheRest(person);
    await transaction.delete(Account, person.id);
    await announceAccount(transaction, person.id);
    return person;
  }
}

import type { EntityManager } from 'typeorm';
import { requireSession, type Context } from '../../../platform/access/context';
import { announce } from '../../../platform/events/event-bus';
import type { Letter } from '../../../platform/mail/outbox';
import { InputError } from '../../../platform/validation';
import { Account } from './account.entity';

type NewAccount = Pick<Account, 'email' | 'passwordHash' | 'language' | 'createdAt'>;

/** Returns the new account's id, or null when the address is taken. */
export async function insertAccount(
  transaction: EntityManager,
  account: NewAccount,
): Promise<string | null> {
  const result = await transaction
    .createQueryBuilder()
    .insert()
    .into(Account)
    .values({ ...account, emailVerified: true })
    .orIgnore()
    .execute();
  return (result.raw as { id: string }[])[0]?.id ?? null;
}

export interface Member {
  id: string;
  email: string;
}

/** Holds the caller's account until the transaction ends, so that her changes come one by one. */
export async function lockCaller(transaction: EntityManager, ctx: Context): Promise<Member> {
  const [member] = await transaction.query<Member[]>(
    'SELECT id, email FROM accounts WHERE id = $1 FOR NO KEY UPDATE',
    [requireSession(ctx).accountId],
  );
  if (!member) throw new InputError({ code: 'NOT_FOUND' });
  return member;
}

/** Tells the admin panel, and the account's own open pages. */
export async function announceAccount(transaction: EntityManager, id: string): Promise<void> {
  await announce(transaction, 'USER', id);
  await announce(transaction, 'OWN_ACCOUNT', id);
}

export function adminRecipients(
  db: EntityManager,
): Promise<Pick<Letter, 'recipient' | 'language'>[]> {
  return db.query(
    `SELECT email AS recipient, language FROM accounts
     JOIN user_roles ON user_id = id WHERE role = 'ADMIN'`,
  );
}

/** Nothing else of a profile, for screens that moderators see. */
export function namesOfAccounts(
  db: EntityManager,
  ids: string[],
): Promise<{ id: string; forename: string; surname: string }[]> {
  return db.query('SELECT id, forename, surname FROM profiles WHERE id = ANY($1)', [ids]);
}

export function addressesOfAccounts(
  db: EntityManager,
  ids: (string | null)[],
): Promise<{ id: string; email: string }[]> {
  return db.query('SELECT id, email FROM accounts WHERE id = ANY($1)', [ids]);
}

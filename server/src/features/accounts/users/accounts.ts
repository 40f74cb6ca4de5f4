import { In, IsNull, Not, type EntityManager } from 'typeorm';
import { requireSession, type Context } from '../../../platform/access/context';
import type { Config } from '../../../platform/config/config';
import { announce } from '../../../platform/events/event-bus';
import type { Letter } from '../../../platform/mail/outbox';
import type { Person } from '../../../platform/privacy/personal-data';
import { InputError } from '../../../platform/validation';
import { Account, UserRole } from './account.entity';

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
    .values(account)
    .orIgnore()
    .execute();
  return (result.raw as { id: string }[])[0]?.id ?? null;
}

/** The one account that mail to this address is about, whether or not it has proved it. */
export function holderOf(db: EntityManager, email: string): Promise<Account | null> {
  return db.findOneBy(Account, { email, superseded: false });
}

export function lockHolder(transaction: EntityManager, email: string): Promise<Account | null> {
  const lock = { mode: 'for_no_key_update' } as const;
  return transaction.findOne(Account, { where: { email, superseded: false }, lock });
}

/** Those of these addresses that an account has, proved or not. */
export async function takenAddresses(db: EntityManager, emails: string[]): Promise<string[]> {
  const holders = await db.find(Account, {
    select: { email: true },
    where: { email: In(emails), superseded: false },
  });
  return holders.map(({ email }) => email);
}

/** The one place that decides whether an account has any power over its address. */
export function personOf({ id, email, emailConfirmedAt }: Account): Person {
  return { id, provedEmail: emailConfirmedAt && email };
}

export function isStaff(db: EntityManager, userId: string): Promise<boolean> {
  return db.existsBy(UserRole, [
    { userId, role: Not('USER') },
    { userId, translatesInto: Not(IsNull()) },
  ]);
}

/** Staff are chosen by their address, which anyone could have typed. A trial cannot mail a code. */
export async function checkMayBeStaff(
  { smtpUrl }: Config,
  db: EntityManager,
  { id, emailConfirmedAt }: Account,
): Promise<void> {
  if (emailConfirmedAt || !smtpUrl || (await isStaff(db, id))) return;
  throw new InputError({ code: 'EMAIL_UNCONFIRMED', field: 'role' });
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

/** For what we would write to her about, or let her write to others by. */
export async function requireProvedAddress(db: EntityManager, id: string): Promise<void> {
  if (await db.existsBy(Account, { id, emailConfirmedAt: Not(IsNull()) })) return;
  throw new InputError({ code: 'CONFIRM_EMAIL_FIRST' });
}

export function memberOf(
  db: EntityManager,
  id: string,
): Promise<Member & Pick<Account, 'language'>> {
  return db.findOneOrFail(Account, {
    where: { id },
    select: { id: true, email: true, language: true },
  });
}

/** Tells the admin panel, and the account's own open pages. */
export async function announceAccount(transaction: EntityManager, id: string): Promise<void> {
  await announce(transaction, 'USER', id);
  await announce(transaction, 'OWN_ACCOUNT', id);
}

export function adminRecipients(
  db: EntityManager,
): Promise<Pick<Letter, 'recipient' | 'language' | 'accountId'>[]> {
  return db.query(
    `SELECT email AS recipient, language, id AS "accountId" FROM accounts
     JOIN user_roles ON user_id = id WHERE role = 'ADMIN' AND NOT superseded`,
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

import type { EntityManager } from 'typeorm';
import { siteUrl } from '../../../platform/config/config';
import type { AccountParts } from '../parts';
import type { Account } from '../users/account.entity';
import { announceAccount } from '../users/accounts';
import { SecondFactorRecord } from './second-factor.entity';

export async function tellOfFactorChange(
  { config, outbox }: AccountParts,
  transaction: EntityManager,
  { id, email, language, superseded }: Account,
): Promise<void> {
  await announceAccount(transaction, id);
  if (superseded) return; // The mailbox is someone else's.
  await outbox.queue(transaction, {
    ...{ recipient: email, language, accountId: id },
    template: 'factorsChanged',
    values: { site: `${siteUrl(config)}/${language}` },
  });
}

/** With the recovery codes, and every session: one that waited for a factor would be let in. */
export async function removeFactors(
  parts: AccountParts,
  transaction: EntityManager,
  account: Account,
  actorId: string | null,
): Promise<void> {
  const accountId = account.id;
  const hadAny = await transaction.existsBy(SecondFactorRecord, { accountId, verified: true });
  await transaction.delete(SecondFactorRecord, { accountId });
  await parts.secrets.revoke(transaction, 'RECOVERY_CODE', accountId);
  await parts.sessions.endAll(transaction, accountId);
  if (!hadAny) return;
  await parts.audit.record(transaction, {
    action: 'SECOND_FACTORS_REMOVED',
    actorId,
    subjectId: accountId,
  });
  await tellOfFactorChange(parts, transaction, account);
}

import { randomInt } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import type { OneTimeSecrets } from '../credentials/one-time-secrets';

const COUNT = 10;
const LENGTH = 16;
/** Leaves out what is easy to misread: 0 and o, 1, i and l. */
const ALPHABET = '23456789abcdefghjkmnpqrstuvwxyz';

function randomCode(): string {
  return Array.from({ length: LENGTH }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
}

/** Replaces an account's recovery codes. The new ones can be seen only this once. */
export async function issueRecoveryCodes(
  transaction: EntityManager,
  secrets: OneTimeSecrets,
  accountId: string,
): Promise<string[]> {
  const codes = Array.from({ length: COUNT }, randomCode);
  await secrets.revoke(transaction, 'RECOVERY_CODE', accountId);
  for (const code of codes) await secrets.issue(transaction, 'RECOVERY_CODE', accountId, code);
  return codes.map((code) => code.replace(/.{4}(?!$)/g, '$&-'));
}

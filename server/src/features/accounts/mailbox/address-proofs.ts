import type { EntityManager } from 'typeorm';
import type { Clock } from '../../../platform/clock';
import { takeTurn } from '../../../platform/db/data-source';
import { InputError } from '../../../platform/validation';
import type { OneTimeSecrets } from '../credentials/one-time-secrets';
import type { AccountPartners } from '../partners';
import { Account } from '../users/account.entity';
import { announceAccount, lockHolder } from '../users/accounts';
import { newsletterChoiceOf } from '../users/newsletter-choice';

/** What follows when someone shows that she reads a mailbox, by whichever way. */
export class AddressProofs {
  constructor(
    private readonly clock: Clock,
    private readonly secrets: OneTimeSecrets,
    private readonly partners: AccountPartners,
  ) {}

  /** Call it before locking any account, in a transaction that may `takeFromOthers`. */
  takeTurn(transaction: EntityManager): Promise<void> {
    return takeTurn(transaction, 'addresses');
  }

  /**
   * Frees the address for her. An account that only claimed it keeps its data and its password,
   * since it may be a family's who made a typo, and is not told: that would name a member.
   */
  async takeFromOthers(transaction: EntityManager, email: string, ownId?: string): Promise<void> {
    const holder = await lockHolder(transaction, email);
    if (!holder || holder.id === ownId) return;
    if (holder.emailConfirmedAt) throw new InputError({ code: 'EMAIL_TAKEN' });
    await transaction.update(Account, holder.id, { superseded: true });
    await this.secrets.revoke(transaction, 'PASSWORD_RESET', holder.id);
  }

  /** From here on, what is stored under the address is this account's too. */
  async record(transaction: EntityManager, id: string, email: string): Promise<void> {
    const proved = { emailConfirmedAt: this.clock.now(), superseded: false, pendingEmail: null };
    await transaction.update(Account, id, { email, ...proved });
    // They may have gone to another address, whose reader must not get in by them.
    await this.secrets.revoke(transaction, 'PASSWORD_RESET', id);
    await this.secrets.revoke(transaction, 'EMAIL_CODE', id);
    await this.partners.invitations.joined(transaction, { email }, id);
    await this.partners.newsletter.proved(transaction, await newsletterChoiceOf(transaction, id));
    await announceAccount(transaction, id);
  }
}

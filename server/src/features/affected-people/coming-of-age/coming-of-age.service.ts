import { LessThan, MoreThan, type EntityManager } from 'typeorm';
import { requireSession, type Context } from '../../../platform/access/context';
import { digest, randomToken } from '../../../platform/access/secrets';
import { DAY, fromNow, thisYear } from '../../../platform/clock';
import { siteUrl } from '../../../platform/config/config';
import { takeTurn } from '../../../platform/db/data-source';
import { findById, nextVersion } from '../../../platform/db/records';
import type { Platform } from '../../../platform/feature';
import { findPair, pairOf } from '../../../platform/privacy/pairs';
import { InputError } from '../../../platform/validation';
import { PAGES } from '../../../shared/paths';
import { ADULT_AGE, HANDOVER_DAYS } from '../../../shared/validation/affected-person';
import { announceAccount, lockCaller, memberOf } from '../../accounts';
import { isOfAge, REGISTERED_PEOPLE } from '../access';
import { AffectedPersonRecord, idsOf, type PersonWithConsents } from '../affected-person.entity';
import { combinedHealth } from '../duplicates';
import { familyOf } from '../family';
import { PersonConsents, type PersonFollower } from '../person-consents';
import { HandoverRecord } from './handover.entity';

/** What happens to a child's record at 18: the parent's consents end, and it can change hands. */
export class ComingOfAgeService {
  constructor(
    private readonly platform: Platform,
    private readonly consents: PersonConsents,
    private readonly followers: PersonFollower[],
  ) {}

  /**
   * Ends what was agreed to while the person may have been a child. Agreeing again within the year
   * of the birthday lasts to its end. What a guardian agrees to later stands.
   */
  async lapseConsents(db: EntityManager): Promise<void> {
    const { clock, config, outbox } = this.platform;
    await db.delete(HandoverRecord, { expiresAt: LessThan(clock.now()) });
    const due = await db.query<{ id: string; accountId: string; isProved: boolean }[]>(
      `SELECT person.id, account_id AS "accountId", email_confirmed_at IS NOT NULL AS "isProved"
       FROM ${REGISTERED_PEOPLE} person JOIN accounts ON accounts.id = account_id
       WHERE relation = 'CHILD' AND birth_year + $2 <= $1
         AND extract(year FROM registered_at AT TIME ZONE 'UTC') <= least($1 - 1, birth_year + $2)`,
      [thisYear(clock), ADULT_AGE],
    );
    for (const { id, accountId, isProved } of due) {
      await db.transaction(async (transaction) => {
        const person = await this.hold(transaction, accountId, id);
        if (!person?.consents.length) return;
        const parent = await memberOf(transaction, accountId);
        await transaction.update(AffectedPersonRecord, id, nextVersion(person, null, clock.now()));
        await this.consents.set(transaction, parent, person, [], parent.language);
        if (!isProved) return;
        const { email: recipient, language } = parent;
        const values = { link: `${siteUrl(config)}/${language}/${PAGES.family}` };
        await outbox.queue(transaction, {
          recipient,
          language,
          accountId,
          template: 'somethingWaits',
          values,
        });
      });
    }
  }

  /** A new link ends the last one. */
  offer(ctx: Context, personId: string): Promise<string> {
    const { clock } = this.platform;
    return ctx.db.transaction(async (transaction) => {
      const person = await this.hold(transaction, requireSession(ctx).accountId, personId);
      if (!person) throw new InputError({ code: 'NOT_FOUND' });
      if (!isOfAge(person, thisYear(clock))) throw new InputError({ code: 'NOT_OF_AGE' });
      const token = randomToken();
      const expiresAt = fromNow(clock, HANDOVER_DAYS * DAY);
      await transaction.upsert(HandoverRecord, { personId, digest: digest(token), expiresAt }, [
        'personId',
      ]);
      return `${ctx.origin}/${ctx.language}/${PAGES.takeOver}#token=${token}`;
    });
  }

  /** No consent comes with the record. One that she already keeps of herself is merged into it. */
  accept(ctx: Context, token: string): Promise<void> {
    const { clock } = this.platform;
    const { accountId } = requireSession(ctx);
    return ctx.db.transaction(async (transaction) => {
      // It locks two accounts, so two of these at once could each wait for the other.
      await takeTurn(transaction, 'handovers');
      const link = await transaction.findOneBy(HandoverRecord, {
        digest: digest(token),
        expiresAt: MoreThan(clock.now()),
      });
      const record = link && (await findById(transaction, AffectedPersonRecord, link.personId));
      const person = record && (await this.hold(transaction, record.accountId, record.id));
      if (!person || !isOfAge(person, thisYear(clock)))
        throw new InputError({ code: 'INVALID_LINK' });
      if (person.accountId === accountId) throw new InputError({ code: 'HANDOVER_TO_SELF' });

      await lockCaller(transaction, ctx);
      await this.handOver(transaction, person, accountId);
      await this.platform.retractions.record(transaction, 'HANDOVER', [
        pairOf(person.id, accountId),
      ]);
    });
  }

  /** After a restore. If her account is later than the backup, the parent must offer it anew. */
  async handOverAgain(transaction: EntityManager, pair: string): Promise<void> {
    const idsIn = async (table: string): Promise<string[]> =>
      (await transaction.query<{ id: string }[]>(`SELECT id FROM ${table}`)).map(({ id }) => id);
    const [personId, accountId] =
      findPair(pair, await idsIn('affected_people'), await idsIn('accounts')) ?? [];
    const record = personId && (await findById(transaction, AffectedPersonRecord, personId));
    if (!record || record.accountId === accountId) return;
    const own = await transaction.findOneBy(AffectedPersonRecord, { accountId, relation: 'SELF' });
    const person = (await this.hold(transaction, record.accountId, record.id))!;
    // They were made to agree after the backup. Where they did not yet, her own word stands.
    const agreed = own && {
      birthYear: own.birthYear,
      ...(own.country && { country: null }),
      ...(own.geneticallyConfirmed && { geneticallyConfirmed: null }),
      ...(own.variants.length > 0 && { variants: [] }),
    };
    await this.handOver(transaction, { ...person, ...agreed }, accountId!);
  }

  private async handOver(
    transaction: EntityManager,
    person: PersonWithConsents,
    accountId: string,
  ): Promise<void> {
    const parent = await memberOf(transaction, person.accountId);
    await this.consents.set(transaction, parent, person, [], parent.language);
    for (const follower of this.followers) await follower.handOver?.(transaction, person.id);
    await transaction.delete(HandoverRecord, { personId: person.id });
    await this.give(transaction, { ...person, consents: [] }, accountId);
    await announceAccount(transaction, parent.id);
  }

  private async give(
    transaction: EntityManager,
    person: PersonWithConsents,
    accountId: string,
  ): Promise<void> {
    const now = this.platform.clock.now();
    const own = (await familyOf(transaction, accountId)).find(
      ({ relation }) => relation === 'SELF',
    );
    if (!own) {
      await transaction.update(AffectedPersonRecord, person.id, {
        ...{ accountId, relation: 'SELF', name: null, inProfile: false, mayBeDuplicate: false },
        ...nextVersion(person, null, now),
      });
      return;
    }
    // A brother or a parent may open the link, and a merge cannot be undone.
    if (own.birthYear !== person.birthYear) throw new InputError({ code: 'HANDOVER_OTHER_PERSON' });
    const health = combinedHealth(own, person);
    await this.consents.merge(transaction, own, person);
    await transaction.delete(AffectedPersonRecord, person.id);
    await transaction.update(AffectedPersonRecord, own.id, {
      ...health,
      mergedIds: [...own.mergedIds, ...idsOf(person)],
      ...nextVersion(own, null, now),
    });
  }

  private async hold(
    transaction: EntityManager,
    accountId: string,
    id: string,
  ): Promise<PersonWithConsents | undefined> {
    await transaction.query('SELECT FROM accounts WHERE id = $1 FOR NO KEY UPDATE', [accountId]);
    return (await familyOf(transaction, accountId)).find((person) => person.id === id);
  }
}

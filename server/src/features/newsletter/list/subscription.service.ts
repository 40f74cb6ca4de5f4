import { LessThan, MoreThan, type EntityManager } from 'typeorm';
import type { Context } from '../../../platform/access/context';
import { digest, randomToken } from '../../../platform/access/secrets';
import type { Limit } from '../../../platform/access/throttle';
import { DAY, fromNow, HOUR } from '../../../platform/clock';
import { siteUrl } from '../../../platform/config/config';
import { announce } from '../../../platform/events/event-bus';
import type { Platform } from '../../../platform/feature';
import { mayMail } from '../../../platform/mail/requests';
import { InputError, validate } from '../../../platform/validation';
import type { Language } from '../../../shared/languages';
import { emailSchema } from '../../../shared/validation/credentials';
import { cleanText } from '../../../shared/validation/fields';
import { showNewsletterChoice, type NewsletterChoice, type NewsletterList } from '../../accounts';
import { consentIdsOf, type Reader } from './consent-ids';
import { FormerLink, SubscriberRecord, SubscriptionRequest } from './subscriber.entity';

const REQUESTS_BY_ADDRESS: Limit = { name: 'newsletter', attempts: 10, per: HOUR };
/** So that the form cannot be used to flood a stranger's mailbox. */
const MAILS_BY_RECIPIENT: Limit = { name: 'newsletter-mail', attempts: 3, per: DAY };
const LINK_DAYS = 3;
/** How long the consents of a former reader with no account are kept, as proof, and her links. */
const KEEP_CONSENTS = 90 * DAY;

/**
 * Who gets the newsletter. A visitor proves her address with a mailed link, and a member with her
 * account's code: either way, nothing is sent until she has both asked and proved.
 */
export class SubscriptionService implements NewsletterList {
  constructor(private readonly platform: Platform) {}

  /** Answers the same whether or not the address is known. */
  async request(ctx: Context, address: string): Promise<void> {
    const { clock, config, outbox, throttle } = this.platform;
    const { email } = validate(emailSchema, { email: address });
    await throttle.count(REQUESTS_BY_ADDRESS, ctx.client.address);
    if (!(await mayMail(throttle, MAILS_BY_RECIPIENT, ctx, email))) return;

    const token = randomToken();
    const link = `${siteUrl(config)}/${ctx.language}/newsletter/confirm#token=${token}`;
    await ctx.db.transaction(async (transaction) => {
      await transaction.insert(SubscriptionRequest, {
        email,
        tokenHash: digest(token),
        createdAt: clock.now(),
        expiresAt: fromNow(clock, LINK_DAYS * DAY),
      });
      await outbox.queue(transaction, {
        recipient: email,
        language: ctx.language,
        template: 'newsletterConfirm',
        values: { link, days: LINK_DAYS },
        usefulFor: LINK_DAYS * DAY,
      });
    });
  }

  confirm({ db, language }: Context, token: string): Promise<void> {
    return db.transaction(async (transaction) => {
      const request = await transaction.findOneBy(SubscriptionRequest, {
        tokenHash: digest(token),
        expiresAt: MoreThan(this.platform.clock.now()),
      });
      if (!request) throw new InputError({ code: 'INVALID_LINK' });
      const { email } = request;
      await showNewsletterChoice(transaction, email, true);
      await transaction.delete(SubscriptionRequest, { email });
      await this.recordDecision(transaction, { email }, true, language);
      await this.add(transaction, email, language);
    });
  }

  /** Any link that she was ever sent will do, twice too. One that we do not know is refused. */
  async unsubscribe({ db }: Context, token: string): Promise<void> {
    await db.transaction(async (transaction) => {
      const link =
        (await transaction.findOneBy(SubscriberRecord, { unsubscribeToken: cleanText(token) })) ??
        (await transaction.findOneBy(FormerLink, { tokenHash: digest(token) }));
      if (!link) throw new InputError({ code: 'INVALID_LINK' });
      await this.leave(transaction, link.email);
    });
  }

  async leave(transaction: EntityManager, email: string): Promise<void> {
    await showNewsletterChoice(transaction, email, false);
    const subscriber = await transaction.findOneBy(SubscriberRecord, { email });
    if (subscriber) await this.recordDecision(transaction, { email }, false, subscriber.language);
    await this.remove(transaction, email);
  }

  /** A backup may know her as a reader from before she had an account. */
  async erase(transaction: EntityManager, email: string): Promise<void> {
    const given = await consentIdsOf(transaction, { email });
    await this.platform.retractions.record(transaction, 'READER', given);
    await this.remove(transaction, email);
    await transaction.delete(FormerLink, { email });
  }

  async chose(
    transaction: EntityManager,
    choice: NewsletterChoice,
    askedIn: Language,
  ): Promise<void> {
    const { id: accountId, provedEmail, wanted } = choice;
    await this.recordDecision(transaction, { accountId }, wanted, askedIn);
    if (wanted) await this.follow(transaction, choice);
    else if (provedEmail) await this.remove(transaction, provedEmail);
  }

  async proved(transaction: EntityManager, choice: NewsletterChoice): Promise<void> {
    const history = await this.platform.consents.of(transaction, choice);
    const last = history.find(({ purpose }) => purpose === 'NEWSLETTER');
    // She left by the link in an issue, which could not clear the box of an unproved account.
    if (last?.email && !last.granted) await showNewsletterChoice(transaction, last.email, false);
    else await this.follow(transaction, choice);
  }

  async follow(transaction: EntityManager, choice: NewsletterChoice): Promise<void> {
    const { provedEmail: email, language, wanted } = choice;
    if (!email) return;
    if (!wanted && !(await transaction.existsBy(SubscriberRecord, { email }))) return;
    // She was a reader before she was a member.
    if (!wanted) await showNewsletterChoice(transaction, email, true);
    await this.add(transaction, email, language);
  }

  private async remove(transaction: EntityManager, email: string): Promise<void> {
    await transaction.delete(SubscriptionRequest, { email });
    const [removed] = await transaction.query<[{ token: string }[]]>(
      'DELETE FROM newsletter_subscribers WHERE email = $1 RETURNING unsubscribe_token AS token',
      [email],
    );
    const createdAt = this.platform.clock.now();
    const links = removed.map(({ token }) => ({ email, tokenHash: digest(token), createdAt }));
    await transaction.insert(FormerLink, links);
    await this.platform.outbox.cancel(transaction, { recipient: email, subscribedOnly: true });
    await announce(transaction, 'NEWSLETTER', null);
  }

  async sweep(db: EntityManager): Promise<void> {
    const { clock } = this.platform;
    const lapsed = await db.findBy(SubscriptionRequest, { expiresAt: LessThan(clock.now()) });
    for (const request of lapsed) {
      await db.transaction((transaction) => this.forgetRequest(transaction, request));
    }
    await db.query(
      `DELETE FROM consents WHERE email IN (
         SELECT email FROM consents GROUP BY email HAVING max(created_at) < $1
         EXCEPT SELECT email FROM newsletter_subscribers
         EXCEPT SELECT email FROM accounts WHERE email_confirmed_at IS NOT NULL)`,
      [fromNow(clock, -KEEP_CONSENTS)],
    );
    await db.query(
      `DELETE FROM newsletter_former_links WHERE created_at < $1 AND email NOT IN (
         SELECT email FROM newsletter_subscribers
         UNION SELECT email FROM accounts WHERE email_confirmed_at IS NOT NULL)`,
      [fromNow(clock, -KEEP_CONSENTS)],
    );
  }

  /** With its mail, if that never left: the outbox would keep the address for another month. */
  private async forgetRequest(
    transaction: EntityManager,
    { id, email }: SubscriptionRequest,
  ): Promise<void> {
    await transaction.delete(SubscriptionRequest, id);
    if (await transaction.existsBy(SubscriptionRequest, { email })) return;
    await this.platform.outbox.cancel(transaction, { recipient: email, expiredOnly: true });
  }

  private async add(transaction: EntityManager, email: string, language: Language): Promise<void> {
    await transaction
      .createQueryBuilder()
      .insert()
      .into(SubscriberRecord)
      .values({
        email,
        language,
        unsubscribeToken: randomToken(),
        createdAt: this.platform.clock.now(),
      })
      .orUpdate(['language'], ['email'])
      .execute();
    await announce(transaction, 'NEWSLETTER', null);
  }

  private async recordDecision(
    transaction: EntityManager,
    reader: Reader,
    granted: boolean,
    language: Language,
  ): Promise<void> {
    const decision = { ...reader, purpose: 'NEWSLETTER', granted, language } as const;
    const { consents, retractions } = this.platform;
    const given = await consentIdsOf(transaction, reader);
    if (granted) await retractions.reinstate(transaction, 'NEWSLETTER', given);
    else await retractions.record(transaction, 'NEWSLETTER', given);
    await consents.record(transaction, decision);
  }
}

import { Any, In, IsNull, LessThan, LessThanOrEqual, Not, type EntityManager } from 'typeorm';
import type { Language } from '../../shared/languages';
import { DAY, fromNow, SECOND, type Clock } from '../clock';
import { announce } from '../events/event-bus';
import type { Job } from '../jobs/jobs';
import type { Log } from '../log';
import { translate, type MessageValues } from '../messages';
import { Delivery } from './delivery';
import { MailingRecord } from './delivery.entity';
import type { Mail, Mailer } from './mailer';
import { OutboxMail } from './outbox-mail.entity';

type MailTemplate =
  | 'alreadyMember'
  | 'emailCode'
  | 'emailCodeOverAccount'
  | 'factorsChanged'
  | 'invitation'
  | 'newMessage'
  | 'newsletterConfirm'
  | 'passwordChanged'
  | 'passwordReset'
  | 'reminder'
  | 'somethingWaits'
  | 'test'
  | 'weeklyTasks'
  | 'welcome';

export interface Letter {
  recipient: string;
  language: Language;
  /** Names the messages `mail.TEMPLATE.subject` and `mail.TEMPLATE.body`. */
  template: MailTemplate;
  values?: MessageValues;
  /** The account that it is about, and is erased with, whoever's the address is. */
  accountId?: string;
  /** How long it is worth sending, in milliseconds. */
  usefulFor?: number;
}

export interface MailingProgress {
  /** Taken by the mail server. */
  sent: number;
  waiting: number;
}

/** All the mail that waits for an address, or only some of it. */
interface Cancellation {
  recipient: string;
  /** Only mail with a link to unsubscribe. */
  subscribedOnly?: boolean;
  mailingIds?: string[];
  expiredOnly?: boolean;
}

const USEFUL_FOR = 3 * DAY;
/** Whoever gets any other letter has just done something on the site. */
const UNREQUESTED: MailTemplate[] = ['newMessage', 'reminder', 'somethingWaits', 'weeklyTasks'];
const KEEP_FAILED = 30 * DAY;

export function compose({ recipient, language, template, values, accountId }: Letter): Mail {
  return {
    recipient,
    accountId,
    subject: translate(language, `mail.${template}.subject`),
    body: translate(language, `mail.${template}.body`, values),
  };
}

/** Mail is queued with the change that causes it, so neither happens without the other. */
export class Outbox {
  readonly delivery: Delivery;
  readonly job: Job = {
    name: 'send mail',
    every: 5 * SECOND,
    inEveryInstance: true,
    wakeOn: 'OUTBOX',
    run: (db, stopping) => this.delivery.sendDue(db, stopping),
  };

  constructor(
    mailer: Mailer,
    private readonly clock: Clock,
    log: Log,
  ) {
    this.delivery = new Delivery(mailer, clock, log);
  }

  queue(transaction: EntityManager, letter: Letter): Promise<void> {
    const isRequested = !UNREQUESTED.includes(letter.template);
    return this.insert(transaction, [compose(letter)], { isRequested }, letter.usefulFor);
  }

  /** For mail to many. It is paced, and nobody waits behind it for a reset link. */
  queueMailing(transaction: EntityManager, mailingId: string, mails: Mail[]): Promise<void> {
    return this.insert(transaction, mails, { mailingId });
  }

  /** By mailing id. */
  async progressOf(db: EntityManager, ids: string[]): Promise<Map<string, MailingProgress>> {
    const rows = await db.query<(MailingProgress & { id: string })[]>(
      `SELECT id, coalesce(sent, 0) AS sent,
         (SELECT count(next_attempt_at)::int FROM outbox WHERE mailing_id = asked.id) AS waiting
       FROM unnest($1::uuid[]) asked (id) LEFT JOIN mailings USING (id)`,
      [ids],
    );
    return new Map(rows.map(({ id, ...progress }) => [id, progress]));
  }

  /** `compose` gets the addresses not yet reached. Returns how many it left out, whose mail is recalled. */
  async rewriteMailing(
    transaction: EntityManager,
    mailingId: string,
    compose: (recipients: string[]) => Promise<Mail[]>,
  ): Promise<number> {
    const waiting = await transaction.find(OutboxMail, {
      select: { recipient: true },
      where: { mailingId },
    });
    const mails = await compose(waiting.map(({ recipient }) => recipient));
    for (const { recipient, subject, body } of mails) {
      await transaction.update(OutboxMail, { mailingId, recipient }, { subject, body });
    }
    const recipient = Not(Any(mails.map((mail) => mail.recipient)));
    return (await transaction.delete(OutboxMail, { mailingId, recipient })).affected ?? 0;
  }

  /** Stops it, and returns the addresses that it had not reached. */
  async recallMailing(transaction: EntityManager, mailingId: string): Promise<string[]> {
    const [recalled] = await transaction.query<[{ recipient: string }[]]>(
      'DELETE FROM outbox WHERE mailing_id = $1 RETURNING recipient',
      [mailingId],
    );
    return recalled.map(({ recipient }) => recipient);
  }

  /** The same, and forgets how many it did reach. */
  async cancelMailing(transaction: EntityManager, mailingId: string): Promise<string[]> {
    const recalled = await this.recallMailing(transaction, mailingId);
    await transaction.delete(MailingRecord, mailingId);
    return recalled;
  }

  waitingFor(db: EntityManager, recipient: string): Promise<OutboxMail[]> {
    return db.findBy(OutboxMail, { recipient });
  }

  async cancel(
    transaction: EntityManager,
    { recipient, subscribedOnly, mailingIds, expiredOnly }: Cancellation,
  ): Promise<void> {
    await transaction.delete(OutboxMail, {
      recipient,
      ...(subscribedOnly && { unsubscribeUrl: Not(IsNull()) }),
      ...(mailingIds && { mailingId: In(mailingIds) }),
      ...(expiredOnly && { expiresAt: LessThanOrEqual(this.clock.now()) }),
    });
  }

  /** After a restore. It may have left since, so it is listed as failed and not sent. */
  async giveUpAll(transaction: EntityManager): Promise<void> {
    const givenUp = { nextAttemptAt: null, lastError: 'Not sent again after a restore' };
    await transaction.update(OutboxMail, { nextAttemptAt: Not(IsNull()) }, givenUp);
    // Or an admin's retry of what has failed would send it after all.
    await transaction.update(OutboxMail, { fault: Not(IsNull()) }, { fault: null });
  }

  async sweep(db: EntityManager): Promise<void> {
    await db.delete(OutboxMail, { expiresAt: LessThan(fromNow(this.clock, -KEEP_FAILED)) });
  }

  private async insert(
    transaction: EntityManager,
    mails: Mail[],
    kind: { mailingId: string } | { isRequested: boolean },
    usefulFor = USEFUL_FOR,
  ): Promise<void> {
    const [now, expiresAt] = [this.clock.now(), fromNow(this.clock, usefulFor)];
    const state = { ...kind, attempts: 0, createdAt: now, nextAttemptAt: now, expiresAt };
    await transaction.insert(
      OutboxMail,
      mails.map((mail) => ({ ...mail, ...state })),
    );
    await announce(transaction, 'OUTBOX', null);
  }
}

import { In, IsNull, LessThan, LessThanOrEqual, Not, type EntityManager } from 'typeorm';
import type { Language } from '../../shared/languages';
import { DAY, fromNow, HOUR, MINUTE, SECOND, type Clock } from '../clock';
import { announce } from '../events/event-bus';
import type { Job } from '../jobs/jobs';
import type { Log } from '../log';
import { translate, type MessageValues } from '../messages';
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
  | 'test';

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
  waiting: number;
  failed: number;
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
const FIRST_RETRY = 15 * SECOND;
const LONGEST_RETRY = HOUR;
/** Longer than any attempt, so that no other instance sends the same mail meanwhile. */
const LEASE = 5 * MINUTE;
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
  readonly job: Job = {
    name: 'send mail',
    every: 5 * SECOND,
    inEveryInstance: true,
    wakeOn: 'OUTBOX',
    run: (db, stopping) => this.sendDue(db, stopping),
  };

  constructor(
    private readonly mailer: Mailer,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  queue(transaction: EntityManager, letter: Letter): Promise<void> {
    return this.insert(transaction, [compose(letter)], null, letter.usefulFor);
  }

  /** For mail to many. It gives way, so that nobody waits behind it for a reset link. */
  queueMailing(transaction: EntityManager, mailingId: string, mails: Mail[]): Promise<void> {
    return this.insert(transaction, mails, mailingId);
  }

  /** By mailing id. One with nothing left in the outbox is absent. */
  async progressOf(db: EntityManager, ids: string[]): Promise<Map<string, MailingProgress>> {
    const rows = await db.query<(MailingProgress & { id: string })[]>(
      `SELECT mailing_id AS id, count(next_attempt_at)::int AS waiting,
         (count(*) - count(next_attempt_at))::int AS failed
       FROM outbox WHERE mailing_id = ANY($1) GROUP BY mailing_id`,
      [ids],
    );
    return new Map(rows.map(({ id, ...progress }) => [id, progress]));
  }

  /** Returns the addresses that it had not reached. */
  async cancelMailing(transaction: EntityManager, mailingId: string): Promise<string[]> {
    const [recalled] = await transaction.query<[{ recipient: string }[]]>(
      'DELETE FROM outbox WHERE mailing_id = $1 RETURNING recipient',
      [mailingId],
    );
    return recalled.map(({ recipient }) => recipient);
  }

  /** For a test, whose sender is waiting for the outcome. Returns why it failed, if it did. */
  async sendAtOnce(mails: Mail[]): Promise<string | null> {
    try {
      for (const mail of mails) await this.mailer.send(mail);
      return null;
    } catch (error) {
      return (error as Error).message;
    }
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

  async sweep(db: EntityManager): Promise<void> {
    await db.delete(OutboxMail, { expiresAt: LessThan(fromNow(this.clock, -KEEP_FAILED)) });
  }

  private async insert(
    transaction: EntityManager,
    mails: Mail[],
    mailingId: string | null,
    usefulFor = USEFUL_FOR,
  ): Promise<void> {
    const [now, expiresAt] = [this.clock.now(), fromNow(this.clock, usefulFor)];
    const state = { mailingId, attempts: 0, createdAt: now, nextAttemptAt: now, expiresAt };
    await transaction.insert(
      OutboxMail,
      mails.map((mail) => ({ ...mail, ...state })),
    );
    await announce(transaction, 'OUTBOX', null);
  }

  private async sendDue(db: EntityManager, stopping: AbortSignal): Promise<void> {
    while (!stopping.aborted) {
      const mail = await this.claimNext(db);
      if (!mail) return;
      if (mail.expiresAt > this.clock.now()) await this.attempt(db, mail);
      else await db.update(OutboxMail, mail.id, { nextAttemptAt: null });
      await announce(db, 'MAIL_DELIVERY', null);
    }
  }

  private claimNext(db: EntityManager): Promise<OutboxMail | null> {
    return db.transaction(async (transaction) => {
      const oldestDue = (among: object): Promise<OutboxMail | null> =>
        transaction.findOne(OutboxMail, {
          where: { ...among, nextAttemptAt: LessThanOrEqual(this.clock.now()) },
          order: { nextAttemptAt: 'ASC' },
          lock: { mode: 'pessimistic_write', onLocked: 'skip_locked' },
        });
      const mail = (await oldestDue({ mailingId: IsNull() })) ?? (await oldestDue({}));
      const nextAttemptAt = fromNow(this.clock, LEASE);
      if (mail) await transaction.update(OutboxMail, mail.id, { nextAttemptAt });
      return mail;
    });
  }

  private async attempt(db: EntityManager, mail: OutboxMail): Promise<void> {
    try {
      await this.mailer.send(mail);
    } catch (error) {
      const { message, code } = error as NodeJS.ErrnoException;
      const attempts = mail.attempts + 1;
      const wait = Math.min(FIRST_RETRY * 2 ** mail.attempts, LONGEST_RETRY);
      // The server's own words may name the recipient, so they go in the row and not in the log.
      this.log.warn({ mail: mail.id, code, attempts }, 'A mail was not sent; it will be retried');
      await db.update(OutboxMail, mail.id, {
        attempts,
        lastError: message,
        nextAttemptAt: fromNow(this.clock, wait),
      });
      return;
    }
    await db.delete(OutboxMail, mail.id);
  }
}

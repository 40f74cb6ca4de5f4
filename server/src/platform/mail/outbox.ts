import { LessThan, LessThanOrEqual, type EntityManager } from 'typeorm';
import type { Language } from '../../shared/languages';
import { DAY, fromNow, HOUR, MINUTE, SECOND, type Clock } from '../clock';
import { announce } from '../events/event-bus';
import type { Job } from '../jobs/jobs';
import type { Log } from '../log';
import { translate, type MessageValues } from '../messages';
import type { Mailer } from './mailer';
import { OutboxMail } from './outbox-mail.entity';

export interface Letter {
  recipient: string;
  language: Language;
  /** Names the messages `mail.TEMPLATE.subject` and `mail.TEMPLATE.body`. */
  template: string;
  values?: MessageValues;
  /** How long it is worth sending, in milliseconds. */
  usefulFor?: number;
}

const FIRST_RETRY = 15 * SECOND;
const LONGEST_RETRY = HOUR;
/** Longer than any attempt, so that no other instance sends the same mail meanwhile. */
const LEASE = 5 * MINUTE;
const KEEP_FAILED = 30 * DAY;

/** Mail is queued with the change that causes it, so neither happens without the other. */
export class Outbox {
  readonly job: Job = {
    name: 'send mail',
    every: 5 * SECOND,
    wakeOn: 'OUTBOX',
    run: (db, stopping) => this.sendDue(db, stopping),
  };

  constructor(
    private readonly mailer: Mailer,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  async queue(transaction: EntityManager, letter: Letter): Promise<void> {
    const { recipient, language, template, values, usefulFor = 3 * DAY } = letter;
    await transaction.insert(OutboxMail, {
      recipient,
      subject: translate(language, `mail.${template}.subject`),
      body: translate(language, `mail.${template}.body`, values),
      attempts: 0,
      createdAt: this.clock.now(),
      nextAttemptAt: this.clock.now(),
      expiresAt: fromNow(this.clock, usefulFor),
    });
    await announce(transaction, 'OUTBOX', null);
  }

  async sweep(db: EntityManager): Promise<void> {
    await db.delete(OutboxMail, { expiresAt: LessThan(fromNow(this.clock, -KEEP_FAILED)) });
  }

  private async sendDue(db: EntityManager, stopping: AbortSignal): Promise<void> {
    while (!stopping.aborted) {
      const mail = await this.claimNext(db);
      if (!mail) return;
      if (mail.expiresAt > this.clock.now()) await this.attempt(db, mail);
      else await db.update(OutboxMail, mail.id, { nextAttemptAt: null });
    }
  }

  private claimNext(db: EntityManager): Promise<OutboxMail | null> {
    return db.transaction(async (transaction) => {
      const mail = await transaction.findOne(OutboxMail, {
        where: { nextAttemptAt: LessThanOrEqual(this.clock.now()) },
        order: { nextAttemptAt: 'ASC' },
        lock: { mode: 'pessimistic_write', onLocked: 'skip_locked' },
      });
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

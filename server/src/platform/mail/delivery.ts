import { IsNull, LessThanOrEqual, MoreThan, Not, type EntityManager } from 'typeorm';
import { fromNow, HOUR, MINUTE, SECOND, type Clock } from '../clock';
import { reasonOf } from '../config/operator-error';
import { announce } from '../events/event-bus';
import type { Log } from '../log';
import { RefusedAddressRecord } from './delivery.entity';
import { faultOf, saysNoMailbox, type MailFault } from './faults';
import { Lanes } from './lanes';
import type { Mail, Mailer } from './mailer';
import { OutboxMail } from './outbox-mail.entity';
import { notRefused } from './refused-addresses';

const FIRST_RETRY = 15 * SECOND;
const LONGEST_RETRY = HOUR;
/** Longer than any attempt, so that no other instance sends the same mail meanwhile. */
const LEASE = 5 * MINUTE;
/** How long a refused address is left alone, even if its owner asks. Shorter than a code lives. */
const REST = 10 * MINUTE;

/** Empties the outbox, and acts on what the mail server says. */
export class Delivery {
  private readonly lanes: Lanes;
  private hasResumed = false;

  constructor(
    private readonly mailer: Mailer,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {
    this.lanes = new Lanes(clock, mailer.mailingGap ?? 0);
  }

  async sendDue(db: EntityManager, stopping: AbortSignal): Promise<void> {
    if (!this.hasResumed) await db.transaction((transaction) => this.resume(transaction));
    this.hasResumed = true;

    const past = LessThanOrEqual(this.clock.now());
    const expired = { nextAttemptAt: past, expiresAt: past };
    const { affected } = await db.update(OutboxMail, expired, { nextAttemptAt: null });
    if (affected) await announce(db, 'MAIL_DELIVERY', null);

    while (!stopping.aborted) {
      const mail = await db.transaction((transaction) => this.claimNext(transaction));
      if (!mail) return;
      await this.mailer.send(mail).then(
        () => db.transaction((transaction) => this.noteSent(transaction, mail)),
        (error) => db.transaction((transaction) => this.noteFailure(transaction, mail, error)),
      );
    }
  }

  /** For a test, whose sender is waiting for the outcome. Returns why it failed, if it did. */
  async sendAtOnce(db: EntityManager, mails: Mail[]): Promise<string | null> {
    try {
      for (const mail of mails) await this.mailer.send(mail);
    } catch (error) {
      return reasonOf(error);
    }
    await db.transaction(async (transaction) => {
      for (const mail of mails) await this.noteReached(transaction, mail, false);
      await announce(transaction, 'OUTBOX', null);
    });
    return null;
  }

  /** Ends any pause, and makes due whatever has failed and is still worth sending. */
  async retry(db: EntityManager): Promise<void> {
    const now = this.clock.now();
    await db.transaction(async (transaction) => {
      await this.lanes.reopen(transaction);
      const failed = { fault: Not(IsNull()), expiresAt: MoreThan(now), recipient: notRefused() };
      await transaction.update(OutboxMail, failed, { nextAttemptAt: now });
      await announce(transaction, 'OUTBOX', null);
      await announce(transaction, 'MAIL_DELIVERY', null);
    });
  }

  /** A start may have brought mended settings, so it does not sit out a pause. */
  private async resume(transaction: EntityManager): Promise<void> {
    if (!(await this.lanes.reopen(transaction))) return;
    const putOff = { fault: Not(IsNull()), nextAttemptAt: Not(IsNull()) };
    await transaction.update(OutboxMail, putOff, { nextAttemptAt: this.clock.now() });
  }

  private async claimNext(transaction: EntityManager): Promise<OutboxMail | null> {
    const { ALL, MAILINGS } = await this.lanes.lock(transaction);
    const now = this.clock.now();
    const oldestDue = (among: object): Promise<OutboxMail | null> =>
      transaction.findOne(OutboxMail, {
        where: { ...among, nextAttemptAt: LessThanOrEqual(now), expiresAt: MoreThan(now) },
        order: { nextAttemptAt: 'ASC' },
        lock: { mode: 'pessimistic_write', onLocked: 'skip_locked' },
      });

    if (ALL.openAt > now) return null;
    const urgent = await oldestDue({ mailingId: IsNull() });
    const mail = urgent ?? (MAILINGS.openAt > now ? null : await oldestDue({}));
    if (!mail) return null;
    if (await this.withhold(transaction, mail)) return this.claimNext(transaction);

    await this.lanes.enter(transaction, ALL);
    if (mail.mailingId) await this.lanes.enter(transaction, MAILINGS);
    // With no fault, `retry` leaves it alone while it is on its way.
    const lease = { nextAttemptAt: fromNow(this.clock, LEASE), fault: null };
    await transaction.update(OutboxMail, mail.id, lease);
    return mail;
  }

  /** A refused address gets only what its owner has asked for since: she may have mended it. */
  private async withhold(transaction: EntityManager, mail: OutboxMail): Promise<boolean> {
    const refusal = await transaction.findOneBy(RefusedAddressRecord, { email: mail.recipient });
    if (!refusal) return false;
    const isWanted = mail.isRequested && mail.createdAt >= refusal.createdAt;
    const restedAt = new Date(refusal.createdAt.getTime() + REST);
    if (isWanted && restedAt <= this.clock.now()) return false;

    await transaction.update(OutboxMail, mail.id, {
      nextAttemptAt: isWanted ? restedAt : null,
      fault: 'ADDRESS',
      lastError: refusal.reason,
    });
    await announce(transaction, 'MAIL_DELIVERY', null);
    return true;
  }

  private async noteSent(transaction: EntityManager, mail: OutboxMail): Promise<void> {
    await this.noteReached(transaction, mail, mail.mailingId !== null);
    await transaction.delete(OutboxMail, mail.id);
    if (!mail.mailingId) return;
    await transaction.query(
      `INSERT INTO mailings VALUES ($1, 1) ON CONFLICT (id) DO UPDATE SET sent = mailings.sent + 1`,
      [mail.mailingId],
    );
  }

  private async noteReached(
    transaction: EntityManager,
    { recipient }: Mail,
    isMailing: boolean,
  ): Promise<void> {
    await this.lanes.succeeded(transaction, isMailing);
    await transaction.delete(RefusedAddressRecord, { email: recipient });
    await announce(transaction, 'MAIL_DELIVERY', null);
  }

  private async judge(
    transaction: EntityManager,
    isMailing: boolean,
    error: unknown,
  ): Promise<MailFault> {
    const fault = faultOf(error);
    if (fault === 'ADDRESS' && saysNoMailbox(error)) {
      await this.lanes.succeeded(transaction, isMailing);
      return fault;
    }
    // The server's words may name the recipient, so they go whole only where an erasure looks.
    const anonymous = reasonOf(error).replace(/\S+@\S+/g, '…');
    return this.lanes.failed(transaction, isMailing, fault, anonymous);
  }

  private async noteFailure(
    transaction: EntityManager,
    { id, recipient, mailingId, attempts }: OutboxMail,
    error: unknown,
  ): Promise<void> {
    const reason = reasonOf(error);
    const fault = await this.judge(transaction, mailingId !== null, error);
    const isFinal = fault === 'ADDRESS' || fault === 'MESSAGE';
    const wait = Math.min(FIRST_RETRY * 2 ** attempts, LONGEST_RETRY);

    const { affected } = await transaction.update(OutboxMail, id, {
      attempts: attempts + 1,
      fault,
      lastError: reason,
      nextAttemptAt: isFinal ? null : fromNow(this.clock, wait),
    });
    // If the mail is gone, its recipient may have been erased meanwhile.
    if (fault === 'ADDRESS' && affected) {
      const refusal = { email: recipient, reason, createdAt: this.clock.now() };
      await transaction.upsert(RefusedAddressRecord, refusal, ['email']);
    }
    await announce(transaction, 'MAIL_DELIVERY', null);
    const { code } = error as NodeJS.ErrnoException;
    const outcome = isFinal ? 'A mail was refused' : 'A mail was not sent; it will be retried';
    this.log.warn({ mail: id, fault, code, attempts: attempts + 1 }, outcome);
  }
}

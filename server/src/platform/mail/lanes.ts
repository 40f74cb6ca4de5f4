import { In, type EntityManager } from 'typeorm';
import { fromNow, MINUTE, SECOND, type Clock } from '../clock';
import { takeTurn } from '../db/data-source';
import { MailLane } from './delivery.entity';
import type { MailFault } from './faults';

const STOPS_ALL: MailFault[] = ['CONNECTION', 'LOGIN', 'SENDER'];
/** So many refusals in a row, with no clear reason, say more about us than about the readers. */
const SUSPICIOUS_RUN = 5;
/** Shorter than a code lives. */
const LONGEST_PAUSE = 10 * MINUTE;
/** A mailing may make up this much lost time, as the outbox is looked at only every few seconds. */
const CATCH_UP = 10 * SECOND;
const PROBE_TIME = MINUTE;
const CLEAR = { failures: 0, fault: null, error: null };

/** The pauses and the pace of sending, which all instances share. Each method takes a transaction. */
export class Lanes {
  constructor(
    private readonly clock: Clock,
    private readonly mailingGap: number,
  ) {}

  /** Other instances wait until the transaction ends. */
  async lock(transaction: EntityManager): Promise<Record<MailLane['name'], MailLane>> {
    await takeTurn(transaction, 'mail lanes');
    const stored = await transaction.find(MailLane);
    const lane = (name: MailLane['name']): MailLane =>
      stored.find((known) => known.name === name) ?? { name, openAt: new Date(0), ...CLEAR };
    return { ALL: lane('ALL'), MAILINGS: lane('MAILINGS') };
  }

  /** A mail is about to leave by this lane. */
  async enter(transaction: EntityManager, lane: MailLane): Promise<void> {
    if (lane.name === 'MAILINGS') {
      const from = Math.max(lane.openAt.getTime(), fromNow(this.clock, -CATCH_UP).getTime());
      await this.save(transaction, { ...lane, openAt: new Date(from + this.mailingGap) });
    } else if (lane.fault) {
      // After a pause, one mail tries alone.
      await this.save(transaction, { ...lane, openAt: fromNow(this.clock, PROBE_TIME) });
    }
  }

  /** The server has dealt with a mail as a healthy one does. */
  async succeeded(transaction: EntityManager, isMailing: boolean): Promise<void> {
    const { ALL, MAILINGS } = await this.lock(transaction);
    if (ALL.fault) await transaction.delete(MailLane, { name: 'ALL' });
    if (isMailing && MAILINGS.failures) await this.save(transaction, { ...MAILINGS, ...CLEAR });
  }

  /**
   * Returns the fault as it looks among the others. What the server says of one recipient never
   * stops urgent mail: a stranger can choose a recipient.
   */
  async failed(
    transaction: EntityManager,
    isMailing: boolean,
    fault: MailFault,
    error: string,
  ): Promise<MailFault> {
    const { ALL, MAILINGS } = await this.lock(transaction);
    if (STOPS_ALL.includes(fault)) return this.pause(transaction, ALL, fault, error);
    if (ALL.fault) await transaction.delete(MailLane, { name: 'ALL' });
    if (!isMailing || fault === 'BUSY') return fault;
    if (fault === 'PROVIDER') return this.pause(transaction, MAILINGS, fault, error);

    const failures = MAILINGS.failures + 1;
    if (failures < SUSPICIOUS_RUN) {
      await this.save(transaction, { ...MAILINGS, failures, fault: null, error: null });
      return fault;
    }
    await this.pause(transaction, MAILINGS, 'PROVIDER', error);
    // The mail has failed, but its address is not to blame.
    return 'MESSAGE';
  }

  /** For when the cause may have been mended. Returns whether there was a pause. */
  async reopen(transaction: EntityManager): Promise<boolean> {
    const paused = Object.values(await this.lock(transaction)).filter(({ fault }) => fault);
    const name = In(paused.map((lane) => lane.name));
    await transaction.update(MailLane, { name }, { openAt: this.clock.now() });
    await transaction.update(MailLane, { name: 'MAILINGS' }, CLEAR);
    return paused.length > 0;
  }

  private async pause(
    transaction: EntityManager,
    { name, failures }: MailLane,
    fault: MailFault,
    error: string,
  ): Promise<MailFault> {
    // Trying a server that is down costs nothing, but refusals can get the account blocked.
    const first = fault === 'CONNECTION' ? 15 * SECOND : MINUTE;
    const openAt = fromNow(this.clock, Math.min(first * 2 ** failures, LONGEST_PAUSE));
    await this.save(transaction, { name, openAt, failures: failures + 1, fault, error });
    return fault;
  }

  private async save(transaction: EntityManager, lane: MailLane): Promise<void> {
    await transaction.upsert(MailLane, lane, ['name']);
  }
}

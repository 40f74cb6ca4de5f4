import { createHash } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import type { Language } from '../../shared/languages';
import type { Clock } from '../clock';
import { translate } from '../messages';
import { CONSENT_WORDINGS, ConsentRecord, type ConsentPurpose } from './consent.entity';
import type { Person } from './personal-data';

/** A member, or the reader of a mailbox, who can decide only about the newsletter. */
export type Decider = { accountId: string } | { email: string; purpose: 'NEWSLETTER' };

export type Decision = Decider & {
  purpose: ConsentPurpose;
  about?: string;
  aboutName?: string;
  granted: boolean;
  /** The language that she was asked in. */
  language: Language;
  /** Of the documents that the wording refers to. By default, a fingerprint of the wording. */
  textVersion?: string;
};

const fingerprint = (text: string): string =>
  createHash('sha256').update(text).digest('hex').slice(0, 8);

export class Consents {
  constructor(private readonly clock: Clock) {}

  /** Call it inside the transaction that acts on the decision. */
  async record(transaction: EntityManager, decision: Decision): Promise<void> {
    const wording = translate(decision.language, CONSENT_WORDINGS[decision.purpose]);
    await transaction.insert(ConsentRecord, {
      ...decision,
      wording,
      textVersion: decision.textVersion ?? fingerprint(wording),
      createdAt: this.clock.now(),
    });
  }

  /** For an erasure. What she decided while logged in goes with her account. */
  async forget(transaction: EntityManager, { provedEmail }: Person): Promise<void> {
    if (provedEmail) await transaction.delete(ConsentRecord, { email: provedEmail });
  }

  /** Newest first. */
  of(db: EntityManager, { id, provedEmail }: Person): Promise<ConsentRecord[]> {
    const where = [{ accountId: id }, ...(provedEmail ? [{ email: provedEmail }] : [])];
    return db.find(ConsentRecord, { where, order: { position: 'DESC' } });
  }
}

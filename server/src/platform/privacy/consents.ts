import { createHash } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import type { Language } from '../../shared/languages';
import type { Clock } from '../clock';
import { translate } from '../messages';
import { CONSENT_WORDINGS, ConsentRecord, type ConsentPurpose } from './consent.entity';

export interface Decision {
  email: string;
  purpose: ConsentPurpose;
  about?: string;
  aboutName?: string;
  granted: boolean;
  /** The language that she was asked in. */
  language: Language;
  /** Of the documents that the wording refers to. By default, a fingerprint of the wording. */
  textVersion?: string;
}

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

  /** For an erasure. */
  async forget(transaction: EntityManager, email: string): Promise<void> {
    await transaction.delete(ConsentRecord, { email });
  }

  /** Newest first. */
  of(db: EntityManager, email: string): Promise<ConsentRecord[]> {
    return db.find(ConsentRecord, { where: { email }, order: { position: 'DESC' } });
  }
}

import { Column, Entity, Index } from 'typeorm';
import { StoredRecord } from '../db/records';

/** Data that is gone, and must leave the database's files too. The subject is its record's id. */
export const ERASURES = [
  'ACCOUNT',
  'PERSON',
  'MESSAGE',
  'CONTENT_ENTRY',
  'CONTENT_HISTORY',
  'GENE_VARIANT',
  'RELEASE',
  'RESOURCE',
  'INVITEE',
  'DIARY_VISIT',
  'CARD',
  /** Of an account, up to that moment. */
  'CHATS',
  /** All that the newsletter knew of an address, by a consent that it had given. */
  'READER',
] as const;

/** A consent or a right that has ended. Their names are in lists on disk, so they never change. */
const WITHDRAWALS = [
  // Of a person.
  'STUDY_REGISTER',
  'STUDY_CONTACT',
  'STUDY_ACUITY',
  // Of one person's diary, shared with one study.
  'STUDY_DIARY',
  // Of a card.
  'CARD_ADMISSION',
  // Of an invitation.
  'STUDY_INTRODUCTION',
  // Of a consent: an address is personal, and so is its hash, which anyone can test.
  'NEWSLETTER',
  // Of an account.
  'ADMIN',
  'MODERATOR',
  'TRANSLATOR',
  'PASSWORD',
  'VARIANT_NOTICES',
  // Of two accounts, and of a person with the account that took the record: see pairs.ts.
  'BLOCK',
  'HANDOVER',
  // Of a login that was ended from elsewhere.
  'SESSION',
  // Of a key.
  'PARTNER_KEY',
] as const;

export const RETRACTION_KINDS = [...ERASURES, ...WITHDRAWALS];
export type RetractionKind = (typeof RETRACTION_KINDS)[number];

/** Something that was taken back, which no restore may bring again. It holds nothing personal. */
@Entity('retractions')
export class RetractionRecord extends StoredRecord {
  @Column('text') kind!: RetractionKind;
  @Index() @Column('uuid') subject!: string;
  /** It was given again, which cancels the earlier rows of this kind and subject. */
  @Column('boolean') reinstated!: boolean;
  @Column('boolean') awaitsRewrite!: boolean;
}

export type Retraction = Omit<RetractionRecord, 'awaitsRewrite'>;

import { Column, Entity, Index } from 'typeorm';
import { OptionalText, StoredRecord, Timestamp } from '../../platform/db/records';
import type { Language } from '../../shared/languages';
import { OfAccount } from '../accounts';

/** What her sign-up form starts with. */
export interface Prefill {
  forename: string | null;
  surname: string | null;
  country: string | null;
  city: string | null;
}

/** Someone whom an admin has invited. She is no member and no subscriber until she signs up. */
@Entity('invitees')
@Index(['createdAt', 'id'])
export class InviteeRecord extends StoredRecord {
  /** Null if the admin hands the link over herself. Only a mailed link proves an address. */
  @Column('text', { nullable: true, unique: true }) email!: string | null;
  @OptionalText() name!: string | null;
  @OptionalText() language!: Language | null;
  @Column('jsonb') prefill!: Prefill;
  /** Of her invitation's link and her reminder's. None once she has joined. */
  @Column('text', { array: true }) tokenHashes!: string[];
  @Timestamp({ nullable: true }) remindedAt!: Date | null;
  @Column('uuid', { nullable: true }) @Index() @OfAccount() accountId!: string | null;
}

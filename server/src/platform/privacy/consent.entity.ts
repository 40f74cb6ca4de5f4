import { Column, Entity, ForeignKey, Generated, Index } from 'typeorm';
import type { Language } from '../../shared/languages';
import { OptionalText, StoredRecord } from '../db/records';

/** What can be agreed to, and the message that asks. Each has a label `consent.purpose.NAME`. */
export const CONSENT_WORDINGS = {
  TERMS: 'field.agreedToTerms',
  DISCLAIMER: 'signup.disclaimer.body',
  NEWSLETTER: 'field.receiveNewsletter',
  STUDY_REGISTER: 'register.agreedToRegister',
  STUDY_CONTACT: 'register.agreedToContact',
  STUDY_ACUITY: 'register.agreedToAcuity',
  STUDY_DIARY: 'sharing.consent',
  INTRODUCTIONS: 'card.consent',
  STUDY_INTRODUCTION: 'invitation.consent',
} as const;
export type ConsentPurpose = keyof typeof CONSENT_WORDINGS;

/** Append-only: the database refuses to change a row. A withdrawal is a row of its own. */
@Entity('consents')
export class ConsentRecord extends StoredRecord {
  /** Orders decisions made within one millisecond. */
  @Column('integer') @Generated('increment') position!: number;

  /** Of the member who decided while logged in. */
  @Index()
  @Column('uuid', { nullable: true })
  @ForeignKey('accounts', { onDelete: 'CASCADE' })
  accountId!: string | null;

  /** In place of an account, for a decision made by a link in this mailbox. */
  @Index() @OptionalText() email!: string | null;
  @Column('text') purpose!: ConsentPurpose;
  /** The record that it concerns, such as one child or one study. */
  @Column('uuid', { nullable: true }) about!: string | null;
  /** Its name as she read it, to outlast it. Never a person's, whose name goes with the record. */
  @OptionalText() aboutName!: string | null;
  @Column('boolean') granted!: boolean;
  @Column('text') wording!: string;
  @Column('text') textVersion!: string;
  @Column('text') language!: Language;
}

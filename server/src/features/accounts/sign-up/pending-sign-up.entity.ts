import { Column, Entity } from 'typeorm';
import { OptionalText, StoredRecord, Timestamp } from '../../../platform/db/records';
import type { Language } from '../../../shared/languages';
import type { ProfileValues } from '../../../shared/validation/profile';

/** What she typed, less her address and password, and the documents as she agreed to them. */
export interface SignUpForm {
  profile: Omit<ProfileValues, 'language'>;
  language: Language;
  termsVersion: string;
  invitationId?: string;
}

/** A sign-up that waits for its mailed code. It belongs to the browser that began it. */
@Entity('pending_sign_ups')
export class PendingSignUp extends StoredRecord {
  /** Of the token in the session cookie, which opens no session yet. */
  @Column('text', { unique: true }) tokenHash!: string;
  @Column('text') email!: string;
  @Column('text') passwordHash!: string;
  @Column('jsonb') form!: SignUpForm;
  /** The password is that of the account which already has this address. */
  @Column('boolean') knowsPassword!: boolean;
  /** Null for a taken address, so that every guess is wrong. */
  @OptionalText() codeHash!: string | null;
  @Timestamp() codeExpiresAt!: Date;
  @Column('integer') attempts!: number;
}

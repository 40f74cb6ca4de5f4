import { Column, Entity, Index } from 'typeorm';
import { OptionalText, StoredRecord, Timestamp } from '../../../platform/db/records';
import { OfAccount } from '../users/account.entity';

export const FACTOR_KINDS = ['TOTP', 'PASSKEY'] as const;
export type FactorKind = (typeof FACTOR_KINDS)[number];

@Entity('second_factors')
export class SecondFactorRecord extends StoredRecord {
  @Index() @Column('uuid') @OfAccount() accountId!: string;
  @Column('text') kind!: FactorKind;
  @Column('text') name!: string;
  /** False while it is being enrolled; only a verified factor is asked for. */
  @Column('boolean') verified!: boolean;
  /** While it is being enrolled. No other session is ever shown its secret. */
  @Column('uuid', { nullable: true }) begunInSession!: string | null;
  /** TOTP: the shared secret, in base32. Passkey: the public key, in base64url. */
  @OptionalText() key!: string | null;
  /** Passkeys only. */
  @Column('text', { nullable: true, unique: true }) credentialId!: string | null;
  @Column('text', { array: true }) transports!: string[];
  /** Only ever grows, against replay. TOTP: the last time step used. Passkey: its own counter. */
  @Column('double precision') counter!: number;
  @Timestamp({ nullable: true }) lastUsedAt!: Date | null;
}

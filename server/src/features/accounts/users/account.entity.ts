import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import type { Role } from '../../../platform/access/permissions';
import { OptionalText, StoredRecord, Timestamp } from '../../../platform/db/records';
import type { Language } from '../../../shared/languages';
import type { Title, UserType } from '../../../shared/validation/profile';

@Entity('accounts')
@Index(['createdAt', 'id'])
export class Account extends StoredRecord {
  /** Trimmed and in lower case. */
  @Column('text', { unique: true }) email!: string;
  @Column('text') passwordHash!: string;
  /** The language of her mail. */
  @Column('text') language!: Language;
  /** True from sign-up. Only `emailConfirmedAt` shows that the address is hers. */
  @Column('boolean') emailVerified!: boolean;
  @Timestamp({ nullable: true }) emailConfirmedAt!: Date | null;
}

/** Marks the column that ties a row to an account, and to its erasure. */
export const OfAccount = (): PropertyDecorator =>
  ForeignKey(() => Account, { onDelete: 'CASCADE' });

/** Made at sign-up. An admin who was set up directly has none until she fills it in. */
@Entity('profiles')
export class ProfileRecord {
  @PrimaryColumn('uuid') @OfAccount() id!: string;
  @Column('text') userType!: UserType;
  @Column('text') title!: Title;
  @Column('text') forename!: string;
  @Column('text') surname!: string;
  @OptionalText() organization!: string | null;
  @Column('text') country!: string;
  @Column('text') city!: string;
  @OptionalText() phoneNumber!: string | null;
  @Column('text') phoneCountryCode!: string;
  @Column('boolean') receiveNewsletter!: boolean;
  @Column('boolean') agreedToTerms!: boolean;
  @Column('boolean') agreedToDisclaimer!: boolean;
  @Timestamp() createdAt!: Date;
}

/** An account with no row here is a USER. */
@Entity('user_roles')
export class UserRole {
  @PrimaryColumn('uuid') @OfAccount() userId!: string;
  @Column('text') role!: Role;
}

import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { OptionalText, StoredRecord, Timestamp } from '../../../platform/db/records';
import type { Language } from '../../../shared/languages';
import type { Role } from '../../../shared/permissions';
import type { Title, UserType } from '../../../shared/validation/profile';

@Entity('accounts')
@Index('accounts_by_words', { synchronize: false })
@Index(['createdAt', 'id'])
@Index('accounts_holder_idx', ['email'], { unique: true, where: 'NOT superseded' })
export class Account extends StoredRecord {
  /** As `mailboxOf` spells it. It is only a claim, until `emailConfirmedAt` is set. */
  @Index() @Column('text') email!: string;
  @Column('text') passwordHash!: string;
  /** The language of her mail. */
  @Column('text') language!: Language;
  @Timestamp({ nullable: true }) emailConfirmedAt!: Date | null;
  /** Another account holds the address. This one still opens with its password, and gets no mail. */
  @Column('boolean', { default: false }) superseded!: boolean;
  /** A correction of `email`, until its code is entered. */
  @OptionalText() pendingEmail!: string | null;
}

/** Marks the column that ties a row to an account, and to its erasure. */
export const OfAccount = (): PropertyDecorator =>
  ForeignKey(() => Account, { onDelete: 'CASCADE' });

/** Made at sign-up. An admin who was set up directly has none until she fills it in. */
@Entity('profiles')
@Index('profiles_by_words', { synchronize: false })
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
  @OptionalText() translatesInto!: Language | null;
}

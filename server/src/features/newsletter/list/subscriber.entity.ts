import { Column, Entity, Index } from 'typeorm';
import { StoredRecord, Timestamp } from '../../../platform/db/records';
import type { Language } from '../../../shared/languages';

/** The one list. An address is here only once its owner has proved it and asked. */
@Entity('newsletter_subscribers')
@Index(['createdAt', 'id'])
export class SubscriberRecord extends StoredRecord {
  @Column('text', { unique: true }) email!: string;
  @Column('text') language!: Language;
  /** Not hashed, as every issue carries it. All that it can do is unsubscribe. */
  @Column('text', { unique: true }) unsubscribeToken!: string;
}

/** An address that was typed into the form, until its owner confirms or the link expires. */
@Entity('newsletter_requests')
export class SubscriptionRequest extends StoredRecord {
  @Index() @Column('text') email!: string;
  @Column('text', { unique: true }) tokenHash!: string;
  @Timestamp() expiresAt!: Date;
}

/** The link in the issues of a subscription that has ended. It must still work if she rejoins. */
@Entity('newsletter_former_links')
export class FormerLink extends StoredRecord {
  @Index() @Column('text') email!: string;
  @Column('text', { unique: true }) tokenHash!: string;
}

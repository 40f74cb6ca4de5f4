import { Column, Entity, Index } from 'typeorm';
import { StoredRecord } from '../../platform/db/records';
import type { Language } from '../../shared/languages';
import type { ContactTopic } from '../../shared/validation/contact';
import { OfAccount } from '../accounts';

@Entity('contact_messages')
@Index(['createdAt', 'id'])
export class ContactMessageRecord extends StoredRecord {
  /** Set if the sender was logged in, whatever address she gave. */
  @Column('uuid', { nullable: true }) @Index() @OfAccount() accountId!: string | null;
  @Column('text') name!: string;
  @Column('text') email!: string;
  @Column('text') topic!: ContactTopic;
  @Column('text') message!: string;
  @Column('text') language!: Language;
}

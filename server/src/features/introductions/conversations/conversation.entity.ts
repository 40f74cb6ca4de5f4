import { Column, Entity, ForeignKey, Generated, Index } from 'typeorm';
import { StoredRecord, Timestamp } from '../../../platform/db/records';
import { OfCard } from '../cards/card.entity';

/** It begins as a request, and goes with either card. */
@Entity('conversations')
@Index(['askerId', 'askedId'], { unique: true })
export class ConversationRecord extends StoredRecord {
  @Column('uuid') @OfCard() askerId!: string;
  @Column('uuid') @OfCard() @Index() askedId!: string;
  /** To the asker, DECLINED looks just like ASKED. */
  @Column('text') status!: 'ASKED' | 'ACCEPTED' | 'DECLINED';
  @Timestamp() lastMessageAt!: Date;
  @Column('integer') askerUnread!: number;
  @Column('integer') askedUnread!: number;
}

@Entity('conversation_messages')
@Index(['conversationId', 'position'])
export class MessageRecord extends StoredRecord {
  @Column('integer') @Generated('increment') position!: number;
  @Column('uuid')
  @ForeignKey(() => ConversationRecord, { onDelete: 'CASCADE' })
  conversationId!: string;
  @Column('boolean') byAsker!: boolean;
  @Column('text') body!: string;
}

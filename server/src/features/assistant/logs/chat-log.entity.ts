import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import { StoredRecord } from '../../../platform/db/records';
import type { ChatMode, ReplyDetails } from '../../../shared/chat';
import type { Language } from '../../../shared/languages';
import { OfAccount } from '../../accounts';

@Entity('chat_logs')
@Index('chat_logs_by_words', { synchronize: false })
@Index(['createdAt', 'id'])
@Index('chat_logs_unanswered_idx', ['createdAt', 'id'], { where: 'unanswered' })
export class ChatLogRecord extends StoredRecord {
  @Column('uuid', { nullable: true }) @Index() @OfAccount() userId!: string | null;
  @Column('text') kind!: Uppercase<ReplyDetails['kind']>;
  @Column('text') mode!: Uppercase<ChatMode>;
  @Column('text') language!: Language;
  /** The assistant did not know or did not help, and nobody has dealt with that yet. */
  @Column('boolean') unanswered!: boolean;
  /** Its reader said so. */
  @Column('boolean', { default: false }) unhelpful!: boolean;
  /** The question, folded once: folding every row at each search takes seconds. */
  @Column('text', { select: false }) searchText!: string;
  @Column('text') userMessage!: string;
  @Column('text') assistantMessage!: string;
}

/** Kept in step with the logs by a trigger. */
@Entity('chat_words')
export class ChatWordRecord {
  @PrimaryColumn('text') word!: string;
  @Column('integer') @Index() count!: number;
}

/** Kept in step with the logs by a trigger. Days are UTC. */
@Entity('chat_days')
export class ChatDayRecord {
  @PrimaryColumn('date') day!: string;
  @Column('integer') questions!: number;
  @Column('integer') unknown!: number;
}

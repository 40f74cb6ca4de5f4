import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { EditableRecord } from '../../../platform/db/records';
import type { CurrentText, Reviews } from '../../../platform/db/reviews';
import type { KnowledgeEntry, Source } from '../answering';
import { ChatLogRecord } from '../logs/chat-log.entity';

@Entity('knowledge_entries')
export class KnowledgeEntryRecord extends EditableRecord implements KnowledgeEntry {
  /** What `related` knows it by. */
  @Column('text', { unique: true }) slug!: string;
  @Column('jsonb') text!: KnowledgeEntry['text'];
  @Column('jsonb') sources!: Source[];
  @Column('text', { array: true }) related!: string[];
  @Column('jsonb', { default: {} }) reviews!: Reviews;
  @Column('boolean') published!: boolean;
  /** The question that prompted it. The family's words stay in the log, and are purged with it. */
  @Column('uuid', { nullable: true })
  @Index()
  @ForeignKey(() => ChatLogRecord, { onDelete: 'SET NULL' })
  chatLogId!: string | null;
}

/** What a clinician vouches for. The phrasings that find it may change without undoing that. */
export const shownTextOf =
  ({ text }: KnowledgeEntry): CurrentText =>
  (language) =>
    text[language] && { question: text[language].question, answer: text[language].answer };

import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { EditableRecord } from '../../../platform/db/records';
import type { KnowledgeEntry, Source } from '../answering';
import { ChatLogRecord } from '../logs/chat-log.entity';

@Entity('knowledge_entries')
export class KnowledgeEntryRecord extends EditableRecord implements KnowledgeEntry {
  /** What `related` knows it by. */
  @Column('text', { unique: true }) slug!: string;
  @Column('jsonb') text!: KnowledgeEntry['text'];
  @Column('jsonb') sources!: Source[];
  @Column('text', { array: true }) related!: string[];
  @Column('boolean') published!: boolean;
  /** The question that prompted it. The family's words stay in the log, and are purged with it. */
  @Column('uuid', { nullable: true })
  @Index()
  @ForeignKey(() => ChatLogRecord, { onDelete: 'SET NULL' })
  chatLogId!: string | null;
}

import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { EditableRecord, OptionalText } from '../../platform/db/records';
import type { Translations } from '../../shared/translations';
import type { Language } from '../../shared/languages';
import type { ResourceCategory } from '../../shared/validation/resource';
import { UploadRecord } from './uploads/upload.entity';

export interface ResourceWords {
  title: string;
  description: string;
  tags: string[];
}

@Entity('resources')
@Index(['createdAt', 'id'])
export class ResourceRecord extends EditableRecord {
  @Column('text') title!: string;
  @Column('text') description!: string;
  @Column('text') category!: ResourceCategory;
  /** Of the file or page itself. */
  @OptionalText() language!: Language | null;
  /** Null rather than empty. */
  @Column('text', { array: true, nullable: true }) tags!: string[] | null;
  @OptionalText() externalUrl!: string | null;
  @Column('uuid', { nullable: true, unique: true })
  @ForeignKey(() => UploadRecord)
  uploadId!: string | null;
  @Column('boolean') published!: boolean;
  @Column('jsonb') translations!: Translations<ResourceWords>;
}

import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { OptionalText, Timestamp } from '../../platform/db/records';
import { TranslatedRecord } from '../../platform/db/translations';
import type { Language } from '../../shared/languages';
import type { ResourceCategory, ResourceWords } from '../../shared/validation/resource';
import { UploadRecord } from '../files';

@Entity('resources')
@Index(['createdAt', 'id'])
export class ResourceRecord extends TranslatedRecord<ResourceWords> {
  @Column('text') category!: ResourceCategory;
  /** Of the file or page itself, whatever the language of its title. */
  @OptionalText() language!: Language | null;
  @OptionalText() externalUrl!: string | null;
  @Column('uuid', { nullable: true, unique: true })
  @ForeignKey(() => UploadRecord)
  uploadId!: string | null;
  @Column('boolean') published!: boolean;
  /** When members first got it. Null for a draft that never was, and for what a release brought. */
  @Timestamp({ nullable: true }) releasedAt!: Date | null;
}

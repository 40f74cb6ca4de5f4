import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { StoredRecord } from '../../../platform/db/records';
import type { ExportFormat } from '../../../shared/validation/study';
import { OfPerson } from '../../affected-people';
import { StudyRecord } from '../invitations/study.entity';

/** A consent that stands now: one person's diary, for one study. */
@Entity('diary_shares')
@Index(['personId', 'studyId'], { unique: true })
export class ShareRecord extends StoredRecord {
  @Column('uuid') @ForeignKey(() => StudyRecord, { onDelete: 'CASCADE' }) @Index() studyId!: string;
  @Column('uuid') @OfPerson() personId!: string;
  @Column('text') pseudonym!: string;
}

/** It outlasts its study and the consents, as the organiser still has the file. */
@Entity('diary_exports')
export class ExportRecord extends StoredRecord {
  @Column('uuid') studyId!: string;
  @Column('text') title!: string;
  @Column('text') organiser!: string;
  @Column('text') format!: ExportFormat;
}

/** Someone whose two records were merged may be in one file under two codes. */
@Entity('exported_people')
export class ExportedPersonRecord {
  @PrimaryColumn('uuid') @ForeignKey(() => ExportRecord, { onDelete: 'CASCADE' }) exportId!: string;
  @Column('uuid') @OfPerson() @Index() personId!: string;
  @PrimaryColumn('text') pseudonym!: string;
}

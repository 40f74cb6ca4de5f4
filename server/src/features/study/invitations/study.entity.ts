import { Column, Entity, ForeignKey, Generated, Index } from 'typeorm';
import { OptionalText, StoredRecord, Timestamp } from '../../../platform/db/records';
import { TranslatedRecord } from '../../../platform/db/translations';
import type { StudyAnswer, StudyWords } from '../../../shared/validation/study';
import { OfAccount } from '../../accounts';

@Entity('studies')
export class StudyRecord extends TranslatedRecord<StudyWords> {
  /** Who gets the name and address of a family that says yes. */
  @Column('text') organiser!: string;
  @OptionalText() url!: string | null;
  /** Empty for any country. */
  @Column('text', { array: true }) countries!: string[];
  @Column('integer', { nullable: true }) bornFrom!: number | null;
  @Column('integer', { nullable: true }) bornTo!: number | null;
  @Column('boolean') confirmedOnly!: boolean;
  /** As reached in the year of sending. */
  @Column('integer', { nullable: true }) ageFrom!: number | null;
  @Column('integer', { nullable: true }) ageTo!: number | null;
  /** In logMAR, of the better eye at the latest visit. */
  @Column('double precision', { nullable: true }) acuityFrom!: number | null;
  @Column('double precision', { nullable: true }) acuityTo!: number | null;
  @Column('boolean') asksForDiaries!: boolean;
  /** Makes its pseudonyms differ from every other study's. It is never shown. */
  @Column('uuid') @Generated('uuid') pseudonymKey!: string;
  /** When the first family was invited. */
  @Timestamp({ nullable: true }) sentAt!: Date | null;
  @Column('boolean') closed!: boolean;
}

@Entity('study_invitations')
@Index(['studyId', 'accountId'], { unique: true })
export class InvitationRecord extends StoredRecord {
  @Column('uuid') @ForeignKey(() => StudyRecord, { onDelete: 'CASCADE' }) studyId!: string;
  @Column('uuid') @OfAccount() @Index() accountId!: string;
  @OptionalText() answer!: StudyAnswer | null;
  @Timestamp({ nullable: true }) answeredAt!: Date | null;
  /** The study was closed before her mail had left. */
  @Column('boolean', { default: false }) mailRecalled!: boolean;
}

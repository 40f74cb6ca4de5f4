import { Column, Entity, ForeignKey, Index } from 'typeorm';
import {
  EditableRecord,
  OptionalText,
  StoredRecord,
  Timestamp,
} from '../../../platform/db/records';
import type { Language } from '../../../shared/languages';
import type { StudyAnswer } from '../../../shared/validation/study';
import { OfAccount } from '../../accounts';

export interface InvitationText {
  language: Language;
  title: string;
  body: string;
}

@Entity('studies')
export class StudyRecord extends EditableRecord {
  /** Who gets the name and address of a family that says yes. */
  @Column('text') organiser!: string;
  @OptionalText() url!: string | null;
  /** At least one, in the order of LANGUAGES. */
  @Column('jsonb') texts!: [InvitationText, ...InvitationText[]];
  /** Empty for any country. */
  @Column('text', { array: true }) countries!: string[];
  @Column('integer', { nullable: true }) bornFrom!: number | null;
  @Column('integer', { nullable: true }) bornTo!: number | null;
  @Column('boolean') confirmedOnly!: boolean;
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

import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import { EditableRecord, OptionalText } from '../../platform/db/records';
import type { Notation } from '../../shared/acuity';
import type { AcuityCategory } from '../../shared/acuity/words';
import type { Correction, EyeTest, Presence } from '../../shared/validation/diary';
import { OfPerson } from '../affected-people';

/** As she typed it, and as it was read then, so that a record never changes its meaning unasked. */
export interface StoredAcuity {
  text: string;
  logMar: number | null;
  category: AcuityCategory | null;
}

@Entity('diary_visits')
@Index(['personId', 'date'])
export class DiaryVisitRecord extends EditableRecord {
  @Column('uuid') @OfPerson() personId!: string;
  /** A day, a month or a year. */
  @Column('text') date!: string;
  @OptionalText() clinic!: string | null;
  @OptionalText() notation!: Notation | null;
  @Column('jsonb', { nullable: true }) rightEye!: StoredAcuity | null;
  @Column('jsonb', { nullable: true }) leftEye!: StoredAcuity | null;
  /** In logMAR. Only for aiming invitations, as it may be imputed. */
  @Column('double precision', { nullable: true }) betterEye!: number | null;
  @OptionalText() correction!: Correction | null;
  @OptionalText() prescription!: string | null;
  @OptionalText() reducedAcuity!: Presence | null;
  @OptionalText() poorColorVision!: Presence | null;
  @OptionalText() photophobia!: Presence | null;
  @OptionalText() nightBlindness!: Presence | null;
  @OptionalText() nystagmus!: Presence | null;
  @Column('text', { array: true }) tests!: EyeTest[];
  @OptionalText() notes!: string | null;
  @Column('boolean') fromMemory!: boolean;
}

@Entity('next_visits')
export class NextVisitRecord {
  @PrimaryColumn('uuid') @OfPerson() personId!: string;
  @Column('text') date!: string;
  @Column('boolean') wantsMail!: boolean;
  @Column('boolean') isMailed!: boolean;
}

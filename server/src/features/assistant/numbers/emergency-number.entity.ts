import { Column, Entity } from 'typeorm';
import { EditableRecord, OptionalText } from '../../../platform/db/records';
import type { NumberPurpose } from '../answering';

@Entity('emergency_numbers')
export class EmergencyNumberRecord extends EditableRecord {
  @Column('text') country!: string;
  @Column('text') purpose!: NumberPurpose;
  @Column('text') number!: string;
  @OptionalText() name!: string | null;
}

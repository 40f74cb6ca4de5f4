import { Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { OfPerson } from '../../affected-people';
import { InvitationRecord } from './study.entity';

/** Someone who met a study's criteria. The invitation, and a yes to it, end with the last of them. */
@Entity('invited_people')
export class InvitedPersonRecord {
  @PrimaryColumn('uuid')
  @ForeignKey(() => InvitationRecord, { onDelete: 'CASCADE' })
  invitationId!: string;
  @PrimaryColumn('uuid') @OfPerson() @Index() personId!: string;
}

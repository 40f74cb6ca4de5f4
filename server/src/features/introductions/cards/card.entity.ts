import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { EditableRecord, OptionalText, Timestamp } from '../../../platform/db/records';
import type { Language } from '../../../shared/languages';
import type { AgeBand, Speaker, TalkTopic } from '../../../shared/validation/introductions';
import { OfAccount } from '../../accounts';

export const CARD_STATUSES = ['WAITING', 'ADMITTED', 'REFUSED'] as const;
export type CardStatus = (typeof CARD_STATUSES)[number];

/** All that another family sees of a member. It exists only while her consent stands. */
@Entity('cards')
@Index(['createdAt', 'id'])
@Index(['status', 'createdAt', 'id'])
export class CardRecord extends EditableRecord {
  @Column('uuid') @OfAccount() @Index({ unique: true }) accountId!: string;
  @Column('text') name!: string;
  /** Her only free words. Until an admin has seen the new ones, others see the old. */
  @OptionalText() @Index() newName!: string | null;
  @Column('text') speaksAs!: Speaker;
  @Column('text') ageBand!: AgeBand;
  @Column('text') @Index() country!: string;
  @Column('text', { array: true }) languages!: Language[];
  @Column('text', { array: true }) topics!: TalkTopic[];
  @Column('boolean') helpsNewcomers!: boolean;
  @Column('text') status!: CardStatus;
  /** The first time. */
  @Timestamp({ nullable: true }) @Index() admittedAt!: Date | null;
  @Column('boolean') wantsMail!: boolean;
  /** Something has come that she has neither seen nor been mailed about. */
  @Column('boolean') hasNews!: boolean;
  @Timestamp({ nullable: true }) mailedAt!: Date | null;
  @Timestamp({ nullable: true }) toldOfNewcomerAt!: Date | null;
}

export const OfCard = (): PropertyDecorator =>
  ForeignKey(() => CardRecord, { onDelete: 'CASCADE' });

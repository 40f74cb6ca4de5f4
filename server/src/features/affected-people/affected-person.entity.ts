import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { EditableRecord, OptionalText, StoredRecord } from '../../platform/db/records';
import type {
  Confirmation,
  Copies,
  PersonPurpose,
  Relation,
} from '../../shared/validation/affected-person';
import type { MutationType } from '../../shared/validation/gene-variant';
import { OfAccount } from '../accounts';

export interface ReadVariant {
  input: string;
  /** Null when the engine could not read it as a variant of our gene. */
  readAs: string | null;
  mutationType: MutationType | null;
  homozygous: boolean;
  /** Absent where the member was never asked. */
  copies?: Copies;
}

/** The one record of someone who has the condition: a member's child, or the member herself. */
@Entity('affected_people')
@Index('affected_people_in_profile_idx', ['accountId'], { unique: true, where: 'in_profile' })
export class AffectedPersonRecord extends EditableRecord {
  /** The member who keeps the record. */
  @Column('uuid') @OfAccount() @Index() accountId!: string;
  @Column('text') relation!: Relation;
  /** Of a child. */
  @OptionalText() name!: string | null;
  @Column('integer') birthYear!: number;
  @OptionalText() country!: string | null;
  @OptionalText() geneticallyConfirmed!: Confirmation | null;
  @OptionalText() firstVariant!: string | null;
  @OptionalText() secondVariant!: string | null;
  /** Those that the member confirmed, or else what the reader made of the two texts above. */
  @Column('jsonb') variants!: ReadVariant[];
  /** The child whose name and year of birth are the profile's. */
  @Column('boolean') inProfile!: boolean;
  /** It resembled another record when it was made, and the member has not said which is so. */
  @Column('boolean') mayBeDuplicate!: boolean;
  /** Of the records that were merged into this one. The consent history still cites them. */
  @Column('uuid', { array: true }) mergedIds!: string[];
}

/** In the consent history, or in a backup, one person may be under any of these. */
export const idsOf = ({ id, mergedIds }: AffectedPersonRecord): string[] => [id, ...mergedIds];

/** Marks the column that ties a row to an affected person, and to the deletion of their record. */
export const OfPerson = (): PropertyDecorator =>
  ForeignKey(() => AffectedPersonRecord, { onDelete: 'CASCADE' });

/** A consent that stands now. Its history, with the wording, is in `consents`. */
@Entity('person_consents')
@Index(['personId', 'purpose'], { unique: true })
@Index(['purpose', 'createdAt', 'id'])
export class PersonConsentRecord extends StoredRecord {
  @Column('uuid') @OfPerson() personId!: string;
  @Column('text') purpose!: PersonPurpose;
}

export type PersonWithConsents = AffectedPersonRecord & { consents: PersonPurpose[] };

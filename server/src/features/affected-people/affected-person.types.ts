import { ID, InputType, Int, ObjectType } from 'type-graphql';
import { Always, enumOf, Maybe } from '../../platform/graphql/fields';
import { Payload } from '../../platform/graphql/payload';
import {
  CONFIRMATIONS,
  COPIES,
  PERSON_PURPOSES,
  RELATIONS,
  type Confirmation,
  type Copies,
  type PersonPurpose,
  type Relation,
} from '../../shared/validation/affected-person';

export const RelationEnum = enumOf(
  'Relation',
  RELATIONS,
  'Who an affected person is to the member.',
);
export const ConfirmationEnum = enumOf(
  'GeneticConfirmation',
  CONFIRMATIONS,
  'Whether a genetic test confirmed the diagnosis, in the member’s own words.',
);
export const PersonPurposeEnum = enumOf(
  'PersonPurpose',
  PERSON_PURPOSES,
  'What can be agreed to for one affected person. More may be added.',
);

const CopiesEnum = enumOf('VariantCopies', COPIES, 'How many copies of the gene have a variant.');

@InputType({ description: 'A variant, and what the member says that the report says of it.' })
export class ConfirmedVariantInput {
  @Always(() => String, 'Of one variant, in any spelling but an ambiguous one.') name!: string;
  @Always(() => CopiesEnum, 'Her answer.') copies!: Copies;
}

@InputType({ description: 'An affected person. In an update, a field left out keeps its value.' })
export class AffectedPersonInput {
  @Maybe(() => RelationEnum, 'Required. A member can add herself once.') relation?: Relation | null;
  @Maybe(() => String, 'Of a child. Required of the one in the profile.') name?: string | null;
  @Maybe(() => Int, 'Required: from 1900 to this year.') birthYear?: number | null;
  @Maybe(() => String, 'An ISO 3166-1 code. Required in the register.') country?: string | null;
  @Maybe(() => ConfirmationEnum, 'Required in the register.')
  geneticallyConfirmed?: Confirmation | null;
  @Maybe(() => [ConfirmedVariantInput], 'They replace all earlier ones, and the two texts below.')
  variants?: ConfirmedVariantInput[] | null;
  @Maybe(() => String, 'Unconfirmed text, in any spelling but an ambiguous one.') firstVariant?:
    string | null;
  @Maybe(() => String, 'Likewise.') secondVariant?: string | null;
  @Maybe(() => Boolean, 'Consent to the study register.') agreedToRegister?: boolean | null;
  @Maybe(() => Boolean, 'Consent to invitations, for someone in the register.')
  agreedToContact?: boolean | null;
  @Maybe(() => Boolean, 'Consent to being chosen for invitations by the diary’s latest acuity.')
  agreedToAcuity?: boolean | null;
}

@InputType({ description: 'A second record of a child, and what the one record should say.' })
export class SameChildInput {
  @Always(() => ID, 'The record that goes.') duplicateId!: string;
  @Maybe(() => String, 'By default the profile’s, or else the kept record’s.') name?: string | null;
  @Always(() => Int, 'The right year of birth.') birthYear!: number;
}

@ObjectType({ description: 'A variant that a member typed, and how it was read.' })
export class PersonVariant {
  @Always(() => String, 'The name as she wrote it.') input!: string;
  @Maybe(() => String, 'Null if unreadable, or of another gene.') readAs!: string | null;
  @Always(() => Boolean, 'Whether she gave it for both copies.') homozygous!: boolean;
  @Maybe(() => CopiesEnum, 'What she confirmed. Null if she was never asked.') copies?: Copies;
}

@ObjectType({ description: 'An affected person, as the member who keeps the record sees them.' })
export class AffectedPerson {
  @Always(() => ID, 'Never changes.') id!: string;
  @Always(() => Int, 'Goes up with each edit.') version!: number;
  @Always(() => RelationEnum, 'Who it is to you.') relation!: Relation;
  @Maybe(() => String, 'Of a child.') name!: string | null;
  @Always(() => Int, 'The year of birth.') birthYear!: number;
  @Maybe(() => String, 'An ISO 3166-1 code.') country!: string | null;
  @Maybe(() => ConfirmationEnum, 'Not checked by us.') geneticallyConfirmed!: Confirmation | null;
  @Maybe(() => String, 'As it was typed.') firstVariant!: string | null;
  @Maybe(() => String, 'As it was typed.') secondVariant!: string | null;
  @Always(() => [PersonVariant], 'Empty if none was given.') variants!: PersonVariant[];
  @Always(() => [PersonPurposeEnum], 'Those that stand now.') consents!: PersonPurpose[];
  @Always(() => Boolean, 'Whether your profile shows this name and year, which admins can see.')
  inProfile!: boolean;
  @Always(() => [ID], 'Records that may be of the same child, until you merge or keep them apart.')
  mayBeSameAs!: string[];
  @Always(() => Boolean, 'A child who is 18, or turns 18 this year.') isOfAge!: boolean;
}

@ObjectType({ description: 'The outcome of a change to an affected person’s record.' })
export class AffectedPersonPayload extends Payload {
  @Maybe(() => AffectedPerson, 'As it now stands.') person?: AffectedPerson;
}

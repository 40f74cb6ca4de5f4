import { ID, InputType, Int, ObjectType } from 'type-graphql';
import { Always, enumOf, Maybe } from '../../../platform/graphql/fields';
import { pageOf } from '../../../platform/graphql/page';
import { Payload } from '../../../platform/graphql/payload';
import {
  CONFIRMATIONS,
  RELATIONS,
  type Confirmation,
  type Relation,
} from '../../../shared/validation/study';

const RelationEnum = enumOf('Relation', RELATIONS, 'Who an affected person is to the member.');
const ConfirmationEnum = enumOf(
  'GeneticConfirmation',
  CONFIRMATIONS,
  'Whether a genetic test confirmed the diagnosis, in the member’s own words.',
);

@InputType({ description: 'One affected person. An update replaces every field.' })
export class RegisterEntryInput {
  @Always(() => RelationEnum, 'A member can be in the register once.') relation!: Relation;
  @Maybe(() => String, 'Of a child. Only the member sees it.') nickname?: string | null;
  @Always(() => Int, 'From 1900 to this year.') birthYear!: number;
  @Always(() => String, 'Where the person lives, as an ISO 3166-1 code.') country!: string;
  @Always(() => ConfirmationEnum, 'As far as she knows.') geneticallyConfirmed!: Confirmation;
  @Maybe(() => String, 'In any spelling but an ambiguous one.') firstVariant?: string | null;
  @Maybe(() => String, 'Likewise.') secondVariant?: string | null;
  @Always(() => Boolean, 'Consent to keep and count it. Must be true.') agreedToRegister!: boolean;
  @Maybe(() => Boolean, 'Consent to invitations. False if left out.') agreedToContact?: boolean;
}

@ObjectType({ description: 'A variant that a member typed, and how it was read.' })
class RegisterVariant {
  @Always(() => String, 'The name as she wrote it.') input!: string;
  @Maybe(() => String, 'Null if unreadable, or of another gene.') readAs!: string | null;
  @Always(() => Boolean, 'Whether she gave it for both copies.') homozygous!: boolean;
}

@ObjectType({ description: 'What the register holds on an affected person.' })
abstract class PersonDetails {
  @Always(() => ID, 'Never changes.') id!: string;
  @Always(() => RelationEnum, 'Who it is to the member.') relation!: Relation;
  @Always(() => Int, 'The year of birth.') birthYear!: number;
  @Always(() => String, 'An ISO 3166-1 code.') country!: string;
  @Always(() => ConfirmationEnum, 'Not checked by us.') geneticallyConfirmed!: Confirmation;
  @Always(() => [RegisterVariant], 'Empty if none was given.') variants!: RegisterVariant[];
  @Always(() => Boolean, 'Whether she agreed to invitations.') agreedToContact!: boolean;
  @Always(() => Date, 'When it was last saved.') updatedAt!: Date;
}

@ObjectType({ description: 'An affected person, as the member who added them sees them.' })
export class RegisterEntry extends PersonDetails {
  @Always(() => Int, 'Goes up with each edit.') version!: number;
  @Maybe(() => String, 'Of a child.') nickname!: string | null;
  @Maybe(() => String, 'As it was typed.') firstVariant!: string | null;
  @Maybe(() => String, 'As it was typed.') secondVariant!: string | null;
}

@ObjectType({ description: 'The outcome of saving an entry of the register.' })
export class RegisterEntryPayload extends Payload {
  @Maybe(() => RegisterEntry, 'As it now stands.') entry?: RegisterEntry;
}

@ObjectType({ description: 'The member who speaks for a family in the register.' })
export class RegisterFamily {
  @Always(() => ID, 'Of her account.') id!: string;
  @Maybe(() => String, 'Null if she has no profile.') name!: string | null;
  @Always(() => String, 'Her address.') email!: string;
  @Always(() => String, 'The language of her mail.') language!: string;
  @Always(() => Boolean, 'If not, she is neither invited nor counted.') emailConfirmed!: boolean;
  @Always(() => Boolean, 'Whether an admin left her out of partners’ counts.') leftOut!: boolean;
}

@ObjectType({ description: 'An affected person, as admins see them.' })
export class RegisteredPerson extends PersonDetails {
  @Always(() => RegisterFamily, 'Who added them.') family!: RegisterFamily;
}

export const RegisteredPersonPage = pageOf(RegisteredPerson);

@ObjectType({ description: 'An exact count of people, for admins.' })
export class RegisterTally {
  @Always(() => String, 'What they have in common.') category!: string;
  @Always(() => Int, 'How many there are.') people!: number;
  @Always(() => Int, 'Those with consent to contact and a confirmed address.') reachable!: number;
}

@ObjectType({ description: 'The register as it is now, in exact counts.' })
export class RegisterOverview {
  @Always(() => Int, 'Members with at least one entry.') families!: number;
  @Always(() => [RegisterTally], 'By ISO code, largest first.') byCountry!: RegisterTally[];
  @Always(() => [RegisterTally], 'By the decade’s first year.') byBirthDecade!: RegisterTally[];
  @Always(() => [RegisterTally], 'By YES, UNSURE and NO.') byConfirmation!: RegisterTally[];
}

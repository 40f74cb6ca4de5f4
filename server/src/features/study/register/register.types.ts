import { ID, InputType, Int, ObjectType } from 'type-graphql';
import { Always, Maybe } from '../../../platform/graphql/fields';
import { pageOf } from '../../../platform/graphql/page';
import type { Confirmation, Relation } from '../../../shared/validation/affected-person';
import {
  ConfirmationEnum,
  PersonVariant,
  RelationEnum,
  type RegisterCriteria,
} from '../../affected-people';

@ObjectType({ description: 'The member who speaks for a family in the register.' })
export class RegisterFamily {
  @Always(() => ID, 'Of her account.') id!: string;
  @Maybe(() => String, 'Null if she has no profile.') name!: string | null;
  @Always(() => String, 'Her address.') email!: string;
  @Always(() => String, 'The language of her mail.') language!: string;
  @Always(() => Boolean, 'If not, she is neither invited nor counted.') emailConfirmed!: boolean;
  @Always(() => Boolean, 'Whether an admin left her out of partners’ counts.') leftOut!: boolean;
}

@ObjectType({
  description: 'An affected person, as admins see them while they are in the register.',
})
export class RegisteredPerson {
  @Always(() => ID, 'Of their record.') id!: string;
  @Always(() => RelationEnum, 'Who it is to the member.') relation!: Relation;
  @Always(() => Int, 'The year of birth.') birthYear!: number;
  @Always(() => String, 'An ISO 3166-1 code.') country!: string;
  @Always(() => ConfirmationEnum, 'Not checked by us.') geneticallyConfirmed!: Confirmation;
  @Always(() => [PersonVariant], 'Empty if none was given.') variants!: PersonVariant[];
  @Always(() => Boolean, 'Whether she agreed to invitations.') agreedToContact!: boolean;
  @Always(() => Date, 'When it was last saved.') updatedAt!: Date;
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
  @Always(() => Int, 'Members with someone in the register.') families!: number;
  @Always(() => [RegisterTally], 'By ISO code, largest first.') byCountry!: RegisterTally[];
  @Always(() => [RegisterTally], 'By the decade’s first year.') byBirthDecade!: RegisterTally[];
  @Always(() => [RegisterTally], 'By YES, UNSURE and NO.') byConfirmation!: RegisterTally[];
}

@InputType({ description: 'Narrows the register. Nothing in a diary can.' })
export class RegisterFilter implements RegisterCriteria {
  @Maybe(() => String, 'An ISO 3166-1 code.') country?: string | null;
  @Maybe(() => ConfirmationEnum, 'As the family said.') geneticallyConfirmed?: Confirmation | null;
  @Maybe(() => Boolean, 'Whether she agreed to invitations.') agreedToContact?: boolean | null;
  @Maybe(() => Int, 'The lowest age reached this year.') ageFrom?: number | null;
  @Maybe(() => Int, 'The highest.') ageTo?: number | null;
  @Maybe(() => String, 'A variant’s name in any spelling, or part of it.') variant?: string | null;
}

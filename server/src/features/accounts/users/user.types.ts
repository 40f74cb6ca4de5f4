import { ArgsType, ID, InputType, Int, ObjectType } from 'type-graphql';
import { Always, enumOf, Maybe } from '../../../platform/graphql/fields';
import { PageArgs, pageOf } from '../../../platform/graphql/page';
import { Payload } from '../../../platform/graphql/payload';
import { PERMISSIONS, ROLES, type Permission, type Role } from '../../../shared/permissions';
import { TITLES, USER_TYPES, type Title, type UserType } from '../../../shared/validation/profile';

export const RoleEnum = enumOf('Role', ROLES, 'What an account is trusted with.');
const PermissionEnum = enumOf('Permission', PERMISSIONS, 'A right that comes with a role.');
const UserTypeEnum = enumOf('UserType', USER_TYPES, 'Why someone joined.');
const TitleEnum = enumOf('Title', TITLES, 'A form of address.');
const AssuranceLevelEnum = enumOf(
  'AssuranceLevel',
  ['AAL1', 'AAL2'],
  'AAL1: a password. AAL2: a password and a verified second factor.',
);

@ObjectType({ description: 'What a member has told us about herself.' })
export class Profile {
  @Always(() => ID, 'The same as the id of the account.') id!: string;
  @Always(() => UserTypeEnum, 'Parent, affected adult or specialist.') userType!: UserType;
  @Always(() => TitleEnum, 'Form of address.') title!: Title;
  @Always(() => String, 'Given name.') forename!: string;
  @Always(() => String, 'Family name.') surname!: string;
  @Maybe(() => String, 'Specialists only.') organization!: string | null;
  @Always(() => String, 'ISO 3166-1 alpha-2 code.') country!: string;
  @Always(() => String, 'City or town.') city!: string;
  @Maybe(() => String, 'Digits, without the country code.') phoneNumber!: string | null;
  @Always(() => String, 'Such as +55.') phoneCountryCode!: string;
  @Always(() => Boolean, 'Whether she asked for the newsletter.') receiveNewsletter!: boolean;
  @Always(() => Boolean, 'Ticked at sign-up.') agreedToTerms!: boolean;
  @Always(() => Boolean, 'Ticked at sign-up.') agreedToDisclaimer!: boolean;
}

@ObjectType({ description: 'An account.' })
export class User {
  @Always(() => ID, 'Never changes.') id!: string;
  @Always(() => String, 'In lower case, its domain in Unicode. Fixed once proved.') email!: string;
  @Always(() => RoleEnum, 'USER unless an admin gave another.') role!: Role;
  @Maybe(() => String, 'The language that she may translate into, whatever her role.')
  translatesInto!: string | null;
  @Always(() => String, 'The language of her mail: en, ru or pt.') language!: string;
  @Always(() => Boolean, 'Whether she has proved the address.') emailVerified!: boolean;
  @Maybe(() => Date, 'When she did, by a mailed code or link.') emailConfirmedAt!: Date | null;
  @Always(() => Date, 'When she joined.') createdAt!: Date;
  @Maybe(() => Profile, 'Null for an admin who has not filled it in.') profile!: Profile | null;
}

@ObjectType({ description: 'The account that is calling.' })
export class Viewer extends User {
  @Always(() => [PermissionEnum], 'What she may do.') permissions!: Permission[];
  @Always(() => AssuranceLevelEnum, 'How this session was proved.') assuranceLevel!: string;
  @Always(() => Boolean, 'Her role has no effect until she adds a second factor.')
  needsSecondFactor!: boolean;

  @Always(() => Boolean, 'Her address is unproved, and the site can mail her a code.')
  needsEmailCode!: boolean;

  @Maybe(() => String, 'A corrected address that awaits its code.') pendingEmail!: string | null;
}

@ObjectType({ description: 'Counts of accounts.' })
export class UserStats {
  @Always(() => Int, 'All accounts.') total!: number;
  @Always(() => Int, 'Those with emailVerified.') verified!: number;
  @Always(() => Int, 'Those with the ADMIN role.') admins!: number;
}

export const UserPage = pageOf(User);

@ArgsType()
export class UsersArgs extends PageArgs {
  @Maybe(() => String, 'Words of a name, address, organization or city.') search?: string | null;
}

@InputType({ description: 'Profile fields. In an update, one that is left out keeps its value.' })
export class ProfileFields {
  @Maybe(() => UserTypeEnum, 'Required.') userType?: UserType | null;
  @Maybe(() => TitleEnum, 'Required.') title?: Title | null;
  @Maybe(() => String, 'Required.') forename?: string | null;
  @Maybe(() => String, 'Required.') surname?: string | null;
  @Maybe(() => String, 'Required of parents.') childName?: string | null;
  @Maybe(() => Int, 'Required of parents: 1900 to this year.') yearOfBirth?: number | null;
  @Maybe(() => String, 'Required of specialists.') organization?: string | null;
  @Maybe(() => String, 'Required: an ISO 3166-1 alpha-2 code.') country?: string | null;
  @Maybe(() => String, 'Required.') city?: string | null;
  @Maybe(() => String, 'As it is written at home, or with a + code.') phoneNumber?: string | null;
  @Maybe(() => String, 'By default, that of the country.') phoneCountryCode?: string | null;
  @Maybe(() => Boolean, 'False by default.') receiveNewsletter?: boolean | null;
}

@InputType({ description: 'Changes to a profile. A field that is left out keeps its value.' })
export class ProfileInput extends ProfileFields {
  @Maybe(() => String, 'The language of her mail: en, ru or pt.') language?: string | null;
}

@ObjectType({ description: 'The outcome of a change to the calling account or session.' })
export class ViewerPayload extends Payload {
  @Maybe(() => Viewer, 'The account as it now is.') viewer?: Viewer | null;
}

@ObjectType({ description: 'The outcome of a change to an account.' })
export class UserPayload extends Payload {
  @Maybe(() => User, 'The account as it now is.') user?: User;
}

import type { Feature, Platform } from '../../platform/feature';
import type { ProfileChild } from '../accounts';
import type { LookUpVariants } from '../variants';
import { AffectedPersonRecord, PersonConsentRecord } from './affected-person.entity';
import { AffectedPersonResolver } from './affected-person.resolver';
import { AffectedPersonService } from './affected-person.service';
import { PersonConsents, type PersonFollower } from './person-consents';
import { affectedPeopleData } from './personal-data';
import { ProfileChildResolver } from './profile-child.resolver';
import { ProfileChildService } from './profile-child.service';
import { personRepeats } from './repeats';

export { REGISTERED_PEOPLE, type PersonInRegister } from './access';
export { OfPerson } from './affected-person.entity';
export { ConfirmationEnum, PersonVariant, RelationEnum } from './affected-person.types';
export type { PersonFollower } from './person-consents';
export { pageOfRegister } from './register-page';

export const affectedPeopleEntities = [AffectedPersonRecord, PersonConsentRecord];

export interface AffectedPeople extends Feature {
  profileChild: ProfileChild;
}

export function createAffectedPeople(
  platform: Platform,
  lookUpVariants: LookUpVariants,
  followers: PersonFollower[],
): AffectedPeople {
  const consents = new PersonConsents(platform, followers);
  const profileChild = new ProfileChildService(platform.clock);
  return {
    resolvers: [
      new AffectedPersonResolver(new AffectedPersonService(platform, consents, lookUpVariants)),
      new ProfileChildResolver(profileChild),
    ],
    personalData: affectedPeopleData,
    repeats: personRepeats(consents),
    profileChild,
  };
}

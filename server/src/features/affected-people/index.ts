import { HOUR } from '../../platform/clock';
import type { Feature, Platform } from '../../platform/feature';
import type { ProfileChild } from '../accounts';
import type { LookUpVariants } from '../variants';
import { AffectedPersonRecord, PersonConsentRecord } from './affected-person.entity';
import { AffectedPersonResolver } from './affected-person.resolver';
import { AffectedPersonService } from './affected-person.service';
import { ComingOfAgeService } from './coming-of-age/coming-of-age.service';
import { HandoverRecord } from './coming-of-age/handover.entity';
import { HandoverResolver } from './coming-of-age/handover.resolver';
import { PersonConsents, type PersonFollower } from './person-consents';
import { affectedPeopleData } from './personal-data';
import { ProfileChildResolver } from './profile-child.resolver';
import { ProfileChildService } from './profile-child.service';
import { personRepeats } from './repeats';

export { DNA_NAMES, isOfAge, REGISTERED_PEOPLE, type PersonInRegister } from './access';
export { OfPerson, type ReadVariant } from './affected-person.entity';
export { ConfirmationEnum, PersonVariant, RelationEnum } from './affected-person.types';
export { familyOf, labelOf, ownPerson } from './family';
export type { PersonFollower } from './person-consents';
export { pageOfRegister, type RegisterCriteria } from './register-page';

export const affectedPeopleEntities = [AffectedPersonRecord, HandoverRecord, PersonConsentRecord];

export interface AffectedPeople extends Feature {
  profileChild: ProfileChild;
}

export function createAffectedPeople(
  platform: Platform,
  lookUpVariants: LookUpVariants,
  followers: PersonFollower[],
): AffectedPeople {
  const consents = new PersonConsents(platform, followers);
  const profileChild = new ProfileChildService(platform.clock, followers);
  const comingOfAge = new ComingOfAgeService(platform, consents, followers);
  return {
    resolvers: [
      new AffectedPersonResolver(new AffectedPersonService(platform, consents, lookUpVariants)),
      new ProfileChildResolver(profileChild),
      new HandoverResolver(comingOfAge),
    ],
    jobs: [{ name: 'end consents at 18', every: HOUR, run: (db) => comingOfAge.lapseConsents(db) }],
    async afterRestore(transaction) {
      await transaction.query('DELETE FROM handovers');
    },
    personalData: affectedPeopleData(platform.retractions),
    repeats: {
      ...personRepeats(consents),
      HANDOVER: (transaction, pair) => comingOfAge.handOverAgain(transaction, pair),
    },
    profileChild,
  };
}

import { DAY } from '../../platform/clock';
import type { Feature, Platform } from '../../platform/feature';
import type { PersonalData } from '../../platform/privacy/personal-data';
import type { Identity } from '../accounts';
import { AuditResolver } from './audit.resolver';
import { AuditService } from './audit.service';
import { OwnDataResolver } from './own-data.resolver';
import { OwnDataService } from './own-data.service';

/** `holders` are the features that store something about a member. */
export function createPrivacy(
  platform: Platform,
  identity: Identity,
  holders: PersonalData[],
): Feature {
  const audit = new AuditService(platform);
  return {
    resolvers: [
      new AuditResolver(audit),
      new OwnDataResolver(new OwnDataService(platform, identity, holders)),
    ],
    jobs: [{ name: 'forget old audit entries', every: DAY, run: (db) => audit.sweep(db) }],
  };
}

import { DAY } from '../../platform/clock';
import type { Feature, Platform } from '../../platform/feature';
import type { PersonalData } from '../../platform/privacy/personal-data';
import type { Identity } from '../accounts';
import { AuditResolver } from './audit.resolver';
import { AuditService } from './audit.service';
import { OwnDataResolver } from './own-data.resolver';
import { OwnDataService } from './own-data.service';
import { rewriteFiles } from './rewrite-files';

/** `holders` are the features that store something about a member. */
export function createPrivacy(
  platform: Platform,
  identity: Identity,
  holders: PersonalData[],
): Feature {
  const audit = new AuditService(platform);
  const ownData = new OwnDataService(platform, identity, holders);
  return {
    resolvers: [new AuditResolver(audit), new OwnDataResolver(ownData)],
    jobs: [
      { name: 'forget old audit entries', every: DAY, run: (db) => audit.sweep(db) },
      rewriteFiles(platform),
    ],
    repeats: { ACCOUNT: (transaction, id) => ownData.eraseAgain(transaction, id) },
  };
}

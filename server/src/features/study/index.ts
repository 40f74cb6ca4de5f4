import type { FindPartner } from '../../platform/access/context';
import { HOUR } from '../../platform/clock';
import type { Feature, Platform } from '../../platform/feature';
import type { LookUpVariants } from '../variants';
import { CountsResolver } from './counts/counts.resolver';
import { SnapshotRecord } from './counts/snapshot.entity';
import { SnapshotService } from './counts/snapshot.service';
import { InvitationResolver } from './invitations/invitation.resolver';
import { InvitationService } from './invitations/invitation.service';
import { InvitationRecord, StudyRecord } from './invitations/study.entity';
import { StudyResolver } from './invitations/study.resolver';
import { StudyService } from './invitations/study.service';
import { PartnerKeyRecord } from './keys/partner-key.entity';
import { PartnerKeyResolver } from './keys/partner-key.resolver';
import { PartnerKeyService } from './keys/partner-key.service';
import { studyPersonalData } from './personal-data';
import { OverviewResolver } from './register/overview.resolver';
import { OverviewService } from './register/overview.service';
import { EntryRecord, FamilyRecord } from './register/register.entity';
import { RegisterResolver } from './register/register.resolver';
import { RegisterService } from './register/register.service';

export const studyEntities = [
  EntryRecord,
  FamilyRecord,
  InvitationRecord,
  PartnerKeyRecord,
  SnapshotRecord,
  StudyRecord,
];

export interface StudyFeature extends Feature {
  findPartner: FindPartner;
}

export function createStudy(platform: Platform, lookUpVariants: LookUpVariants): StudyFeature {
  const invitations = new InvitationService(platform);
  const snapshots = new SnapshotService(platform);
  const keys = new PartnerKeyService(platform);
  return {
    resolvers: [
      new RegisterResolver(new RegisterService(platform, invitations, lookUpVariants)),
      new OverviewResolver(new OverviewService(platform)),
      new StudyResolver(new StudyService(platform)),
      new InvitationResolver(invitations),
      new CountsResolver(snapshots),
      new PartnerKeyResolver(keys),
    ],
    jobs: [{ name: 'count the register', every: HOUR, run: (db) => snapshots.takeMonthly(db) }],
    personalData: studyPersonalData,
    findPartner: (db, key) => keys.use(db, key),
  };
}

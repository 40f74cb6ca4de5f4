import { IsNull } from 'typeorm';
import type { FindPartner } from '../../platform/access/context';
import { HOUR } from '../../platform/clock';
import type { Feature, Platform } from '../../platform/feature';
import type { PersonFollower } from '../affected-people';
import type { LookUpVariants } from '../variants';
import { CountsResolver } from './counts/counts.resolver';
import { SnapshotRecord } from './counts/snapshot.entity';
import { SnapshotService } from './counts/snapshot.service';
import { ExportService } from './export/export.service';
import { InvitationMail } from './invitations/invitation-mail';
import { InvitationResolver } from './invitations/invitation.resolver';
import { InvitationService } from './invitations/invitation.service';
import { InvitedPersonRecord } from './invitations/invited-person.entity';
import { InvitationRecord, StudyRecord } from './invitations/study.entity';
import { StudyResolver } from './invitations/study.resolver';
import { StudyService } from './invitations/study.service';
import { PartnerKeyRecord } from './keys/partner-key.entity';
import { PartnerKeyResolver } from './keys/partner-key.resolver';
import { PartnerKeyService } from './keys/partner-key.service';
import { studyPersonalData } from './personal-data';
import { followPeople } from './register/follower';
import { OverviewResolver } from './register/overview.resolver';
import { OverviewService } from './register/overview.service';
import { FamilyRecord } from './register/register.entity';
import { ExportedPersonRecord, ExportRecord, ShareRecord } from './sharing/sharing.entity';
import { SharingResolver } from './sharing/sharing.resolver';
import { SharingService } from './sharing/sharing.service';

export const studyEntities = [
  ExportedPersonRecord,
  ExportRecord,
  FamilyRecord,
  InvitationRecord,
  InvitedPersonRecord,
  PartnerKeyRecord,
  ShareRecord,
  SnapshotRecord,
  StudyRecord,
];

export interface StudyFeature extends Feature {
  findPartner: FindPartner;
  follower: PersonFollower;
}

export function createStudy(platform: Platform, lookUpVariants: LookUpVariants): StudyFeature {
  const mail = new InvitationMail(platform);
  const sharing = new SharingService(platform);
  const exporting = new ExportService(platform);
  const invitations = new InvitationService(platform, mail, sharing);
  const snapshots = new SnapshotService(platform);
  const keys = new PartnerKeyService(platform);
  return {
    resolvers: [
      new OverviewResolver(new OverviewService(platform, lookUpVariants)),
      new StudyResolver(new StudyService(platform, mail, sharing)),
      new InvitationResolver(invitations),
      new SharingResolver(sharing, exporting),
      new CountsResolver(snapshots),
      new PartnerKeyResolver(keys),
    ],
    routes: [exporting.route],
    jobs: [{ name: 'count the register', every: HOUR, run: (db) => snapshots.takeMonthly(db) }],
    novelties: (ctx) => invitations.waiting(ctx),
    personalData: studyPersonalData,
    repeats: {
      STUDY_INTRODUCTION: (transaction, id) => invitations.declineAgain(transaction, id),
      STUDY_DIARY: (transaction, id) => sharing.withdrawAgain(transaction, id),
      PARTNER_KEY: (transaction, id, revokedAt) =>
        transaction.update(PartnerKeyRecord, { id, revokedAt: IsNull() }, { revokedAt }),
    },
    findPartner: (db, key) => keys.use(db, key),
    follower: followPeople(invitations),
  };
}

import type { FindSession } from '../../platform/access/context';
import { HOUR } from '../../platform/clock';
import type { Feature, Platform } from '../../platform/feature';
import { OneTimeSecret } from './credentials/one-time-secret.entity';
import { OneTimeSecrets } from './credentials/one-time-secrets';
import { PasswordCheck } from './credentials/password-check';
import { Passwords } from './credentials/passwords';
import { AdminSetupService } from './sign-in/admin-setup.service';
import { SignInResolver } from './sign-in/sign-in.resolver';
import { SignInService } from './sign-in/sign-in.service';
import { PendingSignUp } from './sign-up/pending-sign-up.entity';
import { SignUpResolver } from './sign-up/sign-up.resolver';
import { SignUpService } from './sign-up/sign-up.service';
import { AddressProofs } from './mailbox/address-proofs';
import { CodeMail } from './mailbox/code-mail';
import { EmailCodeService } from './mailbox/email-code.service';
import { MailboxResolver } from './mailbox/mailbox.resolver';
import { PasswordResetService } from './mailbox/password-reset.service';
import type { AccountPartners } from './partners';
import type { AccountParts } from './parts';
import { accountData } from './personal-data';
import { accountRepeats } from './repeats';
import { ChallengeResolver } from './second-factors/challenge.resolver';
import { ChallengeService } from './second-factors/challenge.service';
import { EnrolmentResolver } from './second-factors/enrolment.resolver';
import { EnrolmentService } from './second-factors/enrolment.service';
import { SecondFactorRecord } from './second-factors/second-factor.entity';
import { SessionRecord } from './sessions/session.entity';
import { SessionResolver } from './sessions/session.resolver';
import { SessionService } from './sessions/session.service';
import { Account, ProfileRecord, UserRole } from './users/account.entity';
import { Identity } from './users/identity';
import { membersExport } from './users/members-export';
import { UserResolver } from './users/user.resolver';
import { UserService } from './users/user.service';

export { MailTestPayload, sendTestToCaller, type MailTestOutcome } from './mailbox/test-mail';
export type { Invitations } from './partners';
export { OfAccount } from './users/account.entity';
export {
  addressesOfAccounts,
  adminRecipients,
  announceAccount,
  lockCaller,
  memberOf,
  namesOfAccounts,
  requireProvedAddress,
  takenAddresses,
  type Member,
} from './users/accounts';
export type { Identity } from './users/identity';
export {
  newsletterChoiceOf,
  setNewsletterBox,
  showNewsletterChoice,
} from './users/newsletter-choice';
export type { NewsletterChoice, NewsletterList } from './users/newsletter-choice';
export type { ChildFields, ProfileChild } from './users/profile-child';
export { Profile } from './users/user.types';

export const accountEntities = [
  Account,
  ProfileRecord,
  UserRole,
  SessionRecord,
  OneTimeSecret,
  PendingSignUp,
  SecondFactorRecord,
];

export interface Accounts extends Feature {
  findSession: FindSession;
  confirmPassword: PasswordCheck['confirm'];
  adminSetup: AdminSetupService;
  enrolment: EnrolmentService;
  identity: Identity;
}

export function createAccounts(platform: Platform, partners: AccountPartners): Accounts {
  const { clock, config, throttle } = platform;
  const passwords = new Passwords(config);
  const secrets = new OneTimeSecrets(clock);
  const sessions = new SessionService(clock, config, platform.retractions);
  const passwordCheck = new PasswordCheck(passwords, throttle);
  const parts: AccountParts = {
    ...platform,
    ...partners,
    codeMail: new CodeMail(platform),
    passwords,
    passwordCheck,
    proofs: new AddressProofs(clock, secrets, partners),
    secrets,
    sessions,
  };

  const users = new UserService(parts);
  const signUp = new SignUpService(parts);
  const adminSetup = new AdminSetupService(parts);
  const enrolment = new EnrolmentService(parts);

  return {
    resolvers: [
      new UserResolver(users),
      new SessionResolver(sessions),
      new SignUpResolver(signUp, users),
      new SignInResolver(new SignInService(parts), adminSetup, users),
      new MailboxResolver(new PasswordResetService(parts), new EmailCodeService(parts), users),
      new EnrolmentResolver(enrolment),
      new ChallengeResolver(new ChallengeService(parts), users),
    ],
    routes: [membersExport(platform.audit)],
    jobs: [
      { name: 'forget expired sessions', every: HOUR, run: (db) => sessions.sweep(db) },
      { name: 'forget expired links and codes', every: HOUR, run: (db) => secrets.sweep(db) },
      { name: 'forget unfinished sign-ups', every: HOUR, run: (db) => signUp.sweep(db) },
    ],
    personalData: accountData(partners.profileChild),
    repeats: accountRepeats(parts),
    identity: new Identity(passwordCheck),
    findSession: (db, token) => sessions.find(db, token),
    confirmPassword: (ctx, password) => passwordCheck.confirm(ctx, password),
    adminSetup,
    enrolment,
  };
}

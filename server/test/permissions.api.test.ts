import { isNonNullType } from 'graphql';
import { Query, Resolver } from 'type-graphql';
import { createSchema } from '../src/platform/graphql/schema';
import { addAuthenticatorApp, addPartner, createTestApp, operationsOf } from '../src/testing';
import { sampleOf } from './sample-input';

const site = createTestApp();

const CALLERS = ['visitor', 'pending', 'user', 'moderator', 'admin', 'partner'];

// What each of the callers above gets. "Pending" is an admin who still owes her second factor.
// "Partner" has a live API key and no session.
const EVERYONE = ['ok', 'ok', 'ok', 'ok', 'ok', 'ok'];
const MEMBERS = ['UNAUTHENTICATED', 'UNAUTHENTICATED', 'ok', 'ok', 'ok', 'UNAUTHENTICATED'];
const STAFF = ['UNAUTHENTICATED', 'UNAUTHENTICATED', 'FORBIDDEN', 'ok', 'ok', 'UNAUTHENTICATED'];
const ADMINS = [
  'UNAUTHENTICATED',
  'UNAUTHENTICATED',
  'FORBIDDEN',
  'FORBIDDEN',
  'ok',
  'UNAUTHENTICATED',
];
const PARTNERS = ['UNAUTHENTICATED', 'UNAUTHENTICATED', 'FORBIDDEN', 'FORBIDDEN', 'ok', 'ok'];

/** Written by hand on purpose: it must never be derived from the code that it checks. */
const OPERATIONS = {
  adminGuide: ADMINS,
  adminTasks: ADMINS,
  affectedPeople: MEMBERS,
  allGeneVariants: ADMINS,
  allResources: ADMINS,
  answer: EVERYONE,
  answers: EVERYONE,
  auditEntries: ADMINS,
  chapter: EVERYONE,
  chapters: EVERYONE,
  chatDays: STAFF,
  chatLogs: STAFF,
  chatThemes: STAFF,
  consents: MEMBERS,
  contactMessages: ADMINS,
  contentEntries: ADMINS,
  contentEntryDeletions: ADMINS,
  contentEntryPage: ADMINS,
  contentEntryRevisions: ADMINS,
  contentTasks: ADMINS,
  emergencyNumbers: EVERYONE,
  failedMail: ADMINS,
  gene: EVERYONE,
  geneReference: ADMINS,
  geneReferenceJson: EVERYONE,
  geneVariant: EVERYONE,
  geneVariantCheck: ADMINS,
  geneVariantCorrections: ADMINS,
  geneVariantDataset: EVERYONE,
  geneVariantDeletions: ADMINS,
  geneVariantLookup: EVERYONE,
  geneVariantProfile: EVERYONE,
  geneVariantReleases: EVERYONE,
  geneVariantRevisions: ADMINS,
  geneVariants: EVERYONE,
  geneVariantWithdrawals: EVERYONE,
  guideSections: EVERYONE,
  handouts: EVERYONE,
  homeFaq: EVERYONE,
  homePassages: EVERYONE,
  homeTexts: EVERYONE,
  invitees: ADMINS,
  inviteesToRemind: ADMINS,
  latestBackup: ADMINS,
  launchChecklist: ADMINS,
  legalPage: EVERYONE,
  mailPause: ADMINS,
  memberFaq: MEMBERS,
  newsletterIssues: ADMINS,
  newsletterLetters: ADMINS,
  newsletterSubscribers: ADMINS,
  novelties: MEMBERS,
  ophthalmologicalCenters: EVERYONE,
  ownChatCount: MEMBERS,
  page: EVERYONE,
  papers: EVERYONE,
  partnerKeys: ADMINS,
  people: EVERYONE,
  post: EVERYONE,
  posts: EVERYONE,
  proteinMap: EVERYONE,
  recoveryCodesLeft: MEMBERS,
  refusedAddresses: ADMINS,
  registerCounts: PARTNERS,
  registeredPeople: ADMINS,
  registerOverview: ADMINS,
  registerSize: EVERYONE,
  researchArticles: MEMBERS,
  resourceDeletions: ADMINS,
  resourceRevisions: ADMINS,
  resources: MEMBERS,
  search: EVERYONE,
  secondFactors: MEMBERS,
  sessions: MEMBERS,
  signUpEmail: EVERYONE,
  signUpPrefill: EVERYONE,
  site: EVERYONE,
  studies: ADMINS,
  studyInterest: ADMINS,
  studyInvitations: MEMBERS,
  translationQueue: ADMINS,
  treatment: EVERYONE,
  trials: EVERYONE,
  trialsSearchedAt: EVERYONE,
  unlistedVariants: ADMINS,
  urgentWarnings: EVERYONE,
  users: ADMINS,
  userStats: ADMINS,
  variantNotices: MEMBERS,
  watchProposalIds: ADMINS,
  watchProposals: ADMINS,
  watchSources: ADMINS,
  watchTallies: ADMINS,
  viewer: EVERYONE,

  adminTasksChanged: ADMINS,
  auditEntryChanged: ADMINS,
  chatLogChanged: STAFF,
  contactMessageChanged: ADMINS,
  contentChanged: EVERYONE,
  emergencyNumberChanged: EVERYONE,
  geneVariantChanged: EVERYONE,
  watchChanged: ADMINS,
  inviteeChanged: ADMINS,
  mailDeliveryChanged: ADMINS,
  newsletterChanged: ADMINS,
  registerChanged: ADMINS,
  resourceChanged: MEMBERS,
  userChanged: ADMINS,
  viewerChanged: MEMBERS,

  accountErase: MEMBERS,
  adminSetUp: EVERYONE,
  chatLogDismiss: STAFF,
  contactMessageDelete: ADMINS,
  contactMessageSend: EVERYONE,
  // A moderator gets as far as an entry's kind; answers.api.test.ts tries each.
  affectedPersonConsentWithdraw: MEMBERS,
  affectedPersonCreate: MEMBERS,
  affectedPersonDelete: MEMBERS,
  affectedPersonKeepApart: MEMBERS,
  affectedPersonMerge: MEMBERS,
  affectedPersonUpdate: MEMBERS,
  contentEntryCorrect: STAFF,
  contentEntryCreate: ADMINS,
  contentEntryDelete: STAFF,
  contentEntryMove: ADMINS,
  contentEntryHistoryPurge: ADMINS,
  contentEntryPurge: ADMINS,
  contentEntryRestore: ADMINS,
  contentEntryReview: ADMINS,
  contentEntryUpdate: STAFF,
  emailCodeSend: MEMBERS,
  emailCodeVerify: MEMBERS,
  emailCorrect: MEMBERS,
  emergencyNumberCreate: ADMINS,
  emergencyNumberDelete: ADMINS,
  emergencyNumbersConfirm: ADMINS,
  emergencyNumberUpdate: ADMINS,
  failedMailClear: ADMINS,
  failedMailDelete: ADMINS,
  failedMailRetry: ADMINS,
  geneReferenceLoad: ADMINS,
  geneReferenceReset: ADMINS,
  geneReferenceUndo: ADMINS,
  geneVariantCorrectionSettle: ADMINS,
  geneVariantCreate: ADMINS,
  geneVariantDelete: ADMINS,
  geneVariantPurge: ADMINS,
  geneVariantReleaseCreate: ADMINS,
  geneVariantReleaseWithdraw: ADMINS,
  geneVariantRestore: ADMINS,
  geneVariantRevert: ADMINS,
  geneVariantsPublish: ADMINS,
  geneVariantsWithdraw: ADMINS,
  geneVariantUpdate: ADMINS,
  inviteeDelete: ADMINS,
  inviteeLinkCreate: ADMINS,
  inviteesRemind: ADMINS,
  logIn: EVERYONE,
  mailTest: ADMINS,
  newsletterConfirm: EVERYONE,
  newsletterIssueSend: ADMINS,
  newsletterIssueStop: ADMINS,
  newsletterIssueTest: ADMINS,
  newsletterSubscribe: EVERYONE,
  newsletterSubscriberDelete: ADMINS,
  newsletterUnsubscribe: EVERYONE,
  ownChatsDelete: MEMBERS,
  partnerKeyCreate: ADMINS,
  partnerKeyRevoke: ADMINS,
  passkeyChallenge: EVERYONE,
  passkeyEnrol: MEMBERS,
  passkeyEnrolVerify: MEMBERS,
  passkeyVerify: EVERYONE,
  passwordReset: EVERYONE,
  passwordResetRequest: EVERYONE,
  personalDataExport: MEMBERS,
  profileUpdate: MEMBERS,
  recoveryCodesReplace: MEMBERS,
  refusedAddressDelete: ADMINS,
  registerFamilyLeaveOut: ADMINS,
  registerSnapshotTake: ADMINS,
  resourceCreate: ADMINS,
  resourceDelete: ADMINS,
  resourcePurge: ADMINS,
  resourceRestore: ADMINS,
  resourceUpdate: ADMINS,
  secondFactorCodeVerify: EVERYONE,
  secondFactorDelete: MEMBERS,
  sessionEnd: MEMBERS,
  sessionEndOthers: MEMBERS,
  sessionRenew: MEMBERS,
  signUp: EVERYONE,
  signUpCancel: EVERYONE,
  signUpCodeSend: EVERYONE,
  signUpCodeVerify: EVERYONE,
  studyClose: ADMINS,
  studyCreate: ADMINS,
  studyDelete: ADMINS,
  studyInvitationAnswer: MEMBERS,
  studySend: ADMINS,
  studyUpdate: ADMINS,
  totpEnrol: MEMBERS,
  totpEnrolVerify: MEMBERS,
  translationSave: ADMINS,
  userErase: ADMINS,
  userRoleUpdate: ADMINS,
  userSessionsEnd: ADMINS,
  userTranslatorUpdate: ADMINS,
  paperLookUp: ADMINS,
  studyProposalSend: EVERYONE,
  trialLookUp: ADMINS,
  variantNoticesSet: MEMBERS,
  visitRecord: MEMBERS,
  watchCheck: ADMINS,
  watchProposalsAccept: ADMINS,
  watchProposalsDismiss: ADMINS,
  watchSet: ADMINS,
  acuityRead: MEMBERS,
  cardBlock: MEMBERS,
  cardBlocks: MEMBERS,
  cardDecide: ADMINS,
  cardDelete: MEMBERS,
  cardReport: MEMBERS,
  cardReportClose: ADMINS,
  cardReportMessages: ADMINS,
  cardReports: ADMINS,
  cardSave: MEMBERS,
  cardUnblock: MEMBERS,
  cards: MEMBERS,
  cardsToReview: ADMINS,
  conversation: MEMBERS,
  conversationAnswer: MEMBERS,
  conversationMessageSend: MEMBERS,
  conversationMessages: MEMBERS,
  conversationRead: MEMBERS,
  conversationRequest: MEMBERS,
  conversations: MEMBERS,
  diaries: MEMBERS,
  diaryExportCreate: ADMINS,
  diaryExports: MEMBERS,
  diaryShare: MEMBERS,
  diaryVisitCreate: MEMBERS,
  diaryVisitDelete: MEMBERS,
  diaryVisitUpdate: MEMBERS,
  endedConversations: MEMBERS,
  groupLinks: MEMBERS,
  handoverAccept: MEMBERS,
  handoverOffer: MEMBERS,
  introductionsChanged: MEMBERS,
  nextVisitPlan: MEMBERS,
  ownCard: MEMBERS,
  // Last, as it ends the caller's session.
  logOut: EVERYONE,
};

const ROUTES = {
  'get /api/chat': EVERYONE,
  'post /api/chat': EVERYONE,
  'post /api/chat/:id/unhelpful': EVERYONE,
  'get /downloads/variants.csv': EVERYONE,
  'get /downloads/variants.json': EVERYONE,
  'get /downloads/variants.vcf': EVERYONE,
  'get /downloads/releases/:name/variants.csv': EVERYONE,
  'get /downloads/releases/:name/variants.json': EVERYONE,
  'get /downloads/releases/:name/variants.vcf': EVERYONE,
  'post /api/variants/import': ADMINS,
  'post /api/backup': ADMINS,
  'get /api/newsletter/unsubscribe': EVERYONE,
  'post /api/newsletter/unsubscribe': EVERYONE,
  'post /api/uploads': ADMINS,
  'post /api/people/import': ADMINS,
  'get /api/exports/members.csv': ADMINS,
  'get /api/exports/subscribers.csv': ADMINS,
  'get /api/diaries/:id/next-visit.ics': MEMBERS,
  'get /api/diary-exports/:id.zip': ADMINS,
  'get /:language/news.xml': EVERYONE,
  'get /:language/news/:slug.ics': EVERYONE,
  'get /files/:id{/:name}': EVERYONE,
};

async function browserOf(caller) {
  if (caller === 'visitor') return site.visitor();
  if (caller === 'partner') return addPartner(site, await site.signedInAs('ADMIN'));
  if (caller !== 'pending') return site.signedInAs(caller.toUpperCase());
  const admin = await site.signedInAs('ADMIN');
  await addAuthenticatorApp(admin, site.clock);
  return site.logInAgain(admin);
}

async function tryOperation(browser, name) {
  const { kind, args } = operationsOf(site.app.schema).find((known) => known.name === name);
  if (kind === 'subscription') return (await browser.subscribe(name)).received[0]?.error ?? 'ok';
  const required = args.filter(({ type }) => isNonNullType(type));
  const input = Object.fromEntries(required.map((arg) => [arg.name, sampleOf(arg.type)]));
  const { errors } = await browser.attempt(name, input);
  return errors?.[0].extensions.code ?? 'ok';
}

async function tryRoute(browser, route) {
  const [method, pattern] = route.split(' ');
  const path = pattern.replace(/\{.*\}/, '').replace(/:\w+/g, 'x');
  const { status } = await browser.fetch(path, { method });
  return { 401: 'UNAUTHENTICATED', 403: 'FORBIDDEN' }[status] ?? (status < 500 ? 'ok' : status);
}

test('the tables name every operation and every route', () => {
  const operations = operationsOf(site.app.schema).map(({ name }) => name);
  const routes = site.app.routes.map(({ method, path }) => `${method} ${path}`);

  expect(Object.keys(OPERATIONS).sort()).toEqual(operations.sort());
  expect(Object.keys(ROUTES).sort()).toEqual(routes.sort());
});

async function expectColumn(browser, caller) {
  const outcomes = {};
  for (const route of Object.keys(ROUTES)) outcomes[route] = await tryRoute(browser, route);
  for (const name of Object.keys(OPERATIONS)) outcomes[name] = await tryOperation(browser, name);

  const rows = Object.entries({ ...ROUTES, ...OPERATIONS });
  const column = rows.map(([name, row]) => [name, row[CALLERS.indexOf(caller)]]);
  expect(outcomes).toEqual(Object.fromEntries(column));
}

test.each(CALLERS)('%s gets what the tables say', async (caller) => {
  await expectColumn(await browserOf(caller), caller);
});

test('on a public site, an admin with no second factor gets what a member gets', async () => {
  const admin = await browserOf('admin');
  site.config.publicUrl = 'https://families.example';
  site.afterTest(() => (site.config.publicUrl = undefined));
  admin.cookies.set('__Host-session', admin.cookies.get('session'));

  await expectColumn(admin, 'user');
});

test('the site does not start with an operation that names no permission', () => {
  @Resolver()
  class Careless {
    @Query(() => String)
    everything() {
      return 'secret';
    }
  }

  expect(() => createSchema([new Careless()])).toThrow('These operations need @Allow: everything');
});

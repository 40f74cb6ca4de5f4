// The composition root: the one place that knows every feature, and what each is built from.
import 'reflect-metadata';
import { join } from 'node:path';
import type { GraphQLSchema } from 'graphql';
import type { EntityManager } from 'typeorm';
import { accountEntities, createAccounts, type Accounts } from './features/accounts';
import { affectedPeopleEntities, createAffectedPeople } from './features/affected-people';
import { assistantEntities, chatQuestions, createAssistant } from './features/assistant';
import { createBackups, type BackupService } from './features/backup';
import { contactEntities, createContact } from './features/contact';
import { contentEntities, createContent, legalVersions } from './features/content';
import { createDiary, diaryEntities, diaryFollower } from './features/diary';
import { createFiles, fileEntities, listStoredFiles } from './features/files';
import { createIntroductions, introductionEntities } from './features/introductions';
import { createInvitees, inviteeEntities, type Invitees } from './features/invitees';
import { createLaunch, launchEntities } from './features/launch';
import { createNewsletter, newsletterEntities } from './features/newsletter';
import { createPrivacy } from './features/privacy';
import { createResources, resourceEntities } from './features/resources';
import { createSearch } from './features/search';
import { createStudy, studyEntities } from './features/study';
import { createToday } from './features/today';
import { createTranslating } from './features/translating';
import { createVariantNotices, variantNoticeEntities } from './features/variant-notices';
import { createVariants, variantEntities, type Variants } from './features/variants';
import { createVisits, visitEntities } from './features/visits';
import { createWatch, watchEntities, type Watch } from './features/watch';
import { migrations } from './migrations';
import { Throttle } from './platform/access/throttle';
import { HOUR, systemClock, type Clock } from './platform/clock';
import type { Config } from './platform/config/config';
import { connect, connectAndMigrate } from './platform/db/data-source';
import type { DatabaseDriver } from './platform/db/driver';
import { openEmbedded } from './platform/db/embedded';
import { openPostgres } from './platform/db/postgres';
import { RevisionRecord } from './platform/db/revision.entity';
import { LoadedStarterSet, loadStarterSets } from './platform/db/starter-sets';
import { EventBus } from './platform/events/event-bus';
import type { Feature, HttpRoute, Platform } from './platform/feature';
import { startApollo } from './platform/graphql/apollo';
import { createSchema } from './platform/graphql/schema';
import { serveSubscriptions } from './platform/graphql/socket';
import { Callers } from './platform/http/callers';
import type { Frontend } from './platform/http/frontend';
import { createHttpApp } from './platform/http/http-app';
import { createHttpServer } from './platform/http/http-server';
import { drain, listen } from './platform/http/listen';
import { ResponseCache } from './platform/http/response-cache';
import { Idempotency } from './platform/idempotency/idempotency';
import { receiptData } from './platform/idempotency/personal-data';
import { ReceiptRecord } from './platform/idempotency/receipt.entity';
import { JobRecord } from './platform/jobs/job.entity';
import { Scheduler, type Job } from './platform/jobs/jobs';
import { createLog, type Log } from './platform/log';
import { MailingRecord, MailLane, RefusedAddressRecord } from './platform/mail/delivery.entity';
import { folderMailer, sweepWrittenMail } from './platform/mail/mail-folder';
import type { Mailer } from './platform/mail/mailer';
import { Outbox } from './platform/mail/outbox';
import { OutboxMail } from './platform/mail/outbox-mail.entity';
import { smtpMailer } from './platform/mail/smtp';
import { AuditEntryRecord } from './platform/privacy/audit-entry.entity';
import { AuditLog } from './platform/privacy/audit-log';
import { ConsentRecord } from './platform/privacy/consent.entity';
import { Consents } from './platform/privacy/consents';
import { RetractionRecord } from './platform/privacy/retraction.entity';
import { Retractions } from './platform/privacy/retractions';
import { allPublicPages } from './platform/public-pages';
import { folderStorage, type Storage } from './platform/storage/storage';

export const entities = [
  AuditEntryRecord,
  ConsentRecord,
  JobRecord,
  LoadedStarterSet,
  MailingRecord,
  MailLane,
  OutboxMail,
  ReceiptRecord,
  RefusedAddressRecord,
  RetractionRecord,
  RevisionRecord,
  ...accountEntities,
  ...affectedPeopleEntities,
  ...assistantEntities,
  ...contactEntities,
  ...contentEntities,
  ...diaryEntities,
  ...fileEntities,
  ...introductionEntities,
  ...inviteeEntities,
  ...launchEntities,
  ...newsletterEntities,
  ...resourceEntities,
  ...studyEntities,
  ...variantEntities,
  ...variantNoticeEntities,
  ...visitEntities,
  ...watchEntities,
];

export interface AppOptions {
  /** False leaves the tables as they are, for a backup or a restore. */
  migrate?: boolean;
  // The parts that tests may swap.
  clock?: Clock;
  driver?: DatabaseDriver;
  log?: Log;
  mailer?: Mailer;
  storage?: Storage;
}

export interface App {
  db: EntityManager;
  events: EventBus;
  cache: ResponseCache;
  schema: GraphQLSchema;
  routes: HttpRoute[];
  log: Log;
  accounts: Accounts;
  backups: BackupService;
  invitees: Invitees;
  variants: Variants;
  watch: Watch;
  jobs: Job[];
  scheduler: Scheduler;
  loadStarterContent(): Promise<void>;
  /** Starts answering requests and running jobs. The port in use is written to the config. */
  serve(frontend?: Frontend): Promise<void>;
  close(): Promise<void>;
}

function openDriver({ databaseUrl, dataDir }: Config, log: Log): Promise<DatabaseDriver> {
  return databaseUrl ? openPostgres(databaseUrl, log) : openEmbedded(dataDir);
}

async function openStorage({ s3, dataDir }: Config): Promise<Storage> {
  if (!s3) return folderStorage(join(dataDir, 'uploads'));
  // Loaded here, as the SDK takes memory and time that most sites need not spend.
  return (await import('./platform/storage/s3.js')).openS3Storage(s3);
}

function openMailer(config: Config, log: Log): Mailer {
  const { smtpUrl, dataDir } = config;
  return smtpUrl ? smtpMailer(smtpUrl, config) : folderMailer(dataDir, log);
}

function platformJobs({ clock, config, idempotency, outbox, throttle }: Platform): Job[] {
  return [
    idempotency.job,
    outbox.job,
    { name: 'forget failed mail', every: HOUR, run: (db) => outbox.sweep(db) },
    {
      name: 'delete old mail files',
      every: HOUR,
      run: () => sweepWrittenMail(config.dataDir, clock),
    },
    { name: 'forget old attempts', every: HOUR, run: () => throttle.sweep() },
  ];
}

/** Opens and migrates the database, and builds the site on it. */
export async function createApp(config: Config, options: AppOptions = {}): Promise<App> {
  const { clock = systemClock, log = createLog(config.logLevel), migrate = true } = options;
  const storage = options.storage ?? (await openStorage(config));
  const driver = options.driver ?? (await openDriver(config, log));
  const open = migrate ? connectAndMigrate : connect;
  const dataSource = await open(driver, entities, migrations).catch(async (error) => {
    await driver.close();
    throw error;
  });
  const db = dataSource.manager;
  const mailer = options.mailer ?? openMailer(config, log);
  // Undone last to first.
  const cleanups = [() => driver.close(), () => dataSource.destroy(), () => mailer.close?.()];

  const cache = new ResponseCache(config.responseCacheBytes);
  const throttle = new Throttle(dataSource, config.rateLimitScale);
  const idempotency = new Idempotency(clock, throttle, log);
  const platform: Platform = {
    audit: new AuditLog(clock),
    cache,
    config,
    consents: new Consents(clock),
    clock,
    idempotency,
    log,
    outbox: new Outbox(mailer, clock, log),
    retractions: new Retractions(clock),
    storage,
    throttle,
  };
  const newsletter = createNewsletter(platform);
  const variants = createVariants(platform);
  const watch = createWatch(platform, variants);
  const study = createStudy(platform, variants.lookUpVariants);
  const affectedPeople = createAffectedPeople(platform, variants.lookUpVariants, [
    study.follower,
    diaryFollower,
  ]);
  const invitees = createInvitees(platform);
  const files = createFiles(platform, async (ctx, recordIds) => {
    const shown = await Promise.all(gather('showsFile').map((shows) => shows(ctx, recordIds)));
    return shown.includes(true);
  });
  const accounts = createAccounts(platform, {
    invitations: invitees.invitations,
    newsletter: newsletter.list,
    profileChild: affectedPeople.profileChild,
    legalVersions,
  });
  const features: Feature[] = [
    accounts,
    affectedPeople,
    createContact(platform),
    createAssistant(platform, variants.explainVariants),
    createContent(platform, {
      chats: chatQuestions,
      uploads: files.uploads,
      mailings: newsletter.issues,
    }),
    createDiary(platform),
    files,
    createIntroductions(platform),
    invitees,
    newsletter,
    createResources(platform, files.uploads),
    study,
    variants,
    createVariantNotices(platform),
    watch,
    createLaunch(platform),
  ];
  const gather = <Part extends keyof Feature>(part: Part): NonNullable<Feature[Part]>[] =>
    features.map((feature) => feature[part]).filter((given) => given !== undefined);
  // These are made of what the features before them bring.
  features.push(createSearch(gather('search').flat()));
  features.push(createTranslating(gather('translatables')));
  features.push(createToday(platform, gather('tasks')));
  features.push(createVisits(platform, gather('novelties')));
  features.push(
    createPrivacy(platform, accounts.identity, [...gather('personalData'), receiptData]),
  );
  const backups = createBackups(platform, listStoredFiles, accounts.confirmPassword, [...features]);
  // First, so that nothing else is prepared from what should be gone.
  features.unshift(backups);
  const schema = createSchema(features.flatMap(({ resolvers }) => resolvers));
  const jobs = [...platformJobs(platform), ...gather('jobs').flat()];
  const scheduler = new Scheduler(jobs, db, clock, log);
  const routes = gather('routes').flat();
  const events = new EventBus();
  events.onPublicChange(dataSource, () => cache.clear());

  return {
    db,
    events,
    cache,
    schema,
    routes,
    log,
    accounts,
    backups: backups.service,
    invitees,
    variants,
    watch,
    jobs,
    scheduler,

    loadStarterContent() {
      const sets = gather('starterSets').flat();
      return loadStarterSets(db, sets, clock.now());
    },

    async serve(frontend) {
      await events.connect(driver);
      for (const feature of features) await feature.prepare?.(db);
      const callers = new Callers(
        config,
        log,
        throttle,
        db,
        events,
        accounts.findSession,
        study.findPartner,
      );
      const apollo = await startApollo(schema, log);
      cleanups.push(() => apollo.stop());

      const parts = { config, log, db, callers, apollo, cache, idempotency, routes, frontend };
      const publicPages = allPublicPages([
        async () => ((await frontend?.publicPaths()) ?? []).map((path) => ({ path })),
        ...gather('publicPages'),
      ]);
      const server = createHttpServer(createHttpApp({ ...parts, publicPages }), parts);
      config.port = await listen(server, config);
      cleanups.push(
        () => scheduler.stop(),
        () => drain(server),
        serveSubscriptions(server, schema, callers, log),
      );
      await scheduler.start(events);
    },

    async close() {
      for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
    },
  };
}

import type { EntityManager } from 'typeorm';
import { requireSession, type Context } from '../../platform/access/context';
import { digest } from '../../platform/access/secrets';
import { DAY, fromNow } from '../../platform/clock';
import type { Task } from '../../platform/contributions';
import type { Platform } from '../../platform/feature';
import { proxyMismatch } from '../../platform/http/proxies';
import { failingJobs } from '../../platform/jobs/job-records';
import { RefusedAddressRecord } from '../../platform/mail/delivery.entity';
import { compose } from '../../platform/mail/outbox';
import { AuditEntryRecord } from '../../platform/privacy/audit-entry.entity';
import { PAGES } from '../../shared/paths';
import { sendTestToCaller, type MailTestOutcome } from '../accounts';
import { emergencyNumbersState } from '../assistant';
import { launchFacts } from '../content';
import { watchSources } from '../watch';
import { LAUNCH_STEPS, type LaunchCheck, type LaunchStep } from './checklist.types';
import { Confirmation } from './confirmation.entity';
import { failedMail } from './failed-mail.service';
import { isMailFailing } from './mail-health';

type Standing = Pick<LaunchCheck, 'status'> & Partial<LaunchCheck>;

const BACKUP_EVERY = 7 * DAY;
const CHECK_NUMBERS_EVERY = 365 * DAY;

const present = (isThere: unknown): Standing => ({ status: isThere ? 'DONE' : 'MISSING' });

export class ChecklistService {
  constructor(private readonly platform: Platform) {}

  async list(ctx: Context): Promise<LaunchCheck[]> {
    const { publicUrl, databaseUrl } = this.platform.config;
    const facts = await launchFacts(ctx.db);
    const standings: Record<LaunchStep, Standing | null> = {
      JOBS: await this.jobs(ctx.db),
      PROXY: this.proxy(ctx),
      MAIL: await this.mail(ctx.db),
      HTTPS: present(publicUrl?.startsWith('https:')),
      DATABASE: present(databaseUrl),
      ORGANISATION: present(facts.organisationNamed),
      LEGAL_REVIEW: present(facts.legalReviewed),
      DONATION: present(facts.donationLinkSet),
      EMERGENCY_NUMBERS: await this.emergencyNumbers(ctx.db),
      SECOND_FACTOR: present(requireSession(ctx).secondFactor === 'VERIFIED'),
      BACKUP: await this.backup(ctx.db),
      WATCH: await this.watch(ctx.db),
    };
    return LAUNCH_STEPS.flatMap((step) =>
      standings[step] ? { step, details: [], ...standings[step] } : [],
    );
  }

  /** The steps that come back after the launch. */
  async tasks(db: EntityManager): Promise<Task[]> {
    return [
      { name: 'failedMail', count: await failedMail(db).getCount(), page: PAGES.adminMail },
      {
        name: 'backup',
        count: Number((await this.backup(db)).status !== 'DONE'),
        page: PAGES.adminBackup,
      },
      {
        name: 'jobs',
        count: (await this.jobs(db))?.details?.length ?? 0,
        page: `${PAGES.admin}#launch`,
      },
    ];
  }

  async testMail(ctx: Context): Promise<MailTestOutcome> {
    const outcome = await sendTestToCaller(this.platform, ctx, (recipient) => [
      compose({ recipient, language: ctx.language, template: 'test' }),
    ]);
    if (outcome.failure) await ctx.db.delete(Confirmation, { name: 'MAIL' });
    else await this.confirm(ctx.db, 'MAIL');
    return outcome;
  }

  async confirm(db: EntityManager, name: Confirmation['name']): Promise<void> {
    const confirmation = { name, state: await this.stateOf(db, name) };
    const confirmedAt = this.platform.clock.now();
    await db.upsert(Confirmation, { ...confirmation, confirmedAt }, ['name']);
  }

  /** There is nothing for her to set up, so it is a step only while something is wrong. */
  private async jobs(db: EntityManager): Promise<Standing | null> {
    const failing = await failingJobs(db, this.platform.clock);
    const details = failing.map(({ name, error }) => `${name}: ${error ?? 'Unfinished'}`);
    return details.length > 0 ? { status: 'FAILING', details } : null;
  }

  /** Judged by her own request, which came the way that visitors' do. */
  private proxy({ request }: Context): Standing | null {
    const mismatch = proxyMismatch(request, this.platform.config);
    return mismatch ? { status: 'FAILING', details: [mismatch] } : null;
  }

  private async mail(db: EntityManager): Promise<Standing> {
    if (!this.platform.config.smtpUrl) return { status: 'MISSING' };
    const doneAt = await this.confirmedAt(db, 'MAIL');
    const status = (await isMailFailing(db)) ? 'FAILING' : doneAt ? 'DONE' : 'UNCHECKED';
    return { status, doneAt, refusedAddresses: await db.count(RefusedAddressRecord) };
  }

  private async emergencyNumbers(db: EntityManager): Promise<Standing> {
    const doneAt = await this.confirmedAt(db, 'EMERGENCY_NUMBERS');
    return doneAt ? this.repeated(doneAt, CHECK_NUMBERS_EVERY) : { status: 'UNCHECKED' };
  }

  private async backup(db: EntityManager): Promise<Standing> {
    const last = await db.findOne(AuditEntryRecord, {
      where: { action: 'BACKUP_MADE' },
      order: { createdAt: 'DESC' },
    });
    return last ? this.repeated(last.createdAt, BACKUP_EVERY) : { status: 'MISSING' };
  }

  private async watch(db: EntityManager): Promise<Standing> {
    const sources = await watchSources(db);
    if (!sources.every(({ isWeekly }) => isWeekly)) return { status: 'MISSING' };
    return { status: sources.some(({ hasFailed }) => hasFailed) ? 'FAILING' : 'DONE' };
  }

  private repeated(doneAt: Date, every: number): Standing {
    return { status: doneAt < fromNow(this.platform.clock, -every) ? 'STALE' : 'DONE', doneAt };
  }

  private async confirmedAt(
    db: EntityManager,
    name: Confirmation['name'],
  ): Promise<Date | undefined> {
    const state = await this.stateOf(db, name);
    return (await db.findOneBy(Confirmation, { name, state }))?.confirmedAt;
  }

  private async stateOf(db: EntityManager, name: Confirmation['name']): Promise<string> {
    if (name === 'EMERGENCY_NUMBERS') return digest(await emergencyNumbersState(db));
    const { smtpUrl, mailFrom } = this.platform.config;
    // Not the password, of which even a digest has no place in a backup.
    const server = smtpUrl && new URL(smtpUrl);
    return digest(server ? `${server.username} ${server.host} ${mailFrom}` : '');
  }
}

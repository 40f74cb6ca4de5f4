import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createApp } from '../app';
import { checkBackupFile } from '../features/backup';
import { isPublicSite, readConfig } from '../platform/config/config';
import { announce } from '../platform/events/event-bus';
import { createLog } from '../platform/log';
import { folderStorage } from '../platform/storage/storage';
import { Browser } from './browser';
import { createDatabase, emptyTables } from './database';
import { PASSWORD, signUpInput, succeed } from './factories';
import { settingsFor } from './sources';
import { until } from './until';

/** So that no test reaches a real source: `fetch` refuses this port without connecting. */
const NO_SOURCES = settingsFor('http://127.0.0.1:9');

/** Stands still until it is moved. */
class FakeClock {
  time = Date.parse('2026-03-01T12:00:00Z');
  now = () => new Date(this.time);
  advance = (milliseconds) => void (this.time += milliseconds);
}

export class TestApp {
  clock = new FakeClock();
  /** What this test has logged, at `info` and above. */
  logs = [];
  /** The lines about logins and refusals, which are kept apart from those. */
  accessLog = [];
  listenersAdded = 0;
  private sent = [];
  private cleanups = [];

  /** With the path of a `backup`, it starts as `restore` and then `serve` would. */
  async start({ environment = () => ({}), replacements = {}, frontend, backup }) {
    this.dataDir = mkdtempSync(join(tmpdir(), 'kcnv2-test-'));
    this.database = await createDatabase();
    const settings = { PORT: '0', TRUST_PROXY: '1', DATABASE_URL: this.database.url };
    this.config = readConfig({
      ...settings,
      ...NO_SOURCES,
      DATA_DIR: this.dataDir,
      ...environment(),
    });
    this.config.sources.second = 5;
    this.config.passwordCost = 4;
    this.storage = folderStorage(join(this.dataDir, 'uploads'));
    this.app = await createApp(this.config, {
      clock: this.clock,
      driver: this.database.driver,
      log: createLog('info', { write: (line) => this.noteLine(JSON.parse(line)) }),
      mailer: this.config.smtpUrl ? undefined : { send: async (mail) => this.sent.push(mail) },
      storage: this.storage,
      migrate: !backup,
      ...replacements,
    });
    if (backup) {
      await this.app.db.query('DROP SCHEMA public CASCADE; CREATE SCHEMA public');
      await this.app.backups.restore(this.app.db, await checkBackupFile(backup));
      await this.app.loadStarterContent();
    }
    await this.app.serve(frontend);
    // So that no first run falls in the middle of a test.
    await this.app.scheduler.runDue();
    this.url = `http://127.0.0.1:${this.config.port}`;

    // graphql-ws does not acknowledge a subscription, so this is how a browser knows it is heard.
    const listen = this.app.events.listen.bind(this.app.events);
    this.app.events.listen = (listener) => {
      this.listenersAdded++;
      return listen(listener);
    };
  }

  async reset() {
    for (const cleanup of this.cleanups.splice(0).reverse()) await cleanup();
    jest.restoreAllMocks();
    if (!this.config.smtpUrl) await this.takeMail();
    await emptyTables(this.app.db);
    this.app.cache.clear();
    rmSync(join(this.dataDir, 'uploads'), { recursive: true, force: true });
    this.logs = [];
    this.accessLog = [];
  }

  async stop() {
    await this.app?.close();
    await this.database?.drop();
    rmSync(this.dataDir, { recursive: true, force: true });
  }

  afterTest(cleanup) {
    this.cleanups.push(cleanup);
  }

  /** Options: `language`, `address`, `headers`. */
  visitor(options = {}) {
    return new Browser(this, options);
  }

  /**
   * Signs a new member up, and sends no mail. Takes a browser's options, and changes to the form.
   * She has what the settings ask of her: a proved address with SMTP, and as staff on HTTPS a factor.
   */
  async signedInAs(role = 'USER', options = {}) {
    const member = await this.unprovedMember(options);
    if (this.config.smtpUrl) {
      await this.sql(
        'UPDATE accounts SET email_confirmed_at = created_at WHERE id = $1',
        member.id,
      );
      // A ticked box now puts her on the newsletter's list.
      if (options.receiveNewsletter) await succeed(member, 'profileUpdate', { input: {} });
    }
    if (role === 'USER') return member;
    await this.sql('INSERT INTO user_roles VALUES ($1, $2)', member.id, role);
    if (isPublicSite(this.config)) await this.markSecondFactor(member);
    return member;
  }

  /** Someone who joined while the site had no mail server. */
  async unprovedMember({ language, address, headers, ...form } = {}) {
    const browser = this.visitor({ language, address, headers });
    const { smtpUrl } = this.config;
    this.config.smtpUrl = undefined;
    const input = signUpInput(form);
    const { viewer } = await succeed(browser, 'signUp', { input }, 'viewer { id email }').finally(
      () => (this.config.smtpUrl ??= smtpUrl),
    );
    return Object.assign(browser, viewer);
  }

  private markSecondFactor({ id }) {
    return this.sql(
      `WITH verified AS (UPDATE sessions SET second_factor_verified = true WHERE account_id = $1)
       INSERT INTO second_factors (created_at, account_id, kind, name, verified, transports, counter)
       VALUES (now(), $1, 'TOTP', 'Phone', true, '{}', 0)`,
      id,
    );
  }

  private noteLine(line) {
    (['login', 'refusal'].includes(line.event) ? this.accessLog : this.logs).push(line);
  }

  /** Another browser, in which this member has entered her password. */
  async logInAgain({ id, email }, { rememberMe = true, ...options } = {}) {
    const browser = this.visitor(options);
    await succeed(browser, 'logIn', { input: { email, password: PASSWORD, rememberMe } });
    return Object.assign(browser, { id, email });
  }

  /** Waits for the outbox to empty, and returns the mail sent since the last call. */
  async takeMail() {
    await until(async () => (await this.count('outbox')) === 0);
    return this.sent.splice(0);
  }

  /** Waits until every change committed so far has been announced to this process. */
  async eventsDelivered() {
    const marker = randomUUID();
    let heard = false;
    const stop = this.app.events.listen(({ id }) => (heard ||= id === marker));
    await announce(this.app.db, 'OUTBOX', marker);
    await until(() => heard).finally(stop);
  }

  /** For a test that runs whatever is due, and counts the mail. */
  stopWeeklyMail(app = this.app) {
    const job = app.jobs.find(({ name }) => name === 'mail the to-do list');
    jest.spyOn(job, 'run').mockResolvedValue();
  }

  runJob(name) {
    const job = this.app.jobs.find((known) => known.name === name);
    return job.run(this.app.db, new AbortController().signal);
  }

  /** Announces nothing, so the cache is emptied in case it wrote. */
  sql(text, ...values) {
    return this.app.db.query(text, values).finally(() => this.app.cache.clear());
  }

  async count(table) {
    return (await this.sql(`SELECT count(*)::int FROM ${table}`))[0].count;
  }

  /** Makes every write to a table fail until the test ends, as a full disk would. */
  async breakTable(table) {
    await this.sql(`ALTER TABLE ${table} ADD CONSTRAINT broken CHECK (false) NOT VALID`);
    this.afterTest(() => this.sql(`ALTER TABLE ${table} DROP CONSTRAINT broken`));
  }
}

/**
 * Call it at the top of a test file: the real site then runs for the length of that file, and is
 * emptied after each test. Options: `environment` (a function that returns settings; with SMTP_URL,
 * mail is really sent), `replacements` and `frontend`.
 */
export function createTestApp(options = {}) {
  const site = new TestApp();
  beforeAll(() => site.start(options), 60_000);
  afterEach(() => site.reset());
  afterAll(() => site.stop());
  return site;
}

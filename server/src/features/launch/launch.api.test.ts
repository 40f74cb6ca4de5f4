import { DAY } from '../../platform/clock';
import { addAuthenticatorApp, createTestApp, succeed, until } from '../../testing';

let mailServerError = null;
const mailer = {
  async send() {
    if (mailServerError) throw new Error(mailServerError);
  },
};
const site = createTestApp({
  environment: () => ({ SMTP_URL: 'smtp://127.0.0.1:1' }),
  replacements: { mailer },
});
afterEach(() => (mailServerError = null));

async function checklist(admin) {
  const checks = await admin.call('launchChecklist', {}, 'step status');
  return Object.fromEntries(checks.map(({ step, status }) => [step, status]));
}

test('a new site has everything still to do', async () => {
  expect(await checklist(await site.signedInAs('ADMIN'))).toEqual({
    MAIL: 'UNCHECKED',
    HTTPS: 'MISSING',
    DATABASE: site.config.databaseUrl ? 'DONE' : 'MISSING',
    ORGANISATION: 'MISSING',
    LEGAL_REVIEW: 'MISSING',
    DONATION: 'MISSING',
    EMERGENCY_NUMBERS: 'UNCHECKED',
    SECOND_FACTOR: 'MISSING',
    BACKUP: 'MISSING',
    WATCH: 'MISSING',
  });
});

test('mail is done after a test that left, and failing while any is stuck', async () => {
  const admin = await site.signedInAs('ADMIN');
  await succeed(admin, 'mailTest');
  expect((await checklist(admin)).MAIL).toBe('DONE');

  mailServerError = 'Mailbox full';
  await succeed(admin, 'emailCodeSend');
  await until(async () => (await checklist(admin)).MAIL === 'FAILING');
  expect((await admin.call('failedMail', {}, 'nodes { recipient lastError }')).nodes).toEqual([
    { recipient: admin.email, lastError: 'Mailbox full' },
  ]);

  mailServerError = null;
  await succeed(admin, 'failedMailRetry');
  await until(async () => (await checklist(admin)).MAIL === 'DONE');
});

test('a test that fails says why, and mail is no longer done', async () => {
  const admin = await site.signedInAs('ADMIN');
  await succeed(admin, 'mailTest');
  mailServerError = 'Wrong password';

  expect((await succeed(admin, 'mailTest', {}, 'failure')).failure).toBe('Wrong password');
  expect((await checklist(admin)).MAIL).toBe('UNCHECKED');
});

test.each([
  [0, { 'x-forwarded-for': '' }, undefined],
  [0, {}, 'TRUST_PROXY is 0, but X-Forwarded-For shows 1. Visitors share'],
  [1, { 'x-forwarded-for': '10.1.0.1, 10.2.0.1' }, 'shows 2. Visitors share'],
  [2, {}, 'shows 1. Rate limits can be evaded'],
  [1, { 'x-forwarded-for': '', 'x-real-ip': '10.1.0.1' }, 'sends no X-Forwarded-For'],
  [1, { 'cf-connecting-ip': '192.0.2.7' }, 'A CDN is missing'],
  [2, { 'cf-connecting-ip': '192.0.2.7', 'x-forwarded-for': '192.0.2.7, 10.2.0.1' }, undefined],
])('with TRUST_PROXY=%d and %j, the proxy is reported as: %s', async (trusted, headers, words) => {
  const admin = await site.signedInAs('ADMIN', { headers });
  site.config.trustedProxies = trusted;
  site.afterTest(() => (site.config.trustedProxies = 1));

  const checks = await admin.call('launchChecklist', {}, 'step details');

  const proxy = checks.find(({ step }) => step === 'PROXY');
  expect(proxy?.details).toEqual(words && [expect.stringContaining(words)]);
});

test('the emergency numbers must be checked again once one changes', async () => {
  const admin = await site.signedInAs('ADMIN');
  await succeed(admin, 'emergencyNumbersConfirm');
  expect((await checklist(admin)).EMERGENCY_NUMBERS).toBe('DONE');

  const input = { country: 'BR', purpose: 'AMBULANCE', number: '192' };
  await succeed(admin, 'emergencyNumberCreate', { input });
  expect((await checklist(admin)).EMERGENCY_NUMBERS).toBe('UNCHECKED');
});

test('her second factor counts, and a backup does for a week', async () => {
  const admin = await site.signedInAs('ADMIN');
  await addAuthenticatorApp(admin, site.clock);
  await site.sql(
    `INSERT INTO audit_entries (created_at, action, by_command, times)
     VALUES ($1, 'BACKUP_MADE', true, 1)`,
    new Date(site.clock.now().getTime() - 7 * DAY + 1000),
  );
  expect(await checklist(admin)).toMatchObject({ SECOND_FACTOR: 'DONE', BACKUP: 'DONE' });

  site.clock.advance(2000);
  expect((await checklist(admin)).BACKUP).toBe('STALE');
});

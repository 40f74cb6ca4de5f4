import { once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { DAY, HOUR, SECOND } from '../src/platform/clock';
import { createTestApp, until } from '../src/testing';

let smtp;
let port = 0;
let received = [];

async function startSmtp() {
  smtp = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    onRcptTo: ({ address }, _session, done) =>
      done(address.startsWith('gone') ? new Error(`No mailbox ${address}`) : undefined),
    async onData(stream, { envelope }, done) {
      const { subject, text, from } = await simpleParser(stream);
      received.push({
        to: envelope.rcptTo.map(({ address }) => address),
        from: from.text,
        subject,
        text,
      });
      done();
    },
  });
  await once(smtp.listen(port, '127.0.0.1'), 'listening');
  port = smtp.server.address().port;
}
const stopSmtp = () => new Promise((resolve) => smtp.close(resolve));

beforeAll(startSmtp);
const site = createTestApp({
  environment: () => ({
    SMTP_URL: `smtp://127.0.0.1:${port}`,
    PUBLIC_URL: 'https://families.example',
  }),
});
afterAll(stopSmtp);
beforeEach(async () => {
  received = [];
  if (!smtp.server.listening) await startSmtp();
});

const askForReset = ({ email }) => site.visitor().problems('passwordResetRequest', { email });
const untilAttempts = (count) => until(() => site.count(`outbox WHERE attempts = ${count}`));
const untilSent = () => until(async () => (await site.count('outbox')) === 0);

test('mail arrives in the member’s language, with links to the public address', async () => {
  const member = await site.signedInAs('USER', { language: 'ru' });

  await askForReset(member);

  await untilSent();
  expect(received).toEqual([
    {
      to: [member.email],
      from: 'no-reply@families.example',
      subject: 'Смена пароля',
      text: expect.stringMatching(
        /^Здравствуйте.*https:\/\/families\.example\/ru\/reset-password#token=[\w-]{43}\n/s,
      ),
    },
  ]);
});

test('with an https address, the cookie is secure and browsers are told to stay on https', async () => {
  const member = await site.signedInAs('USER');

  expect(member.lastSetCookie).toContain('; Secure');
  expect((await member.fetch('/healthz')).headers.has('strict-transport-security')).toBe(true);
});

test('while the server is down mail waits, longer each time, and is then sent once', async () => {
  const member = await site.signedInAs('USER');
  await stopSmtp();
  const wait = async () =>
    (await site.sql('SELECT next_attempt_at AS at FROM outbox'))[0].at - site.clock.now();

  expect(await askForReset(member)).toEqual([]);
  await untilAttempts(1);
  expect(await wait()).toBe(15 * SECOND);
  site.clock.advance(15 * SECOND);
  await site.runJob('send mail');
  await untilAttempts(2);
  expect(await wait()).toBe(30 * SECOND);

  await startSmtp();
  site.clock.advance(30 * SECOND);
  await Promise.all([site.runJob('send mail'), site.runJob('send mail')]);
  await untilSent();
  expect(received).toHaveLength(1);
});

test('a refused address holds up no other mail, and is not logged', async () => {
  await askForReset(await site.signedInAs('USER', { email: 'gone@example.org' }));
  const member = await site.signedInAs('USER');
  await askForReset(member);

  await until(async () => (await site.count('outbox WHERE attempts = 0')) === 0);

  expect(received).toMatchObject([{ to: [member.email] }]);
  expect(site.logs).toMatchObject([{ level: 'warn' }]);
  expect(JSON.stringify(site.logs)).not.toContain('gone@');
});

test('mail whose link has expired is given up, and later forgotten', async () => {
  await askForReset(await site.signedInAs('USER', { email: 'gone@example.org' }));
  await untilAttempts(1);

  site.clock.advance(HOUR);
  await site.runJob('send mail');
  await until(() => site.count('outbox WHERE next_attempt_at IS NULL'));
  site.clock.advance(31 * DAY);
  await site.runJob('forget failed mail');

  expect(await site.count('outbox')).toBe(0);
});

test('a change whose mail cannot be queued is not made', async () => {
  const member = await site.signedInAs('USER');
  await site.breakTable('outbox');

  await expect(member.call('emailCodeSend')).rejects.toThrow('INTERNAL_SERVER_ERROR');

  expect(await site.count('one_time_secrets')).toBe(0);
});

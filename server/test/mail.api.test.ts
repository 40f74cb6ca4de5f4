// From a request to the mailbox, through a real SMTP server that wants STARTTLS and a login.
import { createApp } from '../src/app';
import { DAY, HOUR, MINUTE, SECOND } from '../src/platform/clock';
import { createLog } from '../src/platform/log';
import { addPost, createTestApp, onPostgres, PASSWORD, signUpInput, succeed } from '../src/testing';
import { MailServer } from '../src/testing/mail-server';

const smtp = new MailServer();
beforeAll(() => smtp.start());
const site = createTestApp({
  environment: () => ({ SMTP_URL: smtp.url, PUBLIC_URL: 'http://families.example' }),
});
afterAll(() => smtp.stop());

let admin;
beforeEach(async () => {
  if (!smtp.smtp.server.listening) await smtp.start();
  smtp.forget();
  site.stopWeeklyMail();
  admin = await member({}, 'ADMIN');
  // So that each test begins with no connection.
  await smtp.stop();
  await smtp.start();
  smtp.forget();
  site.logs = [];
});

const NO_MAILBOX = (address) => address.startsWith('gone') && `550 5.1.1 <${address}> is unknown`;
const GAP = 3 * SECOND;

const member = (form = {}, role = 'USER') => site.signedInAs(role, form);

/** Lets this much time pass, and waits until the site has done all that is due. */
async function pass(milliseconds = 0) {
  site.clock.advance(milliseconds);
  await site.app.scheduler.runDue();
  await site.app.scheduler.runDue();
}

async function ask(operation, email) {
  await succeed(site.visitor(), operation, { email });
  await pass();
}
const askForReset = ({ email }) => ask('passwordResetRequest', email);
const tokenIn = ({ text }) => /#token=(\S+)/.exec(text)[1];

function addReaders(count, name = 'reader') {
  return site.sql(
    `INSERT INTO newsletter_subscribers (created_at, email, language, unsubscribe_token)
     SELECT $1, $3 || n || '@example.org', 'en', $3 || n FROM generate_series(1, $2) AS n`,
    ...[site.clock.now(), count, name],
  );
}

async function sendIssue() {
  const id = await addPost(admin, { body: 'Hello' });
  site.clock.advance(SECOND);
  await succeed(admin, 'newsletterIssueSend', { id });
  await pass();
}

async function retry() {
  await succeed(admin, 'failedMailRetry');
  await pass();
}

const progress = async () =>
  (await admin.call('newsletterIssues', {}, 'status recipients sent waiting failed'))[0];
const pause = () => admin.call('mailPause', {}, 'fault error onlyMailings waiting nextTryAt');
const refused = async () =>
  (await admin.call('refusedAddresses', {}, 'nodes { id email reason }')).nodes;
const mailCheck = async () =>
  (await admin.call('launchChecklist', {}, 'step status refusedAddresses')).find(
    ({ step }) => step === 'MAIL',
  );

describe('when all is well', () => {
  test('a password is reset by a link in her language, to the public address', async () => {
    const olga = await member({ language: 'ru' });
    await askForReset(olga);
    const mail = smtp.received.at(-1);
    expect(mail).toMatchObject({
      ...{ recipient: olga.email, secure: true, greeting: 'families.example' },
      from: { text: 'no-reply@families.example' },
      subject: 'Смена пароля',
      text: expect.stringMatching(/^Здравствуйте.*\/\/families\.example\/ru\/reset-password#/s),
    });

    const password = 'another horse';
    const input = { token: tokenIn(mail), password, confirmPassword: password };
    await succeed(site.visitor(), 'passwordReset', { input });
    await succeed(site.visitor(), 'logIn', { input: { email: olga.email, password } });
    await pass();
    expect(smtp.recipients).toEqual([olga.email, olga.email]);
  });

  test('a sign-up ends with the mailed code, once a refused typo has been corrected', async () => {
    smtp.refuses.recipient = NO_MAILBOX;
    const browser = site.visitor();
    await succeed(browser, 'signUp', { input: signUpInput({ email: 'gone@example.org' }) });
    await pass();
    expect(smtp.received).toEqual([]);

    await succeed(browser, 'signUpCodeSend', { email: 'ana@example.org' });
    await pass();
    expect(smtp.received).toMatchObject([{ recipient: 'ana@example.org', secure: true }]);
    const [code] = /^\d{6}$/m.exec(smtp.received[0].text);
    const { viewer } = await succeed(browser, 'signUpCodeVerify', { code }, 'viewer { email }');
    expect(viewer).toEqual({ email: 'ana@example.org' });
    await pass();
    expect(smtp.received[1].text).toContain('Your account is ready');
  });

  test('a reader subscribes, gets an issue and leaves by her mail program’s button', async () => {
    await ask('newsletterSubscribe', 'olga@example.org');
    await succeed(site.visitor(), 'newsletterConfirm', { token: tokenIn(smtp.received[0]) });
    await sendIssue();
    const { subject, headers } = smtp.received[1];
    expect(subject).toBe('News');

    const { pathname, search } = new URL(headers.get('list').unsubscribe.url);
    expect((await fetch(site.url + pathname + search, { method: 'POST' })).status).toBe(200);
    expect(await site.count('newsletter_subscribers')).toBe(0);
  });

  test('a newsletter is paced over one login, and a reset link does not wait for it', async () => {
    await addReaders(12);
    await sendIssue();
    expect(await progress()).toMatchObject({ status: 'SENDING', sent: 4, waiting: 8 });

    await askForReset(admin);
    expect(smtp.recipients.slice(4)).toEqual([admin.email]);

    for (let sent = 5; sent <= 12; sent++) {
      await pass(GAP);
      expect((await progress()).sent).toBe(sent);
    }
    expect(await progress()).toMatchObject({ status: 'SENT', failed: 0 });
    expect(smtp.logins).toBe(1);
  });
});

describe('the whole queue is paused', () => {
  test('by a refused login, which 40 mails try only as often as one would', async () => {
    smtp.refuses.login = () => '535 5.7.8 Bad credentials';
    await addReaders(40);
    await sendIssue();
    await askForReset(admin);
    await pass(20 * SECOND);
    expect(smtp.logins).toBe(1);
    expect(await pause()).toEqual({
      ...{ fault: 'LOGIN', onlyMailings: false, waiting: 41 },
      error: expect.stringContaining('Bad credentials'),
      nextTryAt: new Date(site.clock.time + 40 * SECOND).toISOString(),
    });
    expect((await mailCheck()).status).toBe('FAILING');

    for (let minutes = 0; minutes < 30; minutes++) await pass(MINUTE);
    expect(smtp.logins).toBe(6);

    smtp.forget();
    await retry();
    expect(smtp.recipients[0]).toBe(admin.email);
    expect(await pause()).toBeNull();
  });

  (onPostgres ? describe : describe.skip)('and an instance that starts', () => {
    async function startAnother() {
      const other = await createApp(site.config, { clock: site.clock, log: createLog('silent') });
      site.afterTest(() => other.close());
      const job = other.jobs.find(({ name }) => name === 'send mail');
      return () => job.run(other.db, new AbortController().signal);
    }

    beforeEach(async () => {
      smtp.refuses.login = () => '535 No';
      await askForReset(admin);
      await askForReset(admin);
    });

    test('tries once, and then shares the pause', async () => {
      const runThere = await startAnother();
      await runThere();
      await runThere();
      expect(smtp.logins).toBe(2);

      site.clock.advance(2 * MINUTE);
      await Promise.all([runThere(), site.runJob('send mail')]);
      expect(smtp.logins).toBe(3);
    });

    test('with a login that works sends everything at once', async () => {
      smtp.forget();
      const runThere = await startAnother();
      await runThere();
      expect([smtp.received.length, await pause()]).toEqual([2, null]);
    });
  });

  test('by a refused sender, until a test goes through', async () => {
    smtp.refuses.sender = () => '550 5.7.1 Not your address';
    await addReaders(3);
    await sendIssue();
    expect([(await pause()).fault, await refused()]).toEqual(['SENDER', []]);

    smtp.forget();
    await succeed(admin, 'mailTest');
    await pass(15 * SECOND);
    expect(await progress()).toMatchObject({ status: 'SENT', sent: 3 });
  });

  test('while the server is down, longer each time, and mail is then sent once', async () => {
    await smtp.stop();
    const wait = async () => Date.parse((await pause()).nextTryAt) - site.clock.time;
    await askForReset(admin);
    expect(await wait()).toBe(15 * SECOND);
    await pass(15 * SECOND);
    expect(await wait()).toBe(30 * SECOND);

    await smtp.start();
    site.clock.advance(30 * SECOND);
    await Promise.all([site.runJob('send mail'), site.runJob('send mail')]);
    await pass();
    expect(smtp.recipients).toEqual([admin.email]);
  });

  test('and mail whose link expires meanwhile is given up, and later forgotten', async () => {
    await smtp.stop();
    await askForReset(admin);
    await pass(HOUR);
    expect(await site.count('outbox WHERE next_attempt_at IS NULL')).toBe(1);

    await pass(31 * DAY);
    expect(await site.count('outbox')).toBe(0);
  });
});

describe('a refused address', () => {
  beforeEach(() => void (smtp.refuses.recipient = NO_MAILBOX));

  async function refusedMember() {
    smtp.refuses.recipient = undefined;
    const gone = await member({ email: 'gone@example.org' });
    smtp.forget();
    smtp.refuses.recipient = NO_MAILBOX;
    await askForReset(gone);
    return gone;
  }

  test('fails at once, is counted truly, and is left out of the next issue', async () => {
    await succeed(admin, 'mailTest');
    await addReaders(3);
    await addReaders(1, 'gone');
    await sendIssue();
    const threeOfFour = { status: 'SENT', recipients: 4, sent: 3, waiting: 0, failed: 1 };
    expect(await progress()).toEqual(threeOfFour);
    expect(await mailCheck()).toMatchObject({ status: 'DONE', refusedAddresses: 1 });
    expect(JSON.stringify(site.logs)).not.toContain('gone1');

    await retry();
    await succeed(admin, 'failedMailClear');
    expect(await progress()).toEqual(threeOfFour);

    await pass(HOUR);
    await sendIssue();
    expect(await progress()).toMatchObject({ status: 'SENT', recipients: 3, sent: 3 });
    expect(smtp.asked.filter(NO_MAILBOX)).toHaveLength(1);
  });

  test('is no sign of trouble, even when a whole list is made of them', async () => {
    await addReaders(8, 'gone');
    await sendIssue();
    await pass(10 * SECOND);
    await pass(10 * SECOND);

    expect(await progress()).toMatchObject({ sent: 0, waiting: 0, failed: 8 });
    expect(await mailCheck()).toMatchObject({ status: 'UNCHECKED', refusedAddresses: 8 });
    expect(smtp.logins).toBe(1);
  });

  test('is mailed again once the admin allows it', async () => {
    await addReaders(1, 'gone');
    await sendIssue();
    const [{ id, reason }] = await refused();
    expect(reason).toContain('550 5.1.1');

    smtp.forget();
    await succeed(admin, 'refusedAddressDelete', { id });
    await retry();
    expect(await progress()).toMatchObject({ sent: 1, failed: 0 });
  });

  test('or once its owner asks for a link, after a rest', async () => {
    const gone = await refusedMember();
    smtp.forget();

    await askForReset(gone);
    expect(smtp.asked).toEqual([]);
    await pass(10 * MINUTE);

    expect([smtp.recipients, await refused()]).toEqual([[gone.email], []]);
  });

  test('gets no notice that it did not ask for', async () => {
    smtp.refuses.recipient = () => '550 No such user';
    await askForReset(admin);
    await pass(HOUR);
    const input = { name: 'Ana', email: 'a@example.org', topic: 'GENERAL', message: 'Hello' };
    await succeed(site.visitor(), 'contactMessageSend', { input });
    await pass(HOUR);

    expect(smtp.asked).toHaveLength(1);
    expect(await site.count(`outbox WHERE fault = 'ADDRESS' AND next_attempt_at IS NULL`)).toBe(2);
  });

  test('is in its owner’s download, and goes with her erasure', async () => {
    const gone = await refusedMember();

    const { json } = await succeed(gone, 'personalDataExport', { password: PASSWORD }, 'json');
    expect(JSON.parse(json).addressRefused.reason).toContain('is unknown');
    await succeed(gone, 'accountErase', { password: PASSWORD });
    expect([await refused(), await site.count('outbox')]).toEqual([[], 0]);
  });

  test('is forgotten after a month, unless it is a member’s or a reader’s', async () => {
    await refusedMember();
    await addReaders(1, 'gone');
    await sendIssue();
    await ask('newsletterSubscribe', 'gone.typo@example.org');
    expect(await refused()).toHaveLength(3);

    await pass(31 * DAY);

    expect(await site.sql('SELECT email FROM refused_addresses ORDER BY created_at')).toEqual([
      { email: 'gone@example.org' },
      { email: 'gone1@example.org' },
    ]);
  });

  test('that a stranger types, however often, holds up nobody', async () => {
    for (let n = 0; n < 6; n++) await ask('newsletterSubscribe', `gone${n}@example.org`);
    await askForReset(admin);
    expect([smtp.recipients, await pause()]).toEqual([[admin.email], null]);
  });
});

describe('a refusal of every mail', () => {
  test.each([
    ['recipient', '554 5.7.1 Relay access denied', { tried: 1, barred: 0 }],
    ['recipient', '550 5.4.5 Daily sending quota exceeded', { tried: 1, barred: 0 }],
    ['content', '554 5.7.1 Rejected as spam', { tried: 5, barred: 0 }],
    ['recipient', '550 Rejected', { tried: 5, barred: 4 }],
  ])('at the %s, with "%s", pauses the newsletter and no more', async (stage, reply, expected) => {
    smtp.refuses[stage] = () => reply;
    await addReaders(8);
    await sendIssue();
    await pass(10 * SECOND);
    await pass(10 * SECOND);
    expect({ tried: smtp.asked.length, barred: (await refused()).length }).toEqual(expected);
    expect(await pause()).toMatchObject({ fault: 'PROVIDER', onlyMailings: true });
    expect((await mailCheck()).status).toBe('FAILING');

    smtp.forget();
    await askForReset(admin);
    expect(smtp.recipients).toEqual([admin.email]);

    await retry();
    for (let turn = 0; turn < 3; turn++) await pass(10 * SECOND);
    expect(await progress()).toMatchObject({ status: 'SENT', sent: 8 - expected.barred });
  });
});

test.each(['recipient', 'content'])('a bare 550 at the %s is never retried', async (stage) => {
  smtp.refuses[stage] = () => '550 Rejected';
  await addReaders(7);
  await sendIssue();
  for (let turn = 0; turn < 5; turn++) await pass(HOUR);

  expect(smtp.asked).toHaveLength(7);
  expect(await progress()).toMatchObject({ sent: 0, waiting: 0, failed: 7 });
});

test('a mail that is put off keeps its Message-ID, which no other has', async () => {
  smtp.refuses.content = () => smtp.offered.length === 1 && '451 4.3.0 Try later';
  await askForReset(admin);
  await askForReset(admin);
  await pass(15 * SECOND);

  const [first, other, again] = smtp.offered.map(({ messageId }) => messageId);
  expect(first).toMatch(/^<.+@families\.example>$/);
  expect([again === first, other === first, smtp.received.length]).toEqual([true, false, 2]);
});

test('a reader who leaves before her turn is not counted as sent', async () => {
  await addReaders(5);
  await sendIssue();
  const [{ recipient }] = await site.sql('SELECT recipient FROM outbox');

  await succeed(site.visitor(), 'newsletterUnsubscribe', { token: recipient.split('@')[0] });

  expect(await progress()).toMatchObject({ status: 'SENT', recipients: 5, sent: 4, failed: 1 });
});

test('a change whose mail cannot be queued is not made', async () => {
  await site.breakTable('outbox');

  await expect(askForReset(admin)).rejects.toThrow('INTERNAL_SERVER_ERROR');

  expect(await site.count('one_time_secrets')).toBe(0);
});

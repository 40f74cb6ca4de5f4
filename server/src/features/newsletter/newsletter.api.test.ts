import { DAY } from '../../platform/clock';
import { addPost, confirmEmail, createTestApp, signUpInput, succeed, until } from '../../testing';

const site = createTestApp();

const tokenIn = ({ body }) => /#token=(\S+)/.exec(body)[1];
const readers = async () =>
  (await site.sql('SELECT email FROM newsletter_subscribers ORDER BY 1')).map(({ email }) => email);
const isTicked = async (member) =>
  (await member.call('viewer', {}, 'profile { receiveNewsletter }')).profile.receiveNewsletter;

async function subscribe(email, language = 'en') {
  const visitor = site.visitor({ language });
  await succeed(visitor, 'newsletterSubscribe', { email });
  await succeed(visitor, 'newsletterConfirm', { token: tokenIn((await site.takeMail())[0]) });
}

async function tick(member, receiveNewsletter) {
  await succeed(member, 'profileUpdate', { input: { receiveNewsletter } });
}

const draft = (admin, changes = {}) =>
  addPost(admin, { body: 'Hello <b>all</b> {link}', ...changes });

const progress = async (admin) =>
  (await admin.call('newsletterIssues', {}, 'status recipients waiting failed'))[0];

async function send(admin, id) {
  await succeed(admin, 'newsletterIssueSend', { id });
  await until(async () => (await progress(admin)).status === 'SENT');
  return site.takeMail();
}

describe('the list', () => {
  test('takes an address only once its owner has confirmed, with a link that works once', async () => {
    const visitor = site.visitor({ language: 'ru' });
    await succeed(visitor, 'newsletterSubscribe', { email: ' Olga@Example.org ' });
    const [mail] = await site.takeMail();
    expect(mail).toMatchObject({ recipient: 'olga@example.org', subject: 'Подтвердите подписку' });
    expect(await readers()).toEqual([]);

    const token = tokenIn(mail);
    expect(await visitor.problems('newsletterConfirm', { token })).toEqual([]);
    expect(await readers()).toEqual(['olga@example.org']);
    expect(await visitor.problems('newsletterConfirm', { token })).toEqual(['INVALID_LINK']);
    expect(await site.sql('SELECT purpose, granted, language FROM consents')).toEqual([
      { purpose: 'NEWSLETTER', granted: true, language: 'ru' },
    ]);
  });

  test('forgets an address that is never confirmed', async () => {
    const visitor = site.visitor();
    await succeed(visitor, 'newsletterSubscribe', { email: 'olga@example.org' });
    const [mail] = await site.takeMail();
    const token = tokenIn(mail);
    // A mistyped address is the one whose mail stays behind.
    await site.sql(
      `INSERT INTO outbox (created_at, recipient, subject, body, attempts, expires_at)
       VALUES ($1, $2, $3, '', 9, $1)`,
      site.clock.now(),
      mail.recipient,
      mail.subject,
    );
    await site.sql(
      `INSERT INTO outbox (created_at, recipient, subject, body, attempts, expires_at)
       VALUES ($1, $2, 'Other mail', '', 1, $1::timestamptz + interval '4 days')`,
      site.clock.now(),
      mail.recipient,
    );
    site.afterTest(() => site.sql('DELETE FROM outbox'));
    site.clock.advance(3 * DAY + 1);

    expect(await visitor.problems('newsletterConfirm', { token })).toEqual(['INVALID_LINK']);
    await site.runJob('forget former readers');
    expect(await site.count('newsletter_requests')).toBe(0);
    expect(await site.sql('SELECT subject FROM outbox')).toEqual([{ subject: 'Other mail' }]);
  });

  test('cannot be used to flood a mailbox', async () => {
    for (let tries = 0; tries < 5; tries++) {
      await succeed(site.visitor(), 'newsletterSubscribe', { email: 'olga@example.org' });
    }
    expect(await site.takeMail()).toHaveLength(3);
  });

  test('follows a member’s checkbox, once her address is confirmed', async () => {
    const member = await site.signedInAs('USER', { receiveNewsletter: true });
    expect(await readers()).toEqual([]);
    await confirmEmail(site, member);
    expect(await readers()).toEqual([member.email]);
    await tick(member, false);
    expect(await readers()).toEqual([]);
    await tick(member, true);
    expect(await readers()).toEqual([member.email]);
  });

  test('keeps a reader who later joins without ticking the box, and shows her so', async () => {
    const { email } = signUpInput();
    await subscribe(email);
    const member = await site.signedInAs('USER', { email });
    await confirmEmail(site, member);

    expect(await readers()).toEqual([email]);
    expect(await isTicked(member)).toBe(true);
  });

  test('lets a mail program unsubscribe in one click, but not a scanner that opens the link', async () => {
    const [admin, member] = [await site.signedInAs('ADMIN'), await site.signedInAs()];
    await confirmEmail(site, member);
    await subscribe(member.email);
    expect(await isTicked(member)).toBe(true);
    const [{ unsubscribeUrl }] = await send(admin, await draft(admin));

    await fetch(unsubscribeUrl, { redirect: 'manual' });
    expect(await readers()).toEqual([member.email]);

    const body = new URLSearchParams({ 'List-Unsubscribe': 'One-Click' });
    expect((await fetch(unsubscribeUrl, { method: 'POST', body })).status).toBe(200);
    expect(await readers()).toEqual([]);
    expect(await isTicked(member)).toBe(false);
  });

  test.each(['abc', 'a'.repeat(43)])(
    'does not pretend that %s unsubscribed anyone',
    async (token) => {
      const outcome = await site.visitor().problems('newsletterUnsubscribe', { token });
      expect(outcome).toEqual(['INVALID_LINK']);
    },
  );

  test('is left by an old link after rejoining, and forgets the link with the reader', async () => {
    const admin = await site.signedInAs('ADMIN');
    await subscribe('olga@example.org');
    const token = tokenIn((await send(admin, await draft(admin)))[0]);
    const leave = () => site.visitor().problems('newsletterUnsubscribe', { token });
    await leave();
    await subscribe('olga@example.org');

    expect([await leave(), await readers(), await leave()]).toEqual([[], [], []]);
    expect(await site.count('consents WHERE NOT granted')).toBe(2);

    site.clock.advance(91 * DAY);
    await site.runJob('forget former readers');
    expect(await site.count('newsletter_former_links')).toBe(0);
  });

  test.each(['newsletterSubscribe', 'passwordResetRequest'])(
    '%s tells whoever asks a fourth time that nothing was sent, known address or not',
    async (name) => {
      const member = await site.signedInAs('USER', { receiveNewsletter: true });
      await confirmEmail(site, member);
      for (const email of [member.email, 'nobody@example.org']) {
        const [visitor, answers] = [site.visitor(), []];
        while (answers.length < 4) answers.push(await visitor.problems(name, { email }));
        expect(answers).toEqual([[], [], [], ['ALREADY_REQUESTED']]);
        // Or a stranger would learn that she had been asking.
        expect(await site.visitor().problems(name, { email })).toEqual([]);
      }
    },
  );
});

describe('an issue', () => {
  const ru = { title: 'Новости', body: 'Привет' };

  test('reaches each reader in her language, or in English with a note', async () => {
    const admin = await site.signedInAs('ADMIN');
    for (const language of ['en', 'pt', 'ru']) await subscribe(`${language}@example.org`, language);

    const mails = await send(admin, await draft(admin, { ru }));

    mails.sort((a, b) => a.recipient.localeCompare(b.recipient));
    expect(mails.map(({ subject, body }) => [subject, body.split('\n')[0]])).toEqual([
      ['News', 'Hello <b>all</b> {link}'],
      ['News', '(Esta edição não foi traduzida para o português, por isso vai em inglês.)'],
      ['Новости', 'Привет'],
    ]);
    expect(await progress(admin)).toEqual({ status: 'SENT', recipients: 3, waiting: 0, failed: 0 });
    await succeed(site.visitor(), 'newsletterUnsubscribe', { token: tokenIn(mails[2]) });
    expect(await readers()).toEqual(['en@example.org', 'pt@example.org']);
  });

  test('written in Russian, it says so to whoever has no current translation', async () => {
    const admin = await site.signedInAs('ADMIN');
    for (const language of ['en', 'pt', 'ru']) await subscribe(`${language}@example.org`, language);
    const en = { title: 'News', body: 'Hello' };
    const id = await draft(admin, { ...ru, originalLanguage: 'ru', en });
    await succeed(admin, 'contentEntryUpdate', { id, input: { body: 'Встреча отменена' } });

    const mails = await send(admin, id);

    mails.sort((a, b) => a.recipient.localeCompare(b.recipient));
    expect(mails.map(({ body }) => body.split('\n\n').slice(0, -1))).toEqual([
      ['(This issue has no English translation, so it is in Russian.)', 'Встреча отменена'],
      [
        '(Esta edição não foi traduzida para o português, por isso vai em russo.)',
        'Встреча отменена',
      ],
      ['Встреча отменена'],
    ]);
  });

  test('is tested on its writer alone, in every language', async () => {
    const admin = await site.signedInAs('ADMIN');
    await subscribe('olga@example.org');

    await succeed(admin, 'newsletterIssueTest', { id: await draft(admin, { ru }) });

    expect(await site.takeMail()).toMatchObject(
      ['News', 'Новости', 'News'].map((subject) => ({ recipient: admin.email, subject })),
    );
    expect(await progress(admin)).toBeUndefined();
  });

  test('is sent once, as she last saw it, and only if someone will read it', async () => {
    const admin = await site.signedInAs('ADMIN');
    const id = await draft(admin);
    const edit = () => admin.problems('contentEntryUpdate', { id, input: { body: 'Later' } });
    expect(await admin.problems('newsletterIssueSend', { id })).toEqual(['NO_READERS']);
    await subscribe('olga@example.org');
    await edit();
    const stale = await admin.problems('newsletterIssueSend', { id, expectedVersion: 1 });
    expect(stale).toEqual(['EDITED_ELSEWHERE']);

    expect(await send(admin, id)).toHaveLength(1);
    expect(await admin.problems('newsletterIssueSend', { id })).toEqual(['ALREADY_SENT']);
  });

  test('is its post as plain text, with a link to the page once that is published', async () => {
    const admin = await site.signedInAs('ADMIN');
    await subscribe('olga@example.org');
    const body = '## Plans\n\nCome **early**: see [the map](/en/centers).';
    const event = { body, published: true, startsAt: '2027-05-01T18:00-03:00', place: 'Recife' };

    const [mail] = await send(admin, await draft(admin, event));

    expect(mail.body).toMatch(
      /^When: Saturday, May 1, 2027 at 9:00.PM UTC\nWhere: Recife\n\nPlans\n\nCome early: see the map \(http\S+\/en\/centers\)\./,
    );
    expect(mail.body).toMatch(/\nhttp\S+\/en\/news\/news\n/);
  });

  test('for members goes only to subscribers who are members', async () => {
    const admin = await site.signedInAs('ADMIN');
    await subscribe('stranger@example.org');
    const id = await draft(admin, { membersOnly: true, published: true });
    expect(await admin.problems('newsletterIssueSend', { id })).toEqual(['NO_READERS']);
    const member = await site.signedInAs('USER', { receiveNewsletter: true });
    await confirmEmail(site, member);

    expect(await send(admin, id)).toMatchObject([{ recipient: member.email }]);
  });

  test('is not sent again after its post has been in the bin', async () => {
    const admin = await site.signedInAs('ADMIN');
    await subscribe('olga@example.org');
    const id = await draft(admin);
    await send(admin, id);
    await succeed(admin, 'contentEntryDelete', { id });
    const { nodes } = await admin.call('contentEntryRevisions', { id }, 'nodes { id }');
    await succeed(admin, 'contentEntryRestore', { revisionId: nodes[0].id });

    expect(await admin.problems('newsletterIssueSend', { id })).toEqual(['ALREADY_SENT']);
  });

  test('that is still waiting follows its post: new words, members only, and none once it is withdrawn', async () => {
    const admin = await site.signedInAs('ADMIN', { receiveNewsletter: true });
    await confirmEmail(site, admin);
    await subscribe('olga@example.org');
    const id = await draft(admin, { body: 'At Rua X 12.', published: true });
    const sending = site.app.jobs.find(({ name }) => name === 'send mail');
    jest.spyOn(sending, 'run').mockResolvedValue();
    await succeed(admin, 'newsletterIssueSend', { id });
    await site.runJob('queue newsletter issues');
    async function waitingAfter(input) {
      await succeed(admin, 'contentEntryUpdate', { id, input });
      const mails = await site.sql('SELECT recipient, body FROM outbox');
      return Object.fromEntries(
        mails.map(({ recipient, body }) => [recipient, body.split('\n')[0]]),
      );
    }

    expect(await waitingAfter({ body: 'At ours.' })).toEqual({
      [admin.email]: 'At ours.',
      'olga@example.org': 'At ours.',
    });
    expect(await waitingAfter({ membersOnly: true })).toEqual({ [admin.email]: 'At ours.' });
    expect(await progress(admin)).toMatchObject({ recipients: 1, waiting: 1, failed: 0 });
    expect(await waitingAfter({ published: false })).toEqual({});
  });

  test('goes on from where it was interrupted, missing and repeating nobody', async () => {
    const admin = await site.signedInAs('ADMIN');
    await site.sql(
      `INSERT INTO newsletter_subscribers (created_at, email, language, unsubscribe_token)
       SELECT $1, n || '@example.org', 'en', n FROM generate_series(1, 205) AS n`,
      site.clock.now(),
    );
    // The second batch fails, which leaves what a crash between batches would.
    await site.sql('ALTER TABLE newsletter_issues ADD CONSTRAINT crash CHECK (recipients <= 200)');
    await succeed(admin, 'newsletterIssueSend', { id: await draft(admin) });
    await until(async () => (await progress(admin)).recipients === 200);
    expect((await progress(admin)).status).toBe('SENDING');

    await site.sql('ALTER TABLE newsletter_issues DROP CONSTRAINT crash');
    await site.runJob('queue newsletter issues');
    await until(async () => (await progress(admin)).status === 'SENT');

    const recipients = (await site.takeMail()).map(({ recipient }) => recipient);
    expect(recipients.sort()).toEqual((await readers()).sort());
  }, 90_000);
});

describe('an admin', () => {
  test('finds a subscriber and takes her off the list, which clears her box', async () => {
    const admin = await site.signedInAs('ADMIN');
    const member = await site.signedInAs('USER', { receiveNewsletter: true });
    await confirmEmail(site, member);
    await subscribe('olga@example.org');
    const { nodes } = await admin.call(
      'newsletterSubscribers',
      { search: member.email },
      'nodes { id }',
    );

    expect(nodes).toHaveLength(1);
    await succeed(admin, 'newsletterSubscriberDelete', nodes[0]);

    expect([await readers(), await isTicked(member)]).toEqual([['olga@example.org'], false]);
  });

  test('downloads the lists, which is audited, and no cell in them is a formula', async () => {
    const admin = await site.signedInAs('ADMIN', {
      forename: '=HYPERLINK("x")',
      city: '@a;b',
      childName: 'Secretik',
    });
    await subscribe('-1+1@example.org');
    const download = async (path) => (await admin.fetch(`/api/exports/${path}`)).text();

    const members = await download('members.csv?language=ru');
    expect(members).toMatch(/^Имя;Фамилия;.*\r\n"'=HYPERLINK\(""x""\)";Souza;.*;"'@a;b";/);
    expect(members).not.toContain('Secretik');
    expect(await download('subscribers.csv')).toMatch(/\r\n'-1\+1@example\.org,en,\d{4}-/);

    const audited = await site.sql(
      "SELECT action, detail FROM audit_entries WHERE action LIKE '%EXPORTED' ORDER BY 1",
    );
    expect(audited).toEqual([
      { action: 'MEMBERS_EXPORTED', detail: '1' },
      { action: 'SUBSCRIBERS_EXPORTED', detail: '1' },
    ]);
  });
});

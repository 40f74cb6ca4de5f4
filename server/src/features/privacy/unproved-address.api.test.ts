import { DAY } from '../../platform/clock';
import { confirmEmail, createTestApp, PASSWORD, succeed } from '../../testing';

const site = createTestApp();

const email = 'olga@example.org';
const password = PASSWORD;

const write = (sender, message) =>
  succeed(sender, 'contactMessageSend', {
    input: { name: 'Olga', email, topic: 'GENERAL', message },
  });
const tick = (member, receiveNewsletter) =>
  succeed(member, 'profileUpdate', { input: { receiveNewsletter } });
const download = async (member) =>
  (await succeed(member, 'personalDataExport', { password }, 'json')).json;
const messages = async () =>
  (await site.sql('SELECT message FROM contact_messages')).map(({ message }) => message);

async function subscribe() {
  await succeed(site.visitor(), 'newsletterSubscribe', { email });
  const [, token] = /#token=(\S+)/.exec((await site.takeMail()).at(-1).body);
  await succeed(site.visitor(), 'newsletterConfirm', { token });
}

async function leaveUnsent(subject, accountId = null) {
  await site.sql(
    `INSERT INTO outbox (created_at, recipient, subject, body, attempts, expires_at, account_id)
     VALUES ($1, $2, $3, '', 9, $1::timestamptz + interval '1 hour', $4)`,
    ...[site.clock.now(), email, subject, accountId],
  );
  site.afterTest(() => site.sql('DELETE FROM outbox'));
}

test('a stranger with her address reads, changes and erases nothing of hers', async () => {
  const stranger = await site.signedInAs('USER', { email });
  const seen = async () => [
    await stranger.call('consents', {}, 'purpose'),
    await stranger.call('viewer', {}, 'profile { receiveNewsletter }'),
  ];
  const before = await seen();
  await subscribe();
  await write(site.visitor(), 'marmalade');
  await succeed(site.visitor(), 'newsletterSubscribe', { email });
  await site.takeMail();
  await leaveUnsent('marmalade');
  const tables = ['consents', 'contact_messages', 'newsletter_requests', 'newsletter_subscribers'];
  const hers = () =>
    Promise.all(tables.map((table) => site.sql(`SELECT * FROM ${table} WHERE email = $1`, email)));
  const stored = await hers();
  expect(stored.flat()).toHaveLength(4);

  expect(await seen()).toEqual(before);
  expect(await download(stranger)).not.toMatch(/marmalade|NEWSLETTER/);
  await tick(stranger, true);
  await tick(stranger, false);
  await write(stranger, 'His own');
  await leaveUnsent('His own', stranger.id);
  await succeed(stranger, 'accountErase', { password });

  expect(await hers()).toEqual(stored);
  expect(await site.count('consents')).toBe(1);
  expect(await site.sql('SELECT subject FROM outbox')).toEqual([{ subject: 'marmalade' }]);
});

test('what another member wrote with her reply address is his, not hers', async () => {
  const [member, other] = [await site.signedInAs('USER', { email }), await site.signedInAs()];
  await confirmEmail(site, member);
  await write(other, 'marmalade');
  await write(site.visitor(), 'Before she joined');

  expect(await download(member)).not.toContain('marmalade');
  await succeed(member, 'accountErase', { password });

  expect(await messages()).toEqual(['marmalade']);
});

test('proving the address does not undo her leaving the newsletter by its link', async () => {
  const member = await site.signedInAs('USER', { email, receiveNewsletter: true });
  await subscribe();
  const [{ token }] = await site.sql(
    'SELECT unsubscribe_token AS token FROM newsletter_subscribers',
  );
  await succeed(site.visitor(), 'newsletterUnsubscribe', { token });

  await confirmEmail(site, member);
  await succeed(member, 'profileUpdate', { input: { city: 'Natal' } });

  expect(await site.count('newsletter_subscribers')).toBe(0);
  expect(await member.call('consents', {}, 'purpose')).toHaveLength(5);
});

test('a stranger’s request for the newsletter lapses without her other mail', async () => {
  await succeed(site.visitor(), 'newsletterSubscribe', { email });
  await site.takeMail();
  site.clock.advance(4 * DAY);
  await leaveUnsent('Reset your password');

  await site.runJob('forget former readers');

  expect([await site.count('newsletter_requests'), await site.count('outbox')]).toEqual([0, 1]);
});

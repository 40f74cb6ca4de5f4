import { createTestApp } from '../../testing';

const site = createTestApp();

const input = { name: 'Olga', email: 'olga@example.org', topic: 'STUDY', message: 'About my son' };

test('a message reaches the inbox live, and can be deleted', async () => {
  const admin = await site.signedInAs('ADMIN');
  const changes = await admin.subscribe('contactMessageChanged');
  const visitor = site.visitor({ language: 'ru-RU,ru;q=0.9' });

  expect(await visitor.problems('contactMessageSend', { input })).toEqual([]);

  const { id } = await changes.next();
  const inbox = await admin.call(
    'contactMessages',
    {},
    'nodes { id name email topic message language }',
  );
  expect(inbox.nodes).toEqual([{ id, ...input, language: 'ru' }]);
  expect(await admin.problems('contactMessageDelete', { id })).toEqual([]);
  expect(await admin.problems('contactMessageDelete', { id })).toEqual(['NOT_FOUND']);
});

test('admins get one notice for several messages, with none of their words', async () => {
  const admin = await site.signedInAs('ADMIN', { language: 'pt' });
  await site.signedInAs('MODERATOR');
  await site.visitor().call('contactMessageSend', { input });
  await site.visitor().call('contactMessageSend', { input });

  const mail = await site.takeMail();
  expect(mail).toMatchObject([
    { recipient: admin.email, body: expect.stringContaining('/pt/admin/inbox') },
  ]);
  expect(mail[0].body).not.toMatch(/Olga|my son/i);
});

test('one address may send five messages an hour, and mistakes do not count', async () => {
  const visitor = site.visitor();
  const send = (changes) =>
    visitor.problems('contactMessageSend', { input: { ...input, ...changes } });

  expect(await send({ message: ' ' })).toEqual(['message: REQUIRED']);
  for (let sent = 0; sent < 5; sent++) expect(await send()).toEqual([]);
  expect(await send()).toEqual(['TOO_MANY_ATTEMPTS']);
  expect(await site.count('contact_messages')).toBe(5);
});

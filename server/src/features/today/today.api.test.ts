import { LANGUAGES } from '../../shared/languages';
import { addPost, addResource, addVariant, createTestApp, succeed } from '../../testing';
import { ask } from '../../testing/chat';

const site = createTestApp();

let admin;
beforeEach(async () => {
  admin = await site.signedInAs('ADMIN');
});

const counts = async () =>
  Object.fromEntries(
    (await admin.call('adminTasks', {}, 'name count')).map(({ name, count }) => [name, count]),
  );

async function letThingsPileUp() {
  const input = {
    name: 'Secretova',
    email: 'secret@example.org',
    topic: 'GENERAL',
    message: 'A secret',
  };
  await succeed(site.visitor(), 'contactMessageSend', { input });
  await ask(site.visitor(), 'Who won the secret football match?');
  await addPost(admin, { title: 'Secret plans' });
  await addResource(admin, { published: false });
  await addVariant(admin, { published: false });
  const id = await addPost(admin, { published: true, ru: { title: 'Да', body: 'В мае.' } });
  await succeed(admin, 'contentEntryUpdate', { id, input: { body: 'In June.' } });
  return id;
}

test('each thing that waits is counted, and what she has hidden is no draft', async () => {
  expect(await counts()).toEqual({ backup: 1 });
  const id = await letThingsPileUp();
  const waiting = {
    backup: 1,
    messages: 1,
    questions: 1,
    drafts: 1,
    resourceDrafts: 1,
    variantDrafts: 1,
  };
  expect(await counts()).toEqual({ ...waiting, translations: 1 });

  await succeed(admin, 'contentEntryUpdate', { id, input: { published: false } });
  expect(await counts()).toEqual(waiting);
});

test('the weekly mail gives admins the counts, and nothing that anyone wrote', async () => {
  await site.signedInAs('MODERATOR');
  await letThingsPileUp();
  await site.takeMail();

  await site.runJob('mail the to-do list');

  const mails = await site.takeMail();
  expect(mails).toMatchObject([
    { recipient: admin.email, body: expect.stringContaining('- 1 message in the inbox\n') },
  ]);
  expect(mails[0].body).not.toMatch(/secret/i);
});

test('the guide has the same parts and steps in each language', async () => {
  const outlines = [];
  for (const language of LANGUAGES) {
    admin.headers['accept-language'] = language;
    const guide = await admin.call('adminGuide');
    expect(/[а-я]{5}/.test(guide)).toBe(language === 'ru');
    outlines.push(guide.match(/^(#+|\d+\.|-) /gm));
  }
  expect(outlines).toEqual(LANGUAGES.map(() => outlines[0]));
});

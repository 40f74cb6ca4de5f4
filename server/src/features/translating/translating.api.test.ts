import { addPost, addResource, createTestApp, problems, succeed } from '../../testing';

const site = createTestApp();

const ru = { title: 'Новости', body: 'Встречаемся в мае.' };
const FIELDS = 'id kind original fingerprint translation { status madeFrom }';

let admin, translator;
beforeEach(async () => {
  [admin, translator] = [await site.signedInAs('ADMIN'), await site.signedInAs('USER')];
  await succeed(admin, 'userTranslatorUpdate', { id: translator.id, language: 'ru' });
});

const queue = (args) => translator.call('translationQueue', { language: 'ru', ...args }, FIELDS);
const save = async ({ id, fingerprint }, words, language = 'ru') =>
  problems(await translator.call('translationSave', { id, fingerprint, language, words }));
const edit = (id, input) => succeed(admin, 'contentEntryUpdate', { id, input });
const shown = async () =>
  (await site.visitor({ language: 'ru' }).call('posts', {}, 'nodes { body }')).nodes[0].body;

test('her queue has what is outdated, then what is missing, and no draft', async () => {
  await addResource(admin);
  await addResource(admin, { published: false });
  await addPost(admin, { title: 'Draft' });
  await edit(await addPost(admin, { published: true, ru }), { body: 'We meet in June.' });

  const [post, resource, ...rest] = await queue();
  expect(post).toMatchObject({
    original: { body: 'We meet in June.' },
    translation: { status: 'OUTDATED', madeFrom: { body: 'We meet in May.' } },
  });
  expect([resource.kind, rest]).toEqual(['RESOURCE', []]);

  expect(await save(post, { body: 'Встречаемся в июне.', published: false })).toEqual([]);
  expect(await save(resource, { title: 'Линзы', description: 'Как выбрать' })).toEqual([]);
  expect([await queue(), await shown()]).toEqual([[], 'Встречаемся в июне.']);
  expect(await queue({ finished: true })).toHaveLength(2);
  const { nodes } = await admin.call(
    'contentEntryRevisions',
    { id: post.id },
    'nodes { authorEmail }',
  );
  expect(nodes[0].authorEmail).toBe(translator.email);
});

test('what she saves is of the original that she saw, and leaves none of it out', async () => {
  const id = await addPost(admin, { published: true, place: 'Online' });
  const [seen] = await queue();
  expect(await save(seen, ru)).toEqual(['place: REQUIRED']);

  await edit(id, { body: 'It is cancelled.' });
  expect(await save(seen, { ...ru, place: 'Онлайн' })).toEqual(['ORIGINAL_CHANGED']);
});

test('her open form does not undo an admin’s correction of the same translation', async () => {
  const id = await addPost(admin, { published: true, ru });
  const [seen] = await queue({ finished: true });
  await edit(id, { ru: { ...ru, body: 'Без имени.' } });

  expect(await save(seen, ru)).toEqual(['ORIGINAL_CHANGED']);
  expect(await shown()).toBe('Без имени.');
});

test.each([{}, { ru: { ...ru, place: 'Роза, 12' } }])(
  'a field that is emptied in the original leaves its translations (%#)',
  async (sentAgain) => {
    const id = await addPost(admin, {
      published: true,
      place: '12 Rose St',
      ru: { ...ru, place: 'Роза, 12' },
    });

    await edit(id, { place: '', meaningChanged: false, ...sentAgain });

    const { nodes } = await site
      .visitor({ language: 'ru' })
      .call('posts', {}, 'nodes { body place }');
    expect(nodes).toEqual([{ body: ru.body, place: null }]);
  },
);

test('she can do nothing else, and nothing once it is taken back', async () => {
  const id = await addPost(admin, { published: true });
  const [text] = await queue();
  const { role, permissions } = await translator.call('viewer', {}, 'role permissions');
  expect([role, permissions]).toEqual([
    'USER',
    ['PUBLIC', 'OWN_ACCOUNT', 'READ_LIBRARY', 'TRANSLATE'],
  ]);
  await expect(queue({ language: 'pt' })).rejects.toThrow('FORBIDDEN');
  await expect(save(text, ru, 'en')).rejects.toThrow('FORBIDDEN');

  await edit(id, { published: false });
  expect(await save(text, ru)).toEqual(['NOT_FOUND']);

  await succeed(admin, 'userRoleUpdate', { id: translator.id, role: 'USER' });
  expect(await queue()).toEqual([]);
  await succeed(admin, 'userTranslatorUpdate', { id: translator.id });
  await expect(queue()).rejects.toThrow('FORBIDDEN');
});

test('on a public site she needs a second factor first', async () => {
  site.config.publicUrl = 'https://example.org';
  site.afterTest(() => (site.config.publicUrl = undefined));
  translator.cookies.set('__Host-session', translator.cookies.get('session'));
  await expect(queue()).rejects.toThrow('FORBIDDEN');
  expect(await translator.call('viewer', {}, 'needsSecondFactor')).toEqual({
    needsSecondFactor: true,
  });
});

test('an edit that keeps the meaning keeps the translations that were current, and revives no other', async () => {
  const id = await addPost(admin, { published: true, ru });
  await edit(id, { body: 'We meet in May!', meaningChanged: false });
  expect(await shown()).toBe(ru.body);

  await edit(id, { body: 'We meet in June' });
  await edit(id, { body: 'We meet in June.', meaningChanged: false });
  expect(await shown()).toBe('We meet in June.');
});

test('a name is typed once, unless a language spells it differently', async () => {
  const input = {
    name: 'Ana',
    role: 'Helper',
    group: 'TEAM',
    published: true,
    pt: { role: 'Ajudante' },
    ru: { name: 'Ана', role: 'Помощник' },
  };
  await succeed(admin, 'contentEntryCreate', { kind: 'PERSON', input });
  const people = (language) => site.visitor({ language }).call('people', {}, 'name role');
  expect([...(await people('pt')), ...(await people('ru'))]).toEqual([
    { name: 'Ana', role: 'Ajudante' },
    input.ru,
  ]);
});

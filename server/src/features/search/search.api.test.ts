import { addResource, addVariant, createTestApp, succeed } from '../../testing';
import { indexStarterKnowledge } from '../../testing/chat';

const site = createTestApp();

let admin;
beforeEach(async () => {
  admin = await site.signedInAs('ADMIN');
});

async function search(browser, text) {
  await site.eventsDelivered();
  return browser.call('search', { text }, 'section title excerpt path url');
}
const titles = async (browser, text) => (await search(browser, text)).map(({ title }) => title);
const addEntry = async (kind, input) =>
  (await succeed(admin, 'contentEntryCreate', { kind, input }, 'contentEntry { id }')).contentEntry
    .id;

test('the starter content is found despite endings, accents and typos', async () => {
  await indexStarterKnowledge(site);
  for (const [language, text, path] of [
    ['en', 'schools', '/answers/school'],
    ['en', 'nistagmus', '/answers/nystagmus'],
    ['en', 'Can I drive?', '/answers/driving'],
    ['en', 'moorfields', '/centers#GB'],
    ['en', 'bleach in eye', '/urgent#chemical'],
    ['pt', 'escolas', '/answers/school'],
    ['pt', 'iluminacao', '/answers/home-lighting'],
    ['ru', 'школах', '/answers/school'],
    ['ru', 'инвалидностью', '/answers/disability-status-russia'],
  ]) {
    const found = await search(site.visitor({ language }), text);
    expect([text, found.slice(0, 8).map((one) => one.path)]).toEqual([
      text,
      expect.arrayContaining([path]),
    ]);
  }

  const paths = (await search(site.visitor({ language: 'ru' }), 'в глаз попал клей')).map(
    ({ path }) => path,
  );
  expect(paths.filter((path) => path.startsWith('/urgent#'))).toEqual(['/urgent#chemical']);
  expect(paths[0]).toBe('/urgent#chemical');
}, 60_000);

test('a visitor finds no draft and nothing of the members’, and a member no draft', async () => {
  const sources = [{ title: 'Example', url: 'https://example.org/' }];
  for (const published of [true, false]) {
    const name = (what) => `Zebra ${what}${published ? '' : ' draft'}`;
    await addEntry('PAGE', { title: name('page'), body: 'Stripes.', published });
    await addEntry('MEMBER_FAQ', {
      question: name('question'),
      answer: 'Stripes.',
      sources,
      published,
    });
    await addResource(admin, { title: name('resource'), published });
  }
  const member = await site.signedInAs('USER');

  for (const reader of [member, admin]) {
    expect((await titles(reader, 'zebras')).sort()).toEqual([
      'Zebra page',
      'Zebra question',
      'Zebra resource',
    ]);
  }
  expect(await titles(site.visitor(), 'zebras')).toEqual(['Zebra page']);
});

test('an edit is found at once, and a hidden page no longer', async () => {
  const id = await addEntry('PAGE', { title: 'Zebra', body: 'Stripes.', published: true });
  expect(await titles(site.visitor(), 'stripes')).toEqual(['Zebra']);

  await succeed(admin, 'contentEntryUpdate', { id, input: { body: '**Spots**.' } });
  expect(await titles(site.visitor(), 'stripes')).toEqual([]);
  expect(await search(site.visitor(), 'spot')).toMatchObject([
    { path: '/zebra', excerpt: 'Spots.' },
  ]);

  await succeed(admin, 'contentEntryUpdate', { id, input: { published: false } });
  expect(await titles(site.visitor(), 'spot')).toEqual([]);
});

test('a published variant is found by its name', async () => {
  await addVariant(admin);
  await addVariant(admin, { cdnaChange: 'c.427G>T', published: false });
  expect(await search(site.visitor(), 'c.339C>A')).toMatchObject([{ section: 'MUTATIONS' }]);
  expect(await search(admin, 'c.427G>T')).toEqual([]);
});

test('the library’s own search takes endings too', async () => {
  await addResource(admin, { title: 'At school', pt: { title: 'Na escola', description: 'Como' } });
  for (const [language, search] of [
    ['en', 'schools'],
    ['pt', 'escolas'],
  ]) {
    admin.headers['accept-language'] = language;
    expect(await admin.call('resources', { filter: { search } }, 'totalCount')).toEqual({
      totalCount: 1,
    });
  }
});

test.each(['', '  ', '%', '\\', "'; --", '\u0000'])('odd text finds nothing (%#)', async (text) => {
  expect(await search(admin, text)).toEqual([]);
});

test('what was asked is in no table or log', async () => {
  await search(admin, 'Secretik');
  const tables = await site.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public'");
  const kept = [site.logs];
  for (const { tablename } of tables) kept.push(await site.sql(`TABLE "${tablename}"`));
  expect(JSON.stringify(kept)).not.toMatch(/secretik/i);
});

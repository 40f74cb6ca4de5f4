import { DAY, HOUR } from '../../../platform/clock';
import {
  addFamily,
  addPost,
  addResource,
  createTestApp,
  succeed,
  uploadFile,
} from '../../../testing';
import { SAMPLE_FILES } from '../../../testing/sample-files';

const frontend = { assets: (_request, _response, next) => next(), publicPaths: async () => [''] };
const site = createTestApp({ frontend });

let admin;
beforeEach(async () => {
  admin = await site.signedInAs('ADMIN');
});

const publish = (changes) => addPost(admin, { published: true, ...changes });
const text = async (browser, path) => (await browser.fetch(path)).text();
const status = async (browser, path) => (await browser.fetch(path)).status;
const picture = async () => `/files/${await uploadFile(admin, 'us.png', SAMPLE_FILES.png)}`;
const titles = async (browser) =>
  (await browser.call('posts', {}, 'nodes { title }')).nodes.map(({ title }) => title);

test('posts come newest first by when they were published, in the reader’s language or another', async () => {
  const id = await addPost(admin, { title: 'Begun first' });
  await publish({ originalLanguage: 'ru', title: 'Встреча', body: 'В мае.' });
  site.clock.advance(HOUR);
  await succeed(admin, 'contentEntryUpdate', { id, input: { published: true } });

  expect(await titles(site.visitor({ language: 'pt' }))).toEqual(['Begun first', 'Встреча']);
  expect(await text(site.visitor(), '/pt/news.xml')).toMatch(
    /Begun first[^]*<entry xml:lang="ru">/,
  );
});

test('a post’s text stays text in the feed and the calendar', async () => {
  const title = `A <b> & "c"\u0001, ${'ж'.repeat(60)}`;
  await publish({
    title,
    slug: 'party',
    body: '<script>\nEND:VEVENT',
    startsAt: '2027-05-01T18:00-03:00',
  });

  const feed = await site.visitor().fetch('/en/news.xml');
  expect(feed.headers.get('content-type')).toMatch(/^application\/atom\+xml/);
  const xml = await feed.text();
  expect(xml).toContain('<title>A &#60;b&#62; &#38; &#34;c&#34;, ж');
  expect(xml).toContain('&#38;#60;script');

  const lines = (await text(site.visitor(), '/en/news/party.ics')).split('\r\n');
  expect(lines).toEqual(
    expect.arrayContaining(['DTSTART:20270501T210000Z', 'DESCRIPTION:<script>\\nEND:VEVENT']),
  );
  expect(Math.max(...lines.map((line) => Buffer.byteLength(line)))).toBeLessThanOrEqual(75);
});

test('nothing of a members’ post reaches a visitor, even if it was public a moment ago', async () => {
  const address = await picture();
  const id = await publish({
    title: 'Zebra',
    body: `![Us](${address})`,
    startsAt: '2027-05-01T18:00Z',
  });
  const member = await site.signedInAs('USER');
  async function reach(browser) {
    await site.eventsDelivered();
    return {
      list: (await titles(browser)).length > 0,
      page: (await browser.call('post', { slug: 'zebra' }, 'title')) !== null,
      search: (await browser.call('search', { text: 'zebra' }, 'title')).length > 0,
      calendar: (await status(browser, '/en/news/zebra.ics')) === 200,
      picture: (await status(browser, address)) === 200,
      feed: (await text(browser, '/en/news.xml')).includes('Zebra'),
      sitemap: (await text(browser, '/sitemap-en.xml')).includes('zebra'),
    };
  }
  expect(Object.values(await reach(site.visitor()))).not.toContain(false);

  await succeed(admin, 'contentEntryUpdate', { id, input: { membersOnly: true } });
  expect(Object.values(await reach(site.visitor()))).not.toContain(true);
  expect(await reach(member)).toEqual({
    list: true,
    page: true,
    search: true,
    calendar: true,
    picture: true,
    feed: false,
    sitemap: false,
  });

  await succeed(admin, 'contentEntryUpdate', { id, input: { published: false } });
  expect(Object.values(await reach(member))).not.toContain(true);
});

test('a picture lasts as long as its post, and goes when that is deleted for good', async () => {
  const address = await picture();
  const id = await publish({ body: `![Us](${address})` });
  site.clock.advance(DAY);
  await site.runJob('remove abandoned files');
  expect(await status(site.visitor(), address)).toBe(200);

  await succeed(admin, 'contentEntryDelete', { id });
  expect(await status(site.visitor(), address)).toBe(404);
  await succeed(admin, 'contentEntryPurge', { id });
  expect(await site.sql('TABLE uploads')).toEqual([]);
});

test.each([
  [{ body: `![ ](/files/${crypto.randomUUID()})` }, 'body: PICTURE_NEEDS_TEXT'],
  [{ body: '![Us](https://example.org/us.png)' }, 'body: PICTURE_NOT_ALLOWED'],
  [{ body: '![Us][elsewhere]' }, 'body: PICTURE_NOT_ALLOWED'],
  [{ ru: { title: 'Да', body: '>'.repeat(3000) } }, 'ru.body: NESTED_TOO_DEEP'],
  [{ startsAt: '2027-05-01T18:00' }, 'startsAt: INVALID_TIME'],
  [{ startsAt: '2027-02-30T18:00Z' }, 'startsAt: INVALID_TIME'],
  [{ startsAt: '0007-01-20T18:00Z' }, 'startsAt: INVALID_TIME'],
  [{ startsAt: '2027-05-01T18:00Z', endsAt: '2027-05-01T17:00Z' }, 'endsAt: ENDS_BEFORE_START'],
])('a mistake is refused (%#)', async (changes, problem) => {
  const input = { title: 'News', body: 'Hello', ...changes };
  expect(await admin.problems('contentEntryCreate', { kind: 'NEWS', input })).toEqual([problem]);
});

test('a member is shown what is new since her last visit, and an invitation until she answers', async () => {
  const member = await addFamily(site);
  async function visit() {
    const shown = await member.call('novelties', {}, 'title');
    await succeed(member, 'visitRecord');
    return shown.map(({ title }) => title);
  }
  await publish({ title: 'First' });
  const study = { organiser: 'A university', title: 'A survey', body: 'Questions.' };
  await succeed(
    admin,
    'studySend',
    (await succeed(admin, 'studyCreate', { input: study }, 'study { id }')).study,
  );
  site.clock.advance(HOUR);
  for (let reload = 0; reload < 2; reload++) expect(await visit()).toEqual(['A survey', 'First']);

  site.clock.advance(DAY);
  await addPost(admin, { title: 'Draft' });
  await addResource(admin, { title: 'Lenses' });

  expect(await visit()).toEqual(['A survey', 'Lenses']);
});

describe('what was taken back stays so', () => {
  const edit = (id, input) => succeed(admin, 'contentEntryUpdate', { id, input });
  const revisions = async (id) =>
    (await admin.call('contentEntryRevisions', { id }, 'nodes { id }')).nodes;

  test('an older version of a members’ post is for members too', async () => {
    const id = await publish({ title: 'Picnic' });
    await edit(id, { membersOnly: true, body: 'Changed.' });
    await succeed(admin, 'contentEntryRestore', { revisionId: (await revisions(id))[1].id });
    expect(await text(site.visitor(), '/en/news.xml')).not.toContain('Picnic');
  });

  test.each([true, false])(
    'a picture leaves the translations with the original (%s)',
    async (meaningChanged) => {
      const path = `/files/${await uploadFile(admin, 'child.png', SAMPLE_FILES.png)}`;
      const id = await publish({
        body: `Hello ![A child](${path})`,
        ru: { title: 'Новость', body: `Привет ![Ребёнок](${path})` },
      });
      expect((await site.visitor().fetch(path)).status).toBe(200);
      await edit(id, { body: 'Hello', meaningChanged });
      expect((await site.visitor().fetch(path)).status).toBe(404);
    },
  );

  test('a name leaves the history of an entry that stays, whose translation stays outdated', async () => {
    const id = await publish({ body: 'By Zuleika', ru: { title: 'Новость', body: 'От нас' } });
    await edit(id, { body: 'By a friend' });
    await succeed(admin, 'contentEntryHistoryPurge', { id });

    const stored = [
      await site.sql('SELECT * FROM revisions'),
      await site.sql('SELECT * FROM content_entries'),
    ];
    expect(JSON.stringify(stored)).not.toContain('Zuleika');
    expect(await revisions(id)).toHaveLength(1);
    expect(await text(site.visitor(), '/ru/news.xml')).toContain('By a friend');
  });
});

import { createTestApp, succeed } from '../../../testing';

const frontend = {
  assets: (_request, _response, next) => next(),
  publicPaths: async () => ['', '/guide'],
};
const site = createTestApp({ frontend });

const ABOUT = { title: 'About us', body: 'We are families.', published: true };

let admin;
beforeEach(async () => {
  admin = await site.signedInAs('ADMIN');
});

async function add(changes = {}, kind = 'PAGE') {
  const args = { kind, input: { ...ABOUT, ...changes } };
  return (await succeed(admin, 'contentEntryCreate', args, 'contentEntry { id slug }'))
    .contentEntry;
}
const edit = ({ id }, input) => admin.problems('contentEntryUpdate', { id, input });

async function pageAt(slug) {
  await site.eventsDelivered();
  return site.visitor().call('page', { slug }, 'slug title');
}

test('a page is public under a slug made from its title, and a draft is not', async () => {
  const page = await add();
  expect(await pageAt('About-Us')).toEqual({ slug: 'about-us', title: 'About us' });

  await edit(page, { published: false });
  expect([await pageAt('about-us'), await pageAt('\0')]).toEqual([null, null]);
});

test.each([
  [{ title: 'Наша школа', originalLanguage: 'ru' }, 'nasha-shkola'],
  [{ title: 'Visão & ação!', originalLanguage: 'pt' }, 'visao-and-acao'],
  [{ title: '眼' }, 'untitled'],
  [{ title: 'Login' }, 'login-2'],
  [{ title: 'a'.repeat(200) }, 'a'.repeat(70)],
])('%j is given the slug %s', async (input, slug) => {
  expect((await add(input)).slug).toBe(slug);
});

test('every former slug leads to the page, until another page is given it', async () => {
  const page = await add();
  await edit(page, { slug: 'us' });
  await edit(page, { slug: 'team' });
  const moved = { slug: 'team', title: 'About us' };
  expect([await pageAt('about-us'), await pageAt('us')]).toEqual([moved, moved]);

  expect((await add()).slug).toBe('about-us-2');
  await add({ title: 'Other', slug: 'us' });
  expect(await pageAt('us')).toEqual({ slug: 'us', title: 'Other' });
});

test('a slug that is malformed, taken, or an address of the site is refused', async () => {
  await add();
  const page = await add({ title: 'Other' });

  for (const slug of ['a b', 'a/b', '-a', 'школа', 'a.xml']) {
    expect(await edit(page, { slug })).toEqual(['slug: INVALID_SLUG']);
  }
  for (const slug of ['about-us', 'admin', 'privacy']) {
    expect(await edit(page, { slug })).toEqual(['slug: SLUG_TAKEN']);
  }
});

test('only a medical page needs a source', async () => {
  expect(await edit(await add(), { isMedical: true })).toEqual(['sources: SOURCE_REQUIRED']);
});

test('the footer gets the pages chosen for it, with a title for every reader', async () => {
  await add({ title: 'Unlisted' });
  await add({ title: 'Draft', inFooter: true, published: false });
  await add({ inFooter: true, ru: { title: 'О нас', body: 'Мы семьи.' } });

  const { footerPages } = await admin.call('site', {}, 'footerPages { slug titles { title } }');

  const titles = [{ title: 'About us' }, { title: 'О нас' }, { title: 'About us' }];
  expect(footerPages).toEqual([{ slug: 'about-us', titles }]);
});

test('the sitemap has each public page once, and no draft or member content', async () => {
  await site.app.loadStarterContent();
  await edit(await add(), { slug: 'us' });
  await add({ title: 'Draft', published: false });
  await site.eventsDelivered();

  const xml = await (await site.visitor().fetch('/sitemap-ru.xml')).text();

  const paths = [...xml.matchAll(/\/ru([^<]*)<\/loc><lastmod>/g)].map(([, path]) => path);
  expect(new Set(paths).size).toBe(paths.length);
  expect(paths).toEqual(
    expect.arrayContaining(['/answers/driving', '/living/school', '/living/employer']),
  );
  expect(paths.filter((path) => !/^\/(variants|answers|living)\//.test(path)).sort()).toEqual([
    '',
    '/accessibility',
    '/centers',
    '/guide',
    '/guide/doctor',
    '/guide/school',
    '/privacy',
    '/research',
    '/terms',
    '/urgent',
    '/us',
  ]);
});

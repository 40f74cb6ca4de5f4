import { parse } from 'graphql';
import { addVariant, createTestApp } from '../src/testing';

let renders = 0;
const frontend = {
  assets: (_request, _response, next) => next(),
  publicPaths: async () => ['', '/guide'],
  async renderPage({ query, ...request }) {
    if (request.target === '/') return { redirect: '/en' };
    if (request.target === '/en/old') return { redirect: '/en/new', isPermanent: true };
    const data = await query(parse('{ viewer { email } geneVariants { totalCount } }'));
    const html = JSON.stringify({ ...request, ...data, render: ++renders });
    return { status: request.target === '/en/missing' ? 404 : 200, html };
  },
};
const site = createTestApp({ frontend });

const page = async (browser, path = '/en') => (await browser.fetch(path)).json();
const text = async (path) => (await site.visitor().fetch(path)).text();
const withCookie = (cookie) => site.visitor({ headers: { cookie } });

describe('a rendered page', () => {
  test('is kept for the next visitor, until something public changes', async () => {
    const admin = await site.signedInAs('ADMIN');
    const first = await page(site.visitor());
    expect(await page(site.visitor())).toEqual(first);

    await addVariant(admin);
    await site.eventsDelivered();

    expect((await page(site.visitor())).geneVariants.totalCount).toBe(1);
  });

  test('is neither kept for a member nor given to her', async () => {
    const member = await site.signedInAs();

    const hers = await page(member);
    expect((await page(site.visitor())).viewer).toBeNull();
    const again = await member.fetch('/en');

    expect(again.headers.get('cache-control')).toBe('no-store');
    expect(await again.json()).toEqual({ ...hers, render: hers.render + 2 });
    expect(hers.viewer.email).toBe(member.email);
  });

  test('follows the address, the display, and the saved and the browser’s language', async () => {
    await page(site.visitor());
    const secure = site.visitor({ headers: { 'x-forwarded-proto': 'https' } });

    expect((await page(site.visitor(), '/en?lng=pt')).target).toBe('/en?lng=pt');
    expect((await page(secure)).origin).toMatch(/^https:/);
    expect((await page(site.visitor({ language: 'de, ru' }))).browserLanguage).toBe('ru');
    for (const name of ['theme', 'textSize', 'language']) {
      expect((await page(withCookie(`${name}=other`))).cookies).toEqual({ [name]: 'other' });
    }
  });

  test('is shared whatever else the browser sends, which the renderer never sees', async () => {
    const first = await page(withCookie('tracker=1'));

    expect(first.cookies).toEqual({});
    expect(await page(site.visitor({ language: 'en-GB, fr' }))).toEqual(first);
  });

  test('that has moved answers 301, which a browser may not keep, as it can move back', async () => {
    const { status, headers } = await site.visitor().fetch('/en/old');

    expect([status, headers.get('location')]).toEqual([301, '/en/new']);
    expect(headers.get('cache-control')).toContain('no-cache');
    expect((await site.visitor().fetch('/')).status).toBe(302);
  });

  test('is not kept when it is missing', async () => {
    const { render } = await page(site.visitor(), '/en/missing');

    expect((await page(site.visitor(), '/en/missing')).render).toBe(render + 1);
  });
});

describe('a search engine', () => {
  const addressesIn = (xml) => [...xml.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, url]) => url);

  test('is led from robots.txt to a sitemap in each language', async () => {
    expect(await text('/robots.txt')).toContain(`\nSitemap: ${site.url}/sitemap.xml\n`);
    expect(addressesIn(await text('/sitemap.xml'))).toEqual(
      ['en', 'ru', 'pt'].map((language) => `${site.url}/sitemap-${language}.xml`),
    );
  });

  test('finds the public pages and each published variant, but no draft', async () => {
    const admin = await site.signedInAs('ADMIN');
    await text('/sitemap-ru.xml');
    await addVariant(admin);
    await addVariant(admin, { cdnaChange: 'c.427G>T', published: false });
    await site.eventsDelivered();

    const sitemap = await (await admin.fetch('/sitemap-ru.xml')).text();

    expect(addressesIn(sitemap)).toEqual(
      ['', '/guide', '/variants/c.339C%3EA'].map((path) => `${site.url}/ru${path}`),
    );
    expect(sitemap).toMatch(/%3EA<\/loc><lastmod>\d{4}-/);
    expect(await text('/sitemap-ru.xml')).toBe(sitemap);
  });
});

test('a form sets the theme with no script, and leads back only to a page of ours', async () => {
  const visitor = site.visitor();
  const send = (form, headers = {}) =>
    visitor.fetch('/preferences', { method: 'POST', body: new URLSearchParams(form), headers });

  const { status, headers } = await send({
    theme: 'dim',
    textSize: 'a;b',
    session: 'x',
    back: '/ru/guide?a=1',
  });
  expect([status, headers.get('location')]).toEqual([303, '/ru/guide?a=1']);
  expect([...visitor.cookies]).toEqual([['theme', 'dim']]);
  expect((await send({ back: '//example.org/en' })).headers.get('location')).toBe('/');
  expect((await send({ theme: 'light' }, { origin: 'https://example.org' })).status).toBe(403);
});

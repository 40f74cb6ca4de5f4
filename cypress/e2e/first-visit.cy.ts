// How a family finds the site, and what their first visit costs them.
import { click, get, messages, open } from '../support/page';

const LANGUAGES = ['en', 'ru', 'pt'];
const BUDGET = { all: 300_000, script: 190_000 };

const origin = Cypress.config('baseUrl');
const parse = (text, type) => new DOMParser().parseFromString(text, type);
const htmlOf = (url) =>
  cy.request({ url, failOnStatusCode: false }).then(({ body }) => parse(body, 'text/html'));
const meta = (page, name) =>
  page.querySelector(`meta[name="${name}"], meta[property="${name}"]`)?.content;
const addressesIn = (url) =>
  cy
    .request(url)
    .then(({ body }) => [...parse(body, 'text/xml').querySelectorAll('loc')])
    .then((all) => Cypress._.map(all, 'textContent'));
const requested = (window) =>
  window.performance.getEntriesByType('resource').map(({ name }) => name);

for (const language of LANGUAGES) {
  it(`keeps a first visit to /${language} within its byte budget`, () => {
    open(`/${language}`);
    cy.scrollTo('bottom');
    cy.document().then((document) => document.fonts.ready);

    cy.window().then((window) => {
      const icon = window.document.querySelector('link[rel="icon"]').href;
      const urls = new Set([window.location.href, icon, ...requested(window)]);
      cy.task('transfers', { urls: [...urls] }).then(([page, ...assets]) => {
        const scripts = assets.filter(({ url }) => url.endsWith('.js'));
        expect(Cypress._.sumBy([page, ...assets], 'bytes'), 'all').to.be.at.most(BUDGET.all);
        expect(Cypress._.sumBy(scripts, 'bytes'), 'script').to.be.within(1, BUDGET.script);

        for (const { url, status, headers } of assets) {
          expect(status, url).to.equal(200);
          expect(headers['cache-control'], url).to.contain('immutable');
        }
        for (const { url, headers } of scripts) {
          // What is compressed on the way has no length.
          expect(headers, url).to.include({ 'content-encoding': 'br' });
          expect(headers, url).to.have.property('content-length');
        }
      });
    });
  });

  it(`describes each page of the sitemap in ${language} to search engines and messengers`, () => {
    addressesIn(`/sitemap-${language}.xml`).then((urls) => {
      const [variants, pages] = Cypress._.partition(urls, (url) => url.includes('/variants/'));
      expect(pages).to.include.members(
        ['', '/guide', '/variants', '/privacy'].map((page) => `${origin}/${language}${page}`),
      );
      const descriptions = new Set();

      for (const url of [...pages, variants[0], variants[1]]) {
        htmlOf(url).then((page) => {
          const addressIn = (other) => url.replace(`${origin}/${language}`, `${origin}/${other}`);
          const alternates = [...page.querySelectorAll('link[rel="alternate"][hreflang]')];
          expect(alternates.map(({ hreflang, href }) => [hreflang, href])).to.eql([
            ...LANGUAGES.map((other) => [other, addressIn(other)]),
            ['x-default', addressIn('en')],
          ]);
          expect(page.querySelector('link[rel="canonical"]').href).to.equal(url);
          expect(meta(page, 'robots')).to.equal(undefined);
          expect(page.title).to.contain('KCNV2').and.equal(meta(page, 'og:title'));

          const description = meta(page, 'description');
          // An answer may quote a law's own name, and one that is not translated says so.
          const written = page.querySelector('h1 [lang]')?.lang ?? language;
          const [cyrillic, latin] = [/[а-я]/g, /[a-z]/g].map(
            (letter) => description.match(letter)?.length ?? 0,
          );
          // A Russian list of identifiers has more Latin letters than its own.
          if (written === 'ru') expect(cyrillic, description).to.be.above(latin / 4);
          else expect(cyrillic, description).to.be.below(latin);
          expect(description).not.to.contain('{');
          expect(descriptions.has(description), `${url} repeats a description`).to.equal(false);
          descriptions.add(description);
        });
      }
    });
  });
}

it('keeps the scripts of reading pages within the budget with gzip too', () => {
  // The Russian messages are the largest.
  for (const path of ['/ru', '/ru/guide', '/ru/answers/school', '/ru/living/school']) {
    open(path);
    cy.window().then((window) => {
      const urls = requested(window).filter((url) => /\/assets\/.+\.js$/.test(url));
      cy.task('transfers', { urls: [...new Set(urls)], encodings: 'gzip' }).then((scripts) =>
        expect(Cypress._.sumBy(scripts, 'bytes'), path).to.be.within(1, BUDGET.script),
      );
    });
  }
});

it('fetches the chat and its messages only when it is opened', () => {
  const chatFiles = (window) => requested(window).filter((url) => /\/chat/i.test(url));
  open('/ru');
  cy.window().then((window) => expect(chatFiles(window)).to.eql([]));

  click('open-chat');

  cy.get('dialog[open]').should('contain', messages.ru['chat.subtitle']);
  cy.window().then((window) => expect(chatFiles(window).join()).to.contain('/chat-'));
  get('open-chat').should('have.attr', 'aria-expanded', 'true');
});

it('has a preview image of the size that it states', () => {
  htmlOf('/pt').then((page) => {
    expect(meta(page, 'og:image:alt')).to.equal(messages.pt['site.previewImage']);
    cy.request({ url: meta(page, 'og:image'), encoding: null }).then(({ body }) => {
      const png = Cypress.Buffer.from(body);
      expect([png.readUInt32BE(16), png.readUInt32BE(20)].map(String)).to.eql([
        meta(page, 'og:image:width'),
        meta(page, 'og:image:height'),
      ]);
    });
  });
});

it('gives a page one address, and keeps private, missing and outdated pages out of searches', () => {
  htmlOf('/ru/Guide/?from=chat').then((page) => {
    expect(page.querySelector('link[rel="canonical"]').href).to.equal(`${origin}/ru/guide`);
  });
  for (const path of ['login', 'admin', 'reset-password', 'privacy/1', 'nowhere']) {
    htmlOf(`/ru/${path}`).then((page) => expect(meta(page, 'robots'), path).to.equal('noindex'));
  }
});

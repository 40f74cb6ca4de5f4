import { readMail, uniqueEmail } from '../support/api';
import homeTexts from '../../server/starter/home-texts.json';
import passages from '../../server/starter/home-passages.json';
import {
  byId,
  click,
  expectAccessible,
  expectPath,
  field,
  get,
  messages,
  open,
} from '../support/page';

const SECTIONS = ['mission', 'resources', 'team', 'faq'];

describe('a visitor', () => {
  for (const [language, locale] of Object.entries({ en: 'en', ru: 'ru', pt: 'pt-BR' })) {
    it(`reads the whole landing page in ${language}, even before scripts load`, () => {
      const text = messages[language];
      cy.request(`/${language}`).then(({ body }) => {
        const page = new DOMParser().parseFromString(body, 'text/html');
        expect(page.documentElement.lang).to.equal(locale);
        expect(page.title).to.equal(text['home.meta.title']);
        // The news has no section until there is a post.
        const copy = Object.keys(text).filter((id) =>
          /^(home|footer)\.(?!meta|news\.|newsletter.member)/.test(id),
        );
        const isShown = (id) =>
          text[id].split(/\{.*?\}/).every((words) => page.body.textContent.includes(words));
        expect(copy.filter((id) => !isShown(id))).to.deep.equal([]);
        for (const passage of passages)
          expect(page.querySelector('main').textContent).to.contain(
            passage.text[language].body.replace('{treatment}', ''),
          );
        expect(page.body.textContent).not.to.contain('{treatment}');
      });

      open(`/${language}`);
      for (const section of SECTIONS) {
        const edited = homeTexts.find(({ slug }) => slug === section)?.text[language].title;
        cy.get(`#${section} h2`).should('have.text', edited ?? text[`home.${section}.title`]);
      }
      get('development-notice').should('be.visible');
      expectAccessible();
    });
  }

  it('is redirected to a language, with real statuses', () => {
    const redirects = {
      '/': '/en',
      '/?lng=ru': '/en?lng=ru',
      '/login': '/en/login',
      '/admin/mutations?a=1': '/en/admin/mutations?a=1',
      '/de/signup': '/en/signup',
      '/pt-BR/login': '/pt/login',
      '/ru/members': '/ru/login?next=%2Fru%2Fmembers',
    };
    for (const [url, location] of Object.entries(redirects)) {
      cy.request({ url, followRedirect: false }).should(({ status, headers }) => {
        expect([status, headers.location]).to.deep.equal([302, location]);
      });
    }

    cy.request({ url: '/en/nowhere', failOnStatusCode: false }).its('status').should('eq', 404);
    open('/en/nowhere', { failOnStatusCode: false });
    cy.get('h1').should('have.text', 'Oops! Page not found');
    click('return-home');
    expectPath('/en');
    cy.focused().should('match', 'h1');
  });

  it('switches language on the same page, and is offered it next time', () => {
    open('/en/login');
    field('email').type('kept@example.org');
    click('language-menu');
    click('language-ru');
    expectPath('/ru/login');
    cy.get('html').should('have.attr', 'lang', 'ru');
    cy.title().should('contain', messages.ru['login.title']);
    field('email').should('have.value', 'kept@example.org');

    open('/');
    click('language-offer');
    expectPath('/ru');
    open('/?lng=pt-BR');
    get('language-offer').should('have.attr', 'lang', 'pt-BR');
  });

  it('follows the header, which turns solid, and opens one answer at a time', () => {
    open('/en');
    cy.get('header').should('have.attr', 'data-solid', 'false');
    cy.scrollTo(0, 21);
    cy.get('header').should('have.attr', 'data-solid', 'true');

    click('nav-faq');
    cy.focused().should('have.id', 'faq');
    get('faq-item').should('have.length', 6);
    get('faq-item').eq(0).children('summary').click();
    get('faq-item').eq(1).children('summary').click();
    cy.get(`${byId('faq-item')}[open]`).should('have.length', 1);
    get('faq-item').eq(1).should('have.attr', 'open');
  });

  it('chooses a theme and text size, which the server paints from then on', () => {
    open('/en');
    cy.get('html').should('have.css', 'color-scheme', 'dark').and('have.css', 'font-size', '18px');
    click('display-menu');
    for (const theme of ['dim', 'contrast', 'light']) {
      cy.get(`[name="theme"][value="${theme}"]`).check();
      cy.reload();
      cy.get('[data-ready]');
      click('display-menu');
      expectAccessible();
    }
    cy.get('[name="textSize"][value="largest"]').check();
    cy.get('html').should('have.css', 'color-scheme', 'light').and('have.css', 'font-size', '26px');
    cy.request('/en').its('body').should('contain', 'data-theme="light" data-text-size="largest"');
  });

  it('uses the menu at 400% zoom, with no sideways scroll', () => {
    cy.viewport(320, 256);
    for (const page of ['', '/signup', '/contact', '/privacy', '/guide', '/guide/doctor']) {
      open(`/ru${page}`);
      cy.document()
        .its('documentElement')
        .should((html) => expect(html.scrollWidth).to.equal(html.clientWidth));
    }
    click('menu');
    click('nav-login');
    expectPath('/ru/login');
  });

  it('asks for the newsletter in the footer, and confirms by mail', () => {
    const email = uniqueEmail();
    open('/pt');
    get('newsletter').find('input').type(`${email}{enter}`);
    get('sent').should('contain', email);
    cy.location('href').should('match', /\/pt\/newsletter$/);
    readMail(email, /http\S+confirm\S+/).then(open);
    click('submit');
    get('done').should('be.visible');
    expectAccessible();
  });
});

import { signUp } from '../support/api';
import { byId, click, expectPath, expectToast, field, get, messages, open } from '../support/page';

const follow = (path) => cy.get(`main a[href^="${path}"]`).first().click();

/** A device with these voices, which keeps what it is asked to say. */
function withVoices(voices, said = []) {
  return {
    onBeforeLoad(window) {
      const speechSynthesis = {
        getVoices: () => voices,
        speak: (one) => said.push(one),
        cancel() {},
      };
      Object.defineProperty(window, 'speechSynthesis', { value: speechSynthesis });
      window.SpeechSynthesisUtterance = class {
        constructor(text) {
          Object.assign(this, { text });
        }
      };
    },
  };
}

describe('a life with the condition, with no account', () => {
  it('a Russian speaker in Brazil reads Brazil’s rules in Russian, and chooses only once', () => {
    open('/ru');
    follow('/ru/living');
    click('country-BR');
    get('country-BR').should('have.attr', 'aria-current', 'true');
    follow('/ru/living/driving');
    cy.get('main').should('contain', 'CNH');
    click('country-GB');
    cy.get('main').should('contain', 'DVLA').and('not.contain', 'CNH');
    cy.go('back');
    cy.get('main').should('contain', 'CNH');
  });

  it('a search leads to an answer with sources, and Back to the results', () => {
    open('/pt');
    click('nav-search');
    field('q').type('escolas{enter}');
    get('results-MEMBERS').should('not.exist');
    follow('/pt/answers/school');
    get('sources');
    cy.go('back');
    field('q').should('have.value', 'escolas');
    get('result');
  });

  it('a member’s search reaches her library too', () => {
    signUp();
    open('/en/search?q=retina');
    get('results-MEMBERS').find(byId('result'));
  });

  it('the server’s own HTML has the words, the numbers to dial and a place in the sitemap', () => {
    for (const [path, text] of [
      ['/en/answers/not-contagious', 'not an infection'],
      ['/en/search?q=schools', '/en/answers/school'],
      ['/pt/urgent', 'href="tel:192"'],
      ['/ru/centers', 'Moorfields'],
      ['/sitemap-pt.xml', '/pt/answers/driving-brazil'],
      ['/sitemap-ru.xml', '/ru/living/school'],
    ]) {
      cy.request(path).its('body').should('contain', text);
    }
    for (const url of ['/en/answers/nothing', '/en/living/nothing']) {
      cy.request({ url, failOnStatusCode: false }).its('status').should('eq', 404);
    }
  });

  it('a long page’s list leads to its parts', () => {
    open('/en/urgent');
    get('contents').find('a[href$="#poisoning"]').click();
    expectPath('/en/urgent');
    cy.focused().should('have.id', 'poisoning');
  });

  it('Listen reads with a voice of the device, and goes on where it paused', () => {
    const said = [];
    const local = { lang: 'ru-RU', localService: true };
    open('/ru/urgent', withVoices([{ lang: 'ru-RU', localService: false }, local], said));
    click('listen');
    cy.then(() => {
      expect(said[0]).to.include({ text: messages.ru['urgent.title'], voice: local });
      said[0].onend();
    });
    click('listen');
    click('listen');
    cy.then(() =>
      expect(said.map(({ text }) => text).slice(1)).to.deep.equal([said[1].text, said[1].text]),
    );
  });

  it('and says so when the device has none for the language', () => {
    open('/pt/urgent', withVoices([{ lang: 'pt-BR', localService: false }]));
    click('listen');
    expectToast('error', 'listen.noVoice', 'pt');
  });
});

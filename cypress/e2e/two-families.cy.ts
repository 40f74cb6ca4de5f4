import { addCard, asAdmin, confirmEmail, graphql, logIn, readMail, signUp } from '../support/api';
import {
  byId,
  click,
  expectAccessible,
  expectToast,
  field,
  fill,
  get,
  messages,
  open,
} from '../support/page';

const PAGE = '/en/members/introductions';
const cardOf = (name) => cy.contains(byId('card'), name);

it('two families meet, write to each other live, and one leaves', () => {
  signUp().then((olga) => {
    confirmEmail(olga.email);
    addCard('Olga', ['en']);
    cy.getCookie('session').then(({ value: olgasSession }) => {
      cy.clearCookie('session');
      signUp({ childName: 'Bia' }).then((ana) => {
        open('/en/members');
        click('to-introductions');
        get('to-verify-email');
        confirmEmail(ana.email);
        open(PAGE);
        click('edit-card');
        fill({
          name: 'Mother of Bia',
          speaksAs: 'PARENT',
          ageBand: 'UNDER_6',
          agreedToIntroductions: true,
        });
        click('submit');
        get('field-error').should('contain', messages.en['error.NAME_TELLS_TOO_MUCH']);
        fill({ name: 'Aninha' });
        click('submit');
        get('card-status');
        get('suggestions').should('not.exist');

        asAdmin(() => {
          open('/en/admin');
          get('today').should('contain', 'for introductions');
          click('to-adminIntroductions');
          cardOf('Aninha').should('contain', ana.email).find(byId('ADMIT')).click();
          expectToast('success', 'review.saved');
        });

        readMail(ana.email, /\/en\/members\/introductions/).then((path) => open(path));
        cardOf('Olga').find(byId('ask')).click();
        fill({ note: 'Our diagnosis is new.' });
        click('submit');
        expectToast('success', 'meeting.asked');
        get('conversation-SENT').should('contain', 'Olga');
        expectAccessible();

        cy.clearCookie('session');
        logIn(olga.email);
        open('/en/members');
        cy.get('[data-kind="REQUEST"] a').click();
        get('message').should('contain', 'Our diagnosis is new.');
        click('accept');
        expectToast('success', 'talk.accepted');
        fill({ body: 'Welcome! <b>Ask</b> anything.' });
        click('submit');
        get('message').first().should('contain', '<b>Ask</b>');
        field('body').should('have.value', '');

        cy.clearCookie('session');
        logIn(ana.email);
        open(PAGE);
        click('conversation-OPEN');
        get('message').should('have.length', 2);
        fill({ body: 'Half a thought' });
        cy.location('pathname').then((path) => {
          const send = `mutation { conversationMessageSend(id: "${path.split('/').at(-1)}", body: "Are you there?") { userErrors { code } } }`;
          graphql(send, {}, olgasSession);
        });
        get('message').first().should('contain', 'Are you there?');
        field('body').should('have.value', 'Half a thought');
        expectAccessible();

        graphql('mutation { cardDelete { userErrors { code } } }', {}, olgasSession);
        get('empty').should('contain', messages.en['talk.gone']);
      });
    });
  });
});

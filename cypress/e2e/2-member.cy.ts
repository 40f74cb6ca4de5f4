import { mutate, PASSWORD, signUp, uniqueEmail } from '../support/api';
import {
  byId,
  click,
  expectAccessible,
  expectPath,
  expectToast,
  field,
  fill,
  get,
  messages,
  open,
} from '../support/page';

const account = (email) => ({
  email,
  password: PASSWORD,
  confirmPassword: PASSWORD,
  agreedToTerms: true,
  agreedToDisclaimer: true,
});

describe('a member', () => {
  it('signs up as a parent on a phone, reads the members area, logs out and logs in', () => {
    const email = uniqueEmail();
    cy.viewport(360, 740);
    open('/pt');
    click('join');
    field('phoneCountryCode').should('have.value', '+1');
    fill({
      title: 'MRS',
      forename: 'Joana',
      surname: 'Teste',
      childName: 'Bia',
      yearOfBirth: '2019',
    });
    fill({ country: 'BR', city: 'São Paulo', phoneNumber: '(11) 91234-5678' });
    fill(account(` ${email.toUpperCase()} `));
    click('submit');

    expectPath('/pt/members');
    expectToast('success', 'signup.success', 'pt');
    get('article').should('have.length', 5);
    get('resource').should('have.length', 6);
    get('center').should('have.length', 2).and('have.attr', 'data-country', 'BR');
    get('faq-item').should('have.length', 8);
    expectAccessible();

    click('menu');
    click('nav-dashboard');
    field('phoneCountryCode').should('have.value', '+55');
    field('phoneNumber').should('have.value', '11912345678');
    click('logout');
    expectPath('/pt');
    expectToast('success', 'logout.success', 'pt');

    open('/pt/login');
    field('rememberMe').should('be.checked');
    fill({ email, password: 'not the password' });
    click('submit');
    expectToast('error', 'error.INVALID_CREDENTIALS', 'pt');
    fill({ password: PASSWORD });
    click('submit');
    expectPath('/pt/members');
    expectToast('success', 'login.success', 'pt');
    cy.getCookie('session').should('include', { httpOnly: true }).and('have.property', 'expiry');
  });

  it('signs up as a specialist after mending mistakes, and sees all centres if none is near', () => {
    open('/ru/signup');
    cy.get('[name="userType"][value="SPECIALIST"]').check();
    fill({ title: 'DR', forename: 'Тест', surname: 'Тестов', country: 'KZ', city: 'Алматы' });
    fill({ ...account(uniqueEmail()), confirmPassword: 'something else' });
    click('submit');

    cy.focused().should('match', byId('error-summary'));
    get('field-error').should('have.length', 2);
    expectAccessible();
    expectToast('error', 'error.PASSWORDS_DIFFER', 'ru');
    field('city').should('have.value', 'Алматы');
    get('error-summary').find('a').first().click();
    cy.focused().should('have.attr', 'name', 'organization');

    fill({ organization: 'Клиника', confirmPassword: PASSWORD });
    click('submit');
    expectPath('/ru/members');
    get('no-local-center').should('contain', 'Казахстан');
    get('center').should('have.length', 17);
  });

  it('returns to the page she wanted after logging in', () => {
    signUp().then(({ email }) => {
      cy.clearCookies();
      open('/en/members');
      get('toast-error')
        .should('contain', 'Authentication required')
        .and('contain', 'Please log in to access the members area');

      open('/resources');
      fill({ email, password: PASSWORD, rememberMe: false });
      click('submit');
      expectPath('/en/resources');
      cy.getCookie('session').should((cookie) => expect(cookie.expiry).to.equal(undefined));
    });
  });

  it('searches and filters the library, whatever the accents', () => {
    signUp();
    open('/pt/resources');
    get('manage-resources').should('not.exist');
    field('search').type('revisao cientifica');
    get('resource').should('have.length', 1).and('contain', 'revisão científica');
    click('clear-search');
    field('search').should('have.value', '').and('have.focus');
    fill({ category: 'VIDEO' });
    get('resource').should('have.length', 1).and('contain', messages.pt['category.VIDEO']);
    get('open').should('have.attr', 'target', '_blank');
    expectAccessible();
    field('search').type('zzz');
    get('empty').should('be.visible');
  });

  it('edits her profile', () => {
    signUp();
    open('/en/dashboard');
    fill({ city: 'Olinda', yearOfBirth: '1800' });
    click('submit');
    get('field-error').should('contain', '1900');
    mutate('profileUpdate', 'ProfileInput', { receiveNewsletter: true }); // From another tab.
    fill({ yearOfBirth: '2018' });
    click('submit');
    expectToast('success', 'profile.updated');
    expectAccessible();
    open('/en/dashboard');
    field('city').should('have.value', 'Olinda');
    field('receiveNewsletter').should('be.checked');
  });

  it('is kept out of the admin area', () => {
    signUp();
    for (const page of ['admin', 'admin/resources', 'admin/mutations']) {
      open(`/en/${page}`);
      expectPath('/en/dashboard');
      get('toast-error')
        .should('contain', 'Access Denied')
        .and('contain', 'You do not have admin privileges');
    }
    get('to-admin').should('not.exist');
  });

  it('can try again when a list fails to load', () => {
    let isDown = true;
    signUp();
    cy.intercept('POST', '/graphql', (request) => {
      if (isDown && request.body.operationName === 'Library') request.reply(503);
    });
    open('/en/resources');
    get('load-failed').should('contain', 'Failed to load resources');
    // In one step, as a reload of the page's own could otherwise remove the button first.
    get('retry').then(([button]) => {
      isDown = false;
      button.click();
    });
    get('resource').should('have.length.above', 6);
  });
});

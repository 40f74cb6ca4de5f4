import {
  addAuthenticatorApp,
  asAdmin,
  confirmEmail,
  graphql,
  logIn,
  run,
  setRole,
  signUp,
} from '../support/api';
import {
  byId,
  click,
  expectAccessible,
  expectToast,
  fill,
  get,
  messages,
  open,
} from '../support/page';

const study = () => cy.contains(byId('study'), 'Diary Institute');

describe('an eye diary', () => {
  let admin;
  before(() =>
    signUp().then((made) => {
      asAdmin(() => setRole(made.id, 'ADMIN'));
      addAuthenticatorApp();
      cy.getCookie('session').then(({ value }) => (admin = { ...made, session: value }));
      cy.clearCookie('session');
    }),
  );
  after(() => asAdmin(() => setRole(admin.id, 'USER')));
  const becomeAdmin = () => cy.setCookie('session', admin.session, { httpOnly: true });

  it('goes from a first visit to a doctor’s sheet, a study’s export and a withdrawal', () => {
    signUp({ childName: 'Bia' }).then(({ email }) => {
      const becomeParent = () => (cy.clearCookie('session'), logIn(email));
      confirmEmail(email);
      graphql('{ diaries { id } }').then(({ diaries: [{ id }] }) =>
        run(`affectedPersonUpdate(id: "${id}", input: { country: "FO", geneticallyConfirmed: YES,
          variants: [{ name: "c.339C>A", copies: BOTH_COPIES }], agreedToRegister: true, agreedToContact: true })`),
      );

      open('/en/members');
      click('to-diary');
      click('add');
      fill({
        'date-day': '5',
        'date-month': '03',
        'date-year': '2024',
        rightEye: '0,1',
        leftEye: '0,1/0,2',
      });
      click('submit');
      get('field-error').should('contain', messages.en['error.ACUITY_NEEDS_NOTATION']);
      fill({ notation: 'DECIMAL' });
      get('read-rightEye').should('contain', '20/200');
      click('submit');
      get('field-error').should('have.text', messages.en['error.ACUITY_TWO_VALUES']);
      fill({ leftEye: '0,2', photophobia: 'YES', notes: 'She was tired' });
      cy.get('[name="tests"][value="ERG"]').check();
      click('submit');
      expectToast('success', 'diary.saved');
      get('visit').should('contain', 'March 5, 2024').and('contain', '0,1 (decimal)');
      get('acuity-chart').should('contain', '0.5');
      expectAccessible();

      click('to-sheet');
      get('history');
      fill({ language: 'ru' });
      get('sheet').should('contain', 'Bia').and('contain', 'c.339C>A').and('not.contain', 'tired');
      get('history').should('contain', '1,00 logMAR').and('contain', 'Светобоязнь');

      becomeAdmin();
      open('/en/admin/studies');
      click('add');
      fill({
        organiser: 'Diary Institute',
        'countries[0]': 'FO',
        ageTo: '17',
        asksForDiaries: true,
      });
      fill({ title: 'Sight over the years', body: 'Please share your diary.' });
      click('submit');
      expectToast('success', 'studies.saved');
      study().find(byId('send')).click();
      click('confirm-yes');
      study().find(byId('count-diaries')).should('have.text', '0');

      becomeParent();
      open('/en/invitations');
      get('diary-request').should('contain', 'Diary Institute');
      click('share');
      click('confirm-yes');
      get('asked-diary').should('contain', messages.en['sharing.yes']);

      becomeAdmin();
      open('/en/admin/studies');
      study().find(byId('export')).click();
      fill({ format: 'REDCAP' });
      click('submit');
      get('download')
        .then(([{ href }]) => cy.request({ url: href, encoding: 'latin1' }))
        .its('body')
        .should('contain', 'DECIMAL,1.00,,0.70')
        .and('not.match', /Bia|tired/);

      becomeParent();
      open('/en/invitations');
      get('exports').should('contain', 'Diary Institute');
      expectAccessible();
      click('share');
      expectToast('success', 'sharing.stopped');
      get('exports').should('contain', 'Bia');
      open('/en/family');
      click('delete');
      get('confirm')
        .invoke('text')
        .should('match', /Diary Institute: P[\dA-F]{12}/);
      expectAccessible();
      click('confirm-no');

      becomeAdmin();
      open('/en/admin/studies');
      study().find(byId('count-diaries')).should('have.text', '0');
      study().find(byId('export')).should('not.exist');
    });
  });

  it('is handed to the young person', () => {
    signUp({ childName: 'Caio', yearOfBirth: 2005 });
    graphql('{ diaries { id } }').then(({ diaries: [{ id }] }) =>
      run(`diaryVisitCreate(personId: "${id}", input: { date: "2015" })`),
    );
    open('/pt/family');
    click('hand-over');
    click('confirm-yes');
    get('handover-link')
      .invoke('text')
      .then((link) => {
        click('done');
        cy.clearCookie('session');
        signUp({ userType: 'AFFECTED' });
        open(link);
      });
    click('submit');
    expectToast('success', 'takeOver.done', 'pt');
    click('to-diary');
    get('visit').should('contain', '2015');
  });
});

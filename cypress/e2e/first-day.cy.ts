import { asAdmin, graphql, PASSWORD, readMail, setRole, signUp, uniqueEmail } from '../support/api';
import { byId, click, expectAccessible, expectToast, fill, get, open, row } from '../support/page';

const expectStep = (step, status) => get(`step-${step}`).should('have.attr', 'data-status', status);
const follow = (step) => get(`step-${step}`).find('a').click();

/** Comes back to the checklist as she would, with no reload. */
const backToChecklist = () => cy.go('back');

function subscribe(email) {
  const mutation = (name, argument) =>
    `mutation ($value: String!) { ${name}(${argument}: $value) { userErrors { code } } }`;
  graphql(mutation('newsletterSubscribe', 'email'), { value: email });
  readMail(email, /(?<=#token=)\S+/).then((value) =>
    graphql(mutation('newsletterConfirm', 'token'), { value }),
  );
}

describe('the volunteer’s first day', () => {
  let volunteer;
  beforeEach(() =>
    signUp().then((viewer) => {
      volunteer = viewer;
      asAdmin(() => setRole(viewer.id, 'ADMIN'));
      open('/en/admin');
    }),
  );
  afterEach(() => asAdmin(() => setRole(volunteer.id, 'USER')));

  it('works through the launch checklist', () => {
    for (const step of ['MAIL', 'HTTPS', 'DATABASE', 'SECOND_FACTOR']) expectStep(step, 'MISSING');
    expectAccessible();

    follow('MAIL');
    click('send-test');
    get('test-sent');
    readMail(volunteer.email, /Its mail works/);
    get('empty');
    backToChecklist();

    follow('ORGANISATION');
    click('edit');
    fill({ organisationName: 'Test Association', organisationEmail: 'office@example.org' });
    click('submit');
    expectToast('success', 'content.saved');
    backToChecklist();
    expectStep('ORGANISATION', 'DONE');
    open('/en/privacy');
    cy.get('main').should('contain', 'Test Association');
    open('/en/admin');

    click('confirm-numbers');
    expectToast('success', 'launch.numbersNoted');
    expectStep('EMERGENCY_NUMBERS', 'DONE');

    follow('SECOND_FACTOR');
    click('add-totp');
    fill({ name: 'Phone', password: PASSWORD });
    click('submit');
    get('totp-secret')
      .then(([shown]) => cy.task('totp', { secret: shown.textContent.replaceAll(' ', '') }))
      .then((code) => fill({ code }));
    click('submit');
    get('recovery-codes');
    open('/en/admin');
    expectStep('SECOND_FACTOR', 'DONE');

    click('to-adminAudit');
    fill({ action: 'ROLE_CHANGED' });
    row(volunteer.email).should('be.visible');
    expectAccessible();
  });

  it('writes a newsletter, tests it and sends it, and a reader leaves', () => {
    const reader = uniqueEmail();
    subscribe(reader);
    click('to-adminNews');
    click('add');
    fill({ title: 'Winter news', body: 'We have a new guide.' });
    click('tab-ru');
    fill({ 'ru.title': 'Зимние новости', 'ru.body': 'У нас новое руководство.' });
    click('submit');
    expectToast('success', 'content.saved');

    const post = () => cy.contains(byId('entry'), 'Winter news');
    post().find(byId('preview-issue')).click();
    click('send-test');
    readMail(volunteer.email, /новое руководство/);
    expectAccessible();
    click('send-issue');
    click('confirm-yes');
    post().find('[data-status="SENT"]');
    expectAccessible();

    readMail(reader, /\/en\/newsletter\/unsubscribe\S+/).then(open);
    click('submit');
    get('done').should('be.visible');
  });
});

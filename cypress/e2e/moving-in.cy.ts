import { logInAsAdmin, PASSWORD, readMail, uniqueEmail } from '../support/api';
import { byId, click, expectPath, field, fill, get, open, row } from '../support/page';

function upload(lines) {
  click('import');
  const file = { contents: Cypress.Buffer.from(lines.join('\r\n')), fileName: 'famílias.csv' };
  field('file').selectFile(file, { force: true });
  click('submit');
  get('import-preview');
}

describe('a volunteer moves her community in', () => {
  const [ana, olga] = [uniqueEmail(), uniqueEmail()];
  const list = [
    'Nome do responsável;Nome da criança;E-mail;Telefone;País;Cidade',
    `Ana Souza;Bia;${ana};;Brasil;Recife`,
    `Ольга Иванова;Петя;${olga};;Rússia;`,
    'Cida Lima;Leo;;81 5550 0100;Brasil;',
  ];

  beforeEach(() => {
    logInAsAdmin();
    open('/en/admin');
    click('to-adminPeople');
  });

  it('sees each row’s fate, sends, and sends nothing the second time', () => {
    upload(list);
    get('fate-reject').should('contain', 'Cida Lima').and('contain', 'only a phone number');
    get('fate-invite').should('contain', 'in Portuguese').and('contain', 'in Russian');
    get('import-preview').should('contain', 'Nome da criança').and('not.contain', 'Bia');
    click('submit');
    click('confirm-yes');
    get('toast-success').should('contain', '2 invitations').find(byId('close')).click();

    upload(list);
    get('fate-unchanged').should('contain', ana);
    get('fate-invite').should('not.exist');
  });

  it('a mother joins by her link with no code, and the volunteer sees it', () => {
    cy.clearCookies();
    readMail(ana, /\/pt\/signup#token=\S+/).then((link) => {
      open(link);
      get('invited');
      field('surname').should('have.value', 'Souza');
      field('country').should('have.value', 'BR');
      field('email').should('have.value', ana);
      fill({
        title: 'MS',
        childName: 'Bia',
        yearOfBirth: '2019',
        password: PASSWORD,
        confirmPassword: PASSWORD,
      });
      fill({ agreedToTerms: true, agreedToDisclaimer: true });
      click('submit');
      expectPath('/pt/members');
      readMail(ana, /\/pt\/guide/);

      cy.clearCookies();
      open('/pt');
      open(link);
      get('invitation-lapsed');
    });

    logInAsAdmin();
    open('/en/admin/people');
    row(ana).find(byId('joined'));
  });

  it('reminds once, and copies a link for the family with only a phone', () => {
    row(olga).find(byId('remind')).click();
    click('confirm-yes');
    row(olga).should('contain', 'Reminded').find(byId('remind')).should('not.exist');
    readMail(olga, /Больше напоминаний не будет/);

    click('make-link');
    fill({ name: 'Cida Lima', language: 'pt' });
    click('submit');
    get('invitation-link')
      .invoke('text')
      .then((link) => {
        click('done');
        row('Cida Lima');
        cy.clearCookies();
        open(link);
        field('forename').should('have.value', 'Cida');
        field('email').should('have.value', '');
      });
  });
});

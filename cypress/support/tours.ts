// How the test of the whole site gets to all that each page can show.
import { pathsIn } from '../../client/src/lib/paths';
import { PASSWORD } from './api';
import { press } from './browser';
import { inspect } from './inspect';
import { byId, click, expectPath, field, fill, get, open } from './page';
import { answer, paste } from './report';

const DIALOG = '[role="dialog"], dialog[open]';
const paths = pathsIn('ru');
export const inspectedDialogs = [];

const first = (id, within = 'main') => cy.get(`${within} ${byId(id)}`).first();

/** `source` is the file that draws it, with its folder. */
function inspectDialog(source) {
  cy.get(DIALOG)
    .last()
    .should(([dialog]) => expect(dialog.matches(':focus-within'), 'has the focus').to.equal(true));
  inspect(DIALOG, source);
  inspectedDialogs.push(source);
}

/** Opens it, inspects it, and expects Escape to hand the focus back. */
function visitDialog(source, opener, prepare = () => {}) {
  opener.focus().then(([button]) => {
    cy.wrap(button).click();
    cy.get(DIALOG);
    prepare();
    inspectDialog(source);
    press('Escape');
    cy.get(DIALOG).should('not.exist');
    cy.wrap(button).should('have.focus');
  });
}

function inspectWith(...ids) {
  ids.forEach((id) => first(id));
  inspect();
}

/** With every message of its form on show. */
function inspectRefused() {
  first('submit').click();
  inspectWith('error-summary');
}

function inspectMenu(id) {
  click(id);
  inspect('header details[open] > div', id);
  click(id);
}

function followLink(link) {
  link.click().then(([{ pathname }]) => expectPath(pathname));
  cy.focused().should('match', 'h1');
}

/** What to look at on a page, where that is more than what it first shows. */
export const TOURS = {
  home() {
    cy.get('main details').invoke('removeAttr', 'name').invoke('attr', 'open', '');
    inspect('html');
    inspectMenu('display-menu');
    inspectMenu('language-menu');
    visitDialog('chat/ChatWindow', get('open-chat'), () => {
      click('suggestion');
      get('reply').should('have.attr', 'data-state', 'done');
    });
  },
  login() {
    inspectRefused();
    inspect(byId('toast-error'));
  },
  signup: inspectRefused,
  contact: inspectRefused,
  living() {
    click('country-RU');
    inspect();
    followLink(cy.get('main a[href^="/ru/living/school"]').first());
    inspectWith('contents');
  },
  answers() {
    inspect(byId('contents'));
    followLink(cy.get('main a[href="/ru/answers/school"]'));
    inspectWith('sources');
  },
  search() {
    field('q').type('в глаз попал клей{enter}');
    inspectWith('results-URGENT', 'results-PAGES');
  },
  variants() {
    paste('KCNV2 c.339C>A, гетерозигота\nKCNV2 c.8-11del');
    first('submit').click();
    answer(['ONE_COPY', 'ONE_COPY']);
    click('explain');
    first('reading');
    // Axe takes an answer that is half scrolled under the header for a small one.
    cy.scrollTo('top');
    inspectWith('spelling', 'plot', 'row');
    followLink(first('variant-link'));
    inspectWith('details');
  },
  verifyEmail() {
    click('send-code');
    inspectWith('code-form');
    click('correct-email');
    inspectWith('correct-email-form');
  },
  dashboard() {
    inspectWith('profile-form');
    click('tab-data');
    inspectWith('consents');
    for (const id of ['download-data', 'erase-account'])
      visitDialog('privacy/own-data-actions', first(id));
    visitDialog('ui/Confirm', first('delete-chats'));

    click('tab-settings');
    inspectWith('replace-codes', 'row');
    for (const id of ['add-passkey', 'delete', 'replace-codes'])
      visitDialog('settings/factor-dialogs', first(id));
    click('replace-codes');
    fill({ password: PASSWORD });
    click('submit');
    get('recovery-codes');
    inspectDialog('forms/ShownOnceDialog');
    click('done');
    first('replace-codes').should('have.focus');

    visitDialog('settings/AddTotpDialog', first('add-totp'));
    click('add-totp');
    fill({ name: 'Планшет', password: PASSWORD });
    click('submit');
    get('totp-secret');
    inspectDialog('settings/AddTotpDialog');
  },
  members: () => inspectWith('novelties', 'article', 'resource'),
  resources: () => inspectWith('resource'),
  family() {
    inspectWith('person', 'same-child-question', 'of-age');
    const edit = cy.contains(byId('person'), 'c.339C>A').find(byId('edit'));
    visitDialog('affected-people/PersonFormDialog', edit, () => get('saved-variants'));
    visitDialog('affected-people/SameChildDialog', first('same-child'));

    open(paths.variants);
    paste('c.339C>A');
    first('submit').click();
    answer(['BOTH_COPIES']);
    click('explain');
    visitDialog('affected-people/SaveVariants', first('save-variants'));
  },
  diary() {
    cy.contains('[name="person"] option', 'Kid').then(([{ value }]) => fill({ person: value }));
    first('plot-table').find('summary').click();
    inspectWith('acuity-chart', 'row', 'visit', 'calendar');
    visitDialog('diary/VisitFormDialog', first('edit'));
    visitDialog('diary/NextVisit', first('plan'));
    followLink(first('to-sheet'));
    inspectWith('history');
  },
  introductions() {
    inspectWith('conversation-OPEN', 'ask', 'blocked');
    visitDialog('introductions/CardFormDialog', first('edit-card'));
    visitDialog('introductions/Suggestions', first('ask'));
    visitDialog('introductions/safety', first('report'));
    followLink(first('conversation-OPEN'));
    inspectWith('composer', 'message');
  },
  adminIntroductions() {
    inspectWith('open-report');
    visitDialog('admin/Review', first('read'), () => get('message'));
  },
  register() {
    inspectWith('person');
    visitDialog('affected-people/PersonFormDialog', first('change-register'));
  },
  invitations: () => inspectWith('invitation', 'diary-request'),
  admin() {
    inspectWith('today', 'launch', 'row');
    visitDialog('users/EraseUser', first('erase-user'));
  },
  adminWatch() {
    inspectWith('source-CLINVAR', 'proposal');
    fill({ kind: 'NEW_PAPER' });
    cy.scrollTo('top');
    inspectWith('write-summary');
  },
  researchers: () => inspectWith('plot', 'proposal-form'),
  adminAudit: () => inspectWith('row'),
  adminMail() {
    inspect();
    // The site under test writes its mail to files, which never fails.
    const mail = {
      ...{ __typename: 'FailedMail', id: '1', recipient: 'a.long.address@families.example.org' },
      ...{ subject: 'Код', attempts: 2, lastError: '421 The service is not available' },
      ...{ createdAt: new Date(), nextAttemptAt: new Date(), fault: 'CONNECTION' },
    };
    const refusal = {
      ...{ __typename: 'RefusedAddress', id: '2', email: mail.recipient },
      ...{ createdAt: new Date(), reason: '550 5.1.1 User unknown' },
    };
    const mailPause = {
      ...{ __typename: 'MailPause', fault: 'CONNECTION', error: mail.lastError },
      ...{ onlyMailings: false, waiting: 1, nextTryAt: new Date() },
    };
    const pageInfo = { hasNextPage: false, endCursor: null };
    const answers: Record<string, object> = {
      FailedMail: { failedMail: { totalCount: 1, pageInfo, nodes: [mail] } },
      MailPause: { mailPause },
      RefusedAddresses: { refusedAddresses: { totalCount: 1, pageInfo, nodes: [refusal] } },
    };
    cy.intercept('/graphql', (request) => {
      const data = answers[request.body.operationName];
      if (data) request.reply({ data });
    });
    open(paths.adminMail);
    inspectWith('mail-pause', 'row', 'allow-address');
  },
  adminInbox: () => inspectWith('row'),
  adminNewsletter: () => inspectWith('export'),
  adminNews() {
    inspectWith('entry');
    visitDialog('newsletter/IssuePreviewDialog', first('preview-issue'), () => get('letter-ru'));
    visitDialog('editor/EntryDialog', first('edit'), () => {
      click('format-picture');
      click('insert');
      get('field-error');
      inspect(byId('insert-panel'));
      // The first Escape closes the panel alone.
      get('insert').focus();
      press('Escape');
      get('insert-panel').should('not.exist');
    });
  },
  adminPeople() {
    inspectWith('row');
    visitDialog('invitees/LinkDialog', first('make-link'));
    click('import');
    const list = 'Имя;Почта;Заметки\nАнна;anna@example.org;да\nБорис;boris@gmial.com';
    field('file').selectFile(
      { contents: Cypress.Buffer.from(list), fileName: 'list.csv' },
      { force: true },
    );
    click('submit');
    get('import-preview');
    inspectDialog('invitees/PeopleImportDialog');
  },
  adminGuide: () => inspectWith('contents'),
  translate() {
    inspectWith('text');
    visitDialog('translating/TranslationDialog', first('translate'));
  },
  news() {
    inspectWith('post');
    followLink(cy.contains('main a', 'News of the month'));
    inspectWith('calendar');
  },
  adminRegister: () => inspectWith('row', 'chart'),
  adminStudies() {
    inspectWith('study');
    visitDialog('admin/StudyFormDialog', first('edit'));
    visitDialog(
      'admin/InterestDialog',
      cy.contains(byId('study'), 'Тестовая клиника').find(byId('show-interest')),
      () => first('row', '[role="dialog"]'),
    );
    visitDialog('admin/ExportDiaries', first('export'));
    first('export').click();
    click('submit');
    get('download');
    inspectDialog('admin/ExportDiaries');
  },
  adminPartners() {
    inspectWith('row');
    visitDialog('admin/NewKeyDialog', first('add'));
    click('add');
    fill({ name: 'Второй институт' });
    click('submit');
    get('key');
    inspectDialog('forms/ShownOnceDialog');
    click('done');
    first('add').should('have.focus');
  },
  adminResources() {
    inspectWith('row');
    visitDialog('resources/ResourceFormDialog', first('edit'));
    visitDialog('api/HistoryDialog', first('history'), () => get('revision'));
  },
  adminMutations() {
    inspectWith('row', 'reference');
    visitDialog('variants/VariantFormDialog', first('edit'), () =>
      cy.get(DIALOG).find('[role="status"][aria-busy="false"]'),
    );
    visitDialog('api/HistoryDialog', first('history'), () => get('revision'));
    visitDialog('api/HistoryDialog', first('deleted'), () => get('revision'));
    first('select').check();
    visitDialog('ui/Confirm', first('selection').find('button').last(), () => get('classes'));
    visitDialog('variants/ReferenceDialog', first('load-reference'));
    visitDialog('import/ImportDialog', first('import'), () => {
      const table = 'cdna_change;source_type\nc.5T>A;Тест\nc.339C>A;Тест\nc.339G>A;Тест';
      const file = { contents: Cypress.Buffer.from(table), fileName: 'list.csv' };
      field('file').selectFile(file, { force: true });
      click('submit');
      get('import-preview');
    });
  },
  adminChatLogs() {
    inspectWith('plot', 'view', 'draft-entry');
    visitDialog('logs/LogDialog', first('view', byId('questions')));
  },
  adminKnowledge() {
    inspectWith('entry');
    visitDialog('editor/EntryDialog', first('edit'));
    visitDialog('history/EntryHistory', first('history'), () =>
      first('revision', '[role="dialog"]').find('summary').click(),
    );
    visitDialog('history/DeletedEntries', first('show-deleted'));
    visitDialog('numbers/NumberFormDialog', first('add-number'));
  },
  adminContent() {
    // Only a later release brings a correction, so the reply is given one here.
    cy.intercept('POST', '/graphql', (request) => {
      if (request.body.operationName !== 'ContentEntries') return;
      request.continue(({ body: { data } }) => {
        const change = { field: 'body', language: 'ru', before: 'Было так.', after: 'Стало так.' };
        data.entries.nodes[0].correction = [{ __typename: 'FieldChange', ...change }];
        data.corrections.totalCount = 1;
      });
    });
    inspect();
    // Every kind has the same editor. These have, between them, each sort of card and field.
    for (const kind of ['SETTINGS', 'CENTER', 'GUIDE_SECTION']) {
      followLink(first(`kind-${kind}`).find('a'));
      inspectWith('entry');
      visitDialog('editor/EntryDialog', first('edit'));
      if (kind === 'GUIDE_SECTION') {
        visitDialog('editor/ReviewDialog', first('review-all'));
        visitDialog('history/CorrectionDialog', first('correction'));
      }
      followLink(first('back'));
    }
  },
};

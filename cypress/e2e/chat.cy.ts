import { asAdmin, logInAsAdmin, setRole, signUp } from '../support/api';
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

const unique = () => crypto.randomUUID().replace(/[\d-]/g, 'q').slice(0, 12);
const lastReply = (state = 'done') => get('reply').last().should('have.attr', 'data-state', state);
const composer = () => get('chat').find('[name="question"]');
const within = (section, selector) => cy.get(`${byId(section)} ${selector}`);

describe('the assistant', () => {
  it('answers a visitor, with sources, and puts urgent guidance first', () => {
    open('/ru');
    click('open-chat');
    get('chat').invoke('outerWidth').should('eq', 384);
    get('chat-mode').should('have.attr', 'data-mode', 'knowledge_base');
    get('chat-privacy').should('contain', messages.ru['chat.privacy.noProvider']);
    click('suggestion');
    lastReply().should('have.attr', 'data-kind', 'answer').find(byId('sources'));
    get('announcer').should('contain', messages.ru['chat.example.treatment']);
    lastReply().should('not.contain', messages.ru['chat.example.treatment']);

    composer().type('в глаз попал{shift+enter}отбеливатель');
    composer().trigger('keydown', { key: 'Enter', isComposing: true });
    get('question').should('have.length', 1);
    composer().type('{enter}');
    lastReply().should('have.attr', 'data-kind', 'urgent').and('contain', '112');
    expectAccessible();
  });

  it('shows no HTML, image or script link of a reply, and admits that one was cut short', () => {
    const content = '**Bold** <b>raw</b> ![x](/x.png) [link](javascript:alert(1))';
    cy.intercept(
      'POST',
      '/api/chat',
      `data: ${JSON.stringify({ choices: [{ delta: { content } }] })}\n\n`,
    );
    open('/en');
    click('open-chat');
    get('chat-privacy');
    composer().type('<i>mine</i>{enter}');
    lastReply('failed').should('contain', messages.en['chat.error']).find('strong');
    get('chat').find('b, i, img, a:not([href="/en/urgent"])').should('not.exist');
    lastReply('failed').find(byId('when-to-call'));
  });

  it('asks when unsure, takes a complaint, and always leads to urgent help', () => {
    open('/en');
    click('open-chat');
    get('chat-privacy');
    get('chat').find('a[href="/en/urgent"]').should('have.length', 1);
    composer().type('test{enter}');
    lastReply().should('have.attr', 'data-kind', 'unknown').find('a[href="/en/urgent"]');
    click('suggestion');
    get('question').should('have.length', 2);
    lastReply().should('have.attr', 'data-kind', 'answer');

    cy.intercept({ url: '/api/chat/*/unhelpful', times: 1 }, { statusCode: 503 });
    click('unhelpful');
    get('chat').should('contain', messages.en['chat.unhelpful.failed']);
    click('unhelpful');
    get('chat').should('contain', messages.en['chat.unhelpful.sent']);

    cy.viewport(360, 740);
    get('chat').should(([chat]) => expect(chat.matches(':modal')).to.equal(true));
    get('chat').find('a[href="/en/urgent"]').first().click();
    get('chat').should('not.be.visible');
    expectPath('/en/urgent');

    logInAsAdmin();
    open('/en/admin/chat-logs');
    within('unanswered', byId('marked-unhelpful'));
  });

  it('forgets a member’s conversation at logout, and keeps her out of the logs', () => {
    signUp();
    open('/en/members');
    click('members-chat');
    click('suggestion');
    lastReply();
    get('chat').find(byId('close')).click();
    cy.get('header a[href="/en/dashboard"]:visible').click();
    click('logout');
    expectToast('success', 'logout.success');
    click('open-chat');
    get('suggestion').should('have.length', 3);
    get('question').should('not.exist');

    signUp();
    open('/en/admin/chat-logs');
    expectPath('/en/dashboard');
  });

  it('lets a moderator turn an unanswered question into an answer', () => {
    const [asked, club] = [unique(), unique()];
    const ask = (content) =>
      cy.request('POST', '/api/chat', { messages: [{ role: 'user', content }] });
    signUp().then(({ id }) => asAdmin(() => setRole(id, 'MODERATOR')));
    ask(`Who won the football match ${asked}?`);
    open('/en/dashboard');
    click('to-adminChatLogs');
    within('questions', byId('view')).first().click();
    get('dialog').should('contain', asked).find(byId('close')).click();
    expectAccessible();

    within('unanswered', byId('draft-entry')).first().click();
    get('asked').should('contain', asked);
    field('question').should('have.value', '');
    fill({
      question: `When does ${club} meet?`,
      answer: 'On Mondays.',
      sources: 'Club https://example.org',
    });
    click('submit');
    expectToast('success', 'content.drafted');

    click('to-adminKnowledge');
    const answer = () => cy.contains(byId('entry'), club);
    answer().find(byId('history')).should('not.exist');
    answer().find(byId('edit')).click();
    fill({ published: true });
    click('submit');
    expectToast('success', 'content.saved');
    answer().find(byId('draft')).should('not.exist');
    expectAccessible();
    ask(`When does ${club} meet?`).its('body').should('contain', 'On Mondays.');
  });
});

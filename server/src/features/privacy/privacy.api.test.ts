import { DAY, MINUTE } from '../../platform/clock';
import {
  addAuthenticatorApp,
  addVariant,
  confirmEmail,
  createTestApp,
  PASSWORD,
  registerInput,
  succeed,
} from '../../testing';
import { ask } from '../../testing/chat';

const site = createTestApp();

const password = PASSWORD;
const DETAILS = {
  email: 'zuleika@example.org',
  forename: 'Zuleika',
  surname: 'Vasconcelos',
  childName: 'Iracema',
  city: 'Garanhuns',
};
const WORDS = { chat: 'xylophone', message: 'marmalade', nickname: 'Pipoca' };

/** A member who has used everything that stores something about her. */
async function busyMember(role = 'USER') {
  const member = await site.signedInAs(role, { ...DETAILS, receiveNewsletter: true });
  await confirmEmail(site, member);
  await ask(member, `Can my daughter play the ${WORDS.chat}?`);
  const input = { name: DETAILS.forename, email: DETAILS.email, topic: 'STUDY' };
  const message = { input: { ...input, message: WORDS.message } };
  await succeed(member, 'contactMessageSend', message);
  await succeed(site.visitor(), 'contactMessageSend', message);
  await succeed(site.visitor(), 'newsletterSubscribe', { email: DETAILS.email });
  await succeed(site.visitor(), 'passwordResetRequest', { email: DETAILS.email });
  await succeed(member, 'affectedPersonCreate', {
    input: registerInput({ name: WORDS.nickname }),
  });
  await addAuthenticatorApp(member, site.clock);
  await site.takeMail();
  await site.sql(
    `INSERT INTO outbox (created_at, recipient, subject, body, attempts, expires_at)
     VALUES ($1, $2, 'Never left', 'Hello', 9, $1)`,
    site.clock.now(),
    DETAILS.email,
  );
  site.afterTest(() => site.sql('DELETE FROM outbox'));
  return member;
}

/** Every table that holds any of these texts, in any column. */
async function tablesHolding(texts) {
  const tables = await site.sql(`SELECT tablename FROM pg_tables WHERE schemaname = 'public'`);
  const found = [];
  for (const { tablename } of tables) {
    const query = `SELECT 1 FROM "${tablename}" AS t WHERE t::text ~* $1 LIMIT 1`;
    if ((await site.sql(query, texts.join('|'))).length > 0) found.push(tablename);
  }
  return found;
}

const download = async (member) =>
  (await succeed(member, 'personalDataExport', { password }, 'json')).json;

const auditOf = async (admin, action) =>
  (
    await admin.call(
      'auditEntries',
      { action },
      'nodes { actor { id } subject { id } detail times }',
    )
  ).nodes;

describe('a download', () => {
  test('holds all that she gave, no secret, and nothing of anyone else', async () => {
    const other = await site.signedInAs();
    await ask(other, 'Is a trombone loud?');
    const json = await download(await busyMember());

    for (const text of Object.values({ ...DETAILS, ...WORDS })) expect(json).toContain(text);
    expect(json).not.toMatch(new RegExp(`\\$2b\\$|hash|secret|token|trombone|${other.email}`, 'i'));
    expect(JSON.parse(json)).toMatchObject({
      contactMessages: [{}, {}],
      secondFactors: [{ kind: 'TOTP' }],
      newsletter: { language: 'en' },
      unconfirmedNewsletterRequests: [{ createdAt: expect.any(String) }],
      unsentMail: [{ subject: 'Never left' }],
    });
  });

  test('gives nothing of an address’s owner to a stranger who signs up with it', async () => {
    const input = { name: 'Olga', email: DETAILS.email, topic: 'STUDY', message: WORDS.message };
    await succeed(site.visitor(), 'contactMessageSend', { input });
    const stranger = await site.signedInAs('USER', { email: DETAILS.email });

    expect(await download(stranger)).not.toContain(WORDS.message);
  });
});

test.each(['personalDataExport', 'accountErase'])('%s needs her password', async (name) => {
  const member = await site.signedInAs();
  expect(await member.problems(name, { password: 'a guess' })).toEqual([
    'password: WRONG_PASSWORD',
  ]);
  expect(await site.count('accounts')).toBe(1);
});

test('a member deletes her chats and their themes, and nobody else’s', async () => {
  const [member, other] = [await site.signedInAs(), await site.signedInAs()];
  await ask(member, `What is a ${WORDS.chat}?`);
  await ask(other, 'Is a trombone loud?');

  await succeed(member, 'ownChatsDelete');

  expect(await tablesHolding([WORDS.chat])).toEqual([]);
  expect([await member.call('ownChatCount'), await other.call('ownChatCount')]).toEqual([0, 1]);
});

describe('an erasure', () => {
  test('leaves none of her details in any table, and her audit rows anonymous', async () => {
    const admin = await site.signedInAs('ADMIN');
    const member = await busyMember('ADMIN');
    await addVariant(member);
    await member.call('users');
    await download(member);
    const traces = [member.id, ...Object.values({ ...DETAILS, ...WORDS })];
    expect((await tablesHolding(traces)).length).toBeGreaterThan(12);

    await succeed(member, 'accountErase', { password });

    expect(await tablesHolding(traces.slice(1))).toEqual([]);
    // The bare id stays, so that a restore can erase her again.
    expect(await tablesHolding([member.id])).toEqual(['retractions']);
    expect(JSON.stringify(site.logs)).not.toMatch(new RegExp(traces.slice(1).join('|'), 'i'));
    expect(await member.call('viewer')).toBeNull();
    for (const action of ['MEMBERS_READ', 'DATA_EXPORTED', 'ACCOUNT_ERASED']) {
      expect(await auditOf(admin, action)).toMatchObject([{ actor: null, subject: null }]);
    }
    expect(await site.count('gene_variants')).toBe(1);
  });

  test('that fails removes nothing', async () => {
    const member = await busyMember();
    const before = await tablesHolding([member.id, member.email]);
    await site.sql('CREATE TABLE holdout (id uuid REFERENCES accounts)');
    await site.sql('INSERT INTO holdout VALUES ($1)', member.id);

    const { errors } = await member.attempt('accountErase', { password });
    await site.sql('DROP TABLE holdout');

    expect(errors).toHaveLength(1);
    expect(await tablesHolding([member.id, member.email])).toEqual(before);
  });

  test('can be made by an admin, but never of the last admin', async () => {
    const [admin, member] = [await site.signedInAs('ADMIN'), await site.signedInAs()];

    expect(await admin.problems('accountErase', { password })).toEqual(['LAST_ADMIN']);
    expect(await admin.problems('userErase', { id: member.id, password })).toEqual([]);

    expect(await member.call('viewer')).toBeNull();
    expect(await auditOf(admin, 'ACCOUNT_ERASED')).toMatchObject([{ actor: { id: admin.id } }]);
  });
});

test('consents are recorded with their words, version and language, and never changed', async () => {
  await site.app.loadStarterContent();
  const member = await site.signedInAs('USER', { language: 'pt', receiveNewsletter: true });
  await succeed(member, 'profileUpdate', { input: { receiveNewsletter: false } });

  const consents = await member.call(
    'consents',
    {},
    'purpose granted wording textVersion language',
  );

  expect(consents.map(({ purpose, granted }) => `${purpose} ${granted}`)).toEqual([
    'NEWSLETTER false',
    'NEWSLETTER true',
    'DISCLAIMER true',
    'TERMS true',
  ]);
  expect(consents.at(-1)).toMatchObject({
    language: 'pt',
    wording: 'Aceito os termos de uso e a política de privacidade',
    textVersion: 'terms 1, privacy 1',
  });
  await expect(site.sql('UPDATE consents SET granted = true')).rejects.toThrow();
}, 60_000);

describe('the audit log', () => {
  test('names who changed whose role, for two years', async () => {
    const [admin, { id }] = [await site.signedInAs('ADMIN'), await site.signedInAs()];
    await succeed(admin, 'userRoleUpdate', { id, role: 'MODERATOR' });

    expect(await auditOf(admin, 'ROLE_CHANGED')).toEqual([
      { actor: { id: admin.id }, subject: { id }, detail: 'MODERATOR', times: 1 },
    ]);
    site.clock.advance(731 * DAY);
    await site.runJob('forget old audit entries');
    expect(await site.count('audit_entries')).toBe(0);
  });

  test.each([
    ['users', 'MEMBERS_READ'],
    ['contactMessages', 'INBOX_READ'],
    ['chatLogs', 'CHAT_LOGS_READ'],
  ])('notes each reading of %s, one row for a sitting', async (list, action) => {
    const admin = await site.signedInAs('ADMIN');
    await admin.call(list);
    await admin.call(list);
    site.clock.advance(16 * MINUTE);
    await admin.call(list);

    expect(await auditOf(admin, action)).toMatchObject([{ times: 1 }, { times: 2 }]);
  });

  test('notes a family’s words that are read among the themes, or beside a saved answer', async () => {
    const [admin, moderator] = [await site.signedInAs('ADMIN'), await site.signedInAs('MODERATOR')];
    await ask(site.visitor(), `Can my daughter play the ${WORDS.chat}?`);
    const [{ id: chatLogId }] = await site.sql('SELECT id FROM chat_logs');
    const input = { question: 'Is music possible?' };

    const read = [await moderator.call('chatThemes', {}, 'word')];
    const saved = 'contentEntry { id promptedBy }';
    read.push(
      await succeed(moderator, 'contentEntryCreate', { kind: 'ANSWER', input, chatLogId }, saved),
    );
    const { id } = read[1].contentEntry;
    read.push(await succeed(moderator, 'contentEntryUpdate', { id, input }, saved));

    for (const answer of read) expect(JSON.stringify(answer)).toContain(WORDS.chat);
    expect(await auditOf(admin, 'CHAT_LOGS_READ')).toMatchObject([{ times: 3 }]);
  });
});

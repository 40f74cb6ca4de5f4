import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findRetractions, listIn } from '../../cli/find-retractions';
import { MINUTE } from '../../platform/clock';
import { RETRACTION_KINDS } from '../../platform/privacy/retraction.entity';
import {
  addCard,
  addFamily,
  addPartner,
  addPerson,
  addPost,
  addResource,
  addVariant,
  addVisit,
  chooseLicence,
  confirmEmail,
  createTestApp,
  leaveRegister,
  PASSWORD,
  registerInput,
  shareDiary,
  succeed,
  until,
} from '../../testing';
import { openEmptySite, rowsOf, saveBackup } from '../../testing/backups';
import { Browser } from '../../testing/browser';
import { ask } from '../../testing/chat';
import { checkBackupFile } from '.';

const site = createTestApp();
const password = PASSWORD;
const NIL = '00000000-0000-0000-0000-000000000000';
const listFile = () => join(site.dataDir, 'retractions.jsonl');
beforeEach(() => rmSync(listFile(), { force: true }));

/** The site's list, once it has all that the table has. */
async function listed() {
  const ids = (await site.sql('SELECT id FROM retractions')).map(({ id }) => id);
  const hasAll = (text) => ids.every((id) => text.includes(id));
  await until(() => existsSync(listFile()) && hasAll(readFileSync(listFile(), 'utf8')));
  return listIn(site.dataDir).read();
}

async function restored(path, found) {
  const { app } = await openEmptySite(site);
  await app.backups.restore(app.db, await checkBackupFile(path), found);
  return app.db;
}

const lastToken = async () => /#token=(\S+)/.exec((await site.takeMail()).at(-1).body)[1];

async function subscribe(email) {
  await succeed(site.visitor(), 'newsletterSubscribe', { email });
  await succeed(site.visitor(), 'newsletterConfirm', { token: await lastToken() });
}
async function unsubscribe(email) {
  const query = 'SELECT unsubscribe_token AS token FROM newsletter_subscribers WHERE email = $1';
  await succeed(site.visitor(), 'newsletterUnsubscribe', (await site.sql(query, email))[0]);
}
async function write(email, message) {
  const input = { name: 'Olga', email, topic: 'GENERAL', message };
  await succeed(site.visitor(), 'contactMessageSend', { input });
}
async function invite(admin) {
  const input = {
    organiser: 'Eye Clinic',
    title: 'Retina study',
    body: 'Two visits a year',
    asksForDiaries: true,
  };
  const { study } = await succeed(admin, 'studyCreate', { input }, 'study { id }');
  await succeed(admin, 'studySend', { id: study.id });
}
async function answer(member, choice) {
  const [{ id }] = await member.call('studyInvitations', {}, 'id');
  await succeed(member, 'studyInvitationAnswer', { id, answer: choice });
}
const tick = (member, receiveNewsletter) =>
  succeed(member, 'profileUpdate', { input: { receiveNewsletter } });
const setRole = (admin, { id }, role) => succeed(admin, 'userRoleUpdate', { id, role });

/** All that can be taken back, as it stands. */
async function standing(db) {
  const facts = {};
  for (const query of [
    'id FROM accounts',
    'id, account_id FROM affected_people',
    'blocker_id, blocked_id FROM card_blocks',
    'person_id, purpose FROM person_consents',
    `id FROM study_invitations WHERE answer = 'INTERESTED'`,
    'email FROM newsletter_subscribers',
    'id FROM profiles WHERE receive_newsletter',
    'id FROM chat_logs',
    'word FROM chat_words',
    'id FROM contact_messages',
    'id FROM partner_keys WHERE revoked_at IS NULL',
    `user_id, role FROM user_roles WHERE role <> 'USER'`,
    'user_id FROM user_roles WHERE translates_into IS NOT NULL',
    'id FROM content_entries',
    'id FROM invitees',
    'id FROM diary_visits',
    'id FROM diary_shares',
    'account_id FROM variant_followers',
    'id FROM variant_releases WHERE files IS NOT NULL',
    'id, status FROM cards',
    'DISTINCT record_id FROM revisions',
    'id, created_at, kind, subject, reinstated FROM retractions',
  ]) {
    facts[query] = (await db.query(`SELECT ${query}`)).map((row) => JSON.stringify(row)).sort();
  }
  return facts;
}

test('a restore repeats every kind of erasure, withdrawal and revocation', async () => {
  const admin = await site.signedInAs('ADMIN');
  const staff = [await site.signedInAs('ADMIN'), await site.signedInAs('MODERATOR')];
  const [leaver, doubter, stayer] = [
    await addFamily(site, [{ name: 'Iracema' }], { receiveNewsletter: true }),
    await addFamily(site, [
      { birthYear: 2011 },
      { birthYear: 2012, agreedToAcuity: true },
      { birthYear: 2013 },
      {},
    ]),
    await addFamily(site),
  ];
  const unconfirmed = await site.signedInAs('USER', { receiveNewsletter: true });
  const confirmed = await site.signedInAs('USER', { receiveNewsletter: true });
  await confirmEmail(site, confirmed);
  await invite(admin);
  for (const member of [doubter, stayer]) await answer(member, 'INTERESTED');
  await ask(leaver, 'Is a xylophone loud?');
  await ask(doubter, 'Is a trombone loud?');
  await ask(stayer, 'Is a piano loud?');
  for (const name of ['gone', 'stays', 'joins-later']) await subscribe(`${name}@example.org`);
  await write('joins-later@example.org', 'marmalade');
  await write('visitor@example.org', 'porridge');
  await addPartner(site, admin);
  const entry = { kind: 'ANSWER', input: { question: 'Who is Zuleika?' } };
  const { contentEntry } = await succeed(admin, 'contentEntryCreate', entry, 'contentEntry { id }');
  const variant = { id: await addVariant(admin, { notes: 'Zuleika’s' }) };
  const post = { id: await addPost(admin, { body: 'By Zuleika' }) };
  await succeed(admin, 'contentEntryUpdate', { ...post, input: { body: 'By a friend' } });
  const resource = { id: await addResource(admin, { title: 'Zuleika’s story' }) };
  await succeed(admin, 'inviteeLinkCreate', { input: { name: 'Zuleika', language: 'pt' } });
  await succeed(admin, 'userTranslatorUpdate', { id: confirmed.id, language: 'pt' });
  const visit = { id: await addVisit(stayer, stayer.people[0], { notes: 'Dr Zuleika' }) };
  await shareDiary(stayer, stayer.people[0], true, 'Eye Clinic');
  await addCard(doubter, admin, { name: 'Zuleika' });
  await addCard(stayer, admin);
  const adult = await addPerson(stayer, { relation: 'CHILD', birthYear: 2000 });
  await succeed(stayer, 'variantNoticesSet', { isOn: true });
  await chooseLicence(site, admin, 'CC0-1.0');
  await succeed(admin, 'geneVariantReleaseCreate');
  await site.takeMail();
  const path = await saveBackup(site);
  site.clock.advance(MINUTE);

  await succeed(admin, 'contentEntryHistoryPurge', post);
  await succeed(admin, 'resourceDelete', resource);
  await succeed(admin, 'resourcePurge', resource);
  await succeed(admin, 'inviteeDelete', (await site.sql('SELECT id FROM invitees'))[0]);
  await succeed(admin, 'userTranslatorUpdate', { id: confirmed.id });
  await succeed(stayer, 'diaryVisitDelete', visit);
  await shareDiary(stayer, stayer.people[0], false, 'Eye Clinic');
  await succeed(stayer, 'variantNoticesSet', { isOn: false });
  await succeed(
    admin,
    'geneVariantReleaseWithdraw',
    (await site.sql('SELECT id FROM variant_releases'))[0],
  );
  const { link } = await succeed(stayer, 'handoverOffer', { personId: adult }, 'link');
  await succeed(confirmed, 'handoverAccept', { token: link.split('=').at(-1) });
  await succeed(stayer, 'cardBlock', { cardId: doubter.cardId });
  await succeed(doubter, 'cardDelete');
  await succeed(admin, 'cardDecide', { id: stayer.cardId, decision: 'REFUSE' });
  await succeed(leaver, 'accountErase', { password });
  const latecomer = await site.signedInAs('USER', { email: 'joins-later@example.org' });
  await confirmEmail(site, latecomer);
  await succeed(latecomer, 'accountErase', { password });
  const [first, second, third] = doubter.people;
  await leaveRegister(doubter, first);
  await succeed(doubter, 'affectedPersonConsentWithdraw', { id: second, purpose: 'STUDY_CONTACT' });
  await succeed(doubter, 'affectedPersonDelete', { id: third });
  await answer(doubter, 'DECLINED');
  await succeed(doubter, 'ownChatsDelete');
  await unsubscribe('gone@example.org');
  for (const member of [unconfirmed, confirmed]) await tick(member, false);
  for (const member of staff) await setRole(admin, member, 'USER');
  const [message] = await site.sql('SELECT id FROM contact_messages');
  await succeed(admin, 'contactMessageDelete', message);
  await succeed(admin, 'partnerKeyRevoke', (await site.sql('SELECT id FROM partner_keys'))[0]);
  await succeed(admin, 'contentEntryDelete', contentEntry);
  await succeed(admin, 'contentEntryPurge', contentEntry);
  await succeed(admin, 'geneVariantDelete', variant);
  await succeed(admin, 'geneVariantPurge', variant);
  await succeed(site.visitor(), 'passwordResetRequest', { email: stayer.email });
  const reset = { token: await lastToken(), password: 'a new one', confirmPassword: 'a new one' };
  const hashOf = (db) => db.query('SELECT password_hash FROM accounts WHERE id = $1', [stayer.id]);
  const oldHash = await hashOf(site.app.db);
  await succeed(site.visitor(), 'passwordReset', { input: reset });

  const list = await listed();
  const db = await restored(path, list);

  expect(new Set(list.map(({ kind }) => kind))).toEqual(new Set(RETRACTION_KINDS));
  expect(readFileSync(listFile(), 'utf8')).toMatch(
    /^(\{"id":"[\da-f-]{36}","createdAt":"[\dTZ:.-]+","kind":"[A-Z_]+","subject":"[\da-f-]{36}","reinstated":false\}\n)+$/,
  );
  expect(await standing(db)).toEqual(await standing(site.app.db));
  const gone = [leaver.email, 'Iracema', 'xylophone', 'joins-later', 'marmalade', 'Zuleika'];
  expect(JSON.stringify(await rowsOf(db))).not.toMatch(new RegExp(gone.join('|'), 'i'));
  expect(await hashOf(db)).not.toEqual(oldHash);
  expect(await db.query('SELECT 1 FROM sessions WHERE account_id = $1', [stayer.id])).toEqual([]);
}, 120_000);

test('what was given again stands, whether the backup was made before or after', async () => {
  const [admin, moderator] = [await site.signedInAs('ADMIN'), await site.signedInAs('MODERATOR')];
  const member = await addFamily(site, [{ birthYear: 2011 }, { birthYear: 2012 }]);
  const [id] = member.people;
  await tick(member, true);
  await subscribe('reader@example.org');
  await invite(admin);
  await answer(member, 'INTERESTED');
  await site.takeMail();
  const before = await saveBackup(site);

  // The clock stands still, as it may seem to between two instances.
  await leaveRegister(member, id);
  await succeed(member, 'affectedPersonUpdate', { id, input: { agreedToRegister: true } });
  for (const choice of ['DECLINED', 'INTERESTED']) await answer(member, choice);
  for (const wanted of [false, true]) await tick(member, wanted);
  for (const role of ['USER', 'MODERATOR']) await setRole(admin, moderator, role);
  await unsubscribe('reader@example.org');
  await subscribe('reader@example.org');
  const after = await saveBackup(site);

  for (const path of [before, after]) {
    expect(await standing(await restored(path, await listed()))).toEqual(
      await standing(site.app.db),
    );
  }
}, 120_000);

test('a child is deleted under every record that was merged into theirs', async () => {
  const member = await site.signedInAs();
  const duplicateId = await addPerson(member, registerInput({ name: 'Pipoca' }));
  const [{ id }] = await site.sql('SELECT id FROM affected_people WHERE in_profile');
  const path = await saveBackup(site);
  await succeed(member, 'affectedPersonMerge', { id, input: { duplicateId, birthYear: 2018 } });
  await succeed(member, 'affectedPersonDelete', { id });

  const db = await restored(path, await listed());

  expect(await db.query('SELECT id FROM affected_people')).toEqual([]);
}, 60_000);

async function handOver(parent, personId, heir) {
  const { link } = await succeed(parent, 'handoverOffer', { personId }, 'link');
  await succeed(heir, 'handoverAccept', { token: link.split('=').at(-1) });
}

test('a handover is repeated even if the two records agreed only after the backup', async () => {
  const [parent, heir] = [await site.signedInAs(), await site.signedInAs()];
  const id = await addPerson(parent, { relation: 'CHILD', birthYear: 2001, country: 'RU' });
  await addPerson(heir, { relation: 'SELF', birthYear: 2000, country: 'US' });
  const path = await saveBackup(site);
  await succeed(parent, 'affectedPersonUpdate', { id, input: { birthYear: 2000, country: 'US' } });
  await handOver(parent, id, heir);

  const db = await restored(path, await listed());

  expect(
    await db.query('SELECT account_id, country FROM affected_people WHERE birth_year < 2002'),
  ).toEqual([{ account_id: heir.id, country: 'US' }]);
}, 60_000);

test('someone who joined and left since the backup leaves no record or invitation, and a purged name is not public', async () => {
  const [admin, parent] = [await site.signedInAs('ADMIN'), await site.signedInAs()];
  const id = await addPerson(parent, { relation: 'CHILD', name: 'Zuleika', birthYear: 2000 });
  const input = { name: 'Zuleika', language: 'pt' };
  const { link } = await succeed(admin, 'inviteeLinkCreate', { input }, 'link');
  const post = { id: await addPost(admin, { body: 'By Iracema', published: true }) };
  const path = await saveBackup(site);
  const heir = await site.signedInAs('USER', { invitation: link.split('=').at(-1) });
  await handOver(parent, id, heir);
  await succeed(heir, 'accountErase', { password });
  await succeed(admin, 'contentEntryUpdate', { ...post, input: { body: 'By a friend' } });
  await succeed(admin, 'contentEntryHistoryPurge', post);

  const db = await restored(path, await listed());

  expect(JSON.stringify(await rowsOf(db))).not.toContain('Zuleika');
  expect(await db.query('SELECT published FROM content_entries WHERE id = $1', [post.id])).toEqual([
    { published: false },
  ]);
}, 60_000);

test('a name purged from a text that is always shown stays off the site, and the rest waits in its history', async () => {
  await site.app.loadStarterContent();
  const admin = await site.signedInAs('ADMIN');
  const [page] = await site.sql(
    `SELECT id FROM content_entries WHERE kind = 'LEGAL_PAGE' AND slug = 'privacy'`,
  );
  const edit = (body) =>
    succeed(admin, 'contentEntryUpdate', { ...page, input: { body, meaningChanged: false } });
  await edit('Write to Iracema.');
  const path = await saveBackup(site);
  await edit('Write to us.');
  await succeed(admin, 'contentEntryHistoryPurge', page);

  const db = await restored(path, await listed());

  const holders = Object.entries(await rowsOf(db)).filter(([, rows]) =>
    JSON.stringify(rows).includes('Iracema'),
  );
  expect(holders.map(([table]) => table)).toEqual(['revisions']);
  expect(await db.query(`SELECT number FROM legal_versions WHERE slug = 'privacy'`)).toEqual([
    { number: 3 },
  ]);
}, 60_000);

test('what a restore withholds is on the to-do list, until the admin has dealt with it', async () => {
  await site.app.loadStarterContent();
  const admin = await site.signedInAs('ADMIN');
  const [{ id }] = await site.sql(`SELECT id FROM content_entries WHERE kind = 'SETTINGS'`);
  const input = { organisationName: 'Iracema', organisationEmail: 'us@example.org' };
  await succeed(admin, 'contentEntryUpdate', { id, input });
  const path = await saveBackup(site);
  await succeed(admin, 'contentEntryHistoryPurge', { id });
  const copy = await openEmptySite(site);
  await copy.app.backups.restore(copy.app.db, await checkBackupFile(path), await listed());
  await copy.app.serve();
  const there = Object.assign(new Browser(copy, {}), { cookies: admin.cookies });
  const standing = async () => [
    (await there.call('contentEntries', { kind: 'SETTINGS' }, 'values'))[0].values.organisationName,
    (await there.call('adminTasks', {}, 'name')).some(({ name }) => name === 'withheldTexts'),
  ];

  expect(await standing()).toEqual([null, true]);
  const { nodes } = await there.call('contentEntryRevisions', { id }, 'nodes { id action }');
  expect(nodes.map(({ action }) => action)).toEqual(['WITHHOLD', 'EDIT']);

  await succeed(there, 'contentEntryRestore', { revisionId: nodes[1].id });
  expect(await standing()).toEqual(['Iracema', false]);
}, 60_000);

test('a lost phone that was logged out stays logged out, and her other devices stay in', async () => {
  const [member, neighbour] = [await site.signedInAs(), await site.signedInAs()];
  for (const owner of [member, member, neighbour]) await site.logInAgain(owner);
  const path = await saveBackup(site);
  const sessions = await member.call('sessions', {}, 'id isCurrent');
  await succeed(member, 'sessionEnd', { id: sessions.find(({ isCurrent }) => !isCurrent).id });
  await succeed(neighbour, 'sessionEndOthers');

  const db = await restored(path, await listed());

  const query = 'SELECT id FROM sessions ORDER BY id';
  expect(await db.query(query)).toEqual(await site.sql(query));
  expect(await site.count('sessions')).toBe(3);
}, 60_000);

test('the list is found in DATA_DIR, beside the backup, or where the operator says', async () => {
  const member = await site.signedInAs();
  const path = await saveBackup(site);
  await succeed(member, 'accountErase', { password });
  const [list, later] = [await listed(), await saveBackup(site)];
  const nowhere = { dataDir: join(site.dataDir, 'new') };

  expect(await findRetractions(nowhere, path, [])).toEqual([]);
  expect(await findRetractions(site.config, path, [])).toEqual(list);
  expect(await findRetractions(nowhere, join(site.dataDir, 'site.tar.gz'), [])).toEqual(list);
  for (const named of [site.dataDir, listFile(), later]) {
    expect(await findRetractions(nowhere, path, [named])).toEqual(list);
  }
  await expect(findRetractions(nowhere, path, [nowhere.dataDir])).rejects.toThrow('does not exist');
  await expect(findRetractions(nowhere, path, [join(path, '..')])).rejects.toThrow('There is no');
  const damaged = join(site.dataDir, 'damaged.jsonl');
  writeFileSync(damaged, `${readFileSync(listFile())}{"id":`);
  await expect(findRetractions(nowhere, path, [damaged])).rejects.toThrow('Line 2 of');
});

test('a list that turns up after the restore is applied at the next start', async () => {
  const [admin, member] = [await site.signedInAs('ADMIN'), await site.signedInAs()];
  await ask(member, 'Is a xylophone loud?');
  const path = await saveBackup(site);
  await setRole(admin, member, 'ADMIN');
  await succeed(admin, 'accountErase', { password });
  await succeed(member, 'ownChatsDelete');
  const copy = await openEmptySite(site);
  await copy.restore(path);
  await copy.app.db.query(
    `INSERT INTO chat_logs (created_at, user_id, kind, mode, language, unanswered, user_message,
       search_text, assistant_message)
     SELECT created_at + '1 hour', user_id, kind, mode, language, false, 'since', '', '' FROM chat_logs`,
  );

  await listIn(copy.dataDir).add(await listed());
  await copy.app.serve();

  // She was the only admin that the backup knew of.
  expect(await copy.app.db.query('SELECT id FROM accounts')).toEqual([{ id: member.id }]);
  expect(await copy.app.db.query('SELECT user_message AS asked FROM chat_logs')).toEqual([
    { asked: 'since' },
  ]);
}, 60_000);

test('a restore sends no mail that was waiting, and no more of a newsletter', async () => {
  await subscribe('reader@example.org');
  const post = await addPost(await site.signedInAs('ADMIN'));
  const waitAt = new Date(site.clock.time + MINUTE);
  site.afterTest(() => site.sql('DELETE FROM outbox'));
  await site.sql(
    `INSERT INTO outbox (created_at, recipient, subject, body, attempts, next_attempt_at, expires_at)
     VALUES ($1, 'a@example.org', 'Waiting', 'Hello', 0, $1, $1::timestamptz + '1 day')`,
    waitAt,
  );
  await site.sql(
    'INSERT INTO newsletter_issues (id, sent_at, resume_after, recipients) VALUES ($1, $2, $3, 0)',
    post,
    waitAt,
    NIL,
  );
  const copy = await openEmptySite(site);
  site.stopWeeklyMail(copy.app);

  await copy.restore(await saveBackup(site));
  site.clock.advance(2 * MINUTE);
  await copy.app.serve();
  await copy.app.scheduler.runDue();

  expect(existsSync(join(copy.dataDir, 'mail'))).toBe(false);
  expect(await copy.app.db.query('SELECT subject, next_attempt_at AS next FROM outbox')).toEqual([
    { subject: 'Waiting', next: null },
  ]);
}, 60_000);

import { CONTENT_KINDS } from '../../shared/validation/content';
import { createTestApp, problems, succeed, until } from '../../testing';
import { ask } from '../../testing/chat';

const site = createTestApp();

const ASKED = 'Which football team should my neighbour Anton support this year?';
const sources = [{ title: 'Example', url: 'https://example.org/' }];
const en = { question: 'When does the zebra club meet?', answer: 'On Mondays.' };
const ru = { question: 'Когда собирается клуб любителей зебр?', answer: 'По понедельникам.' };
const BY = { reviewer: 'Dr Test', reviewedOn: '2026-02-01' };

const create = (staff, input, chatLogId = null) =>
  staff.call(
    'contentEntryCreate',
    { kind: 'ANSWER', input, chatLogId },
    'contentEntry { id published promptedBy }',
  );
const publish = async (staff, input = {}) =>
  (await create(staff, { ...en, sources, published: true, ...input })).contentEntry.id;
const edit = (staff, id, input) => succeed(staff, 'contentEntryUpdate', { id, input });

async function replyTo({ question }) {
  await site.runJob('index the knowledge base');
  return ask(site.visitor(), question);
}

test('an unanswered question starts a draft, which may not quote the family', async () => {
  const moderator = await site.signedInAs('MODERATOR');
  await ask(site.visitor(), ASKED);
  await ask(site.visitor(), ASKED);
  const unanswered = async () =>
    (await moderator.call('chatLogs', { filter: { unanswered: true } }, 'nodes { id }')).nodes;
  const [{ id: chatLogId }, other] = await unanswered();
  const quoting = [
    [{ question: ASKED }, 'question'],
    [{ phrasings: [ASKED.toUpperCase()] }, 'phrasings'],
    [{ ru: { ...ru, answer: ASKED.replaceAll(' ', '\n') } }, 'ru.answer'],
    [{ slug: ASKED.slice(0, -1).replaceAll(' ', '-') }, 'slug'],
  ];

  for (const [input, field] of quoting) {
    const refused = await create(moderator, { ...en, ...input }, chatLogId);
    expect(problems(refused)).toEqual([`${field}: QUOTES_CHAT`]);
  }
  expect(await unanswered()).toHaveLength(2);

  const { contentEntry } = await create(moderator, { ...en, sources, published: true }, chatLogId);
  expect(contentEntry).toMatchObject({ published: false, promptedBy: ASKED });
  for (const [input, field] of quoting) {
    expect(await moderator.problems('contentEntryUpdate', { id: contentEntry.id, input })).toEqual([
      `${field}: QUOTES_CHAT`,
    ]);
  }
  await moderator.call('chatLogDismiss', other);
  expect(await unanswered()).toEqual([]);

  const kept = [await site.sql('TABLE content_entries'), await site.sql('TABLE revisions')];
  expect(JSON.stringify(kept)).not.toMatch(/Anton/i);
});

test('a deleted answer can be restored after its chat has been purged', async () => {
  const admin = await site.signedInAs('ADMIN');
  await ask(site.visitor(), ASKED);
  const [{ id: chatLogId }] = await site.sql('SELECT id FROM chat_logs');
  const { id } = (await create(admin, en, chatLogId)).contentEntry;
  await succeed(admin, 'contentEntryDelete', { id });
  await site.sql('DELETE FROM chat_logs');
  const { nodes } = await admin.call('contentEntryRevisions', { id }, 'nodes { id }');

  const args = { revisionId: nodes[0].id };
  const restored = await admin.call('contentEntryRestore', args, 'contentEntry { id promptedBy }');

  expect(restored.contentEntry).toEqual({ id, promptedBy: null });
});

test('publishing needs an answer in each language, and a source', async () => {
  const moderator = await site.signedInAs('MODERATOR');
  const refusals = async (input) => problems(await create(moderator, input)).sort();
  const unanswered = { originalLanguage: 'ru', question: 'Что?', pt: { question: 'O quê?' } };

  expect(await refusals({})).toEqual(['question: REQUIRED']);
  expect(await refusals(unanswered)).toEqual([]);
  expect(await refusals({ ...unanswered, published: true })).toEqual([
    'answer: REQUIRED',
    'pt.answer: REQUIRED',
    'sources: SOURCE_REQUIRED',
  ]);
});

test('a moderator reaches answers, and no other kind', async () => {
  await site.app.loadStarterContent();
  const [admin, moderator] = [await site.signedInAs('ADMIN'), await site.signedInAs('MODERATOR')];
  for (const [kind, input] of [
    ['PAGE', { title: 'About', body: 'Us.' }],
    ['NEWS', { title: 'May', body: 'We meet.' }],
    ['GROUP_LINK', { title: 'Our chat', website: 'https://example.org' }],
    ['TRIAL', { nctId: 'NCT00000001', title: 'A study', status: 'UNKNOWN', checkedOn: '2026' }],
    ['PERSON', { name: 'Ana', role: 'Helper', group: 'TEAM' }],
  ]) {
    await succeed(admin, 'contentEntryCreate', { kind, input });
  }

  for (const kind of CONTENT_KINDS) {
    const [{ id }] = await admin.call('contentEntries', { kind }, 'id');
    for (const [name, args] of Object.entries({
      contentEntries: { kind },
      contentEntryPage: { kind },
      contentEntryCreate: { kind, input: en },
      contentEntryUpdate: { id, input: {} },
      contentEntryCorrect: { entry: { id, version: 1 }, accept: true },
      contentEntryDelete: { id },
    })) {
      const code = (await moderator.attempt(name, args)).errors?.[0].extensions.code;
      expect([kind, name, code]).toEqual([kind, name, kind === 'ANSWER' ? undefined : 'FORBIDDEN']);
    }
  }
});

test('the assistant uses an answer only while it is published', async () => {
  const moderator = await site.signedInAs('MODERATOR');
  const id = await publish(moderator, { published: false });
  const isKnown = async () => (await ask(site.visitor(), en.question)).text.includes(en.answer);

  expect((await replyTo(en)).text).not.toContain(en.answer);
  await edit(moderator, id, { published: true });
  await until(isKnown);
  await moderator.call('contentEntryDelete', { id });
  await until(async () => !(await isKnown()));
});

test('a reply names its reviewer until the words that she read change', async () => {
  const admin = await site.signedInAs('ADMIN');
  const id = await publish(admin, { ru });
  const input = { ...BY, languages: ['en'] };
  await succeed(admin, 'contentEntryReview', { entries: [{ id, version: 1 }], input });

  await edit(admin, id, { keywords: ['stripes'] });
  expect((await replyTo(en)).review).toEqual({ ...BY, language: 'en' });
  expect(await replyTo(ru)).toMatchObject({
    text: expect.stringContaining(ru.answer),
    review: null,
  });

  await edit(admin, id, { answer: 'On Fridays.' });
  expect((await replyTo(en)).review).toBeNull();
});

test('once the original is corrected, the old translation finds it but is never shown', async () => {
  const admin = await site.signedInAs('ADMIN');
  const id = await publish(admin, { ru });
  await edit(admin, id, { answer: 'On Fridays.' });
  const input = { ...BY, languages: ['en'] };
  await succeed(admin, 'contentEntryReview', { entries: [{ id, version: 2 }], input });

  const { text, language, review } = await replyTo(ru);

  expect([language, review.language]).toEqual(['ru', 'en']);
  expect(text).toMatch(/другом языке.*On Fridays/s);
  expect(text).not.toContain(ru.answer);
});

test('an answer stays related to one whose slug has changed', async () => {
  const admin = await site.signedInAs('ADMIN');
  for (const animal of ['otter', 'heron', 'lemur']) {
    await publish(admin, { question: `What does the ${animal} eat?` });
  }
  const next = await publish(admin, { question: 'Who leads the walrus choir?', slug: 'choir' });
  await publish(admin, { related: ['choir'] });
  expect(problems(await create(admin, { ...en, related: ['chior'] }))).toEqual([
    'related: UNKNOWN_SLUG',
  ]);

  await edit(admin, next, { slug: 'walrus' });

  expect((await replyTo(en)).related).toEqual(['Who leads the walrus choir?']);
});

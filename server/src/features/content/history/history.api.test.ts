import { createTestApp, PASSWORD, succeed } from '../../../testing';

const site = createTestApp();

const RUSSIAN = { question: 'Почему?', answer: 'Потому.' };
const REVISION = 'id action authorEmail changes { field language before after }';

let admin;
beforeEach(async () => {
  admin = await site.signedInAs('ADMIN');
});

async function add(changes = {}) {
  const input = { question: 'Why?', answer: 'Because.', sources: 'https://example.org/' };
  const args = { kind: 'HOME_FAQ', input: { ...input, published: true, ...changes } };
  return (await succeed(admin, 'contentEntryCreate', args, 'contentEntry { id }')).contentEntry.id;
}
const edit = (id, input, editor = admin) => succeed(editor, 'contentEntryUpdate', { id, input });
const remove = (id) => succeed(admin, 'contentEntryDelete', { id });
const history = async (id, args = {}) =>
  (await admin.call('contentEntryRevisions', { id, ...args }, `nodes { ${REVISION} }`)).nodes;
const restore = ({ id }) => succeed(admin, 'contentEntryRestore', { revisionId: id });
const entries = (fields) => admin.call('contentEntries', { kind: 'HOME_FAQ' }, fields);
const deletions = async () =>
  (await admin.call('contentEntryDeletions', { kind: 'HOME_FAQ' }, 'nodes { id entryId }')).nodes;

test('purging the history takes a name out of the address and the outdated translations too', async () => {
  const id = await add({
    question: 'Who is Lia Quaresma?',
    ru: { ...RUSSIAN, answer: 'Quaresma.' },
  });
  const renamed = await add({ question: 'Quaresma' });
  const kept = await add({ slug: 'chosen' });
  await edit(id, { question: 'Who is she?' });
  await edit(renamed, { question: 'Another', slug: 'typed' });
  await edit(kept, { question: 'Why not?' });

  for (const one of [id, renamed, kept])
    await succeed(admin, 'contentEntryHistoryPurge', { id: one });

  const left = [
    await site.sql('SELECT * FROM content_entries ORDER BY position'),
    await site.sql('SELECT * FROM revisions'),
  ];
  expect(left[0].map(({ slug }) => slug)).toEqual(['who-is-she', 'typed', 'chosen']);
  expect(JSON.stringify(left)).not.toMatch(/quaresma/i);
});

test('an address stays when its title is only translated, and other answers follow one that changes', async () => {
  const russian = await add({ ...RUSSIAN, originalLanguage: 'ru' });
  await edit(russian, { en: { question: 'Why?', answer: 'Because.' } });
  const answer = async (input) => {
    const given = { answer: 'Here.', sources: 'https://example.org/', topic: 'BASICS', ...input };
    return (
      await succeed(
        admin,
        'contentEntryCreate',
        { kind: 'ANSWER', input: given },
        'contentEntry { id }',
      )
    ).contentEntry.id;
  };
  const named = await answer({ question: 'Where is Masha?' });
  await answer({ question: 'Other?', related: ['where-is-masha'] });
  await edit(named, { question: 'Where?' });

  for (const id of [russian, named]) await succeed(admin, 'contentEntryHistoryPurge', { id });

  expect(
    await site.sql(`SELECT slug, facts -> 'related' AS related FROM content_entries ORDER BY slug`),
  ).toEqual([
    { slug: 'other', related: ['where'] },
    { slug: 'pochemu', related: null },
    { slug: 'where', related: [] },
  ]);
});

test('purging a legal page’s history takes its earlier versions off the site, and keeps their numbers used', async () => {
  await site.app.loadStarterContent();
  const [{ id }] = await site.sql(
    `SELECT id FROM content_entries WHERE slug = 'privacy' AND kind = 'LEGAL_PAGE'`,
  );
  await edit(id, { title: 'Privacy', body: 'Write to Olga Zebrova.', meaningChanged: false });
  await edit(id, { body: 'Write to us.' });

  await succeed(admin, 'contentEntryHistoryPurge', { id });

  const page = (version) =>
    site.visitor().call('legalPage', { slug: 'privacy', version }, 'versions { number }');
  expect([await page(2), await page(null)]).toEqual([null, { versions: [{ number: 3 }] }]);
  expect(JSON.stringify(await site.sql('SELECT * FROM legal_versions'))).not.toContain('Zebrova');
});

test('a bin that was left open undoes nothing that followed a restore', async () => {
  const id = await add();
  await remove(id);
  const [stale] = await deletions();
  await restore(stale);
  await edit(id, { published: false });
  const again = () => admin.problems('contentEntryRestore', { revisionId: stale.id });

  expect([await again(), await entries('published')]).toEqual([
    ['ALREADY_RESTORED'],
    [{ published: false }],
  ]);
  await remove(id);
  expect(await again()).toEqual(['ALREADY_RESTORED']);
});

test('each change is kept with its author, newest first, and a save of nothing is none', async () => {
  const other = await site.signedInAs('ADMIN');
  const id = await add();
  await edit(id, { answer: 'No.' }, other);
  await edit(id, { answer: 'No.' }, other);
  const input = { reviewer: 'Dr Test', reviewedOn: '2026', languages: ['en'] };
  await succeed(admin, 'contentEntryReview', { entries: [{ id, version: 2 }], input });
  await remove(id);

  const edited = [{ field: 'answer', language: 'en', before: 'Because.', after: 'No.' }];
  expect(await history(id)).toMatchObject([
    { action: 'DELETE', authorEmail: admin.email, changes: [] },
    { action: 'REVIEW', changes: [{ field: 'review', after: 'Dr Test, 2026' }] },
    { action: 'EDIT', authorEmail: other.email, changes: edited },
    { action: 'CREATE', authorEmail: admin.email },
  ]);
  // The last on a page is compared with the first on the next.
  expect((await history(id, { first: 3 }))[2].changes).toEqual(edited);
  expect(await history('no such id')).toEqual([]);
});

test('an editor’s changes are in her download, and outlive her account without her name', async () => {
  const other = await site.signedInAs('ADMIN');
  const id = await add();
  await edit(id, { answer: 'No.' }, other);
  const password = PASSWORD;

  const download = await succeed(other, 'personalDataExport', { password }, 'json');
  expect(JSON.parse(download.json).contentEdits).toMatchObject([{ recordId: id, action: 'EDIT' }]);

  await succeed(other, 'accountErase', { password });
  expect((await history(id))[0]).toMatchObject({ action: 'EDIT', authorEmail: null });
});

test('restoring brings back the words, the translations and the slug, once', async () => {
  const id = await add({ ru: RUSSIAN });
  const fields = 'id slug values published translations { status text }';
  const before = await entries(fields);
  await edit(id, { answer: 'No.', ru: null, slug: 'other', published: false });

  const [, first] = await history(id);
  await restore(first);
  await restore(first);

  expect(await entries(fields)).toEqual(before);
  expect((await history(id)).map(({ action }) => action)).toEqual(['RESTORE', 'EDIT', 'CREATE']);
  const late = { id, input: { answer: 'Late.' }, expectedVersion: 2 };
  expect(await admin.problems('contentEntryUpdate', late)).toEqual(['EDITED_ELSEWHERE']);
});

test('restoring revives no review that was withdrawn, and lends none to other words', async () => {
  const id = await add();
  const review = (version, input) =>
    succeed(admin, 'contentEntryReview', { entries: [{ id, version }], input });
  const input = { reviewer: 'Dr Test', reviewedOn: '2026', languages: ['en'] };
  await review(1, input);
  const [reviewed] = await history(id);
  await review(1, null);
  await edit(id, { answer: 'No.' });
  await review(2, input);

  await restore(reviewed);

  expect(await entries('reviews { holds }')).toEqual([{ reviews: [{ holds: false }] }]);
});

test('a deleted entry comes back under its id and in its place, even if its slug was taken', async () => {
  const [a, b] = [await add({ slug: 'a' }), await add({ slug: 'b' })];
  await remove(b);
  const c = await add({ slug: 'b' });
  const [deletion] = await deletions();

  await restore(deletion);

  expect(await entries('id slug')).toEqual([
    { id: a, slug: 'a' },
    { id: b, slug: 'b-2' },
    { id: c, slug: 'b' },
  ]);
  expect(await deletions()).toEqual([]);
});

test('only a deleted entry can be purged, and then nothing of it is left', async () => {
  const id = await add();
  expect(await admin.problems('contentEntryPurge', { id })).toEqual(['NOT_FOUND']);
  await remove(id);
  const [{ id: revisionId }] = await deletions();

  await succeed(admin, 'contentEntryPurge', { id });

  expect(await site.count('revisions')).toBe(0);
  expect(await admin.problems('contentEntryRestore', { revisionId })).toEqual(['NOT_FOUND']);
});

test('a change that cannot keep its revision is not made', async () => {
  const id = await add();
  await site.breakTable('revisions');

  await admin.attempt('contentEntryUpdate', { id, input: { answer: 'No.' } });
  await admin.attempt('contentEntryDelete', { id });

  expect(await entries('version')).toEqual([{ version: 1 }]);
});

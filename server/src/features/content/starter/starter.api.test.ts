import { inLanguages } from '../../../shared/translations';
import { createTestApp, succeed } from '../../../testing';
import { readShippedEntries } from './files';
import { syncStarterEntries } from './sync';

const site = createTestApp();

const FIELDS = 'id slug version values correction { field language before after }';
const sources = [{ title: 'Example', url: 'https://example.org/' }];

let admin;
beforeEach(async () => {
  admin = await site.signedInAs('ADMIN');
  await release({ why: 'Wrong.' });
});

const start = (shipped) =>
  site.app.db.transaction((db) => syncStarterEntries(db, shipped, site.clock.now()));

/** Starts the site as a release whose starter has these answers, by slug. */
function release(answers) {
  const shipped = Object.entries(answers).map(([slug, answer]) => {
    const texts = { en: { question: 'Why?', answer }, ru: { question: 'Почему?', answer } };
    return { kind: 'HOME_FAQ', slug, wording: { ...inLanguages('en', texts), facts: { sources } } };
  });
  return start(shipped);
}

const entries = () => admin.call('contentEntries', { kind: 'HOME_FAQ' }, FIELDS);
const edit = async (input) =>
  succeed(admin, 'contentEntryUpdate', { id: (await entries())[0].id, input });
const history = async ({ id }) =>
  (await admin.call('contentEntryRevisions', { id }, 'nodes { id action }')).nodes;
const decide = ({ id, version }, accept) =>
  admin.problems('contentEntryCorrect', { entry: { id, version }, accept });

async function shown(language = 'en') {
  await site.eventsDelivered();
  return (await site.visitor({ language }).call('homeFaq', {}, 'answer')).map((one) => one.answer);
}

test('an entry that she never edited takes a correction, in every language, once', async () => {
  expect(await shown()).toEqual(['Wrong.']);

  await release({ why: 'Right.' });
  await release({ why: 'Right.' });

  const [entry] = await entries();
  expect([await shown(), await shown('ru'), entry.correction]).toEqual([
    ['Right.'],
    ['Right.'],
    null,
  ]);
  expect(await history(entry)).toMatchObject([{ action: 'CORRECTION' }, { action: 'STARTER' }]);
});

test('hiding, renaming or reviewing it is no edit, and the review does not cover the correction', async () => {
  await edit({ slug: 'mine', published: false });
  const [{ id, version }] = await entries();
  const input = { reviewer: 'Dr Test', reviewedOn: '2026', languages: ['en'] };
  await succeed(admin, 'contentEntryReview', { entries: [{ id, version }], input });

  await release({ why: 'Right.' });

  expect(
    await admin.call('contentEntries', {}, 'slug published values reviews { holds }'),
  ).toMatchObject([
    { slug: 'mine', published: false, values: { answer: 'Right.' }, reviews: [{ holds: false }] },
  ]);
});

describe('an entry that she edited', () => {
  beforeEach(() => edit({ answer: 'Hers.' }));

  test('is offered nothing by a release that did not change it', async () => {
    await release({ why: 'Wrong.' });

    expect(await entries()).toMatchObject([{ values: { answer: 'Hers.' }, correction: null }]);
  });

  test('is left, until she accepts the correction', async () => {
    await release({ why: 'Right.' });
    const [entry] = await entries();
    expect(await shown()).toEqual(['Hers.']);
    expect(entry.correction[0]).toEqual({
      ...{ field: 'answer', language: 'en' },
      ...{ before: 'Hers.', after: 'Right.' },
    });
    expect(await admin.call('contentTasks', {}, 'kind corrections')).toContainEqual({
      kind: 'HOME_FAQ',
      corrections: 1,
    });

    expect(await decide({ ...entry, version: 1 }, true)).toEqual(['EDITED_ELSEWHERE']);
    expect(await decide(entry, true)).toEqual([]);
    expect([await shown(), await shown('ru')]).toEqual([['Right.'], ['Right.']]);

    await release({ why: 'Better.' });
    expect(await shown()).toEqual(['Better.']);
  });

  test('is not offered again what she declined, but is offered the next', async () => {
    await release({ why: 'Right.' });
    await decide((await entries())[0], false);

    await release({ why: 'Right.' });
    expect(await entries()).toMatchObject([{ values: { answer: 'Hers.' }, correction: null }]);

    await release({ why: 'Better.' });
    expect((await entries())[0].correction[0].after).toBe('Better.');
  });
});

test('a deleted entry stays deleted, and has the correction on offer if she restores it', async () => {
  const [entry] = await entries();
  await succeed(admin, 'contentEntryDelete', { id: entry.id });

  await release({ why: 'Right.' });
  expect(await entries()).toEqual([]);

  await succeed(admin, 'contentEntryRestore', { revisionId: (await history(entry))[0].id });
  expect((await entries())[0].correction[0].after).toBe('Right.');
});

test('a new entry is added beside one of hers that has its slug', async () => {
  const input = { question: 'How?', answer: 'Hers.', sources, published: true };
  await succeed(admin, 'contentEntryCreate', { kind: 'HOME_FAQ', input });

  await release({ why: 'Wrong.', how: 'New.' });
  await release({ why: 'Wrong.', how: 'Newer.' });

  expect(await shown()).toEqual(['Wrong.', 'Hers.', 'Newer.']);
});

test('a page of hers moves aside for one that a release brings at its address', async () => {
  const input = { title: 'Life', body: 'Ours.', published: true };
  await succeed(admin, 'contentEntryCreate', { kind: 'PAGE', input });
  await site.sql("UPDATE content_entries SET slug = 'living' WHERE kind = 'PAGE'");

  await release({ why: 'Wrong.' });

  expect(await admin.call('contentEntries', { kind: 'PAGE' }, 'slug values')).toMatchObject([
    { slug: 'living-2', values: { body: 'Ours.' } },
  ]);
});

test('the real starter has a slug for each entry, and a second start changes nothing', async () => {
  const shipped = await readShippedEntries();
  expect(new Set(shipped.map(({ kind, slug }) => slug && `${kind} ${slug}`)).size).toBe(
    shipped.length,
  );

  await start(shipped);
  await start(shipped);

  expect(await site.count('revisions')).toBe(shipped.length + 1);
});

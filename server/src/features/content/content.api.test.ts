import { CONTENT_KINDS } from '../../shared/validation/content';
import { createTestApp, succeed } from '../../testing';

const site = createTestApp();

const ENTRY = 'id kind slug version values translations { language status text } reviews { holds }';
const SOURCES = 'Georgiou 2021 https://pubmed.ncbi.nlm.nih.gov/33309813/';
const RUSSIAN = { question: 'Почему?', answer: 'Потому.' };
const REVIEW = { reviewer: 'Dr Test', reviewedOn: '2026-02-01', languages: ['en'] };

let admin;
beforeEach(async () => {
  admin = await site.signedInAs('ADMIN');
});

const question = (changes = {}) => ({
  ...{ question: 'Why?', answer: 'Because.', sources: SOURCES, published: true },
  ...changes,
});

async function add(input = question(), kind = 'HOME_FAQ') {
  return (await succeed(admin, 'contentEntryCreate', { kind, input }, `contentEntry { ${ENTRY} }`))
    .contentEntry;
}

async function edit({ id }, input) {
  return (await succeed(admin, 'contentEntryUpdate', { id, input }, `contentEntry { ${ENTRY} }`))
    .contentEntry;
}

async function starter(kind, slug) {
  await site.app.loadStarterContent();
  return (await admin.call('contentEntries', { kind }, ENTRY)).find((one) => one.slug === slug);
}

/** As a visitor, whose answers are cached until a change is announced. */
async function read(name, selection, language = 'en', args = {}) {
  await site.eventsDelivered();
  return site.visitor({ language }).call(name, args, selection);
}

const statusesOf = ({ translations }) => translations.map(({ status }) => status);

describe('translations', () => {
  test('a reader gets her language, or English that says it is', async () => {
    expect(statusesOf(await add(question({ ru: RUSSIAN })))).toEqual(['CURRENT', 'MISSING']);

    expect(await read('homeFaq', 'language answer', 'ru')).toEqual([
      { language: 'ru', answer: 'Потому.' },
    ]);
    expect(await read('homeFaq', 'language answer', 'pt')).toEqual([
      { language: 'en', answer: 'Because.' },
    ]);
  });

  test('any language can be the original, and English is then a translation like another', async () => {
    const entry = await add(question({ originalLanguage: 'ru', ...RUSSIAN }));
    const shown = async (language) => (await read('homeFaq', 'language answer', language))[0];
    expect(await shown('pt')).toEqual({ language: 'ru', answer: 'Потому.' });

    await edit(entry, { en: { question: 'Why?', answer: 'Because.' } });
    expect(await shown('pt')).toEqual({ language: 'en', answer: 'Because.' });

    await edit(entry, { answer: 'Иначе.' });
    expect(await shown('en')).toEqual({ language: 'ru', answer: 'Иначе.' });
  });

  test.each([
    ['rewritten', { ...RUSSIAN, answer: 'Иначе.' }],
    ['confirmed', { ...RUSSIAN, stillHolds: true }],
  ])('one whose English changed is withheld until it is %s', async (_how, ru) => {
    const entry = await add(question({ ru: RUSSIAN }));

    expect(statusesOf(await edit(entry, { answer: 'No.', ru: RUSSIAN }))[0]).toBe('OUTDATED');
    expect(await read('homeFaq', 'answer', 'ru')).toEqual([{ answer: 'No.' }]);

    await edit(entry, { ru });
    expect(await read('homeFaq', 'answer', 'ru')).toEqual([{ answer: ru.answer }]);
  });

  test('half of one is refused, and a blank one is removed', async () => {
    const entry = await add(question({ ru: RUSSIAN }));
    const input = { ru: { question: 'Почему?', answer: ' ' } };

    expect(await admin.problems('contentEntryUpdate', { id: entry.id, input })).toEqual([
      'ru.answer: REQUIRED',
    ]);
    expect(statusesOf(await edit(entry, { ru: { question: '', answer: '' } }))[0]).toBe('MISSING');
  });
});

describe('editing', () => {
  test('medical text may be drafted with no source, but only published with one', async () => {
    const { id } = await add(question({ sources: '', published: false }));

    expect(await read('homeFaq', 'question')).toEqual([]);
    expect(await admin.problems('contentEntryUpdate', { id, input: { published: true } })).toEqual([
      'sources: SOURCE_REQUIRED',
    ]);
  });

  test('readers get her order, and lose what she deletes', async () => {
    const [a, , c] = [
      await add(question({ question: 'A' })),
      await add(question({ question: 'B' })),
      await add(question({ question: 'C' })),
    ];
    const order = async () => (await read('homeFaq', 'question')).map((one) => one.question);

    await succeed(admin, 'contentEntryMove', { id: c.id, direction: 'UP' });
    await succeed(admin, 'contentEntryMove', { id: a.id, direction: 'UP' });
    expect(await order()).toEqual(['A', 'C', 'B']);

    await succeed(admin, 'contentEntryDelete', { id: c.id });
    expect(await order()).toEqual(['A', 'B']);
  });

  test('a list is paged in her order, and searched in every language', async () => {
    for (const name of ['A', 'B']) await add(question({ question: name }));
    await add(question({ question: 'C', ru: RUSSIAN, published: false }));
    const page = (args) =>
      admin.call(
        'contentEntryPage',
        { kind: 'HOME_FAQ', ...args },
        'totalCount pageInfo { endCursor } nodes { slug }',
      );

    const first = await page({ first: 2 });
    expect(first).toMatchObject({ totalCount: 3, nodes: [{ slug: 'a' }, { slug: 'b' }] });
    for (const args of [
      { after: first.pageInfo.endCursor },
      { filter: { search: 'ПОЧЕМУ' } },
      { filter: { published: false } },
    ]) {
      expect((await page(args)).nodes).toEqual([{ slug: 'c' }]);
    }
  });

  test('a save over someone else’s is refused', async () => {
    const entry = await add();
    await edit(entry, { answer: 'First.' });
    const late = { id: entry.id, input: { answer: 'Second.' }, expectedVersion: entry.version };

    expect(await admin.problems('contentEntryUpdate', late)).toEqual(['EDITED_ELSEWHERE']);
  });

  test('a change is announced, without naming what may be a draft', async () => {
    const events = await site.visitor().subscribe('contentChanged');

    await add(question({ published: false }));

    expect(await events.next()).toEqual({ topic: 'CONTENT', id: null });
  });

  test('values of the wrong type are refused as mistakes, in every field of every kind', async () => {
    await site.app.loadStarterContent();
    await add({ name: 'Ana', role: 'Helper', group: 'TEAM' }, 'PERSON');
    for (const kind of ['PAGE', 'NEWS']) await add({ title: 'About', body: 'Us.' }, kind);
    await add({ title: 'Our chat', website: 'https://example.org' }, 'GROUP_LINK');
    await add(
      { nctId: 'NCT00000001', title: 'A study', status: 'UNKNOWN', checkedOn: '2026' },
      'TRIAL',
    );

    for (const kind of CONTENT_KINDS) {
      const [{ id, values }] = await admin.call('contentEntries', { kind }, ENTRY);
      for (const odd of [{ a: 1 }, [[null]]]) {
        const names = [...Object.keys(values), 'ru', 'slug'];
        const input = Object.fromEntries(names.map((name) => [name, odd]));
        expect(await admin.problems('contentEntryUpdate', { id, input })).not.toEqual([]);
      }
    }
  });
});

describe('reviews', () => {
  const review = ({ id, version }, input) =>
    admin.problems('contentEntryReview', { entries: [{ id, version }], input });
  const shown = async (language) =>
    (await read('homeFaq', 'review { reviewer language }', language))[0].review;

  test('one names the language that was read, and lapses when the words change', async () => {
    const entry = await add(question({ ru: RUSSIAN }));
    expect(await shown('en')).toBeNull();

    await review(entry, REVIEW);
    const ofEnglish = { reviewer: 'Dr Test', language: 'en' };
    // Readers of Portuguese get the English, and nobody has read the Russian.
    expect([await shown('en'), await shown('pt')]).toEqual([ofEnglish, ofEnglish]);
    expect(await shown('ru')).toBeNull();

    await edit(entry, { answer: 'Something else.' });
    expect([await shown('en'), await shown('ru')]).toEqual([null, null]);
  });

  test('none is recorded of text that she has not seen, or that does not exist', async () => {
    const entry = await add();
    const edited = await edit(entry, { answer: 'Newer.' });

    expect(await review(entry, REVIEW)).toEqual(['EDITED_ELSEWHERE']);
    expect(await review(edited, { ...REVIEW, languages: ['pt'] })).toEqual([
      'languages: NOTHING_TO_REVIEW',
    ]);
  });

  test('one can be withdrawn', async () => {
    const entry = await add();
    await review(entry, REVIEW);

    await review(entry, null);

    expect(await shown('en')).toBeNull();
  });
});

describe('legal pages', () => {
  test('a change of words makes a version, and the earlier one stays readable', async () => {
    const terms = await starter('LEGAL_PAGE', 'terms');
    const page = (version) =>
      read('legalPage', 'body version { number }', 'en', { slug: 'terms', version });

    await edit(terms, {});
    await edit(terms, { body: 'New terms.' });

    expect(await page(null)).toEqual({ body: 'New terms.', version: { number: 2 } });
    expect(await page(1)).toEqual({ body: terms.values.body, version: { number: 1 } });
    expect(await page(3)).toBeNull();
    expect(await admin.problems('contentEntryDelete', { id: terms.id })).toEqual(['FIXED_ENTRY']);
  });
});

describe('links', () => {
  test('only those that are set are given, and only web addresses can be', async () => {
    const settings = await starter('SETTINGS', 'site');
    const links = () => read('site', 'donationUrl socialLinks { network }');
    expect(await links()).toEqual({ donationUrl: null, socialLinks: [] });

    const input = { donationUrl: 'javascript:alert(1)' };
    expect(await admin.problems('contentEntryUpdate', { id: settings.id, input })).toEqual([
      'donationUrl: INVALID_URL',
    ]);

    await edit(settings, { donationUrl: 'https://example.org/give', vk: 'https://example.org/' });
    expect(await links()).toEqual({
      donationUrl: 'https://example.org/give',
      socialLinks: [{ network: 'vk' }],
    });
  });
});

describe('starter content', () => {
  test('is translated, unreviewed, and stays current when saved untouched', async () => {
    await site.app.loadStarterContent();
    const entries = await admin.call('contentEntries', {}, ENTRY);

    for (const entry of entries.filter(({ kind }) => !['SETTINGS', 'FUNDING'].includes(kind))) {
      const saved = await edit(entry, entry.values);
      expect([saved.values, saved.reviews, statusesOf(saved)]).toEqual([
        entry.values,
        [],
        ['CURRENT', 'CURRENT'],
      ]);
    }
  });

  test('has its handouts in any language that is asked for, with a place for the name', async () => {
    await site.app.loadStarterContent();

    for (const language of ['en', 'ru', 'pt']) {
      const body = expect.stringContaining('{name}');
      expect(await read('handouts', 'slug language body', 'ru', { language })).toEqual([
        { slug: 'school', language, body },
        { slug: 'doctor', language, body },
        { slug: 'employer', language, body },
      ]);
    }
  });
});

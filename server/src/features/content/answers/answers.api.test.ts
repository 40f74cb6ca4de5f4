import { WARNINGS } from '../../../shared/chat';
import { LANGUAGES } from '../../../shared/languages';
import { createTestApp, succeed } from '../../../testing';
import { ask } from '../../../testing/chat';

const site = createTestApp();

let admin;
beforeEach(async () => {
  await site.app.loadStarterContent();
  admin = await site.signedInAs('ADMIN');
}, 60_000);

async function read(name, args, selection, language = 'en') {
  await site.eventsDelivered();
  return site.visitor({ language }).call(name, args, selection);
}
const idOf = async (kind, slug) =>
  (await admin.call('contentEntries', { kind }, 'id slug')).find((one) => one.slug === slug).id;
const slugs = (entries) => entries.map(({ slug }) => slug);

test('over a hundred answers and every chapter are whole in each language', async () => {
  for (const language of LANGUAGES) {
    const answers = await read('answers', {}, 'slug language topic', language);
    expect(answers.length).toBeGreaterThan(100);
    expect(answers.filter((one) => one.language !== language || !one.topic)).toEqual([]);

    for (const { slug } of await read('chapters', {}, 'slug', language)) {
      const chapter = await read(
        'chapter',
        { slug },
        'language checkedOn body answers { slug }',
        language,
      );
      expect(chapter).toMatchObject({ language, checkedOn: expect.stringMatching(/^\d{4}-/) });
      expect(chapter.body || chapter.answers[0]).toBeTruthy();
    }
  }
});

test('a chapter adds the rules of the country chosen, whatever the language', async () => {
  const shown = async (country) =>
    slugs(
      (await read('chapter', { slug: 'driving', country }, 'answers { slug }', 'ru')).answers,
    ).filter((slug) => slug.startsWith('driving'));

  expect(await shown(null)).toEqual(['driving']);
  expect(await shown('BR')).toEqual(['driving', 'driving-brazil']);
  expect(await shown('nowhere')).toEqual(['driving']);
});

test('an answer is written once: its page, its chapter and the assistant follow an edit', async () => {
  const id = await idOf('ANSWER', 'driving');
  const answer = 'Ask the licensing office.';
  await succeed(admin, 'contentEntryUpdate', { id, input: { answer, slug: 'cars' } });
  await site.runJob('index the knowledge base');

  expect(await read('answer', { slug: 'driving' }, 'slug answer')).toEqual({
    slug: 'cars',
    answer,
  });
  expect((await read('chapter', { slug: 'driving' }, 'answers { answer }')).answers).toContainEqual(
    { answer },
  );
  expect((await ask(site.visitor(), 'can I drive')).text).toContain(answer);

  await succeed(admin, 'contentEntryUpdate', { id, input: { published: false } });
  expect(await read('answer', { slug: 'cars' }, 'slug')).toBeNull();
  const everywhere = [
    await read('answers', {}, 'slug'),
    (await read('chapter', { slug: 'driving' }, 'answers { slug }')).answers,
    (await read('answer', { slug: 'driving-uk' }, 'related { slug }')).related,
  ];
  expect(slugs(everywhere.flat())).not.toContain('cars');
});

test('a country’s version belongs to a general answer', async () => {
  const id = await idOf('ANSWER', 'driving-uk');
  for (const [generalAnswer, code] of [
    ['driving-us', 'NOT_GENERAL'],
    ['drivnig', 'UNKNOWN_SLUG'],
  ]) {
    expect(await admin.problems('contentEntryUpdate', { id, input: { generalAnswer } })).toEqual([
      `generalAnswer: ${code}`,
    ]);
  }
});

test('first aid can be corrected, but not hidden, deleted or left untranslated', async () => {
  const id = await idOf('WARNING', 'chemical');
  const update = (input) => admin.problems('contentEntryUpdate', { id, input });
  const words = (body) => ({ title: 'Chemical', brief: 'Rinse.', body });

  expect(await update({ body: 'Rinse.' })).toEqual([
    'ru.body: TRANSLATION_NEEDED',
    'pt.body: TRANSLATION_NEEDED',
  ]);
  await update({ published: false });
  expect(await admin.problems('contentEntryDelete', { id })).not.toEqual([]);
  expect(slugs(await read('urgentWarnings', {}, 'slug')).sort()).toEqual([...WARNINGS].sort());

  expect(await update({ body: 'Rinse.', ru: words('Промойте.'), pt: words('Lave.') })).toEqual([]);
  await site.runJob('index the knowledge base');
  expect((await ask(site.visitor(), 'в глаз попал отбеливатель')).text).toMatch(/^Промойте\./);
  expect(await read('urgentWarnings', {}, 'body', 'pt')).toContainEqual({ body: 'Lave.' });
});

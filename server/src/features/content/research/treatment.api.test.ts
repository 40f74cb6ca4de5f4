import { DAY } from '../../../platform/clock';
import { localize } from '../../../shared/translations';
import { createTestApp, succeed } from '../../../testing';
import { ask, indexStarterKnowledge } from '../../../testing/chat';
import { publishedEntries } from '../reading';

const site = createTestApp();
let admin, statement;

beforeEach(async () => {
  await indexStarterKnowledge(site);
  admin = await site.signedInAs('ADMIN');
  [statement] = await admin.call('contentEntries', { kind: 'TREATMENT' }, 'id');
});

const EVERYTHING = `{
  treatment { statement } homePassages { body } homeFaq { answer } memberFaq { answer }
  guideSections { body } handouts { body }
}`;
async function readEverything(language) {
  const { data } = await (await site.signedInAs('USER', { language })).graphql(EVERYTHING);
  const answers = await publishedEntries(site.app.db, 'ANSWER');
  return JSON.stringify([data, answers.map((answer) => localize(answer, language).answer)]);
}
const update = (id, input) => admin.problems('contentEntryUpdate', { id, input });

test('one edit changes it on every page, in the search and in the assistant, in each language', async () => {
  const mentions = (text, pattern) => text.match(pattern)?.length ?? 0;
  const search = async () =>
    JSON.stringify((await site.visitor().graphql('{ search(text: "zebrafish") { title } }')).data);
  expect(mentions(await readEverything('en'), /\(as of July 2026\)/g)).toBe(15);
  expect(await search()).not.toContain('Luxturna');

  const words = {
    statement: 'A trial in zebrafish has begun.',
    ru: { statement: 'Началось испытание.' },
  };
  expect(await update(statement.id, { ...words, checkedOn: '2026-02-03' })).toEqual([]);

  const [en, ru, pt] = [
    await readEverything('en'),
    await readEverything('ru'),
    await readEverything('pt'),
  ];
  expect(mentions(en, /has begun \(as of February 3, 2026\)\./g)).toBe(15);
  expect(mentions(ru, /Началось испытание \(по данным на 3 февраля 2026/g)).toBe(15);
  // Its translation is out of date, and what is true in English is better than what was true.
  expect(mentions(pt, /has begun/g)).toBe(15);
  expect(en + ru + pt).not.toMatch(/\{treatment\}|July 2026|июль 2026|julho de 2026|no cure/);
  expect(await search()).toContain('Luxturna');

  await indexStarterKnowledge(site);
  expect((await ask(site.visitor(), 'Is there a gene therapy?')).text).toContain('zebrafish');
});

test('a text that quotes it counts as reviewed only while the statement does', async () => {
  const { id } = (await admin.call('contentEntries', { kind: 'ANSWER' }, 'id slug')).find(
    ({ slug }) => slug === 'luxturna',
  );
  const input = { reviewer: 'Dr Test', reviewedOn: '2026-02-01', languages: ['en'] };
  const review = (entry) =>
    succeed(admin, 'contentEntryReview', { entries: [{ id: entry, version: 1 }], input });
  const shown = async () =>
    (await site.visitor().call('answer', { slug: 'luxturna' }, 'review { reviewer }')).review;

  await review(id);
  expect(await shown()).toBeNull();
  await review(statement.id);
  expect(await shown()).toEqual({ reviewer: 'Dr Test' });
  await update(statement.id, { statement: 'Something else.' });
  expect((await site.visitor().call('treatment', {}, 'checkedOn')).checkedOn).toBe(
    site.clock.now().toISOString().slice(0, 10),
  );
  expect(await shown()).toBeNull();

  expect(await update(id, { ru: { answer: 'Нет. {лечение}' } })).toEqual([
    'ru.answer: TREATMENT_NOT_QUOTED',
  ]);
  expect(await update(statement.id, { statement: '{treatment}' })).toEqual([
    'statement: TREATMENT_NOT_ALLOWED',
  ]);
});

test('it comes up for review after six months, until she dates it anew', async () => {
  const isDue = async () => {
    admin = await site.logInAgain(admin);
    const tasks = await admin.call('adminTasks', {}, 'name page');
    return tasks.some(
      ({ name, page }) => name === 'statements' && page === 'admin/content/treatment',
    );
  };
  await update(statement.id, { checkedOn: '2026-03-01' });
  site.clock.advance(180 * DAY);
  expect(await isDue()).toBe(false);
  site.clock.advance(5 * DAY);
  expect(await isDue()).toBe(true);
  await update(statement.id, { checkedOn: '2026-09' });
  expect(await isDue()).toBe(false);
});

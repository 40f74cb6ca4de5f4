import { act, AWKWARD, reviewOf, SOURCES } from './steps';

const faq = (question, answer) => ({ question, answer });
const page = (title, body) => ({ title, body });

/** For each kind with a list: the word that she edits, and an entry of her own in two languages. */
const LISTS = {
  HOME_FAQ: ['answer', faq('When do we meet?', 'In **May**.'), faq('Когда встреча?', 'В мае.')],
  MEMBER_FAQ: ['answer', faq('Who reads this?', AWKWARD), faq('Кто это читает?', 'Участники.')],
  GUIDE_SECTION: ['body', page('Our meetings', 'Come along.'), page('Встречи', 'Приходите.')],
  ARTICLE: ['summary', { summary: 'A made-up paper.' }, { summary: 'Выдуманная статья.' }],
  CENTER: [
    'description',
    { name: 'Example Centre', city: 'Kazan', address: '1 Example Street' },
    { name: 'Центр «Пример»', city: 'Казань', address: 'Примерная улица, 1' },
  ],
};
const FACTS = {
  GUIDE_SECTION: { hasDiagram: true },
  ARTICLE: {
    ...{ title: 'An example', authors: 'Example A', journal: 'Examples', isFeatured: true },
    ...{ publishedDate: '2025-11', url: 'https://example.org/paper', doi: '10.0000/example' },
  },
  CENTER: { country: 'RU', phoneNumber: '+7 000 000-00-00', website: 'https://example.org' },
};

function editorOf({ admin, ids }) {
  const list = (kind) =>
    admin.call('contentEntries', { kind }, 'id slug values translations { language text }');
  const update = (id, input) => act(admin, 'contentEntryUpdate', { id, input });
  return {
    list,
    update,
    find: async (kind, slug) => (await list(kind)).find((entry) => entry.slug === slug),
    /** Notes an entry's id under what is about to happen to it. */
    as: (name, { id }) => (ids[name] = id),
    async create(name, kind, input) {
      const args = { kind, input: { published: true, ...input } };
      const { contentEntry } = await act(admin, 'contentEntryCreate', args, 'contentEntry { id }');
      return (ids[name] = contentEntry.id);
    },
    async review(id, ...languages) {
      const all = await admin.call('contentEntries', {}, 'id version');
      const entries = all.filter((entry) => entry.id === id);
      await act(admin, 'contentEntryReview', { entries, input: reviewOf(...languages) });
    },
  };
}

const textIn = ({ translations }, wanted) =>
  translations.find(({ language }) => language === wanted).text;

/** Rewrites one word in English and Russian, which leaves the Portuguese outdated. */
const rewriting = (entry, word) => ({
  [word]: 'Rewritten by the admin.',
  ru: { ...textIn(entry, 'ru'), [word]: 'Переписано администратором.' },
});

async function editList(life, kind) {
  const { as, create, list, review, update } = editorOf(life);
  const [word, en, ru] = LISTS[kind];
  const [untouched, edited, deleted, reviewed, hidden] = await list(kind);
  const isReviewable = kind !== 'CENTER';

  as(`${kind} untouched`, untouched);
  if (isReviewable) await review(edited.id, 'en', 'pt');
  await update(as(`${kind} edited`, edited), rewriting(edited, word));
  await act(life.admin, 'contentEntryDelete', { id: as(`${kind} deleted`, deleted) });
  if (isReviewable) await review(as(`${kind} reviewed`, reviewed), 'en', 'ru');
  await update(as(`${kind} hidden`, hidden), { published: false });

  const input = { ...en, ru, sources: SOURCES, ...FACTS[kind] };
  const own = await create(`${kind} own`, kind, input);
  if (isReviewable) await review(own, 'en');
  await create(`${kind} draft`, kind, { ...input, ru: null, published: false });
  if (kind === 'ARTICLE' || kind === 'CENTER') return;
  await act(life.admin, 'contentEntryMove', { id: own, direction: 'UP' });
  await act(life.admin, 'contentEntryMove', { id: edited.id, direction: 'UP' });
}

/** The terms get three versions and the privacy policy two; the third page is left alone. */
export async function editLegalPages(life) {
  const { as, find, review, update } = editorOf(life);
  const terms = await find('LEGAL_PAGE', 'terms');
  await update(as('LEGAL_PAGE terms', terms), { body: 'The second terms.' });
  await update(terms.id, rewriting(terms, 'body'));
  await review(terms.id, 'en', 'ru');

  const privacy = await find('LEGAL_PAGE', 'privacy');
  await update(as('LEGAL_PAGE privacy', privacy), {
    pt: { ...textIn(privacy, 'pt'), body: 'Só o português foi reescrito.' },
  });
}

export async function editContent(life) {
  const { as, create, find, review, update } = editorOf(life);
  for (const kind of Object.keys(LISTS)) await editList(life, kind);

  const rarity = await find('HOME_PASSAGE', 'about.rarity');
  await update(as('HOME_PASSAGE edited', rarity), rewriting(rarity, 'body'));
  const gene = await find('HOME_PASSAGE', 'about.gene');
  await update(as('HOME_PASSAGE confirmed', gene), {
    title: 'What this gene does',
    pt: { ...textIn(gene, 'pt'), stillHolds: true },
  });
  await review(as('HOME_PASSAGE reviewed', await find('HOME_PASSAGE', 'about')), 'en');

  const school = await find('HANDOUT', 'school');
  await update(as('HANDOUT edited', school), rewriting(school, 'body'));
  await review(as('HANDOUT reviewed', await find('HANDOUT', 'doctor')), 'pt');

  const person = { name: 'Ana Example', role: 'Chair', about: 'A parent.', group: 'BOARD' };
  const pt = { name: 'Ana Exemplo', role: 'Presidente', about: 'Mãe.' };
  await create('PERSON translated', 'PERSON', { ...person, pt, website: 'https://example.org' });
  const second = await create('PERSON outdated', 'PERSON', { ...person, name: 'Bo Example', pt });
  await update(second, { role: 'Treasurer' });
  await act(life.admin, 'contentEntryMove', { id: second, direction: 'UP' });

  const funding = { invested: 12_345, needed: 678_900, asOf: '2026-01' };
  await update(as('FUNDING edited', await find('FUNDING', 'gene-therapy')), funding);
  await update(as('SETTINGS edited', await find('SETTINGS', 'site')), {
    ...{ organisationName: 'Example Families', organisationEmail: 'hello@example.org' },
    ...{ donationUrl: 'https://example.org/donate', telegram: 'https://example.org/telegram' },
  });
}

import { readShippedEntries } from '../../../src/features/content/starter/files';
import { syncStarterEntries } from '../../../src/features/content/starter/sync';
import { succeed } from '../../../src/testing/factories';
import { byName, each, inEachLanguage } from '../restored-site';

const REVIEW = 'review { language reviewer reviewedOn }';

/** A later release may correct starter text, so only the admin's own is compared word for word. */
const HERS = /admin|администратор|reescrito|second terms|May|мае|Участники|amigos|along|Приходите/;
const hers = (text) => (HERS.test(text) ? text : 'starter text');
const withHers = (word) => (entry) => ({ ...entry, [word]: hers(entry[word]) });

const read = (site, name, selection, show = (entry) => entry, args = {}) =>
  inEachLanguage(async (language) => {
    const member = await site.as('profile-only', language);
    return (await member.call(name, args, selection)).map(show);
  });

const faq = (site, name) =>
  read(site, name, `question answer language ${REVIEW}`, withHers('answer'));

async function entries(site, selection) {
  const named = site.named('').filter(([name]) => /^(?!ANSWER)[A-Z]/.test(name));
  const admin = await site.as('admin');
  return byName(named, await admin.call('contentEntries', {}, `id ${selection}`));
}

export const readings = {
  async 'the state of each entry in the editor'(site) {
    const state = `published translations { language status }
      reviews { language reviewer reviewedOn holds }`;
    return entries(site, state);
  },

  async 'every word that the admin saved, outdated translations too'(site) {
    const all = await entries(site, 'values translations { language text madeFrom }');
    const isSaved = ([name]) => !/untouched|reviewed|hidden|deleted/.test(name);
    return Object.fromEntries(Object.entries(all).filter(isSaved));
  },

  'the landing page’s questions': (site) => faq(site, 'homeFaq'),
  'the members’ questions': (site) => faq(site, 'memberFaq'),
  'the landing page’s passages': (site) =>
    read(site, 'homePassages', `slug title body language ${REVIEW}`, withHers('body')),
  'the guide': (site) =>
    read(site, 'guideSections', `title body hasDiagram language ${REVIEW}`, withHers('body')),
  async 'the handouts'(site) {
    const all = await read(
      site,
      'handouts',
      `slug title body language ${REVIEW}`,
      withHers('body'),
    );
    // The letter for an employer came later.
    return Object.fromEntries(
      Object.entries(all).map(([language, list]) => [
        language,
        list.filter(({ slug }) => slug !== 'employer'),
      ]),
    );
  },
  'the team': (site) => read(site, 'people', 'name role about group website language'),
  'the centres': (site) =>
    read(site, 'ophthalmologicalCenters', 'id country localized { name city language }'),
  'the articles': (site) =>
    read(site, 'researchArticles', `id title localized { language } ${REVIEW}`, undefined, {
      first: 20,
    }),

  'every version of the legal pages': (site) =>
    each(['terms 1', 'terms 2', 'terms 3', 'privacy 1', 'privacy 2', 'accessibility 1'], (name) =>
      inEachLanguage((language) => {
        const [slug, number] = name.split(' ');
        const page = `title body language version { number publishedAt } ${REVIEW}`;
        return site.visitor({ language }).call('legalPage', { slug, version: +number }, page);
      }),
    ),

  'the terms in force': (site) =>
    site.visitor().call('legalPage', { slug: 'terms' }, 'body versions { number }'),

  'the settings and the funding': (site) =>
    site.visitor().call(
      'site',
      {},
      `donationUrl funding { invested needed asOf } organisation { name email address }
       socialLinks { network url }`,
    ),
};

/** A translation is no longer shown with the review of its English. */
function dropBorrowedReviews(read) {
  if (typeof read !== 'object' || !read) return;
  if (read.review && read.review.language !== (read.localized ?? read).language) read.review = null;
  Object.values(read).forEach(dropBorrowedReviews);
}

/** These starter texts have been corrected since, and nobody has reviewed their new words. */
function lapseCorrected(read) {
  dropBorrowedReviews(read);
  for (const entry of Object.values(read).flat())
    if (entry.body === 'starter text') entry.review = null;
}

const CORRECTED_TITLES = {
  'Como é herdada': 'Como a doença é herdada',
  'Как оно наследуется': 'Как наследуется заболевание',
};

export const changes = {
  ...Object.fromEntries(
    [
      ...['the landing page’s questions', 'the members’ questions'],
      ...['the articles', 'every version of the legal pages'],
    ].map((name) => [name, dropBorrowedReviews]),
  ),
  'the landing page’s passages'(read) {
    dropBorrowedReviews(read);
    for (const passage of Object.values(read).flat())
      passage.title = CORRECTED_TITLES[passage.title] ?? passage.title;
  },
  'the guide': lapseCorrected,
  'the handouts': lapseCorrected,
  'the state of each entry in the editor'(read) {
    for (const name of ['GUIDE_SECTION reviewed', 'HANDOUT reviewed']) {
      for (const review of read[name].reviews) review.holds = false;
    }
  },
};

export function afterwards(site) {
  test('editing an old entry outdates its translation and lapses its review', async () => {
    const [id, input] = [site.ids['HOME_FAQ own'], { answer: 'In June.' }];
    await succeed(await site.as('admin'), 'contentEntryUpdate', { id, input });

    const reader = site.visitor({ language: 'ru' });
    expect(await reader.call('homeFaq', {}, `answer language ${REVIEW}`)).toContainEqual({
      answer: 'In June.',
      language: 'en',
      review: null,
    });
  });

  test('an edit can be undone, back to what the release had stored', async () => {
    const [admin, id] = [await site.as('admin'), site.ids['HOME_FAQ own']];
    const { nodes } = await admin.call('contentEntryRevisions', { id }, 'nodes { id }');

    await succeed(admin, 'contentEntryRestore', { revisionId: nodes.at(-1).id });

    expect(await site.visitor({ language: 'ru' }).call('homeFaq', {}, 'answer')).toContainEqual({
      answer: 'В мае.',
    });
  });

  test('a release that corrects everything changes what she left, and offers her the rest', async () => {
    const admin = await site.as('admin');
    const all = () => admin.call('contentEntries', {}, 'id slug values correction { field }');
    const before = await all();
    const shipped = await readShippedEntries();
    for (const one of shipped) one.wording.facts = { ...one.wording.facts, corrects: one.slug };

    await site.app.db.transaction((db) => syncStarterEntries(db, shipped, site.clock.now()));

    const after = await all();
    expect(after.map(({ id }) => id)).toEqual(before.map(({ id }) => id));
    for (const { id, slug, values, correction } of after) {
      const name = site.named('').find((named) => named[1] === id)?.[0] ?? `${slug} untouched`;
      const isHers = /own|draft|issue|PERSON|from a chat/.test(name) && !name.endsWith('untouched');
      const isLeft = /(untouched|reviewed|hidden)$/.test(name);
      const outcome = values.corrects === slug ? 'corrected' : correction ? 'offered' : 'hers';
      expect([name, outcome]).toEqual([name, isHers ? 'hers' : isLeft ? 'corrected' : 'offered']);
    }
    // It had been both rewritten and moved.
    expect(after.find(({ id }) => id === site.ids['HOME_FAQ edited']).slug).toBe('going-blind');
  });
}

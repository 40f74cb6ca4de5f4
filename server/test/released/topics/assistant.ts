import { readStarterFile } from '../../../src/platform/db/starter-sets';
import { ask } from '../../../src/testing/chat';
import { byName, each } from '../restored-site';

async function answers(site, selection, show = (entry) => entry) {
  const moderator = await site.as('moderator');
  const all = await moderator.call('contentEntries', { kind: 'ANSWER' }, `id ${selection}`);
  return byName(site.named('ANSWER'), all.map(show));
}

function wordsOf({ id, originalLanguage, values: { sources, related, ...text }, translations }) {
  const texts = [{ language: originalLanguage, text }, ...translations].map((one) => [
    one.language,
    one.text && { ...one.text, answer: one.text.answer ?? '' },
  ]);
  return { id, sources, ...Object.fromEntries(texts) };
}

async function replies(site, questions, show) {
  await site.runJob('index the knowledge base');
  return each(questions, async (question) => show(await ask(site.visitor(), question)));
}
const whole = ({ kind, text, sources, review }) => ({ kind, text, sources, review });

export const readings = {
  async 'the chat logs, as a moderator sees them'(site) {
    const moderator = await site.as('moderator');
    const log = 'createdAt userMessage assistantMessage kind mode language author { forename }';
    return each(['all', 'unanswered'], async (which) => {
      const filter = which === 'all' ? {} : { unanswered: true };
      const { nodes } = await moderator.call('chatLogs', { filter }, `nodes { ${log} }`);
      return site.fromBackup(nodes);
    });
  },

  'a member’s own chats': async (site) => (await site.as('profile-only')).call('ownChatCount'),

  'the state of each answer in the editor': (site) =>
    answers(site, 'published promptedBy reviews { language reviewer reviewedOn holds }'),

  async 'every word that staff saved'(site) {
    const all = await answers(
      site,
      'originalLanguage values translations { language text }',
      wordsOf,
    );
    const isSaved = ([name]) => !/untouched|reviewed|hidden|deleted/.test(name);
    return Object.fromEntries(Object.entries(all).filter(isSaved));
  },

  'replies from starter answers': (site) =>
    replies(
      site,
      [
        ...['Is there a treatment or a cure?', 'Есть ли лечение?'],
        ...['What are the symptoms?', 'Какие бывают симптомы?'],
        ...['does one eye drift outwards', 'Бывает ли косоглазие?'],
      ],
      ({ kind, language, review }) => ({ kind, language, review }),
    ),

  'replies that staff wrote': (site) =>
    replies(
      site,
      [
        ...['What helps at school?', 'What helps with bright light?'],
        ...['Что помогает при ярком свете?', 'Бывает ли плохое зрение в темноте?'],
        ...['When is the yearly picnic?', 'Quando é o piquenique anual?'],
        'Где проходит зимний лагерь?',
      ],
      whole,
    ),

  // The release gave the old Russian, under the name of whoever reviewed the new English.
  'the reply in Russian, where only the English was corrected': (site) =>
    replies(site, ['Что помогает в школе?'], whole),

  'no reply from a draft, or a hidden or deleted answer': (site) =>
    replies(
      site,
      [
        'Do you lend equipment?',
        'Is short-sightedness common?',
        'When was the condition discovered?',
      ],
      ({ text }) => ({ isUsed: /lend equipment|short-sightedness common|discovered/.test(text) }),
    ),

  async 'the emergency numbers'(site) {
    const all = await (
      await site.as('admin')
    ).call('emergencyNumbers', {}, 'country purpose number name');
    const added = (await readStarterFile('helplines.json')).map(({ number }) => number);
    const place = ({ country, purpose, number }) => `${country} ${purpose} ${number}`;
    return all
      .filter(({ number }) => !added.includes(number))
      .sort((a, b) => place(a).localeCompare(place(b)));
  },
};

// A review covers only the words that were read, and an outdated translation is never shown.
export const changes = {
  'the state of each answer in the editor'(all) {
    all['ANSWER two corrected'].reviews.find(({ language }) => language === 'pt').holds = false;
  },
  'replies that staff wrote'(all) {
    all['Quando é o piquenique anual?'].review = null;
  },
  'the reply in Russian, where only the English was corrected'(all) {
    all['Что помогает в школе?'].text = expect.stringMatching(
      /^[^*]+другом языке[^*]+\*\*What helps at school\?\*\*\s+Corrected in English alone\.$/,
    );
  },
};

export function afterwards(site) {
  test('answers keep their slugs, and only translations that were left behind are outdated', async () => {
    const all = await answers(site, 'slug translations { language status }');
    const outdated = Object.entries(all).flatMap(([name, entry]) =>
      (entry?.translations ?? [])
        .filter(({ status }) => status === 'OUTDATED')
        .map(({ language }) => `${name}: ${language}`),
    );

    expect(all['ANSWER own'].slug).toMatch(/^[\da-f-]{36}$/);
    expect(all['ANSWER English corrected'].slug).toBe('school');
    expect(outdated).toEqual([
      'ANSWER English corrected: ru',
      'ANSWER English corrected: pt',
      'ANSWER two corrected: pt',
    ]);
  });
}

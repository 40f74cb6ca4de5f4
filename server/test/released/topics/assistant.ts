import { ask } from '../../../src/testing/chat';
import { byName, each } from '../restored-site';

const TEXT = '{ question answer phrasings keywords }';

async function answers(site, selection) {
  const moderator = await site.as('moderator');
  const all = [];
  for (let after = null, hasNextPage = true; hasNextPage;) {
    const page = `nodes { id ${selection} } pageInfo { endCursor hasNextPage }`;
    const { nodes, pageInfo } = await moderator.call('knowledgeEntries', { after }, page);
    all.push(...nodes);
    ({ endCursor: after, hasNextPage } = pageInfo);
  }
  return byName(site.named('ANSWER'), all);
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
    const all = await answers(site, `en ${TEXT} ru ${TEXT} pt ${TEXT} sources { title url }`);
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
    return (await site.as('admin')).call('emergencyNumbers', {}, 'country purpose number name');
  },
};

import { ask } from '../chat';
import { act, reviewOf, SOURCES } from './steps';

const TEXT = '{ question answer phrasings keywords }';

function editorOf({ admin, moderator, ids }) {
  return {
    /** Finds a starter answer, and notes its id under what is about to happen to it. */
    async find(name, question) {
      const selection = `nodes { id en ${TEXT} ru ${TEXT} pt ${TEXT} }`;
      const { nodes } = await admin.call('knowledgeEntries', { first: 100 }, selection);
      const entry = nodes.find(({ en }) => en?.question === question);
      ids[`ANSWER ${name}`] = entry.id;
      return entry;
    },
    async create(name, input, chatLogId = null) {
      const selection = 'knowledgeEntry { id }';
      const made = await act(moderator, 'knowledgeEntryCreate', { input, chatLogId }, selection);
      return (ids[`ANSWER ${name}`] = made.knowledgeEntry.id);
    },
    update: (id, input) => act(moderator, 'knowledgeEntryUpdate', { id, input }),
    review: (id, version, ...languages) =>
      act(admin, 'knowledgeEntryReview', { entry: { id, version }, input: reviewOf(...languages) }),
    remove: (id) => act(admin, 'knowledgeEntryDelete', { id }),
  };
}

async function editStarterAnswers(life) {
  const { find, remove, review, update } = editorOf(life);
  await find('untouched', 'Is there a treatment or a cure?');
  await review((await find('reviewed', 'What are the symptoms?')).id, 1, 'en', 'ru');

  const english = await find('English corrected', 'What helps at school?');
  await update(english.id, { en: { ...english.en, answer: 'Corrected in English alone.' } });
  await review(english.id, 2, 'en');

  const both = await find('two corrected', 'What helps with bright light?');
  await review(both.id, 1, 'en', 'pt');
  await update(both.id, {
    en: { ...both.en, answer: 'Corrected in English and Russian.' },
    ru: { ...both.ru, answer: 'Исправлено по-английски и по-русски.' },
  });

  const russian = await find('Russian corrected', 'Does it cause night blindness?');
  await update(russian.id, { ru: { ...russian.ru, answer: 'Исправлено только по-русски.' } });

  const { id, en } = await find('phrasing added', 'Can it cause a squint?');
  await update(id, { en: { ...en, phrasings: [...en.phrasings, 'does one eye drift outwards'] } });

  await update((await find('hidden', 'Is short-sightedness common?')).id, { published: false });
  await remove((await find('deleted', 'When was the condition discovered?')).id);
}

async function addOwnAnswers(life) {
  const { create, review } = editorOf(life);
  const published = { sources: SOURCES, published: true };
  const own = await create('own', {
    ...published,
    en: {
      ...{ question: 'When is the yearly picnic?', answer: 'On the first Sunday of **May**.' },
      ...{ phrasings: ['picnic date'], keywords: ['picnic'] },
    },
    pt: { question: 'Quando é o piquenique anual?', answer: 'No primeiro domingo de maio.' },
  });
  await review(own, 1, 'en');
  await create('own in Russian', {
    ...published,
    ru: { question: 'Где проходит зимний лагерь?', answer: 'Под Казанью.', keywords: ['лагерь'] },
  });
  await create('own unanswered', { en: { question: 'Who keeps the accounts?' } });
}

export async function teachAssistant(life) {
  const { site, admin, moderator, families } = life;
  const chats = [
    [families['profile-only'], 'Есть ли лечение?'],
    [families['same-name'], 'Minha filha tomou água sanitária'],
    [families['other-names'], 'Could my son Tom borrow a tandem bicycle from your charity?'],
    [site.visitor(), 'Какая сегодня погода?'],
    [site.visitor(), 'Who won the football match?'],
  ];
  for (const [asker, question] of chats) {
    site.clock.advance(1000);
    await ask(asker, question);
  }
  const { nodes } = await moderator.call('chatLogs', {}, 'nodes { id }');
  const [football, , tandem] = nodes;
  await act(moderator, 'chatLogDismiss', { id: football.id });
  const draft = { en: { question: 'Do you lend equipment?', answer: 'Write to us.' } };
  await editorOf(life).create('from a chat', draft, tandem.id);

  await editStarterAnswers(life);
  await addOwnAnswers(life);

  const input = { country: 'PT', purpose: 'ANY_EMERGENCY', number: '112' };
  await act(admin, 'emergencyNumberCreate', { input });
  await act(admin, 'emergencyNumbersConfirm');
}

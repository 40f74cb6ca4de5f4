import { ask } from '../chat';
import { act, reviewOf, SOURCES } from './steps';

function editorOf({ admin, moderator, ids }) {
  const kind = 'ANSWER';
  return {
    /** Finds a starter answer, and notes its id under what is about to happen to it. */
    async find(name, question) {
      const all = await admin.call('contentEntries', { kind }, 'id values');
      const entry = all.find(({ values }) => values.question === question);
      ids[`ANSWER ${name}`] = entry.id;
      return entry;
    },
    async create(name, input, chatLogId = null) {
      const args = { kind, input, chatLogId };
      const made = await act(moderator, 'contentEntryCreate', args, 'contentEntry { id }');
      return (ids[`ANSWER ${name}`] = made.contentEntry.id);
    },
    update: (id, input) => act(moderator, 'contentEntryUpdate', { id, input }),
    review: (id, version, ...languages) =>
      act(admin, 'contentEntryReview', {
        entries: [{ id, version }],
        input: reviewOf(...languages),
      }),
    remove: (id) => act(admin, 'contentEntryDelete', { id }),
  };
}

async function editStarterAnswers(life) {
  const { find, remove, review, update } = editorOf(life);
  await find('untouched', 'Is there a treatment or a cure?');
  await review((await find('reviewed', 'What are the symptoms?')).id, 1, 'en', 'ru');

  const english = await find('English corrected', 'What helps at school?');
  await update(english.id, { answer: 'Corrected in English alone.' });
  await review(english.id, 2, 'en');

  const both = await find('two corrected', 'What helps with bright light?');
  await review(both.id, 1, 'en', 'pt');
  await update(both.id, {
    answer: 'Corrected in English and Russian.',
    ru: { answer: 'Исправлено по-английски и по-русски.' },
  });

  const russian = await find('Russian corrected', 'Does it cause night blindness?');
  await update(russian.id, { ru: { answer: 'Исправлено только по-русски.' } });

  const { id, values } = await find('phrasing added', 'Can it cause a squint?');
  await update(id, { phrasings: [...values.phrasings, 'does one eye drift outwards'] });

  await update((await find('hidden', 'Is short-sightedness common?')).id, { published: false });
  await remove((await find('deleted', 'When was the condition discovered?')).id);
}

async function addOwnAnswers(life) {
  const { create, review } = editorOf(life);
  const published = { sources: SOURCES, published: true };
  const own = await create('own', {
    ...published,
    ...{ question: 'When is the yearly picnic?', answer: 'On the first Sunday of **May**.' },
    ...{ phrasings: ['picnic date'], keywords: ['picnic'] },
    pt: { question: 'Quando é o piquenique anual?', answer: 'No primeiro domingo de maio.' },
  });
  await review(own, 1, 'en');
  await create('own in Russian', {
    ...published,
    originalLanguage: 'ru',
    ...{ question: 'Где проходит зимний лагерь?', answer: 'Под Казанью.', keywords: ['лагерь'] },
  });
  await create('own unanswered', { question: 'Who keeps the accounts?' });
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
  const draft = { question: 'Do you lend equipment?', answer: 'Write to us.' };
  await editorOf(life).create('from a chat', draft, tandem.id);

  await editStarterAnswers(life);
  await addOwnAnswers(life);

  const input = { country: 'PT', purpose: 'ANY_EMERGENCY', number: '112' };
  await act(admin, 'emergencyNumberCreate', { input });
  await act(admin, 'emergencyNumbersConfirm');
}

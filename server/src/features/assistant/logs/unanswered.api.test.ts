import { createTestApp, succeed } from '../../../testing';
import { ask, indexStarterKnowledge } from '../../../testing/chat';

const site = createTestApp();
beforeAll(() => indexStarterKnowledge(site), 60_000);

const UNKNOWN = 'Who won the football match?';
const answer = {
  question: 'When does the zebra club meet?',
  answer: 'On Mondays.',
  sources: [{ title: 'Example', url: 'https://example.org/' }],
};

let moderator;
beforeEach(async () => {
  moderator = await site.signedInAs('MODERATOR');
});

async function waiting() {
  const { nodes } = await moderator.call(
    'chatLogs',
    { filter: { unanswered: true } },
    'nodes { userMessage }',
  );
  return nodes.map(({ userMessage }) => userMessage).sort();
}
const markUnhelpful = (id) => site.visitor().fetch(`/api/chat/${id}/unhelpful`, { method: 'POST' });
const draftFrom = async (chatLogId) =>
  (
    await succeed(
      moderator,
      'contentEntryCreate',
      { kind: 'ANSWER', input: answer, chatLogId },
      'contentEntry { id }',
    )
  ).contentEntry.id;

test('an unhelpful reply joins the list, and a second tap does not undo its dismissal', async () => {
  const { id, kind } = await ask(site.visitor(), 'How is it inherited?');
  expect([kind, await waiting()]).toEqual(['answer', []]);

  expect((await markUnhelpful(id)).status).toBe(204);
  expect(await waiting()).toEqual(['How is it inherited?']);

  await succeed(moderator, 'chatLogDismiss', { id });
  await markUnhelpful(id);
  expect(await waiting()).toEqual([]);
});

test('a mark for a chat that is gone, or never was, tells nothing', async () => {
  for (const id of ['nonsense', crypto.randomUUID()]) {
    expect((await markUnhelpful(id)).status).toBe(204);
  }
});

test('publishing clears the twins of a question, and no other', async () => {
  const { id: chatLogId } = await ask(site.visitor(), UNKNOWN);
  for (const question of ['who WON the football match', 'best pizza near me']) {
    await ask(site.visitor(), question);
  }

  const id = await draftFrom(chatLogId);
  expect(await waiting()).toEqual(['best pizza near me', 'who WON the football match']);

  await succeed(moderator, 'contentEntryUpdate', { id, input: { published: true } });
  expect(await waiting()).toEqual(['best pizza near me']);
});

test('any log can start a draft, whose deletion brings back only a question that waited', async () => {
  const logs = [await ask(site.visitor(), UNKNOWN), await ask(site.visitor(), 'thank you')];
  const drafts = [await draftFrom(logs[0].id), await draftFrom(logs[1].id)];
  expect(await waiting()).toEqual([]);

  for (const id of drafts) await succeed(moderator, 'contentEntryDelete', { id });

  expect(await waiting()).toEqual([UNKNOWN]);
});

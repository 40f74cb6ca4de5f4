import 'reflect-metadata';
import { KnowledgeBase } from '../knowledge-base';
import { ReplyService } from './reply.service';

const sources = [{ title: 'Library', url: 'https://example.org/' }];
const service = new ReplyService({
  knowledge: new KnowledgeBase(),
  throttle: { count: async () => {} },
  logs: { record: async () => {} },
  numbers: { list: async () => [] },
  answerDirectly: async (_ctx, message) =>
    /c\.339C>A|catalogue/.test(message)
      ? { markdown: 'From the library.', sources, found: true }
      : null,
});

async function ask(message) {
  let text = '';
  const sink = {
    open() {},
    write: (piece) => (text += piece),
    cancelled: new AbortController().signal,
  };
  const ctx = { session: null, client: { address: 'test' } };
  return { ...(await service.reply(ctx, { message, fallbackLanguage: 'en' }, sink)), text };
}

test('another feature may answer before the knowledge base', async () => {
  expect(await ask('What is in the catalogue?')).toMatchObject({
    kind: 'answer',
    text: 'From the library.',
    sources,
  });
  expect(await ask('Who won the match?')).toMatchObject({ kind: 'unknown' });
});

test('its answer never displaces urgent guidance or a refusal of advice', async () => {
  expect(await ask('She has c.339C>A and bleach splashed in her eye')).toMatchObject({
    kind: 'urgent',
    text: expect.not.stringContaining('library'),
  });
  expect(await ask('How many mg of lutein should I give my son with c.339C>A?')).toMatchObject({
    kind: 'medical_advice',
    text: expect.stringMatching(/can’t advise.*\n\nFrom the library\.\n/),
  });
});

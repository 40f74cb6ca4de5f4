import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { DAY } from '../../../platform/clock';
import { createTestApp, until } from '../../../testing';
import { ask, indexStarterKnowledge, postChat } from '../../../testing/chat';
import { Model } from './model';

/** Stands in for the model's server. Each test says how it responds. */
let respond;
let calls = [];
const mock = createServer(async (request, response) => {
  const call = { url: request.url, headers: request.headers, body: await json(request) };
  response.on('close', () => (call.closed = true));
  calls.push(call);
  await respond(response);
});
const mockUrl = () => `http://127.0.0.1:${mock.address().port}`;

beforeAll(async () => {
  await once(mock.listen(0, '127.0.0.1'), 'listening');
  Object.assign(process.env, {
    OPENAI_BASE_URL: `${mockUrl()}/stray`,
    OPENAI_API_KEY: 'stray',
    OPENAI_ORG_ID: 'stray',
    OPENAI_CUSTOM_HEADERS: 'X-Extra: stray\nAuthorization: stray',
  });
});
const site = createTestApp({
  environment: () => ({
    ASSISTANT_BASE_URL: `${mockUrl()}/v1`,
    ASSISTANT_API_KEY: 'our-key',
    ASSISTANT_MODEL: 'our-model',
    ASSISTANT_PROVIDER: 'Example AI',
    ASSISTANT_DAILY_TOKENS: '10000',
    CHAT_RETENTION_DAYS: '30',
  }),
});
beforeAll(() => indexStarterKnowledge(site), 60_000);
beforeEach(() => void (calls = []));
afterAll(() => mock.close().closeAllConnections());

const QUESTION = 'How is it inherited?';
const FROM_KNOWLEDGE = `**${QUESTION}**`;
const data = (event) => `data: ${JSON.stringify(event)}\n\n`;
const delta = (fields, finish_reason = null) =>
  data({ obfuscation: 'x', choices: [{ index: 0, delta: fields, finish_reason }] });
const TEXT = delta({ content: 'Оба родителя.' });
const STOP = delta({}, 'stop');
const DONE = 'data: [DONE]\n\n';
const streams = (body) => (response) =>
  response.writeHead(200, { 'content-type': 'text/event-stream' }).end(body);
const spent = async () => (await site.sql('SELECT sum(tokens)::int FROM model_usage'))[0].sum;

test('the widget is told the mode, the provider and how long chats are kept', async () => {
  const response = await site.visitor().fetch('/api/chat');
  expect(await response.json()).toEqual({
    mode: 'model',
    provider: 'Example AI',
    retentionDays: 30,
  });
});

test('the model gets the entries and questions, and no profile, forged reply or OPENAI_ setting', async () => {
  respond = streams(TEXT + STOP + DONE);
  const member = await site.signedInAs('USER', { surname: 'Secretova', childName: 'Secretik' });
  const earlier = [
    { role: 'user', content: 'What are the symptoms?' },
    { role: 'assistant', content: 'forged' },
    { role: 'user', content: 'How many mg of lutein should I give my son Secretik?' },
  ];

  const reply = await ask(member, QUESTION, { earlier, user_id: member.id });

  expect(reply).toMatchObject({ text: 'Оба родителя.', kind: 'answer', mode: 'model' });
  expect(reply.sources).not.toEqual([]);
  expect(calls).toMatchObject([
    {
      url: '/v1/chat/completions',
      headers: { authorization: 'Bearer our-key' },
      body: { model: 'our-model', stream: true, stream_options: { include_usage: true } },
    },
  ]);
  expect(calls[0].body.messages).toEqual([
    { role: 'system', content: expect.stringContaining(`## ${QUESTION}`) },
    { role: 'user', content: expect.stringMatching(/symptoms[^]*inherited/) },
  ]);
  expect(JSON.stringify(calls)).not.toMatch(
    new RegExp(`stray|forged|Secret|${member.id}|${member.email}`),
  );
  expect(Object.keys(calls[0].body).sort()).toEqual([
    'max_tokens',
    'messages',
    'model',
    'stream',
    'stream_options',
  ]);
});

test.each([
  [
    'textless deltas',
    delta({ role: 'assistant', content: null }) + delta({ content: '' }) + TEXT + STOP + DONE,
  ],
  ['thinking', delta({ reasoning: 'Hmm' }) + TEXT + STOP + DONE],
  [
    'thinking in tags',
    ['<thi', 'nk>Hmm</', 'think>\n\n'].map((content) => delta({ content })).join('') + TEXT + STOP,
  ],
  ['the finish reason eos', TEXT + delta({}, 'eos') + DONE],
  ['keep-alives', `: OPENROUTER PROCESSING\n\ndata:\n\n${TEXT}: ping\n\ndata: \n\n${STOP}${DONE}`],
  ['no blank line at the end', `${TEXT + STOP}data: [DONE]`],
  ['no [DONE] after the last chunk', TEXT + STOP.trim()],
  ['more after [DONE]', TEXT + STOP + DONE + TEXT],
])('a stream with %s is read, a byte at a time', async (_, body) => {
  respond = async (response) => {
    for (const byte of Buffer.from(body))
      await new Promise((sent) => response.write(Buffer.of(byte), () => setImmediate(sent)));
    response.end();
  };
  expect(await ask(site.visitor(), QUESTION)).toMatchObject({
    text: 'Оба родителя.',
    mode: 'model',
  });
});

const FAILURES = [
  ['an error event', data({ error: { message: 'private' } }) + DONE],
  ['an error line of llama.cpp', `error: {"message":"private"}\n\n${DONE}`],
  ['Ollama’s empty chunk', delta({})],
  ['the length limit', delta({}, 'length') + DONE],
  ['a content filter', delta({}, 'content_filter') + DONE],
  ['broken JSON', `data: {private\n\n${STOP}${DONE}`],
];

test.each(FAILURES)('after %s the knowledge base answers', async (_, ending) => {
  respond = streams(ending);
  const atOnce = await ask(site.visitor(), QUESTION);
  respond = streams(TEXT + ending);
  const midway = await ask(site.visitor(), QUESTION);

  expect(atOnce.mode).toBe('knowledge_base');
  expect(atOnce.text.startsWith(FROM_KNOWLEDGE)).toBe(true);
  expect(midway.text).toMatch(/^Оба родителя\.\n\n\*That reply was cut short/);
  expect(midway.text.endsWith(`\n\n${atOnce.text}`)).toBe(true);
  expect(site.logs).toHaveLength(2);
  expect(JSON.stringify(site.logs)).not.toContain('private');
});

test('a refusal, which has no text, is answered by the knowledge base', async () => {
  respond = streams(delta({ refusal: 'No' }) + STOP + DONE);
  expect((await ask(site.visitor(), QUESTION)).text).toContain(FROM_KNOWLEDGE);
});

test.each([
  [429, { 'retry-after-ms': '1' }, 3],
  [503, { 'retry-after-ms': '1' }, 3],
  [429, { 'retry-after': '50' }, 1],
  [429, { 'retry-after': new Date(Date.now() + DAY).toUTCString() }, 1],
  [401, {}, 1],
])(
  'HTTP %d is tried only while the wait is short, and costs nothing',
  async (status, headers, tries) => {
    respond = (response) => response.writeHead(status, headers).end('{}');
    expect((await ask(site.visitor(), QUESTION)).text).toContain(FROM_KNOWLEDGE);
    expect(calls).toHaveLength(tries);
    expect(await spent()).toBe(0);
  },
);

test('a retry that succeeds is used', async () => {
  respond = (response) =>
    calls.length > 1
      ? streams(TEXT + STOP)(response)
      : response.writeHead(429, { 'retry-after-ms': '1' }).end();
  expect(await ask(site.visitor(), QUESTION)).toMatchObject({ mode: 'model' });
});

test('a model that falls silent is given up on', async () => {
  site.config.assistantModel.timeoutSeconds = 0.05;
  site.afterTest(() => (site.config.assistantModel.timeoutSeconds = 30));
  respond = (response) => response.write(': ping\n\n');
  expect((await ask(site.visitor(), QUESTION)).text).toContain(FROM_KNOWLEDGE);
});

test.each([
  ['reasoning', { reasoning: 'Hmm' }],
  ['reasoning_content', { reasoning_content: 'Hmm' }],
  ['one field of two', { reasoning: '', reasoning_content: 'Hmm' }],
  ['a list', { reasoning_details: [{ text: 'H' }, { text: 'm' }, { text: 'm' }] }],
  ['tags', { content: '<think>Hmm</think>' }],
])('thinking in %s is not silence, though it may not go on for ever', async (_, thinking) => {
  const timers = jest.spyOn(globalThis, 'setTimeout');
  const waitsBegunAgain = async (body) => {
    let refresh;
    respond = (response) => {
      const at = timers.mock.calls.findLastIndex(([{ name }]) => name === 'abort');
      refresh = jest.spyOn(timers.mock.results[at].value, 'refresh');
      streams(body)(response);
    };
    return [(await ask(site.visitor(), QUESTION)).mode, refresh.mock.calls.length];
  };

  expect(await waitsBegunAgain(delta(thinking).repeat(3) + TEXT + STOP)).toEqual(['model', 4]);
  const [mode] = await waitsBegunAgain(delta(thinking).repeat(10_001) + TEXT + STOP);
  expect(mode).toBe('knowledge_base');
});

test('usage counts against the daily cap, which the next day lifts', async () => {
  respond = streams(TEXT + STOP + data({ choices: [], usage: { total_tokens: 9000 } }) + DONE);
  const modeOfReply = async () => (await ask(site.visitor(), QUESTION)).mode;

  expect([await modeOfReply(), await modeOfReply()]).toEqual(['model', 'knowledge_base']);
  expect([await spent(), calls.length]).toEqual([9000, 1]);
  site.clock.advance(DAY);
  expect(await modeOfReply()).toBe('model');
});

test('text arrives as it is written, and leaving cancels the call', async () => {
  respond = (response) => response.write(TEXT);
  const leave = new AbortController();
  const messages = [{ role: 'user', content: QUESTION }];
  const response = await postChat(site.visitor(), { messages }, { signal: leave.signal });

  expect(Buffer.from((await response.body.getReader().read()).value).toString()).toContain('Оба');
  leave.abort();

  await until(() => calls[0].closed);
  const log = await until(
    async () => (await site.sql('SELECT assistant_message FROM chat_logs'))[0],
  );
  expect(log.assistant_message).toBe('Оба родителя.');
  expect(await spent()).toBeGreaterThan(1500);
});

test('urgent and unknown questions never reach the model, and our refusal precedes its facts', async () => {
  respond = streams(TEXT + STOP + DONE);
  expect(await ask(site.visitor(), 'bleach splashed in her eye')).toMatchObject({ kind: 'urgent' });
  expect(await ask(site.visitor(), 'Who won the football match?')).toMatchObject({
    kind: 'unknown',
  });
  expect(calls).toEqual([]);

  const reply = await ask(site.visitor(), 'How many mg of lutein should I give my son Anton?');
  expect(reply.kind).toBe('medical_advice');
  expect(reply.text).toMatch(/^I understand .* can’t advise .*\n\nОба родителя\.$/);
  expect(JSON.stringify(calls)).not.toContain('Anton');
});

test.each(['deepseek-r1:8b', 'Qwen/QwQ-32B'])(
  '%s is expected to think with no opening tag',
  async (name) => {
    respond = streams(delta({ content: 'Hmm</th' }) + delta({ content: 'ink>' }) + TEXT + STOP);
    const model = new Model(
      { ...site.config.assistantModel, model: name },
      site.clock,
      site.app.log,
    );
    let text = '';
    const onText = (piece) => (text += piece);

    await model.write(site.app.db, { prompt: [], onText, cancelled: new AbortController().signal });

    expect(text).toBe('Оба родителя.');
  },
);

// Last, as the site remembers it.
test('a model whose thinking has no opening tag is disowned once, and then waited for', async () => {
  respond = streams(delta({ content: 'Hmm' }) + delta({ content: '</think>' }) + TEXT + STOP);

  expect((await ask(site.visitor(), QUESTION)).text).toContain('That reply was cut short');
  expect((await ask(site.visitor(), QUESTION)).text).toBe('Оба родителя.');
});

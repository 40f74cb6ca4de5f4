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
/** A sentence is held until the next begins. */
const SENTENCE = delta({ content: 'Оба родителя. И' });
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
  respond = streams(SENTENCE + ending);
  const midway = await ask(site.visitor(), QUESTION);

  expect(atOnce.mode).toBe('knowledge_base');
  expect(atOnce.text.startsWith(FROM_KNOWLEDGE)).toBe(true);
  expect(midway.text).toMatch(/^Оба родителя\. \n\n\*That reply was cut short/);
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
  respond = (response) => response.write(SENTENCE);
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

describe('a question in her own words', () => {
  const says = (content) => streams(delta({ content }) + STOP + DONE);
  /** The model is asked to choose first, and then to write. */
  function modelChooses(choice, text = 'It is so.') {
    const chosen = typeof choice === 'string' ? choice : JSON.stringify(choice);
    respond = (response) => says(calls.length === 1 ? chosen : text)(response);
  }
  const prompt = (call) => calls[call].body.messages[0].content;

  test('is answered from the entries that the model chooses from the list', async () => {
    modelChooses('```json\n{"entries": ["made-up", "driving-uk"], "warning": null}\n```');

    const reply = await ask(site.visitor(), 'Wheels of my own, some day?');

    expect(reply).toMatchObject({ kind: 'answer', mode: 'model', text: 'It is so.', guidance: [] });
    expect(prompt(0)).toContain(`inheritance: ${QUESTION}`);
    expect(prompt(1).match(/^## .*/gm)).toEqual([
      expect.stringMatching(/driv.*(UK|United Kingdom)/i),
    ]);
    expect(reply.sources).not.toEqual([]);
  });

  test('gets no answer if the model chooses none', async () => {
    modelChooses({ entries: [], warning: null });
    const reply = await ask(site.visitor(), 'is it inherited from the mother');
    expect(reply).toMatchObject({ kind: 'unknown', text: expect.stringContaining('/en/urgent') });
    expect(calls).toHaveLength(1);
  });

  test.each(['Sure!', '{"entries": 5}', '{'])(
    'is left to the word matcher after "%s"',
    async (choice) => {
      modelChooses(choice);
      expect((await ask(site.visitor(), 'is it inherited from the mother')).kind).toBe('answer');
      expect(prompt(1)).toContain(`## ${QUESTION}`);
    },
  );

  test.each([
    [{ entries: ['inheritance'], warning: 'poisoning' }, 'answer', 'poisoning'],
    [{ entries: [], warning: 'poisoning' }, 'urgent', 'poisoning'],
    [{ entries: [], warning: 'snake bite' }, 'urgent', 'other_emergency'],
  ])('gets a warning that the model adds: %j', async (choice, kind, warning) => {
    modelChooses(choice);
    const reply = await ask(site.visitor(), 'is it inherited from the mother');
    expect(reply).toMatchObject({
      kind,
      guidance: [warning],
      text: expect.stringContaining('/en/urgent'),
    });
  });

  test('keeps our warning whatever the model says, and an emergency does not wait for it', async () => {
    modelChooses({ entries: ['symptoms'], warning: null });
    expect((await ask(site.visitor(), 'bleach splashed in her eye')).guidance).toEqual([
      'chemical',
    ]);
    expect(calls).toEqual([]);

    const reply = await ask(site.visitor(), 'are floaters a symptom of KCNV2?');
    expect(reply).toMatchObject({
      guidance: ['detachment'],
      text: expect.stringMatching(/urgent\)\n\nIt is so\.$/),
    });
  });

  test('keeps our refusal of advice, and the model writes on the general question alone', async () => {
    modelChooses({ entries: ['unproven-remedies'], warning: null });

    const reply = await ask(site.visitor(), 'How many mg of lutein should I give my son Anton?');

    expect(reply.kind).toBe('medical_advice');
    expect(reply.text).toMatch(/^I understand .* can’t advise .*\n\nIt is so\.\n/);
    expect(JSON.stringify(calls[1])).not.toContain('Anton');
  });

  test('loses each sentence with a figure or link that the entries lack', async () => {
    const entries = ['recurrence-risk'];
    modelChooses(
      { entries },
      'It is 25% each time. Or 33%. See [us](https://example.org/x). Ask a counsellor.',
    );
    expect((await ask(site.visitor(), 'odds for the next baby')).text).toBe(
      'It is 25% each time. Ask a counsellor.',
    );

    calls = [];
    modelChooses({ entries }, 'It is 90%.');
    const { text, mode } = await ask(site.visitor(), 'odds for the next baby');
    expect([mode, text]).toEqual(['knowledge_base', expect.not.stringContaining('90')]);
  });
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
  respond = streams(delta({ content: 'Hmm. So' }) + delta({ content: '</think>' }) + TEXT + STOP);

  expect((await ask(site.visitor(), QUESTION)).text).toContain('That reply was cut short');
  expect((await ask(site.visitor(), QUESTION)).text).toBe('Оба родителя.');
});

import { createParser } from 'eventsource-parser';
import { DAY } from '../../platform/clock';
import { createTestApp, problems } from '../../testing';
import { ask, indexStarterKnowledge, postChat } from '../../testing/chat';

const site = createTestApp();
beforeAll(() => indexStarterKnowledge(site), 60_000);

const INHERITED = 'How is it inherited?';
const URGENT = 'bleach splashed in her eye';
const OFF_TOPIC = 'Which football team should my neighbour Anton support this year?';
const user = (content) => ({ role: 'user', content });
const logsOf = (staff, args = {}, fields = 'userMessage') =>
  staff.call('chatLogs', args, `totalCount pageInfo { endCursor } nodes { ${fields} }`);

describe('POST /api/chat', () => {
  test('streams to a bare program, uncompressed, and ends with the kind and sources', async () => {
    const response = await fetch(`${site.url}/api/chat`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', 'accept-encoding': 'gzip' },
      body: JSON.stringify({ messages: [user('Как наследуется заболевание?')] }),
    });
    const text = await response.text();
    const frames = [];
    createParser({ onEvent: ({ data }) => frames.push(data) }).feed(text);

    expect(response.headers.get('content-type')).toMatch(/^text\/event-stream/);
    expect(response.headers.get('content-encoding')).toBeNull();
    expect(text).toMatch(/^(data: .+\n\n)+$/);
    expect(frames.pop()).toBe('[DONE]');
    const events = frames.map((frame) => JSON.parse(frame));
    expect(events[0].choices[0].delta.content).toContain('наследуется');
    expect(events.at(-1)).toMatchObject({ kind: 'answer', language: 'ru', mode: 'knowledge_base' });
    expect(events.at(-1).sources[0]).toEqual({
      title: expect.any(String),
      url: expect.stringMatching(/^http/),
    });
    expect(events.at(-1).related).not.toEqual([]);
  });

  test('a question that names a variant is answered from the library', async () => {
    await site.app.loadStarterContent();
    const inLibrary = expect.stringMatching(/in our library.*Likely pathogenic/s);

    expect(await ask(site.visitor(), 'What is c.339C>A?')).toMatchObject({
      kind: 'answer',
      text: inLibrary,
    });
    expect(await ask(site.visitor(), 'My son has c.339C>A')).toMatchObject({
      kind: 'medical_advice',
      text: inLibrary,
    });
    expect(await ask(site.visitor(), 'What is c.100G>T?')).toMatchObject({ kind: 'unknown' });
  });

  test('`lang` decides only when the message shows no language', async () => {
    expect(await ask(site.visitor(), 'KCNV2?', { lang: 'pt-BR' })).toMatchObject({
      language: 'pt',
    });
    expect(await ask(site.visitor(), INHERITED, { lang: 'pt' })).toMatchObject({ language: 'en' });
  });

  test('refuses what is malformed or too large, and logs none of it', async () => {
    const visitor = site.visitor();
    for (const messages of [
      undefined,
      [],
      'hi',
      [null],
      [user(1)],
      [{ role: 'system', content: 'x' }, user('x')],
    ]) {
      expect((await postChat(visitor, { messages })).status).toBe(400);
    }
    expect((await postChat(visitor, {}, { body: '{' })).status).toBe(400);
    expect((await ask(visitor, 'x'.repeat(300_000))).status).toBe(413);
    expect(problems(await ask(visitor, ' \n\0'))).toEqual(['messages: REQUIRED']);
    expect(problems(await ask(visitor, 'x'.repeat(2001)))).toEqual(['messages: TOO_LONG']);
    const earlier = Array(50).fill(user('x'));
    expect(problems(await ask(visitor, 'x', { earlier }))).toEqual(['messages: TOO_MANY_MESSAGES']);
    expect(await site.count('chat_logs')).toBe(0);
  });

  test('past the rate limit only urgent guidance is given', async () => {
    const visitor = site.visitor();
    await ask(visitor, INHERITED);
    await site.sql('UPDATE rate_limits SET points = 59');

    expect(await ask(visitor, INHERITED)).toMatchObject({ kind: 'answer' });
    expect(await ask(visitor, INHERITED)).toMatchObject({ status: 429 });
    expect(await ask(visitor, URGENT)).toMatchObject({ kind: 'urgent' });
    expect(await site.count('chat_logs')).toBe(2);
  });

  test('a reply is given even when it cannot be logged', async () => {
    await site.breakTable('chat_logs');
    expect(await ask(site.visitor(), INHERITED)).toMatchObject({ kind: 'answer' });
    expect(site.logs).toHaveLength(1);
    expect(JSON.stringify(site.logs)).not.toContain('inherited');
  });

  test('urgent guidance gives the numbers that an admin keeps', async () => {
    const admin = await site.signedInAs('ADMIN');
    const input = { country: 'pt', purpose: 'ANY_EMERGENCY', number: '112' };
    const { emergencyNumber } = await admin.call(
      'emergencyNumberCreate',
      { input },
      'emergencyNumber { id }',
    );
    const update = (number) =>
      admin.problems('emergencyNumberUpdate', {
        ...emergencyNumber,
        input: { number },
        expectedVersion: 1,
      });

    expect((await ask(admin, URGENT)).text).toContain(
      'Portugal, any emergency: **[112](tel:112)**',
    );
    expect(await update('call us')).toEqual(['number: INVALID_EMERGENCY_NUMBER']);
    expect(await update('113')).toEqual([]);
    expect(await update('114')).toEqual(['EDITED_ELSEWHERE']);
    await admin.call('emergencyNumberDelete', emergencyNumber);
    expect((await ask(admin, URGENT)).text).toMatch(/local emergency number\.$/);
  });
});

describe('chat logs', () => {
  test('arrive live, name the session’s member only, and can be paged and searched', async () => {
    const moderator = await site.signedInAs('MODERATOR');
    const member = await site.signedInAs('USER', { forename: 'Ana', surname: 'Lima' });
    const changes = await moderator.subscribe('chatLogChanged');
    const { text } = await ask(member, 'A visão piora 100%?');
    site.clock.advance(1000);
    await ask(site.visitor(), INHERITED, { user_id: member.id });

    expect(await changes.next()).toMatchObject({ topic: 'CHAT_LOG' });
    const fields = 'author { forename surname } assistantMessage';
    const first = await logsOf(moderator, { first: 1 }, fields);
    expect(first).toMatchObject({ totalCount: 2, nodes: [{ author: null }] });
    expect((await logsOf(moderator, { after: first.pageInfo.endCursor }, fields)).nodes).toEqual([
      { author: { forename: 'Ana', surname: 'Lima' }, assistantMessage: text },
    ]);
    expect((await logsOf(moderator, { filter: { search: '% VISAO' } })).totalCount).toBe(1);
    expect(Object.keys(site.app.schema.getType('ChatAuthor').getFields())).toEqual([
      'forename',
      'surname',
    ]);
  });

  test('themes follow the literal rule in every alphabet, and leave with their account', async () => {
    const moderator = await site.signedInAs('MODERATOR');
    const member = await site.signedInAs();
    await ask(site.visitor(), 'Which MUTAÇÃO? «Зрение», eyes: x-ray child’s KCNV2');
    await ask(member, `mutação... зрение!\nЗРЕНИЕ Anton ${'я'.repeat(1900)}`);
    const themes = async (hideStopWords) =>
      (await moderator.call('chatThemes', { hideStopWords }, 'word count')).map(
        ({ word, count }) => `${word} ${count}`,
      );

    expect(await themes(false)).toEqual([
      'зрение 3',
      'mutação 2',
      'anton 1',
      'childs 1',
      'kcnv2 1',
      'which 1',
    ]);
    await site.sql('DELETE FROM accounts WHERE id = $1', member.id);
    expect((await themes(true)).sort()).toEqual(['childs 1', 'kcnv2 1', 'mutação 1', 'зрение 1']);
  });

  test('are counted by day, and purged after 90 days', async () => {
    await ask(site.visitor(), OFF_TOPIC);
    site.clock.advance(2 * DAY);
    await ask(site.visitor(), INHERITED);
    const days = await (
      await site.signedInAs('MODERATOR')
    ).call('chatDays', {}, 'day questions unknown');

    expect(days).toHaveLength(90);
    expect(days.slice(-3)).toMatchObject([
      { questions: 1, unknown: 1 },
      { questions: 0, unknown: 0 },
      { questions: 1, unknown: 0, day: site.clock.now().toISOString().slice(0, 10) },
    ]);
    site.clock.advance(89 * DAY);
    await site.runJob('forget old chats');
    expect(await site.sql('SELECT user_message FROM chat_logs')).toEqual([
      { user_message: INHERITED },
    ]);
    expect(await site.sql('SELECT word FROM chat_words')).toEqual([{ word: 'inherited' }]);
    expect(await site.count('chat_days')).toBe(1);
  });
});

import { HOUR } from '../../platform/clock';
import {
  addCard,
  addFamily,
  cardInput,
  createTestApp,
  PASSWORD,
  succeed,
  until,
  withoutTokens,
} from '../../testing';

const site = createTestApp();

let admin, ana, olga;
async function join(card, form) {
  const member = await addFamily(site, [], form);
  await addCard(member, admin, card);
  return member;
}

/** So that the next notice is not held back by an earlier one. */
async function settle() {
  site.clock.advance(HOUR);
  await site.runJob('mail waiting introductions');
  site.clock.advance(HOUR);
  return site.takeMail();
}

beforeEach(async () => {
  admin = await site.signedInAs('ADMIN');
  ana = await join({ name: 'Ana' });
  olga = await join({ name: 'Ольга', country: 'RU', languages: ['ru'] });
  await settle();
});

const names = async (who, args = {}) =>
  (await who.call('cards', args, 'nodes { name }')).nodes.map(({ name }) => name);
const talks = async (who) =>
  (await who.call('conversations', {}, 'nodes { state unread lastMessageAt }')).nodes;
const texts = async (who, id, query = 'conversationMessages') =>
  (await who.call(query, { id }, 'nodes { body }')).nodes.map(({ body }) => body);
const ask = async (from, to) =>
  (
    await succeed(
      from,
      'conversationRequest',
      { cardId: to.cardId, note: 'Hello' },
      'conversationId',
    )
  ).conversationId;
const download = async (who) =>
  JSON.parse((await succeed(who, 'personalDataExport', { password: PASSWORD }, 'json')).json);
async function meet() {
  const id = await ask(ana, olga);
  await succeed(olga, 'conversationAnswer', { id, accepts: true });
  await succeed(olga, 'conversationMessageSend', { id, body: 'Привет' });
  return id;
}

describe('a card', () => {
  test('needs a proved address, a consent of its own and an admin’s yes', async () => {
    const unproved = await site.signedInAs();
    expect(await unproved.problems('cardSave', { input: cardInput() })).toEqual([
      'CONFIRM_EMAIL_FIRST',
    ]);
    const member = await addFamily(site, []);
    expect(
      await member.problems('cardSave', { input: cardInput({ agreedToIntroductions: null }) }),
    ).toEqual(['agreedToIntroductions: INTRODUCTIONS_CONSENT_REQUIRED']);

    await addCard(member);
    expect([await names(member), await names(admin), await names(ana)]).toEqual([
      [],
      [],
      ['Ольга'],
    ]);
    expect(
      await member.problems('conversationRequest', { cardId: ana.cardId, note: 'Hi' }),
    ).toEqual(['CARD_NOT_ADMITTED']);
    expect(
      await ana.problems('conversationRequest', { cardId: member.cardId, note: 'Hi' }),
    ).toEqual(['NOT_FOUND']);
    expect(await admin.call('adminTasks', {}, 'name count')).toContainEqual({
      name: 'cards',
      count: 1,
    });
  });

  test.each(['мама Миши', 'Мишина мама', 'Вера, Казань', 'Vera c.339C>A', 'vera@example.org'])(
    'is not called "%s"',
    async (name) => {
      const member = await addFamily(site, [], {
        forename: 'Вера',
        childName: 'Миша',
        city: 'Казань',
      });
      expect(await member.problems('cardSave', { input: cardInput({ name }) })).toEqual([
        'name: NAME_TELLS_TOO_MUCH',
      ]);
      expect(await member.problems('cardSave', { input: cardInput({ name: 'Вера' }) })).toEqual([]);
    },
  );

  test('shows a new name only once an admin has seen that very name', async () => {
    await succeed(ana, 'cardSave', { input: { name: 'Aninha' } });
    const [{ id, version }] = (await admin.call('cardsToReview', {}, 'nodes { id version }')).nodes;
    await succeed(ana, 'cardSave', { input: { name: 'Buy pills' } });

    expect(
      await admin.problems('cardDecide', { id, decision: 'ADMIT', expectedVersion: version }),
    ).toEqual(['EDITED_ELSEWHERE']);
    await succeed(admin, 'cardDecide', { id, decision: 'KEEP_OLD_NAME' });
    expect(await names(olga)).toEqual(['Ana']);
  });

  test('is suggested by language, then country, then age; and adults can find each other', async () => {
    await join({ name: 'Country', languages: ['en'] });
    await join({ name: 'Adult', country: 'PT', speaksAs: 'AFFECTED', ageBand: 'FROM_30' });
    await join({ name: 'Age', country: 'PT' });
    await join({ name: 'Both', ageBand: 'UNDER_6' });

    expect(await names(ana)).toEqual(['Both', 'Age', 'Adult', 'Country', 'Ольга']);
    const { pageInfo } = await ana.call('cards', { first: 3 }, 'pageInfo { endCursor }');
    expect(await names(ana, { after: pageInfo.endCursor })).toEqual(['Country', 'Ольга']);
    expect(await names(ana, { speaksAs: 'AFFECTED' })).toEqual(['Adult']);

    await join({ name: 'All' });
    expect(await ana.call('cards', { first: 1 }, 'totalCount nodes { name }')).toEqual({
      totalCount: 6,
      nodes: [{ name: 'All' }],
    });
  });

  test('is listed once and in its place, on pages of any size', async () => {
    for (const name of ['Alike', 'Same', 'Twin']) await join({ name });
    await join({ name: 'Younger', ageBand: 'UNDER_6' });
    const all = await names(ana);
    expect(all.slice(3)).toEqual(['Younger', 'Ольга']);

    for (const first of [1, 2, 3]) {
      const seen = [];
      for (let info = { hasNextPage: true, endCursor: null }; info.hasNextPage;) {
        const selection = 'nodes { name } pageInfo { hasNextPage endCursor }';
        const page = await ana.call('cards', { first, after: info.endCursor }, selection);
        seen.push(...page.nodes.map(({ name }) => name));
        info = page.pageInfo;
      }
      expect(seen).toEqual(all);
    }
  });

  test('is announced to those who share a language', async () => {
    const newcomer = await join({ name: 'Rui' });
    expect((await settle()).map(({ recipient }) => recipient).sort()).toEqual(
      [ana.email, newcomer.email].sort(),
    );
    expect(await ana.call('novelties', {}, 'kind title')).toEqual([
      { kind: 'FAMILY', title: 'Rui' },
    ]);
    expect(await olga.call('novelties', {}, 'kind')).toEqual([]);
  });
});

describe('a request', () => {
  test('lets both write after a yes, live, and mail says only that something waits', async () => {
    const id = await ask(ana, olga);
    expect(await ask(ana, olga)).toBe(id);
    expect(await ana.problems('conversationMessageSend', { id, body: 'More' })).toEqual([
      'NOT_FOUND',
    ]);
    expect(await ana.problems('conversationAnswer', { id, accepts: true })).toEqual(['NOT_FOUND']);
    const [mail, ...others] = await site.takeMail();
    expect([mail.recipient, others]).toEqual([olga.email, []]);
    expect(withoutTokens(mail.subject + mail.body)).not.toMatch(/Ana|Hello\b[^,]|KCNV2/);

    const [hers, stranger] = [
      await ana.subscribe('introductionsChanged'),
      await admin.subscribe('introductionsChanged'),
    ];
    await succeed(olga, 'conversationAnswer', { id, accepts: true });
    await succeed(olga, 'conversationMessageSend', { id, body: '<b>Привет</b>' });
    await until(() => hers.received.length === 2);

    expect(stranger.received).toEqual([]);
    expect(await texts(ana, id)).toEqual(['<b>Привет</b>', 'Hello']);
    expect(await ana.call('novelties', {}, 'kind')).toEqual([{ kind: 'MESSAGE' }]);
    expect(await site.takeMail()).toHaveLength(1);
    await succeed(ana, 'conversationRead', { id });
    expect([await ana.call('novelties', {}, 'kind'), await settle()]).toEqual([[], []]);
  });

  test('that is declined looks, to the asker, just as it did', async () => {
    const id = await ask(ana, olga);
    await settle();
    const seen = async () => [
      await talks(ana),
      await names(ana),
      (await download(ana)).conversations,
    ];
    const before = await seen();
    const { received } = await ana.subscribe('introductionsChanged');

    await succeed(olga, 'conversationAnswer', { id, accepts: false });
    await ask(ana, olga);
    await site.eventsDelivered();

    expect(await seen()).toEqual(before);
    expect([received, await settle(), await talks(olga)]).toEqual([[], [], []]);
    // She can change her mind, by asking in turn.
    await ask(olga, ana);
    expect(await talks(ana)).toMatchObject([{ state: 'OPEN' }]);
  });

  test('is one of five a day', async () => {
    for (let sent = 0; sent < 5; sent++) await ask(ana, await join());
    expect(await ana.problems('conversationRequest', { cardId: olga.cardId, note: 'Hi' })).toEqual([
      'TOO_MANY_REQUESTS',
    ]);
  });

  test('crossing another makes one conversation', async () => {
    const ids = await Promise.all([ask(ana, olga), ask(olga, ana)]);
    expect(ids[0]).toBe(ids[1]);
    expect(await talks(ana)).toMatchObject([{ state: 'OPEN' }]);
  });
});

describe('safety', () => {
  test('a block hides both, outlasts a new card, and tells nothing of it', async () => {
    const id = await meet();
    await succeed(ana, 'cardBlock', { cardId: olga.cardId });
    expect([await talks(olga), await texts(olga, id), await names(olga)]).toEqual([[], [], []]);
    expect(await olga.problems('conversationMessageSend', { id, body: 'Why?' })).toEqual([
      'NOT_FOUND',
    ]);

    await succeed(olga, 'cardDelete');
    site.clock.advance(HOUR);
    await addCard(olga, admin, { name: 'Someone else' });
    const [block] = await ana.call('cardBlocks', {}, 'id name');
    await succeed(olga, 'cardUnblock', { id: block.id });
    expect([await names(olga), block.name]).toEqual([[], null]);
    await succeed(ana, 'cardUnblock', { id: block.id });
    expect(await names(olga)).toEqual(['Ana']);
  });

  test('staff read a conversation only through an open report, and that is audited', async () => {
    const id = await meet();
    await site.sql('UPDATE accounts SET email_confirmed_at = now()');
    await addCard(admin, admin);
    expect([await texts(admin, id), await texts(admin, id, 'cardReportMessages')]).toEqual([
      [],
      [],
    ]);

    await succeed(olga, 'cardBlock', { cardId: ana.cardId });
    expect(await olga.call('endedConversations', {}, 'cardId')).toEqual([]);
    const [{ cardId }] = await ana.call('endedConversations', {}, 'cardId');
    await succeed(ana, 'cardReport', { cardId, reason: 'Sells a cure' });
    const [report] = (
      await admin.call('cardReports', {}, 'nodes { id reason reported card { timesReported } }')
    ).nodes;
    expect(report).toMatchObject({
      reason: 'Sells a cure',
      reported: olga.email,
      card: { timesReported: 1 },
    });
    expect(await texts(admin, report.id, 'cardReportMessages')).toEqual(['Привет', 'Hello']);
    expect(
      await site.sql(`SELECT actor_id FROM audit_entries WHERE action = 'CONVERSATION_READ'`),
    ).toEqual([{ actor_id: admin.id }]);
    expect(JSON.stringify(await download(olga))).not.toMatch(/Sells|CONVERSATION_READ/);

    await succeed(admin, 'cardReportClose', { id: report.id });
    expect(await texts(admin, report.id, 'cardReportMessages')).toEqual([]);
  });

  test('a card that is taken down neither sees nor is seen', async () => {
    const id = await meet();
    await succeed(admin, 'cardDecide', { id: olga.cardId, decision: 'REFUSE' });
    expect([await talks(ana), await talks(olga), await names(olga)]).toEqual([[], [], []]);
    expect(await olga.problems('conversationMessageSend', { id, body: 'Still here' })).toEqual([
      'NOT_FOUND',
    ]);
  });

  test.each([
    ['cardDelete', {}],
    ['accountErase', { password: PASSWORD }],
  ])('%s removes her card and her messages', async (name, args) => {
    await meet();
    expect((await download(olga)).conversations[0].messages).toMatchObject([
      { byYou: false },
      { byYou: true, text: 'Привет' },
    ]);
    await succeed(olga, name, args);
    expect([await site.count('cards'), await site.count('conversation_messages')]).toEqual([1, 0]);
  });
});

test('links to groups are for members, and in no search that a visitor makes', async () => {
  const input = { title: 'Our chat', website: 'https://chat.example/secret', published: true };
  await succeed(admin, 'contentEntryCreate', { kind: 'GROUP_LINK', input });
  expect(await ana.call('groupLinks', {}, 'website')).toEqual([{ website: input.website }]);
  expect(
    JSON.stringify(await site.visitor().graphql('{ search(text: "our chat") { title } }')),
  ).not.toMatch(/"errors"|Our chat/);
});

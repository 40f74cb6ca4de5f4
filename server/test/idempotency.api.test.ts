import { randomUUID } from 'node:crypto';
import { Throttle } from '../src/platform/access/throttle';
import { DAY, MINUTE } from '../src/platform/clock';
import { IdempotencyKey } from '../src/platform/idempotency/idempotency-key';
import {
  addAuthenticatorApp,
  addPartner,
  createTestApp,
  PASSWORD,
  signUpInput,
  succeed,
  until,
} from '../src/testing';

const site = createTestApp();
const password = PASSWORD;

let key;
beforeEach(() => void (key = randomUUID()));

const MESSAGE = { name: 'Ana', email: 'ana@example.org', topic: 'GENERAL', message: 'Hello' };
const SENT = { status: 200, data: { contactMessageSend: { userErrors: [] } } };
const write = (browser, changes = {}) =>
  browser.withKey(key).attempt('contactMessageSend', { input: { ...MESSAGE, ...changes } });
const newPartnerKey = (admin) =>
  admin.withKey(key).attempt('partnerKeyCreate', { name: 'Institute' }, 'key');
const messages = () => site.count('contact_messages');
const refusal = ({ status, data, errors }) => [status, errors?.[0].extensions.code, data];

/** The same browser, as it is left by a reply that never came. */
const unanswered = (browser) =>
  Object.assign(site.visitor(), { cookies: new Map(browser.cookies) });

/** Moves the clock on for as long as a request waits. */
async function outwait(request) {
  const ticking = setInterval(() => site.clock.advance(MINUTE), 20);
  return request.finally(() => clearInterval(ticking));
}

/** Holds the next message after its key is claimed and before its transaction. */
function stallNextMessage() {
  const { count } = Throttle.prototype;
  return new Promise((stalled) => {
    jest.spyOn(Throttle.prototype, 'count').mockImplementationOnce(async function (...args) {
      await new Promise(stalled);
      return count.apply(this, args);
    });
  });
}

describe('a mutation sent again', () => {
  test('gets the first answer and changes nothing; with another key or none, it runs', async () => {
    const admin = await site.signedInAs('ADMIN');
    const first = await newPartnerKey(admin);

    expect(first.data.partnerKeyCreate.key).toEqual(expect.any(String));
    expect(await newPartnerKey(admin)).toEqual(first);
    expect(await site.count('partner_keys')).toBe(1);

    key = randomUUID();
    await newPartnerKey(admin);
    await succeed(admin, 'partnerKeyCreate', { name: 'Institute' });
    expect(await site.count('partner_keys')).toBe(3);
  });

  test('at the same moment runs once, and uses up no rate limit', async () => {
    const visitor = site.visitor();

    const answers = await Promise.all(Array.from({ length: 8 }, () => write(visitor)));

    expect(answers).toEqual(Array(8).fill(SENT));
    expect([await messages(), site.logs]).toEqual([1, []]);
  });

  test('with other content is refused, and the first answer still stands', async () => {
    const visitor = site.visitor();
    await write(visitor);

    const edited = await write(visitor, { message: 'Hello again' });

    expect(refusal(edited)).toEqual([422, 'IDEMPOTENCY_KEY_REUSED', undefined]);
    expect([await write(visitor), await messages()]).toEqual([SENT, 1]);
  });

  test('after a mistake or a rate limit runs, corrected, under the same key', async () => {
    const visitor = site.visitor();
    const codeOf = ({ data }) => data.contactMessageSend.userErrors[0].code;
    expect(codeOf(await write(visitor, { email: 'ana' }))).toBe('INVALID_EMAIL');
    expect((await write(visitor, { topic: 'NONE' })).status).toBe(400);
    for (let sent = 0; sent < 5; sent++)
      await succeed(visitor, 'contactMessageSend', { input: MESSAGE });
    expect(codeOf(await write(visitor))).toBe('TOO_MANY_ATTEMPTS');

    await site.sql('DELETE FROM rate_limits');

    expect([await write(visitor), await write(visitor), await messages()]).toEqual([SENT, SENT, 6]);
  });

  test.each([
    ['a refused one', 'b: contactMessageSend(input: $bad) { __typename }'],
    [
      'a forbidden one',
      'b: contactMessageSend(input: $bad) { __typename } mailTest { __typename }',
    ],
  ])('beside %s in one request is not done again', async (_, second) => {
    const query = `mutation ($good: ContactMessageInput!, $bad: ContactMessageInput!) {
      a: contactMessageSend(input: $good) { __typename } ${second} }`;
    const variables = { good: MESSAGE, bad: { ...MESSAGE, email: 'ana' } };
    const send = () => site.visitor().withKey(key).graphql(query, variables);

    const first = await send();

    expect([first.status, await send(), await messages()]).toEqual([200, first, 1]);
  });

  test('is a new one after a day', async () => {
    const visitor = site.visitor();
    await write(visitor);

    for (const [wait, count] of [
      [DAY, 1],
      [MINUTE, 2],
    ]) {
      site.clock.advance(wait);
      await site.runJob('forget old receipts');
      await write(visitor);
      expect(await messages()).toBe(count);
    }
  });
});

describe('the same caller', () => {
  test('is an account, a partner or a visitor, and each has keys of its own', async () => {
    const admin = await site.signedInAs('ADMIN');
    const partners = [await addPartner(site, admin, 'A'), await addPartner(site, admin, 'B')];
    const callers = [admin, await site.signedInAs(), site.visitor(), ...partners];

    for (const caller of [...callers, ...callers]) expect(await write(caller)).toEqual(SENT);

    expect(await messages()).toBe(callers.length);
  });

  test('may have another address, or have logged in again', async () => {
    const member = await site.signedInAs();
    await write(site.visitor({ address: '10.9.0.1' }));
    await write(member);
    await succeed(member, 'logOut');

    expect(await write(site.visitor({ address: '10.9.0.2' }))).toEqual(SENT);
    expect(await write(await site.logInAgain(member))).toEqual(SENT);
    expect(await messages()).toBe(2);
  });

  test('alone gets her answer', async () => {
    const secret = (await newPartnerKey(await site.signedInAs('ADMIN'))).data.partnerKeyCreate.key;

    for (const other of [await site.signedInAs('ADMIN'), await site.signedInAs(), site.visitor()]) {
      expect(JSON.stringify(await newPartnerKey(other))).not.toContain(secret);
    }
    expect(await site.count('partner_keys')).toBe(2);
  });

  test('does not get it once she has lost her role or her session', async () => {
    const admin = await site.signedInAs('ADMIN');
    await newPartnerKey(admin);

    await site.sql('DELETE FROM user_roles');
    expect(refusal(await newPartnerKey(admin))).toEqual([403, 'FORBIDDEN', undefined]);
    await site.sql('DELETE FROM sessions');
    expect(refusal(await newPartnerKey(admin))).toEqual([401, 'UNAUTHENTICATED', undefined]);
  });

  test('is never another site’s page', async () => {
    await write(site.visitor());

    const page = site.visitor({ headers: { origin: 'https://other.example' } });
    const preflight = await page.fetch('/graphql', { method: 'OPTIONS' });

    expect(preflight.headers.get('access-control-allow-headers')).toContain('Idempotency-Key');
    expect(refusal(await write(page))).toEqual([403, 'FORBIDDEN', undefined]);
  });
});

describe('a way in whose reply was lost', () => {
  const logIn = (browser, email, typed = password) =>
    browser.withKey(key).attempt('logIn', { input: { email, password: typed } }, 'viewer { id }');

  test('a sign-up gives the same account and cookie, whether or not the cookie came', async () => {
    const input = signUpInput();
    const signUp = (browser) => browser.withKey(key).attempt('signUp', { input }, 'viewer { id }');
    const [withCookie, without] = [site.visitor(), site.visitor()];
    const first = await signUp(withCookie);

    expect([await signUp(withCookie), await signUp(without)]).toEqual([first, first]);
    expect(await without.call('viewer', {}, 'id')).toEqual(first.data.signUp.viewer);
    expect(await site.count('sessions')).toBe(1);
    expect(await site.takeMail()).toEqual([]); // Nobody is warned that her address was tried.
  });

  test('a second factor, which spent her code and her cookie, still lets her in', async () => {
    const member = await site.signedInAs();
    const code = (await addAuthenticatorApp(member, site.clock)).code();
    const browser = await site.logInAgain(member);
    await succeed(unanswered(browser).withKey(key), 'secondFactorCodeVerify', { code });

    await succeed(browser.withKey(key), 'secondFactorCodeVerify', { code });

    expect(await browser.call('viewer', {}, 'id')).toEqual({ id: member.id });
  });

  test('a login whose session has ended since gives nothing', async () => {
    const member = await site.signedInAs();
    await logIn(site.visitor(), member.email);
    await succeed(member, 'sessionEndOthers');
    const browser = site.visitor();

    expect(refusal(await logIn(browser, member.email))).toEqual([409, 'ANSWER_LOST', undefined]);
    expect(browser.cookies.size).toBe(0);
  });

  test('its key is no way around the limit on wrong passwords', async () => {
    const { email } = await site.signedInAs();
    await logIn(site.visitor(), email);

    for (let typo = 0; typo < 10; typo++) await logIn(site.visitor(), email, `typo ${typo}`);

    expect((await logIn(site.visitor(), email)).status).toBe(422);
  });
});

describe('an attempt that did not end', () => {
  test('because its write failed is run again', async () => {
    const visitor = site.visitor();
    await site.sql('ALTER TABLE contact_messages ADD CONSTRAINT broken CHECK (false)');
    const failed = await write(visitor);
    await site.sql('ALTER TABLE contact_messages DROP CONSTRAINT broken');

    expect(refusal(failed)).toEqual([200, 'INTERNAL_SERVER_ERROR', null]);
    expect([await write(visitor), await messages()]).toEqual([SENT, 1]);
  });

  test('because of a failure after its write says so, and is not run again', async () => {
    const input = signUpInput();
    const signUp = () => site.visitor().withKey(key).attempt('signUp', { input });
    jest.spyOn(Throttle.prototype, 'remember').mockRejectedValueOnce(new Error('Down'));

    expect(refusal(await signUp())).toEqual([409, 'ANSWER_LOST', undefined]);
    expect(refusal(await signUp())).toEqual([409, 'ANSWER_LOST', undefined]);
    expect([await site.count('accounts'), site.logs.length]).toEqual([1, 1]);
  });

  test('between its write and the keeping of its answer, likewise', async () => {
    const visitor = site.visitor();
    jest.spyOn(IdempotencyKey.prototype, 'seal').mockImplementationOnce(() => {
      throw new Error('Crash');
    });
    expect(await write(visitor)).toEqual(SENT);

    expect(refusal(await outwait(write(visitor)))).toEqual([409, 'ANSWER_LOST', undefined]);
    expect(await messages()).toBe(1);
  });

  test('before its write is replaced, and can no longer write', async () => {
    const visitor = site.visitor();
    const stalling = stallNextMessage();
    const first = write(visitor);
    const resume = await stalling;

    expect(await outwait(write(visitor))).toEqual(SENT);
    resume();

    expect(refusal(await first)).toEqual([409, 'OUTCOME_UNKNOWN', undefined]);
    expect([await write(visitor), await messages()]).toEqual([SENT, 1]);
  });

  test('yet is waited for, by an edited copy too', async () => {
    const stalling = stallNextMessage();
    const first = write(site.visitor());
    const resume = await stalling;
    const looks = jest.spyOn(site.app.db, 'findOne');
    const copies = [write(site.visitor()), write(site.visitor(), { message: 'Edited' })];
    await until(() => looks.mock.calls.length > 3);

    resume();

    const answers = await Promise.all([first, ...copies]);
    expect([answers.map(({ status }) => status), await messages()]).toEqual([[200, 200, 422], 1]);
  });
});

describe('what is kept', () => {
  test('shows neither the key, the request nor the answer', async () => {
    const admin = await site.signedInAs('ADMIN');
    const secret = (await newPartnerKey(admin)).data.partnerKeyCreate.key;

    const [row] = await site.sql('SELECT * FROM write_receipts');

    const stored = JSON.stringify(row) + Buffer.from(row.sealed_answer, 'base64').toString();
    for (const text of [key, secret, 'Institute', 'partnerKey']) expect(stored).not.toContain(text);
    const opener = (known) => IdempotencyKey.of({ headers: { 'idempotency-key': known } }, '');
    expect(() => opener(randomUUID()).open(row.sealed_answer)).toThrow();
  });

  test('is in her download, and goes with her erasure, as do staff’s answers', async () => {
    const [admin, member] = [await site.signedInAs('ADMIN'), site.visitor()];
    const input = signUpInput();
    const { viewer } = await succeed(member.withKey(key), 'signUp', { input }, 'viewer { id }');
    const change = { id: viewer.id, role: 'MODERATOR' };
    const promote = () => admin.withKey(key).attempt('userRoleUpdate', change, 'user { email }');
    expect(JSON.stringify(await promote())).toContain(input.email);
    const { json } = await succeed(member, 'personalDataExport', { password }, 'json');
    expect(JSON.parse(json).receiptsOfRecentChanges).toEqual([{ createdAt: expect.any(String) }]);

    await succeed(member.withKey(randomUUID()), 'accountErase', { password });

    expect(await site.sql('SELECT account_id, sealed_answer FROM write_receipts')).toEqual([
      { account_id: admin.id, sealed_answer: null },
    ]);
    expect([refusal(await promote()), site.logs]).toEqual([[409, 'ANSWER_LOST', undefined], []]);
  });

  test('is limited for each caller, who still gets her earlier answers', async () => {
    const visitor = site.visitor();
    await write(visitor);
    await site.sql(`UPDATE rate_limits SET points = 600 WHERE key LIKE 'idempotency-key:%'`);

    expect(await write(visitor)).toEqual(SENT);
    key = randomUUID();
    expect(refusal(await write(visitor))).toEqual([429, 'TOO_MANY_REQUESTS', undefined]);
  });
});

test.each(['', 'k'.repeat(256), 'chavé', 'a\tb'])('the key “%s” is refused', async (bad) => {
  key = bad;

  expect(refusal(await write(site.visitor()))).toEqual([400, 'BAD_USER_INPUT', undefined]);
  expect(await messages()).toBe(0);
});

test('a query ignores the key', async () => {
  const visitor = site.visitor();
  await write(visitor);

  const { data } = await visitor.withKey(key).graphql('{ mutation: gene { symbol } }');

  expect(data).toEqual({ mutation: { symbol: 'KCNV2' } });
});

import { doubtOf, sendOnce } from './send-once';

const OK = { status: 200, body: {} };
const error = (status, code) => ({ status, body: { errors: [{ extensions: { code } }] } });

let keys, subject;
beforeEach(() => void ([keys, subject] = [[], crypto.randomUUID()]));

/** Returns the doubt that a reply leaves. With no reply, the connection breaks. */
const attempt = (reply, content = 'same', about = subject) =>
  sendOnce(about, content, async (key) => {
    keys.push(key);
    return reply ?? Promise.reject(new TypeError('Failed to fetch'));
  }).then(() => 'none', doubtOf);

/** Such as [0, 0, 2] when the second attempt had the first's key, and the third a new one. */
const sharedKeys = () => keys.map((key) => keys.indexOf(key));

test.each([
  ['no reply', undefined, 'UNKNOWN', true],
  ['a reply cut short', { status: 200, body: null }, 'UNKNOWN', true],
  ['a proxy’s page', { status: 502, body: null }, 'UNKNOWN', true],
  ['a proxy’s JSON', { status: 504, body: { message: 'Timeout' } }, 'UNKNOWN', true],
  ['the site’s own doubt', error(409, 'OUTCOME_UNKNOWN'), 'UNKNOWN', true],
  ['success', OK, 'none', false],
  ['the site’s own failure', error(500, 'INTERNAL_SERVER_ERROR'), 'none', false],
  ['a full disk', { status: 507, body: { userErrors: [{}] } }, 'none', false],
  ['a proxy’s refusal', { status: 413, body: null }, 'none', false],
  ['a lost answer', error(409, 'ANSWER_LOST'), 'ANSWER_LOST', false],
  ['a used key', error(422, 'IDEMPOTENCY_KEY_REUSED'), 'EARLIER_WENT_THROUGH', false],
])('after %s', async (_, reply, doubt, keepsKey) => {
  expect(await attempt(reply)).toBe(doubt);
  await attempt(OK);

  expect(keys[1] === keys[0]).toBe(keepsKey);
});

test('a key lasts through edits and failed retries, for its own subject, until an answer', async () => {
  await attempt(undefined);
  expect(await attempt(error(401, 'UNAUTHENTICATED'))).toBe('UNKNOWN');
  expect(await attempt(error(413, 'BAD_REQUEST'), 'long')).toBe('none');
  await attempt(OK, 'same', 'another subject');
  await attempt(OK, 'edited');
  await attempt(OK, 'edited');

  expect(sharedKeys()).toEqual([0, 0, 0, 3, 0, 5]);
});

test('a second tap shares the key of the first, and another change does not', async () => {
  await Promise.all([attempt(OK), attempt(OK), attempt(OK, 'other')]);

  expect(sharedKeys()).toEqual([0, 0, 2]);
});

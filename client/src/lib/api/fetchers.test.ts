import { fetchMutation } from './fetchers';
import { doubtOf } from './send-once';

test('a success that was lost is given again to a retry, but not after another write', async () => {
  const [receipts, done] = [new Map(), []];
  let losesReply;
  globalThis.fetch = async (_url, { headers, body }) => {
    const key = headers.get('Idempotency-Key');
    if (!receipts.has(key)) done.push(JSON.parse(body).operationName);
    if ((receipts.get(key) ?? body) !== body) {
      return Response.json({ errors: [{ extensions: { code: 'IDEMPOTENCY_KEY_REUSED' } }] });
    }
    receipts.set(key, body);
    if (losesReply) throw new TypeError('Failed to fetch');
    return Response.json({ data: {} });
  };
  function send(operationName, isLost = false) {
    losesReply = isLost;
    const body = JSON.stringify({ operationName, variables: { id: '1' } });
    return fetchMutation('/graphql', { body }).then(() => 'done', doubtOf);
  }

  expect([await send('Send', true), await send('Send')]).toEqual(['UNKNOWN', 'done']);
  await send('Block', true);
  await send('Unblock', true);
  expect([await send('Block'), await send('Block')]).toEqual(['EARLIER_WENT_THROUGH', 'done']);
  expect(done).toEqual(['Send', 'Block', 'Unblock', 'Block']);
});

import { PGlitePool } from './pglite-pool';

test('a borrower that would wait for ever is told why, and the next is served', async () => {
  const pool = new PGlitePool({ parsers: {}, serializers: {} }, 1);
  const borrow = () =>
    new Promise((resolve, reject) =>
      pool.connect((error, _client, release) => (error ? reject(error) : resolve(release))),
    );
  const release = await borrow();

  await expect(borrow()).rejects.toThrow('Inside a transaction, use only its handle');

  release();
  await expect(borrow()).resolves.toBeInstanceOf(Function);
});

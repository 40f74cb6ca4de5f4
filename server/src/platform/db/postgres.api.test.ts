import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { TLSSocket } from 'node:tls';
import { makeCertificate } from '../../testing/certificate';
import { onPostgres } from '../../testing/database';
import { OperatorError } from '../config/operator-error';
import { createLog } from '../log';
import { openPostgres } from './postgres';

const log = createLog('silent');
const cleanups = [];
afterEach(async () => {
  for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
});

async function serve(onConnection) {
  const server = createServer(onConnection).listen(0, '127.0.0.1');
  await once(server, 'listening');
  cleanups.push(() => server.close());
  return server.address().port;
}

test('a certificate that nobody vouches for is met with remedies, and they work', async () => {
  const certificate = await makeCertificate();
  const folder = mkdtempSync(join(tmpdir(), 'kcnv2-ca-'));
  cleanups.push(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'ca.pem'), certificate.cert);
  let greetings = 0;
  // As much of PostgreSQL as it takes to agree on TLS.
  const port = await serve((socket) =>
    socket.once('data', () => {
      socket.write('S');
      const secure = new TLSSocket(socket, { isServer: true, ...certificate });
      secure.on('error', () => {}).once('data', () => (greetings++, secure.destroy()));
    }),
  );
  const failure = (query) =>
    openPostgres(`postgres://site@127.0.0.1:${port}/site?${query}`, log).catch((error) => error);

  const error = await failure('sslmode=require');
  expect(error).toBeInstanceOf(OperatorError);
  expect(error.message).toMatch(/self.signed.*sslmode=verify-full&sslrootcert=.*sslmode=no-verify/);
  expect(greetings).toBe(0);

  await failure(`sslmode=verify-full&sslrootcert=${join(folder, 'ca.pem')}`);
  await failure('sslmode=no-verify');
  expect(greetings).toBe(2);
});

(onPostgres ? test : test.skip)('a pooler that loses notifications stops the start', async () => {
  const url = new URL(process.env.TEST_DATABASE_URL);
  const real = { host: url.hostname, port: Number(url.port || 5432) };
  const NOTIFICATION = 'A'.charCodeAt(0);
  const port = await serve((client) => {
    const server = client.pipe(connect(real));
    server.on('data', (message) => message[0] === NOTIFICATION || client.write(message));
    server.on('end', () => client.end());
  });
  url.host = `127.0.0.1:${port}`;
  const driver = await openPostgres(url.href, log);
  cleanups.push(() => driver.close());

  const listening = driver.listen('changes', jest.fn(), jest.fn());

  await expect(listening).rejects.toThrow(OperatorError);
  await expect(listening).rejects.toThrow(/NOTIFY.*session mode/);
});

import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { Client } from 'pg';
import { SECOND } from '../clock';
import { OperatorError, reasonOf } from '../config/operator-error';
import type { Log } from '../log';
import type { DatabaseDriver } from './driver';
import { PooledClient } from './pooled-client';

const OLDEST_VERSION = 15;
const RETRY_AFTER = SECOND;
const NOTIFIED_WITHIN = 5 * SECOND;
const UNKNOWN_ISSUER = /SELF_SIGNED_CERT|UNABLE_TO_(GET_ISSUER_CERT|VERIFY_LEAF)/;
const CERTIFICATE_REMEDY =
  'Save your provider’s CA certificate, and end the URL with ?sslmode=verify-full&sslrootcert=/path/to/ca.pem. Or use ?sslmode=no-verify, which encrypts without checking who answers.';

async function connect(url: string): Promise<Client> {
  const client = new Client({
    connectionString: url,
    connectionTimeoutMillis: 10 * SECOND,
    keepAlive: true,
  });
  // Unheard, this event crashes the process when PostgreSQL restarts. An `end` always follows it.
  client.on('error', () => undefined);
  await client.connect();
  return client;
}

async function checkServer(url: string): Promise<void> {
  const client = await connect(url).catch((error: NodeJS.ErrnoException) => {
    const remedy = UNKNOWN_ISSUER.test(error.code ?? '') ? ` ${CERTIFICATE_REMEDY}` : '';
    throw new OperatorError(
      `The database in DATABASE_URL cannot be reached: ${reasonOf(error)}.${remedy}`,
    );
  });
  const { rows } = await client
    .query<{ suitable: boolean }>(
      `SELECT current_setting('server_version_num')::int >= $1
         AND current_setting('server_encoding') = 'UTF8'
         AND EXISTS (SELECT FROM pg_collation WHERE collname = 'und-x-icu') AS suitable`,
      [OLDEST_VERSION * 10_000],
    )
    .finally(() => client.end());
  if (!rows[0]?.suitable) {
    throw new OperatorError(
      `DATABASE_URL must name a UTF8 database on PostgreSQL ${OLDEST_VERSION} or later, built with ICU.`,
    );
  }
}

/** A pooler in transaction mode accepts LISTEN, and then delivers nothing. */
async function checkNotifications(url: string): Promise<void> {
  const [listener, sender] = await Promise.all([connect(url), connect(url)]);
  const channel = listener.escapeIdentifier(randomUUID());
  try {
    await listener.query(`LISTEN ${channel}`);
    const signal = AbortSignal.timeout(NOTIFIED_WITHIN);
    const heard = once(listener, 'notification', { signal }).then(Boolean, () => false);
    await sender.query(`NOTIFY ${channel}`);
    if (await heard) return;
  } finally {
    await Promise.all([listener.end(), sender.end()]);
  }
  throw new OperatorError(
    'The database in DATABASE_URL does not deliver NOTIFY, which live updates and the cache need. Connect to PostgreSQL directly, or put its pooler in session mode.',
  );
}

export async function openPostgres(url: string, log: Log): Promise<DatabaseDriver> {
  await checkServer(url);
  let listener: Client | undefined;
  let retry: NodeJS.Timeout | undefined;
  let closed = false;

  return {
    connection: { url, extra: { Client: PooledClient } },

    async listen(channel, onPayload, onGap) {
      async function start(): Promise<void> {
        const client = await connect(url);
        if (closed) return client.end();
        listener = client;
        client.on('notification', ({ payload }) => onPayload(payload ?? ''));
        await client.query(`LISTEN ${client.escapeIdentifier(channel)}`);
        client.once('end', () => {
          if (!closed) log.warn('Lost the connection for live updates; reconnecting');
          restartSoon();
        });
      }
      function restartSoon(): void {
        if (!closed) retry = setTimeout(() => void start().then(onGap, restartSoon), RETRY_AFTER);
      }
      await checkNotifications(url);
      await start();
    },

    async close() {
      closed = true;
      clearTimeout(retry);
      await listener?.end();
    },
  };
}

import { Client } from 'pg';
import { migrations } from '../../src/migrations';
import { ask } from '../../src/testing/chat';
import { createDatabase } from '../../src/testing/database';
import {
  addResource,
  addVariant,
  PASSWORD,
  succeed,
  uploadFile,
} from '../../src/testing/factories';
import { MailServer } from '../../src/testing/mail-server';
import { SAMPLE_FILES } from '../../src/testing/sample-files';
import { listenTo, SiteProcess, stopAll } from '../../src/testing/site-process';
import { until } from '../../src/testing/until';
import { createBucket } from './bucket';

let [first, second, admin, bucket, database, mail, sql] = [];

beforeAll(async () => {
  [bucket, database, mail] = await Promise.all([
    createBucket(),
    createDatabase(),
    new MailServer().start(),
  ]);
  const settings = { DATABASE_URL: database.url, SMTP_URL: mail.url, ...bucket.settings };
  sql = new Client(database.url);
  await sql.connect();

  // Both wait at the door of the empty database, and are let in at the same instant.
  await sql.query(`SELECT pg_advisory_lock(hashtext('migrations'))`);
  const starting = Promise.all([1, 2].map(() => new SiteProcess(settings).start()));
  const waiting = `pg_locks JOIN pg_database d ON d.oid = database
    WHERE NOT granted AND datname = current_database()`;
  await Promise.race([starting, until(async () => (await count(waiting)) === 2)]);
  await sql.query('SELECT pg_advisory_unlock_all()');
  [first, second] = await starting;
  admin = await first.firstAdmin();
});

afterAll(async () => {
  await stopAll();
  await Promise.all([sql?.end(), mail?.stop()]);
  await database?.drop();
});

const count = async (rows) => (await sql.query(`SELECT count(*)::int FROM ${rows}`)).rows[0].count;

test('started together, they migrate and load the starter content once', async () => {
  expect(await count('migrations')).toBe(migrations.length);
  expect(await count(`gene_variants WHERE cdna_change = 'c.339C>A'`)).toBe(1);
  expect(first.output.stderr + second.output.stderr).not.toMatch(/"level":(?!.*"event":"login")/);
});

test('a session begun on one is known to the other, and ends on both', async () => {
  const member = first.visitor();
  const input = { email: 'admin@example.org', password: PASSWORD };
  const { viewer } = await succeed(member, 'logIn', { input }, 'viewer { id }');
  const copy = second.reachedBy({ cookies: new Map(member.cookies) });
  expect(await copy.call('viewer', {}, 'id')).toEqual(viewer);

  await succeed(member, 'logOut');

  expect(await copy.call('viewer')).toBeNull();
});

test('they count attempts together', async () => {
  const visitor = first.visitor();
  const input = { name: 'Ana', email: 'a@example.org', topic: 'GENERAL', message: 'Hello' };
  const browsers = [visitor, second.reachedBy(visitor)];

  const outcomes = await Promise.all(
    Array.from({ length: 8 }, (_, n) => browsers[n % 2].problems('contactMessageSend', { input })),
  );

  expect(outcomes.flat()).toEqual(Array(3).fill('TOO_MANY_ATTEMPTS'));
});

test('copies of a write that race to both are done once, and all get its answer', async () => {
  const browsers = [admin, second.reachedBy(admin)].map((browser) => browser.withKey('one write'));

  const answers = await Promise.all(
    Array.from({ length: 8 }, (_, n) =>
      succeed(browsers[n % 2], 'partnerKeyCreate', { name: 'Institute' }, 'key'),
    ),
  );

  expect(answers).toEqual(Array(8).fill({ userErrors: [], key: answers[0].key }));
  expect(await count('partner_keys')).toBe(1);
});

test('a change on one reaches the subscribers of the other, and empties its cache', async () => {
  const id = await addVariant(admin, { cdnaChange: 'c.101del', numberOfPatients: 1 });
  const setPatients = (numberOfPatients) =>
    succeed(admin, 'geneVariantUpdate', { id, input: { numberOfPatients } });
  const visitor = second.visitor();
  const patients = async () =>
    (await visitor.call('geneVariant', { id }, 'numberOfPatients')).numberOfPatients;
  let latest = 1;
  const heard = await listenTo(visitor, 'geneVariantChanged', () => setPatients(++latest));

  // A change that nobody announces shows when the answer has begun to come from the cache.
  await until(async () => {
    const before = await patients();
    await sql.query('UPDATE gene_variants SET number_of_patients = $1 WHERE id = $2', [
      ++latest,
      id,
    ]);
    return (await patients()) === before;
  });
  heard.length = 0;
  await setPatients(500);

  await until(() => heard.includes(id));
  expect(await patients()).toBe(500);
});

test("the other's assistant learns a new answer", async () => {
  const en = { question: 'Where is the zebra picnic held?', answer: 'By the lake.' };
  const sources = [{ title: 'Notice', url: 'https://example.org/picnic' }];
  await succeed(admin, 'contentEntryCreate', {
    kind: 'ANSWER',
    input: { ...en, sources, published: true },
  });

  const reply = await until(async () => {
    const { kind, text } = await ask(second.visitor(), en.question);
    return kind === 'answer' && text;
  });

  expect(reply).toContain(en.answer);
});

test('they share the outbox, and send no mail twice', async () => {
  const addresses = Array.from({ length: 40 }, (_, n) => `reader${n}@example.org`);
  await sql.query(
    `INSERT INTO outbox (recipient, subject, body, attempts, created_at, next_attempt_at, expires_at)
     SELECT address, 'Hello', 'Hello', 0, now(), now(), now() + interval '1 day' FROM unnest($1::text[]) address`,
    [addresses],
  );
  await sql.query(`NOTIFY changes, '{"topic": "OUTBOX", "id": null}'`);

  await until(async () => (await count('outbox')) === 0);

  const received = mail.recipients.filter((address) => address.startsWith('reader'));
  expect(received.sort()).toEqual(addresses.sort());
});

test('a file uploaded to one is served by the other, which carries on alone', async () => {
  const uploadId = await uploadFile(admin);
  const id = await addResource(admin, { uploadId });
  await first.stop('SIGKILL');
  const moved = second.reachedBy(admin);

  const part = await moved.fetch(`/files/${uploadId}`, { headers: { range: 'bytes=1-3' } });
  expect(Buffer.from(await part.arrayBuffer())).toEqual(SAMPLE_FILES.pdf.subarray(1, 4));

  await succeed(moved, 'resourceDelete', { id });
  await succeed(moved, 'resourcePurge', { id });
  // All that is left is the note that a restore must not bring it back.
  expect(await bucket.keys()).toEqual(['site/retractions.jsonl']);
});

// These read the disk itself, so the embedded database is a real folder and the mail real files.
import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from 'pg';
import { DAY } from '../../platform/clock';
import {
  addPerson,
  createTestApp,
  onPostgres,
  PASSWORD,
  registerInput,
  succeed,
  until,
} from '../../testing';
import { ask } from '../../testing/chat';

const site = createTestApp({ replacements: { driver: undefined, mailer: undefined } });
const JOB = 'clear erased data from the files';

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile());

/** With a server, also its files of this database, and its write-ahead log. */
async function filesHolding(words) {
  await site.sql('CHECKPOINT');
  const own = filesIn(site.dataDir).filter((path) => {
    const content = readFileSync(path);
    return words.some((word) => content.includes(word));
  });
  if (!onPostgres) return own;
  const onServer = await site.sql(
    `SELECT path FROM pg_database, unnest(ARRAY['base/' || oid, 'pg_wal']) folder,
       pg_ls_dir(folder) name, concat(folder, '/', name) path,
       pg_read_binary_file(CASE WHEN NOT (pg_stat_file(path, true)).isdir THEN path END, 0, 1e8::int, true) content
     WHERE datname = current_database()
       AND EXISTS (SELECT FROM unnest($1::text[]) word WHERE position(word::bytea IN content) > 0)`,
    words,
  );
  return [...own, ...onServer.map(({ path }) => path)];
}

async function mailTo(member) {
  await succeed(site.visitor(), 'passwordResetRequest', { email: member.email });
  await until(async () => (await site.count('outbox')) === 0);
}
const mailFiles = () => filesIn(join(site.dataDir, 'mail'));

test('an erasure deletes her mail at once, and a job takes her words out of every file', async () => {
  // In no other test, as they all share a server's log.
  const words = ['potira@example.org', 'Jandaia', 'Tapioca', 'berimbau', 'goiabada'];
  const [email, childName, name, asked, written] = words;
  const other = await site.signedInAs('USER', { childName: 'Svetlana' });
  const member = await site.signedInAs('USER', { email, childName });
  await addPerson(member, registerInput({ name }));
  // Twice, so that the statistics quote it; and too long for the table's own pages.
  for (const message of [written, written, `${written} ${randomBytes(1900).toString('hex')}`]) {
    await ask(member, `Can she play the ${asked}?`);
    const input = { name: 'Z', email, topic: 'STUDY', message };
    await succeed(member, 'contactMessageSend', { input });
  }
  for (const reader of [member, other]) await mailTo(reader);
  await site.sql('ANALYZE');

  await succeed(member, 'accountErase', { password: PASSWORD });

  expect(mailFiles().map((path) => readFileSync(path, 'utf8').split('\n')[0])).toEqual([
    `To: ${other.email}`,
  ]);
  for (const word of words) expect(await filesHolding([word])).not.toEqual([]);
  site.clock.advance(DAY);
  await site.app.scheduler.runDue();

  expect(await filesHolding(words)).toEqual([]);
  expect(await filesHolding(['Svetlana'])).not.toEqual([]);
  expect(await site.sql('SELECT name FROM jobs WHERE failures > 0')).toEqual([]);
}, 120_000);

test('nothing is rewritten until something has been erased', async () => {
  const file = () => site.sql(`SELECT pg_relation_filenode('accounts')`);
  const before = await file();
  await site.runJob(JOB);
  expect(await file()).toEqual(before);
});

(onPostgres ? test : test.skip)(
  'the job waits for a transaction that can still read her rows',
  async () => {
    const member = await site.signedInAs('USER', { childName: 'Jurema' });
    const reader = new Client(site.database.url);
    await reader.connect();
    site.afterTest(() => reader.end());
    await reader.query('BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT 1');
    await succeed(member, 'accountErase', { password: PASSWORD });

    await expect(site.runJob(JOB)).rejects.toThrow('Erased rows are still in');
    await reader.query('COMMIT');
    await site.runJob(JOB);

    expect(await filesHolding(['Jurema'])).toEqual([]);
  },
  120_000,
);

test('any other mail file goes after three days', async () => {
  await mailTo(await site.signedInAs());
  const [old, ...others] = mailFiles();
  const then = new Date(site.clock.time - 3 * DAY - 1000);
  utimesSync(old, then, then);

  await site.runJob('delete old mail files');

  expect(mailFiles()).toEqual(others);
});

(onPostgres ? test.skip : test)(
  'the embedded database flushes its log at each commit',
  async () => {
    const fs = jest.requireActual('node:fs');
    const { fsyncSync, fstatSync } = fs;
    const flushed = [];
    jest.spyOn(fs, 'fsyncSync').mockImplementation((file) => {
      flushed.push(fstatSync(file).ino);
      fsyncSync(file);
    });

    await site.sql(`INSERT INTO starter_sets VALUES ('flushed', now())`);

    const [{ name }] = await site.sql('SELECT pg_walfile_name(pg_current_wal_lsn()) AS name');
    expect(flushed).toContain(statSync(join(site.dataDir, 'database/pg_wal', name)).ino);
  },
);

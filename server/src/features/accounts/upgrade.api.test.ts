// Addresses as release 0.1.0 stored them, read through today's API.
import { migrate } from '../../platform/db/data-source';
import { createTestApp, PASSWORD, succeed } from '../../testing';
import { openEmptySite } from '../../testing/backups';
import { Browser } from '../../testing/browser';

const site = createTestApp();

const LAST_RELEASED = 1798000009000;

test('two spellings of a mailbox both open, and consents go to whoever gave them', async () => {
  const copy = await openEmptySite(site);
  const { db } = copy.app;
  const released = db.dataSource.migrations
    .map(({ constructor }) => constructor.name)
    .filter((name) => Number(name.slice(-13)) <= LAST_RELEASED);
  await db.transaction((transaction) => migrate(transaction, released));
  await site.signedInAs();
  const [{ password_hash }] = await site.sql('SELECT password_hash FROM accounts');

  const stored = {
    'a@пример.example': false,
    'a@xn--e1afmkfd.example': false,
    'b@пример.example': false,
    'b@xn--e1afmkfd.example': true,
    'c@xn--e1afmkfd.example': true,
    'm\u0430ria@example.org': false,
    'squatted@example.org': false,
    'ticked@example.org': false,
  };
  const ids = {};
  for (const [email, isProved] of Object.entries(stored)) {
    [{ id: ids[email] }] = await db.query(
      `INSERT INTO accounts (created_at, email, password_hash, language, email_verified,
         email_confirmed_at) VALUES (now(), $1, $2, 'en', true, $3) RETURNING id`,
      [email, password_hash, isProved ? new Date() : null],
    );
  }
  for (const email of ['c@пример.example', 'c@xn--e1afmkfd.example', 'squatted@example.org']) {
    await db.query(
      `INSERT INTO newsletter_subscribers (created_at, email, language, unsubscribe_token)
       VALUES (now(), $1, 'en', $1)`,
      [email],
    );
  }
  for (const [email, purpose, day] of [
    ['squatted@example.org', 'DISCLAIMER', 1],
    ['squatted@example.org', 'NEWSLETTER', 2],
    ['ticked@example.org', 'DISCLAIMER', 1],
    ['ticked@example.org', 'NEWSLETTER', 2],
    ['c@xn--e1afmkfd.example', 'NEWSLETTER', 2],
  ]) {
    await db.query(
      `INSERT INTO consents (created_at, email, purpose, granted, wording, text_version, language)
       VALUES ($1, $2, $3, true, '', '', 'en')`,
      [new Date(Date.UTC(2026, 0, day)), email, purpose],
    );
  }

  await db.transaction((transaction) => migrate(transaction));
  await copy.app.serve();

  const seen = {};
  for (const email of Object.keys(stored)) {
    const browser = new Browser(copy);
    const input = { email, password: PASSWORD };
    const { viewer } = await succeed(browser, 'logIn', { input }, 'viewer { id emailVerified }');
    expect(viewer).toEqual({ id: ids[email], emailVerified: stored[email] });
    seen[email] = (await browser.call('consents', {}, 'purpose')).map(({ purpose }) => purpose);
  }
  expect(seen).toMatchObject({
    'squatted@example.org': ['DISCLAIMER'],
    'ticked@example.org': ['NEWSLETTER', 'DISCLAIMER'],
    'c@xn--e1afmkfd.example': ['NEWSLETTER'],
  });
  expect(await db.query('SELECT email FROM newsletter_subscribers ORDER BY 1')).toEqual([
    { email: 'c@пример.example' },
    { email: 'squatted@example.org' },
  ]);
}, 120_000);

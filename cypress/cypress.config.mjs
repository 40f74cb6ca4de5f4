import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { defineConfig } from 'cypress';
import { TOTP } from 'otpauth';
import { transferOf } from './support/transfer.mjs';

/** With no SMTP server the site writes its mail to files, which is all that tests need. */
async function readMail(dataDir, { to, matching }) {
  const folder = join(dataDir, 'mail');
  for (let tries = 0; tries < 100; tries++) {
    const mail = (existsSync(folder) ? readdirSync(folder).sort() : [])
      .map((name) => readFileSync(join(folder, name), 'utf8'))
      .findLast((text) => text.startsWith(`To: ${to}\n`) && new RegExp(matching, 'm').test(text));
    if (mail) return new RegExp(matching, 'm').exec(mail)[0];
    await wait(100);
  }
  throw new Error(`No mail to ${to} matches ${matching}`);
}

async function postAs({ url, session, body }) {
  const headers = { 'content-type': 'application/json', cookie: `session=${session}` };
  const response = await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) });
  return { body: await response.json() };
}

const DIALOG = /<(Dialog|FormDialog|PasswordDialog|MuiDialog|Modal|dialog)\b|styled\('dialog'/g;
const NO_DIALOG_OF_ITS_OWN = /^(Dialog|FormDialog|PasswordDialog|.*\.test)$/;

/** The folder and name of each file of the client, once for each dialog that it draws. */
function dialogSources() {
  const folder = join(import.meta.dirname, '../client/src');
  return readdirSync(folder, { recursive: true })
    .filter((path) => path.endsWith('.tsx'))
    .flatMap((path) => {
      const name = basename(path, '.tsx');
      if (NO_DIALOG_OF_ITS_OWN.test(name)) return [];
      const dialogs = readFileSync(join(folder, path), 'utf8').match(DIALOG) ?? [];
      return dialogs.map(() => `${basename(dirname(path))}/${name}`);
    });
}

export default defineConfig({
  e2e: {
    viewportWidth: 1280,
    viewportHeight: 800,
    defaultCommandTimeout: 10_000,
    // By default Cypress scrolls things to the top, where the fixed header is.
    scrollBehavior: 'center',
    fixturesFolder: false,
    setupNodeEvents(on, { env }) {
      on('task', {
        dialogSources,
        postAs,
        readMail: (query) => readMail(env.dataDir, query),
        transfers: ({ urls, encodings }) =>
          Promise.all(urls.map((url) => transferOf(url, encodings))),
        totp: ({ secret, ahead = 0 }) =>
          new TOTP({ secret }).generate({ timestamp: Date.now() + ahead }),
      });
    },
  },
});

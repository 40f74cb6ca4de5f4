import { TOTP } from 'otpauth';
import { HOUR } from '../../src/platform/clock';
import { PASSWORD, succeed } from '../../src/testing/factories';
import { emailOf } from '../../src/testing/lived-in/accounts';
import { SoftwarePasskey } from '../../src/testing/passkey';
import { TestApp } from '../../src/testing/test-app';

/** A lived-in site, an hour after its backup was made, and the people who come back to it. */
export class RestoredSite extends TestApp {
  private readonly sessions = new Map();

  /** `madeAt`, and what `liveIn` returned. */
  constructor({ madeAt, ids, secrets }) {
    super();
    Object.assign(this, { madeAt, ids, secrets });
    this.clock.time = Date.parse(madeAt) + HOUR;
  }

  /** A member's browser, by the name in her address. She logs in once, with all her factors. */
  async as(name, language = 'en') {
    if (!this.sessions.has(name)) this.sessions.set(name, await this.logIn(name));
    return Object.assign(this.visitor({ language }), { cookies: this.sessions.get(name) });
  }

  /** The names and ids of the records whose name starts so. */
  named(start) {
    return Object.entries(this.ids).filter(([name]) => name.startsWith(start));
  }

  /** Leaves out what the tests themselves have added. */
  fromBackup(rows) {
    return rows.filter(({ createdAt }) => createdAt <= this.madeAt);
  }

  private async logIn(name) {
    const browser = this.visitor();
    await succeed(browser, 'logIn', { input: { email: emailOf(name), password: PASSWORD } });
    if (name === 'admin') {
      const code = new TOTP({ secret: this.secrets.totp }).generate({ timestamp: this.clock.time });
      await succeed(browser, 'secondFactorCodeVerify', { code });
    }
    if (name === 'moderator') {
      const { options } = await succeed(browser, 'passkeyChallenge', {}, 'options');
      const credential = SoftwarePasskey.load(this.secrets.passkey).get(options, this.url);
      await succeed(browser, 'passkeyVerify', { credential });
    }
    return browser.cookies;
  }
}

/** What `read` gives for each key, as an object. */
export async function each(keys, read) {
  const found = {};
  for (const key of keys) found[key] = await read(key);
  return found;
}

export const inEachLanguage = (read) => each(['en', 'ru', 'pt'], read);

/** Of these rows, the one for each named record, or null where there is none. */
export const byName = (named, rows) =>
  Object.fromEntries(named.map(([name, id]) => [name, rows.find((row) => row.id === id) ?? null]));

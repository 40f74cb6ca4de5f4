import { HOUR, MINUTE } from '../../../platform/clock';
import { createTestApp, PASSWORD } from '../../../testing';

const site = createTestApp();
let member;
beforeEach(async () => {
  member = await site.signedInAs('USER', { language: 'pt' });
});

const storedSecrets = async () => JSON.stringify(await site.sql('SELECT * FROM one_time_secrets'));

describe('resetting a password', () => {
  async function askForToken() {
    await site.visitor().call('passwordResetRequest', { email: member.email });
    return /#token=(\S+)/.exec((await site.takeMail()).at(-1).body)[1];
  }
  const reset = (token, password = 'a new password', browser = site.visitor()) =>
    browser.problems('passwordReset', { input: { token, password, confirmPassword: password } });
  const logIn = (password) =>
    site.visitor().problems('logIn', { input: { email: member.email, password } });

  test('changes it, ends every session and tells the owner', async () => {
    const changes = await member.subscribe('viewerChanged');

    expect(await reset(await askForToken())).toEqual([]);

    expect(await changes.next()).toEqual({ error: 'UNAUTHENTICATED' });
    expect(await site.count('sessions')).toBe(0);
    expect(await logIn(PASSWORD)).toEqual(['INVALID_CREDENTIALS']);
    expect(await logIn('a new password')).toEqual([]);
    expect(await site.takeMail()).toMatchObject([{ recipient: member.email }]);
  });

  test('the link is in her language, on our own host whatever the request says', async () => {
    const headers = { 'x-forwarded-host': 'other.example', 'x-forwarded-proto': 'https' };

    await site
      .visitor({ language: 'ru', headers })
      .call('passwordResetRequest', { email: member.email });

    // The request itself went to 127.0.0.1.
    const [{ body }] = await site.takeMail();
    expect(body).toContain(`http://localhost:${site.config.port}/pt/reset-password#token=`);
  });

  test('a link is stored hashed, survives a mistake, works once and spends the others', async () => {
    const [token, other] = [await askForToken(), await askForToken()];

    expect(await storedSecrets()).not.toContain(token);
    expect(await reset(token, 'short')).toEqual(['password: PASSWORD_TOO_SHORT']);
    expect(await reset(token)).toEqual([]);
    expect(await reset(token)).toEqual(['INVALID_LINK']);
    expect(await reset(other)).toEqual(['INVALID_LINK']);
  });

  test('a link expires after an hour, and is then forgotten', async () => {
    const token = await askForToken();
    site.clock.advance(HOUR + 1);

    expect(await reset(token)).toEqual(['INVALID_LINK']);
    await site.runJob('forget expired links and codes');
    expect(await site.count('one_time_secrets')).toBe(0);
  });

  test('the answer never shows who is a member, even once her mail is throttled', async () => {
    const ask = (email) => site.visitor().attempt('passwordResetRequest', { email });
    const unknown = await ask('nobody@example.org');

    for (let count = 0; count < 5; count++) expect(await ask(member.email)).toEqual(unknown);

    expect((await site.takeMail()).map(({ recipient }) => recipient)).toEqual(
      Array(3).fill(member.email),
    );
  });

  test('asking and guessing are limited by address', async () => {
    const stranger = site.visitor();
    const ask = () => stranger.problems('passwordResetRequest', { email: 'nobody@example.org' });
    for (let count = 0; count < 10; count++) await ask();
    for (let count = 0; count < 20; count++) await reset('guess', PASSWORD, stranger);

    expect(await ask()).toEqual(['TOO_MANY_ATTEMPTS']);
    expect(await reset('guess', PASSWORD, stranger)).toEqual(['TOO_MANY_ATTEMPTS']);
  });
});

describe('confirming an address', () => {
  const INVALID = ['code: INVALID_CODE'];
  async function askForCode() {
    await member.call('emailCodeSend');
    return /^\d{6}$/m.exec((await site.takeMail())[0].body)[0];
  }
  const verify = (code, browser = member) => browser.problems('emailCodeVerify', { code });

  test('the code is stored hashed, and works once, for her alone', async () => {
    const code = await askForCode();

    expect(await storedSecrets()).not.toContain(`"${code}"`);
    expect(await verify(code, await site.signedInAs('USER'))).toEqual(INVALID);
    expect(await verify(`${code.slice(0, 3)} ${code.slice(3)}`)).toEqual([]);
    expect(await verify(code)).toEqual(INVALID);
    const { emailConfirmedAt } = await member.call('viewer', {}, 'emailConfirmedAt');
    expect(emailConfirmedAt).toBe(site.clock.now().toISOString());
  });

  test('it expires after 15 minutes', async () => {
    const code = await askForCode();
    site.clock.advance(15 * MINUTE);

    expect(await verify(code)).toEqual(INVALID);
  });

  test('five wrong guesses spoil it, and a new one takes its place', async () => {
    const code = await askForCode();
    for (let count = 0; count < 5; count++) await verify('wrong');

    expect(await verify(code)).toEqual(INVALID);
    const fresh = await askForCode();
    expect(await site.count('one_time_secrets')).toBe(1);
    expect(await verify(fresh)).toEqual([]);
  });

  test('she can ask for five an hour', async () => {
    for (let count = 0; count < 5; count++) await askForCode();

    expect(await member.problems('emailCodeSend')).toEqual(['TOO_MANY_ATTEMPTS']);
  });
});

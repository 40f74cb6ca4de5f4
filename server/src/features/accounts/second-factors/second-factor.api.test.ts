import { MINUTE } from '../../../platform/clock';
import { addAuthenticatorApp, confirmEmail, createTestApp, PASSWORD } from '../../../testing';
import { SoftwarePasskey } from '../../../testing/passkey';

const site = createTestApp();
let member;
beforeEach(async () => {
  member = await site.signedInAs('USER');
});

const INVALID = ['code: INVALID_CODE'];
const input = { name: 'Phone', password: PASSWORD };
const levelOf = async (browser) =>
  (await browser.call('viewer', {}, 'assuranceLevel'))?.assuranceLevel ?? null;
const verify = (browser, code) => browser.problems('secondFactorCodeVerify', { code });

describe('an authenticator app', () => {
  test('keeps its secret through a reload, for an hour and in that session alone', async () => {
    const begin = async (browser) =>
      (await browser.call('totpEnrol', { input }, 'enrolment { secret }')).enrolment.secret;
    const scanned = await begin(member);
    expect(await begin(member)).toBe(scanned);

    site.clock.advance(61 * MINUTE);
    const later = await begin(member);

    expect(later).not.toBe(scanned);
    expect(await begin(await site.logInAgain(member))).not.toBe(later);
  });

  test('needs the password, and counts only once its first code is right', async () => {
    const guess = { input: { ...input, password: 'guess' } };
    expect(await member.problems('totpEnrol', guess)).toEqual(['password: WRONG_PASSWORD']);

    const { enrolment } = await member.call('totpEnrol', { input }, 'enrolment { id secret uri }');

    expect(enrolment.uri).toMatch(new RegExp(`^otpauth://totp/.*secret=${enrolment.secret}`));
    expect(await member.problems('totpEnrolVerify', { id: enrolment.id, code: '12' })).toEqual(
      INVALID,
    );
    expect(await member.call('secondFactors')).toEqual([]);
    expect(await levelOf(await site.logInAgain(member))).toBe('AAL1');
  });

  test('once added, raises this session, ends the others and tells the owner', async () => {
    const other = await site.logInAgain(member);

    await addAuthenticatorApp(member, site.clock);

    expect(await levelOf(member)).toBe('AAL2');
    expect(await verify(other, '123456')).toEqual(['LOGIN_EXPIRED']);
    expect(await site.takeMail()).toMatchObject([{ subject: 'Your login settings were changed' }]);
  });

  test('a login that has not passed it is not listed among her sessions', async () => {
    await addAuthenticatorApp(member, site.clock);
    await site.logInAgain(member);

    expect(await member.call('sessions', {}, 'isCurrent')).toEqual([{ isCurrent: true }]);
  });

  test('is asked for after the password, and each code works once', async () => {
    const { code } = await addAuthenticatorApp(member, site.clock);
    const browser = site.visitor();
    const login = { input: { email: member.email, password: PASSWORD, rememberMe: true } };

    const outcome = await browser.call('logIn', login, 'pendingFactors viewer { id }');
    const pendingToken = browser.cookies.get('session');

    expect(outcome).toMatchObject({ pendingFactors: ['TOTP'], viewer: null });
    expect(await verify(browser, code())).toEqual([]);
    expect(await levelOf(browser)).toBe('AAL2');
    expect(browser.cookies.get('session')).not.toBe(pendingToken);
    expect(browser.lastSetCookie).toContain('Max-Age=31536000');
    expect(await verify(await site.logInAgain(member), code())).toEqual(INVALID);
  });

  test('an old code fails, and so does a login left waiting', async () => {
    const { code } = await addAuthenticatorApp(member, site.clock);
    const browser = await site.logInAgain(member);
    const old = code();

    site.clock.advance(2 * MINUTE);
    expect(await verify(browser, old)).toEqual(INVALID);
    site.clock.advance(8 * MINUTE);
    expect(await verify(browser, code())).toEqual(['LOGIN_EXPIRED']);
  });

  test('guesses are counted by account, across logins and addresses', async () => {
    const { code } = await addAuthenticatorApp(member, site.clock);
    const guesser = await site.logInAgain(member);
    for (let count = 0; count < 10; count++) await verify(guesser, 'wrong');

    expect(await verify(await site.logInAgain(member), code())).toEqual(['TOO_MANY_ATTEMPTS']);
  });

  test('is not bypassed by a password reset', async () => {
    await confirmEmail(site, member);
    await addAuthenticatorApp(member, site.clock);
    const browser = site.visitor();
    await site.takeMail();
    await browser.call('passwordResetRequest', { email: member.email });
    const [, token] = /#token=(\S+)/.exec((await site.takeMail())[0].body);

    const form = { token, password: PASSWORD, confirmPassword: PASSWORD };
    expect(await browser.problems('passwordReset', { input: form })).toEqual([]);

    expect(await levelOf(browser)).toBeNull();
    expect(await levelOf(await site.logInAgain(member))).toBeNull();
  });

  test('is removed only by its owner, with her password, and lets no waiting login in', async () => {
    const { id } = await addAuthenticatorApp(member, site.clock);
    const waiting = await site.logInAgain(member);
    const remove = (browser, password) => browser.problems('secondFactorDelete', { id, password });

    expect(await remove(await site.signedInAs('ADMIN'), PASSWORD)).toEqual(['NOT_FOUND']);
    expect(await remove(member, 'guess')).toEqual(['password: WRONG_PASSWORD']);
    expect(await remove(member, PASSWORD)).toEqual([]);
    expect(await levelOf(member)).toBe('AAL1');
    expect(await levelOf(waiting)).toBeNull();
    expect(await member.call('recoveryCodesLeft')).toBe(0);
  });

  test('can be removed by the operator, for someone who has lost it', async () => {
    await addAuthenticatorApp(member, site.clock);

    await site.app.accounts.enrolment.removeAll(site.app.db, member.email.toUpperCase());

    expect(await levelOf(member)).toBeNull();
    expect(await levelOf(await site.logInAgain(member))).toBe('AAL1');
  });
});

describe('recovery codes', () => {
  test('each works once, however it is typed', async () => {
    const { recoveryCodes } = await addAuthenticatorApp(member, site.clock);
    const typed = recoveryCodes[0].toUpperCase().replaceAll('-', ' ');

    expect(await verify(await site.logInAgain(member), typed)).toEqual([]);
    expect(await verify(await site.logInAgain(member), typed)).toEqual(INVALID);
    expect(await member.call('recoveryCodesLeft')).toBe(9);
  });

  test('come with the first factor only, and new ones replace them', async () => {
    const first = await addAuthenticatorApp(member, site.clock);
    expect((await addAuthenticatorApp(member, site.clock)).recoveryCodes).toEqual([]);

    const fresh = await member.call(
      'recoveryCodesReplace',
      { password: PASSWORD },
      'recoveryCodes',
    );

    const browser = await site.logInAgain(member);
    expect(await verify(browser, first.recoveryCodes[0])).toEqual(INVALID);
    expect(await verify(browser, fresh.recoveryCodes[0])).toEqual([]);
  });
});

describe('a passkey', () => {
  const REFUSED = ['INVALID_PASSKEY'];

  async function enrol(browser, key, origin = site.url) {
    const { enrolment } = await browser.call('passkeyEnrol', { input }, 'enrolment { id options }');
    const credential = key.create(enrolment.options, origin);
    return browser.problems('passkeyEnrolVerify', { id: enrolment.id, credential });
  }
  async function signChallenge(browser, key, origin = site.url) {
    return key.get((await browser.call('passkeyChallenge', {}, 'options')).options, origin);
  }
  const present = (browser, credential) => browser.problems('passkeyVerify', { credential });

  test('is added, and finishes one login for each challenge', async () => {
    const key = new SoftwarePasskey();
    expect(await enrol(member, key)).toEqual([]);
    const browser = await site.logInAgain(member);
    expect(await levelOf(browser)).toBeNull();

    const credential = await signChallenge(browser, key);

    expect(await present(browser, credential)).toEqual([]);
    expect(await levelOf(browser)).toBe('AAL2');
    expect(await present(await site.logInAgain(member), credential)).toEqual(REFUSED);
    expect(await member.call('secondFactors', {}, 'kind lastUsedAt')).toEqual([
      { kind: 'PASSKEY', lastUsedAt: site.clock.now().toISOString() },
    ]);
  });

  test('is not added from another site’s page, or twice', async () => {
    const key = new SoftwarePasskey();

    expect(await enrol(member, key, 'https://other.example')).toEqual(REFUSED);
    expect(await enrol(member, key)).toEqual([]);
    expect(await enrol(await site.signedInAs('USER'), key)).toEqual(REFUSED);
  });

  test('keeps only the transports that make sense', async () => {
    const { enrolment } = await member.call('passkeyEnrol', { input }, 'enrolment { id options }');
    const credential = new SoftwarePasskey().create(enrolment.options, site.url);
    credential.response.transports = ['usb', '\0', null, ['nfc'], { toString: 1 }];

    expect(await member.problems('passkeyEnrolVerify', { id: enrolment.id, credential })).toEqual(
      [],
    );
    expect(await site.sql('SELECT transports FROM second_factors')).toEqual([
      { transports: ['usb'] },
    ]);
  });

  test('fails if it is another’s, for another site, altered, malformed or late', async () => {
    const [key, othersKey] = [new SoftwarePasskey(), new SoftwarePasskey()];
    await enrol(member, key);
    await enrol(await site.signedInAs('USER'), othersKey);
    const browser = await site.logInAgain(member);
    const others = await signChallenge(browser, othersKey);
    const late = await signChallenge(browser, key);

    for (const credential of [
      others,
      await signChallenge(browser, key, 'https://other.example'),
      { ...late, response: others.response },
      { id: late.id, response: 7 },
      {},
    ]) {
      expect(await present(browser, credential)).toEqual(REFUSED);
    }
    site.clock.advance(5 * MINUTE);
    expect(await present(browser, late)).toEqual(REFUSED);
  });

  test('fails when its counter runs backwards, as a copy’s would', async () => {
    const key = new SoftwarePasskey();
    await enrol(member, key);
    const [first, second] = [await site.logInAgain(member), await site.logInAgain(member)];
    await present(first, await signChallenge(first, key));

    key.counter = 0;

    expect(await present(second, await signChallenge(second, key))).toEqual(REFUSED);
  });
});

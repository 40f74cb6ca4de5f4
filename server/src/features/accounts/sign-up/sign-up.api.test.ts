import { DAY, MINUTE } from '../../../platform/clock';
import { addAuthenticatorApp, PASSWORD, signUpInput, succeed } from '../../../testing';
import { codeIn, createMailingSite } from '../../../testing/mailing-site';

const site = createMailingSite();

const email = 'ana@example.org';
const INVALID = ['code: INVALID_CODE'];
const verify = (browser, code) => browser.problems('signUpCodeVerify', { code });
const logIn = (address, password = PASSWORD, browser = site.visitor()) =>
  browser.call('logIn', { input: { email: address, password } }, 'viewer { id } pendingFactors');

async function begin(changes = {}, browser = site.visitor()) {
  await succeed(browser, 'signUp', { input: signUpInput({ email, ...changes }) });
  const [mail] = await site.takeMail();
  return { browser, mail, code: codeIn(mail) };
}

test('there is no account until the code is entered, and then a proved one', async () => {
  const browser = site.visitor({ language: 'ru' });
  const { code } = await begin({ receiveNewsletter: true }, browser);

  expect([await site.count('accounts'), await site.count('consents')]).toEqual([0, 0]);
  expect(await browser.call('viewer')).toBeNull();
  expect(await browser.call('signUpEmail')).toBe(email);
  const held = JSON.stringify(await site.sql('SELECT * FROM pending_sign_ups'));
  for (const secret of [PASSWORD, `"${code}"`, browser.cookies.get('session')]) {
    expect(held).not.toContain(secret);
  }

  const selection = 'viewer { email emailVerified needsEmailCode language profile { childName } }';
  expect((await succeed(browser, 'signUpCodeVerify', { code }, selection)).viewer).toEqual({
    ...{ email, emailVerified: true, needsEmailCode: false, language: 'ru' },
    profile: { childName: 'Bia' },
  });
  expect(await browser.call('consents', {}, 'purpose')).toHaveLength(3);
  expect(await site.count('newsletter_subscribers')).toBe(1);
  expect(await site.count('pending_sign_ups')).toBe(0);
  expect((await logIn(email)).viewer).not.toBeNull();
});

test('a taken address gets the same answers, cookies and limits as a new one', async () => {
  async function walk(address) {
    const browser = site.visitor();
    const input = signUpInput({ email: address, password: 'another one' });
    const seen = [await browser.attempt('signUp', { input }, 'awaitsCode viewer { id }')];
    seen.push(browser.lastSetCookie.replace(/=[\w-]{43};|Expires=[^;]+/g, ''));
    seen.push((await browser.call('signUpEmail')) === address);
    for (let count = 0; count < 6; count++) {
      seen.push(await browser.attempt('signUpCodeVerify', { code: 'wrong' }));
      seen.push(await browser.problems('signUpCodeSend'));
    }
    seen.push(await logIn(address, 'another one'));
    return { seen, mails: await site.takeMail() };
  }
  const member = await site.signedInAs();

  const [taken, fresh] = [await walk(member.email), await walk(email)];

  expect(taken.seen).toEqual(fresh.seen);
  expect(taken.seen).toContainEqual(['TOO_MANY_ATTEMPTS']);
  expect(taken.mails.map(codeIn)).toEqual(Array(5).fill(undefined));
  expect(taken.mails[0].body).toMatch(/\/en\/login.*\/en\/forgot-password/s);
  expect(fresh.mails.filter(codeIn)).toHaveLength(5);
});

test('many networks together cannot flood one mailbox', async () => {
  const signUp = () => site.visitor().problems('signUp', { input: signUpInput({ email }) });
  for (let count = 0; count < 15; count++) expect(await signUp()).toEqual([]);

  expect(await signUp()).toEqual(['TOO_MANY_ATTEMPTS']);
});

test('a code works only for the sign-up that asked for it, and only the first to finish', async () => {
  const [first, second] = [await begin(), await begin({ password: 'another one' })];

  expect(await verify(site.visitor(), first.code)).toEqual(['SIGN_UP_EXPIRED']);
  expect(await verify(second.browser, first.code)).toEqual(INVALID);
  expect(await verify(first.browser, first.code)).toEqual([]);
  expect(await verify(second.browser, second.code)).toEqual(['EMAIL_TAKEN']);
  expect((await logIn(email, 'another one')).viewer).toBeNull();
});

test('a typo is corrected with nothing retyped, and its code is then dead', async () => {
  const { browser, code } = await begin({ email: 'ana@exmaple.org' });

  await succeed(browser, 'signUpCodeSend', { email });
  const [mail] = await site.takeMail();

  expect(mail.recipient).toBe(email);
  expect(await verify(browser, code)).toEqual(INVALID);
  expect(await verify(browser, codeIn(mail))).toEqual([]);
  expect(await browser.call('viewer', {}, 'email')).toEqual({ email });
});

test('a code lasts 15 minutes or five guesses, and the form a day', async () => {
  const { browser, code } = await begin();
  async function resend() {
    await succeed(browser, 'signUpCodeSend');
    return codeIn((await site.takeMail())[0]);
  }
  site.clock.advance(15 * MINUTE);
  expect(await verify(browser, code)).toEqual(INVALID);

  const spoiled = await resend();
  for (let count = 0; count < 5; count++) await verify(browser, 'wrong');
  expect(await verify(browser, spoiled)).toEqual(INVALID);

  site.clock.advance(DAY - 16 * MINUTE);
  const late = await resend();
  site.clock.advance(MINUTE);
  expect(await verify(browser, late)).toEqual(['SIGN_UP_EXPIRED']);
  expect(await browser.call('signUpEmail')).toBeNull();
  await site.runJob('forget unfinished sign-ups');
  expect(await site.count('pending_sign_ups')).toBe(0);
});

test('starting again deletes what she typed', async () => {
  const { browser } = await begin();
  await begin({}, browser);
  expect(await site.count('pending_sign_ups')).toBe(1);

  await succeed(browser, 'signUpCancel');

  expect([await site.count('pending_sign_ups'), browser.cookies.size]).toEqual([0, 0]);
});

test('either step can be sent again after a lost reply', async () => {
  const input = signUpInput({ email });
  const browser = site.visitor();
  await succeed(site.visitor().withKey('form'), 'signUp', { input });
  await succeed(browser.withKey('form'), 'signUp', { input });
  const mails = await site.takeMail();
  expect(mails).toHaveLength(1);

  const unheard = Object.assign(site.visitor(), { cookies: new Map(browser.cookies) });
  await succeed(unheard.withKey('code'), 'signUpCodeVerify', { code: codeIn(mails[0]) });
  await succeed(browser.withKey('code'), 'signUpCodeVerify', { code: codeIn(mails[0]) });

  expect(await browser.call('viewer', {}, 'email')).toEqual({ email });
});

test('two spellings of a domain are one account', async () => {
  const { browser, code } = await begin({ email: 'reader@xn--e1afmkfd.example' });
  await verify(browser, code);

  expect((await begin({ email: 'reader@пример.example' })).code).toBeUndefined();
  for (const spelling of ['reader@пример.example', 'reader@xn--e1afmkfd.example']) {
    expect((await logIn(spelling)).viewer).not.toBeNull();
  }
});

describe('with an address that another account never proved', () => {
  test('she gets an account of her own, and the other family keeps theirs', async () => {
    const other = await site.unprovedMember({ email, childName: 'Iracema' });
    await addAuthenticatorApp(other, site.clock);
    await succeed(site.visitor(), 'passwordResetRequest', { email });
    const [, token] = /#token=(\S+)/.exec((await site.takeMail()).at(-1).body);
    const download = async (member, password) =>
      JSON.parse((await succeed(member, 'personalDataExport', { password }, 'json')).json);
    const before = await download(other, PASSWORD);

    const { browser, mail, code } = await begin({ password: 'her own one' });
    expect(mail.body).toContain('never confirmed');
    expect(await verify(browser, code)).toEqual([]);
    expect(await site.takeMail()).toMatchObject([{ body: expect.stringContaining('is ready') }]);

    expect(await logIn(email, 'her own one')).toMatchObject({ viewer: {}, pendingFactors: [] });
    expect(JSON.stringify(await download(browser, 'her own one'))).not.toContain('Iracema');
    const reset = { token, password: PASSWORD, confirmPassword: PASSWORD };
    expect(await browser.problems('passwordReset', { input: reset })).toEqual(['INVALID_LINK']);

    // Nothing tells them that the address is a member's now.
    const { account, profile, consents } = before;
    expect(await download(other, PASSWORD)).toMatchObject({ account, profile, consents });
    expect(account).not.toHaveProperty('superseded');
    expect((await logIn(email)).pendingFactors).toEqual(['TOTP']);
    await addAuthenticatorApp(other, site.clock);
    expect(await site.takeMail()).toEqual([]);
  });

  test('a member who forgot that she joined is pointed to her account', async () => {
    await site.unprovedMember({ email });

    const { code, mail } = await begin();

    expect([code, mail.subject]).toEqual([undefined, 'You already have an account']);
  });

  test('the other password buys no more guesses at hers', async () => {
    await site.unprovedMember({ email });
    const { browser, code } = await begin({ password: 'her own one' });
    await verify(browser, code);
    const stranger = site.visitor();

    for (let count = 0; count < 10; count++) {
      await logIn(email, PASSWORD, stranger);
      await logIn(email, 'a guess', stranger);
    }

    expect((await logIn(email, 'a guess', stranger)).userErrors[0].code).toBe('TOO_MANY_ATTEMPTS');
  });
});

import { DAY, HOUR, MINUTE } from '../../../platform/clock';
import { addAuthenticatorApp, createTestApp, PASSWORD, signUpInput } from '../../../testing';

const site = createTestApp();

const logIn = (browser, email, password = PASSWORD) =>
  browser.problems('logIn', { input: { email, password } });
const isSignedIn = async (browser) => (await browser.call('viewer')) !== null;

describe('signing up with no mail server', () => {
  test('a parent gets an account, a profile and a session', async () => {
    const browser = site.visitor({ language: 'pt-BR' });
    const input = signUpInput({
      email: ' Ana@Example.ORG ',
      phoneNumber: '(11) 91234-5678',
      organization: 'Not for parents',
    });
    const selection = `viewer { email role language emailVerified emailConfirmedAt assuranceLevel
      profile { childName organization phoneCountryCode phoneNumber agreedToTerms } }`;

    const { viewer } = await browser.call('signUp', { input }, selection);

    expect(viewer).toEqual({
      email: 'ana@example.org',
      role: 'USER',
      language: 'pt',
      emailVerified: false,
      emailConfirmedAt: null,
      assuranceLevel: 'AAL1',
      profile: {
        childName: 'Bia',
        organization: null,
        phoneCountryCode: '+55',
        phoneNumber: '11912345678',
        agreedToTerms: true,
      },
    });
    expect(await isSignedIn(browser)).toBe(true);
  });

  test('neither the password nor the session’s token is stored', async () => {
    const member = await site.signedInAs('USER');

    const rows = JSON.stringify(await site.sql('SELECT * FROM accounts, sessions'));

    expect(rows).toContain('$2b$');
    expect(rows).not.toContain(PASSWORD);
    expect(rows).not.toContain(member.cookies.get('session'));
  });

  test('mistakes come back translated at their fields, and nothing is stored', async () => {
    const input = signUpInput({ city: ' ', confirmPassword: 'other', agreedToTerms: false });

    const { userErrors } = await site.visitor({ language: 'ru' }).call('signUp', { input });

    expect(Object.fromEntries(userErrors.map(({ field, message }) => [field, message]))).toEqual({
      city: 'Заполните это поле',
      confirmPassword: 'Пароли не совпадают',
      agreedToTerms: 'Подтвердите согласие с условиями и медицинским предупреждением',
    });
    expect(await site.count('accounts')).toBe(0);
  });

  test('no account is left when its profile cannot be saved', async () => {
    await site.breakTable('profiles');
    const browser = site.visitor();

    await expect(browser.call('signUp', { input: signUpInput() })).rejects.toThrow('INTERNAL');

    expect(await site.count('accounts')).toBe(0);
    expect(browser.cookies.size).toBe(0);
    expect(JSON.stringify(site.logs)).not.toMatch(/Souza|example\.org/);
  });

  test('a taken address is refused without a reason, and its owner is told once', async () => {
    const { email } = await site.signedInAs('USER', { language: 'ru' });
    const input = signUpInput({ email: email.toUpperCase(), password: 'another one' });

    await site.visitor().call('signUp', { input });
    const { userErrors } = await site.visitor().call('signUp', { input });

    expect(userErrors).toMatchObject([{ field: null, message: 'Failed to create account' }]);
    expect(await site.takeMail()).toMatchObject([
      { recipient: email, subject: 'У вас уже есть аккаунт' },
    ]);
    expect(await logIn(site.visitor(), email)).toEqual([]);
  });

  test('one address may sign up ten times an hour', async () => {
    const browser = site.visitor();
    const signUp = () => browser.problems('signUp', { input: signUpInput() });

    for (let count = 0; count < 10; count++) expect(await signUp()).toEqual([]);
    expect(await signUp()).toEqual(['TOO_MANY_ATTEMPTS']);
  });
});

describe('logging in', () => {
  test('the address is trimmed and case-blind', async () => {
    await site.signedInAs('USER', { email: 'Мама@Почта.рф' });
    const input = { email: ' МАМА@почта.РФ\u200b', password: PASSWORD };

    const outcome = await site
      .visitor()
      .call('logIn', { input }, 'pendingFactors viewer { email }');

    expect(outcome).toEqual({
      userErrors: [],
      pendingFactors: [],
      viewer: { email: 'мама@почта.рф' },
    });
  });

  test('an unknown address and a wrong password get the same answer', async () => {
    const { email } = await site.signedInAs('USER');
    const answer = (input) => site.visitor().attempt('logIn', { input });

    const wrong = await answer({ email, password: 'wrong' });

    expect(wrong.data.logIn.userErrors).toMatchObject([{ message: 'Invalid email or password' }]);
    expect(await answer({ email: 'nobody@example.org', password: PASSWORD })).toEqual(wrong);
  });

  test('a long Cyrillic password counts to its last letter, however it is composed', async () => {
    const start = 'ёжик'.repeat(20);
    const { email } = await site.signedInAs('USER', { password: `${start}а` });

    expect(await logIn(site.visitor(), email, `${start}б`)).toEqual(['INVALID_CREDENTIALS']);
    expect(await logIn(site.visitor(), email, `${start}а`.normalize('NFD'))).toEqual([]);
  });

  test('guessing stops after ten tries, even in one request, and resumes later', async () => {
    const { email } = await site.signedInAs('USER');
    const stranger = site.visitor();
    const guess = (_, at) => `g${at}: logIn(input: $input) { userErrors { code limit } }`;

    const { data } = await stranger.graphql(
      `mutation ($input: LogInInput!) { ${Array.from({ length: 11 }, guess).join(' ')} }`,
      { input: { email, password: 'guess' } },
    );

    expect(data.g9.userErrors[0].code).toBe('INVALID_CREDENTIALS');
    expect(data.g10.userErrors).toEqual([{ code: 'TOO_MANY_ATTEMPTS', limit: 15 }]);
    expect(await logIn(stranger, email)).toEqual(['TOO_MANY_ATTEMPTS']);
    expect(await logIn(site.visitor(), email)).toEqual([]);
    await site.sql('UPDATE rate_limits SET expire = expire - $1', 16 * MINUTE);
    expect(await logIn(stranger, email)).toEqual([]);
  });

  test('one address cannot try account after account', async () => {
    const stranger = site.visitor();
    for (let at = 0; at < 50; at++) await logIn(stranger, `guess${at}@example.org`);

    expect(await logIn(stranger, 'next@example.org')).toEqual(['TOO_MANY_ATTEMPTS']);
  });

  test('strangers at many addresses are stopped, and cannot lock the family out', async () => {
    const { email, address } = await site.signedInAs('USER');
    for (let count = 0; count < 30; count++) await logIn(site.visitor(), email, 'guess');
    const travelling = site.visitor();

    expect(await logIn(travelling, email)).toEqual(['TOO_MANY_ATTEMPTS']);
    expect(await logIn(site.visitor({ address }), email)).toEqual([]);

    await travelling.call('passwordResetRequest', { email });
    const [, token] = /#token=(\S+)/.exec((await site.takeMail())[0].body);
    const input = { token, password: PASSWORD, confirmPassword: PASSWORD };
    await travelling.call('passwordReset', { input });
    expect(await logIn(travelling, email)).toEqual([]);
  });
});

describe('sessions', () => {
  test('remembered, it lasts 30 days from its last renewal', async () => {
    const member = await site.logInAgain(await site.signedInAs('USER'));
    expect(member.lastSetCookie).toMatch(/Max-Age=31536000;.*HttpOnly; SameSite=Lax/);

    site.clock.advance(29 * DAY);
    await member.call('sessionRenew');

    site.clock.advance(29 * DAY);
    expect(await isSignedIn(member)).toBe(true);
    site.clock.advance(DAY + 1);
    expect(await isSignedIn(member)).toBe(false);
    await site.runJob('forget expired sessions');
    expect(await site.count('sessions')).toBe(0);
  });

  test('however often it is renewed, it ends a year after the login', async () => {
    const member = await site.signedInAs('USER');

    for (let days = 28; days < 365; days += 28) {
      site.clock.advance(28 * DAY);
      await member.call('sessionRenew');
    }

    expect(await isSignedIn(member)).toBe(true);
    site.clock.advance(DAY);
    expect(await isSignedIn(member)).toBe(false);
  });

  test('renewing sets no cookie, which could arrive after a newer login’s', async () => {
    const member = await site.signedInAs('USER');
    member.lastSetCookie = undefined;

    expect(await member.problems('sessionRenew')).toEqual([]);

    expect(member.lastSetCookie).toBeUndefined();
  });

  test('not remembered, it ends with the browser or after 12 idle hours', async () => {
    const member = await site.logInAgain(await site.signedInAs('USER'), { rememberMe: false });
    await member.call('sessionRenew');

    expect(member.lastSetCookie).not.toMatch(/Max-Age|Expires/);
    site.clock.advance(12 * HOUR);
    expect(await isSignedIn(member)).toBe(false);
  });

  test.each(['logOut', 'logIn'])('after %s, a copy of the old cookie is useless', async (name) => {
    const member = await site.signedInAs('USER');
    const copy = Object.assign(site.visitor(), { cookies: new Map(member.cookies) });

    await member.call(name, { input: { email: member.email, password: PASSWORD } });

    expect(await isSignedIn(copy)).toBe(false);
  });

  test('a member sees and ends her own, and nobody else’s', async () => {
    const member = await site.signedInAs('USER');
    site.clock.advance(MINUTE);
    const headers = { 'user-agent': 'Mozilla/5.0 (Android 14; Mobile) Gecko/130.0 Firefox/130.0' };
    const phone = await site.logInAgain(member, { headers });
    const other = await site.signedInAs('ADMIN');

    const sessions = await member.call('sessions', {}, 'id device isCurrent');

    expect(sessions).toMatchObject([
      { device: 'Firefox, Android', isCurrent: false },
      { isCurrent: true },
    ]);
    expect(await other.problems('sessionEnd', { id: sessions[0].id })).toEqual(['NOT_FOUND']);
    expect(await member.problems('sessionEnd', { id: sessions[0].id })).toEqual([]);
    expect(await isSignedIn(phone)).toBe(false);
  });

  test('ending the others stops their subscriptions at once, and spares this one', async () => {
    const member = await site.signedInAs('USER');
    const phone = await site.logInAgain(member);
    const changes = await phone.subscribe('resourceChanged');

    await member.call('sessionEndOthers');

    expect(await changes.next()).toEqual({ error: 'UNAUTHENTICATED' });
    expect(await changes.next()).toEqual({ ended: true });
    expect(await isSignedIn(member)).toBe(true);
  });

  test('ending this one leaves no rights for the rest of the request', async () => {
    const member = await site.signedInAs('USER');
    const [{ id }] = await member.call('sessions', {}, 'id');

    const { errors } = await member.graphql(
      'mutation ($id: ID!) { sessionEnd(id: $id) { __typename } emailCodeSend { __typename } }',
      { id },
    );

    expect(errors).toMatchObject([{ extensions: { code: 'UNAUTHENTICATED' } }]);
  });
});

describe('the first admin', () => {
  const issueToken = async () =>
    (await site.app.accounts.adminSetup.issueLink(site.app.db)).split('#token=')[1];
  const form = (token, email = 'first@example.org') => ({
    input: { token, email, password: 'a new password', confirmPassword: 'a new password' },
  });

  test('the link makes one admin and logs her in; then no link works or is issued', async () => {
    const [token, spare] = [await issueToken(), await issueToken()];
    const browser = site.visitor();

    expect(await browser.problems('adminSetUp', form('guess'))).toEqual(['INVALID_LINK']);
    expect(await browser.problems('adminSetUp', form(token, 'typo'))).toEqual([
      'email: INVALID_EMAIL',
    ]);
    const { viewer } = await browser.call(
      'adminSetUp',
      form(token),
      'viewer { role profile { id } }',
    );

    expect(viewer).toEqual({ role: 'ADMIN', profile: null });
    for (const used of [token, spare]) {
      expect(await site.visitor().problems('adminSetUp', form(used, 'b@example.org'))).toEqual([
        'INVALID_LINK',
      ]);
    }
    expect(await site.app.accounts.adminSetup.issueLink(site.app.db)).toBeNull();
  });

  test('the link expires after a day', async () => {
    const token = await issueToken();
    site.clock.advance(DAY);

    expect(await site.visitor().problems('adminSetUp', form(token))).toEqual(['INVALID_LINK']);
  });

  test('whoever signed up with her address first does not ride along', async () => {
    const squatter = await site.signedInAs('USER', { email: 'first@example.org' });
    await addAuthenticatorApp(squatter, site.clock);
    const browser = site.visitor();

    await browser.call('adminSetUp', form(await issueToken()));

    expect(await browser.call('viewer', {}, 'role')).toEqual({ role: 'ADMIN' });
    expect(await isSignedIn(squatter)).toBe(false);
    expect(await logIn(squatter, squatter.email)).toEqual(['INVALID_CREDENTIALS']);
  });

  test('the command promotes a member, who keeps her password if none is given', async () => {
    const member = await site.signedInAs('USER');
    const create = (email) => site.app.accounts.adminSetup.create(site.app.db, email, '');

    expect(await create(member.email)).toBe('promoted');
    expect(await member.call('viewer', {}, 'role')).toEqual({ role: 'ADMIN' });
    expect(await logIn(site.visitor(), member.email)).toEqual([]);
    await expect(create('new@example.org')).rejects.toThrow('REQUIRED');
  });
});

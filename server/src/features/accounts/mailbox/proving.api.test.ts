// Members who joined before the site had a mail server, and the owners of what they typed.
import { addAuthenticatorApp, confirmEmail, PASSWORD, succeed } from '../../../testing';
import { codeIn, createMailingSite } from '../../../testing/mailing-site';

const site = createMailingSite();

const email = 'ana@example.org';
const password = 'a new password';
const HERS = { surname: ' conceicao', city: 'SAO-PAULO' };
let member;
beforeEach(async () => {
  member = await site.unprovedMember({ email, surname: 'Conceição', city: 'São Paulo' });
});

const logIn = (input, browser = site.visitor()) =>
  browser.call('logIn', { input }, 'pendingFactors viewer { emailVerified profile { childName } }');

async function resetLink(address = email) {
  await succeed(site.visitor(), 'passwordResetRequest', { email: address });
  const [, token] = /#token=(\S+)/.exec((await site.takeMail()).at(-1).body);
  return (answers = {}, browser = site.visitor()) =>
    browser.problems('passwordReset', {
      input: { token, password, confirmPassword: password, ...answers },
    });
}

describe('a reset link', () => {
  test('does not hand a family’s account to whoever reads a mistyped address', async () => {
    const reset = await resetLink();

    expect(await reset()).toEqual(['PROFILE_CHECK_NEEDED']);
    for (let count = 0; count < 10; count++) {
      expect(await reset({ ...HERS, city: 'Recife' })).toEqual(['NOT_THE_PROFILE']);
    }
    expect(await reset(HERS)).toEqual(['TOO_MANY_ATTEMPTS']);
    expect(await member.call('viewer', {}, 'emailVerified')).toEqual({ emailVerified: false });
  });

  test('proves the address, keeps her data, and drops the factors, codes and sessions', async () => {
    await addAuthenticatorApp(member, site.clock);

    expect(await (await resetLink())(HERS)).toEqual([]);

    expect(await member.call('viewer')).toBeNull();
    expect(await logIn({ email, password })).toMatchObject({
      pendingFactors: [],
      viewer: { emailVerified: true, profile: { childName: 'Bia' } },
    });
    expect([await site.count('second_factors'), await site.count('one_time_secrets')]).toEqual([
      0, 0,
    ]);
    expect(await site.takeMail()).toHaveLength(2);
  });

  test('frees her from a stranger’s factor on a trial too, with no question', async () => {
    site.config.smtpUrl = undefined;
    await addAuthenticatorApp(member, site.clock);

    expect(await (await resetLink())()).toEqual([]);

    expect(await logIn({ email, password })).toMatchObject({ pendingFactors: [], viewer: {} });
  });

  test('asks nothing and removes nothing where she is logged in', async () => {
    await addAuthenticatorApp(member, site.clock);

    expect(await (await resetLink())({}, member)).toEqual([]);

    expect((await logIn({ email, password })).pendingFactors).toEqual(['TOTP']);
  });

  test('never wins a staff account past its second factor', async () => {
    await site.sql(`INSERT INTO user_roles VALUES ($1, 'ADMIN')`, member.id);
    await addAuthenticatorApp(member, site.clock);

    expect(await (await resetLink())(HERS)).toEqual([]);

    expect(await logIn({ email, password })).toMatchObject({
      pendingFactors: ['TOTP'],
      viewer: null,
    });
  });
});

test('her code ends every other session, and she is asked no more', async () => {
  const other = await site.logInAgain(member);
  const isAsked = async () => (await member.call('viewer', {}, 'needsEmailCode')).needsEmailCode;
  expect(await isAsked()).toBe(true);

  await confirmEmail(site, member);

  expect([await isAsked(), await other.call('viewer')]).toEqual([false, null]);
});

describe('correcting the address', () => {
  const right = 'ana@right.example';
  const correct = (address, typed = PASSWORD) =>
    member.problems('emailCorrect', { input: { email: address, password: typed } });
  const addresses = () => member.call('viewer', {}, 'email pendingEmail');
  const verify = (mail) => member.problems('emailCodeVerify', { code: codeIn(mail) });

  test('needs her password and the new code, and kills what went to the old one', async () => {
    const reset = await resetLink();
    await succeed(member, 'emailCodeSend');
    expect(await correct(right, 'a guess')).toEqual(['password: WRONG_PASSWORD']);
    expect(await correct(right)).toEqual([]);
    await site.takeMail().then(async (mails) => {
      const old = mails.find(({ recipient }) => recipient === email);
      expect(await verify(old)).toEqual(['code: INVALID_CODE']);
    });
    expect(await addresses()).toEqual({ email, pendingEmail: right });

    await succeed(member, 'emailCodeSend');
    const [mail] = await site.takeMail();
    expect([mail.recipient, await verify(mail)]).toEqual([right, []]);

    expect(await addresses()).toEqual({ email: right, pendingEmail: null });
    expect(await member.call('consents', {}, 'purpose')).toHaveLength(2);
    expect(await reset(HERS)).toEqual(['INVALID_LINK']);
    expect(await correct(email)).toEqual(['EMAIL_FIXED']);
  });

  test('does not show that the new one is a member’s', async () => {
    const other = await site.signedInAs();

    expect(await correct(other.email)).toEqual([]);

    expect(await addresses()).toEqual({ email, pendingEmail: other.email });
    expect((await site.takeMail()).map(codeIn)).toEqual([undefined]);
  });

  test('leaves her in the proved account, though her second try had the same password', async () => {
    await site.unprovedMember({ email: right });
    await correct(right);
    await verify((await site.takeMail())[0]);

    expect((await logIn({ email: right, password: PASSWORD })).viewer.emailVerified).toBe(true);
  });

  test('takes it from an account that never proved it', async () => {
    const other = await site.unprovedMember({ email: right, password: 'another one' });
    await correct(right);

    expect(await verify((await site.takeMail())[0])).toEqual([]);

    await succeed(other, 'emailCodeSend');
    expect((await site.takeMail()).map(codeIn)).toEqual([undefined]);
    expect((await logIn({ email: right, password: PASSWORD })).viewer.emailVerified).toBe(true);
    expect((await logIn({ email: right, password: 'another one' })).viewer.emailVerified).toBe(
      false,
    );
  });
});

test('a role is given only to a proved address', async () => {
  const admin = await site.signedInAs('ADMIN');
  const promote = () => admin.problems('userRoleUpdate', { id: member.id, role: 'MODERATOR' });

  expect(await promote()).toEqual(['role: EMAIL_UNCONFIRMED']);
  const byCommand = site.app.accounts.adminSetup.create(site.app.db, email, '');
  await expect(byCommand).rejects.toThrow('EMAIL_UNCONFIRMED');
  await confirmEmail(site, member);
  expect(await promote()).toEqual([]);
});

test('the command that makes an admin with a new password drops a stranger’s factor', async () => {
  await addAuthenticatorApp(member, site.clock);

  await site.app.accounts.adminSetup.create(site.app.db, email, password);

  expect(await logIn({ email, password })).toMatchObject({ pendingFactors: [], viewer: {} });
});

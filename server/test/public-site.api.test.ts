import {
  addAuthenticatorApp,
  addPartner,
  createTestApp,
  PASSWORD,
  signUpInput,
  succeed,
} from '../src/testing';

const frontend = {
  assets: (_request, _response, next) => next(),
  publicPaths: async () => [],
  async renderPage({ query }) {
    await query('{ viewer { id } }');
    return { status: 200, html: 'A page' };
  },
};
const site = createTestApp({
  environment: () => ({ PUBLIC_URL: 'https://families.example' }),
  frontend,
});

test('a role begins to work with a second factor, and stops with its removal', async () => {
  const [admin, member] = [await site.signedInAs('ADMIN'), await site.signedInAs()];
  const standing = () => member.call('viewer', {}, 'role needsSecondFactor permissions');
  await succeed(admin, 'userRoleUpdate', { id: member.id, role: 'MODERATOR' });

  expect(await standing()).toMatchObject({ role: 'MODERATOR', needsSecondFactor: true });
  expect((await standing()).permissions).not.toContain('READ_CHAT_LOGS');
  await expect(member.call('chatLogs')).rejects.toThrow('staff must first add a second factor');

  const { id } = await addAuthenticatorApp(member, site.clock);
  expect((await standing()).needsSecondFactor).toBe(false);
  expect(await member.call('chatLogs', {}, 'totalCount')).toEqual({ totalCount: 0 });
  const changes = await member.subscribe('chatLogChanged');

  await succeed(member, 'secondFactorDelete', { id, password: PASSWORD });
  expect(await changes.next()).toEqual({ error: 'FORBIDDEN' });
});

describe('the commonest passwords', () => {
  const COMMON = ['password: PASSWORD_TOO_COMMON'];
  const signUp = (password) =>
    site.visitor().problems('signUp', { input: signUpInput({ password }) });

  test.each(['123456', 'Password1!', 'senha1234', 'пароль', 'ЙЦУКЕН', 'zzzzzzzz', '654321'])(
    'include %s',
    async (password) => expect(await signUp(password)).toEqual(COMMON),
  );

  test('do not raise the length of six', async () => {
    expect(await signUp('k7#wpe')).toEqual([]);
  });

  test('are refused wherever one is chosen', async () => {
    const form = { token: 'x', password: 'qwerty', confirmPassword: 'qwerty' };
    const email = 'first@example.org';
    const visitor = site.visitor();

    expect(await visitor.problems('passwordReset', { input: form })).toEqual(COMMON);
    expect(await visitor.problems('adminSetUp', { input: { ...form, email } })).toEqual(COMMON);
    await expect(site.app.accounts.adminSetup.create(site.app.db, email, 'qwerty')).rejects.toThrow(
      'PASSWORD_TOO_COMMON',
    );
  });
});

test('an admin ends a member’s sessions, and the audit log says so', async () => {
  const [admin, member] = [await site.signedInAs('ADMIN'), await site.signedInAs()];
  const phone = await site.logInAgain(member);
  const changes = await phone.subscribe('viewerChanged');

  await succeed(admin, 'userSessionsEnd', { id: member.id });

  expect(await changes.next()).toEqual({ error: 'UNAUTHENTICATED' });
  expect([await member.call('viewer'), await phone.call('viewer')]).toEqual([null, null]);
  const entry = 'nodes { actor { id } subject { id } }';
  expect((await admin.call('auditEntries', { action: 'SESSIONS_ENDED' }, entry)).nodes).toEqual([
    { actor: { id: admin.id }, subject: { id: member.id } },
  ]);
});

test('logins and refusals are logged, with nothing that says who', async () => {
  const member = await site.signedInAs();
  const input = { email: member.email, password: 'a guess' };

  await member.call('logIn', { input });
  await member.call('profileUpdate', { input: { city: '' } });
  await member.attempt('users');
  await member.fetch('/api/uploads', { method: 'POST' });
  await site.visitor().subscribe('userChanged');

  expect(site.accessLog).toMatchObject([
    { event: 'login', role: 'USER', secondFactor: 'NONE', requestId: expect.any(String) },
    { event: 'refusal', code: 'INVALID_CREDENTIALS' },
    { event: 'refusal', code: 'FORBIDDEN', route: '/graphql' },
    { event: 'refusal', code: 'FORBIDDEN', route: '/api/uploads' },
    { event: 'refusal', code: 'UNAUTHENTICATED', route: '(socket)' },
  ]);
  const personal = [member.id, member.email, member.address, 'a guess'];
  expect(JSON.stringify(site.accessLog)).not.toMatch(new RegExp(personal.join('|')));
});

describe('a visitor’s reads', () => {
  const status = async (browser, path, headers) => (await browser.fetch(path, { headers })).status;

  /** A made-up cookie does not make her a member. */
  async function useUp(browser) {
    const headers = { cookie: '__Host-session=made-up' };
    for (let count = 0; count < 30; count++) {
      site.app.cache.clear();
      expect(await status(browser, '/sitemap-en.xml', headers)).toBe(200);
    }
  }

  test('share one limit, which spares cached answers, members, partners and others', async () => {
    const visitor = site.visitor({ language: 'ru' });
    const { address } = visitor;
    const member = await site.signedInAs('USER', { address });
    const partner = await addPartner(site, await site.signedInAs('ADMIN'));
    partner.headers['x-forwarded-for'] = address;
    await site.eventsDelivered();

    await useUp(visitor);
    await site.visitor({ language: 'ru' }).fetch('/ru/guide');

    expect(await status(visitor, '/ru/guide')).toBe(200);
    expect(await status(visitor, '/downloads/variants.csv')).toBe(429);
    const page = await visitor.fetch('/ru/variants', { headers: { accept: 'text/html' } });
    expect([page.status, await page.text()]).toEqual([429, expect.stringContaining('минуту')]);
    expect(await visitor.attempt('geneVariants')).toMatchObject({
      status: 429,
      errors: [{ extensions: { code: 'TOO_MANY_REQUESTS' } }],
    });
    for (const spared of [member, partner, site.visitor()]) {
      expect((await spared.attempt('geneVariants')).status).toBe(200);
    }
    await succeed(visitor, 'logIn', { input: { email: member.email, password: PASSWORD } });
  });

  test.each([
    ['page', 100, 'geneVariants', { first: 500 }],
    ['text', 20, 'geneVariantLookup', { text: ' '.repeat(29_000) }],
  ])('count a long %s for more', async (_, allowed, name, args) => {
    const visitor = site.visitor({ headers: { cookie: '__Host-session=made-up' } });
    async function read() {
      site.app.cache.clear();
      return (await visitor.attempt(name, args)).status;
    }
    for (let count = 0; count < allowed; count++) expect(await read()).toBe(200);

    expect(await read()).toBe(429);
  });

  test('count each alias', async () => {
    const visitor = site.visitor();
    const query = `{ ${Array.from({ length: 15 }, (_, n) => `v${n}: viewer { id }`).join(' ')} }`;
    for (let count = 0; count < 40; count++)
      expect((await visitor.graphql(query)).status).toBe(200);

    expect((await visitor.graphql(query)).status).toBe(429);
  });
});

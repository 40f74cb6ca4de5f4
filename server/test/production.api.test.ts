import { createLog } from '../src/platform/log';
import { createTestApp, until } from '../src/testing';

const PUBLIC_URL = 'https://families.example';
const lines = [];
const site = createTestApp({
  environment: () => ({ PUBLIC_URL }),
  replacements: { log: createLog('debug', { write: (line) => lines.push(line) }) },
});
const signedIn = () => site.signedInAs('USER', { headers: { origin: PUBLIC_URL } });

describe('behind HTTPS', () => {
  test('the cookie is secure and bound to the host, and one without the prefix is ignored', async () => {
    const member = await signedIn();
    const planted = site.visitor({ headers: { origin: PUBLIC_URL } });
    planted.cookies.set('session', member.cookies.get('__Host-session'));

    expect(member.lastSetCookie).toMatch(
      /^__Host-session=.*Path=\/;.*HttpOnly; Secure; SameSite=Lax/,
    );
    expect(await member.call('viewer', {}, 'id')).toEqual({ id: member.id });
    expect(await planted.call('viewer', {}, 'id')).toBeNull();
  });

  test('the plain-HTTP twin of the site is another site', async () => {
    const member = await signedIn();
    member.headers.origin = 'http://families.example';

    expect((await member.attempt('logOut')).status).toBe(403);
  });

  test('every response has the security headers, kept ones too', async () => {
    for (const path of ['/downloads/variants.csv', '/downloads/variants.csv', '/api/nothing']) {
      const { headers } = await site.visitor().fetch(path);

      expect(headers.get('strict-transport-security')).toBe('max-age=31536000');
      expect(headers.get('content-security-policy')).toContain("script-src 'self';");
      expect(headers.get('x-content-type-options')).toBe('nosniff');
    }
  });

  test('only the address that the proxy added counts towards a limit', async () => {
    const ask = (forged) =>
      site
        .visitor({ address: `${forged}, 10.9.9.9` })
        .problems('passwordResetRequest', { email: `nobody-${forged}@example.org` });

    for (let attempt = 1; attempt <= 10; attempt++)
      expect(await ask(`10.1.1.${attempt}`)).toEqual([]);

    expect(await ask('10.1.1.11')).toEqual(['TOO_MANY_ATTEMPTS']);
  });
});

describe('the log', () => {
  beforeEach(() => void lines.splice(0));

  test('names a request by its id and route, and holds nothing that the caller chose', async () => {
    const headers = { 'x-request-id': 'secret', 'user-agent': 'secret', cookie: 'session=secret' };
    const visitor = site.visitor({ headers: { ...headers, origin: PUBLIC_URL } });

    const response = await visitor.fetch('/files/secret/secret.pdf?q=secret');

    const requestId = response.headers.get('x-request-id');
    const line = await until(() => lines.find((text) => text.includes(requestId)));
    expect(JSON.parse(line)).toMatchObject({ route: '/files/:id{/:name}', status: 404 });
    expect(lines.join()).not.toMatch(new RegExp(`secret|${visitor.address}`));
  });

  test('ties a failure to its request, without the values that it failed on', async () => {
    const query = site.app.db.query.bind(site.app.db);
    jest
      .spyOn(site.app.db, 'query')
      .mockImplementationOnce(() => query('SELECT $1::uuid', ['Maria has c.8_11del']))
      .mockRejectedValueOnce(new Error('Mailbox <maria@example.org> is full'));

    const ids = [];
    while (ids.length < 2) {
      const response = await site.visitor().fetch('/graphql?query={gene{symbol}}');
      ids.push(response.headers.get('x-request-id'));
    }

    const errors = lines.map((line) => JSON.parse(line)).filter(({ level }) => level === 'error');
    expect(errors.map(({ requestId }) => requestId)).toEqual(ids);
    expect(lines.join()).not.toMatch(/maria|8_11del/i);
  });
});

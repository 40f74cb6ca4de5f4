import { getIntrospectionQuery, parse } from 'graphql';
import { addVariant, createTestApp, until } from '../src/testing';

const frontend = {
  assets: (_request, _response, next) => next(),
  playground: async () => '{{theme}}|{{textSize}}|{{locale}}|{{title}}',
  renderPage: async ({ target, query }) => {
    if (target === '/') return { redirect: '/en' };
    const html = JSON.stringify(await query(parse('{ viewer { email } }')));
    return { status: target === '/en' ? 200 : 404, html };
  },
};
const site = createTestApp({ frontend });

const FOREIGN = { origin: 'https://other.example' };
const aliases = (count, field) =>
  Array.from({ length: count }, (_, at) => `a${at}: ${field}`).join(' ');
const postJson = (body, headers = {}) =>
  fetch(`${site.url}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body,
  });

async function hideTable(table) {
  await site.sql(`ALTER TABLE ${table} RENAME TO hidden`);
  site.afterTest(() => site.sql(`ALTER TABLE hidden RENAME TO ${table}`));
}

/** The first answer to an operation sent over a socket, or the reason for its failure. */
function overSocket(browser, query, socket = browser.socket()) {
  return new Promise((resolve) =>
    socket.subscribe({ query }, { next: resolve, error: resolve, complete: resolve }),
  );
}

describe('health', () => {
  test('ready follows the database, and alive does not', async () => {
    const statuses = () =>
      Promise.all(
        ['/healthz', '/readyz'].map(async (path) => (await site.visitor().fetch(path)).status),
      );

    expect(await statuses()).toEqual([200, 200]);
    jest.spyOn(site.app.db, 'query').mockRejectedValue(new Error('Connection lost'));
    expect(await statuses()).toEqual([200, 503]);
  });
});

describe('pages', () => {
  test('are rendered with the caller’s rights, and a member’s is never stored', async () => {
    const member = await site.signedInAs('USER');

    const response = await member.fetch('/en');

    expect(await response.json()).toEqual({ viewer: { email: member.email } });
    expect(response.headers.get('cache-control')).toBe('no-store');
    expect(response.headers.get('content-security-policy')).toContain("script-src 'self';");
  });

  test.each([
    ['/', 302],
    ['/playground', 200],
    ['/en/%E0%A4%A', 404],
    ['/api/nothing', 404],
    ['/favicon.ico', 404],
  ])('%s has the status %i', async (path, status) => {
    expect((await site.visitor().fetch(path)).status).toBe(status);
  });

  test('a file that is gone gives a browser a dark page in its language', async () => {
    const headers = { accept: 'text/html', 'accept-language': 'pt-BR' };
    const response = await site.visitor().fetch('/files/gone/a.pdf', { headers });

    expect(response.status).toBe(404);
    expect(await response.text()).toMatch(/lang="pt-BR".*content="dark".*Não há nada/s);
  });

  test('a browser that opens /graphql is sent to the explorer', async () => {
    const response = await site
      .visitor()
      .fetch('/graphql', { headers: { accept: 'text/html' }, redirect: 'manual' });

    expect(response.headers.get('location')).toBe('/playground');
  });

  test.each([
    ['theme=dim; textSize=large; language=ru', 'dim|large|ru|Обозреватель API'],
    ['', '||pt-BR|Explorador da API'],
    ['theme="><script>; textSize={{title}}; language=xx', '||pt-BR|Explorador da API'],
  ])('the explorer is written for a reader with the cookies “%s”', async (cookie, html) => {
    const headers = { cookie, 'accept-language': 'pt-BR' };
    const response = await fetch(`${site.url}/playground`, { headers });

    expect(await response.text()).toBe(html);
    expect(response.headers.get('cache-control')).toBe('private, no-cache');
  });

  test('a failure gives a plain page in the language of the path', async () => {
    jest.spyOn(frontend, 'renderPage').mockRejectedValue(new Error('secret'));

    const response = await site.visitor().fetch('/ru', { headers: { accept: 'text/html' } });

    expect(response.status).toBe(500);
    expect(await response.text()).toMatch(/^(?!.*secret).*lang="ru".*[а-я]/s);
  });
});

describe('other sites', () => {
  test('a program needs no cookie, token or origin', async () => {
    for (const headers of [{}, FOREIGN]) {
      const response = await postJson(JSON.stringify({ query: '{ gene { symbol } }' }), headers);
      expect(await response.json()).toEqual({ data: { gene: { symbol: 'KCNV2' } } });
    }
  });

  test.each(['https://other.example', 'http://127.0.0.1', 'null'])(
    'a page at %s cannot use a member’s cookie',
    async (origin) => {
      const admin = await site.signedInAs('ADMIN');
      admin.headers.origin = origin;

      expect((await admin.attempt('logOut')).status).toBe(403);
      expect((await admin.fetch('/api/uploads', { method: 'POST' })).status).toBe(403);
      const refusal = await overSocket(admin, 'subscription { userChanged { id } }');
      expect(refusal.message).toContain('403');
    },
  );

  test('a script on any site may read, and may not log in or write', async () => {
    const preflight = await fetch(`${site.url}/graphql`, { method: 'OPTIONS', headers: FOREIGN });
    const stranger = site.visitor({ headers: FOREIGN });

    expect(preflight.headers.get('access-control-allow-origin')).toBe('*');
    expect(preflight.headers.has('access-control-allow-credentials')).toBe(false);
    expect(await stranger.call('gene', {}, 'symbol')).toEqual({ symbol: 'KCNV2' });
    const input = { email: 'a@example.org', password: 'a guess' };
    expect((await stranger.attempt('logIn', { input })).status).toBe(403);
  });

  test('a plain form or link cannot run a mutation', async () => {
    const query = 'mutation { logOut { __typename } }';
    const link = `/graphql?query=${encodeURIComponent(query)}`;
    const member = await site.signedInAs('USER');

    expect(
      (await postJson(JSON.stringify({ query }), { 'content-type': 'text/plain' })).status,
    ).toBe(400);
    expect((await member.fetch(link)).status).toBe(400);
    expect(
      (await member.fetch(link, { headers: { 'content-type': 'application/json' } })).status,
    ).toBe(405);
  });
});

describe('limits', () => {
  test('introspection is within them', async () => {
    const { data } = await site.visitor().graphql(getIntrospectionQuery());

    expect(data.__schema.queryType.name).toBe('Query');
  });

  test.each([
    ['too many aliases', `{ ${aliases(16, 'gene { symbol }')} }`],
    ['aliases in a fragment', `{ ...F } fragment F on Query { ${aliases(16, 'gene { symbol }')} }`],
    ['too many tokens', `{ gene { ${'symbol '.repeat(2000)} } }`],
    ['a fragment that holds itself', '{ ...F } fragment F on Query { ...F }'],
    ['a syntax error', '{ gene'],
    ['a wrong date', '{ geneVariants(filter: { changedSince: "soon" }) { totalCount } }'],
    ['a list for an object', 'mutation { passkeyVerify(credential: [1]) { __typename } }'],
    ['a subscription over HTTP', 'subscription { geneVariantChanged { id } }'],
    ['two operations and no name', 'query A { __typename } query B { __typename }'],
    ['a missing variable', 'query ($id: ID!) { geneVariant(id: $id) { id } }'],
  ])('%s is the caller’s mistake', async (_, query) => {
    const { status, errors } = await site.visitor().graphql(query);

    expect(status).toBe(400);
    expect(errors[0].extensions.code).not.toBe('INTERNAL_SERVER_ERROR');
    expect(site.logs).toEqual([]);
  });

  test.each([
    ['{ ...F0 }', 'Query'],
    ['{ __schema { ...F0 } }', '__Schema'],
    ['{ __type(name: "Query") { ...F0 } }', '__Type'],
  ])('in %s, fragments that double at each step are refused unfolded', async (root, type) => {
    const step = (_, at) => `fragment F${at} on ${type} { ...F${at + 1} ...F${at + 1} }`;
    const steps = Array.from({ length: 40 }, step).join(' ');

    const { status, errors } = await site
      .visitor()
      .graphql(`${root} ${steps} fragment F40 on ${type} { __typename }`);

    expect(status).toBe(400);
    expect(errors[0].message).toContain('at most 500 fields');
  });

  test('ten levels are allowed, through fragments too, and eleven are not', async () => {
    const nested = (levels) =>
      `{ ...F } fragment F on Query { __type(name: "Query") {
        ${'ofType { '.repeat(levels - 2)} name ${'}'.repeat(levels)}`;

    expect((await site.visitor().graphql(nested(10))).errors).toBeUndefined();
    expect((await site.visitor().graphql(nested(11))).errors[0].message).toContain('limit of 10');
  });

  test('the pages of an operation may add up to a thousand rows', async () => {
    const query = `query ($more: Int) { ${aliases(2, 'geneVariants(first: 500) { totalCount }')}
      ...More } fragment More on Query { geneVariantWithdrawals(first: $more) { totalCount } }`;
    const refusal = async (more) => (await site.visitor().graphql(query, { more })).errors?.[0];

    expect(await refusal(0)).toBeUndefined();
    expect((await refusal(1)).message).toContain('at most 1000 rows in all, not 1001');
    expect((await refusal(null)).message).toContain('not 1050');
    expect((await refusal('many')).message).toContain('Int cannot represent');
    expect((await site.visitor().graphql(query, { more: 1 })).status).toBe(400);
  });

  test('JSON nested too deeply to write out is answered all the same', async () => {
    const deep = '['.repeat(40_000) + ']'.repeat(40_000);

    const response = await postJson(`{"query":"{ __typename }","variables":{"a":${deep}}}`);

    expect(await response.json()).toEqual({ data: { __typename: 'Query' } });
  });

  test.each([
    ['broken JSON', '{', 400],
    ['no query', '{}', 400],
    ['a batch', '[{"query":"{ __typename }"}]', 400],
    ['too large a body', JSON.stringify({ query: ' '.repeat(100_001) }), 413],
  ])('%s is refused', async (_, body, status) => {
    const response = await postJson(body);

    expect(response.status).toBe(status);
    expect((await response.json()).errors).toHaveLength(1);
    expect(site.logs).toEqual([]);
  });

  test.each([
    ['a query', '{ gene { symbol } }', 'over HTTP'],
    ['a mutation', 'mutation { logOut { __typename } }', 'over HTTP'],
    ['a syntax error', 'subscription {', 'Syntax Error'],
    ['too many aliases', `subscription { geneVariantChanged { ${aliases(16, 'id')} } }`, 'Aliases'],
  ])('a socket refuses %s', async (_, query, words) => {
    expect(await overSocket(site.visitor(), query)).toMatchObject([
      { message: expect.stringContaining(words) },
    ]);
  });

  test('a socket is closed by too large a message', async () => {
    jest.spyOn(console, 'error');

    expect(await overSocket(site.visitor(), ' '.repeat(64_001))).toMatchObject({ code: 1009 });
    expect(console.error).not.toHaveBeenCalled();
  });

  test('a socket takes twenty subscriptions', async () => {
    const visitor = site.visitor();
    const socket = visitor.socket();
    const subscribe = async () => (await visitor.subscribe('geneVariantChanged', socket)).received;

    for (let count = 0; count < 20; count++) expect(await subscribe()).toEqual([]);
    expect(await subscribe()).toEqual([{ error: 'BAD_USER_INPUT' }]);
  });
});

describe('internal failures', () => {
  const MASKED = {
    message: 'Internal server error',
    extensions: { code: 'INTERNAL_SERVER_ERROR' },
  };

  test('in a resolver, it is logged and the caller learns nothing', async () => {
    await hideTable('gene_variants');

    const { errors } = await site.visitor().attempt('geneVariants');

    expect(errors).toEqual([{ ...MASKED, path: ['geneVariants'] }]);
    expect(site.logs).toMatchObject([
      { level: 'error', err: { code: '42P01' }, requestId: expect.any(String) },
    ]);
  });

  test('in a page’s query, the renderer learns nothing either', async () => {
    await hideTable('gene_variants');
    jest.spyOn(frontend, 'renderPage').mockImplementation(async ({ query }) => ({
      status: 500,
      html: await query(parse('{ geneVariants { totalCount } }')).catch(({ message }) => message),
    }));

    const response = await site.visitor().fetch('/en');

    expect(await response.text()).toBe("A page's query failed: Internal server error");
    expect(site.logs).toMatchObject([{ level: 'error', err: { code: '42P01' } }]);
  });

  test('in reading the session, likewise, over HTTP and over a socket', async () => {
    const member = await site.signedInAs('USER');
    await hideTable('sessions');

    expect(await member.attempt('viewer')).toEqual({ status: 500, errors: [MASKED] });
    expect(await overSocket(member, 'subscription { viewerChanged { id } }')).toEqual([MASKED]);
  });

  test('in an open subscription, it ends that one, which stops listening', async () => {
    const member = await site.signedInAs('USER');
    const { listeners } = site.app.events;
    const before = new Set(listeners);
    const changes = await member.subscribe('resourceChanged');
    const listener = [...listeners].find((added) => !before.has(added));
    await hideTable('sessions');

    await site.sql(`SELECT pg_notify('changes', '{"topic":"RESOURCE","id":null}')`);

    expect(await changes.next()).toEqual({ error: 'INTERNAL_SERVER_ERROR' });
    expect(listeners.has(listener)).toBe(false);
  });
});

test('a closed socket stops listening, and others carry on', async () => {
  const [leaving, staying] = [site.visitor(), await site.visitor().subscribe('geneVariantChanged')];
  const socket = leaving.socket();
  await leaving.subscribe('geneVariantChanged', socket);
  const listener = [...site.app.events.listeners].at(-1);

  socket.terminate();

  await until(() => !site.app.events.listeners.has(listener));
  const id = await addVariant(await site.signedInAs('ADMIN'));
  expect(await staying.next()).toEqual({ topic: 'GENE_VARIANT', id });
});

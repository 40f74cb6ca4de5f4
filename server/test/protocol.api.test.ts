import { once } from 'node:events';
import { auditServer } from 'graphql-http';
import { WebSocket } from 'ws';
import { addVariant, createTestApp, until } from '../src/testing';

const site = createTestApp();

test('the GraphQL-over-HTTP audit: every MUST, and all but the known few of the rest', async () => {
  const results = await auditServer({ url: `${site.url}/graphql` });

  const failed = results.filter(({ status }) => status !== 'ok').map(({ name }) => name);
  expect(results).toHaveLength(61);
  // A 400 is what lets a partner's script, or a proxy's log, see that a query is wrong.
  expect(failed).toEqual([
    'SHOULD use 200 status code on document parsing failure when accepting application/json',
    'SHOULD use 200 status code on document validation failure when accepting application/json',
    'SHOULD use a status code of 200 on variable coercion failure when accepting application/json',
  ]);
});

describe('a query that is asked often', () => {
  const WHOLE = `query ($filter: GeneVariantFilter, $first: Int = 2, $counted: Boolean!) {
    geneVariants(filter: $filter, first: $first, orderBy: { field: POSITION }) {
      totalCount @include(if: $counted) pageInfo { hasNextPage endCursor }
      nodes { __typename name: cdnaChange rsId tags createdAt notes computedMutationType } } }`;

  test.each([
    ['defaults', { counted: true }],
    ['a date', { counted: false, filter: { changedSince: '2020-01-01T03:00:00+03:00' } }],
    ['one value for a list', { counted: true, filter: { pathogenicity: 'PATHOGENIC' } }],
    ['nulls', { counted: true, first: null, filter: { search: null, exonNumber: null } }],
    ['too large a page', { counted: true, first: 501 }],
    ['a wrong variable', { counted: 'yes' }],
  ])('answers as it did at first, given %s', async (name, variables) => {
    const admin = await site.signedInAs('ADMIN');
    await addVariant(admin, { pathogenicity: 'PATHOGENIC', notes: 'private' });
    const ask = async () => {
      const { status, data, errors } = await admin.graphql(`# ${name}\n${WHOLE}`, variables);
      return {
        status,
        data,
        errors: errors?.map(({ message, extensions }) => [message, extensions]),
      };
    };

    const first = await ask();

    for (let run = 0; run < 4; run++) expect(await ask()).toEqual(first);
    expect(site.logs).toEqual([]);
  });

  test('keeps a fragment that is spread both with and without @include', async () => {
    const member = await site.signedInAs('USER'); // Whose answers are never cached.
    const query = `query ($a: Boolean!) { x: gene { ...F @include(if: $a) transcript } y: gene { ...F } }
      fragment F on Gene { symbol }`;
    const transcript = expect.stringMatching(/^NM_/);

    for (let run = 0; run < 30; run++) {
      const a = run % 10 === 9;
      expect(await member.graphql(query, { a })).toEqual({
        status: 200,
        data: { x: { transcript, ...(a && { symbol: 'KCNV2' }) }, y: { symbol: 'KCNV2' } },
      });
    }
  });
});

describe('a subscriber that has stopped reading', () => {
  async function stalledSubscriber() {
    const socket = new WebSocket(
      `${site.url.replace('http', 'ws')}/graphql`,
      'graphql-transport-ws',
    );
    site.afterTest(() => socket.terminate());
    await once(
      socket.on('error', () => undefined),
      'open',
    );
    socket.send('{"type":"connection_init"}');
    await once(socket, 'message');
    const { listeners } = site.app.events;
    const before = listeners.size;
    const payload = { query: 'subscription { geneVariantChanged { id } }' };
    socket.send(JSON.stringify({ type: 'subscribe', id: '1', payload }));
    await until(() => listeners.size > before);
    socket.pause();
    const listener = [...listeners].at(-1);
    return { socket, isDropped: () => !listeners.has(listener) };
  }

  test('is dropped when it misses a heartbeat, and others hear every change meanwhile', async () => {
    const admin = await site.signedInAs('ADMIN');
    const intervals = jest.spyOn(globalThis, 'setInterval');
    const { isDropped } = await stalledSubscriber();
    const [ping] = intervals.mock.calls.find(([, every]) => every === 12_000);
    const other = await site.visitor().subscribe('geneVariantChanged');

    const id = await addVariant(admin);
    expect(await other.next()).toEqual({ topic: 'GENE_VARIANT', id });
    const timeouts = jest.spyOn(globalThis, 'setTimeout');
    ping();
    const [giveUp] = timeouts.mock.calls.find(([, wait]) => wait === 12_000);
    expect(isDropped()).toBe(false);
    giveUp();

    await until(isDropped);
    await admin.call('geneVariantDelete', { id });
    expect(await other.next()).toEqual({ topic: 'GENE_VARIANT', id });
  });

  test('is dropped at once when it keeps asking for replies', async () => {
    const { socket, isDropped } = await stalledSubscriber();
    jest.spyOn(console, 'error');
    const ping = JSON.stringify({ type: 'ping', payload: { echo: 'x'.repeat(60_000) } });

    // Enough to fill the system's own buffers, which take a few megabytes.
    for (let sent = 0; sent < 1000 && !isDropped(); sent++) {
      await new Promise((resolve) => socket.send(ping, resolve));
      await new Promise(setImmediate);
    }

    expect(isDropped()).toBe(true);
    expect(console.error).not.toHaveBeenCalled();
  });
});

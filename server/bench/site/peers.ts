import { deepStrictEqual, strictEqual } from 'node:assert';
import { FIELDS } from './peers/rows.cjs';
import { figure, median, printTable, timed, verdict } from './report';
import { Server } from './server';

const CALLERS = 10;

const NODE = Object.keys(FIELDS).join(' ');
const PAGE = `query ($first: Int, $after: String) { geneVariants(first: $first, after: $after) {
  pageInfo { hasNextPage endCursor } nodes { ${NODE} } } }`;
const ONE = `query ($id: ID!) { geneVariant(id: $id) { ${NODE} } }`;

/** Requests to send in turn, with the length of each one's right answer, and the rows in them. */
interface Script {
  steps: { body: string; length: number }[];
  rows: { id: string }[];
}

async function record(server: Server, script: Script, query: string, variables: object) {
  const { data, length } = await server.ask(query, variables);
  script.steps.push({ body: JSON.stringify({ query, variables }), length });
  script.rows.push(...(data.geneVariants?.nodes ?? [data.geneVariant]));
  return data.geneVariants?.pageInfo;
}

const WORKLOADS = {
  'Page of 50': (server: Server, script: Script) => record(server, script, PAGE, { first: 50 }),
  async 'One by id'(server: Server, script: Script) {
    const { data } = await server.ask(PAGE, { first: 200 });
    for (const { id } of data.geneVariants.nodes) await record(server, script, ONE, { id });
  },
  async 'Full pull'(server: Server, script: Script) {
    let page = { hasNextPage: true, endCursor: null };
    while (page.hasNextPage) {
      page = await record(server, script, PAGE, { first: 500, after: page.endCursor });
    }
  },
};

/** Uncached against the bare server, and cached against Mercurius. */
const TARGETS = { 'Page of 50': [0.3, 8], 'One by id': [null, 2], 'Full pull': [0.4, 8] } as const;

export async function load(server: Server, { steps }: Script, milliseconds: number) {
  const before = await server.usage();
  const end = performance.now() + milliseconds;
  let sent = 0;
  async function caller(): Promise<void> {
    while (performance.now() < end) {
      const { body, length } = steps[sent++ % steps.length]!;
      strictEqual(await server.send('/graphql', body), length);
    }
  }
  const took = await timed(() => Promise.all(Array.from({ length: CALLERS }, caller)));
  return { rate: (sent / took) * 1000, cpu: ((await server.usage()).cpuMs - before.cpuMs) / sent };
}

export async function scriptOf(server: Server, workload: keyof typeof WORKLOADS): Promise<Script> {
  const script: Script = { steps: [], rows: [] };
  await WORKLOADS[workload](server, script);
  return script;
}

export async function comparePeers(databaseUrl: string, isQuick: boolean): Promise<void> {
  const [rounds, milliseconds] = isQuick ? [3, 400] : [7, 1000];
  const servers = {
    'Bare `node:http` and `pg`': await Server.peer('bare', databaseUrl),
    'Mercurius with jit': await Server.peer('mercurius', databaseUrl),
    'This site, cache off': await Server.site(databaseUrl, { RESPONSE_CACHE_MB: '0' }),
    'This site, cache on': await Server.site(databaseUrl),
  };
  const table: string[][] = [];

  for (const workload of Object.keys(WORKLOADS) as (keyof typeof WORKLOADS)[]) {
    const runs = [];
    for (const [name, server] of Object.entries(servers)) {
      const script = await scriptOf(server, workload);
      await load(server, script, 1.5 * milliseconds); // To warm up.
      runs.push({ name, server, script, rates: [] as number[], cpus: [] as number[] });
      deepStrictEqual(script.rows, runs[0]!.script.rows, `${name} returns other rows.`);
    }
    for (let round = 0; round < rounds; round++) {
      for (const { server, script, rates, cpus } of runs) {
        const { rate, cpu } = await load(server, script, milliseconds);
        rates.push(rate);
        cpus.push(cpu);
      }
    }

    const [bare, mercurius, uncached, cached] = runs;
    for (const run of runs) {
      // Within each round, so that a slow minute counts against all alike.
      const ratioTo = (peer = run) => median(run.rates.map((rate, at) => rate / peer.rates[at]!));
      const [ofBare, ofMercurius] = TARGETS[workload];
      let target = '';
      if (ofBare && run === uncached)
        target = `${ofBare} of bare: ${verdict(ratioTo(bare) >= ofBare)}`;
      if (run === cached)
        target = `${ofMercurius} × Mercurius: ${verdict(ratioTo(mercurius) >= ofMercurius)}`;
      table.push([
        run === bare ? workload : '',
        run.name,
        figure(median(run.rates)),
        figure(median(run.cpus), 2),
        figure(ratioTo(bare), 2),
        figure(ratioTo(mercurius), 2),
        target,
      ]);
    }
  }

  await Promise.all(Object.values(servers).map((server) => server.stop()));
  const heading = ['Requests a second', 'CPU ms each', '× bare', '× Mercurius', 'Target'];
  printTable(['Workload', 'Server', ...heading], table);
}

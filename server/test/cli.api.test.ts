import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packagePath } from '../src/platform/paths';
import { toyGene } from '../src/testing/genes';
import { clinVarSummary, StandInSources } from '../src/testing/sources';

const MAIN = 'src/main.ts';
const SERVE = 'test/serve-without-client.ts';

const dataDir = mkdtempSync(join(tmpdir(), 'kcnv2-cli-'));
const children = [];
afterAll(async () => {
  for (const { child } of children) child.kill('SIGKILL');
  await Promise.all(children.map(({ ended }) => ended));
  rmSync(dataDir, { recursive: true, force: true });
});

function start(words, settings = {}, input = '') {
  const child = spawn(process.execPath, ['--import', 'tsx', ...words], {
    cwd: packagePath('server'),
    env: {
      PATH: process.env.PATH,
      TSX_TSCONFIG_PATH: packagePath('server/tsconfig.json'),
      DATA_DIR: dataDir,
      PORT: '0',
      ...settings,
    },
  });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].on('data', (text) => (output[name] += text));
  child.stdin.end(input);
  const ended = once(child, 'close').then(([code, signal]) => ({
    code: code ?? signal,
    ...output,
  }));
  children.push({ child, ended });
  return { child, output, ended };
}

const run = (...args) => start(...args).ended;

async function startServing() {
  const server = start([SERVE]);
  const early = await Promise.race([
    server.ended,
    once(server.child.stdout, 'data').then(() => null),
  ]);
  if (early) throw new Error(`The server did not start: ${JSON.stringify(early)}`);
  return { ...server, url: `http://127.0.0.1:${/localhost:(\d+)/.exec(server.output.stdout)[1]}` };
}

/** A port of our own, at which whoever connects is hung up on. */
async function holdPort() {
  const holder = createServer((socket) => socket.destroy())
    .listen(0, '127.0.0.1')
    .unref();
  await once(holder, 'listening');
  return holder;
}

const oneLine = (words) => ({
  code: 1,
  stdout: '',
  stderr: expect.stringMatching(new RegExp(`^[^\\n]*${words}[^\\n]*\\n$`)),
});

test('a bad setting or command gives one line', async () => {
  expect(await run([MAIN, 'serve'], { PORT: 'eighty' })).toEqual(oneLine('PORT must be'));
  expect(await run([MAIN, 'admin', 'create'])).toEqual({
    ...oneLine('admin create EMAIL'),
    code: 2,
  });
});

test('an unreachable database gives one line, without its password', async () => {
  const holder = await holdPort();
  const DATABASE_URL = `postgres://site:hunter2@127.0.0.1:${holder.address().port}/site`;

  const outcome = await run([MAIN, 'admin', 'create', 'a@example.org'], { DATABASE_URL });
  holder.close();

  expect(outcome).toEqual(oneLine('DATABASE_URL cannot be reached'));
  expect(outcome.stderr).not.toContain('hunter2');
});

test('variants check answers every line, on the built-in gene or a given one', async () => {
  const check = async (input, ...options) => {
    const { stdout } = await run([MAIN, 'variants', 'check', ...options], {}, input);
    return stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  };
  const gene = join(dataDir, 'gene.json');
  writeFileSync(gene, JSON.stringify(toyGene('-').reference));

  expect(await check('\ufeff339c>a\r\n\nc.8_11del')).toMatchObject([
    { input: '339c>a', status: 'repaired', cdna: 'c.339C>A', protein: 'p.(Cys113Ter)', exon: 1 },
    { status: 'invalid', cdna: null },
    { status: 'ok', type: 'FRAMESHIFT', message: null },
  ]);
  expect(await check(Buffer.from('\ufeffс.339С>А\r\n', 'utf16le'))).toMatchObject([
    { input: 'с.339С>А', cdna: 'c.339C>A' },
  ]);
  expect(await check('c.7G>T\n', '--gene', gene)).toMatchObject([{ protein: 'p.(Ala3Ser)' }]);
}, 60_000);

// One story, as creating a data folder takes seconds.
test('a data folder: import, first start, lock, crash, admin, taken port, restart and stop', async () => {
  const createAdmin = () =>
    run([MAIN, 'admin', 'create', ' First@Example.org'], {}, 'пароль 123\r\n');

  const table = join(dataDir, 'table.csv');
  writeFileSync(table, 'cdna_change,number_of_patients\nc.339C>A,2\nc.100del,');
  const imported = await run([MAIN, 'variants', 'import', table, '--json']);
  // The first is a starter variant, so a new folder must already have it.
  expect(JSON.parse(imported.stdout).rows).toMatchObject([
    { line: 2, action: 'update', numberOfPatients: 2 },
    { line: 3, action: 'create', pathogenicity: 'NOT_CLASSIFIED' },
  ]);

  const people = join(dataDir, 'people.csv');
  writeFileSync(people, 'Имя;Почта;Язык\nАнна;anna@example.org;русский\nBia;no address;pt');
  const invite = async (...options) =>
    JSON.parse((await run([MAIN, 'people', 'import', people, '--json', ...options])).stdout).rows;
  expect(await invite()).toMatchObject([
    { line: 2, action: 'invite', email: 'anna@example.org', name: 'Анна', language: 'ru' },
    { line: 3, action: 'reject', message: expect.any(String) },
  ]);
  expect(await invite('--dry-run')).toMatchObject([{ action: 'unchanged' }, { action: 'reject' }]);

  const first = await startServing();
  const published = await (await fetch(`${first.url}/downloads/variants.csv`)).text();
  expect(published.match(/^c\.339C>A,/gm)).toHaveLength(1);
  expect(first.output.stdout).toMatch(/\/en\/setup#token=[\w-]{43}\n/);
  expect(first.output.stdout).toContain(`Mail is written to ${join(dataDir, 'mail')}`);
  expect(await createAdmin()).toEqual(oneLine('is in use by another kcnv2-site process'));

  first.child.kill('SIGKILL');
  await first.ended;
  expect(await createAdmin()).toEqual({
    code: 0,
    stdout: 'Created the admin first@example.org.\n',
    stderr: '',
  });

  const holder = await holdPort();
  expect(await run([SERVE], { PORT: String(holder.address().port) })).toEqual(
    oneLine('is already in use'),
  );
  holder.close();

  const second = await startServing();
  expect(second.output.stdout).not.toContain('setup');
  const query = `mutation { logIn(input: { email: "first@example.org", password: "пароль 123" }) { viewer { role } } }`;
  const response = await fetch(`${second.url}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ query }),
  });
  expect((await response.json()).data.logIn).toEqual({ viewer: { role: 'ADMIN' } });

  second.child.kill('SIGTERM');
  const { code, stderr } = await second.ended;
  expect([code, JSON.parse(stderr)]).toMatchObject([0, { event: 'login', role: 'ADMIN' }]);
}, 180_000);

test('`watch run` checks each source once, and exits with 1 if one failed', async () => {
  const sources = await new StandInSources().start();
  sources.variants = [clinVarSummary(1, 'c.1201_1205del')];
  sources.override = (path) =>
    path === 'search' ? { errCode: 404, errMsg: 'Bad query' } : undefined;
  const { code, stdout } = await run([MAIN, 'watch', 'run', '--json'], sources.settings);
  sources.stop();

  expect(code).toBe(1);
  expect(JSON.parse(stdout)).toEqual({
    sources: [
      {
        name: 'clinvar',
        status: 'ok',
        seen: 1,
        proposed: 1,
        message: 'Records read: 1. New proposals: 1.',
      },
      {
        name: 'europe_pmc',
        status: 'failed',
        seen: 0,
        proposed: 0,
        message: expect.stringContaining('Bad query'),
      },
      {
        name: 'clinical_trials',
        status: 'ok',
        seen: 0,
        proposed: 0,
        message: expect.stringContaining('empty'),
      },
    ],
  });
}, 90_000);

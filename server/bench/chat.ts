// The first token of a reply, and the chat logs page's queries, with 100,000 logs:
//   npx tsx --tsconfig server/tsconfig.json server/bench/chat.ts
// It uses a new embedded database, or the empty one that BENCH_DATABASE_URL names.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { createApp, type App } from '../src/app';
import { readConfig } from '../src/platform/config/config';

const LOGS = 100_000;
const ROUNDS = 20;
const TARGETS = { firstToken: 100, page: 300 };

/** Repeated, these make the most work for the word lists. */
const AWKWARD = ['a', 'in ', 'не ', '1.', 'eye hit ', 'kcn v ', 'xylophonic '];

const PAGE = `totalCount pageInfo { hasNextPage endCursor }
  nodes { id createdAt author { forename surname } userMessage assistantMessage kind mode language }`;
const PAGE_QUERIES = [
  `{ chatLogs(first: 100) { ${PAGE} } }`,
  `{ chatLogs(first: 5, filter: { unanswered: true }) { ${PAGE} } }`,
  '{ chatThemes { word count } }',
  '{ chatDays { day questions unknown } }',
];

const questions = readFileSync(join(__dirname, 'assistant/sample.jsonl'), 'utf8')
  .trim()
  .split('\n')
  .map((line) => (JSON.parse(line) as { question: string }).question);

/** Over 89 days; a tenth unanswered, a third by a member, with 20,000 rare words among them. */
async function addLogs({ db }: App): Promise<void> {
  await db.query(
    `INSERT INTO chat_logs (created_at, user_id, kind, mode, language, unanswered, user_message, search_text, assistant_message)
     SELECT now() - interval '89 days' * (1 - n::float / $1), CASE WHEN n % 3 = 0 THEN (SELECT id FROM accounts) END,
       CASE WHEN n % 10 = 0 THEN 'UNKNOWN' ELSE 'ANSWER' END, 'KNOWLEDGE_BASE', 'en', n % 10 = 0,
       message, fold_for_search(message), repeat('A reply of the usual length. ', 20)
     FROM generate_series(1, $1) AS n,
       concat(($2::text[])[1 + n % cardinality($2::text[])], ' word', n % 20000) AS message`,
    [LOGS, questions],
  );
}

async function measure(
  name: string,
  rounds: number,
  run: (round: number) => Promise<number>,
  target?: number,
): Promise<void> {
  const times: number[] = [];
  for (let round = 0; round < rounds; round++) times.push(await run(round));
  const first = times[0]!;
  times.sort((a, b) => a - b);
  const [median, p95] = [0.5, 0.95].map((share) => times[Math.ceil(share * rounds) - 1]!) as [
    number,
    number,
  ];
  const verdict = target ? ` (target ${target}: ${p95 < target ? 'met' : 'MISSED'})` : '';
  console.log(
    `${name}: first ${first.toFixed()}, median ${median.toFixed()}, p95 ${p95.toFixed()} ms${verdict}`,
  );
  if (target && p95 >= target) process.exitCode = 1;
}

async function run(app: App, url: string): Promise<void> {
  let cookie = '';
  async function post(path: string, body: object): Promise<Response> {
    const headers = { 'content-type': 'application/json', cookie };
    const response = await fetch(url + path, {
      method: 'POST',
      headers,
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(await response.text());
    return response;
  }
  async function timeQueries(queries: string[]): Promise<number> {
    const start = performance.now();
    const results = await Promise.all(
      queries.map(async (query) => (await post('/graphql', { query })).json()),
    );
    if (results.some((result) => 'errors' in (result as object)))
      throw new Error(JSON.stringify(results));
    return performance.now() - start;
  }

  const signedUp = await post('/graphql', {
    query: `mutation { signUp(input: { userType: SPECIALIST, title: DR, forename: "Bench", surname: "Mark",
      organization: "None", country: "BR", city: "Recife", email: "bench@example.org", password: "benchmark",
      confirmPassword: "benchmark", agreedToTerms: true, agreedToDisclaimer: true }) { userErrors { code } } }`,
  });
  cookie = signedUp.headers.getSetCookie()[0]!.split(';')[0]!;
  await app.db.query(`INSERT INTO user_roles SELECT id, 'MODERATOR' FROM accounts`);
  await addLogs(app);

  async function timeFirstToken(content: string): Promise<number> {
    const start = performance.now();
    const messages = [{ role: 'user', content }];
    const reader = (await post('/api/chat', { messages })).body!.getReader();
    await reader.read();
    const time = performance.now() - start;
    while (!(await reader.read()).done);
    return time;
  }
  const ask = (round: number): Promise<number> =>
    timeFirstToken(questions[round % questions.length]!);
  await measure('First token', questions.length * 2, ask, TARGETS.firstToken);
  await measure('First token, 2,000 awkward characters', AWKWARD.length, (round) =>
    timeFirstToken(AWKWARD[round]!.repeat(2000).slice(0, 2000)),
  );
  await measure('Logs page, four queries', ROUNDS, () => timeQueries(PAGE_QUERIES), TARGETS.page);
  await measure('Search for a rare word', 5, () =>
    timeQueries([`{ chatLogs(first: 100, filter: { search: "word19999" }) { ${PAGE} } }`]),
  );
}

async function main(): Promise<void> {
  const dataDir = mkdtempSync(join(tmpdir(), 'kcnv2-bench-'));
  const config = readConfig({
    PORT: '0',
    DATA_DIR: dataDir,
    DATABASE_URL: process.env.BENCH_DATABASE_URL,
    RATE_LIMIT_SCALE: '1000',
  });
  const app = await createApp(config);
  try {
    await app.loadStarterContent();
    await app.serve();
    await run(app, `http://127.0.0.1:${config.port}`);
    console.log(
      `${config.databaseUrl ? 'PostgreSQL' : 'PGlite'}, Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}, load ${loadavg()[0]}`,
    );
  } finally {
    await app.close();
    rmSync(dataDir, { recursive: true, force: true });
  }
}

void main();

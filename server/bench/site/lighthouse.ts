// Four reading pages on a first visit, under Lighthouse's mobile profile.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { Result } from 'lighthouse';
import { LANGUAGES } from '../../src/shared/languages';
import { figure, median, printTable, verdict } from './report';
import { Server } from './server';

async function visit(url: string): Promise<Result> {
  // Chrome's sandbox refuses to run as root.
  const flags = process.getuid?.() === 0 ? '--headless --no-sandbox' : '--headless';
  const options = ['--output=json', '--quiet', '--no-enable-error-reporting'];
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [require.resolve('lighthouse/cli/index.js'), url, ...options, `--chrome-flags=${flags}`],
    { maxBuffer: 100e6 },
  );
  const result = JSON.parse(stdout) as Result;
  if (result.runtimeError) throw new Error(result.runtimeError.message);
  return result;
}

/** Now and then Lighthouse fails to record its trace, and asks to be run again. */
function visitUntilTraced(url: string, triesLeft = 3): Promise<Result> {
  return visit(url).catch((error: Error) => {
    if (triesLeft === 0 || !error.message.includes('NO_NAVSTART')) throw error;
    return visitUntilTraced(url, triesLeft - 1);
  });
}

const score = (name: string) => (result: Result) => result.categories[name]!.score! * 100;
const value = (name: string, unit: number) => (result: Result) =>
  result.audits[name]!.numericValue! / unit;
const kilobytes = (type?: string) => (result: Result) =>
  (result.audits['network-requests']!.details as { items: Record<string, unknown>[] }).items
    .filter(({ resourceType }) => !type || resourceType === type)
    .reduce((sum, { transferSize }) => sum + Number(transferSize) / 1000, 0);

const atLeast = (limit: number) => ({ text: `≥ ${limit}`, isMet: (got: number) => got >= limit });
const atMost = (limit: number) => ({ text: `≤ ${limit}`, isMet: (got: number) => got <= limit });
const under = (limit: number) => ({ text: `< ${limit}`, isMet: (got: number) => got < limit });

const MEASURES = [
  ['Performance', score('performance'), 0, atLeast(95)],
  ['Accessibility', score('accessibility'), 0, atLeast(100)],
  ['Best practices', score('best-practices'), 0, atLeast(100)],
  ['SEO', score('seo'), 0, atLeast(100)],
  ['LCP, s', value('largest-contentful-paint', 1000), 2, under(1.2)],
  ['Layout shift', value('cumulative-layout-shift', 1), 3, under(0.02)],
  ['Blocking, ms', value('total-blocking-time', 1), 0, under(150)],
  ['All, kB', kilobytes(), 0, atMost(300)],
  ['Script, kB', kilobytes('Script'), 0, atMost(190)],
] as const;

const PATHS = ['', '/guide', '/answers/school', '/living/school'].flatMap((page) =>
  LANGUAGES.map((language) => `/${language}${page}`),
);

/** What the same scripts weigh for a browser that gets gzip, with their headers. */
async function gzippedKilobytes(result: Result): Promise<number> {
  const { items } = result.audits['network-requests']!.details as {
    items: Record<string, string>[];
  };
  let bytes = 0;
  for (const { url } of items.filter(({ resourceType }) => resourceType === 'Script')) {
    const response = await fetch(url!, { method: 'HEAD', headers: { 'accept-encoding': 'gzip' } });
    bytes +=
      Number(response.headers.get('content-length')) +
      [...response.headers].flat().join('\r\n').length;
  }
  return bytes / 1000;
}

export async function lighthouse(databaseUrl: string, isQuick: boolean): Promise<void> {
  const rounds = isQuick ? 1 : 3;
  const paths = isQuick ? PATHS.filter((path) => path.startsWith('/ru')) : PATHS;
  const results: Result[][] = paths.map(() => []);
  const gzipped: number[] = [];
  const site = await Server.site(databaseUrl);
  try {
    // A site that has just started has yet to load its renderer's code.
    for (const path of paths) await site.send(path);
    for (let round = 0; round < rounds; round++) {
      for (const [at, path] of paths.entries())
        results[at]!.push(await visitUntilTraced(site.url + path));
    }
    for (const [visited] of results) gzipped.push(await gzippedKilobytes(visited!));
  } finally {
    await site.stop();
  }

  const columns = [
    ...MEASURES.map(([name, read, digits, target]) => ({
      name,
      digits,
      target,
      values: results.map((visits) => median(visits.map(read))),
    })),
    { name: 'With gzip', digits: 0, target: atMost(190), values: gzipped },
  ];
  printTable(
    ['Page', ...columns.map(({ name }) => name)],
    [
      ...paths.map((path, at) => [
        path,
        ...columns.map(({ values, digits }) => figure(values[at]!, digits)),
      ]),
      [
        'Target',
        ...columns.map(
          ({ values, target }) => `${target.text}: ${verdict(values.every(target.isMet))}`,
        ),
      ],
    ],
  );
  const all = results.flat();
  const speed = figure(median(all.map(({ environment }) => environment.benchmarkIndex)));
  console.log(
    `Lighthouse ${all[0]!.lighthouseVersion}, median of ${rounds}, CPU index ${speed}.\n`,
  );
}

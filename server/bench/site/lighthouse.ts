// The landing page on a first visit, under Lighthouse's mobile profile.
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
  ['Largest contentful paint, s', value('largest-contentful-paint', 1000), 2, under(1.8)],
  ['Cumulative layout shift', value('cumulative-layout-shift', 1), 3, under(0.02)],
  ['Total blocking time, ms', value('total-blocking-time', 1), 0, undefined],
  ['Transferred in all, kB', kilobytes(), 0, atMost(300)],
  ['Of which script, kB', kilobytes('Script'), 0, atMost(190)],
] as const;

export async function lighthouse(databaseUrl: string, isQuick: boolean): Promise<void> {
  const rounds = isQuick ? 1 : 5;
  const results: Result[][] = LANGUAGES.map(() => []);
  const site = await Server.site(databaseUrl);
  try {
    // A site that has just started has yet to load its renderer's code.
    for (const language of LANGUAGES) await site.send(`/${language}`);
    for (let round = 0; round < rounds; round++) {
      for (const [at, language] of LANGUAGES.entries()) {
        results[at]!.push(await visitUntilTraced(`${site.url}/${language}`));
      }
    }
  } finally {
    await site.stop();
  }

  printTable(
    ['Landing page', ...LANGUAGES.map((language) => `/${language}`), 'Target'],
    MEASURES.map(([name, read, digits, target]) => {
      const medians = results.map((visits) => median(visits.map(read)));
      const outcome = target ? `${target.text}: ${verdict(medians.every(target.isMet))}` : '';
      return [name, ...medians.map((got) => figure(got, digits)), outcome];
    }),
  );
  const all = results.flat();
  const speed = figure(median(all.map(({ environment }) => environment.benchmarkIndex)));
  console.log(
    `Lighthouse ${all[0]!.lighthouseVersion}, median of ${rounds}, CPU index ${speed}.\n`,
  );
}

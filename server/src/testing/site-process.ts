// The built site as an operator runs it: a process of its own, reached only from outside.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { setTimeout as pause } from 'node:timers/promises';
import { buildSchema } from 'graphql';
import { packagePath } from '../platform/paths';
import { Browser } from './browser';
import { PASSWORD, signUpInput, succeed } from './factories';
import { until } from './until';

const program = process.env.TEST_SITE ?? packagePath('server/bin/kcnv2-site.js');
const schema = buildSchema(readFileSync(packagePath('schema.graphql'), 'utf8'));
const cleanups = [];

export function launch(words, settings, input = '') {
  // Nothing of the shell's own settings, so that no test can reach a real database or mailbox.
  const env = { PATH: process.env.PATH, ...settings };
  const child = spawn(program, words, { cwd: tmpdir(), env });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].on('data', (text) => (output[name] += text));
  child.stdin.end(input);
  const ended = once(child, 'close').then(([code, signal]) => ({
    code: code ?? signal,
    ...output,
  }));
  cleanups.push(() => (child.kill('SIGKILL'), ended));
  return { child, output, ended };
}

/** Runs a command to its end, and returns `{ code, stdout, stderr }`. */
export const runCommand = (words, settings = {}, input = '') =>
  launch(words, settings, input).ended;

/** Ends every process and socket that was started here. */
export async function stopAll() {
  for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
}

export class SiteProcess {
  /** What a Browser needs. */
  app = { schema };
  afterTest = (cleanup) => cleanups.push(cleanup);

  constructor(readonly settings) {}

  /** After a stop it takes the same port, so browsers carry on. */
  async start() {
    const PORT = this.url ? new URL(this.url).port : '0';
    Object.assign(this, launch(['serve'], { PORT, TRUST_PROXY: '1', ...this.settings }));
    const early = await Promise.race([this.ended, once(this.child.stdout, 'data').then(() => {})]);
    if (early) throw new Error(`The site did not start: ${JSON.stringify(early)}`);
    this.url = `http://127.0.0.1:${/localhost:(\d+)/.exec(this.output.stdout)[1]}`;
    return this;
  }

  stop(signal = 'SIGTERM') {
    this.child.kill(signal);
    return this.ended;
  }

  visitor(options = {}) {
    return new Browser(this, options);
  }

  /** The same browser, sent to this instance by a load balancer. */
  reachedBy({ address, cookies }) {
    return Object.assign(this.visitor({ address }), { cookies });
  }

  async signUp() {
    const browser = this.visitor();
    const input = signUpInput();
    const { viewer } = await succeed(browser, 'signUp', { input }, 'viewer { id email }');
    return Object.assign(browser, viewer);
  }

  /** Uses the link that the first start prints. */
  async firstAdmin() {
    const browser = this.visitor();
    const [, token] = /#token=(\S+)/.exec(this.output.stdout);
    const input = { token, email: 'admin@example.org', password: PASSWORD };
    await succeed(browser, 'adminSetUp', { input: { ...input, confirmPassword: PASSWORD } });
    return browser;
  }
}

/**
 * Returns the ids that a subscription receives, in a list that grows. Nothing acknowledges a
 * subscription, so `change` is repeated until it has been heard.
 */
export async function listenTo(browser, name, change) {
  const heard = [];
  browser
    .socket()
    .subscribe(
      { query: `subscription { ${name} { id } }` },
      { next: ({ data }) => heard.push(data?.[name].id), error() {}, complete() {} },
    );
  await until(async () => {
    await change();
    await pause(50);
    return heard.length > 0;
  });
  return heard;
}

import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Pool } from 'undici';
import { PASSWORD } from './data';

export interface Usage {
  cpuMs: number;
  residentMb: number;
  peakMb: number;
  queries: number;
}

type Headers = Record<string, string>;

/** A server under test, in a process of its own. */
export class Server {
  private readonly connections: Pool;

  private constructor(
    private readonly child: ChildProcess,
    readonly url: string,
  ) {
    this.connections = new Pool(url, { keepAliveTimeout: 60_000 });
  }

  /** The built site, as `npm start` runs it. Returns when it has printed its address. */
  static async site(databaseUrl: string, settings: Record<string, string> = {}): Promise<Server> {
    const DATA_DIR = mkdtempSync(join(tmpdir(), 'kcnv2-bench-'));
    const usual = { PORT: '0', TRUST_PROXY: '1', LOG_LEVEL: 'warn' };
    const all = { DATABASE_URL: databaseUrl, DATA_DIR, ...usual, ...settings };
    const site = await Server.start('../../bin/kcnv2-site.js', ['serve'], all);
    site.child.once('exit', () => rmSync(DATA_DIR, { recursive: true }));
    return site;
  }

  static peer(name: 'bare' | 'mercurius', databaseUrl: string): Promise<Server> {
    const settings = { DATABASE_URL: databaseUrl, NODE_ENV: 'production' };
    return Server.start(`peers/${name}.cjs`, [], settings);
  }

  private static start(script: string, args: string[], env: NodeJS.ProcessEnv): Promise<Server> {
    const child = fork(join(__dirname, script), args, {
      env,
      execArgv: ['--require', join(__dirname, 'probe.cjs')],
      stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    });
    return new Promise((resolve, reject) => {
      child.once('exit', () => reject(new Error(`${script} did not start.`)));
      child.stdout!.on('data', (line) => {
        const port = /http:\/\/[\w.]+:(\d+)/.exec(String(line))?.[1];
        if (port) resolve(new Server(child, `http://127.0.0.1:${port}`));
      });
    });
  }

  async usage(): Promise<Usage> {
    this.child.send('usage');
    return ((await once(this.child, 'message')) as [Usage])[0];
  }

  /** Reads the whole response and returns its length, at the least cost to the load generator. */
  send(path: string, body?: string): Promise<number> {
    const headers = { 'content-type': 'application/json' };
    return new Promise((resolve, reject) => {
      let length = 0;
      this.connections.dispatch(
        { path, method: body ? 'POST' : 'GET', headers, body },
        {
          onConnect: () => undefined,
          onHeaders(status) {
            if (status !== 200) reject(new Error(`${path} answered ${status}.`));
            return true;
          },
          onData: (chunk) => Boolean((length += chunk.length)),
          onComplete: () => resolve(length),
          onError: reject,
        },
      );
    });
  }

  /** Throws on any kind of error, so that a failure is never timed as a success. */
  async ask(query: string, variables = {}, headers: Headers = {}) {
    const response = await this.connections.request({
      path: '/graphql',
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers },
      body: JSON.stringify({ query, variables }),
    });
    const text = await response.body.text();
    if (/"errors":|"userErrors":\[\{/.test(text)) throw new Error(`${query}\n${text}`);
    const cookie = String(response.headers['set-cookie']).split(';')[0]!;
    return { data: JSON.parse(text).data, cookie, length: Buffer.byteLength(text) };
  }

  /** Member 1 is the admin. Each has an address of her own. */
  async logIn(member: number): Promise<Headers> {
    const { cookie } = await this.ask(
      'mutation ($input: LogInInput!) { logIn(input: $input) { userErrors { code } } }',
      { input: { email: `member${member}@example.org`, password: PASSWORD } },
      { 'x-forwarded-for': `10.0.0.${member}` },
    );
    return { cookie };
  }

  async stop(): Promise<void> {
    await this.connections.destroy();
    this.child.kill();
    await once(this.child, 'exit');
  }
}

import { hash } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { Request, Response } from 'express';
import { LRUCache } from 'lru-cache';
import { SECOND } from '../clock';
import { isAnonymous } from './credentials';

/** Covers a change that nobody announced, or that came while the database was out of hearing. */
const MAX_AGE = 30 * SECOND;
/** What an entry takes beside its body: the key, the headers and the objects around them. */
const ENTRY_OVERHEAD = 1000;

const compress = promisify(gzip);

export interface Answer {
  status: number;
  /** Never one that is meant for a single caller, such as Set-Cookie. */
  headers: Record<string, string>;
  body: string | Buffer;
  /** Who else would get the same, until something public changes. Only then is it kept. */
  sameFor?: 'anyone' | 'visitors';
}

export function sendAnswer(response: Response, { status, headers, body }: Answer): void {
  response.status(status).set(headers);
  // `send` hashes the body for an ETag, which nobody can use on a POST.
  if (response.req.method === 'POST') response.end(body);
  else response.send(body);
}

type Watcher = (key: string, headers: Answer['headers']) => void;

/** Gives the same answer again, ready to send. To a member, only one that is for anyone. */
export class ResponseCache {
  private readonly answers?: LRUCache<string, Answer>;
  /** After a change every open page asks at once, and one trip to the database serves them all. */
  private readonly underway = new Map<string, Promise<Answer>>();
  private readonly watchers = new WeakMap<ServerResponse, Watcher>();

  /** With no room, it keeps nothing. */
  constructor(maxBytes: number) {
    if (maxBytes === 0) return;
    this.answers = new LRUCache({
      maxSize: maxBytes,
      sizeCalculation: ({ body }) => body.length + ENTRY_OVERHEAD,
      ttl: MAX_AGE,
    });
  }

  /** `dependsOn` must hold, as JSON, everything in the request that can change the answer. */
  async send(
    request: Request,
    response: Response,
    dependsOn: unknown[],
    produce: () => Promise<Answer>,
  ): Promise<void> {
    const { answers, underway } = this;
    // A key is checked at each use.
    if (!answers || request.headers.authorization !== undefined)
      return sendAnswer(response, await produce());
    const isVisitor = isAnonymous(request);
    const isShared = ({ sameFor }: Answer): boolean =>
      sameFor === 'anyone' || (sameFor === 'visitors' && isVisitor);
    const takesGzip = request.acceptsEncodings('gzip') !== false;
    // A digest, as a request may be large, and may hold what someone searched for.
    const key = hash('sha256', JSON.stringify([takesGzip, dependsOn]));
    const kept = answers.get(key);
    if (kept && isVisitor) this.watchers.get(response)?.(key, kept.headers);
    const shared = kept ?? (isVisitor && underway.get(key)?.catch(() => undefined));
    if (shared) {
      const answer = await shared;
      return sendAnswer(response, answer && isShared(answer) ? answer : await produce());
    }

    const own = produce().then<Answer>((answer) =>
      isShared(answer) ? pack(answer, takesGzip) : { ...answer, sameFor: undefined },
    );
    underway.set(key, own);
    // No longer so after a change: what was begun before it may already be out of date.
    const isCurrent = (): boolean => underway.get(key) === own;
    try {
      const answer = await own;
      if (answer.sameFor && isCurrent()) answers.set(key, answer);
      sendAnswer(response, answer);
    } finally {
      if (isCurrent()) underway.delete(key);
    }
  }

  /** Tells the watcher if this response is to be a kept answer, and for a visitor. */
  onServingVisitor(response: ServerResponse, watcher: Watcher): void {
    this.watchers.set(response, watcher);
  }

  bodyOf(key: string): Answer['body'] | undefined {
    return this.answers?.get(key)?.body;
  }

  clear(): void {
    this.underway.clear();
    this.answers?.clear();
  }
}

async function pack(answer: Answer, asGzip: boolean): Promise<Answer> {
  const bytes = asGzip ? await compress(answer.body) : Buffer.from(answer.body);
  // A small buffer is a view of a larger one, which it would keep alive.
  const body = Buffer.alloc(bytes.length, bytes);
  const headers = { ...answer.headers, ...(asGzip && { 'Content-Encoding': 'gzip' }) };
  return { ...answer, headers, body };
}

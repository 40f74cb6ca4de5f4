import { hash, randomUUID } from 'node:crypto';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { LRUCache } from 'lru-cache';
import { REQUEST_ID } from './request-log';
import type { ResponseCache } from './response-cache';

/** A longer body seldom comes in one piece. */
const MAX_BYTES = 16_000;

const digestOf = ({ url, rawHeaders }: IncomingMessage, body: Buffer): string =>
  hash('sha256', [url, ...rawHeaders, '', body.toString('latin1')].join('\n'));

/**
 * Answers a visitor's GraphQL request that is the same, in every header and byte, as one that the
 * cache has answered. Express's checks and parsing would go as they did then, at twice the cost.
 */
export function answeringRepeats(app: RequestListener, cache: ResponseCache): RequestListener {
  const known = new LRUCache<string, { key: string; headers: string[] }>({ max: 1000 });

  function repeat(digest: string, response: ServerResponse): boolean {
    const earlier = known.get(digest);
    const body = earlier && cache.bodyOf(earlier.key);
    if (!body) return false;
    const own = [REQUEST_ID, randomUUID(), 'Content-Length', String(body.length)];
    response.writeHead(200, [...earlier.headers, ...own]).end(body);
    return true;
  }

  function learn(digest: string, response: ServerResponse): void {
    cache.onServingVisitor(response, (key, answerHeaders) => {
      const { [REQUEST_ID.toLowerCase()]: _, ...set } = response.getHeaders();
      known.set(digest, {
        key,
        headers: Object.entries({ ...set, ...answerHeaders })
          .flat()
          .map(String),
      });
    });
  }

  return (request, response) => {
    const length = Number(request.headers['content-length']);
    const mayRepeat = request.method === 'POST' && request.url === '/graphql';
    if (!(mayRepeat && length > 0 && length <= MAX_BYTES)) return app(request, response);
    request.once('readable', () => {
      const body = request.read() as Buffer | null;
      if (body?.length === length) {
        const digest = digestOf(request, body);
        if (repeat(digest, response)) return void request.resume();
        learn(digest, response);
      }
      if (body) request.unshift(body);
      app(request, response);
    });
  };
}

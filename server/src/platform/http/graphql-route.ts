import { HeaderMap, type ApolloServer } from '@apollo/server';
import { json, type Request, type RequestHandler, type Response } from 'express';
import type { OperationContext } from '../graphql/operation';
import { MAX_BODY_BYTES } from '../graphql/limits';
import type { Callers } from './callers';
import { isAnonymous } from './credentials';
import { sendAnswer, type Answer, type ResponseCache } from './response-cache';

/** The only headers that Apollo is shown, so that no other can change an answer that we keep. */
const APOLLO_HEADERS = [
  'accept',
  'content-type',
  'apollo-require-preflight',
  'x-apollo-operation-name',
];

function headersFor(request: Request): HeaderMap {
  const headers = new HeaderMap();
  for (const name of APOLLO_HEADERS) {
    const value = request.get(name);
    if (value !== undefined) headers.set(name, value);
  }
  // A GET can only read, and a visitor's reads are open to all: a plain link may do it.
  if (request.method === 'GET' && isAnonymous(request)) {
    headers.set('apollo-require-preflight', 'waived');
  }
  return headers;
}

const readBody = json({
  limit: MAX_BODY_BYTES,
  // Also kept as it was sent, since JSON can nest too deeply to be written out again.
  verify(_request, response, bytes) {
    (response as Response).locals.sentBody = bytes.toString('latin1');
  },
});

function mayWrite({ body }: Request): boolean {
  const query = (body as { query?: unknown } | undefined)?.query;
  return typeof query === 'string' && /\bmutation\b/.test(query);
}

const searchOf = ({ url }: Request): string => /\?.*/s.exec(url)?.[0] ?? '';

/** Hands requests to Apollo, unless the answer is already known. */
export function graphqlRoute(
  apollo: ApolloServer<OperationContext>,
  callers: Callers,
  cache: ResponseCache,
): RequestHandler[] {
  async function ask(request: Request, response: Response, headers: HeaderMap): Promise<Answer> {
    const call = { isForeign: callers.isForeign(request), isCacheable: false };
    const ctx = Object.assign(await callers.contextOf(request, response), { call });
    const answer = await apollo.executeHTTPGraphQLRequest({
      httpGraphQLRequest: {
        method: request.method,
        headers,
        search: searchOf(request),
        body: request.body ?? {}, // Lets Apollo say what is wrong with a request that has no JSON.
      },
      context: () => Promise.resolve(ctx),
    });
    if (answer.body.kind !== 'complete') throw new Error('The schema has no @defer or @stream.');
    const status = answer.status ?? 200;
    return {
      status,
      headers: Object.fromEntries(answer.headers),
      body: answer.body.string,
      isCacheable: call.isCacheable && status === 200,
    };
  }

  const answer: RequestHandler = async (request, response) => {
    const headers = headersFor(request);
    const produce = (): Promise<Answer> => ask(request, response, headers);
    // A write is never kept, so it has no reason to wait for one that looks the same.
    if (mayWrite(request)) return sendAnswer(response, await produce());
    const { method, url, protocol } = request;
    const { host, 'accept-language': language } = request.headers;
    const dependsOn = [
      method,
      protocol,
      host,
      url,
      language,
      [...headers],
      response.locals.sentBody,
    ];
    return cache.send(request, response, dependsOn, produce);
  };
  return [readBody, answer];
}

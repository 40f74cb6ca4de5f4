import { HeaderMap, type ApolloServer } from '@apollo/server';
import { json, type Request, type RequestHandler, type Response } from 'express';
import { getOperationAST, OperationTypeNode, parse, type FormattedExecutionResult } from 'graphql';
import type { Context } from '../access/context';
import type { OperationContext } from '../graphql/operation';
import { MAX_BODY_BYTES, MAX_TOKENS } from '../graphql/limits';
import type { Idempotency, Outcome } from '../idempotency/idempotency';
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

function isMutation({ body }: Request): boolean {
  const { query, operationName } = (body ?? {}) as { query?: unknown; operationName?: string };
  // Most requests are reads, which the cache may answer with no parsing.
  if (typeof query !== 'string' || !/\bmutation\b/.test(query)) return false;
  try {
    const operation = getOperationAST(parse(query, { maxTokens: MAX_TOKENS }), operationName);
    return operation?.operation === OperationTypeNode.MUTATION;
  } catch {
    return false; // Apollo says what is wrong with it.
  }
}

/** Of several mutations in one request, one that was done is enough to keep the answer. */
function outcomeOf({ mutations }: Context, { body }: Answer): Outcome {
  const { errors = [] } = JSON.parse(body.toString()) as FormattedExecutionResult;
  if (errors.some(({ extensions }) => extensions?.code === 'INTERNAL_SERVER_ERROR'))
    return 'FAILED';
  if (mutations.includes('DONE')) return 'DONE';
  if (errors.length > 0) return 'FAILED';
  return mutations.includes('REFUSED') ? 'REFUSED' : 'DONE';
}

const searchOf = ({ url }: Request): string => /\?.*/s.exec(url)?.[0] ?? '';

/** Hands requests to Apollo, unless the answer is already known. */
export function graphqlRoute(
  apollo: ApolloServer<OperationContext>,
  callers: Callers,
  cache: ResponseCache,
  idempotency: Idempotency,
): RequestHandler[] {
  async function ask(request: Request, headers: HeaderMap, ctx: Context): Promise<Answer> {
    const call = { isForeign: callers.isForeign(request), isCacheable: false };
    const answer = await apollo.executeHTTPGraphQLRequest({
      httpGraphQLRequest: {
        method: request.method,
        headers,
        search: searchOf(request),
        body: request.body ?? {}, // Lets Apollo say what is wrong with a request that has no JSON.
      },
      context: () => Promise.resolve({ ...ctx, call }),
    });
    if (answer.body.kind !== 'complete') throw new Error('The schema has no @defer or @stream.');
    const status = answer.status ?? 200;
    return {
      status,
      headers: Object.fromEntries(answer.headers),
      body: answer.body.string,
      sameFor:
        call.isCacheable && status === 200
          ? ctx.asked.size > 0
            ? 'visitors'
            : 'anyone'
          : undefined,
    };
  }

  async function write(request: Request, response: Response, headers: HeaderMap): Promise<Answer> {
    const ctx = await callers.contextOf(request, response);
    const run = (writer: Context): Promise<Answer> => ask(request, headers, writer);
    // Apollo refuses another site's page, which must not be given an earlier answer either.
    if (callers.isForeign(request)) return run(ctx);
    return idempotency.once(ctx, {
      request: response.locals.sentBody as string,
      run,
      outcomeOf: (answer) => outcomeOf(ctx, answer),
    });
  }

  const answer: RequestHandler = async (request, response) => {
    const headers = headersFor(request);
    if (isMutation(request)) return sendAnswer(response, await write(request, response, headers));
    const produce = async (): Promise<Answer> =>
      ask(request, headers, await callers.contextOf(request, response));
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

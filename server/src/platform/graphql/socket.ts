import type { IncomingMessage, Server } from 'node:http';
import { getOperationAST, GraphQLError, parse, specifiedRules, validate } from 'graphql';
import type { ExecutionArgs, GraphQLFormattedError, GraphQLSchema } from 'graphql';
import type { SubscribePayload } from 'graphql-ws';
import { useServer } from 'graphql-ws/use/ws';
import { WebSocketServer } from 'ws';
import { logRefusals } from '../access/access-log';
import { SECOND } from '../clock';
import type { Callers } from '../http/callers';
import type { Log } from '../log';
import { RequestError } from '../request-error';
import {
  limitRules,
  MAX_SOCKET_MESSAGE_BYTES,
  MAX_SOCKETS,
  MAX_SUBSCRIPTIONS_PER_SOCKET,
  MAX_TOKENS,
  MAX_VALIDATION_ERRORS,
} from './limits';
import { logFailure, maskError } from './mask-error';

/** A peer is pinged this often, and dropped if it takes this long to answer. */
const HEARTBEAT = 12 * SECOND;
const MAX_UNREAD_BYTES = 256_000;
const ON_SOCKET = { route: '(socket)' };

/** graphql-ws bypasses Apollo, so the limits are applied again here. */
function readSubscription(
  schema: GraphQLSchema,
  { query, operationName, variables }: SubscribePayload,
): ExecutionArgs | readonly GraphQLError[] {
  try {
    const document = parse(query, { maxTokens: MAX_TOKENS });
    const rules = [...specifiedRules, ...limitRules];
    const errors = validate(schema, document, rules, { maxErrors: MAX_VALIDATION_ERRORS });
    if (errors.length > 0) return errors;
    if (String(getOperationAST(document, operationName)?.operation) !== 'subscription') {
      return [new RequestError('BAD_USER_INPUT', 'Send queries and mutations over HTTP.')];
    }
    return { schema, document, operationName, variableValues: variables };
  } catch (error) {
    if (error instanceof GraphQLError) return [error];
    throw error;
  }
}

/** Serves subscriptions at /graphql. Returns the way to close every socket. */
export function serveSubscriptions(
  server: Server,
  schema: GraphQLSchema,
  callers: Callers,
  log: Log,
): () => Promise<void> {
  const sockets: WebSocketServer = new WebSocketServer({
    server,
    path: '/graphql',
    maxPayload: MAX_SOCKET_MESSAGE_BYTES,
    verifyClient({ req }: { req: IncomingMessage }, done) {
      if (sockets.clients.size >= MAX_SOCKETS) return done(false, 503);
      const isForeign = callers.isForeign(req);
      if (isForeign) logRefusals(log, ['FORBIDDEN'], ON_SOCKET);
      done(!isForeign, 403);
    },
  });
  function masked(error: GraphQLError): GraphQLFormattedError {
    logFailure(log, error);
    logRefusals(log, [error.extensions.code], ON_SOCKET);
    return maskError(error.toJSON(), error);
  }

  const subscriptions = useServer(
    {
      onSubscribe: async ({ extra, subscriptions: open }, _id, payload) => {
        if (Object.keys(open).length > MAX_SUBSCRIPTIONS_PER_SOCKET) {
          const message = `A socket takes at most ${MAX_SUBSCRIPTIONS_PER_SOCKET} subscriptions.`;
          return [new RequestError('BAD_USER_INPUT', message)];
        }
        const operation = readSubscription(schema, payload);
        if (!('document' in operation)) return operation;
        try {
          return { ...operation, contextValue: await callers.contextOfSocket(extra.request) };
        } catch (error) {
          return [new GraphQLError('No session', { originalError: error as Error })];
        }
      },
      onNext: (_ctx, _id, _payload, _args, { data, errors }) => ({
        data,
        errors: errors?.map(masked),
      }),
      onError: (_ctx, _id, _payload, errors) => errors.map(masked),
    },
    sockets,
    HEARTBEAT,
  );

  sockets.on('connection', (socket) => {
    // graphql-ws prints a stack for a peer's bad frame, which `ws` has already answered by closing.
    socket.removeAllListeners('error').on('error', () => undefined);
    // Likewise for a write to a peer that has gone.
    const send = socket.send.bind(socket);
    socket.send = ((text: string, done: () => void) => send(text, () => done())) as typeof send;
    // Events wait for a slow reader, in a short queue. Replies to what it sends would pile up.
    const dropIfBehind = (): void => {
      if (socket.bufferedAmount > MAX_UNREAD_BYTES) socket.terminate();
    };
    socket.on('message', dropIfBehind).on('ping', dropIfBehind);
  });

  return async () => {
    // A peer that never answers the closing handshake must not hold up a shutdown.
    const impatience = setTimeout(() => sockets.clients.forEach((ws) => ws.terminate()), 1000);
    await subscriptions.dispose();
    clearTimeout(impatience);
  };
}

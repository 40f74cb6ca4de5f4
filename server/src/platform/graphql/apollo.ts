import { ApolloServer, type ApolloServerOptions } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { OperationTypeNode, type DocumentNode, type GraphQLSchema } from 'graphql';
import { LRUCache } from 'lru-cache';
import type { Log } from '../log';
import { RequestError } from '../request-error';
import { reportCacheable } from './cacheable';
import { crossSiteGuard } from './cross-site-guard';
import { limitRules, MAX_TOKENS, MAX_VALIDATION_ERRORS } from './limits';
import { logFailures, maskError } from './mask-error';
import { guard, type OperationContext } from './operation';
import { queryLimit } from './query-limit';
import { rowLimit } from './row-limit';

const noSubscriptions = guard(({ operation }) => {
  if (operation.operation === OperationTypeNode.SUBSCRIPTION) {
    return new RequestError('BAD_USER_INPUT', 'Send subscriptions over a WebSocket.');
  }
});

/** Apollo's own store may grow to hundreds of megabytes: a tree is far larger than its text. */
function documentStore(): ApolloServerOptions<OperationContext>['documentStore'] {
  const documents = new LRUCache<string, DocumentNode>({
    max: 500,
    maxSize: 200_000,
    sizeCalculation: ({ loc }) => loc?.source.body.length ?? 1,
  });
  return {
    get: (key) => Promise.resolve(documents.get(key)),
    set: (key, document) => Promise.resolve(void documents.set(key, document)),
    delete: (key) => Promise.resolve(documents.delete(key)),
  };
}

export async function startApollo(
  schema: GraphQLSchema,
  log: Log,
): Promise<ApolloServer<OperationContext>> {
  const apollo = new ApolloServer<OperationContext>({
    schema,
    documentStore: documentStore(),
    logger: log,
    introspection: true,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    persistedQueries: false,
    parseOptions: { maxTokens: MAX_TOKENS },
    validationRules: limitRules,
    validationOptions: { maxErrors: MAX_VALIDATION_ERRORS },
    formatError: maskError,
    plugins: [
      noSubscriptions,
      crossSiteGuard,
      rowLimit,
      queryLimit,
      reportCacheable,
      logFailures(log),
      // Nothing may reach or load from Apollo's own services.
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
  await apollo.start();
  return apollo;
}

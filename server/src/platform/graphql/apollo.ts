import { ApolloServer, type ApolloServerOptionsWithGateway } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { GraphQLError, locatedError, type DocumentNode, type GraphQLSchema } from 'graphql';
import { LRUCache } from 'lru-cache';
import type { Log } from '../log';
import { Executor, type OperationContext } from './executor';
import { limitRules, MAX_TOKENS, MAX_VALIDATION_ERRORS } from './limits';
import { maskError } from './mask-error';

type Options = ApolloServerOptionsWithGateway<OperationContext>;

/** A gateway is the only way to give Apollo an executor. Ours has just the one, local schema. */
function localGateway(schema: GraphQLSchema, executor: Executor): Options['gateway'] {
  return {
    onSchemaLoadOrUpdate(announce) {
      announce({ apiSchema: schema, coreSupergraphSdl: '' });
      return () => undefined;
    },
    load: () =>
      Promise.resolve({
        executor: ({ document, operation, request, context }) =>
          executor.run({
            document,
            operation,
            operationName: request.operationName,
            variables: request.variables ?? {},
            ctx: context as OperationContext,
          }),
      }),
    stop: () => Promise.resolve(),
  };
}

/** Apollo's own store may grow to hundreds of megabytes: a tree is far larger than its text. */
function documentStore(): Options['documentStore'] {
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
    gateway: localGateway(schema, new Executor(schema, log)),
    documentStore: documentStore(),
    logger: log,
    introspection: true,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    persistedQueries: false,
    parseOptions: { maxTokens: MAX_TOKENS },
    validationRules: limitRules,
    validationOptions: { maxErrors: MAX_VALIDATION_ERRORS },
    // The executor has masked what resolvers threw. This is for a failure around them.
    formatError(formatted, error) {
      if (formatted.extensions?.code !== 'INTERNAL_SERVER_ERROR') return formatted;
      const located = error instanceof GraphQLError ? error : locatedError(error, undefined);
      return { ...formatted, ...maskError(located, log).toJSON() };
    },
    // Nothing may reach or load from Apollo's own services.
    plugins: [
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
  await apollo.start();
  return apollo;
}

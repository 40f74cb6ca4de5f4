import type { GraphQLSchema } from 'graphql';
import { GraphQLDateTimeISO } from 'graphql-scalars';
import { buildSchemaSync, type ClassType, type NonEmptyArray, type PubSub } from 'type-graphql';
import type { Permission } from '../../shared/permissions';
import { requirePermission, type Context } from '../access/context';

/** type-graphql leaves a field open unless told otherwise; we refuse to start instead. */
function assertEveryOperationIsGuarded(schema: GraphQLSchema): void {
  const roots = [schema.getQueryType(), schema.getMutationType(), schema.getSubscriptionType()];
  const open = roots
    .flatMap((root) => Object.values(root?.getFields() ?? {}))
    .filter((field) => !field.extensions.permission);
  if (open.length > 0) {
    throw new Error(`These operations need @Allow: ${open.map(({ name }) => name).join(', ')}`);
  }
}

export function createSchema(resolvers: object[]): GraphQLSchema {
  const instances = new Map(resolvers.map((resolver) => [resolver.constructor, resolver]));
  const schema = buildSchemaSync({
    resolvers: [...instances.keys()] as NonEmptyArray<ClassType>,
    container: { get: (resolver: ClassType) => instances.get(resolver) },
    authChecker: ({ context }, permissions: Permission[]) => {
      for (const permission of permissions) requirePermission(context as Context, permission);
      return true;
    },
    scalarsMap: [{ type: Date, scalar: GraphQLDateTimeISO }],
    validate: false,
    // Required of any schema with subscriptions, but never called: `@Live` brings its own stream.
    pubSub: {} as PubSub,
  });
  assertEveryOperationIsGuarded(schema);
  return schema;
}

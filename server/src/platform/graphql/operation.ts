import type { ApolloServerPlugin } from '@apollo/server';
import {
  GraphQLError,
  separateOperations,
  TypeInfo,
  visit,
  visitWithTypeInfo,
  type DocumentNode,
  type FieldNode,
  type GraphQLField,
  type GraphQLSchema,
  type OperationDefinitionNode,
} from 'graphql';
import type { Context } from '../access/context';
import { HTTP_STATUSES, type RequestError } from '../request-error';

export interface OperationContext extends Context {
  /** Shared with whoever calls Apollo: it says where the call is from, and learns if it may keep it. */
  call: { isForeign: boolean; isCacheable: boolean };
}

export type Plugin = ApolloServerPlugin<OperationContext>;

/** A request that Apollo has parsed and validated, and is about to run. */
export interface Operation {
  schema: GraphQLSchema;
  document: DocumentNode;
  operation: OperationDefinitionNode;
  variables: Record<string, unknown>;
  ctx: OperationContext;
}

type Verdict = RequestError | undefined;

/** A plugin that sees each operation before it runs, and may return the reason to refuse it. */
export function guard(check: (operation: Operation) => Verdict | Promise<Verdict>): Plugin {
  return {
    requestDidStart: () =>
      Promise.resolve({
        async didResolveOperation({ schema, document, operation, request, contextValue: ctx }) {
          // When the request names none of its operations, Apollo says so.
          if (!operation) return;
          const { variables = {} } = request;
          const refusal = await check({ schema, document, operation, variables, ctx });
          if (!refusal) return;
          const extensions = { code: refusal.code, http: { status: HTTP_STATUSES[refusal.code] } };
          throw new GraphQLError(refusal.message, { extensions });
        },
      }),
  };
}

export interface SelectedField {
  node: FieldNode;
  definition: GraphQLField<unknown, unknown>;
  isRoot: boolean;
}

/** An entry lasts for as long as Apollo keeps its document. */
const selections = new WeakMap<OperationDefinitionNode, SelectedField[]>();

/** Our own fields that an operation and its fragments select: not those of introspection. */
export function fieldsOf({
  schema,
  document,
  operation,
}: Pick<Operation, 'schema' | 'document' | 'operation'>): SelectedField[] {
  const known = selections.get(operation);
  if (known) return known;

  const fields: SelectedField[] = [];
  const types = new TypeInfo(schema);
  const root = schema.getRootType(operation.operation);
  visit(
    separateOperations(document)[operation.name?.value ?? ''] ?? document,
    visitWithTypeInfo(types, {
      Field(node) {
        const definition = types.getFieldDef();
        if (!definition || definition.name.startsWith('__')) return false;
        fields.push({ node, definition, isRoot: types.getParentType() === root });
      },
    }),
  );
  selections.set(operation, fields);
  return fields;
}

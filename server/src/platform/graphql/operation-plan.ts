import {
  separateOperations,
  TypeInfo,
  valueFromASTUntyped,
  visit,
  visitWithTypeInfo,
  type DocumentNode,
  type GraphQLSchema,
  type OperationDefinitionNode,
  type ValueNode,
} from 'graphql';
import { DEFAULT_PAGE_SIZE } from '../db/paging';

/** What can be told of an operation before it runs. */
export interface OperationPlan {
  /** It is a query, and all that it asks for is `@Cacheable` or a part of the schema. */
  isCacheable: boolean;
  /** It holds a string of the caller's own, rather than taking it from a variable. */
  hasText: boolean;
  /** The size of each page that it asks for. */
  pageSizes(variables: Record<string, unknown>): number[];
}

export function planOperation(
  schema: GraphQLSchema,
  document: DocumentNode,
  operation: OperationDefinitionNode,
): OperationPlan {
  const types = new TypeInfo(schema);
  const pages: (ValueNode | undefined)[] = [];
  let isCacheable = String(operation.operation) === 'query';
  let hasText = false;

  visit(
    separateOperations(document)[operation.name?.value ?? ''] ?? document,
    visitWithTypeInfo(types, {
      StringValue() {
        hasText = true;
      },
      Field(node) {
        const field = types.getFieldDef();
        if (!field || field.name.startsWith('__')) return;
        const isRoot = types.getParentType() === schema.getQueryType();
        if (isRoot && !field.extensions.cacheable) isCacheable = false;
        if (field.args.some(({ name }) => name === 'first')) {
          pages.push(node.arguments?.find(({ name }) => name.value === 'first')?.value);
        }
      },
    }),
  );

  return {
    isCacheable,
    hasText,
    pageSizes: (variables) =>
      pages.map((size) =>
        Number((size && valueFromASTUntyped(size, variables)) ?? DEFAULT_PAGE_SIZE),
      ),
  };
}

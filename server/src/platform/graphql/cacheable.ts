import { OperationTypeNode } from 'graphql';
import { Extensions } from 'type-graphql';
import { fieldsOf, type Plugin } from './operation';

/**
 * Marks a query whose answer to a visitor depends only on its arguments and language, and changes
 * only with a PUBLIC topic. Never one that takes a person's own data, which must not be kept.
 * It may learn of the caller through `can` alone: then its answer is not shared with members.
 */
export function Cacheable(): MethodDecorator {
  return Extensions({ cacheable: true });
}

/** Tells the caller when a query went well, and asked only for the schema or what is `@Cacheable`. */
export const reportCacheable: Plugin = {
  requestDidStart: () =>
    Promise.resolve({
      willSendResponse({ schema, document, operation, errors, contextValue: { call } }) {
        if (document && operation?.operation === OperationTypeNode.QUERY && !errors) {
          call.isCacheable = fieldsOf({ schema, document, operation }).every(
            ({ definition, isRoot }) => !isRoot || definition.extensions.cacheable,
          );
        }
        return Promise.resolve();
      },
    }),
};

import { getVariableValues, valueFromASTUntyped } from 'graphql';
import { DEFAULT_PAGE_SIZE } from '../db/paging';
import { RequestError } from '../request-error';
import { MAX_ROWS } from './limits';
import { fieldsOf, guard, type Operation } from './operation';

/** The size of each page that an operation asks for. */
export function pageSizesOf(request: Operation): number[] {
  const { schema, operation, variables } = request;
  const lists = fieldsOf(request).filter(({ definition }) =>
    definition.args.some(({ name }) => name === 'first'),
  );
  if (lists.length === 0) return [];
  const { coerced } = getVariableValues(schema, operation.variableDefinitions ?? [], variables);
  if (!coerced) return []; // Apollo says what is wrong with them, and runs nothing.

  return lists.map(({ node }) => {
    const first = node.arguments?.find(({ name }) => name.value === 'first')?.value;
    const size = (first && valueFromASTUntyped(first, coerced)) ?? DEFAULT_PAGE_SIZE;
    return Math.max(Number(size), 0);
  });
}

/** Adds up the pages that an operation asks for. */
export const rowLimit = guard((request) => {
  const sizes = pageSizesOf(request);
  // A page that is too large by itself is refused by its list, which knows its own limit.
  if (sizes.length < 2) return;
  const rows = sizes.reduce((sum, size) => sum + size);
  if (rows > MAX_ROWS) {
    const message = `An operation may ask for at most ${MAX_ROWS} rows in all, not ${rows}.`;
    return new RequestError('BAD_USER_INPUT', message);
  }
});

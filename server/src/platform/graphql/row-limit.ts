import { getVariableValues, valueFromASTUntyped } from 'graphql';
import { DEFAULT_PAGE_SIZE } from '../db/paging';
import { RequestError } from '../request-error';
import { MAX_ROWS } from './limits';
import { fieldsOf, guard } from './operation';

/** Adds up the pages that an operation asks for. */
export const rowLimit = guard((request) => {
  const { schema, operation, variables } = request;
  const lists = fieldsOf(request).filter(({ definition }) =>
    definition.args.some(({ name }) => name === 'first'),
  );
  // A page that is too large by itself is refused by its list, which knows its own limit.
  if (lists.length < 2) return;
  const { coerced } = getVariableValues(schema, operation.variableDefinitions ?? [], variables);
  if (!coerced) return; // Apollo says what is wrong with them, and runs nothing.

  let rows = 0;
  for (const { node } of lists) {
    const first = node.arguments?.find(({ name }) => name.value === 'first')?.value;
    const size = (first && valueFromASTUntyped(first, coerced)) ?? DEFAULT_PAGE_SIZE;
    rows += Math.max(Number(size), 0);
  }
  if (rows > MAX_ROWS) {
    const message = `An operation may ask for at most ${MAX_ROWS} rows in all, not ${rows}.`;
    return new RequestError('BAD_USER_INPUT', message);
  }
});

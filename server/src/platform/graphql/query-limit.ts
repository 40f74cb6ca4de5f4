import { OperationTypeNode } from 'graphql';
import { READ_COSTS, tooManyReads } from '../access/read-limit';
import { MAX_ROWS } from './limits';
import { fieldsOf, guard, type Operation } from './operation';
import { pageSizesOf } from './row-limit';

function costOf(request: Operation): number {
  // Each root field, so that aliases buy nothing. Introspection counts as one.
  const fields = fieldsOf(request).filter(({ isRoot }) => isRoot).length || 1;
  const asked = pageSizesOf(request).reduce((sum, size) => sum + size, 0);
  // A page of a million is refused by its list, and must not use up the minute too.
  const rows = Math.min(asked, MAX_ROWS);
  // A long report to look up, whether in the query or beside it.
  const characters = Object.values(request.variables).reduce<number>(
    (sum, value) => sum + (typeof value === 'string' ? value.length : 0),
    request.document.loc?.end ?? 0,
  );
  return (
    fields * READ_COSTS.field +
    Math.floor(rows / 100) * READ_COSTS.hundredRows +
    Math.floor(characters / 1000) * READ_COSTS.thousandCharacters
  );
}

export const queryLimit = guard(async (request) => {
  if (request.operation.operation !== OperationTypeNode.QUERY) return;
  if (!(await request.ctx.mayRead(costOf(request)))) return tooManyReads();
});

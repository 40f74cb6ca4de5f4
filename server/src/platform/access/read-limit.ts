import { MINUTE } from '../clock';
import { RequestError } from '../request-error';
import type { Context } from './context';
import type { Limit } from './throttle';

// docs/configuration.md lists these for operators.

/** In memory, as counting in the database would cost about as much as the read. */
export const READS: Limit = { name: 'read', attempts: 600, per: MINUTE, inMemory: true };

/** How much of that each takes, when the response cache does not have it. */
export const READ_COSTS = {
  field: 1,
  hundredRows: 1,
  thousandCharacters: 1,
  page: 5,
  wholeList: 20,
};

export const tooManyReads = (): RequestError =>
  new RequestError('TOO_MANY_REQUESTS', 'Too many requests. Try again in a minute.');

export async function countRead(ctx: Context, kind: keyof typeof READ_COSTS): Promise<void> {
  if (!(await ctx.mayRead(READ_COSTS[kind]))) throw tooManyReads();
}

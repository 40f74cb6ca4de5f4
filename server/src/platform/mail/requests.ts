import type { Context } from '../access/context';
import type { Limit, Throttle } from '../access/throttle';
import { InputError } from '../validation';

/**
 * Counts a request to mail an address that anyone can type, and says whether to send. Whoever has
 * herself asked too often is told that nothing was sent. If it was others who asked, she is not:
 * that would tell a stranger that the address's owner has been here.
 */
export async function mayMail(
  throttle: Throttle,
  limit: Limit,
  { client }: Context,
  email: string,
): Promise<boolean> {
  if (!(await throttle.allows(limit, [email, client.address]))) {
    throw new InputError({ code: 'ALREADY_REQUESTED' });
  }
  return throttle.allows(limit, email);
}

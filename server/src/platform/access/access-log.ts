// Who got in and who was kept out, with nothing that says who they were.
import type { ErrorCode } from '../../shared/validation/problems';
import type { Log } from '../log';
import type { RequestError } from '../request-error';
import type { CurrentSession } from './context';

/** As opposed to a slip in a form, which tells an operator nothing. */
const REFUSALS = new Set<unknown>([
  'FORBIDDEN',
  'INVALID_CODE',
  'INVALID_CREDENTIALS',
  'INVALID_LINK',
  'INVALID_PASSKEY',
  'LOGIN_EXPIRED',
  'NOT_THE_PROFILE',
  'SECOND_FACTOR_REQUIRED',
  'SIGN_UP_REFUSED',
  'TOO_MANY_ATTEMPTS',
  'TOO_MANY_REQUESTS',
  'UNAUTHENTICATED',
  'WRONG_PASSWORD',
] satisfies (ErrorCode | RequestError['code'])[]);

export function logLogin(log: Log, session: CurrentSession, requestId: string): void {
  const { secondFactor, role, withheldRole } = session;
  const details = { event: 'login', role: withheldRole ?? role, secondFactor, requestId };
  log.info(details, 'A session was opened');
}

/** One line for each of these codes that is a refusal, however many fields it came from. */
export function logRefusals(
  log: Log,
  codes: unknown[],
  where: { requestId?: string; route?: string },
): void {
  for (const code of new Set(codes)) {
    if (REFUSALS.has(code)) log.info({ event: 'refusal', code, ...where }, 'A request was refused');
  }
}

import type { IncomingMessage } from 'node:http';
import { parse as parseCookies } from 'cookie';
import { isPublicSite, type Config } from '../config/config';

const PLAIN_COOKIE = 'session';
/** Browsers take a cookie with this prefix only over HTTPS, and never from a sibling subdomain. */
const SECURE_COOKIE = `__Host-${PLAIN_COOKIE}`;

export function sessionCookieName(config: Config): string {
  return isPublicSite(config) ? SECURE_COOKIE : PLAIN_COOKIE;
}

export function cookiesOf(request: IncomingMessage): Record<string, string | undefined> {
  return parseCookies(request.headers.cookie ?? '');
}

/** Whether a request shows no session and no key, valid or not. */
export function isAnonymous(request: IncomingMessage): boolean {
  if (request.headers.authorization !== undefined) return false;
  const cookies = cookiesOf(request);
  return !(PLAIN_COOKIE in cookies || SECURE_COOKIE in cookies);
}

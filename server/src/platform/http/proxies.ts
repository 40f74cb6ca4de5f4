import type { IncomingMessage } from 'node:http';
import type { Config } from '../config/config';

/** What proxies add that do not list themselves in X-Forwarded-For. */
const TRACES = ['forwarded', 'via', 'x-forwarded-host', 'x-forwarded-proto', 'x-real-ip'];
/** Where a CDN names the visitor. A proxy behind it may drop her from X-Forwarded-For. */
const CDN_HEADERS = ['cf-connecting-ip', 'fastly-client-ip', 'true-client-ip'];

/** How the way that a request came disagrees with TRUST_PROXY, for whoever runs the server. */
export function proxyMismatch(
  { headers }: IncomingMessage,
  { trustedProxies: trusted, publicUrl }: Config,
): string | null {
  const listed: string[] = String(headers['x-forwarded-for'] ?? '').match(/[^\s,]+/g) ?? [];
  // The site itself speaks no HTTPS.
  const isProxied = publicUrl?.startsWith('https:') || TRACES.some((name) => name in headers);
  if (listed.length === 0 && isProxied) {
    return 'A proxy sends no X-Forwarded-For. Make it send one, and count it in TRUST_PROXY.';
  }
  if (CDN_HEADERS.some((name) => name in headers && !listed.includes(String(headers[name])))) {
    return 'A CDN is missing from X-Forwarded-For. Make the proxy trust it, and count both in TRUST_PROXY.';
  }
  if (listed.length === trusted) return null;
  const harm =
    listed.length > trusted ? 'Visitors share one rate limit' : 'Rate limits can be evaded';
  return `TRUST_PROXY is ${trusted}, but X-Forwarded-For shows ${listed.length}. ${harm}.`;
}

// Keeps one thing on the device: a visitor's copy of the page of urgent help, in each language that
// was read here. Every other request goes by untouched.
const CACHE = 'urgent';
const URGENT = /^(\/en|\/ru|\/pt)?\/urgent\/?$/;
const RENEW_AFTER = 60 * 60 * 1000;
const PATIENCE = 4000;

/** Its scripts could not be fetched, and it needs none. */
const standingAlone = (html) =>
  html
    .replace(/<script[^]*?<\/script>/g, '')
    .replace('</head>', '<style>#script-failed{display:none}</style></head>');

async function keep(address, isForced) {
  const url = new URL(address, location.origin);
  if (!URGENT.test(url.pathname)) return;
  const cache = await caches.open(CACHE);
  const kept = (await cache.match(url.pathname))?.headers;
  const isRecent = Date.now() - kept?.get('x-kept-at') < RENEW_AFTER;
  if (!isForced && isRecent && kept.get('x-look') === url.search) return;

  // With no cookie, so that it says nothing of who is logged in.
  const response = await fetch(url, { credentials: 'omit' });
  if (!response.ok) return;
  const headers = {
    'content-type': 'text/html; charset=utf-8',
    'x-look': url.search,
    'x-kept-at': Date.now(),
  };
  await cache.put(url.pathname, new Response(standingAlone(await response.text()), { headers }));
}

/** A number may have been corrected, so no language is left behind. `#open` says that she has the page before her. */
async function keepAll(address) {
  const { pathname, search, hash } = new URL(address, location.origin);
  const held = (await (await caches.open(CACHE)).keys()).map(({ url }) => new URL(url).pathname);
  for (const path of new Set([pathname, ...held])) await keep(path + search, hash === '#open');
}

/** The site's own answer if it comes in time, and otherwise the copy: in her language, or else in any. */
async function open(request) {
  const fresh = fetch(request);
  const cache = await caches.open(CACHE);
  const own = await cache.match(new URL(request.url).pathname.replace(/\/$/, ''));
  const [copy] = own ? [own] : await cache.matchAll();
  if (!copy) return fresh;
  const answered = fresh.then(
    (response) => (response.status < 429 ? response : copy),
    () => copy,
  );
  return own
    ? Promise.race([answered, new Promise((resolve) => setTimeout(resolve, PATIENCE, own))])
    : answered;
}

addEventListener('install', () => skipWaiting());
addEventListener('activate', (event) => event.waitUntil(clients.claim()));
addEventListener('message', (event) => event.waitUntil(keepAll(event.data)));
addEventListener('fetch', (event) => {
  const { mode, url } = event.request;
  if (mode === 'navigate' && URGENT.test(new URL(url).pathname))
    event.respondWith(open(event.request));
});

// Fails any test in which a page logs an error, or calls on another host.
// Cypress itself fails one on an uncaught error, which is how React reports a failed hydration.

// A spec and the support file each get their own copy of this module.
const { complaints, allowed } = (globalThis.watched ??= { complaints: [], allowed: [] });

/** For a test that breaks something on purpose. */
export const allowConsole = (pattern) => void allowed.push(pattern);

function noteRequest(url) {
  const { protocol, host } = new URL(url, Cypress.config('baseUrl'));
  const isOurs = host === new URL(Cypress.config('baseUrl')).host;
  if (!isOurs && /^(http|ws)/.test(protocol)) complaints.push(`request to ${url}`);
}

function watch(window) {
  const log = window.console.error;
  window.console.error = (...parts) => {
    const text = parts.map(String).join(' ');
    if (!allowed.some((pattern) => pattern.test(text))) complaints.push(`error: ${text}`);
    log(...parts);
  };

  // This lists every request but a socket's, the failed ones too.
  new window.PerformanceObserver((list) =>
    list.getEntries().forEach(({ name }) => noteRequest(name)),
  ).observe({ type: 'resource', buffered: true });
  window.WebSocket = class extends window.WebSocket {
    constructor(url, protocols) {
      noteRequest(url);
      super(url, protocols);
    }
  };
}

/** Hands over what has been noted, and forgets it. */
export const takeComplaints = () => complaints.splice(0);

export function watchEveryTest() {
  Cypress.on('window:before:load', watch);
  afterEach(() => {
    allowed.length = 0;
    expect(takeComplaints().join('\n'), 'console and network').to.equal('');
  });
}

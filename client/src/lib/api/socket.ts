import { createClient, type Client } from 'graphql-ws';

const PING_EVERY = 20_000;
const PONG_WITHIN = 10_000;
const LONGEST_WAIT = 10_000;

/** A socket that opens with the first subscription, and never stops trying to come back. */
export function createSocket(onConnected: () => void): Client {
  let silence: ReturnType<typeof setTimeout> | undefined;
  const socket = createClient({
    url: () => `${location.origin.replace(/^http/, 'ws')}/graphql`,
    keepAlive: PING_EVERY,
    retryAttempts: Infinity,
    shouldRetry: () => true,
    retryWait: (retries) => {
      const wait = Math.min(500 * 2 ** retries, LONGEST_WAIT) * (1 + Math.random() / 2);
      return new Promise((resolve) => setTimeout(resolve, wait));
    },
    on: {
      connected: onConnected,
      // A phone that changes network leaves a socket that looks open but hears nothing.
      ping: (received) => {
        if (!received) silence = setTimeout(() => socket.terminate(), PONG_WITHIN);
      },
      pong: () => clearTimeout(silence),
      closed: () => clearTimeout(silence),
    },
  });
  return socket;
}

import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { HOUR, SECOND } from '../clock';
import type { Config } from '../config/config';
import { OperatorError, reasonOf } from '../config/operator-error';

const DRAIN_TIME = 10 * SECOND;

export const TIMEOUTS = {
  /** A 200 MB video is slow to send from a phone. */
  requestTimeout: HOUR,
  /** Longer than Caddy's two minutes, or it would reuse a connection just as we close it. */
  keepAliveTimeout: 130 * SECOND,
};

/** Returns the port, which the system chooses when the setting is 0. */
export async function listen(server: Server, { host, port }: Config): Promise<number> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new OperatorError(
      (error as NodeJS.ErrnoException).code === 'EADDRINUSE'
        ? `Port ${port} is already in use. Stop the program that has it, or set another PORT.`
        : `Cannot listen on HOST ${host}, PORT ${port}: ${reasonOf(error)}.`,
    );
  }
  return (server.address() as AddressInfo).port;
}

/** Takes no more requests, and gives those in progress time to finish. */
export async function drain(server: Server): Promise<void> {
  if (!server.listening) return;
  const closeIdle = setInterval(() => server.closeIdleConnections(), 50);
  const deadline = setTimeout(() => server.closeAllConnections(), DRAIN_TIME);
  await new Promise((resolve) => server.close(resolve));
  clearInterval(closeIdle);
  clearTimeout(deadline);
}

/** What differs between the embedded database and a PostgreSQL server. */
export interface DatabaseDriver {
  /** How TypeORM's `postgres` driver reaches it. */
  connection: { url: string; extra?: object } | { driver: unknown };
  /**
   * Hears committed notifications. `onGap` is called when the connection comes back after a
   * break, during which some may have been lost.
   */
  listen(channel: string, onPayload: (payload: string) => void, onGap: () => void): Promise<void>;
  close(): Promise<void>;
}

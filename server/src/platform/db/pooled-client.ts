import { Client, type QueryResult } from 'pg';

/**
 * The promise form of `query` makes a closure that V8 allocates as long-lived, so every result
 * stays until a full garbage collection. The callback form does not.
 */
export class PooledClient extends Client {
  override query(...args: unknown[]): never {
    const query = super.query.bind(this) as (...args: unknown[]) => never;
    const [text, values] = args;
    if (typeof text !== 'string' || typeof args.at(-1) === 'function') return query(...args);
    return new Promise((resolve, reject) => {
      query(text, values, (error: Error | null, result: QueryResult) =>
        error ? reject(error) : resolve(result),
      );
    }) as never;
  }
}

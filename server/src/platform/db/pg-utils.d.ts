declare module 'pg/lib/utils' {
  /** Turns a query parameter into what `pg` sends for it. */
  export function prepareValue(value: unknown): string | Buffer | null;
}

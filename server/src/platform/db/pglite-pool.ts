import { EventEmitter } from 'node:events';
import type { PGlite, QueryOptions } from '@electric-sql/pglite';
import { types } from 'pg';
import { prepareValue } from 'pg/lib/utils';

interface Result {
  rows: unknown[];
  rowCount: number;
  command: string | undefined;
}

type Release = () => void;
type Borrower = (error: Error | undefined, client?: PGliteClient, release?: Release) => void;

/** Speaks as a `pg` client does, converting values with `pg`'s own code. */
class PGliteClient extends EventEmitter {
  private readonly options: QueryOptions;

  constructor(private readonly pglite: PGlite) {
    super();
    const forEachType = <Value>(known: object, value: (oid: number) => Value) =>
      Object.fromEntries(Object.keys(known).map((oid) => [oid, value(Number(oid))]));
    this.options = {
      parsers: forEachType(pglite.parsers, (oid) => types.getTypeParser(oid) as () => unknown),
      serializers: forEachType(pglite.serializers, () => (text: string) => text),
    };
  }

  async query(text: string, values: unknown[] = []): Promise<Result> {
    // As in `pg`, only a text without parameters may hold several statements.
    const result =
      values.length > 0
        ? await this.pglite.query(text, values.map(toText), this.options)
        : (await this.pglite.exec(text, this.options)).at(-1);
    return { rows: result?.rows ?? [], rowCount: result?.rowCount ?? 0, command: result?.command };
  }
}

function toText(value: unknown): string | null {
  const prepared = prepareValue(value);
  return Buffer.isBuffer(prepared) ? `\\x${prepared.toString('hex')}` : prepared;
}

/**
 * A `pg`-shaped pool of one. PGlite has a single connection, so two overlapping transactions
 * would become one, and a rollback in either would erase the other's rows. This lends the
 * connection to one borrower at a time. (PGlite's own `node-postgres` adapter loses track of the
 * protocol after a failed pool query.)
 */
export class PGlitePool extends EventEmitter {
  private readonly client: PGliteClient;
  private readonly waiting = new Set<() => void>();
  private lent = false;

  constructor(
    pglite: PGlite,
    private readonly checkoutTimeout: number,
  ) {
    super();
    this.client = new PGliteClient(pglite);
  }

  connect(borrower: Borrower): void {
    const timeout = setTimeout(() => {
      this.waiting.delete(lend);
      borrower(new Error('The database stayed busy. Inside a transaction, use only its handle.'));
    }, this.checkoutTimeout);

    const lend = (): void => {
      clearTimeout(timeout);
      let released = false;
      borrower(undefined, this.client, () => {
        if (released) return;
        released = true;
        this.lent = false;
        this.lendToNext();
      });
    };
    this.waiting.add(lend);
    this.lendToNext();
  }

  query({ text, values }: { text: string; values?: unknown[] }): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.connect((error, client, release) => {
        if (client) client.query(text, values).finally(release).then(resolve, reject);
        else reject(error ?? new Error('No connection'));
      });
    });
  }

  end(done: () => void): void {
    this.connect(() => done());
  }

  private lendToNext(): void {
    const [next] = this.waiting;
    if (this.lent || !next) return;
    this.waiting.delete(next);
    this.lent = true;
    next();
  }
}

import type { SelectQueryBuilder } from 'typeorm';
import { RequestError } from '../request-error';
import { isId, type StoredRecord } from './records';

export const DEFAULT_PAGE_SIZE = 50;
export const MAX_PAGE_SIZE = 100;

export interface PageRequest {
  first?: number | null;
  after?: string | null;
}

export interface Page<Node> {
  nodes: Node[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
  /** Counted only when it is read. */
  readonly totalCount: Promise<number>;
}

export interface Order {
  /** Kept in cursors, so that one is never used with another order. */
  name: string;
  /** SQL for a value that is never null. The id breaks ties. */
  key: string;
  direction: 'ASC' | 'DESC';
}

export function newestFirst(alias: string): Order {
  return { name: 'CREATED_AT', key: `${alias}.created_at`, direction: 'DESC' };
}

const badCursor = (): RequestError =>
  new RequestError('BAD_USER_INPUT', '`after` must be an endCursor of this list, in this order.');

function writeCursor(order: Order, key: string, id: string): string {
  return Buffer.from([order.name, order.direction, id, key].join('|')).toString('base64url');
}

function readCursor(order: Order, cursor: string): { afterKey: string; afterId: string } {
  const [name, direction, id = '', ...key] = Buffer.from(cursor, 'base64url').toString().split('|');
  if (name !== order.name || direction !== order.direction || !isId(id)) throw badCursor();
  return { afterKey: key.join('|'), afterId: id };
}

export function checkPageSize(size: number, max = MAX_PAGE_SIZE): number {
  if (size >= 0 && size <= max) return size;
  throw new RequestError('BAD_USER_INPUT', `\`first\` must be from 0 to ${max}.`);
}

/** With a join, `getCount` sorts every id to count the distinct ones. A list's joins repeat no row. */
export async function countRows(query: SelectQueryBuilder<StoredRecord>): Promise<number> {
  const counting = query.clone().select('CAST(count(*) AS integer)', 'count').orderBy();
  return (await counting.getRawOne<{ count: number }>())?.count ?? 0;
}

type Read<Row extends StoredRecord> = (
  page: SelectQueryBuilder<Row>,
) => Promise<{ entities: Row[]; raw: { sort_key: string }[] }>;

/** For a long page of one table's plain columns, where making entities of the rows is much of the work. */
export function selectPlainRows<Row extends StoredRecord>(
  query: SelectQueryBuilder<Row>,
): Read<Row> {
  const { columns } = query.expressionMap.mainAlias!.metadata;
  query.select(
    columns.map((it) => `"${query.alias}".${it.databaseName} AS "${it.propertyName}"`).join(),
  );
  return async (page) => {
    const rows = await page.getRawMany<Row & { sort_key: string }>();
    return { entities: rows, raw: rows };
  };
}

/** Pages by key rather than by offset, so that rows added meanwhile neither repeat nor hide any. */
export async function paginate<Row extends StoredRecord>(
  query: SelectQueryBuilder<Row>,
  request: PageRequest,
  order: Order = newestFirst(query.alias),
  maxSize = MAX_PAGE_SIZE,
  read: Read<Row> = (page) => page.getRawAndEntities(),
): Promise<Page<Row>> {
  const size = checkPageSize(request.first ?? DEFAULT_PAGE_SIZE, maxSize);

  const id = `${query.alias}.id`;
  const page = query
    .clone()
    .addSelect(`CAST(${order.key} AS text)`, 'sort_key')
    .orderBy(`(${order.key})`, order.direction)
    .addOrderBy(id, order.direction)
    .limit(size + 1);
  if (request.after) {
    const beyond = order.direction === 'ASC' ? '>' : '<';
    const cursor = readCursor(order, request.after);
    page.andWhere(`(${order.key}, ${id}) ${beyond} (:afterKey, :afterId)`, cursor);
  }

  const { entities, raw } = await read(page).catch((error: { code?: string }) => {
    // Class 22 is a value that does not fit its type: the key of a damaged cursor.
    throw request.after && error.code?.startsWith('22') ? badCursor() : (error as Error);
  });
  const nodes = entities.slice(0, size);
  const last = nodes.at(-1);
  const lastKey = raw[nodes.length - 1]?.sort_key ?? '';

  return {
    nodes,
    pageInfo: {
      hasNextPage: entities.length > size,
      endCursor: last ? writeCursor(order, lastKey, last.id) : null,
    },
    get totalCount() {
      return countRows(query);
    },
  };
}

export function mapPage<From, To>(page: Page<From>, convert: (node: From) => To): Page<To> {
  return withNodes(page, page.nodes.map(convert));
}

/** The same place in the same list, with other nodes. */
export function withNodes<Node>(page: Page<unknown>, nodes: Node[]): Page<Node> {
  return {
    nodes,
    pageInfo: page.pageInfo,
    get totalCount() {
      return page.totalCount;
    },
  };
}

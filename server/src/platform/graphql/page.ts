import { ArgsType, Field, Int, ObjectType, type ClassType } from 'type-graphql';
import { DEFAULT_PAGE_SIZE, type Page, type PageRequest } from '../db/paging';
import { Always, enumOf, Maybe } from './fields';

export const OrderDirection = enumOf('OrderDirection', ['ASC', 'DESC'], 'Ascending or descending.');

@ArgsType()
export class PageArgs implements PageRequest {
  @Field(() => Int, {
    nullable: true,
    defaultValue: DEFAULT_PAGE_SIZE,
    description: 'How many to return: at most 100, or 500 for gene variants.',
  })
  first?: number | null;

  @Maybe(() => String, 'The endCursor of the previous page.')
  after?: string | null;
}

@ObjectType({ description: 'Where a page ends.' })
class PageInfo {
  @Always(() => Boolean, 'Whether more records follow.')
  hasNextPage!: boolean;

  @Maybe(() => String, 'Pass this as `after` for the next page. Null on an empty page.')
  endCursor!: string | null;
}

export function pageOf<Node extends object>(node: ClassType<Node>): ClassType<Page<Node>> {
  @ObjectType(`${node.name}Page`, { description: 'One page of a list.' })
  class NodePage implements Page<Node> {
    @Always(() => [node], 'The records on this page.')
    nodes!: Node[];

    @Always(() => PageInfo, 'How to get the next page.')
    pageInfo!: PageInfo;

    @Always(() => Int, 'How many records match, on all pages.')
    totalCount!: Promise<number>;
  }
  return NodePage;
}

import { Arg, Ctx, Query, Resolver } from 'type-graphql';
import type { Context } from '../../platform/access/context';
import { Allow } from '../../platform/graphql/allow';
import type { SearchService } from './search.service';
import { SearchResult } from './search.types';

@Resolver()
export class SearchResolver {
  constructor(private readonly service: SearchService) {}

  @Allow('PUBLIC')
  @Query(() => [SearchResult], {
    description: 'Looks through all that you may read, and gives the best 20 of each section.',
  })
  search(@Ctx() ctx: Context, @Arg('text', () => String) text: string): Promise<SearchResult[]> {
    return this.service.search(ctx, text);
  }
}

import { Arg, Ctx, Int, Query, Resolver } from 'type-graphql';
import type { Context } from '../../platform/access/context';
import { Allow } from '../../platform/graphql/allow';
import { listArticles } from './article.service';
import { ResearchArticle } from './article.types';

@Resolver()
export class ArticleResolver {
  @Allow('READ_LIBRARY')
  @Query(() => [ResearchArticle], { description: 'Papers: the featured first, then the newest.' })
  researchArticles(
    @Ctx() ctx: Context,
    @Arg('first', () => Int, { defaultValue: 5, description: 'At most 100.' }) first: number,
  ): Promise<ResearchArticle[]> {
    return listArticles(ctx, first);
  }
}

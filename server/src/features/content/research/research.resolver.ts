import { Ctx, Query, Resolver } from 'type-graphql';
import type { Context } from '../../../platform/access/context';
import { Allow } from '../../../platform/graphql/allow';
import { Cacheable } from '../../../platform/graphql/cacheable';
import { listPapers } from '../articles/article.service';
import { ResearchArticle } from '../articles/article.types';
import { flat, publishedEntries } from '../reading';
import { Treatment, Trial } from './research.types';
import { datedStatement } from './treatment';
import { listTrials } from './trials';

@Resolver()
export class ResearchResolver {
  @Allow('PUBLIC')
  @Cacheable()
  @Query(() => Treatment, { nullable: true, description: 'Where treatment stands.' })
  async treatment(@Ctx() { db, language }: Context): Promise<Treatment | null> {
    const [entry] = await publishedEntries(db, 'TREATMENT');
    return entry ? { ...flat(entry, language), statement: datedStatement(entry, language) } : null;
  }

  @Allow('PUBLIC')
  @Cacheable()
  @Query(() => [Trial], { description: 'Trials and studies, those that take people first.' })
  trials(@Ctx() ctx: Context): Promise<Trial[]> {
    return listTrials(ctx);
  }

  @Allow('PUBLIC')
  @Cacheable()
  @Query(() => [ResearchArticle], { description: 'Every paper, newest first.' })
  papers(@Ctx() ctx: Context): Promise<ResearchArticle[]> {
    return listPapers(ctx);
  }
}

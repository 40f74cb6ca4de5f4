import type { Context } from '../../platform/access/context';
import { checkPageSize } from '../../platform/db/paging';
import { localize } from '../../platform/db/translations';
import { ArticleRecord } from './article.entity';
import type { ResearchArticle } from './article.types';

export async function listArticles(ctx: Context, first: number): Promise<ResearchArticle[]> {
  const articles = await ctx.db
    .createQueryBuilder(ArticleRecord, 'article')
    .orderBy('article.is_featured', 'DESC')
    .addOrderBy('article.published_date COLLATE "C"', 'DESC')
    .addOrderBy('article.id')
    .limit(checkPageSize(first))
    .getMany();
  return articles.map((article) => ({
    ...article,
    localized: localize({ summary: article.summary }, article.translations, ctx.language),
  }));
}

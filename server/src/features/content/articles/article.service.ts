import type { Context } from '../../../platform/access/context';
import { checkPageSize } from '../../../platform/db/paging';
import { readContent } from '../reading';
import type { ResearchArticle } from './article.types';

export async function listArticles(ctx: Context, first: number): Promise<ResearchArticle[]> {
  checkPageSize(first);
  const articles = await readContent(ctx, 'ARTICLE');
  return articles
    .sort(
      (a, b) =>
        Number(b.isFeatured) - Number(a.isFeatured) ||
        b.publishedDate.localeCompare(a.publishedDate, 'en'),
    )
    .slice(0, first)
    .map((article) => ({ ...article, ...article.english }));
}

import type { Context } from '../../../platform/access/context';
import { checkPageSize } from '../../../platform/db/paging';
import { readContent } from '../reading';
import type { ResearchArticle } from './article.types';

export async function listPapers(ctx: Context): Promise<ResearchArticle[]> {
  return (await readContent(ctx, 'ARTICLE'))
    .sort((a, b) => b.publishedDate.localeCompare(a.publishedDate, 'en'))
    .map((article) => ({ ...article, ...article.english }));
}

export async function listArticles(ctx: Context, first: number): Promise<ResearchArticle[]> {
  checkPageSize(first);
  return (await listPapers(ctx))
    .sort((a, b) => Number(b.isFeatured) - Number(a.isFeatured))
    .slice(0, first);
}

import { translatedStarterSet } from '../../platform/db/starter-sets';
import type { Feature } from '../../platform/feature';
import { ArticleRecord } from './article.entity';
import { ArticleResolver } from './article.resolver';

export const articleEntities = [ArticleRecord];

export function createArticles(): Feature {
  return {
    resolvers: [new ArticleResolver()],
    starterSets: [translatedStarterSet('articles-1', 'articles.json', ArticleRecord)],
  };
}

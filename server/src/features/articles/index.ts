import type { Feature } from '../../platform/feature';
import { contentStarterSet } from '../content';
import { ArticleResolver } from './article.resolver';

export function createArticles(): Feature {
  return {
    resolvers: [new ArticleResolver()],
    starterSets: [contentStarterSet('articles-1', 'ARTICLE', 'articles.json')],
  };
}

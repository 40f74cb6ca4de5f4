import type { Feature } from '../../platform/feature';
import type { SearchSource } from '../../platform/search/source';
import { ownPages } from './own-pages';
import { SearchResolver } from './search.resolver';
import { SearchService } from './search.service';

export function createSearch(sources: SearchSource[]): Feature {
  return { resolvers: [new SearchResolver(new SearchService([ownPages(), ...sources]))] };
}

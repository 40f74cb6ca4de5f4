import { can, type Context } from '../../platform/access/context';
import { cleanSearch } from '../../platform/db/search';
import { SEARCH_SECTIONS, type Found, type SearchSource } from '../../platform/search/source';
import { PAGES } from '../../shared/paths';
import { excerptOf } from './excerpt';
import type { SearchResult } from './search.types';

const MOST_IN_SECTION = 20;

/** What is asked is kept nowhere: it may be a child's name, or a variant. */
export class SearchService {
  constructor(private readonly sources: SearchSource[]) {}

  async search(ctx: Context, typed: string): Promise<SearchResult[]> {
    const text = cleanSearch(typed);
    if (text === '') return [];
    const results: SearchResult[] = [];
    for (const section of SEARCH_SECTIONS) {
      const open = this.sources.filter(
        (one) => one.section === section && can(ctx, one.permission),
      );
      const found = (await Promise.all(open.map((source) => source.find(ctx, text)))).flat();
      // First aid for another emergency must not stand beside the right one: it may say the opposite.
      const isRival = ({ path }: Found): boolean =>
        results[0]?.section === 'URGENT' && !!path?.startsWith(`/${PAGES.urgent}#`);
      const shown = found.filter((one) => !isRival(one)).slice(0, MOST_IN_SECTION);
      for (const { text: whole, ...one } of shown) {
        results.push({ ...one, section, excerpt: excerptOf(whole, text, ctx.language) });
      }
    }
    return results;
  }
}

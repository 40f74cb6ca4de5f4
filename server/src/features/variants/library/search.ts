import type { SearchSource } from '../../../platform/search/source';
import { PAGES } from '../../../shared/paths';
import type { GeneVariantService } from '../gene-variant.service';

/** Its class is left to its own page, which gives the date and the caveats. */
export const variantSearch = (variants: GeneVariantService): SearchSource => ({
  section: 'MUTATIONS',
  permission: 'PUBLIC',
  async find(ctx, search) {
    // Every name has a number. Without one, "channel" would list half the library.
    if (!/\d/.test(search)) return [];
    const { nodes } = await variants.list(ctx, { filter: { search }, first: 10 }, 'published');
    return nodes.map(({ id, cdnaChange, proteinChange, rsId }) => ({
      title: cdnaChange,
      text: [proteinChange, rsId].filter(Boolean).join(', '),
      path: `/${PAGES.variants}/${id}`,
      language: null,
    }));
  },
});

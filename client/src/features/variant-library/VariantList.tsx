import {
  MUTATION_TYPES,
  PATHOGENICITIES,
  type Pathogenicity,
} from '@shared/validation/gene-variant';
import type { ReactNode } from 'react';
import { Loaded } from '../../lib/api/Loaded';
import { Paged, usePagingInAddress } from '../../lib/api/paging';
import { useSearchParam } from '../../lib/useSearchParam';
import { Filter } from '../../ui/Filter';
import { Toolbar } from '../../ui/layout';
import { PageSection } from '../../ui/Page';
import { SearchField } from '../../ui/SearchField';
import { useText } from '../../ui/useText';
import { useKeptForBack } from './useKeptForBack';
import { useVariantListQuery } from './VariantList.generated';
import { VariantRows } from './VariantRows';

const ALL = 'all';
const DISEASE_CAUSING = 'PATHOGENIC,LIKELY_PATHOGENIC';

export function VariantList(): ReactNode {
  const t = useText();
  const [words, setWords] = useSearchParam('search');
  // With a number in it, it may be the name on her report, which stays out of the address.
  const [name, setName] = useKeptForBack('name', '');
  const [chosen, setChosen] = useSearchParam('class', [ALL, DISEASE_CAUSING, ...PATHOGENICITIES]);
  const [type, setType] = useSearchParam('type', MUTATION_TYPES);
  const search = name || words;
  // Until she chooses a class, a search looks through all of them.
  const classes = chosen || (search ? ALL : DISEASE_CAUSING);
  const filter = {
    search: search || undefined,
    pathogenicity: classes === ALL ? undefined : (classes.split(',') as Pathogenicity[]),
    mutationType: type ? [type] : undefined,
  };
  const paging = usePagingInAddress(name ? null : 'page', 20, filter);
  const query = useVariantListQuery({ variables: { filter, ...paging.variables } });
  const held = (query.data ?? query.previousData)?.diseaseCausing.totalCount;

  function find(text: string): void {
    const isName = /\d/.test(text);
    setName(isName ? text : '');
    setWords(isName ? '' : text);
  }

  return (
    <PageSection
      title={t('variantLibrary.browse')}
      lead={held === undefined ? undefined : t('variantLibrary.coverage', { held })}
      testId="variant-list"
    >
      <Toolbar>
        <SearchField label={t('variants.search')} initial={search} onSearch={find} />
        <Filter
          name="pathogenicity"
          label={t('variant.pathogenicity')}
          all={t('variantLibrary.allClasses')}
          value={classes === ALL ? '' : classes}
          options={[
            { value: DISEASE_CAUSING, label: t('variantLibrary.diseaseCausing') },
            ...PATHOGENICITIES.map((it) => ({ value: it, label: t(`pathogenicity.${it}`) })),
          ]}
          onChange={(value) => setChosen(value || ALL)}
        />
        <Filter
          name="mutationType"
          label={t('variants.column.type')}
          all={t('variantLibrary.allTypes')}
          value={type}
          options={MUTATION_TYPES.map((it) => ({ value: it, label: t(`mutationType.${it}`) }))}
          onChange={setType}
        />
      </Toolbar>
      <Loaded query={query} failure="variants.loadFailed">
        {({ geneVariants }) => (
          <Paged paging={paging} page={geneVariants} empty={t('variantLibrary.noMatch')}>
            {(rows) => <VariantRows label={t('variantLibrary.browse')} rows={rows} />}
          </Paged>
        )}
      </Loaded>
    </PageSection>
  );
}

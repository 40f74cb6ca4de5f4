import Stack from '@mui/material/Stack';
import {
  MUTATION_TYPES,
  PATHOGENICITIES,
  type Pathogenicity,
} from '@shared/validation/gene-variant';
import type { ReactNode } from 'react';
import type { GeneVariantFilter } from '../../lib/api/schema.generated';
import { Loaded } from '../../lib/api/Loaded';
import { Paged } from '../../lib/api/paging';
import { Filter } from '../../ui/Filter';
import { Toolbar } from '../../ui/layout';
import { PageSection } from '../../ui/Page';
import { SearchField } from '../../ui/SearchField';
import { useHydrated } from '../../ui/useHydrated';
import { useText } from '../../ui/useText';
import { useKeptForBack } from './useKeptForBack';
import { useVariantListQuery } from './VariantList.generated';
import { VariantRows } from './VariantRows';

const DISEASE_CAUSING = 'PATHOGENIC,LIKELY_PATHOGENIC';

export function VariantList(): ReactNode {
  const t = useText();
  const hydrated = useHydrated();
  const [{ filter, trail }, setView] = useKeptForBack<{
    filter: GeneVariantFilter;
    trail: string[];
  }>('list', { filter: {}, trail: [] });
  // Until she chooses a class, a search looks through all of them.
  const usual = filter.search ? '' : DISEASE_CAUSING;
  const classes = filter.pathogenicity?.join() ?? usual;
  const pathogenicity = classes ? (classes.split(',') as Pathogenicity[]) : undefined;
  const variables = { first: 20, after: trail.at(-1) ?? null };
  const query = useVariantListQuery({
    variables: { filter: { ...filter, pathogenicity }, ...variables },
  });
  const held = (query.data ?? query.previousData)?.diseaseCausing.totalCount;

  function narrow(name: keyof GeneVariantFilter, value: string | string[] | undefined): void {
    if (value !== filter[name]) setView({ filter: { ...filter, [name]: value }, trail: [] });
  }

  return (
    <PageSection
      title={t('variantLibrary.browse')}
      lead={held === undefined ? undefined : t('variantLibrary.coverage', { held })}
      testId="variant-list"
    >
      {/* Until scripts arrive, what is chosen here would be lost. */}
      <Stack component="fieldset" disabled={!hydrated}>
        <Toolbar>
          <SearchField
            label={t('variants.search')}
            initial={filter.search ?? ''}
            onSearch={(search) => narrow('search', search || undefined)}
          />
          <Filter
            name="pathogenicity"
            label={t('variant.pathogenicity')}
            all={t('variantLibrary.allClasses')}
            value={classes}
            options={[
              { value: DISEASE_CAUSING, label: t('variantLibrary.diseaseCausing') },
              ...PATHOGENICITIES.map((it) => ({ value: it, label: t(`pathogenicity.${it}`) })),
            ]}
            onChange={(value) => narrow('pathogenicity', value ? value.split(',') : [])}
          />
          <Filter
            name="mutationType"
            label={t('variants.column.type')}
            all={t('variantLibrary.allTypes')}
            value={filter.mutationType?.[0]}
            options={MUTATION_TYPES.map((it) => ({ value: it, label: t(`mutationType.${it}`) }))}
            onChange={(value) => narrow('mutationType', value ? [value] : undefined)}
          />
        </Toolbar>
      </Stack>
      <Loaded query={query} failure="variants.loadFailed">
        {({ geneVariants }) => (
          <Paged
            paging={{ variables, trail, setTrail: (next) => setView({ filter, trail: next }) }}
            page={geneVariants}
            empty={t('variantLibrary.noMatch')}
          >
            {(rows) => <VariantRows label={t('variantLibrary.browse')} rows={rows} />}
          </Paged>
        )}
      </Loaded>
    </PageSection>
  );
}

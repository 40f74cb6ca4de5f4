import { RESOURCE_CATEGORIES } from '@shared/validation/resource';
import { useId, type ReactNode } from 'react';
import { Loaded } from '../../lib/api/Loaded';
import { Paged, usePagingInAddress } from '../../lib/api/paging';
import { useLiveRefresh } from '../../lib/api/useLiveRefresh';
import { useSearchParam } from '../../lib/useSearchParam';
import { Labelled } from '../../ui/Labelled';
import { Columns, Toolbar } from '../../ui/layout';
import { SearchField } from '../../ui/SearchField';
import { Select } from '../../ui/Select';
import { useText } from '../../ui/useText';
import { categoryOptions } from './categories';
import { useLibraryQuery, useResourceChangedSubscription } from './Library.generated';
import { ResourceCard } from './ResourceCard';

const PAGE_SIZE = 24;

export function Library(): ReactNode {
  const t = useText();
  const categoryId = useId();
  const [search, setSearch] = useSearchParam('search');
  const [category, setCategory] = useSearchParam('category', RESOURCE_CATEGORIES);
  const paging = usePagingInAddress('page', PAGE_SIZE, search, category);
  const filter = { search, category: category || null };
  const query = useLibraryQuery({ variables: { filter, ...paging.variables } });
  useResourceChangedSubscription(useLiveRefresh(query));

  return (
    <>
      <Toolbar>
        <SearchField label={t('library.search')} initial={search} onSearch={setSearch} />
        <Labelled id={categoryId} label={t('resource.category')}>
          <Select
            id={categoryId}
            name="category"
            value={category}
            onChange={setCategory}
            options={[{ value: '', label: t('library.allCategories') }, ...categoryOptions(t)]}
          />
        </Labelled>
      </Toolbar>
      <Loaded query={query} failure="resources.loadFailed">
        {({ resources }) => (
          <Paged
            paging={paging}
            page={resources}
            empty={t(search || category ? 'library.noMatch' : 'library.empty')}
          >
            {(nodes) => (
              <Columns as="ul" min={20} fill>
                {nodes.map((resource) => (
                  <ResourceCard
                    key={resource.id}
                    resource={resource}
                    heading="h2"
                    viewLabel={t('library.viewResource')}
                  />
                ))}
              </Columns>
            )}
          </Paged>
        )}
      </Loaded>
    </>
  );
}

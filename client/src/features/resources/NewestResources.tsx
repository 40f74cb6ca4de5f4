import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Loaded } from '../../lib/api/Loaded';
import { useLiveRefresh } from '../../lib/api/useLiveRefresh';
import { usePaths } from '../../lib/paths';
import { Columns } from '../../ui/layout';
import { LinkButton } from '../../ui/links';
import { PageSection } from '../../ui/Page';
import { Empty } from '../../ui/states';
import { useText } from '../../ui/useText';
import { useLibraryQuery, useResourceChangedSubscription } from './Library.generated';
import { ResourceCard } from './ResourceCard';

const SHOWN = 6;

export function NewestResources(): ReactNode {
  const t = useText();
  const paths = usePaths();
  const query = useLibraryQuery({ variables: { first: SHOWN } });
  useResourceChangedSubscription(useLiveRefresh(query));

  const viewAll = (
    <LinkButton to={paths.resources} data-testid="all-resources">
      {t('library.viewAll')}
      <ArrowRight />
    </LinkButton>
  );
  return (
    <PageSection title={t('library.title')} action={viewAll} id="library" testId="resources">
      <Loaded query={query} failure="resources.loadFailed">
        {({ resources: { nodes } }) =>
          nodes.length === 0 ? (
            <Empty>{t('library.empty')}</Empty>
          ) : (
            <Columns as="ul" min={20} fill>
              {nodes.map((resource) => (
                <ResourceCard
                  key={resource.id}
                  resource={resource}
                  heading="h3"
                  viewLabel={t('library.view')}
                />
              ))}
            </Columns>
          )
        }
      </Loaded>
    </PageSection>
  );
}

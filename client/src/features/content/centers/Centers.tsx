import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import { Loaded } from '../../../lib/api/Loaded';
import { useContentRefresh } from '../../../lib/content/useContentRefresh';
import { useSession } from '../../../lib/session/SessionProvider';
import { useCountryName } from '../../../lib/useCountryName';
import { Columns } from '../../../ui/layout';
import { Notice } from '../../../ui/Notice';
import { PageSection } from '../../../ui/Page';
import { Empty } from '../../../ui/states';
import { useText } from '../../../ui/useText';
import { useCentersQuery } from './Centers.reading.generated';

import { CenterCard, type Center } from './CenterCard';

function CenterList({ centers }: { centers: Center[] }): ReactNode {
  const t = useText();
  const countryName = useCountryName();
  const country = useSession().viewer?.profile?.country;
  const [showsAll, setShowsAll] = useState(false);
  const nearby = centers.filter((center) => center.country === country);
  if (centers.length === 0) return <Empty>{t('centers.empty')}</Empty>;

  return (
    <>
      {country && nearby.length === 0 && (
        <Notice data-testid="no-local-center">
          {t('centers.noneNearby', { country: countryName(country) })}
        </Notice>
      )}
      <Columns as="ul" min={22} fill>
        {(showsAll || nearby.length === 0 ? centers : nearby).map((center) => (
          <CenterCard key={center.id} {...center} />
        ))}
      </Columns>
      {nearby.length > 0 && nearby.length < centers.length && (
        <div>
          <Button onClick={() => setShowsAll(!showsAll)} data-testid="all-centers">
            {t(showsAll ? 'centers.showNearby' : 'centers.showAll')}
          </Button>
        </div>
      )}
    </>
  );
}

export function Centers(): ReactNode {
  const t = useText();
  const query = useCentersQuery();
  useContentRefresh(query);
  return (
    <PageSection title={t('centers.title')} lead={t('centers.lead')} id="centers" testId="centers">
      <Loaded query={query} failure="centers.loadFailed">
        {({ ophthalmologicalCenters }) => <CenterList centers={ophthalmologicalCenters} />}
      </Loaded>
    </PageSection>
  );
}

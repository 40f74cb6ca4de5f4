import type { ReactNode } from 'react';
import { Loaded } from '../../../lib/api/Loaded';
import { useSortedCountries } from '../../../lib/content/country';
import { Contents } from '../../../ui/Contents';
import { Columns } from '../../../ui/layout';
import { PageSection } from '../../../ui/Page';
import { Empty } from '../../../ui/states';
import { useText } from '../../../ui/useText';
import { CenterCard } from './CenterCard';
import { useCentersQuery, type CentersQuery } from './Centers.reading.generated';

function Countries({ ophthalmologicalCenters: centers }: CentersQuery): ReactNode {
  const t = useText();
  const countries = useSortedCountries(centers.map(({ country }) => country));
  if (centers.length === 0) return <Empty>{t('centers.empty')}</Empty>;
  return (
    <>
      <Contents
        title={t('centers.page.countries')}
        parts={countries.map(({ code, name }) => ({ id: code, title: name }))}
      />
      {countries.map(({ code, name }) => (
        <PageSection key={code} id={code} title={name}>
          <Columns as="ul" min={22} fill>
            {centers
              .filter(({ country }) => country === code)
              .map((center) => (
                <CenterCard key={center.id} {...center} />
              ))}
          </Columns>
        </PageSection>
      ))}
    </>
  );
}

export function CentersByCountry(): ReactNode {
  return (
    <Loaded query={useCentersQuery()} failure="centers.loadFailed">
      {(data) => <Countries {...data} />}
    </Loaded>
  );
}

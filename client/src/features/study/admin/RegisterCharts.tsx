import type { Confirmation } from '@shared/validation/affected-person';
import type { ReactNode } from 'react';
import { Loaded } from '../../../lib/api/Loaded';
import { useLiveRefresh } from '../../../lib/api/useLiveRefresh';
import { useFormat } from '../../../lib/format';
import { useCountryName } from '../../../lib/useCountryName';
import { Counters } from '../../../ui/Facts';
import { Trio } from '../../../ui/layout';
import { useText } from '../../../ui/useText';
import { decadeFrom } from './decades';
import {
  useRegisterChangedSubscription,
  useRegisterOverviewQuery,
} from './RegisterAdmin.generated';
import { TallyChart } from './TallyChart';

export function RegisterCharts(): ReactNode {
  const t = useText();
  const format = useFormat();
  const nameOf = useCountryName();
  const query = useRegisterOverviewQuery();
  useRegisterChangedSubscription(useLiveRefresh(query));

  return (
    <Loaded query={query} failure="register.loadFailed" quiet>
      {({ registerOverview: { families, byCountry, byBirthDecade, byConfirmation } }) => {
        const sum = (key: 'people' | 'reachable'): string =>
          format.number(byCountry.reduce((total, tally) => total + tally[key], 0));
        const counters = [
          {
            label: t('registerAdmin.families'),
            value: format.number(families),
            testId: 'families',
          },
          { label: t('registerAdmin.people'), value: sum('people'), testId: 'people' },
          { label: t('registerAdmin.reachable'), value: sum('reachable'), testId: 'reachable' },
        ];
        return (
          <>
            <Counters facts={counters} />
            {families > 0 && (
              <Trio>
                <TallyChart title={t('person.country')} tallies={byCountry} labelOf={nameOf} />
                <TallyChart
                  title={t('person.birthYear')}
                  tallies={byBirthDecade}
                  labelOf={decadeFrom}
                />
                <TallyChart
                  title={t('person.confirmed')}
                  tallies={byConfirmation}
                  labelOf={(answer) => t(`person.confirmed.${answer as Confirmation}`)}
                />
              </Trio>
            )}
          </>
        );
      }}
    </Loaded>
  );
}

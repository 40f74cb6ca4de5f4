import Button from '@mui/material/Button';
import type { MutationType } from '@shared/validation/gene-variant';
import type { ReactNode } from 'react';
import { Loaded } from '../../../lib/api/Loaded';
import type { RegisterTableName } from '../../../lib/api/schema.generated';
import { useAction } from '../../../lib/api/useAction';
import { reload, useLiveRefresh } from '../../../lib/api/useLiveRefresh';
import { useFormat } from '../../../lib/format';
import { useCountryName } from '../../../lib/useCountryName';
import { Facts } from '../../../ui/Facts';
import { Card } from '../../../ui/layout';
import { PageSection } from '../../../ui/Page';
import { Empty } from '../../../ui/states';
import { useText } from '../../../ui/useText';
import { decadeFrom } from './decades';
import { usePartnerCountsQuery, useSnapshotTakeMutation } from './Partners.generated';
import { useRegisterChangedSubscription } from './RegisterAdmin.generated';

/** A count that was rounded down, as all that it may stand for. */
const range = (families: number): string => `${families}–${families + 4}`;

/** All that a partner's key gives, so that the admin knows what she hands out. */
export function PartnerCounts(): ReactNode {
  const t = useText();
  const act = useAction();
  const format = useFormat();
  const nameOf = useCountryName();
  const query = usePartnerCountsQuery();
  useRegisterChangedSubscription(useLiveRefresh(query));
  const [take] = useSnapshotTakeMutation();

  async function renew(): Promise<void> {
    if (await act(take(), { success: 'partners.renewed', failure: 'register.saveFailed' }))
      reload(query);
  }

  const labels: Record<RegisterTableName, (category: string) => string> = {
    COUNTRY: nameOf,
    BIRTH_DECADE: decadeFrom,
    GENETIC_CONFIRMATION: () => t('person.confirmed.YES'),
    CONTACT: () => t('person.contact.yes'),
    VARIANT_TYPE: (type) =>
      t(type === 'MIXED' ? 'partners.mixed' : `mutationType.${type as MutationType}`),
  };
  const renewal = (
    <Button onClick={() => void renew()} data-testid="renew">
      {t('partners.renew')}
    </Button>
  );

  return (
    <PageSection
      title={t('partners.counts')}
      lead={t('partners.counts.lead')}
      action={renewal}
      testId="partner-counts"
    >
      <Loaded query={query} failure="partners.loadFailed" quiet>
        {({ registerCounts: counts }) => {
          if (!counts) return <Empty>{t('partners.noCounts')}</Empty>;
          const tables = counts.tables.map(({ name, cells }) => ({
            label: t(`partners.table.${name}`),
            value:
              cells.length === 0
                ? t('partners.hidden')
                : cells.map(({ category, families }) => (
                    <div key={category}>
                      {labels[name](category)}: <strong>{range(families)}</strong>
                    </div>
                  )),
          }));
          const facts = [
            { label: t('partners.takenOn'), value: format.calendarDate(counts.takenOn) },
            {
              label: t('registerAdmin.families'),
              value: counts.families ? range(counts.families) : t('partners.hidden'),
            },
          ];
          return (
            <Card>
              <Facts facts={[...facts, ...tables]} />
            </Card>
          );
        }}
      </Loaded>
    </PageSection>
  );
}

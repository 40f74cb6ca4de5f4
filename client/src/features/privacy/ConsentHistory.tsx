import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { useFormat } from '../../lib/format';
import { langOf } from '../../lib/language-names';
import { NoWrap, TwoLines } from '../../ui/cells';
import { DataTable, type Column } from '../../ui/DataTable';
import { PageSection } from '../../ui/Page';
import { Empty } from '../../ui/states';
import { useText } from '../../ui/useText';
import type { OwnDataQuery } from './OwnData.generated';

type Consent = OwnDataQuery['consents'][number];

const Subject = styled('div')({ fontWeight: 600, overflowWrap: 'anywhere' });

export function ConsentHistory({ consents }: { consents: Consent[] }): ReactNode {
  const t = useText();
  const format = useFormat();
  const columns: Column<Consent>[] = [
    {
      heading: t('consent.for'),
      cell: ({ purpose, aboutName, wording, language }) => (
        <TwoLines
          first={
            <>
              {t(`consent.purpose.${purpose}`)}
              {aboutName && <Subject data-testid="about">{aboutName}</Subject>}
            </>
          }
          second={<span lang={langOf(language)}>{wording}</span>}
        />
      ),
    },
    {
      heading: t('consent.decision'),
      cell: ({ granted }) => t(granted ? 'consent.given' : 'consent.withdrawn'),
    },
    {
      heading: t('consent.when'),
      cell: ({ createdAt }) => <NoWrap>{format.dateTime(createdAt)}</NoWrap>,
    },
  ];
  return (
    <PageSection title={t('consent.history')} lead={t('consent.history.lead')} testId="consents">
      {consents.length > 0 ? (
        <DataTable label={t('consent.history')} columns={columns} rows={consents} />
      ) : (
        <Empty>{t('consent.none')}</Empty>
      )}
    </PageSection>
  );
}

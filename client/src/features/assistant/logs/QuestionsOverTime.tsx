import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { Loaded } from '../../../lib/api/Loaded';
import { useLiveRefresh } from '../../../lib/api/useLiveRefresh';
import { useFormat } from '../../../lib/format';
import { useSearchParam } from '../../../lib/useSearchParam';
import { AsTable } from '../../../ui/charts';
import { DataTable, type Column } from '../../../ui/DataTable';
import { Card } from '../../../ui/layout';
import { PageSection } from '../../../ui/Page';
import { Select } from '../../../ui/Select';
import { useText } from '../../../ui/useText';
import { useChatDaysQuery, useChatLogChangedSubscription } from './ChatLogs.generated';
import { DayPlot, type Day } from './DayPlot';

const PERIODS = [7, 30, 90];

export function QuestionsOverTime(): ReactNode {
  const t = useText();
  const format = useFormat();
  const [chosen, choose] = useSearchParam('days', PERIODS.map(String));
  const period = Number(chosen || 30);
  const query = useChatDaysQuery();
  useChatLogChangedSubscription(useLiveRefresh(query));

  const columns: Column<Day>[] = [
    { heading: t('chatLogs.day'), cell: ({ day }) => format.calendarDate(day, 'short') },
    {
      heading: t('chatLogs.series.answered'),
      cell: (day) => format.number(day.questions - day.unknown),
    },
    { heading: t('chatLogs.series.unknown'), cell: (day) => format.number(day.unknown) },
  ];
  const periodChoice = (
    <Box sx={{ width: '11.5rem' }}>
      <Select
        aria-label={t('chatLogs.period')}
        value={String(period)}
        options={PERIODS.map((days) => ({
          value: String(days),
          label: t('chatLogs.lastDays', { days }),
        }))}
        onChange={choose}
      />
    </Box>
  );

  return (
    <PageSection title={t('chatLogs.overTime')} action={periodChoice}>
      <Loaded query={query} failure="chatLogs.loadFailed" quiet>
        {({ chatDays }) => {
          const days = chatDays.slice(-period);
          return (
            <Card>
              <DayPlot days={days} />
              <AsTable>
                <DataTable
                  label={t('chatLogs.overTime')}
                  columns={columns}
                  rows={days.map((day) => ({ ...day, id: day.day })).reverse()}
                />
              </AsTable>
            </Card>
          );
        }}
      </Loaded>
    </PageSection>
  );
}

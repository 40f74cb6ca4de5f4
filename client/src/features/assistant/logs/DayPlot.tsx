import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { useFormat } from '../../../lib/format';
import { FILLS, Legend } from '../../../ui/charts';
import { Row } from '../../../ui/layout';
import { color } from '../../../ui/theme/palettes';
import { useText } from '../../../ui/useText';
import type { ChatDaysQuery } from './ChatLogs.generated';

export type Day = ChatDaysQuery['chatDays'][number];

/** Plain boxes rather than a drawing, so that the labels follow the reader's text size. */
export function DayPlot({ days }: { days: Day[] }): ReactNode {
  const t = useText();
  const format = useFormat();
  const sum = (key: 'questions' | 'unknown'): number =>
    days.reduce((total, day) => total + day[key], 0);
  // Even, so that the middle line is a whole number too.
  const top = 2 * Math.ceil(Math.max(1, ...days.map(({ questions }) => questions)) / 2);
  const height = (count: number): string => `${(100 * count) / top}%`;

  return (
    <Box component="figure" data-testid="plot" sx={{ display: 'grid', gap: 2 }}>
      <figcaption>
        {t('chatLogs.summary', { questions: sum('questions'), unknown: sum('unknown') })}
      </figcaption>
      <Box
        aria-hidden
        sx={{
          display: 'grid',
          gridTemplateColumns: 'auto minmax(0, 1fr)',
          gap: 1,
          fontSize: '0.9rem',
          color: color.muted,
        }}
      >
        <Box
          sx={{
            display: 'grid',
            alignContent: 'space-between',
            textAlign: 'right',
            my: '-0.5em',
            lineHeight: 1,
          }}
        >
          {[top, top / 2, 0].map((tick) => (
            <span key={tick}>{format.number(tick)}</span>
          ))}
        </Box>
        <Box
          sx={{
            display: 'flex',
            gap: `${20 / days.length}%`,
            height: '9rem',
            background: `linear-gradient(${color.line} 1px, transparent 1px) 0 0 / 100% 50%`,
            borderBottom: `2px solid ${color.border}`,
          }}
        >
          {days.map(({ day, questions, unknown }) => (
            <div
              key={day}
              title={`${format.calendarDate(day, 'short')}: ${t('chatLogs.summary', { questions, unknown })}`}
              style={{
                flex: 1,
                display: 'flex',
                flexDirection: 'column',
                justifyContent: 'flex-end',
              }}
            >
              <FILLS.striped style={{ height: height(unknown) }} />
              <FILLS.solid style={{ height: height(questions - unknown) }} />
            </div>
          ))}
        </Box>
        <Row sx={{ gridColumn: 2, flexWrap: 'nowrap', justifyContent: 'space-between' }}>
          {[days[0], days.at(-1)].map((end, index) => (
            <span key={index}>{end && format.calendarDate(end.day, 'short')}</span>
          ))}
        </Row>
      </Box>
      <Legend solid={t('chatLogs.series.answered')} striped={t('chatLogs.series.unknown')} />
    </Box>
  );
}

import { MEGABYTE } from '@shared/uploads';
import { useIntl } from 'react-intl';
import { useHydrated } from '../ui/useHydrated';
import { useText } from '../ui/useText';

export interface Formats {
  date: (instant: string) => string;
  /** In English, "Jan 05, 2025 14:30". */
  dateTime: (instant: string) => string;
  /** In the reader's own zone, which it names. The server does not know hers, and says UTC. */
  moment: (instant: string) => string;
  /** A year, a month or a day, which no time zone may shift. */
  calendarDate: (date: string, month?: 'short' | 'long') => string;
  fileSize: (bytes: number) => string;
  number: (value: number) => string;
}

export function useFormat(): Formats {
  const intl = useIntl();
  const t = useText();
  const hydrated = useHydrated();
  const date: Formats['date'] = (instant) =>
    intl.formatDate(instant, { year: 'numeric', month: 'short', day: '2-digit' });

  return {
    date,
    dateTime: (instant) =>
      `${date(instant)} ${intl.formatTime(instant, { hour: '2-digit', minute: '2-digit', hourCycle: 'h23' })}`,
    moment: (instant) =>
      intl.formatDate(instant, {
        ...{ weekday: 'long', year: 'numeric', month: 'long', day: 'numeric' },
        ...{ hour: '2-digit', minute: '2-digit', hourCycle: 'h23', timeZoneName: 'short' },
        timeZone: hydrated ? new Intl.DateTimeFormat().resolvedOptions().timeZone : 'UTC',
      } as const),
    calendarDate(text, month = 'long') {
      const [, hasMonth, hasDay] = text.split('-');
      return intl.formatDate(text, {
        year: 'numeric',
        month: hasMonth ? month : undefined,
        day: hasDay ? 'numeric' : undefined,
        timeZone: 'UTC',
      });
    },
    fileSize: (bytes) =>
      t('common.megabytes', {
        size: intl.formatNumber(bytes / MEGABYTE, {
          minimumFractionDigits: 2,
          maximumFractionDigits: 2,
        }),
      }),
    number: (value) => intl.formatNumber(value),
  };
}

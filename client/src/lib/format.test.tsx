import { renderHook } from '@testing-library/react';
import { IntlProvider } from 'react-intl';
import { en, pt, ru } from '../testing/messages';
import { useFormat } from './format';

// West of Greenwich, where midnight UTC is still the day before.
const formatIn = (locale, messages) =>
  renderHook(useFormat, {
    wrapper: (props) => (
      <IntlProvider locale={locale} messages={messages} timeZone="America/Sao_Paulo" {...props} />
    ),
  }).result.current;

it.each([
  ['en', en, ['Jan 05, 2025 14:30', '2024', 'October 2021', 'January 1, 2025', '1.50 MB']],
  ['ru', ru, ['05 янв. 2025 г. 14:30', '2024', 'октябрь 2021 г.', '1 января 2025 г.', '1,50 МБ']],
  [
    'pt-BR',
    pt,
    ['05 de jan. de 2025 14:30', '2024', 'outubro de 2021', '1 de janeiro de 2025', '1,50 MB'],
  ],
])('writes dates and sizes in %s, never shifting a calendar date', (locale, messages, expected) => {
  const format = formatIn(locale, messages);
  const written = [
    format.dateTime('2025-01-05T17:30:00Z'),
    ...['2024', '2021-10', '2025-01-01'].map((date) => format.calendarDate(date)),
    format.fileSize(1_572_864),
  ];
  expect(written.map((text) => text.replace(/\s/g, ' '))).toEqual(expected);
});

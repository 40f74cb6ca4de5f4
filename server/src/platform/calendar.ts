export interface CalendarEvent {
  /** The same when it is downloaded again, so that a calendar replaces it. */
  id: string;
  version: number;
  changedAt: Date;
  /** A moment, or a whole day as `2027-03-01`, which comes with an alarm on the day before. */
  start: Date | string;
  end: Date | null;
  title: string;
  description: string;
  place: string | null;
  url: string;
}

/** In bytes, less the space that begins a continued line. */
const LINE = 74;

const time = (date: Date): string => date.toISOString().replace(/[-:]|\.\d+/g, '');

const text = (value: string): string =>
  value
    .replace(/[\\;,]/g, '\\$&')
    .replace(/\r\n?|\n/g, '\\n')
    .replace(/\p{Cc}/gu, ' ');

/** Between letters: some programs cannot join the halves of one. */
function fold(line: string): string {
  const pieces = [''];
  for (const letter of line) {
    if (Buffer.byteLength(pieces.at(-1) + letter) > LINE) pieces.push('');
    pieces[pieces.length - 1] += letter;
  }
  return pieces.join('\r\n ');
}

/** An iCalendar file (RFC 5545). */
export function calendarFile(event: CalendarEvent): string {
  const { start, title } = event;
  const alarm = [
    'BEGIN:VALARM',
    'ACTION:DISPLAY',
    `DESCRIPTION:${text(title)}`,
    'TRIGGER:-PT12H',
    'END:VALARM',
  ];
  const lines = [
    'BEGIN:VCALENDAR',
    'VERSION:2.0',
    'PRODID:-//kcnv2-site//EN',
    'BEGIN:VEVENT',
    `UID:${event.id}`,
    `SEQUENCE:${event.version}`,
    `DTSTAMP:${time(event.changedAt)}`,
    start instanceof Date
      ? `DTSTART:${time(start)}`
      : `DTSTART;VALUE=DATE:${start.replaceAll('-', '')}`,
    event.end && `DTEND:${time(event.end)}`,
    `SUMMARY:${text(title)}`,
    `DESCRIPTION:${text(event.description)}`,
    event.place && `LOCATION:${text(event.place)}`,
    `URL:${event.url}`,
    ...(start instanceof Date ? [] : alarm),
    'END:VEVENT',
    'END:VCALENDAR',
  ];
  return lines.flatMap((line) => (line ? `${fold(line)}\r\n` : [])).join('');
}

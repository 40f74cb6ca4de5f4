import Stack from '@mui/material/Stack';
import { styled } from '@mui/material/styles';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { EYE_TESTS, SYMPTOMS } from '@shared/validation/diary';
import type { Presence } from '../../lib/api/schema.generated';
import { useFormat } from '../../lib/format';
import { PRINT, visuallyHidden } from '../../ui/theme/measures';
import { color } from '../../ui/theme/palettes';
import { useText, type MessageId } from '../../ui/useText';
import { acuityOf, EYES, type Diary, type Eye, type Visit } from './visit';

/** With the general text above them, this many fit on one page. */
const ROWS = 12;

const Ruled = styled('table')({
  width: '100%',
  borderCollapse: 'collapse',
  fontSize: '0.9rem',
  '& :is(th, td)': {
    padding: '0.2em 0.5em 0.2em 0',
    textAlign: 'start',
    verticalAlign: 'top',
    borderBottom: `1px solid ${color.border}`,
    overflowWrap: 'anywhere',
    hyphens: 'auto',
  },
  [PRINT]: { fontSize: '0.78rem', lineHeight: 1.2 },
  // Large text on a phone leaves no room for three columns.
  '@media screen': {
    '@container (max-width: 17rem)': {
      '& thead': visuallyHidden,
      '& tbody tr': {
        display: 'block',
        padding: '0.4em 0',
        borderBottom: `1px solid ${color.border}`,
      },
      '& tbody td': { display: 'block', border: 0 },
      '& td[data-label]::before': {
        content: 'attr(data-label)',
        display: 'block',
        fontWeight: 600,
      },
    },
  },
});

/** The doctor may not read the family's language, so words are translated, and logMAR stands beside. */
function useAcuityForDoctor(): (visit: Visit, eye: Eye) => string {
  const t = useText();
  const { formatNumber } = useIntl();
  return (visit, eye) => {
    const { logMar = null, category, text } = visit[eye] ?? {};
    if (category) return `${t(`diary.category.${category}`)} (${text})`;
    if (logMar === null || visit.notation === 'LOGMAR') return acuityOf(t, visit, eye);
    return `${acuityOf(t, visit, eye)} = ${formatNumber(logMar, { minimumFractionDigits: 2 })} logMAR`;
  };
}

/** The first visit and the latest. Her notes are her own, and stay off the paper. */
export function PrintedHistory({ diary: { visits, birthYear } }: { diary: Diary }): ReactNode {
  const t = useText();
  const format = useFormat();
  const acuity = useAcuityForDoctor();
  const withAcuity = visits.filter(({ rightEye, leftEye }) => rightEye ?? leftEye);
  const shown = withAcuity.filter((_visit, at) => at === 0 || at > withAcuity.length - ROWS);
  const dated = (visit: Visit | undefined, text: string): string[] =>
    visit ? [`${text} (${format.calendarDate(visit.date, 'short')})`] : [];
  const last = (has: (visit: Visit) => unknown): Visit | undefined => visits.filter(has).at(-1);

  const symptoms = (presence: Presence): string[] =>
    SYMPTOMS.flatMap((symptom) => {
      const said = last((visit) => visit[symptom]);
      return said?.[symptom] === presence ? dated(said, t(`diary.symptom.${symptom}`)) : [];
    });
  const prescribed = last(({ prescription }) => prescription);
  const lines: [MessageId, string[]][] = [
    ['diary.symptoms.YES', symptoms('YES')],
    ['diary.symptoms.NO', symptoms('NO')],
    ['diary.prescription', dated(prescribed, prescribed?.prescription ?? '')],
    [
      'printed.lastTests',
      EYE_TESTS.flatMap((test) =>
        dated(
          last(({ tests }) => tests.includes(test)),
          t(`diary.test.${test}`),
        ),
      ),
    ],
  ];

  return (
    <Stack
      component="section"
      spacing={1}
      data-testid="history"
      sx={{ [PRINT]: { gap: 0.5, '& p': { fontSize: '0.78rem', lineHeight: 1.25 } } }}
    >
      <Typography variant="h3">{t('printed.title', { year: String(birthYear) })}</Typography>
      {shown.length > 0 && (
        <Ruled>
          <thead>
            <tr>
              {(['date', ...EYES] as const).map((heading) => (
                <th key={heading} scope="col">
                  {t(`diary.${heading}`)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map((visit) => (
              <tr key={visit.id}>
                <td>
                  {[
                    format.calendarDate(visit.date, 'short'),
                    visit.correction && t(`printed.${visit.correction}`),
                    visit.fromMemory && t('printed.fromMemory'),
                  ]
                    .filter(Boolean)
                    .join(', ')}
                </td>
                {EYES.map((eye) => (
                  <td key={eye} data-label={t(`diary.${eye}`)}>
                    {acuity(visit, eye)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </Ruled>
      )}
      {shown.length < withAcuity.length && (
        <p>{t('printed.leftOut', { count: withAcuity.length - shown.length })}</p>
      )}
      {lines.map(
        ([label, items]) =>
          items.length > 0 && (
            <p key={label}>
              <strong>{t(label)}:</strong> {items.join('; ')}
            </p>
          ),
      )}
    </Stack>
  );
}

import Box from '@mui/material/Box';
import { styled } from '@mui/material/styles';
import { useId, useState, type ReactNode } from 'react';
import { CORRECTIONS } from '@shared/validation/diary';
import { useFormat } from '../../lib/format';
import { AsTable } from '../../ui/charts';
import { DataTable, type Column } from '../../ui/DataTable';
import { Labelled } from '../../ui/Labelled';
import { Card, Row, SmallPrint } from '../../ui/layout';
import { PageSection } from '../../ui/Page';
import { Select } from '../../ui/Select';
import { DRAWING } from '../../ui/theme/looks';
import { color } from '../../ui/theme/palettes';
import { useText } from '../../ui/useText';
import { linesFor, timeOf } from './scale';
import { acuityOf, EYES, type Eye, type Visit } from './visit';

/** Told apart by shape and by dashes. Where the eyes are equal, the dot sits inside the square. */
const LOOKS = {
  leftEye: {
    stroke: color.accent,
    dash: '7 6',
    mark: <rect x={-9} y={-9} width={18} height={18} fill={color.surface} />,
  },
  rightEye: { stroke: color.text, dash: undefined, mark: <circle r={4.5} fill={color.text} /> },
};

const Drawing = styled('svg')(DRAWING);

interface Point {
  x: string;
  y: string;
}

function Series({
  eye,
  points,
  marks = points,
}: {
  eye: Eye;
  points: Point[];
  marks?: Point[];
}): ReactNode {
  const { stroke, dash, mark } = LOOKS[eye];
  return (
    <g stroke={stroke} strokeWidth={3} data-testid={`series-${eye}`}>
      {points.slice(1).map(({ x, y }, at) => (
        <line key={at} x1={points[at]!.x} y1={points[at]!.y} x2={x} y2={y} strokeDasharray={dash} />
      ))}
      {marks.map((point, at) => (
        <svg key={at} {...point} overflow="visible">
          {mark}
        </svg>
      ))}
    </g>
  );
}

function Key(): ReactNode {
  const t = useText();
  const at = (x: string): Point => ({ x, y: '50%' });
  return (
    <Row aria-hidden sx={{ columnGap: 3 }}>
      {EYES.map((eye) => (
        <Row key={eye} sx={{ gap: 1, flexWrap: 'nowrap' }}>
          <Drawing width={56} height={24} style={{ flex: 'none' }}>
            <Series eye={eye} points={[at('0'), at('56')]} marks={[at('28')]} />
          </Drawing>
          {t(`diary.${eye}`)}
        </Row>
      ))}
    </Row>
  );
}

const hasFigure = (visit: Visit): boolean =>
  EYES.some((eye) => typeof visit[eye]?.logMar === 'number');

function Plot({ visits }: { visits: Visit[] }): ReactNode {
  const t = useText();
  const format = useFormat();
  const readings = visits.flatMap((visit) =>
    EYES.flatMap((eye) => {
      const { logMar = null, text = '', category } = visit[eye] ?? {};
      const notation = category ? 'WORDS' : visit.notation!;
      return logMar === null ? [] : { eye, logMar, text, notation, time: timeOf(visit.date) };
    }),
  );
  readings.sort((a, b) => a.time - b.time);
  const latest = readings.filter(({ notation }) => notation !== 'WORDS').at(-1) ?? readings[0]!;
  const lines = linesFor(
    readings.map(({ logMar }) => logMar),
    latest,
    format.number,
  );
  const [top, bottom] = [lines[0]!.logMar, lines.at(-1)!.logMar];
  const [from, to] = [Math.floor(readings[0]!.time), Math.floor(readings.at(-1)!.time) + 1];
  const x = (time: number): string => `${((time - from) / (to - from)) * 100}%`;
  const y = (logMar: number): string => `${((logMar - top) / (bottom - top)) * 100}%`;
  const years = Array.from({ length: to - from + 1 }, (_, at) => from + at);

  return (
    <>
      <SmallPrint>{t('diary.chart.axis', { notation: latest.notation })}</SmallPrint>
      <Box
        role="img"
        aria-label={t('diary.chart.alt')}
        data-testid="acuity-chart"
        sx={{
          display: 'grid',
          gridTemplateColumns: 'auto minmax(0, 1fr)',
          gap: '0.8em',
          pt: 1.5,
          pr: 1.5,
          fontSize: '0.9rem',
        }}
      >
        <Box
          sx={{
            position: 'relative',
            width: `${Math.max(...lines.map(({ label }) => label.length))}ch`,
          }}
        >
          {lines.map(({ logMar, label }) => (
            <Box
              key={logMar}
              sx={{
                position: 'absolute',
                right: 0,
                top: y(logMar),
                translate: '0 -50%',
                whiteSpace: 'nowrap',
              }}
            >
              {label}
            </Box>
          ))}
        </Box>
        <Drawing
          width="100%"
          overflow="visible"
          style={{ height: `${10 + 3 * (bottom - top)}rem` }}
        >
          <g stroke={color.border}>
            {lines.map(({ logMar }) => (
              <line key={logMar} x2="100%" y1={y(logMar)} y2={y(logMar)} />
            ))}
          </g>
          <g stroke={color.line}>
            {years.map((year) => (
              <line key={year} y2="100%" x1={x(year)} x2={x(year)} />
            ))}
          </g>
          {[...EYES].reverse().map((eye) => (
            <Series
              key={eye}
              eye={eye}
              points={readings
                .filter((one) => one.eye === eye)
                .map(({ time, logMar }) => ({ x: x(time), y: y(logMar) }))}
            />
          ))}
        </Drawing>
        <Box sx={{ gridColumn: 2, display: 'flex', justifyContent: 'space-between' }}>
          <span>{from}</span>
          {to - from > 1 && <span>{to - 1}</span>}
        </Box>
      </Box>
      <Key />
    </>
  );
}

const KINDS = [...CORRECTIONS, 'NOT_NOTED'] as const;
const kindOf = ({ correction }: Visit): string => correction ?? 'NOT_NOTED';

/** It draws what she copied, and concludes nothing. */
export function AcuityChart({ visits }: { visits: Visit[] }): ReactNode {
  const t = useText();
  const format = useFormat();
  const id = useId();
  const [chosen, setChosen] = useState<string>();
  const measured = visits.filter(({ rightEye, leftEye }) => rightEye ?? leftEye);
  const drawable = measured.filter(hasFigure);
  if (drawable.length === 0) return null;

  // One line through two kinds could show a change that is only the glasses.
  const kinds = KINDS.filter((kind) => drawable.some((visit) => kindOf(visit) === kind));
  const kind = kinds.find((one) => one === chosen) ?? kinds[0];
  const drawn = drawable.filter((visit) => kindOf(visit) === kind);
  const columns: Column<Visit>[] = [
    { heading: t('diary.date'), cell: ({ date }) => format.calendarDate(date, 'short') },
    ...EYES.map((eye) => ({
      heading: t(`diary.${eye}`),
      cell: (visit: Visit) => acuityOf(t, visit, eye),
    })),
    {
      heading: t('diary.correction'),
      cell: ({ correction }) => (correction ? t(`diary.correction.${correction}`) : '—'),
    },
  ];

  return (
    <PageSection title={t('diary.chart')} lead={t('diary.chart.varies')}>
      <Card>
        {kinds.length > 1 && (
          <Labelled id={id} label={t('diary.correction')}>
            <Select
              id={id}
              name="shown"
              value={kind!}
              options={kinds.map((value) => ({ value, label: t(`diary.correction.${value}`) }))}
              onChange={setChosen}
            />
          </Labelled>
        )}
        <Plot visits={drawn} />
        {measured.some((visit) => EYES.some((eye) => visit[eye]?.category)) && (
          <SmallPrint>{t('diary.chart.words')}</SmallPrint>
        )}
        <AsTable>
          <DataTable label={t('diary.chart')} columns={columns} rows={measured} />
        </AsTable>
      </Card>
    </PageSection>
  );
}

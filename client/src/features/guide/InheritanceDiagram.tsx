import Box from '@mui/material/Box';
import { styled } from '@mui/material/styles';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { Card, Row, SmallPrint } from '../../ui/layout';
import { HEADING_FONT } from '../../ui/theme/measures';
import { color } from '../../ui/theme/palettes';
import { useText } from '../../ui/useText';

/** Each person's two copies of the gene; true is a changed one. */
type Copies = [boolean, boolean];

/** The four equally likely children, by what their copies mean. */
const OUTCOMES = [
  { outcome: 'neither', children: [[false, false]] },
  {
    outcome: 'carrier',
    children: [
      [true, false],
      [false, true],
    ],
  },
  { outcome: 'affected', children: [[true, true]] },
] satisfies { outcome: 'neither' | 'carrier' | 'affected'; children: Copies[] }[];

/** Filled and crossed, or hollow: the difference never rests on colour. */
function Copy({
  isChanged,
  x = 0,
  y = 0,
}: {
  isChanged: boolean;
  x?: number;
  y?: number;
}): ReactNode {
  return (
    <g transform={`translate(${x} ${y})`} strokeWidth={2.5} strokeLinecap="round">
      <circle
        r={11}
        fill={isChanged ? color.accent : 'none'}
        stroke={isChanged ? color.accent : color.text}
      />
      {isChanged && <path d="M-5-5 5 5M5-5-5 5" stroke={color.page} />}
    </g>
  );
}

function Person({ copies: [first, second] }: { copies: Copies }): ReactNode {
  return (
    <svg viewBox="0 0 72 88" aria-hidden style={{ width: '3.15rem', flex: 'none' }}>
      <g fill={color.raised} stroke={color.text} strokeWidth={first && second ? 4 : 2}>
        <circle cx={36} cy={17} r={14} />
        <path d="M3 85V58a22 22 0 0 1 22-22h22a22 22 0 0 1 22 22v27z" />
      </g>
      <Copy isChanged={first} x={22} y={64} />
      <Copy isChanged={second} x={50} y={64} />
    </svg>
  );
}

const ACROSS = '@container (min-width: 29rem)';

/** The labels are ordinary text, so they grow, wrap and are read aloud like the rest of the page. */
const Family = styled('ul')({
  display: 'grid',
  gridAutoFlow: 'column',
  gridAutoColumns: 'minmax(0, 1fr)',
  padding: 0,
  listStyle: 'none',
  fontSize: 'min(0.9rem, max(18px, 5.6vw))',
  lineHeight: 1.3,
  textAlign: 'center',
  overflowWrap: 'anywhere',
  '& li': { display: 'grid', justifyItems: 'center', alignContent: 'start', gap: 6, padding: 4 },
});

/** Side by side under the branches or, on a phone, one below another. */
const Outcomes = styled('ul')({
  display: 'grid',
  padding: 0,
  listStyle: 'none',
  fontSize: '0.9rem',
  lineHeight: 1.3,
  '& li': {
    display: 'flex',
    flexWrap: 'wrap',
    alignItems: 'center',
    gap: '8px 14px',
    padding: '14px 0',
    borderTop: `1px solid ${color.line}`,
  },
  '& li > :first-of-type': { display: 'flex', justifyContent: 'center', gap: 4, width: '6.5rem' },
  '& li > :last-of-type': { display: 'grid', gap: 4, flex: '1 1 7rem' },
  [ACROSS]: {
    gridTemplateColumns: 'repeat(3, minmax(0, 1fr))',
    textAlign: 'center',
    '& li': { flexFlow: 'column', padding: '6px 14px', border: 0 },
    '& li > :last-of-type': { flex: 'none' },
  },
});

function Lines({ path, sx }: { path: string; sx?: object }): ReactNode {
  return (
    <Box
      component="svg"
      viewBox="0 0 80 10"
      preserveAspectRatio="none"
      aria-hidden
      sx={{ display: 'block', width: '100%', height: 32, ...sx }}
    >
      <path
        d={path}
        fill="none"
        stroke={color.border}
        strokeWidth={3}
        vectorEffect="non-scaling-stroke"
      />
    </Box>
  );
}

export function InheritanceDiagram(): ReactNode {
  const t = useText();
  return (
    <Card
      as="figure"
      data-testid="inheritance"
      sx={{ gap: 1, mt: 1, containerType: 'inline-size', breakInside: 'avoid' }}
    >
      <Typography variant="h3" component="figcaption">
        {t('inheritance.title')}
      </Typography>
      <Row
        aria-hidden
        sx={{ gap: '4px 24px', mb: 2, pb: 2, borderBottom: `1px solid ${color.line}` }}
      >
        {(['working', 'changed'] as const).map((copy) => (
          <SmallPrint key={copy} sx={{ display: 'flex', alignItems: 'center', gap: 1 }}>
            <svg viewBox="-13 -13 26 26" style={{ width: '1.25rem', flex: 'none' }}>
              <Copy isChanged={copy === 'changed'} />
            </svg>
            {t(`inheritance.${copy}`)}
          </SmallPrint>
        ))}
      </Row>
      <Family>
        {(['mother', 'father'] as const).map((parent) => (
          <li key={parent}>
            <Person copies={[parent === 'mother', parent === 'father']} />
            <strong>{t(`inheritance.${parent}`)}</strong>
            {t('inheritance.carrier.copies')}
          </li>
        ))}
      </Family>
      <Lines path="M20 0V5H60V0M40 5V10" />
      <Box component="p" sx={{ textAlign: 'center', color: color.calm, fontWeight: 600 }}>
        {t('inheritance.each')}
      </Box>
      <Lines
        path="M40 0V10M13.300 10V5H66.700V10"
        sx={{ display: 'none', [ACROSS]: { display: 'block' } }}
      />
      <Outcomes>
        {OUTCOMES.map(({ outcome, children }) => (
          <li key={outcome}>
            <div>
              {children.map((copies) => (
                <Person key={String(copies)} copies={copies} />
              ))}
            </div>
            <div>
              <Box
                component="b"
                sx={{ font: `600 1.4rem/1.2 ${HEADING_FONT}`, color: color.accent }}
              >
                {t('inheritance.chance', { count: children.length })}
              </Box>
              <strong>{t(`inheritance.${outcome}`)}</strong>
              {t(`inheritance.${outcome}.copies`)}
            </div>
          </li>
        ))}
      </Outcomes>
    </Card>
  );
}

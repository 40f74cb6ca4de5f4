import Box from '@mui/material/Box';
import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { Card, Row, SmallPrint } from '../../ui/layout';
import { color } from '../../ui/theme/palettes';
import { useText } from '../../ui/useText';

/** Each person's two copies of the gene; true is a changed one. */
type Copies = [boolean, boolean];

const CHILDREN = [
  { outcome: 'neither', copies: [false, false] },
  { outcome: 'carrier', copies: [true, false] },
  { outcome: 'carrier', copies: [false, true] },
  { outcome: 'affected', copies: [true, true] },
] satisfies { outcome: 'neither' | 'carrier' | 'affected'; copies: Copies }[];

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
    <svg viewBox="0 0 72 88" aria-hidden style={{ width: '3.4rem', flex: 'none' }}>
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
  fontSize: '0.9rem',
  lineHeight: 1.3,
  textAlign: 'center',
  '& li': { display: 'grid', justifyItems: 'center', alignContent: 'start', gap: 6, padding: 4 },
});

const Children = styled(Family)({
  gridAutoFlow: 'row',
  gridTemplateColumns: 'repeat(2, minmax(0, 1fr))',
  rowGap: 12,
  [ACROSS]: { gridTemplateColumns: 'repeat(4, minmax(0, 1fr))' },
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
      sx={{ gap: 1, containerType: 'inline-size', breakInside: 'avoid' }}
    >
      <Box component="figcaption" sx={{ fontWeight: 600, mb: 1 }}>
        {t('inheritance.title')}
      </Box>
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
      <Lines path="M40 0V5M20 10V5H60V10" sx={{ [ACROSS]: { display: 'none' } }} />
      <Lines
        path="M40 0V5M10 10V5H70V10M30 5V10M50 5V10"
        sx={{ display: 'none', [ACROSS]: { display: 'block' } }}
      />
      <Children>
        {CHILDREN.map(({ outcome, copies }, index) => (
          <li key={index}>
            <Person copies={copies} />
            <strong>{t(`inheritance.${outcome}`)}</strong>
            {t(`inheritance.${outcome}.copies`)}
          </li>
        ))}
      </Children>
      <Row aria-hidden sx={{ gap: '4px 24px', mt: 2, pt: 2, borderTop: `1px solid ${color.line}` }}>
        {(['working', 'changed'] as const).map((copy) => (
          <SmallPrint key={copy} sx={{ display: 'flex', alignItems: 'center', gap: 1 }}>
            <svg viewBox="-13 -13 26 26" style={{ width: '1.25rem', flex: 'none' }}>
              <Copy isChanged={copy === 'changed'} />
            </svg>
            {t(`inheritance.${copy}`)}
          </SmallPrint>
        ))}
      </Row>
    </Card>
  );
}

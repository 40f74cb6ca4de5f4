import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { Row, SmallPrint } from '../../ui/layout';
import { color } from '../../ui/theme/palettes';
import { useText } from '../../ui/useText';

const CELLS = 520;
const RADIUS = 470;
const CONE_ONLY_CELLS = 150;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** A sunflower spiral: tightly packed cones in the middle, then rods with a few cones among them. */
function drawCells(): { cones: string; rods: string } {
  let cones = '';
  let rods = '';
  for (let cell = 0; cell < CELLS; cell++) {
    const distance = RADIUS * ((cell + 0.5) / CELLS) ** 0.6 + 6;
    const [dx, dy] = [Math.cos(cell * GOLDEN_ANGLE), Math.sin(cell * GOLDEN_ANGLE)];
    const start = `M${Math.round(distance * dx)} ${Math.round(distance * dy)}`;
    if (cell < CONE_ONLY_CELLS || cell ** 2 % 97 < 9) cones += `${start}h0`;
    else rods += `${start}l${Math.round(dx * 20)} ${Math.round(dy * 20)}`;
  }
  return { cones, rods };
}

const { cones, rods } = drawCells();

function Key({
  path,
  stroke,
  width,
  children,
}: {
  path: string;
  stroke: string;
  width: number;
  children: string;
}): ReactNode {
  return (
    <Row sx={{ gap: 1 }}>
      <svg viewBox="0 0 20 20" width="20" height="20" aria-hidden>
        <path d={path} stroke={stroke} strokeWidth={width} strokeLinecap="round" />
      </svg>
      {children}
    </Row>
  );
}

export function RetinaFigure(): ReactNode {
  const t = useText();
  return (
    <Box
      component="figure"
      sx={{ display: 'grid', justifyItems: 'center', gap: 2, textAlign: 'center' }}
    >
      <svg
        viewBox="-510 -510 1020 1020"
        style={{ width: 'min(100%, 400px)' }}
        strokeLinecap="round"
        aria-hidden
      >
        <path d={rods} stroke={color.calm} strokeWidth="7" opacity="0.7" />
        <path d={cones} stroke={color.accent} strokeWidth="17" />
      </svg>
      <Box component="figcaption" sx={{ display: 'grid', gap: 1, maxWidth: '24rem' }}>
        <Row sx={{ justifyContent: 'center', columnGap: 3, fontWeight: 600 }}>
          <Key path="M10 10h0" stroke={color.accent} width={15}>
            {t('home.hero.cones')}
          </Key>
          <Key path="M4 16L16 4" stroke={color.calm} width={4}>
            {t('home.hero.rods')}
          </Key>
        </Row>
        <SmallPrint>{t('home.hero.figure')}</SmallPrint>
      </Box>
    </Box>
  );
}

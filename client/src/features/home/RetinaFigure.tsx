import Box from '@mui/material/Box';
import { useState, type ReactNode } from 'react';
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

/** Each entry of the key is drawn with the same marks as the picture. */
const KEY = {
  retina: (
    <>
      <path
        d="M11 14a19 19 0 1 1 0 20Q-1 24 11 14q7 10 0 20"
        stroke={color.muted}
        strokeWidth="2"
      />
      <path d="M27 10a14 14 0 0 1 0 28" stroke={color.text} strokeWidth="4.5" />
    </>
  ),
  cones: (
    <path
      d="M24 24h0M37 24h0M11 24h0M30.500 13h0M17.500 13h0M30.500 35h0M17.500 35h0"
      stroke={color.accent}
      strokeWidth="9"
    />
  ),
  rods: (
    <path
      d="M8 19l4-10M20 21l7-9M30 26l10-6M9 38l5-9M22 40l9-7M35 40l9-3"
      stroke={color.calm}
      strokeWidth="3.5"
    />
  ),
};

export function RetinaFigure(): ReactNode {
  const t = useText();
  const [{ cones, rods }] = useState(drawCells);
  return (
    <Box
      component="figure"
      sx={{
        display: 'flex',
        flexWrap: 'wrap',
        justifyContent: 'center',
        alignItems: 'center',
        gap: '20px 32px',
      }}
    >
      <svg
        viewBox="-510 -510 1020 1020"
        style={{ width: 'min(100%, 340px)' }}
        strokeLinecap="round"
        aria-hidden
      >
        <path d={rods} stroke={color.calm} strokeWidth="7" opacity="0.8" />
        <path d={cones} stroke={color.accent} strokeWidth="17" />
      </svg>
      <Box
        component="figcaption"
        sx={{ display: 'grid', gap: 1, flex: '1 1 17rem', maxWidth: '20rem', minWidth: 0 }}
      >
        {(['retina', 'cones', 'rods'] as const).map((part) => (
          <Row key={part} sx={{ flexWrap: 'nowrap', gap: 2 }}>
            <svg
              viewBox="0 0 48 48"
              width="48"
              style={{ flex: 'none' }}
              fill="none"
              strokeLinecap="round"
              aria-hidden
            >
              {KEY[part]}
            </svg>
            <div>
              <strong>{t(`home.hero.${part}`)}</strong>
              <SmallPrint sx={{ textWrap: 'balance' }}>{t(`home.hero.${part}.role`)}</SmallPrint>
            </div>
          </Row>
        ))}
      </Box>
    </Box>
  );
}

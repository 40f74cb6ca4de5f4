import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { HEADING_FONT } from './theme/measures';
import { color } from './theme/palettes';
import { useText } from './useText';

/** An eye whose pupil is a cluster of cones. */
export function Logo(): ReactNode {
  const t = useText();
  return (
    <Box component="span" sx={{ display: 'inline-flex', alignItems: 'center', gap: 1.25 }}>
      <svg viewBox="0 0 56 36" width="52" height="34" fill="none" aria-hidden>
        <path
          d="M2 18Q28 -13 54 18Q28 49 2 18Z"
          stroke={color.calm}
          strokeWidth="2.5"
          strokeLinejoin="round"
        />
        <path
          d="M28 18h0M35 18h0M21 18h0M31.500 12h0M24.500 12h0M31.500 24h0M24.500 24h0"
          stroke={color.accent}
          strokeWidth="5.500"
          strokeLinecap="round"
        />
      </svg>
      <Box
        component="span"
        translate="no"
        sx={{ font: `600 1.35rem/1 ${HEADING_FONT}`, color: color.text, whiteSpace: 'nowrap' }}
      >
        {t('site.name')}
      </Box>
    </Box>
  );
}

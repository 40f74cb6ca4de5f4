import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { Card, Columns, TERM } from './layout';
import { HEADING_FONT, PHONE, widerThan } from './theme/measures';
import { color } from './theme/palettes';

export interface Fact {
  label: string;
  value: ReactNode;
  /** Takes a whole line. */
  isLong?: boolean;
  testId?: string;
}

/** Values keep to one line when a neighbour's label wraps. */
const LINED_UP = { display: 'grid', grid: 'subgrid / 100%', gridRow: 'span 2', rowGap: 0 };

/** Labelled values, read-only. `isVerbatim` is for labels that are a program's names. */
export function Facts({ facts, isVerbatim }: { facts: Fact[]; isVerbatim?: boolean }): ReactNode {
  return (
    <Columns as="dl" min={14} fill sx={{ rowGap: 2 }}>
      {facts.map(({ label, value, isLong, testId }) => (
        <Box key={label} sx={{ ...LINED_UP, gridColumn: isLong ? '1 / -1' : undefined }}>
          <Box
            component="dt"
            sx={{ ...TERM, overflowWrap: 'anywhere' }}
            {...(isVerbatim && { translate: 'no', lang: 'en' })}
          >
            {label}
          </Box>
          <Box component="dd" sx={{ overflowWrap: 'anywhere' }} data-testid={testId}>
            {value}
          </Box>
        </Box>
      ))}
    </Columns>
  );
}

const abreast = (count: number) => ({ gridTemplateColumns: `repeat(${count}, minmax(0, 1fr))` });

/** In one row, in pairs or one below another, but never with a straggler. */
export function Counters({ facts }: { facts: Fact[] }): ReactNode {
  const count = facts.length;
  return (
    <Box sx={{ containerType: 'inline-size' }}>
      <Box
        component="dl"
        sx={{
          display: 'grid',
          gap: 2,
          ...abreast(1),
          [widerThan(24)]: abreast(count % 2 ? 1 : 2),
          [widerThan(count * 10.5)]: abreast(count),
        }}
      >
        {facts.map(({ label, value, testId }) => (
          <Card
            key={label}
            sx={{
              gap: 0.5,
              p: 2.5,
              justifyContent: 'space-between',
              [PHONE]: { flexFlow: 'row wrap', alignItems: 'center', gap: '0 16px', py: 1 },
            }}
          >
            <Box component="dt" sx={{ color: color.muted, lineHeight: 1.3 }}>
              {label}
            </Box>
            <Box
              component="dd"
              sx={{ font: `600 min(2rem, 12vw)/1.2 ${HEADING_FONT}`, color: color.accent }}
              data-testid={testId}
            >
              {value}
            </Box>
          </Card>
        ))}
      </Box>
    </Box>
  );
}

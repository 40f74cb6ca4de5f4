import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { Card, Columns } from './layout';
import { HEADING_FONT } from './theme/measures';
import { color } from './theme/palettes';

export interface Fact {
  label: string;
  value: ReactNode;
  testId?: string;
}

/** Labelled values, read-only. */
export function Facts({ facts }: { facts: Fact[] }): ReactNode {
  return (
    <Columns as="dl" min={14} fill>
      {facts.map(({ label, value, testId }) => (
        <div key={label}>
          <Box component="dt" sx={{ color: color.muted, fontSize: '0.9rem' }}>
            {label}
          </Box>
          <Box component="dd" sx={{ overflowWrap: 'anywhere' }} data-testid={testId}>
            {value}
          </Box>
        </div>
      ))}
    </Columns>
  );
}

export function Counters({ facts }: { facts: Fact[] }): ReactNode {
  return (
    <Columns as="dl" min={10} sx={{ gap: 2 }}>
      {facts.map(({ label, value, testId }) => (
        <Card key={label} sx={{ gap: 0.5, p: 2.5, justifyContent: 'space-between' }}>
          <Box component="dt" sx={{ color: color.muted, lineHeight: 1.3 }}>
            {label}
          </Box>
          <Box
            component="dd"
            sx={{ font: `600 2rem/1.2 ${HEADING_FONT}`, color: color.accent }}
            data-testid={testId}
          >
            {value}
          </Box>
        </Card>
      ))}
    </Columns>
  );
}

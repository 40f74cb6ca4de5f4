import Box from '@mui/material/Box';
import { styled } from '@mui/material/styles';
import { useState, type ReactNode } from 'react';
import { Row } from './layout';
import { DRAWING } from './theme/looks';
import { color } from './theme/palettes';
import { useText } from './useText';

/** Two series that differ without colour. */
export const FILLS = {
  solid: styled('div')({ ...DRAWING, background: color.calm }),
  striped: styled('div')({
    ...DRAWING,
    background: `repeating-linear-gradient(135deg, ${color.accent} 0 2px, ${color.page} 2px 6px)`,
  }),
};

export function Legend(labels: Record<keyof typeof FILLS, string>): ReactNode {
  return (
    <Row aria-hidden sx={{ columnGap: 3, fontSize: '0.9rem' }}>
      {(['solid', 'striped'] as const).map((fill) => (
        <Row key={fill} sx={{ gap: 1, flexWrap: 'nowrap' }}>
          <Box component={FILLS[fill]} sx={{ flex: 'none', width: 22, height: 22 }} />
          {labels[fill]}
        </Row>
      ))}
    </Row>
  );
}

/** Holds a chart's figures, as a table, until they are asked for. */
export function AsTable({ children }: { children: ReactNode }): ReactNode {
  const t = useText();
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)} data-testid="plot-table">
      <Box component="summary" sx={{ py: 1.25, width: 'fit-content', cursor: 'pointer' }}>
        {t('chart.asTable')}
      </Box>
      {isOpen && children}
    </details>
  );
}

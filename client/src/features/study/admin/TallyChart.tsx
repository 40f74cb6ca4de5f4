import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useFormat } from '../../../lib/format';
import { AsTable, FILLS, Legend } from '../../../ui/charts';
import { DataTable, type Column } from '../../../ui/DataTable';
import { Card } from '../../../ui/layout';
import { useText } from '../../../ui/useText';
import type { TallyFragment } from './RegisterAdmin.generated';

interface Props {
  title: string;
  tallies: TallyFragment[];
  labelOf: (category: string) => string;
}

/** Bars that lie down, each under its own label and count, so that a magnifier shows all three. */
export function TallyChart({ title, tallies, labelOf }: Props): ReactNode {
  const t = useText();
  const format = useFormat();
  const most = Math.max(...tallies.map(({ people }) => people));
  const width = (count: number): string => `${(100 * count) / most}%`;
  const columns: Column<TallyFragment>[] = [
    { heading: title, cell: ({ category }) => labelOf(category) },
    { heading: t('registerAdmin.people'), cell: ({ people }) => format.number(people) },
    { heading: t('registerAdmin.reachable'), cell: ({ reachable }) => format.number(reachable) },
  ];

  return (
    <Card data-testid="chart">
      <Typography variant="h3" component="h2">
        {title}
      </Typography>
      <Box component="ul" sx={{ display: 'grid', gap: 1.5, p: 0, listStyle: 'none' }}>
        {tallies.map(({ category, people, reachable }) => (
          <li key={category}>
            {labelOf(category)}: <strong>{format.number(people)}</strong>
            <div aria-hidden style={{ display: 'flex', height: '1.1rem', marginTop: 4 }}>
              <FILLS.solid style={{ width: width(reachable) }} />
              <FILLS.striped style={{ width: width(people - reachable) }} />
            </div>
          </li>
        ))}
      </Box>
      <Legend solid={t('registerAdmin.reachable')} striped={t('registerAdmin.unreachable')} />
      <AsTable>
        <DataTable
          label={title}
          columns={columns}
          rows={tallies.map((tally) => ({ ...tally, id: tally.category }))}
        />
      </AsTable>
    </Card>
  );
}

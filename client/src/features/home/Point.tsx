import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconTile, Prose } from '../../ui/layout';

/** An icon, a heading and a paragraph, with no card around them. */
export function Point({
  icon: Icon,
  title,
  body,
}: {
  icon: LucideIcon;
  title: string;
  body: string;
}): ReactNode {
  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: 'auto minmax(0, 1fr)',
        alignContent: 'start',
        alignItems: 'center',
        gap: '12px 16px',
      }}
    >
      <IconTile>
        <Icon />
      </IconTile>
      <Typography variant="h3">{title}</Typography>
      <Prose sx={{ gridColumn: '1 / -1' }}>{body}</Prose>
    </Box>
  );
}

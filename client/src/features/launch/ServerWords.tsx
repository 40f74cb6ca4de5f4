import Box from '@mui/material/Box';
import type { ReactNode } from 'react';

/** A line for whoever looks after the server, which must reach them as it is. */
export function ServerWords({ children }: { children: string }): ReactNode {
  return (
    <Box component="span" lang="en" translate="no" sx={{ overflowWrap: 'anywhere' }}>
      {children}
    </Box>
  );
}

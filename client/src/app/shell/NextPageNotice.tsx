import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { useNavigation } from 'react-router-dom';
import { color } from '../../ui/theme/palettes';
import { useText } from '../../ui/useText';

/** A page's code takes seconds on a slow link, and meanwhile her tap would seem to be lost. */
export function NextPageNotice(): ReactNode {
  const t = useText();
  const { state } = useNavigation();
  return (
    <Box
      role="status"
      data-testid="page-coming"
      sx={{
        position: 'fixed',
        inset: '0 0 auto',
        zIndex: 'snackbar',
        textAlign: 'center',
        lineHeight: 2.5,
        pointerEvents: 'none',
        background: color.raised,
        borderBottom: `4px solid ${color.accent}`,
        // Late enough not to flash on a quick link, with reduced motion too.
        transition: 'opacity 0s 0.4s !important',
        '&:empty': { opacity: 0, transition: 'none !important' },
      }}
    >
      {state === 'loading' && t('common.loading')}
    </Box>
  );
}

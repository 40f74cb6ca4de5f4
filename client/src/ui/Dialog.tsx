import Box from '@mui/material/Box';
import MuiDialog from '@mui/material/Dialog';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { useId, useLayoutEffect, type ReactNode } from 'react';
import { CloseButton } from './CloseButton';
import { Contained } from './Contained';
import { useToast } from './Toasts';
import { WithNames } from './WithNames';

export interface DialogProps {
  title: string;
  onClose: () => void;
  wide?: boolean;
  testId?: string;
  children: ReactNode;
}

/** Open for as long as it is rendered, so closing it forgets all that was in it. */
export function Dialog({
  title,
  onClose,
  wide,
  testId = 'dialog',
  children,
}: DialogProps): ReactNode {
  const titleId = useId();
  // What the last step said would lie over this one's buttons.
  const { dismissSuccess } = useToast();
  useLayoutEffect(() => dismissSuccess(), [dismissSuccess]);
  return (
    <MuiDialog
      open
      fullWidth
      maxWidth={false}
      // The second half of a double click lands on the backdrop.
      onClose={(_event, reason) => reason !== 'backdropClick' && onClose()}
      aria-labelledby={titleId}
      data-testid={testId}
      container={() => document.getElementById('root')}
      slotProps={{
        // In rem, so that larger text gets a wider dialog.
        paper: { sx: { maxWidth: wide ? '50rem' : '33.5rem' } },
        backdrop: { sx: { background: 'rgb(0 0 0 / 75%)' } },
      }}
    >
      <Stack spacing={3} sx={{ p: 'clamp(16px, 4vw, 36px)' }}>
        <Box sx={{ display: 'flex', alignItems: 'flex-start', justifyContent: 'space-between' }}>
          <Typography id={titleId} variant="h2" sx={{ fontSize: '1.4rem', minWidth: 0 }}>
            <WithNames>{title}</WithNames>{' '}
          </Typography>
          <CloseButton onClick={onClose} />
        </Box>
        <Contained>{children}</Contained>
      </Stack>
    </MuiDialog>
  );
}

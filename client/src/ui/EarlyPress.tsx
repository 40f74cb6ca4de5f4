import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { Notice } from './Notice';
import { useHydrated } from './useHydrated';
import { useText } from './useText';

/** Inside a form with `method="dialog"`: what becomes of a press before the script has come. */
export function EarlyPress(): ReactNode {
  const t = useText();
  if (useHydrated()) return null;
  return (
    <>
      <noscript>
        <Notice style={{ marginBlock: 16 }}>{t('form.needsScripts')}</Notice>
      </noscript>
      <Box
        role="status"
        sx={{ display: 'none', pt: 2, '[data-pressed] &': { display: 'block' } }}
        data-testid="early-press"
      >
        {t('form.waitsForScript')}
      </Box>
    </>
  );
}

import { keyframes } from '@emotion/react';
import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { standaloneLink } from '../../ui/links';
import { Notice } from '../../ui/Notice';
import { SCREEN_ONLY, SHORT } from '../../ui/theme/measures';
import { useHydrated } from '../../ui/useHydrated';
import { useText } from '../../ui/useText';

const WITH_SCRIPTS_OFF = '#script-failed{display:none}';
const SHOWN = { visibility: 'visible', height: 'auto' } as const;
const appear = keyframes({ to: SHOWN });

/** Comes with the page, hidden. The first script shows it on a failure; if the others never come, time does. */
export function ScriptNotice(): ReactNode {
  const t = useText();
  const { pathname, search } = useLocation();
  if (useHydrated()) return null;
  return (
    <Box
      id="script-failed"
      role="alert"
      data-testid="script-failed"
      sx={{
        position: 'sticky',
        bottom: 0,
        zIndex: 'appBar',
        visibility: 'hidden',
        // Or the foot of the page would move when the script comes and takes it away.
        height: 0,
        overflow: 'hidden',
        animation: `${appear} 0s 60s forwards !important`,
        '&[data-failed]': SHOWN,
        [SHORT]: { position: 'static' },
        ...SCREEN_ONLY,
      }}
    >
      <noscript>
        <style>{WITH_SCRIPTS_OFF}</style>
      </noscript>
      <Notice tone="error">
        <p>{t('script.failed')}</p>
        <Box component="a" href={pathname + search} sx={standaloneLink}>
          {t('common.retry')}
        </Box>
      </Notice>
    </Box>
  );
}

import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useLanguage } from '../../lib/paths';
import { Translated } from '../../lib/Translated';
import { useSavedCopyOfUrgent } from '../../lib/useSavedCopyOfUrgent';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/useText';

/** In place of a page that threw, or whose code could not be fetched. */
export function CrashPage(): ReactNode {
  const t = useText();
  useSavedCopyOfUrgent();
  return (
    <Page title={t('crash.title')} lead={t('common.checkConnection')} width={40}>
      <div>
        <Button variant="contained" onClick={() => location.reload()} data-testid="retry">
          {t('common.retry')}
        </Button>
      </div>
    </Page>
  );
}

/** The same, when what failed is the frame around every page. */
export function SiteCrashPage(): ReactNode {
  const language = useLanguage();
  return (
    <Translated language={language}>
      <CrashPage />
    </Translated>
  );
}

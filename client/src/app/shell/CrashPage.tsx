import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/useText';

/** In place of a page that threw, or whose code could not be fetched. */
export function CrashPage(): ReactNode {
  const t = useText();
  return (
    <Page title={t('crash.title')} lead={t('common.checkConnection')} width={40}>
      <div>
        <Button variant="contained" onClick={() => location.reload()}>
          {t('common.retry')}
        </Button>
      </div>
    </Page>
  );
}

import Button from '@mui/material/Button';
import { LOCALES } from '@shared/languages';
import type { ReactNode } from 'react';
import { IntlProvider } from 'react-intl';
import { messagesOf } from '../../lib/messages';
import { useLanguage } from '../../lib/paths';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/useText';

/** In place of a page that threw, or whose code could not be fetched. */
export function CrashPage(): ReactNode {
  const t = useText();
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
    <IntlProvider locale={LOCALES[language]} messages={messagesOf(language)}>
      <CrashPage />
    </IntlProvider>
  );
}

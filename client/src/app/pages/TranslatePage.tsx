import type { ReactNode } from 'react';
import { TranslationQueue } from '../../features/content/translating/TranslationQueue';
import { usePaths } from '../../lib/paths';
import { useSession } from '../../lib/session/SessionProvider';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/useText';

export default function TranslatePage(): ReactNode {
  const t = useText();
  const paths = usePaths();
  const back = useSession().can('MANAGE_USERS')
    ? { to: paths.admin, label: t('admin.back') }
    : { to: paths.dashboard, label: t('dashboard.back') };
  return (
    <Page title={t('translate.title')} back={back} lead={t('translate.lead')} width={48}>
      <TranslationQueue />
    </Page>
  );
}

import type { ReactNode } from 'react';
import { Library } from '../../features/resources/Library';
import { usePaths } from '../../lib/paths';
import { useSession } from '../../lib/session/SessionProvider';
import { LinkButton } from '../../ui/links';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/useText';

export default function LibraryPage(): ReactNode {
  const t = useText();
  const paths = usePaths();
  const manage = useSession().can('MANAGE_RESOURCES') && (
    <LinkButton to={paths.adminResources} data-testid="manage-resources">
      {t('resources.title')}
    </LinkButton>
  );
  return (
    <Page title={t('library.title')} lead={t('library.lead')} actions={manage}>
      <Library />
    </Page>
  );
}

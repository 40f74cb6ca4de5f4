import type { ReactNode } from 'react';
import { usePaths } from '../../lib/paths';
import { LinkButton } from '../../ui/links';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/useText';

export default function NotFoundPage(): ReactNode {
  const t = useText();
  const paths = usePaths();
  return (
    <Page title={t('notFound.title')} lead={t('notFound.body')} width={40}>
      <div>
        <LinkButton to={paths.home} variant="contained" data-testid="return-home">
          {t('notFound.home')}
        </LinkButton>
      </div>
    </Page>
  );
}

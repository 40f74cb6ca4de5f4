import type { ReactNode } from 'react';
import { Subscribers } from '../../features/newsletter/Subscribers';
import { usePaths } from '../../lib/paths';
import { LinkButton } from '../../ui/links';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/useText';

export default function AdminNewsletterPage(): ReactNode {
  const t = useText();
  const paths = usePaths();
  return (
    <Page
      title={t('newsletter.title')}
      back={{ to: paths.admin, label: t('admin.back') }}
      lead={t('subscribers.lead')}
      actions={
        <LinkButton to={paths.adminNews} variant="contained">
          {t('admin.news')}
        </LinkButton>
      }
    >
      <Subscribers />
    </Page>
  );
}

import type { ReactNode } from 'react';
import { ContentOverview } from '../../features/content/editor/ContentOverview';
import { usePaths } from '../../lib/paths';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/useText';

export default function AdminContentPage(): ReactNode {
  const t = useText();
  const paths = usePaths();
  return (
    <Page
      title={t('content.title')}
      lead={t('content.lead')}
      back={{ to: paths.admin, label: t('admin.back') }}
    >
      <ContentOverview />
    </Page>
  );
}

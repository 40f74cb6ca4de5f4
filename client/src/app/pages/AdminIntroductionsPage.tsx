import type { ReactNode } from 'react';
import { editorPath } from '../../features/content/editor/kinds';
import { Review } from '../../features/introductions/admin/Review';
import { usePaths } from '../../lib/paths';
import { LinkButton } from '../../ui/links';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/useText';

export default function AdminIntroductionsPage(): ReactNode {
  const t = useText();
  const paths = usePaths();
  return (
    <Page
      title={t('review.title')}
      back={{ to: paths.admin, label: t('admin.back') }}
      actions={<LinkButton to={editorPath(paths, 'GROUP_LINK')}>{t('review.groups')}</LinkButton>}
      width={48}
    >
      <Review />
    </Page>
  );
}

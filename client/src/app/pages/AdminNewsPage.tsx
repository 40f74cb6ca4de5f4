import type { ReactNode } from 'react';
import { EntryList } from '../../features/content/editor/EntryList';
import { useMailing } from '../../features/newsletter/useMailing';
import { usePaths } from '../../lib/paths';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/useText';

export default function AdminNewsPage(): ReactNode {
  const t = useText();
  const paths = usePaths();
  const mailingOf = useMailing();
  return (
    <Page
      title={t('news.title')}
      back={{ to: paths.admin, label: t('admin.back') }}
      lead={t('content.kind.NEWS.lead')}
    >
      <EntryList kind="NEWS" extra={mailingOf} />
    </Page>
  );
}

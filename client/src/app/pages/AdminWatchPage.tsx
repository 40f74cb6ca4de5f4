import type { ReactNode } from 'react';
import { EntryDialog } from '../../features/content/editor/EntryDialog';
import { Proposals } from '../../features/watch/Proposals';
import { WatchSources } from '../../features/watch/WatchSources';
import { usePaths } from '../../lib/paths';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/useText';

export default function AdminWatchPage(): ReactNode {
  const t = useText();
  const paths = usePaths();
  return (
    <Page
      title={t('watch.title')}
      lead={t('watch.lead')}
      back={{ to: paths.admin, label: t('admin.back') }}
    >
      <WatchSources />
      <Proposals paperEditor={(props) => <EntryDialog kind="ARTICLE" entry={null} {...props} />} />
    </Page>
  );
}

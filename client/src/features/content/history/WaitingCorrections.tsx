import type { ReactNode } from 'react';
import { usePaths } from '../../../lib/paths';
import { TextLink } from '../../../ui/links';
import { Notice } from '../../../ui/Notice';
import { useText } from '../../../ui/useText';
import { useContentTasksQuery } from '../editor/Entries.generated';

/** For the admin panel, as a correction may be a medical one, and she may seldom open the editor. */
export function WaitingCorrections(): ReactNode {
  const t = useText();
  const paths = usePaths();
  const tasks = useContentTasksQuery().data?.contentTasks ?? [];
  const count = tasks.reduce((sum, { corrections }) => sum + corrections, 0);
  if (count === 0) return null;
  return (
    <Notice heading={t('admin.corrections', { count })} data-testid="waiting-corrections">
      <div>
        <TextLink to={paths.adminContent}>{t('content.title')}</TextLink>
      </div>
    </Notice>
  );
}

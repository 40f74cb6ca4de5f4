import type { ReactNode } from 'react';
import { HistoryDialog } from '../../lib/api/HistoryDialog';
import { usePaging } from '../../lib/api/paging';
import { PurgeButton } from '../../lib/api/PurgeButton';
import { RestoreButton } from '../../lib/api/RestoreButton';
import { reload } from '../../lib/api/useLiveRefresh';
import { Changes } from '../../lib/content/Changes';
import { langOf } from '../../lib/language-names';
import { Row, SmallPrint } from '../../ui/layout';
import { useText, type MessageId } from '../../ui/useText';
import {
  useResourceDeletionsQuery,
  useResourcePurgeMutation,
  useResourceRestoreMutation,
  useResourceRevisionsQuery,
  type ShownResourceRevisionFragment as Revision,
} from './ResourceHistory.generated';

const PAGE_SIZE = 10;

const LABELS: Record<string, MessageId> = {
  title: 'resource.title',
  description: 'resource.description',
  tags: 'field.tags',
  category: 'resource.category',
  language: 'resource.language',
  externalUrl: 'resource.externalUrl',
  published: 'common.published',
  fileName: 'resource.file',
  originalLanguage: 'translation.originalLanguage',
};

interface Props {
  onClose: () => void;
}

function Restore({ revision, onClose }: Props & { revision: Revision }): ReactNode {
  const [restore] = useResourceRestoreMutation({ variables: { revisionId: revision.id } });
  return (
    <RestoreButton
      revision={revision}
      name={revision.title}
      restore={() => restore()}
      onRestored={onClose}
    />
  );
}

export function ResourceHistory({
  id,
  title,
  onClose,
}: Props & { id: string; title: string }): ReactNode {
  const t = useText();
  const paging = usePaging(PAGE_SIZE);
  const query = useResourceRevisionsQuery({ variables: { id, ...paging.variables } });
  const labels = { old: t('resources.history.before'), now: t('resources.history.after') };
  return (
    <HistoryDialog
      title={t('history.title', { name: title })}
      query={query}
      paging={paging}
      headingOf={({ action }, author) => t(`resources.history.${action}`, { author })}
      onClose={onClose}
    >
      {(revision, isNewest) => (
        <>
          <Changes changes={revision.changes} labelOf={(field) => LABELS[field]!} labels={labels} />
          {!isNewest && revision.action !== 'DELETE' && (
            <div>
              <Restore revision={revision} onClose={onClose} />
            </div>
          )}
        </>
      )}
    </HistoryDialog>
  );
}

export function DeletedResources({ onClose }: Props): ReactNode {
  const t = useText();
  const paging = usePaging(PAGE_SIZE);
  const query = useResourceDeletionsQuery({ variables: paging.variables });
  const [purge] = useResourcePurgeMutation();
  return (
    <HistoryDialog
      title={t('resources.bin')}
      query={query}
      paging={paging}
      isBin
      headingOf={({ title, language }) => <span lang={langOf(language)}>{title}</span>}
      onClose={onClose}
    >
      {(revision) => (
        <>
          <SmallPrint>
            {t('resources.history.DELETE', { author: revision.authorEmail ?? t('history.erased') })}
          </SmallPrint>
          <Row>
            <Restore revision={revision} onClose={onClose} />
            <PurgeButton
              id={revision.resourceId}
              name={revision.title}
              lang={langOf(revision.language)}
              mutate={purge}
              onPurged={() => reload(query)}
            />
          </Row>
        </>
      )}
    </HistoryDialog>
  );
}

import type { ContentKind } from '@shared/validation/content';
import type { ReactNode } from 'react';
import { HistoryDialog } from '../../../lib/api/HistoryDialog';
import { usePaging } from '../../../lib/api/paging';
import { PurgeButton } from '../../../lib/api/PurgeButton';
import { RestoreButton } from '../../../lib/api/RestoreButton';
import { reload } from '../../../lib/api/useLiveRefresh';
import { langOf } from '../../../lib/language-names';
import { Row, SmallPrint } from '../../../ui/layout';
import { useText } from '../../../ui/useText';
import {
  useContentEntryDeletionsQuery,
  useContentEntryPurgeMutation,
  useContentEntryRestoreMutation,
} from './History.generated';

const PAGE_SIZE = 10;

interface Props {
  kind: ContentKind;
  onClose: () => void;
  onSaved: () => void;
}

export function DeletedEntries({ kind, onClose, onSaved }: Props): ReactNode {
  const t = useText();
  const paging = usePaging(PAGE_SIZE);
  const query = useContentEntryDeletionsQuery({ variables: { kind, ...paging.variables } });
  const [purgeEntry] = useContentEntryPurgeMutation();
  const [restore] = useContentEntryRestoreMutation();

  function onRestored(): void {
    onSaved();
    onClose();
  }

  return (
    <HistoryDialog
      title={t('content.history.deleted')}
      query={query}
      paging={paging}
      isBin
      headingOf={({ name }) => <span lang={langOf(name.language)}>{name.text}</span>}
      onClose={onClose}
    >
      {(revision) => (
        <>
          <SmallPrint sx={{ overflowWrap: 'anywhere' }}>
            {t('content.history.DELETE', { author: revision.authorEmail ?? t('history.erased') })}
          </SmallPrint>
          <Row>
            <RestoreButton
              revision={revision}
              name={revision.name.text}
              restore={() => restore({ variables: { revisionId: revision.id } })}
              onRestored={onRestored}
            />
            <PurgeButton
              id={revision.entryId}
              name={revision.name.text}
              lang={langOf(revision.name.language)}
              mutate={purgeEntry}
              onPurged={() => reload(query)}
            />
          </Row>
        </>
      )}
    </HistoryDialog>
  );
}

import { Trash2 } from 'lucide-react';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useDelete } from '../../../lib/api/editing';
import { HistoryDialog } from '../../../lib/api/HistoryDialog';
import { usePaging } from '../../../lib/api/paging';
import { RestoreButton } from '../../../lib/api/RestoreButton';
import { Changes } from '../../../lib/content/Changes';
import { useSession } from '../../../lib/session/SessionProvider';
import { useText } from '../../../ui/useText';
import { labelOf } from '../editor/EntryField';
import {
  useContentEntryHistoryPurgeMutation,
  useContentEntryRestoreMutation,
  useContentEntryRevisionsQuery,
  type ShownRevisionFragment,
} from './History.generated';

const PAGE_SIZE = 10;

/** An entry's first revision is all its text in every language, so that one starts folded. */
function RevisionChanges({ action, changes }: ShownRevisionFragment): ReactNode {
  const t = useText();
  if (changes.length === 0) return null;
  const isFirst = ['CREATE', 'STARTER', 'EARLIER'].includes(action);
  const labels = { old: t('content.history.before'), now: t('content.history.after') };
  return (
    <details open={!isFirst}>
      <Box component="summary" sx={{ py: 1.25, cursor: 'pointer' }}>
        {t(isFirst ? 'content.history.text' : 'content.history.changes')}
      </Box>
      <Changes
        labelOf={labelOf}
        changes={changes}
        labels={isFirst ? { old: '', now: '' } : labels}
      />
    </details>
  );
}

interface Props {
  id: string;
  name: string;
  isLegal: boolean;
  onClose: () => void;
  onSaved: () => void;
}

export function EntryHistory({ id, name, isLegal, onClose, onSaved }: Props): ReactNode {
  const t = useText();
  const paging = usePaging(PAGE_SIZE);
  const query = useContentEntryRevisionsQuery({ variables: { id, ...paging.variables } });
  const [restore] = useContentEntryRestoreMutation();
  const { can } = useSession();
  const [purgeHistory] = useContentEntryHistoryPurgeMutation();
  const purge = useDelete(
    purgeHistory,
    {
      question: 'content.history.confirmPurge',
      success: 'history.purged',
      failure: 'history.purgeFailed',
    },
    onRestored,
  );

  function onRestored(): void {
    onSaved();
    onClose();
  }
  return (
    <HistoryDialog
      title={t('history.title', { name })}
      query={query}
      paging={paging}
      headingOf={({ action }, author) => t(`content.history.${action}`, { author })}
      onClose={onClose}
    >
      {(revision, isNewest) => (
        <>
          <RevisionChanges {...revision} />
          {isNewest && can('MANAGE_CONTENT') && (query.data?.history.totalCount ?? 0) > 1 && (
            <div>
              <Button
                variant="text"
                size="small"
                color="error"
                onClick={() =>
                  purge(
                    id,
                    t(isLegal ? 'content.history.purgesLegal' : 'content.history.purges', { name }),
                  )
                }
                data-testid="purge-history"
              >
                <Trash2 />
                {t('content.history.purge')}
              </Button>
            </div>
          )}
          {!isNewest && revision.action !== 'DELETE' && (
            <div>
              <RestoreButton
                revision={revision}
                name={revision.name.text}
                restore={() => restore({ variables: { revisionId: revision.id } })}
                onRestored={onRestored}
              />
            </div>
          )}
        </>
      )}
    </HistoryDialog>
  );
}

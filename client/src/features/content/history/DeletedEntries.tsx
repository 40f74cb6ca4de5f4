import Button from '@mui/material/Button';
import type { ContentKind } from '@shared/validation/content';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useDelete } from '../../../lib/api/editing';
import { HistoryDialog } from '../../../lib/api/HistoryDialog';
import { usePaging } from '../../../lib/api/paging';
import { reload } from '../../../lib/api/useLiveRefresh';
import { langOf } from '../../../lib/language-names';
import { Row, SmallPrint } from '../../../ui/layout';
import { Unseen } from '../../../ui/links';
import { useText } from '../../../ui/useText';
import { useContentEntryDeletionsQuery, useContentEntryPurgeMutation } from './History.generated';
import { RestoreButton } from './RestoreButton';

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
  const purge = useDelete(
    purgeEntry,
    {
      question: 'content.history.confirmPurge',
      success: 'content.history.purged',
      failure: 'content.saveFailed',
    },
    () => reload(query),
  );
  function onRestored(): void {
    onSaved();
    onClose();
  }

  return (
    <HistoryDialog
      title={t('content.history.deleted')}
      query={query}
      paging={paging}
      empty={t('content.history.noneDeleted')}
      headingOf={({ name }) => <span lang={langOf(name.language)}>{name.text}</span>}
      onClose={onClose}
    >
      {(revision) => (
        <>
          <SmallPrint sx={{ overflowWrap: 'anywhere' }}>
            {t('content.history.DELETE', { author: revision.authorEmail ?? t('history.erased') })}
          </SmallPrint>
          <Row>
            <RestoreButton revision={revision} onRestored={onRestored} />
            <Button
              variant="text"
              size="small"
              color="error"
              onClick={() => purge(revision.entryId, revision.name.text)}
              data-testid="purge"
            >
              <Trash2 />
              {t('content.history.purge')}
              <Unseen lang={langOf(revision.name.language)}>{revision.name.text}</Unseen>
            </Button>
          </Row>
        </>
      )}
    </HistoryDialog>
  );
}

import Button from '@mui/material/Button';
import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { HistoryDialog } from '../../lib/api/HistoryDialog';
import { usePaging } from '../../lib/api/paging';
import { resultOf } from '../../lib/api/payload';
import { PurgeButton } from '../../lib/api/PurgeButton';
import { useAction } from '../../lib/api/useAction';
import { reload } from '../../lib/api/useLiveRefresh';
import { PublicationStatus } from '../../ui/cells';
import { Row, SmallPrint } from '../../ui/layout';
import { Unseen } from '../../ui/links';
import { Notice } from '../../ui/Notice';
import { PathogenicityLabel } from '../../ui/PathogenicityLabel';
import { useText } from '../../ui/useText';
import { VariantName } from '../../ui/VariantName';
import {
  useGeneVariantDeletionsQuery,
  useGeneVariantPurgeMutation,
  useGeneVariantRestoreMutation,
} from './DeletedVariants.generated';
import { useSecondRecord } from './useSecondRecord';

const PAGE_SIZE = 10;

interface Props {
  onClose: () => void;
  onRestored: () => void;
}

export function DeletedVariants({ onClose, onRestored }: Props): ReactNode {
  const t = useText();
  const act = useAction();
  const saveRecord = useSecondRecord();
  const paging = usePaging(PAGE_SIZE);
  const query = useGeneVariantDeletionsQuery({ variables: paging.variables });
  const [restoreVariant] = useGeneVariantRestoreMutation();
  const [purge] = useGeneVariantPurgeMutation();

  async function restore(id: string): Promise<void> {
    const request = saveRecord((isAnotherRecord) =>
      resultOf(restoreVariant({ variables: { id, isAnotherRecord } })),
    ).then((result) => ({ data: { result } }));
    if (!(await act(request, { success: 'history.restored', failure: 'variants.saveFailed' })))
      return;
    onRestored();
    onClose();
  }

  return (
    <HistoryDialog
      title={t('curation.deleted')}
      query={query}
      paging={paging}
      isBin
      headingOf={({ cdnaChange }) => <VariantName>{cdnaChange}</VariantName>}
      onClose={onClose}
    >
      {({ variantId, cdnaChange, pathogenicity, published, authorEmail, inReleases }) => (
        <>
          <SmallPrint sx={{ overflowWrap: 'anywhere' }}>
            {t('curation.history.DELETE', { author: authorEmail ?? t('history.erased') })}
          </SmallPrint>
          <Row>
            <PathogenicityLabel value={pathogenicity} />
            <PublicationStatus published={published} />
          </Row>
          {inReleases.length > 0 && (
            <Notice>
              {t('curation.deleted.inReleases', {
                count: inReleases.length,
                names: inReleases.join(', '),
              })}
            </Notice>
          )}
          <Row>
            <Button size="small" onClick={() => void restore(variantId)} data-testid="restore">
              <Undo2 />
              {t(published ? 'curation.deleted.republish' : 'history.restore')}
              <Unseen>{cdnaChange}</Unseen>
            </Button>
            <PurgeButton
              id={variantId}
              name={cdnaChange}
              mutate={purge}
              onPurged={() => reload(query)}
            />
            {inReleases.length > 0 && (
              <PurgeButton
                id={variantId}
                name={[cdnaChange, ...inReleases].join(', ')}
                label={t('curation.deleted.purgeWithReleases')}
                mutate={({ variables }) =>
                  purge({ variables: { ...variables, withdrawsReleases: true } })
                }
                onPurged={() => reload(query)}
              />
            )}
          </Row>
        </>
      )}
    </HistoryDialog>
  );
}

import type { ReactNode } from 'react';
import { HistoryDialog } from '../../lib/api/HistoryDialog';
import { usePaging } from '../../lib/api/paging';
import { resultOf, type Payload } from '../../lib/api/payload';
import { RestoreButton } from '../../lib/api/RestoreButton';
import { useText } from '../../ui/useText';
import { useGeneVariantHistoryQuery, useGeneVariantRevertMutation } from './Curation.generated';
import { FieldChanges } from './FieldChanges';
import { useSecondRecord } from './useSecondRecord';

const PAGE_SIZE = 10;

interface Props {
  variant: { id: string; cdnaChange: string };
  onClose: () => void;
}

export function VariantHistory({ variant, onClose }: Props): ReactNode {
  const t = useText();
  const paging = usePaging(PAGE_SIZE);
  const query = useGeneVariantHistoryQuery({ variables: { id: variant.id, ...paging.variables } });
  const saveRecord = useSecondRecord();
  const [revert] = useGeneVariantRevertMutation();
  const restore = async (revisionId: string): Promise<{ data: { result: Payload } }> => ({
    data: {
      result: await saveRecord((isAnotherRecord) =>
        resultOf(revert({ variables: { revisionId, isAnotherRecord } })),
      ),
    },
  });
  return (
    <HistoryDialog
      title={t('history.title', { name: variant.cdnaChange })}
      query={query}
      paging={paging}
      headingOf={({ origin, version, fileName }, author) =>
        t(`curation.history.${origin}`, { version, file: fileName, author })
      }
      onClose={onClose}
    >
      {(revision, isNewest) => (
        <>
          <FieldChanges changes={revision.changes} />
          {!isNewest && revision.changes.length > 0 && (
            <div>
              <RestoreButton
                revision={revision}
                name={variant.cdnaChange}
                warning={t('curation.history.revert')}
                restore={() => restore(revision.id)}
                onRestored={onClose}
              />
            </div>
          )}
        </>
      )}
    </HistoryDialog>
  );
}

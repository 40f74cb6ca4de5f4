import type { ReactNode } from 'react';
import { HistoryDialog } from '../../lib/api/HistoryDialog';
import { usePaging } from '../../lib/api/paging';
import { useText } from '../../ui/useText';
import { useGeneVariantHistoryQuery } from './Curation.generated';
import { FieldChanges } from './FieldChanges';

const PAGE_SIZE = 10;

interface Props {
  variant: { id: string; cdnaChange: string };
  onClose: () => void;
}

export function VariantHistory({ variant, onClose }: Props): ReactNode {
  const t = useText();
  const paging = usePaging(PAGE_SIZE);
  const query = useGeneVariantHistoryQuery({ variables: { id: variant.id, ...paging.variables } });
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
      {({ changes }) => <FieldChanges changes={changes} />}
    </HistoryDialog>
  );
}

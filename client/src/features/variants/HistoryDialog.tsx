import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { Loaded } from '../../lib/api/Loaded';
import { Paged, usePaging } from '../../lib/api/paging';
import { useFormat } from '../../lib/format';
import { Dialog } from '../../ui/Dialog';
import { Card, SmallPrint } from '../../ui/layout';
import { useText } from '../../ui/useText';
import { useGeneVariantHistoryQuery } from './Curation.generated';
import { FieldChanges } from './FieldChanges';

const PAGE_SIZE = 10;

interface Props {
  variant: { id: string; cdnaChange: string };
  onClose: () => void;
}

export function HistoryDialog({ variant, onClose }: Props): ReactNode {
  const t = useText();
  const format = useFormat();
  const paging = usePaging(PAGE_SIZE);
  const query = useGeneVariantHistoryQuery({ variables: { id: variant.id, ...paging.variables } });
  return (
    <Dialog
      wide
      title={t('curation.history.title', { name: variant.cdnaChange })}
      onClose={onClose}
    >
      <Loaded quiet query={query} failure="curation.history.loadFailed">
        {({ history }) => (
          <Paged paging={paging} page={history} empty={t('curation.history.empty')}>
            {(revisions) =>
              revisions.map(
                ({ id, origin, version, authorEmail, fileName, createdAt, changes }) => (
                  <Card key={id} data-testid="revision">
                    <div>
                      <Typography
                        variant="h3"
                        sx={{ fontSize: '1.1rem', overflowWrap: 'anywhere' }}
                      >
                        {t(`curation.history.${origin}`, {
                          version,
                          file: fileName,
                          author: authorEmail ?? t('curation.history.erased'),
                        })}
                      </Typography>
                      <SmallPrint>{format.dateTime(createdAt)}</SmallPrint>
                    </div>
                    <FieldChanges changes={changes} />
                  </Card>
                ),
              )
            }
          </Paged>
        )}
      </Loaded>
    </Dialog>
  );
}

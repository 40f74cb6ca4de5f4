import Typography from '@mui/material/Typography';
import type { ComponentProps, ReactNode } from 'react';
import { BIN_DAYS } from '@shared/bin';
import { Dialog } from '../../ui/Dialog';
import { Card, SmallPrint } from '../../ui/layout';
import { useText } from '../../ui/useText';
import { useFormat } from '../format';
import { Loaded } from './Loaded';
import { Paged, type Paging } from './paging';

interface Revision {
  id: string;
  createdAt: string;
  authorEmail: string | null;
}

interface Answer<Node> {
  history: ComponentProps<typeof Paged<Node>>['page'];
}

interface Props<Node> {
  title: string;
  /** With the revisions as `history`. */
  query: ComponentProps<typeof Loaded<Answer<Node>>>['query'];
  paging: Paging;
  /** It lists deleted records, and not one record's changes. */
  isBin?: boolean;
  headingOf: (revision: Node, author: string) => ReactNode;
  onClose: () => void;
  children: (revision: Node, isNewest: boolean) => ReactNode;
}

/** Who changed a record and when, newest first. What a change looks like is the feature's. */
export function HistoryDialog<Node extends Revision>(props: Props<Node>): ReactNode {
  const { title, query, paging, isBin, headingOf, onClose, children } = props;
  const t = useText();
  const format = useFormat();
  const cardOf = (revision: Node, index: number): ReactNode => (
    <Card key={revision.id} data-testid="revision">
      <div>
        <Typography variant="h3" sx={{ fontSize: '1.1rem', overflowWrap: 'anywhere' }}>
          {headingOf(revision, revision.authorEmail ?? t('history.erased'))}
        </Typography>
        <SmallPrint>{format.dateTime(revision.createdAt)}</SmallPrint>
      </div>
      {children(revision, index === 0 && paging.trail.length === 0)}
    </Card>
  );
  return (
    <Dialog wide title={title} onClose={onClose}>
      {isBin && <SmallPrint>{t('history.bin', { days: BIN_DAYS })}</SmallPrint>}
      <Loaded quiet query={query} failure="history.loadFailed">
        {({ history }) => (
          <Paged
            paging={paging}
            page={history}
            empty={t(isBin ? 'history.noneDeleted' : 'history.empty')}
          >
            {(revisions) => revisions.map(cardOf)}
          </Paged>
        )}
      </Loaded>
    </Dialog>
  );
}

import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import { Loaded } from '../../../lib/api/Loaded';
import { Paged, usePagingInAddress } from '../../../lib/api/paging';
import { useAction } from '../../../lib/api/useAction';
import { reload, useLiveRefresh } from '../../../lib/api/useLiveRefresh';
import { useFormat } from '../../../lib/format';
import { NoWrap } from '../../../ui/cells';
import { DataTable, type Column } from '../../../ui/DataTable';
import { Row } from '../../../ui/layout';
import { Unseen } from '../../../ui/links';
import { PageSection } from '../../../ui/Page';
import { useText } from '../../../ui/useText';
import {
  useChatLogChangedSubscription,
  useChatLogDismissMutation,
  useChatLogsQuery,
  type ChatLogRowFragment as Log,
} from './ChatLogs.generated';
import { LogDialog, Marks, type AnswerForm } from './LogDialog';
import { Excerpt } from './Excerpt';

const PAGE_SIZE = 5;

export function Unanswered({ answerForm }: { answerForm: AnswerForm }): ReactNode {
  const t = useText();
  const act = useAction();
  const format = useFormat();
  const [answering, setAnswering] = useState<Log | null>(null);
  const [opened, setOpened] = useState<Log | null>(null);
  const paging = usePagingInAddress('unanswered', PAGE_SIZE);
  const query = useChatLogsQuery({
    variables: { filter: { unanswered: true }, ...paging.variables },
  });
  useChatLogChangedSubscription(useLiveRefresh(query));

  const [dismissLog] = useChatLogDismissMutation();
  async function dismiss({ id }: Log): Promise<void> {
    const messages = { success: 'chatLogs.dismissed', failure: 'content.saveFailed' } as const;
    if (await act(dismissLog({ variables: { id } }), messages)) reload(query);
  }

  const columns: Column<Log>[] = [
    {
      heading: t('chatLogs.question'),
      cell: (log) => (
        <div>
          <Excerpt log={log} /> <Marks log={log} />
        </div>
      ),
    },
    { heading: t('chatLogs.date'), cell: (log) => <NoWrap>{format.date(log.createdAt)}</NoWrap> },
    {
      heading: t('common.actions'),
      isActions: true,
      cell: (log) => (
        <Row sx={{ gap: 0, mx: -1.25 }}>
          {log.unhelpful && (
            <Button variant="text" size="small" onClick={() => setOpened(log)} data-testid="view">
              {t('chatLogs.view')}
              <Unseen>
                <Excerpt log={log} />
              </Unseen>
            </Button>
          )}
          <Button
            variant="text"
            size="small"
            onClick={() => setAnswering(log)}
            data-testid="draft-entry"
          >
            {t('chatLogs.draft')}
            <Unseen>
              <Excerpt log={log} />
            </Unseen>
          </Button>
          <Button
            variant="text"
            size="small"
            color="inherit"
            onClick={() => void dismiss(log)}
            data-testid="dismiss"
          >
            {t('chatLogs.dismiss')}
            <Unseen>
              <Excerpt log={log} />
            </Unseen>
          </Button>
        </Row>
      ),
    },
  ];

  return (
    <PageSection title={t('chatLogs.unanswered')} testId="unanswered">
      <Loaded query={query} failure="chatLogs.loadFailed" quiet>
        {({ chatLogs }) => (
          <Paged paging={paging} page={chatLogs} empty={t('chatLogs.noUnanswered')}>
            {(rows) => <DataTable label={t('chatLogs.unanswered')} columns={columns} rows={rows} />}
          </Paged>
        )}
      </Loaded>
      {opened && <LogDialog log={opened} answerForm={answerForm} onClose={() => setOpened(null)} />}
      {answering &&
        answerForm({
          chatLog: answering,
          onClose: () => setAnswering(null),
          onSaved: () => reload(query),
        })}
    </PageSection>
  );
}

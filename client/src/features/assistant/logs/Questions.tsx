import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import { Loaded } from '../../../lib/api/Loaded';
import { Paged, usePagingInAddress } from '../../../lib/api/paging';
import { useLiveRefresh } from '../../../lib/api/useLiveRefresh';
import { useFormat } from '../../../lib/format';
import { NoWrap } from '../../../ui/cells';
import { DataTable, type Column } from '../../../ui/DataTable';
import { Unseen } from '../../../ui/links';
import { PageSection } from '../../../ui/Page';
import { SearchField } from '../../../ui/SearchField';
import { useText } from '../../../ui/useText';
import {
  useChatLogChangedSubscription,
  useChatLogsQuery,
  type ChatLogRowFragment as Log,
} from './ChatLogs.generated';
import { Excerpt } from './Excerpt';
import { authorOf, LogDialog, Marks, type AnswerForm } from './LogDialog';

const PAGE_SIZE = 100;

export function Questions({ answerForm }: { answerForm: AnswerForm }): ReactNode {
  const t = useText();
  const format = useFormat();
  const [search, setSearch] = useState('');
  const [opened, setOpened] = useState<Log | null>(null);
  const paging = usePagingInAddress(search ? null : 'page', PAGE_SIZE, search);
  const query = useChatLogsQuery({ variables: { filter: { search }, ...paging.variables } });
  useChatLogChangedSubscription(useLiveRefresh(query));

  const columns: Column<Log>[] = [
    {
      heading: t('chatLogs.date'),
      cell: (log) => <NoWrap>{format.dateTime(log.createdAt)}</NoWrap>,
    },
    { heading: t('chatLogs.user'), cell: (log) => authorOf(t, log) },
    {
      heading: t('chatLogs.question'),
      isLong: true,
      cell: (log) => (
        <div>
          <Excerpt log={log} /> <Marks log={log} />
        </div>
      ),
    },
    {
      heading: t('chatLogs.action'),
      isActions: true,
      cell: (log) => (
        <Button
          variant="text"
          size="small"
          onClick={() => setOpened(log)}
          data-testid="view"
          sx={{ mx: -1.25, maxWidth: 'none' }}
        >
          {t('chatLogs.view')}
          <Unseen>
            <Excerpt log={log} />
          </Unseen>
        </Button>
      ),
    },
  ];

  return (
    <PageSection title={t('chatLogs.questions')} testId="questions">
      <SearchField label={t('chatLogs.search')} onSearch={setSearch} />
      <Loaded query={query} failure="chatLogs.loadFailed" quiet>
        {({ chatLogs }) => (
          <Paged
            paging={paging}
            page={chatLogs}
            empty={t(search ? 'chatLogs.noMatch' : 'chatLogs.empty')}
          >
            {(rows) => <DataTable label={t('chatLogs.questions')} columns={columns} rows={rows} />}
          </Paged>
        )}
      </Loaded>
      {opened && <LogDialog log={opened} answerForm={answerForm} onClose={() => setOpened(null)} />}
    </PageSection>
  );
}

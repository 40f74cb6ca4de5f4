import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { TriangleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Loaded } from '../../../lib/api/Loaded';
import { Paged, usePaging } from '../../../lib/api/paging';
import { useLiveRefresh } from '../../../lib/api/useLiveRefresh';
import { useFormat } from '../../../lib/format';
import { langOf } from '../../../lib/language-names';
import { NoWrap } from '../../../ui/cells';
import { DataTable, type Column } from '../../../ui/DataTable';
import { Dialog } from '../../../ui/Dialog';
import { Badge, Prose, Row, SmallPrint } from '../../../ui/layout';
import { Unseen } from '../../../ui/links';
import { Markdown } from '../../../ui/Markdown';
import { PageSection } from '../../../ui/Page';
import { SearchField } from '../../../ui/SearchField';
import { color } from '../../../ui/theme/palettes';
import { useText, type Translate } from '../../../ui/useText';
import {
  useChatLogChangedSubscription,
  useChatLogsQuery,
  type ChatLogRowFragment as Log,
} from './ChatLogs.generated';
import { Excerpt } from './Excerpt';

const PAGE_SIZE = 100;

const authorOf = (t: Translate, { author }: Log): string =>
  author ? `${author.forename} ${author.surname}` : t('chatLogs.anonymous');

function Kind({ log: { kind } }: { log: Log }): ReactNode {
  const t = useText();
  return (
    <Badge>
      {kind === 'URGENT' && <TriangleAlert style={{ color: color.danger }} />}
      {t(`chat.kind.${kind}`)}
    </Badge>
  );
}

function LogDialog({ log, onClose }: { log: Log; onClose: () => void }): ReactNode {
  const t = useText();
  const format = useFormat();
  const lang = langOf(log.language);
  return (
    <Dialog title={t('chatLogs.dialog')} onClose={onClose}>
      <Row>
        <SmallPrint>
          {authorOf(t, log)} · {format.dateTime(log.createdAt)}
        </SmallPrint>
        <Kind log={log} />
        {log.mode === 'MODEL' && <Badge>{t('chat.mode.model')}</Badge>}
      </Row>
      <Stack spacing={1}>
        <Typography variant="h3" color="secondary">
          {t('chatLogs.question')}
        </Typography>
        <Prose lang={lang} sx={{ color: color.text, overflowWrap: 'anywhere' }}>
          {log.userMessage}
        </Prose>
      </Stack>
      <Stack spacing={1}>
        <Typography variant="h3" color="secondary">
          {t('chatLogs.answer')}
        </Typography>
        <Markdown lang={lang}>{log.assistantMessage || t('chat.stopped')}</Markdown>
      </Stack>
    </Dialog>
  );
}

export function Questions(): ReactNode {
  const t = useText();
  const format = useFormat();
  const [search, setSearch] = useState('');
  const [opened, setOpened] = useState<Log | null>(null);
  const paging = usePaging(PAGE_SIZE, search);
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
          <Excerpt log={log} /> {log.kind === 'URGENT' && <Kind log={log} />}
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
      {opened && <LogDialog log={opened} onClose={() => setOpened(null)} />}
    </PageSection>
  );
}

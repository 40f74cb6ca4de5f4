import { BookOpenText } from 'lucide-react';
import type { ReactNode } from 'react';
import { ChatLogs } from '../../features/assistant/logs/ChatLogs';
import { EntryDialog } from '../../features/content/editor/EntryDialog';
import { usePaths } from '../../lib/paths';
import { useSession } from '../../lib/session/SessionProvider';
import { Row } from '../../ui/layout';
import { LinkButton } from '../../ui/links';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/useText';

export default function AdminChatLogsPage(): ReactNode {
  const t = useText();
  const paths = usePaths();
  const { can } = useSession();
  return (
    <Page title={t('chatLogs.title')} back={{ to: paths.dashboard, label: t('dashboard.back') }}>
      <Row>
        {can('MANAGE_USERS') && (
          <LinkButton to={paths.admin} data-testid="to-admin">
            {t('admin.title')}
          </LinkButton>
        )}
        <LinkButton to={paths.adminKnowledge} data-testid="to-adminKnowledge">
          <BookOpenText />
          {t('knowledge.title')}
        </LinkButton>
      </Row>
      <ChatLogs answerForm={(props) => <EntryDialog {...props} kind="ANSWER" entry={null} />} />
    </Page>
  );
}

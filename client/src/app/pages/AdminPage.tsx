import {
  BookOpenText,
  Dna,
  Inbox,
  Library,
  MailCheck,
  MessagesSquare,
  Newspaper,
  PencilLine,
  ScrollText,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { LaunchChecklist } from '../../features/launch/LaunchChecklist';
import { Users } from '../../features/users/Users';
import { usePaths } from '../../lib/paths';
import { Row } from '../../ui/layout';
import { LinkButton } from '../../ui/links';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/useText';

const TOOLS = [
  ['adminContent', 'content.title', PencilLine],
  ['adminChatLogs', 'chatLogs.link', MessagesSquare],
  ['adminKnowledge', 'knowledge.title', BookOpenText],
  ['adminMutations', 'admin.mutations', Dna],
  ['adminResources', 'resources.title', Library],
  ['adminInbox', 'inbox.title', Inbox],
  ['adminNewsletter', 'newsletter.title', Newspaper],
  ['adminMail', 'mailTest.title', MailCheck],
  ['adminAudit', 'audit.title', ScrollText],
] as const;

export default function AdminPage(): ReactNode {
  const t = useText();
  const paths = usePaths();
  return (
    <Page title={t('admin.title')} back={{ to: paths.dashboard, label: t('dashboard.back') }}>
      <Row>
        {TOOLS.map(([page, label, Icon]) => (
          <LinkButton key={page} to={paths[page]} data-testid={`to-${page}`}>
            <Icon />
            {t(label)}
          </LinkButton>
        ))}
      </Row>
      <LaunchChecklist />
      <Users />
    </Page>
  );
}
